# How all of the page's C++ is compiled and linked, in palmkvm's tree and in a port's.

# defer_initialisers.js and run/fiber.cpp reach into the runtime, which the next major release changed.
if(NOT EMSCRIPTEN_VERSION MATCHES "^3\\.1\\.")
  message(FATAL_ERROR "palmkvm's page needs Emscripten 3.1, and this is ${EMSCRIPTEN_VERSION}. "
                      "Debian's will do, as will `emsdk install 3.1.69`.")
endif()

# WebAssembly's own exceptions do not work with Asyncify, so these are Emscripten's, in script. Link-time
# optimisation finds the calls that cannot throw, which makes a module a quarter smaller.
set(PALMKVM_PAGE_COMPILE -fexceptions -Oz -msimd128 -flto)
set(PALMKVM_PAGE_LINK ${PALMKVM_PAGE_COMPILE} -sASYNCIFY -sALLOW_MEMORY_GROWTH -sWASM_BIGINT
                      -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sTOTAL_STACK=5MB --no-entry)
set(PALMKVM_RUN_LINK ${PALMKVM_PAGE_LINK} -sENVIRONMENT=worker -sFILESYSTEM=0
                     -sEXPORTED_FUNCTIONS=_startRun
                     --pre-js=${CMAKE_CURRENT_LIST_DIR}/defer_initialisers.js)
# A stack has no guard page here, so a C++ game's every call is checked.
set(PALMKVM_GAME_LINK ${PALMKVM_RUN_LINK} -sSTACK_OVERFLOW_CHECK=2)
