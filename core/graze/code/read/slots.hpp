#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "graze/code/read/outline.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::code {

/// A parameter or a field that needs a value.
struct Slot {
    /// How sure it is that the function reads it.
    enum class Use : std::uint8_t { read, perhaps, idle };

    std::string name;
    std::string label;               ///< Such as "rect.width".
    std::vector<std::string> hints;  ///< The words of the names and types that it is inside.
    bool is_field = false;           ///< It may be something that has no bearing, such as a colour.
    bool may_be_number = false;
    bool may_be_vector = false;
    bool may_be_list = false;
    bool may_be_coordinates = false;
    /// Set if it may be a whole shape, in a language that declares no types.
    const Variable* usage = nullptr;
    Use use = Use::read;
    int depth = 0;              ///< How many objects it is inside.
    bool is_kinetic = false;    ///< A bounce's plan gives it its value afterwards.
    bool is_stretched = false;  ///< Nothing fitted, so its name may be taken more loosely.
};

/// A way to read some slots as one shape.
struct Match {
    std::vector<Meaning> meanings;  ///< One for each slot.
    std::vector<std::string>
        tags;         ///< The part of each name that says whose it is, as the "r" of "rx".
    double cost = 0;  ///< How far the names are stretched.
};

/// The best few ways to read all these slots as one shape of this type, the best first.
std::vector<Match> matches_for(std::span<const Slot* const> slots, ShapeType type);

/// Whether the members that a function uses are all that a vector has.
bool is_used_as_a_vector(const Variable& usage);

}  // namespace graze::code
