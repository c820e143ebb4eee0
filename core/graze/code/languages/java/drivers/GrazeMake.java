// What calls and adapters are made from. A test file holds a copy, so it has no imports.

class GrazeMake {
    /** Makes the arguments, and returns the call. */
    interface Binder { Call bind(double[] v, int o) throws Throwable; }
    /** Returns the function's results, if they are wanted. */
    interface Call { Object[] run(boolean wanted) throws Throwable; }

    /** It is an Error, so that the game's own code does not catch it. */
    static class GrazeLack extends Error {
        static final long serialVersionUID = 1;
        GrazeLack(String message) { super(message); }
    }
    static Error lack(String message) { return new GrazeLack(message); }

    /** An image that has only a size. */
    static class Picture extends java.awt.image.BufferedImage {
        final int width, height;
        Picture(int width, int height) {
            super(1, 1, TYPE_INT_ARGB);
            this.width = width;
            this.height = height;
        }
        public int getWidth() { return width; }
        public int getHeight() { return height; }
        public int getWidth(java.awt.image.ImageObserver ignored) { return width; }
        public int getHeight(java.awt.image.ImageObserver ignored) { return height; }
        public int getRGB(int x, int y) { throw lack("it reads the pixels of an image, and Graze has only shapes."); }
    }

    static double keptNumber;
    static Object keptObject;
    static void keep(boolean value) { keptNumber = value ? 1 : 0; }
    static void keep(double value) { keptNumber = value; }
    static void keep(Object value) { keptObject = value; }

    static <T> java.util.ArrayList<T> list(double[] v, int o, int place, java.util.function.IntFunction<T> make) {
        int start = o + (int) v[o + place];
        java.util.ArrayList<T> all = new java.util.ArrayList<>();
        for (int i = 0; i < v[start]; ++i) all.add(make.apply(start + 1 + 2 * i));
        return all;
    }

    /** The outer object of a sketch's classes, in a test file. */
    static Object sketch;
    /** Fields that have been left null, where a constructor might have set them. */
    static final java.util.Set<String> unset = new java.util.LinkedHashSet<>();
    static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields = new java.util.HashMap<>();

    static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        if (fields.containsKey(type)) return fields.get(type);
        java.util.List<java.lang.reflect.Field> all = new java.util.ArrayList<>();
        for (Class<?> part = type; part != null; part = part.getSuperclass()) {
            for (java.lang.reflect.Field field : part.getDeclaredFields()) {
                if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) all.add(field);
            }
        }
        fields.put(type, all);
        return all;
    }

    /** Graze gives each class a constructor that ends with a GrazeMake and a char, and does nothing. */
    static Object bare(Class<?> type) throws ReflectiveOperationException {
        for (java.lang.reflect.Constructor<?> constructor : type.getDeclaredConstructors()) {
            Class<?>[] takes = constructor.getParameterTypes();
            if (takes.length < 2 || takes[takes.length - 2] != GrazeMake.class) continue;
            return takes.length == 2 ? constructor.newInstance(null, ' ') : constructor.newInstance(bare(takes[0]), null, ' ');
        }
        java.lang.reflect.Field only = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        only.setAccessible(true);
        Object made = only.getType().getMethod("allocateInstance", Class.class).invoke(only.get(null), type);
        for (java.lang.reflect.Field outer : type.getDeclaredFields()) {
            if (outer.isSynthetic() && outer.getType().isInstance(sketch) && outer.trySetAccessible()) outer.set(made, sketch);
        }
        return made;
    }

    static Object given(Object value) {
        if (value == null) throw lack("it calls a getter of an object that Graze did not make. Call it from an adapter.");
        return value;
    }

    static String getterIn(String name) {
        return name.substring(name.indexOf('.') + 1).replace("()", "");
    }

    /** An object of an interface, whose getters return these values. */
    static Object withGetters(Class<?> type, Object[] namesAndValues) {
        return java.lang.reflect.Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
            for (int i = 0; i < namesAndValues.length && arguments == null; i += 2) {
                if (getterIn((String) namesAndValues[i]).equals(method.getName())) return converted(namesAndValues[i + 1], method.getReturnType());
            }
            if (method.getName().equals("equals") && arguments != null) return self == arguments[0];
            if (!method.isDefault()) throw lack("it uses `" + method.getName() + "` of an interface. Call it from an adapter, with objects of the classes that your game uses.");
            return java.lang.invoke.MethodHandles.privateLookupIn(method.getDeclaringClass(), java.lang.invoke.MethodHandles.lookup())
                .unreflectSpecial(method, method.getDeclaringClass()).bindTo(self).invokeWithArguments(arguments == null ? new Object[0] : arguments);
        });
    }

    /**
     * An object whose constructor has not run. Each name is followed by the value for that field. A name such as
     * "Ball.getWidth()" is of a getter, which then returns that value.
     */
    static <T> T object(Class<T> type, Object... namesAndValues) {
        if (type.isInterface()) return type.cast(withGetters(type, namesAndValues));
        try {
            T made = with(type.cast(bare(type)), namesAndValues);
            for (java.lang.reflect.Field field : fieldsOf(type)) {
                if (!field.getType().isPrimitive() && field.get(made) == null && !field.getName().startsWith("graze_")) unset.add(field.getName());
            }
            return made;
        } catch (ReflectiveOperationException error) {
            throw lack("Graze cannot make a " + type.getSimpleName() + ": " + (error.getCause() != null ? error.getCause() : error));
        }
    }

    /** As `new T()` makes it, if it can. */
    static <T> T usual(Class<T> type) {
        try {
            return type.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException error) {
            return object(type);
        }
    }

    static Object converted(Object value, Class<?> type) {
        if (!(value instanceof Number)) return value;
        if (type == int.class) return ((Number) value).intValue();
        if (type == float.class) return ((Number) value).floatValue();
        return value;
    }

    static <T> T with(T made, Object... namesAndValues) {
        for (int i = 0; i < namesAndValues.length; i += 2) set(made, (String) namesAndValues[i], namesAndValues[i + 1]);
        return made;
    }

    static void set(Object made, String name, Object value) {
        try {
            for (java.lang.reflect.Field field : fieldsOf(made.getClass())) {
                if (!field.getName().equals(name.endsWith("()") ? "graze_" + getterIn(name) : name)) continue;
                field.set(made, converted(value, field.getType()));
                return;
            }
            throw new NoSuchFieldException(name);
        } catch (ReflectiveOperationException | IllegalArgumentException error) {
            throw lack("a " + made.getClass().getSimpleName() + " has no field `" + name + "` that Graze can set. In an adapter, name another, or call its constructor.");
        }
    }

    /** Calls a private method, of an object or a class. */
    static Object call(Object owner, String name, Object... arguments) {
        for (java.lang.reflect.Method method : (owner instanceof Class ? (Class<?>) owner : owner.getClass()).getDeclaredMethods()) {
            try {
                if (method.getName().equals(name) && method.trySetAccessible()) return method.invoke(owner, arguments);
            } catch (IllegalArgumentException error) {
                continue;  // It is another overload.
            } catch (ReflectiveOperationException error) {
                throw new IllegalStateException(error.getCause());
            }
        }
        throw new IllegalArgumentException("there is no such " + name);
    }
}
