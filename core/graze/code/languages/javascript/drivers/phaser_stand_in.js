// The parts of Phaser 3.90's geometry and maths that collision code uses. Where Phaser has a quirk, so has this.
/* exported grazePhaser */

/**
 * @typedef {{ x: number, y: number }} XY
 * @returns {Record<string, any>}
 */
function grazePhaser() {
  class Vector2 {
    /** @param {any} [x] A number, or a point to copy. @param {any} [y] */
    constructor(x, y = x) {
      this.x = (typeof x === "object" ? x.x : x) || 0;
      this.y = (typeof x === "object" ? x.y : y) || 0;
    }
    /** @param {number} x */
    set(x, y = x) {
      this.x = x;
      this.y = y;
      return this;
    }
    /** @param {number} x */
    setTo(x, y = x) { return this.set(x, y); }
    clone() { return new Vector2(this.x, this.y); }
    /** @param {XY} v */
    copy(v) { return this.set(v.x || 0, v.y || 0); }
    /** @param {XY} v */
    equals(v) { return this.x === v.x && this.y === v.y; }
    /** @param {XY} v */
    add(v) { return this.set(this.x + v.x, this.y + v.y); }
    /** @param {XY} v */
    subtract(v) { return this.set(this.x - v.x, this.y - v.y); }
    /** @param {XY} v */
    multiply(v) { return this.set(this.x * v.x, this.y * v.y); }
    /** @param {XY} v */
    divide(v) { return this.set(this.x / v.x, this.y / v.y); }
    /** @param {number} by */
    scale(by) { return isFinite(by) ? this.set(this.x * by, this.y * by) : this.set(0); }
    negate() { return this.set(-this.x, -this.y); }
    /** @param {XY} v */
    dot(v) { return this.x * v.x + this.y * v.y; }
    /** @param {XY} v */
    cross(v) { return this.x * v.y - this.y * v.x; }
    lengthSq() { return this.dot(this); }
    length() { return Math.sqrt(this.lengthSq()); }
    /** @param {XY} v */
    distanceSq(v) { return Distance.Squared(this.x, this.y, v.x, v.y); }
    /** @param {XY} v */
    distance(v) { return Math.sqrt(this.distanceSq(v)); }
    normalize() { return this.lengthSq() > 0 ? this.scale(1 / this.length()) : this; }
    /** @param {number} length */
    setLength(length) { return this.normalize().scale(length); }
    normalizeRightHand() { return this.set(-this.y, this.x); }
    normalizeLeftHand() { return this.set(this.y, -this.x); }
    angle() {
      const signed = Math.atan2(this.y, this.x);
      return signed < 0 ? signed + 2 * Math.PI : signed;
    }
    /** @param {number} turn */
    rotate(turn) { return this.set(Math.cos(turn) * this.x - Math.sin(turn) * this.y, Math.sin(turn) * this.x + Math.cos(turn) * this.y); }
    /** @param {XY} v */
    lerp(v, share = 0) { return this.set(this.x + share * (v.x - this.x), this.y + share * (v.y - this.y)); }
    /** @param {Vector2} normal */
    reflect(normal) {
      const unit = normal.clone().normalize();
      return this.subtract(unit.scale(2 * this.dot(unit)));
    }
  }

  class Point {
    constructor(x = 0, y = x) {
      this.x = x;
      this.y = y;
    }
    setTo(x = 0, y = x) { return Object.assign(this, { x, y }); }
  }

  /** Setting a side stretches it, and does not move it. */
  class Rectangle {
    constructor(x = 0, y = 0, width = 0, height = 0) {
      this.x = x;
      this.y = y;
      this.width = width;
      this.height = height;
    }
    get left() { return this.x; }
    set left(to) { [this.x, this.width] = [to, Math.max(this.right - to, 0)]; }
    get top() { return this.y; }
    set top(to) { [this.y, this.height] = [to, Math.max(this.bottom - to, 0)]; }
    get right() { return this.x + this.width; }
    set right(to) { this.width = Math.max(to - this.x, 0); }
    get bottom() { return this.y + this.height; }
    set bottom(to) { this.height = Math.max(to - this.y, 0); }
    get centerX() { return this.x + this.width / 2; }
    set centerX(to) { this.x = to - this.width / 2; }
    get centerY() { return this.y + this.height / 2; }
    set centerY(to) { this.y = to - this.height / 2; }
    /** @param {number} x @param {number} y @param {number} width @param {number} height */
    setTo(x, y, width, height) { return Object.assign(this, { x, y, width, height }); }
    /** @param {number} x */
    setPosition(x, y = x) { return Object.assign(this, { x, y }); }
    isEmpty() { return this.width <= 0 || this.height <= 0; }
    /** @param {number} x @param {number} y */
    contains(x, y) { return Rectangle.Contains(this, x, y); }
    /** @param {Rectangle} rect @param {number} x @param {number} y */
    static Contains(rect, x, y) { return rect.width > 0 && rect.height > 0 && x >= rect.x && y >= rect.y && x <= rect.x + rect.width && y <= rect.y + rect.height; }
    /** @param {Rectangle} rect @param {XY} point */
    static ContainsPoint(rect, point) { return Rectangle.Contains(rect, point.x, point.y); }
    /** @param {Rectangle} a @param {Rectangle} b */
    static Overlaps(a, b) { return a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom; }
    /** @param {Rectangle} a @param {Rectangle} b */
    static Intersection(a, b, out = new Rectangle()) { return Intersects.RectangleToRectangle(a, b) ? Intersects.GetRectangleIntersection(a, b, out) : out.setTo(0, 0, 0, 0); }
    /** @param {Rectangle} rect */
    static Clone(rect) { return new Rectangle(rect.x, rect.y, rect.width, rect.height); }
  }

  class Circle {
    constructor(x = 0, y = 0, radius = 0) {
      this.x = x;
      this.y = y;
      this.radius = radius;
    }
    get diameter() { return 2 * this.radius; }
    set diameter(to) { this.radius = to / 2; }
    get left() { return this.x - this.radius; }
    set left(to) { this.x = to + this.radius; }
    get right() { return this.x + this.radius; }
    set right(to) { this.x = to - this.radius; }
    get top() { return this.y - this.radius; }
    set top(to) { this.y = to + this.radius; }
    get bottom() { return this.y + this.radius; }
    set bottom(to) { this.y = to - this.radius; }
    /** @param {number} x @param {number} y @param {number} radius */
    setTo(x, y, radius) { return Object.assign(this, { x, y, radius }); }
    /** @param {number} x */
    setPosition(x, y = x) { return Object.assign(this, { x, y }); }
    /** @param {number} x @param {number} y */
    contains(x, y) { return Circle.Contains(this, x, y); }
    /** @param {Circle} circle @param {number} x @param {number} y */
    static Contains(circle, x, y) {
      const isInItsBox = x >= circle.left && x <= circle.right && y >= circle.top && y <= circle.bottom;
      return circle.radius > 0 && isInItsBox && Distance.Squared(circle.x, circle.y, x, y) <= circle.radius * circle.radius;
    }
    /** @param {Circle} circle @param {XY} point */
    static ContainsPoint(circle, point) { return Circle.Contains(circle, point.x, point.y); }
  }

  class Line {
    constructor(x1 = 0, y1 = 0, x2 = 0, y2 = 0) {
      this.x1 = x1;
      this.y1 = y1;
      this.x2 = x2;
      this.y2 = y2;
    }
    get left() { return Math.min(this.x1, this.x2); }
    get right() { return Math.max(this.x1, this.x2); }
    get top() { return Math.min(this.y1, this.y2); }
    get bottom() { return Math.max(this.y1, this.y2); }
    setTo(x1 = 0, y1 = 0, x2 = 0, y2 = 0) { return Object.assign(this, { x1, y1, x2, y2 }); }
    getPointA(out = new Vector2()) { return out.set(this.x1, this.y1); }
    getPointB(out = new Vector2()) { return out.set(this.x2, this.y2); }
    /** @param {Line} line */
    static Length(line) { return Distance.Between(line.x1, line.y1, line.x2, line.y2); }
    /** @param {Line} line */
    static Angle(line) { return Math.atan2(line.y2 - line.y1, line.x2 - line.x1); }
    /** Of the endless line. @param {Line} line @param {XY} point */
    static GetNearestPoint(line, point, out = new Point()) {
      const [dx, dy] = [line.x2 - line.x1, line.y2 - line.y1];
      if (dx * dx + dy * dy === 0) return out;
      const share = ((point.x - line.x1) * dx + (point.y - line.y1) * dy) / (dx * dx + dy * dy);
      return Object.assign(out, { x: line.x1 + share * dx, y: line.y1 + share * dy });
    }
  }

  const Distance = {
    /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
    Squared: (x1, y1, x2, y2) => (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1),
    /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @returns {number} */
    Between: (x1, y1, x2, y2) => Math.sqrt(Distance.Squared(x1, y1, x2, y2)),
    /** @param {XY} a @param {XY} b @returns {number} */
    BetweenPoints: (a, b) => Distance.Between(a.x, a.y, b.x, b.y),
    /** @param {XY} a @param {XY} b @returns {number} */
    BetweenPointsSquared: (a, b) => Distance.Squared(a.x, a.y, b.x, b.y),
  };

  const Intersects = {
    /** @param {Circle} a @param {Circle} b */
    CircleToCircle: (a, b) => Distance.Between(a.x, a.y, b.x, b.y) <= a.radius + b.radius,
    /** @param {Circle} circle @param {Rectangle} rect */
    CircleToRectangle(circle, rect) {
      const [halfX, halfY] = [rect.width / 2, rect.height / 2];
      const [offX, offY] = [Math.abs(circle.x - rect.x - halfX), Math.abs(circle.y - rect.y - halfY)];
      if (offX > halfX + circle.radius || offY > halfY + circle.radius) return false;
      return offX <= halfX || offY <= halfY || Distance.Squared(halfX, halfY, offX, offY) <= circle.radius * circle.radius;
    },
    /** @param {Rectangle} a @param {Rectangle} b */
    RectangleToRectangle: (a, b) => ![a.width, a.height, b.width, b.height].some((size) => size <= 0) && !(a.right < b.x || b.right < a.x || a.bottom < b.y || b.bottom < a.y),
    /** @param {Rectangle} a @param {Rectangle} b @returns {Rectangle} */
    GetRectangleIntersection(a, b, out = new Rectangle()) {
      if (!Intersects.RectangleToRectangle(a, b)) return out;
      const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
      return Object.assign(out, { x, y, width: Math.min(a.right, b.right) - x, height: Math.min(a.bottom, b.bottom) - y });
    },
    /** @param {Line} line @param {Circle} circle @param {XY} nearest */
    LineToCircle(line, circle, nearest = new Point()) {
      const end = [{ x: line.x1, y: line.y1 }, { x: line.x2, y: line.y2 }].find((point) => Circle.ContainsPoint(circle, point));
      const way = new Vector2(line.x2 - line.x1, line.y2 - line.y1);
      const along = way.clone().scale(way.dot({ x: circle.x - line.x1, y: circle.y - line.y1 }) / way.lengthSq());
      Object.assign(nearest, end ?? { x: line.x1 + along.x, y: line.y1 + along.y });
      return end !== undefined || (along.lengthSq() <= way.lengthSq() && along.dot(way) >= 0 && Circle.ContainsPoint(circle, nearest));
    },
    /** @param {Line} a @param {Line} b @param {XY} [out] */
    LineToLine(a, b, out) {
      const [first, second, apart] = [new Vector2(a.x2 - a.x1, a.y2 - a.y1), new Vector2(b.x2 - b.x1, b.y2 - b.y1), { x: a.x1 - b.x1, y: a.y1 - b.y1 }];
      const turn = first.cross(second);
      const shares = [second.cross(apart) / turn, first.cross(apart) / turn];
      if (turn === 0 || shares.some((share) => share < 0 || share > 1)) return false;
      if (out) Object.assign(out, { x: a.x1 + shares[0] * first.x, y: a.y1 + shares[0] * first.y });
      return true;
    },
    /** @param {Line} line @param {Rectangle} rect */
    LineToRectangle(line, rect) {
      const [x1, y1, x2, y2, left, top, right, bottom] = [line.x1, line.y1, line.x2, line.y2, rect.x, rect.y, rect.right, rect.bottom];
      /** @param {number} x @param {number} y */
      const holds = (x, y) => x >= left && x <= right && y >= top && y <= bottom;
      const side = x1 < left && x2 >= left ? left : x1 > right && x2 <= right ? right : NaN;
      const level = y1 < top && y2 >= top ? top : y1 > bottom && y2 <= bottom ? bottom : NaN;
      const atSide = y1 + ((y2 - y1) * (side - x1)) / (x2 - x1);
      const entersAtASide = holds(side, atSide) && (x1 > right || atSide > top);
      return holds(x1, y1) || holds(x2, y2) || entersAtASide || holds(x1 + ((x2 - x1) * (level - y1)) / (y2 - y1), level);
    },
  };

  const Maths = {
    Vector2,
    Distance,
    /** @param {number} value @param {number} low @param {number} high */
    Clamp: (value, low, high) => Math.max(low, Math.min(high, value)),
    /** @param {number} from @param {number} to @param {number} share */
    Linear: (from, to, share) => (to - from) * share + from,
    /** @param {number} degrees */
    DegToRad: (degrees) => degrees * (Math.PI / 180),
    /** @param {number} radians */
    RadToDeg: (radians) => radians * (180 / Math.PI),
    /** @param {XY} point @param {number} x @param {number} y @param {number} turn */
    RotateAround: (point, x, y, turn) => Object.assign(point, new Vector2(point.x - x, point.y - y).rotate(turn).add({ x, y })),
    Angle: {
      /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
      Between: (x1, y1, x2, y2) => Math.atan2(y2 - y1, x2 - x1),
    },
    PI2: 2 * Math.PI,
    EPSILON: 1e-6,
  };
  return { Geom: { Point, Rectangle, Circle, Line, Intersects }, Math: Maths };
}
