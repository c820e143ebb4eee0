#include "graze/code/languages/python/python.hpp"

namespace graze::code {
namespace {

using namespace writing;

Syntax python_syntax() {
    return {.indent = "    ",
            .variables = NameCase::snake,
            .functions = NameCase::snake,
            .reserved = " from in is pass min max abs len range sum ",
            .words = {{"&&", "and"},
                      {"||", "or"},
                      {"!", "not "},
                      {"true", "True"},
                      {"false", "False"},
                      {"number", "float"},
                      {"index", "int"},
                      {"min", "min({})"},
                      {"max", "max({})"},
                      {"abs", "abs({})"},
                      {"null", "None"},
                      {"^", "{1} ** {2}"},
                      {"infinity", "float(\"inf\")"},
                      {"count", "len({})"},
                      {"append", "{1}.append({2})"},
                      {"insert", "{1}.insert({2}, {3})"},
                      {".from", ".start"},
                      {".to", ".end"}},
            .blocks = {.if_head = "if {}:",
                       .short_if = "if {}: {}",
                       .else_head = "else:",
                       .count_head = "for {} in range({}, {}):",
                       .nothing = "pass"},
            .constant = "{1} = {2}",
            .variable = "{1} = {2}",
            .each_head = "for {1} in {2}:",
            .function_head = "def {1}({2}):",
            .parameter = "{1}",
            .list_type = "list[{}]",
            .results = "{}",
            .choice = "{1} if {0} else {2}"};
}

ExportForm python_exports() {
    Syntax syntax = python_syntax();
    syntax.maths = "math.";
    syntax.words["infinity"] = "math.inf";
    syntax.blocks.short_if = "";
    syntax.function_head = "def {1}({2}) -> {0}:";
    syntax.parameter = "{1}: {0}";
    return {.syntax = syntax,
            .preamble = "import math\nfrom dataclasses import dataclass",
            .between_definitions = "\n\n",
            .list = "[{1}]",
            .structure = "{}({})",
            .field_value = "{}={}",
            .absent = "None",
            .struct_head = "@dataclass\nclass {}:",
            .struct_field = "{1}: {0}",
            .vector_type = R"(@dataclass
class Vec2:
    x: float
    y: float

    def __add__(self, other):
        return Vec2(self.x + other.x, self.y + other.y)

    def __sub__(self, other):
        return Vec2(self.x - other.x, self.y - other.y)

    def __neg__(self):
        return Vec2(-self.x, -self.y)

    def __mul__(self, factor):
        return Vec2(self.x * factor, self.y * factor)

    def __truediv__(self, divisor):
        return Vec2(self.x / divisor, self.y / divisor))",
            .vector_value = "Vec2({})"};
}

ResultForm::Presence python_presence(const Entry& /*entry*/) {
    return {"result is not None and result is not False", "result is None or result is False"};
}

}  // namespace

writing::Spelling python_spelling() {
    return {
        .syntax = python_syntax(),
        .plain_type = "# A {2} has {1}{3}.\n",
        .maths_import = "from math import {}\n",
        .adapter = {.declare = "{1} = {2}",
                    .set_global = "graze_set(\"{}\", {})",
                    .length = "math.hypot({}, {})",
                    .root = "math.sqrt({})",
                    .miss = "None",
                    .vector = "{}, {}",
                    .solid_count = "len(solids)",
                    .corner_count = "len({}.points)",
                    .empty_list = "{1} = []",
                    .loop = "for item in {1}: {2}",
                    .append = "{}.append({})"},
        .result = {.presence = python_presence, .item = "{}[{}]", .keyed_member = "{}[{}]"},
        .test_file = python_test_form(),
        .exports = python_exports(),
        .pair_test = PairTestForm{.point = "({}, {})",
                                  .points = "[{}]",
                                  .field = "\"{}\": {}",
                                  .shape = "{} = {{\"type\": \"{}\", {}}}\n",
                                  .motion = "motion = {}\n",
                                  .assertion = "assert {}\n",
                                  .length_of_way = "math.sqrt(way[0] * way[0] + way[1] * way[1])",
                                  .part = "{0}[{2}]"}};
}

}  // namespace graze::code
