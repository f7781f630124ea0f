# The manual is compiled in with the checkout's layout, so that its links hold: this folder is :/manual/docs.
file(GLOB pages CONFIGURE_DEPENDS *.md images/*.png images/*.gif)
triptych_embed(docs /manual ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${pages})
