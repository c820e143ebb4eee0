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

TestFileForm::Setup java_test_setup(const Entry& entry) {
    return {"javac CollisionTests.java YOUR_FILES && java CollisionTests",
            imports_for_tests(entry) + '\n' + adapter_for_tests(entry)};
}

constexpr std::string_view processing_test_file = R"({1}
int collisionFailures;

void checkCollisionTest(String name, java.util.concurrent.Callable<Boolean> test) {{
    try {{
        if (test.call()) return;
    }} catch (Exception error) {{
        name += ": " + error;
    }}
    println("FAILED: " + name);
    ++collisionFailures;
}}

void collisionTests() {{
    GrazeMake.sketch = this;
{2}    println(collisionFailures + " failed");
}}
)";

TestFileForm::Setup processing_test_setup(const Entry& entry) {
    check_it_can_be_tested(*entry.program);
    std::string code;
    const CodeFile file(entry.program->text, Language::processing);
    for (const Declaration& one : file.declarations) {
        if (!one.owner && file.name_of(one).starts_with("Graze"))
            code += file.text_of(one.all) + '\n';
    }
    return {
        "collisionTests(), from the setup() of the sketch that has this file as a tab",
        code + entry.program->adapter.text + "\nstatic " + maker_for_tests(Language::processing)};
}

ResultForm::Presence java_presence(const Entry& entry) {
    const TypeName& type = entry.function.result;
    if (type.base == "Optional") return {"result.isPresent()", "result.isEmpty()", "result.get()"};
    if (type.base == "OptionalDouble")
        return {"result.isPresent()", "result.isEmpty()", "result.getAsDouble()"};
    const bool is_an_object = type.is_array || type.base[0] < 'a';
    if (!is_an_object) return {};
    return {"result != null", "result == null"};
}

}  // namespace

writing::Spelling java_spelling() {
    return {.syntax = java_syntax(),
            .plain_type = "static class {} {{ double {}; }}\n",
            .polygon_type = "static class {0}Polygon {{ {0}Point[] points; }}\n",
            .adapter = {.name = "grazeCall",
                        .declare = "var {1} = {2}",
                        .length = "Math.hypot({}, {})",
                        .root = "Math.sqrt({})",
                        .vector = "new double[] {{{}, {}}}",
                        .vector_type = "double[]",
                        .solids = "GrazeBox[] solids",
                        .solid_count = "solids.length",
                        .corner_count = "{}.points.length",
                        .empty_list = "var {1} = new java.util.ArrayList<{0}>()",
                        .loop = "for (var item : {1}) {{ {2}; }}",
                        .append = "{}.add({})",
                        .as_array = "{0}.toArray(new {1}[0])"},
            .result = {.presence = java_presence, .item = "{}[{}]", .record_member = "{}.{}()"},
            .test_file = {
                .set_up = java_test_setup,
                .file = java_test_file,
                .test = "        check({}, () -> {{\n{}            return {};\n        }});\n",
                .declare = "            var {} = {};\n"}};
}

writing::Spelling processing_spelling() {
    writing::Spelling spelling = java_spelling();
    // A static function could not call the sketch's own.
    spelling.syntax.function_head = "{} {}({}) {{";
    spelling.test_file = {
        .set_up = processing_test_setup,
        .file = processing_test_file,
        .test = "    checkCollisionTest({}, () -> {{\n{}        return {};\n    }});\n",
        .declare = "        var {} = {};\n"};
    return spelling;
}

}  // namespace graze::code
