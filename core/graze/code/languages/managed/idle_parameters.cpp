#include "graze/code/languages/managed/managed.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// The places of the absent types of those parameters that a method at most passes on.
std::vector<std::size_t> idle_types_in(const CodeFile& file, const Declaration& method,
                                       const Names& absent) {
    const Tokens& tokens = file.tokens;
    std::vector<std::size_t> places;
    if (method.kind != Declaration::Kind::method) return places;
    const Stretch inside = tokens.inside(tokens.find({method.name, method.head.end}, " ( "));
    for (const Stretch parameter : tokens.split_at_commas(inside, true)) {
        const std::size_t name = tokens.find(parameter, " = ") - 1;
        if (absent.contains(tokens[name - 1]) && tokens[name - 2] != "." &&
            is_only_passed_on(tokens, tokens[name], {method.head.end, method.all.end}))
            places.push_back(name - 1);
    }
    return places;
}

/// As in `(Window) null`, `default(Window)`, or the variable of the binding's that holds it.
bool is_the_type_of_a_blank(const Tokens& tokens, std::size_t at) {
    return tokens[at + 1].starts_with("graze") ||
           (tokens[at + 1] == ")" && (tokens[at + 2] == "null" || tokens[at - 2] == "default"));
}

}  // namespace

bool stand_in_for_idle_parameters(CodeFiles& files, const Names& absent, Names& declared) {
    Names replaced;
    const auto replace = [](CodeFile& file, std::size_t at) {
        file.insert_before(at, "GrazeAbsent");
    };
    for (CodeFile& file : files) {
        for (const Declaration& one : file.declarations) {
            for (const std::size_t at : idle_types_in(file, one, absent)) {
                replaced.emplace(file.tokens[at]);
                replace(file, at);
            }
        }
    }
    CodeFile& own = files.front();
    for (const Declaration& one : own.declarations) {
        if (!is_among(own.name_of(one), " GrazeBind grazeBinder GrazeCall grazeCall ")) continue;
        for (std::size_t at = one.head.end; at < one.all.end; ++at) {
            if (replaced.contains(own.tokens[at]) && is_the_type_of_a_blank(own.tokens, at))
                replace(own, at);
        }
    }
    for (const std::string& type : replaced) {
        if (!declared.insert(type).second) continue;
        own.insert_after(own.tokens.size() - 1,
                         fmt::format(" {}interface GrazeAbsent{} {{}}",
                                     own.language == Language::csharp ? "public " : "", type));
    }
    return !replaced.empty();
}

}  // namespace graze::code
