triptych_library(core MOC)
