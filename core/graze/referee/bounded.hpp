#pragma once

#include <cmath>
#include <optional>

namespace graze::exact {

/// A double with a proven bound on its distance from the true value of the expression that
/// made it. docs/referee.md has the proof. Overflow makes the bound infinite or NaN, and then
/// no sign is claimed.
class Bounded {
public:
    Bounded() = default;
    explicit Bounded(double value) : value_(value) {}

    friend Bounded operator+(Bounded a, Bounded b) {
        return rounded(a.value_ + b.value_, a.error_ + b.error_);
    }
    friend Bounded operator-(Bounded a, Bounded b) {
        return rounded(a.value_ - b.value_, a.error_ + b.error_);
    }
    friend Bounded operator-(Bounded a) { return {-a.value_, a.error_}; }
    friend Bounded operator*(Bounded a, Bounded b) {
        const double inherited =
            (std::abs(a.value_) + a.error_) * b.error_ + std::abs(b.value_) * a.error_;
        return rounded(a.value_ * b.value_, inherited + underflow);
    }

    /// -1 or 1, when the bound leaves no doubt.
    std::optional<int> sign() const {
        if (value_ > error_) return 1;
        if (-value_ > error_) return -1;
        return std::nullopt;
    }

private:
    static constexpr double unit_roundoff = 0x1p-53;
    static constexpr double own_rounding = 1 + 0x1p-49;  // Covers computing the bound itself.
    static constexpr double underflow = 0x1p-1000;

    Bounded(double value, double error) : value_(value), error_(error) {}

    static Bounded rounded(double value, double inherited) {
        return {value, (inherited + unit_roundoff * std::abs(value)) * own_rounding};
    }

    double value_ = 0;
    double error_ = 0;
};

}  // namespace graze::exact
