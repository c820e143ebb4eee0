#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

struct lua_State;
struct lua_Debug;

namespace graze::code {

class LineLog;
enum class LuaDialect : std::uint8_t;

/// A Lua state with maths, strings and tables only, and limits on work and memory.
///
/// Lua reports errors by longjmp, so code that Lua calls keeps nothing that needs a destructor
/// alive across a call that can fail.
class Sandbox {
public:
    static constexpr long instruction_limit = 2'000'000;
    static constexpr std::size_t memory_limit = std::size_t{16} << 20U;

    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& of(lua_State* state);
    lua_State* state() const { return state_; }

    /// Unless the source is plainly for Lua 5.4, makes this sandbox answer as LuaJIT does. Returns
    /// the text to load in its place, which has the same lines. Call it once, before any call.
    std::string prepare_for(std::string_view source);

    /// The same, for code whose text has been changed already.
    void follow(LuaDialect dialect);

    /// Gives the next call a full allowance. With a log, its lines are recorded.
    void begin_call(LineLog* log = nullptr);
    /// Counts work that Lua's own hook cannot see, and raises a Lua error once the allowance is
    /// spent.
    void charge(double instructions);
    /// Renews a spent allowance, a few times only. A game's own loop may be among its statements.
    void renew();
    bool exhausted() const { return left_ < 0; }

    /// The start of what the latest call printed.
    std::string printed;
    /// If LuaJIT and Lua 5.4 would differ on the latest call, this says how, in whole sentences.
    std::string assumed;
    bool is_like_luajit = false;  ///< As prepare_for() decided.

private:
    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size);
    bool has_worked_too_long();
    static void on_hook(lua_State* state, lua_Debug* event);

    std::size_t used_ = 0;
    double left_ = instruction_limit;
    int renewals_left_ = 3;
    double began_ = 0;
    double deadline_ = 0;  ///< Zero until the call's first check.
    LineLog* log_ = nullptr;
    lua_State* state_;
};

}  // namespace graze::code
