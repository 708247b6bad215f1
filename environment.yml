# The build toolchain. `npm start` and `npm test` create it on first use: see docs/contributing.md.
name: loopline
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58 # also brings clang 19, for the native builds
  - nodejs=22.22.3
  - python=3.12
  - cmake
  - ninja
  - ccache
  - doctest=2.4.12
  - fast_float=8.1
  - utfcpp
  - unordered_dense=4.8
  - libboost-headers=1.91
