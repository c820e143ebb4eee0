#pragma once

#include "graze/broadphase/collector.hpp"

namespace graze::broadphase {

/// An item's bounds in float, along and across the strips.
struct StripRecord {
    float begin;
    float end;
    float low;
    float high;
    std::uint32_t id;  ///< The item's index, and the bits below.

    static constexpr std::uint32_t exact_bit = 1U << 31U;  ///< The item is its bounds.
    static constexpr std::uint32_t guest_bit = 1U << 30U;  ///< It begins in an earlier strip.
    static constexpr std::uint32_t index_bits = guest_bit - 1;
};

/// Where the strips lie, decided from a sample: they follow the density, so clusters and
/// outliers do no harm, and they are cut only where few shapes would land in two.
class StripLayout {
public:
    explicit StripLayout(const Items& items);

    std::size_t size() const { return cuts_.size() - 1; }
    /// Strip i holds low <= y < the next strip's low.
    float low_of(std::size_t strip) const { return cuts_[strip]; }

    /// Subtracting and rounding both keep order. So records that overlap with room to spare
    /// truly do, records that are apart truly are, and only a tie needs the doubles.
    StripRecord record_of(const BoxD& box, std::uint32_t id) const {
        const Vec2<float> low = cast<float>(box.min - origin_);
        const Vec2<float> high = cast<float>(box.max - origin_);
        return upright_ ? StripRecord{low.y, high.y, low.x, high.x, id}
                        : StripRecord{low.x, high.x, low.y, high.y, id};
    }

    std::size_t strip_at(float y) const {
        const std::size_t slot = slot_of(y);
        std::size_t strip = first_strip_[slot];
        for (std::size_t last = first_strip_[slot + 1]; strip < last;) {
            const std::size_t middle = (strip + last + 1) / 2;
            const bool reached = cuts_[middle] <= y;
            strip = reached ? middle : strip;
            last = reached ? last : middle - 1;
        }
        return strip;
    }

    BoxD outline_of(std::size_t strip) const;

private:
    static constexpr std::size_t slots = 8192;

    std::size_t slot_of(float y) const {
        // Integers clamp with no branch. The float is first held within their range.
        const float place = (y - slot_origin_) * slots_per_unit_;
        const int slot =
            static_cast<int>(abs(place) < 1e9F ? place : std::copysign(1e9F, y - slot_origin_));
        return static_cast<std::size_t>(lesser(int{slots - 1}, greater(0, slot)));
    }
    void choose_cuts(std::span<const BoxD> sample, std::size_t count);

    Vec origin_;
    bool upright_ = false;  ///< Whether strips run along y.
    BoxD sampled_;
    std::vector<float> cuts_;  ///< From minus to plus infinity.
    float slot_origin_ = 0;
    float slots_per_unit_ = 0;
    std::vector<std::uint16_t>
        first_strip_;  ///< For each slot of y, so most look-ups need no search.
};

}  // namespace graze::broadphase
