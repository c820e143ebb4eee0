#pragma once

// Everything that an algorithm's file needs: the shapes, the marks, and built_in(), which turns
// its one function template into a catalogue entry.

#include "graze/algorithms/batch.hpp"
#include "graze/algorithms/call.hpp"
#include "graze/geometry/angle.hpp"
#include "graze/trace/recorder.hpp"
#include "graze/trace/sketch.hpp"

/// A function template, as an object that can be passed on.
#define CALL(function) [](auto&&... arguments) { return function(arguments...); }

namespace graze {

/// -1 or 1.
template <class T>
T sign(const T& value) {
    return value < 0 ? T(-1) : T(1);
}

template <class T>
T clamped(const T& value, const T& low, const T& high) {
    return min(max(value, low), high);
}

namespace detail {

template <template <class> class A, template <class> class B, class Function>
std::unique_ptr<Workload> batch_of(std::span<const Pair> pairs, Tuning tuning) {
    if (tuning.precision == Precision::float32)
        return std::make_unique<Batch<Call<A, B, Function, float>>>(pairs, tuning);
    return std::make_unique<Batch<Call<A, B, Function, double>>>(pairs, tuning);
}

template <template <class> class A, template <class> class B, class Function>
class BuiltIn : public Runner {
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

    void answer_at(const Pair& pair, Moving moving, std::span<const Vec> places, Tuning tuning,
                   std::span<Answer> answers) const override {
        (tuning.precision == Precision::float32 ? scan<float> : scan<double>)(pair, moving, places,
                                                                              tuning, answers);
    }

    std::optional<OperationCounts> count(const Pair& pair, Tuning tuning) const override {
        Silent tracer;
        operation_tally() = {};
        call<Counted<float>, Counted<double>>(pair, tuning, tracer);
        return operation_tally();
    }

    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const override {
        return batch_of<A, B, Function>(pairs, tuning);
    }

private:
    template <class T>
    [[gnu::flatten]] static void scan(const Pair& pair, Moving moving, std::span<const Vec> places,
                                      Tuning tuning, std::span<Answer> answers) {
        Silent tracer;
        Call<A, B, Function, T> placed(pair, tuning);
        const A<double> a = form_of<A>(pair.a);
        const B<double> b = form_of<B>(pair.b);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (moving == Moving::a) receive(placed.a, a, places[i]);
            if (moving == Moving::b) receive(placed.b, b, places[i]);
            if (moving == Moving::end_of_a) move_end(placed.a, cast<T>(places[i]));
            answers[i] = answer_of(placed(tracer));
        }
    }

    template <class T>
    static void move_end(A<T>& segment, Vec2<T> end) {
        if constexpr (type_taken<A> == ShapeType::segment) segment.to = end;
        if constexpr (!type_taken<A>) segment = {{segment[0], end}, 0};
    }

    template <class Narrow, class Wide, class Tracer>
    static Answer call(const Pair& pair, Tuning tuning, Tracer& tracer) {
        if (tuning.precision == Precision::float32)
            return answer_of(Call<A, B, Function, Narrow>(pair, tuning)(tracer));
        return answer_of(Call<A, B, Function, Wide>(pair, tuning)(tracer));
    }
};

}  // namespace detail

/// A and B are the shapes that the function takes, or both are Convex for any two.
template <template <class> class A, template <class> class B, class Function>
Algorithm built_in(Function /*function*/, Description description,
                   bool (*narrower)(ShapeType, ShapeType) = nullptr) {
    Algorithm algorithm{std::move(description)};
    if constexpr (detail::type_taken<A> && detail::type_taken<B>) {
        algorithm.takes = Takes::only(*detail::type_taken<A>, *detail::type_taken<B>);
    } else {
        algorithm.takes = Takes::any_convex(narrower);
    }
    algorithm.touching = algorithm.asks().touch_rule().value_or(algorithm.touching);
    algorithm.runner = std::make_shared<detail::BuiltIn<A, B, Function>>();
    return algorithm;
}

/// For a function that takes a Step after its shapes.
template <template <class> class A, template <class> class B, class Function>
Algorithm built_in_swept(Function /*function*/, Description description) {
    description.question = &questions::sweep();
    return built_in<A, B>(detail::Swept<Function>{}, std::move(description));
}

/// For a function that takes a's velocity after its shapes, and returns a Bounce off b.
template <template <class> class A, template <class> class B, class Function>
Algorithm built_in_bounce(Function /*function*/, Description description) {
    description.question = &questions::bounce();
    return built_in<A, B>(detail::Bouncing<Function, false>{}, std::move(description));
}

/// For a function that takes the velocities of two free bodies, and returns their Velocities.
template <template <class> class A, template <class> class B, class Function>
Algorithm built_in_free_bounce(Function /*function*/, Description description) {
    description.question = &questions::bounce();
    description.habits.moves_b = true;
    return built_in<A, B>(detail::Bouncing<Function, true>{}, std::move(description));
}

}  // namespace graze
