package queens_recorder;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Writes a Java value as JSON. It calls none of the program's own code. */
final class Values {
    /** No board needs more entries than this, or more levels. */
    private static final int MOST_ENTRIES = 20;
    private static final int MOST_LEVELS = 2;
    private static final int LONGEST_TEXT = 80;
    /** Any other collection could be the program's own, or a view of one. */
    private static final Set<String> COLLECTIONS = new HashSet<>(Arrays.asList(
        "java.util.ArrayList", "java.util.LinkedList", "java.util.Vector", "java.util.Stack",
        "java.util.ArrayDeque", "java.util.PriorityQueue", "java.util.Arrays$ArrayList",
        "java.util.HashSet", "java.util.LinkedHashSet", "java.util.TreeSet",
        "java.util.HashMap", "java.util.LinkedHashMap", "java.util.TreeMap",
        "java.util.ImmutableCollections$ListN", "java.util.ImmutableCollections$List12"));

    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private Values() {}

    static boolean isOwnObject(Object value) {
        return value != null && isOwn(value.getClass()) && !(value instanceof Enum);
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Values.class.getClassLoader() && !type.isArray() && !type.isSynthetic();
    }

    /** The fields of an object, with those that it inherits. */
    static List<Field> fields(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields == null) {
            fields = new ArrayList<>();
            for (Class<?> owner = type; isOwn(owner); owner = owner.getSuperclass()) {
                fields.addAll(0, declaredFields(owner, false));
            }
            FIELDS.put(type, fields);
        }
        return fields;
    }

    static List<Field> declaredFields(Class<?> owner, boolean areStatic) {
        List<Field> fields = new ArrayList<>();
        for (Field field : owner.getDeclaredFields()) {
            boolean isWanted = Modifier.isStatic(field.getModifiers()) == areStatic && !field.isSynthetic();
            if (isWanted) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    private static boolean isList(Object value) {
        Class<?> type = value.getClass();
        return type == ArrayList.class || type.isArray() || COLLECTIONS.contains(type.getName()) || isOwnObject(value);
    }

    /** A hash that changes whenever what is written of this value does. It is many times faster to make. */
    static long fingerprint(Object value, int level) {
        if (value instanceof String) {
            return (long) value.hashCode() << 32 | System.identityHashCode(value);
        } else if (value instanceof Integer || value instanceof Boolean || value instanceof Character) {
            return (long) value.getClass().hashCode() << 32 ^ value.hashCode();
        } else if (value == null || !isList(value)) {
            StringBuilder text = new StringBuilder();
            write(text, value, level);
            return fingerprint(text.toString().toCharArray(), 0);
        }
        long hash = 1;
        if (level == MOST_LEVELS) {
            return 0;
        } else if (value instanceof int[]) {
            int[] row = (int[]) value;
            for (int index = 0; index < row.length && index < MOST_ENTRIES; index++) {
                hash = mixed(hash, row[index]);
            }
        } else if (value instanceof boolean[]) {
            boolean[] row = (boolean[]) value;
            for (int index = 0; index < row.length && index < MOST_ENTRIES; index++) {
                hash = mixed(hash, row[index] ? 1 : 0);
            }
        } else if (value instanceof char[]) {
            char[] row = (char[]) value;
            for (int index = 0; index < row.length && index < LONGEST_TEXT; index++) {
                hash = mixed(hash, row[index]);
            }
        } else {
            Iterator<?> entries = entries(value).iterator();
            for (int index = 0; entries.hasNext() && index < MOST_ENTRIES; index++) {
                hash = mixed(hash, fingerprint(entries.next(), level + 1));
            }
        }
        return hash;
    }

    private static long mixed(long hash, long next) {
        long product = (hash * 31 + next + 1) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 32);
    }

    /** Says whether the value is of a kind that is known. One that is not is written as null. */
    static boolean write(StringBuilder out, Object value, int level) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            out.append(((Number) value).longValue());
        } else if (value == null || value instanceof Boolean || value.getClass() == AtomicInteger.class) {
            out.append(value);
        } else if (value instanceof String || value instanceof StringBuilder || value instanceof Character
                || value instanceof Double || value instanceof Float) {
            writeText(out, value.toString());
        } else if (value instanceof Enum) {
            writeText(out, ((Enum<?>) value).name());
        } else if (!isList(value)) {
            out.append("null");
            return false;
        } else if (level == MOST_LEVELS) {
            writeText(out, "\u2026");
        } else {
            writeList(out, value, level + 1);
        }
        return true;
    }

    private static void writeList(StringBuilder out, Object list, int level) {
        int start = out.append('[').length();
        // Most boards are one of the first three, and reflection would be ten times slower.
        if (list instanceof int[]) {
            int[] row = (int[]) list;
            for (int index = 0; index < row.length && index < MOST_ENTRIES; index++) {
                out.append(row[index]).append(',');
            }
        } else if (list instanceof boolean[]) {
            boolean[] row = (boolean[]) list;
            for (int index = 0; index < row.length && index < MOST_ENTRIES; index++) {
                out.append(row[index]).append(',');
            }
        } else if (list instanceof char[]) {
            char[] row = (char[]) list;
            for (int index = 0; index < row.length && index < MOST_ENTRIES; index++) {
                writeCharacter(out.append('"'), row[index]);
                out.append("\",");
            }
        } else {
            Iterator<?> entries = entries(list).iterator();
            for (int index = 0; entries.hasNext() && index < MOST_ENTRIES; index++) {
                write(out, entries.next(), level);
                out.append(',');
            }
        }
        // This drops the last comma.
        out.setLength(Math.max(start, out.length() - 1));
        out.append(']');
    }

    private static Collection<?> entries(Object list) {
        if (list instanceof Object[]) {
            return Arrays.asList((Object[]) list);
        } else if (list.getClass() == ArrayList.class) {
            return (Collection<?>) list;
        }
        List<Object> entries = new ArrayList<>();
        if (list.getClass().isArray()) {
            for (int index = 0; index < java.lang.reflect.Array.getLength(list) && index < MOST_ENTRIES; index++) {
                entries.add(java.lang.reflect.Array.get(list, index));
            }
        } else if (isOwnObject(list)) {
            for (Field field : fields(list.getClass())) {
                entries.add(get(field, list));
            }
        } else if (list instanceof Map) {
            Iterator<? extends Map.Entry<?, ?>> pairs = ((Map<?, ?>) list).entrySet().iterator();
            while (pairs.hasNext() && entries.size() < MOST_ENTRIES) {
                Map.Entry<?, ?> pair = pairs.next();
                entries.add(new Object[] {pair.getKey(), pair.getValue()});
            }
        } else {
            return (Collection<?>) list;
        }
        return entries;
    }

    static void writeText(StringBuilder out, String text) {
        out.append('"');
        for (int index = 0; index < text.length() && index < LONGEST_TEXT; index++) {
            writeCharacter(out, text.charAt(index));
        }
        out.append('"');
    }

    private static void writeCharacter(StringBuilder out, char character) {
        if (character < ' ' || character == '"' || character == '\\') {
            out.append(character < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(character));
        } else {
            out.append(character);
        }
    }
}
