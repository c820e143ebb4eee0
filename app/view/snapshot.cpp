#include "view/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "session/files.hpp"
#include "session/sharing.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

Strips strips_of(const Session& session) {
    const Workbench& bench = session.bench;
    const Document& document = bench.document;
    Strips strips{.notice = bench.notice};
    if (!document.cases().empty()) {
        strips.pager = {document.case_index(), document.cases().size(),
                        document.cases()[document.case_index()].id};
    }
    if (!bench.parked.empty() && !session.presenting && !session.lessons.is_in_view()) {
        const bool is_from_a_level = bench.openings == session.play.level.openings_at_frame;
        strips.way_back = {"← Back",
                           is_from_a_level
                               ? on_tab(&Session::play, &PlayTab::show_the_level)
                               : command(after_saving_changes, on_bench(&Workbench::go_back)),
                           fmt::format("“{}” is set aside.", bench.parked.back().name())};
    }
    return strips;
}

std::string spoken_answer(const Session& session) {
    if (!session.subject) return "";
    if (session.bench.verdicts_hidden) return "The answer is hidden.";
    const Subject& subject = *session.subject;
    const Scene& scene = session.bench.scene();
    const Pair& pair = subject.whole_move();
    const Contact contact = contact_of(pair.a, pair.b);
    std::string words =
        fmt::format("{}, {}: {} and {}.", name_of(contact.relation), measure_text(contact),
                    scene.label(subject.a), scene.label(subject.b));
    if (!subject.question->is_yes_or_no()) {
        words += fmt::format(" {}: {}.", subject.question->words.title,
                             referee_text(*subject.question, pair));
    }
    return words;
}

}  // namespace

Status editing_status(const Session& session) {
    const draw::Camera& camera = session.bench.camera;
    Status status{.zoom = "zoom " + brief_text(camera.points_per_unit(), 3) + "×",
                  .hint = KeyNames(session.host).help() + " lists the keys."};
    status.snap = toggle(
        "snap to " + brief_text(snap_spacing(camera)),
        [](Session& later) { later.bench.snap = !later.bench.snap; }, session.bench.snap);
    if (const std::optional<Vec>& pixel = session.pointer.pixel()) {
        const Vec world = camera.to_world(*pixel);
        const int decimals =
            std::clamp(static_cast<int>(std::ceil(std::log10(camera.scale))), 0, 17);
        status.pointer = fmt::format("({:.{}f}, {:.{}f})", world.x, decimals, world.y, decimals);
    }
    return status;
}

Snapshot snapshot_of(const Session& session, double weight) {
    const Document& document = session.bench.document;
    Snapshot snapshot{
        .title = fmt::format("{}{} - Graze", document.modified() ? "*" : "", document.name()),

        .presenting = session.presenting || session.embedded,
        .embedded = session.embedded,
        .spoken = spoken_answer(session),
        .keys = KeyNames(session.host),
        .share = {"Share", copy_link,
                  "Copies a link to this view (L). The File menu has other ways."},
        .settings = session.settings,
        .menus = menus_of(session),

        .strips = strips_of(session),
        .prompt = session.prompts.empty() ? nullptr : &session.prompts.front(),
        .y_up = document.scene().y_up};
    for (const Tab* tab : session.tabs) {
        snapshot.tabs.push_back(toggle(tab->name.title, command(show_tab, snapshot.tabs.size()),
                                       tab->is_in_view(), tab->name.purpose));
    }
    for (const Question* question : questions::all()) {
        const std::string tip =
            fmt::format("{} (key {})", question->words.asks, snapshot.questions.size() + 1);
        snapshot.questions.push_back(toggle(question->words.title, command(set_question, question),
                                            question == &session.tab->question(), tip));
    }
    const auto add = [&](const auto& tab) {
        if (tab.is_in_view()) snapshot.content = content_of(tab, session, weight);
    };
    std::apply([&](auto... member) { (add(session.*member), ...); }, every_tab);
    snapshot.status = std::visit([](const auto& tab) { return tab.status; }, snapshot.content);
    if (session.presenting) {
        snapshot.status = {
            .hint = fmt::format(
                "PageDown reveals and moves on.  R hides or reveals.  {} change tab.  {} leaves.",
                snapshot.keys.tabs(), snapshot.keys.present()),
            .yields_to_panels = false};
    }
    return snapshot;
}

}  // namespace graze::view
