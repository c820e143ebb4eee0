#include <algorithm>
#include <map>
#include <set>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// A struct, or one of its fields, as far as the code shows it.
struct Sketch {
    std::map<std::string, Sketch> members;  ///< A getter's name ends with "()".
    std::set<std::string> methods;          ///< CDeclarations of those that the file defines.
};

class TypeGuesser {
public:
    explicit TypeGuesser(const Program& program)
        : outline_(program.outline),
          tokens_(outline_.tokens),
          is_c_(program.language == Language::c),
          is_pasted_(program.text.find("#include \"") == std::string::npos) {}

    std::string text() {
        for (const Function& function : outline_.functions) {
            if (!function.is_elsewhere) study(function);
        }
        std::string text;
        std::string definitions;
        for (const auto& [name, sketch] : sketches_) {
            const bool is_generic = name.starts_with(any_struct_mark);
            if (sketch.members.empty() || unclear_.contains(name) ||
                (!is_generic && mixes_numbers()))
                continue;
            const std::string number = is_generic ? "double" : has_ints_ ? "int" : "float";
            text += fmt::format("typedef struct {0} {0};\n", name);
            const std::string members = members_of(sketch, name, number, definitions);
            definitions += fmt::format("struct {} {{ {}}};\n", name, members);
        }
        if (text.empty()) return "";
        for (const std::string& name : mentioned_) text += fmt::format("struct {};\n", name);
        return text + definitions;
    }

private:
    /// Then the verdict would hang on whether the real fields are whole numbers.
    bool mixes_numbers() const { return has_ints_ && has_fractions_; }

    bool is_lacking(const std::string& name) const {
        const bool is_a_class = is_pasted_ && !name.empty() && name[0] >= 'A' && name[0] <= 'Z' &&
                                !outline_.aliases.contains(name);
        return (is_a_class || name.starts_with(any_struct_mark)) &&
               outline_.record_named(name) == nullptr;
    }

    /// Follows `name.member.member` from the token before the first dot.
    void follow(Sketch* sketch, std::size_t at, const std::string& type) {
        for (; tokens_.at(at).is_word(); at += 2) {
            std::string name(tokens_[at]);
            if (tokens_[at + 1] == "(") {
                if (outline_.defines(name) && !type.starts_with(any_struct_mark)) return;
                // Such as `a.position.length()`, whose meaning no field could have.
                if (tokens_[at + 2] != ")" || (sketch != &sketches_[type])) unclear_.insert(type);
                name += "()";
                at += 2;
            }
            sketch = &sketch->members[name];
            if (tokens_.is_any(at + 1, " [ -> ")) unclear_.insert(type);
            if (tokens_[at + 1] != ".") return;
        }
    }

    bool is_a_bare_field(std::size_t at, const std::set<std::string_view>& locals) const {
        const std::string word(tokens_[at]);
        return tokens_.at(at).is_word() && !tokens_.is_any(at - 1, " . -> :: ") &&
               !tokens_.at(at + 1).is_word() && !locals.contains(word) && tokens_[at + 1] != "::" &&
               (tokens_[at + 1] != "(" ||
                (tokens_[at + 2] == ")" && lower_case(word).starts_with("get"))) &&
               !is_keyword(word, outline_.language) && !is_in_capitals(word) &&
               !is_among(word, " true false nullptr bool int float double static_cast ") &&
               outline_.record_named(word) == nullptr;
    }

    void study_method(const Function& function) {
        std::set<std::string_view> locals;
        for (const Variable& parameter : function.parameters) {
            locals.insert(parameter.name);
            if (outline_.record_named(parameter.type.base) != nullptr)
                mentioned_.insert(parameter.type.base);
        }
        Sketch& sketch = sketches_[function.owner];
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            const bool follows_a_type =
                tokens_.at(at - 1).is_word() && !tokens_.is_any(at - 1, " return else ");
            if (tokens_[at + 1] == "=" && (follows_a_type || tokens_.is_any(at - 1, " , & ")))
                locals.insert(tokens_[at]);
            if (follows_a_type && tokens_.is_any(at + 1, " ; , ( { ")) locals.insert(tokens_[at]);
            if (is_a_bare_field(at, locals) ||
                (tokens_[at - 2] == "this" && tokens_[at - 1] == "->"))
                follow(&sketch, at, function.owner);
        }
        std::size_t name = function.body.begin;
        while (name > 0 && (tokens_[name] != function.name || tokens_[name - 1] != "::")) --name;
        sketch.methods.insert(fmt::format("{} {};", function.result.spelled,
                                          tokens_.joined({name, function.body.begin})));
    }

    void study(const Function& function) {
        bool guesses = !function.receiver && is_lacking(function.owner);
        if (guesses) study_method(function);
        for (const Variable& parameter : function.parameters) {
            const TypeName& type = parameter.type;
            if (!is_lacking(type.base) || type.spelled != type.base) continue;
            guesses = true;
            for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
                if (tokens_[at] == parameter.name && tokens_.is_any(at + 1, " . -> ") &&
                    !tokens_.is_any(at - 1, " . -> "))
                    follow(&sketches_[type.base], at + 2, type.base);
            }
        }
        for (std::size_t at = function.body.begin; guesses && at < function.body.end; ++at) {
            has_ints_ = has_ints_ || tokens_[at] == "int";
            has_fractions_ = has_fractions_ || tokens_.is_any(at, " float double / ");
        }
    }

    /// It adds the structs of its own members to `definitions`.
    std::string members_of(const Sketch& sketch, const std::string& owner,
                           const std::string& number, std::string& definitions) const {
        std::string text;
        for (const auto& [name, member] : sketch.members) {
            const bool is_a_getter = name.ends_with("()");
            std::string field = name.substr(0, name.find('('));
            if (is_a_getter && lower_case(field).starts_with("get")) field.erase(0, 3);
            if (is_a_getter) field += '_';
            std::string type = number;
            if (!member.members.empty()) {
                type = fmt::format("{}_{}", owner, field);
                const std::string members = members_of(member, type, number, definitions);
                definitions += fmt::format("typedef struct {{ {}}} {};\n", members, type);
            }
            text += fmt::format("{} {}; ", type, field);
            if (is_a_getter && !is_c_)
                text += fmt::format("{} {} const {{ return {}; }} ", type, name, field);
        }
        for (const std::string& method : sketch.methods) text += method + ' ';
        return text;
    }

    const Outline& outline_;
    const Tokens& tokens_;
    bool is_c_;
    bool is_pasted_;
    std::map<std::string, Sketch> sketches_;
    std::set<std::string> unclear_;
    std::set<std::string> mentioned_;  ///< The file's own records, in those methods' declarations.
    bool has_ints_ = false;
    bool has_fractions_ = false;
};

}  // namespace

std::string guessed_types(const Program& program) {
    return TypeGuesser(program).text();
}

}  // namespace graze::code
