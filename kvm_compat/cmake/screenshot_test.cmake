# What kvm_add_screenshot_test runs. Both pictures go through PBM, so that only pixels count.
function(palmkvm)
  execute_process(COMMAND ${PALMKVM} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND ${PALMKVM} run ${GAME} --headless --input ${INPUT} --screenshot ${ACTUAL}.png
                RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  file(STRINGS ${INPUT} hashes REGEX "^[0-9]+ frame " LIMIT_COUNT 1)
  if(hashes)
    set(cure " If the game was meant to change, take the recording's frame hashes out:\n"
             "  sed -i '/^[0-9]* frame /d' \"${INPUT}\"")
  endif()
  message(FATAL_ERROR "The run failed." ${cure})
endif()

if(EXISTS ${EXPECTED})
  palmkvm(bitmap --quiet --force ${ACTUAL}.png ${ACTUAL}.pbm)
  palmkvm(bitmap --quiet --force ${EXPECTED} ${ACTUAL}-expected.pbm)
  file(SHA256 ${ACTUAL}.pbm actual)
  file(SHA256 ${ACTUAL}-expected.pbm expected)
endif()
if(NOT EXISTS ${EXPECTED} OR NOT actual STREQUAL expected)
  message(FATAL_ERROR "The last screen is not the expected one. Look at it, and if it is right:\n"
                      "  \"${PALMKVM}\" bitmap --force \"${ACTUAL}.png\" \"${EXPECTED}\"")
endif()
