#pragma once

#include <set>
#include <string>
#include <vector>

#include "graze/code/read/argument.hpp"
#include "graze/code/read/slots.hpp"

namespace graze::code {

/// As a field's keyword, it marks one of a union's members, of which only one can be filled.
inline constexpr std::string_view union_keyword = "union";

/// A parameter as a tree, whose undecided leaves each have a slot at their `place`.
struct Skeleton {
    Argument tree;
    std::vector<Slot> slots;
    /// Why it can be no part of a shape, if it cannot.
    std::string problem;
};

/// It points into `variable`. With `members`, the names that the function may read, an object has
/// only the fields that bear on it. In a bounce, one that has a velocity is made with no
/// constructor.
Skeleton skeleton_of(const Outline& outline, const Variable& variable, const std::string& name,
                     const std::set<std::string>* members = nullptr, bool bounces = false);
/// A class's constructor, in a language that declares no types.
Skeleton skeleton_of(const Outline& outline, const Record& record);

/// Whether its members are x and y, with perhaps a z.
bool is_a_vector(const Record& record);
/// A vector of this type, or with no type the file's own or the language's.
Argument vector_argument(const Outline& outline, const TypeName& type, Measure x, Measure y);
/// Of this class, or with none the language's own.
Argument vector_argument(const Outline& outline, const Record* record, const TypeName& type,
                         Measure x, Measure y);
Argument number_argument(Measure measure, const TypeName& type = {});
Argument flag_argument(const std::string& name, const TypeName& type, bool value);
bool is_a_flag(const TypeName& type);
bool is_a_pair_of_numbers(const TypeName& type);
/// Such as std::vector<Vec2> or List<Rect>.
bool is_a_container(const TypeName& type);
/// Of a list, such as std::vector<Vec2> or Vec2[].
TypeName element_of(const TypeName& list);

}  // namespace graze::code
