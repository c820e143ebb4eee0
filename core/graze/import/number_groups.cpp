#include "graze/import/number_groups.hpp"

#include <algorithm>

#include "graze/geometry/transform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || c == '_' || c == '$';
}

bool is_among(std::string_view word, std::string_view spaced_list) {
    return spaced_list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

bool names_one_number(std::string_view label) {
    return is_among(label,
                    " x y w h width height r radius left top right bottom x1 y1 x2 y2 cx cy ");
}

class GroupScanner {
public:
    explicit GroupScanner(const Source& source) : source_(source), text_(lower_case(source.text)) {
        // Documents print a minus sign that is three bytes long.
        for (std::size_t at = 0; (at = text_.find("−", at)) != std::string::npos;)
            text_.replace(at, 3, "  -");
    }

    std::vector<NumberGroup> scan() {
        while (at_ < text_.size()) {
            const std::size_t digit = at_ + (is_among(text_.substr(at_, 1), " + - ") ? 1 : 0);
            if (is_digit(char_at(digit)) ||
                (char_at(digit) == '.' && is_digit(char_at(digit + 1)))) {
                take_number();
            } else if (is_letter(text_[at_])) {
                take_word();
            } else {
                take_mark(text_[at_++]);
            }
        }
        end_group();
        return std::move(groups_);
    }

private:
    char char_at(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }

    void end_group() {
        if (group_.numbers.empty()) return;
        groups_.push_back(std::exchange(group_, {}));
        on_this_line_ = 0;
        tight_comma_ = other_gap_ = false;
    }

    void take_word() {
        const std::size_t start = at_;
        std::string word;
        for (; is_letter(char_at(at_)) || is_digit(char_at(at_)) ||
               (char_at(at_) == '.' && is_letter(char_at(at_ + 1)));
             ++at_) {
            if (text_[at_] != '_' && text_[at_] != '.') word += text_[at_];
        }
        if (is_among(word, " nan inf infinity ")) source_.fail(start, "a number must be finite");
        if (parents_.empty() &&
            is_among(word, " point segment line box rect rectangle circle capsule polygon "))
            end_group();
        group_.words += word + ' ';
        const std::size_t next = text_.find_first_not_of(" \t\"'", at_);
        const bool assigned =
            char_at(next) == '=' || (char_at(next) == ':' && char_at(next + 1) != ':');
        if (assigned || names_one_number(word)) label_ = word;
    }

    void take_mark(char mark) {
        if (mark == '(' || mark == '{' || mark == '[') {
            if (parents_.empty()) before_bracket_ = group_.numbers.size();
            parents_.push_back(std::exchange(label_, {}));
            last_number_end_ = 0;
        } else if ((mark == ')' || mark == '}' || mark == ']') && !parents_.empty()) {
            parents_.pop_back();
            last_number_end_ = 0;
            if (parents_.empty() &&
                group_.numbers.size() - min(before_bracket_, group_.numbers.size()) >= 3)
                end_group();
        } else if (mark == '\n' || (mark == ';' && last_number_end_ == 0)) {
            // A debugger's members stand one to a line, and belong together.
            if (parents_.empty() &&
                (on_this_line_ >= 3 || (on_this_line_ == 2 && group_.numbers.back().label.empty())))
                end_group();
            on_this_line_ = 0;
            last_number_end_ = 0;
        }
    }

    std::size_t number_end(bool hexadecimal) const {
        std::size_t end = at_ + 1;
        for (; end < text_.size(); ++end) {
            const char c = text_[end];
            const bool signs_exponent =
                (c == '-' || c == '+') && text_[end - 1] == (hexadecimal ? 'p' : 'e');
            if (!is_digit(c) && !is_letter(c) && c != '.' && !signs_exponent) break;
        }
        return end;
    }

    /// "1,5 2,5" is two numbers or four, and only the user knows which.
    void check_separator(std::size_t start) {
        if (last_number_end_ == 0) return;
        (start == last_number_end_ + 1 && text_[last_number_end_] == ',' ? tight_comma_
                                                                         : other_gap_) = true;
        if (tight_comma_ && other_gap_) {
            source_.fail(start,
                         "a comma here could be a decimal mark or a separator; write decimals with "
                         "a point, or put a space after every comma");
        }
    }

    void take_number() {
        const std::size_t start = at_;
        const bool hexadecimal = text_.substr(start, 3).find("0x") != std::string::npos;
        at_ = number_end(hexadecimal);
        std::string digits = text_.substr(start, at_ - start);
        const bool is_hex_integer = hexadecimal && digits.find('p') == std::string::npos;
        if (is_hex_integer && digits.size() >= 8) return;  // An address.
        // A named member holds one number, so its comma is a decimal mark.
        if (names_one_number(label_) && digits.find('.') == std::string::npos &&
            char_at(at_) == ',' && is_digit(char_at(at_ + 1))) {
            const std::size_t comma = at_;
            at_ = number_end(false);
            digits += '.' + text_.substr(comma + 1, at_ - comma - 1);
        }
        const bool is_float = !is_hex_integer && (digits.ends_with('f') || digits.ends_with("f32"));
        for (const std::string_view suffix : {"f32", "f64", "px", "f", "d", "l", "u", "_"}) {
            if (!is_hex_integer && digits.ends_with(suffix))
                digits.resize(digits.size() - suffix.size());
        }
        const std::optional<double> value = parse_number(digits);
        if (!value) source_.fail(start, json_quoted(digits.substr(0, 40)) + " is not a number");
        if (!(abs(*value) < 1e30)) source_.fail(start, "a number must be finite, and at most 1e12");

        std::string label = parents_.empty() ? "" : parents_.back();
        if (!label_.empty() && parents_.size() == 1) label.clear();  // That is the variable's name.
        label += std::exchange(label_, {});
        const auto same_label = [&](const auto& number) { return number.label == label; };
        if (parents_.empty() && !label.empty() &&
            std::any_of(group_.numbers.begin(), group_.numbers.end(), same_label))
            end_group();
        check_separator(start);
        if (group_.numbers.empty()) group_.offset = start;
        group_.numbers.push_back({is_float ? rounded_to_float(*value) : *value, std::move(label)});
        last_number_end_ = at_;
        ++on_this_line_;
    }

    const Source& source_;
    std::string text_;
    std::size_t at_ = 0;
    std::vector<NumberGroup> groups_;
    NumberGroup group_;
    std::string label_;
    std::vector<std::string> parents_;  ///< The label of each open bracket.
    std::size_t before_bracket_ = 0;
    std::size_t on_this_line_ = 0;
    std::size_t last_number_end_ = 0;  ///< Zero once a bracket or a line's end has come between.
    bool tight_comma_ = false;
    bool other_gap_ = false;
};

}  // namespace

std::vector<NumberGroup> number_groups(const Source& source) {
    return GroupScanner(source).scan();
}

}  // namespace graze
