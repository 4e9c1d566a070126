# The commands and the main window, as a library so that the tests can drive them.
find_package(CLI11 2 REQUIRED)

add_library(bandwatch_app STATIC
    inputs.cpp language.cpp preferences.cpp
    commands/application.cpp commands/attended_source.cpp commands/command_line.cpp commands/console.cpp
    commands/inspect.cpp commands/judge.cpp commands/learn.cpp commands/occupancy.cpp commands/record.cpp
    commands/window.cpp
    window/evidence_menu.cpp window/export_menu.cpp window/file_menu.cpp window/job.cpp window/labelling.cpp
    window/log_browser.cpp window/main_window.cpp window/monitor.cpp window/radio_menu.cpp
    window/status_line.cpp window/timeline.cpp window/transport.cpp window/view_menu.cpp window/workspace.cpp
    workshop/generate_dialog.cpp workshop/model_manager.cpp workshop/models_menu.cpp workshop/plan_pages.cpp
    workshop/results_page.cpp workshop/run_page.cpp workshop/teach_dialog.cpp workshop/train_wizard.cpp)
set_target_properties(bandwatch_app PROPERTIES AUTOMOC ON)
target_link_libraries(bandwatch_app PUBLIC bandwatch_widgets PRIVATE CLI11::CLI11)

add_executable(bandwatch main.cpp)
target_link_libraries(bandwatch PRIVATE bandwatch_app)
add_dependencies(bandwatch bandwatch_torch bandwatch_resources)
