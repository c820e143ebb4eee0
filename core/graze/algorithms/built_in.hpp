#pragma once

// Everything that an algorithm's file needs: the shapes, the marks, and built_in(), which turns
// its one function template into a catalogue entry.

#include <atomic>

#include "graze/algorithms/algorithm.hpp"
#include "graze/trace/recorder.hpp"
#include "graze/trace/show.hpp"
#include "graze/trace/sketch.hpp"

/// A function template, as an object that can be passed on.
#define CALL(function) [](auto&&... arguments) { return function(arguments...); }

namespace graze {

/// The third argument of a swept test.
template <class T>
struct Step {
    Vec2<T> motion;  ///< Of the first shape.
    int substeps = 1;
};

namespace detail {

template <template <class> class Form>
inline constexpr std::optional<Kind> kind_taken = std::nullopt;
template <>
inline constexpr std::optional<Kind> kind_taken<Point> = Kind::point;
template <>
inline constexpr std::optional<Kind> kind_taken<Segment> = Kind::segment;
template <>
inline constexpr std::optional<Kind> kind_taken<Box> = Kind::box;
template <>
inline constexpr std::optional<Kind> kind_taken<Circle> = Kind::circle;

template <template <class> class Form>
Form<double> form_of(const Shape& shape) {
    if constexpr (kind_taken<Form>) {
        return std::get<Form<double>>(shape);
    } else {
        return convex_of<double>(shape);
    }
}

/// A shape as an algorithm receives it: moved in double, then rounded. Adding -0 changes nothing.
template <class T, template <class> class Form>
Form<T> received(const Form<double>& shape, Vec offset = {-0.0, -0.0}) {
    const auto at = [offset](Vec point) { return cast<T>(offset + point); };
    if constexpr (!kind_taken<Form>) {
        Convex<T> convex;
        for (const Vec point : shape.points()) convex.add(at(point));
        convex.radius = static_cast<T>(shape.radius);
        return convex;
    } else if constexpr (kind_taken<Form> == Kind::point) {
        return {at(shape.at)};
    } else if constexpr (kind_taken<Form> == Kind::segment) {
        return {at(shape.from), at(shape.to)};
    } else if constexpr (kind_taken<Form> == Kind::box) {
        return {at(shape.min), at(shape.max)};
    } else {
        return {at(shape.center), static_cast<T>(shape.radius)};
    }
}

/// Makes the compiler produce `value`, and forget what it knew about memory.
template <class Scalar>
inline void keep(Scalar value) {
#ifdef __GNUC__
    asm volatile("" : : "r"(value) : "memory");
#else
    [[maybe_unused]] const volatile Scalar copy = value;
    std::atomic_signal_fence(std::memory_order_seq_cst);
#endif
}

template <class T>
inline void keep(Vec2<T> point) {
    keep(point.x);
    keep(point.y);
}

template <class Value>
inline void keep(std::optional<Value> value) {
    keep(value.has_value());
    if (value) keep(*value);
}

/// Member by member, so that the arithmetic is timed and not the filling of a struct.
template <class T>
inline void keep(Finding<T> finding) {
    keep(finding.hit);
    if (finding.distance) keep(*finding.distance);
    if (finding.depth) keep(*finding.depth);
    if (finding.point_a) keep(*finding.point_a);
    if (finding.point_b) keep(*finding.point_b);
    if (finding.normal) keep(*finding.normal);
}

template <template <class> class A, template <class> class B, class Function, class T>
struct Call {
    static constexpr bool swept = requires { Function::swept; };
    struct Nothing {};

    A<T> a;
    B<T> b;
    [[no_unique_address]] std::conditional_t<swept, Step<T>, Nothing> step{};

    Call(const Pair& pair, Tuning tuning)
        : a(received<T>(form_of<A>(pair.a))), b(received<T>(form_of<B>(pair.b))) {
        if constexpr (swept) step = {cast<T>(pair.motion.value_or(Vec{})), tuning.substeps};
    }

    template <class Tracer>
    auto operator()(Tracer& tracer) const {
        if constexpr (swept) {
            return Function{}(a, b, step, tracer);
        } else {
            return Function{}(a, b, tracer);
        }
    }
};

template <class Prepared>
class Batch final : public Workload {
public:
    Batch(std::span<const Pair> pairs, Tuning tuning) {
        calls_.reserve(pairs.size());
        for (const Pair& pair : pairs) calls_.emplace_back(pair, tuning);
    }

    [[gnu::flatten]] void run(std::size_t first, std::size_t count) const override {
        Silent tracer;
        each(first, count, [&tracer](const Prepared& call) { keep(call(tracer)); });
    }

    void run_empty(std::size_t first, std::size_t count) const override {
        each(first, count,
             [](const Prepared& call) { keep(*reinterpret_cast<const unsigned char*>(&call)); });
    }

    std::size_t size() const override { return calls_.size(); }

private:
    template <class Body>
    void each(std::size_t first, std::size_t count, Body body) const {
        for (first %= calls_.size(); count > 0; first = 0) {
            const std::size_t run = min(count, calls_.size() - first);
            for (const Prepared& call : std::span(calls_).subspan(first, run)) body(call);
            count -= run;
        }
    }

    std::vector<Prepared> calls_;
};

template <template <class> class A, template <class> class B, class Function>
class BuiltIn final : public Runner {
public:
    Answer run(const Pair& pair, Tuning tuning) const override {
        Silent tracer;
        return call<float, double>(pair, tuning, tracer);
    }

    Answer trace(const Pair& pair, Tuning tuning, Trace& steps) const override {
        Recorder tracer;
        const Answer answer = call<float, double>(pair, tuning, tracer);
        steps = tracer.take();
        return answer;
    }

    void run_at(const Pair& pair, bool move_a, std::span<const Vec> offsets, Tuning tuning,
                std::span<std::uint8_t> hits) const override {
        (tuning.precision == Precision::float32 ? scan<float> : scan<double>)(pair, move_a, offsets,
                                                                              tuning, hits);
    }

    std::optional<OperationCounts> count(const Pair& pair, Tuning tuning) const override {
        Silent tracer;
        operation_tally() = {};
        call<Counted<float>, Counted<double>>(pair, tuning, tracer);
        return operation_tally();
    }

    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const override {
        if (tuning.precision == Precision::float32) {
            return std::make_unique<Batch<Call<A, B, Function, float>>>(pairs, tuning);
        }
        return std::make_unique<Batch<Call<A, B, Function, double>>>(pairs, tuning);
    }

private:
    template <class T>
    [[gnu::flatten]] static void scan(const Pair& pair, bool move_a, std::span<const Vec> offsets,
                                      Tuning tuning, std::span<std::uint8_t> hits) {
        Silent tracer;
        Call<A, B, Function, T> placed(pair, tuning);
        const A<double> a = form_of<A>(pair.a);
        const B<double> b = form_of<B>(pair.b);
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            if (move_a) {
                placed.a = received<T>(a, offsets[i]);
            } else {
                placed.b = received<T>(b, offsets[i]);
            }
            hits[i] = answer_of(placed(tracer)).hit ? 1 : 0;
        }
    }

    template <class Narrow, class Wide, class Tracer>
    static Answer call(const Pair& pair, Tuning tuning, Tracer& tracer) {
        if (tuning.precision == Precision::float32) {
            return answer_of(Call<A, B, Function, Narrow>(pair, tuning)(tracer));
        }
        return answer_of(Call<A, B, Function, Wide>(pair, tuning)(tracer));
    }
};

template <class Function>
struct Swept : Function {
    static constexpr bool swept = true;
};

}  // namespace detail

/// A and B are Point, Segment, Box or Circle, or both are Convex for any two shapes.
template <template <class> class A, template <class> class B, class Function>
Algorithm built_in(Function /*function*/, Description description,
                   bool (*applies)(Kind, Kind) = nullptr) {
    return {std::move(description),
            detail::kind_taken<A>,
            detail::kind_taken<B>,
            detail::Call<A, B, Function, float>::swept,
            applies,
            {},
            std::make_shared<detail::BuiltIn<A, B, Function>>()};
}

/// For a function that takes a Step after its shapes.
template <template <class> class A, template <class> class B, class Function>
Algorithm built_in_swept(Function /*function*/, Description description) {
    return built_in<A, B>(detail::Swept<Function>{}, std::move(description));
}

}  // namespace graze
