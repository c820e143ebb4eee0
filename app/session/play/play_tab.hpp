#pragma once

#include <string>

#include "session/play/played_game.hpp"
#include "session/play/played_level.hpp"
#include "session/tab.hpp"

namespace graze {

/// Shows one timeline at a time: a level's, or a game's.
class PlayTab final : public Tab {
public:
    explicit PlayTab(Session& session);

    PlayedLevel level;
    PlayedGame game;

    Timeline& timeline() const { return *shown_; }
    bool shows_the_level() const { return shown_ == &level; }

    // Each of these puts the tab in view.
    /// As it was left.
    void show_the_level();
    /// The obstacle course, or else the open scene.
    void choose_level(bool on_course);
    void choose_game(games::Game chosen);
    void watch_bounce(games::Game chosen, const std::string& id);

    Traits traits() const override;
    void steer(const Keys& keys) override;
    void update(double seconds) override;
    bool is_animated() const override { return shown_->playing; }
    const Question& question() const override;
    std::pair<PairTypes, const Question*> wanted_code() const override;
    void rename_code(const std::string& id, const std::string& new_id) override;
    void forget_code(const std::string& id) override;
    void click(Vec pixel) override;
    Command store(StoredFields& view, Audience audience) const override;
    std::string left_out_of_a_link() const override;

private:
    void enter() override;
    void leave() override;
    bool y_is_up() const override { return level.backdrop().y_up; }
    void fit(draw::Camera& camera) const override;
    void turn_to(Timeline& timeline);

    Timeline* shown_ = &level;
};

}  // namespace graze
