#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graze/classroom/lesson.hpp"
#include "graze/support/background.hpp"
#include "session/prompt.hpp"
#include "state/watched_file.hpp"

namespace graze {

/// A lesson that is not built in, and has been made or opened in this window.
struct OwnLesson {
    std::string title;
    std::string text;
    std::string path;  ///< Empty if it has no file.
    /// For an assignment from the form, what it sets. Making that again takes its place.
    std::string made_as;
    bool is_unsaved = false;
};

/// Reads users' own lessons. A lesson may hold scripts, so this happens in the background.
class LessonFiles {
public:
    explicit LessonFiles(Scheduler& scheduler) : job_(scheduler), handout_(scheduler) {}

    /// Shows the lesson once it has loaded, and then runs `then`. A file is watched for edits.
    void open(Source source, bool is_a_file, Command then = {});
    /// Returns whether the open lesson's file is being read again.
    bool reload_if_changed(Session& session);
    void write_handout(classroom::Lesson lesson, bool with_answers, code::Language language,
                       std::string path);
    void collect(Session& session);
    bool busy() const { return job_.busy() || handout_.busy(); }

    /// They stay at hand while another lesson is open.
    const std::vector<OwnLesson>& shelf() const { return shelf_; }
    /// It takes the place of an earlier form of itself.
    void shelve(OwnLesson lesson);
    void mark_saved(const std::string& text);

    struct Loaded {
        classroom::Lesson lesson;
        std::string text;
        std::string mistakes;
    };

private:
    Background<Loaded> job_;
    Background<std::string> handout_;
    bool is_a_reload_ = false;
    std::optional<WatchedFile> file_;
    Command then_;
    std::vector<OwnLesson> shelf_;
};

}  // namespace graze
