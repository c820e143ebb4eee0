#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "session/session.hpp"

namespace graze::view {

/// The keys that differ from one machine to another. A browser keeps the desktop's for itself.
struct KeyNames {
    KeyNames() = default;
    explicit KeyNames(const Host& host)
        : control(host.control_key()), in_a_page(host.is_a_page()) {}

    std::string control = "Ctrl";
    bool in_a_page = false;

    std::string chord(std::string_view key) const { return fmt::format("{}+{}", control, key); }
    std::string present() const { return in_a_page ? "P" : "F5"; }
    std::string duplicate() const { return in_a_page ? "Shift+D" : chord("D"); }
    std::string help() const { return in_a_page ? "H" : "F1"; }
    std::string tabs() const {
        return fmt::format("{}+1 to {}", in_a_page ? "Shift" : control,
                           std::tuple_size_v<decltype(every_tab)>);
    }
};

}  // namespace graze::view
