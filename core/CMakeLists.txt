include(cmake/catalogue.cmake)

add_library(graze_core STATIC)
add_library(Graze::core ALIAS graze_core)
graze_strict(graze_core)
graze_folders(graze_core
    graze/support graze/geometry graze/text graze/referee graze/draw graze/scene graze/trace
    graze/algorithms graze/broadphase graze/import
    graze/script graze/analysis graze/games graze/classroom)
# These include themselves once for each instruction set, so they cannot share a unit.
target_sources(graze_core PRIVATE
    graze/broadphase/vector/scan.cpp graze/broadphase/vector/kernel_lanes.cpp)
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
target_compile_options(graze_core PRIVATE
    "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-math-errno;-fno-semantic-interposition>")
target_link_libraries(graze_core
    PUBLIC Threads::Threads
    PRIVATE PkgConfig::GRAZE_GMP PkgConfig::GRAZE_HWY PkgConfig::GRAZE_LUA fmt::fmt PNG::PNG
        pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Graze)
set_target_properties(graze_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
write_basic_package_version_file(GrazeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS graze_core EXPORT GrazeTargets COMPONENT dev)
install(DIRECTORY graze TYPE INCLUDE COMPONENT dev FILES_MATCHING PATTERN *.hpp)
install(EXPORT GrazeTargets NAMESPACE Graze:: DESTINATION ${package_folder} COMPONENT dev)
install(FILES cmake/GrazeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/GrazeConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/third_party/core.cmake
    DESTINATION ${package_folder} COMPONENT dev)

if(GRAZE_TESTS AND NOT GRAZE_SANITIZE)
    add_test(NAME outside_project_uses_the_installed_library
        COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER}
                -DGENERATOR=${CMAKE_GENERATOR} "-DPREFIXES=${CMAKE_PREFIX_PATH}"
                -P ${CMAKE_CURRENT_SOURCE_DIR}/tests/outside_project.cmake)
endif()
if(GRAZE_TESTS)
    graze_test_program(graze_core_tests)
    graze_folders(graze_core_tests tests)
    target_link_libraries(graze_core_tests PRIVATE
        graze_core PkgConfig::GRAZE_GMP PkgConfig::GRAZE_HWY fmt::fmt)
endif()
if(GRAZE_BENCH)
    add_subdirectory(bench)
endif()
