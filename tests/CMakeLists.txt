find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(SoapySDR CONFIG REQUIRED)

add_library(script OBJECT support/scripted_radio.cpp)
target_link_libraries(script PUBLIC SoapySDR)
# SoapySDR's headers include <ciso646>, and its server has no sanitizer's runtime.
target_compile_options(script PRIVATE -Wno-cpp -fno-sanitize=all)
add_library(scripted_radio MODULE)
target_link_libraries(scripted_radio PRIVATE script)
set_target_properties(scripted_radio PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/radios)

add_library(test_support STATIC support/helpers.cpp)
target_link_libraries(test_support PUBLIC bandwatch_core Qt6::Test)
target_compile_options(test_support PUBLIC -O1) # the work is done in the libraries; this builds faster

add_library(window_support STATIC support/window_fixture.cpp)
set_target_properties(window_support PROPERTIES AUTOMOC ON)
target_link_libraries(window_support PUBLIC test_support bandwatch_app)

set(environment QT_QPA_PLATFORM=offscreen SOAPY_SDR_PLUGIN_PATH=${CMAKE_CURRENT_BINARY_DIR}/radios)
function(add_suites support)
    foreach(suite IN LISTS ARGN)
        add_executable(${suite}_test ${suite}_test.cpp)
        set_target_properties(${suite}_test PROPERTIES AUTOMOC ON)
        target_link_libraries(${suite}_test PRIVATE ${support})
        add_dependencies(${suite}_test bandwatch_resources bandwatch_torch scripted_radio)
        add_test(NAME ${suite} COMMAND ${suite}_test)
        set_tests_properties(${suite} PROPERTIES TIMEOUT 1800 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

add_suites(test_support captures command_line detection dsp evidence files formats generator learning occupancy properties
           radio stored training verdict)
add_suites(window_support access console replay window workshop)
set_tests_properties(workshop PROPERTIES RUN_SERIAL ON) # its training yields to anything else
set_tests_properties(captures PROPERTIES SKIP_REGULAR_EXPRESSION "BANDWATCH_CAPTURES is not set")
target_compile_definitions(formats_test PRIVATE CMAKE_COMMAND="${CMAKE_COMMAND}")
target_link_libraries(evidence_test PRIVATE Qt6::Sql)
target_link_libraries(stored_test PRIVATE bandwatch_app)

foreach(factor 1.5 2)
    add_test(NAME scale_${factor} COMMAND window_test aCarrierIsDrawnAtItsFrequencyBeforeAndAfterZoomingAndPanning
                                          clickingABoxSelectsItEverywhereAndExplainsIt)
    set_tests_properties(scale_${factor} PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=${factor}")
endforeach()

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(install PROPERTIES SKIP_RETURN_CODE 77)

if(NOT CMAKE_CXX_FLAGS MATCHES sanitize) # a sanitizer reserves more memory than any cap allows
    add_test(NAME limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits_test.sh $<TARGET_FILE:bandwatch>)
endif()

# SoapySDRServer comes from the distribution, whose C++ library may be older than the one that the module was built with.
add_library(served_radio MODULE)
target_link_libraries(served_radio PRIVATE script)
set_target_properties(served_radio PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/served)
target_link_options(served_radio PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
add_test(NAME remote COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/remote_test.sh $<TARGET_FILE:bandwatch> $<TARGET_FILE_DIR:served_radio>)
set_tests_properties(remote PROPERTIES TIMEOUT 120 SKIP_RETURN_CODE 77)

add_executable(soak soak.cpp)
target_link_libraries(soak PRIVATE test_support bandwatch_app)

add_executable(monkey monkey.cpp)
target_link_libraries(monkey PRIVATE test_support bandwatch_app)

add_executable(benchmark benchmark/bench.cpp benchmark/growth.cpp benchmark/live_window.cpp benchmark/main.cpp
                         benchmark/models.cpp benchmark/peers.cpp benchmark/training.cpp)
target_compile_definitions(benchmark PRIVATE BENCHMARK_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/benchmark")
target_link_libraries(benchmark PRIVATE test_support bandwatch_app)

# Every build compiles the fuzzers, but only Clang has libFuzzer to link them with.
add_library(fuzzed OBJECT fuzz.cpp)
target_link_libraries(fuzzed PUBLIC test_support)
if(BANDWATCH_FUZZING)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzzed)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
