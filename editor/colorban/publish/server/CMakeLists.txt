# A program of its own, so that the editor does not load Qt's network libraries each time that it starts.
find_package(Qt6 6.4 REQUIRED COMPONENTS HttpServer)
add_executable(triptych-server main.cpp)
target_link_libraries(triptych-server PRIVATE Qt6::HttpServer)
include(GNUInstallDirs)
install(TARGETS triptych-server DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/triptych)
