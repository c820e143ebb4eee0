#pragma once

#include <memory>

#include "graze/algorithms/algorithm.hpp"
#include "graze/io/source.hpp"

namespace graze::script {

/// Runs a Lua file's function as an answer to the question. Throws InputError if the file does not
/// load.
std::shared_ptr<const Runner> lua_runner(Source source, const Question& question);

}  // namespace graze::script
