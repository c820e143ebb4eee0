// Tells the languages apart by their text. One that is not here is known only by its extension.
#include <algorithm>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/other_languages.hpp"
#include "graze/code/read/block.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

bool defines_a_function(std::string_view text, Language language) {
    const Outline outline = outline_of(text, language);
    return std::ranges::any_of(outline.functions, [&](const Function& function) {
        const bool is_declared = !facts_of(language).is_compiled || !function.result.base.empty();
        return is_declared && (!function.parameters.empty() || function.name == "collide" ||
                               (function.receiver && language == Language::javascript));
    });
}

/// A variable with its type before it, as in `float x = 1` and `(Rect a, Rect b)`.
bool declares_types_first(const Tokens& tokens) {
    return has_in_a_row(tokens, {" void float double int bool boolean Vector2 PVector auto ", "?",
                                 " = , ) ; ( "}) ||
           has_in_a_row(tokens, {"?", " ( ", "?", "?", " , ) "});
}

bool has_a_function_in_braces(const Tokens& tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::size_t opening = at + (tokens[at + 1] == "(" ? 1 : 2);
        if (tokens[at] == "function" && tokens[opening] == "(" &&
            tokens.is_any(tokens.after(opening), " { : "))
            return true;
    }
    return false;
}

bool is_processing(const Tokens& tokens) {
    if (has_in_a_row(tokens,
                     {" std Mathf using namespace typedef ", " :: . UnityEngine System struct "}))
        return false;
    if (has_in_a_row(tokens, {" PVector "}) ||
        (has_in_a_row(tokens, {" void ", " setup draw ", " ( ", " ) "}) &&
         has_in_a_row(tokens, {" size background fullScreen ", " ( "})))
        return true;
    // Java has `boolean` too, and needs `Math.` before these.
    const auto calls_bare = [&tokens](std::string_view name) {
        bool is_called = false;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] != name) continue;
            if (tokens.is_any(at - 1, " float double int . ")) return false;
            is_called = is_called || tokens[at + 1] == "(";
        }
        return is_called;
    };
    return has_in_a_row(tokens, {" boolean "}) && !has_in_a_row(tokens, {" import ", " static "}) &&
           std::ranges::any_of(split_at("dist sqrt sq abs min max constrain pow", " "), calls_bare);
}

Language which_compiled(std::string_view text, const Tokens& tokens) {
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
    if (is_processing(tokens)) return Language::processing;
    if (holds_any(text, {"boolean ", "import java", "Math.sqrt", "Math.abs", "Math.max", "Math.min",
                         "Math.hypot", "System.out"}))
        return Language::java;
    return holds_any(text, {"using ", "Mathf.", "MathF.", "Math.", "public ", "private ", "new ",
                            "var ", "out ", "agnitude", "Vector2."})
               ? Language::csharp
               : Language::cpp;
}

Language which_script(std::string_view text, const Tokens& tokens) {
    const bool is_typed =
        has_in_a_row(tokens, {" ) ", " : ", " number boolean void ", " { => "}) ||
        has_in_a_row(tokens, {" let const var private public readonly ", "?", " : ", "?"}) ||
        has_in_a_row(tokens, {" interface ", "?", " { ", "?", " : "}) ||
        has_in_a_row(tokens, {" ( ", "?", " : ", "?"});
    return is_typed && !holds_any(text, {"@flow"}) ? Language::typescript : Language::javascript;
}

}  // namespace

std::optional<Language> guess_language(std::string_view text) {
    constexpr std::size_t longest = 400'000;
    if (text.size() > longest) return std::nullopt;
    const std::string_view start = trimmed(text).substr(0, 2);
    const auto is_a_script = [text] {
        return defines_a_function(typescript_support().runnable(std::string(text)),
                                  Language::javascript);
    };
    if (js::is_a_web_page(text))
        return is_a_script() ? std::optional(Language::javascript) : std::nullopt;
    if (start.starts_with('{') || start.starts_with('<') ||
        (start.starts_with('[') && !holds_any(text, {"class "})))
        return std::nullopt;
    const Tokens tokens(text, Language::javascript);
    if (defines_a_function(text, Language::python)) return Language::python;
    if (defines_a_function(text, Language::lua) && !has_a_function_in_braces(tokens))
        return Language::lua;
    // A class with methods, or an arrow, could also be C# or Java.
    const bool may_be_compiled =
        declares_types_first(tokens) && !has_a_function_in_braces(tokens) &&
        !has_in_a_row(tokens, {" let export ", "?"}) && !has_in_a_row(tokens, {" === "}) &&
        !has_in_a_row(tokens, {" constructor ", " ( "});
    if (may_be_compiled && defines_a_function(text, Language::csharp))
        return which_compiled(text, tokens);
    if (!other_language_of_text(text, Language::javascript).empty()) return std::nullopt;
    if (!may_be_compiled && is_a_script()) return which_script(text, tokens);
    if (defines_a_function(text, Language::cpp)) return which_compiled(text, tokens);
    // Statements with no function round them.
    if (!declares_types_first(tokens)) return language_of_block(text);
    const Language compiled = which_compiled(text, tokens);
    return block_in(text, compiled) ? std::optional(compiled) : std::nullopt;
}

}  // namespace graze::code
