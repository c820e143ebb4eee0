# Gives a target the project's warnings.
function(graze_strict target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${GRAZE_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wdouble-promotion
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2
            # Aggregates here have defaults, so that initialisers can leave members out.
            -Wno-missing-field-initializers
            # GCC 12 raises this for plain std::string concatenation.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
            # And this for a coroutine's own frame, when its file is part of a unity build.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
            $<$<BOOL:${GRAZE_WERROR}>:-Werror>)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    elseif(APPLE AND DEFINED ENV{CONDA_PREFIX})
        # conda brings its own libc++, so from_chars need not wait for the system's to have it.
        target_compile_definitions(${target} PRIVATE _LIBCPP_DISABLE_AVAILABILITY)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRAZE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Adds the .cpp files of each folder to a target, with one unity group to a folder. Small folders
# that are joined by + share a group.
function(graze_folders target)
    foreach(entry IN LISTS ARGN)
        string(REPLACE "+" ";" folders ${entry})
        list(GET folders 0 first)
        string(MAKE_C_IDENTIFIER ${first} group)
        list(TRANSFORM folders REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/\\0/*.cpp")
        file(GLOB sources CONFIGURE_DEPENDS ${folders})
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Has Clang make the units of these folders as small as it can. An option on the folders' own files
# would take them out of their units.
function(graze_compile_for_size target)
    foreach(folder IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(
            ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
            PROPERTIES COMPILE_OPTIONS -Oz)
    endforeach()
endfunction()

# Defines `EmbeddedFiles graze::<function>()`, which holds the given files below `root`.
function(graze_embed target function root)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/${function}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE inputs)
    string(JOIN "," files ${ARGN})
    add_custom_command(OUTPUT ${output} DEPENDS ${inputs} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DROOT=${root} -DFILES=${files}
                -DOUTPUT=${output} -P ${script})
    target_sources(${target} PRIVATE ${output})
endfunction()

# A GoogleTest program that CTest runs.
function(graze_test_program target)
    add_executable(${target})
    graze_strict(${target})
    target_link_libraries(${target} PRIVATE GTest::gtest_main)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core)
    target_compile_definitions(${target} PRIVATE GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # The library does the heavy work, and tests compile far quicker unoptimised.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0 -U_FORTIFY_SOURCE>)
    include(GoogleTest)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 300)
endfunction()
