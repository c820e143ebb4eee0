#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/needs.hpp"

/// What a file's text says about the game engine that it was written for.
namespace graze::code {

/// Whether Python defines a type, or imports it from anywhere but pygame.
bool has_its_own_type(const Outline& outline, const std::string& name);
/// Whether Python takes a `rect` under pygame, or calls a method that only a pygame.Rect has.
bool uses_pygame_rects(const Outline& outline);
bool uses_pygame(const Outline& outline);
/// An attribute or a method of pygame.Rect.
bool is_of_a_pygame_rect(std::string_view name);

/// Whether JavaScript is plainly a p5.js sketch.
bool is_a_p5_sketch(const Outline& outline);
/// Whether its points should be p5.Vectors.
bool uses_p5_vectors(const Outline& outline);
/// The functions and constants of p5.js that a function uses, and its file does not define.
std::vector<std::string> borrowed_from_p5(const Outline& outline, const Needs& needs);

}  // namespace graze::code
