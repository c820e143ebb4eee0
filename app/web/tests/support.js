import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const pagePath = join(root, "build-web/graze.html");
export const fromDisk = pathToFileURL(pagePath).href;
export const scratch = mkdtempSync(join(tmpdir(), "graze-"));

const server = createServer((_, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(readFileSync(pagePath));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const fromHost = `http://127.0.0.1:${server.address().port}/graze.html`;

export const browser = await chromium.launch({
  executablePath: "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

export const report = (page) => page.evaluate(() => graze.report());
export const locate = (page, name) => page.evaluate((shape) => graze.locate(shape), name);
export const status = (page) => page.getByRole("status").textContent();

/** Waits until `look` gives something that `wanted`, a pattern or a function, accepts. */
export async function until(look, wanted) {
  const accepts = wanted instanceof RegExp ? (value) => wanted.test(value) : wanted;
  for (const deadline = Date.now() + Number(process.env.GRAZE_PATIENCE ?? 30_000); ; ) {
    const value = await look();
    if (accepts(value)) return value;
    if (Date.now() > deadline) assert.fail(`Wanted ${wanted}, and still have ${JSON.stringify(value)?.slice(0, 600)}`);
    await new Promise((later) => setTimeout(later, 30));
  }
}

export const shows = (page, part, wanted) => until(async () => (await report(page))[part], wanted);

/** Lets input that has been sent take effect. */
export const frames = (page, count = 5) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export async function drag(page, name, right, down, steps = 4) {
  const { x, y } = await locate(page, name);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await frames(page, 3);
  await page.mouse.move(x + right, y + down, { steps });
  await page.mouse.up();
  await frames(page);
}

export async function click(page, x, y) {
  await page.mouse.click(x, y);
  await frames(page);
}

/** The File menu's items, by their place in it. */
export async function fileMenu(page, label) {
  const heights = { "Export PNG": 255, "Save as a web page": 349 };
  await click(page, 24, 15);
  await click(page, 70, heights[label]);
}

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(([fileName, content]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], fileName));
    return transfer;
  }, [name, text]);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

/** A drop as the system makes it, which can hold a folder. */
export async function dropFromDisk(page, ...paths) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await browser.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
}

/** As in Firefox and Safari. */
export function withoutPickers() {
  window.showOpenFilePicker = window.showSaveFilePicker = undefined;
}

/** A test in a fresh profile. It fails on any error in the console, or any request to the network. */
export function pageTest(name, options, body) {
  test(name, async () => {
    const { before = withoutPickers, allowed, ...settings } = options;
    const context = await browser.newContext({
      viewport: { width: 1100, height: 640 },
      colorScheme: "dark",
      permissions: ["clipboard-read", "clipboard-write"],
      ...settings,
    });
    await context.addInitScript(before);
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && !allowed?.test(line.text()) && problems.push(line.text()));
    context.on("request", (request) => {
      if (!request.isNavigationRequest() && !allowed && !/^(blob|data):/.test(request.url())) problems.push(request.url());
    });
    const open = async (address = fromDisk) => {
      const page = await context.newPage();
      await page.goto(address);
      await page.evaluate(() => graze.ready.catch(() => {}));
      await frames(page);
      return page;
    };
    try {
      await body(open, context);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}
