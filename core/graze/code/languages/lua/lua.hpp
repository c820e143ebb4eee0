#pragma once

#include "graze/code/languages/support.hpp"

/// Lua runs inside Graze, with its drivers.
namespace graze::code {

writing::Spelling lua_spelling();
std::string lua_quoted(std::string_view text);
/// With a console's own syntax, such as `+=`, spelled out on the same lines.
std::string in_plain_lua(const std::string& text);
bool is_for_pico8(const Tokens& tokens);
void read_lua(Outline& outline);
/// A record's path is what is called to make one: `Ball`, `Ball.new` or `Ball:new`.
void add_lua_classes(Program& program);
/// The class itself, of such a path.
std::string lua_class_in(std::string path);
void find_lua_imports(ImportFinder& finder, std::string_view text, const ImportedFile& from);
/// What `require` knows it by.
std::string module_name(const Neighbour& neighbour);
/// As choose_function(). Lua also has `collide(a, b)`, which may be made in any way at all, and may
/// be written for a scene's own keys.
Choice choose_in_lua(const Program& program, const Expectation& expected);
std::unique_ptr<Engine> lua_engine(std::shared_ptr<const Entry> entry);

}  // namespace graze::code
