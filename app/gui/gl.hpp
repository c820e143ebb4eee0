#pragma once

#ifdef GRAZE_GLAD_2
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

// GLFW must come after the loader.
#include <GLFW/glfw3.h>
