#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "gui/actions.hpp"
#include "gui/canvas.hpp"
#include "gui/gl.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using classroom::LessonStep;

class LessonsTab final : public Tab {
public:
    std::string_view name() const override { return "Lessons"; }
    bool turns_pages() const override { return true; }
    void hide(Ui& ui) override {
        ui.bench.verdicts_hidden = ui.presenting;
        ui.bench.document.set_scratch(false);
    }

    void draw(Ui& ui, BoxD area) override {
        Course& course = ui.course;
        course.hide_all = ui.presenting;
        if (course.lesson() == nullptr && ui.presenting)
            course.open(ui.bench, built_in_lessons().front());
        if (!ui.presenting) draw_contents(ui, cut_left(area, ui.px(290)));
        if (course.lesson() == nullptr) return draw_welcome(ui, area);
        if (!course.on_stage(ui.bench)) course.go_to(ui.bench, course.index());
        if (ui.keys.pressed(GLFW_KEY_PAGE_DOWN)) course.forward(ui.bench);
        if (ui.keys.pressed(GLFW_KEY_PAGE_UP)) course.back(ui.bench);

        // The card's height is known once it has been drawn.
        const double wanted = card_height_;
        draw_card(ui, cut_top(area, min(wanted, size_of(area).y * 0.6)));
        ui.busy = ui.busy || card_height_ != wanted;
        if (course.step().crowd) return draw_crowd(ui, area);

        const LessonStep& step = course.step();
        const BoxD strip = cut_bottom(area, StageStrip::height(ui, step.variants.size()));
        const bool with_source = step.shows("construction") && !ui.presenting &&
                                 !ui.bench.verdicts_hidden && size_of(area).x > ui.px(900);
        const BoxD source = cut_right(area, with_source ? ui.px(500) : 0);
        if (std::exchange(fitted_size_, size_of(area)) != size_of(area)) ++ui.bench.fit_requests;
        draw_canvas_strips(ui, area, false);
        canvas_.draw(ui, "lesson canvas", area, ui.bench.camera,
                     [&ui] { return chosen_layers(ui); });
        if (with_source && ui.active() != nullptr) {
            const Panel panel("lesson source", source, Panel::fixed);
            const UseFace face(ui.look, Face::small);
            source_.draw(ui, *ui.active());
        }
        const Panel panel("lesson results", strip, Panel::fixed);
        const std::optional<Pair> pair = pair_on_stage(ui);
        if (!pair)
            return faint("This step's shapes have changed. Click the step to set it up again.");
        if (step.shows("times")) keep_timing(ui, timer_, *pair, step.variants);
        stage_.draw(ui, *pair, step.variants, step.shows("times") ? &timer_ : nullptr);
    }

private:
    /// The step's pair as it now stands, unless edits have made its algorithms unfit for it.
    static std::optional<Pair> pair_on_stage(const Ui& ui) {
        const LessonStep& step = ui.course.step();
        if (step.crowd) return Pair{};
        if (ui.bench.scene().bodies.size() <= max(step.a, step.b)) return std::nullopt;
        const Pair pair = ui.bench.scene().pair(step.a, step.b);
        const bool fits = std::all_of(step.variants.begin(), step.variants.end(),
                                      [&](const Variant& v) { return v->fits(pair); });
        return fits ? std::optional(pair) : std::nullopt;
    }

    static void draw_welcome(Ui& ui, const BoxD& area) {
        const Panel panel("lesson welcome", area);
        heading(ui.look, "A course in collision detection");
        text(
            "Each lesson takes five to ten minutes, on the live workbench. Choose one on the left, "
            "or start at the beginning. F5 presents it full screen, and PageDown or a clicker "
            "moves on.");
        if (button("Start the first lesson")) ui.course.open(ui.bench, built_in_lessons().front());
    }

    static void draw_steps(Ui& ui) {
        ImGui::Indent();
        const classroom::Lesson& lesson = *ui.course.lesson();
        for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
            ImGui::PushID(static_cast<int>(i) + 1000);
            const std::string& title = lesson.steps[i].title;
            if (selectable(title.empty() ? fmt::format("Step {}", i + 1) : title,
                           i == ui.course.index()))
                ui.course.go_to(ui.bench, i);
            ImGui::PopID();
        }
        ImGui::Unindent();
    }

    static void draw_contents(Ui& ui, const BoxD& area) {
        const Panel panel("lesson list", area);
        const UseFace face(ui.look, Face::small);
        const std::vector<classroom::Lesson>& lessons = built_in_lessons();
        bool listed = false;
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            if (selectable(fmt::format("{}. {}", i + 1, lessons[i].title), false))
                ui.course.open(ui.bench, lessons[i]);
            if (ImGui::IsItemHovered()) {
                ui.hint =
                    fmt::format("{}: about {} minutes.", lessons[i].title, lessons[i].minutes);
            }
            ImGui::PopID();
            if (ui.course.lesson() == nullptr || ui.course.lesson()->title != lessons[i].title)
                continue;
            listed = true;
            draw_steps(ui);
        }
        if (ui.course.lesson() != nullptr && !listed) {
            heading(ui.look, ui.course.lesson()->title);
            draw_steps(ui);
        }
        ImGui::Separator();
        const bool open = ui.course.lesson() != nullptr;
        if (button("Present (F5)", true, room_across())) toggle_presenting(ui);
        if (button("Export a handout…", open, room_across())) export_handout(ui, false);
        if (button("Export it with answers…", open, room_across())) export_handout(ui, true);
        if (button("Open your own lesson…", true, room_across())) choose_and_open(ui);
        if (button("Close the lesson", open, room_across())) ui.course.close(ui.bench);
    }

    void draw_question(Ui& ui, const LessonStep& step, const Pair& pair) {
        const classroom::Question& question = step.question.value();
        ImGui::AlignTextToFramePadding();
        text(question.ask, ui.look.colour(draw::Role::current));
        if (ui.bench.verdicts_hidden) {
            for (const std::string& choice : choices_for(step)) {
                same_line_for(choice);
                if (!button(choice)) continue;
                ui.course.guess = choice;
                ui.bench.verdicts_hidden = false;
            }
            return;
        }
        const std::pair key{ui.course.stagings(), ui.bench.document.revision()};
        if (std::exchange(answered_for_, key) != key) answer_ = true_answer(step, pair);
        const bool as_set = step.crowd || pair == step.pair();
        const std::string& guess = ui.course.guess;
        const std::string mark =
            guess.empty() || !as_set ? "" : (guess == answer_ ? "✓ " : "✗ Not quite. ");
        text(fmt::format("{}{}: {}. {}", mark, as_set ? "Answer" : "As the shapes now stand",
                         answer_, as_set ? question.why : ""));
    }

    void draw_card(Ui& ui, const BoxD& area) {
        const Panel panel("lesson card", area);
        Course& course = ui.course;
        const std::string place =
            fmt::format("{} of {}", course.index() + 1, course.lesson()->steps.size());
        const double controls = width_of(place) + ui.px(ui.presenting ? 8 : 160);
        {
            const UseFace face(ui.look, Face::title);
            text(fitted(course.step().title.empty() ? course.lesson()->title : course.step().title,
                        room_across() - controls - ui.px(10)));
        }
        ImGui::SameLine();
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + narrow(room_across() - controls));
        ImGui::AlignTextToFramePadding();
        faint(place);
        if (!ui.presenting) {
            ImGui::SameLine();
            if (button("Back", course.index() > 0, ui.px(64))) course.back(ui.bench);
            ImGui::SameLine();
            if (button(ui.bench.verdicts_hidden ? "Reveal###next" : "Next###next", true, ui.px(78)))
                course.forward(ui.bench);
        }
        const LessonStep& step = course.step();
        text(step.text);
        const std::optional<Pair> pair = pair_on_stage(ui);
        if (step.question && pair) draw_question(ui, step, *pair);
        if (step.task && pair) {
            const bool met = task_is_met(step, *pair);
            text((met ? "✓ Done: " : "Task: ") + step.task->ask,
                 ui.look.colour(met ? draw::Role::right : draw::Role::current));
        }
        // It only grows within a step, so that the canvas holds still under a drag.
        if (std::exchange(card_for_, course.stagings()) != course.stagings()) card_height_ = 0;
        card_height_ = max(card_height_, wide(ImGui::GetCursorPosY()) + ui.px(4));
    }

    void draw_crowd(Ui& ui, BoxD area) {
        const classroom::LessonCrowd& wanted = ui.course.step().crowd.value();
        if (std::exchange(crowd_for_, ui.course.stagings()) != ui.course.stagings()) {
            Crowd crowd(wanted.recipe);
            crowd_frames_.clear();
            for (const auto method : wanted.methods) {
                crowd_frames_.push_back(
                    play_frame(crowd, 0, {.method = method, .keep_structure = true}));
            }
        }
        {
            const Panel panel("lesson results",
                              cut_bottom(area, StageStrip::height(ui, wanted.methods.size())),
                              Panel::fixed);
            const bool hidden = ui.bench.verdicts_hidden;
            heading(ui.look, fmt::format("{} shapes, {} pairs", count_text(wanted.recipe.count),
                                         count_text(crowd_frames_[0].found.count)));
            const double column = room_across() / 2;
            for (std::size_t i = 0; i < crowd_frames_.size(); ++i) {
                if (i % 2 == 1) ImGui::SameLine(narrow(column));
                const CrowdFrame& frame = crowd_frames_[i];
                text(fmt::format("{}: {}", info_of(wanted.methods[i]).id,
                                 hidden ? "?"
                                        : count_text(frame.found.tests) + " tests, " +
                                              duration_text(frame.search_ms * 1e6)));
            }
        }
        const Panel panel("lesson crowd", area, Panel::bare);
        draw::Camera camera{.size = max_each(size_of(area), {1, 1})};
        camera.fit(crowd_frames_[0].field, 0.97);
        ui.painter.paint(project(crowd_frames_[0].drawing, camera, look_for(ui.look)), area.min,
                         ui.look);
    }

    Canvas canvas_;
    SourceView source_;
    StageStrip stage_;
    LiveTimer timer_;
    Vec fitted_size_;
    double card_height_ = 120;
    std::uint64_t card_for_ = 0;
    std::string answer_;
    std::pair<std::uint64_t, std::uint64_t> answered_for_;
    std::vector<CrowdFrame> crowd_frames_;
    std::uint64_t crowd_for_ = 0;
};

}  // namespace

std::unique_ptr<Tab> make_lessons_tab() {
    return std::make_unique<LessonsTab>();
}

}  // namespace graze::gui
