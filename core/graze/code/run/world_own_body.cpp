// A mover that can be called plainly may still have a body that is not the one that it is given.
#include <algorithm>
#include <array>
#include <cmath>

#include "graze/code/run/probe.hpp"
#include "graze/code/run/world_fit.hpp"
#include "graze/geometry/solid.hpp"

namespace graze::code::world {
namespace {

constexpr std::array<Vec, 4> ways_into_a_wall{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array gaps_to_a_wall{2.0, 3.0};

std::vector<Pair> steps_into_walls() {
    const Shape wall = tiles_shape({{80, 80}, {16, 16}, 1, {Tiles::full}});
    std::vector<Pair> frames;
    frames.reserve(ways_into_a_wall.size() * gaps_to_a_wall.size());
    for (const Vec way : ways_into_a_wall) {
        for (const double gap : gaps_to_a_wall) {
            const Vec corner = Vec{84, 84} - way * (12 + gap);
            frames.push_back({BoxD{corner, corner + Vec{8, 8}}, wall, way * 4});
        }
    }
    return frames;
}

/// Zero unless each side leaves the same small gap, however near it began.
double margin_in(const std::vector<Reply>& replies) {
    double margin = 0;
    for (std::size_t i = 0; i + 1 < replies.size(); i += 2) {
        const auto rest = [&](std::size_t which) {
            const std::optional<Answer>& answer = replies[i + which].answer;
            return answer && answer->move
                       ? gaps_to_a_wall.at(which) - dot(*answer->move, ways_into_a_wall.at(i / 2))
                       : std::nan("");
        };
        if (!(abs(rest(0) - rest(1)) < 1e-4 && rest(0) < 1.0001 && rest(0) > -1e-4)) return 0;
        margin = max(margin, std::round(rest(0) * 1e4) / 1e4);
    }
    return margin;
}

/// It has a size of its own, which a plain call cannot give it.
bool is_given_no_size(const Entry& entry) {
    const Constants constants(entry.program->outline);
    const Study study(entry.program->outline, constants, {&entry.function}, true);
    const auto is_an_edge = [&study](const Thing* place) {
        return study.role_of(*place).share == 1;
    };
    return study.sets_a_place && study.bodys(Role::Kind::size).empty() &&
           study.bodys(Role::Kind::box).empty() &&
           std::ranges::none_of(study.bodys(Role::Kind::place), is_an_edge);
}

}  // namespace

Job<Fit> with_its_own_body(Fit fit, Setting setting) {
    const FunctionRunner& runner = *fit.runner;
    const Staging& staging = runner.way().staging;
    const Wishes& wishes = fit.expected.wishes;
    const bool is_in_a_world = runner.plan().is_an_adapters && !runner.reading.has_an_adapter;
    if (fit.objection || !runner.way().question->is_about_movers() || is_in_a_world ||
        wishes.pins.skin || (wishes.types && wishes.types->a != ShapeType::box) ||
        (staging.is_set() && staging != Staging{.is_on_a_screen = true}))
        co_return fit;
    double margin = 0;
    if (runner.way().types.a == ShapeType::box) {
        Job<std::vector<Reply>> asking = probe(fit.runner, steps_into_walls());
        while (asking.resume()) {
            co_yield Pause{};
        }
        margin = margin_in(asking.finish());
    }
    const bool is_settled = runner.plan().is_an_adapters || wishes.pins.is_all_settled;
    if (!is_settled && (margin > 0 || is_given_no_size(runner.entry()))) {
        Job<Finding> finding =
            fit_a_world(runner.entry().program, setting, &runner.entry().function);
        while (finding.resume()) {
            co_yield Pause{};
        }
        if (const Finding found = finding.finish(); found.fit) co_return *found.fit;
    }
    if (margin == 0) co_return fit;
    // In a corner it steps back along both axes.
    CodeReading& read = fit.runner->reading;
    read.pins.skin = max(read.pins.skin.value_or(usual_skin), 1.5 * margin);
    read.sentences.push_back(margin_sentence(margin));
    co_return fit;
}

}  // namespace graze::code::world
