import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { click, dropFromDisk, frames, fromDisk, fromHost, pageTest, root, scratch, shows } from "./support.js";

const clamp = `function collide(a, b) {
  const dx = b.x - Math.max(a.left, Math.min(b.x, a.right));
  const dy = b.y - Math.max(a.top, Math.min(b.y, a.bottom));
  return dx * dx + dy * dy <= b.radius * b.radius;
}`;

async function goToTheExercise(page) {
  for (let press = 0; press < 7; ++press) {
    await page.keyboard.press("PageDown");
    await frames(page);
  }
}

pageTest("a student follows a link, solves the exercise, and finds it kept", { offline: true }, async (open) => {
  const page = await open(`${fromDisk}#lesson=circle-box`);
  await goToTheExercise(page);
  await shows(page, "score", (score) => score > 0 && score <= 70);
  await click(page, 900, 400);
  await page.evaluate((code) => navigator.clipboard.writeText(code), clamp);
  await page.keyboard.press("Control+a");
  await frames(page);
  await page.keyboard.press("Control+v");
  await shows(page, "score", (score) => score === 100);

  await page.goto("about:blank");
  const again = await open();
  await again.keyboard.press("Shift+Digit5");
  await shows(again, "score", (score) => score === 100);
});

async function marksAFolder(page) {
  const folder = join(scratch, "handed-in");
  mkdirSync(join(folder, "Trần An_7_assignsubmission_file"), { recursive: true });
  writeFileSync(join(folder, "Trần An_7_assignsubmission_file/hit.js"), clamp);
  writeFileSync(join(folder, "bob_8_9001_hit.lua"), readFileSync(join(root, "docs/examples/box_circle.lua")));
  writeFileSync(join(folder, "cy_9_9002_hit.js"), "function collide(a, b) { return true; }");
  await dropFromDisk(page, join(root, "docs/examples/lesson.md"));
  await shows(page, "tab", /Lessons/);
  await dropFromDisk(page, folder);
  assert.deepEqual(await shows(page, "marks", (marks) => marks.length === 3 && !marks.includes("")), ["100", "100", "0"]);
}

for (const [place, address] of [["disk", fromDisk], ["a host", fromHost]]) {
  pageTest(`in a page from ${place}, a teacher drops an assignment and then a folder`, {}, async (open) => marksAFolder(await open(address)));
}
