#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "graze/broadphase/crowd/race.hpp"
#include "graze/support/background.hpp"
#include "session/tab.hpp"

namespace graze {

struct CrowdChoices {
    CrowdRecipe recipe;
    bool from_scene = false;
    broadphase::Method method = broadphase::Method::grid;
    bool moving = true;
    bool structure = true;
    double cell_scale = 1;
};

/// Ways to find the pairs among many shapes. Its frames are worked out in the background, one at a
/// time, so a slow method slows the crowd and not the window.
class CrowdTab final : public Tab, public CrowdChoices {
public:
    explicit CrowdTab(Session& session);

    Traits traits() const override { return {.presents_in_small_type = false}; }
    void update(double seconds) override;
    bool is_animated() const override { return moving; }
    Command store(StoredFields& view, Audience audience) const override;

    void start_or_cancel_race();
    bool racing() const { return racer_.busy(); }
    bool is_searching() const { return frames_.busy(); }
    std::size_t size() const { return source_.size(); }
    const std::optional<CrowdFrame>& frame() const { return frame_; }
    broadphase::Method method_of_frame() const { return frame_method_; }
    /// How long the present frame has been awaited, in seconds.
    double waited() const { return waited_; }
    const Race& race() const { return race_; }

private:
    void leave() override;
    bool y_is_up() const override { return from_scene && Tab::y_is_up(); }
    void fit(draw::Camera& camera) const override { camera.fit(field(), 0.97); }
    BoxD field() const { return frame_ ? frame_->field : BoxD{}; }
    void follow(const Document& document);
    /// The shape there is watched.
    std::optional<BoxD> under_the_pointer() const;

    CrowdSource source_;
    std::uint64_t scene_revision_ = 0;
    double clock_ = 0;  ///< The crowd's own time, in seconds.
    double waited_ = 0;
    std::optional<CrowdOrder> asked_;
    std::optional<CrowdFrame> frame_;
    broadphase::Method frame_method_ = broadphase::Method::grid;
    Race race_;
    CrowdSource raced_;
    std::shared_ptr<CrowdStage> stage_ = std::make_shared<CrowdStage>();  ///< The job's alone.
    Background<CrowdFrame> frames_;
    Background<Race> racer_;
};

}  // namespace graze
