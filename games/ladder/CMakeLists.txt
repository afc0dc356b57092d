# The Corporate Ladder: a tall buffer whose floors are built ahead, one small operation a frame.
file(GLOB pieces CONFIGURE_DEPENDS art/furniture/*.xpm art/rooms/*.xpm)
kvm_add_game(ladder
  SOURCES ladder.cpp
          rules/climb.cpp rules/hero.cpp rules/people.cpp
          tower/departments.cpp tower/floor_plan.cpp tower/furnisher.cpp
          view/figures.cpp view/floor_buffer.cpp view/pages.cpp view/scene.cpp view/sounds.cpp
          view/view.cpp
  TITLE "Corporate Ladder"
  ICON art/icon.xpm
  ART art/title.xpm art/ending.xpm art/status.xpm art/cast.sheet ${pieces}
  KEYS Space=hard4:Memo Return=hard4 pad:a=hard4 pad:start=hard1:Pause
  KEY_REPEAT 20 20
  LIBRARIES arcade)
palmkvm_ship_game(ladder)
