#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "graze/io/zip.hpp"
#include "session/lessons/homework.hpp"
#include "session/lessons/lesson_files.hpp"
#include "session/lessons/tutor.hpp"
#include "session/pair_tab.hpp"
#include "state/course.hpp"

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
    Asking asking() const override;

private:
    void enter() override;
    void leave() override;
    void fit(draw::Camera& camera) const override;

    std::vector<CrowdFrame> crowds_;
    std::uint64_t crowds_staged_ = 0;
};

}  // namespace graze
