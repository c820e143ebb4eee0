#pragma once

#include <string>

#include "graze/classroom/grading.hpp"
#include "graze/classroom/lesson.hpp"

/// Pages and sheets that stand alone: no script, and nothing fetched.
namespace graze::classroom {

std::string gradebook_csv(std::span<const Grade> grades);
std::string grade_report(std::span<const Grade> grades, const std::string& title);
std::string handout(const Lesson& lesson, bool with_answers);

}  // namespace graze::classroom
