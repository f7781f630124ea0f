triptych_library(core MOC LINKS core_work)
target_link_libraries(core_progress PRIVATE Qt6::Sql)
