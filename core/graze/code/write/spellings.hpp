// Each is in its language's folder, under code/languages.
#pragma once

#include "graze/code/write/spelling.hpp"

namespace graze::codegen {

Spelling lua_spelling();
Spelling javascript_spelling();
Spelling python_spelling();
Spelling c_spelling();
Spelling cpp_spelling();
Spelling csharp_spelling();
Spelling java_spelling();

}  // namespace graze::codegen
