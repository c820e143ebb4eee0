#pragma once

#include <set>
#include <string>
#include <vector>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/world.hpp"
#include "graze/code/write/world_spelling.hpp"

namespace graze::writing {

/// Writes the value that an adapter gives to each thing in a mover's world.
class WorldValues {
public:
    using Thing = code::world::Thing;
    using Role = code::world::Role;

    explicit WorldValues(const code::world::World& world);

    /// A name that is like `wanted`, and hides nothing of the user's.
    std::string free_name(std::string wanted);

    /// The adapter's own variables.
    struct Names {
        std::string body;
        std::string motion;
        std::string solids;
        std::string item;
        std::string walls;
    };
    const Names& names() const { return names_; }

    /// A wall, or a solid cell, is made from the adapter's `item`.
    /// Empty for a typed thing that is left as it starts.
    std::string value(const Thing& thing) const {
        return study_.is_typed() ? typed_value(thing) : untyped_value(thing);
    }
    std::string empty_cell(const Thing& cell) const;
    /// An object that has only flags, such as `solid` or `walkable`.
    std::string kind_of_cell(const Thing& cell, bool is_solid) const;
    /// Whether it holds something that Graze must set.
    bool is_grazes(const Thing& thing) const;
    bool is_a_rect(const Thing& thing) const;

    std::string in_its_units(const std::string& length) const;
    std::string motion(int axis) const;
    std::string velocity(int axis) const;
    /// Where a place of the body starts, along one axis.
    std::string start(const Thing& thing, int axis) const;
    /// The column or the row of the adapter's `item`.
    std::string cell(int axis) const;

    // Where types are declared.
    std::string type_of(const code::world::Declared& declared) const;
    std::string converted(const Thing& thing, const std::string& code) const;
    /// As a list holds it.
    std::string stored(const Thing& item, const std::string& code) const;
    /// In C# or Java. `count` is for each size of an array.
    std::string new_list(const Thing& thing, const std::string& count) const;
    static bool is_a_list(const Thing& thing);
    /// It cannot be assigned to, and so is filled where it is.
    bool is_a_fixed_array(const Thing& thing) const;

private:
    std::string typed_value(const Thing& thing) const;
    std::string typed_object(const Thing& thing) const;
    std::string typed_list(const Thing& thing) const;
    bool counts_the_walls(const Thing& thing) const;

    std::string untyped_value(const Thing& thing) const;
    std::string untyped_list(const Thing& thing) const;
    bool is_a_walls(const Thing& thing) const;
    std::string size(bool of_a_wall, int axis, double share) const;
    std::string place(bool of_a_wall, int axis, double share) const;
    double share_beside_a_rect(const Thing& thing, int axis) const;
    std::string measure(const Thing& thing, Role role, int axis) const;
    std::string vector(const Thing& thing, Role role) const;
    std::string measure_or_vector(const Thing& thing, Role role) const;
    std::string rect(bool of_a_wall, bool is_ours) const;
    std::string object(const Thing& thing, const std::vector<std::string>& names,
                       const std::vector<std::string>& values) const;
    std::string whole_object(const Thing& thing) const;
    std::string function(const Thing& thing) const;
    std::string lookup() const;
    bool is_a_table_of_kinds(const Thing& thing) const;
    bool tells_a_cells_kind(const Thing& thing) const;
    std::string is_held(Role key) const;
    std::string heading(const Thing& thing) const;
    std::string speed(const Thing& thing) const;
    std::string extent_of_the_world(const Thing& thing) const;
    std::string plain(const Thing& thing) const;
    std::string truth(bool is_true) const;

    const code::world::World& world_;
    const code::world::Study& study_;
    const code::LanguageSupport& language_;
    const WorldSpelling& spelling_;
    std::set<std::string> taken_;
    Names names_;
};

/// `code + amount`, plainly.
std::string plus(const std::string& code, double amount);

}  // namespace graze::writing
