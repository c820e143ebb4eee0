#include "graze/play/level/stage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "graze/geometry/moving_parts.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/escape.hpp"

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

/// The greater, the better. Zero is none.
int claim_to_be_the_character(const Body& body) {
    if (is_solid(body.shape)) return 0;
    const std::string name = lower_case(body.name);
    const auto begins = [&name](const char* word) { return name.starts_with(word); };
    const bool is_a_platform =
        body.one_way ||
        std::ranges::any_of(std::array{"lift", "elevator", "platform", "crusher"}, begins);
    if (body.motion && !is_a_platform) return name == "player" || name == "hero" ? 9 : 8;
    int claim = 7;
    // "Spawn platform" must not win over "player".
    for (const bool is_exact : {true, false}) {
        for (const char* word : {"player", "hero", "spawn"}) {
            if (is_exact ? name == word : begins(word)) return claim;
            --claim;
        }
    }
    return body.motion ? 1 : 0;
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

Travel Travel::next(double pace, bool goes_to_and_fro) const {
    if (!goes_to_and_fro) return {to, to + pace};
    const bool returns = to >= frames_in_a_swing || (is_returning && to > 0);
    return {to, std::clamp(to + (returns ? -pace : pace), 0.0, 1.0 * frames_in_a_swing), returns};
}

Shape Travel::terrain(const Shape& at_the_start) const {
    return advanced(at_the_start, from, to - from);
}

std::optional<std::size_t> character_in(const Scene& scene) {
    std::optional<std::size_t> best;
    int best_claim = 0;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const int claim = claim_to_be_the_character(scene.bodies[i]);
        if (claim <= best_claim) continue;
        best = i;
        best_claim = claim;
    }
    return best;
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
