#pragma once

#include "graze/broadphase/broadphase.hpp"

namespace graze::broadphase {

/// Two sets, numbered as one.
struct JoinedShapes {
    std::span<const Shape> first;
    std::span<const Shape> second;

    const Shape& operator[](std::size_t i) const {
        return i < first.size() ? first[i] : second[i - first.size()];
    }
};

/// Leaves exactly the pairs that the referee says touch or overlap. The vector kernels settle
/// those with a circle that are far from doubt, and the referee is asked about the rest.
void keep_those_that_meet(const JoinedShapes& shapes, std::vector<IndexPair>& candidates);

}  // namespace graze::broadphase
