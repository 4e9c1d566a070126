# The `update_translations` target gathers the window's strings into these files. To add a language, name its file here.
qt_add_translations(bandwatch TS_FILES bandwatch_en.ts SOURCE_TARGETS bandwatch_app bandwatch_widgets
                    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
