#include <numeric>

#include "graze/broadphase/collector.hpp"

// The quadtree and the bounding-volume tree differ only in how they divide a node. Both sort
// shapes by their centres and prune by what a node holds, so no shape is stored twice.

namespace graze::broadphase {
namespace {

using Members = std::span<std::uint32_t>;

struct Part {
    Members members;
    BoxD cell;
};

/// Divides the members, whose centres span `centres`.
using Divide = std::vector<Part> (*)(std::span<const BoxD> bounds, const Part& whole,
                                     const BoxD& centres);

std::vector<Part> into_halves(std::span<const BoxD> bounds, const Part& whole,
                              const BoxD& centres) {
    const auto axis = size_of(centres).x >= size_of(centres).y ? &Vec::x : &Vec::y;
    const Members members = whole.members;
    const std::size_t half = members.size() / 2;
    std::nth_element(members.begin(), members.begin() + static_cast<std::ptrdiff_t>(half),
                     members.end(), [&](std::uint32_t i, std::uint32_t j) {
                         return center_of(bounds[i]).*axis < center_of(bounds[j]).*axis;
                     });
    return {{members.first(half)}, {members.subspan(half)}};
}

std::vector<Part> into_quadrants(std::span<const BoxD> bounds, const Part& whole,
                                 const BoxD& /*centres*/) {
    const Vec middle = center_of(whole.cell);
    const auto split = [&](Members members, double Vec::*axis) {
        const auto low = std::partition(members.begin(), members.end(), [&](std::uint32_t i) {
            return center_of(bounds[i]).*axis < middle.*axis;
        });
        return std::pair(Members(members.begin(), low), Members(low, members.end()));
    };
    const auto [above, below] = split(whole.members, &Vec::y);
    const auto [top_left, top_right] = split(above, &Vec::x);
    const auto [bottom_left, bottom_right] = split(below, &Vec::x);
    const auto corners = corners_of(whole.cell);
    return {{top_left, box_between(middle, corners[0])},
            {top_right, box_between(middle, corners[1])},
            {bottom_right, box_between(middle, corners[2])},
            {bottom_left, box_between(middle, corners[3])}};
}

class Hierarchy {
public:
    Hierarchy(std::span<const BoxD> bounds, std::uint32_t first, Divide divide)
        : bounds_(bounds), order_(bounds.size() - first), divide_(divide) {
        std::iota(order_.begin(), order_.end(), first);
        const BoxD centres = centres_of(order_);
        const double side = max(size_of(centres).x, size_of(centres).y);
        build({order_, {centres.min, centres.min + Vec{side, side}}}, 0);
    }

    /// Neighbours come together, which keeps a run of queries in the cache.
    std::span<const std::uint32_t> order() const { return order_; }

    void test_against(std::uint32_t i, Collector& collector) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            ++collector.found.tests;
            const bool reached = boxes_meet(node.held, bounds_[i]);
            at = reached ? at + 1 : node.after;
            for (const std::uint32_t j : reached ? node.leaf_members : Members()) {
                if (j > i) collector.test(bounds_, i, j);
            }
        }
    }

    void sketch(Collector& collector) const {
        for (std::size_t at = 0; at < nodes_.size() && collector.sketching(); ++at) {
            collector.sketch(divide_ == into_quadrants ? cells_[at] : nodes_[at].held);
        }
    }

private:
    struct Node {
        BoxD held;
        Members leaf_members;
        std::size_t after = 0;  ///< The next node that is not below this one.
    };

    BoxD centres_of(Members members) const {
        BoxD centres{center_of(bounds_[members[0]]), center_of(bounds_[members[0]])};
        for (const std::uint32_t i : members)
            centres = joined(centres, {center_of(bounds_[i]), center_of(bounds_[i])});
        return centres;
    }

    void build(const Part& part, int depth) {
        const std::size_t index = nodes_.size();
        BoxD held = bounds_[part.members[0]];
        nodes_.emplace_back();
        cells_.push_back(part.cell);
        const BoxD centres = centres_of(part.members);
        if (part.members.size() <= 6 || centres.min == centres.max || depth == 160) {
            nodes_[index].leaf_members = part.members;
            for (const std::uint32_t i : part.members) held = joined(held, bounds_[i]);
        } else {
            for (const Part& child : divide_(bounds_, part, centres)) {
                if (child.members.empty()) continue;
                const std::size_t child_index = nodes_.size();
                build(child, depth + 1);
                held = joined(held, nodes_[child_index].held);
            }
        }
        nodes_[index].held = held;
        nodes_[index].after = nodes_.size();
    }

    std::span<const BoxD> bounds_;
    std::vector<std::uint32_t> order_;
    Divide divide_;
    std::vector<Node> nodes_;
    std::vector<BoxD> cells_;
};

void search_hierarchy(const Items& items, Divide divide, Collector& collector) {
    const std::vector<BoxD> bounds = items.all_bounds();
    const Hierarchy hierarchy(bounds, items.split, divide);
    hierarchy.sketch(collector);
    for (std::uint32_t k = 0; k < items.first_set_size() && !collector.should_stop(); ++k) {
        hierarchy.test_against(items.two_sets ? k : hierarchy.order()[k], collector);
    }
}

}  // namespace

void search_quadtree(const Items& items, Collector& collector) {
    search_hierarchy(items, into_quadrants, collector);
}

void search_tree(const Items& items, Collector& collector) {
    search_hierarchy(items, into_halves, collector);
}

}  // namespace graze::broadphase
