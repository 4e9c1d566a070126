# The `update_translations` target gathers the window's strings into these files. To add a language, name its file here.
set(languages bandwatch_de.ts bandwatch_en.ts)
set_source_files_properties(${languages} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/bandwatch/translations)
qt_add_lupdate(TS_FILES ${languages} SOURCE_TARGETS bandwatch_app bandwatch_core bandwatch_torch bandwatch_widgets
               INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} SOURCES ${PROJECT_SOURCE_DIR}/core/learn/recipe.h
               OPTIONS -locations none -no-obsolete -tr-function-alias tr+=say)
qt_add_lrelease(TS_FILES ${languages} LRELEASE_TARGET bandwatch_translations OPTIONS -silent)
add_dependencies(bandwatch bandwatch_translations)
