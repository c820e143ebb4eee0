#include "graze/play/level/level_hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "graze/analysis/hunt/shrink.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/format.hpp"

namespace graze::level {
namespace {

/// The frames that try one piece: along each side from both ends, and straight at it.
std::vector<Pair> frames_at(const Piece& piece, const Stage& stage, const Physics& physics) {
    const BoxD bounds = bounds_of(piece.shape);
    const Vec half = size_of(bounds_of(stage.body)) / 2;
    const Vec reach = size_of(bounds) / 2 + half;
    const double stride = physics.stride(stage);
    // No character gets under a level, or behind its outer walls.
    const BoxD all = bounds_of(stage.terrain);
    const bool is_a_level = piece_count(stage.terrain) > 16;
    const BoxD playable = joined(all, bounds_of(translated(all, stage.down * (-4 * half.y))));
    std::vector<Pair> frames;
    const auto add = [&](Vec middle, Vec motion) {
        if (is_a_level && !contains(playable, middle)) return;
        Pair frame{placed_at(stage.body, middle), stage.terrain, motion + Vec{}};
        if (questions::move().is_uncontested(frame)) frames.push_back(std::move(frame));
    };
    for (const Vec into : {Vec{0, 1}, Vec{0, -1}, Vec{1, 0}, Vec{-1, 0}}) {
        const Vec along = quarter_turn(into);
        const Vec resting = center_of(bounds) - into * abs(dot(reach, into));
        const bool is_a_floor = into == stage.down && !physics.is_top_down;
        const double straight = is_a_floor ? physics.longest_fall(stage) : stride;
        add(resting - into * (straight / 4), into * straight);
        for (const double side : {-1.0, 1.0}) {
            const Vec start = resting - along * (side * abs(dot(reach, along)));
            add(start,
                along * (side * stride) + into * (is_a_floor ? physics.press(stage) : stride));
            // Slowly along a wall, as at the top of a jump.
            if (!is_a_floor) add(start, along * (side * stride / 2) + into * stride);
        }
    }
    // A slope, or a round piece, is nowhere near the sides of its bounds.
    for (const double side : {-1.0, 1.0}) {
        const Shape body = placed_at(
            stage.body, center_of(bounds) - Vec{side * reach.x, 0} - stage.down * (half.y / 2));
        const std::optional<Impact> impact =
            type_of(piece.shape) != ShapeType::box
                ? first_impact(body, piece.shape, {side * reach.x, 0})
                : std::nullopt;
        if (impact) {
            add(anchor_of(body) + Vec{side * reach.x * impact->time * (1 - 1e-9), 0},
                {side * stride, 0});
        }
    }
    return frames;
}

std::vector<Piece> surface_near_the_start(const Stage& stage, bool& is_partial) {
    constexpr std::size_t most_pieces = 40'000;
    const BoxD all = bounds_of(stage.terrain);
    is_partial = piece_count(stage.terrain) > most_pieces;
    if (!is_partial) return pieces_near(stage.terrain, all, Among::surface);
    std::vector<Piece> pieces;
    for (double reach = 16 * stage.tile; pieces.size() < most_pieces / 4 && is_partial;
         reach *= 2) {
        const BoxD area = grown_by(bounds_of(stage.body), reach);
        pieces = pieces_near(stage.terrain, area, Among::surface);
        is_partial = joined(area, all) != area;
    }
    return pieces;
}

std::map<Quantity, std::size_t> counts_of(const std::vector<LevelHunt::Find>& finds) {
    std::map<Quantity, std::size_t> counts;
    for (const LevelHunt::Find& find : finds) ++counts[find.fault];
    return counts;
}

void note_replies(LevelHunt& hunt, const Variant& mover, const std::vector<Pair>& frames,
                  const std::vector<Reply>& replies) {
    Quantities seen;
    for (std::size_t i = 0; i < frames.size() && hunt.error.empty(); ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        hunt.error = replies[i].error;
        hunt.is_judged = replies[i].blame != Reply::Blame::graze;
        if (!hunt.error.empty()) hunt.example = cut_out(frames[i]);
        if (!answer) continue;
        for (const Quantity fault : judge(mover, frames[i], *answer).wrong.list()) {
            if (!seen.has(fault))
                hunt.finds.push_back({anchor_of(frames[i].a), frames[i].motion.value(), fault});
            seen.add_if(true, fault);
        }
    }
    ++hunt.pieces;
}

}  // namespace

std::string LevelHunt::summary() const {
    const std::string tried = fmt::format("{} pieces of surface{}", count_text(pieces),
                                          is_partial ? " near the start" : "");
    if (!error.empty()) return (is_judged ? "The mover failed: " : "Not judged. ") + error;
    std::vector<std::string> kinds;
    for (const auto& [fault, count] : counts_of(finds))
        kinds.push_back(fmt::format("{} {}", count_text(count), name_of(fault)));
    if (!finished)
        return fmt::format("Hunting: {} faults in {} so far…", count_text(finds.size()), tried);
    return finds.empty() ? fmt::format("No fault at any of {}.", tried)
                         : fmt::format("Of {}: {}.", tried, joined_text(kinds, ", "));
}

Job<LevelHunt> hunt_in(Stage stage, Variant mover, Physics physics) {
    LevelHunt hunt;
    for (const Piece& piece : surface_near_the_start(stage, hunt.is_partial)) {
        const std::vector<Pair> frames = frames_at(piece, stage, physics);
        while (!try_now([&] { note_replies(hunt, mover, frames, mover.answer_all(frames)); })) {
            co_yield Pause{};
        }
        if (!hunt.error.empty()) break;
        if (hunt.pieces % 128 == 0) {
            co_yield hunt;
        }
        co_yield Pause{};
    }
    if (!hunt.finds.empty() && hunt.error.empty()) {
        const std::map<Quantity, std::size_t> counts = counts_of(hunt.finds);
        const Quantity fault =
            std::ranges::max_element(counts, {}, &std::pair<const Quantity, std::size_t>::second)
                ->first;
        const LevelHunt::Find& first =
            *std::ranges::find(hunt.finds, fault, &LevelHunt::Find::fault);
        const std::function<bool(const Pair&)> has_the_fault = [&](const Pair& pair) {
            const std::optional<Answer> answer = mover.answer_all({&pair, 1}).front().answer;
            return answer && questions::move().is_uncontested(pair) &&
                   judge(mover, pair, *answer).wrong.has(fault);
        };
        Job<Pair> shrinking =
            shrink(cut_out({placed_at(stage.body, first.at), stage.terrain, first.motion}),
                   has_the_fault, 1500);
        while (shrinking.resume()) {
            co_yield Pause{};
        }
        hunt.example = shrinking.finish();
    }
    hunt.finished = true;
    co_return hunt;
}

}  // namespace graze::level
