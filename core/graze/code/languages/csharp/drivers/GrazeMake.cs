// What calls and adapters are made from. A test file holds a copy, so it has no usings.

public sealed class GrazeMake {
    public sealed class GrazeLack : System.Exception {
        public GrazeLack(string message) : base(message) { }
    }
    public static System.Exception Lack(string message) { return new GrazeLack(message); }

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
    public static T Object<T>(params object[] namesAndValues) {
        var bare = typeof(T).GetConstructor(new[] { typeof(GrazeMake), typeof(char) });
        object made = bare != null ? bare.Invoke(new object[] { null, ' ' })
                                   : System.Runtime.Serialization.FormatterServices.GetUninitializedObject(typeof(T));
        made = With(made, namesAndValues);
        foreach (var field in FieldsOf(typeof(T))) {
            if (!field.FieldType.IsValueType && field.GetValue(made) == null && !Unset.Contains(NameOf(field))) Unset.Add(NameOf(field));
        }
        return (T)made;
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
        var field = System.Array.Find(FieldsOf(made.GetType()), each => NameOf(each) == name);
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
        throw Lack("Graze cannot set `" + name + "` of a " + made.GetType().Name + ". Call the function from an adapter.");
    }

    // Calls a private method, of an object or a type.
    public static object Call(object owner, string name, params object[] arguments) {
        var how = Own | System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.InvokeMethod |
            System.Reflection.BindingFlags.OptionalParamBinding;
        return (owner as System.Type ?? owner.GetType()).InvokeMember(name, how, null, owner, arguments);
    }
}
