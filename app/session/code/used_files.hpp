#pragma once

#include "session/code/code_jobs.hpp"

/// Which of a project's files go with its code in a link.
namespace graze {

struct UsedFiles {
    ProjectFiles files;
    bool are_enough = true;  ///< With them, a copy of the code answers as the code does.
};

/// The neighbours without which judged code would answer differently. They are found by running
/// copies of it that lack some.
Job<UsedFiles> find_used_files(Loading loaded, Cancelled cancelled);

}  // namespace graze
