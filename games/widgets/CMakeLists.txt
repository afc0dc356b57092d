# Widgets: every kjava widget on show, written as a port from Java would be.
kvm_add_game(widgets
  SOURCES widgets.cpp
  TITLE "Widgets"
  ICON art/icon.xpm
  ART art/next.xpm art/previous.xpm art/star.xpm)
palmkvm_ship_game(widgets)
