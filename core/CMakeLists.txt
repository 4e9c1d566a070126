# Everything that needs no window. It links neither Qt Widgets nor Qwt.
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)
find_package(dnnl CONFIG REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(SoapySDR CONFIG REQUIRED)
find_package(Volk CONFIG REQUIRED)
find_package(Torch CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp waveform/features/*.cpp)
add_library(bandwatch_core STATIC ${sources})
target_include_directories(bandwatch_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bandwatch_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE Qt6::Sql PkgConfig::FFTW DNNL::dnnl OpenMP::OpenMP_CXX SoapySDR Volk::volk)

# Loaded on first use: see learn/engine.h.
add_library(bandwatch_torch MODULE learn/torch/torch_engine.cpp)
target_include_directories(bandwatch_torch PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bandwatch_torch PRIVATE torch OpenMP::OpenMP_CXX)

# SoapySDR's headers include <ciso646>, which warns.
set_source_files_properties(radio/radio.cpp PROPERTIES COMPILE_OPTIONS -Wno-cpp)
# Its inputs are known to be finite, and this lets its sums and maxima be vectorised.
set_source_files_properties(occupancy/features.cpp PROPERTIES COMPILE_OPTIONS
                            "-ffinite-math-only;-fassociative-math;-fno-signed-zeros;-freciprocal-math")
