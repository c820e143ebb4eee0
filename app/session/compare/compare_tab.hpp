#pragma once

#include <string>
#include <utility>
#include <vector>

#include "session/pair_tab.hpp"
#include "state/comparison.hpp"

namespace graze {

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
        comparison.rename(id, new_id);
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
