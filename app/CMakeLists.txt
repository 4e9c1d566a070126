# The commands and the main window, as a library so that the tests can drive them.
find_package(CLI11 2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS inputs.cpp commands/*.cpp window/*.cpp)
add_library(bandwatch_app STATIC ${sources})
set_target_properties(bandwatch_app PROPERTIES AUTOMOC ON)
target_link_libraries(bandwatch_app PUBLIC bandwatch_widgets PRIVATE CLI11::CLI11 Qt6::Concurrent)

add_executable(bandwatch main.cpp)
target_link_libraries(bandwatch PRIVATE bandwatch_app)
add_dependencies(bandwatch bandwatch_torch bandwatch_resources)
