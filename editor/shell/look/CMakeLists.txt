triptych_library(widgets MOC LINKS Qt6::Svg core_text core_work resources_icons)
