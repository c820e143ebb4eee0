#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <tuple>

#include "graze/questions/quantity.hpp"
#include "graze/trace/finding.hpp"

namespace graze {

/// The one description of a part of an Answer. Users' replies, JSON, the table of claims and the
/// wording of verdicts all go by it.
struct AnswerField {
    std::string_view key;  ///< In JSON, and in what a user's function returns.
    std::array<std::string_view, 3> other_keys;  ///< Other libraries' names for it.
    std::string_view label;                      ///< Beside the referee's value.
    /// What is wrong when it is. A field with none is judged by its faults, as a move is.
    std::optional<Quantity> quantity;

    // It is one of these, except for `hit`.
    std::optional<double> Answer::*number = nullptr;
    std::optional<Vec> Answer::*vector = nullptr;
    std::optional<Side> Answer::*side = nullptr;

    /// For a number or a length that is off, as in "too near by 2".
    std::string_view too_low;
    std::string_view too_high;

    constexpr bool is_in(const Answer& answer) const {
        return (number != nullptr && answer.*number) || (vector != nullptr && answer.*vector) ||
               (side != nullptr && answer.*side);
    }
};

namespace answer_field {

// clang-format off
inline constexpr AnswerField hit{.key = "hit"};
inline constexpr AnswerField side{
    .key = "side", .label = "side", .quantity = Quantity::side, .side = &Answer::side};
inline constexpr AnswerField distance{
    .key = "distance", .label = "distance", .quantity = Quantity::distance,
    .number = &Answer::distance, .too_low = "near", .too_high = "far"};
inline constexpr AnswerField depth{
    .key = "depth", .label = "depth", .quantity = Quantity::depth,
    .number = &Answer::depth, .too_low = "shallow", .too_high = "deep"};
inline constexpr AnswerField point_a{
    .key = "point_a", .other_keys = {"pointa"}, .label = "point on a", .quantity = Quantity::point,
    .vector = &Answer::point_a};
inline constexpr AnswerField point_b{
    .key = "point_b", .other_keys = {"pointb"}, .label = "point on b", .quantity = Quantity::point,
    .vector = &Answer::point_b};
inline constexpr AnswerField normal{
    .key = "normal", .other_keys = {"surface"}, .label = "normal", .quantity = Quantity::normal,
    .vector = &Answer::normal};
inline constexpr AnswerField push{
    .key = "push", .other_keys = {"mtv"}, .label = "push", .quantity = Quantity::push,
    .vector = &Answer::push, .too_low = "short", .too_high = "long"};
inline constexpr AnswerField t{
    .key = "t", .other_keys = {"time", "toi", "fraction"}, .label = "time", .quantity = Quantity::t,
    .number = &Answer::time, .too_low = "early", .too_high = "late"};
inline constexpr AnswerField move{.key = "move", .label = "move", .vector = &Answer::move};
inline constexpr AnswerField velocity{
    .key = "velocity", .other_keys = {"velocity_a", "vel"}, .label = "velocity",
    .vector = &Answer::velocity};
inline constexpr AnswerField velocity_b{
    .key = "velocity_b", .label = "b's velocity", .vector = &Answer::velocity_b};

/// What a ray or a sweep calls `point_b`.
inline constexpr AnswerField point{
    .key = "point", .label = "point on b", .quantity = Quantity::point, .vector = &Answer::point_b};
// clang-format on

/// One for each member of Answer beyond its yes or no, in the order of JSON.
inline constexpr std::array all{&side, &distance, &depth, &point_a,  &point_b,   &normal,
                                &push, &t,        &move,  &velocity, &velocity_b};

}  // namespace answer_field

/// Whether it says anything beyond yes or no.
inline bool has_numbers(const Answer& answer) {
    // A map asks this for each pixel, so it is a fold, which compiles to plain tests.
    return std::apply([&answer](const auto*... field) { return (field->is_in(answer) || ...); },
                      answer_field::all);
}

}  // namespace graze
