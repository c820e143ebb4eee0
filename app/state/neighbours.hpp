#pragma once

#include <functional>

#include "state/document.hpp"

namespace graze {

/// Which shapes meet another, and which is nearest to which. When one body changes, only its
/// own pairs are looked at again.
class Neighbours {
public:
    void update(const Document& document);

    bool meets_something(std::size_t body) const { return meetings_[body] > 0; }
    const std::vector<BoxD>& bounds() const { return bounds_; }
    /// Of several that overlap it, the deepest.
    std::optional<std::size_t> nearest_to(std::size_t body,
                                          const std::function<bool(std::size_t)>& among = {}) const;

private:
    void count_meetings(std::size_t body, int change);

    std::uint64_t revision_ = 0;
    std::vector<Shape> shapes_;
    std::vector<BoxD> bounds_;
    std::vector<int> meetings_;
};

}  // namespace graze
