# Everything that needs no window. It links neither Qt Widgets nor Qwt.
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)
find_package(dnnl CONFIG REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(SoapySDR CONFIG REQUIRED)
find_package(Volk CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
# Torch's package warns about a profiler library that it does not need.
set(CMAKE_MESSAGE_LOG_LEVEL ERROR)
find_package(Torch CONFIG REQUIRED)
unset(CMAKE_MESSAGE_LOG_LEVEL)

add_library(bandwatch_core STATIC
    base/files.cpp base/json.cpp base/parallel.cpp base/quantity.cpp base/random.cpp base/words.cpp
    dataset/annotated.cpp dataset/dataset.cpp dataset/generate.cpp dataset/request.cpp
    detect/echoes.cpp detect/joining.cpp detect/noise_floor.cpp detect/piece.cpp detect/regions.cpp
    detect/spectrogram.cpp detect/splitting.cpp detect/survey.cpp detect/tracker.cpp
    dsp/fft.cpp dsp/resampler.cpp dsp/spectrum.cpp dsp/vector_ops.cpp dsp/window.cpp dsp/windowed_fft.cpp
    evaluate/band_scenes.cpp evaluate/chart.cpp evaluate/occupancy_studies.cpp evaluate/scenes.cpp
    evaluate/waveform_studies.cpp
    evidence/keeper.cpp evidence/recorder.cpp evidence/rules.cpp evidence/signal_log.cpp
    io/annotating.cpp io/archive_reader.cpp io/checksum.cpp io/data_type.cpp io/hints.cpp io/layout.cpp io/pipe.cpp
    io/recording.cpp io/sdriq_reader.cpp io/sigmf_reader.cpp io/sigmf_writer.cpp io/spool.cpp io/wav_reader.cpp
    learn/engine.cpp learn/model_file.cpp learn/network.cpp learn/recipe.cpp learn/trainer.cpp
    occupancy/air.cpp occupancy/ballots.cpp occupancy/band_monitor.cpp occupancy/band_training.cpp
    occupancy/channel_plan.cpp occupancy/course.cpp occupancy/examples.cpp occupancy/features.cpp occupancy/model.cpp
    occupancy/snapshot.cpp occupancy/training.cpp occupancy/usage.cpp
    pipeline/analyzer.cpp pipeline/emission_book.cpp pipeline/emission_export.cpp pipeline/file_spectrum.cpp
    pipeline/plateau_check.cpp pipeline/rows.cpp pipeline/selection.cpp pipeline/spectrum_traces.cpp
    pipeline/watched_channel.cpp
    radio/controls.cpp radio/device.cpp radio/radio.cpp
    session/live_session.cpp session/replay_session.cpp session/result_store.cpp session/session.cpp
    source/simulated_band.cpp source/sweep.cpp
    synth/analog.cpp synth/chirp.cpp synth/families.cpp synth/impairments.cpp synth/keyed.cpp synth/lte.cpp
    synth/modulate.cpp synth/multicarrier.cpp synth/personal_area.cpp synth/single_carrier.cpp synth/symbols.cpp
    synth/variants.cpp synth/wifi.cpp
    waveform/channel.cpp waveform/default_model.cpp waveform/examples.cpp waveform/exemplars.cpp
    waveform/feature_set.cpp waveform/model.cpp waveform/paper_model.cpp waveform/paper_training.cpp
    waveform/teaching.cpp waveform/training.cpp
    waveform/features/envelope.cpp waveform/features/features.cpp waveform/features/frequency.cpp
    waveform/features/repetition.cpp waveform/features/spectral.cpp waveform/features/views.cpp
    workshop/appraisal.cpp workshop/plan.cpp)
target_include_directories(bandwatch_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bandwatch_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE Qt6::Sql PkgConfig::FFTW DNNL::dnnl LibArchive::LibArchive OpenMP::OpenMP_CXX SoapySDR Volk::volk
            ZLIB::ZLIB)

# Loaded on first use: see learn/engine.h.
add_library(bandwatch_torch MODULE base/words.cpp learn/torch/torch_engine.cpp)
target_include_directories(bandwatch_torch PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bandwatch_torch PRIVATE torch Qt6::Core OpenMP::OpenMP_CXX)

# SoapySDR's headers include <ciso646>, which warns.
set_source_files_properties(radio/controls.cpp radio/device.cpp radio/radio.cpp PROPERTIES COMPILE_OPTIONS -Wno-cpp)
set_source_files_properties(dsp/vector_ops.cpp PROPERTIES COMPILE_OPTIONS "-fassociative-math;-fno-signed-zeros")
# Its inputs are known to be finite, and this lets its sums and maxima be vectorised.
set_source_files_properties(occupancy/features.cpp PROPERTIES COMPILE_OPTIONS
                            "-ffinite-math-only;-fassociative-math;-fno-signed-zeros;-freciprocal-math")

option(BANDWATCH_FUZZING "Build the fuzzers, and let the parsers guide them; needs Clang" OFF)
if(BANDWATCH_FUZZING)
    set_source_files_properties(
        base/files.cpp base/json.cpp base/quantity.cpp dataset/request.cpp io/hints.cpp io/layout.cpp io/recording.cpp
        io/sdriq_reader.cpp io/sigmf_reader.cpp io/wav_reader.cpp learn/model_file.cpp learn/recipe.cpp
        occupancy/model.cpp waveform/default_model.cpp waveform/model.cpp
        PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
