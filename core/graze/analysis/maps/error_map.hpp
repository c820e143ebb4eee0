#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "graze/analysis/maps/subject.hpp"
#include "graze/draw/camera.hpp"
#include "graze/support/job.hpp"

namespace graze {

/// A cell for each pixel of a camera's view.
struct ErrorMap {
    draw::Camera camera;
    int columns = 0;
    int rows = 0;
    std::vector<Cell> cells;

    /// The world point that a cell stands for.
    Vec place(int column, int row) const { return camera.to_world({column + 0.5, row + 0.5}); }
};

/// How far a map has been worked out.
enum class Detail : std::uint8_t {
    coarse,   ///< Every 16th pixel across and down.
    borders,  ///< Every 4th, and every one between neighbours that differ.
    every_pixel
};

/// Works a map out a batch at a time, from coarse to fine. Between batches it can be shown.
class MapMaker {
public:
    MapMaker(const MapSubject& subject, const draw::Camera& camera);

    /// Does one batch towards that detail. Returns false once it has been reached.
    bool work_towards(Detail detail);
    const ErrorMap& map() const { return map_; }
    ErrorMap take() { return std::move(map_); }

private:
    std::size_t index(int column, int row) const;
    bool lies_on_a_border(int column, int row, int spacing) const;

    PlaceJudge judge_;
    ErrorMap map_;
    std::vector<std::uint8_t> judged_;
    std::size_t pass_ = 0;
    int column_ = 0;
    int row_ = 0;
};

/// Built-in algorithms are spread over all cores. A user's code may throw InputError.
ErrorMap compute_map(const MapSubject& subject, const draw::Camera& camera,
                     Detail detail = Detail::every_pixel);

/// Areas over the whole area of interest and as much again round it, whatever the view shows.
struct MapSurvey {
    std::array<double, cell_kinds> areas{};

    double area(Cell cell) const { return areas.at(static_cast<std::size_t>(cell)); }
    /// Where the shapes meet.
    double contact_area() const {
        return area(Cell::missed) + area(Cell::right_hit) + area(Cell::wrong_at_hit);
    }
    double share_of_contact(Cell cell) const {
        return contact_area() > 0 ? area(cell) / contact_area() : 0;
    }
};

Job<MapSurvey> survey(MapSubject subject);

}  // namespace graze
