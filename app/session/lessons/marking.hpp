#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/classroom/lesson_exercise.hpp"
#include "graze/classroom/submissions.hpp"
#include "graze/support/background.hpp"

namespace graze {

/// A folder of submissions, marked in the background on every core.
class Marking {
public:
    explicit Marking(Scheduler& scheduler);

    /// Throws InputError if it holds nothing to mark.
    void open(const std::string& folder);
    /// This is consent to run code that cannot be confined.
    void start(const classroom::Exercise& exercise);
    void stop();
    void collect();
    /// Why the exam could not be set, once.
    std::optional<std::string> take_failure() { return setter_.take_failure(); }
    bool busy() const { return setter_.busy() || (exam_ && done_ < grades_.size()); }

    const std::string& folder() const { return folder_; }
    const classroom::Submissions& submissions() const { return submissions_; }
    /// Whether any of them would run with the user's rights.
    bool has_unconfined_code() const;
    std::size_t done() const { return done_; }
    bool is_finished() const { return exam_ && !busy(); }
    /// One for each file. One that is not marked yet has no name.
    const std::vector<classroom::Grade>& grades() const { return grades_; }

private:
    struct Lane {
        explicit Lane(Scheduler& scheduler) : job(scheduler) {}
        Background<classroom::Grade> job;
        std::optional<std::size_t> file;
    };

    std::string folder_;
    classroom::Submissions submissions_;
    Background<std::shared_ptr<const classroom::Exam>> setter_;
    std::shared_ptr<const classroom::Exam> exam_;
    std::vector<code::Access> access_;  ///< For each file.
    std::vector<classroom::Grade> grades_;
    std::size_t begun_ = 0;
    std::size_t done_ = 0;
    std::deque<Lane> lanes_;
};

}  // namespace graze
