// The parts of p5.js 1.11 that collision code uses. app/web/tests/p5.test.js compares them with p5's own.
/* exported grazeP5 */

/** p5's global names. @returns {Record<string, any>} */
function grazeP5() {
  const { PI } = Math;
  let mode = "radians";
  /** @param {number} angle */
  const radians = (angle) => angle * (PI / 180);
  /** @param {number} angle */
  const degrees = (angle) => angle * (180 / PI);
  /** @param {number} angle */
  const toRadians = (angle) => (mode === "degrees" ? radians(angle) : angle);
  /** @param {number} angle */
  const fromRadians = (angle) => (mode === "degrees" ? degrees(angle) : angle);
  /** @param {string} name */
  const absent = (name) => () => {
    throw new Error(`Graze's stand-in for p5.js has no ${name}`);
  };

  /** p5 reads NaN, and whatever is missing, as 0. @param {any} x @param {any} [y] @param {any} [z] @returns {number[]} */
  const three = (x, y, z) => {
    if (x instanceof Vector) return [x.x || 0, x.y || 0, x.z || 0];
    return Array.isArray(x) ? [x[0] || 0, x[1] || 0, x[2] || 0] : [x || 0, y || 0, z || 0];
  };
  /** What mult and div use for x, y and z. They do nothing unless all are finite. @param {any[]} given @returns {number[]} */
  const factors = (given) => {
    const [first] = given;
    const list = first instanceof Vector ? [first.x, first.y, first.z] : Array.isArray(first) ? first : given;
    if (list.length === 0 || list.length > 3 || !list.every(Number.isFinite)) return [1, 1, 1];
    return list.length === 1 ? [list[0], list[0], list[0]] : [list[0], list[1], list[2] ?? 1];
  };

  /** Its methods change it, and its static ones make another. */
  class Vector {
    /** Only the vectors of createVector follow angleMode. */
    #ofSketch = false;

    constructor(x = 0, y = 0, z = 0) {
      this.x = x || 0;
      this.y = y || 0;
      this.z = z || 0;
    }
    /** @param {boolean} ofSketch @param {number} x @param {number} y @param {number} z */
    static #make(ofSketch, x, y, z) {
      const made = new Vector(x, y, z);
      made.#ofSketch = ofSketch;
      return made;
    }
    static _create(x = 0, y = 0, z = 0) { return Vector.#make(true, x, y, z); }
    /** @param {number} angle */
    static fromAngle(angle, length = 1) { return new Vector(length * Math.cos(angle), length * Math.sin(angle)); }
    /** @param {number} x @param {number} y @param {number} z */
    #put(x, y, z) {
      this.x = x;
      this.y = y;
      this.z = z;
      return this;
    }
    /** @param {number} angle */
    #angleOut(angle) { return this.#ofSketch ? fromRadians(angle) : angle; }

    toString() { return `p5.Vector Object : [${this.x}, ${this.y}, ${this.z}]`; }
    array() { return three(this); }
    copy() { return Vector.#make(this.#ofSketch, this.x, this.y, this.z); }
    /** @param {any} x @param {number} [y] @param {number} [z] */
    set(x, y, z) {
      const to = three(x, y, z);
      return this.#put(to[0], to[1], to[2]);
    }
    /** @param {any} x @param {number} [y] @param {number} [z] */
    add(x, y, z) {
      const by = three(x, y, z);
      return this.#put(this.x + by[0], this.y + by[1], this.z + by[2]);
    }
    /** @param {any} x @param {number} [y] @param {number} [z] */
    sub(x, y, z) {
      const by = three(x, y, z);
      return this.#put(this.x - by[0], this.y - by[1], this.z - by[2]);
    }
    /** @param {any[]} given */
    mult(...given) {
      const by = factors(given);
      return this.#put(this.x * by[0], this.y * by[1], this.z * by[2]);
    }
    /** Dividing by zero does nothing, though one flat vector may divide another. @param {any[]} given */
    div(...given) {
      const by = factors(given);
      if (given[0] instanceof Vector && by[2] === 0 && this.z === 0) by[2] = 1;
      return by.includes(0) ? this : this.#put(this.x / by[0], this.y / by[1], this.z / by[2]);
    }
    /** @param {any} x @param {number} [y] @param {number} [z] */
    equals(x, y, z) {
      const other = three(x, y, z);
      return this.x === other[0] && this.y === other[1] && this.z === other[2];
    }
    /** @param {any} x @param {number} [y] @param {number} [z] @returns {number} */
    dot(x, y, z) { return x instanceof Vector ? this.dot(x.x, x.y, x.z) : this.x * (x || 0) + this.y * (y || 0) + this.z * (z || 0); }
    /** @param {Vector} v */
    cross(v) { return Vector.#make(this.#ofSketch, this.y * v.z - this.z * v.y, this.z * v.x - this.x * v.z, this.x * v.y - this.y * v.x); }
    magSq() { return this.x * this.x + this.y * this.y + this.z * this.z; }
    mag() { return Math.sqrt(this.magSq()); }
    /** @param {Vector} other */
    dist(other) { return other.copy().sub(this).mag(); }
    normalize() { return this.mult(1 / this.mag()); }
    /** @param {number} length */
    setMag(length) { return this.normalize().mult(length); }
    /** @param {number} most */
    limit(most) { return this.magSq() > most * most ? this.div(this.mag()).mult(most) : this; }
    heading() { return this.#angleOut(Math.atan2(this.y, this.x)); }
    /** @param {number} angle */
    setHeading(angle) {
      const turn = this.#ofSketch ? toRadians(angle) : angle;
      return this.#put(this.mag() * Math.cos(turn), this.mag() * Math.sin(turn), this.z);
    }
    /** @param {number} angle */
    rotate(angle) { return this.setHeading(this.heading() + angle); }
    /** @param {Vector} other */
    angleBetween(other) {
      if (this.magSq() * other.magSq() === 0) return NaN;
      const axis = this.cross(other);
      return this.#angleOut(Math.atan2(axis.mag(), this.dot(other)) * (axis.z < 0 ? -1 : 1));
    }
    /** @param {any} x @param {number} y @param {number} [z] @param {number} [share] @returns {Vector} */
    lerp(x, y, z = NaN, share = NaN) {
      if (x instanceof Vector) return this.lerp(x.x, x.y, x.z, y);
      return this.add((x - this.x) * share, (y - this.y) * share, (z - this.z) * share);
    }
    /** @param {Vector} normal */
    reflect(normal) {
      const unit = normal.copy().normalize();
      return this.sub(unit.mult(2 * this.dot(unit)));
    }
  }

  const statics = /** @type {any} */ (Vector);
  for (const name of ["array", "copy", "dot", "cross", "dist", "mag", "magSq", "heading", "angleBetween"]) {
    statics[name] = (/** @type {any} */ first, /** @type {unknown} */ second) => first[name](second);
  }
  statics.equals = (/** @type {any} */ first, /** @type {unknown} */ second) => (Array.isArray(first) ? new Vector().set(first) : first).equals(second);
  // After its arguments, each of these takes a vector to put the answer in.
  for (const [name, count] of Object.entries({ normalize: 0, add: 1, sub: 1, mult: 1, div: 1, rotate: 1, limit: 1, setMag: 1, reflect: 1, lerp: 2 })) {
    statics[name] = (/** @type {any} */ first, /** @type {any[]} */ ...rest) => {
      const target = rest[count] ? rest[count].set(first) : first.copy();
      return count === 2 ? target[name](rest[0], rest[1]) : target[name](rest[0]);
    };
  }
  for (const name of ["rem", "slerp", "clampToZero"]) Object.defineProperty(Vector.prototype, name, { value: absent(`${name} for vectors`), writable: true });
  for (const name of ["rem", "slerp", "fromAngles", "random2D", "random3D"]) statics[name] = absent(`p5.Vector.${name}`);

  /** @type {Record<string, (...numbers: number[]) => any>} */
  const maths = {
    constrain: (value, low, high) => Math.max(Math.min(value, high), low),
    dist(...at) {
      if (at.length === 4) return Math.hypot(at[2] - at[0], at[3] - at[1]);
      return at.length === 6 ? Math.hypot(at[3] - at[0], at[4] - at[1], at[5] - at[2]) : undefined;
    },
    lerp: (from, to, share) => share * (to - from) + from,
    mag: (x, y) => Math.hypot(x, y),
    map(value, start, stop, from, to, isBounded) {
      const mapped = ((value - start) / (stop - start)) * (to - from) + from;
      if (!isBounded) return mapped;
      return from < to ? maths.constrain(mapped, from, to) : maths.constrain(mapped, to, from);
    },
    norm: (value, start, stop) => maths.map(value, start, stop, 0, 1),
    min: (...values) => Math.min(...(Array.isArray(values[0]) ? values[0] : values)),
    max: (...values) => Math.max(...(Array.isArray(values[0]) ? values[0] : values)),
    round: (value, places) => (places ? Math.round(value * 10 ** places) / 10 ** places : Math.round(value)),
    sq: (value) => value * value,
    sin: (angle) => Math.sin(toRadians(angle)),
    cos: (angle) => Math.cos(toRadians(angle)),
    tan: (angle) => Math.tan(toRadians(angle)),
    asin: (value) => fromRadians(Math.asin(value)),
    acos: (value) => fromRadians(Math.acos(value)),
    atan: (value) => fromRadians(Math.atan(value)),
    atan2: (y, x) => fromRadians(Math.atan2(y, x)),
  };
  /** @param {any} value @returns {any} */
  const int = (value, radix = 10) => {
    if (Array.isArray(value)) return value.map((item) => int(item, radix));
    if (Math.abs(value) === Infinity) return Number(value);
    if (typeof value === "string") return parseInt(value, radix);
    return typeof value === "number" || typeof value === "boolean" ? Number(value) | 0 : undefined;
  };
  const drawing = `arc background beginShape circle ellipse ellipseMode endShape fill line noFill noStroke point pop push quad rect
    rectMode rotate square stroke strokeWeight text textSize translate triangle vertex`.split(/\s+/);
  const { abs, ceil, exp, floor, log, pow, sqrt } = Math;
  /** A sketch in instance mode has the same names. */
  function p5() {}
  return Object.assign(p5.prototype, {
    // Code that calculates with `square(n)` means a function of its own.
    ...Object.fromEntries(drawing.map((name) => [name, () => ({ valueOf: absent(name) })])),
    ...Object.fromEntries(["fract", "noise", "random", "randomGaussian"].map((name) => [name, absent(name)])),
    ...maths,
    abs, ceil, exp, floor, log, pow, sqrt, radians, degrees, int,
    float: (/** @type {any} */ value) => (Array.isArray(value) ? value.map(parseFloat) : parseFloat(value)),
    angleMode(/** @type {unknown} */ wanted) {
      if (wanted === "degrees" || wanted === "radians") mode = wanted;
      return wanted === undefined ? mode : undefined;
    },
    createVector: Vector._create,
    p5: Object.assign(p5, { Vector }),
    PI, TWO_PI: 2 * PI, TAU: 2 * PI, HALF_PI: PI / 2, QUARTER_PI: PI / 4, DEGREES: "degrees", RADIANS: "radians",
  });
}
