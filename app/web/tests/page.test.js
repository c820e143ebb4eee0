import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  click, drag, drop, fileMenu, frames, fromDisk, fromHost, locate, pagePath, pageTest, report, root,
  scratch, shows, status, until,
} from "./support.js";

const desktop = process.env.GRAZE_DESKTOP ?? join(root, "build/graze");
const shared = process.env.GRAZE_SHARED ?? join(root, "../shared");
const scene = JSON.stringify({
  graze: 1,
  title: "<img src=x onerror=alert(1)>",
  shapes: [
    { name: "ball", type: "circle", center: [0, 0], radius: 20 },
    { name: "</script>&é", type: "box", min: [50, -20], max: [90, 20] },
  ],
});
const sceneLink = `#scene=${encodeURIComponent(scene)}`;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("the page is small enough, and carries its notices", () => {
  const page = readFileSync(pagePath);
  assert.ok(page.length <= 8e6 && gzipSync(page).length <= 3e6);
  for (const holder of ["Omar Cornut", "Lua.org", "Boost Software License"]) assert.ok(page.includes(holder), holder);
});

pageTest("a drag changes the verdict, and then nothing is drawn", { offline: true }, async (open) => {
  const page = await open();
  assert.match(await status(page), /^overlapping, depth 14/);
  await drag(page, "ball", 0, -90);
  await until(() => status(page), /^separate/);
  await page.keyboard.press("Control+z");
  await until(() => status(page), /^overlapping, depth 14/);
  await shows(page, "busy", (busy) => !busy);
  const drawn = (await report(page)).frames;
  await page.waitForTimeout(700);
  assert.equal((await report(page)).frames, drawn);
});

pageTest("one finger drags, and two pan and zoom", { hasTouch: true, deviceScaleFactor: 2, viewport: { width: 390, height: 700 } }, async (open, context) => {
  const page = await open();
  const session = await context.newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: touchPoints.map((point, id) => ({ ...point, id })) });
    await frames(page);
  };
  assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 780);
  const ball = await locate(page, "ball");
  await touch("touchStart", ball);
  await touch("touchMove", { x: ball.x, y: ball.y - 50 });
  await touch("touchEnd");
  const words = await until(() => status(page), /^separate/);

  const apart = async () => (await locate(page, "wire")).y - (await locate(page, "plank")).y;
  const before = await apart();
  await touch("touchStart", { x: 160, y: 200 }, { x: 220, y: 200 });
  await touch("touchMove", { x: 130, y: 200 }, { x: 250, y: 200 });
  await touch("touchEnd");
  assert.ok(Math.abs((await apart()) / before - 2) < 0.05);
  assert.equal(await status(page), words);
});

pageTest("a trackpad pans, a wheel zooms, and the view follows the window", {}, async (open) => {
  const page = await open();
  const start = await locate(page, "ball");
  await page.setViewportSize({ width: 1400, height: 800 });
  const wide = await until(() => locate(page, "ball"), (place) => place.x > start.x + 10);
  await page.mouse.move(wide.x + 100, wide.y);
  await frames(page);
  const rest = await locate(page, "ball");
  await page.mouse.wheel(12, 9);
  const panned = await until(() => locate(page, "ball"), (place) => Math.abs(place.x - rest.x + 12) < 0.1);
  await page.mouse.wheel(0, -100);
  await until(() => locate(page, "ball"), (place) => place.x < panned.x - 10);
});

pageTest("the clipboard works both ways, and a number can be typed", {}, async (open) => {
  const page = await open(fromHost);
  await page.keyboard.press("Control+c");
  await until(() => clipboard(page), /"radius":36/);
  await click(page, 120, 428);
  await page.keyboard.type("30");
  await page.keyboard.press("Enter");
  await until(() => status(page), /depth 8/);
  await page.evaluate(() => navigator.clipboard.writeText("Circle(900, 0, 5) Circle(910, 0, 5)"));
  await page.keyboard.press("Control+v");
  await until(() => status(page), /^touching/);
});

pageTest("a dropped scene opens, saves and exports", {}, async (open) => {
  const page = await open();
  await drop(page, "mine.json", scene);
  await until(() => status(page), /^separate, distance 30/);
  await page.keyboard.press("ArrowRight");
  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  assert.match(saved, /mine\.json$/);
  assert.deepEqual(JSON.parse(readFileSync(saved)).shapes[0].center, [5, 0]);
  const picture = await downloaded(page, () => fileMenu(page, "Export PNG"));
  assert.equal(readFileSync(picture).toString("latin1", 1, 4), "PNG");
});

/** Real handles, to files in the origin's private folder, with no dialog to click through. */
function withPrivateFiles() {
  window.fileNamed = async (name) => (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  window.showOpenFilePicker = async () => [await window.fileNamed(window.picked)];
}

pageTest("with handles, a save is in place and a script follows its file", { before: withPrivateFiles }, async (open) => {
  const page = await open(fromHost);
  const write = (name, text) => page.evaluate(async ([fileName, content]) => {
    const stream = await (await window.fileNamed((window.picked = fileName))).createWritable();
    await stream.write(content);
    await stream.close();
  }, [name, text]);
  await write("mine.json", scene);
  await page.keyboard.press("Control+o");
  await until(() => status(page), /distance 30/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Control+s");
  await until(() => page.evaluate(async () => (await (await window.fileNamed("mine.json")).getFile()).text().catch(() => "")), /\[5,0\]/);

  const says = (answer) => shows(page, "rows", (rows) => rows.some((row) => row.id === "box-circle.lua" && row.answer === answer));
  await write("box-circle.lua", "function collide() return true end");
  await page.keyboard.press("Control+o");
  await says("hit");
  await write("box-circle.lua", "function collide() return false end");
  await says("no");
});

pageTest("unsaved work survives a reload, and another tab leaves it alone", {}, async (open) => {
  const first = await open();
  await drag(first, "ball", 0, -90);
  const words = await until(() => status(first), /^separate/);
  await until(() => first.evaluate(() => localStorage.length), (count) => count > 0);
  const second = await open();
  assert.equal((await report(second)).dialog, "");
  await second.keyboard.press("ArrowDown");
  await until(() => second.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/scene-")).length), (count) => count === 2);

  await first.reload();
  await first.evaluate(() => graze.ready);
  await shows(first, "dialog", /^Restore unsaved work/);
  await frames(first);
  await first.keyboard.press("Enter");
  await until(() => status(first), (now) => now === words);
});

function withFullStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

pageTest("full storage is told of", { before: withFullStorage }, async (open) => {
  const page = await open();
  await page.keyboard.press("ArrowUp");
  await shows(page, "notice", /storage is full/);
});

pageTest("a link, its embedded form and a saved page open on the same view", {}, async (open) => {
  const page = await open(fromHost + sceneLink);
  await drop(page, "mine.lua", "-- pair: circle-box\n-- question: push\nfunction collide() return {1, 2} end");
  const mine = (rows) => rows.some((row) => row.id === "mine.lua" && row.chosen && /PHANTOM/.test(row.verdict));
  await shows(page, "rows", mine);
  await drag(page, "ball", 20, 30);
  await click(page, 1065, 15);
  const link = await until(() => clipboard(page), /#view=1\./);
  const saved = await downloaded(page, () => fileMenu(page, "Save as a web page"));

  for (const address of [link, pathToFileURL(saved).href]) {
    const other = await open(address);
    await shows(other, "rows", mine);
    assert.equal(await status(other), await status(page));
    const [here, there] = [await locate(page, "ball"), await locate(other, "ball")];
    assert.ok(Math.hypot(here.x - there.x, here.y - there.y) < 1);
    assert.equal(await other.locator("img").count(), 0);
    await other.close();
  }
  const embedded = await open(link.replace("#", "#embed&"));
  assert.equal(await status(embedded), await status(page));
  assert.equal(await embedded.getByRole("link").getAttribute("href"), link);

  const words = await status(page);
  await page.evaluate((cut) => (location.hash = cut), new URL(link).hash.slice(0, -40));
  await shows(page, "dialog", /cut short/);
  assert.equal(await status(page), words);
});

pageTest("every tab opens, and maps, crowds and presenting run", {}, async (open) => {
  const page = await open(`${fromDisk}#lesson=4`);
  assert.equal((await report(page)).tab, "Lessons");
  await page.keyboard.press("p");
  await until(() => page.evaluate(() => document.fullscreenElement !== null), Boolean);
  await page.keyboard.press("p");
  await until(() => page.evaluate(() => document.fullscreenElement === null), Boolean);
  for (const [key, tab] of [["2", "Compare"], ["3", "Play"], ["4", "Crowd"]]) {
    await page.keyboard.press(`Shift+Digit${key}`);
    await shows(page, "tab", (shown) => shown === tab);
  }
  await shows(page, "crowdPairs", (count) => count > 100);
  await page.keyboard.press("Shift+Digit1");
  await page.keyboard.press("m");
  await until(() => status(page), Boolean);
  await shows(page, "busy", (busy) => !busy);
  assert.equal((await report(page)).dialog, "");
});

pageTest("a hunt loads its counterexample", {}, async (open) => {
  const page = await open();
  await click(page, 1050, 419);
  await until(() => page.title(), /^Counterexample to Nearest vertices/);
});

function withMillisecondClock() {
  const now = performance.now.bind(performance);
  performance.now = () => Math.floor(now());
}

pageTest("on a clock of whole milliseconds, GJK is still far slower than a clamp", { before: withMillisecondClock }, async (open) => {
  const page = await open();
  const timeOf = (rows, id) => rows.find((row) => row.id === id).ns;
  const rows = await shows(page, "rows", (all) => all.every((row) => row.ns > 0));
  assert.ok(timeOf(rows, "any/gjk") > 2 * timeOf(rows, "box-circle/clamp"));
});

pageTest("a lost GL context comes back with the same picture", {}, async (open) => {
  const page = await open(`${fromDisk}#embed&${sceneLink.slice(1)}`);
  await shows(page, "busy", (busy) => !busy);
  const before = await page.screenshot();
  await page.evaluate(() => (window.lose = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
  await until(() => page.locator("#message").textContent(), /taken the graphics away/);
  await page.evaluate(() => window.lose.restoreContext());
  await until(() => page.screenshot(), (now) => now.equals(before));
});

pageTest("without WebGL 2 it says so", { before: () => (HTMLCanvasElement.prototype.getContext = () => null) }, async (open) => {
  assert.match(await (await open()).getByRole("alert").textContent(), /needs WebGL 2/);
});

async function checksAsTheDesktop(page, path) {
  const wanted = spawnSync(desktop, ["check", "-", "--json"], { input: readFileSync(path), maxBuffer: 1e9, encoding: "utf8" });
  const got = await page.evaluate((text) => graze.check(text).catch(() => null), readFileSync(path, "utf8"));
  if (wanted.status !== 0) return assert.equal(got, null, path);
  const lines = got.split("\n");
  wanted.stdout.split("\n").forEach((line, index) => assert.equal(lines[index], line, path));
  assert.equal(got.length, wanted.stdout.length);
}

pageTest("check gives the desktop's bytes", {}, async (open) => {
  const page = await open();
  for (const pair of ["obb-circle", "polygon-capsule", "segment-obb"]) {
    const cases = execFileSync(desktop, ["cases", pair, "--question", "sweep"], { encoding: "utf8" });
    const wanted = execFileSync(desktop, ["check", "-", "--json"], { input: cases, encoding: "utf8" });
    assert.equal(await page.evaluate((text) => graze.check(text), cases), wanted);
  }
  await assert.rejects(page.evaluate(() => graze.check('{"graze":1,"shapes":[{}]}')), /standard input:1/);
});

pageTest("check gives the desktop's bytes for every reference case file", {}, async (open) => {
  const page = await open();
  for (const folder of [join(root, "core/tests/data"), shared].filter(existsSync)) {
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".jsonl"));
    assert.ok(files.length > 0);
    for (const name of files) await checksAsTheDesktop(page, join(folder, name));
  }
});
