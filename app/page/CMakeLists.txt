# The page's engine: the same program, with this folder in place of the desktop's window and host.
add_executable(graze_engine ../cli/check.cpp ../cli/common.cpp ../cli/json_lines.cpp)
set_source_files_properties(../cli/check.cpp ../cli/common.cpp ../cli/json_lines.cpp
    PROPERTIES UNITY_GROUP cli)
graze_strict(graze_engine)
graze_folders(graze_engine . ../picture+../state ../session+../session/* ../view+../view/tabs
    ../gui ../gui/panels+../gui/tabs)

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH app)
file(GLOB_RECURSE content CONFIGURE_DEPENDS RELATIVE ${app}/content ${app}/content/*)
graze_embed(graze_engine content_files ${app}/content ${content})
target_include_directories(graze_engine PRIVATE ${app})
target_compile_definitions(graze_engine PRIVATE GRAZE_VERSION="${PROJECT_VERSION}")
# Its time goes in the library, so this part is compiled for size.
target_compile_options(graze_engine PRIVATE -Oz)
target_link_libraries(graze_engine PRIVATE Graze::core fmt::fmt third_party::imgui embind)
target_link_options(graze_engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine
    -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS)
