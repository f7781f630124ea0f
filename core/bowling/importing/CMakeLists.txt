triptych_library(core LINKS core_bowling_exchange draco::draco)

# Textures are decoded by stb, which reads more kinds of TGA than Qt does. Where stb is not to be had, Qt stands in.
if(TARGET found::stb)
    target_link_libraries(core_bowling_importing PRIVATE found::stb)
    set_property(SOURCE rgb_image.cpp PROPERTY COMPILE_DEFINITIONS TRIPTYCH_STB)
    set_property(SOURCE rgb_image.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
else()
    target_link_libraries(core_bowling_importing PRIVATE $<LINK_ONLY:Qt6::Gui>)
    set_property(SOURCE rgb_image.cpp PROPERTY INCLUDE_DIRECTORIES $<TARGET_PROPERTY:Qt6::Gui,INTERFACE_INCLUDE_DIRECTORIES>)
endif()
