#pragma once

#include <string>
#include <utility>

#include "graze/code/languages/lua/line_log.hpp"
#include "graze/code/languages/lua/sandbox.hpp"
#include "graze/code/run/engine.hpp"

namespace graze::code {

/// One loaded Lua script, for one thread at a time.
class Interpreter {
public:
    /// Throws ScriptError. The entry must outlive it.
    explicit Interpreter(const Entry& entry);

    /// `row` starts after its length.
    Outcome call(const Plan& plan, const double* row, LineLog* log = nullptr);
    /// As Calls::is_watched describes.
    Outcome watched_call(const Plan& plan, const double* row);
    bool is_like_luajit() const { return sandbox_.is_like_luajit; }
    std::string take_printed() { return std::exchange(sandbox_.printed, {}); }

private:
    /// Runs `body` with `argument` on its stack, and leaves its results on Lua's.
    int call_protected(int (*body)(lua_State*), void* argument, LineLog* log);
    Outcome results();
    Outcome failure(int status, int line);

    Sandbox sandbox_;
};

}  // namespace graze::code
