#pragma once

#include <string>
#include <vector>

#include "session/session.hpp"

/// What recovery copies hold: each thing that the user has made, and the view that shows them.
namespace graze {

/// One file of a recovery copy.
struct WorkCopy {
    std::string name;
    std::string head;                    ///< One line of JSON.
    const Document* document = nullptr;  ///< Its shapes follow that line.
};

/// Whether anything would be lost with this window.
bool has_unsaved_work(const Session& session);
/// None, unless there is unsaved work. The small ones come first.
std::vector<WorkCopy> copies_of(const Session& session);

struct StoredForm {
    AssignmentFields fields;
    bool is_made = false;  ///< It has not changed since an assignment was made from it.
    bool is_shown = false;
};

/// Work that has been read back.
struct KeptWork {
    std::vector<Document> documents;
    std::vector<CodeFile> code;
    std::string code_in_the_pane;  ///< Its id. Empty if the pane was closed.
    std::vector<OwnLesson> lessons;
    std::vector<StoredForm> forms;
    Command view;  ///< May be empty.

    /// Takes one file. Throws InputError.
    void read(const Session& session, Source copy);
    std::vector<std::string> names() const;
};

/// Whatever is open is set aside.
void restore_work(Session& session, KeptWork work);

}  // namespace graze
