#include "graze/algorithms/takes.hpp"

#include "graze/geometry/solid.hpp"

namespace graze {
namespace {

bool can_stand_for(ShapeType given, ShapeType wanted) {
    return given == wanted ||
           (is_polygonal(wanted) && (given == ShapeType::box || given == ShapeType::obb));
}

bool has_holes(const Shape& shape) {
    const Rings* rings = form_in<Rings>(shape);
    return rings != nullptr && !rings->holes.empty();
}

void convert_to(Shape& shape, std::optional<ShapeType> wanted) {
    if (const auto* box = std::get_if<BoxD>(&shape)) {
        if (wanted == ShapeType::obb) {
            shape = ObbD{center_of(*box), size_of(*box) / 2, 0};
        } else if (wanted == ShapeType::polygon) {
            shape = polygon_of(corners_of(*box));
        }
    } else if (const auto* turned = std::get_if<ObbD>(&shape)) {
        if (wanted != ShapeType::obb) shape = polygon_of(corners_of(*turned));
    }
}

}  // namespace

Takes Takes::any_convex(Rule narrower) {
    Takes takes;
    takes.rule_ = std::move(narrower);
    return takes;
}

Takes Takes::only(ShapeType a, ShapeType b) {
    Takes takes;
    takes.usual_ = PairTypes{a, b};
    return takes;
}

Takes Takes::with_solids(ShapeType a, ShapeType b, Rule rule) {
    Takes takes = only(a, b);
    takes.rule_ = std::move(rule);
    takes.is_for_solids_ = true;
    return takes;
}

Takes Takes::or_an_outline() const {
    Takes wider = *this;
    wider.takes_an_outline_ = true;
    return wider;
}

bool Takes::operator()(ShapeType a, ShapeType b) const {
    if (is_for_solids_) return rule_(a, b);
    if (takes_an_outline_ && a == ShapeType::outline) a = ShapeType::polygon;
    if (takes_an_outline_ && b == ShapeType::outline) b = ShapeType::polygon;
    if (is_solid(a) || is_solid(b)) return false;
    if (!usual_) return !rule_ || rule_(a, b);
    if (a == usual_->a && b == usual_->b) return true;
    // Upright boxes alone have tests of their own.
    return can_stand_for(a, usual_->a) && can_stand_for(b, usual_->b) &&
           (is_polygonal(a) || is_polygonal(b));
}

bool Takes::operator()(const Shape& a, const Shape& b) const {
    return (*this)(type_of(a), type_of(b)) && (is_for_solids_ || !(has_holes(a) || has_holes(b)));
}

void Takes::convert(Shape& a, Shape& b) const {
    if (is_for_solids_) return;
    convert_to(a, usual_ ? std::optional(usual_->a) : std::nullopt);
    convert_to(b, usual_ ? std::optional(usual_->b) : std::nullopt);
}

}  // namespace graze
