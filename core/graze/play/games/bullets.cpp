#include "graze/play/games/bullets.hpp"

#include "graze/algorithms/catalogue.hpp"

namespace graze::games::bullets {
namespace {

using Strike = ShotRecord::Strike;

Type random_type(Random& random) {
    return static_cast<Type>(random.integer(0, 2));
}

/// Enemies come in rows of up to three, shoulder to shoulder.
void spawn(GameState& state, double dt) {
    Battle& battle = state.battle;
    battle.until_spawn -= dt;
    if (battle.until_spawn > 0) return;
    battle.until_spawn = battle.random.between(0.8, 1.6) / battle.crowding;
    const int count = battle.random.integer(1, 3);
    const int left = battle.random.integer(30, 450 - 48 * (count - 1));
    for (int i = 0; i < count; ++i) {
        battle.enemies.push_back({state.next_id++,
                                  random_type(battle.random),
                                  {static_cast<float>(left + 48 * i), 662}});
    }
}

/// The automatic player heads for the lowest enemy, fires all the time, and sometimes errs.
void move_and_fire(GameState& state, const FrameInput& input) {
    Battle& battle = state.battle;
    const double reach = 260 * input.dt;
    const bool chasing = input.automatic && !battle.enemies.empty();
    const double step =
        chasing ? std::clamp(enemy_shape(battle.enemies.front()).center.x - battle.player, -reach,
                             reach)
                : input.steer * reach;
    battle.player = std::clamp(battle.player + step, 15.0, field.x - 15);

    battle.until_fire = max(0.0, battle.until_fire - input.dt);
    if (battle.until_fire > 0 || !(chasing || input.fire)) return;
    Type type = input.fire.value_or(Type::x);
    if (chasing) {
        type = battle.random.chance(0.7) ? winner_against(battle.enemies.front().type)
                                         : random_type(battle.random);
    }
    battle.until_fire = 0.2 / battle.crowding;
    battle.bullets.push_back(
        {state.next_id++, type, cast<float>(Vec{battle.player, player_height})});
    state.events.emplace_back("fire");
}

std::vector<ShotRecord::Flight> fly(std::vector<Sprite>& sprites,
                                    CircleD (*shape_of)(const Sprite&), float rise) {
    std::vector<ShotRecord::Flight> flights;
    flights.reserve(sprites.size());
    for (Sprite& sprite : sprites) {
        const CircleD before = shape_of(sprite);
        sprite.at.y += rise;
        flights.push_back({sprite.id, before, shape_of(sprite).center - before.center});
    }
    return flights;
}

/// Every enemy against every bullet. The hits are filed by the time at which they happen.
std::multimap<double, Strike> find_hits(GameState& state, const Rules& rules,
                                        const ShotRecord& record) {
    const Variant test = test_for(rules);
    std::multimap<double, Strike> hits;
    for (std::size_t enemy = 0; enemy < record.enemies.size(); ++enemy) {
        for (std::size_t bullet = 0; bullet < record.bullets.size(); ++bullet) {
            ++state.tests;
            const Strike strike{enemy, bullet};
            const Answer answer = test.run(test->asks().needs_motion() ? record.swept_pair(strike)
                                                                       : record.final_pair(strike));
            if (answer.hit) hits.emplace(answer.time.value_or(1), strike);
        }
    }
    return hits;
}

void resolve(GameState& state, const Rules& rules, ShotRecord& record) {
    Battle& battle = state.battle;
    const std::vector<Sprite> enemies = battle.enemies;
    const std::vector<Sprite> shots = battle.bullets;
    std::set<int> doomed;
    const auto remove = [&](std::vector<Sprite>& live, std::size_t index_in_copy, int id,
                            Strike cause) {
        doomed.insert(id);
        if (rules.has(Repair::removal_by_identity))
            return record.removals.push_back({cause, id, id});
        if (index_in_copy >= live.size()) {
            state.events.emplace_back("past-the-end");
            return record.removals.push_back({cause, id});
        }
        record.removals.push_back({cause, id, live[index_in_copy].id});
        live.erase(live.begin() + static_cast<std::ptrdiff_t>(index_in_copy));
    };
    for (const auto& [time, hit] : find_hits(state, rules, record)) {
        const Sprite& enemy = enemies[hit.enemy];
        const Sprite& bullet = shots[hit.bullet];
        if (rules.has(Repair::one_hit) && (doomed.contains(bullet.id) || doomed.contains(enemy.id)))
            continue;
        record.strikes.push_back(hit);
        remove(battle.bullets, hit.bullet, bullet.id, hit);
        if (bullet.type == winner_against(enemy.type)) {
            state.events.emplace_back("win");
            ++state.score;
            remove(battle.enemies, hit.enemy, enemy.id, hit);
        } else {
            state.events.emplace_back(bullet.type == enemy.type ? "draw" : "loss");
        }
    }
    if (!rules.has(Repair::removal_by_identity)) return;
    for (auto* live : {&battle.enemies, &battle.bullets}) {
        std::erase_if(*live, [&](const Sprite& sprite) { return doomed.contains(sprite.id); });
    }
}

void note_survivors(std::vector<ShotRecord::Flight>& flights, const std::vector<Sprite>& live) {
    for (ShotRecord::Flight& flight : flights)
        flight.survives = std::ranges::find(live, flight.id, &Sprite::id) != live.end();
}

}  // namespace

Type winner_against(Type enemy) {
    return static_cast<Type>((static_cast<int>(enemy) + 1) % 3);
}

Variant test_for(const Rules& rules) {
    static const Variant published(algorithm_named("any/bounding-boxes"));
    static const Variant round(algorithm_named("circle-circle/squared"));
    static const Variant swept(algorithm_named("swept/quadratic"), Precision::float64);
    if (rules.test) return *rules.test;
    if (rules.swept()) return swept;
    return rules.has(Repair::true_shapes) ? round : published;
}

void start(GameState& state, const Setup& setup) {
    state.battle = {
        .player = field.x / 2, .crowding = setup.crowding, .random = Random(setup.seed)};
}

ShotRecord play(GameState& state, const Rules& rules, const FrameInput& input) {
    Battle& battle = state.battle;
    spawn(state, input.dt);
    move_and_fire(state, input);
    const auto dt = static_cast<float>(input.dt);
    ShotRecord record{fly(battle.enemies, enemy_shape, -70 * dt),
                      fly(battle.bullets, bullet_shape, 420 * dt)};
    resolve(state, rules, record);
    note_survivors(record.enemies, battle.enemies);
    note_survivors(record.bullets, battle.bullets);

    // Bullets fade before the top, so that nothing is struck before it can be seen.
    std::erase_if(battle.bullets, [](const Sprite& bullet) { return bullet.at.y > 580; });
    const auto escaped =
        std::erase_if(battle.enemies, [](const Sprite& enemy) { return enemy.at.y < -22; });
    state.lost += static_cast<int>(escaped);
    state.events.insert(state.events.end(), escaped, "escaped");
    return record;
}

}  // namespace graze::games::bullets
