#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "graze/figures/composition.hpp"
#include "graze/geometry/moving_parts.hpp"
#include "graze/import/layers.hpp"
#include "graze/play/level/level_figure.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/quantity.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/code/coding.hpp"
#include "session/play/level_commands.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using draw::Role;

/// Of the present frame's first fault.
std::optional<Diagnosis> diagnosis_for(const PlayedLevel& played, std::size_t walker) {
    const level::MoverRun& run = played.recording().now().walkers[walker].run;
    if (run.all_faults().empty()) return std::nullopt;
    return diagnosis_of(run.all_faults().list().front(), played.frame_of(walker), run.at - run.from,
                        level::skin_of(played.movers()[walker]));
}

void draw_moving_bodies(draw::Drawing& drawing, const PlayedLevel& played,
                        const draw::Camera& camera) {
    const double frames = played.recording().now().travel.to;
    for (Body body : played.moving_bodies()) {
        body.shape = translated(advanced(body.shape, frames), body.motion.value_or(Vec{}) * frames);
        if (boxes_meet(bounds_of(body.shape), camera.visible()))
            draw_body(drawing, body, camera, Role::second);
    }
}

Canvas level_canvas(const Session& session, const std::vector<std::size_t>& walkers,
                    double weight) {
    const PlayedLevel& played = session.play.level;
    const draw::Camera camera = level_camera(session, walkers.back());
    Composition parts{
        .bounds = played.backdrop_bounds(), .compact = true, .with_grid = false, .weight = weight};
    draw_moving_bodies(parts.extra, played, camera);
    for (const std::size_t walker : walkers) {
        if (const level::LevelHunt* hunt = played.hunt_of(walker))
            draw_finds(parts.extra, *hunt, camera);
        draw_walker(parts.extra, played.recording(), walker, played.stage(), role_of_walker(walker),
                    camera);
    }
    // From far away, the marks would hide what they are about.
    const bool is_near = played.stage().tile * camera.points_per_unit() > 12;
    for (const std::size_t walker : walkers) {
        if (const std::optional<Diagnosis> diagnosis =
                is_near ? diagnosis_for(played, walker) : std::nullopt)
            parts.extra.insert(parts.extra.end(), diagnosis->marks.begin(), diagnosis->marks.end());
    }
    if (played.on_course && is_near) level::draw_hurdle_names(parts.extra, camera);
    return {
        .camera = camera,
        .drawing = compose(played.backdrop(), camera, parts),
        .hint = "Click to start from there. A drag pans, the wheel zooms, and Home fits the view."};
}

Choice mover_choice(const Session& session, std::size_t walker) {
    const PlayedLevel& played = session.play.level;
    const auto choose = [walker](Session& later, const std::string& id) {
        later.play.level.mover_ids.at(walker) = id;
        later.play.level.lead = walker;
    };
    Choice choice{Choice::none};
    for (const Variant& mover : movers_in(session.bench.lineup)) {
        const bool is_named = mover->id == played.mover_ids[walker] &&
                              (played.movers()[walker] || !code::is_judged(*mover.algorithm));
        choice.add(mover->name, command(choose, mover->id), is_named);
    }
    choice.add("The referee", command(choose, PlayedLevel::referee), choice.index == Choice::none);
    return choice;
}

std::string stand_in_note(const Session& session, const std::string& id) {
    if (id == PlayedLevel::referee) return "The exact slide, which the others are judged against.";
    const auto algorithm = find_algorithm(id, session.bench.lineup.available);
    return algorithm && algorithm->asks().is_about_movers()
               ? fmt::format("{} takes a {}, so the referee stands in.", algorithm->name,
                             noun_for(algorithm->types().value().a))
               : printable(id) + " is not running, so the referee stands in.";
}

void add_verdict(LevelSnapshot::Card& card, const Session& session, std::size_t walker) {
    const PlayedLevel& played = session.play.level;
    const level::Mover& mover = played.movers()[walker];
    const level::Walker& now = played.recording().now().walkers[walker];
    const level::LevelHunt* hunt = played.hunt_of(walker);
    const Phrase unjudged{"not judged", Role::current};
    const auto chosen = find_algorithm(played.mover_ids[walker], session.bench.lineup.available);
    if (const code::Objection* objection = chosen ? code::objection_of(*chosen) : nullptr) {
        card.verdict = unjudged;
        card.explanation = objection->cause + " The referee stands in.";
    } else if (mover && (*mover)->is_foreign() && played.failure().starts_with((*mover)->id)) {
        card.verdict = played.failure_is_the_movers() ? Phrase{"✗ error", Role::missed} : unjudged;
        card.explanation = played.failure();
    } else if (hunt != nullptr && !hunt->is_judged) {
        card.verdict = unjudged;
        card.explanation = hunt->error;
    } else if (hunt != nullptr) {
        const bool is_clean = hunt->finds.empty() && hunt->error.empty();
        card.verdict =
            !hunt->finished ? Phrase{"Hunting…", Role::faint}
            : is_clean
                ? Phrase{"✓ nothing found", Role::right}
                : Phrase{hunt->error.empty() ? "✗ each ring is a fault" : "✗ error", Role::missed};
        card.explanation = hunt->summary();
    } else if (const std::optional<Diagnosis> diagnosis = diagnosis_for(played, walker)) {
        card.verdict =
            now.run.faults.empty()
                ? Phrase{"crushed", Role::current}
                : Phrase{fmt::format("✗ {}", name_of(now.run.faults.list().front())), Role::missed};
        card.explanation = diagnosis->sentence;
    } else if (now.fault_count > 0) {
        card.verdict = {fmt::format("{} {} so far", count_text(now.fault_count),
                                    now.fault_count == 1 ? "fault" : "faults"),
                        Role::missed};
        card.explanation = "Each has a dot. ◀ Fault goes back to one, and says what happened.";
    } else if (!mover && played.mover_ids[walker] != PlayedLevel::referee) {
        card.verdict = {"Not running", Role::current};
        card.explanation = stand_in_note(session, played.mover_ids[walker]);
    } else {
        card.verdict = {"✓ no fault so far", Role::right};
        card.explanation =
            mover ? (*mover)->summary : stand_in_note(session, played.mover_ids[walker]);
    }
}

LevelSnapshot::Card card_for(const Session& session, std::size_t walker) {
    const PlayedLevel& played = session.play.level;
    LevelSnapshot::Card card{role_of_walker(walker), mover_choice(session, walker)};
    if (played.mover_ids.size() > 1) {
        const Command remove = [walker](Session& later) {
            std::vector<std::string>& ids = later.play.level.mover_ids;
            if (walker < ids.size() && ids.size() > 1)
                ids.erase(ids.begin() + static_cast<std::ptrdiff_t>(walker));
        };
        card.remove = {"×", remove, "Take this mover away"};
    }
    add_verdict(card, session, walker);
    const level::Mover& mover = played.movers()[walker];
    if (!mover) return card;
    const level::LevelHunt* hunt = played.hunt_of(walker);
    const std::string id = (*mover)->id;
    if (hunt != nullptr && hunt->example) {
        card.actions.push_back(
            {"Step through one",
             command(open_level_frame, *hunt->example, id, "A fault of " + (*mover)->name),
             "Opens one of these faults, shrunk to a few tiles, in the Workbench."});
    } else {
        const Command open = [id, walker](Session& later) {
            const PlayedLevel& own = later.play.level;
            open_level_frame(later, level::cut_out(own.frame_of(walker)), id,
                             fmt::format("Level, frame {}", own.frame()));
        };
        card.actions.push_back({"Step through", open,
                                "Opens this frame in the Workbench, line by line.",
                                played.frame() > 0});
    }
    card.actions.push_back(
        {hunt == nullptr  ? "Hunt"
         : hunt->finished ? "Clear"
                          : "Stop",
         command(hunt_in_level, walker),
         "Hunt tries this mover all over the level, and marks each place where it fails."});
    return card;
}

LevelSnapshot::Scorecard scorecard_of(const Session& session) {
    LevelSnapshot::Scorecard card;
    for (const Quantity fault : faults_of_movers)
        card.meanings.emplace_back(name_of(fault), sentence_for(fault));
    for (const level::Hurdle& hurdle : level::hurdles()) card.obstacles.emplace_back(hurdle.name);
    for (const Variant& mover : movers_in(session.bench.lineup)) {
        LevelSnapshot::Scorecard::Row& row = card.rows.emplace_back();
        row.mover = {.label = mover->name, .tip = mover->summary};
        if (const code::Objection* objection = code::objection_of(*mover.algorithm)) {
            row.mover = {.label = mover->name + ": not judged", .tip = objection->cause};
            continue;
        }
        const auto found = session.play.level.scores().find(mover->id);
        if (found == session.play.level.scores().end()) continue;
        for (const level::Score& score : found->second) {
            const std::string title =
                fmt::format("{}: {}", mover->name, card.obstacles[row.cells.size()]);
            row.cells.push_back(
                {score.passes() ? "✓" : std::string(score.word()),
                 command(open_level_frame, score.frame, mover->id, title),
                 score.error.empty() ? "Click to step through that frame." : score.error,
                 !score.passes()});
        }
    }
    return card;
}

void add_layers(LevelSnapshot& tab, const Scene& scene) {
    std::set<std::string> solid;
    for (const Body& body : scene.bodies) {
        if (!body.is_passable) solid.insert(body.layer);
    }
    for (const std::string& layer : layers_of(scene)) {
        if (layer.empty()) continue;
        tab.layers.push_back(
            toggle(printable(layer), command(toggle_layer, layer), solid.contains(layer)));
    }
}

void add_movers(LevelSnapshot& tab, const Session& session) {
    const PlayedLevel& played = session.play.level;
    const auto layout = [&played](const char* label, bool ghosts, bool scorecard, const char* tip) {
        const Command choose = [ghosts, scorecard](Session& later) {
            later.play.level.shows_scorecard = scorecard;
            if (!scorecard) later.play.level.as_ghosts = ghosts;
            if (!scorecard && !ghosts) later.play.level.stop_hunt();
        };
        const bool on =
            played.shows_scorecard == scorecard && (scorecard || played.has_one_view() == ghosts);
        return toggle(label, choose, on, tip);
    };
    tab.layouts = {
        layout("Side by side", false, false, "A view for each mover."),
        layout("Ghosts", true, false, "All the movers in one view."),
        layout("Scorecard", false, true, "Which mover passes which part of the obstacle course.")};
    const Command add = [](Session& later) {
        PlayedLevel& own = later.play.level;
        own.shows_scorecard = false;
        for (const Variant& mover : movers_in(later.bench.lineup)) {
            if (own.mover_ids.size() < PlayedLevel::most_movers &&
                std::ranges::count(own.mover_ids, mover->id) == 0)
                return own.mover_ids.push_back(mover->id);
        }
    };
    tab.actions = {{"Add a mover", add, "", played.mover_ids.size() < PlayedLevel::most_movers},
                   toggle("Your code", toggle_code_pane, session.scripts.pane_is_open,
                          "Paste or type your own mover (E).")};
}

Choice start_choice(const PlayedLevel& played) {
    const std::optional<Vec> chosen = played.casting.start;
    const auto start_at = [](Session& later, std::optional<Vec> place) {
        later.play.level.casting.start = place;
        later.play.level.shows_scorecard = false;
        later.play.level.playing = true;
    };
    Choice choice{Choice::none};
    choice.add("Start at the beginning", command(start_at, std::optional<Vec>()), !chosen);
    for (const level::Hurdle& hurdle : level::hurdles()) {
        const std::optional place = hurdle.runs.front().corner + Vec{6, 8};
        choice.add(fmt::format("Start at the {}", hurdle.name), command(start_at, place),
                   chosen == place);
    }
    if (choice.index == Choice::none)
        choice.add("Start where you clicked", command(start_at, chosen), true);
    return choice;
}

void add_character(LevelSnapshot& tab, const PlayedLevel& played) {
    const auto viewpoint = [&played](const char* label, bool top_down) {
        const auto turn = [top_down](Session& later) {
            later.play.level.physics.is_top_down = top_down;
        };
        return toggle(label, turn, played.physics.is_top_down == top_down);
    };
    tab.viewpoints = {viewpoint("Run and jump", false), viewpoint("Top-down", true)};
    const auto offer = [&](const char* label, std::optional<ShapeType> body) {
        tab.body.add(
            label, [body](Session& later) { later.play.level.casting.body = body; },
            played.casting.body == body);
    };
    offer("The level's own body", std::nullopt);
    offer("A box", ShapeType::box);
    offer("A circle", ShapeType::circle);
    offer("A capsule", ShapeType::capsule);
    using level::Physics;
    const auto slide = [&](const char* format, double Physics::*part, double unit,
                           Range<double> range, const char* tip) {
        const auto set = [part, unit](Session& later, double value) {
            later.play.level.physics.*part = value / unit;
        };
        tab.physics.push_back({format, played.physics.*part * unit, range, set, tip});
    };
    slide("speed %.1f tiles/s", &Physics::speed, 1, {1, 120}, "How fast it walks.");
    slide("frame time %.0f ms", &Physics::frame_seconds, 1000, {4, 250},
          "Longer frames make longer steps.");
    if (!played.physics.is_top_down)
        slide("gravity %.0f", &Physics::gravity, 1, {5, 300}, "In tiles a second, each second.");
    tab.options = play_options(played, played.automatic, [](Session& later) {
        later.play.level.automatic = !later.play.level.automatic;
    });
    if (played.on_course) {
        tab.start = start_choice(played);
    } else if (!played.moving_bodies().empty()) {
        const Command turn = [](Session& later) {
            later.play.level.to_and_fro = !later.play.level.to_and_fro;
        };
        tab.options.push_back(toggle("Solids go to and fro", turn, played.to_and_fro,
                                     "Each moving solid turns back after about a second."));
    }
}

}  // namespace

Role role_of_walker(std::size_t walker) {
    return std::array{Role::first, Role::current, Role::right, Role::phantom}.at(walker);
}

LevelSnapshot level_of(const Session& session, double weight) {
    const PlayedLevel& played = session.play.level;
    LevelSnapshot tab{.is_the_users = !played.on_course};
    if (tab.is_the_users) add_layers(tab, session.bench.scene());
    add_movers(tab, session);
    add_character(tab, played);
    if (!session.presenting && !session.embedded) tab.code = code_pane(session);
    if (played.shows_scorecard) {
        tab.scorecard = scorecard_of(session);
        return tab;
    }
    std::vector<std::size_t> ghosts;
    for (std::size_t walker = 0; walker < played.movers().size(); ++walker) {
        tab.cards.push_back(card_for(session, walker));
        if (!played.has_one_view()) tab.canvases.push_back(level_canvas(session, {walker}, weight));
        if (walker != played.lead) ghosts.push_back(walker);
    }
    ghosts.push_back(played.lead);
    if (played.has_one_view() && !tab.cards.empty())
        tab.canvases.push_back(level_canvas(session, ghosts, weight));
    return tab;
}

}  // namespace graze::view
