// The surroundings of a user's project: its modules, and all that it would find in a browser or in
// its engine, which is absent here. linker.cpp writes the code that calls this.
/* exported grazeSurroundings */
/* global grazeP5, grazePointsWithMethods, grazeValues */

/** Graze lacks something that the code needs, so the code is not judged. */
class GrazeLack extends Error {
  toString() { return `GrazeLack: ${this.message}`; }
}

/**
 * An absent value can be passed about, and drawn with. While the project loads it can also be
 * called and asked for its members. Any other use throws, so no answer can rest on it.
 */
function grazeAbsences() {
  const all = new WeakSet();
  const shows = /^(draw|render|play|log|debug|sounds?|audio|sfx|music|fill|stroke|clearRect|beginPath|closePath|moveTo|lineTo|arc|save|restore|style|classList|getElement|querySelector|createElement|getContext|addEventListener|load|Image|Audio|alert)(?![a-z])/;
  const absences = {
    isStrict: false,
    /** @param {any} value */
    has: (value) => all.has(value),
    /** @template T @param {() => T} run */
    leniently(run) {
      const before = absences.isStrict;
      absences.isStrict = false;
      try {
        return run();
      } finally {
        absences.isStrict = before;
      }
    },
    make,
  };

  /** For `Base.extend({...})`, when the engine that has Base is absent. @param {any} members */
  function classOf(members) {
    /** @this {any} @param {unknown[]} given */
    function Made(...given) {
      (this.initialize ?? this.init ?? this.ctor)?.apply(this, given);
    }
    Made.prototype = members;
    Made.extend = (/** @type {object} */ more) => classOf(Object.setPrototypeOf(more, members));
    return Made;
  }

  /** @param {(path: string) => Error} why @param {string} path @param {Record<PropertyKey, any>} known Members that it does have.
   * @param {((self: unknown) => void)=} keep Makes it a member of its holder, once it has one of its own. @returns {any} */
  function make(why, path, known = {}, keep = undefined) {
    const name = path.slice(path.lastIndexOf(".") + 1);
    const own = Object.assign(Object.create(null), { prototype: {} }, known);
    const isForShow = shows.test(name);
    const isACanvas = /(ctx|context|getContext\(\))$/i.test(path);
    const refuse = () => {
      throw why(path);
    };
    /** @param {any[]} given */
    const call = (given) => {
      if (/^(extend|Class)$/.test(name) && typeof given.at(-1) === "object") return classOf(given.at(-1));
      return absences.isStrict && !isForShow && !known.grazeIsForShow ? refuse() : make(why, `${path}()`);
    };
    /** @type {any} */
    const absent = new Proxy(function () {}, {
      get(_, key) {
        // Methods may be about to be added to it.
        if (key === "prototype") keep?.(absent);
        if (key in own) return own[key];
        if (typeof key === "symbol") return refuse();
        const draws = (isACanvas || isForShow) && !/^(is[A-Z]|canvas$)/.test(key);
        if (absences.isStrict && !draws && !shows.test(key)) throw why(`${path}.${key}`);
        return make(why, `${path}.${key}`, draws ? { grazeIsForShow: true } : {}, (member) => Reflect.set(absent, key, member));
      },
      set(_, key, value, asker) {
        if (asker === absent && typeof value === "function") keep?.(absent);
        return Reflect.defineProperty(asker === absent ? own : asker, key, { value, writable: true, enumerable: true, configurable: true });
      },
      apply: (_, __, given) => call(given),
      construct: (_, given, wanted) => (wanted === absent ? call(given) : Object.create(wanted.prototype)),
      has: (_, key) => key in own || refuse(),
      ownKeys: refuse,
    });
    all.add(absent);
    return absent;
  }
  return absences;
}

/**
 * @param {string} source The code that will run.
 * @param {boolean} usesVectors Whether its points are p5's.
 * @param {Record<string, [string, () => Record<string, any>]>} standIns For each package, its global name and its maker.
 * @param {((name: string) => unknown) | undefined} requireOutside
 */
function grazeSurroundings(source, usesVectors, standIns, requireOutside) {
  const absences = grazeAbsences();
  const globals = /** @type {any} */ (globalThis);
  /** @param {string} name @param {unknown} value */
  const setGlobal = (name, value) => Reflect.defineProperty(globals, name, { value, writable: true, configurable: true });
  /** @param {string} name */
  const undefinedName = (name) => absences.make(() => new ReferenceError(`${name} is not defined`), name);
  /** @param {string} path @param {Record<string, any>} members @returns {any} */
  const standIn = (path, members) => absences.make(
    (wanted) => new GrazeLack(`it needs \`${wanted}\`, which Graze's stand-in does not have. Copy that into your file.`), path,
    { prototype: class {}.prototype, ...Object.fromEntries(Object.entries(members).map(([key, part]) => [key, part?.constructor === Object ? standIn(`${path}.${key}`, part) : part])) });

  const p5Names = grazeP5();
  const packages = new Map([["p5", p5Names.p5]]);
  for (const [name, [global, make]] of Object.entries(standIns)) {
    packages.set(name, standIn(global, make()));
    setGlobal(global, packages.get(name));
  }
  // In `map[row]` or `circle.x` the name is the game's own, and must be seen to be missing.
  const objects = new Set(source.match(/(?<![.\w$])[a-z]+(?=[.[])/g));
  for (const [name, value] of Object.entries(p5Names)) if (!objects.has(name)) setGlobal(name, value);
  for (const name of ["window", "self"]) setGlobal(name, globals);
  for (const name of "document navigator location screen localStorage innerWidth innerHeight devicePixelRatio fetch".split(" ")) setGlobal(name, undefinedName(name));
  for (const name of "addEventListener requestAnimationFrame setInterval setTimeout".split(" ")) setGlobal(name, () => 0);

  /** @type {Map<number, { exports: any, run?: () => void }>} */
  const modules = new Map();
  /** @param {string} name */
  function fromOutside(name) {
    try {
      if (!requireOutside) throw new Error("Cannot find module");
      return requireOutside(name);
    } catch (error) {
      const what = name.startsWith(".") ? `the file \`${name}\`, which Graze cannot find or read` : `the package \`${name}\`, which Graze cannot load here`;
      const isMissing = !requireOutside || /Cannot find module/.test(String(error));
      return absences.make(() => (isMissing && requireOutside ? new Error(`Cannot find module '${name}'`) : new GrazeLack(`it needs ${what}.`)), name);
    }
  }

  const project = {
    absences,
    /** The names that inner scopes and other files lend to the caller. */
    inner: Object.create(null),
    /** @type {Record<string, unknown>[]} */
    settable: [],
    /** Variables whose truth the function asks about. @type {(() => unknown)[]} */
    tested: [],
    /** Why a variable that the function reads may not hold what it would in the game. @type {string[]} */
    doubts: [],

    /** @param {string[]} names */
    lack(names) {
      for (const name of names) if (!(name in globals)) setGlobal(name, undefinedName(name));
    },
    /** @param {object} borrower @param {object} accessors */
    lend(borrower, accessors) {
      for (const [name, how] of Object.entries(Object.getOwnPropertyDescriptors(accessors))) Reflect.defineProperty(borrower, name, how);
    },
    /** Of a function that nothing has called. @param {string} name */
    parameter: (name, isASketch = false) => (isASketch ? new p5Names.p5() : undefinedName(name)),
    /** @param {string} name @param {string} place @param {unknown} error */
    unset: (name, place, error) => absences.make(
      () => (error instanceof GrazeLack || /Cannot find module|EACCES|EPERM|ENOENT/.test(String(error)) ? /** @type {Error} */ (error)
        : new GrazeLack(`it needs \`${name}\`, which has no value here, since ${place} failed (${error}). Give it one in an adapter.`)), name),
    /** @param {string} name @param {string} place @param {() => unknown} get @returns {unknown} */
    attempt(name, place, get) {
      try {
        return get();
      } catch (error) {
        return project.unset(name, place, error);
      }
    },
    /** @param {() => unknown} show */
    quietly(show) {
      try {
        show();
      } catch {
        // No answer rests on a picture or a sound.
      }
    },
    /** @param {string} place @param {unknown} error */
    doubt: (place, error) => project.doubts.push(`Graze carried on after ${place} failed: ${error}`),
    /** @param {any} made @param {string} name @param {Function} method */
    equip(made, name, method) {
      made.prototype[name] = Object.assign(method, { grazeIsACopy: true });
    },

    /**
     * @param {number} file
     * @param {[string, number][]} sources The file that each of its imports means.
     * @param {[string, string, string][]} imported Each name that it has, with its source and its name there.
     * @param {(...surroundings: unknown[]) => void} run
     */
    module(file, sources, imported, run) {
      const files = new Map(sources);
      /** @param {string} name @returns {any} */
      const bring = (name) => {
        const other = files.get(name);
        if (other !== undefined) return project.load(other);
        if (!packages.has(name)) packages.set(name, fromOutside(name));
        return packages.get(name);
      };
      const imports = Object.create(null);
      for (const [local, from, name] of imported) {
        /** What an adapter has set it to, or what stands for it. @type {unknown} */
        let held;
        const get = () => {
          if (held !== undefined) return held;
          const all = bring(from);
          if (name === "*") return all;
          if (absences.has(all)) return name === "default" ? all : absences.leniently(() => all[name]);
          if (name in Object(all)) return all[name];
          if (name === "default") return all;
          return absences.make(() => new GrazeLack(`it needs \`${name}\`, which Graze did not find in \`${from}\`.`), name, {}, (self) => { held = self; });
        };
        Object.defineProperty(imports, local, { get, set(value) { held = value; Reflect.set(Object(bring(from)), name, value); } });
      }
      /** @type {{ exports: any, run?: () => void }} */
      const own = { exports: {}, run: () => run(imports, Math, own, own.exports, bring, define) };
      /** @param {any[]} given */
      function define(...given) {
        /** @type {Record<string, unknown>} */
        const special = { require: bring, exports: own.exports, module: own };
        const wanted = given.find(Array.isArray) ?? Object.keys(special);
        const make = given.at(-1);
        own.exports = (typeof make === "function" ? make(...wanted.map((name) => special[name] ?? bring(name))) : make) ?? own.exports;
      }
      modules.set(file, own);
    },
    /** @param {number} file */
    load(file) {
      const module = modules.get(file);
      const run = module?.run;
      if (run) {
        delete module.run;
        absences.leniently(run);
      }
      return module?.exports;
    },
  };

  Object.assign(globals, grazeValues(absences, usesVectors ? p5Names.createVector : grazePointsWithMethods(source)), {
    /** Sets the variable in each file that has one. @param {string} name @param {unknown} value */
    graze_set(name, value) {
      for (const scope of [globals, ...project.settable.filter((other) => name in other)]) scope[name] = value;
    },
  });
  return project;
}
