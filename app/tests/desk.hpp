#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "session/files.hpp"
#include "session/prompts.hpp"
#include "tests/support.hpp"
#include "view/snapshot.hpp"

namespace graze {

/// A machine with no threads, no fonts and no file dialog.
class TestHost final : public Host {
public:
    Scheduler& scheduler() override { return turns; }
    bool is_a_page() const override { return in_a_page; }
    std::string page_address() override { return "https://example.org/graze.html"; }
    std::string page_text() override {
        return R"(<html><meta name="graze-view" content=""><body>)";
    }
    std::optional<std::string> clipboard() override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    std::string font_file(Typeface /*typeface*/) override { return {}; }
    void run_everything() {
        while (turns.run_one()) {
        }
    }

    TurnTaking turns;
    std::string copied;
    bool in_a_page = false;
};

/// A session that is used as the window uses it: commands in, snapshots out.
struct Desk {
    TemporaryFolder folder;
    TestHost host;
    Session session{host};

    /// One frame, in which no background work runs.
    void frame(const Command& order = {}) {
        if (order) session.apply(order);
        session.update(1.0 / 60);
    }

    /// Frames with background work between them, until `done`.
    void run_until(const std::function<bool()>& done) {
        for (int frames = 0; !done(); ++frames) {
            if (frames > 200'000) throw std::runtime_error("it never happened");
            host.turns.run_one();
            frame();
        }
    }

    void show(Tab& tab) {
        frame([&tab](Session&) { tab.show(); });
    }
    /// Chooses by its button in the Play tab.
    void play(std::string_view label) {
        show(session.play);
        click(tab<view::PlaySnapshot>().choices, label);
    }
    void hold(const Keys& keys) {
        frame([&keys](Session& same) { same.tab->steer(keys); });
    }
    /// Until a level that is paused has caught up with its input.
    void finish_replay() {
        frame();
        run_until([this] { return !session.play.level.replaying_to(); });
    }

    void press(int key, unsigned modifiers = plain) {
        frame(command(view::press_key, KeyPress{key, modifiers}, false));
    }

    void click(const std::vector<view::Button>& buttons, std::string_view label) {
        const auto found = std::ranges::find(buttons, label, &view::Button::label);
        if (found == buttons.end() || !found->enabled)
            throw std::runtime_error("no button " + std::string(label));
        frame(found->command);
    }

    void answer(std::string_view label) {
        const std::vector<Prompt::Choice>& choices = session.prompts.at(0).choices;
        const auto found = std::ranges::find(choices, label, &Prompt::Choice::label);
        if (found == choices.end()) throw std::runtime_error("no choice " + std::string(label));
        frame(command(answer_prompt, static_cast<std::size_t>(found - choices.begin())));
    }

    /// Writes a file and opens it. Returns its path.
    std::string open(const std::string& name, const std::string& text) {
        std::string path = folder.write(name, text);
        frame(command(open_file, path));
        run_until([this] { return !session.scripts.busy() && !session.lessons.files.busy(); });
        return path;
    }

    void drag(Vec from, Vec to) {
        const draw::Camera& camera = session.bench.camera;
        frame(command(move_pointer, std::optional(camera.to_pixels(from))));
        frame(command(press_pointer, camera.to_pixels(from), false));
        frame(command(move_pointer, std::optional(camera.to_pixels(to))));
        frame(release_pointer);
    }

    view::Snapshot snapshot() const { return view::snapshot_of(session); }
    template <class Content = view::WorkbenchSnapshot>
    Content tab() const {
        return std::get<Content>(snapshot().content);
    }

    template <class Content>
    Content played() const {
        return std::get<Content>(tab<view::PlaySnapshot>().shown);
    }
    view::TimelineSnapshot timeline() const { return tab<view::PlaySnapshot>().timeline; }
    std::string_view tab_id() const { return session.tab->name.id; }

    view::TableRow row(std::string_view id) const {
        for (const view::TableRow& shown : tab().results.table.rows) {
            if (shown.id == id) return shown;
        }
        throw std::runtime_error("no row " + std::string(id));
    }
};

inline const Command start_or_stop_hunt =
    on_tab(&Session::workbench, &WorkbenchTab::start_or_stop_hunt);

/// Every label of a drawing, one to a line.
inline std::string labels_in(const draw::Drawing& drawing) {
    std::string text;
    for (const draw::Mark& mark : drawing) {
        if (const auto* label = std::get_if<draw::Label>(&mark.primitive))
            text += label->text + '\n';
    }
    return text;
}

/// A lesson of one step, as File, New lesson from this view writes it.
inline std::string own_lesson_text() {
    const Source released = read_source(GRAZE_SOURCE_DIR "/app/tests/released/lesson.json");
    return new_lesson_text(classroom::parse_lesson(released).steps[0], false);
}

inline constexpr const char* crate_and_wall = R"({"graze":1,"shapes":[
    {"name":"wall","type":"box","min":[0,0],"max":[320,200]},
    {"name":"crate","type":"box","min":[60,-100],"max":[160,-40]}]})";

}  // namespace graze
