find_package(glm REQUIRED)
triptych_library(core LINKS glm::glm)
