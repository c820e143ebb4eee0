#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "gui/actions.hpp"
#include "gui/canvas.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"
#include "gui/time_chart.hpp"

namespace graze::gui {
namespace {

struct Pane {
    std::string id;
    std::optional<Precision> precision;
    Canvas canvas;

    std::optional<Pair> examined;
    Row row;
    Trace trace;
    std::optional<OperationCounts> counts;

    void examine(const Variant& variant, const Pair& pair) {
        if (variant == row.variant && pair == examined) return;
        examined = pair;
        row = judged_row(variant, pair, &trace);
        counts = variant.count(pair);
    }
};

class CompareTab final : public Tab {
public:
    std::string_view name() const override { return "Compare"; }
    bool is_dense() const override { return true; }

    void draw(Ui& ui, BoxD area) override {
        if (ui.active() == nullptr) {
            const Panel panel("nothing to compare", area);
            return faint(
                "Comparing takes two shapes. Add some in the Workbench, or choose File, Presets.");
        }
        draw_toolbar(ui, cut_top(area, toolbar_height(ui)));
        BoxD chart =
            cut_bottom(area, ui.presenting && count_ > 3 ? 0 : ui.px(16 + 21 * (count_ + 2)));
        draw_canvas_strips(ui, area);
        if (ui.active() == nullptr) return;

        const int columns = count_ == 4 ? 2 : min(count_, 3);
        const int rows = (count_ + columns - 1) / columns;
        const Vec size{std::floor(size_of(area).x / columns), std::floor(size_of(area).y / rows)};
        for (int i = 0; i < count_; ++i) {
            const int row = i / columns;
            const Vec corner = area.min + Vec{size.x * (i % columns), size.y * row};
            draw_pane(ui, static_cast<std::size_t>(i),
                      {corner, corner + size - Vec{(i + 1) % columns == 0 ? 0 : ui.px(2), 0}});
        }
        std::vector<Variant> variants;
        for (const Pane& pane : shown()) {
            const bool repeated =
                std::find(variants.begin(), variants.end(), pane.row.variant) != variants.end();
            if (pane.row.judgement && !repeated) variants.push_back(pane.row.variant);
        }
        keep_timing(ui, timer_, ui.active()->pair, variants);
        if (size_of(chart).y == 0) return;
        const Panel panel("chart", chart, Panel::fixed);
        draw_time_chart(ui, timer_, variants);
    }

private:
    std::span<Pane> shown() { return std::span(panes_).first(static_cast<std::size_t>(count_)); }

    void draw_toolbar(Ui& ui, const BoxD& area) {
        const Panel panel("compare tools", area, Panel::fixed);
        const UseFace face(ui.look, Face::small);
        if (button("Fit")) ++ui.bench.fit_requests;
        ImGui::SameLine();
        if (slider("##panes", count_, 2, 6, "%d panes", ui.px(130))) ++ui.bench.fit_requests;
        ImGui::SameLine();
        if (toggle("Construction", construction_)) construction_ = !construction_;
        ImGui::SameLine();
        if (toggle("Error maps", ui.bench.overlays.map != MapMode::off)) toggle_map(ui);
        if (ui.bench.verdicts_hidden) return;
        const Contact& contact = ui.active()->contact;
        ImGui::SameLine(0, narrow(ui.px(20)));
        const Pair& pair = ui.active()->pair;
        heading(ui.look,
                fitted(pair.motion ? fmt::format("Referee: {} at first; {}",
                                                 name_of(contact.relation), impact_text(pair))
                                   : fmt::format("Referee: {}, {}", name_of(contact.relation),
                                                 measure_text(contact)),
                       room_across() * 0.88));
    }

    /// A pane whose algorithm does not fit takes the chosen one, or the first that no pane shows.
    const Row& row_for(const ActivePair& active, Pane& pane) {
        if (const Row* row = active.find(pane.id)) return *row;
        const auto is_free = [&](const Row& row) {
            return std::none_of(panes_.begin(), panes_.end(),
                                [&](const Pane& other) { return other.id == row.variant->id; });
        };
        const auto free = std::find_if(active.rows.begin(), active.rows.end(), is_free);
        const Row& row =
            is_free(active.chosen()) || free == active.rows.end() ? active.chosen() : *free;
        // With every algorithm shown already, the other precision is the one thing left to see.
        pane.precision.reset();
        if (!is_free(row)) {
            const Row& again =
                active.rows[static_cast<std::size_t>(&pane - panes_.data()) % active.rows.size()];
            pane.id = again.variant->id;
            pane.precision = again.variant.tuning.precision == Precision::float32
                                 ? Precision::float64
                                 : Precision::float32;
            return again;
        }
        pane.id = row.variant->id;
        return row;
    }

    void draw_pane_choices(Ui& ui, Pane& pane) {
        const ActivePair& active = *ui.active();
        std::vector<std::string> names;
        for (const Row& row : active.rows) names.push_back(row.variant->name);
        auto index = static_cast<std::size_t>(&row_for(active, pane) - active.rows.data());
        if (combo("##algorithm", index, names,
                  min(ui.px(210), room_across() - ui.px(ui.presenting ? 118 : 200)))) {
            pane.id = active.rows[index].variant->id;
            pane.precision.reset();
        }
        if (ui.presenting) return;
        ImGui::SameLine();
        auto precision = static_cast<std::size_t>(pane.row.variant.tuning.precision);
        if (combo("##precision", precision, {"float", "double"}, ui.px(80)))
            pane.precision = static_cast<Precision>(precision);
    }

    void draw_pane_results(Ui& ui, const Pane& pane) {
        const auto& [variant, judgement, failure] = pane.row;
        if (!judgement)
            return text(fitted(failure, room_across() * 0.95), ui.look.colour(draw::Role::missed));
        if (!ui.bench.verdicts_hidden) {
            ImGui::SameLine();
            ImGui::TextColored(ImColor(verdict_colour(ui.look, *judgement)), "%s  %s",
                               judgement->answer.hit ? "hit" : "no",
                               verdict_label(*judgement).c_str());
        }
        const LiveTimer::Entry* times = timer_.find(variant);
        // Presenting hides the list that would show it.
        std::string line =
            ui.presenting ? std::string(name_of(variant.tuning.precision)) + "  " : "";
        if (times != nullptr)
            line += duration_text(times->this_pair.median()) + (ui.presenting ? "  " : "    ");
        const std::optional<OperationCounts>& counts = pane.counts;
        line += counts ? fmt::format("{} mul, {} div, {} sqrt, {} cmp", counts->multiplies,
                                     counts->divides, counts->square_roots, counts->comparisons)
                       : "interpreted";
        for (const LegendLine& entry : pane.canvas.map().legend()) {
            if (entry.cell == Cell::missed)
                line += "    " + entry.text.substr(0, entry.text.find('%') + 1);
        }
        faint(fitted(line, room_across()));
        tooltip(
            "The time for this pair, and the multiplies, divides, square roots and comparisons "
            "that the real code did on it.");
    }

    void draw_pane(Ui& ui, std::size_t index, BoxD area) {
        Pane& pane = panes_.at(index);
        const BoxD header = cut_top(area, ui.px(60));
        pane.canvas.draw(ui, fmt::format("pane {}", index), area, camera_, [&] {
            const ActivePair& active = *ui.active();
            Variant variant = row_for(active, pane).variant;
            variant.tuning.precision = pane.precision.value_or(variant.tuning.precision);
            pane.examine(variant, active.pair);
            Layers layers{.compact = true};
            if (ui.bench.verdicts_hidden || !pane.row.judgement) return layers;
            layers.judgement = pane.row.judgement;
            if (construction_) layers.trace = &pane.trace;
            if (ui.bench.overlays.map != MapMode::off)
                layers.map = MapSubject{active.pair, variant};
            return layers;
        });
        const Panel panel(fmt::format("pane header {}", index), header, Panel::fixed);
        const UseFace face(ui.look, Face::small);
        draw_pane_choices(ui, pane);
        draw_pane_results(ui, pane);
    }

    std::array<Pane, 6> panes_;
    int count_ = 3;
    bool construction_ = true;
    draw::Camera camera_;
    LiveTimer timer_;
};

}  // namespace

std::unique_ptr<Tab> make_compare_tab() {
    return std::make_unique<CompareTab>();
}

}  // namespace graze::gui
