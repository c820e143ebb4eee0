#include "gui/dialogs.hpp"

#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "gui/file_browser.hpp"
#include "gui/gl.hpp"
#include "gui/widgets.hpp"

namespace graze::gui {
namespace {

std::optional<std::string> ask_desktop(const Dialogs::FileRequest& request,
                                       const std::function<bool()>& cancelled) {
    std::error_code ignored;
    // An absolute path cannot be mistaken for an option.
    const std::string start =
        path_text(std::filesystem::current_path(ignored) / path_from(request.suggestion));
    std::vector<std::string> zenity{"zenity", "--file-selection", "--title=" + request.title,
                                    "--filename=" + start};
    if (request.saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
    const std::vector<std::string> kdialog{
        "kdialog", "--title", request.title,
        request.saving ? "--getsavefilename" : "--getopenfilename", start};
    for (const auto& command : {zenity, kdialog}) {
        std::string path;
        const platform::ProcessOutcome outcome = platform::run_process(
            command, {}, [&path](std::string_view chunk) { return (path += chunk).size() < 65536; },
            [&] { return !cancelled(); });
        if (outcome.end != platform::ProcessOutcome::End::exited || outcome.code > 1) continue;
        if (path.ends_with('\n')) path.pop_back();
        return outcome.code == 0 ? path : "";
    }
    return std::nullopt;
}

}  // namespace

void Dialogs::show(std::string title, std::function<bool()> content, std::vector<Choice> choices,
                   double width) {
    waiting_.push_back({std::move(title), std::move(content), std::move(choices), width});
}

void Dialogs::ask(std::string title, std::string message, std::vector<Choice> choices) {
    show(
        std::move(title), [message = std::move(message)] { return text(message), false; },
        std::move(choices));
}

void Dialogs::inform(std::string title, std::string message) {
    ask(std::move(title), std::move(message), {{"OK"}});
}

void Dialogs::attempt(const std::string& failure_title, const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        inform(failure_title, error.what());
    }
}

void Dialogs::choose_file(FileRequest request) {
    native_request_ = request;
    // The desktop's dialog is another window, and this one must not change under it.
    show(request.title,
         [this] {
             text("Choose the file in the desktop's dialog.");
             return !native_request_;
         },
         {{"Cancel", [this] { native_request_.reset(), native_.cancel(); }}});
    native_.start([request = std::move(request)](const auto& cancelled, const auto& publish) {
        publish(ask_desktop(request, cancelled));
    });
}

void Dialogs::finish_native() {
    const auto answer = native_.take();
    if (!answer && !native_.take_failure()) return;
    const FileRequest request = std::exchange(native_request_, std::nullopt).value();
    if (!answer || !*answer) {
        browse(request);
    } else if (!(*answer)->empty()) {
        attempt(request.title, [&] { request.then(**answer); });
    }
}

void Dialogs::browse(const FileRequest& request) {
    const auto browser = std::make_shared<FileBrowser>(request.suggestion, request.saving);
    const auto content = [this, browser, request] {
        const std::optional<std::string> path = browser->draw();
        if (!path) return false;
        std::error_code ignored;
        if (path->empty()) return true;
        if (request.saving && std::filesystem::exists(path_from(*path), ignored)) {
            ask("Replace the file?", printable(*path) + " exists already.",
                {{"Replace", [request, path] { request.then(*path); }}, {"Cancel"}});
        } else {
            attempt(request.title, [&] { request.then(*path); });
        }
        return true;
    };
    show(request.title, content, {}, 620);
}

void Dialogs::draw(const Appearance& look, const Keys& keys) {
    if (native_request_) finish_native();
    if (waiting_.empty()) return;

    // A copy, since its actions may add to the queue.
    const Dialog dialog = waiting_.front();
    const Vec screen = vec(ImGui::GetIO().DisplaySize);
    const double width = min(dialog.width * look.scale(), screen.x - 20);
    const bool already_shown = ImGui::IsPopupOpen("dialog");
    ImGui::OpenPopup("dialog");
    ImGui::SetNextWindowPos(im(screen / 2), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints(im({width, 0}), im({width, screen.y - 20}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(Vec{18, 16} * look.scale()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
    const bool visible = ImGui::BeginPopupModal(
        "dialog", nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!visible) return;

    heading(look, dialog.title);
    ImGui::Spacing();
    bool done = dialog.content();
    const Choice* taken = nullptr;
    ImGui::Spacing();
    for (const Choice& choice : dialog.choices) {
        if (&choice != &dialog.choices.front()) ImGui::SameLine();
        if (button(choice.label, true, max(90 * look.scale(), width_of(choice.label) + 20)))
            taken = &choice;
    }
    const bool escape = already_shown && keys.pressed(GLFW_KEY_ESCAPE);
    if (!dialog.choices.empty()) {
        if (already_shown && keys.pressed(GLFW_KEY_ENTER)) taken = &dialog.choices.front();
        if (escape) taken = &dialog.choices.back();
    }
    done = done || escape || taken != nullptr;
    if (done) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();

    if (done) waiting_.erase(waiting_.begin());
    if (taken != nullptr && taken->action) attempt("That could not be done", taken->action);
}

}  // namespace graze::gui
