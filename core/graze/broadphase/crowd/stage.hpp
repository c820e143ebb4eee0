#pragma once

#include <optional>

#include "graze/broadphase/crowd/race.hpp"

namespace graze {

/// All that decides one frame of a crowd.
struct CrowdOrder {
    CrowdSource source;
    broadphase::Method method = broadphase::Method::grid;
    bool structure = false;
    std::optional<BoxD> pointer;
    double seconds = 0;
    bool operator==(const CrowdOrder&) const = default;
};

/// Keeps a crowd from one frame to the next.
class CrowdStage {
public:
    CrowdFrame play(const CrowdOrder& order, const Cancelled& cancelled = {}) {
        // Moving back would not undo the rounding, and shapes that touched might part.
        const bool goes_home = order.seconds == 0 && seconds_ != 0;
        if (!crowd_ || goes_home || !source_.has_the_shapes_of(order.source))
            crowd_ = order.source.build(order.source.size());
        source_ = order.source;
        seconds_ = order.seconds;
        return play_frame(*crowd_, order.seconds,
                          {.method = order.method,
                           .keep_structure = order.structure,
                           .cancelled = cancelled,
                           .cell_scale = order.source.cell_scale},
                          order.pointer);
    }

private:
    CrowdSource source_;
    double seconds_ = 0;
    std::optional<Crowd> crowd_;
};

}  // namespace graze
