# Turns algorithms/list.cmake into sources: one for each folder, and the list that joins them.
# Objects that registered themselves would be dropped from a static library.
function(graze_catalogue target directory)
    include(${PROJECT_SOURCE_DIR}/core/graze/algorithms/list.cmake)
    foreach(entry IN LISTS GRAZE_ALGORITHMS)
        cmake_path(GET entry PARENT_PATH folder)
        cmake_path(GET entry FILENAME method)
        # The smallest folders share a unit.
        string(REGEX REPLACE "^(point|segment|box)_.*" "\\1" unit ${folder})
        string(REGEX REPLACE "^(circle|obb|polygon)_.*" "point" unit ${unit})
        list(APPEND units ${unit})
        string(APPEND text_${unit} "#include \"graze/algorithms/${entry}.hpp\"\n"
            "namespace graze { Algorithm ${folder}_${method}() "
            "{ return ${folder}::describe_${method}(); } }\n")
        string(APPEND declarations "Algorithm ${folder}_${method}();\n")
        string(APPEND calls "    ${folder}_${method}(),\n")
    endforeach()
    string(CONCAT text_list "#include \"graze/algorithms/algorithm.hpp\"\nnamespace graze {\n"
        "${declarations}std::vector<Algorithm> listed_algorithms() { return {\n${calls}}; }\n}\n")
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units ITEMS list)
        set(source ${directory}/catalogue_${unit}.cpp)
        file(CONFIGURE OUTPUT ${source} CONTENT "${text_${unit}}" @ONLY)
        target_sources(${target} PRIVATE ${source})
        if(NOT MSVC AND NOT GRAZE_SANITIZE)
            # Timings must mean the same in every build type.
            set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O2)
        endif()
    endforeach()
    # The viewer steps into helpers' files too.
    set(root ${PROJECT_SOURCE_DIR}/core/graze/algorithms)
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*/*.hpp)
    set(GRAZE_ALGORITHM_HEADERS ${headers} PARENT_SCOPE)
endfunction()
