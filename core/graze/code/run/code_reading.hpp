#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/algorithms/algorithm.hpp"
#include "graze/code/read/pins.hpp"

namespace graze::code {

/// Why a user's code is not judged.
struct Objection {
    std::string cause;  ///< With the next step.
    std::string call;   ///< One real call, with what went in and what came out, if it was run.
    int line = 0;       ///< Where that call stopped, if it did.
    bool can_be_settled = false;  ///< That call may be just what the user's game makes.
};

/// How Graze reads a user's function.
struct CodeReading {
    Language language = default_language;
    /// Everything about it that a pin line can say, as it is being read.
    Pins pins;
    std::vector<std::string> sentences;        ///< Such as "rx, ry is the box's corner."
    std::vector<std::string> unknown_members;  ///< That it reads, and no shape has.
    Doubts guessed;                            ///< Its names could not settle these.
    std::vector<std::string> functions;        ///< All in the file that could be meant.
    std::vector<PairTypes> pairs;              ///< All that its names allow.
    std::string printed;                       ///< As the file was loaded.
    bool is_steppable = true;
    bool takes_scene_shapes = false;  ///< A script's `collide(a, b)`, which leaves no doubt.
    bool has_an_adapter = false;
    std::optional<Objection> objection = {};

    /// Which function, its sentences, and what was guessed.
    std::string text() const;
};

/// A runner of a user's own code.
class UserRunner : public Runner {
public:
    explicit UserRunner(std::string source_text) : source_text_(std::move(source_text)) {}

    CodeReading reading;

    /// As Engine::work_seconds().
    virtual double work_seconds() const { return 0; }

    /// Throws InputError or NotJudged, with the reply's error.
    Answer run(const Pair& pair, Tuning tuning) const override;
    Answer trace(const Pair& pair, Tuning tuning, Trace& steps) const override;
    std::optional<OperationCounts> count(const Pair& /*pair*/, Tuning /*tuning*/) const override {
        return std::nullopt;
    }
    /// Throws InputError.
    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const override;
    std::string_view source(std::string_view /*file*/) const override { return source_text_; }
    Listing listing(std::string_view file) const override;

private:
    std::string source_text_;
};

/// Null for a built-in algorithm.
const CodeReading* code_reading_of(const Algorithm& algorithm);
/// Null for any algorithm that is judged.
const Objection* objection_of(const Algorithm& algorithm);
bool is_judged(const Algorithm& algorithm);

}  // namespace graze::code
