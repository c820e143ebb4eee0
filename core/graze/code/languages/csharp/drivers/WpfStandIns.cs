// Graze's own small stand-ins for WPF's geometry, which Windows Forms games borrow too.

namespace System.Windows {
    public struct Vector {
        public double X { get; set; }
        public double Y { get; set; }
        public Vector(double x, double y) { X = x; Y = y; }

        public double LengthSquared => this * this;
        public double Length => Math.Sqrt(LengthSquared);
        // It is scaled down first, and a zero vector becomes NaN.
        public void Normalize() {
            Vector small = this / Math.Max(Math.Abs(X), Math.Abs(Y));
            this = small / small.Length;
        }
        public void Negate() { this = -this; }
        public static bool operator ==(Vector a, Vector b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(Vector a, Vector b) => !(a == b);
        public override bool Equals(object other) => other is Vector v && X.Equals(v.X) && Y.Equals(v.Y);
        public override int GetHashCode() => X.GetHashCode() ^ Y.GetHashCode();

        public static Vector operator +(Vector a, Vector b) => new Vector(a.X + b.X, a.Y + b.Y);
        public static Vector operator -(Vector a, Vector b) => new Vector(a.X - b.X, a.Y - b.Y);
        public static Vector operator -(Vector a) => new Vector(-a.X, -a.Y);
        public static Vector operator *(Vector a, double factor) => new Vector(a.X * factor, a.Y * factor);
        public static Vector operator *(double factor, Vector a) => a * factor;
        public static Vector operator /(Vector a, double divisor) => a * (1 / divisor);
        public static double operator *(Vector a, Vector b) => a.X * b.X + a.Y * b.Y;
        public static explicit operator Point(Vector a) => new Point(a.X, a.Y);

        public static Vector Add(Vector a, Vector b) => a + b;
        public static Vector Subtract(Vector a, Vector b) => a - b;
        public static Vector Multiply(Vector a, double factor) => a * factor;
        public static Vector Multiply(double factor, Vector a) => a * factor;
        public static Vector Divide(Vector a, double divisor) => a / divisor;
        public static double Multiply(Vector a, Vector b) => a * b;
        public static double CrossProduct(Vector a, Vector b) => a.X * b.Y - a.Y * b.X;
        public static double Determinant(Vector a, Vector b) => CrossProduct(a, b);
        public static double AngleBetween(Vector a, Vector b) => Math.Atan2(CrossProduct(a, b), a * b) * (180 / Math.PI);
    }

    public struct Point {
        public double X { get; set; }
        public double Y { get; set; }
        public Point(double x, double y) { X = x; Y = y; }

        public void Offset(double x, double y) { X += x; Y += y; }
        public static Point operator +(Point a, Vector b) => new Point(a.X + b.X, a.Y + b.Y);
        public static Point operator +(Vector a, Point b) => b + a;
        public static Point operator -(Point a, Vector b) => new Point(a.X - b.X, a.Y - b.Y);
        public static Vector operator -(Point a, Point b) => new Vector(a.X - b.X, a.Y - b.Y);
        public static Vector Subtract(Point a, Point b) => a - b;
        public static explicit operator Vector(Point a) => new Vector(a.X, a.Y);
        public static bool operator ==(Point a, Point b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(Point a, Point b) => !(a == b);
        public override bool Equals(object other) => other is Point p && X.Equals(p.X) && Y.Equals(p.Y);
        public override int GetHashCode() => X.GetHashCode() ^ Y.GetHashCode();
    }

    // WPF's empty rectangle is left out, with all that can make one.
    public struct Rect {
        public double X { get; set; }
        public double Y { get; set; }
        public double Width { get; set; }
        public double Height { get; set; }
        public Rect(double x, double y, double width, double height) {
            if (width < 0 || height < 0) throw new ArgumentException("A Rect's size cannot be negative.");
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public double Left => X;
        public double Top => Y;
        public double Right => X + Width;
        public double Bottom => Y + Height;
        public Point Location => TopLeft;
        public Point TopLeft => new Point(Left, Top);
        public Point TopRight => new Point(Right, Top);
        public Point BottomLeft => new Point(Left, Bottom);
        public Point BottomRight => new Point(Right, Bottom);
        public void Offset(double x, double y) { X += x; Y += y; }
        public bool Contains(double x, double y) => x >= X && x - Width <= X && y >= Y && y - Height <= Y;
        public bool Contains(Point point) => Contains(point.X, point.Y);
        public bool IntersectsWith(Rect other) => other.X <= Right && other.Right >= X && other.Y <= Bottom && other.Bottom >= Y;
    }
}
