#include "graze/code/languages/c/c_family.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using namespace writing;

Syntax c_syntax() {
    return {.words = {{"number", "double"},
                      {"index", "int"},
                      {"text", "const char*"},
                      {"results", "Point"},
                      {"null", "0"},
                      {"^", "pow({})"},
                      {"infinity", "HUGE_VAL"},
                      {"min", "fmin({})"},
                      {"max", "fmax({})"},
                      {"abs", "fabs({})"}},
            .blocks = braces,
            .constant = "const {} {} = {}",
            .variable = "{} {} = {}",
            .each_head = "for (int i = 0; i < count; i++) {{ {} {} = {}[i];",
            .function_head = "{} {}({}) {{",
            .parameter = "{} {}",
            .list_parameter = "{} {}[], int count",
            .list_type = "{}",
            .results = "(Point){{{}}}",
            .choice = "{} ? {} : {}"};
}

constexpr std::string_view c_test_file = R"(#include <math.h>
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
)";

TestFileForm::Setup c_test_setup(const Entry& entry) {
    return {"cc THIS_FILE -lm && ./a.out", usual_includes(*entry.program)};
}

/// C++ shares this, and has optionals as well as pointers.
ResultForm::Presence c_presence(const Entry& entry) {
    const TypeName& type = entry.function.result;
    if (type.is_pointer || is_among(type.base, " optional Optional "))
        return {"result", "!result", "(*result)"};
    return {};
}

}  // namespace

writing::Spelling c_spelling() {
    return {.syntax = c_syntax(),
            .plain_type = "typedef struct {{ double {1}; }} {0};\n",
            .polygon_type = "typedef struct {{ {0}Point* points; int count; }} {0}Polygon;\n",
            .adapter = {.declare = "{} {} = {}",
                        .length = "hypot({}, {})",
                        .root = "sqrt({})",
                        .vector = "(GrazePoint){{{}, {}}}",
                        .vector_type = "GrazePoint",
                        .solids = "GrazeBox solids[], int count",
                        .solid_count = "count",
                        .corner_count = "{}.count",
                        .empty_list = "{} {}[{} + 1]",
                        .loop = "for (int i = 0; i < {3}; i++) {{ {0} item = {1}[i]; {2}; }}",
                        .append = "{}[i] = {}"},
            .result = {.presence = c_presence, .item = "{}[{}]"},
            .test_file = {.set_up = c_test_setup,
                          .file = c_test_file,
                          .test = "    {{\n{1}        check({0}, !!({2}));\n    }}\n",
                          .declare = "        __auto_type {} = {};\n"}};
}

}  // namespace graze::code
