import { element, isApple, messageOf } from "./dom.js";
import { PendingCall } from "./pending_call.js";
import { pictureOf } from "./letters.js";
import { Sandbox } from "./sandbox.js";
import { BrowserStorage } from "./storage.js";

/** For pages that are not secure, where there is no navigator.clipboard. @param {string} text */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply);
  return copied;
}

/**
 * What the engine asks of the browser. app/page calls these by name.
 * @param {{ app: App, keyboard: import("./keyboard.js").Keyboard, files: import("./files.js").UserFiles,
 *   storage: BrowserStorage, helper: (lane: string) => import("./helper.js").Helper,
 *   complain: (message: string) => void, wake: () => void, resume: () => void, pageText: string }} parts
 */
export function makeServices({ app, keyboard, files, storage, helper, complain, wake, resume, pageText }) {
  const canvas = element("canvas", HTMLCanvasElement);
  const field = element("typing", HTMLInputElement);
  const controlKey = isApple ? "Cmd" : "Ctrl";

  return {
    controlKey,
    address: () => location.href.replace(/#.*/s, ""),
    pageText: () => pageText,
    /** @param {string} title */
    setTitle: (title) => void (document.title = title),
    showNotices: () => element("notices", HTMLDialogElement).showModal(),

    /** @param {string} cursor @param {boolean} typing */
    showInputState(cursor, typing) {
      canvas.style.cursor = cursor;
      if (keyboard.typing !== typing) (typing ? field : canvas).focus({ preventScroll: true });
      keyboard.typing = typing;
    },

    /** Where it is refused, presenting fills the window. @param {boolean} full */
    setFullScreen(full) {
      if (full) document.documentElement.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
    },

    takeClipboard() {
      const pasted = keyboard.takePasted();
      if (pasted !== undefined) return pasted;
      // From the menu, the browser must be asked.
      Promise.resolve()
        .then(() => navigator.clipboard.readText())
        .then((text) => keyboard.paste(text), () => complain(`The browser keeps the clipboard from this menu. Press ${controlKey}+V.`));
    },

    /** @param {string} text */
    async setClipboard(text) {
      try {
        await (navigator.clipboard?.writeText(text) ?? Promise.reject());
      } catch {
        if (!copyTheOldWay(text)) complain("Nothing was copied: the browser keeps the clipboard from this page.");
      }
    },

    pictureOf,

    /** @param {string} suggestion @param {boolean} saving @param {boolean} isForAFolder */
    chooseFile(suggestion, saving, isForAFolder) {
      const pending = new PendingCall();
      (isForAFolder ? files.chooseFolder() : files.choose(suggestion, saving))
        .then((names) => {
          // Files that are chosen together are one project, as if they were dropped.
          if (names.length === 1) pending.latest = names[0];
          else names.forEach((name) => app.drop(name));
        }, (error) => complain(messageOf(error)))
        .finally(() => {
          pending.done = true;
          wake();
        });
      return pending;
    },

    /** Returns whether it was kept. @param {string} path */
    fileWritten(path) {
      if (BrowserStorage.holds(path)) return storage.write(path);
      files.written(path);
      return true;
    },

    /** @param {string} name @param {string} svg */
    savePng: (name, svg) => files.savePng(name, svg),

    /** @param {string} code */
    openSandbox: (code) => new Sandbox(code, () => app.rest(), resume),

    /** @param {string} lane @param {Uint8Array} request */
    askWorker(lane, request) {
      const pending = new PendingCall();
      pending.cancel = helper(lane).ask({
        request: request.slice(),
        onReply({ bytes, done, error }) {
          Object.assign(pending, { latest: bytes, done, error });
        },
      });
      return pending;
    },
  };
}
