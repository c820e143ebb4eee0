#include "session/code/project_survey.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "graze/code/languages/other_languages.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/imports.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/code/run/load.hpp"
#include "graze/import/level_parts.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// A function that has this much is named for a question.
constexpr int promise_of_a_question = 10;

bool is_source_file(const std::string& path) {
    return (code::language_of_file(path) || !code::other_language_of_file(path).empty()) &&
           !is_part_of_a_level(path);
}

void add_files_below(std::vector<std::string>& files, const fs::path& folder) {
    int entries_left = 20'000;
    std::error_code error;
    for (fs::recursive_directory_iterator
             at(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && at != end && --entries_left > 0; at.increment(error)) {
        const std::string name = path_text(at->path().filename());
        std::error_code unknown;
        if (name.starts_with('.') || is_among(name, " node_modules Library obj venv __MACOSX ")) {
            at.disable_recursion_pending();
        } else if (at->is_regular_file(unknown) && is_source_file(path_text(at->path()))) {
            files.push_back(path_text(at->path()));
        }
    }
}

int promise_of_path(const fs::path& path, const fs::path& top) {
    const std::string stem = path_text(path.stem());
    int promise = code::question_in_name(stem) != nullptr ? 8 : 0;
    for (const std::string& word : code::words_in(stem))
        promise += is_among(word, " physics geometry player ") ? 3 : 0;
    for (const std::string& word : code::words_in(path_text(path.lexically_relative(top)))) {
        const bool is_not_the_game = is_among(
            word, " test tests spec min vendor lib libs external third thirdparty dist build ");
        promise -= is_not_the_game ? 12 : 0;
    }
    return promise;
}

int promise_of(const code::Outline& outline, const code::Function& function) {
    const std::size_t inputs = function.parameters.size() + (function.receiver ? 1 : 0);
    int shapes = 0;
    for (const std::string& word : code::words_in(function.name))
        shapes += code::type_called(word) ? 1 : 0;
    bool speaks_of_it = false;
    for (std::size_t at = function.body.begin; at < function.body.end && !speaks_of_it; ++at) {
        const std::string word = lower_case(outline.tokens[at]);
        speaks_of_it = word.find("collid") != std::string::npos ||
                       word.find("collision") != std::string::npos ||
                       word.find("overlap") != std::string::npos;
    }
    const Question* question = code::question_in_name(function.name);
    const bool is_a_mere_distance = question == &questions::closest() && shapes < 2;
    const bool is_named = shapes >= 2 || (question != nullptr && !is_a_mere_distance);
    return (is_named ? promise_of_a_question : 0) + 2 * min(shapes, 2) + (inputs >= 2 ? 3 : 0) +
           (speaks_of_it ? 5 : 0);
}

struct SurveyedFile {
    std::string path;
    int promise = 0;
    int best_promise = 0;  ///< Of any one function.
    std::string best_function;
    bool is_an_adapter = false;
};

/// Empty if it cannot be read, or is too long to run.
std::optional<Source> source_at(const std::string& path) {
    std::string bytes;
    if (platform::read_file(path_from(path), 1U << 20U, bytes)) return std::nullopt;
    try {
        return decode(path, std::move(bytes));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void look_into(SurveyedFile& file) {
    const std::optional<Source> source = source_at(file.path);
    if (!source || !code::language_of_file(file.path)) return;
    const code::Outline outline = code::outline_of(source->text, code::language_of(*source));
    int named = 0;
    for (const code::Function& function : outline.functions) {
        const int promise = promise_of(outline, function);
        named += promise >= promise_of_a_question ? 1 : 0;
        if (promise > file.best_promise) file.best_function = function.full_name();
        file.best_promise = max(file.best_promise, promise);
    }
    file.promise += file.best_promise + min(named, 4);
    file.is_an_adapter = outline.functions.size() == 1 && code::adapter_in(outline) != nullptr;
}

fs::path folder_that_holds(const std::vector<std::string>& files) {
    fs::path top = path_from(files.front()).parent_path();
    for (const std::string& file : files) {
        while (top.has_relative_path() && !code::is_within(path_from(file), top))
            top = top.parent_path();
    }
    return top;
}

/// In a class's folder, each file or folder at the top is one student's.
fs::path owner_of(const fs::path& file, const fs::path& top) {
    const fs::path below = code::real_path(file).lexically_relative(code::real_path(top));
    return below.empty() ? below : below.begin()->stem();
}

bool imports_from_another(const std::string& path, const fs::path& top) {
    const std::optional<Source> source = source_at(path);
    if (!source || !code::language_of_file(path)) return false;
    const code::Access access{.own = std::vector{code::real_path(top)}};
    code::ImportFinder finder(code::language_of(*source), {code::folder_of(*source)}, access);
    return std::ranges::any_of(finder.find_all(*source), [&](const code::ImportedFile& found) {
        return owner_of(found.file, top) != owner_of(path_from(path), top);
    });
}

struct Repeats {
    bool most_have_an_answer = false;
    bool many_have_one_function = false;
};

Repeats repeats_among(const std::vector<SurveyedFile>& files, const fs::path& top) {
    std::set<fs::path> owners;
    std::set<fs::path> with_an_answer;
    std::map<std::string, std::set<fs::path>> by_function;
    for (const SurveyedFile& file : files) {
        const fs::path owner = owner_of(path_from(file.path), top);
        if (is_among(lower_case(path_text(owner)), " main game sketch index src assets "))
            return {};
        owners.insert(owner);
        if (file.best_promise >= promise_of_a_question) with_an_answer.insert(owner);
        if (file.best_promise > 0) by_function[file.best_function].insert(owner);
    }
    const auto are_most = [&owners](const std::set<fs::path>& some) {
        return some.size() >= 2 && 2 * some.size() > owners.size();
    };
    Repeats repeats{are_most(with_an_answer)};
    for (const auto& [function, sharers] : by_function) {
        if (are_most(sharers)) repeats = {true, sharers.size() >= 3};
    }
    return repeats;
}

}  // namespace

std::vector<std::string> code_files_among(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code absent;
        if (fs::is_directory(path_from(path), absent)) {
            add_files_below(files, path_from(path));
        } else if (is_source_file(path)) {
            files.push_back(path);
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_about_collisions(const std::string& path) {
    SurveyedFile file{path};
    look_into(file);
    return file.best_promise >= promise_of_a_question;
}

Job<ProjectSurvey> survey_project(std::vector<std::string> dropped, bool is_a_page) {
    constexpr std::size_t most_read = 400;
    constexpr std::size_t most_followed = 20;
    const std::vector<std::string> paths = code_files_among(dropped);
    ProjectSurvey survey{std::move(dropped)};
    if (paths.empty()) co_return survey;
    const fs::path top = folder_that_holds(paths);
    std::vector<SurveyedFile> files;
    files.reserve(paths.size());
    for (const std::string& path : paths) {
        const std::optional<code::Language> language = code::language_of_file(path);
        const bool runs = language && (!is_a_page || facts_of(*language).runs_in_a_page);
        files.push_back({path, promise_of_path(path_from(path), top) - (runs ? 0 : 6)});
    }
    std::ranges::stable_sort(files, std::greater(), &SurveyedFile::promise);
    files.resize(min(files.size(), most_read));
    for (SurveyedFile& file : files) {
        look_into(file);
        co_yield Pause{};
    }
    std::ranges::stable_sort(files, std::greater(), &SurveyedFile::promise);
    for (const SurveyedFile& file : files)
        (file.is_an_adapter ? survey.adapters : survey.files).push_back(file.path);
    if (survey.files.empty()) std::swap(survey.files, survey.adapters);

    // Students each answer by themselves, though all may use one file of the teacher's.
    const Repeats repeats = repeats_among(files, top);
    survey.is_a_class = repeats.most_have_an_answer;
    if (repeats.many_have_one_function) co_return survey;
    for (std::size_t i = 0; i < min(files.size(), most_followed) && survey.is_a_class; ++i) {
        survey.is_a_class = !imports_from_another(files[i].path, top);
        co_yield Pause{};
    }
    co_return survey;
}

}  // namespace graze
