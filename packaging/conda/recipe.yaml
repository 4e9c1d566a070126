# rattler-build build --recipe packaging/conda --output-dir FOLDER, with FOLDER outside the checkout
package:
  name: bandwatch
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  script:
    - cmake -S . -B package -G Ninja $CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
      -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX"
    - cmake --build package --parallel "$CPU_COUNT"
    - cmake --install package

requirements:
  build:
    - gxx_linux-64 15.*
    - cmake >=3.25
    - ninja
    - pkg-config
  host:
    - qt6-main 6.10.*
    - qwt ==6.3.0 *_5
    - fftw 3.3.*
    - libtorch 2.14.* cpu_mkl*
    - soapysdr 0.8.*
    - volk 3.3.*
    - onednn 3.13.*
    - cli11 2.*
    - nlohmann_json 3.12.*
    - libarchive 3.8.*
    - libgl-devel
    - libegl-devel
    - libopengl-devel
    - zlib
  run:
    - qwt ==6.3.0 *_5 # earlier builds of 6.3.0 link Qt 5
    - libtorch 2.14.* cpu_mkl*
    - fonts-conda-forge

tests:
  - script:
      - bandwatch record band.sigmf-meta --seconds 0.2
      - bandwatch analyze band.sigmf-meta | grep ofdm
      - bandwatch band.sigmf-meta --screenshot window.png

about:
  summary: A spectrum analyzer that says what each signal is
  license: GPL-3.0-or-later
  license_file: LICENSE
