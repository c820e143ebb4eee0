#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <mutex>

#include "cli/common.hpp"
#include "graze/analysis/fit_bounce.hpp"
#include "graze/classroom/candidates.hpp"
#include "graze/classroom/html.hpp"
#include "graze/classroom/ownership.hpp"
#include "graze/classroom/submissions.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/load.hpp"
#include "graze/import/overwriting.hpp"
#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/case_link.hpp"

namespace graze::cli {
namespace {

using classroom::FaultGroup;
using classroom::Grade;
using classroom::TouchRule;

JsonText case_line(const Grade& grade, const std::string& id, const Pair& pair) {
    return json_of(Case{id, pair, asked_in_a_case(*grade.question)});
}

JsonText example_of(const Grade& grade, const FaultGroup& fault) {
    return case_line(grade, grade.name + ": " + fault.kind, fault.example);
}

JsonText groups_json(const Grade& grade, const std::vector<FaultGroup>& groups) {
    JsonText list = JsonText::array();
    for (const FaultGroup& group : groups) {
        JsonText item = JsonText::object();
        item.add("kind", group.kind)
            .add("count", group.count)
            .add("edge_case", group.is_an_edge_case);
        if (group.name) item.add("name", name_of(*group.name));
        list.push(item.add(
            "example",
            example_of(grade, group).add("exact", exact_json(group.example, *grade.question))));
    }
    return list;
}

/// Whether it is a bounce that ran, and so has notes and habits.
bool has_habits(const Grade& grade) {
    return grade.question->is_a_bounce() && grade.is_judged && !grade.kinds.empty();
}

JsonText grade_json(const Grade& grade) {
    JsonText line = JsonText::object();
    const auto if_judged = [&grade](const JsonText& value) {
        return grade.is_judged ? value : std::nullopt;
    };
    line.add("name", grade.name)
        .add("judged", grade.is_judged)
        .add("cases", grade.cases)
        .add("wrong", if_judged(grade.wrong))
        .add("faults", groups_json(grade, grade.faults));
    if (has_habits(grade))
        line = with_habits(line.add("notes", groups_json(grade, grade.notes)), grade.habits);
    line.add("pair", grade.types ? JsonText(code::pair_id(*grade.types)) : std::nullopt)
        .add("question", grade.question->words.id)
        .add("function", grade.function.empty() ? std::nullopt : JsonText(grade.function))
        .add("reading", grade.reading);
    JsonText kinds = JsonText::array();
    for (const classroom::KindOfCase& kind : grade.kinds) {
        kinds.push(JsonText::object()
                       .add("half", classroom::name_of_half(*grade.question, kind.is_in_first_half))
                       .add("kind", kind.name)
                       .add("weight", counted_weight(kind, grade.kinds))
                       .add("cases", kind.cases)
                       .add("right", kind.right));
    }
    line.add("score", if_judged(grade.score())).add("kinds", kinds);
    if (const std::optional<classroom::Student> student = classroom::student_in(grade.name))
        line.add("student", student->name).add("student_id", student->id);
    if (grade.error_example)
        line.add("error_example", case_line(grade, grade.name + ": error", *grade.error_example));
    if (!grade.remark.empty()) line.add("remark", grade.remark);
    return grade.error.empty() ? line : line.add("error", grade.error);
}

void print_grade(const Grade& grade, std::ostream& out) {
    if (!grade.is_judged) {
        out << fmt::format("{}: not judged\n  {}\n", printable(grade.name), grade.error);
        return;
    }
    out << fmt::format("{}: {}, {} of {} wrong, score {}\n", printable(grade.name),
                       grade.passed() ? "passed" : "FAILED", count_text(grade.wrong),
                       count_text(grade.cases), grade.score());
    if (grade.types && !grade.function.empty()) {
        out << fmt::format("  function: {}, as {}, {}\n", printable(grade.function),
                           code::pair_id(*grade.types), grade.question->words.id);
    }
    if (grade.fails_only_on_edge_cases())
        out << "  It is wrong only on edge cases: shapes of zero size, or on one centre.\n";
    if (!grade.reading.empty()) out << "  reading: " << grade.reading << '\n';
    // A function's reading says them already.
    if (has_habits(grade) && grade.function.empty())
        out << "  " << habits_text(grade.habits) << '\n';
    if (!grade.error.empty()) out << "  error: " << grade.error << '\n';
    if (grade.error_example)
        out << "        " << case_line(grade, "example", *grade.error_example).text() << '\n';
    if (!grade.remark.empty()) out << "  note: " << grade.remark << '\n';
    const auto print_group = [&](const FaultGroup& group) {
        out << fmt::format("  {:>4}  {}\n        {}\n", group.count, group.kind,
                           case_line(grade, "example", group.example).text());
    };
    std::ranges::for_each(grade.faults, print_group);
    if (!grade.notes.empty()) out << "  These notes do not count as wrong:\n";
    std::ranges::for_each(grade.notes, print_group);
}

void write_student_reports(const GradeOptions& options, const std::vector<Grade>& grades,
                           const std::string& title, const Output& output) {
    const PageForLinks page =
        options.page.empty() ? page_for_links(*make_host()) : PageForLinks{options.page};
    if (page.address == "graze.html" && page.copy.empty()) {
        output.warn(
            "the reports link to graze.html; put a copy of it beside them, or give its address "
            "with --page");
    }
    std::vector<NamedFile> files;
    for (NamedFile& file : page.reports(grades, title)) {
        const Written kind = file.name == "graze.html" ? Written::plain_page : Written::page;
        file.name = path_text(path_from(options.reports) / path_from(file.name));
        // The links work in a copy of the page that holds a teacher's assignment, too.
        if (kind == Written::plain_page && reason_to_keep({file.name, kind})) continue;
        refuse_to_destroy({{file.name, kind}}, options.files, output.force);
        files.push_back(std::move(file));
    }
    std::error_code ignored;  // Writing into it says what is wrong.
    std::filesystem::create_directories(path_from(options.reports), ignored);
    for (const NamedFile& file : files) write_atomically(file.name, file.bytes);
}

void write_reports(const GradeOptions& options, const std::vector<Grade>& grades,
                   const Output& output) {
    if (!options.csv.empty()) write_atomically(options.csv, gradebook_csv(grades));
    const std::string title = fmt::format("Marks{}{}, seed {}", options.pair.empty() ? "" : " for ",
                                          options.pair, options.seed);
    if (!options.html.empty()) {
        const PageForLinks page{options.page.empty() ? make_host()->page_address() : options.page};
        write_atomically(options.html, grade_report(grades, title, page.linker()));
    }
    if (!options.reports.empty()) write_student_reports(options, grades, title, output);
    if (options.examples.empty()) return;
    std::string lines;
    for (const Grade& grade : grades) {
        for (const FaultGroup& fault : grade.faults)
            lines += example_of(grade, fault).text() + '\n';
    }
    write_atomically(options.examples, lines);
}

/// By its pin line, or else by its name and what it returns. Null if that cannot be told.
const Question* question_answered_by(const std::string& file, const code::Access& access,
                                     const GradeOptions& options) {
    try {
        const Source source = read_source(file);
        const code::Language language =
            code::language_of_file(file).value_or(code::default_language);
        if (const Question* pinned = code::pins_in(source, language).question) return pinned;
        const code::Outline outline = code::outline_of(source.text, language);
        const bool may_ask_more =
            std::ranges::any_of(outline.functions, [](const code::Function& function) {
                const Question* named = code::question_in_name(function.name);
                return named != nullptr && !named->is_yes_or_no();
            });
        if (!may_ask_more || outline.mentions("collide")) return nullptr;
        return &code::load(source, {.touching = true,
                                    .corrections = {.types = pair_named(options.pair),
                                                    .function = options.function},
                                    .language = language,
                                    .access = access})
                    ->asks();
    } catch (const InputError&) {
        return nullptr;  // Marking it will say why.
    }
}

/// The one that all the files answer. One submission cannot change a whole class's.
const Question& question_of(const std::vector<std::string>& files,
                            const std::vector<code::Access>& access, const GradeOptions& options) {
    const std::optional<PairTypes> types = pair_named(options.pair);
    if (types && types->b == ShapeType::tiles && !files.empty()) return questions::move();
    const Question* common = nullptr;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Question* own = question_answered_by(files[i], access[i], options);
        if (own == nullptr || own->is_yes_or_no() || (common != nullptr && own != common))
            return questions::overlap();
        common = own;
    }
    return common != nullptr ? *common : questions::overlap();
}

/// What is to be marked, once its first argument has been made sense of.
struct Request {
    GradeOptions options;  ///< Its pair is empty if each file is to be read for its own.
    std::optional<classroom::Exercise> exercise;
};

/// An assignment may stand in place of the pair, and says what the flags would. Or there may be no
/// pair, and only things to mark.
Request request_in(GradeOptions options) {
    std::error_code absent;
    const std::filesystem::path first = path_from(options.pair);
    const std::optional<PairTypes> named = pair_named(options.pair);
    const bool is_a_file = std::filesystem::is_regular_file(first, absent);
    if (!is_a_file && ((named && code::pair_id(*named) == lower_case(options.pair)) ||
                       (!std::filesystem::exists(first, absent) && !first.has_extension())))
        return {options};
    const bool may_be_a_lesson = is_a_file && !code::language_of_file(options.pair);
    const Source source = may_be_a_lesson ? read_source(options.pair) : Source{};
    if (!may_be_a_lesson || !classroom::is_lesson(source)) {
        if (!options.commands.empty() || first.extension() == ".md") {
            throw InputError(printable(options.pair) +
                             " is no pair, and no assignment that can be read");
        }
        options.files.insert(options.files.begin(), std::exchange(options.pair, ""));
        return {options};
    }
    const classroom::Lesson lesson = classroom::parse_lesson(source);
    const classroom::Exercise* exercise = lesson.exercise();
    if (exercise == nullptr)
        throw InputError(printable(options.pair) + ": this lesson has no exercise to mark");
    options.pair = code::pair_id(exercise->types);
    if (options.question == nullptr) options.question = exercise->question;
    if (options.touching == TouchRule::either && !exercise->question->touch_rule())
        options.touching = exercise->touching;
    return {options, *exercise};
}

classroom::Exam exam_for(PairTypes types, const Question& question, const Request& request) {
    const GradeOptions& options = request.options;
    if (question.touch_rule() && options.touching != TouchRule::either) {
        throw InputError(fmt::format("--touching is for overlap; for {}, touching is always a {}",
                                     question.words.id,
                                     question.touch_rule() == true ? "hit" : "miss"));
    }
    if (options.slopes && !question.is_about_movers())
        throw InputError("--slopes is for movers: give box-tiles and --question move");
    classroom::Exam exam(types, options.touching, options.seed, question,
                         classroom::usual_exam_size, options.slopes);
    if (request.exercise) {
        exam.settled_reading =
            std::bind_front(&classroom::Exercise::conventions_in, *request.exercise);
    }
    return exam;
}

/// Sets a file the exam that suits it, in whatever the command line has left open.
Grade grade_on_its_own_terms(const std::string& file, const code::Access& access,
                             const Request& request) {
    const GradeOptions& options = request.options;
    const std::optional<PairTypes> stated = pair_named(options.pair);
    try {
        const Source source = read_source(file);
        code::Setting setting =
            classroom::setting_for(source, stated, options.question, options.function);
        setting.access = access;
        if (!options.adapter.empty()) setting.adapter = read_source(options.adapter);
        const Variant variant(code::load(source, setting));
        const PairTypes types = stated.value_or(variant->types().value());
        return exam_for({types.a, types.b}, variant->asks(), request)
            .mark(file, variant, access)
            .finish();
    } catch (const InputError& error) {
        Grade grade = classroom::grade_without_running(file, error);
        if (stated) grade.types = stated;
        if (options.question != nullptr) grade.question = options.question;
        return grade;
    }
}

/// A class sits one exam. It is empty if each file is to be marked on its own terms.
std::optional<classroom::Exam> common_exam(const std::vector<std::string>& files,
                                           const std::vector<code::Access>& access,
                                           const Request& request) {
    const GradeOptions& options = request.options;
    if (options.pair.empty() || !options.adapter.empty()) return std::nullopt;
    const PairTypes types = pair_argument(options.pair, questions::overlap());
    const bool is_one_users = files.size() == 1 && options.commands.empty() && !is_solid(types.b);
    if (is_one_users && options.question == nullptr && options.touching == TouchRule::either &&
        !options.slopes)
        return std::nullopt;
    const Question& question =
        options.question != nullptr ? *options.question : question_of(files, access, options);
    return exam_for(pair_argument(options.pair, question), question, request);
}

/// Of the one file that was given with no pair and no function. A class's files are not, since each
/// of those has one answer to give.
std::vector<classroom::Candidate> other_functions_of(const Grade& grade, const code::Access& access,
                                                     const GradeOptions& options) {
    constexpr std::size_t most_unasked = 16;
    const bool is_wanted =
        options.all_functions || (options.pair.empty() && options.function.empty() &&
                                  grade.other_functions.size() <= most_unasked);
    if (!is_wanted || grade.other_functions.empty()) return {};
    const Source source = read_source(grade.name);
    std::vector<classroom::Candidate> others(grade.other_functions.size());
    platform::parallel_for(others.size(), 0, [&](std::size_t i) {
        others[i] = classroom::try_candidate(source, {.is_patient = true, .access = access},
                                             grade.other_functions[i])
                        .finish();
    });
    return others;
}

JsonText others_json(const std::vector<classroom::Candidate>& others) {
    JsonText list = JsonText::array();
    for (const classroom::Candidate& other : others) {
        list.push(JsonText::object()
                      .add("function", other.function)
                      .add("task", other.task)
                      .add("verdict", other.verdict_text())
                      .add("detail", other.detail));
    }
    return list;
}

void print_others(const std::vector<classroom::Candidate>& others, std::ostream& out) {
    if (others.empty()) return;
    out << "\nThe file's other functions, each of which --function shows in full:\n";
    std::vector<std::vector<std::string>> rows;
    rows.reserve(others.size());
    for (const classroom::Candidate& other : others) {
        const bool has_a_fault = other.detail.starts_with("It ");
        rows.push_back({"  " + other.function, other.task, std::string(other.verdict_text()),
                        has_a_fault ? other.detail : ""});
    }
    print_table(rows, out);
}

void print_advice(const std::vector<Grade>& grades, std::ostream& out) {
    const auto is_a_cast = [](const Grade& grade) {
        return grade.is_judged && grade.question->is_a_cast();
    };
    if (std::ranges::any_of(grades, is_a_cast)) {
        out << "\nEvery case starts clear of b, since conventions differ there. `graze hunt FILE` "
               "also tries those that do not.\n";
    }
    if (std::ranges::any_of(grades, [](const Grade& grade) { return !grade.faults.empty(); })) {
        out << "\nPaste an example into the window to study it. --csv, --html and --reports write "
               "reports.\n";
    }
}

}  // namespace

int run_grade(const GradeOptions& given, const Output& output) {
    if (!given.adapter.empty() && !given.commands.empty())
        throw InputError("--adapter is for source files, and cannot be used with --command");
    const Request request = request_in(given);
    const GradeOptions& options = request.options;
    const classroom::Submissions submissions = classroom::submissions_in(options.files);
    const std::vector<std::string>& files = submissions.files;
    for (const std::string& warning : submissions.warnings) output.warn(warning);
    const std::vector<code::Access> access =
        classroom::access_for_each(files, options.files, options.confinement);
    const std::optional<classroom::Exam> exam = common_exam(files, access, request);
    refuse_to_destroy({{options.csv, Written::gradebook},
                       {options.html, Written::page},
                       {options.examples, Written::cases}},
                      options.files, output.force);
    std::vector<Grade> grades(files.size() + options.commands.size());
    if (grades.empty())
        throw InputError("nothing to mark: give source files, a folder of them, or --command");
    const auto grade_one = [&](std::size_t i) {
        if (!exam) return grade_on_its_own_terms(files[i], access[i], request);
        return i < files.size() ? exam->grade_file(files[i], options.function, access[i])
                                : exam->grade_command(options.commands[i - files.size()]);
    };

    std::mutex progress;
    std::size_t done = 0;
    platform::parallel_for(grades.size(), 0, [&](std::size_t i) {
        grades[i] = grade_one(i);
        if (!output.messages_on_terminal) return;
        const std::lock_guard lock(progress);
        ++done;
        output.messages << fmt::format("\r[{:<30}] {} of {}{}",
                                       std::string(30 * done / grades.size(), '#'), done,
                                       grades.size(), done == grades.size() ? "\n" : "")
                        << std::flush;
    });

    const auto others = [&] {
        return grades.size() == 1 && files.size() == 1
                   ? other_functions_of(grades[0], access[0], options)
                   : std::vector<classroom::Candidate>();
    };
    if (output.json) {
        for (const Grade& grade : grades)
            output.print(grade_json(grade).add("others", others_json(others())));
    } else {
        for (const Grade& grade : grades) print_grade(grade, output.results);
        output.results.flush();
        print_others(others(), output.results);
        print_advice(grades, output.results);
    }
    write_reports(options, grades, output);
    if (!std::ranges::all_of(grades, &Grade::is_judged)) return 2;
    return std::ranges::all_of(grades, &Grade::passed) ? 0 : 1;
}

}  // namespace graze::cli
