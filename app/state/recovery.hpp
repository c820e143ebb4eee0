#pragma once

#include "graze/support/worker.hpp"
#include "state/workbench.hpp"

namespace graze {

/// Keeps unsaved work on disk, in a folder that this run holds a lock on. The system drops the
/// lock if the run dies, which is how the next one tells abandoned work from a living window's.
class Recovery {
public:
    /// An empty `root` switches it off.
    explicit Recovery(std::filesystem::path root);
    /// Leaves the copies in place: only discard_own() says that the user chose to lose them.
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Writes the changed documents, off this thread, if they differ from the last time.
    void keep(const Workbench& bench);
    bool writing() const { return writer_->busy(); }
    std::optional<std::string> take_failure() { return writer_->take_failure(); }
    void discard_own();

    struct Abandoned {
        std::vector<Document> documents;
        std::vector<std::filesystem::path> folders;
    };
    Abandoned find_abandoned() const;
    static void discard(const Abandoned& abandoned);
    /// Opens the documents. Their old copies go only once keep() has written new ones.
    void restore(Abandoned abandoned, Workbench& bench);

private:
    std::filesystem::path root_;
    std::filesystem::path own_;
    int lock_ = -1;
    std::vector<std::filesystem::path> restored_from_;
    std::vector<std::uint64_t> kept_revisions_;
    std::unique_ptr<Worker<bool>> writer_ = std::make_unique<Worker<bool>>();
};

}  // namespace graze
