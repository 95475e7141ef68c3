# Builds the native tests on Linux. A Mac uses the Clang of compilers.yml, since GCC has no sanitizers there.
channels: [conda-forge, nodefaults]
dependencies:
  - gxx=16.2
