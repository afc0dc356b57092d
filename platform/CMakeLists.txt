# The emulated Palm: the device, a run of it, and the window around it. web/ is built apart.
foreach(folder device files images replay handheld host)
  add_subdirectory(${folder})
endforeach()
