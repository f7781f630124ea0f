qt_add_resources(sources colorban_games.qrc)
add_library(resources_colorban STATIC ${sources})
target_link_libraries(resources_colorban PRIVATE Qt6::Core)
