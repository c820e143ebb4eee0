#include <fmt/format.h>

#include "graze/classroom/html.hpp"
#include "graze/script/script.hpp"
#include "graze/text/escape.hpp"
#include "gui/actions.hpp"

namespace graze::gui {

bool open_classroom_file(Ui& ui, const Source& source) {
    if (is_script(source)) {
        const ActivePair* active = ui.active();
        ui.scripts.open(ui.bench, source.name,
                        active != nullptr ? kinds_of(active->pair) : PairKinds{});
        if (ui.tab == "Lessons" || ui.tab == "Crowd" || ui.tab == "Games") ui.tab = "Workbench";
    } else if (classroom::is_lesson(source)) {
        ui.course.open_file(ui.bench, source.name);
        ui.tab = "Lessons";
    } else {
        return false;
    }
    ui.settings.remember(source.name);
    return true;
}

void toggle_presenting(Ui& ui) {
    ++ui.bench.fit_requests;
    ui.presenting = ui.course.hide_all = ui.bench.verdicts_hidden = !ui.presenting;
    ui.bench.notice = {};
    if (ui.tab == "Lessons" && ui.course.lesson() != nullptr)
        ui.course.go_to(ui.bench, ui.course.index());
}

void export_handout(Ui& ui, bool with_answers) {
    ui.dialogs.choose_file(
        {"Export the handout", with_answers ? "handout-answers.html" : "handout.html", true,
         [&ui, lesson = *ui.course.lesson(), with_answers](const std::string& path) {
             write_atomically(path, handout(lesson, with_answers));
             ui.bench.tell("Exported " + printable(path));
         }});
}

void start_lesson_from_view(Ui& ui) {
    const ActivePair& active = *ui.active();
    const Overlays& overlays = ui.bench.overlays;
    // A lesson must open on any machine, so it cannot name a script.
    const auto built_in = std::find_if(active.rows.begin(), active.rows.end(), [](const Row& row) {
        return !row.variant->runner->interpreted();
    });
    const Variant& chosen = active.chosen().variant;
    classroom::LessonStep step{
        "",       "",       ui.bench.scene(),
        active.a, active.b, {chosen->runner->interpreted() ? built_in->variant : chosen}};
    for (const auto& [name, shown] : {std::pair{"map", overlays.map != MapMode::off},
                                      {"construction", overlays.construction},
                                      {"minkowski", overlays.minkowski}}) {
        if (shown) step.overlays.insert(name);
    }
    ui.dialogs.choose_file({"Save the new lesson", "lesson.json", true,
                            [&ui, text = lesson_text(step)](const std::string& path) {
                                write_atomically(path, text);
                                open_file(ui, path);
                            }});
}

void start_script(Ui& ui, PairKinds kinds) {
    ui.dialogs.choose_file({"Save the new script",
                            fmt::format("my-{}-{}.lua", name_of(kinds.a), name_of(kinds.b)), true,
                            [&ui, kinds](const std::string& path) {
                                write_atomically(path, script::starter_for(kinds));
                                open_file(ui, path);
                            }});
}

}  // namespace graze::gui
