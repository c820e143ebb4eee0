#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/analysis/verdict.hpp"
#include "graze/classroom/score.hpp"
#include "graze/classroom/situation.hpp"
#include "graze/code/run/load.hpp"
#include "graze/support/job.hpp"

namespace graze::classroom {

inline constexpr std::size_t usual_exam_size = 1200;

enum class TouchRule : std::uint8_t { hit, miss, either };
/// As lessons and commands answer whether touching is a hit.
inline constexpr std::array touch_rule_names{"yes", "no", "either"};
std::optional<TouchRule> touch_rule_named(std::string_view name);

struct FaultGroup {
    std::string kind;
    std::size_t count = 0;
    Pair example;
    std::optional<Answer> answer = {};  ///< What it said about the example, if that is known.
    /// Its kind as it reads after "It", if that differs. A mover's kind begins with a fault's name.
    std::string deed = {};
    bool is_an_edge_case = false;       ///< All its cases are, as edge_case_in() has them.
    std::optional<Quantity> name = {};  ///< Of a mover's or a bounce's fault or note.

    /// A sentence with no full stop.
    std::string heading() const { return "It " + (deed.empty() ? kind : deed); }
};

struct Grade {
    std::string name;
    std::size_t cases = 0;
    std::size_t wrong = 0;           ///< Unanswered cases included.
    std::vector<FaultGroup> faults;  ///< The commonest first, and edge cases last.
    std::string error;               ///< Why it failed to load, crashed or was stopped.
    std::string remark;              ///< About values that it returned and that were not judged.
    const Question* question = &questions::overlap();
    std::string reading;                ///< How the function's arguments were understood.
    std::optional<Pair> error_example;  ///< The first case that it failed on.

    std::vector<KindOfCase> kinds;  ///< From which the score follows.
    /// The code that was marked, and a pin line's worth of how it was read.
    std::string source;
    std::string pins;

    /// Otherwise it has no score, and `error` gives the cause and the next step.
    bool is_judged = true;
    std::optional<PairTypes> types;
    std::string function;
    std::vector<std::string> other_functions;  ///< Of its file, that could be meant.
    std::size_t wrong_on_edge_cases = 0;

    // For a bounce, whose faults are in the order of their names before all else.
    std::vector<FaultGroup> notes;  ///< They are not wrong.
    BounceHabits habits;

    /// From 0 to 100, which only one that has passed gets.
    int score() const { return min(score_of(kinds), passed() ? 100 : 99); }
    bool passed() const { return wrong == 0 && error.empty(); }
    bool fails_only_on_edge_cases() const { return wrong > 0 && wrong == wrong_on_edge_cases; }
};

/// For code that did not load. It is judged only if that was its own fault.
Grade grade_without_running(std::string name, const InputError& error);

/// How a submission is read, for whichever of the pair and the question is set. Throws InputError
/// if it is in no language that can be run, or says that it answers another question.
code::Setting setting_for(const Source& source, std::optional<PairTypes> types,
                          const Question* question, const std::string& function);

/// One set of cases, against which any number of submissions are marked, on any thread.
class Exam {
public:
    /// Only overlap leaves a choice of touch rule.
    Exam(PairTypes types, TouchRule rule, std::uint64_t seed,
         const Question& question = questions::overlap(), std::size_t count = usual_exam_size,
         bool with_slopes = false);

    /// An exercise settles the reading, for the language that a student has chosen.
    std::function<code::Pins(code::Language)> settled_reading;
    bool shrinks_examples = true;  ///< That asks the code many more times.

    /// Marks code in any language. The exam must outlive the job.
    Job<Grade> mark(std::string name, Variant variant, code::Access access = {}) const;

    /// How a submission is read for this exam. Throws InputError.
    code::Setting setting_for(const Source& source, const std::string& function = "") const;
    /// In any language. `function` says which is meant, if the file has several.
    Job<Grade> mark_file(std::string path, std::string function = "",
                         code::Access access = {}) const;
    Grade grade_file(const std::string& path, const std::string& function = "",
                     const code::Access& access = {}) const {
        return mark_file(path, function, access).finish();
    }
    /// Starts the command once, in a shell. It has `patience` seconds for each answer. A bounce is
    /// started twice before that, to learn its habits.
    Grade grade_command(const std::string& command, double patience = 5) const;

private:
    /// What was wrong with an answer. It is empty for a right one.
    struct Mistake {
        std::optional<Quantity> name;  ///< Of a mover's or a bounce's fault or note.
        std::string deed;              ///< Such as "misses" or "gives a wrong push (too short)".
        bool is_a_miss = false;
        bool is_a_note = false;
        auto operator<=>(const Mistake&) const = default;
        bool empty() const { return deed.empty(); }
    };
    struct Outcome {
        bool answered = false;
        bool true_hit = false;
        Mistake fault;
        std::vector<Mistake> others = {};  ///< A bounce's further faults, and its notes.

        bool shows(const Mistake& mistake) const;
    };
    /// Wrong answers of one kind, in one situation.
    struct Cluster {
        Mistake fault;
        Situation situation;
        std::vector<std::size_t> members;
    };

    /// The same exam, for code that takes whole numbers, or a bounce that has b free or a wall.
    Exam suited_to(const Algorithm& algorithm) const;
    Job<std::vector<Reply>> replies_of(Variant variant, Grade* grade) const;
    /// Asks again about each case on which the code stopped at a division by zero.
    Job<std::vector<Reply>> with_zero_divided(Variant variant, std::vector<Reply> replies,
                                              Grade* grade, code::Access access) const;
    Job<Grade> mark_as_it_is(std::string name, Variant variant, code::Access access) const;
    Job<FaultGroup> with_plainer_example(FaultGroup group, Variant variant, Cluster cluster,
                                         bool touching) const;

    bool counts_touching(const std::vector<Reply>& replies) const;
    Mistake mistake_in(const Judgement& judgement, const Pair& pair) const;
    Outcome outcome_of(const Pair& pair, const Answer& answer, bool touching,
                       const Algorithm& algorithm) const;
    void excuse_touching(std::vector<Outcome>& outcomes) const;
    Situation best_explanation(const std::vector<std::size_t>& open,
                               const std::vector<Outcome>& outcomes, const Mistake& fault) const;
    std::vector<Cluster> clusters_in(const std::vector<Outcome>& outcomes) const;
    FaultGroup group_for(const Cluster& cluster, bool at_a_hit,
                         const std::vector<Reply>& replies) const;

    PairTypes types_;
    TouchRule rule_;
    const Question& question_;
    std::vector<Pair> pairs_;
    std::vector<Situations> situations_;  ///< For each of the pairs.
};

}  // namespace graze::classroom
