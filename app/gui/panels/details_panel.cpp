#include <fmt/format.h>

#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void show_example(Ui& ui, const Pair& pair, const Algorithm& algorithm, const std::string& title) {
    const std::string id = algorithm.id;
    ui.bench.visit(scene_of(pair, title + " " + id));
    ui.bench.choose(id);
}

void draw_claims_table(const std::vector<Claim>& claims) {
    if (claims.empty() ||
        !ImGui::BeginTable("claims", 4,
                           ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_BordersInnerH))
        return;
    for (const char* title : {"", "It says", "Referee", "Error"}) {
        ImGui::TableNextColumn();
        ImGui::TextDisabled("%s", title);
    }
    for (const Claim& claim : claims) {
        for (const std::string* cell : {&claim.name, &claim.claimed, &claim.exact, &claim.error}) {
            ImGui::TableNextColumn();
            ImGui::TextUnformatted(cell->c_str());
        }
    }
    ImGui::EndTable();
}

}  // namespace

void DetailsPanel::collect_hunt(Ui& ui) {
    ui.busy = ui.busy || hunter_.busy();
    if (ui.dialogs.open()) return;  // Loading a find would change what the dialog is about.
    if (const auto failure = hunter_.take_failure()) ui.bench.notice = {*failure, true};
    std::optional<HuntResult> result = hunter_.take();
    if (!result) return;
    outcome_ = std::move(result);
    if (!outcome_->example || (outcome_->judgement.marginal && hunted_->status != Status::flawed))
        return;
    show_example(ui, *outcome_->example, *hunted_.algorithm, "Counterexample to");
}

void DetailsPanel::draw_hunt_outcome(Ui& ui, const Variant& variant) {
    if (!outcome_ || hunted_ != variant) return;
    text(summary_of(*outcome_), ui.look.colour(draw::Role::current));
    if (outcome_->example && outcome_->judgement.marginal && button("Load a marginal case")) {
        show_example(ui, *outcome_->example, *hunted_.algorithm, "Marginal case for");
    }
}

void DetailsPanel::draw_about(Ui& ui, const ActivePair& active) {
    const Variant& variant = active.chosen().variant;
    const Algorithm& algorithm = *variant.algorithm;
    ImGui::BeginChild("about");
    draw_hunt_outcome(ui, variant);
    faint(fmt::format("{}  ·  {}  ·  {}  ·  touching is a {}", algorithm.origin,
                      name_of(algorithm.status), name_of(variant.tuning.precision),
                      algorithm.touching ? "hit" : "miss"));
    text(algorithm.summary);
    if (algorithm.id == "swept/substeps")
        slider("##substeps", ui.bench.lineup.substeps, 1, 64, "%d substeps", ui.px(200));
    for (const Fault& fault : algorithm.faults) {
        ImGui::PushID(&fault);
        if (button("Show it")) show_example(ui, fault.example, algorithm, "Fault of");
        ImGui::SameLine();
        text(fault.text, ui.look.colour(draw::Role::missed));
        ImGui::PopID();
    }
    if (const auto repair = find_algorithm(algorithm.repair)) {
        if (button("Repair", true,
                   width_of("Show it") + 2 * wide(ImGui::GetStyle().FramePadding.x)))
            ui.bench.choose(repair->id);
        tooltip("Choose " + repair->id);
        ImGui::SameLine();
        text(repair->summary, ui.look.colour(draw::Role::right));
    }
    if (!ui.bench.verdicts_hidden) draw_claims_table(active.claims);
    ImGui::EndChild();
}

void DetailsPanel::draw(Ui& ui, const ActivePair& active) {
    const Row& row = active.chosen();
    Overlays& overlays = ui.bench.overlays;
    {
        const UseFace face(ui.look, Face::bold);
        ImGui::AlignTextToFramePadding();
        text(fitted(row.variant->name, room_across() - ui.px(250)));
        tooltip(row.variant->id);
    }
    const UseFace face(ui.look, Face::small);
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + narrow(max(0.0, room_across() - ui.px(232))));
    if (toggle("About", !overlays.construction)) overlays.construction = false;
    ImGui::SameLine();
    if (toggle("Step through", overlays.construction)) overlays.construction = true;
    ImGui::SameLine();
    if (button(hunter_.busy() ? "Stop" : "Hunt", true, room_across())) {
        if (hunter_.busy()) {
            hunter_.cancel();
        } else {
            hunted_ = row.variant;
            outcome_.reset();
            overlays.construction = false;
            hunter_.start([variant = row.variant, kinds = kinds_of(active.pair), seed = ++hunts_](
                              const auto& cancelled, const auto& publish) {
                publish(hunt(variant, {.seed = seed, .kinds = kinds, .cancelled = cancelled}));
            });
        }
    }
    tooltip("Search for a small case that this algorithm gets wrong, and load it.");

    if (!row.failure.empty()) text(row.failure, ui.look.colour(draw::Role::missed));
    if (overlays.construction) {
        source_.draw(ui, active);
    } else {
        draw_about(ui, active);
    }
    collect_hunt(ui);
}

}  // namespace graze::gui
