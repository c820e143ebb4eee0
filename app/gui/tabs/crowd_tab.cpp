#include <fmt/format.h>

#include "graze/crowd/race.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "gui/canvas.hpp"
#include "gui/plot.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using broadphase::all_methods;
using broadphase::Method;

constexpr std::size_t most_shapes = 200'000;

class CrowdTab final : public Tab {
public:
    std::string_view name() const override { return "Crowd"; }
    bool edits_scene() const override { return false; }

    void hide(Ui& /*ui*/) override {
        frames_.cancel();
        racer_.cancel();
        asked_.reset();
    }

    void draw(Ui& ui, BoxD area) override {
        if (std::optional<Race> race = racer_.take()) race_ = std::move(*race);
        ui.busy = ui.busy || racer_.busy();
        if (!ui.presenting) {
            const Panel panel("crowd controls", cut_left(area, ui.px(240)));
            const UseFace face(ui.look, Face::small);
            draw_recipe(ui);
            draw_method(ui);
        }
        const BoxD results =
            cut_right(area, min(ui.px(ui.presenting ? 290 : 380), size_of(area).x * 0.45));
        draw_field(ui, area);
        const Panel panel("crowd results", results, Panel::fixed);
        const UseFace face(ui.look, Face::small);
        draw_counts(ui);
        if (!ui.presenting) draw_race(ui);
    }

private:
    struct Question {
        CrowdSource source;
        Method method;
        bool structure;
        std::optional<BoxD> pointer;
        double seconds;
        bool operator==(const Question&) const = default;
    };

    /// Only the worker's thread touches this.
    struct Stage {
        CrowdSource source;
        std::optional<Crowd> crowd;
    };

    template <class Enum>
    static void choice(const char* id, Enum& value, const std::vector<std::string>& names) {
        auto index = static_cast<std::size_t>(value);
        if (combo(id, index, names, room_across())) value = static_cast<Enum>(index);
    }

    void draw_recipe(Ui& ui) {
        heading(ui.look, "Crowd");
        bool from_scene = source_.scene != nullptr;
        ImGui::Checkbox("Use the open scene", &from_scene);
        if (!from_scene) source_.scene.reset();
        if (from_scene && (!source_.scene || scene_revision_ != ui.bench.document.revision())) {
            source_.scene = std::make_shared<const std::vector<Shape>>(ui.bench.scene().shapes());
            scene_revision_ = ui.bench.document.revision();
        }
        ImGui::BeginDisabled(from_scene);
        CrowdRecipe& recipe = source_.recipe;
        auto count = static_cast<double>(recipe.count);
        if (slider("##count", count, 10, most_shapes, "%.0f shapes", room_across(), true)) {
            const double grain = std::pow(10.0, std::floor(std::log10(count)) - 1);
            recipe.count = static_cast<std::size_t>(std::round(count / grain) * grain);
        }
        constexpr std::array densities{0.05, 0.25, 1.0};
        auto density = static_cast<std::size_t>(
            std::find(densities.begin(), densities.end(), recipe.density) - densities.begin());
        if (combo("##density", density, {"Sparse", "Busy", "Packed"}, room_across()))
            recipe.density = densities.at(density);
        choice("##sizes", recipe.sizes, {"Similar sizes", "Mixed sizes", "A few huge ones"});
        choice(
            "##layout", recipe.layout,
            {"Spread evenly", "In clusters", "In one column", "In one row", "With a far outlier"});
        ImGui::EndDisabled();
        ImGui::Checkbox("Moving", &moving_);
    }

    void draw_method(Ui& ui) {
        heading(ui.look, "Method");
        for (const Method method : all_methods) {
            if (static_cast<int>(method) % 3 != 0) ImGui::SameLine();
            if (toggle(std::string(info_of(method).id), method == method_)) method_ = method;
        }
        text(info_of(method_).summary);
        if (!info_of(method_).weakness.empty()) {
            text(fmt::format("Known weakness: {}", info_of(method_).weakness),
                 ui.look.colour(draw::Role::missed));
        }
        ImGui::BeginDisabled(method_ == Method::all_pairs);
        ImGui::Checkbox("Show its structure", &structure_);
        ImGui::EndDisabled();
    }

    /// A frame at a time on the worker, so a slow method slows the crowd and not the window.
    void keep_frames_coming(Ui& ui, std::optional<BoxD> pointer) {
        if (std::optional<CrowdFrame> frame = frames_.take()) {
            if (!frame_ || frame_->field != frame->field) fits_done_ = 0;
            frame_ = std::move(frame);
            frame_method_ = asked_.value().method;
        }
        if (const auto failure = frames_.take_failure())
            ui.dialogs.inform("The crowd stopped", *failure);
        const bool advancing = moving_ && !racer_.busy();
        const bool changed = !asked_ || asked_->source != source_ || asked_->method != method_;
        if (changed && asked_ && asked_->source != source_) {
            racer_.cancel();
            race_ = {};
        }
        ui.busy = ui.busy || advancing || changed || frames_.busy();
        if (frames_.busy() && !changed) return;
        if (advancing) seconds_ += min(wide(ImGui::GetIO().DeltaTime), 0.05);
        const Question question{source_, method_, structure_, pointer, seconds_};
        if (std::exchange(asked_, question) == question) return;
        ui.busy = true;
        asked_at_ = ImGui::GetTime();
        frames_.start([question, stage = stage_](const auto& cancelled, const auto& publish) {
            if (!stage->crowd || stage->source != question.source)
                *stage = {question.source, question.source.build(question.source.size())};
            publish(play_frame(*stage->crowd, question.seconds,
                               {.method = question.method,
                                .keep_structure = question.structure,
                                .cancelled = cancelled},
                               question.pointer));
        });
    }

    void draw_field(Ui& ui, const BoxD& area) {
        const Panel panel("crowd field", area, Panel::bare);
        camera_.y_up = source_.scene && ui.bench.scene().y_up;
        std::optional<BoxD> pointer;
        if (const std::optional<Vec> pixel = navigate(ui, camera_, area)) {
            if (ImGui::IsItemActive()) {
                camera_.center =
                    camera_.center - camera_.to_world_offset(vec(ImGui::GetIO().MouseDelta));
            }
            pointer = grown_by(BoxD{camera_.to_world(*pixel), camera_.to_world(*pixel)},
                               5 / camera_.scale);
        }
        ui.hint =
            "Green shapes meet another. Point at one: pink shapes were tested against it, and "
            "yellow boxes are its candidates. The wheel zooms, and Home fits.";
        keep_frames_coming(ui, pointer);
        if (!frame_) return;
        if (std::exchange(fits_done_, ui.bench.fit_requests) != ui.bench.fit_requests)
            camera_.fit(frame_->field, 0.97);
        ui.canvas_picture = [drawing = frame_->drawing, camera = camera_](const draw::Look& look) {
            return project(drawing, camera, look);
        };
        ui.painter.paint(ui.canvas_picture(look_for(ui.look)), area.min, ui.look);
    }

    void draw_counts(Ui& ui) {
        const double waited = frames_.busy() ? ImGui::GetTime() - asked_at_ : 0;
        ImGui::AlignTextToFramePadding();
        if (waited > 0.6 || !frame_) {
            heading(ui.look, fmt::format("{} is searching: {:.0f} s", info_of(method_).id, waited));
            ImGui::SameLine();
            if (button("Cancel")) method_ = Method::automatic;
        } else {
            heading(ui.look, fmt::format("{}: {} a frame", info_of(frame_method_).id,
                                         duration_text(frame_->search_ms * 1e6)));
        }
        if (!frame_) return;
        const broadphase::Found& found = frame_->found;
        const std::string watched = frame_->candidates_of_watched
                                        ? count_text(*frame_->candidates_of_watched) + " candidates"
                                        : "";
        for (const auto& [label, value] :
             {std::pair{"shapes", count_text(frame_->shapes)},
              {"tests made", count_text(found.tests)},
              {"candidates", count_text(found.candidates)},
              {"real pairs", count_text(found.count) + (found.complete ? "" : " or more")},
              {"under the pointer", watched}}) {
            faint(label);
            ImGui::SameLine(narrow(ui.px(140)));
            text(value);
        }
    }

    void draw_race(Ui& ui) {
        ImGui::Separator();
        const bool racing = racer_.busy();
        if (button(racing ? "Cancel the race###race" : "Race all the methods###race", true,
                   room_across())) {
            race_ = racing ? race_ : Race{};
            racer_.start(racing ? Worker<Race>::Job()
                                : [source = source_](const auto& cancelled, const auto& publish) {
                                      run_race(source, cancelled, publish);
                                  });
        }
        std::vector<Curve> curves;
        for (std::size_t i = 0; i < all_methods.size(); ++i) {
            const std::string id(info_of(all_methods.at(i)).id);
            if (race_.times.at(i).empty()) continue;
            curves.push_back({id, race_.times.at(i)});
            faint(id);
            if (!race_.tests.at(i)) continue;
            ImGui::SameLine(narrow(ui.px(90)));
            text(duration_text(race_.milliseconds.at(i) * 1e6));
            ImGui::SameLine(narrow(ui.px(170)));
            text(count_text(*race_.tests.at(i)) + " tests");
        }
        if (curves.empty()) {
            return faint(
                "Times every method on this crowd, and plots time against the number of shapes. "
                "The crowd holds still meanwhile.");
        }
        ImGui::Separator();
        draw_plot(ui, curves,
                  {10,
                   static_cast<double>(max(most_shapes, source_.size())),
                   true,
                   {{10, "10"}, {100, "100"}, {1e3, "1k"}, {1e4, "10k"}, {1e5, "100k"}}},
                  {1e-4,
                   1e4,
                   true,
                   {{1e-3, "1 µs"},
                    {1e-2, "10 µs"},
                    {0.1, "100 µs"},
                    {1, "1 ms"},
                    {10, "10 ms"},
                    {100, "100 ms"},
                    {1e3, "1 s"}}},
                  static_cast<double>(max<std::size_t>(source_.size(), 1)));
    }

    CrowdSource source_;
    std::uint64_t scene_revision_ = 0;
    Method method_ = Method::grid;
    bool moving_ = true;
    bool structure_ = true;
    double seconds_ = 0;
    draw::Camera camera_;
    std::uint64_t fits_done_ = 0;

    std::optional<Question> asked_;
    double asked_at_ = 0;
    std::optional<CrowdFrame> frame_;
    Method frame_method_ = Method::grid;
    Race race_;
    std::shared_ptr<Stage> stage_ = std::make_shared<Stage>();
    Worker<CrowdFrame> frames_;
    Worker<Race> racer_;
};

}  // namespace

std::unique_ptr<Tab> make_crowd_tab() {
    return std::make_unique<CrowdTab>();
}

}  // namespace graze::gui
