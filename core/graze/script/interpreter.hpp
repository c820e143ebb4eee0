#pragma once

#include "graze/io/source.hpp"
#include "graze/io/input_error.hpp"
#include "graze/script/line_log.hpp"
#include "graze/script/sandbox.hpp"

namespace graze::script {

/// Its message is "file:line: cause".
class ScriptError : public InputError {
public:
    ScriptError(const std::string& message, bool hit_a_limit)
        : InputError(message), over_limit(hit_a_limit) {}
    bool over_limit;
};

/// One loaded script, for one thread at a time. Everything here throws ScriptError.
class Interpreter {
public:
    explicit Interpreter(const Source& source);

    bool collide(const Shape& a, const Shape& b, LineLog* log = nullptr);

private:
    /// Runs `body` with `argument` on its stack, and leaves its one result on Lua's.
    int call_protected(int (*body)(lua_State*), const void* argument, LineLog* log);
    [[noreturn]] void fail(int status, int line);

    std::string name_;
    Sandbox sandbox_;
};

}  // namespace graze::script
