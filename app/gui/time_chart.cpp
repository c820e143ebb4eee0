#include "gui/time_chart.hpp"

#include <fmt/core.h>

#include "graze/analysis/wording.hpp"

namespace graze::gui {
namespace {

void draw_bar(const Ui& ui, const Series& series, const Series& fastest, double longest,
              draw::Role role) {
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const double height = wide(ImGui::GetTextLineHeight());
    const double per_nanosecond = max(room_across() - ui.px(112), 1.0) / longest;
    const double end = series.median() * per_nanosecond;
    const double half_spread = min(series.spread() / 2 * per_nanosecond, min(end, ui.px(8)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner + Vec{0, 1}), im(corner + Vec{max(end, 2.0), height - 1}),
                       ui.look.colour(role, 0.8), 2);
    list.AddLine(im(corner + Vec{end - half_spread, height / 2}),
                 im(corner + Vec{end + half_spread, height / 2}), ui.look.colour(draw::Role::text));
    list.AddText(
        im(corner + Vec{end + ui.px(12), 0}), ui.look.colour(draw::Role::text),
        fmt::format("{}  {}", duration_text(series.median()), ratio_text(series, fastest)).c_str());
    ImGui::Dummy(im({1, height}));
}

}  // namespace

void draw_time_chart(Ui& ui, const LiveTimer& timer, std::span<const Variant> variants) {
    using Entry = LiveTimer::Entry;
    const UseFace face(ui.look, Face::small);
    if (!ImGui::BeginTable("times", 3)) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, narrow(ui.px(250)));
    for (const std::string& title :
         {"An empty call takes " + duration_text(timer.empty_loop().median()),
          std::string("This pair, repeated"), std::string("4,096 mixed pairs")}) {
        ImGui::TableNextColumn();
        faint(title);
    }
    double longest = 1;
    for (const Variant& variant : variants) {
        if (const Entry* times = timer.find(variant))
            longest = max({longest, times->this_pair.median(), times->mixed.median()});
    }
    for (const Variant& variant : variants) {
        ImGui::TableNextRow(0, narrow(ui.px(21)));
        ImGui::TableNextColumn();
        const std::string_view numbers =
            variant->runner->interpreted() ? "interpreted" : name_of(variant.tuning.precision);
        text(fitted(fmt::format("{}, {}", variant->name, numbers), room_across()));
        const Entry* times = timer.find(variant);
        if (times == nullptr) continue;
        ImGui::TableNextColumn();
        draw_bar(ui, times->this_pair, *timer.fastest(&Entry::this_pair), longest,
                 draw::Role::first);
        ImGui::TableNextColumn();
        draw_bar(ui, times->mixed, *timer.fastest(&Entry::mixed), longest, draw::Role::shape);
    }
    ImGui::EndTable();
}

}  // namespace graze::gui
