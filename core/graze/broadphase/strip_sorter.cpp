#include "graze/broadphase/strip_sorter.hpp"

#include <bit>

namespace graze::broadphase {

/// Keys of 32 bits sort twice as fast as keys of 64, so each holds a rough place above the
/// index, and records that share a place are put in order afterwards.
void StripSorter::find_order(std::span<const StripRecord> records) {
    float lowest = INFINITY;
    float highest = -INFINITY;
    for (const StripRecord& record : records) {
        lowest = lesser(lowest, record.begin);
        highest = greater(highest, record.begin);
    }
    const int index_width = static_cast<int>(std::bit_width(records.size()));
    const float last_place = std::ldexp(1.0F, min(31 - index_width, 24));
    const float scale = last_place / (highest - lowest);
    order_.resize(records.size());
    for (std::uint32_t i = 0; i < records.size(); ++i) {
        // This way round, a NaN from a range of zero or infinity gives the last place.
        const float place = lesser(last_place, (records[i].begin - lowest) * scale);
        order_[i] = static_cast<std::uint32_t>(place) << index_width | i;
    }
    sorter_(order_.data(), order_.size(), hwy::SortAscending());
    const std::uint32_t index_mask = (1U << index_width) - 1;
    for (auto first = order_.begin(); first != order_.end();) {
        const std::uint32_t key = *first;
        auto last = first;
        for (; last != order_.end() && (*last ^ key) <= index_mask; ++last) *last &= index_mask;
        if (last - first > 1) {
            std::sort(first, last, [&](std::uint32_t i, std::uint32_t j) {
                return records[i].begin < records[j].begin;
            });
        }
        first = last;
    }
}

void StripSorter::sort_into(std::span<const StripRecord> records, SortedStrip& sorted) {
    find_order(records);
    sorted.resize(records.size());
    for (std::size_t i = 0; i < records.size(); ++i) {
        const StripRecord& record = records[order_[i]];
        sorted.begin[i] = record.begin;
        sorted.end[i] = record.end;
        sorted.low[i] = record.low;
        sorted.high[i] = record.high;
        sorted.id[i] = record.id;
    }
}

}  // namespace graze::broadphase
