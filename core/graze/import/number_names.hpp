#pragma once

#include "graze/import/input.hpp"
#include "graze/import/number_groups.hpp"

/// What the names beside pasted numbers mean. Names are in lower case, without underscores.
namespace graze {

/// Such as x, width and radius.
bool names_one_number(std::string_view name);
/// Such as min, position and velocity.
bool names_a_vector(std::string_view name);
bool is_radius(const NumberGroup::Number& number);

struct NumberRole {
    bool second = false;  ///< Of the two points, or the size.
    std::optional<bool> is_y;
    std::optional<Reading> implies;
};
NumberRole role_of(const NumberGroup::Number& number);

/// A box's angle, as it was named and as degrees.
struct PastedAngle {
    double degrees = 0;
    bool unit_is_named = false;
};

/// Takes the one number that is named as an angle or rotation out of the group.
std::optional<PastedAngle> take_angle(NumberGroup& group);
/// The same for a velocity's or motion's x and y.
std::optional<Vec> take_motion(NumberGroup& group);

/// Spells out short names, turns a diameter into a radius, and takes out the numbers that are
/// named as something other than a position or a size. Returns their names.
std::vector<std::string> keep_geometry(NumberGroup& group);

}  // namespace graze
