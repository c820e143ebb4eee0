#include "graze/analysis/flight/aftermath.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "graze/analysis/verdict.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

constexpr std::size_t frames_of_aftermath = 6;

bool is_in_overlap(const Pair& pair) {
    return relation_of(pair.a, pair.b) == Relation::overlapping;
}

Pair a_step_later(const Pair& pair, const Answer& answer) {
    const Velocities<double> after = velocities_after(answer, velocities_of(pair));
    const Vec push = answer.push.value_or(Vec{});
    // The push is a's as it is seen from b. Two free bodies share it.
    const Vec push_b = answer.velocity_b ? push / -2 : Vec{};
    Pair later{translated(pair.a, push + push_b + after.a), translated(pair.b, push_b + after.b),
               after.a - after.b};
    if (pair.motion_b) later.motion_b = after.b;
    return later;
}

/// Shapes that part, and are too deep to get clear in one step, are as a bounce has just left them.
bool has_just_bounced(const Pair& pair) {
    return is_in_overlap(pair) && is_in_overlap(a_step_later(pair, {})) &&
           dot(pair.motion.value(), contact_of(pair.a, pair.b).normal) < 0;
}

bool is_a_place(const Pair& pair) {
    return length(anchor_of(pair.a)) + length(anchor_of(pair.b)) < 1e15;
}

std::string sticking_text(const std::vector<LaterFrame>& frames) {
    std::vector<std::string> measures;
    measures.reserve(frames.size());
    const Pair& first = frames.front().pair;
    const bool are_balls =
        type_of(first.a) == ShapeType::circle && type_of(first.b) == ShapeType::circle;
    for (const LaterFrame& frame : frames) {
        const Pair& pair = frame.pair;
        measures.push_back(brief_text(are_balls ? length(anchor_of(pair.a) - anchor_of(pair.b))
                                                : contact_of(pair.a, pair.b).depth,
                                      3));
    }
    const std::string list = joined_text(measures, ", ");
    return "They stick: in the next frames " +
           (are_balls ? "the centres are " + list + " apart." : "they overlap by " + list + '.');
}

}  // namespace

std::vector<LaterFrame> aftermath_of(const Variant& bounce, const Pair& pair) {
    const auto ask = [&bounce](const Pair& asked) {
        return bounce.answer_all({&asked, 1}).front().answer;
    };
    Pair now = bounce->in_its_forms(pair);
    std::optional<Answer> answer = has_just_bounced(now) ? Answer{} : ask(now);
    std::vector<LaterFrame> frames;
    frames.reserve(frames_of_aftermath);
    while (answer && frames.size() < frames_of_aftermath) {
        now = a_step_later(now, *answer);
        answer = is_a_place(now) ? ask(now) : std::nullopt;
        if (!answer) break;
        const Judgement judgement = judge(bounce, now, *answer);
        frames.push_back({now, judgement.wrong, judgement.answer.hit});
    }
    return frames;
}

std::string aftermath_text(const std::vector<LaterFrame>& frames, bool is_wrong_already) {
    std::vector<std::string> sentences;
    const auto wrong =
        std::ranges::find_if(frames, [](const LaterFrame& frame) { return !frame.faults.empty(); });
    if (wrong != frames.end() && !is_wrong_already) {
        const Quantity fault = wrong->faults.list().front();
        sentences.push_back(fmt::format("{} frame{} later it {} ({}).", wrong - frames.begin() + 1,
                                        wrong == frames.begin() ? "" : "s", meaning_of(fault),
                                        name_of(fault)));
    }
    if (std::ranges::count_if(frames, &LaterFrame::bounced) >= 3 &&
        std::ranges::all_of(frames, is_in_overlap, &LaterFrame::pair))
        sentences.push_back(sticking_text(frames));
    return joined_text(sentences, " ");
}

}  // namespace graze
