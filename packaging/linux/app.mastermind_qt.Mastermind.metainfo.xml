<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mastermind_qt.Mastermind</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mastermind</name>
  <summary>Crack the hidden code</summary>
  <description>
    <p>
      Find a hidden row of coloured pegs, a five-letter word or a number, from replies that say how
      close each guess came. A coach that knows perfect play gives hints and reviews every game.
    </p>
    <p>There are daily codes, one-guess puzzles and matches for two. It works offline.</p>
  </description>
  <launchable type="desktop-id">app.mastermind_qt.Mastermind.desktop</launchable>
  <provides>
    <binary>mastermind</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
