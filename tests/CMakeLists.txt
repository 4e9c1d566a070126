find_package(SoapySDR CONFIG REQUIRED)

add_library(scripted_radio MODULE support/scripted_radio.cpp)
target_link_libraries(scripted_radio PRIVATE SoapySDR)
target_compile_options(scripted_radio PRIVATE -Wno-cpp) # SoapySDR's headers include <ciso646>
set_target_properties(scripted_radio PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/radios)

add_library(test_support STATIC support/helpers.cpp)
target_link_libraries(test_support PUBLIC bandwatch_core Qt6::Test)
target_compile_options(test_support PUBLIC -O1) # the work is done in the libraries; this builds faster

foreach(suite captures command_line detection dsp files generator learning occupancy radio verdict window)
    add_executable(${suite}_test ${suite}_test.cpp)
    set_target_properties(${suite}_test PROPERTIES AUTOMOC ON)
    target_link_libraries(${suite}_test PRIVATE test_support)
    add_dependencies(${suite}_test bandwatch scripted_radio)
    add_test(NAME ${suite} COMMAND ${suite}_test)
    set_tests_properties(${suite} PROPERTIES TIMEOUT 900 ENVIRONMENT
                         "QT_QPA_PLATFORM=offscreen;SOAPY_SDR_PLUGIN_PATH=${CMAKE_CURRENT_BINARY_DIR}/radios")
endforeach()
set_tests_properties(captures PROPERTIES SKIP_REGULAR_EXPRESSION "BANDWATCH_CAPTURES is not set")
target_link_libraries(window_test PRIVATE bandwatch_app)

add_executable(benchmark benchmark.cpp)
target_link_libraries(benchmark PRIVATE test_support)
