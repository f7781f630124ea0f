# A program of its own, so that the editor does not load the network's libraries each time that it starts.
add_executable(triptych-server main.cpp)
target_link_libraries(triptych-server PRIVATE Qt6::Core httplib::httplib Threads::Threads)
include(GNUInstallDirs)
install(TARGETS triptych-server DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/triptych)
