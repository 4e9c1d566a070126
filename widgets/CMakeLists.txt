# Plots and panels: values in, the user's intent out.
find_library(QWT_LIBRARY NAMES qwt-qt6 qwt REQUIRED) # its pkg-config file asks for Qt 5
find_path(QWT_INCLUDE_DIR qwt_plot.h PATH_SUFFIXES qwt-qt6 qwt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bandwatch_widgets STATIC ${sources})
set_target_properties(bandwatch_widgets PROPERTIES AUTOMOC ON)
target_include_directories(bandwatch_widgets SYSTEM PUBLIC ${QWT_INCLUDE_DIR})
target_link_libraries(bandwatch_widgets PUBLIC bandwatch_core Qt6::Widgets ${QWT_LIBRARY})
