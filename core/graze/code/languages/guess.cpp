// Tells the languages apart by their text. One that is not here is known only by its extension.
#include <algorithm>

#include "graze/code/read/outline.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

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
