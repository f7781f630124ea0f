# These play the exported page in Chromium. Only running them needs Node.js; `./dev test` installs what they use.
file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM stem)
    add_test(NAME player/${stem} COMMAND node ${script})
    set_tests_properties(player/${stem} PROPERTIES
        TIMEOUT ${TRIPTYCH_TEST_TIMEOUT} ENVIRONMENT TRIPTYCH_CLI=$<TARGET_FILE:triptych-cli>)
endforeach()
