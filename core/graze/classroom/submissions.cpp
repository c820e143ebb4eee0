#include "graze/classroom/submissions.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "graze/code/languages/other_languages.hpp"
#include "graze/code/read/language.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

namespace fs = std::filesystem;

bool is_all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// "Ada Lovelace_123_assignsubmission_file…"
std::optional<Student> moodle_student(std::string_view name) {
    const std::size_t mark = name.find("_assignsubmission_");
    if (mark == std::string_view::npos) return std::nullopt;
    name = name.substr(0, mark);
    const std::size_t cut = name.rfind('_');
    if (cut == std::string_view::npos || !is_all_digits(name.substr(cut + 1)))
        return Student{std::string(name)};
    return Student{std::string(name.substr(0, cut)), std::string(name.substr(cut + 1))};
}

/// A number that a database gave out.
bool is_an_id(std::string_view text) {
    return is_all_digits(text) && !text.starts_with('0');
}

/// Canvas has numbered more than a hundred files before anyone hands one in.
bool is_a_files_id(std::string_view text) {
    return is_an_id(text) && text.size() >= 3;
}

/// As in "boxes_3_2026_hits.py" or "boxes_3_20260115_hits.py".
bool is_a_count_and_a_date(std::string_view first, std::string_view second) {
    return first.size() < 3 && (second.size() == 4 || second.size() == 8) &&
           (second.starts_with("202") || second.starts_with("203"));
}

/// As in "hw_3_101_hits.py" or "lab2_1_500_hits.py", which a student named, and not Canvas.
bool names_the_work(const std::string& word) {
    return is_among(
        lower_case(word.substr(0, word.find_first_of("0123456789"))),
        " hw homework assignment lab ex exercise task project problem pset ps sheet "
        "week lesson unit chapter part quiz question test exam solution submission cs cse comp ");
}

using NameParts = std::span<const std::string>;

std::string name_from(NameParts parts) {
    return joined_text({parts.begin(), parts.end()}, "_");
}

/// "lovelace_ada123_question_77_456_hits.py", where 77 is the question and 456 the file.
std::optional<Student> canvas_quiz_student(NameParts parts) {
    for (std::size_t i = 1; i + 3 < parts.size(); ++i) {
        if (parts[i] != "question" || !is_an_id(parts[i + 1]) || !is_an_id(parts[i + 2])) continue;
        const std::string both = name_from(parts.first(i));
        const std::size_t cut = both.find_last_not_of("0123456789") + 1;
        if (!is_an_id(both.substr(cut)) || names_the_work(both)) return std::nullopt;
        return Student{both.substr(0, cut), both.substr(cut)};
    }
    return std::nullopt;
}

/// The place of the student's id, which the file's own follows.
std::optional<std::size_t> place_of_canvas_id(NameParts parts) {
    for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
        // A group may be called "team_3".
        const bool ends_the_name =
            parts[i].size() < 3 && i + 3 < parts.size() && is_a_files_id(parts[i + 2]);
        const bool is_the_id = parts[i - 1] == "anon" || (is_an_id(parts[i]) && !ends_the_name);
        if (is_the_id && is_a_files_id(parts[i + 1])) return i;
    }
    // Typed text, or a link, has no file of its own.
    if (parts.size() < 3 || !is_among(parts.back(), " text.html link.html ")) return std::nullopt;
    const std::size_t last = parts.size() - 2;
    return is_an_id(parts[last]) || parts[last - 1] == "anon" ? std::optional(last) : std::nullopt;
}

/// "lovelaceada_LATE_123_456_hits.py", where 456 is the file's own number, or
/// "anon_a1B2c_456_hits.py".
std::optional<Student> canvas_student(std::string_view file) {
    std::vector<std::string> parts{""};
    for (const char letter : file)
        letter == '_' ? parts.push_back("") : parts.back().push_back(letter);
    const std::optional<std::size_t> place = place_of_canvas_id(parts);
    // The student's own name for the file comes last, and may hold anything.
    const auto question = std::ranges::find(parts, "question") - parts.begin();
    if (!place || std::cmp_less(question, *place)) return canvas_quiz_student(parts);
    std::vector<std::string> name(parts.begin(),
                                  parts.begin() + static_cast<std::ptrdiff_t>(*place));
    if (std::ranges::any_of(name, names_the_work) ||
        is_a_count_and_a_date(parts[*place], parts[*place + 1]))
        return std::nullopt;
    const bool is_late = std::erase(name, "LATE") + std::erase(name, "late") > 0;
    return Student{name_from(name), parts[*place], is_late};
}

bool is_code(const std::string& path) {
    const std::string name = lower_case(path);
    return code::language_of_file(name) && !name.ends_with(".h") && !name.ends_with(".hpp");
}

/// Without what an archiver or git keeps for itself.
std::vector<std::string> files_below(const std::string& folder) {
    std::vector<std::string> found;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path_from(folder), error), end; entry != end;
         entry.increment(error)) {
        const std::string name = path_text(entry->path().filename());
        if (name == ".git" || name == "__MACOSX") entry.disable_recursion_pending();
        std::error_code unknown;
        // A link to a folder is not followed, so it is listed, and gets a warning.
        if ((!entry->is_directory(unknown) || entry->is_symlink(unknown)) &&
            !name.starts_with("._") && name != ".DS_Store")
            found.push_back(path_text(entry->path()));
    }
    if (error) {
        throw InputError(printable(folder) +
                         ": part of this folder cannot be read: " + error.message());
    }
    std::ranges::sort(found);
    return found;
}

void add_folder(Submissions& submissions, const std::string& folder) {
    const std::vector<std::string> files = files_below(folder);
    if (std::ranges::none_of(files, is_code)) {
        using Facts = code::LanguageFacts;
        throw InputError(printable(folder) + ": this folder holds no " +
                         code::languages_listed(&Facts::has_functions, &Facts::extension, " or ") +
                         " file");
    }
    std::set<std::pair<std::string, std::string>> with_a_row;
    for (const std::string& file : files) {
        const std::optional<Student> student = is_code(file) ? student_in(file) : std::nullopt;
        if (student && !with_a_row.insert({student->name, student->id}).second) {
            submissions.warnings.push_back(
                printable(student->name) +
                " handed in several source files, and has a row for each, such as " +
                printable(file));
        }
    }
    for (const std::string& file : files) {
        const std::optional<Student> student = student_in(file);
        if (is_code(file) || !code::other_language_of_file(file).empty() ||
            (student && with_a_row.insert({student->name, student->id}).second)) {
            submissions.files.push_back(file);
        } else {
            submissions.warnings.push_back(printable(file) +
                                           " was not marked: it is no source file that Graze runs");
        }
    }
}

}  // namespace

std::optional<Student> student_in(const std::string& path) {
    for (const fs::path& part : path_from(path)) {
        if (std::optional<Student> student = moodle_student(path_text(part))) return student;
    }
    return canvas_student(path_text(path_from(path).filename()));
}

Submissions submissions_in(const std::vector<std::string>& paths) {
    Submissions submissions;
    for (const std::string& path : paths) {
        std::error_code absent;
        fs::is_directory(path_from(path), absent) ? add_folder(submissions, path)
                                                  : submissions.files.push_back(path);
    }
    return submissions;
}

}  // namespace graze::classroom
