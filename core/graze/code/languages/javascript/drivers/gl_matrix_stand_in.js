// The parts of glMatrix 3.4's vec2 that collision code uses, as they are after `setMatrixArrayType(Array)`.
/* exported grazeGlMatrix */

/** @returns {Record<string, any>} */
function grazeGlMatrix() {
  /** @type {Record<string, (...given: any[]) => any>} */
  const vec2 = {
    set(out, x, y) {
      out[0] = x;
      out[1] = y;
      return out;
    },
    create: () => [0, 0],
    fromValues: (x, y) => [x, y],
    clone: (a) => [a[0], a[1]],
    zero: (out) => vec2.set(out, 0, 0),
    copy: (out, a) => vec2.set(out, a[0], a[1]),
    negate: (out, a) => vec2.set(out, -a[0], -a[1]),
    add: (out, a, b) => vec2.set(out, a[0] + b[0], a[1] + b[1]),
    subtract: (out, a, b) => vec2.set(out, a[0] - b[0], a[1] - b[1]),
    multiply: (out, a, b) => vec2.set(out, a[0] * b[0], a[1] * b[1]),
    divide: (out, a, b) => vec2.set(out, a[0] / b[0], a[1] / b[1]),
    min: (out, a, b) => vec2.set(out, Math.min(a[0], b[0]), Math.min(a[1], b[1])),
    max: (out, a, b) => vec2.set(out, Math.max(a[0], b[0]), Math.max(a[1], b[1])),
    scale: (out, a, by) => vec2.set(out, a[0] * by, a[1] * by),
    scaleAndAdd: (out, a, b, by) => vec2.set(out, a[0] + b[0] * by, a[1] + b[1] * by),
    lerp: (out, a, b, share) => vec2.set(out, a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])),
    dot: (a, b) => a[0] * b[0] + a[1] * b[1],
    cross: (out, a, b) => Object.assign(out, [0, 0, a[0] * b[1] - a[1] * b[0]]),
    squaredLength: (a) => vec2.dot(a, a),
    length: (a) => Math.sqrt(vec2.dot(a, a)),
    squaredDistance: (a, b) => vec2.squaredLength(vec2.subtract([], b, a)),
    distance: (a, b) => Math.sqrt(vec2.squaredDistance(a, b)),
    normalize: (out, a) => vec2.scale(out, a, vec2.dot(a, a) > 0 ? 1 / vec2.length(a) : vec2.dot(a, a)),
    rotate(out, a, about, turn) {
      const [x, y] = vec2.subtract([], a, about);
      return vec2.set(out, x * Math.cos(turn) - y * Math.sin(turn) + about[0], x * Math.sin(turn) + y * Math.cos(turn) + about[1]);
    },
    sub: (out, a, b) => vec2.subtract(out, a, b),
    mul: (out, a, b) => vec2.multiply(out, a, b),
    div: (out, a, b) => vec2.divide(out, a, b),
    len: (a) => vec2.length(a),
    sqrLen: (a) => vec2.squaredLength(a),
    dist: (a, b) => vec2.distance(a, b),
    sqrDist: (a, b) => vec2.squaredDistance(a, b),
  };
  return { vec2 };
}
