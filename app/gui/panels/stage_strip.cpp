#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/scene/input_error.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {

double stage_strip_height(const Ui& ui, std::size_t variants) {
    const std::size_t rows = 1 + (variants + 1) / 2;
    return ui.px(14) + static_cast<double>(rows) * wide(ImGui::GetTextLineHeightWithSpacing());
}

void draw_stage_strip(Ui& ui, const Pair& pair, std::span<const Variant> variants,
                      const LiveTimer* timer) {
    const bool hidden = ui.bench.verdicts_hidden;
    const Contact contact = contact_of(pair.a, pair.b);
    const std::string exact =
        pair.motion ? impact_text(pair)
                    : fmt::format("{}, {}", name_of(contact.relation), measure_text(contact));
    heading(ui.look, "Referee: " + (hidden ? "?" : exact));
    const double column = room_across() / (variants.size() > 1 ? 2 : 1);
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Variant& variant = variants[i];
        if (i % 2 == 1) ImGui::SameLine(narrow(column + ui.px(10)));
        std::optional<Judgement> judgement;
        std::string result = "?";
        try {
            if (!hidden) judgement = judge(variant, pair);
            if (judgement)
                result = fmt::format("{}  {}", judgement->answer.hit ? "hit" : "no",
                                     verdict_label(*judgement));
        } catch (const InputError&) {
            result = "error";
        }
        if (const LiveTimer::Entry* times =
                timer != nullptr && !hidden ? timer->find(variant) : nullptr) {
            result = fmt::format("{} this, {} mixed", duration_text(times->this_pair.median()),
                                 duration_text(times->mixed.median()));
        }
        const bool retuned = variant.tuning.precision != variant->precision ||
                             std::count_if(variants.begin(), variants.end(), [&](const Variant& v) {
                                 return v->id == variant->id;
                             }) > 1;
        const std::string name =
            retuned ? fmt::format("{}, {}:", variant->name, name_of(variant.tuning.precision))
                    : variant->name + ":";
        ImGui::TextUnformatted(fitted(name, column - width_of(result) - ui.px(16)).c_str());
        ImGui::SameLine();
        ImGui::TextColored(ImColor(judgement ? verdict_colour(ui.look, *judgement)
                                             : ui.look.colour(draw::Role::faint)),
                           "%s", result.c_str());
    }
}

}  // namespace graze::gui
