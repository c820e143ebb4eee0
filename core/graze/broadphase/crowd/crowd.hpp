#pragma once

#include "graze/broadphase/broadphase.hpp"
#include "graze/draw/drawing.hpp"

namespace graze {

enum class SizeMix : std::uint8_t { similar, mixed, few_huge };
enum class Layout : std::uint8_t { uniform, clusters, column, row, outlier };

struct CrowdRecipe {
    std::size_t count = 2000;
    double density = 0.25;  ///< About the share of the field that bounding boxes cover.
    SizeMix sizes = SizeMix::similar;
    Layout layout = Layout::uniform;
    bool boxes_only = false;
    bool operator==(const CrowdRecipe&) const = default;
};

/// Shapes that each wander to and fro about a home, so a layout lasts however long they move.
class Crowd {
public:
    explicit Crowd(const CrowdRecipe& recipe);
    explicit Crowd(std::vector<Shape> shapes);

    const std::vector<Shape>& shapes() const { return shapes_; }
    /// Where nearly all of them are.
    const BoxD& field() const { return field_; }
    void move_to(double seconds);

private:
    struct Wander {
        Vec2<float> reach;
        float rate;
        float offset = 0;  ///< Its present share of `reach`.
    };

    void start_wandering(Vec reach);

    std::vector<Shape> shapes_;
    std::vector<Wander> wanders_;
    BoxD field_;
};

/// One frame of the Crowd tab, ready to draw.
struct CrowdFrame {
    broadphase::Found found;  ///< Without its pairs.
    double search_ms = 0;
    BoxD field;
    std::size_t shapes = 0;
    std::optional<std::size_t> candidates_of_watched;
    draw::Drawing drawing;
};

/// Moves the crowd, finds its pairs, and colours the shapes. `pointer` picks one to watch.
CrowdFrame play_frame(Crowd& crowd, double seconds, broadphase::Search search,
                      std::optional<BoxD> pointer = std::nullopt);

/// The median time of a search from scratch, in milliseconds, over a few runs if they are quick.
std::pair<double, broadphase::Found> time_search(std::span<const Shape> shapes,
                                                 const broadphase::Search& search,
                                                 double budget_ms = 300);

}  // namespace graze
