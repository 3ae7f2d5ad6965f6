<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mastermind_qt.Mastermind</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mastermind</name>
  <summary>Crack the hidden code</summary>
  <summary xml:lang="de">Knacke den verdeckten Code</summary>
  <summary xml:lang="es">Descifra el código oculto</summary>
  <summary xml:lang="fr">Trouvez le code caché</summary>
  <summary xml:lang="ru">Разгадайте скрытый код</summary>
  <description>
    <p>
      Find a hidden row of coloured pegs, a number or a word, from replies that say how
      close each guess came. A coach that knows perfect play explains its hints and reviews every
      game.
    </p>
    <p xml:lang="de">
      Finde eine verdeckte Reihe bunter Steine, eine Zahl oder ein Wort. Die Antworten
      zeigen, wie nah jeder Versuch war. Ein Trainer, der das perfekte Spiel kennt, erklärt seine
      Hinweise und bespricht jedes Spiel.
    </p>
    <p xml:lang="es">
      Halla una fila oculta de fichas de colores, un número o una palabra, con respuestas
      que dicen cuánto se acercó cada intento. Un entrenador que conoce el juego perfecto explica
      sus pistas y repasa cada partida.
    </p>
    <p xml:lang="fr">
      Trouvez une rangée cachée de pions de couleur, un nombre ou un mot, grâce aux réponses
      données à chaque essai. Un coach qui connaît le jeu parfait explique ses indices et fait le
      bilan de chaque partie.
    </p>
    <p xml:lang="ru">
      Найдите скрытый ряд цветных фишек, число или слово по ответам, которые показывают,
      насколько близок каждый ход. Тренер, знающий идеальную игру, объясняет свои подсказки и
      разбирает каждую партию.
    </p>
    <p>There are lessons, daily codes, puzzles, matches for two and an analysis board. It works offline.</p>
    <p xml:lang="de">Dazu gibt es Lektionen, Tagescodes, Rätsel, Duelle zu zweit und ein Analysebrett. Alles läuft ohne Internet.</p>
    <p xml:lang="es">Hay lecciones, retos diarios, acertijos, duelos para dos y un tablero de análisis. Funciona sin conexión.</p>
    <p xml:lang="fr">Il y a des leçons, des défis du jour, des énigmes, des duels à deux et un plateau d’analyse. Tout fonctionne hors ligne.</p>
    <p xml:lang="ru">Есть уроки, коды дня, задачи, матчи вдвоём и доска для анализа. Игра работает без интернета.</p>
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
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
