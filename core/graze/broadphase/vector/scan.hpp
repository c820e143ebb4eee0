#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace graze::broadphase {

/// No vector that Graze uses has more floats than this.
inline constexpr std::size_t most_lanes = 16;

/// A strip's records by rising `begin`, a column to a field.
struct SortedStrip {
    std::size_t size = 0;
    std::vector<float> begin;
    std::vector<float> end;
    std::vector<float> low;
    std::vector<float> high;
    std::vector<std::uint32_t> id;

    /// Pads with records that compare false with everything, so vectors may read past the end.
    void resize(std::size_t count) {
        size = count;
        for (std::vector<float>* column : {&begin, &end, &low, &high})
            column->resize(count + most_lanes);
        id.resize(count);
        for (std::size_t i = count; i < begin.size(); ++i)
            begin[i] = std::numeric_limits<float>::quiet_NaN();
    }
};

/// Where a record's scan begins. Between two lists, exactly one direction must take the ties.
enum class ScanStart : std::uint8_t { after_self, at_ties, after_ties };

struct Scan {
    ScanStart start = ScanStart::after_self;
    std::size_t next = 0;
    std::size_t first_among = 0;
    std::size_t tests = 0;
};

struct ScanHits {
    std::vector<std::uint32_t> from;
    std::vector<std::uint32_t> among;
};

/// Finds records that overlap, going on from `scan` until it has a few thousand. Returns how many
/// hits it wrote.
std::size_t scan_strip(const SortedStrip& from, const SortedStrip& among, Scan& scan,
                       ScanHits& hits);

}  // namespace graze::broadphase
