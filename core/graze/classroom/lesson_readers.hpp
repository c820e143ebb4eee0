// The readers of each format of lesson, and what they share. All throw InputError.
#pragma once

#include "graze/algorithms/catalogue.hpp"
#include "graze/classroom/lesson.hpp"
#include "graze/code/run/load.hpp"
#include "graze/io/json_reader.hpp"

namespace graze::classroom {

bool is_markdown_lesson(const Source& source);
Lesson parse_markdown_lesson(const Source& source);
/// Formats 1 and 2, which Graze no longer writes.
Lesson parse_json_lesson(Source& source);

/// The algorithms that a lesson defines.
struct LessonScripts {
    AlgorithmList loaded;
    std::set<std::string> left_out = {};  ///< The names of those that could not be translated.
};

/// Reads a step's scene or crowd, with its algorithms and overlays. `previous` has the scene for a
/// step that gives none.
void read_scene_or_crowd(const JsonNode& node, const LessonStep* previous,
                         const LessonScripts& scripts, LessonStep& step);
/// Then reads the question and the task, unless the algorithm that they are about is left out.
void read_quiz_and_task(const JsonNode& node, const LessonScripts& scripts, LessonStep& step);

/// A lesson holds its algorithms' Lua, so that it opens on any machine.
std::shared_ptr<const Algorithm> load_lesson_script(const Source& source,
                                                    code::Setting setting = {});

/// The place of a node's text among the words.
std::size_t index_among(const JsonNode& node, const std::vector<std::string>& words);
int whole_number(const JsonNode& node, int low, int high);

}  // namespace graze::classroom
