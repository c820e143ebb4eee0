#pragma once

namespace graze {

/// Sizes batches of work so that each takes a few milliseconds, however slow one item is.
class Pace {
public:
    explicit Pace(std::size_t first) : size_(first) {}

    std::size_t size() const { return size_; }

    void took(double seconds) {
        // It grows slowly, since a script can be quick on some cases and slow on the next.
        if (seconds < 0.004) size_ = std::min(2 * size_, largest);
        if (seconds > 0.012) size_ = std::max<std::size_t>(size_ / 4, 1);
    }

private:
    static constexpr std::size_t largest = 1U << 17U;
    std::size_t size_;
};

}  // namespace graze
