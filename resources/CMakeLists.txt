# Copies the models and recipes to where the program looks for them.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} models/*.safetensors recipes/*.json)
foreach(file IN LISTS files)
    set(copy ${PROJECT_BINARY_DIR}/share/bandwatch/${file})
    add_custom_command(OUTPUT ${copy} DEPENDS ${file} COMMENT "Copying ${file}"
                       COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${copy})
    list(APPEND copies ${copy})
endforeach()
add_custom_target(bandwatch_resources ALL DEPENDS ${copies})
