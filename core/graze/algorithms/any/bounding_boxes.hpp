#pragma once

#include "graze/algorithms/box_box/inclusive.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::any {

/// The least upright box that holds a shape. Each kind has its own, as it would in a game.
template <class T>
Box<T> box_round(const Convex<T>& shape) {
    return bounds_of(shape);
}

template <class T>
Box<T> box_round(const Segment<T>& segment) {
    return box_between(segment.from, segment.to);
}

template <class T>
Box<T> box_round(const Box<T>& box) {
    return box;
}

template <class T>
Box<T> box_round(const Circle<T>& circle) {
    return grown_by(Box<T>{circle.center, circle.center}, circle.radius);
}

// clang-format off
bool bounding_boxes(const auto& a, const auto& b, auto& tracer) {
    const auto box_a = box_round(a);  SHOW(box_a);
    const auto box_b = box_round(b);  SHOW(box_b);
    return ANSWER(box_box::inclusive(box_a, box_b, tracer));
}
// clang-format on

struct BoundingBoxes {
    bool operator()(const auto& a, const auto& b, auto& tracer) const {
        return bounding_boxes(a, b, tracer);
    }
};

/// Times the basic shapes in their own forms. Through Convex, a box would pay for four corners and
/// a loop that no game would run.
class BoundingBoxesRunner final : public detail::BuiltIn<Convex, Convex, BoundingBoxes> {
public:
    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const override {
        const auto alike = [&](const Pair& pair) {
            return types_of(pair) == types_of(pairs.front());
        };
        std::unique_ptr<Workload> own_forms;
        if (!pairs.empty() && std::all_of(pairs.begin(), pairs.end(), alike)) {
            switch (type_of(pairs.front().a)) {
                case ShapeType::segment: own_forms = prepare_beside<Segment>(pairs, tuning); break;
                case ShapeType::box: own_forms = prepare_beside<Box>(pairs, tuning); break;
                case ShapeType::circle: own_forms = prepare_beside<Circle>(pairs, tuning); break;
                default: break;
            }
        }
        return own_forms ? std::move(own_forms) : BuiltIn::prepare(pairs, tuning);
    }

private:
    template <template <class> class A>
    static std::unique_ptr<Workload> prepare_beside(std::span<const Pair> pairs, Tuning tuning) {
        switch (type_of(pairs.front().b)) {
            case ShapeType::segment:
                return detail::batch_of<A, Segment, BoundingBoxes>(pairs, tuning);
            case ShapeType::box: return detail::batch_of<A, Box, BoundingBoxes>(pairs, tuning);
            case ShapeType::circle:
                return detail::batch_of<A, Circle, BoundingBoxes>(pairs, tuning);
            default: return nullptr;
        }
    }
};

inline Algorithm describe_bounding_boxes() {
    Description about{
        .id = "any/bounding-boxes",
        .name = "Bounding boxes",
        .status = Status::conservative,
        .published = true,
        .origin = origin::three_bullets,
        .summary =
            "Wraps both shapes in boxes and tests those. It never misses, so it makes a good first "
            "filter.",
        .faults = {{"It reports phantom hits wherever a shape does not fill the corner of its box.",
                    {CircleD{{0, 0}, 30}, CircleD{{36, 36}, 10}}}},
        .repair = "any/gjk",
    };
    return {std::move(about), Takes::any_convex(), {}, std::make_shared<BoundingBoxesRunner>()};
}

}  // namespace graze::any
