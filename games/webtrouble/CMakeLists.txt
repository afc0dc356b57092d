# WebTrouble: a maze game that repaints only what has changed.
kvm_add_game(webtrouble
  SOURCES steering.cpp webtrouble.cpp
          rules/levels.cpp rules/maze.cpp rules/monster.cpp rules/round.cpp rules/spider.cpp
          view/backdrop.cpp view/messages.cpp view/pages.cpp view/scene.cpp view/sounds.cpp
          view/status_bar.cpp view/view.cpp
  TITLE "WebTrouble"
  ICON art/icon.xpm
  ART art/border.xpm art/card.xpm art/cleared_street.xpm art/ending.xpm art/exposed_textures.xpm
      art/plain_street.xpm art/plain_textures.xpm art/portraits.xpm art/status_bar.xpm
      art/title.xpm art/window.xpm art/common.sheet art/first_pair.sheet art/second_pair.sheet
  KEYS Space=hard4:Snare Return=hard4 pad:a=hard4 pad:start=hard1:Pause
  KEY_REPEAT 20 20
  LIBRARIES arcade)
palmkvm_ship_game(webtrouble)
