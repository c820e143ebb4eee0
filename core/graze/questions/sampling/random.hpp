#pragma once

#include <cstdint>

#include "graze/geometry/vec2.hpp"

namespace graze {

/// SplitMix64, with its own mapping from bits to numbers: the standard distributions differ
/// between libraries, and a seed must mean the same everywhere.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : state_(seed) {}

    bool operator==(const Random&) const = default;

    std::uint64_t bits() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    /// From `low` up to but not including `high`.
    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(bits() >> 11U) * 0x1p-53);
    }

    /// Both ends included.
    int integer(int low, int high) {
        return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1));
    }

    bool chance(double probability) { return between(0, 1) < probability; }

    Vec point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

    /// Found without sine and cosine, whose last bits differ between libraries.
    Vec direction() {
        Vec v = point(1);
        while (length_squared(v) > 1) v = point(1);
        return unit(v);
    }

    template <class Range>
    auto pick(const Range& choices) {
        return choices[bits() % choices.size()];
    }

private:
    std::uint64_t state_ = 1;
};

}  // namespace graze
