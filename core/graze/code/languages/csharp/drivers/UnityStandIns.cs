// Graze's own small stand-ins for the parts of Unity that collision code uses.

using System;

namespace UnityEngine {
    // As in Unity, an object is true unless it is null.
    public class Object {
        public static implicit operator bool(Object it) => it != null;
    }
    public partial class GameObject : Object { public Transform transform; }
    public partial class Component : Object { public Transform transform; }
    public class Transform : Component { public Vector3 position, localScale = Vector3.one; }
    public class Renderer : Component { public Bounds bounds; }
    public class SpriteRenderer : Renderer { }
    public class Collider2D : Component { public Bounds bounds; }
    public class BoxCollider2D : Collider2D { }
    public class MonoBehaviour : Component {
        public static void print(object message) { Console.WriteLine(message); }
    }

    // Graze gives a velocity as the motion of one step.
    public static class Time { public static float deltaTime = 1, fixedDeltaTime = 1; }

    // Nothing is pressed but what an adapter holds.
    public enum KeyCode {
        None, LeftArrow, RightArrow, UpArrow, DownArrow, Space, Return, Escape, LeftShift,
        LeftControl, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z
    }
    public static class Input {
        public static bool GetKey(object key) => GrazeMake.IsHeld(key);
        public static bool GetKeyDown(object key) => false;
        public static bool GetKeyUp(object key) => false;
        public static bool GetButton(string name) => false;
        public static bool GetButtonDown(string name) => false;
        public static bool GetButtonUp(string name) => false;
        public static float GetAxis(string name) => GetAxisRaw(name);
        public static float GetAxisRaw(string name) => System.Math.Sign(name == "Horizontal" ? GrazeMake.KeysX : name == "Vertical" ? GrazeMake.KeysY : 0);
    }

    public static class Debug {
        public static void Log(object message) { Console.WriteLine(message); }
        public static void LogWarning(object message) { Log(message); }
        public static void LogError(object message) { Log(message); }
    }

    public static class Mathf {
        public const float PI = (float)Math.PI, Deg2Rad = PI / 180, Rad2Deg = 1 / Deg2Rad;
        public const float Infinity = float.PositiveInfinity, NegativeInfinity = float.NegativeInfinity;
        public static readonly float Epsilon = float.Epsilon;
        public static float Abs(float value) => Math.Abs(value);
        public static int Abs(int value) => Math.Abs(value);
        public static float Sign(float value) => value >= 0 ? 1 : -1;
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Min(int a, int b) => Math.Min(a, b);
        public static int Max(int a, int b) => Math.Max(a, b);
        // Of two numbers, Unity keeps the second when either is NaN. Of more, it keeps the earlier.
        public static float Min(params float[] values) => Best(values, (best, next) => Min(next, best));
        public static float Max(params float[] values) => Best(values, (best, next) => Max(next, best));
        public static int Min(params int[] values) => Best(values, Math.Min);
        public static int Max(params int[] values) => Best(values, Math.Max);
        static T Best<T>(T[] values, Func<T, T, T> better) => values.Length == 0 ? default(T) : System.Linq.Enumerable.Aggregate(values, better);
        public static float Clamp(float value, float low, float high) => value < low ? low : value > high ? high : value;
        public static int Clamp(int value, int low, int high) => value < low ? low : value > high ? high : value;
        public static float Clamp01(float value) => Clamp(value, 0, 1);
        public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp01(t);
        public static float LerpUnclamped(float a, float b, float t) => a + (b - a) * t;
        public static float InverseLerp(float a, float b, float value) => a == b ? 0 : Clamp01((value - a) / (b - a));
        public static float Sqrt(float value) => (float)Math.Sqrt(value);
        public static float Pow(float value, float power) => (float)Math.Pow(value, power);
        public static float Sin(float angle) => (float)Math.Sin(angle);
        public static float Cos(float angle) => (float)Math.Cos(angle);
        public static float Tan(float angle) => (float)Math.Tan(angle);
        public static float Asin(float value) => (float)Math.Asin(value);
        public static float Acos(float value) => (float)Math.Acos(value);
        public static float Atan(float value) => (float)Math.Atan(value);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Floor(float value) => (float)Math.Floor(value);
        public static float Ceil(float value) => (float)Math.Ceiling(value);
        public static float Round(float value) => (float)Math.Round(value);
        public static int FloorToInt(float value) => (int)Floor(value);
        public static int CeilToInt(float value) => (int)Ceil(value);
        public static int RoundToInt(float value) => (int)Round(value);
        public static bool Approximately(float a, float b) => Abs(b - a) < Max(1e-6f * Max(Abs(a), Abs(b)), 8 * Epsilon);
    }

    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public float this[int axis] {
            get { return IsX(axis) ? x : y; }
            set { if (IsX(axis)) x = value; else y = value; }
        }
        static bool IsX(int axis) {
            if (axis != 0 && axis != 1) throw new IndexOutOfRangeException("A Vector2 has only [0] and [1].");
            return axis == 0;
        }

        public static Vector2 zero => new Vector2(0, 0);
        public static Vector2 one => new Vector2(1, 1);
        public static Vector2 up => new Vector2(0, 1);
        public static Vector2 down => new Vector2(0, -1);
        public static Vector2 left => new Vector2(-1, 0);
        public static Vector2 right => new Vector2(1, 0);
        public float sqrMagnitude => x * x + y * y;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        // As in Unity, a very short vector has no direction, and very near vectors are equal.
        public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;
        public void Normalize() { this = normalized; }
        public static bool operator ==(Vector2 a, Vector2 b) => (a - b).sqrMagnitude < 1e-5f * 1e-5f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public override bool Equals(object other) => other is Vector2 v && x == v.x && y == v.y;
        public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
        public override string ToString() => $"({x:F2}, {y:F2})";

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator -(Vector2 a) => new Vector2(-a.x, -a.y);
        public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);
        public static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.x / b.x, a.y / b.y);
        public static Vector2 operator *(Vector2 a, float factor) => new Vector2(a.x * factor, a.y * factor);
        public static Vector2 operator *(float factor, Vector2 a) => a * factor;
        public static Vector2 operator /(Vector2 a, float divisor) => new Vector2(a.x / divisor, a.y / divisor);

        public static implicit operator Vector2(Vector3 a) => new Vector2(a.x, a.y);
        public static implicit operator Vector3(Vector2 a) => new Vector3(a.x, a.y, 0);

        public void Set(float newX, float newY) { x = newX; y = newY; }
        public float SqrMagnitude() => sqrMagnitude;
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
        public static float SqrMagnitude(Vector2 a) => a.sqrMagnitude;
        public static Vector2 Min(Vector2 a, Vector2 b) => new Vector2(Mathf.Min(a.x, b.x), Mathf.Min(a.y, b.y));
        public static Vector2 Max(Vector2 a, Vector2 b) => new Vector2(Mathf.Max(a.x, b.x), Mathf.Max(a.y, b.y));
        public static Vector2 Scale(Vector2 a, Vector2 b) => a * b;
        public static Vector2 Perpendicular(Vector2 a) => new Vector2(-a.y, a.x);
        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
        public static Vector2 Reflect(Vector2 way, Vector2 normal) => way - 2 * Dot(way, normal) * normal;
        public static Vector2 ClampMagnitude(Vector2 a, float most) => a.sqrMagnitude > most * most ? a / a.magnitude * most : a;
    }

    public struct Vector2Int {
        public int x, y;
        public Vector2Int(int x, int y) { this.x = x; this.y = y; }
        public static Vector2Int zero => new Vector2Int(0, 0);
        public static Vector2Int one => new Vector2Int(1, 1);
        public int sqrMagnitude => x * x + y * y;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public static float Distance(Vector2Int a, Vector2Int b) => Vector2.Distance(a, b);
        public static implicit operator Vector2(Vector2Int a) => new Vector2(a.x, a.y);
        public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new Vector2Int(a.x + b.x, a.y + b.y);
        public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new Vector2Int(a.x - b.x, a.y - b.y);
        public static Vector2Int operator -(Vector2Int a) => new Vector2Int(-a.x, -a.y);
        public static Vector2Int operator *(Vector2Int a, Vector2Int b) => new Vector2Int(a.x * b.x, a.y * b.y);
        public static Vector2Int operator *(Vector2Int a, int factor) => new Vector2Int(a.x * factor, a.y * factor);
        public static Vector2Int operator *(int factor, Vector2Int a) => a * factor;
        public static Vector2Int operator /(Vector2Int a, int divisor) => new Vector2Int(a.x / divisor, a.y / divisor);
        public static bool operator ==(Vector2Int a, Vector2Int b) => a.x == b.x && a.y == b.y;
        public static bool operator !=(Vector2Int a, Vector2Int b) => !(a == b);
        public override bool Equals(object other) => other is Vector2Int v && this == v;
        public override int GetHashCode() => x ^ y;
    }

    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public Vector3(float x, float y) : this(x, y, 0) { }

        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public static Vector3 left => new Vector3(-1, 0, 0);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public static Vector3 back => new Vector3(0, 0, -1);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;
        public void Normalize() { this = normalized; }
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).sqrMagnitude < 1e-5f * 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 v && x == v.x && y == v.y && z == v.z;
        public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
        public override string ToString() => $"({x:F2}, {y:F2}, {z:F2})";

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator -(Vector3 a) => new Vector3(-a.x, -a.y, -a.z);
        public static Vector3 operator *(Vector3 a, float factor) => new Vector3(a.x * factor, a.y * factor, a.z * factor);
        public static Vector3 operator *(float factor, Vector3 a) => a * factor;
        public static Vector3 operator /(Vector3 a, float divisor) => new Vector3(a.x / divisor, a.y / divisor, a.z / divisor);

        public static Vector3 Normalize(Vector3 a) => a.normalized;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        public static float Magnitude(Vector3 a) => a.magnitude;
        public static float SqrMagnitude(Vector3 a) => a.sqrMagnitude;
        public static Vector3 Min(Vector3 a, Vector3 b) => new Vector3(Mathf.Min(a.x, b.x), Mathf.Min(a.y, b.y), Mathf.Min(a.z, b.z));
        public static Vector3 Max(Vector3 a, Vector3 b) => new Vector3(Mathf.Max(a.x, b.x), Mathf.Max(a.y, b.y), Mathf.Max(a.z, b.z));
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp01(t);
        public static Vector3 Reflect(Vector3 way, Vector3 normal) => way - 2 * Dot(way, normal) * normal;
        public static Vector3 Project(Vector3 a, Vector3 onto) => onto.sqrMagnitude < Mathf.Epsilon ? zero : onto * Dot(a, onto) / onto.sqrMagnitude;
    }

    public struct Bounds {
        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }
        public Bounds(Vector3 center, Vector3 size) { this.center = center; extents = size / 2; }
        public Vector3 size { get { return extents * 2; } set { extents = value / 2; } }
        public Vector3 min { get { return center - extents; } set { SetMinMax(value, max); } }
        public Vector3 max { get { return center + extents; } set { SetMinMax(min, value); } }
        public void SetMinMax(Vector3 low, Vector3 high) { extents = (high - low) / 2; center = low + extents; }
        public void Expand(Vector3 amount) { extents += amount / 2; }
        public void Expand(float amount) { Expand(Vector3.one * amount); }

        static bool IsBelow(Vector3 a, Vector3 b) => a.x <= b.x && a.y <= b.y && a.z <= b.z;
        public bool Intersects(Bounds other) => IsBelow(min, other.max) && IsBelow(other.min, max);
        public bool Contains(Vector3 point) => IsBelow(min, point) && IsBelow(point, max);
        public Vector3 ClosestPoint(Vector3 point) => Vector3.Max(min, Vector3.Min(max, point));
        public float SqrDistance(Vector3 point) => (point - ClosestPoint(point)).sqrMagnitude;
    }

    public struct Rect {
        public float x, y, width, height;
        public Rect(float xMin, float yMin, float width, float height) {
            x = xMin;
            y = yMin;
            this.width = width;
            this.height = height;
        }
        public Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
        public Rect(Rect other) { this = other; }
        public static Rect zero => new Rect();
        public static Rect MinMaxRect(float xMin, float yMin, float xMax, float yMax) => new Rect(xMin, yMin, xMax - xMin, yMax - yMin);

        public float xMin { get { return x; } set { width = xMax - value; x = value; } }
        public float yMin { get { return y; } set { height = yMax - value; y = value; } }
        public float xMax { get { return x + width; } set { width = value - x; } }
        public float yMax { get { return y + height; } set { height = value - y; } }
        public Vector2 position { get { return min; } set { x = value.x; y = value.y; } }
        public Vector2 center { get { return min + size / 2; } set { position = value - size / 2; } }
        public Vector2 size { get { return new Vector2(width, height); } set { width = value.x; height = value.y; } }
        public Vector2 min { get { return new Vector2(x, y); } set { xMin = value.x; yMin = value.y; } }
        public Vector2 max { get { return new Vector2(xMax, yMax); } set { xMax = value.x; yMax = value.y; } }

        public bool Contains(Vector2 point) => point.x >= x && point.x < xMax && point.y >= y && point.y < yMax;
        public bool Contains(Vector3 point) => Contains((Vector2)point);
        public bool Overlaps(Rect other) => other.xMax > x && other.x < xMax && other.yMax > y && other.y < yMax;
        public override string ToString() => $"(x:{x:F2}, y:{y:F2}, width:{width:F2}, height:{height:F2})";
    }
}
