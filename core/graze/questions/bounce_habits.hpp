#pragma once

#include <optional>
#include <vector>

namespace graze {

/// What a bounce function does on purpose, and so is not blamed for. analysis/fit_bounce.hpp
/// finds most of it out by asking the function.
struct BounceHabits {
    /// The speeds at which two shapes meet head on, and then part.
    struct HeadOn {
        double before = 0;
        double after = 0;
    };

    bool moves_b = false;       ///< Otherwise b is a wall.
    bool takes_masses = false;  ///< It is given mass_of() each shape.
    bool must_mirror = false;   ///< Going off the normal is a fault, and not a note.
    bool steers = false;        ///< Where it sends a depends on where a hit a face, or on chance.
    double grain = 0;           ///< Its velocities are rounded to multiples of this.
    /// The slowest first. Empty if it has no usual factor, and so may add no speed.
    std::vector<HeadOn> head_on = {};
    std::optional<double> mass_ratio = {};  ///< b's over a's, if it is the same at every size.

    /// The share of the speed that a head-on bounce gives back, if that is the same at any speed.
    std::optional<double> restitution() const;
    /// The most speed that it gives back on purpose.
    double usual_speed_after(double before) const;
};

}  // namespace graze
