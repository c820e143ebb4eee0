#pragma once

#include "graze/questions/bounce_habits.hpp"
#include "graze/questions/gauge.hpp"
#include "graze/questions/quantity.hpp"
#include "graze/trace/finding.hpp"

namespace graze {

struct Remarks {
    Quantities faults;
    Quantities notes;  ///< What a designer may have meant.

    bool empty() const { return faults.empty() && notes.empty(); }
};

/// The mass that a function is given, if it takes one: the area, as a whole number.
double mass_of(const Shape& shape);

/// The velocities that an answer leaves. One that it does not give is as it was.
Velocities<double> velocities_after(const Answer& answer, const Velocities<double>& before);

/// A generated case, with b free or a wall as a function needs. They close at the same velocity.
Pair posed_for(const BounceHabits& habits, Pair pair);

/// Whether a's centre is in or on b. No frame of a game should get so far, so it is not judged.
bool is_too_deep_to_bounce(const Gauge& gauge);

/// What is wrong with a bounce, and what is only unusual. The pair gives the velocities and the
/// sizes, and the gauge where the shapes are. docs/questions.md defines each remark.
Remarks remarks_on_bounce(const Answer& answer, const Pair& pair, const Gauge& gauge,
                          const BounceHabits& habits);

}  // namespace graze
