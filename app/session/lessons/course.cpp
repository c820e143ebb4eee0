#include "session/lessons/course.hpp"

#include <algorithm>
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "state/presets.hpp"

namespace graze {

const std::vector<classroom::Lesson>& built_in_lessons() {
    static const std::vector<classroom::Lesson> all = [] {
        std::vector<classroom::Lesson> lessons;
        for (const EmbeddedFile& file : content_files()) {
            if (file.path.starts_with("lessons/")) {
                lessons.push_back(
                    classroom::parse_lesson({std::string(file.path), std::string(file.text)}));
            }
        }
        return lessons;
    }();
    return all;
}

const classroom::Lesson& lesson_called(std::string_view id) {
    std::vector<std::string> names;
    for (const classroom::Lesson& lesson : built_in_lessons()) {
        if (std::ranges::count(lesson.ids, id) > 0) return lesson;
        names.push_back(lesson.ids.front());
    }
    throw InputError("no lesson is called " + json_quoted(id.substr(0, 20)) +
                     "; they are numbered 1 to 17, and named " + joined_text(names, ", "));
}

void Course::open(Workbench& bench, classroom::Lesson lesson, std::string text) {
    lesson_ = std::move(lesson);
    own_text = std::move(text);
    file.reset();
    go_to(bench, 0);
}

void Course::replace(Workbench& bench, classroom::Lesson edited) {
    lesson_ = std::move(edited);
    index_ = min(index_, lesson_->steps.size() - 1);
    if (on_stage(bench)) go_to(bench, index_);
}

void Course::close(Workbench& bench) {
    if (on_stage(bench)) {
        bench.overlays = {};
        bench.lineup.precision.reset();
        bench.document.set_scratch(false);
        bench.go_back();
    }
    bench.verdicts_hidden = false;
    lesson_.reset();
    own_text.clear();
    file.reset();
}

void Course::go_to(Workbench& bench, std::size_t index) {
    index_ = min(index, lesson_.value().steps.size() - 1);
    const classroom::LessonStep& shown = step();
    Scene scene = shown.scene;
    scene.title = lesson_->title;
    // Many steps have no scene, so the Workbench must always have one to go back to.
    bench.visit(std::move(scene), bench.parked.empty() && !bench.document.is_scratch());
    bench.document.set_scratch(true);
    const bool asks = !shown.quizzes.empty();
    bench.verdicts_hidden = asks || (hide_all && (shown.crowd || !shown.variants.empty()));
    pad.set_up(shown.picture, !bench.verdicts_hidden);
    bench.overlays = {shown.shows("map") ? MapMode::verdicts : MapMode::off, "",
                      shown.shows("construction"), shown.shows("minkowski"), !asks};
    if (const std::optional<Variant> rival = shown.map_rival()) {
        bench.overlays.map = MapMode::disagreement;
        bench.overlays.rival = (*rival)->id;
    }
    guess.clear();
    ++stagings_;
    if (!shown.has_a_scene()) return;
    bench.selected = shown.a;
    bench.pinned = shown.b;
    if (shown.exercise) bench.question = shown.exercise->question;
    if (shown.variants.empty()) return;
    const Variant& first = shown.variants.front();
    bench.choose(first->id);
    bench.question = &first->asks();
    bench.lineup.precision = first.tuning.precision == first->precision
                                 ? std::nullopt
                                 : std::optional(first.tuning.precision);
}

void Course::forward(Workbench& bench) {
    if (std::exchange(bench.verdicts_hidden, false)) return;
    if (index_ + 1 < lesson_.value().steps.size()) return go_to(bench, index_ + 1);
    const std::vector<classroom::Lesson>& course = built_in_lessons();
    const auto place = std::find_if(course.begin(), course.end() - 1,
                                    [&](const auto& other) { return other.ids == lesson_->ids; });
    if (own_text.empty() && place != course.end() - 1) return open(bench, *(place + 1));
    bench.tell("That is the end.");
}

void Course::back(Workbench& bench) {
    go_to(bench, max<std::size_t>(index_, 1) - 1);
}

}  // namespace graze
