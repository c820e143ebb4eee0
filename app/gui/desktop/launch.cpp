#include "gui/desktop/launch.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "graze/import/numbers.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/json_writer.hpp"
#include "gui/desktop/desktop_window.hpp"
#include "gui/shell.hpp"
#include "session/code/coding.hpp"
#include "session/disk_sync.hpp"
#include "session/files.hpp"
#include "session/sharing.hpp"
#include "state/link.hpp"

namespace graze::gui {
namespace {

using Clock = std::chrono::steady_clock;

/// What --measure reports.
std::string measurements_of(double first_frame, std::vector<double> drags) {
    std::sort(drags.begin(), drags.end());
    JsonText line = JsonText::object();
    line.add("first_frame_ms", first_frame).add("drag_frames", drags.size());
    if (!drags.empty()) {
        line.add("median_ms", drags[drags.size() / 2])
            .add("p95_ms", drags[drags.size() * 95 / 100]);
    }
    return line.text();
}

/// It draws only when there is input, or the session is busy.
void run_until_quit(DesktopWindow& window, Shell& shell, const Session& session, DiskSync& disk) {
    for (Clock::time_point next_sync; !session.quitting;) {
        if (window.wait(shell.wants_frame() ? 0 : 0.25)) shell.wake();
        const Clock::time_point start = Clock::now();
        if (start >= next_sync) {
            next_sync = start + std::chrono::milliseconds(240);
            if (disk.sync()) shell.wake();
        }
        if (!shell.wants_frame()) continue;
        shell.run_frame();
        // Graphics in software would leave background work no time, so frames that only wait for it
        // are spaced out.
        if (shell.is_only_waiting()) {
            if (window.wait(
                    min(2 * std::chrono::duration<double>(Clock::now() - start).count(), 0.06)))
                shell.wake();
        }
        // Where nothing waits for the display, this keeps the rate near 60 frames a second.
        if (!window.has_events())
            std::this_thread::sleep_until(start + std::chrono::milliseconds(15));
    }
}

}  // namespace

void launch(const LaunchOptions& options, std::ostream& measurements) {
    const double launched = platform::seconds();
    // Read first: a bad file is the more useful complaint, and needs no display to find.
    std::optional<Input> input;
    std::optional<Source> source;
    std::error_code absent;
    const bool is_a_folder = std::filesystem::is_directory(path_from(options.file), absent);
    if (!options.file.empty() && !is_a_folder)
        source = is_link(options.file) ? Source{"link", options.file} : read_source(options.file);
    const bool is_input =
        source && !is_shared(*source) && !is_script(*source) && !classroom::is_lesson(*source);
    if (is_input && !looks_like_numbers(source->text)) input = parse_whole(std::move(*source));

    DesktopWindow window(options.size);
    const std::unique_ptr<Host> host = make_host();
    Session session(*host);
    DiskSync disk(session, platform::config_folder());
    if (input) {
        session.apply([&](Session& same) { adopt(same, std::move(*input), options.file); });
    } else {
        session.apply(welcome);
        if (source) open_source(session, std::move(*source), options.file);
        if (is_a_folder) session.apply(command(open_file, options.file));
    }
    if (!options.command.empty()) session.apply(command(open_command, options.command));
    disk.offer_abandoned_work();
    Shell shell(window, session);
    shell.run_frame();
    const double first_frame = 1000 * (platform::seconds() - launched);
    run_until_quit(window, shell, session, disk);
    disk.finish();
    if (options.measure) measurements << measurements_of(first_frame, shell.drag_times()) << '\n';
}

}  // namespace graze::gui
