#pragma once

#include <gmpxx.h>

namespace graze::exact {

/// A float with 128 bits and no limit on its exponent, for quotients and roots of exact values.
using Wide = mpf_class;

Wide wide_root(const Wide& value);

/// Never rounds a value that is not zero to zero.
double narrowed(const Wide& value);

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

    int sign() const { return sgn(mantissa_); }
    Wide wide() const;

private:
    mpz_class mantissa_;
    long exponent_ = 0;
};

}  // namespace graze::exact
