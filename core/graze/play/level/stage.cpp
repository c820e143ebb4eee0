#include "graze/play/level/stage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::level {
namespace {

double tile_size_of(const Scene& scene, std::optional<std::size_t> character) {
    for (const Body& body : scene.bodies) {
        if (const auto* tiles = form_in<Tiles>(body.shape); tiles != nullptr && !body.is_passable)
            return tiles->size.y;
    }
    const double own = character ? size_of(bounds_of(scene.bodies[*character].shape)).y : 0;
    if (own > 0) return own;
    const Vec size = size_of(scene.bounds());
    return std::ldexp(1.0, std::ilogb(max({size.x / 24, size.y / 12, 1e-6})));
}

bool is_clear(const Shape& body, const Shape& terrain) {
    return relation_among(body, pieces_in_play(body, 0, terrain)) != Relation::overlapping;
}

Shape cleared(const Shape& body, const Shape& terrain) {
    if (is_clear(body, terrain)) return body;
    const Contact contact = contact_of(body, terrain);
    const Shape out = translated(body, contact.normal * -contact.depth);
    return is_clear(out, terrain)
               ? out
               : translated(body, contact.normal * (-contact.depth * (1 + 1e-6)));
}

/// On the piece from which it can walk farthest to the left, where the seams show first.
Shape on_a_long_floor(const Stage& stage) {
    BoxD area = bounds_of(stage.terrain);
    area.max = min_each(area.max, area.min + Vec{200, 200} * stage.tile);
    std::vector<Piece> pieces = pieces_near(stage.terrain, area, Among::surface);
    if (pieces.empty())
        pieces = pieces_near(stage.terrain, bounds_of(stage.terrain), Among::surface);
    const Vec size = size_of(bounds_of(stage.body));
    Shape best = placed_at(stage.body, center_of(area));
    double longest = -1;
    constexpr std::size_t most_tried = 400;
    for (std::size_t i = 0; i < pieces.size(); i += pieces.size() / most_tried + 1) {
        const BoxD top = bounds_of(pieces[i].shape);
        const Shape body =
            placed_at(stage.body, {center_of(top).x, (stage.down.y > 0 ? top.min.y : top.max.y) -
                                                         stage.down.y * size.y / 2});
        // The roof of a closed room is a long floor too, but is outside the level.
        const bool is_on_the_roof = !strictly_contains(bounds_of(stage.terrain), anchor_of(body));
        double room = is_clear(body, stage.terrain) ? 0 : -1;
        for (; room >= 0 && room < 8; ++room) {
            const Shape there = translated(body, {-(room + 1) * stage.tile, 0});
            if (!is_clear(there, stage.terrain) ||
                is_clear(translated(there, stage.down * (size.y / 8)), stage.terrain))
                break;
        }
        if (is_on_the_roof && room > 0) room /= 4;
        if (room <= longest) continue;
        longest = room;
        best = body;
    }
    return best;
}

}  // namespace

BodyChoice casting_for(const Variant& mover, BodyChoice wanted) {
    const ShapeType usual = mover->types().value_or(PairTypes{}).a;
    if (!mover->fits(wanted.body.value_or(ShapeType::box), ShapeType::tiles)) wanted.body = usual;
    const Staging staging = mover->runner->capabilities().staging;
    if (staging.tile > 0 && staging.size != Vec{}) {
        wanted.body = usual;
        wanted.size = staging.size / staging.tile;
    }
    return wanted;
}

std::optional<std::size_t> character_in(const Scene& scene) {
    const auto moves = [](const Body& body) { return body.motion && !is_solid(body.shape); };
    auto found = std::ranges::find_if(scene.bodies, moves);
    // "Spawn platform" must not win over "player".
    for (const bool is_exact : {true, false}) {
        for (const char* word : {"player", "hero", "spawn"}) {
            if (found != scene.bodies.end()) break;
            found = std::ranges::find_if(scene.bodies, [&](const Body& body) {
                const std::string name = lower_case(body.name);
                return !is_solid(body.shape) && (is_exact ? name == word : name.starts_with(word));
            });
        }
    }
    return found != scene.bodies.end()
               ? std::optional(static_cast<std::size_t>(found - scene.bodies.begin()))
               : std::nullopt;
}

std::optional<std::string> warning_of_moving_solids(const Scene& scene,
                                                    std::optional<std::size_t> character) {
    std::vector<std::size_t> moving;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Body& body = scene.bodies[i];
        if (i != character && !body.is_passable && body.motion.value_or(Vec{}) != Vec{})
            moving.push_back(i);
    }
    if (moving.empty()) return std::nullopt;
    const std::string first = json_quoted(printable(scene.label(moving.front())));
    return "Only the character moves: " + (moving.size() == 1
                                               ? first + " has a motion, but stands still."
                                               : first + " and " + count_text(moving.size() - 1) +
                                                     " more have a motion, but stand still.");
}

Stage stage_of(const Scene& scene, const BodyChoice& casting) {
    const std::optional<std::size_t> own = character_in(scene);
    Stage stage{.terrain = scene.terrain_for(own),
                .tile = tile_size_of(scene, own),
                .down = {0, scene.y_up ? -1.0 : 1.0}};
    const Shape* character = own ? &scene.bodies[*own].shape : nullptr;
    const bool keeps_its_shape = character != nullptr && has_inside(type_of(*character)) &&
                                 size_of(bounds_of(*character)).y > 0 && !casting.body;
    stage.body = keeps_its_shape ? *character
                                 : body_shaped(casting.body.value_or(ShapeType::box),
                                               casting.size * stage.tile);
    if (casting.start || (character != nullptr && !keeps_its_shape))
        stage.body = placed_at(stage.body, casting.start ? *casting.start : anchor_of(*character));
    if (!casting.start && character == nullptr) stage.body = on_a_long_floor(stage);
    stage.body = cleared(stage.body, stage.terrain);
    return stage;
}

}  // namespace graze::level
