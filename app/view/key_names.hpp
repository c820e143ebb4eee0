#pragma once

#include <fmt/format.h>

#include <string>

#include "session/session.hpp"

namespace graze::view {

/// The keys that differ from one machine to another. A browser keeps the desktop's for itself.
struct KeyNames {
    KeyNames() = default;
    explicit KeyNames(const Host& host)
        : control(host.control_key()), in_a_page(host.is_a_page()) {}

    std::string control = "Ctrl";
    bool in_a_page = false;

    /// As a menu shows it. Empty for no key, or one that a browser keeps.
    std::string name_of(KeyPress press) const;
    std::string chord(char letter) const { return name_of({letter, graze::control}); }
    std::string present() const { return name_of({key::f5}); }
    std::string help() const { return name_of({key::f1}); }
    std::string tabs() const {
        return fmt::format("{}+1 to {}", in_a_page ? "Shift" : control,
                           std::tuple_size_v<decltype(every_tab)>);
    }
};

}  // namespace graze::view
