#include <numeric>

#include "graze/broadphase/collector.hpp"

namespace graze::broadphase {
namespace {

std::vector<std::uint32_t> by_left_edge(std::span<const BoxD> bounds, std::uint32_t first,
                                        std::uint32_t last) {
    std::vector<std::uint32_t> order(last - first);
    std::iota(order.begin(), order.end(), first);
    std::sort(order.begin(), order.end(), [bounds](std::uint32_t i, std::uint32_t j) {
        return std::pair(bounds[i].min.x, i) < std::pair(bounds[j].min.x, j);
    });
    return order;
}

/// Tests each of `from` against those of `among` that begin after it does and before it ends.
void sweep_along(std::span<const BoxD> bounds, std::span<const std::uint32_t> from,
                 std::span<const std::uint32_t> among, Collector& collector) {
    std::size_t start = 0;
    for (const std::uint32_t i : from) {
        if (collector.should_stop()) return;
        // An interval is drawn as a line through the middle of its shape.
        collector.sketch(
            {{bounds[i].min.x, center_of(bounds[i]).y}, {bounds[i].max.x, center_of(bounds[i]).y}});
        while (start < among.size() &&
               std::pair(bounds[among[start]].min.x, among[start]) <= std::pair(bounds[i].min.x, i))
            ++start;
        for (std::size_t k = start; k < among.size() && bounds[among[k]].min.x <= bounds[i].max.x;
             ++k) {
            collector.test(bounds, i, among[k]);
        }
    }
}

}  // namespace

void search_sweep(const Items& items, Collector& collector) {
    const std::vector<BoxD> bounds = items.all_bounds();
    const std::vector<std::uint32_t> first = by_left_edge(bounds, 0, items.first_set_size());
    if (!items.two_sets) return sweep_along(bounds, first, first, collector);
    const std::vector<std::uint32_t> second = by_left_edge(bounds, items.split, items.count);
    sweep_along(bounds, first, second, collector);
    sweep_along(bounds, second, first, collector);
}

}  // namespace graze::broadphase
