#pragma once

#include "graze/code/languages/compiled/compiled.hpp"

namespace graze::code {

codegen::Spelling java_spelling();

}  // namespace graze::code
