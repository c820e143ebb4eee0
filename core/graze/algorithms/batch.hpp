#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graze/algorithms/algorithm.hpp"
#include "graze/trace/results.hpp"
#include "graze/trace/show.hpp"

namespace graze::detail {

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

// A time covers what the question asks for and no more, so that times for one question compare.

template <class T>
inline void keep(Vec2<T> push) {
    keep(push.x);
    keep(push.y);
}

template <class T>
inline void keep(Closest<T> closest) {
    keep(closest.distance);
    keep(closest.point_a);
    keep(closest.point_b);
}

template <class T>
inline void keep(Hit<T> hit) {
    keep(hit.t);
    keep(hit.normal);
}

template <class T>
inline void keep(std::optional<T> time) {
    keep(time.value_or(T(-1)));
}

template <class T>
inline void keep(Bounce<T> bounce) {
    keep(bounce.velocity);
}

template <class T>
inline void keep(Velocities<T> after) {
    keep(after.a);
    keep(after.b);
}

inline void keep(Move move) {
    keep(move.by);
}
inline void keep(std::optional<Side> side) {
    keep(side.has_value());
}

template <class T>
inline void keep(Finding<T> finding) {
    keep(finding.hit);
}

/// Calls of one function, converted ahead of time.
template <class Prepared>
class Batch final : public Workload {
public:
    Batch(std::span<const Pair> pairs, Tuning tuning) {
        calls_.reserve(pairs.size());
        for (const Pair& pair : pairs) calls_.emplace_back(pair, tuning);
    }

    [[gnu::flatten, gnu::noinline]] void run_picked(
        std::span<const std::uint16_t> picks) const override {
        YesOrNo tracer;
        const Prepared* const calls = calls_.data();
        for (const std::uint16_t index : picks) keep(calls[index](tracer));
    }

    void run(std::size_t first, std::size_t count) const override {
        YesOrNo tracer;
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

}  // namespace graze::detail
