#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "graze/support/job.hpp"
#include "graze/support/scheduler.hpp"

namespace graze {

/// What the window asks of the machine, beyond what the library does in graze/platform. Tests
/// have a host of their own.
class Host {
public:
    virtual ~Host() = default;

    virtual Scheduler& scheduler() = 0;

    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    enum class Typeface : std::uint8_t { sans, bold, mono };
    /// The path of a TrueType or OpenType file. Empty if there is none.
    virtual std::string font_file(Typeface typeface) = 0;

    struct FileQuestion {
        std::string title;
        std::string suggestion;  ///< A path to start from.
        bool saving = false;
    };
    /// Asks with the system's own dialog. The path is empty if the user cancelled, and there is
    /// none if the system has no such dialog.
    virtual Job<std::optional<std::string>> ask_for_a_file(FileQuestion question,
                                                           Cancelled cancelled) = 0;
};

/// This platform's host. The window must be open for as long as it lives.
std::unique_ptr<Host> make_host();

}  // namespace graze
