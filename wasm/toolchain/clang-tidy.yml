# Newer than the compilers, because from version 22 clang-tidy skips the libraries' headers.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools=22.1.0
  - clang-22=22.1.0
