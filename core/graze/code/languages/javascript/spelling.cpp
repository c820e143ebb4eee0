#include <set>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using namespace writing;

Syntax javascript_syntax() {
    Blocks blocks = braces;
    blocks.count_head = "for (let {0} = {1}; {0} < {2}; ++{0}) {{";
    return {.reserved = " new default ",
            .words = {{"^", "Math.pow({})"},
                      {"infinity", "Infinity"},
                      {"count", "{1}.length"},
                      {"append", "{1}.push({2})"},
                      {"insert", "{1}.splice({2}, 0, {3})"}},
            .maths = "Math.",
            .blocks = blocks,
            .constant = "const {1} = {2}",
            .variable = "let {1} = {2}",
            .each_head = "for (const {1} of {2}) {{",
            .function_head = "function {1}({2}) {{",
            .parameter = "{1}",
            .results = "[{}]",
            .choice = "{} ? {} : {}"};
}

ExportForm javascript_exports() {
    Syntax syntax = javascript_syntax();
    syntax.variables = syntax.functions = NameCase::camel;
    syntax.words.insert({{"==", "==="}, {"!=", "!=="}});
    return {.syntax = syntax,
            .list = "[{1}]",
            .structure = "{{ {1} }}",
            .field_value = "{}: {}",
            .absent = "null"};
}

constexpr std::string_view javascript_test_file = R"(const assert = require("node:assert");
const {{ test }} = require("node:test");

let graze_point = (x, y) => Object.assign([x, y], {{ x, y }});
const graze_with = (made, fields) => Object.assign(made, Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in made))));

// The file is read as text, so that it need export nothing.
const source = require("node:fs").readFileSync(require("node:path").join(__dirname, {0}), "utf8").replace(/^export (default )?(?=\w+ \w)|^(export \{{|import ).*/gm, "").replace(/^export default/m, "exports.default =");
{1}

{2})";

/// p5.js needs a browser, so the tests carry Graze's stand-in.
std::string p5_if_it_is_used(const Entry& entry) {
    const Outline& outline = entry.program->outline;
    const bool has_vectors = uses_p5_vectors(outline);
    if (!has_vectors && borrowed_from_p5(outline, entry.needs).empty()) return "";
    const std::string text = driver_text("p5_stand_in.js");
    return text.substr(text.find("/** p5's global names")) +
           "Object.assign(globalThis, grazeP5());\n" +
           (has_vectors ? "graze_point = createVector;\n" : "");
}

TestFileForm::Setup javascript_test_setup(const Entry& entry) {
    const std::string& path = entry.function.path;
    const std::string top = path.empty() ? entry.function.name : path.substr(0, path.find('.'));
    const bool is_exported = top == "module" || top == "exports";
    std::set<std::string> names{is_exported ? "module, exports" : top};
    for (const Record& record : entry.program->outline.records) names.insert(record.name);
    const std::string list = joined_text({names.begin(), names.end()}, ", ");
    const std::string made = fmt::format(
        "new Function(\"module\", \"exports\", `let found;\\n"
        "try {{ found = () => ({{ {} }}); ${{source}}\\n}} catch {{ /* It may go on to "
        "look for its canvas. */ }}\\n"
        "return found();`)(module, exports);",
        list);
    return {"node THIS_FILE, with a name that ends in .cjs",
            p5_if_it_is_used(entry) +
                (is_exported ? made : fmt::format("const {{ {} }} = {}", list, made))};
}

ResultForm::Presence javascript_presence(const Entry& /*entry*/) {
    return {"result != null && result !== false", "result == null || result === false"};
}

}  // namespace

writing::Spelling javascript_spelling() {
    return {.syntax = javascript_syntax(),
            .plain_type = "// A {2} has {1}{3}.\n",
            .adapter = {.declare = "const {1} = {2}",
                        .length = "Math.hypot({}, {})",
                        .root = "Math.sqrt({})",
                        .miss = "null",
                        .vector = "[{}, {}]",
                        .solid_count = "solids.length",
                        .corner_count = "{}.points.length",
                        .empty_list = "const {1} = []",
                        .loop = "for (const item of {1}) {{ {2}; }}",
                        .append = "{}.push({})"},
            .result = {.presence = javascript_presence, .item = "{}[{}]"},
            .test_file = {.set_up = javascript_test_setup,
                          .file = javascript_test_file,
                          .test = "test({}, () => {{\n{}  assert.ok({});\n}});\n",
                          .declare = "  const {} = {};\n"},
            .exports = javascript_exports()};
}

}  // namespace graze::code
