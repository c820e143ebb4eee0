#pragma once

#include <string>
#include <vector>

#include "graze/support/job.hpp"

/// Making sense of files and folders that are dropped together, without running any of them.
namespace graze {

/// A folder stands for the source files in and below it, apart from libraries and hidden ones.
std::vector<std::string> code_files_among(const std::vector<std::string>& paths);

/// Whether a file's names speak of collisions.
bool is_about_collisions(const std::string& path);

struct ProjectSurvey {
    std::vector<std::string> dropped;
    std::vector<std::string> files;     ///< The likeliest to hold a collision function come first.
    std::vector<std::string> adapters;  ///< Files that hold nothing else.
    bool is_a_class = false;            ///< They are several people's answers, and not one project.
};

Job<ProjectSurvey> survey_project(std::vector<std::string> dropped, bool is_a_page);

}  // namespace graze
