#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "graze/classroom/grading.hpp"
#include "graze/support/background.hpp"
#include "session/lessons/course.hpp"

namespace graze {

/// The reader's code for the exercise that is in view. It is run and marked as they type.
class Tutor {
public:
    struct Outcome {
        std::shared_ptr<const classroom::Exam> exam;
        std::shared_ptr<const Algorithm> algorithm;
        std::string error;  ///< If it did not load.
        int line = 0;
        bool is_judged = true;                  ///< Otherwise that error is no fault of the code's.
        std::optional<classroom::Grade> grade;  ///< It comes later than the rest.
    };

    explicit Tutor(Scheduler& scheduler) : job_(scheduler) {}

    /// Follows the step and the language, and keeps the code and the result in `progress`. `course`
    /// is null while no lesson is in view.
    void update(const Course* course, code::Language wanted, Progress& progress, double seconds);
    bool busy() const { return due_in_ || job_.busy(); }

    bool is_active() const { return exercise_.has_value(); }
    /// The reader's own, unless that cannot be run here.
    code::Language language() const { return language_; }
    const std::string& text() const { return text_; }
    /// Differs whenever the text is not what was last typed.
    std::uint64_t revision() const { return revision_; }
    bool is_the_starter() const { return text_ == starter_; }
    /// Code from a teacher's lesson that has no sandbox waits for run().
    bool waits_for_consent() const { return !is_trusted_; }
    const Outcome& outcome() const { return outcome_; }

    void edit(std::string text);
    void replace(std::string text);
    void start_again() { replace(starter_); }
    void run();

private:
    void begin(const Course& course, code::Language language, const Bookmark& bookmark);
    void start();

    std::optional<classroom::Exercise> exercise_;
    std::uint64_t staging_ = 0;
    std::optional<code::Language> wanted_;
    code::Language language_ = code::default_language;
    std::string lesson_;
    std::string draft_;  ///< Its name in the bookmark.
    std::string starter_;
    std::string text_;
    std::uint64_t revision_ = 1U << 30U;  ///< Far from those of the Workbench's code.
    bool is_trusted_ = false;
    std::optional<double> due_in_;
    Outcome outcome_;
    Background<Outcome> job_;
};

}  // namespace graze
