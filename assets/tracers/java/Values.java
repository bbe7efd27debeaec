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
        } else if (!value.getClass().isArray() && !isOwnObject(value) && !COLLECTIONS.contains(value.getClass().getName())) {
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
        List<Object> entries = new ArrayList<>();
        if (list instanceof Object[]) {
            return Arrays.asList((Object[]) list);
        } else if (list.getClass().isArray()) {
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
