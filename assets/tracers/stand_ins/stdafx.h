/* Visual C++ makes this header for a project, and students add their own includes to it. */

#ifdef __cplusplus
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
#endif
