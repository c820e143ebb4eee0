/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`This copy of the page is damaged: it has no #${id}.`);
  return found;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Covers the canvas with a message, or uncovers it. @param {string | null} message */
export function showCover(message) {
  element("cover", HTMLElement).hidden = message === null;
  element("progress", HTMLElement).hidden = true;
  element("message", HTMLElement).textContent = message;
}

export const isApple = /Mac|iPhone|iPad/.test(navigator.platform);
