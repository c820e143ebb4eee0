#include "state/workbench.hpp"
#include "graze/play/level/stage.hpp"

namespace graze {
namespace {

/// The shape that a user most likely wants to move: the one with a motion, else a round one.
std::size_t likely_mover(const Scene& scene) {
    const std::vector<Body>& bodies = scene.bodies;
    auto found = std::ranges::find_if(bodies, [](const Body& b) { return b.motion.has_value(); });
    if (found == bodies.end() && bodies.size() <= 3) {
        found = std::ranges::find_if(
            bodies, [](const Body& b) { return type_of(b.shape) == ShapeType::circle; });
    }
    const auto is_convex = [](const Body& body) { return !is_solid(body.shape); };
    if (found == bodies.end() && !std::ranges::all_of(bodies, is_convex)) {
        if (const std::optional<std::size_t> character = level::character_in(scene))
            return *character;
        found = std::ranges::find_if(bodies, is_convex);
    }
    return found == bodies.end() ? 0 : static_cast<std::size_t>(found - bodies.begin());
}

const Question& question_for(const Document& document, const Question& before) {
    if (!document.cases().empty()) {
        if (const Question* own =
                questions::named(document.cases()[document.case_index()].question))
            return *own;
    }
    const std::vector<Body>& bodies = document.scene().bodies;
    const auto can_lead = [&before](const Body& body) {
        return before.accepts({body.shape, body.shape, body.motion});
    };
    if (!before.is_yes_or_no() && std::ranges::any_of(bodies, can_lead)) return before;
    const bool moving =
        std::ranges::any_of(bodies, [](const Body& body) { return body.motion.has_value(); });
    const bool has_terrain = std::ranges::any_of(
        bodies, [](const Body& body) { return body.one_way || is_solid(body.shape); });
    const auto can_be_moved = [](const Body& body) {
        return questions::move().accepts({body.shape, body.shape, body.motion});
    };
    if (has_terrain && std::ranges::any_of(bodies, can_be_moved)) return questions::move();
    return moving ? questions::sweep() : questions::overlap();
}

}  // namespace

std::vector<Variant> Lineup::fitting(const Pair& pair, const Question& question) const {
    std::vector<Variant> variants;
    for (const auto& algorithm : available) {
        if (&algorithm->asks() == &question && algorithm->fits(pair))
            variants.push_back(variant(algorithm));
    }
    return variants;
}

void Workbench::open(Document opened) {
    document = std::move(opened);
    ++openings;
    selected.reset();
    pinned.reset();
    typing.reset();
    brush.reset();
    clock = {};
    question = &question_for(document, *question);
    if (!scene().bodies.empty()) selected = document.cases().empty() ? likely_mover(scene()) : 0;
    step = last_step;
    notice = {};
    ++fit_requests;
}

void Workbench::visit(Scene example, bool parks_in_any_case) {
    document.commit();
    document.parked_with = {selected, pinned, question, lineup.chosen, clock};
    if (parks_in_any_case || document.is_worth_going_back_to())
        parked.push_back(std::move(document));
    open(Document(std::move(example)));
}

void Workbench::go_back() {
    if (parked.empty()) return;
    open(std::move(parked.back()));
    parked.pop_back();
    const Document::Choices& choices = document.parked_with;
    if (!choices.selected) return;
    selected = choices.selected;
    pinned = choices.pinned;
    question = choices.question;
    lineup.chosen = choices.algorithm;
    clock = choices.clock;
}

void Workbench::select(std::size_t index) {
    document.commit();
    // Picking up the pinned partner keeps the same two shapes paired.
    if (pinned == index) pinned = selected;
    selected = index;
}

void Workbench::toggle_pin(std::size_t index) {
    if (!selected) {
        selected = index;
    } else if (index != selected) {
        pinned = pinned == index ? std::nullopt : std::optional(index);
    }
}

void Workbench::choose(const std::string& id) {
    lineup.chosen = id;
    lineup.unticked.erase(id);
    if (const auto algorithm = find_algorithm(id, lineup.available)) question = &algorithm->asks();
    step = last_step;
}

}  // namespace graze
