#pragma once

#include "view/elements.hpp"

namespace graze::view {

/// The frames that a sweep's move is cut into, and the contacts that testing once a frame misses.
struct Sweep {
    struct Plot {
        std::string note;
        std::string instead;  ///< Of the curves, if there are none.
        std::vector<Curve> curves;
    };

    FrameClock clock;
    int substeps = 4;
    std::vector<Button> examples;
    std::optional<Plot> plot;
};

struct WorkbenchSnapshot {
    std::optional<CodePane> code;
    Shapes shapes;
    std::optional<Inspector> inspector;
    std::vector<Button> tools;
    Choice precision;
    std::optional<Choice> rival;
    Canvas canvas;
    std::optional<Sweep> sweep;
    Results results;
    Stage stage;  ///< In place of the panels, when presenting.
    Status status;
};

WorkbenchSnapshot content_of(const WorkbenchTab& tab, const Session& session, double weight);

}  // namespace graze::view
