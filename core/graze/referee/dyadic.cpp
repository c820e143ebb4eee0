#include "graze/referee/dyadic.hpp"

#include <cmath>
#include <limits>

namespace graze::exact {

Wide wide_root(const Wide& value) {
    return {sqrt(value), value.get_prec()};
}

double narrowed(const Wide& value) {
    if (value == 0) return 0;
    long exponent = 0;
    const double fraction = mpf_get_d_2exp(&exponent, value.get_mpf_t());
    // GMP truncates. Adding back what it cut off rounds to nearest.
    Wide scaled = value;
    if (exponent >= 0) {
        scaled >>= static_cast<mp_bitcnt_t>(exponent);
    } else {
        scaled <<= static_cast<mp_bitcnt_t>(-exponent);
    }
    const double rest = Wide(scaled - fraction).get_d();
    const double nearest = std::ldexp(fraction + rest, static_cast<int>(exponent));
    return nearest != 0 ? nearest : sgn(value) * std::numeric_limits<double>::denorm_min();
}

Dyadic::Dyadic(double value) {
    constexpr int bits = std::numeric_limits<double>::digits;
    int exponent = 0;
    mantissa_ = std::ldexp(std::frexp(value, &exponent), bits);
    exponent_ = exponent - bits;
}

Dyadic operator+(const Dyadic& a, const Dyadic& b) {
    const Dyadic& fine = a.exponent_ <= b.exponent_ ? a : b;
    const Dyadic& coarse = a.exponent_ <= b.exponent_ ? b : a;
    Dyadic sum;
    sum.mantissa_ = coarse.mantissa_ << static_cast<mp_bitcnt_t>(coarse.exponent_ - fine.exponent_);
    sum.mantissa_ += fine.mantissa_;
    sum.exponent_ = fine.exponent_;
    return sum;
}

Dyadic operator-(Dyadic a) {
    a.mantissa_ = -a.mantissa_;
    return a;
}

Dyadic operator*(const Dyadic& a, const Dyadic& b) {
    Dyadic product;
    product.mantissa_ = a.mantissa_ * b.mantissa_;
    product.exponent_ = a.exponent_ + b.exponent_;
    return product;
}

Wide Dyadic::wide() const {
    Wide result(mantissa_, 128);
    if (exponent_ >= 0) {
        result <<= static_cast<mp_bitcnt_t>(exponent_);
    } else {
        result >>= static_cast<mp_bitcnt_t>(-exponent_);
    }
    return result;
}

}  // namespace graze::exact
