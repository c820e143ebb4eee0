#pragma once

#include <memory>
#include <optional>
#include <string>

#include "graze/code/run/access.hpp"
#include "graze/code/run/code_reading.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/support/job.hpp"

namespace graze::code {

/// What is known about a user's code from outside it. Its own pin line comes first.
struct Setting {
    std::optional<PairTypes> types;      ///< For code that names none.
    const Question* question = nullptr;  ///< For code that names none.
    /// If set, `question` is only what the user was looking at.
    bool question_is_a_guess = false;
    std::optional<bool> touching;  ///< For code that does not say.
    /// If set, `types` is only what the user was looking at.
    bool types_are_a_guess = false;
    /// What the user has settled from outside the code. It comes before the pin line.
    Pins corrections;
    /// By default, the language of the file's name, or else of its text.
    std::optional<Language> language;
    /// Asked while a compiler runs.
    Cancelled cancelled;
    /// Slow code is read as fully as any other, however long that takes. A mark must not depend on
    /// how busy the machine is.
    bool is_patient = false;
    /// That then gives infinity or NaN, even in a language where it is an error.
    bool divides_by_zero = false;
    /// The lesson's author has named it and has seen how it is read, so it is always judged.
    bool is_from_a_lesson = false;
    /// An assignment has settled the reading, so not even an adapter's pin line may change it.
    bool is_homework = false;
    /// The user has agreed to run it, so it runs even where it cannot be confined.
    bool is_trusted = false;
    Access access;
    /// One that is not in the file. Its text is empty if there is none.
    Source adapter = {};
};

/// Makes a catalogue entry of a user's function. It throws ScriptError if the code is at fault, and
/// any other InputError, such as NotJudged, if there can be no verdict. docs/code.md
/// says how the function is found and read. docs/safety.md says how it is confined.
std::shared_ptr<const Algorithm> load(const Source& source, const Setting& setting = {});

/// The same, a little at a time.
Job<std::shared_ptr<const Algorithm>> load_in_slices(Source source, Setting setting);

/// The adapter for Graze's best reading, ready to edit, or else the one that the code has. What
/// Graze could not work out is a marked gap. Throws InputError if no adapter could help.
Job<std::string> adapter_for(Source source, Setting setting);

/// The same function, called through that adapter. `function` is one that load() has made.
Job<std::shared_ptr<const Algorithm>> through_its_adapter(
    std::shared_ptr<const Algorithm> function);

/// An entry for code that has no verdict, which load() has thrown this for. It gives no answers.
std::shared_ptr<const Algorithm> not_judged(const Source& source, const Setting& setting,
                                            const InputError& error);

/// For tables, where a verdict must say which function it is about: "hits (ball.js)".
std::string name_for(const std::string& file, const CodeReading& read);

/// An entry that keeps an algorithm's place while its code does not load. Each reply is the error.
std::shared_ptr<const Algorithm> out_of_order(const Algorithm& last_good, std::string source_text,
                                              std::string error, int line);

/// The default language, unless its name or its text says otherwise.
Language language_of(const Source& source);
/// Whether its code can do no harm here.
bool is_sandboxed(Language language);

}  // namespace graze::code
