#include "graze/broadphase/strip_buckets.hpp"
#include "graze/broadphase/strip_sorter.hpp"
#include "graze/platform/platform.hpp"

// The automatic method. One pass shares the items into strips that fit the cache; then each strip
// is sorted and swept with vector instructions.

namespace graze::broadphase {
namespace {

/// Whether a sweep across the strip would test fewer pairs, as it does for a stretch of a column.
bool lie_across(std::span<const StripRecord> records) {
    const std::size_t half = records.size() / 2;
    int lead = 0;
    for (std::size_t i = 0; i < half; i += half / 32 + 1) {
        const StripRecord& p = records[i];
        const StripRecord& q = records[half + i];
        lead += static_cast<int>(max(p.begin, q.begin) <= min(p.end, q.end)) -
                static_cast<int>(max(p.low, q.low) <= min(p.high, q.high));
    }
    return lead > 2;
}

/// One thread's buffers for sweeping strip after strip.
class Sweeper {
public:
    Sweeper(const Items& items, const Search& search, Collector& collector)
        : items_(items), search_(search), collector_(collector) {}

    /// Returns false if the search should not go on.
    bool sweep(std::span<const StripBuckets> shares, std::size_t strip) {
        records_.clear();
        for (const StripBuckets& share : shares) share.append_strip(strip, records_);
        if (lie_across(records_)) {
            for (StripRecord& r : records_) r = {r.low, r.high, r.begin, r.end, r.id};
        }
        if (!items_.two_sets) {
            sorter_.sort_into(records_, first_);
            return scan(first_, first_, ScanStart::after_self);
        }
        const auto second =
            std::partition(records_.begin(), records_.end(), [&](const StripRecord& record) {
                return (record.id & StripRecord::index_bits) < items_.split;
            });
        sorter_.sort_into({records_.begin(), second}, first_);
        sorter_.sort_into({second, records_.end()}, second_);
        return scan(first_, second_, ScanStart::at_ties) &&
               scan(second_, first_, ScanStart::after_ties);
    }

    /// Whether float's ties or the strips' shape have made it far slower than the tree would be.
    bool defeated() const {
        const Found& found = collector_.found;
        const std::size_t allowance = items_.count + found.count + 1000;
        return found.tests > 2000 * allowance || ties_ > 16 * allowance;
    }

private:
    bool scan(const SortedStrip& from, const SortedStrip& among, ScanStart start) {
        for (Scan progress{start}; progress.next < from.size;) {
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
            const std::uint32_t common = from.id[i] & among.id[j];
            // Two guests have met in an earlier strip.
            if ((common & StripRecord::guest_bit) != 0) continue;
            const std::uint32_t a = from.id[i] & StripRecord::index_bits;
            const std::uint32_t b = among.id[j] & StripRecord::index_bits;
            const bool tie = from.end[i] == among.begin[j] || from.begin[i] == among.end[j] ||
                             from.high[i] == among.low[j] || from.low[i] == among.high[j];
            if (search_.watched) collector_.note_watched(a, b);
            if (tie) ++ties_;
            if (tie || (common & StripRecord::exact_bit) == 0) {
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
    StripSorter sorter_;
    std::vector<StripRecord> records_;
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
    const unsigned threads = std::clamp(
        items.count / 4000, 1U, search.threads == 0 ? platform::core_count() : search.threads);
    std::vector<StripBuckets> shares(threads);
    platform::parallel_for(threads, threads, [&](std::size_t share) {
        shares[share].fill(items, layout, items.count * share / threads,
                           items.count * (share + 1) / threads);
    });

    std::atomic<std::size_t> next_strip = 0;
    SharedPairs shared;
    // Memory that is never written costs nothing, and growing would cost a copy.
    if (search.keep_pairs) shared.pairs.reserve(std::size_t{3} * items.count);
    platform::prefer_huge_pages(shared.pairs.data(), shared.pairs.capacity() * sizeof(IndexPair));
    std::atomic<bool> defeated = false;
    std::vector<Found> parts(threads);
    platform::parallel_for(threads, threads, [&](std::size_t share) {
        Collector collector(items, search, shared);
        Sweeper sweeper(items, search, collector);
        for (std::size_t strip = next_strip++; strip < layout.size() && !defeated;
             strip = next_strip++) {
            if (!sweeper.sweep(shares, strip)) break;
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
