// The handout's program. Usage: java Queens.java [N]
import java.util.Arrays;

public class Queens {
  static int N = 8;
  static int[] LineNum;
  static boolean[] a, b, c;
  static int printed = 0;

  static void print() {
    StringBuilder text = new StringBuilder(printed++ > 0 ? "\n" : "");
    for (int i = 1; i <= N; i++)
      text.append("(" + LineNum[i] + "," + i + ")").append(i < N ? ' ' : '\n');
    for (int j = 1; j <= N; j++)
      for (int i = 1; i <= N; i++)
        text.append(LineNum[i] == j ? 'Q' : '+').append(i < N ? ' ' : '\n');
    System.out.print(text);
  }

  static void solve(int i) {  // enter
    for (int j = 1; j <= N; j++)
      if (a[j] && b[i+j-2] && c[i-j+N-1]) {  // test
        LineNum[i] = j;  // choose
        a[j] = b[i+j-2] = c[i-j+N-1] = false;  // choose
        if (i < N) solve(i+1);
        else print();  // print
        a[j] = b[i+j-2] = c[i-j+N-1] = true;  // undo
      }
  }

  static boolean[] allFree(int length) {
    boolean[] flags = new boolean[length];
    Arrays.fill(flags, true);
    return flags;
  }

  public static void main(String[] args) {
    if (args.length > 0) N = Integer.parseInt(args[0]);
    LineNum = new int[N + 1];
    a = allFree(N + 1);
    b = allFree(2 * N - 1);
    c = allFree(2 * N - 1);
    solve(1);
  }
}
