#include <hwy/cache_control.h>
#include <hwy/contrib/sort/vqsort.h>

#include <bit>
#include <memory>

#include "graze/broadphase/strip_layout.hpp"
#include "graze/broadphase/vector/scan.hpp"
#include "graze/support/parallel.hpp"

// The automatic method. One pass deals the items into strips that fit the cache; then each strip
// is sorted along its length and swept with vector instructions.

namespace graze::broadphase {
namespace {

/// One thread's share of the items, dealt into chains of small blocks, one chain to a strip.
class Deal {
public:
    void deal(const Items& items, const StripLayout& layout, std::size_t first, std::size_t last) {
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

/// One thread's buffers for sweeping strip after strip.
class Sweeper {
public:
    Sweeper(const Items& items, const Search& search, Collector& collector)
        : items_(items), search_(search), collector_(collector) {}

    /// Returns false if the search should not go on.
    bool sweep(std::span<const Deal> deals, std::size_t strip, float low) {
        records_.clear();
        for (const Deal& deal : deals) deal.append_strip(strip, records_);
        if (!items_.two_sets) {
            sort_into(records_, first_);
            return scan(first_, first_, low, ScanStart::after_self);
        }
        const auto second =
            std::partition(records_.begin(), records_.end(), [&](const StripRecord& record) {
                return (record.id & ~StripRecord::exact_bit) < items_.split;
            });
        sort_into({records_.begin(), second}, first_);
        sort_into({second, records_.end()}, second_);
        return scan(first_, second_, low, ScanStart::at_ties) &&
               scan(second_, first_, low, ScanStart::after_ties);
    }

    /// Whether float's ties or the strips' shape have made it far slower than the tree would be.
    bool defeated() const {
        const Found& found = collector_.found;
        const std::size_t allowance = items_.count + found.count + 1000;
        return found.tests > 2000 * allowance || ties_ > 16 * allowance;
    }

private:
    void sort_into(std::span<const StripRecord> records, SortedStrip& sorted) {
        keys_.resize(records.size());
        for (std::size_t i = 0; i < records.size(); ++i) {
            // Flipping these bits makes floats sort as unsigned integers.
            const auto bits = std::bit_cast<std::uint32_t>(records[i].begin);
            const std::uint32_t flip = (0 - (bits >> 31U)) | 0x80000000U;
            keys_[i] = std::uint64_t{bits ^ flip} << 32U | i;
        }
        sorter_(keys_.data(), keys_.size(), hwy::SortAscending());
        sorted.resize(records.size());
        for (std::size_t i = 0; i < records.size(); ++i) {
            const StripRecord& record = records[static_cast<std::uint32_t>(keys_[i])];
            sorted.begin[i] = record.begin;
            sorted.end[i] = record.end;
            sorted.low[i] = record.low;
            sorted.high[i] = record.high;
            sorted.id[i] = record.id;
        }
    }

    bool scan(const SortedStrip& from, const SortedStrip& among, float low, ScanStart start) {
        for (Scan progress{low, start}; progress.next < from.size;) {
            const std::size_t count = scan_strip(from, among, progress, hits_);
            collector_.found.tests += std::exchange(progress.tests, 0);
            sort_out(from, among, count);
            if (collector_.should_stop() || defeated()) return false;
        }
        return true;
    }

    /// Boxes that overlap with room to spare are certain. The rest go to be confirmed.
    void sort_out(const SortedStrip& from, const SortedStrip& among, std::size_t count) {
        certain_.resize(max(certain_.size(), count));
        std::size_t kept = 0;
        for (std::size_t k = 0; k < count; ++k) {
            const std::uint32_t i = hits_.from[k];
            const std::uint32_t j = hits_.among[k];
            const std::uint32_t a = from.id[i] & ~StripRecord::exact_bit;
            const std::uint32_t b = among.id[j] & ~StripRecord::exact_bit;
            const bool tie = from.end[i] == among.begin[j] || from.begin[i] == among.end[j] ||
                             from.high[i] == among.low[j] || from.low[i] == among.high[j];
            if (search_.watched) collector_.note_watched(a, b);
            if (tie) ++ties_;
            if (tie || (from.id[i] & among.id[j] & StripRecord::exact_bit) == 0) {
                collector_.offer(a, b);
            } else {
                certain_[kept++] = {lesser(a, b), greater(a, b)};
            }
        }
        collector_.accept({certain_.data(), kept});
    }

    const Items& items_;
    const Search& search_;
    Collector& collector_;
    hwy::Sorter sorter_;
    std::vector<StripRecord> records_;
    std::vector<std::uint64_t> keys_;
    SortedStrip first_;
    SortedStrip second_;
    ScanHits hits_;
    std::vector<IndexPair> certain_;
    std::size_t ties_ = 0;
};

void merge_into(Found& total, const Found& part) {
    total.tested_with_watched.insert(total.tested_with_watched.end(),
                                     part.tested_with_watched.begin(),
                                     part.tested_with_watched.end());
    total.tests += part.tests;
    total.candidates += part.candidates;
    total.count += part.count;
    total.complete = total.complete && part.complete;
}

}  // namespace

std::optional<Found> search_strips(const Items& items, const Search& search) {
    const StripLayout layout(items);
    // Starting a thread costs about as much as a few thousand items.
    const unsigned threads =
        std::clamp(items.count / 4000, 1U, search.threads == 0 ? core_count() : search.threads);
    std::vector<Deal> deals(threads);
    parallel_for(threads, threads, [&](std::size_t share) {
        deals[share].deal(items, layout, items.count * share / threads,
                          items.count * (share + 1) / threads);
    });

    std::atomic<std::size_t> next_strip = 0;
    SharedPairs shared;
    // Memory that is never written costs nothing, and growing would cost a copy.
    if (search.keep_pairs) shared.pairs.reserve(std::size_t{3} * items.count);
    std::atomic<bool> defeated = false;
    std::vector<Found> parts(threads);
    parallel_for(threads, threads, [&](std::size_t share) {
        Collector collector(items, search, shared);
        Sweeper sweeper(items, search, collector);
        for (std::size_t strip = next_strip++; strip < layout.size() && !defeated;
             strip = next_strip++) {
            if (!sweeper.sweep(deals, strip, layout.low_of(strip))) break;
        }
        if (sweeper.defeated()) defeated = true;
        collector.flush();
        parts[share] = std::move(collector.found);
    });
    if (defeated) return std::nullopt;

    Found found{std::move(shared.pairs)};
    for (const Found& part : parts) merge_into(found, part);
    for (std::size_t strip = 0; search.keep_structure && strip < layout.size(); ++strip) {
        found.structure.push_back(layout.outline_of(strip));
    }
    return found;
}

}  // namespace graze::broadphase
