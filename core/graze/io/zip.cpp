#include "graze/io/zip.hpp"

#include <zip.h>

#include <memory>

#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

bool add_to_zip(zip_t* archive, const NamedFile& file) {
    constexpr zip_uint16_t first_of_january_1980 = 0x21;
    zip_source_t* const bytes = zip_source_buffer(archive, file.bytes.data(), file.bytes.size(), 0);
    const zip_int64_t added = zip_file_add(archive, file.name.c_str(), bytes, ZIP_FL_ENC_UTF_8);
    if (added < 0) zip_source_free(bytes);
    const auto index = static_cast<zip_uint64_t>(added);
    return added >= 0 && zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0 &&
           zip_file_set_dostime(archive, index, 0, first_of_january_1980, 0) == 0;
}

}  // namespace

std::string zip_of(std::span<const NamedFile> files) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* const archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) throw std::bad_alloc();
    zip_source_keep(buffer.get());
    const auto fail = [archive](const std::string& what) {
        const std::string message = printable(what + ": " + zip_strerror(archive));
        zip_discard(archive);
        throw InputError(message);
    };
    for (const NamedFile& file : files) {
        if (!add_to_zip(archive, file)) fail(file.name + " cannot be put in the archive");
    }
    if (zip_close(archive) != 0) fail("the archive cannot be made");

    zip_stat_t about{};
    zip_source_stat(buffer.get(), &about);
    std::string bytes(static_cast<std::size_t>(about.size), '\0');
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    return bytes;
}

}  // namespace graze
