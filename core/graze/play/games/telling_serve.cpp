#include "graze/play/games/telling_serve.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "graze/play/games/breakout.hpp"
#include "graze/play/games/pong.hpp"

namespace graze::games {
namespace {

/// The ball just before it meets the paddle, and its move in a frame. x runs along the paddle from
/// its near end, and y into its face. Places are in radii.
struct Aim {
    Vec place;
    Vec step;
};

// clang-format off
constexpr std::array<Aim, 8> aims_at_paddle{{
    {{-1.2, -0.7}, {4, 1}}, {{-1.2, -0.6}, {2, 1}}, {{-1.1, -0.9}, {2, 2}}, {{-1.1, -0.3}, {3, 1}},
    {{-0.5, -1.1}, {1, 4}}, {{-0.9, -0.9}, {1, 3}}, {{-0.1, -1.1}, {-1, 4}}, {{2, -1.1}, {2, 4}}}};
// clang-format on

/// So many frames before the ball is there.
Ball serve_for(Game game, Aim aim, std::size_t frames) {
    const Court court = start({game}).court;
    const Vec way = aim.step * static_cast<double>(frames);
    if (game == Game::breakout)
        return {breakout::paddle_box(court).min + aim.place * breakout::radius - way, aim.step};
    const auto turned_to_pong = [](Vec v) { return Vec{-v.y, v.x}; };
    const BoxD paddle = pong::paddle_box(court);
    return {Vec{paddle.max.x, paddle.min.y} + turned_to_pong(aim.place * pong::radius - way),
            turned_to_pong(aim.step) / usual_frame_time(game)};
}

}  // namespace

Job<std::optional<TellingServe>> find_telling_serve(Game game, Variant bounce) {
    // The run-up is for the viewer. Trying it too would cost a call in each frame.
    const std::size_t run_up = game == Game::pong ? 60 : 18;
    const Rules rules{{}, std::move(bounce)};
    const FrameInput still_paddle{usual_frame_time(game), false};
    std::optional<TellingServe> found;
    for (const Aim aim : aims_at_paddle) {
        GameState state = start({game, 1, serve_for(game, aim, 0)});
        while (state.frame < 16 && state.lost == 0) {
            co_yield Pause{};
            GameState next = state;
            if (!try_now([&] { advance(next, rules, still_paddle); })) continue;
            state = std::move(next);
            if (state.faults.empty() || !state.court.misjudged) continue;
            const TellingServe serve{serve_for(game, aim, run_up), run_up + state.frame};
            if (std::ranges::count(state.faults, Quantity::stuck, &GameFault::kind) > 0)
                co_return serve;
            if (!found) found = serve;
        }
    }
    co_return found;
}

}  // namespace graze::games
