#pragma once

#include "graze/sampling/generate.hpp"
#include "state/watched_file.hpp"
#include "state/workbench.hpp"

namespace graze {

bool is_script(const Source& source);

/// The user's Lua files, kept in the lineup and reloaded when they are saved.
class Scripts {
public:
    /// A file that does not load is still watched, so that mending it is enough. Problems go to
    /// the workbench's notice. `kinds` serves a script that names none.
    void open(Workbench& bench, const std::string& path, PairKinds kinds);
    /// Returns whether anything was reloaded.
    bool reload_changed(Workbench& bench);
    void close_all(Workbench& bench);
    bool empty() const { return watched_.empty(); }

private:
    struct Entry {
        WatchedFile file;
        PairKinds kinds;
    };

    static void load(Workbench& bench, const Entry& entry);

    std::vector<Entry> watched_;
};

}  // namespace graze
