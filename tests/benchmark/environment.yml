# The benchmark's baseline. `./run benchmark` installs it apart from the build's packages.
channels: [conda-forge, nodefaults]
dependencies:
  - gnuradio-core=3.10
