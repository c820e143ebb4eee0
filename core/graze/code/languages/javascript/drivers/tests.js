// Part of each test file that Graze writes. tests.cpp has the rest.
/* exported grazeLoadForTests */

/** By the project's own compiler, or else by Node. Undefined if some are left. @param {string} text */
function grazeWithoutTypes(text) {
  const ways = [
    // @ts-expect-error: it is the user's package, and may not be there.
    () => require("typescript").transpile(text, { target: 99, module: 99 }),
    () => /** @type {any} */ (require("node:module")).stripTypeScriptTypes(text, { mode: "transform" }),
    () => Function(text.replace(/^export (default )?/gm, "")) && text,
  ];
  for (const way of ways) {
    try {
      return way();
    } catch {
      // The next may be at hand.
    }
  }
  return undefined;
}

/**
 * A plain file is read as it is now. For any other, `copy` holds the parts of the project that the
 * function uses, and once one of their files has changed, `graze` is asked for a new one.
 * @param {string} file @param {string} adapter @param {string} name @param {string} surroundings
 * @param {{ copy: string | null, digests: [string, number][], onlyHasTypes: boolean }} saved
 */
function grazeLoadForTests(file, adapter, name, surroundings, { copy, digests, onlyHasTypes }) {
  const { readFileSync, mkdtempSync, writeFileSync, rmSync } = require("node:fs");
  const { dirname, join, resolve } = require("node:path");
  const { createContext, runInContext } = require("node:vm");
  /** @param {string} path */
  const digest = (path) => readFileSync(resolve(dirname(file), path)).reduce((sum, byte) => (byte > 32 && byte < 127 ? (31 * sum + byte) >>> 0 : sum), 0);
  const isStale = digests.some(([path, was]) => digest(path) !== was);
  const plain = isStale && onlyHasTypes ? grazeWithoutTypes(readFileSync(file, "utf8")) : undefined;
  if (plain) {
    copy = null;
  } else if (isStale && (copy || onlyHasTypes)) {
    const folder = mkdtempSync(join(require("node:os").tmpdir(), "graze-"));
    writeFileSync(join(folder, "adapter"), adapter);
    const made = require("node:child_process").spawnSync(process.env.GRAZE ?? "graze", ["tests", file, ...(adapter ? ["--adapter", join(folder, "adapter")] : [])], { encoding: "utf8", maxBuffer: Infinity });
    rmSync(folder, { recursive: true });
    const fresh = /^const copy = (.*);$/m.exec(made.stdout ?? "");
    if (!fresh) throw new Error(`${file} or a file that it uses has changed. Copy the tests from Graze again, or have graze on the PATH. ${made.stderr ?? ""}`);
    copy = JSON.parse(fresh[1]);
  }
  const module = { exports: {} };
  const game = createContext({ console, require, ...(copy ? {} : { module, exports: module.exports }) });
  const source = copy ?? (plain ?? readFileSync(file, "utf8")).replace(/^export (default )?(?=\w+ \w)|^export \{.*/gm, "").replace(/^export default/m, "var defaultExport =").replace(/^(const|let) /gm, "var ");
  game.grazeProject = runInContext(`${surroundings}; grazeSurround`, game)(source + adapter);
  try {
    runInContext(source, game, { filename: file, timeout: 2000 });
  } catch (error) {
    // It may go on to look for its canvas.
    if (String(error).startsWith("SyntaxError")) throw error;
  }
  const call = runInContext(copy ? "grazeLoad(grazeProject)" : `${adapter}\n;${name}`, game);
  game.grazeProject.absences.isStrict = true;
  return { call, graze_point: game.graze_point };
}
