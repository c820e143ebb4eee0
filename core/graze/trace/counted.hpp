#pragma once

#include <cmath>

namespace graze {

struct OperationCounts {
    int additions = 0;  ///< Subtractions too.
    int multiplies = 0;
    int divides = 0;
    int square_roots = 0;
    int comparisons = 0;  ///< Each min and max is one.

    bool operator==(const OperationCounts&) const = default;
};

/// What Counted numbers have done on this thread. Operators can carry no other context.
inline OperationCounts& operation_tally() {
    thread_local OperationCounts tally;
    return tally;
}

/// A scalar that gives the same bits as T and counts its arithmetic.
template <class T>
class Counted {
public:
    Counted() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): algorithms write literals such as 0 and 2.
    Counted(int value) : value_(static_cast<T>(value)) {}
    explicit Counted(double value) : value_(static_cast<T>(value)) {}
    explicit operator double() const { return static_cast<double>(value_); }

    friend Counted operator+(Counted a, Counted b) { return did(add, a.value_ + b.value_); }
    friend Counted operator-(Counted a, Counted b) { return did(add, a.value_ - b.value_); }
    friend Counted operator*(Counted a, Counted b) { return did(multiply, a.value_ * b.value_); }
    friend Counted operator/(Counted a, Counted b) { return did(divide, a.value_ / b.value_); }
    friend Counted sqrt(Counted a) { return did(root, std::sqrt(a.value_)); }
    friend Counted operator-(Counted a) { return Counted(static_cast<double>(-a.value_)); }
    friend Counted abs(Counted a) { return Counted(static_cast<double>(std::abs(a.value_))); }

    friend bool operator==(Counted a, Counted b) { return compared(a.value_ == b.value_); }
    friend bool operator<(Counted a, Counted b) { return compared(a.value_ < b.value_); }
    friend bool operator<=(Counted a, Counted b) { return compared(a.value_ <= b.value_); }
    friend bool operator>(Counted a, Counted b) { return b < a; }
    friend bool operator>=(Counted a, Counted b) { return b <= a; }

private:
    static constexpr auto add = &OperationCounts::additions;
    static constexpr auto multiply = &OperationCounts::multiplies;
    static constexpr auto divide = &OperationCounts::divides;
    static constexpr auto root = &OperationCounts::square_roots;

    static Counted did(int OperationCounts::*operation, T result) {
        ++(operation_tally().*operation);
        return Counted(static_cast<double>(result));
    }
    static bool compared(bool result) {
        ++operation_tally().comparisons;
        return result;
    }

    T value_{};
};

/// The gap between 1 and the next number.
template <class T>
inline constexpr double epsilon_of = sizeof(T) == sizeof(float) ? 0x1p-23 : 0x1p-52;

}  // namespace graze
