#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/draw/drawing.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/questions/answer_fields.hpp"
#include "graze/referee/referee.hpp"

namespace graze {

class Gauge;
class JsonText;
class Random;
enum class Placement : std::uint8_t;

/// How one answer is drawn, so that an algorithm's can stand beside the referee's.
struct Pen {
    draw::Role role = draw::Role::exact;
    std::string label;  ///< May be empty.
    double pixel = 1;   ///< A pixel's size in the world.

    bool is_referee() const { return role == draw::Role::exact; }
};

/// The error that a mover is allowed, unless it declares another.
inline constexpr double usual_skin = 0.01;

/// What a map moves from place to place.
enum class Moving : std::uint8_t { a, b, end_of_a };

/// The pair with one part moved: a shape by `place`, or the end of a segment to it.
Pair with_part_moved(const Pair& pair, Moving moving, Vec place);

/// One thing that can be asked about a pair. It owns its exact answer, its measure of error, its
/// cases and its drawing, so the table, map, hunt, timer and marking need know no question by name.
/// There is one object for each question, and they are compared by address.
class Question {
public:
    struct Words {
        std::string_view id;     ///< For files and commands.
        std::string_view title;  ///< For the switch.
        std::string_view asks;
        std::string_view returns;  ///< What a user's function must return.
        std::string_view needs;    ///< What a pair must have, if not every pair will do.
        /// The words in a function's name that suggest it, with a space on both sides of each.
        std::string_view cues;
        int cue_strength = 0;  ///< Where a name has the cues of two questions, the stronger wins.
        /// Homework's two halves. A constant answer is wrong on one of them.
        std::string_view first_half = "shapes that meet";
        std::string_view second_half = "shapes that do not meet";
    };

    /// The values that a user's function may return.
    struct Keys {
        std::vector<const AnswerField*>
            in_order;  ///< For values without names. The first is required.
        std::vector<const AnswerField*> by_name;  ///< The others.
    };

    Question(Words question_words, Keys question_keys)
        : words(question_words), keys(std::move(question_keys)) {}
    virtual ~Question() = default;
    Question(const Question&) = delete;
    Question& operator=(const Question&) = delete;

    const Words words;
    const Keys keys;

    /// The value that it asks for.
    const AnswerField& main_field() const { return *keys.in_order.front(); }
    bool asks_for(const AnswerField& field) const { return &main_field() == &field; }
    bool is_yes_or_no() const { return asks_for(answer_field::hit); }
    /// Whether something travels in a straight line, and the answer is when it first meets b.
    bool is_a_cast() const { return asks_for(answer_field::t); }
    /// Whether b is all that surrounds a, and the answer is a move that is judged by its faults.
    bool is_about_movers() const { return asks_for(answer_field::move); }
    /// Whether the answer is the velocities after a contact, which are judged by their faults.
    bool is_a_bounce() const { return asks_for(answer_field::velocity); }

    // Which pairs it can be asked about.

    virtual bool needs_motion() const { return false; }
    virtual bool accepts(ShapeType /*a*/, ShapeType /*b*/) const { return true; }
    bool accepts(const Pair& pair) const;
    /// Whether an algorithm for b and a can answer for a and b, through swapped_back().
    virtual bool is_symmetric() const { return true; }
    /// Turns an answer about swapped(pair) into one about `pair`.
    virtual Answer swapped_back(Answer answer, const Pair& pair) const = 0;
    /// Whether touching is a hit, if the question leaves algorithms no choice.
    virtual std::optional<bool> touch_rule() const { return std::nullopt; }

    // The referee.

    virtual bool true_hit(const Pair& pair, bool touching) const = 0;
    /// The contact that decides hit or miss.
    virtual Contact deciding_contact(const Pair& pair) const = 0;
    /// With every quantity that it has a value for.
    virtual Answer exact_answer(const Pair& pair) const = 0;

    // The measure of error.

    /// The shapes and the motion that a Gauge is made from.
    virtual Pair gauged(const Pair& pair) const = 0;
    /// The quantities of an answer that fail at their job by more than the tolerance. A
    /// question need override only those that its pairs can reach.
    virtual Quantities wrong_in(const Answer& answer, const Gauge& gauge) const;
    /// The same where a Gauge cannot serve, since it knows only convex pairs.
    virtual Quantities wrong_in_whole(const Answer& answer, const Pair& pair,
                                      double tolerance) const;
    virtual bool can_gauge(const Pair& pair) const;
    /// The tolerance for wrong_in_whole(). `skin` is the error that the algorithm declares.
    virtual double tolerance_for(const Pair& pair, Precision precision, double skin) const;
    /// Whether two algorithms' answers differ in a number that both give.
    virtual bool numbers_differ(const Answer& first, const Answer& second,
                                const Gauge& gauge) const = 0;
    /// Whether a wrong hit or miss is no more than a right number's last digits.
    virtual bool forgives(const Answer& /*answer*/, const Gauge& /*gauge*/) const { return false; }

    // Answers from users' code.

    /// Whether the first of `keys.in_order`, which `answer` holds, means a hit.
    virtual bool means_a_hit(const Answer& answer) const = 0;
    /// Whether returning nothing is an answer.
    virtual bool can_miss() const { return true; }

    // Cases.

    virtual Pair random_case(Random& random, PairTypes types, Placement placement) const;
    /// Makes a case of two shapes that were placed for an exercise, or gives up on them.
    virtual std::optional<Pair> exercise_from(Pair placed, Random& random) const = 0;
    /// Whether conventions agree on the pair's answer, so that homework may ask it.
    virtual bool is_uncontested(const Pair& /*pair*/) const { return true; }

    /// Why homework cannot be set on these shapes, if it cannot.
    virtual std::optional<std::string> problem_with_homework(PairTypes types) const;
    /// Which of homework's two halves a case is in.
    virtual bool is_in_first_half(const Pair& /*pair*/, bool hit) const { return hit; }
    /// Whether no other answer is as good as the exact one, so that a test may expect it.
    virtual bool has_one_answer(const Pair& /*pair*/) const { return true; }

    // Showing it.

    /// Adds an answer's numbers to a JSON object.
    virtual void add_numbers(JsonText& object, const Answer& answer) const;

    virtual Moving mapped_part() const { return Moving::a; }
    /// An answer's numbers in a few characters.
    virtual std::string brief(const Answer& answer) const = 0;
    /// The exact answer: a word or two to shout, and the rest.
    struct Headline {
        std::string word;
        std::string rest;
        std::string detail;
    };
    virtual Headline headline(const Pair& pair) const = 0;
    virtual void draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
                      const Pen& pen) const = 0;
    /// What is asked, with nothing of the answer.
    virtual void draw_setting(draw::Drawing& /*drawing*/, const Pair& /*pair*/) const {}
    /// The referee's label on a picture.
    virtual std::string caption(const Answer& exact) const = 0;
};

/// What a case file says of its question. Overlap goes without saying.
inline std::string asked_in_a_case(const Question& question) {
    return question.is_yes_or_no() ? "" : std::string(question.words.id);
}

namespace questions {

const Question& overlap();
const Question& closest();
const Question& push();
const Question& ray();
const Question& sweep();
const Question& move();
const Question& bounce();

/// In the order of the switch.
const std::vector<const Question*>& all();
std::vector<std::string> ids();
/// Null if there is none.
const Question* named(std::string_view id);

}  // namespace questions

}  // namespace graze
