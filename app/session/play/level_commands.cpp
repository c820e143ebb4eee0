#include "session/play/level_commands.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "session/commands.hpp"

namespace graze {
namespace {

/// The middle of a view of this place that shows no more than it must of what is outside the level.
Vec framed(Vec place, const level::Stage& stage, const draw::Camera& camera) {
    const BoxD level = grown_by(bounds_of(stage.terrain), stage.tile / 2);
    const Vec half = size_of(camera.visible()) / 2;
    const Vec middle = center_of(level);
    const Vec inside = min_each(max_each(place, min_each(level.min + half, middle)),
                                max_each(level.max - half, middle));
    // A character that has left the level stays in view all the same.
    const Vec reach = max_each(half - Vec{stage.tile, stage.tile}, half / 2);
    return min_each(max_each(inside, place - reach), place + reach);
}

}  // namespace

bool is_a_level(const Input& input) {
    const auto is_tiles = [](const Body& body) { return type_of(body.shape) == ShapeType::tiles; };
    return input.format == Format::ldtk || input.format == Format::godot ||
           (input.format == Format::tiled && std::ranges::any_of(input.scene.bodies, is_tiles));
}

void return_to_level(Session& session) {
    Workbench& bench = session.bench;
    if (bench.openings == session.play.level.openings_at_frame && !bench.parked.empty()) {
        // A frame that the user has changed is theirs, and waits in its turn.
        Document frame = std::move(bench.document);
        bench.go_back();
        if (frame.modified()) bench.parked.push_back(std::move(frame));
    }
}

void toggle_layer(Session& session, const std::string& layer) {
    Document& document = session.bench.document;
    std::vector<Body> bodies = document.scene().bodies;
    const bool was_solid = std::ranges::any_of(
        bodies, [&layer](const Body& body) { return body.layer == layer && !body.is_passable; });
    for (Body& body : bodies) {
        if (body.layer == layer) body.is_passable = was_solid;
    }
    const std::size_t count = bodies.size();
    document.replace(0, count, std::move(bodies));
}

void put_mover_on_level(Session& session, const Variant& mover) {
    PlayedLevel& played = session.play.level;
    std::vector<std::string>& ids = played.mover_ids;
    if (std::ranges::count(ids, mover->id) == 0) {
        // It takes the first place from one of ours, and goes in front of another of the user's.
        if (find_algorithm(ids.front())) ids.erase(ids.begin());
        ids.insert(ids.begin(), mover->id);
        ids.resize(min(ids.size(), PlayedLevel::most_movers));
    }
    played.lead = static_cast<std::size_t>(std::ranges::find(ids, mover->id) - ids.begin());
    if (!mover->fits(type_of(played.stage().body), ShapeType::tiles) || !played.is_staged()) {
        const ShapeType own = mover->types().value().a;
        if (own != ShapeType::box || played.is_staged()) played.casting.body = own;
    }
    played.restart();
    played.playing = true;
}

void start_level_at(Session& session, Vec pixel) {
    PlayedLevel& played = session.play.level;
    const Vec place =
        level_camera(session, played.has_one_view() ? played.lead : played.pressed_pane)
            .to_world(pixel);
    const double step = played.stage().tile / 8;
    played.casting.start = Vec{std::round(place.x / step), std::round(place.y / step)} * step;
    played.playing = true;
}

void hunt_in_level(Session& session, std::size_t walker) {
    session.play.level.lead = walker;
    session.play.level.start_or_stop_hunt(walker);
    session.play.refit();
}

void open_level_frame(Session& session, const Pair& frame, const std::string& id,
                      const std::string& title) {
    Workbench& bench = session.bench;
    session.workbench.show();
    Scene scene = scene_of(frame, title);
    scene.bodies[0].name = "character";
    scene.bodies[1].name = "level";
    scene.y_up = !session.play.level.shows_scorecard && session.play.level.backdrop().y_up;
    bench.visit(std::move(scene), true);
    session.play.level.openings_at_frame = bench.openings;
    bench.selected = 0;
    bench.choose(id);
    bench.question = &questions::move();
    bench.overlays = {};
    show_steps(session, true);
}

draw::Camera level_camera(const Session& session, std::size_t walker) {
    const PlayedLevel& played = session.play.level;
    draw::Camera camera = session.bench.camera;
    camera.center = camera.center + (framed(played.place_of(walker), played.stage(), camera) -
                                     framed(played.place_of(played.lead), played.stage(), camera));
    return camera;
}

void fit_to_level(draw::Camera& camera, const PlayedLevel& played) {
    const level::Stage& stage = played.stage();
    const Vec place = played.place_of(played.lead);
    const Vec half = max_each(Vec{5, 4} * stage.tile, size_of(bounds_of(stage.body)) * 2);
    const level::LevelHunt* hunt = played.hunt_of(played.lead);
    if (hunt != nullptr && !hunt->finds.empty()) {
        BoxD all{place, place};
        for (const level::LevelHunt::Find& find : hunt->finds)
            all = joined(all, {find.at, find.at});
        return camera.fit(grown_by(all, 2 * stage.tile), 0.96);
    }
    camera.fit({place - half, place + half}, 1);
    camera.scale = min(camera.scale, 56 * camera.density / stage.tile *
                                         max(1.0, camera.size.y / (700 * camera.density)));
    camera.center = framed(place, stage, camera);
}

void follow_the_lead(Session& session, Vec before) {
    const PlayedLevel& played = session.play.level;
    draw::Camera& camera = session.bench.camera;
    camera.center = camera.center + (framed(played.place_of(played.lead), played.stage(), camera) -
                                     framed(before, played.stage(), camera));
}

}  // namespace graze
