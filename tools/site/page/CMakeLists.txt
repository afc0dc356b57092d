# The page's two modules that know of Java: the shell, which reads it, and the one that runs it.
include_directories(${PROJECT_SOURCE_DIR}/tools ${PROJECT_SOURCE_DIR}/kvm_compat)

palmkvm_page_library(palmkvm_prc LIBRARIES palmkvm_device
  SOURCES tools/bitmap/palm_*.cpp tools/bitmap/picture.cpp tools/bitmap/shading.cpp
          tools/originals/contents.cpp tools/originals/main_class.cpp tools/originals/prc.cpp)
palmkvm_page_library(palmkvm_originals LIBRARIES palmkvm_prc
  SOURCES kvm_compat/vm/class_file.cpp tools/loader/java_manifest.cpp tools/originals/neighbours.cpp
          tools/originals/original.cpp tools/originals/sources.cpp)

add_executable(shell shell_main.cpp)
target_link_libraries(shell PRIVATE palmkvm_shell palmkvm_originals palmkvm_replay)
target_link_options(shell PRIVATE ${PALMKVM_PAGE_LINK} -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS
                                  -lembind -sASYNCIFY_STACK_SIZE=65536)
palmkvm_never_suspended(shell 8nlohmann 7palmkvm2vm St3__24__fs)

add_executable(java java_main.cpp)
target_link_libraries(java PRIVATE palmkvm_runner palmkvm_vm palmkvm_prc)
target_link_options(java PRIVATE ${PALMKVM_RUN_LINK})
palmkvm_never_suspended(java 12_GLOBAL__N_116itanium_demangle K12_GLOBAL__N_116itanium_demangle
  7palmkvm2vm12_GLOBAL__N_115ClassFileParser 7palmkvm2vm12_GLOBAL__N_19Assembler 7palmkvm2vm12OperandStack)

install(FILES $<TARGET_FILE:shell> ${CMAKE_CURRENT_BINARY_DIR}/shell.wasm DESTINATION ${kit}/page)
install(FILES $<TARGET_FILE:java> ${CMAKE_CURRENT_BINARY_DIR}/java.wasm DESTINATION ${kit}/java)
