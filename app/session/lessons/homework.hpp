#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "session/lessons/marking.hpp"

namespace graze {

/// What is filled in on the form that sets an assignment.
struct AssignmentFields {
    std::string title = "Homework";
    std::string wording;
    classroom::Exercise exercise;
    std::string starter;  ///< As the teacher has edited it. Empty for Graze's own.

    bool has_the_same_fields(const AssignmentFields& other) const {
        return title == other.title && wording == other.wording && starter == other.starter &&
               exercise.types == other.exercise.types &&
               exercise.question == other.exercise.question &&
               exercise.touching == other.exercise.touching;
    }
};

/// What a teacher has in the Lessons tab, in place of a lesson.
struct Homework : AssignmentFields {
    enum class Page : std::uint8_t { none, setting, marking };

    explicit Homework(Scheduler& scheduler) : marking(scheduler), writer(scheduler) {}

    Page page = Page::none;
    AssignmentFields last_made;
    std::uint64_t starter_revision = 1U << 29U;

    classroom::Exercise marked;  ///< What the submissions are marked on.
    Marking marking;
    std::optional<std::size_t> selected;
    Background<std::string> writer;  ///< Of the reports.
};

}  // namespace graze
