// The parts of a Markdown lesson that are lines of `key: value`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/classroom/lesson.hpp"

namespace graze::classroom {

/// `key: value`. A line that starts with a space goes on from the one before.
struct Entry {
    std::string_view line;
    std::string key;
    std::string value;
};

/// Every line that it is given must point into the source, since errors name their place by it.
class KeyReader {
public:
    explicit KeyReader(const Source& source) : source_(source) {}

    /// `keys` are those allowed, between spaces. If it is empty, any is.
    std::vector<Entry> entries_in(const std::vector<std::string_view>& lines,
                                  std::string_view keys) const;
    double number_in(const Entry& entry, double low, double high) const;

    // Each adds to the step. `opening` is the line that opens the block.
    void read_quiz(std::string_view opening, const std::vector<Entry>& entries,
                   LessonStep& step) const;
    void read_task(std::string_view opening, const std::vector<std::string_view>& lines,
                   LessonStep& step) const;
    void read_exercise(std::string_view opening, const std::vector<std::string_view>& lines,
                       LessonStep& step) const;

protected:
    std::size_t offset_of(std::string_view line) const {
        return static_cast<std::size_t>(line.data() - source_.text.data());
    }
    [[noreturn]] void fail(std::string_view line, const std::string& cause) const {
        source_.fail(offset_of(line), cause);
    }

    const Source& source_;
};

/// Trimmed, and without those that are empty.
std::vector<std::string> parts_between(std::string_view text, char mark);

}  // namespace graze::classroom
