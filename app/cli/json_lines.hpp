#pragma once

#include "graze/analysis/verdict.hpp"
#include "graze/text/json_writer.hpp"

namespace graze::cli {

/// The `exact` object of a case.
JsonText exact_json(const Pair& pair);

JsonText names_json(Quantities quantities);
/// One of `check`'s results.
JsonText result_json(const Question& question, const Judgement& judgement);

}  // namespace graze::cli
