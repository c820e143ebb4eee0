#pragma once

#include <string>
#include <vector>

#include "graze/analysis/maps/map_picture.hpp"
#include "graze/draw/picture.hpp"
#include "graze/scene/scene.hpp"

/// The parts of a picture.
namespace graze {

void draw_grid(draw::Drawing& drawing, const draw::Camera& camera, bool with_numbers = true,
               double weight = 1);

/// `emphasis` is 0 for a bystander, 1 for the active pair and 2 for the shape under the pointer.
void draw_shape(draw::Drawing& drawing, const Shape& shape, draw::Role role, int emphasis = 1,
                bool filled = true);
/// The same for a body, which may be a solid. It is dashed if it is one-way, and faint if it is
/// passable.
void draw_body(draw::Drawing& drawing, const Body& body, const draw::Camera& camera,
               draw::Role role, int emphasis = 1, bool filled = true);

void draw_minkowski_difference(draw::Drawing& drawing, const Pair& pair);

/// A shape's name, where it cannot be taken for another's: inside it if there is room, and clear of
/// `other`. `weight` is the display's scale.
draw::Label name_label(const Shape& shape, const std::string& name, const draw::Camera& camera,
                       double weight, const Shape* other);

/// The colour of a verdict.
draw::Role role_for(const Judgement& judgement);
/// A verdict is a mark and a word as well as a colour.
std::string marked_verdict(const Judgement& judgement, const Answer& exact);

/// A map's legend goes in the picture's top left corner, and labels keep clear of it.
draw::Picture project_with_legend(const draw::Drawing& drawing, const draw::Camera& camera,
                                  draw::Look look, const std::vector<LegendLine>& legend);

}  // namespace graze
