#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "graze/code/read/needs.hpp"
#include "graze/code/read/plan.hpp"
#include "graze/code/read/skeleton.hpp"

namespace graze::code {

/// How objects are made, in a language that declares no types.
enum class Making : std::uint8_t {
    constructed,  ///< By their class's constructor, where that takes their measures.
    by_fields,
    classless,    ///< Graze stands in for their getters.
    flat,         ///< A polygon's list is x, y, x, y.
    by_axes,      ///< A box's list is left, right, top, bottom.
    with_zeros,   ///< In the members that are calculated with and are no part of a shape.
    with_serials  ///< In all such members.
};

/// Turns the meanings that were found for a function's slots into its plan.
class PlanMaker {
public:
    /// `members` are the names that the file may read from an object.
    PlanMaker(const Outline& outline, const std::set<std::string>& members,
              std::array<ShapeType, 2> types, bool any_shapes, Making making = Making::constructed);

    /// `meanings` has one for each of the skeleton's slots. `motion_of` is the shape that any
    /// motion among them belongs to.
    Argument fill(const Skeleton& skeleton, std::span<const Meaning> meanings, std::size_t shape,
                  std::size_t motion_of);
    /// With only the keys of a scene's shapes.
    Argument scene_shape(std::size_t shape) const;

    /// In a language that declares no types, an object with every name that may be read.
    Argument whole_shape(const Variable& usage, std::size_t shape, int depth = 0,
                         bool is_inner = false) const;
    /// For a parameter that is no part of either shape.
    Argument spare_value(const Variable& parameter) const;
    /// For a parameter that the function puts its answer in.
    Argument output(const Variable& parameter) const;
    /// The other ways of making objects that would have made some of these differently.
    const std::set<Making>& other_makings() const { return other_makings_; }

    /// Objects of its shape's type are then made with this class.
    void set_receiver_class(const std::string& name, ShapeType type) { classes_[type] = name; }
    Plan finish(std::optional<Argument> receiver, std::vector<Argument> arguments,
                std::vector<Argument> outer = {});

private:
    Argument value_for(const Meaning& meaning, const TypeName& type, std::size_t shape) const;
    Argument bare_value_for(const Meaning& meaning, const TypeName& type, std::size_t shape) const;
    bool is_flat(const Variable& list) const;
    Argument sequence_for(const Variable& usage, std::size_t shape) const;
    Argument vector_of(const TypeName& type, Measure x, Measure y) const;
    Argument made_by_class(const Variable& usage, const std::string& name, std::size_t shape) const;
    std::string class_for(const Variable& usage, std::size_t shape, int depth) const;
    std::optional<Meaning> member_meaning(const Variable& whole, const Variable& member,
                                          std::size_t shape) const;
    std::optional<Argument> member_value(const Variable& whole, const std::string& name,
                                         std::size_t shape, int depth, bool is_inner) const;
    std::optional<Argument> filler_for(const Variable& member, std::size_t shape) const;
    Argument measured_member(const Variable& member, Meaning meaning, std::size_t shape) const;
    Argument identity(const Variable& variable, int depth) const;
    void place(Argument& part);
    void stand_still(Measure& measure) const;
    void narrow_the_doubts();
    void label(const std::string& name, const Meaning& meaning, std::size_t shape);
    void label_members(const Slot& slot, std::size_t shape);

    const Outline& outline_;
    const std::set<std::string>& members_;
    bool any_shapes_;
    Making making_;
    const Record* vector_class_;
    mutable std::set<Making> other_makings_;
    mutable std::map<const Variable*, Measure> fillers_;
    std::map<ShapeType, std::string> classes_;
    std::array<bool, 2> moves_{};
    Plan plan_;
};

}  // namespace graze::code
