#pragma once

#include "gui/canvas.hpp"

namespace graze::gui {

/// The drawing list of the scene and its layers. `lit` is the body under the pointer.
draw::Drawing scene_drawing(const Ui& ui, const draw::Camera& camera, const Layers& layers,
                            const std::optional<draw::Raster>& map, std::optional<std::size_t> lit);

}  // namespace graze::gui
