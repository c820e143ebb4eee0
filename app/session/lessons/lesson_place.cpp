#include "session/commands.hpp"
#include "session/lessons/teaching.hpp"
#include "session/stored_fields.hpp"

namespace graze {
namespace {

/// A step of a lesson. It brings its own scene, so it is opened before the rest of a view.
struct LessonPlace {
    struct Handle {
        std::size_t index = 0;
        Vec at;
    };

    std::size_t step = 0;
    std::vector<Handle> handles;      ///< Of its picture, that have been dragged.
    std::optional<std::string> text;  ///< Of a user's own lesson.
    std::string name;                 ///< Of a built-in one.
};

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

}  // namespace

void write_lesson_place(StoredFields& view, const Course& course, Audience audience) {
    LessonPlace place{.step = course.index(), .name = course.key()};
    for (const auto& [index, at] : course.pad.dragged()) place.handles.push_back({index, at});
    if (!course.own_text.empty()) {
        place.text = audience == Audience::self ? course.own_text
                                                : classroom::without_solutions(course.own_text);
    }
    view("lesson", place, lesson_fields);
}

Command read_lesson_place(const JsonNode& view, const Command& then) {
    if (view.find("lesson") == nullptr) return {};
    LessonPlace place;
    StoredFields{view}("lesson", place, lesson_fields);
    const Command arrange = [scene = scene_from(view.at("scene")), then, place](Session& session) {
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

}  // namespace graze
