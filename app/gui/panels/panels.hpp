#pragma once

#include "graze/hunt/hunt.hpp"
#include "gui/ui.hpp"

/// Panels that several tabs share. Each draws into the current Panel.
namespace graze::gui {

/// Buttons that add shapes, the list of shapes, and the selected one's numbers.
class ShapesPanel {
public:
    void draw(Ui& ui, BoxD area);

private:
    std::optional<std::size_t> scrolled_to_;
};

void draw_inspector(Ui& ui);

/// The exact answer.
void draw_referee(Ui& ui, const ActivePair& active);

/// Every algorithm that fits, with its verdict and times. `only` narrows the rows.
void draw_algorithm_table(Ui& ui, const ActivePair& active, const LiveTimer& timer,
                          const std::function<bool(const Algorithm&)>& only = {});

/// Keeps a timer running on these variants, and the window awake until it settles.
void keep_timing(Ui& ui, LiveTimer& timer, const Pair& pair, std::span<const Variant> variants);

void draw_precision_choice(Ui& ui);

/// The chosen algorithm's source, with the current line, values and controls.
class SourceView {
public:
    void draw(Ui& ui, const ActivePair& active);

private:
    std::shared_ptr<const Algorithm> listed_;
    Listing listing_;
    int scrolled_to_ = 0;
};

/// About the chosen algorithm: what it is, or its steps.
class DetailsPanel {
public:
    void draw(Ui& ui, const ActivePair& active);

private:
    void draw_about(Ui& ui, const ActivePair& active);
    void draw_hunt_outcome(Ui& ui, const Variant& variant);
    void collect_hunt(Ui& ui);

    SourceView source_;
    Worker<HuntResult> hunter_;
    Variant hunted_;
    std::optional<HuntResult> outcome_;
    std::uint64_t hunts_ = 0;
};

/// The row of switches above a canvas.
void draw_canvas_tools(Ui& ui);
/// Paging through a case file, the way back from an example, and the latest notice.
void draw_canvas_strips(Ui& ui, BoxD& area, bool with_way_back = true);

/// The referee's answer and a few algorithms', in lines that read from the back of a room. With
/// a timer it shows times in place of verdicts.
class StageStrip {
public:
    static double height(const Ui& ui, std::size_t variants);
    void draw(Ui& ui, const Pair& pair, std::span<const Variant> variants, const LiveTimer* timer);

private:
    void examine(const Pair& pair, std::span<const Variant> variants);

    std::optional<Pair> examined_;
    std::string exact_;
    std::vector<Row> rows_;
};

}  // namespace graze::gui
