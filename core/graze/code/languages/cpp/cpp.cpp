#include "graze/code/languages/c/c_family.hpp"

namespace graze::code {
namespace {

class Cpp final : public CFamily {
public:
    Cpp()
        : CFamily(
              {.id = "cpp",
               .title = "C++",
               .extension = ".cpp",
               .opens = " .cpp .cc .cxx .hpp .h ",
               .comment = "//",
               .is_compiled = true},
              {"(new {0}[{2}]{{{1}}})", array_loop},
              {"{3}{{{1}}}", "graze_list<{}>(v, {}, {}, [&](int {}) {{ return {}; }})"},
              cpp_spelling(), "c++",
              "Install it with `sudo apt install g++`, or on a Mac with `xcode-select --install`.",
              {"-std=gnu++20", "-fno-access-control"}) {}

    std::string blank(const Argument& argument) const override {
        return argument.needs_its_type() ? argument.type.spelled + "{}" : "{}";
    }
    std::string object(const Argument& argument, const Words& parts) const override {
        const std::string& type = argument.class_path;
        if (argument.constructor_parts > 0) return fmt::format("{}({})", type, with_commas(parts));
        if (argument.is_aggregate) return fmt::format("{}{{{}}}", type, with_commas(parts));
        const std::string name = lambda_name(parts);
        return fmt::format("[&] {{ {0} {1}{{}}; {2}; return {1}; }}()", type, name,
                           joined_text(assignments(argument, parts, name + '.'), "; "));
    }
};

}  // namespace

const LanguageSupport& cpp_support() {
    static const Cpp cpp;
    return cpp;
}

}  // namespace graze::code
