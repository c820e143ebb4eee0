#pragma once

#include <hwy/contrib/sort/vqsort.h>

#include "graze/broadphase/strip_layout.hpp"
#include "graze/broadphase/vector/scan.hpp"

namespace graze::broadphase {

/// Sorts strip after strip, in the same buffers.
class StripSorter {
public:
    void sort_into(std::span<const StripRecord> records, SortedStrip& sorted);

private:
    void find_order(std::span<const StripRecord> records);

    hwy::Sorter sorter_;
    std::vector<std::uint32_t> order_;  ///< The records' indices, by rising `begin`.
};

}  // namespace graze::broadphase
