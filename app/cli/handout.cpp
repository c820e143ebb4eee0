#include "cli/common.hpp"
#include "graze/classroom/html.hpp"
#include "graze/import/overwriting.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"
#include "state/course.hpp"

namespace graze::cli {

void run_handout(const HandoutOptions& options, const Output& output) {
    const std::vector<classroom::Lesson>& course = built_in_lessons();
    std::optional<classroom::Lesson> lesson;
    for (std::size_t i = 0; i < course.size(); ++i) {
        if (options.lesson == std::to_string(i + 1)) lesson = course[i];
    }
    if (!lesson && parse_number(options.lesson))
        throw InputError("the built-in lessons are numbered 1 to " + std::to_string(course.size()));
    if (!lesson) lesson = classroom::parse_lesson(read_source(options.lesson));
    for (const std::string& mistake : mistakes_in(*lesson))
        output.messages << "graze: warning: " << mistake << '\n';
    refuse_to_destroy({{options.page, Written::page}}, {options.lesson});
    write_atomically(options.page, handout(*lesson, options.answers));
}

}  // namespace graze::cli
