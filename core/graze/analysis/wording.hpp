#pragma once

#include "graze/analysis/verdict.hpp"

/// Results in words, the same in the window and the commands.
namespace graze {

/// "distance 5" or "depth 2".
std::string measure_text(const Contact& contact);

/// The wrong quantity that is the cause of any others, as a wrong t is of a wrong normal.
std::optional<Quantity> main_mistake(Quantities wrong);

/// What is wrong with one quantity.
struct Complaint {
    std::string how;  ///< Such as "too short" or "wrong normal".
    std::optional<double> by;
    bool names_it = false;  ///< Whether `how` says which quantity it is about.
};

Complaint complaint_about(Quantity quantity, const Answer& answer, const Answer& exact);

/// "right", "MISSED", "missed (marginal)", or what is wrong with the numbers, such as "too short
/// by 12" or "wrong normal". `exact` is the referee's answer.
std::string verdict_text(const Judgement& judgement, const Answer& exact);
std::string verdict_text(const Variant& variant, const Pair& pair, const Judgement& judgement);

/// The referee's answer to a question, on one line.
std::string referee_text(const Question& question, const Pair& pair);

/// Each shape with its numbers, and any motion.
std::string shapes_text(const Pair& pair);
/// What an algorithm takes, such as "a box and a circle".
std::string takes_text(const Algorithm& algorithm);

/// When a moving pair first meets, if it does.
std::string impact_text(const Pair& pair);

/// Explains a tiny gap or overlap between shapes that touch exactly as written in decimal.
std::optional<std::string> rounding_note(const Pair& pair);

/// Three significant digits, in a fitting unit.
std::string duration_text(double nanoseconds);

}  // namespace graze
