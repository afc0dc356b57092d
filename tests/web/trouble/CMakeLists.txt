# A port's project, as a user would have it, for the page's tests to build.
cmake_minimum_required(VERSION 3.25)
project(trouble LANGUAGES CXX)

find_package(palmkvm REQUIRED)
kvm_add_game(trouble SOURCES trouble.cpp TITLE "</title><b>Tom & \"Jerry\" @APP@" KEYS X=hard4:<i>Zap)
