#include "graze/flight/flight.hpp"

#include "graze/analysis/verdict.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/impact.hpp"

namespace graze {
namespace {

Pair step_ending_at(const Pair& flight, FrameClock clock, double frame) {
    const Vec velocity = flight.motion.value();
    return {translated(flight.a, velocity * clock.time_of(frame - 1)), flight.b,
            velocity / clock.rate};
}

/// When the shapes part again, found by flying back from beyond them.
double time_of_parting(const Pair& flight) {
    const Vec velocity = flight.motion.value();
    if (velocity == Vec{}) return 1;
    const double beyond = 1 + length(size_of(bounds_of(flight))) / length(velocity);
    const auto back =
        first_impact(translated(flight.a, velocity * beyond), flight.b, velocity * -beyond);
    return back ? beyond * (1 - back->time) : 1;
}

}  // namespace

Pair step_of_contact(const Pair& flight, FrameClock clock) {
    const std::optional<Impact> impact = first_impact(flight.a, flight.b, flight.motion.value());
    const double frame = std::ceil((impact ? impact->time : 1) * clock.rate + clock.phase);
    return step_ending_at(flight, clock, max(frame, 1.0));
}

void draw_flight(draw::Drawing& drawing, const Pair& flight, FrameClock clock) {
    using draw::Role;
    const Vec velocity = flight.motion.value();
    const Vec start = anchor_of(flight.a);
    drawing.push_back(
        {draw::Outline{swept_hull(flight.a, velocity)}, {Role::first, 1, 0.03, true, 0.6}});
    drawing.push_back({draw::Arrow{start, start + velocity}, {Role::first, 1.25, 0, false, 0.8}});
    for (int frame = 1; clock.time_of(frame) <= 1; ++frame) {
        const Shape ghost = translated(flight.a, velocity * clock.time_of(frame));
        const bool meets = relation_of(ghost, flight.b) != Relation::separate;
        drawing.push_back({draw::outline_of(ghost),
                           {meets ? Role::meeting : Role::first, 1, 0, false, meets ? 0.9 : 0.4}});
    }
    const std::optional<Impact> impact = first_impact(flight.a, flight.b, velocity);
    if (!impact || dot(velocity, impact->normal) <= 0) return;
    const Vec at = start + velocity * impact->time;
    const Vec rest = reflected(velocity, impact->normal) * (1 - impact->time);
    drawing.push_back({draw::Arrow{at, at + rest}, {Role::phantom, 1.5, 0, true}});
    drawing.push_back({draw::outline_of(placed_at(flight.a, at + rest)), {Role::phantom, 1.25}});
    drawing.push_back({draw::Label{at + rest, "bounce"}, {Role::phantom, 0, 0.7}});
}

std::optional<double> missed_share(const Variant& variant, const Pair& flight, double rate,
                                   int phases) {
    const Vec velocity = flight.motion.value();
    const std::optional<Impact> impact = first_impact(flight.a, flight.b, velocity);
    if (!impact) return std::nullopt;
    // A slow shape may take for ever to pass, and two seconds of frames tell enough.
    const double parting = min(time_of_parting(flight), impact->time + 2);
    int missed = 0;
    for (int i = 0; i < phases; ++i) {
        const FrameClock clock{rate, (i + 0.5) / phases};
        bool reported = false;
        for (int frame = max(1, static_cast<int>(impact->time * rate));
             !reported && clock.time_of(frame - 1) <= parting; ++frame) {
            reported =
                variant.run(step_ending_at(flight, clock, variant->swept ? frame : frame + 1)).hit;
        }
        missed += reported ? 0 : 1;
    }
    return 1.0 * missed / phases;
}

std::vector<MissCurve> miss_curves(std::span<const Variant> variants, const Pair& flight,
                                   const std::function<bool()>& cancelled) {
    constexpr int steps = 36;
    std::vector<MissCurve> curves;
    for (const Variant& variant : variants) {
        std::vector<Vec> points;
        for (int step = 0; step <= steps; ++step) {
            const double rate = lowest_frame_rate * std::pow(highest_frame_rate / lowest_frame_rate,
                                                             1.0 * step / steps);
            const std::optional<double> share =
                missed_share(variant, flight, rate, variant->runner->interpreted() ? 50 : 200);
            if (!share || (cancelled && cancelled())) return {};
            points.push_back({rate, *share});
        }
        const auto twin = std::find_if(curves.begin(), curves.end(), [&](const MissCurve& other) {
            return std::equal(points.begin(), points.end(), other.points.begin(),
                              [](Vec p, Vec q) { return abs(p.y - q.y) < 0.011; });
        });
        if (twin == curves.end()) {
            curves.push_back({{variant->name}, std::move(points)});
        } else {
            twin->names.push_back(variant->name);
        }
    }
    return curves;
}

}  // namespace graze
