triptych_library(core LINKS glm::glm)
