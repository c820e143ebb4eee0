#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graze/code/read/outline.hpp"
#include "graze/code/read/vocabulary.hpp"

/// What the members of an object mean, by their names and by what is done with them.
namespace graze::code {

/// `whole` is the object that has the member. Form::whole_shape is for one that holds more of the
/// shape, as `body` does in `a.body.width`.
std::optional<Meaning> meaning_in(const Variable& whole, const Variable& member, ShapeType type);

/// The end of a path such as `body.pos`.
struct MemberRead {
    std::string path;
    const Variable* member = nullptr;
    std::optional<Meaning> meaning;
    std::string name;  ///< As name_within() gives it.
};
std::vector<MemberRead> members_read(const Variable& whole, ShapeType type);

/// Whether one of its own members, and not of theirs, says where it is.
bool has_a_position(const Variable& whole, ShapeType type);
/// Whether the function may change where it is.
bool may_be_moved(const Variable& variable);
/// Whether the function changes it or any of its members.
bool is_written_to(const Variable& variable);

bool is_a_size(Part part);
/// Whether a plain name may be a square's side, or a circle's size.
bool names_one_size(std::string_view name);
/// Such as `type` or `shapeKind`.
bool names_a_type_tag(std::string_view name);

}  // namespace graze::code
