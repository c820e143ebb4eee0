#include "graze/code/languages/csharp/csharp.hpp"

namespace graze::code {
namespace {

using namespace writing;

Syntax csharp_syntax() {
    return {.reserved = " base fixed in out ref params default ",
            .words = {{"number", "double"},
                      {"index", "int"},
                      {"results", "double[]"},
                      {"text", "string"},
                      {"null", "0"},
                      {"^", "Math.Pow({})"},
                      {"infinity", "double.PositiveInfinity"},
                      {"count", "{1}.Count"},
                      {"append", "{1}.Add({2})"},
                      {"insert", "{1}.Insert({2}, {3})"}},
            .maths = "Math.",
            .maths_case = NameCase::pascal,
            .blocks = braces,
            .constant = "{} {} = {}",
            .variable = "{} {} = {}",
            .each_head = "foreach ({} {} in {}) {{",
            .function_head = "static {} {}({}) {{",
            .parameter = "{} {}",
            .list_type = "{}[]",
            .results = "new double[] {{{}}}",
            .choice = "{} ? {} : {}",
            .keeps_inner_names = true};
}

ExportForm csharp_exports() {
    Syntax syntax = csharp_syntax();
    syntax.indent = "    ";
    syntax.variables = NameCase::camel;
    syntax.functions = NameCase::pascal;
    syntax.function_head = "public static {} {}({}) {{";
    syntax.list_type = "List<{}>";
    return {.syntax = syntax,
            .preamble = "using System;\nusing System.Collections.Generic;",
            .class_head = "\npublic static class {}Algorithm {{",
            .list = "new {} {{ {} }}",
            .structure = "new {} {{ {} }}",
            .field_value = "{} = {}",
            .absent = "default({})",
            .struct_head = "public struct {} {{",
            .struct_field = "public {} {};",
            .end_of_struct = "}",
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
})",
            .vector_value = "new Vec2({})"};
}

constexpr std::string_view csharp_test_file = R"({1}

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
)";

TestFileForm::Setup csharp_test_setup(const Entry& entry) {
    std::string code = imports_for_tests(entry);
    if (code.find("using System;") == std::string::npos) code.insert(0, "using System;\n");
    return {entry.program->uses_stand_ins ? "CollisionTests.Main(), from anywhere in your game"
                                          : "mcs -main:CollisionTests THIS_FILE YOUR_FILES",
            code + '\n' + adapter_for_tests(entry)};
}

ResultForm::Presence csharp_presence(const Entry& entry) {
    const TypeName& type = entry.function.result;
    if (type.base == "void") return {};
    const bool is_nullable = type.spelled.ends_with('?') &&
                             entry.program->text.find("class " + type.base) == std::string::npos;
    return {"(object)result != null", "(object)result == null",
            is_nullable || type.base == "Optional" ? "result.Value" : ""};
}

}  // namespace

writing::Spelling csharp_spelling() {
    return {
        .syntax = csharp_syntax(),
        .plain_type = "struct {} {{ public double {}; }}\n",
        .polygon_type = "struct {0}Polygon {{ public {0}Point[] points; }}\n",
        .adapter = {.name = "GrazeCall",
                    .declare = "var {1} = {2}",
                    .length = "System.Math.Sqrt(System.Math.Pow({}, 2) + System.Math.Pow({}, 2))",
                    .root = "System.Math.Sqrt({})",
                    .vector = "new double[] {{ {}, {} }}",
                    .vector_type = "double[]",
                    .solids = "GrazeBox[] solids",
                    .solid_count = "solids.Length",
                    .corner_count = "{}.points.Length",
                    .empty_list = "var {1} = new System.Collections.Generic.List<{0}>()",
                    .loop = "foreach (var item in {1}) {{ {2}; }}",
                    .append = "{}.Add({})",
                    .as_array = "{0}.ToArray()"},
        .result = {.presence = csharp_presence, .item = "{}[{}]", .tuple_item = "{0}.Item{2}"},
        .test_file = {.set_up = csharp_test_setup,
                      .file = csharp_test_file,
                      .test =
                          "        Check({}, () => {{\n{}            return {};\n        }});\n",
                      .declare = "            var {} = {};\n"},
        .exports = csharp_exports()};
}

}  // namespace graze::code
