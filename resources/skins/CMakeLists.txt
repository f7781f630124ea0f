triptych_resources(*.svg)
