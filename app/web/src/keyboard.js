import { isApple } from "./dom.js";

/** The engine's codes, from app/session/keys.hpp. @type {Record<string, number | undefined>} */
const namedKeys = {
  Escape: 256, Enter: 257, Tab: 258, Backspace: 259, Delete: 261, ArrowRight: 262, ArrowLeft: 263,
  ArrowDown: 264, ArrowUp: 265, PageUp: 266, PageDown: 267, Home: 268, End: 269,
};
const shiftBit = 1;
export const controlBit = 2;

/** @param {KeyboardEvent | MouseEvent} event */
export function modifiersOf(event) {
  // Windows reports AltGr as Ctrl with Alt.
  const control = isApple ? event.metaKey : event.ctrlKey && !event.altKey;
  return (event.shiftKey ? shiftBit : 0) | (control ? controlBit : 0);
}

/** Letters and signs go by what is printed on the key, and digits by place. @param {KeyboardEvent} event */
function codeOf(event) {
  if (/^[a-z,. ]$/i.test(event.key)) return event.key.toUpperCase().charCodeAt(0);
  return namedKeys[event.key] ?? /^(?:Digit|Key)(.)$/.exec(event.code)?.[1].charCodeAt(0);
}

/** The keyboard, a screen's keyboard, and the clipboard's way in. */
export class Keyboard {
  /** Whether one of the engine's fields is being edited. */
  typing = false;
  /** @type {string | undefined} */
  #pasted;
  /** @type {Map<string, number>} By the key's place, since its letter may change before it is let go. */
  #down = new Map();
  #app;
  #wake;

  /** @param {App} app @param {HTMLInputElement} field @param {() => void} wake */
  constructor(app, field, wake) {
    this.#app = app;
    this.#wake = wake;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#release(event.code, modifiersOf(event)));
    addEventListener("blur", () => [...this.#down.keys()].forEach((place) => this.#release(place, 0)));
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.paste(event.clipboardData?.getData("text/plain") ?? "");
    });
    // Screen keyboards and input methods name no keys, and only put text in the hidden field.
    const takeText = () => {
      this.#type(field.value);
      field.value = "";
    };
    field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeText());
    field.addEventListener("compositionend", takeText);
  }

  /** @param {string} text */
  paste(text) {
    this.#pasted = text;
    this.#tap("V".charCodeAt(0), controlBit);
  }

  takePasted() {
    const text = this.#pasted;
    this.#pasted = undefined;
    return text;
  }

  /** @param {string} text */
  #type(text) {
    for (const character of text) this.#app.type(character.codePointAt(0) ?? 0);
    this.#wake();
  }

  /** @param {number} code @param {number} modifiers */
  #tap(code, modifiers) {
    this.#app.key(code, true, modifiers);
    this.#app.key(code, false, 0);
    this.#wake();
  }

  /** Everything else stays the browser's. @param {KeyboardEvent} event @param {number} code */
  #isOurs(event, code) {
    if (event.altKey || event.isComposing || document.querySelector("dialog[open]")) return false;
    // In someone else's page, Tab must be able to leave.
    if (event.key === "Tab") return !event.ctrlKey && !event.metaKey && (this.typing || window === top);
    if (!event.ctrlKey && !event.metaKey) return true;
    if (!(modifiersOf(event) & controlBit)) return false;
    // A paste comes as an event of its own, with its text.
    const letters = event.shiftKey ? "Z" : `CZOS${isApple ? "" : "Y"}${this.typing ? "AX" : ""}`;
    return event.key.startsWith("Arrow") || letters.includes(String.fromCharCode(code));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    let modifiers = modifiersOf(event);
    const isText = [...event.key].length === 1 && !event.metaKey && !(modifiers & controlBit) && !event.isComposing;
    const code = codeOf(event);
    if (isText && (this.typing || code !== undefined)) this.#type(event.key);
    if (isText && this.typing) event.preventDefault();
    if (code === undefined || !this.#isOurs(event, code)) return;
    event.preventDefault();
    // Some layouts need Shift for a full stop.
    if (event.key === "." || event.key === ",") modifiers &= ~shiftBit;
    // A Mac sends no keyup while Cmd is held.
    if (modifiers & controlBit) return this.#tap(code, modifiers);
    if (event.repeat && this.typing) return; // ImGui repeats keys itself.
    this.#down.set(event.code, code);
    this.#app.key(code, true, modifiers);
    this.#wake();
  }

  /** @param {string} place @param {number} modifiers */
  #release(place, modifiers) {
    const code = this.#down.get(place);
    if (code === undefined) return;
    this.#down.delete(place);
    this.#app.key(code, false, modifiers);
    this.#wake();
  }
}
