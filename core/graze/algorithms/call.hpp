#pragma once

#include <algorithm>
#include <optional>

#include "graze/algorithms/algorithm.hpp"

namespace graze {

/// The third argument of a swept test.
template <class T>
struct Step {
    Vec2<T> motion;  ///< Of the first shape.
    int substeps = 1;
};

/// Turning a pair into the arguments of an algorithm's function.
namespace detail {

/// Empty for Convex, which stands for any shape.
template <template <class> class Form>
inline constexpr std::optional<ShapeType> type_taken = std::nullopt;
template <>
inline constexpr std::optional<ShapeType> type_taken<Point> = ShapeType::point;
template <>
inline constexpr std::optional<ShapeType> type_taken<Segment> = ShapeType::segment;
template <>
inline constexpr std::optional<ShapeType> type_taken<Box> = ShapeType::box;
template <>
inline constexpr std::optional<ShapeType> type_taken<Circle> = ShapeType::circle;
template <>
inline constexpr std::optional<ShapeType> type_taken<Capsule> = ShapeType::capsule;
template <>
inline constexpr std::optional<ShapeType> type_taken<Polygon> = ShapeType::polygon;
template <>
inline constexpr std::optional<ShapeType> type_taken<Obb> = ShapeType::obb;

template <template <class> class Form>
Form<double> form_of(const Shape& shape) {
    if constexpr (!type_taken<Form>) {
        return convex_of<double>(shape);
    } else {
        return std::get<Form<double>>(shape);
    }
}

/// Sets `out` to a shape as an algorithm receives it: moved in double, then rounded. Adding -0
/// changes nothing.
template <class T, template <class> class Form>
void receive(Form<T>& out, const Form<double>& shape, Vec offset = {-0.0, -0.0}) {
    const auto at = [offset](Vec point) { return cast<T>(offset + point); };
    constexpr std::optional<ShapeType> type = type_taken<Form>;
    if constexpr (!type) {
        out.clear();
        for (const Vec point : shape.points()) out.add(at(point));
        out.radius = static_cast<T>(shape.radius);
    } else if constexpr (type == ShapeType::point) {
        out = {at(shape.at)};
    } else if constexpr (type == ShapeType::segment) {
        out = {at(shape.from), at(shape.to)};
    } else if constexpr (type == ShapeType::box) {
        out = {at(shape.min), at(shape.max)};
    } else if constexpr (type == ShapeType::circle) {
        out = {at(shape.center), static_cast<T>(shape.radius)};
    } else if constexpr (type == ShapeType::capsule) {
        out = {at(shape.from), at(shape.to), static_cast<T>(shape.radius)};
    } else if constexpr (type == ShapeType::obb) {
        out = {at(shape.center), cast<T>(shape.half), static_cast<T>(shape.angle)};
    } else {
        out.points.resize(shape.points.size());
        std::transform(shape.points.begin(), shape.points.end(), out.points.begin(), at);
    }
#if defined(__GNUC__) && !defined(__clang__)
    // Without this, GCC 12 drops the rounding from a point that is widened again unchanged.
    asm("" : "+m"(out));
#endif
}

template <class Function>
struct Swept : Function {
    static constexpr bool swept = true;
};

template <class Function, bool MovesB>
struct Bouncing : Function {
    static constexpr bool moves_b = MovesB;
    static constexpr bool bouncing = true;
};

/// One call of a function, ready to be made.
template <template <class> class A, template <class> class B, class Function, class T>
struct Call {
    static constexpr bool swept = requires { Function::swept; };
    static constexpr bool bouncing = requires { Function::bouncing; };
    struct NoStep {};
    struct NoVelocities {};

    A<T> a;
    B<T> b;
    [[no_unique_address]] std::conditional_t<swept, Step<T>, NoStep> step{};
    [[no_unique_address]] std::conditional_t<bouncing, Velocities<T>, NoVelocities> velocities{};

    Call(const Pair& pair, Tuning tuning) {
        receive(a, form_of<A>(pair.a));
        receive(b, form_of<B>(pair.b));
        if constexpr (swept) step = {cast<T>(pair.motion.value_or(Vec{})), tuning.substeps};
        if constexpr (bouncing)
            velocities = {cast<T>(velocities_of(pair).a), cast<T>(velocities_of(pair).b)};
    }

    template <class Tracer>
    auto operator()(Tracer& tracer) const {
        if constexpr (swept) {
            return Function{}(a, b, step, tracer);
        } else if constexpr (!bouncing) {
            return Function{}(a, b, tracer);
        } else if constexpr (Function::moves_b) {
            return Function{}(a, b, velocities.a, velocities.b, tracer);
        } else {
            return Function{}(a, b, velocities.a, tracer);
        }
    }
};

}  // namespace detail

}  // namespace graze
