# The program finds its files from its own place, so these folders are fixed and an installation can be moved.
install(TARGETS bandwatch RUNTIME DESTINATION bin)
install(TARGETS bandwatch_torch LIBRARY DESTINATION lib/bandwatch)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/bandwatch DESTINATION share)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/bandwatch)
install(FILES ../CHANGELOG.md ../LICENSE ../README.md DESTINATION share/doc/bandwatch)

set(id org.bandwatch.Bandwatch)
install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${id}.xml DESTINATION share/mime/packages)
install(FILES ../resources/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
