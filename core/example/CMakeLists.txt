# A project of your own that calls the referee. It needs no window library.
cmake_minimum_required(VERSION 3.22)
project(GrazeExample LANGUAGES CXX)

set(GRAZE_CHECKOUT "" CACHE PATH "Build Graze from this checkout, and not from an installed copy")
if(GRAZE_CHECKOUT)
    add_subdirectory(${GRAZE_CHECKOUT} graze)
else()
    find_package(Graze REQUIRED COMPONENTS referee)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE Graze::referee)
