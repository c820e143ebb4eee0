#pragma once

#include "state/workbench.hpp"

namespace graze {

/// Something that the pointer can take hold of.
struct Grip {
    enum class Part : std::uint8_t {
        body,
        point,
        corner,
        side,
        radius,
        new_vertex,
        rotation,
        brush,
        motion
    };

    std::size_t body = 0;
    Part part = Part::body;
    std::size_t index = 0;  ///< Of the point, corner, side or edge.
    Vec at;

    std::string_view hint() const;
};

/// The handles of one body. Those that would crowd a small shape are left out.
std::vector<Grip> handles_of(const Scene& scene, std::size_t body, const draw::Camera& camera);

/// Those of the selected body. For a bounce, the velocities of a few others can be dragged too.
std::vector<Grip> handles_of(const Workbench& bench, const draw::Camera& camera);

/// One of those handles, or else the smallest shape under the pointer.
std::optional<Grip> grip_at(const Workbench& bench, const draw::Camera& camera, Vec pixel);

/// The spacing that positions snap to.
double snap_spacing(const draw::Camera& camera);

/// One drag. Each position is worked out from the body as it was at the start, so nothing
/// jumps or drifts.
class Drag {
public:
    Drag(const Workbench& bench, const Grip& grip, Vec pointer);
    void move_to(Workbench& bench, const draw::Camera& camera, Vec pointer);

private:
    /// Throws InputError if it would not be a legal shape.
    Body moved_to(const Workbench& bench, const draw::Camera& camera, Vec pointer) const;
    Grip grip_;
    Body original_;
    Vec start_;
    Vec latest_;
};

/// A tile grid with every cell along a stroke set to one kind. The grid grows to take the stroke
/// in, unless it is rubbing out. Throws InputError if it would grow past the limit.
Shape painted(const Shape& shape, SegmentD stroke, Tiles::Kind kind);

}  // namespace graze
