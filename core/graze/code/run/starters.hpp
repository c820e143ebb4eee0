#pragma once

#include <string>

#include "graze/code/read/language.hpp"
#include "graze/questions/question.hpp"

namespace graze::script {

/// A file to start from, which runs as it is, and is wrong.
std::string starter_for(PairTypes types, const Question& question = questions::overlap(),
                        code::Language language = code::default_language);

}  // namespace graze::script
