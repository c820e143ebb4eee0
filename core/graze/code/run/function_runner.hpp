#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "graze/code/run/code_reading.hpp"
#include "graze/code/run/engine.hpp"

namespace graze::code {

/// One way to understand a function.
struct Interpretation {
    std::size_t plan = 0;
    Doubts answers;
    const Question* question = &questions::overlap();
    PairTypes types;
    bool is_reversed = false;  ///< The function takes b first.
    Staging staging = {};
    /// What it returns for every miss, where that is a value of its own, such as (-1, -1).
    std::vector<Returned> miss = {};

    // For a bounce.
    BounceHabits habits = {};    ///< Those that its plan and its first trials show.
    bool rebounds = false;       ///< It sends shapes back, and does not just stop them.
    std::string objection = {};  ///< Why it cannot be judged, if those trials show a reason.
};

/// Asks a user's function about pairs, in any language.
class FunctionRunner final : public UserRunner {
public:
    FunctionRunner(std::shared_ptr<const Entry> entry, std::shared_ptr<Engine> engine,
                   std::string engine_name, Interpretation way);

    std::vector<Reply> answer_all(std::span<const Pair> pairs, Tuning tuning,
                                  const Cancelled& cancelled) const override;
    Answer trace(const Pair& pair, Tuning tuning, Trace& steps) const override;
    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const override;
    Capabilities capabilities() const override;

    double work_seconds() const override { return engine_->work_seconds(); }

    /// Its world is Graze's guess, so a crash may be no fault of its own.
    void excuse_crashes() { excuses_crashes_ = true; }

    /// Its places cannot be negative, so each pair is moved to where none is.
    bool is_unsigned() const { return is_unsigned_; }
    Precision precision() const { return precision_; }
    const Entry& entry() const { return *entry_; }
    const Plan& plan() const { return entry_->plans[way_.plan]; }
    const Interpretation& way() const { return way_; }
    bool says_yes_or_no() const {
        return way_.question->is_yes_or_no() || way_.answers.has(Doubt::answer);
    }
    /// Whether its answers are about b: a push that moves b, or b's motion.
    bool speaks_of_b() const;
    /// Whether a bounce's game would not call it for this pair.
    bool is_never_given(const Pair& received) const;

    /// What it returns for the end of a ray: 1, or along a unit direction the ray's length.
    double whole_way(const Pair& pair) const;

    Calls calls_for(std::span<const Pair> pairs, Tuning tuning) const;
    /// What it returns, untouched.
    std::vector<Outcome> outcomes_of(const Calls& calls, const Cancelled& cancelled = {}) const {
        return engine_->call(calls, cancelled);
    }
    Reply reply_of(Outcome outcome, const Pair& pair) const;

private:
    Pair received(const Pair& pair, Precision precision) const;
    /// What it is handed of that, which for a mover may be in other units.
    Pair handed(const Pair& received) const;
    std::vector<Reply> answers_for_each_ball(std::span<const Pair> pairs, Tuning tuning,
                                             const Cancelled& cancelled) const;
    Vec shift_for(const Pair& received) const;
    Reply reply_in(std::vector<Returned> values, const Pair& pair) const;
    std::shared_ptr<const Entry> entry_;
    std::shared_ptr<Engine> engine_;
    std::string engine_name_;
    Interpretation way_;
    Precision precision_ = Precision::float64;
    double grid_ = 0;
    bool rounds_motion_ = true;
    bool a_is_square_ = false;
    bool b_is_square_ = false;
    bool excuses_crashes_ = false;
    bool is_unsigned_ = false;
};

}  // namespace graze::code
