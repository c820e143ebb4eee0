#pragma once

#include <array>

#include "view/elements.hpp"

namespace graze::view {

struct CrowdSnapshot {
    Button from_scene;
    std::size_t count = 0;
    std::vector<Choice> recipe;
    Button moving;
    std::vector<Button> methods;
    std::vector<Phrase> about;
    std::optional<double> cell_scale;  ///< For the grid.
    Button structure;
    Canvas canvas;
    std::string heading;
    std::optional<Button> give_up;
    std::vector<std::pair<std::string, std::string>> counts;
    Button race;
    std::vector<std::array<std::string, 3>> standings;
    std::vector<Curve> curves;
    std::size_t size = 0;
    Status status;
};

CrowdSnapshot content_of(const CrowdTab& tab, const Session& session, double weight);

}  // namespace graze::view
