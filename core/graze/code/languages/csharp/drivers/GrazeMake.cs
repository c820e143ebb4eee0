// What calls and adapters are made from. A test file holds a copy, so it has no usings.

public sealed class GrazeMake {
    public sealed class GrazeLack : System.Exception {
        public GrazeLack(string message) : base(message) { }
    }
    public static System.Exception Lack(string message) { return new GrazeLack(message); }

    // An adapter holds the arrow keys, and WASD, by the signs of these.
    public static double KeysX, KeysY;
    public static bool IsHeld(object key) {
        switch (key.ToString().ToLowerInvariant().Replace("arrow", "")) {
            case "left": case "a": return KeysX < 0;
            case "right": case "d": return KeysX > 0;
            case "up": case "w": return KeysY < 0;
            case "down": case "s": return KeysY > 0;
            default: return false;
        }
    }

    static class GrazeKept<T> { public static T Value; }
    public static void Keep<T>(T value) { GrazeKept<T>.Value = value; }

    public static System.Collections.Generic.List<T> List<T>(double[] v, int o, int place, System.Func<int, T> make) {
        int start = o + (int)v[o + place];
        var all = new System.Collections.Generic.List<T>();
        for (int i = 0; i < v[start]; ++i) all.Add(make(start + 1 + 2 * i));
        return all;
    }

    const System.Reflection.BindingFlags Own = System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.Public |
        System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.DeclaredOnly;

    static readonly System.Collections.Hashtable fields = new System.Collections.Hashtable();
    // Fields that have been left null, where a constructor might have set them.
    public static readonly System.Collections.Generic.List<string> Unset = new System.Collections.Generic.List<string>();

    public static System.Reflection.FieldInfo[] FieldsOf(System.Type type) {
        if (fields[type] == null) {
            var all = new System.Collections.Generic.List<System.Reflection.FieldInfo>();
            for (System.Type part = type; part != null; part = part.BaseType) all.AddRange(part.GetFields(Own));
            fields[type] = all.ToArray();
        }
        return (System.Reflection.FieldInfo[])fields[type];
    }

    // An automatic property's field is called <Name>k__BackingField.
    public static string NameOf(System.Reflection.FieldInfo field) {
        return field.Name[0] == '<' ? field.Name.Substring(1, field.Name.IndexOf('>') - 1) : field.Name;
    }

    // An object whose constructor has not run. Each name is followed by the value for that field.
    // A name such as "Ball.GetWidth()" is of a getter, which then returns that value.
    public static T Object<T>(params object[] namesAndValues) {
        if (typeof(T).IsInterface) return With((T)System.Activator.CreateInstance(ClassFor(typeof(T))), namesAndValues);
        var bare = typeof(T).GetConstructor(new[] { typeof(GrazeMake), typeof(char) });
        object made = bare != null ? bare.Invoke(new object[] { null, ' ' })
                                   : System.Runtime.Serialization.FormatterServices.GetUninitializedObject(typeof(T));
        made = With(made, namesAndValues);
        foreach (var field in FieldsOf(typeof(T))) {
            if (!field.FieldType.IsValueType && field.GetValue(made) == null && !field.Name.StartsWith("graze_") && !Unset.Contains(NameOf(field))) Unset.Add(NameOf(field));
        }
        return (T)made;
    }

    public static T Given<T>(object value) {
        if (value == null) throw Lack("it calls a getter of an object that Graze did not make. Call it from an adapter.");
        return (T)Converted(value, typeof(T));
    }

    // The base of the class that is made for an interface. Each getter returns what was set for it.
    public class GrazeGetters {
        public readonly System.Collections.Hashtable Values = new System.Collections.Hashtable();
        public T Answer<T>(string name) {
            if (!Values.Contains(name)) throw Lack("it uses `" + name + "` of an interface. Call it from an adapter, with objects of the classes that your game uses.");
            return Given<T>(Values[name]);
        }
    }

    static readonly System.Collections.Hashtable classes = new System.Collections.Hashtable();

    static System.Type ClassFor(System.Type face) {
        if (classes[face] != null) return (System.Type)classes[face];
        var made = System.Reflection.Emit.AssemblyBuilder
            .DefineDynamicAssembly(new System.Reflection.AssemblyName("Graze" + classes.Count), System.Reflection.Emit.AssemblyBuilderAccess.Run)
            .DefineDynamicModule("Graze").DefineType("Graze" + face.Name, System.Reflection.TypeAttributes.Public, typeof(GrazeGetters));
        foreach (var part in new System.Collections.Generic.List<System.Type>(face.GetInterfaces()) { face }) {
            made.AddInterfaceImplementation(part);
            foreach (var method in part.GetMethods()) {
                var own = made.DefineMethod(part.Name + "." + method.Name, System.Reflection.MethodAttributes.Private | System.Reflection.MethodAttributes.Virtual,
                    method.ReturnType, System.Array.ConvertAll(method.GetParameters(), each => each.ParameterType));
                bool isVoid = method.ReturnType == typeof(void);
                var code = own.GetILGenerator();
                code.Emit(System.Reflection.Emit.OpCodes.Ldarg_0);
                code.Emit(System.Reflection.Emit.OpCodes.Ldstr, method.Name.StartsWith("get_") ? method.Name.Substring(4) : method.Name);
                code.Emit(System.Reflection.Emit.OpCodes.Call, typeof(GrazeGetters).GetMethod("Answer").MakeGenericMethod(isVoid ? typeof(object) : method.ReturnType));
                if (isVoid) code.Emit(System.Reflection.Emit.OpCodes.Pop);
                code.Emit(System.Reflection.Emit.OpCodes.Ret);
                made.DefineMethodOverride(own, method);
            }
        }
        classes[face] = made.CreateTypeInfo();
        return (System.Type)classes[face];
    }

    // As `new T()` makes it, if it can.
    public static T New<T>() {
        return typeof(T).GetConstructor(System.Type.EmptyTypes) != null ? System.Activator.CreateInstance<T>() : Object<T>();
    }

    public static T With<T>(T made, params object[] namesAndValues) {
        object boxed = made;
        for (int i = 0; i < namesAndValues.Length; i += 2) Set(boxed, (string)namesAndValues[i], namesAndValues[i + 1]);
        return (T)boxed;
    }

    static object Converted(object value, System.Type type) {
        return type.IsPrimitive ? System.Convert.ChangeType(value, type) : value;
    }

    static void Set(object made, string name, object value) {
        bool isOfAGetter = name.EndsWith("()");
        if (isOfAGetter) name = name.Substring(name.IndexOf('.') + 1).TrimEnd('(', ')');
        if (made is GrazeGetters) {
            ((GrazeGetters)made).Values[name] = value;
            return;
        }
        var field = System.Array.Find(FieldsOf(made.GetType()), each => NameOf(each) == (isOfAGetter ? "graze_" + name : name));
        if (field != null) {
            field.SetValue(made, Converted(value, field.FieldType));
            return;
        }
        for (System.Type part = made.GetType(); part != null; part = part.BaseType) {
            var property = part.GetProperty(name, Own);
            if (property == null || !property.CanWrite) continue;
            property.SetValue(made, Converted(value, property.PropertyType), null);
            return;
        }
        throw Lack("a " + made.GetType().Name + " has no field `" + name + "` that Graze can set. In an adapter, name another, or call its constructor.");
    }

    // Calls a private method, of an object or a type.
    public static object Call(object owner, string name, params object[] arguments) {
        var how = Own | System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.InvokeMethod |
            System.Reflection.BindingFlags.OptionalParamBinding;
        return (owner as System.Type ?? owner.GetType()).InvokeMember(name, how, null, owner, arguments);
    }
}
