#include <fmt/format.h>

#include "graze/games/game_figure.hpp"
#include "graze/text/format.hpp"
#include "gui/gl.hpp"
#include "gui/tabs/tabs.hpp"
#include "state/arcade.hpp"

namespace graze::gui {
namespace {

using games::Game;
using games::Recording;

class GamesTab final : public Tab {
public:
    std::string_view name() const override { return "Games"; }
    bool is_dense() const override { return true; }
    bool edits_scene() const override { return false; }
    void hide(Ui& /*ui*/) override { arcade_.playing = false; }

    void draw(Ui& ui, BoxD area) override {
        ui.dialogs.attempt("The game stopped", [&] { apply_keys(ui); });
        const BoxD controls = cut_left(area, ui.presenting ? 0 : ui.px(270));
        const BoxD timeline = cut_bottom(area, ui.px(ui.presenting ? 66 : 102));
        if (!ui.presenting) {
            const Panel panel("game controls", controls);
            const UseFace face(ui.look, Face::small);
            draw_rules(ui);
            draw_player(ui);
            draw_demonstrations(ui);
        }
        const double width = size_of(area).x / static_cast<double>(arcade_.runs().size());
        for (std::size_t i = 0; i < arcade_.runs().size(); ++i)
            draw_field(ui, i, cut_left(area, width));
        const Panel panel("timeline", timeline, Panel::fixed);
        const UseFace face(ui.look, Face::small);
        draw_transport(ui);
        draw_timeline(ui);
        ui.busy = ui.busy || arcade_.playing;
    }

private:
    void apply_keys(Ui& ui) {
        const auto held = [&ui](int key, int other) {
            return ui.keys.held(key) || ui.keys.held(other) ? 1 : 0;
        };
        const Game game = arcade_.game();
        games::FrameInput& input = arcade_.input;
        input.steer = game == Game::pong
                          ? held('S', GLFW_KEY_DOWN) - held('W', GLFW_KEY_UP)
                          : held(game == Game::breakout ? 'S' : 'D', GLFW_KEY_RIGHT) -
                                held('A', GLFW_KEY_LEFT);
        for (const auto& [key, type] :
             {std::pair{'X', games::Type::x}, {'C', games::Type::c}, {'S', games::Type::s}}) {
            if (game == Game::bullets && (ui.keys.held(key) || ui.keys.pressed(key)))
                input.fire = type;
        }
        if (input.steer != 0 || input.fire) input.automatic = false;
        if (ui.keys.pressed(GLFW_KEY_SPACE)) arcade_.playing = !arcade_.playing;
        if (ui.keys.pressed('.')) step_by_hand(ui, true);
        if (ui.keys.pressed(',')) step_by_hand(ui, false);
        arcade_.pass_time(wide(ImGui::GetIO().DeltaTime));

        constexpr std::array keys{
            "W and S move the paddle.", "A and S move the paddle.",
            "A and D move; X, C and S fire. C beats X, S beats C, X beats S."};
        ui.hint = fmt::format("{} Space plays and pauses; comma and full stop step.",
                              keys.at(static_cast<std::size_t>(game)));
    }

    void step_by_hand(Ui& ui, bool forwards) {
        arcade_.playing = false;
        if (forwards) return ui.dialogs.attempt("The game stopped", [this] { arcade_.step(); });
        arcade_.seek(max<std::size_t>(arcade_.frame(), 1) - 1);
    }

    void draw_rules(Ui& ui) {
        const auto change = [&ui](const std::function<void()>& action) {
            ui.dialogs.attempt("The game stopped", action);
        };
        for (const Game game : games::all_games) {
            if (game != Game::pong) ImGui::SameLine();
            if (toggle(std::string(title_of(game)), game == arcade_.game()))
                arcade_.choose_game(game);
        }
        heading(ui.look, "Rules");
        using View = Arcade::View;
        for (const auto& entry : {std::pair{"Published", View::published},
                                  {"Repaired", View::repaired},
                                  {"Both", View::both}}) {
            if (entry.second != View::published) ImGui::SameLine();
            if (toggle(entry.first, entry.second == arcade_.view()))
                change([&] { arcade_.set_view(entry.second); });
        }
        ImGui::BeginDisabled(arcade_.view() == View::published);
        for (const games::RepairInfo& info : repairs_for(arcade_.game())) {
            bool on = arcade_.view() != View::published && arcade_.repairs().contains(info.repair);
            if (ImGui::Checkbox(info.name.data(), &on))
                change([&] { arcade_.set_repair(info.repair, on); });
            tooltip(info.effect);
        }
        ImGui::EndDisabled();

        std::vector<std::string> names{"The rules' own test"};
        std::vector<std::optional<Variant>> tests{std::nullopt};
        std::size_t index = 0;
        for (const auto& algorithm : ui.bench.lineup.available) {
            if (!can_swap_in(*algorithm, arcade_.game())) continue;
            if (arcade_.test() && (*arcade_.test())->id == algorithm->id) index = names.size();
            names.push_back(algorithm->name);
            tests.emplace_back(ui.bench.lineup.variant(algorithm));
        }
        combo("##test", index, names, room_across());
        tooltip("Swap in any algorithm that fits. Side by side, it goes into the published game.");
        // This also follows a script that has been reloaded.
        if (std::exchange(test_asked_, tests[index]) != tests[index])
            change([&] { arcade_.set_test(tests[index]); });
    }

    void draw_player(Ui& ui) {
        heading(ui.look, "Play");
        ImGui::Checkbox("Automatic player", &arcade_.input.automatic);
        ImGui::Checkbox("Pause on a fault", &arcade_.pause_on_fault);
        double milliseconds = arcade_.input.dt * 1000;
        if (slider("##dt", milliseconds, 1, 250, "frame time %.0f ms", room_across(), true))
            arcade_.input.dt = milliseconds / 1000;
    }

    void draw_demonstrations(Ui& ui) {
        heading(ui.look, "Show a fault");
        for (const games::Demonstration& demonstration : games::demonstrations()) {
            if (demonstration.setup.game != arcade_.game()) continue;
            if (button(std::string(demonstration.title), true, room_across()))
                arcade_.demonstrate(demonstration);
        }
    }

    void open_in_workbench(Ui& ui, const Recording& run, const Pair& pair) const {
        const games::AskedTest asked = test_in_force(arcade_.game(), run.rules(), pair);
        Scene scene = scene_of(
            asked.pair, fmt::format("{}, frame {}", title_of(arcade_.game()), arcade_.frame()));
        scene.y_up = arcade_.game() == Game::bullets;
        ui.bench.visit(std::move(scene));
        ui.bench.choose(asked.id);
        ui.bench.overlays.construction = true;
        ui.tab = "Workbench";
    }

    void draw_field(Ui& ui, std::size_t index, BoxD area) {
        const Recording& run = arcade_.runs()[index];
        const games::GameState& state = run.now();
        {
            const Panel panel(fmt::format("score {}", index), cut_top(area, ui.px(76)),
                              Panel::fixed);
            const bool repaired = index == 1 || arcade_.view() == Arcade::View::repaired;
            ImGui::AlignTextToFramePadding();
            heading(ui.look, repaired ? "Repaired" : "Published");
            const UseFace face(ui.look, Face::small);
            ImGui::SameLine();
            faint(fitted(fmt::format("faults {}  score {}  lost {}  tests {}", run.fault_count(),
                                     state.score, state.lost, state.tests),
                         room_across() - ui.px(145)));
            ImGui::SameLine();
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + narrow(room_across() - ui.px(136)));
            const bool has_pair = state.game != Game::bullets || !state.faults.empty() ||
                                  !(state.battle.enemies.empty() || state.battle.bullets.empty());
            if (button("Open in workbench", has_pair, ui.px(136)))
                open_in_workbench(ui, run, pair_of_interest(state).value());
            std::vector<std::string> faults;
            // The last faults of a frame are the consequences, and matter most.
            for (const games::GameFault& fault : state.faults) {
                std::erase(faults, "✗ " + fault.text);
                faults.insert(faults.begin(), "✗ " + fault.text);
            }
            text(fitted(joined_text(faults, "  "), room_across() * 1.85),
                 ui.look.colour(draw::Role::missed));
            tooltip(joined_text(faults, "\n"));
        }
        const Panel panel(fmt::format("field {}", index), area, Panel::bare);
        const auto picture = [drawing = drawing_of(run),
                              camera = camera_for(state.game, size_of(area))](
                                 const draw::Look& look) { return project(drawing, camera, look); };
        ui.painter.paint(picture(look_for(ui.look)), area.min, ui.look);
        if (!ui.canvas_picture) ui.canvas_picture = picture;
    }

    void seek_fault(bool forwards) {
        const Recording& first = arcade_.runs().front();
        for (std::size_t frame = arcade_.frame();
             frame != (forwards ? first.last_frame() : first.first_frame());) {
            frame = forwards ? frame + 1 : frame - 1;
            for (const Recording& run : arcade_.runs()) {
                if (run.at(frame).faults.empty()) continue;
                arcade_.playing = false;
                return arcade_.seek(frame);
            }
        }
    }

    void draw_transport(Ui& ui) {
        if (button(arcade_.playing ? "Pause###play" : "Play###play", true, ui.px(70)))
            arcade_.playing = !arcade_.playing;
        const std::array<std::pair<const char*, std::function<void()>>, 6> others{
            {{"Restart", [&] { arcade_.restart(); }},
             {"Rewind", [&] { arcade_.seek(0); }},
             {"◀ Frame", [&] { step_by_hand(ui, false); }},
             {"Frame ▶", [&] { step_by_hand(ui, true); }},
             {"◀ Fault", [&] { seek_fault(false); }},
             {"Fault ▶", [&] { seek_fault(true); }}}};
        for (const auto& [label, action] : others) {
            ImGui::SameLine();
            if (button(label)) action();
        }
        ImGui::SameLine();
        faint(fmt::format("frame {} of {}", count_text(arcade_.frame()),
                          count_text(arcade_.runs().front().last_frame())));
    }

    void draw_timeline(Ui& ui) {
        const Vec corner = vec(ImGui::GetCursorScreenPos());
        const Vec size = max_each(vec(ImGui::GetContentRegionAvail()), {1, 1});
        ImGui::InvisibleButton("scrub", im(size));
        const std::size_t first = arcade_.runs().front().first_frame();
        const auto span =
            static_cast<double>(max<std::size_t>(arcade_.runs().front().last_frame() - first, 100));
        if (ImGui::IsItemHovered())
            ui.hint = "Drag to scrub. Each mark is a fault that the referee saw.";
        if (ImGui::IsItemActive()) {
            const double share =
                std::clamp((wide(ImGui::GetMousePos().x) - corner.x) / size.x, 0.0, 1.0);
            arcade_.playing = false;
            arcade_.seek(first + static_cast<std::size_t>(std::lround(share * span)));
        }
        const auto x_of = [&](std::size_t frame) {
            return corner.x + static_cast<double>(frame - first) / span * size.x;
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const double lane = size.y / static_cast<double>(arcade_.runs().size());
        double top = corner.y;
        for (const Recording& run : arcade_.runs()) {
            list.AddRectFilled(im({corner.x, top + 1}), im({corner.x + size.x, top + lane - 1}),
                               ui.look.colour(draw::Role::background), 3);
            list.AddRectFilled(im({corner.x, top + 1}),
                               im({x_of(run.last_frame()), top + lane - 1}),
                               ImGui::GetColorU32(ImGuiCol_FrameBg), 3);
            for (std::size_t frame = first; frame <= run.last_frame(); ++frame) {
                if (run.at(frame).faults.empty()) continue;
                list.AddRectFilled(im({x_of(frame) - 2, top + 4}),
                                   im({x_of(frame) + 2, top + lane - 4}),
                                   ui.look.colour(draw::Role::missed));
            }
            top += lane;
        }
        const double x = x_of(arcade_.frame());
        list.AddLine(im({x, corner.y}), im({x, corner.y + size.y}),
                     ui.look.colour(draw::Role::text), 1.5F);
    }

    Arcade arcade_;
    std::optional<Variant> test_asked_;
};

}  // namespace

std::unique_ptr<Tab> make_games_tab() {
    return std::make_unique<GamesTab>();
}

}  // namespace graze::gui
