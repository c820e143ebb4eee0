#include "graze/referee/predicates.hpp"

#include <array>
#include <optional>

#include "graze/referee/polynomial.hpp"

namespace graze::exact {
namespace {

/// A result and its rounding error: high + low is exact.
struct Split {
    double high;
    double low;
};

Split exact_sum(double a, double b) {
    const double sum = a + b;
    const double b_part = sum - a;
    return {sum, (a - (sum - b_part)) + (b - b_part)};
}

/// Two halves of 26 bits, whose products are exact.
Split halves(double value) {
    const double spread = value * (0x1p27 + 1);
    const double high = spread - (spread - value);
    return {high, value - high};
}

Split exact_product(double a, double b) {
    const double product = a * b;
    const Split x = halves(a);
    const Split y = halves(b);
    return {product,
            ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

/// An exact sum of up to 16 doubles, as parts that do not overlap, smallest first.
class Expansion {
public:
    void add_product(Split a, Split b) {
        for (const double x : {a.low, a.high}) {
            for (const double y : {b.low, b.high}) {
                if (x == 0 || y == 0) continue;
                const Split product = exact_product(x, y);
                add(product.low);
                add(product.high);
            }
        }
    }

    int sign() const {
        if (size_ == 0) return 0;
        return parts_[size_ - 1] > 0 ? 1 : -1;
    }

private:
    void add(double value) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < size_; ++i) {
            const Split sum = exact_sum(value, parts_[i]);
            if (sum.low != 0) parts_[kept++] = sum.low;
            value = sum.high;
        }
        if (value != 0) parts_[kept++] = value;
        size_ = kept;
    }

    std::array<double, 16> parts_{};
    std::size_t size_ = 0;
};

/// Products of such numbers neither overflow nor lose bits to underflow.
bool in_safe_range(double value) {
    return value == 0 || (abs(value) > 0x1p-400 && abs(value) < 0x1p400);
}

int compare(double a, double b) {
    return static_cast<int>(a > b) - static_cast<int>(a < b);
}

std::optional<int> error_free_cross_sign(Vec a, Vec b, Vec c, Vec d) {
    const Split ux = exact_sum(b.x, -a.x);
    const Split uy = exact_sum(b.y, -a.y);
    const Split vx = exact_sum(d.x, -c.x);
    const Split vy = exact_sum(d.y, -c.y);
    if (!in_safe_range(ux.high) || !in_safe_range(uy.high) || !in_safe_range(vx.high) ||
        !in_safe_range(vy.high)) {
        return std::nullopt;
    }
    if (ux.low == 0 && uy.low == 0 && vx.low == 0 && vy.low == 0) {
        const Split left = exact_product(ux.high, vy.high);
        const Split right = exact_product(uy.high, vx.high);
        // Rounding keeps order, so the errors matter only when the rounded products tie.
        return left.high != right.high ? compare(left.high, right.high)
                                       : compare(left.low, right.low);
    }
    if (!in_safe_range(ux.low) || !in_safe_range(uy.low) || !in_safe_range(vx.low) ||
        !in_safe_range(vy.low)) {
        return std::nullopt;
    }
    Expansion sum;
    sum.add_product(ux, vy);
    sum.add_product({-uy.high, -uy.low}, vx);
    return sum.sign();
}

}  // namespace

int close_cross_sign(Vec a, Vec b, Vec c, Vec d) {
    if (const std::optional<int> sign = error_free_cross_sign(a, b, c, d)) return *sign;
    const Lift<Dyadic> lift;
    return cross(lift(b) - lift(a), lift(d) - lift(c)).sign();
}

int compare_distance(Vec p, Vec q, Reach reach) {
    if (reach.is_zero()) return p == q ? 0 : 1;
    return sign_of([&](auto lift) {
        return length_squared(lift(p) - lift(q)) - squared(lift(reach.first) + lift(reach.second));
    });
}

int compare_line_distance(Vec p, Vec from, Vec to, Reach reach) {
    if (reach.is_zero()) return orientation(from, to, p) == 0 ? 0 : 1;
    return sign_of([&](auto lift) {
        const auto along = lift(to) - lift(from);
        return squared(cross(along, lift(p) - lift(from))) -
               squared(lift(reach.first) + lift(reach.second)) * length_squared(along);
    });
}

}  // namespace graze::exact
