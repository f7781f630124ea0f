# What `cmake --install` and CPack take. Samples, skins, translations and the manual are inside the programs.
include(GNUInstallDirs)

set(TRIPTYCH_SUMMARY "Level editor for UltraPool, Colorban, Sokoban and almostBowling")
foreach(template triptych.desktop triptych.metainfo.xml triptych.1 triptych-cli.1)
    configure_file(${template}.in ${template} @ONLY)
endforeach()

set(here ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS triptych triptych-cli)
install(FILES ${here}/triptych.desktop DESTINATION ${share}/applications RENAME ${TRIPTYCH_ID}.desktop)
install(FILES ${here}/triptych.metainfo.xml DESTINATION ${share}/metainfo RENAME ${TRIPTYCH_ID}.metainfo.xml)
install(FILES mime-types.xml DESTINATION ${share}/mime/packages RENAME ${TRIPTYCH_ID}.xml)
install(FILES ../resources/icons/triptych.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${TRIPTYCH_ID}.svg)
install(FILES triptych-level.svg DESTINATION ${share}/icons/hicolor/scalable/mimetypes)
install(FILES ${here}/triptych.1 ${here}/triptych-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md DESTINATION ${share}/doc/triptych)
install(FILES ../LICENSE DESTINATION ${share}/doc/triptych RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${share}/doc/triptych FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.gif)
# The programs have these too; here they are files, for the command line.
install(DIRECTORY ../resources/samples DESTINATION ${share}/triptych PATTERN CMakeLists.txt EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME triptych)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${TRIPTYCH_SUMMARY})
set(CPACK_PACKAGE_DESCRIPTION "\
Triptych edits UltraPool tables, Colorban and Sokoban collections, and
almostBowling scenes and meshes. A level plays, and is judged, while you draw
it. A save changes only what you changed in the game's own text file.

The package has the editor, and triptych-cli, which checks, converts, draws
and solves levels with no display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/maintainer.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/cmake/debian_policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: Qt's plugins for platforms, SVG, WebP and SQLite, its own
# translations, Mesa's EGL and drivers, and a font for the text in pictures. Other images' plugins come with Qt.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, libegl-mesa0, libgl1-mesa-dri, fonts-dejavu-core, \
libqt6sql6-sqlite, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
