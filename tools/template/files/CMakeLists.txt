cmake_minimum_required(VERSION 3.25)
project(newgame LANGUAGES CXX)

find_package(palmkvm REQUIRED)

kvm_add_game(newgame
  SOURCES newgame.cpp
  TITLE "New Game"
  ICON art/icon.xpm
  ART art/sprites.sheet
  KEYS Space=hard4:Start pad:a=hard4)

enable_testing()
kvm_add_screenshot_test(screenshot GAME newgame INPUT tests/play.input EXPECTED tests/play.png)
