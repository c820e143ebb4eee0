#pragma once

#include <functional>

#include "graze/classroom/situation.hpp"
#include "graze/referee/referee.hpp"
#include "graze/scene/scene.hpp"

namespace graze::classroom {

enum class TouchRule : std::uint8_t { hit, miss, either };

struct FaultGroup {
    std::string kind;
    std::size_t count = 0;
    Pair example;
};

struct Grade {
    std::string name;
    std::size_t cases = 0;
    std::size_t wrong = 0;           ///< Unanswered cases included.
    std::vector<FaultGroup> faults;  ///< The commonest first.
    std::string error;               ///< Why it failed to load, crashed or was stopped.

    bool passed() const { return wrong == 0 && error.empty(); }
};

/// One set of cases, against which any number of submissions are marked, on any thread.
class Exam {
public:
    Exam(PairKinds kinds, TouchRule rule, std::uint64_t seed, std::size_t count = 1200);

    Grade grade_lua(const std::string& path) const;
    /// Starts the command once, in a shell. It has `patience` seconds for each answer.
    Grade grade_command(const std::string& command, double patience = 5) const;

private:
    struct Question {
        Pair pair;
        Relation relation;
        Situations situations;
        bool one_has_collapsed;
    };
    using Answers = std::vector<std::optional<bool>>;
    /// Asks the submission about a new pair, if it can still be asked.
    using Ask = std::function<std::optional<bool>(const Pair&)>;

    bool counts_touching(const Answers& answers) const;
    void mark(Grade& grade, const Answers& answers, const Ask& ask) const;
    Situation best_explanation(const std::vector<std::size_t>& open,
                               const std::vector<bool>& wrong) const;
    FaultGroup group_for(Situation situation, bool missed, const std::vector<std::size_t>& members,
                         const Ask& ask) const;

    PairKinds kinds_;
    TouchRule rule_;
    std::vector<Question> questions_;
};

}  // namespace graze::classroom
