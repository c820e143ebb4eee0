#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/code/read/getters.hpp"
#include "graze/code/read/skeleton.hpp"

namespace graze::code {
namespace {

class Cpp final : public CFamily {
public:
    Cpp()
        : CFamily(
              {.id = "cpp",
               .title = "C++",
               .extension = ".cpp",
               .opens = " .cpp .cc .cxx .c++ .hpp .hh .hxx .h .inl .ipp ",
               .comment = "//",
               .is_compiled = true},
              {"(new {0}[{2}]{{{1}}})", array_loop},
              {"{3}{{{1}}}",
               "graze_list<std::vector<{}>>(v, {}, {}, [&](int {}) {{ return {}; }})"},
              cpp_spelling(), "c++",
              "Install it with `sudo apt install g++`, or on a Mac with `xcode-select --install`.",
              {"-std=gnu++20", "-fno-access-control", "-fpermissive"}) {}

    std::string blank(const Argument& argument) const override {
        if (!argument.needs_its_type()) return "{}";
        const TypeName& type = argument.type;
        return type.is_number() || type.base == "bool"
                   ? type.spelled + "{}"
                   : fmt::format("graze_blank<{}>()", type.spelled);
    }
    std::string object(const Argument& argument, const Words& parts) const override {
        const std::string& type = argument.class_path;
        const std::string name = lambda_name(parts);
        Words given;
        Words designated;
        Words statements;
        bool is_aggregate = argument.is_aggregate;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Argument& part = argument.parts[i];
            const std::string value = stored(part, parts[i]);
            if (i < argument.constructor_parts) {
                given.push_back(for_a_constructor(part, value));
            } else if (std::string fill = filling(argument, parts, i, name); !fill.empty()) {
                statements.push_back(std::move(fill));
                is_aggregate = false;
            } else if (part.form != Argument::Form::blank) {
                designated.push_back(fmt::format(".{} = {}", part.name, value));
                statements.push_back(setting(name, part, value));
                is_aggregate = is_aggregate && part.type.keyword.empty();
            } else if (!part.type.is_number() && !part.type.is_pointer &&
                       part.type.base != "bool") {
                // Its class may have no constructor that braces could call.
                is_aggregate = false;
            }
        }
        if (is_aggregate && given.empty())
            return fmt::format("{}{{{}}}", type, with_commas(designated));
        std::string made = given.empty() ? fmt::format("graze_blank<{}>()", type)
                                         : fmt::format("{}({})", type, with_commas(given));
        if (statements.empty()) return made;
        return fmt::format("[&] {{ auto {0} = {1}; {2}; return {0}; }}()", name, made,
                           joined_text(statements, "; "));
    }

private:
    /// It may keep a reference to what it is given.
    static std::string for_a_constructor(const Argument& part, const std::string& value) {
        if (!part.type.is_reference || part.type.is_pointer || part.type.is_number()) return value;
        if (part.form == Argument::Form::blank)
            return fmt::format("graze_blank<{}&>()", part.type.spelled);
        return part.type.is_const ? value : fmt::format("*graze_kept({})", value);
    }

    /// An engine's field may have a method that sets it, which its type's keyword then gives.
    static std::string setting(const std::string& owner, const Argument& part,
                               const std::string& value) {
        if (names_a_getter(part.name)) {
            const Words names = split_at(part.name, ".()");
            return fmt::format("{}.{} = {}", owner, field_for_a_getter(names[0], names[1]), value);
        }
        if (part.type.keyword == smart_pointer_keyword)
            return fmt::format("{}.{}.reset(new auto({}))", owner, part.name, value);
        if (!part.type.keyword.empty() && part.type.keyword != union_keyword)
            return owner + '.' + filled(part.type.keyword, value);
        const bool is_fixed = part.type.is_const && !part.type.is_pointer;
        return filled(is_fixed ? "graze_set({}.{}, {})" : "{}.{} = {}", owner, part.name, value);
    }
};

}  // namespace

const LanguageSupport& cpp_support() {
    static const Cpp cpp;
    return cpp;
}

}  // namespace graze::code
