import { element } from "./dom.js";

/** @param {string} base64 */
async function unpacked(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Unpacks the engine and its fonts from the page itself, and starts it. */
export async function loadEngine() {
  const progress = element("progress", HTMLProgressElement);
  /** @type {Record<string, string>} */
  const { wasm: packedWasm, ...fonts } = JSON.parse(element("files", HTMLScriptElement).text);
  const wasm = await unpacked(packedWasm);
  progress.value = 2;

  /** @type {Engine} */
  const engine = await new Promise((resolve, reject) => {
    createEngine({
      instantiateWasm(imports, ready) {
        WebAssembly.instantiate(wasm, imports).then(({ instance }) => ready(instance), reject);
        return {};
      },
    }).then(resolve, reject);
  });
  progress.value = 3;

  engine.FS.mkdirTree("/fonts");
  for (const [name, font] of Object.entries(fonts)) engine.FS.writeFile(`/fonts/${name}`, await unpacked(font));
  return { engine, wasm };
}
