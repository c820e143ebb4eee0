#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/outline.hpp"

/// In a compiled language, a getter such as `getWidth` may be abstract, or work its value out from
/// a picture or a constant. Such a getter is **given**: Graze fills it as it would a field, and
/// does not run it.
namespace graze::code {

bool is_a_given_getter(const Outline& outline, const Function& function);
/// Those of a class and its bases.
std::vector<const Function*> given_getters_of(const Outline& outline, const Record& record);
/// The getter whose name says what a field is, as `getWidth` does for `m_objW`. Null if none does.
const Function* accessor_of(const Outline& outline, const Record& record, std::string_view field);

/// Such as `texture` or `PImage`.
bool names_a_picture(std::string_view name);

/// What an object's part for it is called: "Ball.getWidth()".
std::string part_name_of(const Function& getter);
bool names_a_getter(std::string_view part_name);

}  // namespace graze::code
