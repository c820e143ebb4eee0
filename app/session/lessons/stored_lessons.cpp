#include "session/lessons/stored_lessons.hpp"

#include "session/commands.hpp"
#include "session/lessons/teaching.hpp"

namespace graze {

void lesson_fields(StoredFields& field, LessonPlace& place) {
    field("step", place.step, Within{0, 99'999});
    field.if_present("handles", place.handles,
                     [](StoredFields& member, LessonPlace::Handle& handle) {
                         member("index", handle.index, Within{0, 99});
                         member("at", handle.at, Within{-1e300, 1e300});
                     });
    field("text", place.text);
    if (!place.text) field("name", place.name);
}

std::optional<LessonPlace> place_in(const LessonsTab& tab, Audience audience) {
    if (tab.step() == nullptr) return std::nullopt;
    const Course& course = tab.course;
    LessonPlace place{.step = course.index(), .name = course.key()};
    for (const auto& [index, at] : course.pad.dragged()) place.handles.push_back({index, at});
    if (!course.own_text.empty()) {
        place.text = audience == Audience::self ? course.own_text
                                                : classroom::without_solutions(course.own_text);
    }
    return place;
}

Command opening_of(const LessonPlace& place, const Scene& scene, const Command& then) {
    const Command arrange = [scene, then, place](Session& session) {
        Course& course = session.lessons.course;
        course.go_to(session.bench, place.step);
        for (const auto& [index, at] : place.handles) course.pad.place(index, at);
        Document& document = session.bench.document;
        for (std::size_t i = 0;
             i < scene.bodies.size() && scene.bodies.size() == document.scene().bodies.size();
             ++i) {
            if (scene.bodies[i] != document.scene().bodies[i]) document.amend(i, scene.bodies[i]);
            document.commit();
        }
        then(session);
        if (!course.step().has_a_scene() || course.step().exercise) fit(session);
    };
    if (place.text) {
        return [arrange, source = Source{"the shared lesson", *place.text}](Session& session) {
            session.lessons.files.open(source, false, arrange);
        };
    }
    return [arrange, &lesson = lesson_called(place.name)](Session& session) {
        open_lesson(session, lesson);
        arrange(session);
    };
}

void form_fields(StoredFields& field, StoredForm& form) {
    classroom::Exercise& exercise = form.fields.exercise;
    field("title", form.fields.title);
    field("wording", form.fields.wording);
    field("a", exercise.types.a);
    field("b", exercise.types.b);
    field("question", exercise.question);
    field("touching", exercise.touching, Words{"hit", "miss", "either"});
    field("starter", form.fields.starter);
    field("made", form.is_made);
    field("shown", form.is_shown);
}

void own_lesson_fields(StoredFields& field, OwnLesson& lesson) {
    field("title", lesson.title);
    field("made_as", lesson.made_as);
    field("text", lesson.text);
}

}  // namespace graze
