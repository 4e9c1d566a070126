# Plots and panels: values in, the user's intent out.
find_library(QWT_LIBRARY NAMES qwt-qt6 qwt REQUIRED) # its pkg-config file asks for Qt 5
find_path(QWT_INCLUDE_DIR qwt_plot.h PATH_SUFFIXES qwt-qt6 qwt REQUIRED)

add_library(bandwatch_widgets STATIC
    box_layout.cpp control_style.cpp display_panel.cpp file_details_dialog.cpp form.cpp frequency_ribbon.cpp icons.cpp
    job_bar.cpp log_panel.cpp message_bar.cpp occupancy_map.cpp occupancy_panel.cpp overview_bar.cpp palettes.cpp
    persistence.cpp picture.cpp psd_plot.cpp quantity_edit.cpp radio_panel.cpp report_views.cpp request_form.cpp
    rules_dialog.cpp save_dialog.cpp selection_panel.cpp settings_panel.cpp signal_list.cpp spectrum_view.cpp
    theme.cpp verdict_panel.cpp verdict_strip.cpp watchdog_plot.cpp waterfall_image.cpp waterfall_plot.cpp
    wording.cpp)
set_target_properties(bandwatch_widgets PROPERTIES AUTOMOC ON)
target_include_directories(bandwatch_widgets SYSTEM PUBLIC ${QWT_INCLUDE_DIR})
target_link_libraries(bandwatch_widgets PUBLIC bandwatch_core Qt6::Widgets ${QWT_LIBRARY} PRIVATE Qt6::Svg)
