#include "gui/time_chart.hpp"

#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/broadphase/kernels.hpp"

namespace graze::gui {
namespace {

void draw_bar(const Ui& ui, const Series& series, const std::string& remark, double longest,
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
    list.AddText(im(corner + Vec{end + ui.px(12), 0}), ui.look.colour(draw::Role::text),
                 fmt::format("{}  {}", duration_text(series.median()), remark).c_str());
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
        draw_bar(ui, times->this_pair,
                 ratio_text(times->this_pair, *timer.fastest(&Entry::this_pair)), longest,
                 draw::Role::first);
        ImGui::TableNextColumn();
        draw_bar(ui, times->mixed, ratio_text(times->mixed, *timer.fastest(&Entry::mixed)), longest,
                 draw::Role::shape);
    }
    const Series* fastest = timer.fastest(&Entry::mixed);
    if (!timer.kernel().empty() && fastest != nullptr) {
        const Pair& pair = ui.active()->pair;
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        text(fmt::format("Vector kernel, {}", broadphase::vector_target()));
        ImGui::TableNextColumn();
        faint(
            fmt::format("{} on many pairs at once",
                        twin_of(broadphase::kernel_for(kind_of(pair.a), kind_of(pair.b)).value())));
        ImGui::TableNextColumn();
        draw_bar(ui, timer.kernel(),
                 fmt::format("{:.0f}× as fast", fastest->median() / timer.kernel().median()),
                 longest, draw::Role::right);
    }
    ImGui::EndTable();
}

}  // namespace graze::gui
