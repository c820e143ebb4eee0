import { showCover } from "./dom.js";

/**
 * Keeps the engine in step with the window's size, the pixel ratio, the theme, full screen and the
 * GL context.
 * @param {App} app @param {HTMLCanvasElement} canvas @param {import("./loop.js").Loop} loop
 */
export function followDisplay(app, canvas, loop) {
  function resize() {
    const box = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(box.height * devicePixelRatio));
    // Setting a canvas's size clears it.
    const changed = canvas.width !== width || canvas.height !== height;
    if (changed) Object.assign(canvas, { width, height });
    app.resize(width, height, devicePixelRatio);
    if (changed && loop.frames > 0) loop.drawNow();
    loop.wake();
  }

  // Moving to another screen can change the ratio and nothing else.
  function followRatio() {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  }
  followRatio();
  new ResizeObserver(resize).observe(canvas);

  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => {
    app.setSystemTheme(dark.matches);
    loop.wake();
  };
  app.setSystemTheme(dark.matches);

  addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) app.leftFullScreen();
    loop.wake();
  });

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // This asks for it back.
    loop.canDraw = false;
    app.contextLost();
    showCover("The browser has taken the graphics away. Your work is still here, and Graze goes on when they return.");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    loop.canDraw = true;
    showCover(null);
    loop.wake();
  });
}
