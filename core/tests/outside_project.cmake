# Installs the library, builds core/example and a client of the documented names against it, and runs
# them. Then configures the example with add_subdirectory, which must look for no window library.
set(work ${BUILD}/outside-project)
set(example ${CMAKE_CURRENT_LIST_DIR}/../example)
function(must)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${work})
must(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix --component dev)
set(ENV{CMAKE_PREFIX_PATH} ${work}/prefix)
set(configure ${CMAKE_COMMAND} -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${PREFIXES})
function(must_print source name expected)
    must(${configure} -S ${source} -B ${work}/${name})
    must(${CMAKE_COMMAND} --build ${work}/${name})
    execute_process(COMMAND ${work}/${name}/example OUTPUT_VARIABLE printed)
    if(NOT printed STREQUAL "${expected}\n")
        message(FATAL_ERROR "${name} printed: ${printed}")
    endif()
endfunction()

must_print(${example} referee "overlapping, depth 5")
file(STRINGS ${work}/referee/CMakeCache.txt others REGEX "LUA|HWY|^fmt|^pugi")
if(others)
    message(FATAL_ERROR "Graze::referee brought in ${others}")
endif()
must_print(${CMAKE_CURRENT_LIST_DIR}/library_client client
    "overlapping 5 -1 1\n0.5 1 0.75 5\nmissed 0 0 1\noutline 0 0\n3 3 1\nrefused")

must(${configure} -S ${example} -B ${work}/embedded -DGRAZE_CHECKOUT=${CMAKE_CURRENT_LIST_DIR}/../..)
file(STRINGS ${work}/embedded/CMakeCache.txt window_libraries REGEX "glfw|imgui|CAIRO")
if(window_libraries)
    message(FATAL_ERROR "The library looked for ${window_libraries}")
endif()
file(REMOVE_RECURSE ${work})
