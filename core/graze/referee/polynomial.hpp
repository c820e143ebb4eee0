#pragma once

#include "graze/geometry/vec2.hpp"
#include "graze/referee/bounded.hpp"
#include "graze/referee/dyadic.hpp"

namespace graze::exact {

/// Turns doubles into the number type in which a polynomial is being evaluated.
template <class Number>
struct Lift {
    Number operator()(double value) const { return Number(value); }
    Vec2<Number> operator()(Vec v) const { return {Number(v.x), Number(v.y)}; }
};

/// The exact sign of `polynomial(lift)`: by the filter if it can, and by GMP if not.
template <class Polynomial>
int sign_of(const Polynomial& polynomial) {
    if (const std::optional<int> sign = polynomial(Lift<Bounded>{}).sign()) return *sign;
    return polynomial(Lift<Dyadic>{}).sign();
}

template <class Polynomial>
Wide value_of(const Polynomial& polynomial) {
    return polynomial(Lift<Dyadic>{}).wide();
}

}  // namespace graze::exact
