#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "graze/geometry/shapes.hpp"

namespace graze {

/// The pairs of shapes that an algorithm's function takes, in its own order.
class Takes {
public:
    using Rule = std::function<bool(ShapeType, ShapeType)>;

    /// Any two convex shapes, or those of them that `narrower` allows.
    static Takes any_convex(Rule narrower = {});
    /// These two. Beside a rotated box or a polygon, either kind of box can stand in for one.
    static Takes only(ShapeType a, ShapeType b);
    /// Whatever `rule` allows, solids included, and with no shape standing in for another. It is
    /// hunted and timed on `a` and `b`.
    static Takes with_solids(ShapeType a, ShapeType b, Rule rule);

    /// The same, and an outline with no hole in place of the polygon.
    Takes or_an_outline() const;

    bool operator()(ShapeType a, ShapeType b) const;
    bool operator()(const Shape& a, const Shape& b) const;

    /// Empty for any_convex().
    const std::optional<PairTypes>& usual() const { return usual_; }
    /// Whether it was made by with_solids().
    bool is_for_solids() const { return is_for_solids_; }
    /// Whether it is any_convex(), with a narrower rule.
    bool is_narrowed() const { return !usual_ && rule_; }

    /// Turns each shape that stands in for another into that other.
    void convert(Shape& a, Shape& b) const;

private:
    std::optional<PairTypes> usual_;
    Rule rule_;
    bool is_for_solids_ = false;
    bool takes_an_outline_ = false;
};

}  // namespace graze
