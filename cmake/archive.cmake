# `cpack` packs what is installed into knight-VERSION-TARGET.tar.gz, or a .zip for Windows.

set(CPACK_SYSTEM_NAME ${knight_target})
if(knight_target MATCHES "-windows-")
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
