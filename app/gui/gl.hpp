#pragma once

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#elif defined(GRAZE_GLAD_2)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

namespace graze::gui {

/// What comes before a shader's own text, which must suit both dialects.
#ifdef __EMSCRIPTEN__
inline constexpr const char* shader_heading = "#version 300 es\nprecision highp float;\n";
#else
inline constexpr const char* shader_heading = "#version 330 core\n";
#endif

}  // namespace graze::gui
