// Goes into the script that Emscripten writes for a run module, and keeps that from running the
// static initialisers. See LinkedProgram in run/server.cpp.
Module.preRun = [() => __ATINIT__.splice(0)];
