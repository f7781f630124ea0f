# The two programs come last: they link whichever games are there.
triptych_folders(language render commands share shell grid play ${TRIPTYCH_GAMES} cli app)
