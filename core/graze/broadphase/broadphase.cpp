#include "graze/broadphase/broadphase.hpp"

#include "graze/broadphase/collector.hpp"
#include "graze/broadphase/narrow.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"

namespace graze::broadphase {
namespace {

class ShapeItems final : public Items {
public:
    ShapeItems(std::span<const Shape> first, std::optional<std::span<const Shape>> second,
               double within)
        : Items(first.size() + (second ? second->size() : 0),
                second ? std::optional(first.size()) : std::nullopt),
          shapes_{first, second.value_or(std::span<const Shape>())},
          within_(within) {}

    void read(std::size_t first, std::span<BoxD> bounds,
              std::span<std::uint8_t> exact) const override {
        for (std::size_t i = 0; i < bounds.size(); ++i) {
            const Shape& shape = shapes_[first + i];
            // Rounding keeps order, so bounds rounded to nearest lose no pair.
            bounds[i] = bounds_of(shape);
            exact[i] = type_of(shape) == ShapeType::box && within_ == 0 ? 1 : 0;
            // Growing rounds a second time, which needs a little slack.
            if (within_ > 0) {
                bounds[i] = grown_by(
                    bounds[i], within_ / 2 + 1e-15 * (within_ + magnitude_of(Shape{bounds[i]})));
            }
        }
    }

    void confirm(std::vector<IndexPair>& candidates) const override {
        if (within_ == 0) return keep_those_that_meet(shapes_, candidates);
        std::erase_if(candidates, [&](IndexPair pair) {
            return !within_distance(shapes_[pair.a], shapes_[pair.b], within_);
        });
    }

private:
    JoinedShapes shapes_;
    double within_;
};

class BoxItems final : public Items {
public:
    explicit BoxItems(std::span<const BoxD> boxes)
        : Items(boxes.size(), std::nullopt), boxes_(boxes) {}

    void read(std::size_t first, std::span<BoxD> bounds,
              std::span<std::uint8_t> exact) const override {
        std::copy_n(boxes_.begin() + static_cast<std::ptrdiff_t>(first), bounds.size(),
                    bounds.begin());
        std::fill(exact.begin(), exact.end(), 1);
    }

    void confirm(std::vector<IndexPair>& candidates) const override {
        std::erase_if(candidates,
                      [&](IndexPair pair) { return !boxes_meet(boxes_[pair.a], boxes_[pair.b]); });
    }

private:
    std::span<const BoxD> boxes_;
};

Found run_search(const Items& items, const Search& search) {
    if (items.first_set_size() == 0 || items.split == items.count) return {};
    if (search.method == Method::automatic) {
        if (std::optional<Found> found = search_strips(items, search)) return std::move(*found);
    }
    // In Method's order.
    constexpr std::array searches{search_all_pairs, search_grid, search_sweep,
                                  search_quadtree,  search_tree, search_tree};
    SharedPairs shared;
    Collector collector(items, search, shared);
    searches.at(static_cast<std::size_t>(search.method))(items, collector);
    collector.flush();
    collector.found.pairs = std::move(shared.pairs);
    return std::move(collector.found);
}

}  // namespace

MethodInfo info_of(Method method) {
    constexpr std::array<MethodInfo, all_methods.size()> infos{{
        {"all-pairs", "The tutorial's loop: every shape against every other.",
         "Ten times the shapes cost a hundred times the tests."},
        {"grid", "Drops shapes into square cells, and tests those that share one.",
         "One cell size must suit everything. A crowd of small shapes in one cell, or many large "
         "shapes, brings back all pairs."},
        {"sweep", "Sorts by left edge, and tests shapes whose ranges of x overlap.",
         "It sees only x, so shapes in one column are all tested against each other."},
        {"quadtree",
         "Splits a crowded square into four, and skips the squares that a shape cannot reach.", ""},
        {"tree", "Halves the shapes again and again, with a bounding box round each half.", ""},
        {"auto",
         "Cuts the world into strips, then sweeps each with vector instructions, on every core.",
         ""},
    }};
    return infos.at(static_cast<std::size_t>(method));
}

std::optional<Method> method_named(std::string_view id) {
    for (const Method method : all_methods) {
        if (info_of(method).id == id) return method;
    }
    return std::nullopt;
}

std::vector<std::string> method_ids() {
    std::vector<std::string> ids;
    ids.reserve(all_methods.size());
    for (const Method method : all_methods) ids.emplace_back(info_of(method).id);
    return ids;
}

Found find_pairs(std::span<const Shape> shapes, const Search& search) {
    return run_search(ShapeItems(shapes, std::nullopt, search.within), search);
}

Found find_pairs(std::span<const Shape> first, std::span<const Shape> second,
                 const Search& search) {
    return run_search(ShapeItems(first, second, search.within), search);
}

Found find_pairs(std::span<const BoxD> boxes, const Search& search) {
    if (search.within > 0)
        return find_pairs(std::vector<Shape>(boxes.begin(), boxes.end()), search);
    return run_search(BoxItems(boxes), search);
}

}  // namespace graze::broadphase
