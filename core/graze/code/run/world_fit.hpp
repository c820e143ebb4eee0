#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/code/read/world.hpp"
#include "graze/code/run/fit.hpp"

namespace graze::code::world {

/// The functions that could be the mover that is meant, the likeliest first. They point into the
/// program. There are none if a pair of shapes is asked about, or Graze builds no worlds for it.
std::vector<const Function*> movers_meant(const Program& program, const Wishes& wishes);

/// Whether a mover gets as far as this function.
bool is_a_helper_of(const Program& program, const Function& mover, const std::string& function);

struct Finding {
    std::optional<Fit> fit;
    std::string cause = {};    ///< Why there is none. Empty if it has no walls, and so is no mover.
    std::string adapter = {};  ///< Of the world that the cause is about.
};

/// The refusal of a mover that behaved in no world.
struct NoWorldFits : NotJudged {
    NoWorldFits(const NotJudged& refusal, std::string its_adapter)
        : NotJudged(refusal), adapter(std::make_shared<std::string>(std::move(its_adapter))) {}

    std::shared_ptr<const std::string> adapter;
};

/// Whether its name says that it moves, and it reads a list or a grid of walls.
bool is_plainly_a_mover(const Program& program, const Function& function);

/// Writes adapters for a mover, and keeps the first under which it behaves.
Job<Finding> fit_a_world(std::shared_ptr<const Program> program, Setting setting,
                         const Function* mover);

/// The first that it would try, for the user to mend. Empty if it has none.
std::string first_adapter_for(const Program& program, const Function& mover, const Wishes& wishes);

/// For a mover that takes its walls as a parameter. If it keeps a small, steady margin from them,
/// or has a size of its own, it is given a world that allows for that. Any other fit is kept.
Job<Fit> with_its_own_body(Fit fit, Setting setting);

std::string margin_sentence(double margin);
/// The sentences of a reading.
std::vector<std::string> sentences_for(const World& world, const Function& mover);

}  // namespace graze::code::world
