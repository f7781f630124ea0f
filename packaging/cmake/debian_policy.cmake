# Runs on the files that CPack has staged. Debian wants a changelog, and wants it and the man pages compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/triptych/changelog "\
triptych (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The source's history lists its changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${share}/doc/triptych/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/triptych/changelog COMMAND_ERROR_IS_FATAL ANY)
