#include "graze/code/read/outline.hpp"

#include <algorithm>

#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

bool defines_a_function(std::string_view text, Language language) {
    const Outline outline = outline_of(text, language);
    return std::ranges::any_of(outline.functions, [&](const Function& function) {
        const bool is_declared = !facts_of(language).is_compiled || !function.result.base.empty();
        return is_declared && (!function.parameters.empty() || function.name == "collide");
    });
}

Language which_compiled(std::string_view text) {
    if (holds_any(text,
                  {"std::", "using namespace", "template <", "template<", "public:", "<cmath>"}))
        return Language::cpp;
    if (holds_any(text, {"#include", "typedef "})) {
        const bool only_c =
            holds_any(text, {".h>", "typedef struct"}) && !holds_any(text, {"& ", "class "});
        return only_c && (holds_any(text, {"typedef "}) || !holds_any(text, {"struct "}))
                   ? Language::c
                   : Language::cpp;
    }
    if (holds_any(text, {"boolean ", "import java", "Math.sqrt", "Math.abs", "Math.max", "Math.min",
                         "Math.hypot", "System.out"}))
        return Language::java;
    return holds_any(text, {"using ", "Mathf.", "MathF.", "Math.", "public ", "private ", "new ",
                            "var ", "out ", "agnitude", "Vector2."})
               ? Language::csharp
               : Language::cpp;
}

}  // namespace

bool TypeName::is_whole_number() const {
    return is_among(
        base, " int long short unsigned size_t int16_t int32_t int64_t uint32_t uint Integer ");
}

bool TypeName::is_number() const {
    return is_whole_number() || is_float() || base == "double" || base == "Double";
}

const Record* Outline::record_named(std::string_view name) const {
    const auto found = std::ranges::find(records, name, &Record::name);
    return found != records.end() ? &*found : nullptr;
}

Outline outline_of(std::string_view text, Language language) {
    Outline outline{language, Tokens(text, language)};
    for (std::size_t i = 0; i < outline.tokens.size(); ++i) {
        const Token& token = outline.tokens.at(i);
        if (token.is_word()) outline.words.emplace(token.text);
        if (token.kind == Token::Kind::text && token.text.size() > 2 && token.text.size() < 24)
            outline.words.emplace(token.text.substr(1, token.text.size() - 2));
    }
    if (language == Language::lua) read_lua(outline);
    if (language == Language::javascript) read_javascript(outline);
    if (language == Language::python) read_python(outline);
    if (facts_of(language).is_compiled) read_compiled(outline);
    study_usage(outline);
    return outline;
}

std::optional<Language> guess_language(std::string_view text) {
    constexpr std::size_t longest = 400'000;
    const std::string_view start = trimmed(text).substr(0, 2);
    const bool is_data = start.starts_with('{') || start.starts_with('<') ||
                         (start.starts_with('[') && !holds_any(text, {"class "}));
    if (text.size() > longest || is_data || !holds_any(text, {"("})) return std::nullopt;
    for (const Language language : {Language::python, Language::lua, Language::javascript}) {
        // A class with methods, or an arrow, could also be C# or Java.
        const bool is_declared = language == Language::javascript &&
                                 !holds_any(text, {"function ", "function(", "export ", "let ",
                                                   "===", "constructor("}) &&
                                 defines_a_function(text, Language::csharp);
        if (!is_declared && defines_a_function(text, language)) return language;
    }
    return defines_a_function(text, Language::cpp) ? std::optional(which_compiled(text))
                                                   : std::nullopt;
}

}  // namespace graze::code
