#include "session/session.hpp"

#include <algorithm>

#include "session/code/projects.hpp"
#include "session/commands.hpp"
#include "session/prompts.hpp"

namespace graze {

Session::Session(Host& its_host) : host(its_host) {
    std::apply([this](auto... member) { tabs = {&(this->*member)...}; }, every_tab);
    for (int pane = 0; pane < Comparison::most_panes; ++pane) maps.emplace_back(jobs);
}

Pointer::Mode Session::pointer_mode() const {
    if (!tab->traits().edits_scene) return Pointer::Mode::look;
    return maps.front().subject() ? Pointer::Mode::map : Pointer::Mode::edit;
}

void Session::apply(const Command& order) {
    attempt(*this, "That could not be done", order);
    // The next command may be about the pair that this one has changed.
    tab->prepare();
    finder_.update(subject, bench, neighbours, tab->subject_query());
}

void Session::collect(double seconds) {
    collect_file_choice(*this);
    scripts.pass_time(seconds);
    const bool has_the_pane = tab->traits().has_a_code_pane && !presenting;
    if (may_change_scene()) collect_project(*this);
    if (may_change_scene()) {
        const auto [script, is_fresh] = scripts.collect(bench, has_the_pane);
        if (script) introduce_script(*this, script, is_fresh);
        if (scripts.when_used_files_are_known && scripts.find_used_files())
            apply(std::exchange(scripts.when_used_files_are_known, {}));
    }
    for (Tab* each : tabs) each->collect(seconds);
}

void Session::ask_algorithms() {
    const std::vector<Answers::Request> requests =
        chosen() != nullptr ? tab->requests() : std::vector<Answers::Request>();
    const Pair pair = subject ? subject->pair : Pair{};
    answers.update(pair, requests, now_);

    std::vector<Variant> timed;
    const bool shows_times = tab->traits().shows_times;
    for (const Answers::Request& request : requests) {
        const Row* row = answers.find(request.variant);
        // A user's code is timed only once it has answered, so that its verdict comes first.
        const bool fails =
            row != nullptr ? !row->judgement : times.find(request.variant) == nullptr;
        if (shows_times && !fails && request.variant->runner->capabilities().answers_again &&
            std::ranges::count(timed, request.variant) == 0)
            timed.push_back(request.variant);
    }
    times.update(pair, timed);
}

void Session::update(double elapsed_seconds) {
    now_ += elapsed_seconds;
    jobs.begin_frame();
    apply([elapsed_seconds](Session& session) { session.collect(elapsed_seconds); });
    tab->update(elapsed_seconds);
    ask_algorithms();
    tab->fit_if_asked();
    for (std::size_t pane = 0; pane < maps.size(); ++pane)
        maps[pane].update(tab->map(pane), bench.camera, settings.theme);
}

}  // namespace graze
