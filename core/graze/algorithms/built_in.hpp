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

/// A shape as an algorithm receives it.
template <template <class> class Form, class T>
Form<T> received(const Shape& shape) {
    if constexpr (!kind_taken<Form>) {
        return convex_of<T>(shape);
    } else if constexpr (kind_taken<Form> == Kind::point) {
        return {cast<T>(std::get<PointD>(shape).at)};
    } else if constexpr (kind_taken<Form> == Kind::segment) {
        return {cast<T>(std::get<SegmentD>(shape).from), cast<T>(std::get<SegmentD>(shape).to)};
    } else if constexpr (kind_taken<Form> == Kind::box) {
        return {cast<T>(std::get<BoxD>(shape).min), cast<T>(std::get<BoxD>(shape).max)};
    } else {
        const auto& circle = std::get<CircleD>(shape);
        return {cast<T>(circle.center), static_cast<T>(circle.radius)};
    }
}

/// Makes the compiler produce `value`, and forget what it knew about memory.
template <class Value>
inline void keep(const Value& value) {
#ifdef __GNUC__
    if constexpr (std::is_scalar_v<Value>) {
        asm volatile("" : : "r"(value) : "memory");
    } else {
        asm volatile("" : : "m"(value) : "memory");
    }
#else
    [[maybe_unused]] const volatile char first_byte = reinterpret_cast<const char&>(value);
    std::atomic_signal_fence(std::memory_order_seq_cst);
#endif
}

template <template <class> class A, template <class> class B, class Function, class T>
struct Call {
    static constexpr bool swept = requires { Function::swept; };
    struct Nothing {};

    A<T> a;
    B<T> b;
    [[no_unique_address]] std::conditional_t<swept, Step<T>, Nothing> step{};

    Call(const Pair& pair, Tuning tuning) : a(received<A, T>(pair.a)), b(received<B, T>(pair.b)) {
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
