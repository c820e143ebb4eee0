include(cmake/catalogue.cmake)

# The exact referee, which links nothing but GMP.
add_library(graze_referee STATIC)
add_library(Graze::referee ALIAS graze_referee)
graze_folders(graze_referee graze/geometry+graze/referee graze/referee/solids)
target_compile_features(graze_referee PUBLIC cxx_std_20)
target_include_directories(graze_referee PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A fused multiply-add changes grazing verdicts, and breaks the referee's error-free arithmetic.
target_compile_options(graze_referee PUBLIC
    "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:precise;/utf-8,-ffp-contract=off>")
target_link_libraries(graze_referee PRIVATE PkgConfig::GRAZE_GMP)

# Everything else that needs no window.
add_library(graze_core STATIC)
add_library(Graze::core ALIAS graze_core)
graze_folders(graze_core
    graze/platform/${GRAZE_PLATFORM} graze/text+graze/draw graze/io+graze/scene+graze/questions/sampling
    graze/trace+graze/questions+graze/algorithms+graze/analysis graze/broadphase graze/import
    graze/code/read graze/code/run graze/code/write graze/code/languages+graze/code/languages/*
    graze/analysis/hunt+graze/analysis/timing+graze/analysis/flight+graze/broadphase/crowd
    graze/analysis/maps+graze/figures graze/play/games graze/play/level graze/classroom)
if(EMSCRIPTEN)
    # The page must stay small, and little of its time goes in these.
    graze_compile_for_size(graze_core graze/code/read graze/code/run graze/code/write
        graze/code/languages graze/classroom graze/import graze/play/games)
endif()
# These include themselves once for each instruction set, so they cannot share a unit.
target_sources(graze_core PRIVATE
    graze/broadphase/vector/scan.cpp graze/broadphase/vector/kernel_lanes.cpp)
graze_catalogue(graze_core ${CMAKE_CURRENT_BINARY_DIR}/generated)
graze_embed(graze_core algorithm_sources ${CMAKE_CURRENT_SOURCE_DIR}/graze/algorithms
    ${GRAZE_ALGORITHM_HEADERS})

file(GLOB drivers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/graze/code/languages
    graze/code/languages/*/drivers/*.*)
graze_embed(graze_core driver_sources ${CMAKE_CURRENT_SOURCE_DIR}/graze/code/languages ${drivers})

graze_embed(graze_core picture_library ${CMAKE_CURRENT_SOURCE_DIR}/graze/classroom picture_library.lua)

graze_embed(graze_core basic_sources ${CMAKE_CURRENT_SOURCE_DIR}/graze code/write/portable_basics.inc
    geometry/vec2.hpp geometry/shapes.hpp geometry/angle.hpp trace/results.hpp algorithms/built_in.hpp)

# A time means little without the compiler that it comes from.
string(REGEX MATCH "^[0-9]+" compiler_version ${CMAKE_CXX_COMPILER_VERSION})
string(REPLACE "GNU" "g++" compiler ${CMAKE_CXX_COMPILER_ID})
if(EMSCRIPTEN)
    set(compiler "WebAssembly built by ${compiler}")
endif()
target_compile_definitions(graze_core PRIVATE GRAZE_COMPILER="${compiler} ${compiler_version}")
target_link_libraries(graze_core
    PUBLIC graze_referee Threads::Threads
    PRIVATE ${GRAZE_CORE_NEEDS} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Graze)
foreach(part referee core)
    graze_strict(graze_${part})
    target_compile_options(graze_${part} PRIVATE
        "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-math-errno>"
        $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    set_target_properties(graze_${part} PROPERTIES EXPORT_NAME ${part})
    if(NOT EMSCRIPTEN)
        set_target_properties(graze_${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    install(TARGETS graze_${part} EXPORT ${part}-targets COMPONENT dev)
    install(EXPORT ${part}-targets NAMESPACE Graze:: DESTINATION ${package_folder} COMPONENT dev)
    install(FILES ${PROJECT_SOURCE_DIR}/third_party/${part}.cmake
        DESTINATION ${package_folder} COMPONENT dev)
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(GrazeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY graze TYPE INCLUDE COMPONENT dev FILES_MATCHING PATTERN *.hpp)
install(FILES cmake/GrazeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/GrazeConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT dev)

if(GRAZE_TESTS AND NOT GRAZE_SANITIZE AND NOT EMSCRIPTEN)
    add_test(NAME outside_project_uses_the_installed_library
        COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER}
                -DGENERATOR=${CMAKE_GENERATOR} "-DPREFIXES=${CMAKE_PREFIX_PATH}"
                -P ${CMAKE_CURRENT_SOURCE_DIR}/tests/outside_project.cmake)
endif()
if(GRAZE_TESTS AND NOT EMSCRIPTEN)
    # Debian's pygame belongs to Debian's Python, which may not be the first on the path.
    find_program(GRAZE_PYGAME_PYTHON python3 HINTS /usr/bin NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH)
    add_test(NAME pygame_stand_in_answers_as_pygame_does
        COMMAND ${GRAZE_PYGAME_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/tests/pygame_test.py)
    add_test(NAME python_runs_what_a_function_needs
        COMMAND ${GRAZE_PYGAME_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/tests/python_project_test.py)
    set_tests_properties(pygame_stand_in_answers_as_pygame_does python_runs_what_a_function_needs PROPERTIES
        SKIP_RETURN_CODE 77 DISABLED $<NOT:$<BOOL:${GRAZE_PYGAME_PYTHON}>>)
endif()
if(GRAZE_TESTS)
    graze_test_program(graze_core_tests)
    graze_folders(graze_core_tests tests)
    target_link_libraries(graze_core_tests PRIVATE
        graze_core PkgConfig::GRAZE_GMP PkgConfig::GRAZE_HWY PkgConfig::GRAZE_LUA fmt::fmt)
    if(EMSCRIPTEN)
        # They run under Node, on the real files.
        target_link_options(graze_core_tests PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME -lembind)
    endif()
endif()
if(GRAZE_BENCH)
    add_subdirectory(bench)
endif()
