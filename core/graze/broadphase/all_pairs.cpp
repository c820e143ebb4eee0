#include "graze/broadphase/collector.hpp"

namespace graze::broadphase {

void search_all_pairs(const Items& items, Collector& collector) {
    const std::vector<BoxD> bounds = items.all_bounds();
    for (std::uint32_t i = 0; i < items.first_set_size() && !collector.should_stop(); ++i) {
        for (std::uint32_t j = max(i + 1, items.split); j < items.count; ++j)
            collector.test(bounds, i, j);
    }
}

}  // namespace graze::broadphase
