#pragma once

#include "graze/draw/camera.hpp"
#include "graze/geometry/convex.hpp"

/// Cutting world shapes down to the pixels near a viewport, however far it is zoomed in.
namespace graze::draw {

/// The part of a convex outline where dot(point, normal) <= limit.
std::vector<Vec> clipped(const std::vector<Vec>& outline, Vec normal, double limit);
std::vector<Vec> clipped(std::vector<Vec> outline, const BoxD& window);
std::optional<SegmentD> clipped(const SegmentD& segment, const BoxD& window);

/// The outline in pixels, clockwise. Arcs are refined only where they cross `window`.
std::vector<Vec> tessellated(const Convex<double>& shape, const Camera& camera, const BoxD& window);

}  // namespace graze::draw
