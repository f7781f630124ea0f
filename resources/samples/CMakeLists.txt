triptych_resources(*)
