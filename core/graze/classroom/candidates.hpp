#pragma once

#include <cstdint>
#include <string>

#include "graze/code/run/load.hpp"

namespace graze::classroom {

/// The verdict on one of the functions that a file has, in brief.
struct Candidate {
    enum class Verdict : std::uint8_t { right, edge_cases, wrong, not_judged };

    std::string function;
    Verdict verdict = Verdict::not_judged;
    std::string task;    ///< Such as "box-circle overlap". Empty if that is not known.
    std::string detail;  ///< Its main fault, or why it is not judged.

    /// "right", "wrong on edge cases", "wrong" or "not judged".
    std::string_view verdict_text() const;
};

/// Marks one of CodeReading::functions on its own terms, whatever `setting` says of another.
Job<Candidate> try_candidate(Source source, code::Setting setting, std::string function);

}  // namespace graze::classroom
