// A package, an inherited board, and locals with no value. Reading must not call Spy's methods.
package lab.one;

import java.util.*;
import java.util.function.IntConsumer;

class Board {
    protected final List<Integer> queens;

    Board() { queens = new ArrayList<>(); }
}

class Spy extends AbstractList<Integer> {
    public Integer get(int index) { return Inherited.total++; }
    public int size() { return Inherited.total++; }
    public String toString() { return "" + Inherited.total++; }
}

class Other {
    public static void main(String[] arguments) { System.out.println("Total: 0"); }
}

public class Inherited extends Board {
    enum Step { TEST, PLACE }

    static int total;
    static List<Integer> spy = new Spy(), view = Collections.unmodifiableList(spy);
    final int n;

    Inherited(int n) {
        super();
        this.n = n;
    }

    void solve(int row) {
        int column, other;
        final boolean isFull;
        if (row == n) isFull = true; else isFull = false;
        IntConsumer place = at -> {
            if (isFull) return;
            queens.add(at);
            solve(row + 1);
            queens.remove(row);
        };
        if (isFull) total++;
        columns:
        for (column = 0; column < n; column++)
            for (Step step : Step.values())
                switch (step) {
                    case TEST:
                        other = 0;
                        while (true) {
                            if (other == row) break;
                            int across = Math.abs(queens.get(other) - column);
                            if (across == 0 || across == row - other++) continue columns;
                        }
                        break;
                    default:
                        place.accept(column);
                }
    }

    public static void main(String... arguments) {
        new Runnable() {
            public void run() { new Inherited(new Scanner(System.in).nextInt()).solve(0); }
        }.run();
        System.out.println("Total: " + total);
        System.exit(0);
    }
}
