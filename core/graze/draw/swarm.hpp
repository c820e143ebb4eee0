#pragma once

#include "graze/draw/drawing.hpp"

namespace graze::draw {

/// Adds a shape's instances, relative to `origin`. A polygon becomes its edges.
void add_instances(std::vector<Instance>& instances, const Shape& shape, Vec origin, Role role);

}  // namespace graze::draw
