#pragma once

#include <string_view>
#include "graze/classroom/lesson.hpp"
#include "session/lessons/progress.hpp"
#include "session/lessons/sketch_pad.hpp"
#include "state/watched_file.hpp"
#include "state/workbench.hpp"

namespace graze {

/// In course order.
const std::vector<classroom::Lesson>& built_in_lessons();

/// By its name or one of its numbers, which never change. Throws InputError.
const classroom::Lesson& lesson_called(std::string_view id);

/// The open lesson, and the place in it.
class Course {
public:
    const classroom::Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    const classroom::LessonStep& step() const { return lesson_.value().steps[index_]; }
    std::size_t index() const { return index_; }
    /// Counts up whenever a step is put on the workbench.
    std::uint64_t stagings() const { return stagings_; }

    /// `text` is that of a user's own lesson.
    void open(Workbench& bench, classroom::Lesson lesson, std::string text = "");
    /// Keeps the place in it.
    void replace(Workbench& bench, classroom::Lesson edited);
    void close(Workbench& bench);

    /// Puts a step's scene and overlays on the workbench. A question starts hidden.
    void go_to(Workbench& bench, std::size_t index);
    /// What a clicker does: reveals what is hidden, or else moves on.
    void forward(Workbench& bench);
    void back(Workbench& bench);

    /// Whether the workbench still holds this step's document.
    bool on_stage(const Workbench& bench) const { return lesson_ && bench.document.is_scratch(); }

    /// Under which its progress is kept.
    std::string key() const {
        return key_of(lesson_.value(), own_text.empty() && !lesson_->ids.empty());
    }

    SketchPad pad;

    /// The text of a user's own lesson, and its file if it has one. Empty for a built-in lesson.
    std::string own_text;
    std::optional<WatchedFile> file;

    std::string guess;      ///< The choice made before the reveal.
    bool hide_all = false;  ///< For presenting: every step starts hidden.

private:
    std::optional<classroom::Lesson> lesson_;

    std::size_t index_ = 0;
    std::uint64_t stagings_ = 0;
};

}  // namespace graze
