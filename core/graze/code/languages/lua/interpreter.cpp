#include "graze/code/languages/lua/interpreter.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include <charconv>

#include "graze/code/languages/lua/values.hpp"

namespace graze::code {
namespace {

constexpr std::string_view line_prefix = "script:";
constexpr const char* function_key = "graze.collide";

/// Pushes the one global function that the file defines, if it defines just one.
bool push_only_function(lua_State* state) {
    int found = 0;
    lua_pushnil(state);
    const int slot = lua_gettop(state);
    lua_pushglobaltable(state);
    for (lua_pushnil(state); lua_next(state, slot + 1) != 0; lua_pop(state, 1)) {
        if (!lua_isfunction(state, -1)) continue;
        lua_Debug about{};
        lua_pushvalue(state, -1);
        lua_getinfo(state, ">S", &about);
        if (std::string_view(about.source) != chunk_name) continue;
        ++found;
        lua_copy(state, -1, slot);
    }
    lua_settop(state, slot);
    return found == 1;
}

struct Chunk {
    std::string text;
    std::string field;  ///< Of a table that the file returns.
};

/// Takes the function that Graze's own last line names; or else the one that the file returns,
/// alone or in a module; or else the global `collide`; or else its only global function.
int load_chunk(lua_State* state) {
    const Chunk& chunk = *static_cast<const Chunk*>(lua_touserdata(state, 1));
    if (luaL_loadbufferx(state, chunk.text.data(), chunk.text.size(), chunk_name, "t") != LUA_OK)
        return lua_error(state);
    lua_call(state, 0, 1);
    if (lua_istable(state, -1)) lua_getfield(state, -1, chunk.field.c_str());
    if (push_own_global(state, "graze_function") != LUA_TFUNCTION) lua_pop(state, 1);
    if (!lua_isfunction(state, -1) && lua_getglobal(state, "collide") != LUA_TFUNCTION &&
        !push_only_function(state)) {
        return luaL_error(
            state, "script:1: the file must define a function, such as `function collide(a, b)`");
    }
    lua_setfield(state, LUA_REGISTRYINDEX, function_key);
    return 0;
}

/// A local can be named only from inside its file, and only before the file returns.
std::string with_function_named(const Entry& entry) {
    const Function& function = entry.function;
    const Program& program = *entry.program;
    const Tokens& tokens = program.outline.tokens;
    if (function.path.empty() || (function.path == "collide" && function.is_exported))
        return program.text;
    // After the function, or after the table that it is in.
    std::size_t past = 0;
    while (past < function.body.end) past = tokens.after(past);
    return std::string(program.text)
        .insert(tokens.at(past - 1).end_offset(),
                fmt::format(" ;rawset(_G, 'graze_function', {}); rawset(_G, 'graze_class', {}); ",
                            function.path, function.receiver ? function.owner : "nil"));
}

struct Call {
    const Plan& plan;
    const double* row;
    bool is_watched = false;
};

int call_function(lua_State* state) {
    const Call& call = *static_cast<const Call*>(lua_touserdata(state, 1));
    luaL_checkstack(state, 64, nullptr);
    lua_settop(state, 0);
    if (call.plan.receiver) push_argument(state, *call.plan.receiver, call.row);
    for (const Argument& argument : call.plan.arguments) push_argument(state, argument, call.row);
    const int count = lua_gettop(state);
    for (int i = 1; i <= count && call.is_watched; ++i) watch_table(state, i);
    lua_getfield(state, LUA_REGISTRYINDEX, function_key);
    for (int i = 1; i <= count; ++i) lua_pushvalue(state, i);
    lua_call(state, count, LUA_MULTRET);
    if (!call.plan.piece_row) return lua_gettop(state) - count;
    // What a mover may have changed comes after its results.
    lua_settop(state, min(lua_gettop(state), count + 4));
    int index = call.plan.receiver ? 1 : 0;
    if (call.plan.receiver && call.plan.receiver->is_live) lua_pushvalue(state, 1);
    for (const Argument& argument : call.plan.arguments) {
        ++index;
        if (argument.is_live) lua_pushvalue(state, index);
    }
    return lua_gettop(state) - count;
}

/// Gives every error the script's own line, even one raised inside the library.
int add_line(lua_State* state) {
    const char* const message =
        lua_type(state, 1) == LUA_TSTRING ? lua_tostring(state, 1) : "the script raised an error";
    lua_pushstring(state, message);
    if (std::string_view(message).starts_with(line_prefix)) return 1;
    lua_Debug frame{};
    for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
        lua_getinfo(state, "Sl", &frame);
        if (std::string_view(frame.source) != chunk_name) continue;
        lua_pushfstring(state, "script:%d: %s", frame.currentline, message);
        break;
    }
    return 1;
}

}  // namespace

Interpreter::Interpreter(const Entry& entry) {
    LineLog log;
    Chunk chunk{with_function_named(entry), entry.function.name};
    // A LÖVE game hangs its callbacks on this.
    if (entry.program->text.find("function love.") != std::string::npos)
        chunk.text.insert(0, "love = {} ");
    // Its classes come from a library that another of its files has loaded.
    const Outline& outline = entry.program->outline;
    if (outline.mentions("Class") && entry.function.receiver)
        chunk.text.insert(0, "function Class(made) return made or {} end ");
    if (outline.mentions("Object") && outline.mentions("extend"))
        chunk.text.insert(0, "Object = {extend = function() return {} end} ");
    chunk.text = sandbox_.prepare_for(chunk.text);
    const int status = call_protected(load_chunk, &chunk, &log);
    if (status == LUA_OK) return;
    const Outcome outcome = failure(status, log.steps.last_line);
    throw entry.program->error_at(outcome.line, outcome.cause);
}

int Interpreter::call_protected(int (*body)(lua_State*), void* argument, LineLog* log) {
    lua_State* const state = sandbox_.state();
    lua_settop(state, 0);
    sandbox_.begin_call(log);
    lua_pushcfunction(state, add_line);
    lua_pushcfunction(state, body);
    lua_pushlightuserdata(state, argument);
    return lua_pcall(state, 1, LUA_MULTRET, 1);
}

Outcome Interpreter::failure(int status, int line) {
    lua_State* const state = sandbox_.state();
    std::string message;
    if (status == LUA_ERRMEM || lua_type(state, -1) != LUA_TSTRING) {
        message = "stopped at the memory limit of 16 MB";
    } else {
        message = std::string_view(lua_tostring(state, -1)).substr(0, 300);
    }
    for (const char* absent : {"'io'", "'os'", "'require'", "'load", "'dofile'", "'debug'"}) {
        if (message.find(absent) != std::string::npos)
            message += "; scripts get only maths, strings and tables";
    }
    if (message.starts_with(line_prefix)) {
        std::from_chars(message.data() + line_prefix.size(), message.data() + message.size(), line);
        message.erase(0, message.find(' ') + 1);
    }
    return {.kind = sandbox_.exhausted() ? Outcome::Kind::timed_out : Outcome::Kind::failed,
            .cause = message,
            .line = line};
}

Outcome Interpreter::call(const Plan& plan, const double* row, LineLog* log) {
    Call call{plan, row};
    const int status = call_protected(call_function, &call, log);
    if (status == LUA_ERRMEM && log == nullptr) {
        // A lack of memory has no line of its own. Running it again finds one.
        LineLog again;
        return this->call(plan, row, &again);
    }
    return status == LUA_OK ? results()
                            : failure(status, log != nullptr ? log->steps.last_line : 0);
}

Outcome Interpreter::watched_call(const Plan& plan, const double* row) {
    Call call{plan, row, true};
    Outcome outcome{Outcome::Kind::returned};
    if (call_protected(call_function, &call, nullptr) == LUA_OK) {
        outcome = results();
        if (outcome.values.empty()) outcome.values.emplace_back();
    } else if (sandbox_.exhausted()) {
        outcome.kind = Outcome::Kind::timed_out;
    }
    const auto report = [](lua_State* state) { return push_report(state), 1; };
    const bool has_room = call_protected(report, nullptr, nullptr) == LUA_OK;
    outcome.values.push_back(has_room ? results().values.at(0) : Returned{});
    return outcome;
}

Outcome Interpreter::results() {
    Outcome outcome{.kind = Outcome::Kind::returned, .assumed = sandbox_.assumed};
    lua_State* const state = sandbox_.state();
    // The first place on the stack holds the error handler.
    for (int index = 2; index <= min(lua_gettop(state), 25); ++index)
        outcome.values.push_back(returned_at(state, index));
    return outcome;
}

}  // namespace graze::code
