#include "page/page_host.hpp"

#include <array>

#include "graze/draw/svg.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/platform/platform.hpp"
#include "page/crowd_wire.hpp"
#include "page/page.hpp"
#include "picture/export.hpp"

namespace graze::page {
namespace {

/// A call that the browser is still answering. It is called off when the job that waits for it
/// goes.
struct PendingCall {
    explicit PendingCall(val its_handle) : handle(std::move(its_handle)) {}
    PendingCall(const PendingCall&) = delete;
    PendingCall& operator=(const PendingCall&) = delete;
    ~PendingCall() { handle.call<void>("cancel"); }

    /// Throws InputError if it has failed.
    bool is_done() const {
        if (!handle["error"].isUndefined()) throw InputError(handle["error"].as<std::string>());
        return handle["done"].as<bool>();
    }

    /// The latest, once.
    std::optional<std::string> take() const {
        const val result = handle.call<val>("take");
        return result.isUndefined() ? std::nullopt : std::optional(result.as<std::string>());
    }

    val handle;
};

}  // namespace

void BetweenFrames::wake_all() {
    for (Slice& slice : std::exchange(resting_, {})) ready_.push_back(std::move(slice));
}

double BetweenFrames::run_for(double seconds) {
    const double start = platform::seconds();
    double longest = 0;
    for (double now = start; has_work();) {
        Slice slice = std::move(ready_.front());
        ready_.pop_front();
        wants_rest_ = false;
        const bool more = slice();
        if (more && wants_rest_) resting_.push_back(slice);
        if (more && !wants_rest_) ready_.push_back(slice);
        const double before = std::exchange(now, platform::seconds());
        longest = max(longest, now - before);
        if (now - start >= seconds) break;
    }
    return longest;
}

void PageHost::show_notices() {
    services().call<void>("showNotices");
}

std::string PageHost::control_key() const {
    return services()["controlKey"].as<std::string>();
}

std::optional<std::string> PageHost::clipboard() {
    const val text = services().call<val>("takeClipboard");
    return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
}

void PageHost::set_clipboard(const std::string& text) {
    services().call<void>("setClipboard", text);
}

std::string PageHost::font_file(Typeface typeface) {
    constexpr std::array files{"/fonts/sans.otf", "/fonts/bold.otf", "/fonts/mono.ttf"};
    return files.at(static_cast<std::size_t>(typeface));
}

std::string PageHost::picture_of(char32_t letter, int height) {
    return services()
        .call<val>("pictureOf", static_cast<unsigned>(letter), height)
        .as<std::string>();
}

Job<std::string> PageHost::choose_file(FileQuestion question) {
    const PendingCall choice(
        services().call<val>("chooseFile", path_text(path_from(question.suggestion).filename()),
                             question.saving, question.is_for_a_folder));
    while (!choice.is_done()) {
        turns_.rest();
        co_yield Pause{};
    }
    co_return choice.take().value_or("");
}

std::string PageHost::page_address() {
    return services().call<std::string>("address");
}

std::string PageHost::page_text() {
    return services().call<std::string>("pageText");
}

template <class Result>
Job<Result> PageHost::ask_worker(std::string lane, std::string request,
                                 Result (*read)(std::string_view)) {
    const PendingCall pending(services().call<val>("askWorker", lane, bytes_view(request)));
    while (!pending.is_done()) {
        turns_.rest();
        if (const std::optional<std::string> so_far = pending.take()) {
            co_yield read(*so_far);
        } else {
            co_yield Pause{};
        }
    }
    co_return read(pending.take().value());
}

Job<CrowdFrame> PageHost::play_crowd(CrowdOrder order, std::shared_ptr<CrowdStage> /*stage*/,
                                     Cancelled /*cancelled*/) {
    return ask_worker("crowd", to_wire(order), frame_from_wire);
}

Job<Race> PageHost::race(CrowdSource source, Cancelled /*cancelled*/) {
    return ask_worker("race", to_wire(CrowdOrder{std::move(source)}), race_from_wire);
}

}  // namespace graze::page

namespace graze {

void save_png(const draw::Picture& picture, const std::string& path) {
    page::services().call<void>("savePng", path, draw::to_svg(picture));
}

}  // namespace graze
