// Graze's own small stand-ins for the parts of MonoGame, FNA and XNA that collision code uses.

using System;

namespace Microsoft.Xna.Framework {
    public class GameTime {
        public GameTime() { }
        public GameTime(double seconds) { ElapsedGameTime = TimeSpan.FromTicks((long)(seconds * TimeSpan.TicksPerSecond)); }
        public TimeSpan ElapsedGameTime { get; set; } = TimeSpan.FromTicks(TimeSpan.TicksPerSecond / 64);
        public TimeSpan TotalGameTime { get; set; }
    }

    public enum PlayerIndex { One, Two, Three, Four }

    public static class MathHelper {
        public const float Pi = (float)Math.PI, TwoPi = 2 * Pi, PiOver2 = Pi / 2, PiOver4 = Pi / 4;
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Min(int a, int b) => Math.Min(a, b);
        public static int Max(int a, int b) => Math.Max(a, b);
        // The low limit wins where the two are the wrong way round, and NaN gets through.
        public static float Clamp(float value, float low, float high) => Max(low, Min(high, value));
        public static int Clamp(int value, int low, int high) => Max(low, Min(high, value));
        public static float Distance(float a, float b) => Math.Abs(a - b);
        public static float Lerp(float a, float b, float t) => a + (b - a) * t;
        public static float ToDegrees(float radians) => (float)(radians * (180 / Math.PI));
        public static float ToRadians(float degrees) => (float)(degrees * (Math.PI / 180));
    }

    // Only the part that moves the plane. Vectors are rows.
    public struct Matrix {
        public float M11, M12, M21, M22, M41, M42;
        public static Matrix Identity => CreateScale(1, 1, 1);
        public static Matrix CreateScale(float x, float y, float z) => new Matrix { M11 = x, M22 = y };
        public static Matrix CreateScale(float all) => CreateScale(all, all, all);
        public static Matrix CreateTranslation(float x, float y, float z) => new Matrix { M11 = 1, M22 = 1, M41 = x, M42 = y };
        public static Matrix CreateRotationZ(float radians) {
            float cos = (float)Math.Cos(radians), sin = (float)Math.Sin(radians);
            return new Matrix { M11 = cos, M12 = sin, M21 = -sin, M22 = cos };
        }
        public static Matrix operator *(Matrix a, Matrix b) => new Matrix {
            M11 = a.M11 * b.M11 + a.M12 * b.M21, M12 = a.M11 * b.M12 + a.M12 * b.M22,
            M21 = a.M21 * b.M11 + a.M22 * b.M21, M22 = a.M21 * b.M12 + a.M22 * b.M22,
            M41 = a.M41 * b.M11 + a.M42 * b.M21 + b.M41, M42 = a.M41 * b.M12 + a.M42 * b.M22 + b.M42 };
    }

    public struct Vector2 {
        public float X, Y;
        public Vector2(float x, float y) { X = x; Y = y; }
        public Vector2(float value) { X = Y = value; }

        public static Vector2 Zero => new Vector2(0, 0);
        public static Vector2 One => new Vector2(1, 1);
        public static Vector2 UnitX => new Vector2(1, 0);
        public static Vector2 UnitY => new Vector2(0, 1);
        public float LengthSquared() => X * X + Y * Y;
        public float Length() => (float)Math.Sqrt(LengthSquared());
        // A zero vector becomes NaN.
        public void Normalize() { this /= Length(); }
        public static Vector2 Normalize(Vector2 a) => a / a.Length();
        public Point ToPoint() => new Point((int)X, (int)Y);
        public void Deconstruct(out float x, out float y) { x = X; y = Y; }
        public static bool operator ==(Vector2 a, Vector2 b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public override bool Equals(object other) => other is Vector2 v && this == v;
        public override int GetHashCode() => X.GetHashCode() ^ Y.GetHashCode();
        public override string ToString() => "{X:" + X + " Y:" + Y + "}";

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.X + b.X, a.Y + b.Y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.X - b.X, a.Y - b.Y);
        public static Vector2 operator -(Vector2 a) => new Vector2(-a.X, -a.Y);
        public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.X * b.X, a.Y * b.Y);
        public static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.X / b.X, a.Y / b.Y);
        public static Vector2 operator *(Vector2 a, float factor) => new Vector2(a.X * factor, a.Y * factor);
        public static Vector2 operator *(float factor, Vector2 a) => a * factor;
        // It multiplies by the reciprocal, which rounds otherwise than a division.
        public static Vector2 operator /(Vector2 a, float divisor) => a * (1 / divisor);

        public static Vector2 Add(Vector2 a, Vector2 b) => a + b;
        public static Vector2 Subtract(Vector2 a, Vector2 b) => a - b;
        public static Vector2 Multiply(Vector2 a, Vector2 b) => a * b;
        public static Vector2 Multiply(Vector2 a, float factor) => a * factor;
        public static Vector2 Divide(Vector2 a, float divisor) => a / divisor;
        public static Vector2 Negate(Vector2 a) => -a;
        public static Vector2 Transform(Vector2 a, Matrix m) {
            if (m.M11 == 0 && m.M12 == 0 && m.M21 == 0 && m.M22 == 0) throw GrazeMake.Lack("it uses a Matrix that Graze has no value for. Give it one in an adapter.");
            return new Vector2(a.X * m.M11 + a.Y * m.M21 + m.M41, a.X * m.M12 + a.Y * m.M22 + m.M42);
        }
        public static void Transform(ref Vector2 a, ref Matrix m, out Vector2 result) { result = Transform(a, m); }
        public static void Transform(Vector2[] all, ref Matrix m, Vector2[] results) { for (int i = 0; i < all.Length; ++i) results[i] = Transform(all[i], m); }
        public static float Dot(Vector2 a, Vector2 b) => a.X * b.X + a.Y * b.Y;
        public static float Distance(Vector2 a, Vector2 b) => (a - b).Length();
        public static float DistanceSquared(Vector2 a, Vector2 b) => (a - b).LengthSquared();
        public static void Dot(ref Vector2 a, ref Vector2 b, out float result) { result = Dot(a, b); }
        public static void Distance(ref Vector2 a, ref Vector2 b, out float result) { result = Distance(a, b); }
        public static void DistanceSquared(ref Vector2 a, ref Vector2 b, out float result) { result = DistanceSquared(a, b); }
        public static Vector2 Min(Vector2 a, Vector2 b) => new Vector2(MathHelper.Min(a.X, b.X), MathHelper.Min(a.Y, b.Y));
        public static Vector2 Max(Vector2 a, Vector2 b) => new Vector2(MathHelper.Max(a.X, b.X), MathHelper.Max(a.Y, b.Y));
        public static Vector2 Clamp(Vector2 a, Vector2 low, Vector2 high) => Max(low, Min(high, a));
        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
        public static Vector2 Reflect(Vector2 way, Vector2 normal) => way - normal * (2 * Dot(way, normal));
    }

    public struct Point {
        public int X, Y;
        public Point(int x, int y) { X = x; Y = y; }
        public Point(int value) { X = Y = value; }
        public static Point Zero => new Point(0, 0);
        public Vector2 ToVector2() => new Vector2(X, Y);
        public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);
        public static Point operator -(Point a, Point b) => new Point(a.X - b.X, a.Y - b.Y);
        public static bool operator ==(Point a, Point b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(Point a, Point b) => !(a == b);
        public override bool Equals(object other) => other is Point p && this == p;
        public override int GetHashCode() => X ^ Y;
    }

    public struct Rectangle {
        public int X, Y, Width, Height;
        public Rectangle(int x, int y, int width, int height) { X = x; Y = y; Width = width; Height = height; }
        public Rectangle(Point location, Point size) : this(location.X, location.Y, size.X, size.Y) { }

        public static Rectangle Empty => new Rectangle();
        public bool IsEmpty => this == Empty;
        public int Left => X;
        public int Top => Y;
        public int Right => X + Width;
        public int Bottom => Y + Height;
        public Point Center => new Point(X + Width / 2, Y + Height / 2);
        public Point Location { get { return new Point(X, Y); } set { X = value.X; Y = value.Y; } }
        public Point Size { get { return new Point(Width, Height); } set { Width = value.X; Height = value.Y; } }
        public static bool operator ==(Rectangle a, Rectangle b) => a.Location == b.Location && a.Size == b.Size;
        public static bool operator !=(Rectangle a, Rectangle b) => !(a == b);
        public override bool Equals(object other) => other is Rectangle r && this == r;
        public override int GetHashCode() => X ^ Y ^ Width ^ Height;

        public bool Contains(float x, float y) => x >= X && x < Right && y >= Y && y < Bottom;
        public bool Contains(int x, int y) => x >= X && x < Right && y >= Y && y < Bottom;
        public bool Contains(Point point) => Contains(point.X, point.Y);
        public bool Contains(Vector2 point) => Contains(point.X, point.Y);
        public bool Contains(Rectangle other) => other.X >= X && other.Right <= Right && other.Y >= Y && other.Bottom <= Bottom;
        public bool Intersects(Rectangle other) => other.X < Right && X < other.Right && other.Y < Bottom && Y < other.Bottom;
        public void Offset(int x, int y) { X += x; Y += y; }
        public void Offset(float x, float y) { Offset((int)x, (int)y); }
        public void Offset(Point by) { Offset(by.X, by.Y); }
        public void Offset(Vector2 by) { Offset(by.X, by.Y); }
        public void Inflate(int x, int y) { this = new Rectangle(X - x, Y - y, Width + 2 * x, Height + 2 * y); }
        public void Inflate(float x, float y) { Inflate((int)x, (int)y); }
        static Rectangle Between(int left, int top, int right, int bottom) => new Rectangle(left, top, right - left, bottom - top);
        public static Rectangle Intersect(Rectangle a, Rectangle b) => !a.Intersects(b) ? Empty :
            Between(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
        public static Rectangle Union(Rectangle a, Rectangle b) =>
            Between(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));
    }
}

namespace Microsoft.Xna.Framework.Graphics {
    public class Texture2D {
        public int Width, Height;
        public Rectangle Bounds => new Rectangle(0, 0, Width, Height);
    }
    public enum SpriteEffects { None, FlipHorizontally, FlipVertically }
}

// Nothing is pressed but what an adapter holds.
namespace Microsoft.Xna.Framework.Input {
    public enum Keys {
        None, Left, Right, Up, Down, Space, Enter, Escape, LeftShift, RightShift, LeftControl, A, B,
        C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z
    }
    public struct KeyboardState {
        public bool IsKeyDown(Keys key) => GrazeMake.IsHeld(key);
        public bool IsKeyUp(Keys key) => !IsKeyDown(key);
    }
    public static class Keyboard { public static KeyboardState GetState() => new KeyboardState(); }

    public enum Buttons { A, B, X, Y, Start, Back, DPadLeft, DPadRight, DPadUp, DPadDown, LeftThumbstickLeft, LeftThumbstickRight }
    public enum ButtonState { Released, Pressed }
    public struct GamePadButtons { public ButtonState A, B, X, Y, Start, Back; }
    public struct GamePadDPad { public ButtonState Left, Right, Up, Down; }
    public struct GamePadThumbSticks { public Vector2 Left, Right; }
    public struct GamePadState {
        public bool IsConnected;
        public GamePadButtons Buttons;
        public GamePadDPad DPad;
        public GamePadThumbSticks ThumbSticks;
        public bool IsButtonDown(Buttons button) => false;
        public bool IsButtonUp(Buttons button) => true;
    }
    public static class GamePad { public static GamePadState GetState(PlayerIndex player) => new GamePadState(); }
}
