#pragma once

#include <memory>
#include <string>

#include "graze/code/run/code_reading.hpp"

namespace graze::code {

/// Runs a program in any language, through a shell. Each batch starts it once, writes it a case to
/// a line, and reads an answer from each line that it prints. It has `patience` seconds for each.
std::shared_ptr<UserRunner> command_runner(std::string command, const Question& question,
                                           double patience = 5);

}  // namespace graze::code
