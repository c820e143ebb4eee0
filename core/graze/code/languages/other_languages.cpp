#include "graze/code/languages/other_languages.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "graze/code/read/lexer.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

std::string other_language_of_file(std::string_view name) {
    struct Known {
        const char* title;
        const char* extensions;
    };
    constexpr std::array<Known, 23> languages{{{"Rust", " .rs "},
                                               {"GDScript", " .gd "},
                                               {"Go", " .go "},
                                               {"Ruby", " .rb "},
                                               {"Kotlin", " .kt .kts "},
                                               {"Swift", " .swift "},
                                               {"Zig", " .zig "},
                                               {"Dart", " .dart "},
                                               {"Haxe", " .hx "},
                                               {"GameMaker's GML", " .gml "},
                                               {"PHP", " .php "},
                                               {"PICO-8's Lua", " .p8 "},
                                               {"Luau", " .luau "},
                                               {"Odin", " .odin "},
                                               {"Nim", " .nim "},
                                               {"Scala", " .scala "},
                                               {"CoffeeScript", " .coffee "},
                                               {"Visual Basic", " .vb "},
                                               {"F#", " .fs "},
                                               {"Pascal", " .pas "},
                                               {"Haskell", " .hs "},
                                               {"ActionScript", " .as "},
                                               {"a Jupyter notebook", " .ipynb "}}};
    const std::string extension = lower_case(name.substr(min(name.rfind('.'), name.size())));
    for (const Known& language : languages) {
        if (!extension.empty() && is_among(extension, language.extensions)) return language.title;
    }
    return "";
}

bool has_in_a_row(const Tokens& tokens, std::initializer_list<std::string_view> steps) {
    for (std::size_t start = 0; start < tokens.size(); ++start) {
        std::size_t at = start;
        const auto fits = [&](std::string_view step) {
            ++at;
            return step == "?" ? tokens.at(at - 1).is_word() : tokens.is_any(at - 1, step);
        };
        if (std::ranges::all_of(steps, fits)) return true;
    }
    return false;
}

std::string other_language_of_text(std::string_view text, Language tried) {
    constexpr std::size_t enough = 200'000;
    const Tokens tokens(text.substr(0, enough), tried);
    const auto has = [&tokens](std::initializer_list<std::string_view> steps) {
        return has_in_a_row(tokens, steps);
    };
    if (has({" fn ", "?", " ( < "}))
        return has({" @ "}) || has({" ) ", " bool f32 f64 ", " { "}) ? "Zig" : "Rust";
    if (has({" fun ", "?", " ( . "})) return "Kotlin";
    if (has({" func ", " ( ", "?", "?", " ) ", "?", " ( "}) ||
        has({" func ", " ( ", "?", " * ", "?", " ) ", "?"}))
        return "Go";
    if (has({" func ", "?", " ( "})) {
        if (!has({" ) ", " { "}) && !has({"?", " { "})) return "GDScript";
        return has({" -> "}) || has({" let ", "?", " = "}) ? "Swift" : "Go";
    }
    if (has({" :: ", " proc ", " ( "})) return "Odin";
    if (has({" proc ", "?", " ( * "})) return "Nim";
    if (has({" < ", " ? ", " php "}) || has({" $this ", " -> "})) return "PHP";
    if (has({" def ", "?", " ( ", "?", " : "}) && has({" : ", " Boolean ", " = "})) return "Scala";
    if (has({" def "}) && has({" end "}) && !has({" function "}) && !has({" ) ", " : -> "}))
        return "Ruby";
    if (has({" function "}) && has({" : ", " Float Bool Int ", " , ) ; { = "}) &&
        !has({" : ", " number boolean "}))
        return "Haxe";
    if (has({" public private ", " function "}) ||
        has({" public private ", " static ", " function "}))
        return "ActionScript";
    if (has({" place_meeting point_distance instance_place argument0 lengthdir_x "
             "show_debug_message "}) &&
        tried != Language::python &&
        !has({" function ", " place_meeting point_distance lengthdir_x "}) &&
        !has({" def local float double "}))
        return "GameMaker's GML";
    if (has({" function ", " _init _update _update60 _draw "}) || has({" flr mget fget ", " ( "}))
        return "PICO-8's Lua";
    return "";
}

}  // namespace graze::code
