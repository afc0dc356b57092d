# Iceblox: a penguin, sliding ice and flames, on a screen that is mended and never drawn afresh.
kvm_add_game(iceblox
  TITLE "Iceblox"
  ICON art/icon.xpm
  SOURCES iceblox.cpp steering.cpp
          rules/field.cpp rules/flame.cpp rules/world.cpp
          view/looks.cpp view/pages.cpp view/scene.cpp view/sounds.cpp view/status.cpp
  ART art/title.xpm art/title_fire_a.xpm art/title_fire_b.xpm art/title_fire_c.xpm
      art/stage.xpm art/sprites.sheet
      art/rinks/first_frost.xpm art/rinks/thin_ice.xpm art/rinks/cold_snap.xpm
      art/rinks/wildfire.xpm art/rinks/heat_wave.xpm art/rinks/meltdown.xpm
  KEYS Space=hard4:Push Return=hard4 pad:a=hard4 pad:start=hard1:Pause
  KEY_REPEAT 20 20
  LIBRARIES arcade)
palmkvm_ship_game(iceblox)
