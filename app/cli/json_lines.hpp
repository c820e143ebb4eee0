#pragma once

#include "graze/analysis/verdict.hpp"
#include "graze/text/json_writer.hpp"

namespace graze::cli {

/// The `exact` object of a case. One that is set on another question has no `bounce`, since a seed
/// must keep giving the same bytes.
JsonText exact_json(const Pair& pair, const Question& asked = questions::bounce());

JsonText names_json(Quantities quantities);
/// Adds what a bounce does on purpose.
JsonText with_habits(JsonText object, const BounceHabits& habits);
/// One of `check`'s results.
JsonText result_json(const Algorithm& algorithm, const Judgement& judgement);

}  // namespace graze::cli
