# tools/test-web runs this folder's tests. Its C++ is built here so that it meets the project's
# warnings and lint.
kvm_add_game(trouble SOURCES trouble/trouble.cpp)
