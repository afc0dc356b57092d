# Warp: a side-scrolling shooter over two Bitmaps that are rebuilt just ahead of the view.
kvm_add_game(warp
  TITLE "Warp"
  ICON art/icon.xpm
  SOURCES warp.cpp
          rules/boss.cpp rules/combat.cpp rules/enemies.cpp rules/ground.cpp rules/levels.cpp
          rules/world.cpp
          view/figures.cpp view/looks.cpp view/pages.cpp view/sounds.cpp view/status.cpp
          view/terrain.cpp
  ART art/title.xpm art/ending.xpm art/life.xpm art/warning.xpm art/common.sheet
      art/moon_blocks.xpm art/crab.sheet
      art/sea_blocks.xpm art/kraken.sheet
      art/city_blocks.xpm art/dreadnought.sheet
      art/rift_blocks.xpm art/firebird.sheet
      art/core_blocks.xpm art/overmind.sheet
  KEYS Space=hard4:Fire Return=hard4 pad:a=hard4 pad:start=hard1:Pause
  KEY_REPEAT 20 20
  LIBRARIES arcade)
palmkvm_ship_game(warp)
