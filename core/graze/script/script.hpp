#pragma once

#include <memory>
#include <optional>
#include <string>

#include "graze/algorithms/algorithm.hpp"
#include "graze/io/source.hpp"
#include "graze/support/job.hpp"

namespace graze::script {

/// What is known about a script from outside it. Its own comment lines come first.
struct Setting {
    std::optional<PairTypes> types;      ///< For a script that names none.
    const Question* question = nullptr;  ///< For a script that names none.
    /// If set, `question` is only what the user was looking at, and a script that returns true or
    /// false answers overlap all the same.
    bool question_is_a_guess = false;
    std::optional<bool> touching;  ///< For a script that does not say.
};

/// Makes a catalogue entry of a Lua file, and throws InputError if it cannot.
///
/// - Its shapes come from a `-- pair: box-circle` line, or else its file name.
/// - Its question comes from a `-- question: push` line, and is otherwise overlap.
/// - Its touch rule comes from a `-- touching: no` line, or else from what it says about shapes
///   that touch.
std::shared_ptr<const Algorithm> load(const Source& source, const Setting& setting = {});

/// The same, with one call of the script to a slice.
Job<std::shared_ptr<const Algorithm>> load_in_slices(Source source, Setting setting);

/// The question that a script's comment line names, if it has one. Throws InputError.
const Question* declared_question(const Source& source);

/// A file to start from, which runs as it is.
std::string starter_for(PairTypes types, const Question& question = questions::overlap());

}  // namespace graze::script
