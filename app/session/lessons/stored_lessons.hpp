#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/session.hpp"
#include "session/stored_fields.hpp"

/// What views and recovery copies hold of the Lessons tab.
namespace graze {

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

void lesson_fields(StoredFields& field, LessonPlace& place);
/// Empty unless a lesson is in view.
std::optional<LessonPlace> place_in(const LessonsTab& tab, Audience audience);
/// Its command opens the step, with the shapes as they are in `scene`, and then runs `then`.
/// Throws InputError if there is no such lesson.
Command opening_of(const LessonPlace& place, const Scene& scene, const Command& then);

struct StoredForm {
    AssignmentFields fields;
    bool is_made = false;  ///< It has not changed since an assignment was made from it.
    bool is_shown = false;
};

void form_fields(StoredFields& field, StoredForm& form);
void own_lesson_fields(StoredFields& field, OwnLesson& lesson);

}  // namespace graze
