#pragma once

#include <span>

#include "graze/code/languages/remote.hpp"

namespace graze::code {

writing::Spelling python_spelling();
writing::TestFileForm python_test_form();

std::size_t indent_of(const Token& token);
void read_python(Outline& outline);
/// A method that is pasted alone keeps the indent that it had in its class.
std::string without_stray_indents(const std::string& text);

void find_python_imports(ImportFinder& finder, const Tokens& tokens, const ImportedFile& from);
/// Gives each a path that reaches it from the file.
void name_neighbours_classes(Program& program);
/// The file for each name that is imported, such as "game.vec".
std::vector<std::pair<std::string, std::filesystem::path>> python_modules(
    std::span<const Neighbour> files);

bool uses_pygame(const Outline& outline);
/// The attributes and methods of pygame.Rect.
inline constexpr std::string_view pygame_rect_members =
    " x y w h width height size left top right bottom center centerx centery "
    "topleft topright bottomleft bottomright midtop midbottom midleft midright "
    "colliderect collidepoint collidelist collidelistall clip clipline contains "
    "inflate inflate_ip move move_ip clamp clamp_ip union copy normalize ";
/// A class that is derived from pygame.Rect is made as that is, whatever its constructor takes.
void describe_kinds_of_rect(Outline& outline);
/// As LanguageSupport::engine_box().
std::optional<Argument> pygame_rect(const Outline& outline, const Variable& usage,
                                    std::size_t shape, int depth);

}  // namespace graze::code
