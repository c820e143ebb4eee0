#pragma once

#include "graze/code/languages/javascript/javascript.hpp"
