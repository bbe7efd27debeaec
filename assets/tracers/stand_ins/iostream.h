// Before 1998 there was no namespace std. Only these names are taken out of it, since a program of
// that time may have its own `count`, `left` or `right`.
#pragma once

#include <fstream>
#include <iomanip>
#include <iostream>

using std::cerr;
using std::cin;
using std::cout;
using std::endl;
using std::flush;
using std::ifstream;
using std::ios;
using std::istream;
using std::ofstream;
using std::ostream;
using std::setfill;
using std::setw;
