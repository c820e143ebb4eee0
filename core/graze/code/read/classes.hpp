#pragma once

#include <set>
#include <string>

#include "graze/code/read/outline.hpp"
#include "graze/geometry/fields.hpp"

/// Which of a project's classes a value should be made of, where no declaration settles that.
namespace graze::code {

struct ClassChoice {
    std::string name;  ///< Empty if a plain object will do.
    std::string path;
    /// It has a method that Graze could not stand in for, or the function is one of its own.
    bool is_needed = false;
};

/// `likely` is a class that is known to be such a shape, if there is one.
ClassChoice class_for_a_shape(const Outline& outline, const Variable& usage, ShapeType type,
                              const std::string& likely);
/// For something that the function calls methods of, and is no shape.
ClassChoice class_with_methods(const Outline& outline, const Variable& usage);
/// In a compiled language, the one subclass among `names` that the variable is cast to. Null if
/// there is none. `holder` is the parameter that it is a field of, if it is one.
const Record* class_cast_to(const Outline& outline, const Variable& variable,
                            std::string_view holder, const std::set<std::string>* names);
/// Whether a class of Lua or Python can be added or subtracted.
bool has_operators(const Outline& outline);
/// Null if Graze's own vectors will do. `members` are as member_names() gives them.
const Record* vector_class(const Outline& outline, const std::set<std::string>& members);
/// Code that makes a vector of the project's own class, which is `owner` if that is known. Empty if
/// it has no such class with methods.
std::string own_vector_code(const Outline& outline, const std::string& owner, const std::string& x,
                            const std::string& y);

}  // namespace graze::code
