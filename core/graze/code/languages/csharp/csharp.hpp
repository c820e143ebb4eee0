#pragma once

#include "graze/code/languages/managed/managed.hpp"

namespace graze::code {

writing::Spelling csharp_spelling();

// engines.cpp

std::vector<const GameEngine*> csharp_engines(const Outline& outline);
bool has_using(const Outline& outline, std::string_view space);
/// Unity's `GetComponent<Ship>()` becomes a field called `itsShip`, which a plan can fill.
std::string with_components_as_fields(std::string text);
void add_components(Outline& outline);
/// Declares those fields.
std::string components_code(const Outline& outline);

// newer_syntax.cpp. Mono's compiler knows C# 7, and these keep the lines as they are.

/// Rewrites what the outline must see too, such as `namespace Game;` and records.
std::string with_older_declarations(std::string text);
/// Rewrites nullable marks, `new(...)` and the like.
std::string with_older_expressions(std::string text, const Outline& outline,
                                   const std::set<std::string_view>& classes);
std::set<std::string_view> reference_types(const Outline& outline);
/// Such as "a switch expression". Empty if it has none that Graze knows of.
std::string newer_syntax_in(const CodeFile& file, const Declaration& declaration);
/// Whether a statement lacks its semicolon, or an operator its value, at or just after this token.
bool is_a_slip_in_any_version(const Tokens& tokens, std::size_t token);

}  // namespace graze::code
