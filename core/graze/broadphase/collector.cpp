#include "graze/broadphase/collector.hpp"

namespace graze::broadphase {

std::vector<BoxD> Items::all_bounds() const {
    std::vector<BoxD> bounds(count);
    std::vector<std::uint8_t> exact(count);
    read(0, bounds, exact);
    return bounds;
}

void Collector::accept(std::span<const IndexPair> pairs) {
    found.candidates += pairs.size();
    found.count += pairs.size();
    shared_.count += pairs.size();
    if (!search_.keep_pairs || pairs.empty()) return;
    const std::lock_guard lock(shared_.mutex);
    std::vector<IndexPair>& all = shared_.pairs;
    const std::size_t first = all.size();
    all.insert(all.end(), pairs.begin(), pairs.end());
    for (std::size_t i = first; items_.two_sets && i < all.size(); ++i) all[i].b -= items_.split;
}

void Collector::flush() {
    const std::size_t offered = waiting_.size();
    items_.confirm(waiting_);
    found.candidates += offered - waiting_.size();
    accept(waiting_);
    waiting_.clear();
}

void Collector::note_watched(std::uint32_t i, std::uint32_t j) {
    if (i == search_.watched) found.tested_with_watched.push_back(j);
    if (j == search_.watched) found.tested_with_watched.push_back(i);
}

void Collector::sketch(const BoxD& box) {
    if (sketching()) found.structure.push_back(box);
}

bool Collector::should_stop() {
    if (shared_.count > search_.most_pairs || (search_.cancelled && search_.cancelled()))
        found.complete = false;
    return !found.complete;
}

}  // namespace graze::broadphase
