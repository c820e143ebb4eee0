#include "graze/io/encoding.hpp"

#include <utf8.h>

#include <iterator>
#include <utility>

#include "graze/io/source.hpp"
#include "graze/text/unicode.hpp"

namespace graze {
namespace {

bool is_big_endian(std::string_view bytes) {
    return bytes.starts_with("\xFE\xFF");
}

}  // namespace

std::string_view byte_order_marks(std::string_view text) {
    std::size_t length = 0;
    while (text.substr(length).starts_with("\xEF\xBB\xBF")) length += 3;
    return text.substr(0, length);
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || is_big_endian(bytes);
}

std::string from_utf16(const std::string& name, std::string_view bytes) {
    const std::size_t high = is_big_endian(bytes) ? 0 : 1;
    std::u16string units;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[i + high]) * 256U +
                                       static_cast<unsigned char>(bytes[i + 1 - high]));
    }
    Source read{name};
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(read.text));
    } catch (const utf8::exception&) {
        read.fail(read.text.size(), "this UTF-16 is damaged; save the file as UTF-8");
    }
    if (bytes.size() % 2 != 0)
        read.fail(read.text.size(), "this UTF-16 is cut short; save the file as UTF-8");
    return std::move(read.text);
}

std::string to_utf16(std::string_view text, std::string_view original) {
    std::string bytes(original.substr(0, 2));
    for (const unsigned unit : utf8::utf8to16(std::string_view(valid_utf8(text)))) {
        bytes += static_cast<char>(is_big_endian(original) ? unit >> 8U : unit);
        bytes += static_cast<char>(is_big_endian(original) ? unit : unit >> 8U);
    }
    return bytes;
}

}  // namespace graze
