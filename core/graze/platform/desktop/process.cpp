#include "graze/platform/platform.hpp"

#ifdef _WIN32

graze::platform::ProcessOutcome graze::platform::run_process(
    const std::vector<std::string>&, std::string_view, const std::function<bool(std::string_view)>&,
    const std::function<bool()>&) {
    return {.errors = "running other programs needs Linux, macOS or WSL"};
}

#else

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>

extern char** environ;  // NOLINT: macOS declares it in no header.

namespace graze::platform {
namespace {

/// The process groups that are running, which Ctrl+C would not otherwise reach.
std::array<std::atomic<pid_t>, 256> running_groups;

extern "C" void stop_groups_and_die(int signal) {
    for (const std::atomic<pid_t>& group : running_groups) {
        if (const pid_t id = group; id > 0) kill(-id, SIGKILL);
    }
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

void replace_running_group(pid_t from, pid_t to) {
    for (std::atomic<pid_t>& group : running_groups) {
        if (pid_t expected = from; group.compare_exchange_strong(expected, to)) return;
    }
}

/// Leaves alone a signal that the host program handles or ignores.
void prepare_signals() {
    // A program that stops reading must not end this one.
    for (const int signal : {SIGPIPE, SIGINT, SIGTERM}) {
        const auto previous =
            std::signal(signal, signal == SIGPIPE ? SIG_IGN : stop_groups_and_die);
        if (previous != SIG_DFL) static_cast<void>(std::signal(signal, previous));
    }
}

struct Pipe {
    std::array<int, 2> ends{-1, -1};  ///< For reading, and for writing.

    Pipe() {
        if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        shut(0);
        shut(1);
    }

    void shut(std::size_t end) {
        if (ends.at(end) >= 0) close(ends.at(end));
        ends.at(end) = -1;
    }

    /// Closes the reading end at end of file.
    std::string take() {
        std::string chunk(16384, '\0');
        const ssize_t count = read(ends[0], chunk.data(), chunk.size());
        if (count == 0 || (count < 0 && errno != EINTR)) shut(0);
        chunk.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
        return chunk;
    }

    /// Writes what fits, and closes the writing end when nothing is left or nobody reads.
    void feed(std::string_view& input) {
        const ssize_t count = write(ends[1], input.data(), input.size());
        if (count > 0) input.remove_prefix(static_cast<std::size_t>(count));
        if (input.empty() || (count < 0 && errno != EAGAIN && errno != EINTR)) shut(1);
    }
};

struct Child {
    Pipe in;
    Pipe out;
    Pipe err;
    pid_t id = 0;

    /// Returns an errno value.
    int spawn(std::vector<std::string> arguments) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, in.ends[0], 0);
        posix_spawn_file_actions_adddup2(&actions, out.ends[1], 1);
        posix_spawn_file_actions_adddup2(&actions, err.ends[1], 2);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        sigset_t restored;
        sigemptyset(&restored);
        sigaddset(&restored, SIGPIPE);
        posix_spawnattr_setsigdefault(&attributes, &restored);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

        std::vector<char*> argv(arguments.size() + 1, nullptr);
        for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
        const int error = posix_spawnp(&id, argv[0], &actions, &attributes, argv.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        in.shut(0);
        out.shut(1);
        err.shut(1);
        fcntl(in.ends[1], F_SETFL, O_NONBLOCK);
        return error;
    }

    bool has_ended() const {
        siginfo_t info{};
        return waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
               info.si_pid != 0;
    }
};

}  // namespace

ProcessOutcome run_process(const std::vector<std::string>& arguments, std::string_view input,
                           const std::function<bool(std::string_view)>& on_output,
                           const std::function<bool()>& keep_waiting) {
    // One at a time, or a child could inherit another's pipes before they are marked.
    static std::mutex starting;
    std::unique_lock lock(starting);
    prepare_signals();
    Child child;
    const int error = child.spawn(arguments);
    lock.unlock();
    if (error != 0) return {.errors = std::generic_category().message(error)};

    replace_running_group(0, child.id);
    ProcessOutcome outcome;
    bool wanted = true;
    for (bool finished = false; wanted && !finished;
         wanted = wanted && (finished || keep_waiting())) {
        const bool ended = child.has_ended();
        std::array<pollfd, 3> waits{{{child.in.ends[1], POLLOUT, 0},
                                     {child.out.ends[0], POLLIN, 0},
                                     {child.err.ends[0], POLLIN, 0}}};
        finished = poll(waits.data(), waits.size(), ended ? 0 : 10) == 0 && ended;
        if (waits[0].revents != 0) child.in.feed(input);
        if (waits[1].revents != 0) wanted = on_output(child.out.take());
        if (waits[2].revents != 0) outcome.errors += child.err.take();
        if (outcome.errors.size() > 2000) outcome.errors.erase(0, outcome.errors.size() - 2000);
    }
    kill(-child.id, SIGKILL);
    replace_running_group(child.id, 0);
    int status = 0;
    waitpid(child.id, &status, 0);
    outcome.end = WIFEXITED(status) ? ProcessOutcome::End::exited : ProcessOutcome::End::signalled;
    outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (!wanted) outcome.end = ProcessOutcome::End::stopped;
    return outcome;
}

}  // namespace graze::platform

#endif
