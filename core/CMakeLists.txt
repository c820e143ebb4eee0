include(cmake/catalogue.cmake)

add_library(graze_core STATIC)
add_library(Graze::core ALIAS graze_core)
graze_strict(graze_core)
graze_folders(graze_core
    graze/support graze/geometry graze/text graze/referee graze/draw graze/scene graze/trace
    graze/algorithms graze/analysis)
graze_catalogue(graze_core ${CMAKE_CURRENT_BINARY_DIR}/generated)
graze_embed(graze_core algorithm_sources ${CMAKE_CURRENT_SOURCE_DIR}/graze/algorithms
    ${GRAZE_ALGORITHM_HEADERS})

target_compile_features(graze_core PUBLIC cxx_std_20)
target_include_directories(graze_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A fused multiply-add changes grazing verdicts, and breaks the referee's error-free arithmetic.
target_compile_options(graze_core PUBLIC
    "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:precise;/utf-8,-ffp-contract=off>")
target_compile_options(graze_core PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-math-errno>)
target_link_libraries(graze_core
    PUBLIC Threads::Threads
    PRIVATE PkgConfig::GRAZE_GMP fmt::fmt PNG::PNG $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(GRAZE_TESTS)
    graze_test_program(graze_core_tests)
    graze_folders(graze_core_tests tests)
    target_link_libraries(graze_core_tests PRIVATE graze_core PkgConfig::GRAZE_GMP fmt::fmt)
endif()
if(GRAZE_BENCH)
    add_subdirectory(bench)
endif()
