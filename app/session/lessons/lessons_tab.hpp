#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "graze/io/zip.hpp"
#include "session/lessons/course.hpp"
#include "session/lessons/homework.hpp"
#include "session/lessons/lesson_files.hpp"
#include "session/lessons/tutor.hpp"
#include "session/pair_tab.hpp"

namespace graze {

/// The course, with each step put on the workbench in turn, and a teacher's homework.
class LessonsTab final : public PairTab {
public:
    explicit LessonsTab(Session& session);

    Course course;
    LessonFiles files;
    Tutor tutor;
    Homework homework;

    Progress progress;
    /// Why the progress cannot be stored, if it cannot, and the code that would be lost.
    struct Unkept {
        std::string cause;
        std::vector<NamedFile> drafts;
    } unkept;
    std::function<void()> keep_progress;  ///< Stores it now. Empty where nothing is kept.

    /// Null unless a lesson is in view.
    const classroom::LessonStep* step() const;
    /// Whether the canvas holds a lesson's own picture, or nothing, in place of a scene.
    bool shows_a_slide() const { return step() != nullptr && !step()->has_a_scene(); }
    /// For a step that shows a crowd, one frame for each of its methods.
    const std::vector<CrowdFrame>& crowds() const { return crowds_; }

    Traits traits() const override;
    void prepare() override;
    void collect(double seconds) override;
    bool is_animated() const override { return tutor.busy(); }
    SubjectQuery subject_query() const override;
    void move_pointer(std::optional<Vec> pixel) override;
    void press_pointer(Vec pixel, bool with_shift) override;
    void nudge(Vec step) override { shows_a_slide() ? course.pad.nudge(step) : Tab::nudge(step); }

private:
    void enter() override;
    void leave() override;
    void fit(draw::Camera& camera) const override;

    std::vector<CrowdFrame> crowds_;
    std::uint64_t crowds_staged_ = 0;
};

// What a view holds of the lesson that is in view.
void write_lesson_place(StoredFields& view, const Course& course, Audience audience);
/// Empty if it holds none. The command opens the step, with the view's shapes, and then runs
/// `then`. Throws InputError.
Command read_lesson_place(const JsonNode& view, const Command& then);

}  // namespace graze
