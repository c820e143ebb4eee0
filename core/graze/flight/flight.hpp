#pragma once

#include <functional>

#include "graze/algorithms/algorithm.hpp"
#include "graze/draw/drawing.hpp"

/// A pair whose motion is read as a velocity per second, seen by a game that runs in frames.
namespace graze {

struct FrameClock {
    double rate = 10;  ///< Frames in a second.
    double phase = 0;  ///< How much of a frame had passed when the flight began, from 0 up to 1.
    bool operator==(const FrameClock&) const = default;

    double time_of(double frame) const { return (frame - phase) / rate; }
};

/// The one step in which the shapes first meet, or else the last step of the second.
Pair step_of_contact(const Pair& flight, FrameClock clock);

/// A ghost at each frame, the swept outline, the first contact, and the bounce.
void draw_flight(draw::Drawing& drawing, const Pair& flight, FrameClock clock);

/// The share of evenly spaced starting phases at which the variant never reports the contact.
/// One that is not swept is asked at the end of each frame. Empty if there is no contact.
std::optional<double> missed_share(const Variant& variant, const Pair& flight, double rate,
                                   int phases = 200);

inline constexpr double lowest_frame_rate = 2;
inline constexpr double highest_frame_rate = 120;

/// missed_share() against the frame rate.
struct MissCurve {
    std::vector<std::string> names;
    std::vector<Vec> points;
};

/// Variants whose curves coincide share one, so that none hides under another in a plot. Empty if
/// there is no contact, or it was cancelled.
std::vector<MissCurve> miss_curves(std::span<const Variant> variants, const Pair& flight,
                                   const std::function<bool()>& cancelled = {});

}  // namespace graze
