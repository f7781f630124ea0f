# Each catalogue is compiled in, as :/translations/triptych_CODE.qm.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM stem)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
    add_custom_command(OUTPUT ${stem}.qm DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${stem}.qm)
endforeach()
triptych_embed(translations /translations ${CMAKE_CURRENT_BINARY_DIR} ${compiled})

add_subdirectory(check)
