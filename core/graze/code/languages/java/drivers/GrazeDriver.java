// Calls a user's Java function for Graze. remote_engine.cpp has the protocol.

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.util.*;
import java.util.function.*;

/** What adapters are made from. */
class GrazeMake {
    /** Makes the arguments, and returns the call. */
    interface Binder { Call bind(double[] v, int o); }
    /** Returns the function's result, if that is wanted. */
    interface Call { Object run(boolean wanted) throws Throwable; }

    static double keptNumber;
    static Object keptObject;
    static void keep(boolean value) { keptNumber = value ? 1 : 0; }
    static void keep(double value) { keptNumber = value; }
    static void keep(Object value) { keptObject = value; }

    static <T> T with(T made, Consumer<T> fill) {
        fill.accept(made);
        return made;
    }

    static <T> ArrayList<T> list(double[] v, int o, int place, IntFunction<T> make) {
        int start = o + (int) v[o + place];
        ArrayList<T> all = new ArrayList<>();
        for (int i = 0; i < v[start]; ++i) all.add(make.apply(start + 1 + 2 * i));
        return all;
    }
}

/** Methods pasted without a class are put in one that extends this, as in a Processing sketch. */
class GrazeSketch {
    static float sqrt(float value) { return (float) Math.sqrt(value); }
    static float sq(float value) { return value * value; }
    static float abs(float value) { return Math.abs(value); }
    // Unlike Java's own, these keep the second number when either is NaN.
    static float min(float a, float b) { return a < b ? a : b; }
    static float max(float a, float b) { return a > b ? a : b; }
    static float constrain(float value, float low, float high) { return value < low ? low : value > high ? high : value; }
    // Whole numbers stay whole, which matters to a division that follows. With int, these would
    // clash with a pasted function's own helpers.
    static long abs(long value) { return Math.abs(value); }
    static long min(long a, long b) { return Math.min(a, b); }
    static long max(long a, long b) { return Math.max(a, b); }
    static long constrain(long value, long low, long high) { return value < low ? low : value > high ? high : value; }
    static float dist(float x1, float y1, float x2, float y2) { return sqrt(sq(x2 - x1) + sq(y2 - y1)); }
}

public class GrazeDriver {
    static double[] reply = new double[4096];
    static int length = 2;
    static DataInputStream requests;
    static OutputStream replies;
    static GrazeMake.Binder binder;

    static void out(double number) {
        if (length == reply.length) reply = Arrays.copyOf(reply, 2 * length);
        reply[length++] = number;
    }

    static void putText(String text) {
        int[] letters = text.codePoints().limit(300).toArray();
        out(letters.length);
        for (int letter : letters) out(letter);
    }

    static List<Object[]> itemsOf(Object value) throws ReflectiveOperationException {
        List<Object[]> items = new ArrayList<>();
        if (value instanceof List) value = ((List<?>) value).toArray();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(value), 24); ++i) items.add(new Object[] {"", Array.get(value, i)});
            return items;
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || !field.trySetAccessible()) continue;
            items.add(new Object[] {field.getName(), field.get(value)});
        }
        return items;
    }

    static void put(Object value, int depth) throws ReflectiveOperationException {
        if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
        if (value instanceof OptionalDouble) value = ((OptionalDouble) value).stream().boxed().findAny().orElse(null);
        if (value == null) {
            out(0);
        } else if (value instanceof Boolean) {
            out((Boolean) value ? 2 : 1);
        } else if (value instanceof Number) {
            out(3);
            out(((Number) value).doubleValue());
        } else if (value instanceof String || value instanceof Enum) {
            out(4);
            putText(value.toString());
        } else {
            List<Object[]> items = depth < 3 ? itemsOf(value) : List.of();
            out(5);
            out(items.size());
            for (Object[] item : items) {
                putText((String) item[0]);
                put(item[1], depth + 1);
            }
        }
    }

    static void putError(Throwable error) {
        out(-1);
        out(Arrays.stream(error.getStackTrace()).filter(frame -> "Code.java".equals(frame.getFileName()))
            .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0));
        putText(error.toString().replace("java.lang.", ""));
    }

    static void send(boolean last) throws IOException {
        reply[0] = length - 2;
        reply[1] = last ? 1 : 0;
        ByteBuffer bytes = ByteBuffer.allocate(8 * length).order(ByteOrder.nativeOrder());
        bytes.asDoubleBuffer().put(reply, 0, length);
        replies.write(bytes.array());
        length = 2;
    }

    static double[] receive(int count) throws IOException {
        byte[] bytes = new byte[8 * count];
        requests.readFully(bytes);
        double[] numbers = new double[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asDoubleBuffer().get(numbers);
        return numbers;
    }

    static void answer(double[] v, boolean oneByOne) throws IOException {
        long sent = System.nanoTime();
        for (int o = 1; o < v.length; o += (int) v[o - 1] + 1) {
            int before = length;
            try {
                Object result = binder.bind(v, o).run(true);
                out(1);
                put(result, 0);
            } catch (Throwable error) {
                length = before;
                putError(error);
            }
            if (!oneByOne && System.nanoTime() - sent < 50_000_000) continue;
            send(false);
            sent = System.nanoTime();
        }
    }

    static double timeOf(double[] v, double budget) throws Throwable {
        List<GrazeMake.Call> bound = new ArrayList<>();
        for (int o = 1; o < v.length; o += (int) v[o - 1] + 1) bound.add(binder.bind(v, o));
        Random random = new Random(1);
        for (int count = 1; ; count *= 2) {
            GrazeMake.Call[] picks = new GrazeMake.Call[count];
            for (int i = 0; i < count; ++i) picks[i] = bound.get(random.nextInt(bound.size()));
            long start = System.nanoTime();
            for (GrazeMake.Call call : picks) call.run(false);
            long elapsed = System.nanoTime() - start;
            if (elapsed >= budget) return (double) elapsed / count;
        }
    }

    /** The adapter is in the user's own class, which may be nested in any other. */
    static void findBinder(File folder) throws ReflectiveOperationException {
        for (String name : folder.list((ignored, file) -> file.endsWith(".class"))) {
            Class<?> type = Class.forName(name.substring(0, name.length() - 6), false, GrazeDriver.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("grazeBinder")) binder = (GrazeMake.Binder) method.invoke(null);
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        requests = new DataInputStream(new FileInputStream("/dev/fd/3"));
        replies = new FileOutputStream("/dev/fd/4");
        findBinder(new File(arguments[0]));
        PrintStream console = System.out;
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        for (send(true); ; send(true)) {
            double[] head = receive(5);
            double[] v = receive((int) head[4]);
            System.setOut(head[0] == 1 && head[3] == 2 ? console : nowhere);
            try {
                if (head[0] == 1) {
                    answer(v, head[3] > 0);
                } else {
                    Object value = head[0] == 3 ? (Object) timeOf(v, head[3]) : "Java " + System.getProperty("java.version");
                    out(1);
                    put(value, 0);
                }
            } catch (Throwable error) {
                putError(error);
            }
        }
    }
}
