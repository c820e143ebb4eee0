#pragma once

#include <string>

#include "graze/code/read/language.hpp"
#include "graze/questions/question.hpp"

namespace graze::code {

/// A file to start from, which runs as it is, and is wrong.
std::string starter_for(PairTypes types, const Question& question = questions::overlap(),
                        Language language = default_language);

}  // namespace graze::code
