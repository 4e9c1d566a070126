find_package(SoapySDR CONFIG REQUIRED)

add_library(scripted_radio MODULE support/scripted_radio.cpp)
target_link_libraries(scripted_radio PRIVATE SoapySDR)
target_compile_options(scripted_radio PRIVATE -Wno-cpp) # SoapySDR's headers include <ciso646>
set_target_properties(scripted_radio PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/radios)

add_library(test_support STATIC support/helpers.cpp)
target_link_libraries(test_support PUBLIC bandwatch_core Qt6::Test)
target_compile_options(test_support PUBLIC -O1) # the work is done in the libraries; this builds faster

add_library(window_support STATIC support/window_fixture.cpp)
set_target_properties(window_support PROPERTIES AUTOMOC ON)
target_link_libraries(window_support PUBLIC test_support bandwatch_app)

function(add_suites support)
    foreach(suite IN LISTS ARGN)
        add_executable(${suite}_test ${suite}_test.cpp)
        set_target_properties(${suite}_test PROPERTIES AUTOMOC ON)
        target_link_libraries(${suite}_test PRIVATE ${support})
        add_dependencies(${suite}_test bandwatch scripted_radio)
        add_test(NAME ${suite} COMMAND ${suite}_test)
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900 ENVIRONMENT
                             "QT_QPA_PLATFORM=offscreen;SOAPY_SDR_PLUGIN_PATH=${CMAKE_CURRENT_BINARY_DIR}/radios")
    endforeach()
endfunction()

add_suites(test_support captures command_line detection dsp files formats generator learning occupancy radio verdict)
add_suites(window_support replay window)
set_tests_properties(captures PROPERTIES SKIP_REGULAR_EXPRESSION "BANDWATCH_CAPTURES is not set")
target_compile_definitions(formats_test PRIVATE CMAKE_COMMAND="${CMAKE_COMMAND}")

add_executable(benchmark benchmark.cpp)
target_link_libraries(benchmark PRIVATE test_support)
