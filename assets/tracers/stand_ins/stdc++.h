// In GCC, bits/stdc++.h includes the whole library. This is the part that a console program uses.

#include "../../stand-ins/standard.h"

#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <iterator>
#include <limits>
#include <memory>
#include <random>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <utility>
