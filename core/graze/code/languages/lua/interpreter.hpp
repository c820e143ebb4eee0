#pragma once

#include <string>
#include <utility>

#include "graze/code/languages/lua/chunks.hpp"
#include "graze/code/languages/lua/line_log.hpp"
#include "graze/code/languages/lua/sandbox.hpp"
#include "graze/code/run/engine.hpp"

namespace graze::code {

/// One loaded Lua script, for one thread at a time.
class Interpreter {
public:
    /// Throws ScriptError. Both must outlive it.
    Interpreter(const Entry& entry, const LuaChunks& chunks);

    /// `row` starts after its length.
    Outcome call(std::size_t plan, const double* row, LineLog* log = nullptr);
    /// As Calls::is_watched describes.
    Outcome watched_call(std::size_t plan, const double* row);
    Engine::Startup startup();
    /// After this, it may have no memory left.
    bool has_met_a_limit() const { return has_met_a_limit_; }
    std::string take_printed() { return std::exchange(sandbox_.printed, {}); }

private:
    /// Runs `body` with `argument` on its stack, and leaves its results on Lua's.
    int call_protected(int (*body)(lua_State*), void* argument, LineLog* log);
    Outcome results();
    Outcome failure(int status, int line);
    /// Why a statement left a variable of this name without its value. Empty if none did.
    std::string why_unset(std::string_view name);

    const Entry& entry_;
    const LuaChunks& chunks_;
    Sandbox sandbox_;
    bool has_met_a_limit_ = false;
};

}  // namespace graze::code
