#include "graze/referee/dyadic.hpp"

#include <cmath>
#include <limits>

namespace graze::exact {

namespace {

constexpr long wide_bits = 192;

}  // namespace

Dyadic::Dyadic(double value) {
    constexpr int bits = std::numeric_limits<double>::digits;
    int exponent = 0;
    mantissa_ = big_integer(std::ldexp(std::frexp(value, &exponent), bits));
    exponent_ = exponent - bits;
}

Dyadic operator+(const Dyadic& a, const Dyadic& b) {
    const Dyadic& fine = a.exponent_ <= b.exponent_ ? a : b;
    const Dyadic& coarse = a.exponent_ <= b.exponent_ ? b : a;
    Dyadic sum;
    sum.mantissa_ = coarse.mantissa_
                    << static_cast<unsigned long>(coarse.exponent_ - fine.exponent_);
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

Dyadic Dyadic::shifted(long bits) const {
    // Libraries differ on shifting a negative number.
    if (sign() < 0) return -(-*this).shifted(bits);
    Dyadic result = *this;
    result.exponent_ -= bits;
    if (bits >= 0) {
        result.mantissa_ <<= static_cast<unsigned long>(bits);
    } else {
        result.mantissa_ >>= static_cast<unsigned long>(-bits);
    }
    return result;
}

Wide Dyadic::wide() const {
    return Wide(*this);
}

Wide::Wide(const Dyadic& exact) : value_(exact.shifted(wide_bits - bit_count(exact.mantissa_))) {}

Wide Wide::divided_by(const Wide& divisor) const {
    Dyadic quotient = value_.shifted(wide_bits);
    quotient.mantissa_ /= divisor.value_.mantissa_;
    quotient.exponent_ -= divisor.value_.exponent_;
    return Wide(quotient);
}

Wide Wide::root() const {
    Dyadic result = value_.shifted(wide_bits + (value_.exponent_ % 2 == 0 ? 0 : 1));
    result.mantissa_ = BigInteger(sqrt(result.mantissa_));
    result.exponent_ /= 2;
    return Wide(result);
}

double Wide::narrowed() const {
    if (value_.sign() == 0) return 0;
    constexpr int digits = std::numeric_limits<double>::digits;
    const Dyadic head = value_.shifted(digits - wide_bits);
    const Dyadic tail = (value_ - head).shifted(2L * digits - wide_bits);
    // Adding back what was cut off rounds to nearest.
    const double rounded =
        to_double(head.mantissa_) + std::ldexp(to_double(tail.mantissa_), -digits);
    const double nearest = std::ldexp(rounded, static_cast<int>(head.exponent_));
    return nearest != 0 ? nearest : value_.sign() * std::numeric_limits<double>::denorm_min();
}

}  // namespace graze::exact
