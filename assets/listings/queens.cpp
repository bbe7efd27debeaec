// The handout's program. Usage: ./a.out [N]
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int N = 8;
int LineNum[17];
bool a[17], b[31], c[31];

void print() {
  static int printed = 0;
  if (printed++ > 0) std::printf("\n");
  for (int i = 1; i <= N; i++)
    std::printf("(%d,%d)%c", LineNum[i], i, i < N ? ' ' : '\n');
  for (int j = 1; j <= N; j++)
    for (int i = 1; i <= N; i++)
      std::printf("%c%c", LineNum[i] == j ? 'Q' : '+', i < N ? ' ' : '\n');
}

void solve(int i) {  // enter
  for (int j = 1; j <= N; j++)
    if (a[j] && b[i+j-2] && c[i-j+N-1]) {  // test
      LineNum[i] = j;  // choose
      a[j] = b[i+j-2] = c[i-j+N-1] = false;  // choose
      if (i < N) solve(i+1);
      else print();  // print
      a[j] = b[i+j-2] = c[i-j+N-1] = true;  // undo
    }
}

int main(int argc, char **argv) {
  if (argc > 1) N = std::atoi(argv[1]);
  if (N < 1 || N > 16) {
    std::fprintf(stderr, "N is from 1 to 16\n");
    return 2;
  }
  std::fill_n(a, 17, true);
  std::fill_n(b, 31, true);
  std::fill_n(c, 31, true);
  solve(1);
}
