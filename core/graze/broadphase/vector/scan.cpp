#include "graze/broadphase/vector/scan.hpp"

#include <array>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graze/broadphase/vector/scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET <= HWY_AVX3
using Tag = hn::CappedTag<std::uint32_t, most_lanes>;

HWY_INLINE hn::Vec<Tag> lanes_that_hit(hn::Mask<Tag> hit) {
    return hn::Compress(hn::Iota(Tag(), 0), hit);
}
#else
using Tag = hn::CappedTag<std::uint32_t, 8>;

constexpr auto set_bits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        std::size_t count = 0;
        for (std::uint8_t lane = 0; lane < 8; ++lane) {
            if ((bits >> lane & 1U) != 0) table[bits][count++] = lane;
        }
    }
    return table;
}();

/// Highway 1.0's Compress copies its own table to the stack on every call.
HWY_INLINE hn::Vec<Tag> lanes_that_hit(hn::Mask<Tag> hit) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), hit, bits.data());
    return hn::PromoteTo(Tag(),
                         hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), set_bits[bits[0]].data()));
}
#endif

std::size_t scan_records(const SortedStrip& from, const SortedStrip& among, Scan& scan,
                         ScanHits& hits) {
    constexpr std::size_t enough = 2048;
    const Tag indices;
    const hn::Rebind<float, Tag> floats;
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
            const auto along = hn::Le(hn::LoadU(floats, begins + j), end);
            const auto across = hn::And(hn::Le(hn::LoadU(floats, lows + j), high),
                                        hn::Le(low, hn::LoadU(floats, highs + j)));
            const auto hit = hn::RebindMask(indices, hn::And(along, across));
            const auto first_lane = hn::Set(indices, static_cast<std::uint32_t>(j));
            hn::StoreU(self, indices, from_hits + count);
            hn::StoreU(hn::Add(first_lane, lanes_that_hit(hit)), indices, among_hits + count);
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
