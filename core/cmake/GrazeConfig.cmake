# find_package(Graze) gives the target Graze::core.
include(${CMAKE_CURRENT_LIST_DIR}/core.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/GrazeTargets.cmake)
