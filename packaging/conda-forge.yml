# What builds Triptych on a Linux with no apt, and what `./dev test-newest` uses. No version is pinned, on purpose.
channels:
  - conda-forge
dependencies:
  - assimp
  - benchmark
  - bullet-cpp
  - ccache
  - clangxx
  - cmake
  - cpp-expected
  - cpp-httplib
  - draco
  - giflib
  - glm
  - libegl-devel
  - libgl-devel
  - libopengl-devel
  - libzip
  - lld
  - ninja
  - qt6-main
