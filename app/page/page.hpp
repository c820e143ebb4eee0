#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>

/// The C++ side of the web page. app/web/src has the JavaScript side.
namespace graze::page {

using emscripten::val;

/// What the JavaScript side offers. app/web/src/services.js defines it.
inline val services() {
    return val::module_property("page");
}

/// A view of the bytes, which is good only until C++ runs again.
inline val bytes_view(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(),
                                             reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace graze::page
