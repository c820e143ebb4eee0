#pragma once

// NOLINTBEGIN(modernize-*): C reads this header too.
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// An algorithm as a game would write it. `pairs` holds each pair's numbers, one after another.
struct PlainVersion {
    const char* id;
    int (*hits)(const float* pairs, uint16_t pick);
    void (*run)(const float* pairs, const uint16_t* picks, size_t count);
};

extern const struct PlainVersion plain_versions[];
extern const size_t plain_version_count;

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*)
