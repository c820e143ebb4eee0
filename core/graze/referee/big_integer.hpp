#pragma once

#include <cstdint>

// The page uses Boost's integers, since linking GMP into one file would bring the LGPL's duties.
#ifdef __EMSCRIPTEN__
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmpxx.h>
#endif

/// Only whole numbers come from a library, so every platform gets the same bits.
namespace graze::exact {

#ifdef __EMSCRIPTEN__

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

inline BigInteger big_integer(double whole) {
    return static_cast<std::int64_t>(whole);
}
inline int sign_of(const BigInteger& value) {
    return value.sign();
}
inline long bit_count(const BigInteger& value) {
    return value == 0 ? 1 : static_cast<long>(msb(abs(value))) + 1;
}
/// For a value that a double holds exactly.
inline double to_double(const BigInteger& value) {
    return static_cast<double>(value.convert_to<std::int64_t>());
}

#else

using BigInteger = mpz_class;

inline BigInteger big_integer(double whole) {
    return whole;
}
inline int sign_of(const BigInteger& value) {
    return sgn(value);
}
inline long bit_count(const BigInteger& value) {
    return static_cast<long>(mpz_sizeinbase(value.get_mpz_t(), 2));
}
/// For a value that a double holds exactly.
inline double to_double(const BigInteger& value) {
    return value.get_d();
}

#endif

}  // namespace graze::exact
