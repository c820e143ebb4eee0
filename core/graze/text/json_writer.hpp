#pragma once

#include <string>

#include "graze/geometry/shapes.hpp"

namespace graze {

/// JSON on one line, with keys in the order given and numbers that read back bit for bit.
class JsonText {
public:
    // NOLINTBEGIN(google-explicit-constructor): values convert, so that calls read like JSON.
    JsonText(std::nullopt_t /*null*/) : text_("null") {}
    JsonText(bool value) : text_(value ? "true" : "false") {}
    JsonText(int value) : text_(std::to_string(value)) {}
    JsonText(std::size_t value) : text_(std::to_string(value)) {}
    JsonText(double value);  ///< Infinities and NaN become strings.
    JsonText(Vec value);
    JsonText(std::string_view value);
    JsonText(const std::string& value) : JsonText(std::string_view(value)) {}
    JsonText(const char* value) : JsonText(std::string_view(value)) {}
    template <class T>
    JsonText(const std::optional<T>& value) : JsonText(value ? JsonText(*value) : std::nullopt) {}
    // NOLINTEND(google-explicit-constructor)

    /// Text that is JSON already.
    static JsonText verbatim(std::string json) {
        JsonText value(std::nullopt);
        value.text_ = std::move(json);
        return value;
    }
    static JsonText object() { return {'{', '}'}; }
    static JsonText array() { return {'[', ']'}; }

    template <class Range>
    static JsonText array_of(const Range& values) {
        JsonText list = array();
        for (const auto& value : values) list.push(value);
        return list;
    }

    JsonText& add(std::string_view key, const JsonText& value);
    JsonText& push(const JsonText& value);

    const std::string& text() const { return text_; }

private:
    JsonText(char open, char close) : text_{open, close} {}
    JsonText& append(std::string_view item);

    std::string text_;
};

}  // namespace graze
