#pragma once

#include <string_view>

#include "graze/code/read/lexer.hpp"

/// What names say about the parts of a game that lie round its collision code.
namespace graze::code {

/// Whether a call such as `self.sounds.jump:play` only draws, sounds or logs.
bool is_only_for_show(const Tokens& tokens, Stretch callee);
/// Whether a function of this name is run once, as the game starts.
bool sets_a_game_up(std::string_view name);

}  // namespace graze::code
