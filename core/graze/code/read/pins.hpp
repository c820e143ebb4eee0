#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/algorithms/staging.hpp"
#include "graze/code/read/language.hpp"
#include "graze/code/read/measure.hpp"
#include "graze/io/source.hpp"
#include "graze/questions/question.hpp"

namespace graze::code {

/// What the user has settled about a function, as in `// graze: box-circle push box=center`.
struct Pins {
    std::optional<PairTypes> types;
    const Question* question = nullptr;
    std::optional<bool> touching;
    std::string function;
    std::optional<ShapeType> first;  ///< The shape that the function takes first.
    std::vector<std::string> names;  ///< To read its parameters by, in place of their own.
    bool any_shapes = false;         ///< Each shape comes as `points` and a `radius`.
    std::optional<double> skin;      ///< The error that a mover is allowed.
    Staging staging = {};
    /// Nothing about the reading is in doubt, so the code is judged whatever it does.
    bool is_all_settled = false;
    Doubts settled;
    Doubts answers;

    bool operator==(const Pins&) const = default;

    void settle(Doubt doubt, bool second_answer) {
        settled.set(doubt);
        answers.set(doubt, second_answer);
    }
    /// These, with whatever `later` settles in place of their own.
    Pins overlaid(const Pins& later) const;
    /// What follows "graze:".
    std::string text() const;
};

/// Such as "// graze: box-circle".
std::string pin_line(Language language, std::string_view pins);

/// Reads what follows "graze:". Throws InputError, with no place in its message.
Pins parse_pins(std::string_view text);
/// From a `graze:` comment, and from the older `pair:`, `question:` and `touching:` comments.
/// Throws InputError.
Pins pins_in(const Source& source, Language language);

/// Such as "box-circle".
std::string pair_id(PairTypes types);

}  // namespace graze::code
