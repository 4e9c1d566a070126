# Copies the models, the recipes, the icon and FFTW's plans to where the program looks for them.
set(files fftw.wisdom icon.svg models/waveform.safetensors models/waveform-paper.safetensors models/occupancy.safetensors)
foreach(preset quick full paper)
    list(APPEND files recipes/waveform-${preset}.json recipes/occupancy-${preset}.json)
endforeach()
foreach(file IN LISTS files)
    set(copy ${PROJECT_BINARY_DIR}/share/bandwatch/${file})
    add_custom_command(OUTPUT ${copy} DEPENDS ${file} COMMENT "Copying ${file}"
                       COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${copy})
    list(APPEND copies ${copy})
endforeach()
add_custom_target(bandwatch_resources ALL DEPENDS ${copies})
