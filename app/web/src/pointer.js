import { modifiersOf } from "./keyboard.js";

/** The browser's bit for each of the engine's buttons: left, right, middle. */
const buttonBits = [1, 2, 4];

/** A mouse's wheel turns in whole notches, and a trackpad in small steps both ways. @param {WheelEvent} event */
function isNotch(event) {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  const { wheelDeltaY } = /** @type {{ wheelDeltaY?: number }} */ (event);
  // On a trackpad the old property is exactly three times the new one.
  const fromTrackpad = wheelDeltaY === -3 * event.deltaY;
  return event.deltaX === 0 && !fromTrackpad && (Math.abs(event.deltaY) >= 50 || Math.abs(wheelDeltaY ?? 0) >= 120);
}

/**
 * Mouse, pen, trackpad and fingers. One finger is the left button, and two pan and zoom.
 * @param {App} app @param {HTMLCanvasElement} canvas @param {() => void} wake
 */
export function listenToPointer(app, canvas, wake) {
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();
  let buttons = 0;
  let pinching = false;

  const ratio = () => canvas.width / canvas.clientWidth;
  /** @param {MouseEvent} event */
  const placeOf = (event) => ({ x: event.clientX * ratio(), y: event.clientY * ratio() });
  const leave = () => app.move(-1e4, -1e4);

  /** @param {number} wanted @param {number} modifiers */
  function setButtons(wanted, modifiers) {
    buttonBits.forEach((bit, which) => {
      if ((wanted ^ buttons) & bit) app.button(which, (wanted & bit) !== 0, modifiers);
    });
    buttons = wanted;
  }

  function grip() {
    const [first, second] = fingers.values();
    const span = Math.max(Math.hypot(first.x - second.x, first.y - second.y), 1);
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span };
  }

  /** @param {PointerEvent} event @param {boolean} lifted */
  function touch(event, lifted) {
    const before = fingers.size === 2 ? grip() : undefined;
    if (lifted) fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, placeOf(event));

    if (fingers.size > 1 && !pinching) {
      // The first finger's drag was only the start of this gesture.
      pinching = true;
      app.cancelDrag();
      leave();
      setButtons(0, 0);
    }
    if (!pinching) {
      if (!lifted) app.move(placeOf(event).x, placeOf(event).y);
      setButtons(lifted ? 0 : 1, 0);
    } else if (before && fingers.size === 2) {
      const now = grip();
      app.move(now.x, now.y);
      app.gesture(now.x - before.x, now.y - before.y, now.span / before.span);
    }
    if (fingers.size > 0) return;
    pinching = false;
    leave();
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === "touch") {
        touch(event, type === "pointerup" || type === "pointercancel");
      } else {
        app.move(placeOf(event).x, placeOf(event).y);
        setButtons(event.buttons, modifiersOf(event));
      }
      wake();
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch" || buttons !== 0) return;
    leave();
    wake();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener("wheel", (event) => {
    // In someone else's page, a plain wheel scrolls that page.
    if (app.embedded() && !event.ctrlKey) return;
    event.preventDefault();
    app.move(placeOf(event).x, placeOf(event).y);
    // Browsers report a trackpad's pinch as a wheel with Ctrl.
    if (event.ctrlKey) app.gesture(0, 0, Math.exp(Math.max(-70, Math.min(70, -event.deltaY)) / 100));
    else if (isNotch(event)) app.wheel(-Math.sign(event.deltaY));
    else app.gesture(-event.deltaX * ratio(), -event.deltaY * ratio(), 1);
    wake();
  }, { passive: false });

  // Safari has events of its own for that pinch.
  let scale = 1;
  for (const type of ["gesturestart", "gesturechange"]) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
      const now = /** @type {Event & { scale: number }} */ (event).scale;
      if (type === "gesturechange" && fingers.size === 0) app.gesture(0, 0, now / scale);
      scale = now;
      wake();
    });
  }
}
