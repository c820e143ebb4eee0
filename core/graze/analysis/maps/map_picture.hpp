#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "graze/analysis/maps/error_map.hpp"
#include "graze/draw/drawing.hpp"

namespace graze {

/// How a cell looks. Errors differ by their stripes as well as their colour.
struct Swatch {
    enum class Stripes : std::uint8_t { none, rising, falling, level };

    draw::Role role;
    Stripes stripes = Stripes::none;
};

Swatch swatch_of(Cell cell);

/// Coloured and striped, at the resolution of the map's camera.
draw::Raster paint(const ErrorMap& map, draw::Theme theme);

struct LegendLine {
    Cell cell;
    std::string text;
};

std::vector<LegendLine> legend_of(const MapSubject& subject, const MapSurvey& areas);
/// The kinds of error that were found, on one line, or that there were none.
std::string errors_text(const MapSurvey& areas);
/// The same in the words of the subject's question.
std::string errors_text(const MapSubject& subject, const MapSurvey& areas);

/// A map as far as it has got.
struct MapPicture {
    std::optional<draw::Raster> raster;
    std::optional<MapSurvey> areas;
};

/// Publishes a coarse picture at once, and then sharper ones. The survey is left out if it is
/// known.
Job<MapPicture> sharpening_map(MapSubject subject, draw::Camera camera, draw::Theme theme,
                               std::optional<MapSurvey> known);

}  // namespace graze
