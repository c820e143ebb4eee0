#include "graze/text/json_writer.hpp"

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {

JsonText::JsonText(double value)
    : text_(std::isfinite(value) ? exact_text(value) : json_quoted(brief_text(value))) {}

JsonText::JsonText(Vec value)
    : text_('[' + JsonText(value.x).text_ + ',' + JsonText(value.y).text_ + ']') {}

JsonText::JsonText(std::string_view value) : text_(json_quoted(value)) {}

JsonText& JsonText::add(std::string_view key, const JsonText& value) {
    return append(json_quoted(key) + ':' + value.text_);
}

JsonText& JsonText::push(const JsonText& value) {
    return append(value.text_);
}

JsonText& JsonText::append(std::string_view item) {
    const char close = text_.back();
    text_.pop_back();
    if (text_.size() > 1) text_ += ',';
    text_ += item;
    text_ += close;
    return *this;
}

}  // namespace graze
