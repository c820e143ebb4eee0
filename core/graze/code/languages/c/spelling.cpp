#include <algorithm>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/c/engines.hpp"
#include "graze/code/languages/c/project.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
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
    return {"cc THIS_FILE -lm && ./a.out", c_family_test_setup(*entry.program)};
}

/// C++ shares this, and has optionals as well as pointers.
ResultForm::Presence c_presence(const Entry& entry) {
    const TypeName& type = entry.function.result;
    if (type.is_pointer || is_among(type.base, " optional Optional "))
        return {"result", "!result", "(*result)"};
    return {};
}

}  // namespace

std::string c_family_test_setup(const Program& program) {
    check_it_can_be_tested(program);
    const auto including = [](const std::filesystem::path& file) {
        std::string name = path_text(file);
        std::erase_if(name, [](char c) { return c == '"' || c == '\n' || c == '\r'; });
        return fmt::format("#include \"{}\"\n", name);
    };
    std::string text = implementation_macros(program) + usual_includes(program);
    if (holds_any(program.source.text,
                  {"graze_blank", "graze_set", "graze_kept", "GRAZE_FILL", "GrazeShared"}))
        text += driver_text("making.h");
    // A file that includes its engine is tested with the real one.
    text += holds_any(program.text, {"#include"}) ? guessed_types_of(program)
                                                  : surroundings_of(program);
    if (with_adapters_types(program.source.text, program.language) != program.source.text) {
        std::string names;
        for (const ShapeType type : convex_types) {
            if (program.outline.mentions(adapter_type(type))) names += adapter_type(type) + ' ';
        }
        const std::string declared = with_adapters_types(names, program.language);
        text += declared.substr(0, declared.size() - names.size());
    }
    text += "\n#define main your_own_main\n";
    const std::vector<const Neighbour*> sources = sources_needed(program, "graze_call");
    const std::filesystem::path own = path_from(program.source.name).filename();
    // Its own source includes it, and it may have no guard.
    const auto includes_it = [&](const Neighbour* source) {
        return !is_a_source(own) && source->file.stem() == own.stem();
    };
    if (std::ranges::none_of(sources, includes_it)) text += including(own);
    for (const Neighbour* source : sources)
        text += including(source->file.lexically_relative(program.folder));
    return fmt::format("{}#undef main\n\n{}\n", text, program.adapter.text);
}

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
