#include "graze/analysis/flight/flight.hpp"

#include "graze/analysis/verdict.hpp"
#include "graze/referee/impact.hpp"

namespace graze {
namespace {

/// The part of the move that is made in one frame.
Pair step_in(const Pair& flight, FrameClock clock, int frame) {
    const Vec velocity = flight.motion.value();
    const double start = clock.time_of(frame - 1);
    return {translated(flight.a, velocity * start), flight.b,
            velocity * (clock.time_of(frame) - start)};
}

Shape ghost_in(const Pair& flight, FrameClock clock, int frame) {
    return translated(flight.a, flight.motion.value() * clock.time_of(frame));
}

ContactFrame frame_at(const Pair& flight, FrameClock clock, double contact) {
    // Rounding may put a contact that falls on the end of a frame on either side of it.
    const int likely = std::clamp(static_cast<int>(std::ceil(contact * clock.rate + clock.phase)),
                                  1, clock.last_frame());
    for (int frame = max(likely - 1, 1); frame <= min(likely + 1, clock.last_frame()); ++frame) {
        const Pair step = step_in(flight, clock, frame);
        if (questions::sweep().true_hit(step, true)) return {frame, step};
    }
    return {likely, step_in(flight, clock, likely)};
}

/// When the shapes part again, found by flying back from the end.
double time_of_parting(const Pair& flight) {
    const Vec velocity = flight.motion.value();
    const auto back = first_impact(translated(flight.a, velocity), flight.b, -velocity);
    return back ? 1 - back->time : 1;
}

/// The pairs on which the variant has its chances to report the contact.
std::vector<Pair> chances_during(const Variant& variant, const Pair& flight, FrameClock clock,
                                 Range<double> contact) {
    const ContactFrame first = frame_at(flight, clock, contact.low);
    if (variant->asks().needs_motion()) return {first.step};
    std::vector<Pair> ghosts;
    for (int frame = first.number;
         frame <= clock.last_frame() && clock.time_of(frame - 1) <= contact.high; ++frame)
        ghosts.push_back({ghost_in(flight, clock, frame), flight.b});
    return ghosts;
}

void add_curve(std::vector<MissCurve>& curves, const std::string& name,
               const std::vector<Vec>& points) {
    const auto twin = std::find_if(curves.begin(), curves.end(), [&](const MissCurve& other) {
        return std::equal(points.begin(), points.end(), other.points.begin(),
                          [](Vec p, Vec q) { return abs(p.y - q.y) < 0.011; });
    });
    if (twin == curves.end()) {
        curves.push_back({{name}, points});
    } else {
        twin->names.push_back(name);
    }
}

}  // namespace

std::optional<ContactFrame> frame_of_contact(const Pair& flight, FrameClock clock) {
    const std::optional<Impact> impact = first_impact(flight.a, flight.b, flight.motion.value());
    return impact ? std::optional(frame_at(flight, clock, impact->time)) : std::nullopt;
}

int frames_in_contact(const Pair& flight, FrameClock clock) {
    int count = 0;
    for (int frame = 1; frame <= clock.last_frame(); ++frame) {
        const Shape ghost = ghost_in(flight, clock, frame);
        count += relation_of(ghost, flight.b) != Relation::separate ? 1 : 0;
    }
    return count;
}

void draw_flight(draw::Drawing& drawing, const Pair& flight, FrameClock clock) {
    using draw::Role;
    const Vec velocity = flight.motion.value();
    const Vec start = anchor_of(flight.a);

    for (int frame = 1; frame <= clock.last_frame(); ++frame) {
        const Shape ghost = ghost_in(flight, clock, frame);
        const bool meets = relation_of(ghost, flight.b) != Relation::separate;
        drawing.push_back({draw::outline_of(ghost),
                           {meets ? Role::meeting : Role::first, 1, 0, false, meets ? 0.9 : 0.4}});
    }
    const std::optional<Impact> impact = first_impact(flight.a, flight.b, velocity);
    if (!impact) return;
    // The sweep question draws only the frame that it is asked about.
    drawing.push_back({draw::Arrow{start, start + velocity}, {Role::first, 1.25, 0, false, 0.6}});
    if (impact->time == 0 || dot(velocity, impact->normal) <= 0) return;
    const Vec at = start + velocity * impact->time;
    const Vec rest = reflected(velocity, impact->normal) * (1 - impact->time);
    drawing.push_back({draw::Arrow{at, at + rest}, {Role::phantom, 1.5, 0, true}});
    drawing.push_back({draw::outline_of(placed_at(flight.a, at + rest)), {Role::phantom, 1.25}});
    drawing.push_back({draw::Label{at + rest, "bounce"}, {Role::phantom, 0, 0.7}});
}

Job<double> missed_share(Variant variant, Pair flight, double rate, int phases) {
    const double first = first_impact(flight.a, flight.b, flight.motion.value()).value().time;
    const Range<double> contact{first, time_of_parting(flight)};
    const bool slow = variant->is_foreign();
    int missed = 0;
    for (int i = 0; i < phases; ++i) {
        const std::vector<Pair> steps =
            chances_during(variant, flight, {rate, (i + 0.5) / phases}, contact);
        std::size_t unseen = 0;
        const auto look = [&] {
            while (unseen < steps.size() && !variant.run(steps[unseen]).hit) ++unseen;
        };
        while (!try_now(look)) {
            co_yield Pause{};
        }
        missed += unseen == steps.size() ? 1 : 0;
        if (slow || i % 32 == 0) {
            co_yield Pause{};
        }
    }
    co_return 1.0 * missed / phases;
}

Job<std::vector<MissCurve>> miss_curves(std::vector<Variant> variants, Pair flight) {
    constexpr int steps = 36;
    std::vector<MissCurve> curves;
    if (!first_impact(flight.a, flight.b, flight.motion.value())) co_return curves;
    for (const Variant& variant : variants) {
        if (!variant->runner->capabilities().answers_again) continue;
        // A slow script should not hold back the curves before it.
        if (variant->is_foreign() && !curves.empty()) {
            co_yield curves;
        }
        std::vector<Vec> points;
        for (int step = 0; step <= steps; ++step) {
            const double rate = lowest_frame_rate * std::pow(highest_frame_rate / lowest_frame_rate,
                                                             1.0 * step / steps);
            Job<double> counting =
                missed_share(variant, flight, rate, variant->is_foreign() ? 50 : 200);
            while (counting.resume()) {
                co_yield Pause{};
            }
            points.push_back({rate, counting.finish()});
        }
        add_curve(curves, variant->name, points);
    }
    co_return curves;
}

}  // namespace graze
