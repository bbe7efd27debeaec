// A recursive lambda, a vector that is declared like a function, and a contest's macros.
#include <algorithm>
#include <bitset>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

#define int long long
#define rep(i, count) for (int i = 0; i < count; i++)

constexpr int twice(int number) { return 2 * number; }

signed main() {
    int n;
    cin >> n;
    vector<int> queens(n);
    vector<bool> up(twice(n));
    bitset<twice(8)> down;
    set<int> taken;
    map<int, string> names{{1, "\"one\"\n\xff"}};
    function<void(int)> solve = [&](int row) {
        if (row == n) {
            for_each(queens.begin(), queens.end(), [](int queen) { cout << queen << ' '; });
            cout << '\n';
            return;
        }
        rep(column, n) {
            if (taken.count(column) || up[row + column] || down[row - column + n]) continue;
            queens[row] = column;
            taken.insert(column), up[row + column] = down[row - column + n] = true;
            solve(row + 1);
            taken.erase(column), up[row + column] = down[row - column + n] = false;
        }
    };
    solve(0);
}
