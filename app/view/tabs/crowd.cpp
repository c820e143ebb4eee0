#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using broadphase::all_methods;
using broadphase::Method;

Button crowd_switch(const char* label, const CrowdTab& crowd, bool CrowdChoices::*flag) {
    return toggle(
        label, [flag](Session& later) { later.crowd.*flag = !(later.crowd.*flag); }, crowd.*flag);
}

template <class Value>
Choice recipe_choice(const CrowdTab& crowd, Value CrowdRecipe::*part,
                     const std::vector<std::pair<const char*, Value>>& options) {
    Choice choice{Choice::none, !crowd.from_scene};
    const auto set = [part](Session& later, Value value) { later.crowd.recipe.*part = value; };
    for (const auto& [name, value] : options)
        choice.add(name, command(set, value), crowd.recipe.*part == value);
    return choice;
}

void use_method(Session& session, Method method) {
    session.crowd.method = method;
}

void add_counts(CrowdSnapshot& tab, const CrowdTab& crowd) {
    const std::optional<CrowdFrame>& frame = crowd.frame();
    if (crowd.waited() > 0.6 || !frame) {
        tab.heading =
            fmt::format("{} is searching: {:.0f} s", info_of(crowd.method).id, crowd.waited());
        tab.give_up = {"Cancel", command(use_method, Method::automatic)};
    } else {
        tab.heading = fmt::format("{}: {} a frame", info_of(crowd.method_of_frame()).id,
                                  duration_text(frame->search_ms * 1e6));
    }
    if (!frame) return;
    tab.canvas.drawing = frame->drawing;
    const broadphase::Found& found = frame->found;
    tab.counts = {
        {"shapes", count_text(frame->shapes)},
        {"pairs tested", count_text(found.tests)},
        {"their boxes meet", count_text(found.candidates)},
        {"they really meet", count_text(found.count) + (found.complete ? "" : " or more")},
        {"under the pointer", frame->candidates_of_watched
                                  ? "its box meets " + count_text(*frame->candidates_of_watched)
                                  : "no shape"}};
}

void add_race(CrowdSnapshot& tab, const CrowdTab& crowd) {
    tab.race = {crowd.racing() ? "Cancel the race" : "Race all the methods",
                [](Session& session) { session.crowd.start_or_cancel_race(); }};
    const Race& race = crowd.race();
    for (std::size_t i = 0; i < all_methods.size(); ++i) {
        const std::string id(info_of(all_methods.at(i)).id);
        if (race.times.at(i).empty()) continue;
        tab.curves.push_back({id, race.times.at(i)});
        const std::optional<std::size_t>& tests = race.tests.at(i);
        tab.standings.push_back({id, tests ? duration_text(race.milliseconds.at(i) * 1e6) : "",
                                 tests ? count_text(*tests) + " tests" : ""});
    }
}

}  // namespace

CrowdSnapshot content_of(const CrowdTab& crowd, const Session& session, double /*weight*/) {
    CrowdSnapshot tab{
        .from_scene = crowd_switch("Use the open scene", crowd, &CrowdTab::from_scene),
        .count = crowd.recipe.count,
        .moving = crowd_switch("Moving", crowd, &CrowdTab::moving),
        .structure = crowd_switch("Show its structure", crowd, &CrowdTab::structure),
        .canvas = {session.bench.camera},
        .size = crowd.size(),
        .status = {.hint =
                       "Green shapes meet another. Point at one: pink shapes were tested against "
                       "it, and yellow boxes are its candidates. The wheel zooms, and Home fits."}};
    tab.structure.enabled = crowd.method != Method::all_pairs;

    tab.recipe = {recipe_choice(crowd, &CrowdRecipe::density,
                                {{"Sparse", 0.05}, {"Busy", 0.25}, {"Packed", 1}}),
                  recipe_choice(crowd, &CrowdRecipe::sizes,
                                {{"Similar sizes", SizeMix::similar},
                                 {"Mixed sizes", SizeMix::mixed},
                                 {"A few huge ones", SizeMix::few_huge}}),
                  recipe_choice(crowd, &CrowdRecipe::layout,
                                {{"Spread evenly", Layout::uniform},
                                 {"In clusters", Layout::clusters},
                                 {"In one column", Layout::column},
                                 {"In one row", Layout::row},
                                 {"With a far outlier", Layout::outlier}})};
    for (const Method method : all_methods) {
        tab.methods.push_back(
            toggle(info_of(method).id, command(use_method, method), method == crowd.method));
    }
    tab.about.push_back({std::string(info_of(crowd.method).summary)});
    if (!info_of(crowd.method).weakness.empty()) {
        tab.about.push_back({fmt::format("Known weakness: {}", info_of(crowd.method).weakness),
                             draw::Role::missed});
    }
    if (crowd.method == Method::grid) tab.cell_scale = crowd.cell_scale;
    add_counts(tab, crowd);
    add_race(tab, crowd);
    return tab;
}

}  // namespace graze::view
