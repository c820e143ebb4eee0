#pragma once

#include "graze/broadphase/crowd/crowd.hpp"
#include "graze/support/job.hpp"

namespace graze {

/// Either a recipe, or the shapes of the open scene.
struct CrowdSource {
    CrowdRecipe recipe;
    std::shared_ptr<const std::vector<Shape>> scene;
    double cell_scale = 1;  ///< For the grid that searches it.
    bool operator==(const CrowdSource&) const = default;

    bool has_the_shapes_of(const CrowdSource& other) const {
        return scene == other.scene && (scene || recipe == other.recipe);
    }

    std::size_t size() const { return scene ? scene->size() : recipe.count; }

    Crowd build(std::size_t count) const {
        if (scene) {
            return Crowd(
                std::vector(scene->begin(), scene->begin() + static_cast<std::ptrdiff_t>(count)));
        }
        CrowdRecipe resized = recipe;
        resized.count = count;
        return Crowd(resized);
    }
};

struct Race {
    std::array<std::vector<Vec>, broadphase::all_methods.size()>
        times;  ///< Count and milliseconds.
    std::array<std::optional<std::size_t>, broadphase::all_methods.size()>
        tests;  ///< On the crowd as it is.
    std::array<double, broadphase::all_methods.size()> milliseconds{};
};

/// Times every method on growing crowds, and publishes after each search.
/// One search cannot be cut into slices without spoiling its time, so it asks `cancelled` instead.
Job<Race> run_race(CrowdSource source, Cancelled cancelled);

}  // namespace graze
