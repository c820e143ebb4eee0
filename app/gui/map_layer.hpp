#pragma once

#include "graze/maps/error_map.hpp"
#include "graze/support/worker.hpp"

namespace graze::gui {

/// An error map that is worked out on another thread, coarse first. Until a new one arrives the
/// old one is shown, stretched to the view.
class MapLayer {
public:
    void update(const std::optional<MapSubject>& subject, const draw::Camera& camera,
                draw::Theme theme);

    /// A script's map takes long enough to need saying so, until its legend comes.
    bool is_slow_and_unfinished() const {
        return busy() && subject_ && subject_->is_interpreted() && legend().empty();
    }
    bool busy() const { return worker_.busy(); }
    std::optional<std::string> take_failure() { return worker_.take_failure(); }
    const std::optional<draw::Raster>& raster() const { return shown_.raster; }
    const std::vector<LegendLine>& legend() const { return shown_.legend; }

private:
    struct Result {
        std::optional<draw::Raster> raster;
        std::vector<LegendLine> legend;
    };

    std::optional<MapSubject> subject_;
    draw::Camera camera_;
    draw::Theme theme_ = draw::Theme::dark;
    Result shown_;
    bool legend_current_ = false;
    Worker<Result> worker_;
};

}  // namespace graze::gui
