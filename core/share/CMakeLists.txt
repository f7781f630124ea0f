triptych_library(core LINKS core_project core_work)
target_link_libraries(core_share PRIVATE found::zip)
