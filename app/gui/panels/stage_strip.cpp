#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {

double StageStrip::height(const Ui& ui, std::size_t variants) {
    const std::size_t rows = 1 + (variants + 1) / 2;
    return ui.px(14) + static_cast<double>(rows) * wide(ImGui::GetTextLineHeightWithSpacing());
}

void StageStrip::examine(const Pair& pair, std::span<const Variant> variants) {
    if (pair == examined_ && std::ranges::equal(rows_, variants, {}, &Row::variant)) return;
    examined_ = pair;
    const Contact contact = contact_of(pair.a, pair.b);
    exact_ = pair.motion ? impact_text(pair)
                         : fmt::format("{}, {}", name_of(contact.relation), measure_text(contact));
    rows_.clear();
    for (const Variant& variant : variants) rows_.push_back(judged_row(variant, pair));
}

void StageStrip::draw(Ui& ui, const Pair& pair, std::span<const Variant> variants,
                      const LiveTimer* timer) {
    examine(pair, variants);
    const bool hidden = ui.bench.verdicts_hidden;
    heading(ui.look, "Referee: " + (hidden ? "?" : exact_));
    const double column = room_across() / (variants.size() > 1 ? 2 : 1);
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Variant& variant = variants[i];
        if (i % 2 == 1) ImGui::SameLine(narrow(column + ui.px(10)));
        const std::optional<Judgement> judgement = hidden ? std::nullopt : rows_[i].judgement;
        std::string result = hidden ? "?" : "error";
        if (judgement) {
            result = fmt::format("{}  {}", judgement->answer.hit ? "hit" : "no",
                                 verdict_label(*judgement));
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
