#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "graze/text/format.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

void load_flight(Session& session, const Pair& flight, const std::string& id,
                 const std::string& title, double rate) {
    session.workbench.show();
    show_example(session, flight, id, title);
    set_question(session, &questions::sweep());
    set_frames(session, {rate});
}

std::string frames_note(const Session& session) {
    const Subject& subject = session.subject.value();
    if (!subject.exact.hit) return "";
    if (!subject.frame) return "The move is one step. Cut it into frames with the slider.";
    const int frames = frames_in_contact(subject.whole_move(), session.bench.clock);
    if (frames == 0) return "No frame lands on the contact, so a test at rest never sees it.";
    return fmt::format("The plot includes the tests at rest. Now {} {} on the contact.", frames,
                       frames == 1 ? "frame lands" : "frames land");
}

Sweep::Plot plot_of(const Session& session) {
    if (session.bench.verdicts_hidden) return {.instead = "R reveals the plot."};
    const WorkbenchTab& tab = session.workbench;
    Sweep::Plot plot{.note = tab.plot_failure().empty() ? frames_note(session) : tab.plot_failure(),
                     .instead = tab.is_plotting() ? "Measuring…" : ""};
    if (!session.subject.value().exact.hit)
        plot.instead = "They do not meet during the move. Aim the arrow at the other shape.";
    const std::string& chosen = session.subject.value().variant()->name;
    for (const MissCurve& curve : tab.miss_curves()) {
        const std::size_t others = curve.names.size() - 1;
        const bool has_chosen = std::ranges::count(curve.names, chosen) > 0;
        plot.curves.push_back({(has_chosen ? chosen : curve.names.front()) +
                                   (others > 0 ? fmt::format(" and {} more", others) : ""),
                               curve.points, joined_text(curve.names, ", ")});
    }
    return plot;
}

}  // namespace

std::vector<Button> sweep_examples() {
    const auto example = [](const char* name, const Pair& flight, const char* id, double rate) {
        return Button{name, command(load_flight, flight, id, name, rate)};
    };
    return {example("Pong's paddle",
                    {CircleD{{150, 384}, 7.5}, BoxD{{10, 334}, {25, 434}}, Vec{-200, 0}},
                    "box-circle/paddle-window", 20),
            example("Bullet and wall",
                    {CircleD{{0, 0}, 8}, SegmentD{{230, -120}, {280, 90}}, Vec{480, -60}},
                    "swept/end-only", 6),
            example("Ray cast",
                    {PointD{{0, 0}}, PolygonD{{{200, -70}, {270, -90}, {300, 10}, {230, 30}}},
                     Vec{420, -50}},
                    "swept/advancement", 4)};
}

draw::Drawing ghosts_of(const Session& session) {
    draw::Drawing ghosts;
    const FrameClock clock = session.bench.clock;
    draw_flight(ghosts, session.subject.value().whole_move(), clock);
    if (!session.bench.figures_hidden()) return ghosts;
    // Their colours, and the bounce that follows them, would give the answer away.
    ghosts.erase(ghosts.begin() + clock.last_frame(), ghosts.end());
    for (draw::Mark& ghost : ghosts) ghost.style = {draw::Role::first, 1, 0, false, 0.4};
    return ghosts;
}

Sweep sweep_of(const Session& session) {
    Sweep sweep{session.bench.clock, session.bench.lineup.substeps, sweep_examples()};
    if (session.workbench.shows_the_plot()) sweep.plot = plot_of(session);
    return sweep;
}

}  // namespace graze::view
