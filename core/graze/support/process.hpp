#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

struct ProcessOutcome {
    enum class End : unsigned char { not_started, exited, signalled, stopped };
    End end = End::not_started;
    int code = 0;        ///< The exit status, or the signal.
    std::string errors;  ///< The end of its standard error, or why it did not start.
};

/// Runs a program, with no shell, feeding it `input` and passing on its output as it comes. It
/// is stopped, with every process that it started, once either callback returns false.
ProcessOutcome run_process(const std::vector<std::string>& arguments, std::string_view input,
                           const std::function<bool(std::string_view)>& on_output,
                           const std::function<bool()>& keep_waiting);

}  // namespace graze
