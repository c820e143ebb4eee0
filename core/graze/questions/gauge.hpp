#pragma once

#include "graze/geometry/transform.hpp"
#include "graze/questions/region.hpp"

namespace graze {

/// Measures whether an answer's numbers do their job on one pair. It is quick to move, so that a
/// map can use one gauge for every place.
class Gauge {
public:
    /// It takes a solid as the box round it, which serves for the tolerance alone. Ask
    /// Question::can_gauge() before measuring with it.
    Gauge(const Pair& pair, Precision precision);

    /// Measures as if a were translated by `shift`, and had this motion.
    void place(Vec shift, Vec motion);
    Vec motion() const { return motion_; }

    /// The error allowed in a length. docs/questions.md states it.
    double tolerance() const { return tolerance_; }
    /// The largest absolute coordinate that is in play.
    double magnitude() const { return magnitude_; }

    /// The distance between the shapes, or less their depth, once a has made this move.
    double gap(Vec move = {}) const { return meeting_.gap(shift_ + move); }
    /// The same, with b's outward normal there.
    Region::Nearest nearest(Vec move = {}) const { return meeting_.nearest_to(shift_ + move); }
    /// The same for all that a covers while it makes the move.
    double path_gap(Vec move) const { return meeting_.gap(shift_, shift_ + move); }
    /// After the move, how far a must go along a unit vector to be wholly beyond b.
    double way_out(Vec direction, Vec move = {}) const {
        return meeting_.reach(direction) - dot(shift_ + move, direction);
    }

    /// The share of the motion after which the shapes first meet, or come nearest to it.
    double first_contact() const { return meeting_.entry(shift_, motion_); }
    /// The same for another motion, which a begins once it has made a move.
    double first_contact(Vec move, Vec motion) const {
        return meeting_.entry(shift_ + move, motion);
    }

    BoxD bounds_of_a() const { return {bounds_a_.min + shift_, bounds_a_.max + shift_}; }

    bool is_on_a(Vec point, Vec move = {}) const { return gap_to_a(point, move) <= tolerance_; }
    bool is_on_b(Vec point) const { return gap_to_b(point) <= tolerance_; }
    double gap_to_a(Vec point, Vec move = {}) const { return a_.gap(point - shift_ - move); }
    double gap_to_b(Vec point) const { return b_.gap(point); }

    /// Whether the shapes are lines that meet face on, so that only the motion tells front from
    /// back.
    bool meets_a_bare_line() const { return lines_only_ && meeting_.is_flat(); }
    /// The way in which a leaves b through this side. It is b's side, unless only a is a box.
    Vec way_through(Side side) const;

private:
    Region a_;
    Region b_;
    Region meeting_;  ///< The shifts of a at which the shapes meet.
    BoxD bounds_a_;
    BoxD bounds_b_;
    Precision precision_;
    bool lines_only_;
    bool side_is_of_a_;
    Vec shift_;
    Vec motion_;
    double tolerance_ = 0;
    double magnitude_ = 0;
};

/// The error allowed in a length, among shapes that stay within these bounds.
double tolerance_within(const BoxD& all, Precision precision);

/// The box whose side an answer names: b, unless only a is a box. Null if neither is.
const BoxD* box_with_sides(const Pair& pair);

}  // namespace graze
