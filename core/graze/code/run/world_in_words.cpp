#include <fmt/format.h>

#include "graze/code/run/world_fit.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

std::string walls_sentence(const World& world) {
    const Walls& walls = world.walls;
    const std::string name = name_of(*walls.thing, world.study->outline.language);
    if (walls.form == Walls::Form::each)
        return fmt::format("It is called with each wall as {}.", name);
    if (walls.form == Walls::Form::list) return name + " is the list of walls.";
    if (walls.form == Walls::Form::cells) return name + " holds the solid cells.";
    if (walls.is_a_lookup()) return fmt::format("Graze answers for {}, which is not judged.", name);
    return fmt::format("{} is the grid{}.", name,
                       walls.solid.empty() ? "" : ", and " + walls.solid + " is solid");
}

std::string calls_sentence(const World& world, const Function& mover) {
    const std::vector<const Function*> called = world.routine.functions();
    const bool only_resolves = world.drives[0].by == Drive::By::adapter;
    if (world.order == World::Order::for_the_next) {
        return "It pushes the body out before it moves it, so each move is judged after the next "
               "frame's push.";
    }
    if (world.routine.goes_axis_by_axis()) {
        return fmt::format("Graze {}calls {} for x, and then {} for y.",
                           only_resolves ? "moves the body and " : "", called.front()->name,
                           called.back()->name);
    }
    if (called.front() != &mover)
        return fmt::format("It is called through {}.", called.front()->name);
    return only_resolves ? "Graze moves the body, and then calls it." : "";
}

}  // namespace

std::string margin_sentence(double margin) {
    return fmt::format("It keeps a margin of {} from walls, which is allowed for.",
                       brief_text(margin));
}

std::vector<std::string> sentences_for(const World& world, const Function& mover) {
    const Study& study = *world.study;
    std::vector<std::string> sentences{"Graze builds the world that it reads, in an adapter."};
    if (study.body != nullptr) {
        sentences.push_back(
            fmt::format("{} is the body{}.", name_of(*study.body, study.outline.language),
                        world.share == Vec{0.5, 0.5} ? ", placed by its centre" : ""));
    }
    sentences.push_back(walls_sentence(world));
    if (std::string calls = calls_sentence(world, mover); !calls.empty())
        sentences.push_back(std::move(calls));
    const auto is_offset = [](const Drive& drive) {
        return drive.forwards != 0 || drive.backwards != 0;
    };
    if (is_offset(world.drives[0]) || is_offset(world.drives[1]) || study.has(Role::Kind::force) ||
        study.has(Role::Kind::friction)) {
        sentences.emplace_back(
            "Its own gravity and friction are cancelled, so only its collisions are judged.");
    }
    if (world.drives[0].by == Drive::By::keys || world.drives[1].by == Drive::By::keys)
        sentences.emplace_back("Graze holds its keys down.");
    if (world.order == World::Order::afterwards)
        sentences.emplace_back("Graze then moves the body by the velocity that is left.");
    if (world.unit != 1) {
        sentences.push_back(
            fmt::format("It counts in tiles, so its lengths are multiplied by {}.", world.unit));
    }
    if (!world.left_out.empty())
        sentences.push_back(fmt::format("Graze leaves out {}.", joined_text(world.left_out, ", ")));
    if (world.margin > 0) sentences.push_back(margin_sentence(world.margin));
    if (world.gives_up_steps) {
        sentences.emplace_back(
            "It gives up a step that a wall blocks, so it may stop up to one step short.");
    }
    return sentences;
}

}  // namespace graze::code::world
