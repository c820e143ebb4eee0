#pragma once

#include "graze/code/languages/remote.hpp"

namespace graze::code {

writing::Spelling python_spelling();
void read_python(Outline& outline);
/// `package` is the folder of the file, below its root.
void find_python_imports(ImportFinder& finder, const Tokens& tokens,
                         const std::filesystem::path& package);

bool uses_pygame(const Outline& outline);
/// The attributes and methods of pygame.Rect.
inline constexpr std::string_view pygame_rect_members =
    " x y w h width height size left top right bottom center centerx centery "
    "topleft topright bottomleft bottomright midtop midbottom midleft midright "
    "colliderect collidepoint collidelist collidelistall clip clipline contains "
    "inflate inflate_ip move move_ip clamp clamp_ip union copy normalize ";
/// As LanguageSupport::engine_box().
std::optional<Argument> pygame_rect(const Outline& outline, const Variable& usage,
                                    std::size_t shape, int depth);

}  // namespace graze::code
