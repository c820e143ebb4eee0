#pragma once

#include <string>
#include <string_view>

#include "graze/code/run/engine.hpp"

/// The code that joins a user's function to its language's driver. The user's lines keep their
/// numbers.
namespace graze::script {

/// One of driver_sources().
std::string driver_text(std::string_view name);

/// A whole program. With `stepped`, it reports each line that runs.
std::string javascript_program(const Entry& entry, bool stepped);
/// Before each statement of each function, a call that records it.
std::string with_steps_recorded(const std::string& javascript);
/// An expression for driver.py.
std::string python_adapter(const Entry& entry);

// A compiled program has one plan, the first.
std::string c_family_source(const Entry& entry);
std::string csharp_source(const Entry& entry);
std::string java_source(const Entry& entry);

/// Plans with the same text can share an adapter.
std::string adapter_key(const Program& program, const code::Function& function,
                        const code::Plan& plan);

/// What a pasted C or C++ function takes for granted. Empty if the file has includes of its own.
std::string usual_includes(const Program& program);
/// The same for C#.
std::string usual_usings(const Program& program);

}  // namespace graze::script
