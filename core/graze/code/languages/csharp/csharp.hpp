#pragma once

#include "graze/code/languages/compiled/compiled.hpp"

namespace graze::code {

writing::Spelling csharp_spelling();

}  // namespace graze::code
