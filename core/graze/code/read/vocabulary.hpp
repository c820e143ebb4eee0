#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/measure.hpp"
#include "graze/questions/question.hpp"

/// The names that programmers give to shapes and to their parts.
namespace graze::code {

/// What Graze had to assume to give a name its meaning.
struct Assumption {
    enum class Kind : std::uint8_t {
        none,
        unfilled,     ///< A field that is no part of the shape, and so is given zero.
        by_place,     ///< Its name says next to nothing.
        an_end,       ///< A bare position, taken for an end of a line or a corner of a box.
        changed,      ///< A word that was passed over changes a value, as "squared" does.
        unknown_word  ///< A word that was passed over may only say whose it is.
    };

    Kind kind = Kind::none;
    std::string name;
    std::string word;  ///< That was passed over.
};

struct Meaning {
    /// `coordinates` is a list of the corners' x or y alone.
    enum class Form : std::uint8_t { number, vector, list, coordinates, whole_shape };

    Form form = Form::number;
    Part part = Part::zero;
    std::size_t axis = 0;      ///< Of a number, or of coordinates.
    Part part_y = Part::zero;  ///< Of a vector. `topright` is two edges.
    Assumption assumption = {};
    bool is_inner = false;  ///< As a Measure's.
};

/// In lower case, with no underscores and no `m_` in front.
std::string plain_name(std::string_view name);
/// "circleX2" is "circle", "x" and "2".
std::vector<std::string> words_in(std::string_view name);
/// The `radius` of `ball.body.radius`.
std::string after_last_dot(std::string_view path);
/// Whether a name, or a path such as `a.hitBox`, has one of these words.
bool has_word_among(std::string_view name, std::string_view spaced_words);

/// What a plain name means for this type of shape. Numbered names are not among them.
std::optional<Meaning> meaning_of(std::string_view name, ShapeType type);
/// The same for an object's member, where `x1` and `p2` are ends or corners. `second` is the digit
/// of the second.
std::optional<Meaning> meaning_of_member(std::string_view name, ShapeType type, char second);
bool means_something(std::string_view name);
/// A plain name without the words that change nothing, as in `getWorldRadius` or `hitbox_w`.
std::string core_name(std::string_view name);

/// The same for one of an object's members. Where no other says what its name may, a first word or
/// letter is passed over too, as in `ballX`, `spriteWidth` and `rx`. Empty for a sprite's pivot.
std::string name_within(const std::set<std::string>& members, const std::string& name);
/// Whether a word says only whose a measure is, as "player" does.
bool names_an_owner(std::string_view word);

/// For a name such as `mass` or `offset`, the value that leaves a shape as it is: zero or one.
std::optional<Part> neutral_value(std::string_view name);
/// The same for a number that says whether two things may collide at all, such as `id` or `health`.
std::optional<Part> usual_filter(std::string_view name);
/// For a name such as `isActive` or `dead`, the value with which a shape collides.
std::optional<bool> usual_flag(std::string_view name);
/// Whether it is the name of a place to put an answer, such as `manifold`.
bool names_an_output(std::string_view name);
/// In capitals, as `TILE_SIZE` is.
bool is_named_as_a_constant(std::string_view name);
/// Such as `dt` or `fElapsedTime`. With 1 for it, a velocity is the whole motion.
bool names_a_frame_time(std::string_view name);
/// Whether it is the name of an angle or a transform.
bool names_a_turn(std::string_view name);
/// Whether it is the name of all that is round a shape, such as `screen`.
bool names_the_world(std::string_view name);

/// The type that a word such as "ball" or "rects" names.
std::optional<ShapeType> type_called(std::string_view word);

/// The question that a name such as `pushOut` suggests. Null if it suggests none.
const Question* question_in_name(std::string_view name);

}  // namespace graze::code
