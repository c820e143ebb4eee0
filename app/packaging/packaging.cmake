# What `cmake --install` and `cpack` deliver. The program holds its presets and lessons itself.
install(TARGETS graze COMPONENT program)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/graze.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT program)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/graze.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT program)
# With the page, the program can save a view as a web page.
install(FILES ${PROJECT_SOURCE_DIR}/build-web/graze.html
    DESTINATION ${CMAKE_INSTALL_DATADIR}/graze COMPONENT program OPTIONAL)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/graze COMPONENT program)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/graze COMPONENT program)

# The notices of what is compiled in, as Debian gives them. Other systems have no such files.
set(notices imgui libimgui-dev stb libstb-dev nlohmann-json nlohmann-json3-dev cli11 libcli11-dev
    glad python3-glad fmt libfmt-dev highway libhwy-dev utfcpp libutfcpp-dev
    fast-float libfast-float-dev)
while(notices AND EXISTS /etc/debian_version)
    list(POP_FRONT notices name package)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${name}.txt
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/graze/notices COMPONENT program OPTIONAL)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${name}.txt
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libgraze-dev/notices COMPONENT dev OPTIONAL)
endwhile()
install(FILES ${CMAKE_CURRENT_LIST_DIR}/notices.txt RENAME README
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/graze/notices COMPONENT program)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/notices.txt RENAME README
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libgraze-dev/notices COMPONENT dev)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Graze maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Runs collision tests beside an exact referee, and shows why they fail.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME graze)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# GL and the fonts are found at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libgl1, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "nodejs, python3")
set(CPACK_DEBIAN_DEV_PACKAGE_NAME libgraze-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS
    "pkgconf, libgmp-dev, libfmt-dev, libpng-dev, libhwy-dev, liblua5.4-dev, libpugixml-dev, zlib1g-dev, libzstd-dev, \
libzip-dev, libcmark-gfm-dev, libcmark-gfm-extensions-dev")
include(CPack)
