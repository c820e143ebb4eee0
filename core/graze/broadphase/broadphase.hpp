#pragma once

#include <functional>
#include <string>

#include "graze/geometry/shapes.hpp"

/// Finding every pair that touches or overlaps among many shapes.
namespace graze::broadphase {

enum class Method : std::uint8_t { all_pairs, grid, sweep, quadtree, tree, automatic };

inline constexpr std::array all_methods{Method::all_pairs, Method::grid, Method::sweep,
                                        Method::quadtree,  Method::tree, Method::automatic};

struct MethodInfo {
    std::string_view id;
    std::string_view summary;
    std::string_view weakness;  ///< Empty if none is known.
};

MethodInfo info_of(Method method);
std::optional<Method> method_named(std::string_view id);
/// In the order of `all_methods`.
std::vector<std::string> method_ids();

/// Within one set, a < b. Between two, a indexes the first and b the second.
struct IndexPair {
    std::uint32_t a;
    std::uint32_t b;
    auto operator<=>(const IndexPair&) const = default;
};

struct Search {
    Method method = Method::automatic;
    unsigned threads = 0;  ///< Zero for every core. Only the automatic method uses more than one.
    double within = 0;     ///< Also finds pairs that are at most this far apart.
    bool keep_pairs = true;
    std::size_t most_pairs = static_cast<std::size_t>(-1);  ///< The search stops soon after more.
    bool keep_structure = false;
    std::optional<std::uint32_t> watched;  ///< A shape of a single set, whose partners are noted.
    std::function<bool()> cancelled;
    double cell_scale = 1;  ///< Multiplies the size that the grid chooses for its cells.
};

struct Found {
    std::vector<IndexPair> pairs;  ///< In no particular order. Every method finds the same ones.
    std::size_t tests = 0;         ///< Comparisons of two bounding boxes.
    std::size_t candidates = 0;    ///< Pairs whose bounding boxes meet.
    std::size_t count = 0;         ///< Pairs that really meet.
    bool complete = true;          ///< False if it was cancelled or found too many.
    std::vector<BoxD> structure;   ///< Some of the method's cells, intervals, nodes or strips.
    std::vector<std::uint32_t> tested_with_watched;
};

Found find_pairs(std::span<const Shape> shapes, const Search& search = {});
Found find_pairs(std::span<const Shape> first, std::span<const Shape> second,
                 const Search& search = {});
Found find_pairs(std::span<const BoxD> boxes, const Search& search = {});

}  // namespace graze::broadphase
