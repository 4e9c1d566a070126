# Everything that builds, tests and lints Bandwatch. `./run` installs it.
channels: [conda-forge, nodefaults]
dependencies:
  - qt6-main=6.10
  - qwt=6.3.0=*_5 # earlier builds of 6.3.0 link Qt 5
  - fftw=3.3
  - libtorch=2.14=cpu_mkl*
  - soapysdr=0.8
  - volk=3.3
  - onednn=3.13
  - cli11=2
  - nlohmann_json=3.12
  - libarchive=3.8
  - libgl-devel
  - libegl-devel
  - libopengl-devel
  - fonts-conda-forge # so that a machine without fonts can still draw text
  - cxx-compiler
  - gxx=15
  - cmake>=3.25
  - ninja
  - ccache
  - pkg-config
  - zlib
  - clang-tools=22
  - clangxx=22 # clang-tidy needs its built-in headers
  - compiler-rt=22 # libFuzzer
