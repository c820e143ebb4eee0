#include "graze/classroom/ownership.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "graze/classroom/submissions.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/code/run/load.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"

namespace graze::classroom {
namespace {

namespace fs = std::filesystem;

/// The submissions in and below one folder.
struct FolderContents {
    std::size_t count = 0;
    std::size_t loose = 0;  ///< Those that are in no subfolder.
    std::set<fs::path> names;
    /// As Canvas or Moodle names them. A file with no such name counts as a student with none.
    std::set<std::pair<std::string, std::string>> students;
    bool repeats_a_function = false;  ///< Two loose files define one, as two students' would.

    bool is_one_named_student() const {
        return students.size() == 1 && !students.begin()->first.empty();
    }
    /// As a folder for one section of a class does.
    bool holds_several_students() const {
        const bool has_repeats = repeats_a_function || (loose == 0 && names.size() < count);
        return students.size() > 1 || (has_repeats && !is_one_named_student());
    }
};

/// Those that could be a test of two shapes. None, if the file leans on one of its neighbours.
std::set<std::string> own_functions_in(const std::string& path,
                                       const std::set<fs::path>& neighbours) {
    std::set<std::string> names;
    try {
        const Source source = read_source(path);
        const code::Outline outline = code::outline_of(source.text, code::language_of(source));
        const auto is_used = [&](const fs::path& other) {
            return other != path_from(path).filename() && outline.mentions(path_text(other.stem()));
        };
        if (std::ranges::any_of(neighbours, is_used)) return {};
        for (const code::Function& function : outline.functions) {
            if (function.parameters.size() >= 2 && !function.receiver) names.insert(function.name);
        }
    } catch (const InputError&) {
        return {};  // Marking it will say why.
    }
    return names;
}

class Owners {
public:
    Owners(const std::vector<std::string>& files, const std::vector<std::string>& given) {
        for (const std::string& path : given) given_.insert(code::real_path(path_from(path)));
        for (const std::string& path : files) {
            const fs::path file = place_of(path);
            const Student student = student_in(path).value_or(Student{});
            for (const fs::path& folder : folders_above(file)) {
                FolderContents& contents = folders_[folder];
                ++contents.count;
                contents.loose += folder == file.parent_path() ? 1U : 0U;
                contents.names.insert(file.filename() == "__init__.py" ? file : file.filename());
                contents.students.emplace(student.name, student.id);
            }
        }
        note_repeated_functions(files);
    }

    code::Access access_for(const std::string& path) const {
        const fs::path file = place_of(path);
        const std::vector<fs::path> above = folders_above(file);
        if (const std::optional<fs::path> own = own_folder(above))
            return {.own = std::vector{*own}, .folder = *own};
        // Otherwise it may import from a folder that has no other submission, or else its header.
        for (const fs::path& folder : above) {
            if (folders_.at(folder).count == 1) return {.own = std::vector{folder}};
        }
        return {.own = std::vector{fs::path(file).replace_extension(".h"),
                                   fs::path(file).replace_extension(".hpp")}};
    }

private:
    void note_repeated_functions(const std::vector<std::string>& files) {
        std::set<std::pair<fs::path, std::string>> defined;
        for (const std::string& path : files) {
            const fs::path folder = place_of(path).parent_path();
            FolderContents& contents = folders_.at(folder);
            if (contents.loose < 2 || given_.contains(folder)) continue;
            for (const std::string& name : own_functions_in(path, contents.names)) {
                if (!defined.emplace(folder, name).second) contents.repeats_a_function = true;
            }
        }
    }

    /// A submission that is a link does not own the folder that it points into.
    static fs::path place_of(const std::string& path) {
        const fs::path file = path_from(path);
        return code::real_path(file.parent_path() / ".") / file.filename();
    }

    /// From the top down.
    static std::vector<fs::path> folders_above(const fs::path& file) {
        std::vector<fs::path> folders;
        for (const fs::path& part : file.parent_path())
            folders.push_back(folders.empty() ? part : folders.back() / part);
        return folders;
    }

    /// The first below the folder that is being marked which is one student's alone.
    std::optional<fs::path> own_folder(const std::vector<fs::path>& above) const {
        const auto named =
            std::find_if(above.rbegin(), above.rend(),
                         [this](const fs::path& folder) { return given_.contains(folder); });
        if (named == above.rend()) return std::nullopt;
        const std::size_t in_all = folders_.at(*named).count;
        for (auto folder = named.base(); folder != above.end(); ++folder) {
            const FolderContents& contents = folders_.at(*folder);
            // One that holds every submission is a wrapper, as an archive leaves.
            const bool is_a_wrapper =
                contents.count == in_all &&
                !(contents.is_one_named_student() && student_in(path_text(*folder)));
            if (!is_a_wrapper && !contents.holds_several_students()) return *folder;
        }
        return std::nullopt;
    }

    std::set<fs::path> given_;
    std::map<fs::path, FolderContents> folders_;
};

}  // namespace

std::vector<code::Access> access_for_each(const std::vector<std::string>& files,
                                          const std::vector<std::string>& given,
                                          code::Confinement confinement) {
    const Owners owners(files, given);
    std::vector<code::Access> all;
    for (const std::string& file : files) {
        all.push_back(files.size() > 1 ? owners.access_for(file) : code::Access{});
        all.back().confinement = confinement;
    }
    return all;
}

}  // namespace graze::classroom
