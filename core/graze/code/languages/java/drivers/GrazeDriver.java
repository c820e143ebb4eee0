// Calls a user's Java function for Graze. remote_engine.cpp has the protocol.

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.util.*;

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
        for (Field field : GrazeMake.fieldsOf(value.getClass())) {
            if (items.size() < 48) items.add(new Object[] {field.getName(), field.get(value)});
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
        } else if (value instanceof String || value instanceof Enum || value instanceof Character) {
            out(4);
            putText(value.toString());
        } else {
            List<Object[]> items = depth < 5 ? itemsOf(value) : List.of();
            out(5);
            out(items.size());
            for (Object[] item : items) {
                putText((String) item[0]);
                put(item[1], depth + 1);
            }
        }
    }

    /** The game would have set a field that is null here, and the runtime's message names it. */
    static String messageOf(Throwable error) {
        String said = String.valueOf(error.getMessage());
        String cause = said.substring(said.indexOf(" because ") + 1);
        String unset = GrazeMake.unset.stream().filter(name -> cause.contains(name + '"')).findFirst()
            .orElse(cause.startsWith("because \"graze.") ? cause.split("\"")[1].substring(6) : GrazeMake.unset.stream().findFirst().orElse(null));
        if (error instanceof NullPointerException && unset != null)
            error = GrazeMake.lack("it meets a null, and Graze has no value for `" + unset + "`. Give it one in an adapter.");
        return error.toString().replace("java.lang.", "").replace("graze.GrazeMake$", "").replace("graze.", "");
    }

    static void putError(Throwable error) {
        if (error instanceof ExceptionInInitializerError && error.getCause() != null)
            error = GrazeMake.lack("a class that it uses fails to load here: " + messageOf(error.getCause()));
        out(-1);
        out(Arrays.stream(error.getStackTrace()).filter(frame -> "Code.java".equals(frame.getFileName()))
            .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0));
        putText(messageOf(error));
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

    /** A constructor that refuses Graze's values is no fault of the function's. */
    static GrazeMake.Call bound(double[] v, int o) throws Throwable {
        try {
            return binder.bind(v, o);
        } catch (Exception error) {
            throw GrazeMake.lack("Graze could not make the values that it takes (" + messageOf(error) + "). Make them in an adapter.");
        }
    }

    static void answer(double[] v, boolean oneByOne) throws IOException {
        long sent = System.nanoTime();
        for (int o = 1; o < v.length; o += (int) v[o - 1] + 1) {
            int before = length;
            try {
                Object[] results = bound(v, o).run(true);
                out(results.length);
                for (Object result : results) put(result, 0);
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

    /** The binding is in the user's own class, which may be nested in any other. */
    static void findBinder(File folder) throws ReflectiveOperationException {
        for (String name : folder.list((ignored, file) -> file.endsWith(".class"))) {
            Class<?> type = Class.forName("graze." + name.substring(0, name.length() - 6), false, GrazeDriver.class.getClassLoader());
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
