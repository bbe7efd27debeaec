package queens_recorder;

import java.util.Collection;

/** Prints what a function in LeetCode's form has returned. */
public final class LeetCode {
    private static final String HEADING = "\nThe function has returned:\n";

    private LeetCode() {}

    public static void printBoards(Collection<? extends Iterable<?>> boards) {
        StringBuilder text = new StringBuilder(HEADING);
        for (Iterable<?> board : boards) {
            for (Object row : board) {
                text.append(row).append('\n');
            }
            text.append('\n');
        }
        System.out.println(text.append("Total: ").append(boards.size()));
    }

    public static void printTotal(long total) {
        System.out.println(HEADING + "Total: " + total);
    }
}
