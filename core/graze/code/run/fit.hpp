#pragma once

#include <memory>
#include <optional>

#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/function_runner.hpp"
#include "graze/code/run/load.hpp"

namespace graze::code {

/// A user's function, running under the reading that suits it best.
struct Fit {
    std::shared_ptr<FunctionRunner> runner;
    Expectation expected;
    std::optional<Objection> objection;  ///< If it cannot be judged under that reading.
};

/// Throws InputError for a file that is too long, or is named for a language that Graze cannot run.
Language language_to_run(const Source& source, const Setting& setting);

/// What its pin line, its file's name and the setting say of a program.
Expectation expectation_of(const Program& program, const Setting& setting);

/// Chooses the function, starts it, and tries its readings. Throws as load() does.
Job<Fit> fit_function(std::shared_ptr<const Program> program, Setting setting);

/// The same, but it writes no adapter for a mover.
Job<Fit> fit_as_it_is(std::shared_ptr<const Program> program, Setting setting);

/// Puts a runner's reading into words and pins. `functions` are all that could be meant, its own
/// first.
CodeReading code_reading_for(const FunctionRunner& runner,
                             const std::vector<std::string>& functions, const Pins& given);

}  // namespace graze::code
