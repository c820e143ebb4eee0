#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/plan.hpp"

/// An adapter is a few lines in the user's language that take Graze's shapes, call the user's
/// code, and return Graze's form of the answer. Where there is one, Graze guesses nothing.
namespace graze::code {

/// It stands in an adapter for what Graze could not work out.
inline constexpr std::string_view gap_mark = "FILL_IN";

/// What a bounce's adapter may return in C or C++: both velocities, and then a's push.
inline constexpr std::string_view bounce_type = "GrazeBounce";

/// A shape as an adapter or a starter is given it.
struct PlainShape {
    struct Number {
        std::string_view name;
        Part part;
        std::size_t axis = 0;
    };

    std::string_view type;
    std::vector<Number> numbers;
    std::string_view remark = "";

    /// Such as "x, y, radius".
    std::string fields() const;
};
const PlainShape& plain_shape(ShapeType type);
/// Settles each convention as a plain shape of this type has it.
void settle_as_plain(Pins& pins, ShapeType type);

/// Such as "GrazeBox".
std::string adapter_type(ShapeType type);
/// Declares those of these types that the text uses and lacks, on the adapter's own line.
std::string with_adapters_types(std::string text, Language language);

/// Gives a mover's piece those of `one_way`, `motion`, `type`, `radius`, `from` and `to` that are
/// among the names.
void add_what_a_piece_may_be(Argument& piece, const Outline& outline,
                             const std::set<std::string>& names);

/// Null if the file has none.
const Function* adapter_in(const Outline& outline);
/// The user's function that it calls. Itself, if it calls none.
const Function& adapted_by(const Outline& outline, const Function& adapter);

/// With all settled that an adapter leaves no doubt about. Throws InputError if nothing says which
/// shapes it takes.
Wishes wishes_for_adapter(const Outline& outline, const Function& adapter, Wishes wishes);
/// Throws InputError if its parameters are not an adapter's.
std::vector<Plan> plans_for_adapter(const Outline& outline, const Function& adapter,
                                    const Wishes& settled);

}  // namespace graze::code
