find_package(glm REQUIRED)
triptych_library(core LINKS core_text glm::glm Qt6::Concurrent)
triptych_folders(modelling play checks view)
