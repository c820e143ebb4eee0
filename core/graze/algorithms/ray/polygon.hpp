#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_segment/orientation.hpp"

namespace graze::ray {

/// A point inside a convex polygon.
template <class T>
Vec2<T> average_of(const Polygon<T>& polygon) {
    Vec2<T> sum{0, 0};
    for (const Vec2<T> corner : polygon.points) sum = sum + (corner - polygon.points.front());
    return polygon.points.front() + sum / T(static_cast<int>(polygon.points.size()));
}

// clang-format off
template <class T>
Hit<T> ray_polygon(Segment<T> ray, const Polygon<T>& polygon, auto& tracer) {
    const Vec2<T> ahead = unit(ray.to - ray.from);                           SHOW_AS(ahead, sketch::line(ray.from, ahead));
    // The ray's line is in the polygon from the first edge
    // that it crosses to the last.
    T enter = infinity<T>();
    T leave = -infinity<T>();
    Segment<T> face;
    Vec2<T> previous = polygon.points.back();
    for (const Vec2<T> corner : polygon.points) {
        const Segment<T> edge{.from = previous, .to = corner};               SHOW(edge);
        previous = corner;
        const T before = cross(ahead, edge.from - ray.from);
        const T after = cross(ahead, edge.to - ray.from);                    SHOW(before, after);
        if (segment_segment::same_side(before, after)) continue;
        const T share = before == after ? 0 : before / (before - after);
        const Vec2<T> crossing = edge.from + (edge.to - edge.from) * share;  SHOW(crossing);
        const T travel = dot(crossing - ray.from, ahead);
        const bool has_length = edge.from != edge.to;
        if (travel <= enter && has_length) face = edge;
        enter = min(enter, travel);
        leave = max(leave, travel);                                          SHOW(enter, leave);
    }
    const T reach = length(ray.to - ray.from);                               SHOW(reach);
    if (leave < 0 || enter > reach) return ANSWER(no_hit<T>());
    // Whichever way it is wound, outwards is away from its middle.
    Vec2<T> normal = unit(quarter_turn(face.to - face.from));
    if (dot(normal, face.from - average_of(polygon)) < 0) normal = -normal;
    const T t = enter > 0 ? enter / reach : 0;                               SHOW(t);
    return ANSWER(Hit<T>{.t = t, .normal = normal});
}
// clang-format on

inline Algorithm describe_polygon() {
    Description about{
        .id = "ray/polygon",
        .name = "Earliest edge",
        .summary =
            "Finds every edge that the ray's line crosses. The earliest crossing is the hit, and a "
            "ray that starts between two crossings starts inside.",
        .question = &questions::ray(),
    };
    return built_in<Segment, Polygon>(CALL(ray_polygon), std::move(about));
}

}  // namespace graze::ray
