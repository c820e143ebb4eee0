#pragma once

#include "graze/draw/camera.hpp"
#include "graze/draw/drawing.hpp"
#include "graze/geometry/solid.hpp"

namespace graze {

/// The part of a solid that is in view. Its own surface has the style's stroke, and its seams are
/// faint. With very many pieces in view, it is drawn more plainly.
void draw_solid(draw::Drawing& drawing, const Shape& shape, const draw::Style& style,
                const draw::Camera& camera);

/// The same for a tile grid. Its work is bounded, however large the grid is.
void draw_tiles(draw::Drawing& drawing, const Shape& shape, const draw::Style& style,
                const draw::Camera& camera);

}  // namespace graze
