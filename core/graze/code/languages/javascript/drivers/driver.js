// Calls a user's function for Graze, under Node or in a worker. remote_engine.cpp has the protocol.
// Graze puts the user's code before this, and a call of grazeServe after it.
/* exported grazeServe */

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
  // An absent value is a function, and throws its cause when it is looked into.
  if (typeof value === "function") Object.keys(value);
  out.push(typeof value === "string" ? 4 : typeof value === "object" ? 5 : 6);
  if (typeof value !== "object") return grazePutText(out, typeof value === "string" ? value : typeof value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const keys = depth > 4 ? [] : Object.keys(value).filter((key) => typeof value[key] !== "function").slice(0, depth > 2 ? 12 : 48);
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
    const listen = addEventListener.bind(globalThis);
    return {
      send: (numbers, last) => post({ numbers: new Float64Array(numbers), last }),
      print: (text) => post({ text }),
      listen: (serve) => listen("message", (event) => serve(/** @type {MessageEvent} */ (event).data)),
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
 * @param {(project: ReturnType<typeof grazeSurroundings>, step: (owner: number, line: number, getters: Getters) => void) => Way[]} load
 * @param {[number, number, number][]} lines The first and last of each run of the user's lines here, and the first in their file.
 * @param {() => ReturnType<typeof grazeSurroundings>} surround
 */
function grazeServe(load, lines, surround) {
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
  const project = surround();

  /** @param {unknown} error */
  const lineOf = (error) => {
    const frames = String(error instanceof Error && error.stack).split("\n").filter((frame) => !frame.includes("node:"));
    for (const line of frames.map((frame) => Number(/:(\d+):\d+\)?$/.exec(frame)?.[1]))) {
      const run = lines.find(([first, last]) => first <= line && line <= last);
      if (run) return run[2] + line - run[0];
    }
    return 0;
  };
  /** @param {number[]} out @param {unknown} error */
  const putError = (out, error) => {
    out.push(-1, lineOf(error));
    grazePutText(out, String(error));
  };

  /** @type {Way[]} */
  let ways = [];
  /** @type {ReturnType<typeof grazeRecorder> | undefined} */
  let recorder;
  const loadAfresh = () => {
    project.settable.length = project.tested.length = project.doubts.length = 0;
    return project.absences.leniently(() => load(project, (owner, line, getters) => recorder?.note(owner, line, getters)));
  };
  // A call that throws may leave its file in disorder, as with a pool of vectors that it never gave back.
  let isUpset = false;
  /** Milliseconds, so that code which always throws is not loaded for every pair. */
  let timeToRecover = 0;
  /** For each way, how often it threw before it first answered. One that never does is not worth loading for. @type {number[]} */
  const falseStarts = [];
  /** @param {number} plan */
  const recover = (plan) => {
    if (falseStarts[plan] > 16) return;
    const [start, hadRoom] = [performance.now(), room];
    [isUpset, room] = [false, 0];
    ways = loadAfresh();
    room = hadRoom;
    timeToRecover -= performance.now() - start;
  };
  /** @type {number[]} */
  const loaded = [];
  try {
    room = 8000;
    ways = loadAfresh();
    project.doubts.forEach((doubt) => print(doubt));
    loaded.push(2);
    grazePut(loaded, link.engine);
    grazePut(loaded, project.doubts.length > 0 || project.tested.some((get) => project.absences.has(get())));
  } catch (error) {
    putError(loaded, error);
  }
  project.absences.isStrict = true;
  link.send([], true);

  link.listen((v) => {
    const [operation, plan, count, option] = v;
    if (operation === 0) return link.send(loaded, true);
    timeToRecover = 20;
    if (isUpset) recover(plan);
    room = operation === 1 && option === 2 ? 8000 : 0;
    /** @type {number[]} */
    let out = [];
    if (operation === 3) {
      const bound = [];
      for (let o = 6; bound.length < count; o += v[o - 1] + 1) bound.push(ways[plan].bind(v, o));
      try {
        out.push(1, 3, grazeTime(ways[plan], bound, option));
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
      if (isUpset && timeToRecover > 0) recover(plan);
      const way = ways[plan];
      const length = out.length;
      try {
        if (operation === 4) {
          const values = grazeWatchedCall(way, () => way.bind(v, o));
          isUpset ||= values.length === 1;
          out.push(values.length);
          for (const value of values) grazePut(out, value);
        } else {
          const result = way.call(...way.bind(v, o));
          out.push(1);
          grazePut(out, result);
          falseStarts[plan] = -Infinity;
        }
      } catch (error) {
        isUpset = true;
        falseStarts[plan] = (falseStarts[plan] ?? 0) + 1;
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
