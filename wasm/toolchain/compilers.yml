# Emscripten's Clang also builds the native tests. Under GCC's sanitizers, the core's SIMD code is 20 times slower.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - clangxx=21.1
  - clang-tools=21.1
  - compiler-rt=21.1
  - cmake=4.4
  - ninja=1.13
  - nodejs=26
  - python=3.14
  - eigen=5.0.1
  - libboost-headers=1.91
  - xsimd=14.2
  - catch2=3.16
