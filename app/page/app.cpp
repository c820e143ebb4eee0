#include <emscripten/bind.h>

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "graze/platform/platform.hpp"
#include "graze/text/json_writer.hpp"
#include "gui/shell.hpp"
#include "page/page.hpp"
#include "page/page_host.hpp"
#include "page/page_window.hpp"
#include "session/disk_sync.hpp"
#include "session/files.hpp"
#include "session/kept_work.hpp"
#include "session/prompts.hpp"
#include "session/sharing.hpp"
#include "view/snapshot.hpp"

namespace graze::page {
namespace {

/// The whole program, as the page's JavaScript sees it. app/web/src/engine.d.ts lists the same
/// members.
class App {
public:
    App() { welcome(session_); }

    /// `link` is the address's fragment, or the view that a saved page holds. It may be empty.
    void begin(const std::string& link, bool keeps_work) {
        // A view in someone else's page keeps nothing, and asks about nothing.
        if (keeps_work) disk_.emplace(session_, platform::config_folder());
        session_.settings.recent.clear();
        if (!link.empty()) now(command(follow_link, link));
        if (disk_) disk_->offer_abandoned_work();
    }

    void follow(const std::string& link) {
        waiting_link_ = link;
        shell_.wake();
    }
    bool has_unsaved_work() const {
        return graze::has_unsaved_work(session_) || !session_.lessons.unkept.drafts.empty();
    }
    bool embedded() const { return session_.embedded; }

    // Input, in device pixels.
    void resize(double width, double height, double ratio) {
        window_.resize({width, height}, ratio);
        shell_.wake();
    }
    void move(double x, double y) { window_.push(gui::PointerMoved{{x, y}}); }
    void button(int which, bool down, int modifiers) {
        window_.push(gui::ButtonChanged{which, down, modifiers});
    }
    void wheel(double notches) { window_.push(gui::WheelTurned{{0, notches}}); }
    void gesture(double x, double y, double zoom) { window_.push(gui::Gesture{{x, y}, zoom}); }
    void key(int code, bool down, int modifiers) {
        window_.push(gui::KeyChanged{code, 0, down ? 1 : 0, modifiers});
    }
    void type(unsigned character) { window_.push(gui::TextTyped{character}); }
    void drop(const std::string& path) { window_.push(gui::FileDropped{path}); }
    bool is_code(const std::string& path) const { return code::language_of_file(path).has_value(); }
    bool may_import(const std::string& path) const { return may_be_imported(path); }
    void cancel_drag() {
        shell_.ui().send([](Session& session) { session.pointer.cancel(session.bench); });
    }

    // News from the browser.
    void set_system_theme(bool dark) {
        if (!session_.settings.theme_chosen)
            session_.settings.theme = dark ? draw::Theme::dark : draw::Theme::light;
        shell_.wake();
    }
    void left_full_screen() {
        if (session_.presenting) now(toggle_presenting);
    }
    void complain(const std::string& message) { now(on_bench(&Workbench::complain, message)); }
    void not_written(const std::string& path, const std::string& reason) {
        Workbench& bench = session_.bench;
        for (Document& parked : bench.parked) {
            if (parked.path() == path) parked.mark_modified();
        }
        if (bench.document.path() == path) bench.document.mark_modified();
        session_.scripts.mark_modified(path);
        bench.notice = {};
        now(command(inform, path + " was not saved", reason));
    }
    void context_lost() {
        shell_.ui().painter.drop_gl_objects();
        PageWindow::drop_gl_objects();
        shell_.wake();
    }

    // The loop.
    bool wants_frame() { return shell_.wants_frame(); }
    bool is_only_waiting() const { return shell_.is_only_waiting(); }
    void frame() {
        // Under a dialog it waits, or the answer would be about another scene.
        if (!waiting_link_.empty() && session_.prompts.empty()) {
            now(command(follow_link, std::exchange(waiting_link_, {})));
        }
        shell_.run_frame();
        host_.scheduler().wake_all();
    }
    /// Returns whether there is more, which during a drag must wait for the next frame.
    bool work() {
        const bool dragging = session_.pointer.is_down();
        longest_slice_ = max(longest_slice_, host_.scheduler().run_for(dragging ? 0.001 : 0.005));
        return host_.scheduler().has_work() && !dragging;
    }
    /// The slice that is running waits for a worker.
    void rest() { host_.scheduler().rest(); }
    void answer_came() { host_.scheduler().wake_all(); }
    void sync() {
        if (disk_ && disk_->sync()) shell_.wake();
    }
    /// The tab may be about to close.
    void flush() {
        const double deadline = platform::seconds() + 1;
        // A copy that was under way is out of date, so it takes two.
        for (int copy = 0; copy < 2 && disk_; ++copy) {
            while (disk_->flush() && platform::seconds() < deadline) host_.scheduler().run_for(0);
        }
    }

    // What it shows.
    std::string spoken() const { return shell_.spoken(); }
    val locate(const std::string& name) {
        const std::vector<Body>& bodies = session_.bench.scene().bodies;
        const auto found = std::ranges::find(bodies, name, &Body::name);
        const std::optional<Vec>& origin = shell_.ui().canvas_origin;
        if (found == bodies.end() || !origin || !session_.tab->traits().edits_scene)
            return val::null();
        const Vec pixel = *origin + session_.bench.camera.to_pixels(anchor_of(found->shape));
        return val::array(std::vector{pixel.x, pixel.y});
    }
    std::string report() {
        const view::Snapshot snapshot = view::snapshot_of(session_);
        JsonText rows = JsonText::array();
        const auto* bench = std::get_if<view::WorkbenchSnapshot>(&snapshot.content);
        if (bench != nullptr) {
            for (const view::TableRow& row : bench->results.table.rows) {
                rows.push(JsonText::object()
                              .add("id", row.id)
                              .add("chosen", row.chosen)
                              .add("answer", row.answer)
                              .add("verdict", row.verdict.text)
                              .add("ns", row.mixed.median));
            }
        }
        JsonText code = JsonText::object();
        if (bench != nullptr && bench->code) {
            code.add("text", bench->code->text)
                .add("status", bench->code->status.text)
                .add("console", bench->code->console)
                .add("errorLine", bench->code->error_line)
                .add("files", JsonText::array_of(bench->code->files.options))
                .add("adapter", bench->code->adapter ? bench->code->adapter->text : "");
        }
        if (bench != nullptr && bench->results.details.reading)
            code.add("reading", bench->results.details.reading->text);
        if (bench != nullptr && bench->results.details.steps)
            code.add("steps", bench->results.details.steps->count);
        JsonText marks = JsonText::array();
        if (const auto* tab = std::get_if<view::LessonsSnapshot>(&snapshot.content);
            tab && tab->marks) {
            for (const view::MarkSheet::Row& row : tab->marks->rows) marks.push(row.score);
        }
        const std::optional<MapSurvey>& areas = session_.maps.front().picture().areas;
        const Prompt* prompt = snapshot.prompt;
        return JsonText::object()
            .add("tab", session_.tab->name.title)
            .add("title", snapshot.title)
            .add("exercise",
                 session_.lessons.tutor.is_active() ? session_.lessons.tutor.text() : "")
            .add("question", session_.tab->question().words.id)
            .add("rows", rows)
            .add("code", code)
            .add("map", areas ? errors_text(session_.maps.front().subject().value(), *areas)
                              : session_.maps.front().failure())
            .add("score", session_.lessons.tutor.outcome().grade
                              ? session_.lessons.tutor.outcome().grade->score()
                              : -1)
            .add("marks", marks)
            .add("notice", snapshot.strips.notice.text)
            .add("dialog", prompt != nullptr ? prompt->title + ": " + prompt->message : "")
            .add("crowdPairs", session_.crowd.frame() ? session_.crowd.frame()->found.count : 0)
            .add("busy", shell_.wants_frame())
            .add("dragTimes", JsonText::array_of(shell_.drag_times()))
            .add("longestSlice", 1000 * longest_slice_)
            .text();
    }

private:
    void now(const Command& order) {
        session_.apply(order);
        shell_.wake();
    }

    PageHost host_;
    PageWindow window_{host_};
    Session session_{host_};
    std::optional<DiskSync> disk_;
    gui::Shell shell_{window_, session_};
    std::string waiting_link_;
    double longest_slice_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(app) {
    emscripten::class_<App>("App")
        .constructor()
        .function("begin", &App::begin)
        .function("follow", &App::follow)
        .function("hasUnsavedWork", &App::has_unsaved_work)
        .function("embedded", &App::embedded)
        .function("resize", &App::resize)
        .function("move", &App::move)
        .function("button", &App::button)
        .function("wheel", &App::wheel)
        .function("gesture", &App::gesture)
        .function("key", &App::key)
        .function("type", &App::type)
        .function("drop", &App::drop)
        .function("isCode", &App::is_code)
        .function("mayImport", &App::may_import)
        .function("cancelDrag", &App::cancel_drag)
        .function("setSystemTheme", &App::set_system_theme)
        .function("leftFullScreen", &App::left_full_screen)
        .function("complain", &App::complain)
        .function("notWritten", &App::not_written)
        .function("contextLost", &App::context_lost)
        .function("wantsFrame", &App::wants_frame)
        .function("isOnlyWaiting", &App::is_only_waiting)
        .function("frame", &App::frame)
        .function("work", &App::work)
        .function("rest", &App::rest)
        .function("answerCame", &App::answer_came)
        .function("sync", &App::sync)
        .function("flush", &App::flush)
        .function("spoken", &App::spoken)
        .function("locate", &App::locate)
        .function("report", &App::report);
}

}  // namespace graze::page
