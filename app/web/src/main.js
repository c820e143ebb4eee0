import { followDisplay } from "./display.js";
import { element, messageOf, showCover } from "./dom.js";
import { droppedFiles, UserFiles } from "./files.js";
import { droppedFolder } from "./folders.js";
import { Helper } from "./helper.js";
import { Keyboard } from "./keyboard.js";
import { loadEngine } from "./load.js";
import { Loop } from "./loop.js";
import { listenToPointer } from "./pointer.js";
import { makeServices } from "./services.js";
import { BrowserStorage } from "./storage.js";

// Taken before anything changes, for "Save as a web page".
const pageText = `<!doctype html>\n${document.documentElement.outerHTML}`;
const canvas = element("canvas", HTMLCanvasElement);
const loading = loadEngine();
const asksToEmbed = () => location.hash.startsWith("#embed&");
const isEmbedded = asksToEmbed();
// Course sites add fragments of their own.
const hasLink = () => asksToEmbed() || /^#(view|scene|lesson)\b/.test(location.hash);

/** @type {Map<string, Helper>} */
const helpers = new Map();

/** @param {string} lane @param {Uint8Array} wasm */
function helperFor(lane, wasm) {
  const helper = helpers.get(lane) ?? new Helper(lane, element("engine", HTMLScriptElement).text, wasm);
  helpers.set(lane, helper);
  return helper;
}

/** The address's own view comes before that of a saved page. */
function firstLink() {
  const saved = document.querySelector("meta[name=graze-view]")?.getAttribute("content");
  if (hasLink()) return location.hash;
  return saved ? `#view=${saved}` : "";
}

/** @param {App} app */
function showResults(app) {
  const status = element("status", HTMLElement);
  if (status.textContent !== app.spoken()) status.textContent = app.spoken();
  const whole = element("whole", HTMLAnchorElement);
  if (whole.hidden !== app.embedded()) return;
  whole.hidden = !app.embedded();
  whole.href = location.href.replace("#embed&", "#");
}

/** @param {App} app @param {UserFiles} files @param {Keyboard} keyboard @param {(message: string) => void} complain @param {() => void} wake */
function acceptDrops(app, files, keyboard, complain, wake) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const transfer = event.dataTransfer;
    if (!transfer || app.embedded()) return;
    if (!transfer.types.includes("Files")) return keyboard.paste(transfer.getData("text/plain"));
    const folder = droppedFolder(transfer);
    (folder ? folder.then((found) => files.takeFolder(found)) : droppedFiles(transfer).then((dropped) => files.takeAll(dropped)))
      .then((names) => names.forEach((name) => app.drop(name)))
      .then(wake, (error) => complain(messageOf(error)));
  });
}

/** @param {App} app @param {Loop} loop @param {BrowserStorage} storage @param {UserFiles} files */
function keepWork(app, loop, storage, files) {
  let toldOf = "";
  setInterval(() => loop.guarded(() => {
    if (!isEmbedded) storage.refresh();
    app.sync();
    storage.sweep();
    // The engine's own message would not say what is wrong with the browser's storage.
    if (storage.problem && storage.problem !== toldOf && !app.embedded())
      app.complain(`${storage.problem}, so settings and unsaved work will not outlast this tab. Save your work to a file.`);
    toldOf = storage.problem;
    loop.askForWork();
    loop.wake();
  }), 250);
  setInterval(() => files.refresh(), 500);

  const flush = () => loop.guarded(() => {
    if (!isEmbedded) storage.refresh();
    app.flush();
    storage.sweep();
  });
  addEventListener("pagehide", flush);
  addEventListener("visibilitychange", () => document.hidden && flush());
  addEventListener("beforeunload", (event) => {
    flush();
    if (files.isWriting || (storage.problem && app.hasUnsavedWork() && !isEmbedded)) event.preventDefault();
  });
}

async function start() {
  if (!canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false })) {
    throw new Error("Graze needs WebGL 2, and this browser does not offer it. Switch on graphics " +
      "acceleration in the browser's settings, or try another browser.");
  }
  const { engine, wasm } = await loading.catch((error) => {
    throw new Error(`Graze could not start (${messageOf(error)}). The file may be cut short, or the browser too old.`);
  });
  const storage = new BrowserStorage(engine.FS);
  if (!isEmbedded) await storage.load();

  const app = new engine.App();
  const loop = new Loop(app, () => showResults(app), (error) => {
    showCover(`Graze has stopped (${messageOf(error)}). Reload the page to get your unsaved work back.`);
    console.error(error);
  });
  /** @param {string} message */
  const complain = (message) => {
    app.complain(message);
    loop.wake();
  };
  const files = new UserFiles(engine.FS, app, (name, reason) => {
    app.notWritten(name, reason);
    loop.wake();
  });
  const keyboard = new Keyboard(app, element("typing", HTMLInputElement), loop.wake);
  const helper = (/** @type {string} */ lane) => helperFor(lane, wasm);
  const resume = () => {
    app.answerCame();
    loop.askForWork();
  };
  engine.page = makeServices({ app, keyboard, files, storage, helper, complain, wake: loop.wake, resume, pageText });

  app.begin(firstLink(), !isEmbedded);
  addEventListener("hashchange", () => {
    // Only the full form keeps work, and that is set up as the page loads.
    if (asksToEmbed() !== isEmbedded) return location.reload();
    if (hasLink()) app.follow(location.hash);
    loop.wake();
  });
  followDisplay(app, canvas, loop);
  listenToPointer(app, canvas, loop.wake);
  acceptDrops(app, files, keyboard, complain, loop.wake);
  keepWork(app, loop, storage, files);

  // The first frame lays the window out, and the second fits the view to it.
  showCover(null);
  loop.drawNow();
  loop.drawNow();
  return { app, loop };
}

/** @type {Awaited<ReturnType<typeof start>> | undefined} */
let running;
const ready = start().then((started) => void (running = started));
ready.catch((error) => showCover(messageOf(error)));
loading.catch(() => {}); // start() tells of it, unless it has stopped earlier.

window.graze = {
  ready,

  /** What `graze check - --json` prints for this text. @param {string} text @returns {Promise<string>} */
  async check(text) {
    const helper = helperFor("check", (await loading).wasm);
    return new Promise((resolve, reject) => {
      helper.ask({
        request: new TextEncoder().encode(text),
        onReply: ({ bytes, error }) => (error ? reject(new Error(error)) : resolve(new TextDecoder().decode(bytes))),
      });
    });
  },

  /** A shape's centre in CSS pixels, or null if none has this name. @param {string} name */
  locate(name) {
    const place = running?.app.locate(name);
    const ratio = canvas.width / canvas.clientWidth;
    return place ? { x: place[0] / ratio, y: place[1] / ratio } : null;
  },

  /** What the window shows, and what it has cost. */
  report: () => (running ? { ...JSON.parse(running.app.report()), frames: running.loop.frames } : null),
};
