triptych_library(widgets MOC LINKS Qt6::Svg core_text resources_icons)
