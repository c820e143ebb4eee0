#pragma once

#include "graze/analysis/verdict.hpp"

/// Results in words, the same in the window and the commands.
namespace graze {

/// "distance 5" or "depth 2".
std::string measure_text(const Contact& contact);

/// "right", "MISSED", or "missed (marginal)".
std::string verdict_text(const Judgement& judgement);

/// When a moving pair first meets, if it does.
std::string impact_text(const Pair& pair);

/// Explains a tiny gap or overlap between shapes that touch exactly as written in decimal.
std::optional<std::string> rounding_note(const Pair& pair);

/// Three significant digits, in a fitting unit.
std::string duration_text(double nanoseconds);

}  // namespace graze
