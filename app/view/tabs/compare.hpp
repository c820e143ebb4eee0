#pragma once

#include "view/elements.hpp"

namespace graze::view {

struct CompareSnapshot {
    struct Pane {
        Canvas canvas;
        Choice algorithm;
        Choice precision;
        Phrase result;
        std::string work;    ///< Its time and its operations.
        std::string errors;  ///< That its map found.
    };

    struct Bar {
        std::string name;
        Time this_pair;
        Time mixed;
        bool is_kernel = false;
    };

    std::optional<Invitation> invitation;
    std::vector<Button> tools;
    std::string referee;
    std::vector<Pane> panes;
    std::string chart_note;
    std::vector<Bar> bars;
    Status status;
};

CompareSnapshot content_of(const CompareTab& tab, const Session& session, double weight);

}  // namespace graze::view
