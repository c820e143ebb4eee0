#include "graze/play/games/game_figure.hpp"

#include "graze/play/games/breakout.hpp"
#include "graze/play/games/bullets.hpp"
#include "graze/play/games/pong.hpp"

namespace graze::games {
namespace {

using draw::Label;
using draw::outline_of;
using draw::Role;

BoxD field_of(Game game) {
    constexpr std::array sizes{pong::field, breakout::field, bullets::field};
    return {{0, 0}, sizes.at(static_cast<std::size_t>(game))};
}

void draw_court(draw::Drawing& drawing, const Recording& recording, std::size_t run) {
    const GameState& state = recording.now().runs.at(run);
    const bool is_pong = state.game == Game::pong;
    const BoxD field = field_of(state.game);
    for (const Obstacle& wall : is_pong ? pong::walls() : std::vector<Obstacle>{}) {
        const BoxD inside{max_each(wall.box.min, field.min), min_each(wall.box.max, field.max)};
        drawing.push_back({outline_of(inside), {Role::axis, 0, 1}});
    }
    for (const Obstacle& block : state.court.blocks)
        drawing.push_back({outline_of(block.box), {Role::meeting, 1.5, 0.3}});
    drawing.push_back(
        {outline_of(is_pong ? pong::paddle_box(state.court) : breakout::paddle_box(state.court)),
         {Role::second, 1.5, 0.5}});

    constexpr std::size_t trail = 10;
    for (std::size_t age = min(trail, state.frame - recording.first_frame()) + 1; age-- > 0;) {
        const CircleD ball{recording.at(state.frame - age).runs[run].court.ball.at,
                           is_pong ? pong::radius : breakout::radius};
        drawing.push_back({outline_of(ball),
                           {Role::first, 1, age == 0 ? 1.0 : 0.0, false,
                            age == 0 ? 1 : 0.6 - 0.05 * static_cast<double>(age)}});
    }
}

void draw_battle(draw::Drawing& drawing, const Battle& battle) {
    const auto draw_sprite = [&](const Sprite& sprite, const CircleD& shape) {
        constexpr std::array roles{Role::first, Role::meeting, Role::current};
        const Role role = roles.at(static_cast<std::size_t>(sprite.type));
        drawing.push_back({outline_of(shape), {role, 1.5, 0.22}});
        drawing.push_back(
            {Label{shape.center, std::string(name_of(sprite.type)), Label::Place::pinned},
             {Role::text}});
    };
    for (const Sprite& enemy : battle.enemies) draw_sprite(enemy, bullets::enemy_shape(enemy));
    for (const Sprite& bullet : battle.bullets) draw_sprite(bullet, bullets::bullet_shape(bullet));
    const Vec tip{battle.player, bullets::player_height};
    drawing.push_back({outline_of(PolygonD{{tip, tip + Vec{-14, -24}, tip + Vec{14, -24}}}),
                       {Role::second, 1.5, 0.5}});
}

}  // namespace

draw::Camera camera_for(Game game, Vec viewport) {
    draw::Camera camera{.y_up = game == Game::bullets, .size = viewport};
    camera.fit(field_of(game), 0.96);
    return camera;
}

draw::Drawing drawing_of(const Recording& recording, std::size_t run) {
    const GameState& state = recording.now().runs.at(run);
    draw::Drawing drawing{{outline_of(field_of(state.game)), {Role::axis, 1.5}}};
    if (state.game == Game::bullets) {
        draw_battle(drawing, state.battle);
    } else {
        draw_court(drawing, recording, run);
    }
    constexpr std::size_t lingers = 30;
    std::map<std::string, draw::Mark> latest_of_kind;
    for (std::size_t age = min(lingers, state.frame - recording.first_frame()) + 1; age-- > 0;) {
        for (const GameFault& fault : recording.at(state.frame - age).runs[run].faults) {
            const double opacity = 1 - static_cast<double>(age) / (lingers + 1);
            for (const Shape& shape : {fault.pair.a, fault.pair.b}) {
                // A wall is far larger than the field.
                if (magnitude_of(shape) < 1e4)
                    drawing.push_back({outline_of(shape), {Role::missed, 2.5, 0, false, opacity}});
            }
            const std::string name(name_of(fault.kind));
            latest_of_kind[name] = {Label{bounds_of(fault.pair.a).min, name},
                                    {Role::missed, 0, 0.85 * opacity, false, opacity}};
        }
    }
    // Labels are placed last first, so these keep clear of the sprites' letters.
    for (const auto& entry : latest_of_kind) drawing.insert(drawing.begin(), entry.second);
    return drawing;
}

}  // namespace graze::games
