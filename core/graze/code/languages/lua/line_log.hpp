#pragma once

#include <optional>
#include <vector>

#include "graze/code/run/steps.hpp"

struct lua_State;
struct lua_Debug;

namespace graze::code {

/// The name under which a user's code is loaded, which tells its lines from the library's.
inline constexpr const char* chunk_name = "=script";

/// The user's line for one of LuaChunks::own. Zero for a line of Graze's.
inline int users_line(int line, int own_lines) {
    return line < 1 || line > 2 * own_lines ? 0 : 1 + (line - 1) % own_lines;
}

/// Records each line that a script runs, with the locals that the line changed.
class LineLog {
public:
    explicit LineLog(int own_lines) : own_lines_(own_lines) {}

    void note(lua_State* state, lua_Debug* event);

    Steps steps;

private:
    using Value = Steps::Value;
    using Locals = Steps::Locals;
    struct Frame {
        std::optional<std::size_t> open_run;  ///< Its effects show only at the frame's next event.
        Locals locals;
    };

    static std::optional<Value> value_on_top(lua_State* state);

    int own_lines_;
    std::vector<Frame> frames_;
};

}  // namespace graze::code
