#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/support/background.hpp"
#include "session/kept_work.hpp"

namespace graze {

/// Keeps unsaved work on disk, in a folder that this run holds a lock on. The system drops the
/// lock if the run dies, which is how the next one tells abandoned work from a living window's.
class Recovery {
public:
    /// An empty `root` switches it off. Dropping it leaves the copies in place: only discard_own()
    /// says that the user chose to lose them.
    Recovery(std::filesystem::path root, Scheduler& scheduler);

    /// Writes, in the background, whatever has changed since the last time.
    void keep(const Session& session);
    bool writing();
    /// After a failure, keep() tries that file again in a little while.
    std::optional<std::string> take_failure();
    void discard_own();

    struct Abandoned : KeptWork {
        std::vector<std::filesystem::path> copies;  ///< That it came from.
        /// While these are held, no other window offers the same work.
        std::vector<std::shared_ptr<void>> locks;
        /// Copies that cannot be read, each with the reason. Nothing here deletes them unasked.
        std::vector<std::pair<std::filesystem::path, std::string>> unreadable;
    };

    Abandoned find_abandoned(const Session& session) const;
    /// Deletes these copies, and any folder that then holds no other.
    static void discard(const std::vector<std::filesystem::path>& copies);
    /// The old copies go only once keep() has written new ones.
    void restore(Abandoned abandoned, Session& session);

    struct Outcome {
        std::map<std::string, std::string> failures;  ///< The cause, by each file's name.
        bool is_complete = false;                     ///< No older copy is left.
    };

    /// Keeps the writer from putting back what has been discarded.
    struct Gate {
        std::mutex mutex;
        bool closed = false;
    };

private:
    using Stamp = std::pair<std::size_t, std::uint64_t>;  ///< Differs when a copy does.

    std::filesystem::path root_;
    std::filesystem::path own_;
    std::shared_ptr<void> lock_;
    std::vector<std::filesystem::path> restored_from_;
    bool has_just_restored_ = false;  ///< The write that is under way began before that.
    std::map<std::string, Stamp> stamps_;
    std::map<std::string, std::string> failures_;
    std::optional<std::string> news_;
    double next_try_ = 0;
    std::shared_ptr<Gate> gate_ = std::make_shared<Gate>();
    Background<Outcome> writer_;
};

}  // namespace graze
