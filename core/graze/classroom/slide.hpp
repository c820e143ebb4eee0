// To be deleted once the window includes lesson_exercise.hpp.
#pragma once

#include "graze/classroom/lesson.hpp"
