import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The copyright notice and licence of everything that the page embeds, as its makers or Debian
 * wrote them.
 * @param {string} sources Debian's source packages, unpacked.
 * @param {string} emscripten
 */
export function notices(sources, emscripten) {
  /** @param {string[]} parts */
  const read = (...parts) => readFileSync(join(...parts), "utf8");
  /** @param {string} name */
  const installed = (name) => read("/usr/share/doc", name, "copyright");
  /** @param {string} path A header that holds its own licence, in the comment that has `phrase`.
   * @param {string} phrase */
  const comment = (path, phrase) => {
    const found = read(path).split("*/").find((part) => part.includes(phrase));
    if (!found) throw new Error(`${path} has no licence where it had one.`);
    return found.slice(found.lastIndexOf("/*") + 2);
  };
  // Debian's file lists every one of Boost's authors, and ends with the licence.
  const boost = /Boost Software License - Version 1\.0[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./.exec(installed("libboost1.74-dev"));
  if (!boost) throw new Error("Boost's licence was not found.");

  return Object.entries({
    "Dear ImGui": read(sources, "imgui/LICENSE.txt"),
    "ProggyClean, within Dear ImGui": "Copyright (c) 2004, 2005 Tristan Grimmer, under the MIT licence above.",
    "stb_truetype, within Dear ImGui": comment(join(sources, "imgui/imstb_truetype.h"), "ALTERNATIVE A"),
    Lua: comment(join(sources, "lua5.4/src/lua.h"), "Permission is hereby granted"),
    Highway: read(sources, "highway/LICENSE"),
    pugixml: read(sources, "pugixml/LICENSE.md"),
    libpng: read(sources, "libpng1.6/LICENSE"),
    zlib: comment(join(sources, "zlib/zlib.h"), "Permission is granted"),
    Zstandard: read(sources, "libzstd/LICENSE"),
    libzip: read(sources, "libzip/LICENSE"),
    "cmark-gfm": read(sources, "cmark-gfm/COPYING"),
    "UTF8-CPP": installed("libutfcpp-dev"),
    fast_float: installed("libfast-float-dev"),
    fmt: comment("/usr/include/fmt/format.h", "Permission is hereby granted"),
    "JSON for Modern C++": installed("nlohmann-json3-dev"),
    "Boost.Multiprecision": boost[0],
    Emscripten: read(emscripten, "LICENSE"),
    musl: read(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "libc++": read(emscripten, "system/lib/libcxx/LICENSE.TXT"),
    "The Inter typeface": installed("fonts-inter"),
    "The DejaVu Sans Mono typeface": installed("fonts-dejavu-core"),
  })
    .map(([name, text]) => `===== ${name} =====\n\n${text.trim()}\n\n`)
    .join("\n");
}
