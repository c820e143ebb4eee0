#include <optional>
#include <utility>

#include "graze/questions/cast.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze {
namespace {

class Ray final : public Cast {
public:
    Ray()
        : Cast({.id = "ray",
                .title = "Ray",
                .asks = "Where does the segment a, read from its start to its end, first meet b?",
                .returns = "t from 0 to 1, or {t, point, normal}, or nothing for a miss",
                .needs = "a segment as the first shape",
                .cues = " ray raycast cast ",
                .cue_strength = 2}) {}

    bool accepts(ShapeType a, ShapeType /*b*/) const override { return a == ShapeType::segment; }
    bool is_symmetric() const override { return false; }
    bool true_hit(const Pair& pair, bool /*touching*/) const override {
        return relation_of(pair.a, pair.b) != Relation::separate;
    }
    Contact deciding_contact(const Pair& pair) const override { return contact_of(pair.a, pair.b); }

    Pair gauged(const Pair& pair) const override {
        const auto& ray = std::get<SegmentD>(pair.a);
        return {PointD{ray.from}, pair.b, ray.to - ray.from};
    }

    std::optional<Pair> exercise_from(Pair placed, Random& random) const override {
        auto& ray = std::get<SegmentD>(placed.a);
        if (random.chance(0.5)) std::swap(ray.from, ray.to);
        // Most rays in a game go on well past what they hit, and many start far off.
        const Vec along = ray.to - ray.from;
        if (random.chance(0.4)) ray.from = ray.from - along;
        if (random.chance(0.3)) ray.to = ray.to + along;
        return placed;
    }

    Moving mapped_part() const override { return Moving::end_of_a; }

    void draw_setting(draw::Drawing& drawing, const Pair& pair) const override {
        const auto& ray = std::get<SegmentD>(pair.a);
        drawing.push_back({draw::Arrow{ray.from, ray.to}, {draw::Role::first, 2.75}});
        drawing.push_back({draw::Dot{ray.from, 4}, {draw::Role::first, 0, 1}});
    }

private:
    std::optional<Impact> impact_of(const Pair& pair) const override {
        return first_hit(std::get<SegmentD>(pair.a), pair.b);
    }
};

}  // namespace

const Question& questions::ray() {
    static const Ray question;
    return question;
}

}  // namespace graze
