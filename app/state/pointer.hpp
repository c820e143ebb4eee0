#pragma once

#include <cstdint>
#include <optional>

#include "state/gesture.hpp"

namespace graze {

/// The pointer over a canvas: what it is on, and the press that is under way.
class Pointer {
public:
    /// What a press on this canvas may do.
    enum class Mode : std::uint8_t {
        look,  ///< It only pans.
        edit,
        map  ///< A plain click places a shape, so only a drag changes the selection.
    };

    /// `pixel` is empty once it has left the canvas.
    void move(Workbench& bench, std::optional<Vec> pixel, Mode mode);
    void press(Workbench& bench, Vec pixel, bool shift, Mode mode);
    /// Returns the pixel, if the press was a click that moved nothing.
    std::optional<Vec> release(Workbench& bench);
    /// Takes back the drag, or else puts down the brush. Returns false if there is neither.
    bool cancel(Workbench& bench);

    bool is_down() const { return press_.has_value(); }
    const std::optional<Vec>& pixel() const { return pixel_; }
    const std::optional<Grip>& hovered() const { return hovered_; }

private:
    struct Press {
        Vec pixel;
        std::optional<Grip> grip;
        std::optional<Drag> drag;
        bool moved = false;
        std::uint64_t revision = 0;  ///< Any other edit ends the gesture.
    };

    void drag_to(Workbench& bench, Vec pixel, Mode mode);

    std::optional<Vec> pixel_;
    std::optional<Grip> hovered_;
    std::optional<Press> press_;
};

}  // namespace graze
