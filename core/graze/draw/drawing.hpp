#pragma once

#include <memory>
#include <string>

#include "graze/draw/palette.hpp"
#include "graze/geometry/convex.hpp"

/// A drawing list in world coordinates. The window, SVG and PNG all show the same one.
namespace graze::draw {

struct Style {
    Role role = Role::text;
    double width = 1.5;  ///< Of the stroke, in pixels. Zero for none.
    double fill = 0;     ///< Opacity of the inside.
    bool dashed = false;
    double opacity = 1;
};

/// Any convex shape, with its points in order.
struct Outline {
    Convex<double> shape;
};

/// Everything whose distance from `through` along `normal` is from `low` to `high`, which may be
/// infinite. With no width it is an endless line.
struct Band {
    Vec through;
    Vec normal;
    double low = 0;
    double high = 0;
};

struct Arrow {
    Vec from;
    Vec to;
    double pixels = 0;  ///< If set, the arrow shows a direction only, and is this long.
};

struct Dot {
    Vec at;
    double pixels = 4;
    bool square = false;
};

/// Text near a point. It steps aside from earlier labels, or is left out if it cannot.
struct Label {
    Vec at;
    std::string text;
    enum class Place : std::uint8_t {
        beside,
        centred,
        pinned,  ///< Centred, and never moved or left out.
        x_ruler,
        y_ruler,
        // On this side of the point if there is room, and never left out.
        above,
        below,
        left,
        right
    } place = Place::beside;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;  ///< By rows, from the top.
};

struct Raster {
    std::shared_ptr<const Image> image;
    Vec top_left;
    Vec bottom_right;
};

/// One small shape among very many, as the GPU reads it.
struct Instance {
    enum class Form : std::uint8_t { rounded, box, frame };

    Vec2<float> from;
    Vec2<float> to;
    float radius;
    Form form;
    Role role;
};

struct Swarm {
    std::shared_ptr<const std::vector<Instance>> instances;
    Vec origin;  ///< They are relative to this.
};

using Primitive = std::variant<Outline, Band, Arrow, Dot, Label, Raster, Swarm>;

struct Mark {
    Primitive primitive;
    Style style;
};

/// Later marks cover earlier ones.
using Drawing = std::vector<Mark>;

/// A solid comes as the box round it. figures/solid_figure.hpp draws the solid itself.
inline Outline outline_of(const Shape& shape) {
    return {convex_of<double>(convex_or_bounds(shape))};
}

}  // namespace graze::draw
