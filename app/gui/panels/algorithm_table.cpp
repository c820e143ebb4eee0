#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "gui/compat.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

using namespace view;

struct Heading {
    const char* title;
    const char* tip;
};

constexpr std::array<Heading, column_count> headings{
    {{"", ""},
     {"Algorithm", "Click a heading to sort."},
     {"Answer", "The algorithm's own answer."},
     {"Verdict",
      "How its answer compares with the exact one. MISSED is a hit that it does not report, and "
      "PHANTOM is a hit that is not there. ≈ marks an error when the shapes only touch, or within "
      "rounding of that."},
     {"Time here", "How long one test of this pair takes. 1 ns is a billionth of a second."},
     {"Typical", "How long one test takes, averaged over many varied pairs."},
     {"vs best", "The typical time, as a multiple of the fastest."}}};

const std::string& cell_of(const TableRow& row, std::size_t column) {
    const std::array cells{&row.name,           &row.name,       &row.answer,     &row.verdict.text,
                           &row.this_pair.text, &row.mixed.text, &row.mixed.ratio};
    return *cells.at(column);
}

/// Columns only grow while the rows stay the same, so that they hold still under a drag. Where
/// there is too little room, times give way to answers. A width of zero leaves a column out.
std::array<double, column_count> widths_for(Ui& ui, const Table& table) {
    std::string rows;
    for (const TableRow& row : table.rows) rows += row.id;
    std::array<double, column_count>& widest = ui.layout.column_widths;
    const std::string key = fmt::format("{}{}", ui.look.scale(), rows);
    if (std::exchange(ui.layout.table_for, key) != key) widest = {};
    for (std::size_t column = name_column; column < column_count; ++column) {
        double& width = widest.at(column);
        width =
            max(width, width_of(headings.at(column).title) + ui.px(column == ratio_column ? 2 : 0));
        for (const TableRow& row : table.rows) width = max(width, width_of(cell_of(row, column)));
    }
    widest[tick_column] = ui.px(16);

    std::array<double, column_count> widths = widest;
    const auto excess = [&] {
        double total = ui.px(10);
        for (const double width : widths) total += width > 0 ? width + ui.px(8) : 0;
        return max(0.0, total - room_across());
    };
    const auto shrink = [&](Column column, double least) {
        widths.at(column) = max(min(widths.at(column), least), widths.at(column) - excess());
    };

    for (const Column column : {ratio_column, pair_column}) {
        if (excess() > 0) widths.at(column) = 0;
    }
    shrink(name_column, ui.px(125));
    shrink(answer_column, ui.px(60));
    shrink(verdict_column, ui.px(60));
    return widths;
}

/// ImGui's own sortable headings keep room for an arrow, which these narrow columns cannot spare.
void draw_heading(Ui& ui, int column, int sort_order) {
    const auto& [title, tip] = headings.at(static_cast<std::size_t>(column));
    const bool sorted = abs(sort_order) == column;
    if (column >= pair_column) align_right(width_of(title));
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ui.look.colour(sorted ? draw::Role::first : draw::Role::faint));
    if (ImGui::Selectable(title)) ui.send(command(sort_table, column));
    ImGui::PopStyleColor();
    tooltip(tip);
    if (!sorted) return;
    // A line above the title means ascending, and one below it descending.
    const Vec low = vec(ImGui::GetItemRectMin());
    const double y = sort_order > 0 ? low.y + 2 : wide(ImGui::GetItemRectMax().y) - 2;
    ImGui::GetWindowDrawList()->AddLine(im({low.x + 2, y}), im({low.x + 2 + width_of(title), y}),
                                        ui.look.colour(draw::Role::first));
}

void draw_tick(Ui& ui, const TableRow& row) {
    bool ticked = row.ticked;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    if (ImGui::Checkbox("##on", &ticked)) ui.send(command(toggle_ticked, row.id));
    ImGui::PopStyleVar();
}

void draw_name(Ui& ui, const TableRow& row) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string name = fitted(row.name, room_across() + 1);
    if (ImGui::Selectable(
            "##row", row.chosen,
            int{ImGuiSelectableFlags_SpanAllColumns} | compat::selectable_allows_overlap))
        ui.send(on_bench(&Workbench::choose, row.id));
    if (ImGui::IsItemHovered()) ui.hint = row.hint;
    ImGui::GetWindowDrawList()->AddText(
        corner, ui.look.colour(row.ticked ? draw::Role::text : draw::Role::faint), name.c_str());
}

void draw_cell(Ui& ui, const TableRow& row, std::size_t column) {
    if (column == tick_column) return draw_tick(ui, row);
    if (column == name_column) return draw_name(ui, row);
    const std::string& whole = cell_of(row, column);
    const std::string shown = fitted(whole, room_across() + 1);
    if (column >= pair_column) align_right(width_of(shown));
    const draw::Role role = column == verdict_column ? row.verdict.role : draw::Role::text;
    ImGui::TextColored(ImColor(ui.look.colour(role)), "%s", shown.c_str());
    if (column < pair_column) return tooltip(shown != whole ? whole : "");
    if (ImGui::IsItemHovered()) {
        tooltip(fmt::format("On this pair: {}\nOn varied pairs, {}: {}", row.this_pair.text,
                            row.mixed.ratio, row.mixed.tip));
    }
}

void draw_fold(Ui& ui, const Button& fold) {
    ImGui::TableNextRow();
    ImGui::TableSetColumnIndex(name_column);
    ImGui::PushStyleColor(ImGuiCol_Text, ui.look.colour(draw::Role::first));
    if (ImGui::Selectable(fold.label.c_str(), false, ImGuiSelectableFlags_SpanAllColumns))
        ui.send(fold.command);
    ImGui::PopStyleColor();
}

}  // namespace

double table_height(const Ui& ui, const Table& table) {
    const UseFace face(ui.look, Face::small);
    return static_cast<double>(table.rows.size() + (table.fold ? 2 : 1)) *
               (wide(ImGui::GetFontSize()) + 2 * ui.px(2)) +
           ui.px(6);
}

void draw_table(Ui& ui, const Table& table) {
    const UseFace face(ui.look, Face::small);
    const std::array<double, column_count> widths = widths_for(ui, table);
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < column_count; ++column) {
        if (widths.at(column) > 0) columns.push_back(column);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im({ui.px(4), ui.px(4)}));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, im({ui.px(4), ui.px(2)}));
    if (ImGui::BeginTable(fmt::format("algorithms {}", columns.size()).c_str(),
                          static_cast<int>(columns.size()),
                          ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX)) {
        for (const std::size_t column : columns) {
            ImGui::TableSetupColumn("",
                                    column == name_column ? ImGuiTableColumnFlags_WidthStretch
                                                          : ImGuiTableColumnFlags_WidthFixed,
                                    narrow(widths.at(column)));
        }
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
        for (const std::size_t column : columns) {
            ImGui::TableNextColumn();
            if (column != tick_column) draw_heading(ui, static_cast<int>(column), table.sort_order);
        }
        for (const TableRow& row : table.rows) {
            ImGui::PushID(row.id.c_str());
            ImGui::TableNextRow();
            if (row.at_fault) {
                ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0,
                                       ui.look.colour(row.verdict.role, 0.16));
            }
            for (const std::size_t column : columns) {
                ImGui::TableNextColumn();
                draw_cell(ui, row, column);
            }
            ImGui::PopID();
        }
        if (table.fold) draw_fold(ui, *table.fold);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(2);
}

}  // namespace graze::gui
