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

const file = require("node:path").join(__dirname, {0});
{1}

{2})";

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
            .test_file = {.set_up = js::code_for_tests,
                          .file = javascript_test_file,
                          .test = "test({}, () => {{\n{}  assert.ok({});\n}});\n",
                          .declare = "  const {} = {};\n"},
            .exports = javascript_exports()};
}

}  // namespace graze::code
