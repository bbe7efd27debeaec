package queens_recorder;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the state of a Java program before each line. docs/recording.md has the format. */
public final class Recorder {
    private static final int MOST_DEPTH = 500;
    /** No board is deeper than in an object in an object. */
    private static final int MOST_OWNERS = 2;

    /** The variables of a call, or the static fields, as they were last written. */
    private static final class Scope {
        /** Set until the call's first line has been written. */
        String function;
        int line;
        final Map<String, Long> fingerprints = new HashMap<>();
    }

    /** Counts what the program prints. */
    private static final class Stdout extends OutputStream {
        private final OutputStream out = new FileOutputStream(FileDescriptor.out);

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            out.write(bytes, start, length);
            printed += length;
        }
    }

    /** Notes that the program has read its input, or has tried to read past its end. */
    private static final class Stdin extends FilterInputStream {
        Stdin() {
            super(System.in);
        }

        @Override
        public int read() throws IOException {
            return noted(super.read());
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            return noted(super.read(bytes, start, length));
        }

        private static int noted(int result) {
            hasJustRead = true;
            hasInputEnded |= result < 0;
            return result;
        }
    }

    private static final Thread FIRST_THREAD = Thread.currentThread();
    private static final PrintStream STREAM = openStream();
    private static long linesLeft = Long.parseLong(System.getenv("QUEENS_LINES"));
    private static long bytesLeft = Long.parseLong(System.getenv("QUEENS_BYTES"));
    private static long printed;
    private static boolean hasJustRead;
    private static boolean hasInputEnded;
    private static boolean hasEnded;

    private static final List<Scope> CALLS = new ArrayList<>();
    private static final Scope GLOBALS = new Scope();
    private static final Map<String, Field> STATIC_FIELDS = new LinkedHashMap<>();
    private static final StringBuilder RECORD = new StringBuilder();
    private static final StringBuilder CHANGES = new StringBuilder();
    private static final StringBuilder VALUE = new StringBuilder();

    static {
        System.setIn(new Stdin());
        System.setOut(new PrintStream(new Stdout(), true));
        // Classes, since the first lambda of a run takes a long time to load.
        FIRST_THREAD.setUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                end("{\"end\":\"crashed\"}");
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                end("{\"end\":\"finished\"}");
            }
        });
    }

    private Recorder() {}

    private static PrintStream openStream() {
        try {
            return new PrintStream(new BufferedOutputStream(new FileOutputStream(System.getenv("QUEENS_STREAM"))));
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
    }

    /** A class calls this as it loads. Reading its fields any sooner would run its code. */
    public static void watch(Class<?> owner) {
        checkThread();
        for (Field field : Values.declaredFields(owner, true)) {
            String name = field.getName();
            STATIC_FIELDS.put(STATIC_FIELDS.containsKey(name) ? owner.getSimpleName() + "." + name : name, field);
        }
    }

    public static void enter(String function) {
        checkThread();
        if (CALLS.size() == MOST_DEPTH) {
            cut("{\"end\":\"cut\",\"line\":" + CALLS.get(MOST_DEPTH - 1).line + "}");
        }
        Scope call = new Scope();
        call.function = function;
        CALLS.add(call);
    }

    /** What the call's last statement has changed would otherwise be lost. */
    public static void leave(int line, int column, Object... variables) {
        line(line, column, variables);
        CALLS.remove(CALLS.size() - 1);
    }

    /** Takes each name and then its value. It is always true, so that it can stand in a condition. */
    public static boolean line(int line, int column, Object... variables) {
        if (linesLeft-- == 0) {
            cut("{\"end\":\"cut\"}");
        }
        Scope call = CALLS.get(CALLS.size() - 1);
        call.line = line;
        RECORD.setLength(0);
        RECORD.append("{\"line\":").append(line).append(",\"depth\":").append(CALLS.size());
        RECORD.append(",\"printed\":").append(printed);
        if (column > 0) {
            RECORD.append(",\"column\":").append(column);
        }
        if (hasJustRead) {
            RECORD.append(",\"read\":true");
            hasJustRead = false;
        }
        if (hasInputEnded) {
            RECORD.append(",\"eof\":true");
        }
        if (call.function != null) {
            Values.writeText(RECORD.append(",\"call\":"), call.function);
            call.function = null;
        }
        for (int index = 0; index < variables.length; index += 2) {
            read(call, (String) variables[index], variables[index + 1], 0);
        }
        addChanges(",\"locals\":{");
        for (Map.Entry<String, Field> global : STATIC_FIELDS.entrySet()) {
            read(GLOBALS, global.getKey(), Values.get(global.getValue(), null), 0);
        }
        addChanges(",\"globals\":{");
        write(RECORD.append("}\n").toString());
        return true;
    }

    /** Each field of one of the program's own objects is a variable. */
    private static void read(Scope scope, String name, Object value, int owners) {
        if (owners < MOST_OWNERS && Values.isOwnObject(value)) {
            for (Field field : Values.fields(value.getClass())) {
                read(scope, name.concat(".").concat(field.getName()), Values.get(field, value), owners + 1);
            }
            return;
        }
        long fingerprint = Values.fingerprint(value, 0);
        Long known = scope.fingerprints.get(name);
        if (known != null && known == fingerprint) {
            return;
        }
        scope.fingerprints.put(name, fingerprint);
        VALUE.setLength(0);
        if (Values.write(VALUE, value, 0)) {
            Values.writeText(CHANGES, name);
            CHANGES.append(':').append(VALUE).append(',');
        }
    }

    private static void addChanges(String opening) {
        if (CHANGES.length() > 0) {
            CHANGES.setCharAt(CHANGES.length() - 1, '}');
            RECORD.append(opening).append(CHANGES);
            CHANGES.setLength(0);
        }
    }

    /** The lines of two threads have no one order. */
    private static void checkThread() {
        if (Thread.currentThread() != FIRST_THREAD) {
            cut("{\"end\":\"cut\"}");
        }
    }

    private static void write(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        bytesLeft -= bytes.length;
        if (bytesLeft < 0) {
            STREAM.flush();
            Runtime.getRuntime().halt(0);
        }
        STREAM.write(bytes, 0, bytes.length);
    }

    private static synchronized void end(String record) {
        if (!hasEnded) {
            write(record.concat("\n"));
            STREAM.flush();
        }
        hasEnded = true;
    }

    private static void cut(String record) {
        end(record);
        Runtime.getRuntime().halt(0);
    }
}
