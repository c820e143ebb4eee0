#include <cmath>
#include <optional>

#include "graze/figures/figures.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

/// Tries places for one name.
struct NameFitter {
    const Shape& shape;
    const Shape* other;
    const draw::Camera& camera;
    Vec half;  ///< Of the text, in the world's units.

    /// In heights of the text, and counted only up to what is plenty.
    double room_at(Vec middle) const {
        const BoxD view = camera.visible();
        if (!contains(view, middle - half) || !contains(view, middle + half)) return -1;
        if (other == nullptr || is_solid(*other)) return 1;
        return min(contact_of(BoxD{middle - half, middle + half}, *other).distance / (2 * half.y),
                   1.0);
    }

    bool holds_text_at(Vec middle) const {
        for (const Vec corner : {half, Vec{half.x, -half.y}, -half, Vec{-half.x, half.y}}) {
            if (relation_of(shape, PointD{middle + corner}) != Relation::overlapping) return false;
        }
        return true;
    }

    /// Off the centre if it can be, since answers are often drawn from there.
    std::optional<Vec> place_inside(double least_room) const {
        const BoxD bounds = bounds_of(shape);
        const Vec spare = size_of(bounds) / 2 - half;
        if (is_solid(shape) || min(spare.x, spare.y) < 0) return std::nullopt;
        for (const Vec towards : {Vec{0, -0.6}, {0, 0.6}, {0.7, 0}, {-0.7, 0}, {0, 0}}) {
            const Vec middle =
                center_of(bounds) +
                Vec{towards.x * spare.x, (camera.y_up ? -1 : 1) * towards.y * spare.y};
            if (room_at(middle) >= least_room && holds_text_at(middle)) return middle;
        }
        return std::nullopt;
    }
};

}  // namespace

draw::Label name_label(const Shape& shape, const std::string& name, const draw::Camera& camera,
                       double weight, const Shape* other) {
    const std::string text = printable(name.substr(0, 48));
    // Fonts are the painter's business, so this is an estimate.
    const Vec pixels{4.2 * static_cast<double>(character_count(text)) + 5, 10};
    const NameFitter fitter{shape, other, camera, pixels * weight / camera.scale};
    if (const std::optional<Vec> middle = fitter.place_inside(0.8))
        return {*middle, text, draw::Label::Place::centred};

    const Convex<double> convex = convex_of<double>(convex_or_bounds(shape));
    double most_room = -HUGE_VAL;
    draw::Label best;
    for (const Vec towards : {Vec{-0.2, -1}, {0.2, -1}, {-0.2, 1}, {0.2, 1}}) {
        const Vec outwards = unit(camera.to_world_offset(towards));
        const Vec rim = farthest(convex, outwards) + outwards * convex.radius;
        const Vec middle = rim + camera.to_world_offset({0, towards.y * 17 * weight});
        const double room = fitter.room_at(middle);
        if (room <= most_room + 0.3) continue;
        most_room = room;
        best = {middle, text, draw::Label::Place::centred};
    }
    // Wholly within the other shape, its own inside is the only place that is its own.
    if (const std::optional<Vec> middle = most_room <= 0 ? fitter.place_inside(0) : std::nullopt)
        best.at = *middle;
    return best;
}

}  // namespace graze
