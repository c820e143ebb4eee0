#pragma once

#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/questions/reply.hpp"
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

    /// Calls the script's function with the shapes, and with the motion if the question has one.
    /// The reply has an answer.
    Reply ask(const Question& question, const Pair& pair, LineLog* log = nullptr);

private:
    /// Runs `body` with `argument` on its stack, and leaves its results on Lua's.
    int call_protected(int (*body)(lua_State*), void* argument, LineLog* log);
    [[noreturn]] void fail(int status, int line);

    std::string name_;
    Sandbox sandbox_;
};

}  // namespace graze::script
