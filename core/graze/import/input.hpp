#pragma once

#include <cstdint>

#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/scene/scene.hpp"

namespace graze {

enum class Format : std::uint8_t { scene, cases, tiled, wkt, numbers, ldtk, godot };

/// What four bare numbers may mean.
enum class Reading : std::uint8_t { position_and_size, corners, centre_and_half_size, segment };

inline constexpr std::array all_readings{Reading::position_and_size, Reading::corners,
                                         Reading::centre_and_half_size, Reading::segment};

struct ReadingInfo {
    std::string_view id;
    std::string_view meaning;
};
ReadingInfo info_of(Reading reading);

class AmbiguousNumbers : public InputError {
public:
    using Choices = std::array<Shape, all_readings.size()>;

    AmbiguousNumbers(const std::string& message, std::vector<Choices> choices)
        : InputError(message), open(std::move(choices)) {}

    std::vector<Choices> open;  ///< For each group of four that needs a reading.
};

/// What a file or the clipboard held.
struct Input {
    Format format = Format::scene;
    Scene scene;              ///< For a case file, its first case.
    std::vector<Case> cases;  ///< Only for a case file.
    std::vector<std::string> warnings;
    std::uint64_t fingerprint = 0;  ///< Of the text that it was read from.
};

struct ImportOptions {
    std::span<const Reading> readings;
    /// The layers of a level that are solid. If it is empty, Graze chooses.
    std::vector<std::string> layers;
    /// Whether tile layers that are not solid stay in the scene, as passable bodies.
    bool keeps_scenery = false;
};

/// Recognises the format by content. Throws InputError.
Input parse_whole(Source source, const ImportOptions& options = {});
/// The same for a file.
Input read_input(const std::string& path, std::span<const Reading> readings = {});

}  // namespace graze
