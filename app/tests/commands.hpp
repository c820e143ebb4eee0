#pragma once

#include <sstream>

#include "cli/commands.hpp"
#include "tests/support.hpp"

namespace graze {

/// One run of the command line, in this process.
struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    explicit Ran(std::vector<std::string> arguments) {
        std::ostringstream results;
        std::ostringstream messages;
        status = cli::run(std::move(arguments), {results, messages});
        out = results.str();
        err = messages.str();
    }

    /// Fails unless each line is JSON. The nodes last as long as this does.
    std::vector<JsonNode> lines() {
        std::vector<JsonNode> nodes;
        for (const std::string_view line : split_lines(out)) {
            sources_.push_back(std::make_unique<Source>(Source{"output", std::string(line)}));
            nodes.push_back(parse_json_document(*sources_.back()));
        }
        return nodes;
    }

private:
    std::vector<std::unique_ptr<Source>> sources_;
};

}  // namespace graze
