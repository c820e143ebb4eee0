import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { click, drag, drop, dropFromDisk, frames, fromHost, pageTest, report, scratch, shows } from "./support.js";

const head = "function circleRect(cx, cy, radius, rx, ry, rw, rh) {\n";
const square = "  const nearX = Math.max(rx, Math.min(cx, rx + rw)), nearY = Math.max(ry, Math.min(cy, ry + rh));\n" +
  "  return Math.abs(cx - nearX) <= radius && Math.abs(cy - nearY) <= radius;\n}\n";

const round = square.replace(/return .*/, "return (cx - nearX) ** 2 + (cy - nearY) ** 2 <= radius * radius;");

async function paste(page, text) {
  await page.evaluate((code) => navigator.clipboard.writeText(code), text);
  await page.keyboard.press("Control+v");
}

const verdict = (page, wanted) => shows(page, "rows", (rows) => rows[0].chosen && rows[0].id.endsWith(".js") && wanted.test(rows[0].verdict));
const pane = (page, part, wanted) => shows(page, "code", (code) => wanted.test(code[part] ?? ""));

pageTest("pasted JavaScript is judged, mapped, timed, stepped and shared", { offline: true }, async (open) => {
  const page = await open();
  await paste(page, `${head}  console.log("at", cx);\n${square}`);
  await verdict(page, /PHANTOM/);
  await shows(page, "rows", (rows) => rows.length === 2 && /right/.test(rows[1].verdict));
  await pane(page, "reading", /rx, ry is the box's corner/);
  await pane(page, "console", /^at -?\d/);
  await shows(page, "map", /^phantoms add/);
  await shows(page, "rows", (rows) => rows[0].ns > 0);
  await drag(page, "circle", -150, 0);
  await drag(page, "circle", 0, -60);
  await shows(page, "rows", (rows) => rows[0].answer === "no");
  await page.keyboard.press(".");
  await shows(page, "code", (code) => code.steps === 4);

  await page.keyboard.press("l");
  await shows(page, "notice", /^Copied a link/);
  const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
  await verdict(other, /right/);
});

pageTest("a pasted bounce opens where it fails, and a link keeps it", {}, async (open) => {
  const page = await open();
  await paste(page, "function bounceOffBrick(ball, brick) {\n" +
    "  const across = ball.x - ball.r > brick.x && ball.x + ball.r < brick.x + brick.w;\n" +
    "  if (across && ball.y + ball.r > brick.y && ball.y - ball.r < brick.y + brick.h) ball.vy = -ball.vy;\n}\n");
  await verdict(page, /no-bounce/);
  await shows(page, "map", /^no-bounce: .*false-bounce: /);

  await page.keyboard.press("l");
  await shows(page, "notice", /^Copied a link/);
  await verdict(await open(await page.evaluate(() => navigator.clipboard.readText())), /no-bounce/);
});

pageTest("typing runs the code, and an error shows at its line", {}, async (open) => {
  const page = await open();
  await paste(page, head + round);
  await verdict(page, /right/);
  await click(page, 400, 540);
  await page.keyboard.type("let = = 1", { delay: 30 });
  await shows(page, "code", (code) => code.errorLine >= 4 && /SyntaxError/.test(code.status));
  await verdict(page, /error/);
  await page.keyboard.press("Control+a");
  await frames(page);
  await paste(page, "function hit(ball, rect) {\n  return ball.x + ball.r < rect.left;\n}");
  await verdict(page, /MISSED/);
  await page.keyboard.press("Escape");
  await frames(page);
  await page.reload();
  await page.evaluate(() => graze.ready);
  await shows(page, "dialog", /pasted\.js/);
});

pageTest("an endless loop costs only its own answers", {}, async (open) => {
  const page = await open();
  await paste(page, `${head}  while (cx === 70 && cy === -22) {}\n${round}`);
  await pane(page, "status", /endless loop/);
  await drag(page, "ball", 20, 0);
  await verdict(page, /right/);
  assert.ok((await report(page)).frames > 0);
});

pageTest("code cannot reach the page's storage or the network", { allowed: /Content Security Policy|Refused to connect/ }, async (open) => {
  const page = await open(fromHost);
  await paste(page, `${head}
    const tries = { origin: () => origin, storage: () => indexedDB.open("x"), page: () => document.title,
      network: () => { const request = new XMLHttpRequest(); request.open("GET", "${fromHost}", false); request.send(); } };
    if (cx === 70) for (const name in tries) { try { console.log(name, tries[name]()); } catch { console.log(name, "denied"); } }
  ${round}`);
  await pane(page, "console", /^origin null\nstorage denied\npage denied\nnetwork denied\n$/);
});

pageTest("a language that the page cannot run says where it can be", {}, async (open) => {
  const page = await open();
  await paste(page, "def hit(ball, rect):\n    return ball.x + ball.r < rect.left\n");
  await pane(page, "status", /^The page cannot run Python.*desktop program/);
  await drop(page, "Odd.cs", "class Odd { static void Nothing(Blob one) {} }");
  await pane(page, "status", /^The page cannot run C#.*desktop program/);
});

const game = {
  "src/collision.js": `import { clamp } from "../util/maths.js";
import { best } from "./scores.js";
export function circleHitsRect(ball, rect) {
  const x = clamp(ball.x, rect.x, rect.x + rect.width), y = clamp(ball.y, rect.y, rect.y + rect.height);
  return (ball.x - x) ** 2 + (ball.y - y) ** 2 <= ball.radius ** 2;
}`,
  "src/scores.js": "export const best = 12;",
  "util/maths.js": "export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));",
};

async function reloadAndRestore(page) {
  await page.reload();
  await page.evaluate(() => graze.ready);
  await shows(page, "dialog", /^Restore/);
  await page.keyboard.press("Enter");
}

pageTest("a game's folder opens one file, whose imports outlast a reload and go with a link", {}, async (open) => {
  for (const [path, text] of Object.entries(game)) {
    mkdirSync(dirname(join(scratch, "game", path)), { recursive: true });
    writeFileSync(join(scratch, "game", path), text);
  }
  const page = await open();
  await dropFromDisk(page, join(scratch, "game"));
  await verdict(page, /right/);
  await shows(page, "code", (code) => code.files[0] === "collision.js" && code.files.length === 3);
  await reloadAndRestore(page);
  await verdict(page, /right/);
  await page.keyboard.press("l");
  await shows(page, "notice", /It holds maths\.js too/);
  await verdict(await open(await page.evaluate(() => navigator.clipboard.readText())), /right/);
});

pageTest("a missing file is named, and dropping it mends the verdict", {}, async (open) => {
  const page = await open();
  await drop(page, "collision.js", game["src/collision.js"]);
  await pane(page, "status", /maths\.js/);
  await drop(page, "maths.js", game["util/maths.js"]);
  await verdict(page, /right/);
});

pageTest("code that is not judged opens on its adapter, whose edits outlast a reload", {}, async (open) => {
  const page = await open();
  await paste(page, `function ballsCollide(packed) {
  const [x1, y1, r1, x2, y2, r2] = packed.split(" ").map(Number);
  return Math.hypot(x1 - x2, y1 - y2) <= r1 + r2;
}`);
  await pane(page, "adapter", /FILL_IN/);
  await click(page, 400, 540);
  await page.keyboard.press("Control+a");
  await frames(page);
  await paste(page, `// graze: circle-circle overlap
function graze_call(a, b) { return ballsCollide([a.x, a.y, a.radius, b.x, b.y, b.radius].join(" ")); }`);
  await verdict(page, /right/);
  await reloadAndRestore(page);
  await pane(page, "adapter", /join/);
  await verdict(page, /right/);
});
