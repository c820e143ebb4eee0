#include <iostream>

#include "cli/commands.hpp"
#include "graze/platform/platform.hpp"

int main(int argc, char** argv) {
    return graze::cli::run({argv + 1, argv + argc}, {std::cout, std::cerr, false,
                                                     graze::platform::errors_go_to_a_terminal()});
}
