#pragma once

// Programs that use the library may include this path.
#include "graze/io/input_error.hpp"
