#include "graze/figures/bounce_figure.hpp"

#include "graze/figures/figures.hpp"
#include "graze/referee/rebound.hpp"

namespace graze {

void draw_rebound(draw::Drawing& drawing, const Pair& pair, bool with_labels) {
    const Rebound rebound = rebound_of(pair);
    if (!rebound.impact && relation_of(pair.a, pair.b) != Relation::overlapping) return;
    const Contact contact = contact_of(pair.a, pair.b);
    const Impact impact = rebound.impact.value_or(Impact{0, contact.normal, contact.point_b});
    const draw::Style faint{draw::Role::exact, 1.25, 0, true, 0.7};
    if (impact.time > 0) {
        drawing.push_back({draw::outline_of(translated(pair.a, rebound.moves.a)), faint});
        if (has_two_free_bodies(pair))
            drawing.push_back({draw::outline_of(translated(pair.b, rebound.moves.b)), faint});
    }
    if (rebound.impact) {
        // One step is often too short to show its direction.
        const Vec end = anchor_of(pair.a) + rebound.moves.a;
        drawing.push_back({draw::outline_of(SegmentD{end, end + rebound.after.a * 5}),
                           {draw::Role::exact, 1, 0, false, 0.4}});
    }
    // It reaches past a, so that its head is clear of the velocities.
    const Vec tip = impact.point - impact.normal * length(size_of(bounds_of(pair.a)));
    drawing.push_back({draw::Arrow{impact.point, tip}, faint});
    drawing.push_back({draw::Dot{impact.point, 3}, {draw::Role::exact, 0, 1}});
    if (with_labels) drawing.push_back({draw::Label{tip, "normal"}, {draw::Role::faint, 0, 0.6}});
}

void draw_aftermath(draw::Drawing& drawing, const std::vector<LaterFrame>& frames) {
    double opacity = 0.7;
    for (const LaterFrame& frame : frames) {
        const auto add = [&](const Shape& shape, draw::Role own) {
            const bool is_right = frame.faults.empty();
            const draw::Role role = is_right ? own : role_for({.wrong = frame.faults});
            drawing.push_back({draw::outline_of(shape), {role, 1.25, 0, false, opacity}});
            drawing.push_back({draw::Dot{anchor_of(shape), 2}, {role, 0, 1, false, opacity}});
        };
        add(frame.pair.a, draw::Role::first);
        if (frame.pair.motion_b) add(frame.pair.b, draw::Role::second);
        opacity *= 0.85;
    }
}

BoxD bounds_of_rebound(const Pair& pair) {
    const Rebound rebound = rebound_of(pair);
    return joined(bounds_of(translated(pair.a, rebound.moves.a + rebound.after.a)),
                  bounds_of(translated(pair.b, rebound.moves.b + rebound.after.b)));
}

}  // namespace graze
