#pragma once

#include <optional>
#include <string>

#include "graze/analysis/maps/map_picture.hpp"
#include "graze/support/background.hpp"

namespace graze {

/// An error map that is worked out in the background, coarse first. Until a new one arrives the
/// old one is shown, stretched to the view.
class LiveMap {
public:
    explicit LiveMap(Scheduler& scheduler) : job_(scheduler) {}

    void update(const std::optional<MapSubject>& subject, const draw::Camera& camera,
                draw::Theme theme);

    bool busy() const { return job_.busy(); }
    const std::optional<MapSubject>& subject() const { return subject_; }
    const MapPicture& picture() const { return shown_; }
    /// A script's error, which ended the map.
    const std::string& failure() const { return failure_; }
    /// Only a time-out says where it happened.
    bool timed_out() const { return failure_.find(" That was with a at ") != std::string::npos; }

private:
    std::optional<MapSubject> subject_;
    draw::Camera camera_;
    draw::Theme theme_ = draw::Theme::dark;
    MapPicture shown_;
    bool survey_is_current_ = false;
    std::string failure_;
    Background<MapPicture> job_;
};

}  // namespace graze
