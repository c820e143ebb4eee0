#include "cli/common.hpp"
#include "graze/classroom/html.hpp"
#include "graze/import/overwriting.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"
#include "session/lessons/course.hpp"

namespace graze::cli {

void run_handout(const HandoutOptions& options, const Output& output) {
    const bool is_a_name =
        options.lesson.find_first_of("./\\") == std::string::npos && options.lesson != "-";
    std::error_code absent;
    const classroom::Lesson lesson =
        is_a_name && (parse_number(options.lesson) ||
                      !std::filesystem::exists(path_from(options.lesson), absent))
            ? lesson_called(options.lesson)
            : classroom::parse_lesson(read_source(options.lesson));
    for (const std::string& mistake : mistakes_in(lesson)) output.warn(mistake);
    refuse_to_destroy({{options.page, Written::handout}}, {options.lesson}, output.force);
    write_atomically(options.page, handout(lesson, options.answers,
                                           code::language_named(options.language).value()));
}

}  // namespace graze::cli
