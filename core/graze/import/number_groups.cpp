#include "graze/import/number_groups.hpp"

#include <set>

#include "graze/geometry/transform.hpp"
#include "graze/import/number_names.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/cues.hpp"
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

class GroupScanner {
public:
    explicit GroupScanner(const Source& source) : source_(source), text_(lower_case(source.text)) {
        // Documents print a minus sign that is three bytes long.
        for (std::size_t at = 0; (at = text_.find("−", at)) != std::string::npos;)
            text_.replace(at, 3, "  -");
        blank_noise(text_);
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
    struct Bracket {
        std::string member;     ///< The name that was given to it.
        bool holds_a_vector;    ///< So a third number in it is z.
        std::size_t first = 0;  ///< The place in the group of its first number.
        char closer = ')';
        std::size_t numbers = 0;  ///< Directly in it.
    };

    char char_at(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }

    /// The nearest character before `at` that is not a space, and its place.
    std::pair<char, std::size_t> mark_before(std::size_t at) const {
        const std::size_t place =
            at == 0 ? std::string::npos : text_.find_last_not_of(" \t", at - 1);
        return {char_at(place), place};
    }

    void end_group() {
        if (group_.numbers.empty()) return;
        groups_.push_back(std::exchange(group_, {}));
        names_.clear();
        on_this_line_ = words_at_last_number_ = 0;
        tight_comma_ = other_gap_ = follows_a_shape_ = false;
        for (Bracket& bracket : open_) bracket.first = 0;
    }

    /// The numbers from `count` on, and the words from `word_length` on, begin another group.
    void split_group(std::size_t count, std::size_t word_length) {
        const auto cut = group_.numbers.begin() + static_cast<std::ptrdiff_t>(count);
        NumberGroup rest{
            last_bracket_at_, group_.words.substr(word_length), {cut, group_.numbers.end()}};
        group_.numbers.erase(cut, group_.numbers.end());
        group_.words.resize(word_length);
        end_group();
        group_ = std::move(rest);
    }

    /// Whether the numbers from `first` on make a shape with no others. Three with no names may be
    /// a vector.
    bool is_a_whole_shape(std::size_t first) const {
        const std::size_t count = group_.numbers.size() - min(first, group_.numbers.size());
        return count >= 4 || (count == 3 && (!group_.numbers.back().name.empty() ||
                                             holds_any(group_.words, {"circle"})));
    }

    bool begins_with_a_position() const {
        const NumberGroup::Number& first = group_.numbers.front();
        return is_among(first.name.empty() ? "x" : first.name, " x cx ") &&
               !is_among(first.parent, " vel velocity motion dir direction scale ");
    }

    void take_word() {
        const std::size_t start = at_;
        if (text_.compare(at_, 2, "m_") == 0) at_ += 2;  // A member's prefix.
        std::string word;
        for (; is_letter(char_at(at_)) || is_digit(char_at(at_)) ||
               (char_at(at_) == '.' && is_letter(char_at(at_ + 1)));
             ++at_) {
            // Every number in a bracket gets a copy of its name.
            if (text_[at_] != '_' && text_[at_] != '.' && word.size() < 100) word += text_[at_];
        }
        if (is_among(word, " nan inf infinity ")) source_.fail(start, "a number must be finite");
        if (open_.empty() &&
            is_among(word, " point segment line box rect rectangle circle capsule polygon "))
            end_group();
        group_.words += word + ' ';
        const std::size_t next = text_.find_first_not_of(" \t\"'", at_);
        const bool assigned =
            char_at(next) == '=' || (char_at(next) == ':' && char_at(next + 1) != ':');
        // At the end of a line it is a table's last heading.
        const bool precedes_value = char_at(next) != '\n' && char_at(next) != '\r' &&
                                    (names_one_number(word) || is_among(word, " lt rb "));
        if (assigned || precedes_value) label_ = word;
        if (char_at(next) == '(' &&
            std::string_view(text_).substr(start, at_ - start).find('.') != std::string_view::npos)
            commas_separate_ = true;
        if (word.starts_with("qrect") || word.starts_with("qline")) commas_separate_ = true;
        last_word_ = std::move(word);
    }

    void open_bracket(char closer) {
        if (open_.size() == limits::nesting) source_.fail(at_ - 1, limits::too_deep);
        std::string member = std::exchange(label_, {});
        // In `r = {1, 2, 3, 4}` it is the variable's name.
        if (open_.empty() && member.size() == 1 && names_one_number(member)) member.clear();
        const bool is_vector = names_a_vector(member);
        if (open_.empty() && is_vector && names_.contains(member)) end_group();
        // In a list of shapes, the next one begins.
        if (follows_a_shape_ && !is_vector && member != "motion")
            split_group(group_.numbers.size(), words_at_last_number_);
        if (open_.empty()) {
            words_before_bracket_ = words_at_last_number_;
            last_bracket_at_ = at_ - 1;
        }
        const bool is_vector_type =
            is_among(std::exchange(last_word_, {}),
                     " vec vector vec3 vec3f vector3 vector3f float3 fvector ");
        // .NET prints its vectors in angle brackets.
        open_.push_back({std::move(member), is_vector || is_vector_type || closer == '>',
                         group_.numbers.size(), closer});
    }

    void close_bracket() {
        const Bracket closed = std::move(open_.back());
        open_.pop_back();
        if (closed.holds_a_vector && closed.numbers == 3 && !group_.numbers.empty() &&
            group_.numbers.back().name.empty()) {
            group_.numbers.pop_back();
            group_.had_z = true;
            on_this_line_ -= min<std::size_t>(on_this_line_, 1);
        }
        const bool is_whole = is_a_whole_shape(closed.first);
        if (!open_.empty()) {
            follows_a_shape_ = is_whole && closed.first == 0;
        } else if (group_.numbers.size() >= closed.first + 3) {
            // A point or a circle may stand in front of it, with no bracket round the whole of it.
            if (is_whole && closed.first >= 2 && begins_with_a_position())
                split_group(closed.first, words_before_bracket_);
            end_group();
        }
    }

    void take_mark(char mark) {
        const bool opens_a_vector = mark == '<' && (is_digit(char_at(at_)) || char_at(at_) == '-');
        const bool closes_a_vector = mark == '>' && !open_.empty() && open_.back().closer == '>';
        if (mark == '(' || mark == '{' || mark == '[' || opens_a_vector) {
            open_bracket(opens_a_vector ? '>' : ')');
            last_number_end_ = 0;
        } else if ((mark == ')' || mark == '}' || mark == ']' || closes_a_vector) &&
                   !open_.empty()) {
            close_bracket();
            last_number_end_ = 0;
        } else if (mark == ',') {
            // Its value was no number, so the name must not pass to the next one.
            label_.clear();
            last_word_.clear();
        } else if (mark == '\n' || (mark == ';' && last_number_end_ == 0)) {
            // A debugger's members stand one to a line, and belong together.
            if (open_.empty() && (on_this_line_ >= 3 ||
                                  (on_this_line_ == 2 && group_.numbers.back().label().empty())))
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
            if (c == 'x' && !hexadecimal) break;
        }
        return end;
    }

    /// "1,5 2,5" is two numbers or four, and only the user knows which.
    void check_separator(std::size_t start) {
        if (last_number_end_ == 0 || commas_separate_) return;
        (start == last_number_end_ + 1 && text_[last_number_end_] == ',' ? tight_comma_
                                                                         : other_gap_) = true;
        if (tight_comma_ && other_gap_) {
            source_.fail(start,
                         "a comma here could be a decimal mark or a separator; write decimals with "
                         "a point, or put a space after every comma");
        }
    }

    /// Refuses a number that is one term of a sum or product. Returns -1 for "(- 5", and else 1.
    double sign_apart(std::size_t start) const {
        const auto ends_a_term = [](char c) {
            return is_digit(c) || is_letter(c) || c == '.' || c == ')' || c == ']';
        };
        const auto [before, place] = mark_before(start);
        const bool after_term =
            ends_a_term(mark_before(place == std::string::npos ? 0 : place).first);
        const std::size_t next = text_.find_first_not_of(" \t", at_);
        const bool is_sign = char_at(next) == '-' || char_at(next) == '+';
        const bool sign_is_operator =
            is_sign && (next == at_ || char_at(next + 1) == ' ' || is_letter(char_at(next + 1)));
        const bool own_sign_is_operator =
            is_among(text_.substr(start, 1), " + - ") && start > 0 && ends_a_term(text_[start - 1]);
        if (char_at(next) == '*' || char_at(next) == '/' || sign_is_operator ||
            own_sign_is_operator || (after_term && is_among({&before, 1}, " + - * / "))) {
            source_.fail(start, "this number is part of a sum or product; paste the result");
        }
        // At the start of a line it is a list's bullet.
        const char before_sign = before == '-' ? mark_before(place).first : '\0';
        return before_sign != '\0' && before_sign != '\n' ? -1 : 1;
    }

    /// Debuggers show both pointers and, when asked, integers with all their digits.
    bool is_address(const std::string& digits, std::size_t start) const {
        if (digits.size() < 8) return false;
        if (digits.size() > 10 || !names_one_number(label_)) return true;
        if (digits.size() == 10 && digits[2] >= '8') {
            source_.fail(start,
                         "this could be a negative number or a huge one; paste it in decimal");
        }
        return false;
    }

    void take_number() {
        const std::size_t start = at_;
        const bool hexadecimal =
            text_.compare(is_digit(text_[start]) ? start : start + 1, 2, "0x") == 0;
        at_ = number_end(hexadecimal);
        std::string digits = text_.substr(start, at_ - start);
        const bool is_hex_integer = hexadecimal && digits.find('p') == std::string::npos;
        if (is_hex_integer && is_address(digits, start)) return label_.clear();
        // Older Microsoft libraries print 1.#INF and -1.#IND.
        if (char_at(at_) == '#' && digits.ends_with('.'))
            source_.fail(start, "a number must be finite");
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

        // As in 30x40.
        const bool is_width = char_at(at_) == 'x' && is_digit(char_at(at_ + 1));
        if (is_width) label_ = "w";
        add_number(sign_apart(start) * (is_float ? rounded_to_float(*value) : *value), start);
        if (is_width) {
            label_ = "h";
            ++at_;
        }
    }

    void add_number(double value, std::size_t start) {
        NumberGroup::Number number{value, open_.empty() ? "" : open_.back().member,
                                   std::exchange(label_, {})};
        // Outermost, a name that is no vector's is the variable's.
        if (!number.name.empty() && open_.size() == 1 && !names_a_vector(number.parent))
            number.parent.clear();
        last_word_.clear();
        if (number.name.empty() && last_number_end_ != 0 && !group_.numbers.empty()) {
            // In `ball: 1, 2, 3` the name is the whole list's.
            NumberGroup::Number& previous = group_.numbers.back();
            if (!previous.name.empty() && !names_one_number(previous.name))
                previous.parent = std::exchange(previous.name, {});
            number.parent = previous.parent;
        }
        if (number.name == "z") {
            group_.had_z = true;
            last_number_end_ = at_;
            return;
        }
        if (open_.empty() && !number.name.empty() && names_.contains(number.name)) end_group();
        names_.insert(number.parent.empty() ? number.name : number.parent);
        check_separator(start);
        if (group_.numbers.empty()) group_.offset = start;
        group_.numbers.push_back(std::move(number));
        if (!open_.empty()) ++open_.back().numbers;
        last_number_end_ = at_;
        ++on_this_line_;
        words_at_last_number_ = group_.words.size();
        follows_a_shape_ = false;
    }

    const Source& source_;
    std::string text_;
    std::size_t at_ = 0;
    std::vector<NumberGroup> groups_;
    NumberGroup group_;
    std::string label_;
    std::set<std::string> names_;  ///< Of this group's members. A repeat begins another group.
    std::string last_word_;
    std::vector<Bracket> open_;
    bool commas_separate_ = false;  ///< As in a call such as love.graphics.line(, and in Qt's logs.
    bool follows_a_shape_ = false;  ///< The group is all in one inner bracket, just closed.
    std::size_t words_at_last_number_ = 0;  ///< The length of the group's words then,
    std::size_t words_before_bracket_ = 0;  ///< and the same when the outermost bracket opened.
    std::size_t last_bracket_at_ = 0;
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
