#include "graze/script/interpreter.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include "graze/script/lua_values.hpp"
#include "graze/text/escape.hpp"

namespace graze::script {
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

/// Takes the function that the file returns, alone or as a module's `collide`; or else the global
/// `collide`; or else its only global function.
int load_chunk(lua_State* state) {
    std::string_view text = *static_cast<const std::string*>(lua_touserdata(state, 1));
    if (text.starts_with("#!")) text.remove_prefix(min(text.find('\n'), text.size()));
    if (luaL_loadbufferx(state, text.data(), text.size(), chunk_name, "t") != LUA_OK)
        return lua_error(state);
    lua_call(state, 0, 1);
    if (lua_istable(state, -1)) lua_getfield(state, -1, "collide");
    if (!lua_isfunction(state, -1) && lua_getglobal(state, "collide") != LUA_TFUNCTION &&
        !push_only_function(state)) {
        return luaL_error(
            state, "script:1: the file must define `function collide(a, b)`, and not as a local");
    }
    lua_setfield(state, LUA_REGISTRYINDEX, function_key);
    return 0;
}

struct Arguments {
    AnyShape a;
    AnyShape b;
    std::optional<Vec> motion;
};

int call_function(lua_State* state) {
    auto& arguments = *static_cast<Arguments*>(lua_touserdata(state, 1));
    lua_getfield(state, LUA_REGISTRYINDEX, function_key);
    push_shape(state, arguments.a);
    push_shape(state, arguments.b);
    if (arguments.motion) push_point(state, *arguments.motion);
    lua_call(state, arguments.motion ? 3 : 2, LUA_MULTRET);
    return lua_gettop(state) - 1;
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

Interpreter::Interpreter(const Source& source) : name_(source.name) {
    LineLog log;
    // Code copied from a web page is often indented with no-break spaces.
    std::string code = source.text;
    for (std::size_t at = 0; (at = code.find("\xC2\xA0", at)) != std::string::npos;)
        code.replace(at, 2, "  ");
    const int status = call_protected(load_chunk, &code, &log);
    if (status != LUA_OK) fail(status, max(log.last_line(), 1));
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

void Interpreter::fail(int status, int line) {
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
    const std::string place = message.starts_with(line_prefix)
                                  ? message.substr(line_prefix.size())
                                  : fmt::format("{}: {}", line, message);
    throw ScriptError(printable(name_ + ':' + place), status == LUA_ERRMEM || sandbox_.exhausted());
}

Reply Interpreter::ask(const Question& question, const Pair& pair, LineLog* log) {
    Arguments arguments{widened(pair.a), widened(pair.b),
                        question.needs_motion() ? pair.motion : std::nullopt};
    const int status = call_protected(call_function, &arguments, log);
    if (status == LUA_OK) {
        lua_State* const state = sandbox_.state();
        std::vector<Returned> values;
        // The first place on the stack holds the error handler.
        for (int index = 2; index <= min(lua_gettop(state), 25); ++index)
            values.push_back(returned_at(state, index));
        Reply reply = reply_from(question, values);
        if (!reply.remark.empty()) reply.remark = printable(name_ + ' ' + reply.remark);
        if (reply.answer) return reply;
        if (log != nullptr) {
            const char* hint = question.is_yes_or_no()
                                   ? "; for another question, add a line such as `-- question: ray`"
                                   : "";
            throw ScriptError(printable(fmt::format("{}:{}: the function {}{}", name_,
                                                    log->last_line(), reply.error, hint)),
                              false);
        }
    } else if (log != nullptr || status == LUA_ERRRUN) {
        fail(status, log != nullptr ? log->last_line() : 1);
    }
    // A wrong result or a lack of memory has no line of its own. Running it again finds one.
    LineLog again;
    return ask(question, pair, &again);
}

}  // namespace graze::script
