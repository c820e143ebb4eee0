# Everything but main(), so that tests can drive it.
add_library(graze_app STATIC)
graze_strict(graze_app)
graze_folders(graze_app host/desktop+picture+picture/desktop state session+session/*
    view+view/tabs gui+gui/desktop gui/panels+gui/tabs cli)
# CLI11 is slow to compile, and only this file includes it.
set_source_files_properties(cli/arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE content CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/content content/*)
graze_embed(graze_app content_files ${CMAKE_CURRENT_SOURCE_DIR}/content ${content})
target_include_directories(graze_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(graze_app PRIVATE GRAZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(graze_app
    PUBLIC Graze::core fmt::fmt
    PRIVATE third_party::imgui third_party::glad CLI11::CLI11 third_party::cairo)

add_executable(graze main.cpp)
graze_strict(graze)
target_link_libraries(graze PRIVATE graze_app)
if(MSVC)
    target_sources(graze PRIVATE packaging/graze.manifest)
endif()

if(GRAZE_TESTS)
    graze_test_program(graze_app_tests)
    graze_folders(graze_app_tests tests)
    target_link_libraries(graze_app_tests PRIVATE graze_app)

    # The examples that students start from must pass.
    set(examples ${PROJECT_SOURCE_DIR}/docs/examples)
    add_executable(graze_example_submission ${examples}/box_circle.cpp)
    graze_strict(graze_example_submission)
    target_link_libraries(graze_example_submission PRIVATE nlohmann_json::nlohmann_json)
    if(UNIX)
        add_test(NAME example_submissions_pass COMMAND graze grade box-circle
            --command "'$<TARGET_FILE:graze_example_submission>'"
            --command "python3 '${examples}/box_circle.py'")
    endif()

    if(UNIX AND NOT APPLE)
        file(GLOB scripts CONFIGURE_DEPENDS tests/*_test.sh)
        foreach(script IN LISTS scripts)
            cmake_path(GET script STEM name)
            add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:graze>)
            set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
        endforeach()
    endif()
endif()
