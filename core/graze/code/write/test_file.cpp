#include "graze/code/write/test_file.hpp"

#include <fmt/format.h>

#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "graze/code/read/call_code.hpp"
#include "graze/code/read/engines.hpp"
#include "graze/code/run/adapters.hpp"
#include "graze/code/write/result_paths.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

/// {0} is the quoted name of the user's file, {1} the function or its class, and {2} the tests.
struct TestForm {
    std::string_view how_to_run;
    std::string_view file;
    std::string_view test;  ///< Its name, its statements, and its condition.
    std::string_view declare;
    std::string_view absolute;
};

TestForm test_form(code::Language language) {
    switch (language) {
        case code::Language::lua:
            return {"lua THIS_FILE",
                    R"(local function graze_point(x, y) return {{x, y, x = x, y = y}} end
local function graze_with(items, fields)
  for key, value in pairs(fields) do items[key] = value end
  return items
end

love = love or {{}}
local source = assert(io.open({0})):read("*a")
{1}
local failures = 0
local function check(name, test)
  local ran, passed = pcall(test)
  if not (ran and passed) then failures = failures + 1 print("FAILED: " .. name) end
end

{2}
print(failures .. " failed")
os.exit(failures == 0 and 0 or 1)
)",
                    "check({}, function()\n{}  return {}\nend)\n", "  local {} = {{{}}}\n",
                    "math.abs"};
        case code::Language::javascript:
            return {"node THIS_FILE, with a name that ends in .cjs",
                    R"(const assert = require("node:assert");
const {{ test }} = require("node:test");

let graze_point = (x, y) => Object.assign([x, y], {{ x, y }});
const graze_with = (made, fields) => Object.assign(made, Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in made))));

// The file is read as text, so that it need export nothing.
const source = require("node:fs").readFileSync(require("node:path").join(__dirname, {0}), "utf8").replace(/^export (default )?(?=\w+ \w)|^(export \{{|import ).*/gm, "").replace(/^export default/m, "exports.default =");
{1}

{2})",
                    "test({}, () => {{\n{}  assert.ok({});\n}});\n", "  const {} = {};\n",
                    "Math.abs"};
        case code::Language::python:
            return {"python3 THIS_FILE", R"py(from __future__ import annotations

import ast
import contextlib
import unittest.mock
from types import SimpleNamespace

try:
    import pygame
    from pygame import Rect, Vector2
    graze_point = Vector2
    graze_rect = type("Rect", (Rect,), {{}})
    graze_frect = getattr(pygame, "FRect", None)
except ImportError:
    from collections import namedtuple
    graze_point = namedtuple("Point", "x y")

# Only the file's imports, definitions and constants are run, so that its game does not start.
with open({0}, encoding="utf-8") as file:
    for statement in ast.parse(file.read()).body:
        if isinstance(statement, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)):
            with contextlib.suppress(Exception), unittest.mock.patch("sys.stdin", None):
                exec(compile(ast.Module([statement], []), {0}, "exec"))


class Shape(SimpleNamespace):
    def __getitem__(self, key):
        return getattr(self, key) if isinstance(key, str) else self.items[key]

    def __len__(self):
        return len(self.items)


def graze_shape(fields, items=()):
    return Shape(items=items, **fields) if fields else items


def graze_with(made, fields):
    for key in fields:
        if hasattr(made, "__dict__") and not hasattr(made, key):
            vars(made)[key] = fields[key]
    return made


def part(value, name):
    return value[name] if isinstance(value, dict) else getattr(value, name)


class CollisionTests(unittest.TestCase):{2}

if __name__ == "__main__":
    unittest.main()
)py",
                    "\n    def test_{3}(self):\n        {0}\n{1}        self.assertTrue({2})\n",
                    "        {} = {}\n", "abs"};
        case code::Language::csharp:
            return {"mcs -main:CollisionTests THIS_FILE YOUR_FILE, or call Main from Unity", R"({1}

public static class CollisionTests {{
    static int failures;

    static void Check(string name, Func<bool> test) {{
        try {{
            if (test()) return;
        }} catch (Exception error) {{
            name += ": " + error.Message;
        }}
        Console.WriteLine("FAILED: " + name);
        ++failures;
    }}

    public static int Main() {{
{2}        Console.WriteLine(failures + " failed");
        return failures == 0 ? 0 : 1;
    }}
}}
)",
                    "        Check({}, () => {{\n{}            return {};\n        }});\n",
                    "            var {} = {};\n", "Math.Abs"};
        case code::Language::java:
            return {"javac CollisionTests.java YOUR_FILE && java CollisionTests", R"({1}
public class CollisionTests {{
    static int failures;

    static class GrazeMake {{
        static <T> T with(T made, java.util.function.Consumer<T> fill) {{
            fill.accept(made);
            return made;
        }}
    }}

    static void check(String name, java.util.concurrent.Callable<Boolean> test) {{
        try {{
            if (test.call()) return;
        }} catch (Exception error) {{
            name += ": " + error;
        }}
        System.out.println("FAILED: " + name);
        ++failures;
    }}

    public static void main(String[] arguments) {{
{2}        System.out.println(failures + " failed");
        System.exit(failures == 0 ? 0 : 1);
    }}
}}
)",
                    "        check({}, () -> {{\n{}            return {};\n        }});\n",
                    "            var {} = {};\n", "Math.abs"};
        default:
            return {language == code::Language::c ? "cc THIS_FILE -lm && ./a.out"
                                                  : "c++ -std=c++20 THIS_FILE && ./a.out",
                    R"(#include <math.h>
#include <stdio.h>
{1}
#define main your_own_main
#include {0}
#undef main

static int failures;

static void check(const char* name, int passed) {{
    if (!passed) printf("FAILED: %s\n", name);
    failures += !passed;
}}

int main(void) {{
{2}    printf("%d failed\n", failures);
    return failures != 0;
}}
)",
                    "    {{\n{1}        check({0}, !!({2}));\n    }}\n",
                    language == code::Language::c ? "        __auto_type {} = {};\n"
                                                  : "        auto {} = {};\n",
                    "fabs"};
    }
}

class TestWriter {
public:
    TestWriter(const Variant& variant, const script::FunctionRunner& runner,
               codegen::ResultPaths paths)
        : variant_(variant),
          runner_(runner),
          program_(*runner.entry().program),
          form_(test_form(program_.language)),
          paths_(std::move(paths)) {}

    std::string file(const std::vector<NamedPair>& cases) const {
        std::string tests;
        for (const NamedPair& example : cases)
            tests += test(example, static_cast<std::size_t>(&example - cases.data()) + 1);
        std::string name = path_text(path_from(program_.source.name).filename());
        std::erase_if(name, [](char c) { return c == '"' || c == '\\' || c == '\n' || c == '\r'; });
        return fmt::format(
                   "{0} Tests of {1}, written by Graze. Each expects its referee's exact "
                   "answer.\n{0} {4}\n{0} Save this beside {2}, and run: {3}\n\n",
                   facts_of(program_.language).comment, runner_.entry().function.name,
                   printable(name),
                   program_.uses_unity
                       ? "CollisionTests.Main(), from any script of your Unity project"
                       : form_.how_to_run,
                   printable(joined_text(runner_.understanding.sentences, " "))) +
               fmt::format(fmt::runtime(form_.file), '"' + name + '"', setting_up(), tests);
    }

private:
    bool is_worded() const {
        return program_.language == code::Language::lua ||
               program_.language == code::Language::python;
    }

    /// p5.js needs a browser, so the tests carry Graze's stand-in.
    std::string p5_if_it_is_used() const {
        const code::Outline& outline = program_.outline;
        const bool has_vectors = code::uses_p5_vectors(outline);
        if (!has_vectors &&
            borrowed_from_p5(outline, needs_of(outline, runner_.entry().function)).empty())
            return "";
        const std::string text = script::driver_text("p5_stand_in.js");
        return text.substr(text.find("/** p5's global names")) +
               "Object.assign(globalThis, grazeP5());\n" +
               (has_vectors ? "graze_point = createVector;\n" : "");
    }

    /// What brings the function, and its classes, into the test file.
    std::string setting_up() const {
        const code::Function& function = runner_.entry().function;
        const std::string top = function.path.empty()
                                    ? function.name
                                    : function.path.substr(0, function.path.find('.'));
        if (program_.language == code::Language::lua) {
            return fmt::format(
                "-- The function may be local, so the file is made to hand it over.\n"
                "local loaded = assert((loadstring or load)(source:gsub(\"\\nreturn [%w_]+%s*$\", "
                "\"\") .. {}))()\nlocal {} = {}",
                function.path.empty() ? "\"\"" : json_quoted("\nreturn " + top), top,
                function.path.empty()
                    ? fmt::format("type(loaded) == \"table\" and loaded.{0} or loaded or {0}", top)
                    : "loaded");
        }
        if (program_.language == code::Language::javascript) {
            std::set<std::string> names{top == "module" || top == "exports" ? "module, exports"
                                                                            : top};
            for (const code::Record& record : program_.outline.records) names.insert(record.name);
            const std::string list = joined_text({names.begin(), names.end()}, ", ");
            const std::string made = fmt::format(
                "new Function(\"module\", \"exports\", `let found;\\n"
                "try {{ found = () => ({{ {} }}); ${{source}}\\n}} catch {{ /* It may go on to "
                "look for its canvas. */ }}\\n"
                "return found();`)(module, exports);",
                list);
            return p5_if_it_is_used() + (top == "module" || top == "exports"
                                             ? made
                                             : fmt::format("const {{ {} }} = {}", list, made));
        }
        std::string text = is_c_family(program_.language) ? script::usual_includes(program_)
                           : program_.language == code::Language::csharp ? "using System;"
                                                                         : "";
        if (program_.language == code::Language::csharp && program_.uses_unity)
            text += "\nusing UnityEngine;";
        return text;
    }

    std::string near(std::size_t which, double value, double scale) const {
        return fmt::format("{}({} - {}) <= {}", form_.absolute, paths_.numbers[which],
                           value < 0 ? '(' + exact_text(value) + ')' : exact_text(value + 0.0),
                           brief_text(1e-4 * scale, 1));
    }

    std::string condition(const Pair& pair) const {
        const Question& question = variant_->asks();
        const Answer exact = question.exact_answer(pair);
        const bool hit = question.true_hit(pair, variant_->touching);
        const std::string both = is_worded() ? " and " : " && ";
        const std::string either = is_worded() ? " or " : " || ";
        const std::string said_yes = paths_.is_a_hit.empty() ? "" : paths_.is_a_hit + both;
        const std::string said_no =
            paths_.is_a_hit.empty()
                ? ""
                : fmt::format("{}({})", is_worded() ? "not " : "!", paths_.is_a_hit);
        if (runner_.says_yes_or_no()) return hit ? paths_.is_a_hit : said_no;
        const double scale = max(magnitude_of(pair), 1.0);
        if (!question.can_miss()) {
            return hit ? paths_.numbers[0] + " <= " + brief_text(1e-4 * scale, 1)
                       : near(0, exact.distance.value(), scale);
        }
        const std::string or_said_no = said_no.empty() ? "" : said_no + either;
        if (question.main_key() == "push") {
            const Vec push = exact.push.value_or(Vec{}) * (runner_.speaks_of_b() ? -1 : 1);
            return fmt::format("{}({}{}{})", hit ? said_yes : or_said_no, near(0, push.x, scale),
                               both, near(1, push.y, scale));
        }
        const double way = runner_.whole_way(pair);
        return hit ? said_yes + near(0, exact.time.value() * way, way)
                   : fmt::format("{0}{1} < 0{2}{1} > {3}", or_said_no, paths_.numbers[0], either,
                                 exact_text(way));
    }

    std::string test(const NamedPair& example, std::size_t number) const {
        const code::Function& function = runner_.entry().function;
        const script::Calls calls = runner_.calls_for({&example.pair, 1}, variant_.tuning);
        const code::CallWriter writer(program_.language, function, runner_.plan(),
                                      std::span(calls.rows).subspan(1));
        std::string statements;
        std::vector<std::string> values;
        for (const code::Argument* value : writer.values()) {
            const code::TypeName& type = value->type;
            const bool needs_a_name = value->form == code::Argument::Form::result ||
                                      type.is_pointer || !type.keyword.empty() ||
                                      (type.is_reference && !type.is_const);
            values.push_back(needs_a_name ? codegen::output_name(*value) : writer.code_for(*value));
            if (needs_a_name) {
                statements += fmt::format(fmt::runtime(form_.declare), values.back(),
                                          writer.code_for(*value));
            }
        }
        const std::string call = writer.call(values);
        statements += function.result.base == "void"
                          ? "        " + call + ";\n"
                          : fmt::format(fmt::runtime(form_.declare), "result", call);
        return fmt::format(fmt::runtime(form_.test), json_quoted(example.name), statements,
                           condition(example.pair), fmt::format("{:02}", number));
    }

    const Variant& variant_;
    const script::FunctionRunner& runner_;
    const script::Program& program_;
    TestForm form_;
    codegen::ResultPaths paths_;
};

}  // namespace

std::string test_file(const Variant& variant, const std::vector<NamedPair>& cases) {
    const auto* runner = dynamic_cast<const script::FunctionRunner*>(variant->runner.get());
    if (runner == nullptr)
        throw InputError("tests can be written only for a function of yours that loads");
    std::vector<Pair> pairs;
    pairs.reserve(cases.size());
    for (const NamedPair& example : cases) pairs.push_back(example.pair);
    return TestWriter(variant, *runner, codegen::result_paths(*runner, pairs)).file(cases);
}

}  // namespace graze
