#include "graze/referee/solids/outline.hpp"

#include <utility>
#include <vector>

#include "graze/referee/solids/triangulation.hpp"

namespace graze {

MadeOutline outline_shape(Rings rings) {
    std::vector<std::vector<Vec>> all = std::move(rings.holes);
    all.insert(all.begin(), std::move(rings.points));
    std::size_t points = 0;
    for (std::vector<Vec>& ring : all) {
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
        if (ring.size() < 3)
            return {.problem = "an outline, and each of its holes, needs three different points"};
        points += ring.size();
    }
    Triangulation cut = triangulated(all);
    if (cut.crossing) {
        return {.problem = "this outline crosses or touches itself or a hole",
                .place = cut.crossing};
    }
    // A ring of n points makes n - 2 triangles, and each hole in it two more than its own points.
    if (cut.triangles.size() + 4 != points + 2 * all.size())
        return {.problem = "each hole must lie inside the outline, and outside the other holes"};
    std::vector<Piece> pieces;
    pieces.reserve(cut.triangles.size());
    for (PolygonD& triangle : cut.triangles) pieces.push_back({std::move(triangle)});
    const auto form =
        std::make_shared<const Rings>(Rings{all.front(), {all.begin() + 1, all.end()}});
    return {OutlineSolid{Solid(std::move(pieces), form), form.get()}};
}

}  // namespace graze
