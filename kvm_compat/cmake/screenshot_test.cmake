# What kvm_add_screenshot_test runs. Both pictures go through PBM, so that only pixels count.
function(palmkvm)
  execute_process(COMMAND ${PALMKVM} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

palmkvm(run ${GAME} --headless --input ${INPUT} --screenshot ${ACTUAL}.png)
if(EXISTS ${EXPECTED})
  palmkvm(bitmap --quiet ${ACTUAL}.png ${ACTUAL}.pbm)
  palmkvm(bitmap --quiet ${EXPECTED} ${ACTUAL}-expected.pbm)
  file(SHA256 ${ACTUAL}.pbm actual)
  file(SHA256 ${ACTUAL}-expected.pbm expected)
endif()
if(NOT EXISTS ${EXPECTED} OR NOT actual STREQUAL expected)
  message(FATAL_ERROR "The last screen is not the expected one. Look at it, and if it is right:\n"
                      "  \"${PALMKVM}\" bitmap \"${ACTUAL}.png\" \"${EXPECTED}\"")
endif()
