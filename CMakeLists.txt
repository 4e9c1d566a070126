cmake_minimum_required(VERSION 3.25)
project(Bandwatch VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The build tree has the shape of an installation, so the program finds its files the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/bandwatch)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
# These let loops over complex numbers and sums be vectorised. NaN and Inf are still detected.
add_compile_options(-fcx-limited-range -fno-math-errno -fno-trapping-math -fopenmp-simd)
add_compile_definitions(BANDWATCH_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)

find_package(Qt6 6.7 REQUIRED COMPONENTS Core Sql Svg Widgets LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests, the benchmark and the soak" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
