// Recursion with a list that keeps its old entries, a flag for each row, and a scan of the diagonals.
import java.util.Arrays;

public class Scan {
    static final int N = 5;
    static int[] q = new int[N + 1];
    static boolean[] free = new boolean[N + 1];
    static int total = 0;

    static boolean clear(int i, int j) {
        for (int k = 1; k < i; k++) {  // test
            if (Math.abs(q[k] - j) == i - k) {  // test
                return false;  // test
            }
        }
        return true;  // test
    }

    static void solve(int i) {
        if (i > N) {  // base
            System.out.println(Arrays.toString(Arrays.copyOfRange(q, 1, N + 1)));  // print
            total++;  // count
            return;  // base
        }
        for (int j = 1; j <= N; j++) {  // loop
            if (free[j] && clear(i, j)) {  // test
                q[i] = j;  // place
                free[j] = false;  // mark
                solve(i + 1);  // call
                free[j] = true;  // undo
            }
        }
    }

    public static void main(String[] args) {
        for (int j = 1; j <= N; j++) free[j] = true;  // setup
        solve(1);  // start
        System.out.println("Total: " + total);  // print
    }
}
