#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "graze/broadphase/crowd/stage.hpp"
#include "graze/support/job.hpp"
#include "graze/support/scheduler.hpp"

namespace graze {

/// What the window asks of the machine, beyond what the library does in graze/platform. Tests
/// have a host of their own.
class Host {
public:
    virtual ~Host() = default;

    virtual Scheduler& scheduler() = 0;

    /// A browser keeps many keys for itself, and gives Graze no lasting hold on a file.
    virtual bool is_a_page() const { return false; }
    /// The licences of what a page embeds.
    virtual void show_notices() {}
    /// What the keyboard calls the key for shortcuts.
    virtual std::string control_key() const { return "Ctrl"; }

    /// Empty if the user must be asked first. The host then pastes again, once it has the text.
    virtual std::optional<std::string> clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    enum class Typeface : std::uint8_t { sans, bold, mono };
    /// The path of a TrueType or OpenType file. Empty if there is none.
    virtual std::string font_file(Typeface typeface) = 0;

    // For a letter that those fonts may lack, a host has either another font or a picture of it.
    struct SpareFont {
        std::string path;
        int index = 0;  ///< In a file that holds several.
        auto operator<=>(const SpareFont&) const = default;
    };
    virtual std::optional<SpareFont> font_with(char32_t /*letter*/) { return std::nullopt; }
    /// How opaque each pixel is, row by row. It is `height` rows high, and as wide as the letter.
    virtual std::string picture_of(char32_t /*letter*/, int /*height*/) { return {}; }

    struct FileQuestion {
        std::string title;
        std::string suggestion;  ///< A path to start from.
        bool saving = false;
        bool is_for_a_folder = false;
    };
    /// Asks with the browser's dialog, whose path is empty if the user cancelled. A host that has
    /// none leaves it to Graze's own.
    virtual std::optional<Job<std::string>> ask_for_a_file(const FileQuestion& /*question*/) {
        return std::nullopt;
    }

    /// Where links lead, up to the #.
    virtual std::string page_address() = 0;
    /// The text of graze.html. Throws InputError if there is none.
    virtual std::string page_text() = 0;

    // A search cannot be cut into slices, so a host with no threads must run these elsewhere.
    virtual Job<CrowdFrame> play_crowd(CrowdOrder order, std::shared_ptr<CrowdStage> stage,
                                       Cancelled cancelled) {
        co_return stage->play(order, cancelled);
    }
    virtual Job<Race> race(CrowdSource source, Cancelled cancelled) {
        return run_race(std::move(source), std::move(cancelled));
    }
};

/// This platform's host. The window must be open for as long as it lives.
std::unique_ptr<Host> make_host();

}  // namespace graze
