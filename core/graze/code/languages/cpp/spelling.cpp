#include "graze/code/languages/c/c_family.hpp"

namespace graze::code {
namespace {

using namespace writing;

ExportForm cpp_exports(Syntax syntax) {
    syntax.indent = "    ";
    syntax.words = {{"number", "double"},
                    {"index", "int"},
                    {"min", "std::fmin({})"},
                    {"max", "std::fmax({})"},
                    {"infinity", "HUGE_VAL"},
                    {"count", "int({1}.size())"},
                    {"append", "{1}.push_back({2})"},
                    {"insert", "{1}.insert({1}.begin() + {2}, {3})"}};
    syntax.maths = "std::";
    syntax.each_head = "for (const {} {} : {}) {{";
    syntax.function_head = "inline {} {}({}) {{";
    syntax.list_parameter = "const {}& {}";
    return {.syntax = syntax,
            .preamble = "#include <cmath>\n#include <vector>",
            .list = "{}{{{}}}",
            .structure = "{}{{{}}}",
            .field_value = "{1}",
            .absent = "{}{{}}",
            .struct_head = "struct {} {{",
            .struct_field = "{} {};",
            .end_of_struct = "};",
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

TestFileForm::Setup cpp_test_setup(const Entry& entry) {
    return {"c++ -std=c++20 -fno-access-control THIS_FILE && ./a.out",
            c_family_test_setup(*entry.program)};
}

}  // namespace

writing::Spelling cpp_spelling() {
    Spelling spelling = c_spelling();
    spelling.syntax.each_head = "for ({} {} : {}) {{";
    spelling.syntax.list_parameter = "";
    spelling.syntax.list_type = "std::vector<{}>";
    spelling.syntax.results = "{{{}}}";
    spelling.plain_type = "struct {} {{ double {}; }};\n";
    spelling.polygon_type = "struct {0}Polygon {{ std::vector<{0}Point> points; }};\n";
    spelling.test_file.set_up = cpp_test_setup;
    spelling.test_file.declare = "        auto {} = {};\n";
    spelling.result.item = "std::get<{1}>({0})";
    AdapterForm& adapter = spelling.adapter;
    adapter.vector = "{{{}, {}}}";
    adapter.solids = "std::vector<GrazeBox> solids";
    adapter.solid_count = "solids.size()";
    adapter.corner_count = "{}.points.size()";
    adapter.empty_list = "std::vector<{}> {}";
    adapter.loop = "for (auto item : {1}) {{ {2}; }}";
    adapter.append = "{}.push_back({})";
    adapter.as_array = "{0}.data()";
    spelling.exports = cpp_exports(spelling.syntax);
    spelling.pair_test = PairTestForm{.point = "{{{}, {}}}",
                                      .points = "{{{}}}",
                                      .field = "{1}",
                                      .shape = "const {3} {0}{{{2}}};\n",
                                      .motion = "const Vec motion{};\n",
                                      .assertion = "assert({});\n",
                                      .length_of_way = "std::sqrt(way.x * way.x + way.y * way.y)"};
    return spelling;
}

}  // namespace graze::code
