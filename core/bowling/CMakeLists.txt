triptych_folders()
