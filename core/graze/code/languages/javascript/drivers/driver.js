// Calls a user's function for Graze, under Node or in a worker. remote_engine.cpp has the protocol.
// Graze puts the user's code before this, and a call of grazeServe after it.
/* exported grazeServe */
/* global grazeP5 */

/**
 * @typedef {{ bind: (v: Float64Array, o: number) => unknown[], call: (...values: unknown[]) => unknown }} Way
 * @typedef {{ line: number, changed: Record<string, unknown> }} Step
 * @typedef {Record<string, () => unknown>} Getters
 */

/** @param {number[]} out @param {string} text */
function grazePutText(out, text) {
  const codes = [...text.slice(0, 300)].map((letter) => letter.codePointAt(0) ?? 0);
  out.push(codes.length, ...codes);
}

/** @param {number[]} out @param {any} value */
function grazePut(out, value, depth = 0) {
  if (value === undefined || value === null) return void out.push(0);
  if (typeof value === "boolean") return void out.push(value ? 2 : 1);
  if (typeof value === "number") return void out.push(3, value);
  out.push(typeof value === "string" ? 4 : typeof value === "object" ? 5 : 6);
  if (typeof value !== "object") return grazePutText(out, typeof value === "string" ? value : typeof value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const keys = depth > 2 ? [] : Object.keys(value).filter((key) => typeof value[key] !== "function").slice(0, 24);
  // One of Graze's own points is a list too, and may since have been changed by name.
  const wanted = isList && "x" in value ? ["x", "y"] : keys;
  out.push(wanted.length);
  for (const key of wanted) {
    grazePutText(out, isList && wanted === keys ? "" : key);
    grazePut(out, value[key], depth + 1);
  }
}

/** A value as the console shows it. Printing must never throw. @param {unknown} value */
function grazeShown(value) {
  const seen = new Set();
  /** @param {string} _ @param {any} part */
  const plain = (_, part) => {
    if (typeof part === "bigint") return String(part);
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part) && "x" in part) return { x: part[0], y: part[1] };
    if (seen.has(part)) return "[as above]";
    seen.add(part);
    return part;
  };
  try {
    return typeof value === "object" ? JSON.stringify(value, plain) : String(value);
  } catch {
    return "[a value that cannot be shown]";
  }
}

/** Records the lines that run. A line's effects are read when its function next moves on. */
function grazeRecorder() {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Map<number, () => void>} */
  const open = new Map();
  /** What each function's variables were when a line last used them. @type {Map<string, string>} */
  const seen = new Map();
  /** @param {() => unknown} get */
  const read = (get) => {
    try {
      const value = /** @type {any} */ (get());
      if (typeof value !== "object") return typeof value === "function" ? undefined : value;
      const members = Object.keys(value);
      if (members.length > 4) return undefined;
      const [x, y] = "x" in value ? [value.x, value.y] : [value[0], value[1]];
      if (typeof x === "number" && typeof y === "number") return [x, y];
      if (members.length === 0 || members.some((name) => typeof value[name] !== "number")) return undefined;
      return `{${members.map((name) => `${name}: ${Number(value[name].toPrecision(5))}`).join(", ")}}`;
    } catch {
      return undefined;
    }
  };
  return {
    /** @param {number} owner @param {number} line @param {Getters} getters */
    note(owner, line, getters) {
      open.get(owner)?.();
      if (steps.length === 2000) throw new Error("enough steps");
      const before = Object.values(getters).map((get) => String(read(get)));
      /** @type {Step} */
      const step = { line, changed: {} };
      steps.push(step);
      open.set(owner, () => Object.entries(getters).forEach(([name, get], i) => {
        const now = read(get);
        // A loop's variable changes between lines, so it shows on the first line that uses it.
        const earlier = seen.get(`${owner} ${name}`) ?? before[i];
        if (now !== undefined && (String(now) !== before[i] || String(now) !== earlier)) step.changed[name] = now;
        seen.set(`${owner} ${name}`, String(now));
      }));
    },
    finish() {
      open.forEach((close) => close());
      return steps;
    },
  };
}

/** Nanoseconds for one call. @param {Way} way @param {unknown[][]} bound @param {number} budget */
function grazeTime(way, bound, budget) {
  let random = 2463534242;
  const picks = Uint16Array.from({ length: bound.length > 1 ? 1 << 16 : 1 }, () => {
    random ^= random << 13;
    random ^= random >>> 17;
    random ^= random << 5;
    return (random >>> 0) % bound.length;
  });
  const kept = [];
  for (let count = 1; ; count *= 2) {
    const start = performance.now();
    for (let i = 0; i < count; ++i) kept[0] = way.call(...bound[picks[i & (picks.length - 1)]]);
    const elapsed = 1e6 * (performance.now() - start);
    if (elapsed >= budget) return elapsed / count;
  }
}

/** @returns {{ send: (numbers: number[], last: boolean) => void, print: (text: string) => void, listen: (serve: (request: Float64Array) => void) => void, engine: string }} */
function grazeLink() {
  if (typeof require !== "function") {
    const post = /** @type {(message: unknown) => void} */ (postMessage).bind(globalThis);
    return {
      send: (numbers, last) => post({ numbers: new Float64Array(numbers), last }),
      print: (text) => post({ text }),
      listen: (serve) => addEventListener("message", ({ data }) => serve(data)),
      engine: "this browser's JavaScript",
    };
  }
  const { readSync, writeSync } = require("node:fs");
  /** @param {number} file @param {Uint8Array} bytes */
  const write = (file, bytes) => {
    for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done);
  };
  /** @param {Float64Array} numbers */
  const fill = (numbers) => {
    const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset);
    for (let done = 0, count = 0; done < bytes.length; done += count) {
      count = readSync(3, bytes, done, bytes.length - done, null);
      if (count === 0) process.exit(0);
    }
    return numbers;
  };
  return {
    send(numbers, last) {
      const frame = new Float64Array(numbers.length + 2);
      frame.set([numbers.length, Number(last)]);
      frame.set(numbers, 2);
      write(4, new Uint8Array(frame.buffer));
    },
    print: (text) => write(1, Buffer.from(text)),
    listen(serve) {
      for (;;) {
        const head = fill(new Float64Array(5));
        const request = new Float64Array(5 + head[4]);
        request.set(head);
        fill(request.subarray(5));
        serve(request);
      }
    },
    engine: `Node ${process.versions.node}`,
  };
}

/**
 * Makes a value, and all that it holds, report what is asked of it in vain. The trap is its
 * prototype, so that it stays the same object. engine.hpp says what the reports mean.
 * @param {any} value @param {string[]} reports
 */
function grazeWatch(value, reports, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value) || !Object.isExtensible(value)) return;
  seen.add(value);
  for (const part of Object.values(value)) grazeWatch(part, reports, seen);
  const isList = Array.isArray(value) && !("x" in value);
  const inherited = Object.create(Object.getPrototypeOf(value));
  Object.setPrototypeOf(value, new Proxy(inherited, {
    get(_, key, asker) {
      if (key in inherited || key === "toJSON") return Reflect.get(inherited, key, asker);
      if (key === Symbol.toPrimitive) return (/** @type {string} */ hint) => (hint === "string" || reports.push("+"), 1);
      const isIndex = key === Symbol.iterator || (typeof key === "string" && !Number.isNaN(Number(key)));
      // Running off the end of a list is the code's own mistake.
      if (isIndex && !isList) reports.push("[]");
      if (isIndex || typeof key !== "string") return undefined;
      reports.push(key);
      return 1;
    },
  }));
}

/** What it returns, if it does, and then the first report. @param {Way} way @param {() => unknown[]} bind */
function grazeWatchedCall(way, bind) {
  /** @type {string[]} */
  const reports = [];
  /** @type {unknown[]} */
  const values = [];
  try {
    const given = bind();
    grazeWatch(given, reports);
    values.push(way.call(...given));
  } catch {
    // The report is what is wanted.
  }
  return [...values, reports[0] ?? ""];
}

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

/** What adapters and p5.js sketches expect to find. @param {string} source @param {boolean} usesVectors */
function grazeDefineGlobals(source, usesVectors) {
  const p5Names = grazeP5();
  // In `map[row]` or `circle.x` the name is the game's own, and must be seen to be missing.
  const objects = new Set(source.match(/(?<![.\w$])[a-z]+(?=[.[])/g));
  Object.assign(globalThis, Object.fromEntries(Object.entries(p5Names).filter(([name]) => !objects.has(name))), {
    /** @param {number} x @param {number} y */
    graze_point(x, y) {
      if (usesVectors) return p5Names.createVector(x, y);
      const point = /** @type {number[] & { x: number, y: number }} */ ([x, y]);
      point.x = x;
      point.y = y;
      return point;
    },
    graze_live: grazeLive,
    /** @param {Record<string, unknown>} object @param {Record<string, unknown>} fields */
    graze_with(object, fields) {
      for (const key in fields) if (!(key in object)) object[key] = fields[key];
      return object;
    },
    /** @param {Float64Array} v @param {number} o @param {number} place */
    graze_corners: (v, o, place) => Array.from({ length: v[o + v[o + place]] }, (_, i) => o + v[o + place] + 1 + 2 * i),
  });
}

/**
 * @param {(register: (ways: Way[], check: () => unknown) => void, step: (owner: number, line: number, getters: Getters) => void, module: object, exports: object) => void} load
 * @param {number} lastLine Of the user's code.
 * @param {boolean} usesVectors Whether its points are p5's.
 */
function grazeServe(load, lastLine, usesVectors) {
  const link = grazeLink();
  let room = 0;
  /** @param {unknown[]} values */
  const print = (...values) => {
    if (room <= 0) return;
    const text = values.map(grazeShown).join(" ");
    room -= text.length + 20;
    link.print(`${text.slice(0, 4000)}\n${room <= 0 ? "[… much more …]\n" : ""}`);
  };
  for (const name of ["log", "info", "warn", "error", "debug", "table", "dir"]) Object.assign(console, { [name]: print });
  grazeDefineGlobals(String(load), usesVectors);

  /** @param {unknown} error */
  const lineOf = (error) => {
    const frames = String(error instanceof Error && error.stack).split("\n").filter((frame) => !frame.includes("node:"));
    return frames.map((frame) => Number(/:(\d+):\d+\)?$/.exec(frame)?.[1])).find((line) => line <= lastLine) ?? 0;
  };
  /** @param {number[]} out @param {unknown} error */
  const putError = (out, error) => {
    out.push(-1, lineOf(error));
    grazePutText(out, String(error));
  };

  /** @type {Way[]} */
  let ways = [];
  /** @type {() => unknown} */
  let findFunction = () => undefined;
  /** @type {ReturnType<typeof grazeRecorder> | undefined} */
  let recorder;
  /** @type {number[]} */
  const loaded = [];
  const module = { exports: {} };
  let isPartial = false;
  try {
    room = 8000;
    load((given, check) => ([ways, findFunction] = [given, check]), (owner, line, getters) => recorder?.note(owner, line, getters), module, module.exports);
  } catch (error) {
    // A game's file often goes on to look for its canvas, which the function does not need.
    try {
      if (typeof findFunction() !== "function") throw error;
      print(`Line ${lineOf(error)} failed, and the rest of the file was not run: ${error}`);
      isPartial = true;
    } catch {
      putError(loaded, error);
    }
  }
  if (loaded.length === 0) {
    loaded.push(2);
    grazePut(loaded, link.engine);
    grazePut(loaded, isPartial);
  }
  link.send([], true);

  link.listen((v) => {
    const [operation, plan, count, option] = v;
    if (operation === 0) return link.send(loaded, true);
    const way = ways[plan];
    room = operation === 1 && option === 2 ? 8000 : 0;
    /** @type {number[]} */
    let out = [];
    if (operation === 3) {
      const bound = [];
      for (let o = 6; bound.length < count; o += v[o - 1] + 1) bound.push(way.bind(v, o));
      try {
        out.push(1, 3, grazeTime(way, bound, option));
      } catch (error) {
        putError(out, error);
      }
      return link.send(out, true);
    }
    recorder = operation === 2 ? grazeRecorder() : undefined;
    let sent = Date.now();
    // Reading the clock can take longer than the call.
    let nextLook = 0;
    for (let i = 0, o = 6; i < count; ++i, o += v[o - 1] + 1) {
      const length = out.length;
      try {
        if (operation === 4) {
          const values = grazeWatchedCall(way, () => way.bind(v, o));
          out.push(values.length);
          for (const value of values) grazePut(out, value);
        } else {
          const result = way.call(...way.bind(v, o));
          out.push(1);
          grazePut(out, result);
        }
      } catch (error) {
        out.length = length;
        putError(out, error);
      }
      if (i + 1 === count || i < nextLook) continue;
      if (option === 0) nextLook = i + Math.min(i, 32);
      if (option === 0 && Date.now() - sent < 50) continue;
      link.send(out, false);
      [out, sent] = [[], Date.now()];
    }
    if (recorder) {
      const steps = recorder.finish();
      out = [2 * steps.length];
      for (const { line, changed } of steps) [line, changed].forEach((value) => grazePut(out, value));
    }
    link.send(out, true);
  });
}
