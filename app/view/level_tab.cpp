#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "graze/figures/composition.hpp"
#include "graze/import/layers.hpp"
#include "graze/play/level/level_figure.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/coding.hpp"
#include "session/level_commands.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using draw::Role;

constexpr std::array walker_roles{Role::first, Role::current, Role::right, Role::phantom};

/// A command that sets one of the lab's members.
template <class Value>
Command setting(Value LevelLab::*member, Value value) {
    return [member, value](Session& session) { session.level.*member = value; };
}

/// Of the present frame's first fault.
std::optional<Diagnosis> diagnosis_for(const LevelLab& lab, std::size_t walker) {
    const level::MoverRun& run = lab.recording().now().walkers[walker].run;
    if (run.faults.empty()) return std::nullopt;
    return diagnosis_of(run.faults.list().front(), run.frame(lab.stage().body, lab.stage().terrain),
                        run.at - run.from, level::skin_of(lab.movers()[walker]));
}

Canvas level_canvas(const Session& session, const std::vector<std::size_t>& walkers,
                    double weight) {
    const LevelLab& lab = session.level;
    const draw::Camera camera = level_camera(session, walkers.back());
    Composition parts{
        .bounds = lab.backdrop_bounds(), .compact = true, .with_grid = false, .weight = weight};
    for (const std::size_t walker : walkers) {
        if (const level::LevelHunt* hunt = lab.hunt_of(walker))
            draw_finds(parts.extra, *hunt, camera);
        draw_walker(parts.extra, lab.recording(), walker, lab.stage(), walker_roles.at(walker),
                    camera);
    }
    // From far away, the marks would hide what they are about.
    const bool is_near = lab.stage().tile * camera.points_per_unit() > 12;
    for (const std::size_t walker : walkers) {
        if (const std::optional<Diagnosis> diagnosis =
                is_near ? diagnosis_for(lab, walker) : std::nullopt)
            parts.extra.insert(parts.extra.end(), diagnosis->marks.begin(), diagnosis->marks.end());
    }
    if (lab.on_course && is_near) level::draw_hurdle_names(parts.extra, camera);
    return {
        .camera = camera,
        .drawing = compose(lab.backdrop(), camera, parts),
        .hint = "Click to start from there. A drag pans, the wheel zooms, and Home fits the view."};
}

Choice mover_choice(const Session& session, std::size_t walker) {
    const level::Mover& own = session.level.movers()[walker];
    Choice choice;
    std::vector<std::string> ids;
    for (const Variant& mover : movers_in(session.bench.lineup)) {
        choice.options.push_back(mover->name);
        ids.push_back(mover->id);
    }
    choice.options.emplace_back("The referee");
    ids.emplace_back(LevelLab::referee);
    const auto chosen =
        find_algorithm(session.level.mover_ids[walker], session.bench.lineup.available);
    const bool is_named =
        own || (chosen && chosen->asks().is_about_movers() && !script::is_judged(*chosen));
    choice.index = static_cast<std::size_t>(
        std::ranges::find(ids, is_named ? session.level.mover_ids[walker] : LevelLab::referee) -
        ids.begin());
    choice.choose = [ids, walker](Session& later, std::size_t index) {
        later.level.mover_ids.at(walker) = ids[index];
        later.level.lead = walker;
    };
    return choice;
}

std::string stand_in_note(const Session& session, const std::string& id) {
    if (id == LevelLab::referee) return "The exact slide, which the others are judged against.";
    const auto algorithm = find_algorithm(id, session.bench.lineup.available);
    return algorithm && algorithm->asks().is_about_movers()
               ? fmt::format("{} takes a {}, so the referee stands in.", algorithm->name,
                             noun_for(algorithm->types().value().a))
               : printable(id) + " is not running, so the referee stands in.";
}

void add_verdict(LevelTab::Card& card, const Session& session, std::size_t walker) {
    const LevelLab& lab = session.level;
    const level::Mover& mover = lab.movers()[walker];
    const level::Walker& now = lab.recording().now().walkers[walker];
    const level::LevelHunt* hunt = lab.hunt_of(walker);
    const Phrase unjudged{"not judged", Role::current};
    const auto chosen = find_algorithm(lab.mover_ids[walker], session.bench.lineup.available);
    if (const script::Objection* objection = chosen ? script::objection_of(*chosen) : nullptr) {
        card.verdict = unjudged;
        card.explanation = objection->cause + " The referee stands in.";
    } else if (mover && (*mover)->is_foreign() && lab.failure().starts_with((*mover)->id)) {
        card.verdict = lab.failure_is_the_movers() ? Phrase{"✗ error", Role::missed} : unjudged;
        card.explanation = lab.failure();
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
    } else if (const std::optional<Diagnosis> diagnosis = diagnosis_for(lab, walker)) {
        card.verdict = {fmt::format("✗ {}", name_of(now.run.faults.list().front())), Role::missed};
        card.explanation = diagnosis->sentence;
    } else if (now.fault_count > 0) {
        card.verdict = {fmt::format("{} {} so far", count_text(now.fault_count),
                                    now.fault_count == 1 ? "fault" : "faults"),
                        Role::missed};
        card.explanation = "Each has a dot. ◀ Fault goes back to one, and says what happened.";
    } else if (!mover && lab.mover_ids[walker] != LevelLab::referee) {
        card.verdict = {"Not running", Role::current};
        card.explanation = stand_in_note(session, lab.mover_ids[walker]);
    } else {
        card.verdict = {"✓ no fault so far", Role::right};
        card.explanation =
            mover ? (*mover)->summary : stand_in_note(session, lab.mover_ids[walker]);
    }
}

LevelTab::Card card_for(const Session& session, std::size_t walker) {
    const LevelLab& lab = session.level;
    LevelTab::Card card{walker_roles.at(walker), mover_choice(session, walker)};
    if (lab.mover_ids.size() > 1) {
        const Command remove = [walker](Session& later) {
            std::vector<std::string>& ids = later.level.mover_ids;
            if (walker < ids.size() && ids.size() > 1)
                ids.erase(ids.begin() + static_cast<std::ptrdiff_t>(walker));
        };
        card.remove = {.label = "×", .command = remove, .tip = "Take this mover away"};
    }
    add_verdict(card, session, walker);
    const level::Mover& mover = lab.movers()[walker];
    if (!mover) return card;
    const level::LevelHunt* hunt = lab.hunt_of(walker);
    const std::string id = (*mover)->id;
    if (hunt != nullptr && hunt->example) {
        card.actions.push_back(
            {.label = "Step through one",
             .command =
                 command(open_level_frame, *hunt->example, id, "A fault of " + (*mover)->name),
             .tip = "Opens one of these faults, shrunk to a few tiles, in the Workbench."});
    } else {
        const Command open = [id, walker](Session& later) {
            const LevelLab& own = later.level;
            const Pair frame = own.recording().now().walkers.at(walker).run.frame(
                own.stage().body, own.stage().terrain);
            open_level_frame(later, level::cut_out(frame), id,
                             fmt::format("Level, frame {}", own.frame()));
        };
        card.actions.push_back({"Step through", open, lab.frame() > 0, false,
                                "Opens this frame in the Workbench, line by line."});
    }
    card.actions.push_back(
        {.label = hunt == nullptr  ? "Hunt"
                  : hunt->finished ? "Clear"
                                   : "Stop",
         .command = command(hunt_in_level, walker),
         .tip = "Hunt tries this mover all over the level, and marks each place where it fails."});
    return card;
}

Timeline level_timeline(const LevelLab& lab) {
    const Transport transport{
        lab.playing,
        toggle_playing_level,
        [](Session& later) { later.level.restart(); },
        step_level,
        [](Session& later, bool forwards) { later.level.seek_fault(forwards); },
        [](Session& later, std::size_t frame) { later.level.seek(frame); }};
    const level::Recording& recording = lab.recording();
    Timeline timeline =
        timeline_of(transport, recording.first_frame(), lab.frame(), recording.last_frame());
    for (std::size_t walker = 0; walker < lab.movers().size(); ++walker)
        timeline.lanes.push_back({{}, walker_roles.at(walker)});
    for (std::size_t frame = recording.first_frame(); frame <= recording.last_frame(); ++frame) {
        const std::vector<level::Walker>& walkers = recording.at(frame).walkers;
        for (std::size_t walker = 0; walker < walkers.size(); ++walker) {
            if (!walkers[walker].run.faults.empty())
                timeline.lanes[walker].faulty_frames.push_back(frame);
        }
    }
    return timeline;
}

LevelTab::Scorecard scorecard_of(const Session& session) {
    LevelTab::Scorecard card{
        .meanings = {{"inside", "It ends the frame in something solid."},
                     {"tunnelled", "It goes through something solid."},
                     {"snagged", "It stops where it could have slid on."},
                     {"gap", "It stops short of what blocked it."},
                     {"popped", "It is thrown farther than its motion, or backwards."},
                     {"jitter", "It keeps moving to and fro where it should rest."}}};
    for (const level::Hurdle& hurdle : level::hurdles()) card.obstacles.emplace_back(hurdle.name);
    for (const Variant& mover : movers_in(session.bench.lineup)) {
        LevelTab::Scorecard::Row& row = card.rows.emplace_back();
        row.mover = {.label = mover->name, .tip = mover->summary};
        if (const script::Objection* objection = script::objection_of(*mover.algorithm)) {
            row.mover = {.label = mover->name + ": not judged", .tip = objection->cause};
            continue;
        }
        const auto found = session.level.scores().find(mover->id);
        if (found == session.level.scores().end()) continue;
        for (const level::Score& score : found->second) {
            const std::string title =
                fmt::format("{}: {}", mover->name, card.obstacles[row.cells.size()]);
            row.cells.push_back(
                {score.passes() ? "✓" : std::string(score.word()),
                 command(open_level_frame, score.frame, mover->id, title), !score.passes(), false,
                 score.error.empty() ? "Click to step through that frame." : score.error});
        }
    }
    return card;
}

void add_levels(LevelTab& tab, const Session& session) {
    const LevelLab& lab = session.level;
    const Scene& scene = session.bench.scene();
    tab.levels = {{"Obstacle course", command(choose_level, true), true, lab.on_course,
                   "Each part of it trips up some mover."},
                  {"Your scene", command(choose_level, false), true, !lab.on_course,
                   "The scene in the Workbench. Or drop a Tiled, LDtk or Godot level here."}};
    if (lab.on_course) return;
    std::set<std::string> solid;
    for (const Body& body : scene.bodies) {
        if (!body.is_passable) solid.insert(body.layer);
    }
    for (const std::string& layer : layers_of(scene)) {
        if (!layer.empty()) {
            tab.layers.push_back(
                {printable(layer), command(toggle_layer, layer), true, solid.contains(layer)});
        }
    }
}

void add_movers(LevelTab& tab, const Session& session) {
    const LevelLab& lab = session.level;
    const auto layout = [&lab](const char* label, bool ghosts, bool scorecard, const char* tip) {
        const Command choose = [ghosts, scorecard](Session& later) {
            later.level.shows_scorecard = scorecard;
            if (!scorecard) later.level.as_ghosts = ghosts;
            if (!scorecard && !ghosts) later.level.stop_hunt();
        };
        return Button{
            label, choose, true,
            lab.shows_scorecard == scorecard && (scorecard || lab.has_one_view() == ghosts), tip};
    };
    tab.layouts = {
        layout("Side by side", false, false, "A view for each mover."),
        layout("Ghosts", true, false, "All the movers in one view."),
        layout("Scorecard", false, true, "Which mover passes which part of the obstacle course.")};
    const Command add = [](Session& later) {
        LevelLab& own = later.level;
        own.shows_scorecard = false;
        for (const Variant& mover : movers_in(later.bench.lineup)) {
            if (own.mover_ids.size() < LevelLab::most_movers &&
                std::ranges::count(own.mover_ids, mover->id) == 0)
                return own.mover_ids.push_back(mover->id);
        }
    };
    tab.actions = {{"Add a mover", add, lab.mover_ids.size() < LevelLab::most_movers},
                   {"Your code", toggle_code_pane, true, session.scripts.pane_is_open,
                    "Paste or type your own mover (E)."}};
}

void add_character(LevelTab& tab, const LevelLab& lab) {
    const auto viewpoint = [&lab](const char* label, bool top_down) {
        return Button{label,
                      [top_down](Session& later) { later.level.physics.is_top_down = top_down; },
                      true, lab.physics.is_top_down == top_down};
    };
    tab.viewpoints = {viewpoint("Run and jump", false), viewpoint("Top-down", true)};
    static constexpr std::array<std::optional<ShapeType>, 4> bodies{
        std::nullopt, ShapeType::box, ShapeType::circle, ShapeType::capsule};
    tab.body = {
        {"The level's own body", "A box", "A circle", "A capsule"},
        static_cast<std::size_t>(std::ranges::find(bodies, lab.casting.body) - bodies.begin()),
        [](Session& later, std::size_t index) { later.level.casting.body = bodies.at(index); }};
    tab.physics = {
        {"speed %.1f tiles/s",
         lab.physics.speed,
         {1, 120},
         [](Session& later, double value) { later.level.physics.speed = value; },
         "How fast it walks."},
        {"frame time %.0f ms",
         lab.physics.frame_seconds * 1000,
         {4, 250},
         [](Session& later, double value) { later.level.physics.frame_seconds = value / 1000; },
         "Longer frames make longer steps."}};
    if (!lab.physics.is_top_down) {
        tab.physics.push_back(
            {"gravity %.0f",
             lab.physics.gravity,
             {5, 300},
             [](Session& later, double value) { later.level.physics.gravity = value; },
             "In tiles a second, each second."});
    }
    tab.options = {{"Automatic player", setting(&LevelLab::automatic, !lab.automatic), true,
                    lab.automatic, "The arrow keys take over."},
                   {"Pause on a fault", setting(&LevelLab::pause_on_fault, !lab.pause_on_fault),
                    true, lab.pause_on_fault}};
}

}  // namespace

LevelTab level_tab(const Session& session, double weight) {
    const LevelLab& lab = session.level;
    LevelTab tab;
    add_levels(tab, session);
    add_movers(tab, session);
    add_character(tab, lab);
    if (!session.presenting && !session.embedded) tab.code = code_pane(session);
    if (lab.shows_scorecard) {
        tab.scorecard = scorecard_of(session);
        return tab;
    }
    std::vector<std::size_t> ghosts;
    for (std::size_t walker = 0; walker < lab.movers().size(); ++walker) {
        tab.cards.push_back(card_for(session, walker));
        if (!lab.has_one_view()) tab.canvases.push_back(level_canvas(session, {walker}, weight));
        if (walker != lab.lead) ghosts.push_back(walker);
    }
    ghosts.push_back(lab.lead);
    if (lab.has_one_view() && !tab.cards.empty())
        tab.canvases.push_back(level_canvas(session, ghosts, weight));
    tab.timeline = level_timeline(lab);
    return tab;
}

}  // namespace graze::view
