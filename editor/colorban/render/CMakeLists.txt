triptych_library(gui LINKS Qt6::Svg editor_render core_colorban_publish core_colorban_playtest core_colorban_tracing
    resources_skins)
