#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"
#include "graze/draw/drawing.hpp"
#include "graze/support/job.hpp"

namespace graze {

/// A game that spreads a pair's move over one second, and looks at it only once in each frame.
struct FrameClock {
    double rate = 1;   ///< Frames in that second.
    double phase = 0;  ///< How much of a frame had passed when the move began, from 0 up to 1.
    bool operator==(const FrameClock&) const = default;

    bool is_one_step() const { return *this == FrameClock{}; }
    /// When a frame ends, as a fraction of the move. The first frame is 1.
    double time_of(int frame) const { return std::clamp((frame - phase) / rate, 0.0, 1.0); }
    /// The one in which the move ends.
    int last_frame() const { return static_cast<int>(std::ceil(rate + phase)); }
};

/// The frame in which two shapes first meet. It is what a game would ask a sweep about, so both the
/// verdicts and the plot rest on it.
struct ContactFrame {
    int number = 1;
    Pair step;  ///< With a where that frame begins, and that frame's motion.
};
std::optional<ContactFrame> frame_of_contact(const Pair& flight, FrameClock clock);

/// A ghost at each frame, and the bounce.
void draw_flight(draw::Drawing& drawing, const Pair& flight, FrameClock clock);
/// How many of those ghosts meet b.
int frames_in_contact(const Pair& flight, FrameClock clock);

inline constexpr double lowest_frame_rate = 1;
inline constexpr double highest_frame_rate = 120;

/// The share of evenly spaced starting phases at which the variant misses the contact, which there
/// must be. A sweep is asked about frame_of_contact(), and a test at rest at the end of each frame.
Job<double> missed_share(Variant variant, Pair flight, double rate, int phases = 200);

/// missed_share() against the frame rate.
struct MissCurve {
    std::vector<std::string> names;
    std::vector<Vec> points;
};

/// Variants whose curves coincide share one, so that none hides under another in a plot. There are
/// none if there is no contact.
Job<std::vector<MissCurve>> miss_curves(std::vector<Variant> variants, Pair flight);

}  // namespace graze
