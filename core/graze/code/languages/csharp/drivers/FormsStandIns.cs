// Graze's own small stand-ins for the controls of Windows Forms, which first games use as sprites.

using System.Drawing;

namespace System.Windows.Forms {
    public class Control {
        public int Left, Top, Width, Height;
        public bool Visible = true;
        public int Right => Left + Width;
        public int Bottom => Top + Height;
        public Drawing.Point Location { get { return new Drawing.Point(Left, Top); } set { Left = value.X; Top = value.Y; } }
        public Size Size { get { return new Size(Width, Height); } set { Width = value.Width; Height = value.Height; } }
        public Rectangle Bounds { get { return new Rectangle(Location, Size); } set { Location = value.Location; Size = value.Size; } }
    }
    public class PictureBox : Control { }
    public class Label : Control { }
    public class Panel : Control { }
}
