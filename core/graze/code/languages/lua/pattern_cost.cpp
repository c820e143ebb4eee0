#include "graze/code/languages/lua/pattern_cost.hpp"

#include <algorithm>
#include <bitset>
#include <cctype>
#include <vector>

namespace graze::code {
namespace {

using ByteSet = std::bitset<256>;

/// One letter, class or set of a pattern, and the sign that repeats it.
struct PatternItem {
    ByteSet matches;
    char repeat = '\0';
    bool is_plain = true;  ///< Otherwise it is %b, %f or a back-reference.
};

bool is_in_class(int byte, char name) {
    switch (std::tolower(static_cast<unsigned char>(name))) {
        case 'a': return std::isalpha(byte) != 0;
        case 'c': return std::iscntrl(byte) != 0;
        case 'd': return std::isdigit(byte) != 0;
        case 'g': return std::isgraph(byte) != 0;
        case 'l': return std::islower(byte) != 0;
        case 'p': return std::ispunct(byte) != 0;
        case 's': return std::isspace(byte) != 0;
        case 'u': return std::isupper(byte) != 0;
        case 'w': return std::isalnum(byte) != 0;
        default: return std::isxdigit(byte) != 0;
    }
}

char take_letter(std::string_view& pattern) {
    if (pattern.empty()) return '\0';
    const char letter = pattern.front();
    pattern.remove_prefix(1);
    return letter;
}

ByteSet range_of(char first, char last) {
    ByteSet bytes;
    for (std::size_t byte = static_cast<unsigned char>(first);
         byte <= static_cast<unsigned char>(last); ++byte)
        bytes.set(byte);
    return bytes;
}

/// What follows a %.
ByteSet class_named(char name) {
    if (std::string_view("acdglpsuwxACDGLPSUWX").find(name) == std::string_view::npos)
        return range_of(name, name);
    ByteSet bytes;
    for (std::size_t byte = 0; byte < bytes.size(); ++byte)
        bytes[byte] = is_in_class(static_cast<int>(byte), name);
    return name >= 'a' ? bytes : ~bytes;
}

/// What follows a [, up to its ].
ByteSet take_set(std::string_view& pattern) {
    const bool is_inverted = pattern.starts_with('^');
    if (is_inverted) take_letter(pattern);
    ByteSet bytes;
    do {
        const char first = take_letter(pattern);
        if (first == '%') {
            bytes |= class_named(take_letter(pattern));
        } else if (pattern.starts_with('-') && !pattern.starts_with("-]")) {
            take_letter(pattern);
            bytes |= range_of(first, take_letter(pattern));
        } else {
            bytes |= range_of(first, first);
        }
    } while (!pattern.empty() && pattern.front() != ']');
    take_letter(pattern);
    return is_inverted ? ~bytes : bytes;
}

PatternItem take_item(std::string_view& pattern) {
    const char first = take_letter(pattern);
    PatternItem item{first == '.' ? ~ByteSet() : range_of(first, first)};
    if (first == '[') item.matches = take_set(pattern);
    if (first == '%') {
        const char name = take_letter(pattern);
        if (name == 'b') pattern.remove_prefix(std::min<std::size_t>(pattern.size(), 2));
        if (name == 'f' && take_letter(pattern) == '[') take_set(pattern);
        if (name == 'b' || name == 'f' || (name >= '0' && name <= '9'))
            return {~ByteSet(), '\0', false};
        item.matches = class_named(name);
    }
    if (pattern.substr(0, 1).find_first_of("*+-?") == 0) item.repeat = take_letter(pattern);
    return item;
}

double longest_run(std::string_view text, const ByteSet& bytes) {
    double longest = 0;
    double run = 0;
    for (const char letter : text) {
        run = bytes[static_cast<unsigned char>(letter)] ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

}  // namespace

double most_steps_to_match(std::string_view text, std::string_view pattern) {
    const auto size = static_cast<double>(text.size() + 1);
    // Even this estimate would be slow.
    if (size * static_cast<double>(pattern.size()) > 1e8 || pattern.size() > 100'000) return 1e18;
    // An anchor is read as a letter, which can only raise the estimate.
    std::vector<PatternItem> items;
    while (!pattern.empty()) {
        if (pattern.front() == '(' || pattern.front() == ')') {
            take_letter(pattern);
        } else {
            items.push_back(take_item(pattern));
        }
    }
    double ways = size;  // Matching may begin anywhere.
    double steps = size;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const PatternItem& item = items[i];
        const bool repeats = item.repeat != '\0' && item.repeat != '?';
        const double lengths = repeats || !item.is_plain ? longest_run(text, item.matches) + 1 : 1;
        steps += ways * 2 * lengths;
        // Only the longest run can be followed by something that it does not match itself.
        const bool has_one_way =
            i + 1 == items.size() || ((items[i + 1].repeat == '\0' || items[i + 1].repeat == '+') &&
                                      (items[i + 1].matches & item.matches).none());
        if (item.repeat != '\0' && !has_one_way) ways *= repeats ? lengths : 2;
    }
    return steps;
}

}  // namespace graze::code
