#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "session/pair_tab.hpp"

namespace graze {

/// Which algorithm each pane shows.
struct Comparison {
    static constexpr int most_panes = 6;

    struct Pane {
        std::string id;
        std::optional<Precision> precision;  ///< Empty for the workbench's.
    };

    int count = 3;
    bool construction = false;
    std::vector<Pane> panes =
        std::vector<Pane>(most_panes);  ///< Those past the count keep their choices.
};

/// Several algorithms on one pair, each in a pane.
class CompareTab final : public PairTab {
public:
    explicit CompareTab(Session& session);

    Comparison comparison;
    /// Empty while the tab is hidden, or has no pair.
    const std::vector<Variant>& panes() const { return panes_; }

    Traits traits() const override;
    void update(double seconds) override;
    std::vector<Answers::Request> requests() const override;
    std::optional<MapSubject> map(std::size_t pane) const override;
    void rename_code(const std::string& id, const std::string& new_id) override {
        for (Comparison::Pane& pane : comparison.panes) pane.id = pane.id == id ? new_id : pane.id;
    }
    Command store(StoredFields& view, Audience audience) const override;

private:
    /// It looks at the pair alone, which may be another by now.
    void enter() override { refit(); }
    void leave() override { panes_.clear(); }
    void fit(draw::Camera& camera) const override;

    std::vector<Variant> panes_;
    std::pair<const Question*, MapMode> fitted_for_;
};

}  // namespace graze
