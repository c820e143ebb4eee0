#pragma once

#include <functional>

#include "graze/analysis/verdict.hpp"
#include "graze/draw/camera.hpp"

namespace graze {

/// What happens when a's anchor is put at one place.
enum class Cell : std::uint8_t {
    right_miss,
    right_hit,
    missed,
    phantom,
    only_first,  ///< When two algorithms are compared: the first says hit and its rival does not.
    only_rival,
    both_hit,
};

inline constexpr std::size_t cell_kinds = 7;

/// b stands still, and a is tried everywhere.
struct MapSubject {
    Pair pair;
    Variant variant;
    std::optional<Variant> rival;  ///< If set, the map shows where the two disagree.

    bool is_interpreted() const {
        return variant->runner->interpreted() || (rival && (*rival)->runner->interpreted());
    }
    Cell cell_at(Vec anchor) const;
    /// The places of a's anchor at which the shapes meet: a Minkowski sum.
    Convex<double> contact_region() const;
};

/// Called between rows. Returning true abandons the work.
using Cancelled = std::function<bool()>;

struct ErrorMap {
    draw::Camera camera;
    int step = 1;  ///< Pixels to a cell.
    int columns = 0;
    int rows = 0;
    std::vector<Cell> cells;

    /// The world point that a cell stands for.
    Vec place(int column, int row) const {
        return camera.to_world(Vec{column + 0.5, row + 0.5} * step);
    }
};

/// Empty if it was cancelled. Built-in algorithms are spread over all cores.
std::optional<ErrorMap> compute_map(const MapSubject& subject, const draw::Camera& camera,
                                    int step = 1, const Cancelled& cancelled = {});

/// Areas over the whole contact region and as much again round it, whatever the view shows.
struct MapSurvey {
    double contact_area = 0;
    std::array<double, cell_kinds> areas{};

    double area(Cell cell) const { return areas.at(static_cast<std::size_t>(cell)); }
    double missed_share() const;
};

std::optional<MapSurvey> survey(const MapSubject& subject, const Cancelled& cancelled = {});

struct Swatch {
    draw::Role role;
    int hatch;  ///< 0 for none, or the slope of the stripes: 1 or -1.
};

Swatch swatch_of(Cell cell);

/// Coloured and hatched, at the resolution of the map's camera.
draw::Raster paint(const ErrorMap& map, draw::Theme theme);

struct LegendLine {
    Cell cell;
    std::string text;
};

std::vector<LegendLine> legend_of(const MapSubject& subject, const MapSurvey& areas);

}  // namespace graze
