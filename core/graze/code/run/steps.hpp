#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "graze/trace/finding.hpp"
#include "graze/trace/trace.hpp"

namespace graze::code {

/// The lines of a user's code that one call ran.
struct Steps {
    using Value = std::variant<bool, double, std::string, Vec>;
    using Locals = std::map<std::string, Value>;
    struct Line {
        int number;
        Locals changed;
    };

    static constexpr std::size_t most = 2000;

    std::vector<Line> lines;
    int last_line = 0;
};

/// With a last step for the answer, if there was one.
Trace trace_of(const Steps& steps, const std::string& file, const std::optional<Answer>& answer);

}  // namespace graze::code
