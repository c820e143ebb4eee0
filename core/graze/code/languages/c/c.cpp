#include "graze/code/languages/c/c_family.hpp"

namespace graze::code {
namespace {

constexpr CallSpelling::List c_array{"({0}[]){{{1}}}", array_loop};

class PlainC final : public CFamily {
public:
    PlainC()
        : CFamily(
              {.id = "c",
               .title = "C",
               .extension = ".c",
               .opens = " .c ",
               .comment = "//",
               .is_compiled = true},
              c_array, c_array, c_spelling(), "cc",
              "Install it with `sudo apt install gcc`, or on a Mac with `xcode-select --install`.",
              {"-fgnu89-inline"}) {
        compiler.structs_need_their_tag = true;
    }

    std::string blank(const Argument& argument) const override {
        return argument.needs_its_type() ? fmt::format("({}){{0}}", argument.type.spelled) : "0";
    }
    std::string object(const Argument& argument, const Words& parts) const override {
        Words fields;
        std::string fillings;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Argument& part = argument.parts[i];
            if (const std::string fill = filling(argument, parts, i, "made"); !fill.empty()) {
                fillings += fill + "; ";
            } else if (part.form != Argument::Form::blank) {
                fields.push_back(fmt::format(".{} = {}", part.name, stored(part, parts[i])));
            }
        }
        const std::string& type = argument.class_path;
        return fillings.empty() ? fmt::format("({}){{{}}}", type, with_commas(fields))
                                : fmt::format("({{ {} made = {{{}}}; {}made; }})", type,
                                              with_commas(fields), fillings);
    }
};

}  // namespace

const LanguageSupport& c_support() {
    static const PlainC c;
    return c;
}

}  // namespace graze::code
