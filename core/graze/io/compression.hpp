#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace graze {

struct Expanded {
    enum class Outcome : std::uint8_t { whole, too_long, cut_short, damaged };

    Outcome outcome = Outcome::whole;
    std::string bytes;
};

std::string compress_zlib(std::string_view bytes);

// These stop at `most_bytes`, so a small file cannot fill the memory.

/// Takes gzip too.
Expanded expand_zlib(std::string_view packed, std::size_t most_bytes);
Expanded expand_zstd(std::string_view packed, std::size_t most_bytes);

}  // namespace graze
