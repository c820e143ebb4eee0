// Calls a user's C# function for Graze. remote_engine.cpp has the protocol.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;

static class GrazeDriver {
    // It makes the arguments, and returns the call. Given true, that returns its results.
    delegate Func<bool, object[]> Binder(double[] v, int o);

    static readonly List<double> reply = new List<double>();
    static Stream requests, replies;
    static Binder bind;

    static void PutText(string text) {
        reply.Add(Math.Min(text.Length, 300));
        foreach (char letter in text.Take(300)) reply.Add(letter);
    }

    static List<KeyValuePair<string, object>> ItemsOf(object value) {
        Func<string, object, KeyValuePair<string, object>> item = (name, part) =>
            new KeyValuePair<string, object>(name.StartsWith("Item", StringComparison.Ordinal) ? "" : name, part);
        if (value is IEnumerable list) return list.Cast<object>().Take(24).Select(part => item("", part)).ToList();
        const BindingFlags own = BindingFlags.Public | BindingFlags.Instance;
        Type type = value.GetType();
        var fields = (type.Assembly == typeof(GrazeDriver).Assembly ? GrazeMake.FieldsOf(type) : type.GetFields(own)).ToList();
        if (fields.Count > 0) return fields.Take(48).Select(field => item(GrazeMake.NameOf(field), field.GetValue(value))).ToList();
        // A Tuple is a class, and shows its items only as properties.
        bool isData = type.IsValueType || value is IStructuralEquatable;
        if (type.Assembly == typeof(GrazeDriver).Assembly || !isData) return new List<KeyValuePair<string, object>>();
        return value.GetType().GetProperties(own).Where(property => property.GetIndexParameters().Length == 0)
            .Select(property => item(property.Name, property.GetValue(value))).ToList();
    }

    // A number type of the game's own, such as fixed point, as a double or a float. Anything else is as it was.
    static object Plain(object value) {
        if (value == null || value.GetType().Assembly != typeof(GrazeDriver).Assembly || GrazeMake.FieldsOf(value.GetType()).Length != 1) return value;
        var casts = value.GetType().GetMethods().Where(method => method.Name == "op_Explicit" || method.Name == "op_Implicit").ToList();
        var cast = casts.Find(method => method.ReturnType == typeof(double)) ?? casts.Find(method => method.ReturnType == typeof(float));
        return cast == null ? value : cast.Invoke(null, new[] { value });
    }

    static void Put(object value, int depth) {
        value = Plain(value);
        if (value == null) {
            reply.Add(0);
        } else if (value is bool truth) {
            reply.Add(truth ? 2 : 1);
        } else if (value is string || value is Enum || value is char || value is DateTime) {
            reply.Add(4);
            PutText(value.ToString());
        } else if (value is IConvertible) {
            reply.Add(3);
            reply.Add(Convert.ToDouble(value));
        } else {
            var items = depth < 5 ? ItemsOf(value) : new List<KeyValuePair<string, object>>();
            reply.Add(5);
            reply.Add(items.Count);
            foreach (var item in items) {
                PutText(item.Key);
                Put(item.Value, depth + 1);
            }
        }
    }

    // Only the fields that the function may reach are compiled, so one that is null is suspect.
    static string NullField() {
        const BindingFlags all = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        var statics = typeof(GrazeDriver).Assembly.GetTypes()
            .Where(type => !type.Name.StartsWith("Graze", StringComparison.Ordinal) && !type.Name.Contains("<") && !type.ContainsGenericParameters)
            .SelectMany(type => type.GetFields(all)).Where(field => !field.Name.StartsWith("<>", StringComparison.Ordinal));
        try {
            return GrazeMake.Unset.Concat(statics.Where(field => field.GetValue(null) == null).Select(GrazeMake.NameOf)).FirstOrDefault();
        } catch (TypeInitializationException error) {
            return error.TypeName;
        }
    }

    static string MessageOf(Exception error) {
        while (error.InnerException != null && (error is TypeInitializationException || error is TargetInvocationException))
            error = error.InnerException;
        string unset = error is NullReferenceException ? NullField() : null;
        if (unset != null) error = GrazeMake.Lack("it meets a null, and Graze has no value for `" + unset + "`. Give it one in an adapter.");
        return error.GetType().Name + ": " + error.Message;
    }

    static void PutError(Exception error) {
        StackFrame frame = (new StackTrace(error, true).GetFrames() ?? new StackFrame[0])
            .FirstOrDefault(each => (each.GetFileName() ?? "").EndsWith("Code.cs", StringComparison.Ordinal));
        reply.Add(-1);
        reply.Add(frame == null ? 0 : frame.GetFileLineNumber());
        PutText(MessageOf(error));
    }

    static void Send(bool last) {
        reply.InsertRange(0, new double[] { reply.Count, last ? 1 : 0 });
        var bytes = new byte[8 * reply.Count];
        Buffer.BlockCopy(reply.ToArray(), 0, bytes, 0, bytes.Length);
        replies.Write(bytes, 0, bytes.Length);
        replies.Flush();
        reply.Clear();
    }

    static double[] Receive(int length) {
        var bytes = new byte[8 * length];
        for (int done = 0, count; done < bytes.Length; done += count) {
            count = requests.Read(bytes, done, bytes.Length - done);
            if (count == 0) Environment.Exit(0);
        }
        var numbers = new double[length];
        Buffer.BlockCopy(bytes, 0, numbers, 0, bytes.Length);
        return numbers;
    }

    // A constructor that refuses Graze's values is no fault of the function's.
    static Func<bool, object[]> Bound(double[] v, int o) {
        try {
            return bind(v, o);
        } catch (Exception error) when (!(error is GrazeMake.GrazeLack)) {
            throw GrazeMake.Lack("Graze could not make the values that it takes (" + MessageOf(error) + "). Make them in an adapter.");
        }
    }

    static void Answer(double[] v, bool oneByOne) {
        Stopwatch sinceSent = Stopwatch.StartNew();
        for (int o = 1; o < v.Length; o += (int)v[o - 1] + 1) {
            int length = reply.Count;
            try {
                object[] results = Bound(v, o)(true);
                reply.Add(results.Length);
                foreach (object result in results) Put(result, 0);
            } catch (Exception error) {
                reply.RemoveRange(length, reply.Count - length);
                PutError(error);
            }
            if (!oneByOne && sinceSent.ElapsedMilliseconds < 50) continue;
            Send(false);
            sinceSent.Restart();
        }
    }

    static void Time(double[] v, double budget) {
        var bound = new List<Func<bool, object[]>>();
        for (int o = 1; o < v.Length; o += (int)v[o - 1] + 1) bound.Add(bind(v, o));
        var random = new Random(1);
        for (int count = 1; ; count *= 2) {
            var picks = new Func<bool, object[]>[count];
            for (int i = 0; i < count; ++i) picks[i] = bound[random.Next(bound.Count)];
            Stopwatch watch = Stopwatch.StartNew();
            foreach (var call in picks) call(false);
            double elapsed = watch.ElapsedTicks * 1e9 / Stopwatch.Frequency;
            if (elapsed < budget) continue;
            reply.AddRange(new double[] { 1, 3, elapsed / count });
            return;
        }
    }

    static Stream Descriptor(int number, FileAccess access) {
        return new FileStream(new Microsoft.Win32.SafeHandles.SafeFileHandle((IntPtr)number, false), access, 1);
    }

    static void Main() {
        bool isMono = Type.GetType("Mono.Runtime") != null;
        // Mono knows only the descriptors that it has opened itself.
        requests = isMono ? new FileStream("/dev/fd/3", FileMode.Open, FileAccess.Read, FileShare.ReadWrite, 1) : Descriptor(3, FileAccess.Read);
        replies = isMono ? new FileStream("/dev/fd/4", FileMode.Open, FileAccess.Write, FileShare.ReadWrite, 1) : Descriptor(4, FileAccess.Write);
        bind = (Binder)Delegate.CreateDelegate(typeof(Binder), typeof(GrazeDriver).Assembly.GetTypes()
            .Select(type => type.GetMethod("GrazeBind", BindingFlags.Static | BindingFlags.Public))
            .First(method => method != null));
        TextWriter console = Console.Out;
        for (Send(true); ; Send(true)) {
            double[] head = Receive(5);
            double[] v = Receive((int)head[4]);
            Console.SetOut(head[0] == 1 && head[3] == 2 ? console : TextWriter.Null);
            try {
                if (head[0] == 1) {
                    Answer(v, head[3] > 0);
                } else if (head[0] == 3) {
                    Time(v, head[3]);
                } else {
                    reply.Add(1);
                    Put(isMono ? "Mono" : ".NET " + Environment.Version, 0);
                }
            } catch (Exception error) {
                PutError(error);
            }
        }
    }
}
