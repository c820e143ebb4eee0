#include "graze/geometry/angle.hpp"

#include <array>
#include <cmath>

namespace graze {
namespace {

/// 1/first! - x/(first + 2)! + x²/(first + 4)! - …, far enough for an eighth of a turn.
template <int first>
double alternating_series(double x) {
    static constexpr std::array<double, 8> coefficients = [] {
        std::array<double, 8> inverses{};
        double factorial = 1;
        for (int n = 2; n <= first + 14; ++n) {
            factorial *= n;
            if (n >= first && (n - first) % 2 == 0)
                inverses.at(static_cast<std::size_t>(n - first) / 2) = 1 / factorial;
        }
        return inverses;
    }();
    double sum = 0;
    for (auto term = coefficients.rbegin(); term != coefficients.rend(); ++term)
        sum = *term - x * sum;
    return sum;
}

/// From -45 to 45 degrees, within an ulp.
Vec direction_near_x(double degrees) {
    // The angle in radians is x + rest. The leading parts have few enough bits to multiply exactly.
    constexpr double radian_head = 0x1.1df46ap-6;
    constexpr double radian_tail = 0x1.294e9c8ae0ec6p-33;
    const double scaled = degrees * 0x1.0000002p27;
    const double head = scaled - (scaled - degrees);
    const double exact = head * radian_head;
    const double small = (degrees - head) * radian_head + degrees * radian_tail;
    const double x = exact + small;
    const double rest = (exact - x) + small;

    const double x2 = x * x;
    const double sine = x + (rest * (1 - x2 / 2) - x * x2 * alternating_series<3>(x2));
    const double rough = 1 - x2 / 2;
    const double cosine =
        rough + (((1 - rough) - x2 / 2) + (x2 * x2 * alternating_series<4>(x2) - x * rest));
    return {cosine, sine};
}

}  // namespace

Vec direction_at(double degrees) {
    if (!std::isfinite(degrees)) return {std::nan(""), std::nan("")};
    if (abs(degrees) > 720) degrees = std::fmod(degrees, 360);
    const int quarters = static_cast<int>(degrees / 90 + 8.5) - 8;
    const double rest = degrees - 90 * quarters;
    Vec direction = direction_near_x(rest);
    // On a diagonal the two must be equal, or a square would not be symmetrical.
    if (abs(rest) == 45) direction = {std::sqrt(0.5), std::copysign(std::sqrt(0.5), rest)};
    if ((quarters & 1) != 0) direction = quarter_turn(direction);
    // Adding zero turns -0 into 0.
    return ((quarters & 2) != 0 ? -direction : direction) + Vec{};
}

}  // namespace graze
