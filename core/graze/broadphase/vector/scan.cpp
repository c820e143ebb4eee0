#include "graze/broadphase/vector/scan.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graze/broadphase/vector/scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

std::size_t scan_records(const SortedStrip& from, const SortedStrip& among, Scan& scan,
                         ScanHits& hits) {
    constexpr std::size_t enough = 2048;
    const hn::CappedTag<float, most_lanes> floats;
    const hn::RebindToUnsigned<decltype(floats)> indices;
    const std::size_t lanes = hn::Lanes(floats);
    if (hits.from.size() < enough + among.size + most_lanes) {
        hits.from.resize(2 * (enough + among.size));
        hits.among.resize(hits.from.size());
    }
    const float* const begins = among.begin.data();
    const float* const lows = among.low.data();
    const float* const highs = among.high.data();
    std::uint32_t* const from_hits = hits.from.data();
    std::uint32_t* const among_hits = hits.among.data();
    const auto lane_numbers = hn::Iota(indices, 0);
    const auto strip_low = hn::Set(floats, scan.strip_low);

    std::size_t count = 0;
    std::size_t tests = 0;
    std::size_t i = scan.next;
    std::size_t first = scan.first_among;
    for (; i < from.size && count < enough && tests < 1'000'000; ++i) {
        if (scan.start == ScanStart::after_self) {
            first = i + 1;
        } else {
            const bool skip_ties = scan.start == ScanStart::after_ties;
            while (begins[first] < from.begin[i] || (skip_ties && begins[first] == from.begin[i]))
                ++first;
        }
        const float last_begin = from.end[i];
        const auto end = hn::Set(floats, last_begin);
        const auto low = hn::Set(floats, from.low[i]);
        const auto high = hn::Set(floats, from.high[i]);
        const auto self = hn::Set(indices, static_cast<std::uint32_t>(i));
        std::size_t j = first;
        do {
            const auto other_low = hn::LoadU(floats, lows + j);
            const auto along = hn::Le(hn::LoadU(floats, begins + j), end);
            const auto across =
                hn::And(hn::Le(other_low, high), hn::Le(low, hn::LoadU(floats, highs + j)));
            const auto ours = hn::Le(strip_low, hn::Max(low, other_low));
            const auto hit = hn::RebindMask(indices, hn::And(hn::And(along, across), ours));
            const auto others =
                hn::Add(lane_numbers, hn::Set(indices, static_cast<std::uint32_t>(j)));
            hn::StoreU(self, indices, from_hits + count);
            hn::StoreU(hn::Compress(others, hit), indices, among_hits + count);
            count += hn::CountTrue(indices, hit);
            tests += hn::CountTrue(floats, along);
            j += lanes;
        } while (begins[j - 1] <= last_begin);
    }
    scan.next = i;
    scan.first_among = first;
    scan.tests += tests;
    return count;
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(scan_records);

std::size_t scan_strip(const SortedStrip& from, const SortedStrip& among, Scan& scan,
                       ScanHits& hits) {
    return HWY_DYNAMIC_DISPATCH(scan_records)(from, among, scan, hits);
}

}  // namespace graze::broadphase
#endif
