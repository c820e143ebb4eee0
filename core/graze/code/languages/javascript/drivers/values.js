// The functions with which an adapter makes values for the user's code.
/* exported grazePointsWithMethods, grazeValues */

/**
 * A mover may set `right` and then read `x`, or set `[0]` and return the point, so such names move together.
 * @param {any} object
 */
function grazeLive(object) {
  if (!("x" in object && "y" in object)) return object;
  const isPoint = Array.isArray(object) && object.length === 2;
  const others = { x: isPoint ? /^0$/ : /^(left|right|cent(er|re)_?x)$/i, y: isPoint ? /^1$/ : /^(top|bottom|cent(er|re)_?y)$/i };
  for (const [axis, pattern] of Object.entries(others)) {
    const names = [axis, ...Object.keys(object).filter((name) => pattern.test(name))];
    const first = names.map((name) => object[name]);
    let now = first;
    if (names.length === 1) continue;
    names.forEach((name, i) => Object.defineProperty(object, name, {
      get: () => now[i],
      set: (value) => {
        now = first.map((other) => value + (other - first[i]));
      },
    }));
  }
  return object;
}

/**
 * Gives it the fields that it lacks. Those that its class works out, or has as methods, stay so.
 * @param {any} object @param {Record<string, unknown>} fields
 */
function grazeWith(object, fields) {
  for (const key in fields) {
    if (key in object) {
      let holder = object;
      while (!Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder);
      const { get, set, value } = Object.getOwnPropertyDescriptor(holder, key) ?? {};
      const isItsOwn = holder === object ? value !== undefined || get : get || set || (typeof value === "function" && !value.grazeIsACopy);
      if (isItsOwn) continue;
    }
    object[key] = fields[key];
  }
  return object;
}

/** @typedef {{ x: number, y: number }} GrazeXY */

/**
 * Makes points with the methods that mean the same in every engine, for code whose vector class is
 * out of sight. Undefined if the code calls none, or has one of its own, which might be what is wrong.
 * @param {string} source
 */
function grazePointsWithMethods(source) {
  const names = "(equals|clone|dot|distanceTo)";
  if (!RegExp(`\\.${names}\\(`).test(source) || RegExp(`\\b${names}\\s*(\\([^()]*\\)\\s*\\{|[=:]\\s*(function|\\(.*=>|\\w+\\s*=>))`).test(source)) return undefined;
  /** @param {number} x @param {number} y @returns {GrazeXY} */
  const make = (x, y) => Object.assign([x, y], { x, y }, methods);
  /** @type {ThisType<GrazeXY> & Record<string, (other: GrazeXY) => unknown>} */
  const methods = {
    equals(other) { return this.x === other.x && this.y === other.y; },
    clone() { return make(this.x, this.y); },
    dot(other) { return this.x * other.x + this.y * other.y; },
    distanceTo(other) { return Math.hypot(this.x - other.x, this.y - other.y); },
  };
  return make;
}

/**
 * @param {{ leniently: <T>(run: () => T) => T, has: (value: any) => boolean }} absences A constructor may use what is absent, such as its images.
 * @param {((x: number, y: number) => unknown) | undefined} makeVector
 */
function grazeValues({ leniently, has: isAbsent }, makeVector) {
  /** @type {WeakMap<object, object>} */
  const methods = new WeakMap();
  /** An object that is its own class lends its methods, and not its place. @param {any} made */
  const prototypeOf = (made) => {
    // A class that was not made has not even a constructor, and says why when it is used as a value.
    if (isAbsent(made) && Object.getOwnPropertyNames(made.prototype).length === 0) String(made);
    if (typeof made === "function") return made.prototype;
    if (!methods.has(made)) {
      const members = Object.entries(Object.getOwnPropertyDescriptors(made));
      methods.set(made, Object.create(Object.getPrototypeOf(made), Object.fromEntries(members.filter(([, { get, value }]) => get || (typeof value === "function" && !isAbsent(value))))));
    }
    return methods.get(made);
  };
  /** An object of the class, without running its constructor. @param {any} made @param {Record<string, unknown>} fields */
  const blank = (made, fields = {}) => grazeWith(Object.create(prototypeOf(made)), fields);
  return {
    /** @param {number} x @param {number} y */
    graze_point(x, y) {
      if (makeVector) return makeVector(x, y);
      const point = /** @type {number[] & { x: number, y: number }} */ ([x, y]);
      point.x = x;
      point.y = y;
      return point;
    },
    graze_live: grazeLive,
    graze_with: grazeWith,
    graze_new: blank,
    /** A constructor that needs more of the game than there is here is passed over. @param {any} made @param {unknown[]} given @param {Record<string, unknown>} fields */
    graze_make(made, given, fields) {
      try {
        return grazeWith(leniently(() => new made(...given)), fields);
      } catch {
        return blank(made, fields);
      }
    },
    /** @param {Float64Array} v @param {number} o @param {number} place */
    graze_corners: (v, o, place) => Array.from({ length: v[o + v[o + place]] }, (_, i) => o + v[o + place] + 1 + 2 * i),
  };
}
