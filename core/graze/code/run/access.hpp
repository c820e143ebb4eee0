#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace graze::code {

enum class Confinement : std::uint8_t {
    required,        ///< Code that cannot be confined is not run.
    where_possible,  ///< The user has agreed to run it either way.
    none,            ///< From --trust.
};

/// What a user's code may reach as it is compiled and run. docs/safety.md has the rules.
struct Access {
    Confinement confinement = Confinement::required;
    /// Among several submissions, the files and folders that it may import from. Code that is
    /// judged alone has no such list.
    std::optional<std::vector<std::filesystem::path>> own;
    /// A student's own folder, all of which it may read. Empty if it has none.
    std::filesystem::path folder;
    /// The files round it were brought together for it, as a link's are, so all are one project.
    bool is_gathered = false;
};

}  // namespace graze::code
