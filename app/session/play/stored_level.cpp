#include <deque>
#include <utility>

#include "session/play/played_level.hpp"
#include "session/stored_fields.hpp"

namespace graze {
namespace {

void physics_fields(StoredFields& field, level::Physics& physics) {
    field("top_down", physics.is_top_down);
    field("speed", physics.speed, Within{0.1, 1000});
    field("gravity", physics.gravity, Within{0.1, 10'000});
    field("dt", physics.frame_seconds, Within{0.001, 1});
}

}  // namespace

void level_fields(StoredFields& field, StoredLevel& stored) {
    field("course", stored.on_course);
    field("movers", stored.mover_ids, AlgorithmId{LevelChoices::referee});
    field.require(!stored.mover_ids.empty() && stored.mover_ids.size() <= LevelChoices::most_movers,
                  "movers", "expected 1 to 4 movers");
    field("lead", stored.lead, Within{0, LevelChoices::most_movers - 1});
    field("body", stored.casting.body);
    const ShapeType body = stored.casting.body.value_or(ShapeType::box);
    field.require(body == ShapeType::box || body == ShapeType::circle || body == ShapeType::capsule,
                  "body", "expected box, circle or capsule");
    field("start", stored.casting.start, Within{-1e12, 1e12});
    field("physics", stored.physics, physics_fields);
    field.if_present("to_and_fro", stored.to_and_fro);
    field("automatic", stored.automatic);
    field("ghosts", stored.as_ghosts);
    field("scorecard", stored.shows_scorecard);
    field("playing", stored.playing);
    field("frame", stored.frame, Within{0, 1e9});

    std::size_t room = level::Recording::capacity;
    field("inputs", stored.inputs, [&room](StoredFields& member, StoredLevel::Stretch& stretch) {
        member("frames", stretch.frames, Within{1, static_cast<double>(room)});
        room -= stretch.frames;
        member("right", stretch.right, Within{-1, 1});
        member("down", stretch.down, Within{-1, 1});
        member("physics", stretch.physics, physics_fields);
    });
}

StoredLevel PlayedLevel::stored(bool with_the_run) const {
    StoredLevel kept{*this, playing};
    if (!with_the_run) return kept;
    // Once its first frames are forgotten, a run cannot be played again.
    kept.playing = playing || first_frame() > 0;
    if (first_frame() > 0) return kept;

    kept.frame = frame();
    std::optional<level::Input> last;
    for (const level::Input& input : recording().inputs()) {
        if (std::exchange(last, input) != input) {
            StoredLevel::Stretch& stretch = kept.inputs.emplace_back();
            if (input.controls) stretch = {0, input.controls->right, input.controls->down};
            if (input.physics != physics) stretch.physics = input.physics;
        }
        ++kept.inputs.back().frames;
    }
    return kept;
}

void PlayedLevel::restore(const StoredLevel& stored) {
    static_cast<LevelChoices&>(*this) = stored;
    lead = min(lead, mover_ids.size() - 1);
    playing = stored.playing;
    std::deque<level::Input> inputs;
    for (const StoredLevel::Stretch& stretch : stored.inputs) {
        level::Input input{stretch.physics.value_or(physics)};
        if (stretch.right) input.controls = {*stretch.right, stretch.down.value_or(0)};
        inputs.insert(inputs.end(), stretch.frames, input);
    }
    replay(start(), std::move(inputs), stored.frame);
}

}  // namespace graze
