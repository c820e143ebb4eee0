#pragma once

#include <filesystem>

#include "session/recovery.hpp"
#include "session/session.hpp"

namespace graze {

/// Keeps the session and the disk in step: settings, progress, recovery copies, and scripts and
/// lessons that have been edited elsewhere.
class DiskSync {
public:
    /// Loads the settings. An empty `config_folder` keeps nothing.
    DiskSync(Session& session, const std::filesystem::path& config_folder);
    DiskSync(const DiskSync&) = delete;
    DiskSync& operator=(const DiskSync&) = delete;
    ~DiskSync() { session_.lessons.keep_progress = {}; }

    /// Asks about what a run that stopped has left behind.
    void offer_abandoned_work();
    /// Call a few times a second. Returns whether it changed anything that shows.
    bool sync();
    /// For when the program may be stopped at any moment. Returns whether a copy is still on its
    /// way.
    bool flush();
    /// For when the user has chosen to quit.
    void finish();

private:
    void keep_settings();
    /// Returns whether it changed anything that shows.
    bool keep_progress();
    /// Returns whether another window had changed the lesson's code. Throws InputError.
    bool keep_bookmark(const std::string& key);

    Session& session_;
    std::filesystem::path folder_;
    Settings saved_;
    Progress saved_progress_;
    Recovery recovery_;
};

}  // namespace graze
