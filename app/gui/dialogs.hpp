#pragma once

#include <functional>

#include "graze/support/worker.hpp"
#include "gui/events.hpp"
#include "gui/theme.hpp"

namespace graze::gui {

/// The questions that wait for the user, one at a time.
class Dialogs {
public:
    struct Choice {
        std::string label;
        std::function<void()> action;  ///< May be empty.
    };

    /// `content` draws the dialog's body, and returns true to close it.
    void show(std::string title, std::function<bool()> content, std::vector<Choice> choices,
              double width = 480);
    /// Enter takes the first choice and Esc the last.
    void ask(std::string title, std::string message, std::vector<Choice> choices);
    void inform(std::string title, std::string message);

    struct FileRequest {
        std::string title;
        std::string suggestion;  ///< A path to start from.
        bool saving = false;
        std::function<void(const std::string&)> then;
    };
    /// Uses the desktop's dialog where there is one.
    void choose_file(FileRequest request);

    /// Runs `action`, and shows an InputError that it throws.
    void attempt(const std::string& failure_title, const std::function<void()>& action);

    void draw(const Appearance& look, const Keys& keys);
    bool open() const { return !waiting_.empty() || native_request_; }
    bool polling() const { return native_request_.has_value(); }

private:
    struct Dialog {
        std::string title;
        std::function<bool()> content;
        std::vector<Choice> choices;
        double width = 0;
    };

    void browse(const FileRequest& request);
    void finish_native();

    std::vector<Dialog> waiting_;  ///< The first is shown.
    std::optional<FileRequest> native_request_;
    /// The chosen path; empty if cancelled; nothing if there is no such dialog.
    Worker<std::optional<std::string>> native_;
};

}  // namespace graze::gui
