import assert from "node:assert/strict";
import { click, drag, frames, fromHost, pageTest, report, shows } from "./support.js";

const head = "function circleRect(cx, cy, radius, rx, ry, rw, rh) {\n";
const square = "  const nearX = Math.max(rx, Math.min(cx, rx + rw)), nearY = Math.max(ry, Math.min(cy, ry + rh));\n" +
  "  return Math.abs(cx - nearX) <= radius && Math.abs(cy - nearY) <= radius;\n}\n";

async function paste(page, text) {
  await page.evaluate((code) => navigator.clipboard.writeText(code), text);
  await page.keyboard.press("Control+v");
}

const verdict = (page, wanted) => shows(page, "rows", (rows) => rows[0].chosen && rows[0].id.endsWith(".js") && wanted.test(rows[0].verdict));
const pane = (page, part, wanted) => shows(page, "code", (code) => wanted.test(code[part] ?? ""));

pageTest("pasted JavaScript is judged, mapped, timed, stepped and shared", { offline: true }, async (open) => {
  const page = await open();
  await paste(page, `${head}  console.log("at", cx);\n${square}`);
  await verdict(page, /right/);
  await pane(page, "reading", /rx, ry is the box's corner/);
  await pane(page, "console", /^at 70/);
  await shows(page, "map", /^phantoms add/);
  await shows(page, "rows", (rows) => rows[0].ns > 0);
  await drag(page, "ball", 0, -70);
  await shows(page, "rows", (rows) => rows[0].answer === "no");
  await page.keyboard.press(".");
  await shows(page, "code", (code) => code.steps === 4);

  await page.keyboard.press("l");
  await shows(page, "notice", /^Copied a link/);
  const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
  await verdict(other, /right/);
});

pageTest("typing runs the code, and an error shows at its line", {}, async (open) => {
  const page = await open();
  await paste(page, head + square);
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
  await paste(page, `${head}  while (cx === 70 && cy === -22) {}\n${square}`);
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
  ${square}`);
  await pane(page, "console", /^origin null\nstorage denied\npage denied\nnetwork denied\n$/);
});

pageTest("a language that the page cannot run says where it can be", {}, async (open) => {
  const page = await open();
  await paste(page, "def hit(ball, rect):\n    return ball.x + ball.r < rect.left\n");
  await pane(page, "status", /Python needs the desktop program/);
});
