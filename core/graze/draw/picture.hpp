#pragma once

#include <functional>

#include "graze/draw/camera.hpp"
#include "graze/draw/drawing.hpp"

namespace graze::draw {

/// A drawing as one camera sees it: clipped, in pixels and colours, with its labels placed.
struct Picture {
    struct Path {
        std::vector<Vec> points;  ///< Convex if filled, and clockwise on the screen.
        bool closed = false;
        Colour fill{0, 0, 0, 0};
        Colour stroke{0, 0, 0, 0};
        double width = 0;
    };
    struct Text {
        std::string text;
        BoxD box;
        Colour colour;
        Colour backing;
    };
    struct Bitmap {
        std::shared_ptr<const Image> image;
        BoxD box;
    };

    /// A point's pixel is offset + point × scale, axis by axis.
    struct Instances {
        std::shared_ptr<const std::vector<Instance>> instances;
        Vec scale;
        Vec offset;
    };

    Vec size;
    Colour background;
    double font_size = 13;
    std::vector<Bitmap> bitmaps;    ///< Drawn first,
    std::vector<Instances> swarms;  ///< then these, which only an instancing Look keeps,
    std::vector<Path> paths;        ///< then these,
    std::vector<Text> texts;        ///< then these.
};

struct Look {
    Theme theme = Theme::light;
    double weight = 1;  ///< Multiplies every size that is given in pixels.
    double font_size = 13;
    /// The width of text in pixels. Without it, labels are taken to be monospaced.
    std::function<double(const std::string&)> text_width;
    bool instancing = false;     ///< Without it, a swarm becomes paths.
    std::vector<BoxD> reserved;  ///< Areas that labels keep out of.

    double width_of(const std::string& text) const;
};

Picture project(const Drawing& drawing, const Camera& camera, const Look& look);

}  // namespace graze::draw
