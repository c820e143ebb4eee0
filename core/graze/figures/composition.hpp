#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "graze/analysis/flight/aftermath.hpp"
#include "graze/figures/figures.hpp"
#include "graze/scene/scene.hpp"

namespace graze {

/// An algorithm's answer, to be drawn beside the referee's.
struct ShownAnswer {
    Pair pair;  ///< That it is about. A script's answer can be a frame or more behind a drag.
    Judgement judgement;
    std::string verdict;
    double skin = usual_skin;                ///< Of a mover.
    std::vector<LaterFrame> aftermath = {};  ///< Of a bounce.
};

/// The two shapes that a picture is about.
struct Focus {
    std::size_t a = 0;
    std::size_t b = 1;
    Pair pair;
    const Question* question = &questions::overlap();
    bool b_is_pinned = false;

    std::optional<Answer> exact;  ///< Without it, the picture gives nothing away.
    std::optional<ShownAnswer> answer;
    const Trace* trace = nullptr;
    std::size_t step = static_cast<std::size_t>(-1);
    std::size_t most_step_labels = 16;
    std::optional<MapSubject> map;
    bool minkowski = false;
};

/// All that a picture of a scene shows. The window and `graze render` both draw from one.
struct Composition {
    std::optional<Focus> focus;
    std::optional<draw::Raster> raster;
    draw::Drawing extra;  ///< Over the bystanders, and under the focus.

    std::span<const BoxD> bounds;            ///< Of each body, if they are at hand.
    std::function<bool(std::size_t)> meets;  ///< Whether a bystander meets another shape.
    std::optional<std::size_t> selected;
    std::optional<std::size_t> lit;  ///< The body under the pointer.
    bool compact = false;            ///< Leaves out rulers and names.
    bool with_grid = true;
    double weight = 1;  ///< Of the display.
};

draw::Drawing compose(const Scene& scene, const draw::Camera& camera, const Composition& parts);

/// What a view should take in to show the focus and its overlays.
BoxD bounds_of(const Focus& focus);

}  // namespace graze
