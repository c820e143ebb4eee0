#pragma once

#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"
#include "graze/draw/drawing.hpp"
#include "graze/support/job.hpp"

namespace graze {

/// A game that spreads a pair's move over one second, and looks at it only once in each frame.
struct FrameClock {
    double rate = 10;  ///< Frames in that second.
    double phase = 0;  ///< How much of a frame had passed when the move began, from 0 up to 1.
    bool operator==(const FrameClock&) const = default;

    /// As a fraction of the move.
    double time_of(double frame) const { return (frame - phase) / rate; }
};

/// A ghost at each frame, and the bounce.
void draw_flight(draw::Drawing& drawing, const Pair& flight, FrameClock clock);
/// How many of those ghosts meet b.
int frames_in_contact(const Pair& flight, FrameClock clock);

inline constexpr double lowest_frame_rate = 2;
inline constexpr double highest_frame_rate = 120;

/// The share of evenly spaced starting phases at which the variant never reports the contact,
/// which there must be. One that is not swept is asked at the end of each frame.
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
