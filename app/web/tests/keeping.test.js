import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { click, drop, frames, fromHost, pageTest, report, root, shows, until } from "./support.js";

const released = (name) => readFileSync(join(root, "app/tests/released/184c558", name), "utf8");
const overlaps = "function overlaps(a, b) {\n  return a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;\n}\n";
const cave = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1"/>
  <layer name="Walls" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer></map>`;

async function press(page, key) {
  await page.keyboard.press(key);
  await frames(page);
}

async function reloadAndRestore(page, names) {
  await page.reload();
  await page.evaluate(() => graze.ready);
  await shows(page, "dialog", names);
  await frames(page);
  await press(page, "Enter");
}

async function goToTheExercise(page) {
  while (!(await report(page)).exercise) await press(page, "PageDown");
}

async function writeExercise(page, code) {
  await click(page, 900, 400);
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await press(page, "Control+a");
  await press(page, "Control+v");
  await shows(page, "exercise", (text) => text === code);
}

pageTest("a dropped level survives a reload, and a second one", {}, async (open) => {
  const page = await open();
  await drop(page, "cave.tmx", cave);
  await shows(page, "tab", /Play/);
  for (let again = 0; again < 2; ++again) {
    await reloadAndRestore(page, /working on: cave\.tmx\. /);
    await shows(page, "title", /^cave\.tmx/);
    await shows(page, "tab", /Play/);
  }
});

pageTest("dropped code is still the one in the table, and its scene has its name", {}, async (open) => {
  const page = await open();
  await drop(page, "boxes.json", '{"graze":1,"shapes":[{"type":"box","min":[0,0],"max":[320,200]},{"type":"box","min":[300,-30],"max":[340,10]}]}');
  await shows(page, "title", /^boxes\.json/);
  const isChosen = (id) => (rows) => rows.some((row) => row.chosen && row.id === id);
  for (const name of ["first.js", "second.js"]) {
    await drop(page, name, `// ${name}\n${overlaps}`);
    await shows(page, "rows", isChosen(name));
  }
  await reloadAndRestore(page, /boxes\.json, first\.js, second\.js/);
  await shows(page, "rows", (rows) => rows.some((row) => row.id === "first.js") && isChosen("second.js")(rows));
  await shows(page, "code", (code) => code.text.startsWith("// second.js"));
  await shows(page, "title", /^boxes\.json/);
});

pageTest("an assignment survives a reload and another lesson", { viewport: { width: 1280, height: 720 } }, async (open) => {
  const page = await open();
  const places = { forTeachers: [110, 671], setAnAssignment: [180, 659], title: [500, 155], make: [310, 671], ownLesson: [50, 47], builtIn: [60, 300] };
  await press(page, "Shift+Digit5");
  for (const place of [places.forTeachers, places.setAnAssignment, places.title]) await click(page, ...place);
  await page.keyboard.type("Week 7", { delay: 30 });
  await frames(page);
  await click(page, ...places.make);
  await shows(page, "exercise", /collide/);
  await click(page, ...places.builtIn);
  await shows(page, "exercise", /^$/);
  await reloadAndRestore(page, /Week 7, the assignment form/);
  await shows(page, "tab", /Lessons/);
  await click(page, ...places.ownLesson);
  await shows(page, "title", /^Week 7/);
  await shows(page, "exercise", /collide/);
});

pageTest("a second tab follows an exercise, and does not erase it", {}, async (open) => {
  const first = await open(`${fromHost}#lesson=circle-box`);
  const second = await open(`${fromHost}#lesson=circle-box`);
  await first.bringToFront();
  await goToTheExercise(first);
  await writeExercise(first, "// from the first tab");
  await until(() => first.evaluate(() => localStorage["graze:lesson-circle-box.json"]), /first tab/);
  await second.bringToFront();
  await goToTheExercise(second);
  await shows(second, "exercise", /from the first tab/);
  await writeExercise(second, "// from the second tab");
  await first.bringToFront();
  await shows(first, "exercise", /from the second tab/);
});

function withFullStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

pageTest("leaving asks first when an exercise could not be stored", { before: withFullStorage }, async (open) => {
  const page = await open(`${fromHost}#lesson=circle-box`);
  await goToTheExercise(page);
  await writeExercise(page, "// mine");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
  await shows(page, "exercise", /^\/\/ mine$/);
});

pageTest("what release 184c558 kept in the browser comes back", {}, async (open) => {
  const page = await open(fromHost);
  await page.evaluate((items) => Object.assign(localStorage, items) && null, JSON.parse(released("browser-storage.json")));
  await reloadAndRestore(page, /A thin box, pasted\.js/);
  await shows(page, "title", /^\*/);
  await shows(page, "code", (code) => code.text === overlaps);
  await press(page, "Shift+Digit5");
  await shows(page, "exercise", /^\/\/ half done$/);
});
