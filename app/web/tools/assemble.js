// Joins the engine, the page's code, the fonts and the notices into graze.html.
// Usage: node assemble.js BUILD_FOLDER SOURCES_FOLDER EMSCRIPTEN_FOLDER
import { buildSync } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { notices } from "./notices.js";

const [build, sources, emscripten] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
const packed = (path) => gzipSync(readFileSync(join(build, path)), { level: 9 }).toString("base64");

/** @param {string} code */
function inScriptElement(code) {
  if (/<\/script|<!--/i.test(code)) throw new Error("This code would end its own script element.");
  return code;
}

/** @type {Record<string, string>} */
const parts = {
  icon: readFileSync(join(web, "../packaging/graze.svg")).toString("base64"),
  notices: notices(sources, emscripten).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  engine: inScriptElement(readFileSync(join(build, "graze_engine.js"), "utf8")),
  main: inScriptElement(
    buildSync({ entryPoints: [join(web, "src/main.js")], bundle: true, write: false, target: "es2022" })
      .outputFiles[0].text,
  ),
  files: JSON.stringify({
    wasm: packed("graze_engine.wasm"),
    "sans.otf": packed("fonts/sans.otf"),
    "bold.otf": packed("fonts/bold.otf"),
    "mono.ttf": packed("fonts/mono.ttf"),
  }),
};

const template = readFileSync(join(web, "page.html"), "utf8");
writeFileSync(join(build, "graze.html"), template.replace(/@(\w+)@/g, (_, name) => parts[name]));
