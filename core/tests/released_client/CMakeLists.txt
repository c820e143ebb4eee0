# A project written against the release at commit 1ac3fef. It must build unchanged.
cmake_minimum_required(VERSION 3.22)
project(ReleasedClient LANGUAGES CXX)
find_package(Graze REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE Graze::core)
target_compile_options(example PRIVATE -Werror=switch)
