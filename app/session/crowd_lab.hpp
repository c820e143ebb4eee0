#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "graze/broadphase/crowd/race.hpp"
#include "graze/support/background.hpp"
#include "host/host.hpp"
#include "state/document.hpp"

namespace graze {

/// The Crowd tab's state. Its frames are worked out in the background, one at a time, so a slow
/// method slows the crowd and not the window.
class CrowdLab {
public:
    explicit CrowdLab(Host& host)
        : host_(host), frames_(host.scheduler()), racer_(host.scheduler()) {}

    CrowdRecipe recipe;
    bool from_scene = false;
    broadphase::Method method = broadphase::Method::grid;
    bool moving = true;
    bool structure = true;
    double cell_scale = 1;

    /// `pointer` picks a shape to watch.
    void update(const Document& document, std::optional<BoxD> pointer, double elapsed);
    /// For when the tab is hidden.
    void stop();
    void start_or_cancel_race();

    bool busy() const { return (asked_ && moving) || frames_.busy() || racer_.busy(); }
    bool racing() const { return racer_.busy(); }
    std::size_t size() const { return source_.size(); }
    const std::optional<CrowdFrame>& frame() const { return frame_; }
    broadphase::Method method_of_frame() const { return frame_method_; }
    /// How long the present frame has been awaited, in seconds.
    double waited() const { return waited_; }
    const Race& race() const { return race_; }
    std::optional<std::string> take_failure() { return frames_.take_failure(); }

private:
    void follow(const Document& document);

    Host& host_;
    CrowdSource source_;
    std::uint64_t scene_revision_ = 0;
    double seconds_ = 0;
    double waited_ = 0;
    std::optional<CrowdOrder> asked_;
    std::optional<CrowdFrame> frame_;
    broadphase::Method frame_method_ = broadphase::Method::grid;
    Race race_;
    CrowdSource raced_;
    std::shared_ptr<CrowdStage> stage_ =
        std::make_shared<CrowdStage>();  ///< Only the job touches it.
    Background<CrowdFrame> frames_;
    Background<Race> racer_;
};

}  // namespace graze
