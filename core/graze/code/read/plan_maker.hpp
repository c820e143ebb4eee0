#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "graze/code/read/plan.hpp"
#include "graze/code/read/skeleton.hpp"

namespace graze::code {

/// The names that a file may read from an object.
std::set<std::string> member_names(const Outline& outline);

/// Turns the meanings that were found for a function's slots into its plan.
class PlanMaker {
public:
    /// `members` are the names that the file may read from an object.
    PlanMaker(const Outline& outline, const std::set<std::string>& members,
              std::array<ShapeType, 2> types, bool any_shapes);

    /// `meanings` has one for each of the skeleton's slots. `motion_of` is the shape that any
    /// motion among them belongs to.
    Argument fill(const Skeleton& skeleton, std::span<const Meaning> meanings, std::size_t shape,
                  std::size_t motion_of);
    /// With only the keys of a scene's shapes.
    Argument scene_shape(std::size_t shape) const;

    /// In a language that declares no types, an object with every name that the file uses.
    Argument whole_shape(const Variable& usage, std::size_t shape, int depth = 0) const;

    /// Objects of its shape's type are then made with this class.
    void set_receiver_class(const std::string& name, ShapeType type) { classes_[type] = name; }
    Plan finish(std::optional<Argument> receiver, std::vector<Argument> arguments);

private:
    Argument value_for(const Meaning& meaning, const TypeName& type, std::size_t shape) const;
    Argument bare_value_for(const Meaning& meaning, const TypeName& type, std::size_t shape) const;
    Argument sequence_for(const Variable& usage, std::size_t shape) const;
    Argument made_by_class(const std::string& declared, std::size_t shape) const;
    std::optional<Meaning> member_meaning(const std::string& name, std::size_t shape) const;
    void label(const std::string& name, const Meaning& meaning, std::size_t shape);
    void label_members(const Slot& slot, std::size_t shape);

    const Outline& outline_;
    const std::set<std::string>& members_;
    bool any_shapes_;
    std::map<ShapeType, std::string> classes_;
    std::array<bool, 2> moves_{};
    Plan plan_;
};

}  // namespace graze::code
