# Installs the library, builds core/example against it, and runs that. Then configures the same
# example with add_subdirectory, which must not look for any window library.
set(work ${BUILD}/outside-project)
set(example ${CMAKE_CURRENT_LIST_DIR}/../example)
function(must)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${work})
must(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix --component dev)
set(ENV{CMAKE_PREFIX_PATH} ${work}/prefix)
set(configure ${CMAKE_COMMAND} -S ${example} -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${PREFIXES})
must(${configure} -B ${work}/installed)
must(${CMAKE_COMMAND} --build ${work}/installed)
execute_process(COMMAND ${work}/installed/example OUTPUT_VARIABLE printed)
if(NOT printed STREQUAL "overlapping, depth 5\n")
    message(FATAL_ERROR "The example printed: ${printed}")
endif()

must(${configure} -B ${work}/embedded -DGRAZE_CHECKOUT=${CMAKE_CURRENT_LIST_DIR}/../..)
file(STRINGS ${work}/embedded/CMakeCache.txt window_libraries REGEX "glfw|imgui|CAIRO")
if(window_libraries)
    message(FATAL_ERROR "The library looked for ${window_libraries}")
endif()
file(REMOVE_RECURSE ${work})
