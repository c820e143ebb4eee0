// Gives the same seeded calls to Graze's stand-in and to npm's p5, which needs a browser.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
after(() => browser.close());
const page = await browser.newPage();
for (const script of ["../node_modules/p5/lib/p5.min.js", "../../../core/graze/code/languages/javascript/drivers/p5_stand_in.js"]) {
  await page.addScriptTag({ path: fileURLToPath(new URL(script, import.meta.url)) });
}
await page.evaluate(async () => {
  const { p5, grazeP5 } = window;
  console.warn = () => undefined;
  const sketch = await new Promise((started) => new p5((made) => (made.setup = () => started(made))));
  const ours = grazeP5();
  const real = Object.fromEntries(Object.keys(ours).map((name) => [name, sketch[name]?.bind?.(sketch) ?? sketch[name]]));
  Object.assign(window, { ours, real: { ...real, p5 } });
});

/** The first case on which each call differs. u, v and w are vectors, and a to f are numbers. */
const differences = (calls) => page.evaluate((calls) => {
  let seed = 1;
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const odd = [0, 0, -0, NaN, Infinity, -Infinity, 1e-200, 3e9, 0.5, -2.5];
  const number = () => (next() < 0.2 ? odd[Math.floor(next() * odd.length)] : next() < 0.5 ? Math.floor(next() * 7) - 3 : next() * 20 - 10);
  const cases = Array.from({ length: 400 }, () => Array.from({ length: 12 }, number));
  const shown = (value) => {
    if (typeof value !== "object") return Object.is(value, -0) ? "-0" : String(value);
    return Array.isArray(value) ? `[${value.map(shown)}]` : `<${[value.x, value.y, value.z].map(shown)}>`;
  };
  const answer = (names, run, numbers, i) => {
    names.angleMode(i % 3 === 0 ? names.DEGREES : names.RADIANS);
    const u = names.createVector(numbers[6], numbers[7], i % 4 === 0 ? numbers[8] : undefined);
    const v = new names.p5.Vector(numbers[9], numbers[10], i % 5 === 0 ? numbers[11] : undefined);
    const w = names.createVector();
    // Only an assignment can put NaN in a vector.
    if (i % 2 === 0) [u.x, v.y] = [numbers[6], numbers[10]];
    try {
      const result = run(names, u, v, w, ...numbers);
      return shown([result, result === u, result === w, u, v, w]);
    } catch (error) {
      return error.name;
    }
  };
  return calls.flatMap((call) => {
    const run = new Function("names", ..."uvwabcdef", `with (names) return ${call}`);
    const answers = cases.map((numbers, i) => ({ call, numbers: shown(numbers), ours: answer(window.ours, run, numbers, i), real: answer(window.real, run, numbers, i) }));
    return answers.find(({ ours, real }) => ours !== real || real === "ReferenceError") ?? [];
  });
}, calls);

const every = (names, ...argumentLists) => names.split(" ").flatMap((name) => argumentLists.map((given) => `${name}(${given})`));

test("p5's functions and constants", async () => {
  assert.deepEqual(await differences([
    ...every("abs ceil floor round exp log sq sqrt sin cos tan asin acos atan radians degrees", "a", "a / 10", ""),
    ...every("pow atan2 mag", "a, b", "a, b, c"),
    ...every("min max", "a, b", "a, b, c", "[a, b, c]", "[]", "[a], b"),
    ...every("constrain lerp norm", "a, b, c"),
    ...every("dist", "a, b, c, d", "a, b, c, d, e, f", "u, v"),
    ...every("map", "a, b, c, d, e", "a, b, c, d, e, true"),
    ...every("int float", "a", "String(a)", "a > b", "[a, b]", ""),
    "round(a, 2)", "angleMode()", "[PI, TWO_PI, TAU, HALF_PI, QUARTER_PI]",
  ]), []);
});

test("p5.Vector's methods", async () => {
  const calls = [
    ...every("set add sub mult div dot equals", "v", "a", "a, b", "a, b, c", "[a]", "[a, b]", "[a, b, c]", "{ x: a, y: b }", ""),
    ...every("copy array mag magSq normalize heading toString", ""),
    ...every("limit setMag setHeading rotate", "a"),
    ...every("cross dist angleBetween reflect", "w", "u", "createVector(a, b)", "{ x: a, y: b }"),
    ...every("lerp", "w, a", "a, b, c, d", "a, b, c"),
    "copy().heading()",
  ];
  assert.deepEqual(await differences(calls.flatMap((call) => [`u.${call}`, `v.${call}`])), []);
});

test("p5.Vector's static methods", async () => {
  const calls = [
    ...every("add sub mult div reflect", "u, v", "u, v, w", "u, v, v", "{ x: a, y: b }, v"),
    ...every("mult div rotate limit setMag", "u, a", "v, a, w"),
    ...every("dot cross dist angleBetween equals", "u, v", "u, u"),
    ...every("copy array mag magSq heading normalize", "u", "v"),
    "normalize(u, w)", "lerp(u, v, a)", "lerp(u, v, a, w)", "fromAngle(a)", "fromAngle(a, b)", "equals([a, b], v)",
  ];
  assert.deepEqual(await differences(calls.map((call) => `p5.Vector.${call}`)), []);
});

test("the stand-in has every name of p5.Vector, invents none, and says which it cannot run", async () => {
  const { missing, invented } = await page.evaluate(() => {
    const { ours, real } = window;
    const lacking = (a, b) => Object.getOwnPropertyNames(a).filter((name) => !(name in b) && !/^(_|calculate|arguments|caller)/.test(name));
    const between = ({ p5: a }, { p5: b }) => [...lacking(a.Vector, b.Vector), ...lacking(a.Vector.prototype, b.Vector.prototype)];
    return { missing: between(real, ours), invented: [...between(ours, real), ...Object.keys(ours).filter((name) => real[name] === undefined)] };
  });
  assert.deepEqual({ missing, invented }, { missing: [], invented: [] });
  for (const call of ["createVector(1, 2).slerp()", "p5.Vector.random2D()", "random(1)"]) {
    await assert.rejects(page.evaluate(`ours.${call}`), /Graze's stand-in/);
  }
});
