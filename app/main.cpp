#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "cli/commands.hpp"

int main(int argc, char** argv) {
    return graze::cli::run({argv + 1, argv + argc}, {std::cout, std::cerr, false, isatty(2) != 0});
}
