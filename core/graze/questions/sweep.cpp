#include <cmath>
#include <optional>

#include "graze/questions/cast.hpp"
#include "graze/questions/sampling/random.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/surroundings.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

class Sweep final : public Cast {
public:
    Sweep()
        : Cast({.id = "sweep",
                .title = "Sweep",
                .asks = "When does a, moving by its motion, first meet b?",
                .returns = "t from 0 to 1, or {t, point, normal}, or nothing for a miss",
                .needs = "a \"motion\"",
                .cues = " sweep swept toi impact ",
                .cue_strength = 3}) {}

    bool needs_motion() const override { return true; }
    bool true_hit(const Pair& pair, bool /*touching*/) const override {
        return impact_of(pair).has_value();
    }
    /// Between b and all of a's path.
    Contact deciding_contact(const Pair& pair) const override {
        const Vec motion = pair.motion.value();
        if (!has_a_solid(pair.a, pair.b))
            return contact_of_hulls(swept_hull(pair.a, motion), hull_of(pair.b));
        Contact nearest = contact_of(pair.a, pair.b);
        const BoxD moves = grown_by(box_between(Vec{}, motion), nearest.distance);
        for (const Piece& part : pieces_of(pair.a)) {
            const Convex<double> path = swept_hull(part.shape, motion);
            visit_pieces(pair.b, area_reached(part.shape, moves), Among::surface,
                         [&](const Piece& piece) {
                             const Contact contact = contact_of_hulls(path, hull_of(piece.shape));
                             if (contact.signed_distance() < nearest.signed_distance())
                                 nearest = contact;
                         });
        }
        return nearest;
    }
    Pair gauged(const Pair& pair) const override { return pair; }

    /// Backs a away, so that it ends where it was placed, or passes through there.
    std::optional<Pair> exercise_from(Pair placed, Random& random) const override {
        Vec stride = random.point(1.5 * length(size_of(bounds_of(placed))));
        if (random.chance(0.3)) (random.chance(0.5) ? stride.x : stride.y) = 0;
        stride = Vec{std::round(stride.x), std::round(stride.y)} + Vec{};
        if (stride == Vec{} && random.chance(0.8)) return std::nullopt;
        return Pair{translated(placed.a, -stride), placed.b, stride * random.integer(1, 2)};
    }

    void draw_setting(draw::Drawing& drawing, const Pair& pair) const override {
        const Vec start = anchor_of(pair.a);
        if (!is_solid(pair.a)) {
            drawing.push_back({draw::Outline{swept_hull(pair.a, pair.motion.value())},
                               {draw::Role::first, 1, 0.04, true, 0.8}});
        }
        drawing.push_back(
            {draw::Arrow{start, start + pair.motion.value()}, {draw::Role::first, 1.75}});
    }

private:
    std::optional<Impact> impact_of(const Pair& pair) const override {
        return first_impact(pair.a, pair.b, pair.motion.value());
    }
};

}  // namespace

const Question& questions::sweep() {
    static const Sweep question;
    return question;
}

}  // namespace graze
