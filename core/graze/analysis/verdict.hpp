#pragma once

#include "graze/algorithms/algorithm.hpp"
#include "graze/referee/referee.hpp"

namespace graze {

enum class Verdict : std::uint8_t { right, missed, phantom };

std::string_view name_of(Verdict verdict);

struct Judgement {
    Answer answer;
    Verdict verdict = Verdict::right;
    bool marginal = false;  ///< Wrong, but so near to touching that rounding may be the cause.

    Quantities wrong = {};  ///< The numbers that fail at their job, by more than rounding could.
    Quantities notes = {};  ///< What a bounce's designer may have meant. They are not wrong.

    /// About hit or miss alone.
    bool clearly_wrong() const { return verdict != Verdict::right && !marginal; }
    /// About the whole answer.
    bool at_fault() const { return clearly_wrong() || !wrong.empty(); }
};

inline Verdict verdict_of(bool answered_hit, bool true_hit) {
    if (answered_hit == true_hit) return Verdict::right;
    return true_hit ? Verdict::missed : Verdict::phantom;
}

/// The right answer by the algorithm's own touch rule, on the numbers that it receives.
bool true_hit(const Variant& variant, const Pair& pair);

/// The contact that decides an answer: for a swept algorithm, between b and all of a's path.
Contact deciding_contact(const Algorithm& algorithm, const Pair& pair);

/// Runs the variant, and judges all that it returns. A user's code may throw InputError.
Judgement judge(const Variant& variant, const Pair& pair);
/// Judges an answer that the variant has given.
Judgement judge(const Variant& variant, const Pair& pair, const Answer& answer);

/// The terms on which an answer is judged.
struct Standard {
    const Question* question;
    bool touching;  ///< Whether shapes that only touch are a hit.
    Precision precision;
    double skin = usual_skin;  ///< For a mover.
    BounceHabits habits = {};
};

/// The one judge, behind the others. `pair` holds the numbers that were received.
Judgement judge(const Standard& standard, const Pair& pair, const Answer& answer);

/// A claim beyond yes or no, beside the referee's value.
struct Claim {
    std::string name;
    std::string claimed;
    std::string exact;
    std::string error;      ///< Empty for a side.
    bool is_wrong = false;  ///< A claim can differ from the referee's and be as good, as in a tie.
};

std::vector<Claim> claims_of(const Variant& variant, const Pair& pair, const Answer& answer);

}  // namespace graze
