# CPack reads this each time that it runs. A package's maintainer is whoever builds it, named as for Debian's own
# tools, and else the author of the last commit.
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
    execute_process(COMMAND git -C ${CMAKE_CURRENT_LIST_DIR} log -1 "--format=%an <%ae>"
        OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT CPACK_PACKAGE_CONTACT)
    message(FATAL_ERROR "A package needs a maintainer: set DEBFULLNAME and DEBEMAIL.")
endif()
