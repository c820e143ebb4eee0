#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "host/host.hpp"

namespace graze::page {

/// Runs slices between frames. One that is waiting for the browser sits out until the next frame.
class BetweenFrames final : public Scheduler {
public:
    void start(Slice slice) override { ready_.push_back(std::move(slice)); }

    /// For the slice that is running.
    void rest() { wants_rest_ = true; }
    void wake_all();
    bool has_work() const { return !ready_.empty(); }
    /// Runs at least one slice, if there is one. Returns the longest that any took, in seconds.
    double run_for(double seconds);

private:
    std::deque<Slice> ready_;
    std::vector<Slice> resting_;
    bool wants_rest_ = false;
};

class PageHost final : public Host {
public:
    BetweenFrames& scheduler() override { return turns_; }
    bool is_a_page() const override { return true; }
    void show_notices() override;
    std::string control_key() const override;
    std::optional<std::string> clipboard() override;
    void set_clipboard(const std::string& text) override;
    std::string font_file(Typeface typeface) override;
    std::string picture_of(char32_t letter, int height) override;
    std::optional<Job<std::string>> ask_for_a_file(const FileQuestion& question) override {
        return choose_file(question);
    }
    std::string page_address() override;
    std::string page_text() override;
    Job<CrowdFrame> play_crowd(CrowdOrder order, std::shared_ptr<CrowdStage> stage,
                               Cancelled cancelled) override;
    Job<Race> race(CrowdSource source, Cancelled cancelled) override;

private:
    Job<std::string> choose_file(FileQuestion question);
    template <class Result>
    Job<Result> ask_worker(std::string lane, std::string request, Result (*read)(std::string_view));

    BetweenFrames turns_;
};

}  // namespace graze::page
