#include "graze/code/languages/java/java.hpp"

namespace graze::code {
namespace {

using namespace writing;

Syntax java_syntax() {
    return {.words = {{"number", "double"},
                      {"bool", "boolean"},
                      {"text", "String"},
                      {"results", "double[]"},
                      {"null", "0"},
                      {"^", "Math.pow({})"},
                      {"infinity", "Double.POSITIVE_INFINITY"}},
            .maths = "Math.",
            .blocks = braces,
            .constant = "final {} {} = {}",
            .variable = "{} {} = {}",
            .each_head = "for ({} {} : {}) {{",
            .function_head = "static {} {}({}) {{",
            .parameter = "{} {}",
            .list_type = "{}[]",
            .results = "new double[] {{{}}}",
            .choice = "{} ? {} : {}"};
}

constexpr std::string_view java_test_file = R"({1}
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
)";

TestFileForm::Setup java_test_setup(const Entry& /*entry*/) {
    return {"javac CollisionTests.java YOUR_FILE && java CollisionTests"};
}

ResultForm::Presence java_presence(const Entry& entry) {
    const TypeName& type = entry.function.result;
    if (type.base == "Optional") return {"result.isPresent()", "result.get()"};
    if (type.base == "OptionalDouble") return {"result.isPresent()", "result.getAsDouble()"};
    const bool is_an_object = type.is_array || type.base[0] < 'a';
    return {is_an_object ? "result != null" : ""};
}

}  // namespace

writing::Spelling java_spelling() {
    return {.syntax = java_syntax(),
            .plain_type = "static class {} {{ double {}; }}\n",
            .polygon_type = "static class Polygon { Point[] points; }\n",
            .test_file = {
                .set_up = java_test_setup,
                .file = java_test_file,
                .test = "        check({}, () -> {{\n{}            return {};\n        }});\n",
                .declare = "            var {} = {};\n",
                .result = {.presence = java_presence,
                           .item = "{}[{}]",
                           .member = "{}.{}",
                           .record_member = "{}.{}()"}}};
}

}  // namespace graze::code
