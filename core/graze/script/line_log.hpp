#pragma once

#include <map>

#include "graze/trace/finding.hpp"
#include "graze/trace/trace.hpp"

struct lua_State;
struct lua_Debug;

namespace graze::script {

/// The name under which a user's code is loaded, which tells its lines from the library's.
inline constexpr const char* chunk_name = "=script";

/// Records each line that a script runs, with the locals that the line changed.
class LineLog {
public:
    void note(lua_State* state, lua_Debug* event);

    int last_line() const { return last_line_; }
    /// With a last step for the answer, if there was one.
    Trace to_trace(const std::string& file, const std::optional<Answer>& answer) const;

private:
    using Value = std::variant<bool, double, std::string, Vec>;
    using Locals = std::map<std::string, Value>;

    struct LineRun {
        int line;
        Locals changed;
    };
    struct Frame {
        std::optional<std::size_t> open_run;  ///< Its effects show only at the frame's next event.
        Locals locals;
    };

    static std::optional<Value> value_on_top(lua_State* state);

    std::vector<LineRun> runs_;
    std::vector<Frame> frames_;
    int last_line_ = 0;
};

}  // namespace graze::script
