#include <fmt/format.h>

#include "graze/figures/figures.hpp"
#include "graze/analysis/wording.hpp"
#include "gui/compat.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

enum Column : int {
    tick_column,
    name_column,
    says_column,
    verdict_column,
    pair_column,
    mixed_column,
    spark_column,
    ratio_column,
    column_count
};

/// ImGui's own sortable headings keep room for an arrow, which these narrow columns cannot spare.
void draw_headings(Ui& ui) {
    constexpr std::array titles{"",        "Algorithm", "Says", "Verdict",
                                "This ns", "Mixed",     "",     "Ratio"};
    constexpr std::array widths{16, 0, 30, 84, 48, 40, 24, 34};
    for (std::size_t i = 0; i < widths.size(); ++i) {
        ImGui::TableSetupColumn("",
                                i == name_column ? ImGuiTableColumnFlags_WidthStretch
                                                 : ImGuiTableColumnFlags_WidthFixed,
                                narrow(ui.px(widths.at(i))));
    }
    ImGui::TableSetupScrollFreeze(0, 1);

    constexpr std::array tips{
        "",
        "Click a heading to sort.",
        "The algorithm's own answer.",
        "Judged by its own touch rule, on the numbers that it received. ≈ marks an error at "
        "touching, or within rounding of it.",
        "Nanoseconds for this pair, repeated. It changes as a drag takes another branch.",
        "Nanoseconds over 4,096 varied pairs, which a branch predictor cannot learn.",
        "",
        "The mixed time as a multiple of the fastest. A difference inside the spread is a tie."};
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (int column = 0; column < column_count; ++column) {
        ImGui::TableSetColumnIndex(column);
        const std::string title = titles.at(static_cast<std::size_t>(column));
        if (title.empty()) continue;
        const bool sorted = abs(ui.sort_order) == column;
        ImGui::PushStyleColor(ImGuiCol_Text,
                              ui.look.colour(sorted ? draw::Role::first : draw::Role::faint));
        // Ascending, descending, and back to the catalogue's order.
        if (ImGui::Selectable(title.c_str()))
            ui.sort_order = !sorted ? column : min(-ui.sort_order, 0);
        ImGui::PopStyleColor();
        if (sorted) {
            const Vec tip{wide(ImGui::GetItemRectMax().x) - ui.px(2),
                          wide(ImGui::GetItemRectMin().y) + ui.px(ui.sort_order > 0 ? 6 : 12)};
            const double back = ui.px(ui.sort_order > 0 ? 6 : -6);
            ImGui::GetWindowDrawList()->AddTriangleFilled(im(tip), im(tip + Vec{ui.px(3), back}),
                                                          im(tip + Vec{-ui.px(3), back}),
                                                          ui.look.colour(draw::Role::first));
        }
        tooltip(tips.at(static_cast<std::size_t>(column)));
    }
}

void sort_rows(std::vector<const Row*>& rows, const LiveTimer& timer, int order) {
    if (order == 0) return;
    const int column = abs(order);
    const auto key = [&](const Row* row) -> std::pair<double, std::string_view> {
        if (column == name_column) return {0, row->variant->name};
        const LiveTimer::Entry* times = timer.find(row->variant);
        if (!row->judgement || times == nullptr) return {INFINITY, {}};
        if (column == says_column) return {row->judgement->answer.hit ? 0.0 : 1.0, {}};
        if (column == verdict_column) {
            return {row->judgement->marginal ? 0 : 0.5 - static_cast<int>(row->judgement->verdict),
                    {}};
        }
        return {(column == pair_column ? times->this_pair : times->mixed).median(), {}};
    };

    std::stable_sort(rows.begin(), rows.end(), [&](const Row* a, const Row* b) {
        return order > 0 ? key(a) < key(b) : key(b) < key(a);
    });
}

void right_aligned(const std::string& words) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         narrow(max(0.0, room_across() - width_of(words))));
    ImGui::TextUnformatted(words.c_str());
}

void draw_times(Ui& ui, const Row& row, const LiveTimer& timer) {
    const LiveTimer::Entry* times = timer.find(row.variant);
    if (times == nullptr) return;
    const bool interpreted = row.variant->runner->interpreted();
    for (const Series* series : {&times->this_pair, &times->mixed}) {
        ImGui::TableNextColumn();
        const double time = series->median();
        right_aligned(time < 99'500 ? fmt::format("{:.{}f}", time, time < 99.95 ? 1 : 0)
                                    : fmt::format("{:.0f}k", time / 1000));
        if (!ImGui::IsItemHovered()) continue;
        tooltip(fmt::format(
            "Median {}, spread {}{}.\nAn empty call takes {}, which is not subtracted.",
            duration_text(time), duration_text(series->spread()),
            interpreted ? ", interpreted" : "", duration_text(timer.empty_loop().median())));
    }
    ImGui::TableNextColumn();
    sparkline(times->mixed, {room_across(), wide(ImGui::GetTextLineHeight())},
              ui.look.colour(draw::Role::first));
    ImGui::TableNextColumn();
    right_aligned(interpreted ? "Lua"
                              : ratio_text(times->mixed, *timer.fastest(&LiveTimer::Entry::mixed)));
    if (interpreted) tooltip("Interpreted, so its times do not compare with compiled code.");
}

void draw_row(Ui& ui, const Row& row, bool chosen, const LiveTimer& timer) {
    const Algorithm& algorithm = *row.variant.algorithm;
    std::set<std::string>& unticked = ui.bench.lineup.unticked;
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    bool ticked = !unticked.contains(algorithm.id);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    if (ImGui::Checkbox("##on", &ticked) && unticked.erase(algorithm.id) == 0)
        unticked.insert(algorithm.id);
    ImGui::PopStyleVar();

    ImGui::TableNextColumn();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string name = fitted(algorithm.name, room_across());
    if (ImGui::Selectable(
            "##row", chosen,
            int{ImGuiSelectableFlags_SpanAllColumns} | compat::selectable_allows_overlap)) {
        ui.bench.choose(algorithm.id);
    }
    if (ImGui::IsItemHovered()) {
        ui.hint = fmt::format("{}: {}, from {}", algorithm.id, name_of(algorithm.status),
                              algorithm.origin);
    }
    ImGui::GetWindowDrawList()->AddText(
        corner, ui.look.colour(ticked ? draw::Role::text : draw::Role::faint), name.c_str());

    ImGui::TableNextColumn();
    const bool shown = row.judgement && !ui.bench.verdicts_hidden;
    if (row.judgement)
        ImGui::TextUnformatted(!shown ? "?" : (row.judgement->answer.hit ? "hit" : "no"));
    ImGui::TableNextColumn();
    if (!row.failure.empty()) text("✗ error", ui.look.colour(draw::Role::missed));
    if (shown && row.failure.empty()) {
        ImGui::TextColored(ImColor(verdict_colour(ui.look, *row.judgement)), "%s",
                           verdict_label(*row.judgement).c_str());
        if (row.judgement->clearly_wrong()) {
            ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0,
                                   ui.look.colour(role_for(*row.judgement).value(), 0.16));
        }
    }
    draw_times(ui, row, timer);
}

}  // namespace

void keep_timing(Ui& ui, LiveTimer& timer, const Pair& pair, std::span<const Variant> variants) {
    timer.aim(pair, variants);
    timer.tick();
    ui.busy = ui.busy || !timer.settled();
}

void draw_precision_choice(Ui& ui) {
    std::optional<Precision>& precision = ui.bench.lineup.precision;
    std::size_t index = precision ? static_cast<std::size_t>(*precision) + 1 : 0;
    if (combo("##precision", index, {"Original precision", "All in float", "All in double"},
              ui.px(152))) {
        precision = index == 0 ? std::nullopt : std::optional(static_cast<Precision>(index - 1));
    }
}

void draw_algorithm_table(Ui& ui, const ActivePair& active, const LiveTimer& timer,
                          const std::function<bool(const Algorithm&)>& only) {
    const UseFace face(ui.look, Face::small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im({ui.px(4), ui.px(3)}));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, im({ui.px(3), 1.5 * ui.look.scale()}));
    if (ImGui::BeginTable("algorithms", column_count,

                          ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX)) {
        draw_headings(ui);
        std::vector<const Row*> rows;
        for (const Row& row : active.rows) {
            if (!only || only(*row.variant.algorithm)) rows.push_back(&row);
        }
        sort_rows(rows, timer, ui.sort_order);
        for (const Row* row : rows) {
            ImGui::PushID(row->variant->id.c_str());
            draw_row(ui, *row, row == &active.chosen(), timer);
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(2);
}

}  // namespace graze::gui
