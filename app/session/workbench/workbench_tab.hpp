#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/hunt/hunt.hpp"
#include "graze/support/background.hpp"
#include "session/pair_tab.hpp"

namespace graze {

/// The table of algorithms for one pair, with the hunt, and for a sweep its frames and its plot.
/// What is chosen in it is in the Workbench value, since Compare and Lessons share that.
class WorkbenchTab final : public PairTab {
public:
    explicit WorkbenchTab(Session& session);

    int sort_order = 0;  ///< The table's column, negated for descending, or 0.
    std::vector<std::string> embedded_verdicts;  ///< The algorithms that an embedded view shows.
    Background<std::string> test_writer;
    /// The chosen function is new. A plausible pair that it gets wrong is then loaded, if the scene
    /// is left alone meanwhile.
    bool wants_a_first_look = false;

    Traits traits() const override;
    void collect(double seconds) override;
    void update(double seconds) override;
    SubjectQuery subject_query() const override;

    void start_or_stop_hunt();
    bool is_hunting() const { return hunter_.busy(); }
    bool has_loaded_its_find() const { return has_loaded_its_find_; }
    /// Null unless the latest hunt was about this variant.
    const HuntResult* hunt_of(const Variant& variant) const;

    /// Whether the question is a sweep, whose move can be cut into frames.
    bool has_frames() const;
    /// Whether the pair is one frame of several.
    bool cuts_the_move() const { return !subject_query().clock.is_one_step(); }
    /// A map is about the move as one step, and the code pane takes the plot's room.
    bool shows_the_plot() const;
    bool is_plotting() const { return plotter_.busy(); }
    const std::vector<MissCurve>& miss_curves() const { return miss_curves_; }
    /// A script's error, which ended the plot.
    const std::string& plot_failure() const { return plot_failure_; }

private:
    void leave() override;
    void take_hunt_result(HuntResult result);
    void take_a_first_look();
    bool may_load_unasked(const HuntResult& result) const;
    std::vector<Variant> variants_to_plot() const;
    void stop_plotting();

    Background<HuntResult> hunter_;
    Variant hunted_;
    std::optional<HuntResult> hunt_result_;
    bool has_loaded_its_find_ = false;
    std::uint64_t hunts_ = 0;
    std::optional<std::uint64_t> unasked_on_;  ///< The document's revision, for a first look.
    std::uint64_t hunted_on_ = 0;  ///< The bench's count of openings, for the hunt's scene.

    Background<std::vector<MissCurve>> plotter_;
    std::optional<std::pair<Pair, std::vector<Variant>>> plotted_;
    std::vector<MissCurve> miss_curves_;
    std::string plot_failure_;
};

}  // namespace graze
