#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graze/script/script.hpp"
#include "graze/support/background.hpp"
#include "state/watched_file.hpp"
#include "state/workbench.hpp"

namespace graze {

bool is_script(const Source& source);

/// The user's Lua files, kept in the lineup and reloaded when they are saved. Loading runs their
/// code, so it happens in the background.
class Scripts {
public:
    explicit Scripts(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// A file that does not load is still watched, so that mending it is enough.
    void open(const std::string& path, script::Setting setting);
    /// One that came with a view. It has no file, and the view says whether it is chosen.
    void open_shared(const Source& source, script::Setting setting);
    void close_shared(Workbench& bench);
    /// Returns whether any is being loaded again.
    bool reload_changed();
    /// Puts what has loaded into the lineup, and problems into the notice. Returns a script that
    /// has not been seen before.
    std::shared_ptr<const Algorithm> collect(Workbench& bench);
    void close_all(Workbench& bench);

    bool empty() const { return watched_.empty(); }
    bool busy() const;

private:
    struct Entry {
        WatchedFile file;
        script::Setting setting;
        std::unique_ptr<Background<std::shared_ptr<const Algorithm>>> loading;
        bool is_shared = false;
    };

    Scheduler& scheduler_;
    std::vector<Entry> watched_;
};

}  // namespace graze
