#pragma once

#include "graze/referee/big_integer.hpp"

namespace graze::exact {

class Wide;

/// An integer times a power of two. Sums and products of doubles are exact in it, and unlike a
/// rational it needs no common divisors.
class Dyadic {
public:
    Dyadic() = default;
    explicit Dyadic(double value);

    friend Dyadic operator+(const Dyadic& a, const Dyadic& b);
    friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return a + -b; }
    friend Dyadic operator-(Dyadic a);
    friend Dyadic operator*(const Dyadic& a, const Dyadic& b);

    int sign() const { return sign_of(mantissa_); }
    Wide wide() const;

private:
    friend class Wide;

    /// With `bits` more in the mantissa, or with its last ones cut off if that is negative.
    Dyadic shifted(long bits) const;

    BigInteger mantissa_;
    long exponent_ = 0;
};

/// A float with 192 bits and no limit on its exponent, for quotients and roots of exact values.
/// It rounds towards zero.
class Wide {
public:
    explicit Wide(const Dyadic& exact);

    friend Wide operator+(const Wide& a, const Wide& b) { return Wide(a.value_ + b.value_); }
    friend Wide operator-(const Wide& a, const Wide& b) { return Wide(a.value_ - b.value_); }
    friend Wide operator*(const Wide& a, const Wide& b) { return Wide(a.value_ * b.value_); }
    friend Wide operator/(const Wide& a, const Wide& b) { return a.divided_by(b); }

    Wide magnitude() const { return Wide(value_.sign() < 0 ? -value_ : value_); }
    Wide root() const;
    /// The nearest double, but never zero for a value that is not zero.
    double narrowed() const;

private:
    Wide divided_by(const Wide& divisor) const;

    Dyadic value_;
};

inline Wide wide_root(const Wide& value) {
    return value.root();
}
inline double narrowed(const Wide& value) {
    return value.narrowed();
}

}  // namespace graze::exact
