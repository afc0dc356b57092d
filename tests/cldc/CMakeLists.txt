# The class library as Java programs see it, through the binding table.
palmkvm_add_test(cldc SOURCES behaviour_test.cpp members_test.cpp
                 LIBRARIES test_support palmkvm_vm palmkvm_replay)
foreach(shape registers loops threads waits wipes blocks dialogs exits names statics)
  add_dependencies(test_cldc porting_${shape})
endforeach()
add_dependencies(test_cldc palmkvm-runner)
