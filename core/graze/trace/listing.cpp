#include "graze/trace/listing.hpp"

#include <cctype>
#include <map>

#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

void erase_all(std::string& code, std::string_view part) {
    for (std::size_t at = 0; (at = code.find(part, at)) != std::string::npos;)
        code.erase(at, part.size());
}

bool is_in_a_name(const std::string& code, std::size_t at) {
    return at < code.size() &&
           (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
}

/// Turns each `wrapper(x)` into `x`.
void unwrap(std::string& code, std::string_view wrapper) {
    for (std::size_t open = 0;
         (open = code.find(std::string(wrapper) + '(', open)) != std::string::npos; ++open) {
        if (is_in_a_name(code, open - 1)) continue;
        std::size_t close = open + wrapper.size();
        for (int depth = 1; depth > 0 && ++close < code.size();) {
            depth += code[close] == '(' ? 1 : 0;
            depth -= code[close] == ')' ? 1 : 0;
        }
        if (close < code.size()) code.erase(close, 1).erase(open, wrapper.size() + 1);
    }
}

/// Whether the line is there only for Graze's own sake.
bool is_scaffolding(std::string_view line) {
    return line.starts_with("template <") || trimmed(line) == "Silent quietly;";
}

std::string_view without_comment(std::string_view code) {
    return trimmed(code.substr(0, code.find("//")));
}

/// The items of a list that spans lines are one statement, and may be one step.
bool continues_a_list(std::string_view before, std::string_view line) {
    const std::string_view code = without_comment(before);
    return code.ends_with(',') || code.ends_with('[') || code.ends_with('(') ||
           code.ends_with("= {") || line.starts_with(']') || line.starts_with(')');
}

/// Works through a listing block by block. Lines are indices into it.
class Coverage {
public:
    Coverage(const Listing& listing, const Trace& trace)
        : lines_(listing.lines), ran_(lines_.size()) {
        for (const TraceStep& step : trace) {
            if (step.file != listing.file) continue;
            Visits& visits = steps_[step.line];
            ++visits.count;
            visits.is_exit = step.is_answer;
        }
    }

    bool stepped(std::size_t line) const { return steps_.contains(lines_[line].number); }

    std::vector<bool> infer() {
        cover(0, lines_.size(), true, 0);
        return ran_;
    }

private:
    std::string_view code(std::size_t line) const { return without_comment(lines_[line].code); }

    /// The brace of an initialiser has no space before it.
    bool opens_a_block(std::size_t line) const { return code(line).ends_with(" {"); }

    /// How many steps there were on these lines.
    int visits(std::size_t begin, std::size_t end, bool exits_only = false) const {
        int count = 0;
        for (std::size_t line = begin; line < end; ++line) {
            const auto found = steps_.find(lines_[line].number);
            if (found != steps_.end() && (!exits_only || found->second.is_exit))
                count += found->second.count;
        }
        return count;
    }

    std::size_t statement_end(std::size_t line, std::size_t end) const {
        while (line + 1 < end && !code(line).ends_with(';') && !opens_a_block(line)) ++line;
        return line;
    }

    std::size_t closing_brace(std::size_t opener, std::size_t end) const {
        int depth = 1;
        for (std::size_t line = opener + 1; line < end; ++line) {
            if (code(line).starts_with('}') && --depth == 0) return line;
            if (opens_a_block(line)) ++depth;
        }
        return end - 1;
    }

    /// `passing` is the number of runs that are known to have reached the next statement.
    void cover(std::size_t begin, std::size_t end, bool outermost, int passing) {
        for (std::size_t first = begin; first < end;) {
            std::size_t last = statement_end(first, end);
            std::size_t start = first;
            while (start < last && code(start).empty()) ++start;
            const bool always_steps = lines_[last].marked && !code(start).starts_with("if");
            if (always_steps) passing = visits(last, last + 1);
            bool ran = passing > 0 || (!always_steps && visits(first, end) > 0);
            const bool jumps = code(last).ends_with("continue;") || code(last).ends_with("break;");

            std::size_t from = first;
            while (opens_a_block(last) && last + 1 < end) {
                const std::size_t close = closing_brace(last, end);
                if (outermost) ran = visits(first, close) > 0;
                mark(from, last, ran);
                // Every loop here goes round at least once.
                cover(last + 1, close, false, ran && code(start).starts_with("for") ? 1 : 0);
                from = last = close;
            }
            mark(from, last, ran);
            passing = jumps || outermost ? 0 : passing - visits(first, last + 1, true);
            first = last + 1;
        }
    }

    void mark(std::size_t first, std::size_t last, bool ran) {
        for (std::size_t line = first; line <= last; ++line) ran_[line] = ran;
    }

    const std::vector<ListingLine>& lines_;
    struct Visits {
        int count = 0;
        bool is_exit = false;
    };
    std::map<int, Visits> steps_;  ///< By line number.
    std::vector<bool> ran_;
};

}  // namespace

std::string_view before_marks(std::string_view line) {
    line = line.substr(0, line.find("SHOW"));
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::string plain_code(std::string_view line) {
    std::string code(before_marks(line));
    for (const std::string_view wrapper : {"ANSWER", "RESULT", "T"}) unwrap(code, wrapper);
    for (const std::string_view part : {", auto& tracer", ", tracer", ", quietly", "<T>", "std::"})
        erase_all(code, part);
    return code;
}

std::string with_number_type(std::string_view code, std::string_view type) {
    std::string spelt(code);
    for (std::size_t at = 0; (at = spelt.find('T', at)) < spelt.find("//"); ++at) {
        if (!is_in_a_name(spelt, at - 1) && !is_in_a_name(spelt, at + 1))
            spelt.replace(at, 1, type);
    }
    return spelt;
}

Listing listing_of_cpp(std::string_view file, std::string_view source) {
    Listing listing{std::string(file)};
    bool inside = false;
    int number = 0;
    for (const std::string_view line : split_lines(source)) {
        ++number;
        if (line.starts_with("// clang-format ")) {
            inside = line.ends_with("off");
        } else if (inside && !is_scaffolding(line)) {
            listing.lines.push_back(
                {number, plain_code(line), holds_any(line, {"SHOW", "ANSWER(", "RESULT("})});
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
        // A function's heading is no step of its own, and ran if its body began.
        std::size_t next = line + 1;
        const auto is_blank = [&](std::size_t i) {
            const std::string_view other = trimmed(listing.lines[i].code);
            return other.empty() || other.starts_with("--");
        };
        const bool is_heading =
            code.starts_with("function ") || code.starts_with("local function ");
        while (is_heading && next < listing.lines.size() && is_blank(next)) ++next;
        const bool entered = is_heading && next < listing.lines.size() && coverage.stepped(next);
        const bool is_carried_on =
            line > 0 && ran.back() && continues_a_list(trimmed(listing.lines[line - 1].code), code);
        ran.push_back(coverage.stepped(line) || entered || is_carried_on);
    }
    return ran;
}

}  // namespace graze
