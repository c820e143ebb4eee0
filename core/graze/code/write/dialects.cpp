#include "graze/code/write/dialects.hpp"

#include <cmath>
#include <vector>

#include "graze/io/input_error.hpp"

namespace graze::codegen {
namespace {

Spelling lua_spelling() {
    return {.indent = "  ",
            .reserved = " end local repeat until then ",
            .words = {{"&&", "and"},
                      {"||", "or"},
                      {"!", "not "},
                      {"!=", "~="},
                      {"continue", "goto continue"},
                      {"min", "math.min({})"},
                      {"max", "math.max({})"},
                      {"abs", "math.abs({})"},
                      {"sqrt", "math.sqrt({})"},
                      {"cos", "math.cos({})"},
                      {"sin", "math.sin({})"},
                      {"infinity", "math.huge"},
                      {"count", "#{1}"},
                      {"append", "table.insert({})"},
                      {"insert", "table.insert({1}, {2} + 1, {3})"}},
            .constant = "local {1} = {2}",
            .variable = "local {1} = {2}",
            .if_head = "if {} then",
            .short_if = "if {} then {} end",
            .else_head = "else",
            .each_head = "for _, {1} in ipairs({2}) do",
            .count_head = "for {} = {}, {} - 1 do",
            .end_of_block = "end",
            .function_head = "local function {1}({2})",
            .parameter = "{1}",
            .list = "{{{1}}}",
            .structure = "{{{1}}}",
            .field_value = "{} = {}",
            .choice = "{} and {} or {}",
            .absent = "nil"};
}

Spelling javascript_spelling() {
    return {.indent = "  ",
            .is_camel_case = true,
            .reserved = " new default ",
            .words = {{"==", "==="},
                      {"!=", "!=="},
                      {"min", "Math.min({})"},
                      {"max", "Math.max({})"},
                      {"abs", "Math.abs({})"},
                      {"sqrt", "Math.sqrt({})"},
                      {"cos", "Math.cos({})"},
                      {"sin", "Math.sin({})"},
                      {"infinity", "Infinity"},
                      {"count", "{1}.length"},
                      {"append", "{1}.push({2})"},
                      {"insert", "{1}.splice({2}, 0, {3})"}},
            .constant = "const {1} = {2}",
            .variable = "let {1} = {2}",
            .end_of_statement = ";",
            .if_head = "if ({}) {{",
            .short_if = "if ({}) {}",
            .else_head = "} else {",
            .each_head = "for (const {1} of {2}) {{",
            .count_head = "for (let {0} = {1}; {0} < {2}; ++{0}) {{",
            .end_of_block = "}",
            .function_head = "function {1}({2}) {{",
            .parameter = "{1}",
            .list = "[{1}]",
            .structure = "{{ {1} }}",
            .field_value = "{}: {}",
            .choice = "{} ? {} : {}",
            .absent = "null"};
}

Spelling python_spelling() {
    return {.indent = "    ",
            .has_operators = true,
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
                      {"sqrt", "math.sqrt({})"},
                      {"cos", "math.cos({})"},
                      {"sin", "math.sin({})"},
                      {"infinity", "math.inf"},
                      {"count", "len({})"},
                      {"append", "{1}.append({2})"},
                      {"insert", "{1}.insert({2}, {3})"}},
            .constant = "{1} = {2}",
            .variable = "{1} = {2}",
            .if_head = "if {}:",
            .else_head = "else:",
            .each_head = "for {1} in {2}:",
            .count_head = "for {} in range({}, {}):",
            .function_head = "def {1}({2}) -> {0}:",
            .parameter = "{1}: {0}",
            .list_type = "list[{}]",
            .list = "[{1}]",
            .structure = "{}({})",
            .field_value = "{}={}",
            .choice = "{1} if {0} else {2}",
            .absent = "None",
            .struct_head = "@dataclass\nclass {}:",
            .struct_field = "{1}: {0}",
            .preamble = "import math\nfrom dataclasses import dataclass",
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
        return Vec2(self.x / divisor, self.y / divisor))"};
}

Spelling cpp_spelling() {
    return {.indent = "    ",
            .has_operators = true,
            .words = {{"number", "double"},
                      {"index", "int"},
                      {"min", "std::fmin({})"},
                      {"max", "std::fmax({})"},
                      {"abs", "std::abs({})"},
                      {"sqrt", "std::sqrt({})"},
                      {"cos", "std::cos({})"},
                      {"sin", "std::sin({})"},
                      {"infinity", "HUGE_VAL"},
                      {"count", "int({1}.size())"},
                      {"append", "{1}.push_back({2})"},
                      {"insert", "{1}.insert({1}.begin() + {2}, {3})"}},
            .constant = "const {} {} = {}",
            .variable = "{} {} = {}",
            .end_of_statement = ";",
            .if_head = "if ({}) {{",
            .short_if = "if ({}) {}",
            .else_head = "} else {",
            .each_head = "for (const {} {} : {}) {{",
            .count_head = "for (int {0} = {1}; {0} < {2}; ++{0}) {{",
            .end_of_block = "}",
            .function_head = "inline {} {}({}) {{",
            .parameter = "{} {}",
            .list_type = "std::vector<{}>",
            .list = "{}{{{}}}",
            .structure = "{}{{{}}}",
            .field_value = "{1}",
            .choice = "{} ? {} : {}",
            .absent = "{}{{}}",
            .struct_head = "struct {} {{",
            .struct_field = "{} {};",
            .end_of_struct = "};",
            .preamble = "#include <cmath>\n#include <vector>",
            .vector_type = R"(struct Vec2 {
    double x;
    double y;
};
inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
inline Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
inline Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
inline bool operator==(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(Vec2 a, Vec2 b) { return !(a == b); })"};
}

Spelling csharp_spelling() {
    return {.indent = "    ",
            .has_operators = true,
            .is_camel_case = true,
            .reserved = " base fixed in out ref params default ",
            .words = {{"number", "double"},
                      {"index", "int"},
                      {"min", "Math.Min({})"},
                      {"max", "Math.Max({})"},
                      {"abs", "Math.Abs({})"},
                      {"sqrt", "Math.Sqrt({})"},
                      {"cos", "Math.Cos({})"},
                      {"sin", "Math.Sin({})"},
                      {"infinity", "double.PositiveInfinity"},
                      {"count", "{1}.Count"},
                      {"append", "{1}.Add({2})"},
                      {"insert", "{1}.Insert({2}, {3})"}},
            .constant = "{} {} = {}",
            .variable = "{} {} = {}",
            .end_of_statement = ";",
            .if_head = "if ({}) {{",
            .short_if = "if ({}) {}",
            .else_head = "} else {",
            .each_head = "foreach ({} {} in {}) {{",
            .count_head = "for (int {0} = {1}; {0} < {2}; ++{0}) {{",
            .end_of_block = "}",
            .function_head = "public static {} {}({}) {{",
            .parameter = "{} {}",
            .list_type = "List<{}>",
            .list = "new {} {{ {} }}",
            .structure = "new {} {{ {} }}",
            .field_value = "{} = {}",
            .choice = "{} ? {} : {}",
            .absent = "default({})",
            .struct_head = "public struct {} {{",
            .struct_field = "public {} {};",
            .end_of_struct = "}",
            .preamble = "using System;\nusing System.Collections.Generic;",
            .vector_type = R"(public struct Vec2 {
    public double x, y;
    public Vec2(double x, double y) { this.x = x; this.y = y; }
    public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.x + b.x, a.y + b.y);
    public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.x - b.x, a.y - b.y);
    public static Vec2 operator -(Vec2 a) => new Vec2(-a.x, -a.y);
    public static Vec2 operator *(Vec2 a, double factor) => new Vec2(a.x * factor, a.y * factor);
    public static Vec2 operator /(Vec2 a, double divisor) => new Vec2(a.x / divisor, a.y / divisor);
    public static bool operator ==(Vec2 a, Vec2 b) => a.x == b.x && a.y == b.y;
    public static bool operator !=(Vec2 a, Vec2 b) => !(a == b);
    public override bool Equals(object other) => other is Vec2 v && this == v;
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
})"};
}

}  // namespace

const Spelling& spelling_of(code::Language language) {
    using code::Language;
    static const std::map<Language, Spelling> all{{Language::lua, lua_spelling()},
                                                  {Language::javascript, javascript_spelling()},
                                                  {Language::python, python_spelling()},
                                                  {Language::cpp, cpp_spelling()},
                                                  {Language::csharp, csharp_spelling()}};
    if (!all.contains(language))
        throw InputError("algorithms can be exported as Lua, JavaScript, Python, C++ or C#");
    return all.at(language);
}

}  // namespace graze::codegen
