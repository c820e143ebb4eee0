#include "graze/trace/listing.hpp"

#include <map>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

std::string without_answer_mark(std::string_view line) {
    constexpr std::string_view mark = "ANSWER(";
    std::string code(line);
    const std::size_t open = code.find(mark);
    if (open == std::string::npos) return code;
    code.erase(code.find(");", open), 1);
    return code.erase(open, mark.size());
}

std::string_view without_comment(std::string_view code) {
    return trimmed(code.substr(0, code.find("//")));
}

/// Works through a listing block by block. Lines are indices into it.
class Coverage {
public:
    Coverage(const Listing& listing, const Trace& trace)
        : lines_(listing.lines), ran_(lines_.size()) {
        for (const TraceStep& step : trace) {
            if (step.file == listing.file) steps_[step.line] = step.is_answer;
        }
    }

    bool stepped(std::size_t line) const { return steps_.contains(lines_[line].number); }

    std::vector<bool> infer() {
        cover(0, lines_.size(), true);
        return ran_;
    }

private:
    std::string_view code(std::size_t line) const { return without_comment(lines_[line].code); }

    bool any_step(std::size_t begin, std::size_t end, bool answers_only = false) const {
        for (std::size_t line = begin; line < end; ++line) {
            if (stepped(line) && (!answers_only || steps_.at(lines_[line].number))) return true;
        }
        return false;
    }

    std::size_t statement_end(std::size_t line, std::size_t end) const {
        while (line + 1 < end && !code(line).ends_with(';') && !code(line).ends_with('{')) ++line;
        return line;
    }

    std::size_t closing_brace(std::size_t opener, std::size_t end) const {
        int depth = 1;
        for (std::size_t line = opener + 1; line < end; ++line) {
            if (code(line).starts_with('}') && --depth == 0) return line;
            if (code(line).ends_with('{')) ++depth;
        }
        return end - 1;
    }

    void cover(std::size_t begin, std::size_t end, bool outermost) {
        bool falls_through = false;
        for (std::size_t first = begin; first < end;) {
            std::size_t last = statement_end(first, end);
            const std::string_view text = code(last);
            const bool always_steps = lines_[last].marked && !code(first).starts_with("if");
            bool ran = always_steps ? stepped(last) : falls_through || any_step(first, end);
            const bool jumps = text.ends_with("continue;") || text.ends_with("break;");
            std::size_t from = first;
            while (code(last).ends_with('{') && last + 1 < end) {
                const std::size_t close = closing_brace(last, end);
                if (outermost) ran = any_step(first, close);
                mark(from, last, ran);
                cover(last + 1, close, false);
                from = last = close;
            }
            mark(from, last, ran);
            falls_through = ran && !jumps && !any_step(first, last + 1, true);
            first = last + 1;
        }
    }

    void mark(std::size_t first, std::size_t last, bool ran) {
        for (std::size_t line = first; line <= last; ++line) ran_[line] = ran;
    }

    const std::vector<ListingLine>& lines_;
    std::map<int, bool> steps_;  ///< By line number: whether it is an answer.
    std::vector<bool> ran_;
};

}  // namespace

std::string_view before_marks(std::string_view line) {
    line = line.substr(0, line.find("SHOW"));
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

Listing listing_of_cpp(std::string_view file, std::string_view source) {
    Listing listing{std::string(file)};
    bool inside = false;
    int number = 0;
    for (const std::string_view line : split_lines(source)) {
        ++number;
        if (line.starts_with("// clang-format ")) {
            inside = line.ends_with("off");
        } else if (inside) {
            std::string code = without_answer_mark(before_marks(line));
            const bool marked = code.size() != line.size();
            listing.lines.push_back({number, std::move(code), marked});
        }
    }
    return listing;
}

std::vector<bool> lines_that_ran(const Listing& listing, const Trace& trace) {
    Coverage coverage(listing, trace);
    if (!listing.marks_every_line) return coverage.infer();
    std::vector<bool> ran;
    for (std::size_t line = 0; line < listing.lines.size(); ++line) {
        const std::string_view code = trimmed(listing.lines[line].code);
        const bool is_structure = code == "end" || code == "else" || code.starts_with("--") ||
                                  code.find("function") != std::string_view::npos;
        ran.push_back(coverage.stepped(line) || is_structure);
    }
    return ran;
}

}  // namespace graze
