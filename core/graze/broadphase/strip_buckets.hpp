#pragma once

#include <hwy/cache_control.h>

#include <memory>

#include "graze/broadphase/strip_layout.hpp"
#include "graze/platform/platform.hpp"

namespace graze::broadphase {

/// One thread's share of the items, dealt into chains of small blocks, one chain to a strip.
class StripBuckets {
public:
    void fill(const Items& items, const StripLayout& layout, std::size_t first, std::size_t last) {
        tails_.assign(layout.size(), {});
        chains_.assign(layout.size(), {});
        slab_blocks_ = (last - first) / block_size * 5 / 4 + layout.size();
        std::array<BoxD, 256> bounds;
        std::array<std::uint8_t, 256> exact{};
        std::array<StripRecord, 256> records{};
        std::array<std::uint16_t, 256> strips{};
        std::array<std::uint8_t, 256> spills{};
        for (; first < last; first += bounds.size()) {
            const std::size_t count = min(bounds.size(), last - first);
            items.read(first, {bounds.data(), count}, {exact.data(), count});
            // Short loops with no hard branch in them keep many items in flight at once.
            for (std::size_t i = 0; i < count; ++i) {
                records[i] = layout.record_of(bounds[i], static_cast<std::uint32_t>(first + i) |
                                                             exact[i] * StripRecord::exact_bit);
            }
            for (std::size_t i = 0; i < count; ++i)
                strips[i] = static_cast<std::uint16_t>(layout.strip_at(records[i].low));
            std::size_t spilled = 0;
            for (std::size_t i = 0; i < count; ++i) {
                add(strips[i], records[i]);
                spills[spilled] = static_cast<std::uint8_t>(i);
                spilled +=
                    static_cast<std::size_t>(records[i].high >= layout.low_of(strips[i] + 1U));
            }
            for (const std::uint8_t i : std::span(spills).first(spilled)) {
                records[i].id |= StripRecord::guest_bit;
                for (std::size_t strip = strips[i] + 1U;
                     strip < layout.size() && records[i].high >= layout.low_of(strip); ++strip) {
                    add(strip, records[i]);
                }
            }
        }
    }

    void append_strip(std::size_t strip, std::vector<StripRecord>& records) const {
        for (StripRecord* block : chains_[strip]) {
            records.insert(
                records.end(), block,
                block == chains_[strip].back() ? tails_[strip].next : block + block_size);
        }
    }

private:
    static constexpr std::size_t block_size = 100;

    struct Tail {
        StripRecord* next = nullptr;
        StripRecord* end = nullptr;
    };

    void add(std::size_t strip, const StripRecord& record) {
        Tail& tail = tails_[strip];
        if (tail.next == tail.end) extend(strip);
        *tail.next++ = record;
        hwy::Prefetch(tail.next + 4);
    }

    void extend(std::size_t strip) {
        if (slabs_.empty() || used_blocks_ == slab_blocks_) {
            slabs_.push_back(
                std::make_unique_for_overwrite<StripRecord[]>(slab_blocks_ * block_size + 4));
            platform::prefer_huge_pages(slabs_.back().get(),
                                        slab_blocks_ * block_size * sizeof(StripRecord));
            used_blocks_ = 0;
        }
        StripRecord* const block = &slabs_.back()[block_size * used_blocks_++];
        chains_[strip].push_back(block);
        tails_[strip] = {block, block + block_size};
    }

    std::vector<Tail> tails_;
    std::vector<std::vector<StripRecord*>> chains_;
    std::vector<std::unique_ptr<StripRecord[]>> slabs_;
    std::size_t slab_blocks_ = 0;
    std::size_t used_blocks_ = 0;
};

}  // namespace graze::broadphase
