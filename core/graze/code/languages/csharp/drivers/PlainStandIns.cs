// What the Vector2 of Godot, OpenTK and SharpDX have in common. They differ over making a unit
// vector of nothing, so that is left out.

namespace PlainVectors {
    public struct Vector2 {
        public float X, Y;
        public Vector2(float x, float y) { X = x; Y = y; }
        public float x { get { return X; } set { X = value; } }
        public float y { get { return Y; } set { Y = value; } }

        public static Vector2 Zero => new Vector2(0, 0);
        public float LengthSquared => Dot(this);
        public float Length => (float)System.Math.Sqrt(LengthSquared);
        public float Dot(Vector2 b) => X * b.X + Y * b.Y;
        public float Cross(Vector2 b) => X * b.Y - Y * b.X;
        public float DistanceTo(Vector2 b) => (this - b).Length;
        public float DistanceSquaredTo(Vector2 b) => (this - b).LengthSquared;
        public static float Dot(Vector2 a, Vector2 b) => a.Dot(b);
        public static float Distance(Vector2 a, Vector2 b) => a.DistanceTo(b);
        public static float DistanceSquared(Vector2 a, Vector2 b) => a.DistanceSquaredTo(b);

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.X + b.X, a.Y + b.Y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.X - b.X, a.Y - b.Y);
        public static Vector2 operator -(Vector2 a) => new Vector2(-a.X, -a.Y);
        public static Vector2 operator *(Vector2 a, float factor) => new Vector2(a.X * factor, a.Y * factor);
        public static Vector2 operator *(float factor, Vector2 a) => a * factor;
        public static Vector2 operator /(Vector2 a, float divisor) => new Vector2(a.X / divisor, a.Y / divisor);
    }

    // In some of them, these are methods.
    public static class VectorLengths {
        public static float Length(this Vector2 a) => a.Length;
        public static float LengthSquared(this Vector2 a) => a.LengthSquared;
    }
}
