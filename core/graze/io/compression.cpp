#include "graze/io/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <new>
#include <utility>

namespace graze {

std::string compress_zlib(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()),
                 static_cast<uLong>(bytes.size())) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

Expanded expand_zlib(std::string_view packed, std::size_t most_bytes) {
    z_stream stream{};
    constexpr int with_either_header = MAX_WBITS + 32;
    if (inflateInit2(&stream, with_either_header) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    std::array<char, 16384> block{};
    int status = Z_OK;
    while (status == Z_OK && bytes.size() <= most_bytes) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(block.data(), block.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (bytes.size() > most_bytes) return {Expanded::Outcome::too_long};
    if (status == Z_BUF_ERROR) return {Expanded::Outcome::cut_short};
    if (status != Z_STREAM_END) return {Expanded::Outcome::damaged};
    return {Expanded::Outcome::whole, std::move(bytes)};
}

Expanded expand_zstd(std::string_view packed, std::size_t most_bytes) {
    std::string bytes(most_bytes, '\0');
    const std::size_t result =
        ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
        return {Expanded::Outcome::too_long};
    if (ZSTD_isError(result) != 0) return {Expanded::Outcome::damaged};
    bytes.resize(result);
    return {Expanded::Outcome::whole, std::move(bytes)};
}

}  // namespace graze
