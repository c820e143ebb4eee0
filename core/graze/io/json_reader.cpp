#include "graze/io/json_reader.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

constexpr std::size_t most_values_held = 4'000'000;

/// Lets the tree builder see how far the parser has read.
struct TrackedChar {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;

    reference operator*() const { return *at; }
    TrackedChar& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const TrackedChar& other) const { return at == other.at; }
};

/// Receives the parser's events.
class TreeBuilder {
public:
    using Type = JsonNode::Type;

    TreeBuilder(const Source& source, std::size_t start, const JsonOptions& options)
        : reached(source.text.data() + start), source_(source), options_(options), seen_(start) {}

    bool null() { return finish(begin(Type::null)); }
    bool boolean(bool value) { return finish(begin(Type::boolean, value ? 1 : 0)); }
    bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return number(value); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool string(std::string& text) {
        JsonNode node = begin(Type::string);
        node.text = text;
        return finish(std::move(node));
    }
    bool key(std::string& name) {
        key_ = lower_case(trimmed(name));
        seen_ = position();
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Type::object); }
    bool start_array(std::size_t /*size*/) { return open(Type::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t /*byte*/, const std::string& token,
                     const nlohmann::json::exception& error) const {
        const std::size_t start = next_token();
        const std::string word = lower_case(source_.text.substr(start, 4));
        if (error.id == 406 || word.starts_with("nan") || word.starts_with("inf") ||
            word == "-inf" || word == "-nan") {
            source_.fail(start, "a number must be finite");
        }
        std::string cause = error.what();
        cause.erase(0, cause.find(" - ") == std::string::npos ? 0 : cause.find(" - ") + 3);
        // The library quotes all that it read since the last string, which may be huge.
        const std::string quoted = "; last read: '" + token + "'";
        if (const std::size_t at = cause.find(quoted); at != std::string::npos) {
            cause.erase(at, quoted.size());
        }
        source_.fail(min(start, position()), "malformed JSON: " + cause);
    }

    std::size_t position() const { return static_cast<std::size_t>(reached - source_.text.data()); }

    const char* reached;
    JsonNode root;

private:
    std::size_t next_token() const {
        return min(source_.text.find_first_not_of(" \t\r\n,:", seen_), source_.text.size());
    }

    JsonNode begin(Type type, double value = 0) {
        JsonNode node{&source_, static_cast<std::uint32_t>(next_token()), type};
        node.value = value;
        node.key = std::exchange(key_, {});
        seen_ = position();
        if (++held_ > most_values_held) {
            node.fail(fmt::format("one item holds more than the limit of {} values",
                                  count_text(most_values_held)));
        }
        return node;
    }

    bool number(double value) {
        if (!open_.empty() && open_.back().ignored) {
            seen_ = position() - 1;
            return true;
        }
        JsonNode node = begin(Type::number, value);
        // The parser has looked one character past the number.
        seen_ = min(source_.text.find_first_not_of("0123456789+-.eE", node.offset), seen_);
        if (!node.key.empty()) node.text = source_.text.substr(node.offset, seen_ - node.offset);
        return finish(std::move(node));
    }

    bool open(Type type) {
        open_.push_back(begin(type));
        JsonNode& node = open_.back();
        const bool is_named_list = type == Type::array && !node.key.empty();
        node.unread = is_named_list && node.key == options_.lazy_key;
        node.ignored = is_named_list && is_among(node.key, options_.ignored_keys);
        held_on_opening_.push_back(held_);
        return true;
    }

    bool close() {
        seen_ = position();
        JsonNode node = std::move(open_.back());
        open_.pop_back();
        held_on_opening_.pop_back();
        return finish(std::move(node));
    }

    bool finish(JsonNode&& node) {
        if (open_.empty()) {
            root = std::move(node);
            return true;
        }
        JsonNode& parent = open_.back();
        const bool in_list = parent.type == Type::array;
        if (in_list && open_.size() == 2 && options_.element &&
            parent.key == options_.streamed_key) {
            options_.element(node);
            held_ = held_on_opening_.back();
        } else if (parent.unread || parent.ignored) {
            held_ = held_on_opening_.back();
        } else {
            parent.children.push_back(std::move(node));
        }
        return true;
    }

    const Source& source_;
    const JsonOptions& options_;
    std::vector<JsonNode> open_;
    std::string key_;
    std::size_t seen_;
    std::size_t held_ = 0;
    std::vector<std::size_t> held_on_opening_;  ///< For each of `open_`.
};

/// Counts brackets as they pass.
class LimitGuard {
public:
    LimitGuard(const Source& source, std::string_view lazy_key)
        : source_(source), lazy_key_(lazy_key) {}

    bool at_top() const { return depth_ == 0; }
    void close() { depth_ -= at_top() ? 0U : 1U; }

    void open(std::size_t at) {
        if (depth_ == limits::nesting) source_.fail(at, limits::too_deep);
        Level& level = levels_[depth_];
        if (level.items == limits::outline_points && key_before(level.start) == "points")
            source_.fail(level.start, limits::too_many_points);
        // At the top, each object is a case with two shapes.
        if (++level.items > limits::shapes / (at_top() ? 2 : 1))
            source_.fail(at, limits::too_many_shapes);
        if (level.items == 1)
            level.lazy = !lazy_key_.empty() && key_before(level.start) == lazy_key_;
        if (level.lazy && ++lazy_items_ > limits::shapes) source_.fail(at, limits::too_many_shapes);
        levels_[++depth_] = {at};
    }

private:
    struct Level {
        std::size_t start = 0;
        std::size_t items = 0;
        bool lazy = false;
    };

    std::string key_before(std::size_t offset) const {
        std::string_view before = std::string_view(source_.text).substr(0, offset);
        const std::size_t quote = before.find_last_not_of(" \t\r\n:");
        if (quote == std::string_view::npos || before[quote] != '"') return "";
        before = before.substr(0, quote);
        return lower_case(before.substr(before.rfind('"') + 1).substr(0, 16));
    }

    const Source& source_;
    std::array<Level, limits::nesting + 1> levels_{};
    std::size_t depth_ = 0;
    std::string_view lazy_key_;
    std::size_t lazy_items_ = 0;
};

std::size_t string_end(const std::string& text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n')
        at += text[at] == '\\' ? 2U : 1U;
    return at;
}

/// Blanks the comment that starts at `at`, if one does, and returns its last offset.
std::size_t blank_comment(Source& source, std::size_t at) {
    std::string& text = source.text;
    std::size_t end = 0;
    if (text[at] == '#' || text.compare(at, 2, "//") == 0) {
        end = min(text.find('\n', at), text.size());
    } else if (text.compare(at, 2, "/*") == 0) {
        end = text.find("*/", at + 2);
        if (end == std::string::npos) source.fail(at, "this comment is never closed");
        end += 2;
    } else {
        return at;
    }
    for (; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
    return end - 1;
}

}  // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
    if (type != Type::object) fail("expected an object in { }");
    const JsonNode* found = nullptr;
    for (const JsonNode& child : children) {
        if (child.key != name) continue;
        if (found != nullptr) child.fail("this key is given twice");
        found = &child;
    }
    return found != nullptr && found->type != Type::null ? found : nullptr;
}

const JsonNode& JsonNode::at(std::string_view name) const {
    const JsonNode* child = find(name);
    if (child == nullptr) fail(fmt::format("the key \"{}\" is missing", name));
    return *child;
}

double JsonNode::number_within(double low, double high) const {
    if (number() < low || number() > high)
        fail(fmt::format("expected a number from {} to {}", low, high));
    return number();
}

double JsonNode::number() const {
    if (type == Type::number) return value;
    if (type != Type::string) fail("expected a number");
    std::string digits(trimmed(text));
    const std::size_t comma = digits.find(',');
    // "1,5" has a decimal comma, and "1,500" may have either kind.
    const bool after_zero = digits.starts_with("0,") || digits.starts_with("-0,");
    if (comma != std::string::npos && (digits.size() - comma != 4 || after_zero))
        digits[comma] = '.';
    const std::optional<double> parsed = parse_number(digits);
    if (!parsed && comma != std::string::npos) {
        fail(
            fmt::format("the comma in {} could be a decimal or a thousands mark; write it with "
                        "a point and no grouping",
                        json_quoted(text.substr(0, 40))));
    }
    if (!parsed) fail("expected a number, not " + json_quoted(text.substr(0, 40)));
    if (!std::isfinite(*parsed)) fail("a number must be finite");
    return *parsed;
}

bool JsonNode::boolean() const {
    if (type == Type::boolean) return value != 0;
    const std::string word = lower_case(trimmed(text));
    if (word != "true" && word != "false") fail("expected true or false");
    return word == "true";
}

const std::string& JsonNode::string() const {
    if (type != Type::string && text.empty()) fail("expected text in quotes");
    return text;
}

const std::vector<JsonNode>& JsonNode::array() const {
    if (type != Type::array) fail("expected a list in [ ]");
    return children;
}

void JsonNode::for_each(const std::function<void(const JsonNode&)>& visit) const {
    for (const JsonNode& child : array()) visit(child);
    if (!unread) return;
    // It has been through the parser once, so it is known to be well formed.
    const std::string& all = source->text;
    for (std::size_t at = offset + 1; all.at(at = all.find_first_not_of(" \t\r\n,", at)) != ']';) {
        const JsonNode element = parse_json(*source, at, all.size());
        if (element.type != Type::object) element.fail("expected an object in { }");
        visit(element);
    }
}

double JsonNode::number_or(std::string_view name, double fallback) const {
    const JsonNode* child = find(name);
    return child != nullptr ? child->number() : fallback;
}

std::string JsonNode::string_or(std::string_view name, std::string_view fallback) const {
    const JsonNode* child = find(name);
    return child != nullptr ? child->string() : std::string(fallback);
}

void JsonNode::fail(std::string_view cause) const {
    source->fail(offset, key.empty()
                             ? std::string(cause)
                             : fmt::format("{}: {}", json_quoted(key.substr(0, 40)), cause));
}

void prepare_json(Source& source, const JsonOptions& options) {
    std::string& text = source.text;
    LimitGuard guard(source, options.lazy_key);
    std::size_t last = 0;  // The last character that is neither space nor comment.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == ' ' || c == '\n' || c == '\t' || c == '\r') continue;
        if (c == '"') {
            at = string_end(text, at);
        } else if (c == '\xC2' && text[at + 1] == '\xA0') {
            text.replace(at, 2, "  ");  // A no-break space, from a web page.
            continue;
        } else if (c == '/' || c == '#') {
            at = blank_comment(source, at);
            continue;
        } else if (c == '{' || c == '[') {
            guard.open(at);
        } else if (c == '}' || c == ']') {
            if (text[last] == ',') text[last] = ' ';
            guard.close();
        } else if (c == ',' && guard.at_top()) {
            text[at] = ' ';
        }
        last = min(at, text.size() - 1);
    }
}

JsonNode parse_json(const Source& source, std::size_t& position, std::size_t end,
                    const JsonOptions& options) {
    TreeBuilder builder(source, position, options);
    nlohmann::json::sax_parse(TrackedChar{source.text.data() + position, &builder.reached},
                              TrackedChar{source.text.data() + end, &builder.reached}, &builder,
                              nlohmann::json::input_format_t::json, false);
    position = builder.position();
    return std::move(builder.root);
}

JsonNode parse_json_document(Source& source, const JsonOptions& options) {
    source.expect_utf8();
    prepare_json(source, options);
    std::size_t position = 0;
    JsonNode root = parse_json(source, position, source.text.size(), options);
    const std::size_t extra = source.text.find_first_not_of(" \t\r\n", position);
    if (extra != std::string::npos) source.fail(extra, "malformed JSON: text after the end");
    return root;
}

}  // namespace graze
