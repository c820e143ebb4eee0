#include "graze/play/games/rules.hpp"

namespace graze::games {

std::string_view name_of(Game game) {
    constexpr std::array names{"pong", "breakout", "bullets"};
    return names.at(static_cast<std::size_t>(game));
}

std::string_view title_of(Game game) {
    constexpr std::array names{"Pong", "Breakout", "ThreeBullets"};
    return names.at(static_cast<std::size_t>(game));
}

std::string_view name_of(Type type) {
    constexpr std::array names{"X", "C", "S"};
    return names.at(static_cast<std::size_t>(type));
}

std::vector<RepairInfo> repairs_for(Game game) {
    std::vector<RepairInfo> repairs{
        {Repair::swept, "Swept contact",
         "Casts the true shapes along the step, and carries on with the rest of it after a "
         "bounce."},
        {Repair::true_shapes, "True shapes",
         "Tests the real shapes with a sound test, in place of a strip, edges or bounding boxes."}};
    if (game != Game::bullets) {
        repairs.push_back({Repair::true_normal, "True normal",
                           "Reflects about the contact's normal, and only when approaching."});
        repairs.push_back({Repair::careful_paddle, "Paddle stops at the ball",
                           "The paddle no longer moves into the ball."});
    }
    if (game != Game::pong) {
        repairs.push_back({Repair::removal_by_identity, "Remove after the loop",
                           "Removes by identity once the loop is over, so no index goes stale."});
    }
    if (game == Game::bullets) {
        repairs.push_back({Repair::one_hit, "One hit for each bullet",
                           "A bullet that has struck is spent, and a destroyed enemy is gone."});
    }
    return repairs;
}

Rules Rules::repaired(Game game) {
    Rules rules;
    for (const RepairInfo& info : repairs_for(game)) rules.repairs.insert(info.repair);
    return rules;
}

bool can_swap_in(const Algorithm& algorithm, Game game) {
    const Question* question = &algorithm.asks();
    if (question->is_a_bounce()) {
        return game != Game::bullets && !algorithm.habits.moves_b &&
               (algorithm.fits(ShapeType::circle, ShapeType::box) ||
                algorithm.fits(ShapeType::box, ShapeType::box));
    }
    // Otherwise a game asks whether the shapes meet, or when.
    if (question != &questions::overlap() && question != &questions::sweep()) return false;
    if (game == Game::bullets) return algorithm.fits(ShapeType::circle, ShapeType::circle);
    const bool for_top_edge = game == Game::breakout && !algorithm.asks().needs_motion() &&
                              algorithm.fits(ShapeType::segment, ShapeType::circle);
    return for_top_edge || algorithm.fits(ShapeType::box, ShapeType::circle);
}

double usual_frame_time(Game game) {
    return game == Game::breakout ? 0.033 : 0.016;
}

}  // namespace graze::games
