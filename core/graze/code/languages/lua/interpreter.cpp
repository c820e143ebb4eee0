#include "graze/code/languages/lua/interpreter.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include <charconv>
#include <set>

#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/languages/lua/values.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/code/run/runtime_errors.hpp"

namespace graze::code {
namespace {

constexpr std::string_view line_prefix = "script:";
constexpr const char* ways_key = "graze.ways";
constexpr const char* row_key = "graze.row";
constexpr const char* chunks_key = "graze.chunks";
constexpr const char* failures_key = "graze.failures";

void push_compiled(lua_State* state, std::string_view text, const char* name) {
    if (luaL_loadbufferx(state, text.data(), text.size(), name, "t") != LUA_OK) lua_error(state);
}

void push_driver(lua_State* state, std::string_view name) {
    for (const EmbeddedFile& file : driver_sources()) {
        if (file.path.starts_with("lua/") && file.path.ends_with(name))
            return push_compiled(state, file.text, "=library");
    }
}

const LuaChunks& chunks_of(lua_State* state) {
    lua_getfield(state, LUA_REGISTRYINDEX, chunks_key);
    const void* const chunks = lua_touserdata(state, -1);
    lua_pop(state, 1);
    return *static_cast<const LuaChunks*>(chunks);
}

// These three are what project.lua is given.

int compile_neighbour(lua_State* state) {
    const std::vector<std::string>& texts = chunks_of(state).neighbours;
    const auto index = static_cast<std::size_t>(lua_tointeger(state, 1) - 2);
    if (index >= texts.size()) return 0;
    push_compiled(state, texts[index], lua_pushfstring(state, "=%s", lua_tostring(state, 2)));
    return 1;
}

int compile_stand_in(lua_State* state) {
    push_driver(state, luaL_checkstring(state, 1));
    return 1;
}

int attempt_call(lua_State* state) {
    const bool worked = lua_pcall(state, lua_gettop(state) - 1, LUA_MULTRET, 0) == LUA_OK;
    Sandbox::of(state).renew();
    luaL_checkstack(state, 1, nullptr);
    lua_pushboolean(state, worked ? 1 : 0);
    lua_insert(state, 1);
    return lua_gettop(state);
}

int load_chunks(lua_State* state) {
    lua_setfield(state, LUA_REGISTRYINDEX, chunks_key);
    const LuaChunks& chunks = chunks_of(state);
    push_compiled(state, chunks.as_written, chunk_name);
    lua_pop(state, 1);
    push_driver(state, "values.lua");
    lua_call(state, 0, 0);
    push_compiled(state, chunks.own, chunk_name);
    push_driver(state, "project.lua");
    push_compiled(state, chunks.files, "=library");
    lua_call(state, 0, 1);
    for (const lua_CFunction given : {compile_neighbour, compile_stand_in, attempt_call})
        lua_pushcfunction(state, given);
    lua_call(state, 4, 2);
    lua_setfield(state, LUA_REGISTRYINDEX, failures_key);
    lua_call(state, 1, 1);
    luaL_checktype(state, -1, LUA_TTABLE);
    lua_setfield(state, LUA_REGISTRYINDEX, ways_key);
    lua_newtable(state);
    lua_setfield(state, LUA_REGISTRYINDEX, row_key);
    return 0;
}

struct Call {
    std::size_t plan;
    const double* row;
    bool is_watched = false;
};

int call_function(lua_State* state) {
    const Call& call = *static_cast<const Call*>(lua_touserdata(state, 1));
    lua_getfield(state, LUA_REGISTRYINDEX, ways_key);
    lua_rawgeti(state, 2, static_cast<lua_Integer>(call.plan) + 1);
    lua_getfield(state, LUA_REGISTRYINDEX, row_key);
    for (lua_Integer i = 0, length = static_cast<lua_Integer>(call.row[-1]); i < length; ++i) {
        lua_pushnumber(state, call.row[i]);
        lua_rawseti(state, 4, i + 1);
    }
    if (call.is_watched) push_own_global(state, "graze_watch_all");
    lua_call(state, call.is_watched ? 2 : 1, LUA_MULTRET);
    return lua_gettop(state) - 2;
}

/// Gives every error the script's own line, even one raised in a library or in another file.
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

Interpreter::Interpreter(const Entry& entry, const LuaChunks& chunks)
    : entry_(entry), chunks_(chunks) {
    sandbox_.follow(chunks.dialect);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): Lua only hands it back.
    const int status = call_protected(load_chunks, const_cast<LuaChunks*>(&chunks), nullptr);
    if (status == LUA_OK) return;
    const Outcome outcome = failure(status, 0);
    throw entry.program->error_at(outcome.line, outcome.cause);
}

Engine::Startup Interpreter::startup() {
    Engine::Startup startup{sandbox_.is_like_luajit ? "Lua 5.4 with LuaJIT's rules" : "Lua 5.4",
                            take_printed()};
    const Needs& needs = entry_.needs;
    const Tokens& tokens = entry_.program->outline.tokens;
    std::set<std::string> read;
    for (const Function* function : needs.functions) {
        for (std::size_t at = function->body.begin; at < function->body.end; ++at) {
            if (!is_a_lua_variable(tokens, at) || needs.locals.contains(std::string(tokens[at])))
                continue;
            read.emplace(tokens[at]);
            if (tokens[at + 1] == ".") read.insert(tokens.joined({at, at + 3}));
        }
    }
    for (const std::string& name : read) {
        const std::string cause = why_unset(name);
        if (cause.empty()) continue;
        startup.printed += fmt::format("`{}` may lack its value, since {}\n", name, cause);
        startup.is_partial = true;
    }
    return startup;
}

std::string Interpreter::why_unset(std::string_view name) {
    const auto look_up = [](lua_State* state) {
        const auto& key = *static_cast<const std::string_view*>(lua_touserdata(state, 1));
        if (lua_getfield(state, LUA_REGISTRYINDEX, failures_key) != LUA_TTABLE) return 0;
        lua_pushlstring(state, key.data(), key.size());
        return lua_rawget(state, -2) == LUA_TSTRING ? 1 : 0;
    };
    lua_State* const state = sandbox_.state();
    lua_settop(state, 0);
    lua_pushcfunction(state, look_up);
    lua_pushlightuserdata(state, &name);
    const bool is_known = lua_pcall(state, 1, 1, 0) == LUA_OK && lua_isstring(state, -1) != 0;
    return is_known ? lua_tostring(state, -1) : "";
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
    has_met_a_limit_ = status == LUA_ERRMEM || sandbox_.exhausted();
    for (const char* absent : {"'io'", "'os'", "'load'", "'loadstring'", "'debug'"}) {
        if (message.find(absent) != std::string::npos)
            message += "; scripts get only maths, strings and tables";
    }
    if (message.starts_with(line_prefix)) {
        std::from_chars(message.data() + line_prefix.size(), message.data() + message.size(), line);
        line = users_line(line, chunks_.own_lines);
        message.erase(0, message.find(' ') + 1);
    }
    if (message.starts_with("library:")) message.erase(0, message.find(' ') + 1);
    if (const std::size_t at = message.find("nil value ("); at != std::string::npos) {
        const std::string name = first_quoted(message.substr(at));
        if (const std::string cause = why_unset(name); !cause.empty())
            message += fmt::format("; `{}` has no value, since {}", name, cause);
    }
    return {.kind = sandbox_.exhausted() ? Outcome::Kind::timed_out : Outcome::Kind::failed,
            .cause = message,
            .line = line};
}

Outcome Interpreter::call(std::size_t plan, const double* row, LineLog* log) {
    Call call{plan, row};
    const int status = call_protected(call_function, &call, log);
    if (status == LUA_ERRMEM && log == nullptr) {
        // A lack of memory has no line of its own. Running it again finds one.
        LineLog again(chunks_.own_lines);
        return this->call(plan, row, &again);
    }
    return status == LUA_OK ? results()
                            : failure(status, log != nullptr ? log->steps.last_line : 0);
}

Outcome Interpreter::watched_call(std::size_t plan, const double* row) {
    Call call{plan, row, true};
    Outcome outcome{Outcome::Kind::returned};
    if (call_protected(call_function, &call, nullptr) == LUA_OK) {
        outcome = results();
        if (outcome.values.empty()) outcome.values.emplace_back();
    } else if (sandbox_.exhausted()) {
        has_met_a_limit_ = true;
        outcome.kind = Outcome::Kind::timed_out;
    }
    const auto report = [](lua_State* state) {
        push_own_global(state, "graze_report");
        lua_call(state, 0, 1);
        return 1;
    };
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
