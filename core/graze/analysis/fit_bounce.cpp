#include "graze/analysis/fit_bounce.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "graze/questions/bounce_faults.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

constexpr std::array trial_speeds{2.0, 4.0, 8.0, 12.0};
/// Out of b. Many a paddle's function answers on one face alone.
constexpr std::array<Vec, 4> trial_faces{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// One head-on contact is tried in each of these ways. What is usual is the same in the first two.
struct Way {
    double half = 0;   ///< Of a's width.
    double depth = 0;  ///< Less than the slowest speed, so that it was clear a step ago.
    double aside = 0;  ///< From the middle of the face.
};
constexpr std::array<Way, 6> trial_ways{
    {{10, 1, 0}, {6, 1.5, 0}, {10, 1, 0}, {10, 1, 12}, {10, 1, 27}, {10, 1, -27}}};

/// b has a face 60 long, if its type has faces, through the origin.
Shape wall_facing(ShapeType type, Vec outward) {
    const Vec along = quarter_turn(outward) * 30;
    const BoxD box = box_between(along, outward * -20 - along);
    if (type == ShapeType::point) return PointD{};
    if (type == ShapeType::circle) return CircleD{outward * -10, 10};
    if (type == ShapeType::segment) return SegmentD{-along, along};
    if (type == ShapeType::capsule) return CapsuleD{outward * -8 - along, outward * -8 + along, 8};
    if (type == ShapeType::obb) return ObbD{center_of(box), size_of(box) / 2, 0};
    return type == ShapeType::box ? Shape{box} : polygon_of(corners_of(box));
}

Pair head_on_pair(PairTypes types, Vec outward, double speed, Way way) {
    const bool has_faces = types.b != ShapeType::circle && types.b != ShapeType::point;
    const Vec home{200, 200};
    const Vec middle = home + outward * (way.half - way.depth) +
                       quarter_turn(outward) * (has_faces ? way.aside : 0);
    const Shape a = types.a == ShapeType::circle ? Shape{CircleD{middle, way.half}}
                                                 : grown_by(BoxD{middle, middle}, way.half);
    return {a, translated(wall_facing(types.b, outward), home), outward * -speed, Vec{}};
}

/// What came of one contact in each of the ways.
class HeadOnTrial {
public:
    HeadOnTrial(const Pair& pair, std::span<const Reply> replies, double grain)
        : before_(velocities_of(pair)), slack_(0.01 * length(before_.a) + 2 * grain) {
        for (std::size_t i = 0; i < after_.size(); ++i)
            after_.at(i) = velocities_after(replies[i].answer.value_or(Answer{}), before_);
    }

    /// Empty if it did not bounce, or its speed depends on the sizes or the depth.
    std::optional<double> usual_speed() const {
        const double speed = length(parting(0));
        const bool is_usual = bounced(0) && bounced(1) && abs(length(parting(1)) - speed) <= slack_;
        return is_usual ? std::optional(speed) : std::nullopt;
    }
    bool steers() const {
        for (std::size_t way = 2; way < after_.size() && bounced(0); ++way) {
            if (bounced(way) && length(parting(way) - parting(0)) > slack_) return true;
        }
        return false;
    }
    /// b's mass over a's, in one of the ways.
    double mass_ratio(std::size_t way) const {
        return length(after_.at(way).a - before_.a) / length(after_.at(way).b - before_.b);
    }

private:
    Vec parting(std::size_t way) const { return after_.at(way).a - after_.at(way).b; }
    bool bounced(std::size_t way) const {
        return dot(parting(way), unit(before_.a)) <= slack_ && std::isfinite(length(parting(way)));
    }

    Velocities<double> before_;
    std::array<Velocities<double>, trial_ways.size()> after_;
    double slack_;
};

/// Whether every velocity that it made of one with fractions is whole.
bool rounds_its_answers(std::span<const Pair> pairs, std::span<const Reply> replies) {
    const auto is_whole = [](Vec v) { return v == Vec{std::round(v.x), std::round(v.y)}; };
    bool has_bounced = false;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Velocities<double> before = velocities_of(pairs[i]);
        const Velocities<double> after =
            velocities_after(replies[i].answer.value_or(Answer{}), before);
        if (length(after.a - before.a) < 0.5) continue;
        if (!is_whole(after.a) || !is_whole(after.b)) return false;
        // Stopping dead, or going straight up, is no sign of rounding.
        const Vec speeds = abs_each(after.a) + abs_each(after.b);
        has_bounced = has_bounced || (speeds.x > 0 && speeds.y > 0);
    }
    return has_bounced;
}

}  // namespace

BounceHabits fit_bounce(const Variant& variant, PairTypes types) {
    std::vector<Pair> pairs;
    for (const double speed : trial_speeds) {
        for (const Vec outward : trial_faces) {
            for (const Way way : trial_ways)
                pairs.push_back(variant.received(head_on_pair(types, outward, speed, way)));
        }
    }
    const std::size_t head_on_count = pairs.size();
    for (const Vec outward : trial_faces) {
        Pair slanted = head_on_pair(types, outward, 3.375, {10, 1, 7});
        slanted.motion = slanted.motion.value() + quarter_turn(outward) * 1.625;
        pairs.push_back(variant.received(slanted));
    }
    const std::vector<Reply> replies = variant.answer_all(pairs);

    BounceHabits habits = variant->habits;
    habits.head_on.clear();
    habits.mass_ratio.reset();
    habits.steers = false;
    if (habits.grain == 0 && rounds_its_answers(std::span(pairs).subspan(head_on_count),
                                                std::span(replies).subspan(head_on_count)))
        habits.grain = 1;
    for (std::size_t first = 0; first < head_on_count; first += trial_ways.size()) {
        const HeadOnTrial trial(pairs[first], {&replies[first], trial_ways.size()}, habits.grain);
        habits.steers = habits.steers || (!habits.moves_b && trial.steers());
        const std::optional<double> after = trial.usual_speed();
        if (!after) continue;
        const double before = length(pairs[first].motion.value());
        if (habits.head_on.empty() || habits.head_on.back().before != before)
            habits.head_on.push_back({before, 0});
        habits.head_on.back().after = max(habits.head_on.back().after, *after);
        const double ratio = trial.mass_ratio(0);
        if (habits.moves_b && abs(trial.mass_ratio(1) - ratio) <= 0.01 * ratio)
            habits.mass_ratio = ratio;
    }
    return habits;
}

std::string habits_text(const BounceHabits& habits) {
    std::string text = "b is a wall.";
    if (habits.takes_masses) {
        text = "Each shape's mass is its area.";
    } else if (habits.moves_b && habits.mass_ratio) {
        const std::string ratio = brief_text(*habits.mass_ratio, 3);
        text = ratio == "1" ? "Its masses are equal." : "b has " + ratio + " times the mass of a.";
    } else if (habits.moves_b) {
        text = "Both shapes are free to move.";
    }
    if (const std::optional<double> restitution = habits.restitution()) {
        text +=
            " Its restitution is " + brief_text(std::round(*restitution * 1000) / 1000, 3) + '.';
    } else if (!habits.head_on.empty()) {
        text += " It sets or adds a speed of its own.";
    }
    return habits.steers ? text + " It steers." : text;
}

}  // namespace graze
