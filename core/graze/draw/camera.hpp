#pragma once

#include "graze/geometry/shapes.hpp"

namespace graze::draw {

/// Maps the world to the pixels of a viewport. The centre is subtracted in double before
/// anything is scaled, so deep zoom shows true positions.
struct Camera {
    Vec center;
    double scale = 1;  ///< Pixels to a world unit.
    bool y_up = false;
    Vec size{800, 600};  ///< Of the viewport, in pixels.

    double density = 1;  ///< Pixels to a point: the unit for whatever a hand or an eye must find.

    bool operator==(const Camera&) const = default;

    double points_per_unit() const { return scale / density; }

    Vec to_pixel_offset(Vec offset) const {
        return Vec{offset.x, y_up ? -offset.y : offset.y} * scale;
    }
    Vec to_world_offset(Vec pixels) const {
        return Vec{pixels.x, y_up ? -pixels.y : pixels.y} / scale;
    }
    Vec to_pixels(Vec world) const { return to_pixel_offset(world - center) + size / 2; }
    Vec to_world(Vec pixels) const { return center + to_world_offset(pixels - size / 2); }
    BoxD visible() const { return box_between(to_world({0, 0}), to_world(size)); }

    /// Keeps the world point under `pixel` where it is.
    void zoom_at(Vec pixel, double factor);
    /// `fill` is the share of the viewport that the bounds take.
    void fit(const BoxD& bounds, double fill = 0.7);
    /// 1, 2 or 5 times a power of ten, at least this many points apart on the screen.
    double round_spacing(double pixels) const;
};

}  // namespace graze::draw
