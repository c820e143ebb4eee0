#include "session/recovery.hpp"

#include <algorithm>
#include <random>
#include <set>
#include <system_error>

#include "graze/platform/platform.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// A copy that needs nothing of the session, and so can be written in the background.
struct DetachedCopy {
    std::string name;
    std::string head;
    std::optional<Scene> scene;
    std::vector<Case> cases;
};

DetachedCopy detached(const WorkCopy& copy) {
    const Document* document = copy.document;
    if (document == nullptr) return {copy.name, copy.head};
    if (document->cases().empty() || document->modified())
        return {copy.name, copy.head, document->scene()};
    return {.name = copy.name, .head = copy.head, .cases = document->cases()};
}

/// One file, so that a scene can never be paired with another's path.
std::string text_of_copy(const DetachedCopy& copy) {
    std::string text = copy.head + '\n' + (copy.scene ? scene_text(*copy.scene) : "");
    for (const Case& example : copy.cases) text += json_of(example).text() + '\n';
    return text;
}

std::vector<fs::path> copies_in(const fs::path& folder) {
    std::vector<fs::path> copies;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (at->path().extension() == ".json") copies.push_back(at->path());
    }
    // By number, which is the order in which they were set aside.
    std::sort(copies.begin(), copies.end(), [](const fs::path& p, const fs::path& q) {
        return std::pair(p.native().size(), p) < std::pair(q.native().size(), q);
    });
    return copies;
}

/// What is deleted once every copy is up to date.
struct Leftovers {
    std::set<std::string> wanted;  ///< The names that stay in this run's folder.
    std::vector<fs::path> restored_from;
};

/// A large level that does not fit must not cost the code its copy, so a failure stops nothing.
Job<Recovery::Outcome> write_later(std::vector<DetachedCopy> copies, fs::path folder,
                                   std::optional<Leftovers> leftovers,
                                   std::shared_ptr<Recovery::Gate> gate) {
    const std::lock_guard lock(gate->mutex);
    Recovery::Outcome outcome;
    if (gate->closed) co_return outcome;
    for (const DetachedCopy& copy : copies) {
        try {
            write_atomically(path_text(folder / copy.name), text_of_copy(copy));
        } catch (const InputError& error) {
            outcome.failures[copy.name] = error.what();
        }
    }
    if (!outcome.failures.empty() || !leftovers) co_return outcome;
    std::error_code absent;
    for (const fs::path& path : copies_in(folder)) {
        if (!leftovers->wanted.contains(path_text(path.filename()))) fs::remove(path, absent);
    }
    Recovery::discard(leftovers->restored_from);
    outcome.is_complete = true;
    co_return outcome;
}

}  // namespace

Recovery::Recovery(fs::path root, Scheduler& scheduler)
    : root_(std::move(root)),
      own_(root_ / std::to_string(std::random_device{}())),
      writer_(scheduler) {}

void Recovery::keep(const Session& session) {
    if (root_.empty() || writing()) return;
    if (platform::seconds() >= next_try_) {
        for (const auto& [name, cause] : std::exchange(failures_, {})) stamps_[name] = Stamp();
    }
    std::map<std::string, Stamp> stamps;
    std::vector<DetachedCopy> changed;
    Leftovers leftovers{.restored_from = restored_from_};
    for (const WorkCopy& copy : copies_of(session)) {
        const Stamp stamp{std::hash<std::string>{}(copy.head),
                          copy.document != nullptr ? copy.document->revision() : 0};
        stamps[copy.name] = stamp;
        leftovers.wanted.insert(copy.name);
        if (stamps_[copy.name] != stamp && !failures_.contains(copy.name))
            changed.push_back(detached(copy));
    }
    std::erase_if(failures_, [&](const auto& failure) { return !stamps.contains(failure.first); });
    const bool is_as_it_was = std::exchange(stamps_, stamps) == stamps;
    if (is_as_it_was && (restored_from_.empty() || !failures_.empty())) return;

    std::error_code ignored;
    if (!lock_) {
        fs::create_directories(own_, ignored);
        lock_ = platform::lock_folder(own_);
    }
    writer_.start(write_later(std::move(changed), own_,
                              failures_.empty() ? std::optional(leftovers) : std::nullopt, gate_));
}

bool Recovery::writing() {
    Outcome outcome = writer_.take().value_or(Outcome{});
    if (const std::optional<std::string> failure = writer_.take_failure()) {
        for (const auto& [name, stamp] : stamps_) outcome.failures[name] = *failure;
    }
    if (outcome.is_complete && !std::exchange(has_just_restored_, false)) restored_from_.clear();
    if (!outcome.failures.empty()) {
        news_ = outcome.failures.begin()->second;
        next_try_ = platform::seconds() + 20;
        failures_.merge(outcome.failures);
    }
    return writer_.busy();
}

std::optional<std::string> Recovery::take_failure() {
    writing();
    return std::exchange(news_, std::nullopt);
}

void Recovery::discard_own() {
    const std::lock_guard lock(gate_->mutex);
    gate_->closed = true;
    discard(std::exchange(restored_from_, {}));
    std::error_code ignored;
    if (std::exchange(lock_, nullptr)) fs::remove_all(own_, ignored);
}

Recovery::Abandoned Recovery::find_abandoned(const Session& session) const {
    Abandoned abandoned;
    std::error_code error;
    for (fs::directory_iterator at(root_, error), end; !error && at != end; at.increment(error)) {
        if (at->path() == own_) continue;
        const std::shared_ptr<void> lock = platform::lock_folder(at->path());
        if (!lock) continue;
        const std::vector<fs::path> copies = copies_in(at->path());
        if (copies.empty()) {
            discard({at->path() / "none"});
            continue;
        }
        abandoned.locks.push_back(lock);
        // The last run's documents end up on top, so only its view fits them.
        abandoned.view = {};
        for (const fs::path& copy : copies) {
            try {
                abandoned.read(session, read_source(path_text(copy)));
                abandoned.copies.push_back(copy);
            } catch (const InputError& problem) {
                abandoned.unreadable.emplace_back(copy, problem.what());
            }
        }
    }
    return abandoned;
}

void Recovery::restore(Abandoned abandoned, Session& session) {
    has_just_restored_ = writing();
    restored_from_ = std::exchange(abandoned.copies, {});
    restore_work(session, std::move(static_cast<KeptWork&>(abandoned)));
}

void Recovery::discard(const std::vector<fs::path>& copies) {
    std::error_code ignored;
    for (const fs::path& copy : copies) {
        fs::remove(copy, ignored);
        if (!copies_in(copy.parent_path()).empty()) continue;
        // Not remove_all: a folder that cannot be listed may hold work all the same.
        fs::remove(copy.parent_path() / "lock", ignored);
        fs::remove(copy.parent_path(), ignored);
    }
}

}  // namespace graze
