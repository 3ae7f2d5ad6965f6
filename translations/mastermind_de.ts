<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>&amp;Play</source>
        <extracomment>The names of the screens, from here to Progress.</extracomment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Täglich</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>P&amp;rogress</source>
        <translation>&amp;Fortschritt</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Choose a g&amp;ame…</source>
        <translation>Spiel &amp;wählen…</translation>
    </message>
    <message>
        <source>&amp;Previous game</source>
        <translation>Vor&amp;heriges Spiel</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Aufgeben</translation>
    </message>
    <message>
        <source>Cop&amp;y for a friend</source>
        <translation>Für Freunde &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy as a pic&amp;ture</source>
        <translation>Als Bi&amp;ld kopieren</translation>
    </message>
    <message>
        <source>Open a frien&amp;d’s code…</source>
        <translation>S&amp;pielcode öffnen…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Export history…</source>
        <translation>Verlauf &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import history…</source>
        <translation>Verlauf &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Previous slot</source>
        <translation>&amp;Vorheriges Feld</translation>
    </message>
    <message>
        <source>&amp;Next slot</source>
        <translation>&amp;Nächstes Feld</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;left</source>
        <translation>Stein nach &amp;links tauschen</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;right</source>
        <translation>Stein nach &amp;rechts tauschen</translation>
    </message>
    <message>
        <source>Copy last &amp;guess</source>
        <translation>Letzten Versuch &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Hold peg</source>
        <translation>Stein fest&amp;halten</translation>
    </message>
    <message>
        <source>Remove &amp;last peg</source>
        <translation>&amp;Letzten Stein entfernen</translation>
    </message>
    <message>
        <source>Clear &amp;slot</source>
        <translation>&amp;Feld leeren</translation>
    </message>
    <message>
        <source>Clear ro&amp;w</source>
        <translation>R&amp;eihe leeren</translation>
    </message>
    <message>
        <source>&amp;Note on this peg</source>
        <translation>&amp;Notiz zu diesem Stein</translation>
    </message>
    <message>
        <source>&amp;Go to the notebook</source>
        <translation>Z&amp;um Notizbuch</translation>
    </message>
    <message>
        <source>&amp;Suppose</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>&amp;Keep the pencil marks</source>
        <translation>&amp;Bleistiftnotizen behalten</translation>
    </message>
    <message>
        <source>&amp;Rub out the pencil marks</source>
        <translation>Bl&amp;eistiftnotizen ausradieren</translation>
    </message>
    <message>
        <source>Rule out &amp;what was supposed</source>
        <translation>&amp;Die Annahme ausschließen</translation>
    </message>
    <message>
        <source>&amp;Undo the last mark</source>
        <translation>&amp;Letzte Notiz zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>Wh&amp;y?</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Sag es mir</translation>
    </message>
    <message>
        <source>&amp;Build a guess</source>
        <translation>Vers&amp;uch bauen</translation>
    </message>
    <message>
        <source>&amp;Next line</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Previous line</source>
        <translation>&amp;Voriger Schritt</translation>
    </message>
    <message>
        <source>I’ll &amp;finish it</source>
        <translation>&amp;Ich mache weiter</translation>
    </message>
    <message>
        <source>Try my row &amp;against the others</source>
        <translation>Meine Reihe an &amp;den anderen prüfen</translation>
    </message>
    <message>
        <source>Best &amp;guess</source>
        <translation>Bes&amp;ter Versuch</translation>
    </message>
    <message>
        <source>&amp;Fill in my notebook</source>
        <translation>&amp;Mein Notizbuch ausfüllen</translation>
    </message>
    <message>
        <source>&amp;Method card</source>
        <translation>Methoden&amp;karte</translation>
    </message>
    <message>
        <source>Show me how to &amp;do it</source>
        <translation>Zeig mir, wie man es ma&amp;cht</translation>
    </message>
    <message>
        <source>&amp;Use the best guess</source>
        <translation>&amp;Besten Versuch nehmen</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>Spiele&amp;r…</translation>
    </message>
    <message>
        <source>U&amp;ncover a peg</source>
        <translation>Stein &amp;aufdecken</translation>
    </message>
    <message>
        <source>&amp;List of codes</source>
        <translation>&amp;Liste der Codes</translation>
    </message>
    <message>
        <source>&amp;Explain the next reply</source>
        <translation>Nächste Antwort &amp;erklären</translation>
    </message>
    <message>
        <source>Ho&amp;w was it scored?</source>
        <translation>Wie wurde &amp;gewertet?</translation>
    </message>
    <message>
        <source>T&amp;ry that turn again</source>
        <translation>&amp;Zug noch mal spielen</translation>
    </message>
    <message>
        <source>Show the nu&amp;mbers</source>
        <translation>Zahlen ze&amp;igen</translation>
    </message>
    <message>
        <source>The &amp;coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;Knuth’s method</source>
        <translation>&amp;Knuths Methode</translation>
    </message>
    <message>
        <source>Analy&amp;se this game</source>
        <translation>Dieses &amp;Spiel analysieren</translation>
    </message>
    <message>
        <source>S&amp;ide panel</source>
        <translation>Se&amp;itenleiste</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>O&amp;ptionen…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Show me how to play</source>
        <translation>&amp;Zeig mir, wie es geht</translation>
    </message>
    <message>
        <source>&amp;About Mastermind</source>
        <translation>Über &amp;Mastermind</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Keep it in my head</source>
        <translation>Im &amp;Kopf behalten</translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation>&amp;Pause oder weiter</translation>
    </message>
    <message>
        <source>&amp;One step</source>
        <translation>&amp;Ein Schritt</translation>
    </message>
    <message>
        <source>&amp;Enter my code</source>
        <translation>Meinen &amp;Code eingeben</translation>
    </message>
    <message>
        <source>&amp;Correct the last reply</source>
        <translation>Letzte &amp;Antwort berichtigen</translation>
    </message>
    <message>
        <source>&amp;Back to the reply</source>
        <translation>&amp;Zurück zur Antwort</translation>
    </message>
    <message>
        <source>Review the ne&amp;xt round</source>
        <translation>&amp;Rückblick auf die nächste Runde</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mastermind</source>
        <translation>Über Mastermind</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6, under the GNU LGPL version 3. The typeface is Inter, by The Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Erstellt mit Qt {qt} und PySide6, unter der GNU LGPL Version 3. Die Schrift ist Inter von The Inter Project Authors, unter der SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>The English words come from SCOWL, Copyright 2000–2018 Kevin Atkinson and others. It includes ENABLE, and the UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Their meanings come from WordNet 3.0, Copyright 2006 by Princeton University.</source>
        <translation>Die englischen Wörter stammen aus SCOWL, Copyright 2000–2018 Kevin Atkinson and others. Darin enthalten sind ENABLE und das UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Ihre Bedeutungen stammen aus WordNet 3.0, Copyright 2006 by Princeton University.</translation>
    </message>
    <message>
        <source>The other words come from the German Wiktionary (CC BY-SA 4.0) and the dictionaries of Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) and Alexander I. Lebedev (BSD). They were chosen with Robyn Speer’s wordfreq (CC BY-SA 4.0), which draws on the freely available SUBTLEX of Marc Brysbaert and others, and on OpenSubtitles.</source>
        <translation>Die übrigen Wörter stammen aus dem deutschen Wiktionary (CC BY-SA 4.0) und den Wörterbüchern von Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) und Alexander I. Lebedev (BSD). Ausgewählt wurden sie mit Robyn Speers wordfreq (CC BY-SA 4.0), das auf dem frei verfügbaren SUBTLEX von Marc Brysbaert und anderen sowie auf OpenSubtitles beruht.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>The code-breaking game. It works offline and sends nothing anywhere.</source>
        <translation>Das Spiel zum Codeknacken. Es läuft ohne Internet und sendet keine Daten.</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Codes left after each reply</source>
        <translation>Übrige Codes je nach Antwort</translation>
    </message>
</context>
<context>
    <name>AidCard</name>
    <message>
        <source>Use</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Bester Versuch</translation>
    </message>
    <message>
        <source>Codes that still fit. Choose one to fill the row.</source>
        <translation>Codes, die noch passen. Wähle einen, um die Reihe zu füllen.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>The part of Mastermind that does the thinking has failed. Nothing is lost.</source>
        <translation>Der Teil von Mastermind, der das Rechnen übernimmt, ist ausgefallen. Nichts ist verloren.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>AnalyseScreen</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>I know it</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The rows do not fit this board. They are kept under Earlier boards.</source>
        <translation>Die Reihen passen nicht auf dieses Brett. Du findest sie unter „Frühere Bretter“.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>{name}, digits</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, Ziffern</translation>
    </message>
    <message>
        <source>No word that I know gives the reply of row {row}.</source>
        <translation>Kein Wort, das ich kenne, ergibt die Antwort von Reihe {row}.</translation>
    </message>
    <message>
        <source>No code gives the reply of row {row}.</source>
        <translation>Kein Code ergibt die Antwort von Reihe {row}.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot all be right.</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Die Reihen {rows} können nicht alle stimmen.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot both be right.</source>
        <translation>Die Reihen {rows} können nicht beide stimmen.</translation>
    </message>
    <message>
        <source>No word that I know fits rows {rows}.</source>
        <translation>Kein Wort, das ich kenne, passt zu den Reihen {rows}.</translation>
    </message>
    <message numerus="yes">
        <source>Take any code that fits row(s) {others}.</source>
        <extracomment>{others} is a list of numbers, and the plural form follows its length.</extracomment>
        <translation>
            <numerusform>Nimm irgendeinen Code, der zu Reihe {others} passt.</numerusform>
            <numerusform>Nimm irgendeinen Code, der zu den Reihen {others} passt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no small pegs, and not {given}.</source>
        <extracomment>In all of these, &quot;it&quot; is that code, and {given} the number in the row&apos;s own reply.</extracomment>
        <translation>Mit ihm bekommt Reihe {row} gar keinen Stift, also nicht {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>Mit ihm bekommt Reihe {row} mindestens %n Stift, also nicht {given}.</numerusform>
            <numerusform>Mit ihm bekommt Reihe {row} mindestens %n Stifte, also nicht {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>Mit ihm bekommt Reihe {row} höchstens %n Stift, also nicht {given}.</numerusform>
            <numerusform>Mit ihm bekommt Reihe {row} höchstens %n Stifte, also nicht {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} some other reply than the one that it has.</source>
        <translation>Mit ihm bekommt Reihe {row} eine andere Antwort als die, die dort steht.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>Mit ihm hat Reihe {row} mindestens %n Stein am richtigen Platz, also nicht {given}.</numerusform>
            <numerusform>Mit ihm hat Reihe {row} mindestens %n Steine am richtigen Platz, also nicht {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no peg in place, and not {given}.</source>
        <translation>Mit ihm hat Reihe {row} keinen Stein am richtigen Platz, also nicht {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>Mit ihm hat Reihe {row} höchstens %n Stein am richtigen Platz, also nicht {given}.</numerusform>
            <numerusform>Mit ihm hat Reihe {row} höchstens %n Steine am richtigen Platz, also nicht {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code would give row(s) {rows} another reply, which is drawn on the board.</source>
        <translation>
            <numerusform>Mit dem Code bekäme Reihe {rows} eine andere Antwort. Du siehst sie auf dem Brett.</numerusform>
            <numerusform>Mit dem Code bekämen die Reihen {rows} andere Antworten. Du siehst sie auf dem Brett.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one code is left, so the best guess is that code.</source>
        <translation>Nur noch ein Code ist übrig, also ist er der beste Versuch.</translation>
    </message>
    <message numerus="yes">
        <source>The best guess leaves at most %Ln code(s).</source>
        <translation>
            <numerusform>Der beste Versuch lässt höchstens %Ln Code übrig.</numerusform>
            <numerusform>Der beste Versuch lässt höchstens %Ln Codes übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours splits the codes just as the best does.</source>
        <translation>Dein Versuch teilt die Codes genauso auf wie der beste.</translation>
    </message>
    <message numerus="yes">
        <source>Yours can leave %Ln code(s); the best leaves at most {best}.</source>
        <translation>
            <numerusform>Dein Versuch kann %Ln Code übrig lassen, der beste höchstens {best}.</numerusform>
            <numerusform>Dein Versuch kann %Ln Codes übrig lassen, der beste höchstens {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play</source>
        <extracomment>The names of strategies, from here to &quot;Most replies&quot;.</extracomment>
        <translation>Perfektes Spiel</translation>
    </message>
    <message>
        <source>Fewest codes left</source>
        <translation>Wenigste Codes übrig</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Meiste Information</translation>
    </message>
    <message>
        <source>Most replies</source>
        <translation>Meiste Antworten</translation>
    </message>
    <message>
        <source>Donald Knuth picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>Donald Knuth wählt den Versuch, dessen schlechteste Antwort die wenigsten Codes übrig lässt.</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Diese Strategie zielt auf möglichst wenige Versuche im Schnitt.</translation>
    </message>
    <message>
        <source>It picks the guess that leaves the fewest codes on average.</source>
        <translation>Diese Strategie wählt den Versuch, der im Schnitt die wenigsten Codes übrig lässt.</translation>
    </message>
    <message>
        <source>It picks the guess whose reply is hardest to foresee.</source>
        <translation>Diese Strategie wählt den Versuch, dessen Antwort am schwersten vorherzusehen ist.</translation>
    </message>
    <message>
        <source>It picks the guess that can get the most different replies.</source>
        <translation>Diese Strategie wählt den Versuch, der die meisten verschiedenen Antworten bekommen kann.</translation>
    </message>
    <message>
        <source>With so many codes, its guesses are estimates.</source>
        <translation>Bei so vielen Codes beruhen die Versuche auf Schätzungen.</translation>
    </message>
    <message numerus="yes">
        <source>The last code is cracked in row %n.</source>
        <translation>
            <numerusform>Der letzte Code wird in Reihe %n geknackt.</numerusform>
            <numerusform>Der letzte Code wird in Reihe %n geknackt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln game(s) take {total} guesses in all: {average} on average, and {most} at most.</source>
        <translation>
            <numerusform>Für %Ln Spiel sind insgesamt {total} Versuche nötig: im Schnitt {average} und höchstens {most}.</numerusform>
            <numerusform>Für die %Ln Spiele sind insgesamt {total} Versuche nötig: im Schnitt {average} und höchstens {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Fill in the code, and new rows will score themselves.</source>
        <translation>Trag den Code ein, dann werden neue Reihen von selbst gewertet.</translation>
    </message>
    <message>
        <source>This is the moment before row {row}. Enter keeps a change to it.</source>
        <translation>So stand es vor Reihe {row}. Die Eingabetaste übernimmt eine Änderung daran.</translation>
    </message>
    <message>
        <source>This game is won. Click any row to look into it.</source>
        <translation>Dieses Spiel ist gewonnen. Klicke auf eine Reihe, um sie zu untersuchen.</translation>
    </message>
    <message>
        <source>The board is full. Click any row to look into it.</source>
        <translation>Das Brett ist voll. Klicke auf eine Reihe, um sie zu untersuchen.</translation>
    </message>
    <message>
        <source>Set its reply below, or type both numbers, and press Enter.</source>
        <translation>Stell unten die Antwort ein oder tippe beide Zahlen, und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Enter or paste any game, from a real board or another app.</source>
        <translation>Für jedes Spiel, vom echten Brett oder aus einer App.</translation>
    </message>
    <message>
        <source>Fill the next row, or click a row to change it.</source>
        <translation>Fülle die nächste Reihe, oder klicke auf eine Reihe, um sie zu ändern.</translation>
    </message>
    <message>
        <source>These rows are from a game that you have not finished. Analysing them counts as help, and a win with help sets no record.</source>
        <translation>Diese Reihen stammen aus einem Spiel, das du noch nicht beendet hast. Die Analyse zählt als Hilfe, und ein Sieg mit Hilfe ist kein Rekord.</translation>
    </message>
    <message>
        <source>Just one code fits these rows. Would you like to find it?</source>
        <translation>Nur ein Code passt zu diesen Reihen. Möchtest du ihn finden?</translation>
    </message>
    <message>
        <source>Only one code fits: {pegs}.</source>
        <translation>Nur ein Code passt: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s).</source>
        <translation>
            <numerusform>%Ln Code passt.</numerusform>
            <numerusform>%Ln Codes passen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisHeader</name>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Nach Maß…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Paste a game, one row to a line, like 1122 1 0</source>
        <translation>Ein Spiel einfügen, eine Reihe pro Zeile, etwa 1122 1 0</translation>
    </message>
    <message>
        <source>Copy the rows as text</source>
        <translation>Die Reihen als Text kopieren</translation>
    </message>
    <message>
        <source>Begin an empty board. This one is kept under Earlier boards.</source>
        <translation>Ein leeres Brett beginnen. Dieses bleibt unter „Frühere Bretter“ erhalten.</translation>
    </message>
    <message>
        <source>Earlier boards…</source>
        <translation>Frühere Bretter…</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <extracomment>Short for &quot;Earlier boards…&quot;, in a small window.</extracomment>
        <translation>Frühere…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Deductions</source>
        <translation>Schlüsse</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Antworten berichtigen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Der Trainer konnte das nicht ausrechnen.</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>qwerty</source>
        <extracomment>The keyboard that most who speak this language use: qwerty, qwertz or azerty.</extracomment>
        <translation>qwertz</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Export history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Verlauf importieren</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Backups (*.json)</source>
        <translation>Sicherungen (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Games exported: %Ln. They are in {path}.</source>
        <translation>
            <numerusform>%Ln Spiel exportiert. Es liegt in {path}.</numerusform>
            <numerusform>%Ln Spiele exportiert. Sie liegen in {path}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards of Analyse: {count}.</source>
        <translation>Bretter aus der Analyse: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>Damaged games left out: %Ln.</source>
        <translation>
            <numerusform>%Ln beschädigtes Spiel wurde ausgelassen.</numerusform>
            <numerusform>%Ln beschädigte Spiele wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup has your unsaved work but not the rest, as the file of saved games cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Die Sicherung enthält, was noch nicht gespeichert war, aber nicht den Rest, denn die Datei mit den gespeicherten Spielen ist nicht lesbar. {cause}</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {updated}. Already here: {known}.</source>
        <translation>Neue Spiele: {added}. Aktualisiert: {updated}. Schon vorhanden: {known}.</translation>
    </message>
    <message>
        <source>Your progress in Learn was brought up to date too.</source>
        <translation>Auch dein Fortschritt unter „Lernen“ wurde aktualisiert.</translation>
    </message>
    <message>
        <source>Nothing was changed. {path} cannot be used. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Es wurde nichts geändert. {path} lässt sich nicht verwenden. {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>9 and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 9 and 0&quot;.</extracomment>
        <translation>9 und 0</translation>
    </message>
    <message>
        <source>{last} and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 6 and 0&quot;.</extracomment>
        <translation>{last} und 0</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Slot {number}: {peg}</source>
        <translation>Feld {number}: {peg}</translation>
    </message>
    <message>
        <source>Guess {number}: not played</source>
        <translation>Versuch {number}: nicht gespielt</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}. {exact} in place, {misplaced} misplaced.</source>
        <translation>Versuch {number}: {pegs}. {exact} richtig, {misplaced} versetzt.</translation>
    </message>
    <message>
        <source>Code: hidden</source>
        <translation>Code: verdeckt</translation>
    </message>
    <message>
        <source>Code: {pegs}</source>
        <translation>Code: {pegs}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}: {value}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <translation>{words}.</translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message>
        <source>Custom board</source>
        <translation>Brett nach Maß</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>Die Steine zeigen</translation>
    </message>
    <message>
        <source>Pegs in a row</source>
        <translation>Steine pro Reihe</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Sorten von Steinen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Pegs may repeat in the code</source>
        <translation>Steine dürfen sich im Code wiederholen</translation>
    </message>
    <message>
        <source>Suggest only guesses that fit the replies</source>
        <translation>Nur Versuche vorschlagen, die zu den Antworten passen</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>Brett verwenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln möglicher Code.</numerusform>
            <numerusform>%Ln mögliche Codes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <extracomment>Lines of play that were tried.</extracomment>
        <translation>
            <numerusform>%Ln Weg</numerusform>
            <numerusform>%Ln Wege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardParts</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message numerus="yes">
        <source>%nk</source>
        <extracomment>Thousands of codes, where there is very little room.</extracomment>
        <translation>
            <numerusform>%nk</numerusform>
            <numerusform>%nk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%nM</source>
        <extracomment>Millions of codes, where there is very little room.</extracomment>
        <translation>
            <numerusform>%nM</numerusform>
            <numerusform>%nM</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <extracomment>Those that still fit.</extracomment>
        <translation>
            <numerusform>%Ln Code</numerusform>
            <numerusform>%Ln Codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>Breaking</name>
    <message>
        <source>Break a code</source>
        <translation>Code knacken</translation>
    </message>
    <message>
        <source>The computer hides it</source>
        <translation>Der Computer versteckt ihn</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>I checked, and every code that fits has that.</source>
        <translation>Ich habe nachgesehen: So ist es in jedem Code, der passt.</translation>
    </message>
    <message>
        <source>No code that fits has {placed}, so let go of it.</source>
        <extracomment>{placed} is a held peg, such as &quot;red in slot 1&quot;.</extracomment>
        <translation>Kein passender Code hat {placed}, also lass diesen Stein los.</translation>
    </message>
    <message>
        <source>No code that fits has all that you are holding, so let go of {placed}.</source>
        <translation>Kein passender Code hat alles, was du festhältst, also lass {placed} los.</translation>
    </message>
    <message>
        <source>I tried the other ways, and none fits what you have so far.</source>
        <translation>Ich habe die anderen Möglichkeiten probiert, und keine passt zu dem, was du schon hast.</translation>
    </message>
    <message>
        <source>I tried the other ways, and each clashes with row {rows}.</source>
        <extracomment>{rows} is &quot;2&quot;, or a list such as &quot;1, 2 or 4&quot;.</extracomment>
        <translation>Ich habe die anderen Möglichkeiten probiert, und jede widerspricht Reihe {rows}.</translation>
    </message>
    <message>
        <source>I checked, and every word on my list that fits has that.</source>
        <translation>Ich habe nachgesehen: So ist es in jedem Wort meiner Liste, das passt.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has {placed}, so let go of it.</source>
        <translation>Kein Wort meiner Liste passt zu den Reihen und hat {placed}, also lass diesen Buchstaben los.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has all that you are holding, so let go of {placed}.</source>
        <translation>Kein Wort meiner Liste passt zu den Reihen und hat alles, was du festhältst, also lass {placed} los.</translation>
    </message>
    <message>
        <source>No other way leads to a word on my list that fits.</source>
        <translation>Keine andere Möglichkeit führt zu einem passenden Wort meiner Liste.</translation>
    </message>
    <message>
        <source>Fill the gaps to make a word that still fits. Try {code}.</source>
        <translation>Fülle die Lücken zu einem Wort, das weiterhin passt. Probiere {code}.</translation>
    </message>
    <message>
        <source>Only one word on my list fits now: {code}.</source>
        <translation>Jetzt passt nur noch ein Wort meiner Liste: {code}.</translation>
    </message>
    <message numerus="yes">
        <source>Your row is full, and it fits row(s) {rows} too.</source>
        <translation>
            <numerusform>Deine Reihe ist voll und passt auch zu Reihe {rows}.</numerusform>
            <numerusform>Deine Reihe ist voll und passt auch zu den Reihen {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with what you uncovered: {placed}.</source>
        <extracomment>In all of these, {placed} is a list such as &quot;red in slot 1 and blue in slot 3&quot;.</extracomment>
        <translation>Beginne mit dem, was du aufgedeckt hast: {placed}.</translation>
    </message>
    <message>
        <source>Keep what you are holding: {placed}.</source>
        <translation>Behalte, was du festhältst: {placed}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so let go of {placed}.</source>
        <translation>Reihe {row} hat keinen Stift bekommen, also lass {placed} los.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, so let go of {placed}.</source>
        <translation>Reihe {row} hat keinen am richtigen Platz, also lass {placed} los.</translation>
    </message>
    <message>
        <source>No row has been played, so there is nothing to fit yet.</source>
        <translation>Noch ist keine Reihe gespielt, also muss der Versuch zu keiner passen.</translation>
    </message>
    <message>
        <source>Try {code}, which is a good start.</source>
        <translation>Probiere {code}: Das ist ein guter Anfang.</translation>
    </message>
    <message>
        <source>Every row now has what it needs.</source>
        <translation>Jetzt hat jede Reihe, was sie braucht.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in no played row, so every row will still fit.</source>
        <translation>
            <numerusform>{pegs} kommt in keiner gespielten Reihe vor, also passt weiterhin jede Reihe.</numerusform>
            <numerusform>{pegs} kommen in keiner gespielten Reihe vor, also passt weiterhin jede Reihe.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can use {pegs} again, and every row will still fit.</source>
        <translation>Du kannst {pegs} noch einmal verwenden, und jede Reihe passt weiterhin.</translation>
    </message>
    <message>
        <source>Nothing else would fit, so put {placed}.</source>
        <translation>Nichts anderes würde passen, also setze {placed}.</translation>
    </message>
    <message>
        <source>{peg} to slot {slot}</source>
        <extracomment>One of the {moves} that follow &quot;move&quot;.</extracomment>
        <translation>{peg} auf Feld {slot}</translation>
    </message>
    <message>
        <source>You have {outranked} elsewhere too, but each peg of this row counts only once.</source>
        <translation>Du hast {outranked} auch woanders, aber jeder Stein dieser Reihe zählt nur einmal.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place and {misplaced} to move.</source>
        <extracomment>{exact} and {misplaced} are the words for numbers of pegs, such as &quot;one&quot; and &quot;two&quot;.</extracomment>
        <translation>Reihe {row} hat {exact} am richtigen Platz und {misplaced} zum Versetzen.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place.</source>
        <translation>Reihe {row} hat {exact} am richtigen Platz.</translation>
    </message>
    <message>
        <source>Row {row} has {misplaced} to move.</source>
        <translation>Reihe {row} hat {misplaced} zum Versetzen.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so drop {dropped}.</source>
        <translation>Reihe {row} hat keinen Stift bekommen, also streiche {dropped}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, and all its pegs are dropped already.</source>
        <translation>Reihe {row} hat keinen Stift bekommen, und alle ihre Steine sind schon gestrichen.</translation>
    </message>
    <message>
        <source>You already have {same} in place, and {elsewhere} elsewhere.</source>
        <translation>Du hast schon {same} am selben Platz und {elsewhere} woanders.</translation>
    </message>
    <message numerus="yes">
        <source>You already have {same} in the same slot(s).</source>
        <translation>
            <numerusform>Du hast {same} schon auf demselben Feld.</numerusform>
            <numerusform>Du hast {same} schon auf denselben Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already have {elsewhere} in other slot(s).</source>
        <translation>
            <numerusform>Du hast {elsewhere} schon auf einem anderen Feld.</numerusform>
            <numerusform>Du hast {elsewhere} schon auf anderen Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is just right.</source>
        <translation>Das passt genau.</translation>
    </message>
    <message>
        <source>That is enough, so do not use {used_up} again.</source>
        <translation>Das reicht, also nimm {used_up} nicht noch einmal.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}.</source>
        <translation>Das reicht, also streiche {dropped}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}, and do not use {used_up} again.</source>
        <translation>Das reicht, also streiche {dropped}, und nimm {used_up} nicht noch einmal.</translation>
    </message>
    <message>
        <source>You have dropped {pegs}.</source>
        <translation>Du hast {pegs} schon gestrichen.</translation>
    </message>
    <message>
        <source>You cannot use {pegs} again.</source>
        <translation>Du kannst {pegs} nicht noch einmal nehmen.</translation>
    </message>
    <message numerus="yes">
        <source>Only {kept} can still stay in place, so keep it/them.</source>
        <translation>
            <numerusform>Nur {kept} kann noch am Platz bleiben, also behalte diesen Stein.</numerusform>
            <numerusform>Nur {kept} können noch am Platz bleiben, also behalte diese Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {moving} to move.</source>
        <translation>Also musst du {moving} versetzen.</translation>
    </message>
    <message>
        <source>Put {placed}.</source>
        <translation>Setze {placed}.</translation>
    </message>
    <message>
        <source>It can only go in slot {slot}.</source>
        <translation>Dafür bleibt nur Feld {slot}.</translation>
    </message>
    <message>
        <source>There is only one way: {placed}.</source>
        <translation>Das geht nur so: {placed}.</translation>
    </message>
    <message>
        <source>Drop {dropped}.</source>
        <extracomment>To drop a colour is to leave it out of the guess.</extracomment>
        <translation>Streiche {dropped}.</translation>
    </message>
    <message>
        <source>Move {moves}.</source>
        <translation>Versetze {moves}.</translation>
    </message>
    <message>
        <source>Move {moves}, and drop {dropped}.</source>
        <translation>Versetze {moves}, und streiche {dropped}.</translation>
    </message>
    <message>
        <source>Keep {kept}.</source>
        <translation>Behalte {kept}.</translation>
    </message>
    <message>
        <source>Keep {kept}, and drop {dropped}.</source>
        <translation>Behalte {kept}, und streiche {dropped}.</translation>
    </message>
    <message>
        <source>Keep {kept}, and move {moves}.</source>
        <translation>Behalte {kept}, und versetze {moves}.</translation>
    </message>
    <message>
        <source>Keep {kept}, move {moves}, and drop {dropped}.</source>
        <translation>Behalte {kept}, versetze {moves}, und streiche {dropped}.</translation>
    </message>
    <message>
        <source>Do not use {used_up} again.</source>
        <translation>Nimm {used_up} nicht noch einmal.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, which rules out {placed}.</source>
        <translation>Reihe {row} hat keinen am richtigen Platz, das schließt {placed} aus.</translation>
    </message>
    <message>
        <source>Row {row} has enough in place, which rules out {placed}.</source>
        <translation>Reihe {row} hat schon genug am richtigen Platz, das schließt {placed} aus.</translation>
    </message>
    <message>
        <source>Try {placed}.</source>
        <translation>Probiere {placed}.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A number of pegs, without the noun.</extracomment>
        <translation>einen</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>{peg} (slot {slot})</source>
        <translation>{peg} (Feld {slot})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} in slot(s) {slots}</source>
        <translation>
            <numerusform>{peg} auf Feld {slots}</numerusform>
            <numerusform>{peg} auf Feld {slots}</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>A label of about six letters, on a line in which the coach chooses among several ways.</extracomment>
        <translation>Wähle</translation>
    </message>
    <message>
        <source>This is a choice.</source>
        <translation>Das ist eine Wahl.</translation>
    </message>
    <message>
        <source>So</source>
        <extracomment>A label of about six letters, on a line that follows from those before it.</extracomment>
        <translation>Also</translation>
    </message>
    <message>
        <source>This follows.</source>
        <translation>Das folgt daraus.</translation>
    </message>
</context>
<context>
    <name>BuildCard</name>
    <message>
        <source>Build a guess that fits</source>
        <translation>Einen passenden Versuch bauen</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} von {total}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Chosen</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Round marks are Classic and square ones are Word, with the guesses that you took. Diamonds are puzzles. Filled marks count for a streak.</source>
        <translation>Runde Marken stehen für „Klassisch“, eckige für „Wort“, jeweils mit der Zahl deiner Versuche. Rauten sind Rätsel. Gefüllte Marken zählen für eine Serie.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>In pencil</source>
        <translation>Mit Bleistift</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Set a code for a friend</source>
        <translation>Code für Freunde</translation>
    </message>
    <message>
        <source>Send it as a short game code</source>
        <translation>Als kurzen Spielcode verschicken</translation>
    </message>
    <message>
        <source>A code for a friend</source>
        <translation>Ein Code für Freunde</translation>
    </message>
    <message>
        <source>Fill in the code that they must crack</source>
        <translation>Leg den Code fest, der zu knacken ist</translation>
    </message>
    <message>
        <source>Send them the game code</source>
        <translation>Verschicke den Spielcode</translation>
    </message>
    <message>
        <source>Your friend copies your message, and pastes it into Mastermind.</source>
        <translation>Dein Gegenüber kopiert deine Nachricht und fügt sie in Mastermind ein.</translation>
    </message>
    <message>
        <source>You hide a code, and a friend tries to find it before the rows run out.</source>
        <translation>Du versteckst einen Code, und jemand anderes versucht ihn zu finden, bevor die Reihen ausgehen.</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Spielcode kopieren</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>3 pegs, 5 colours: a gentle start</source>
        <translation>3 Steine, 5 Farben: ganz leicht</translation>
    </message>
    <message>
        <source>4 pegs, 6 colours, 10 rows</source>
        <translation>4 Steine, 6 Farben, 10 Reihen</translation>
    </message>
    <message>
        <source>5 pegs, 8 colours, 12 rows</source>
        <translation>5 Steine, 8 Farben, 12 Reihen</translation>
    </message>
    <message>
        <source>Four different digits: the original</source>
        <translation>4 verschiedene Ziffern: das Original</translation>
    </message>
    <message>
        <source>Three digits, as in the newspaper</source>
        <translation>Drei Ziffern, wie in der Zeitung</translation>
    </message>
    <message>
        <source>Up to 8 pegs; holes or digits</source>
        <translation>Bis 8 Steine; Löcher oder Ziffern</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Open a friend’s code…</source>
        <translation>Spielcode öffnen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Not available for {name}</source>
        <translation>Gibt es nicht für „{name}“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln möglicher Code.</numerusform>
            <numerusform>%Ln mögliche Codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hole takes the place of the tenth colour.</source>
        <translation>Das Loch ersetzt die zehnte Farbe.</translation>
    </message>
    <message>
        <source>With fewer colours than pegs, colours must repeat.</source>
        <translation>Bei weniger Farben als Steinen müssen sich Farben wiederholen.</translation>
    </message>
    <message>
        <source>With so few colours, something must repeat.</source>
        <translation>Bei so wenigen Farben muss sich etwas wiederholen.</translation>
    </message>
    <message>
        <source>With so few digits, some must repeat.</source>
        <translation>Bei so wenigen Ziffern müssen sich welche wiederholen.</translation>
    </message>
</context>
<context>
    <name>ChooserOptions</name>
    <message>
        <source>Pegs</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Sorten von Steinen</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>Die Steine zeigen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>Before the list of the word game&apos;s languages.</extracomment>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>Wiederholungen erlauben</translation>
    </message>
    <message>
        <source>Hard mode: every guess must fit the replies</source>
        <translation>Profimodus: Jeder Versuch muss passen</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time: {time}</source>
        <translation>Zeit: {time}</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The coach</source>
        <translation>Der Trainer</translation>
    </message>
    <message>
        <source>Knuth’s method</source>
        <extracomment>Donald Knuth&apos;s method.</extracomment>
        <translation>Knuths Methode</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Ein Hobbyspieler</translation>
    </message>
    <message>
        <source>It is the only code left.</source>
        <translation>Das ist der einzige Code, der noch übrig ist.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {left} codes stay(s).</source>
        <translation>
            <numerusform>Egal, wie die Antwort ausfällt: Von den {left} Codes bleibt höchstens %Ln übrig.</numerusform>
            <numerusform>Egal, wie die Antwort ausfällt: Von den {left} Codes bleiben höchstens %Ln übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is simply one of the codes that fit.</source>
        <translation>Das ist einfach einer der Codes, die passen.</translation>
    </message>
    <message>
        <source>It could be the code, and its reply will tell you a lot.</source>
        <translation>Das könnte der Code sein, und die Antwort wird dir viel verraten.</translation>
    </message>
    <message>
        <source>It cannot be the code, but its reply will tell you a lot.</source>
        <translation>Das kann nicht der Code sein, aber die Antwort wird dir viel verraten.</translation>
    </message>
    <message>
        <source>No other guess can promise fewer.</source>
        <translation>Kein anderer Versuch garantiert eine kleinere Zahl.</translation>
    </message>
    <message>
        <source>In the rows left it can crack {winnable} of them.</source>
        <translation>In den übrigen Reihen kannst du damit {winnable} davon knacken.</translation>
    </message>
    <message>
        <source>It needs {average} guesses on average, the fewest.</source>
        <translation>Damit sind im Schnitt {average} Versuche nötig, weniger geht nicht.</translation>
    </message>
    <message>
        <source>It needs about {average} guesses on average.</source>
        <translation>Damit sind im Schnitt etwa {average} Versuche nötig.</translation>
    </message>
    <message>
        <source>With so many codes, I cannot prove that it is the best.</source>
        <translation>Bei so vielen Codes kann ich nicht beweisen, dass es der beste Versuch ist.</translation>
    </message>
    <message>
        <source>Too many codes fit to list them all. Shown: {shown} of {left}.</source>
        <extracomment>Both numbers are in the thousands at least.</extracomment>
        <translation>Es passen zu viele Codes, um alle aufzulisten. Gezeigt: {shown} von {left}.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenau</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Open a friend’s code</source>
        <translation>Spielcode öffnen</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Spielcode</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Paste the game code, or the whole message that holds it.</source>
        <translation>Füge den Spielcode ein oder die ganze Nachricht, in der er steht.</translation>
    </message>
    <message>
        <source>That is over 10,000 characters.</source>
        <translation>Das sind mehr als 10.000 Zeichen.</translation>
    </message>
    <message>
        <source>There is no game code here. One begins with MM1 or MM2.</source>
        <translation>Hier steht kein Spielcode. Spielcodes beginnen mit MM1 oder MM2.</translation>
    </message>
    <message>
        <source>This game code is mistyped or incomplete.</source>
        <translation>Dieser Spielcode hat einen Tippfehler oder ist unvollständig.</translation>
    </message>
    <message>
        <source>This game code is mistyped, or needs a newer Mastermind.</source>
        <translation>Dieser Spielcode hat einen Tippfehler oder braucht ein neueres Mastermind.</translation>
    </message>
</context>
<context>
    <name>CodeGroups</name>
    <message>
        <source>Your guess</source>
        <translation>Dein Versuch</translation>
    </message>
    <message>
        <source>The better guess</source>
        <translation>Der bessere Versuch</translation>
    </message>
</context>
<context>
    <name>CodeList</name>
    <message>
        <source>Codes that still fit</source>
        <translation>Codes, die noch passen</translation>
    </message>
</context>
<context>
    <name>CodeRow</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>CodesLeft</name>
    <message numerus="yes">
        <source>possible code(s)</source>
        <extracomment>These follow a number in bold, which %n stands for.</extracomment>
        <translation>
            <numerusform>möglicher Code</numerusform>
            <numerusform>mögliche Codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of {total} codes still fit(s)</source>
        <translation>
            <numerusform>von {total} Codes passt noch</numerusform>
            <numerusform>von {total} Codes passen noch</numerusform>
        </translation>
    </message>
    <message>
        <source>Codes left: {count}</source>
        <translation>Übrige Codes: {count}</translation>
    </message>
    <message>
        <source>Counting the codes</source>
        <translation>Die Codes werden gezählt</translation>
    </message>
</context>
<context>
    <name>CodesPage</name>
    <message>
        <source>These codes give every row its reply.</source>
        <translation>Diese Codes passen zu jeder Antwort.</translation>
    </message>
    <message>
        <source>Choose one to fill the row.</source>
        <translation>Wähle einen, um die Reihe zu füllen.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>red</source>
        <extracomment>The colours as labels and in lists. Those in sentences are under Fact.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>hole</source>
        <extracomment>A slot that is left empty on purpose. It must differ from &quot;empty&quot;, for one not filled.</extracomment>
        <translation>Loch</translation>
    </message>
</context>
<context>
    <name>ConflictPage</name>
    <message>
        <source>A slip is easily made. Open a row to change or delete it.</source>
        <translation>Ein Versehen ist schnell passiert. Öffne eine Reihe, um sie zu ändern oder zu löschen.</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>Reihe {row}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>I am ready</source>
        <translation>Ich bin bereit</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>{variant}, daily</source>
        <translation>{variant}, Tagescode</translation>
    </message>
    <message>
        <source>Daily {name} {day}</source>
        <extracomment>{name} is that of a variant, and {day} counts the dailies. In a narrow window, whatever comes before a &quot; · &quot; is left out.</extracomment>
        <translation>{name} · Tagescode {day}</translation>
    </message>
    <message>
        <source>Daily {name} practice {day}</source>
        <translation>{name} · Übung {day}</translation>
    </message>
    <message>
        <source>Give up? A daily has one try, and a streak would end here.</source>
        <translation>Aufgeben? Beim Tagescode hast du nur eine Chance, und eine Serie wäre hier zu Ende.</translation>
    </message>
    <message>
        <source>A win with help does not add to your streak.</source>
        <translation>Ein Sieg mit Hilfe verlängert deine Serie nicht.</translation>
    </message>
    <message>
        <source>Take help? A win with help does not add to your streak.</source>
        <translation>Hilfe nehmen? Ein Sieg mit Hilfe verlängert deine Serie nicht.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln</source>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Noch nicht beendet</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Er ist entwischt</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Im ersten Versuch gelöst</translation>
    </message>
    <message>
        <source>Solved, with help</source>
        <translation>Gelöst, mit Hilfe</translation>
    </message>
    <message>
        <source>Solved, as practice</source>
        <translation>Gelöst, zur Übung</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses, in these three.</extracomment>
        <translation>
            <numerusform>Im %n. Versuch geknackt</numerusform>
            <numerusform>Im %n. Versuch geknackt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, with help</source>
        <translation>
            <numerusform>Im %n. Versuch geknackt, mit Hilfe</numerusform>
            <numerusform>Im %n. Versuch geknackt, mit Hilfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, as practice</source>
        <translation>
            <numerusform>Im %n. Versuch geknackt, als Übung</numerusform>
            <numerusform>Im %n. Versuch geknackt, als Übung</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>easy</source>
        <extracomment>These three say how hard the day&apos;s puzzle is.</extracomment>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>Win today’s to start a streak.</source>
        <translation>Gewinne heute und starte eine Serie.</translation>
    </message>
    <message>
        <source>Solve today’s to start a streak.</source>
        <translation>Löse das heutige und starte eine Serie.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s).</source>
        <translation>
            <numerusform>Serie: %Ln Tag.</numerusform>
            <numerusform>Serie: %Ln Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tomorrow is a fresh start.</source>
        <translation>Morgen geht es von vorn los.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln.</source>
        <translation>
            <numerusform>Dein Rekord: %Ln.</numerusform>
            <numerusform>Dein Rekord: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play as practice</source>
        <translation>Als Übung spielen</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message numerus="yes">
        <source>The next ones come at midnight, in under %n hour(s).</source>
        <translation>
            <numerusform>Die nächsten kommen um Mitternacht, in weniger als einer Stunde.</numerusform>
            <numerusform>Die nächsten kommen um Mitternacht, in weniger als %n Stunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same codes for everyone.</source>
        <translation>Dieselben Codes für alle.</translation>
    </message>
    <message>
        <source>Today, {date}</source>
        <translation>Heute, {date}</translation>
    </message>
</context>
<context>
    <name>DeductionsPage</name>
    <message>
        <source>Enter a row and its reply, and I will show what follows from it.</source>
        <translation>Gib eine Reihe und ihre Antwort ein, dann zeige ich dir, was daraus folgt.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>Several codes still fit, so it will take another row to find the code.</source>
        <translation>Es passen noch mehrere Codes. Um den richtigen zu finden, braucht es eine weitere Reihe.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Dodger</name>
    <message>
        <source>It keeps changing its code</source>
        <translation>Er wechselt ständig den Code</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>Der Trickser</translation>
    </message>
    <message>
        <source>With so many codes the Dodger cannot look ahead. It only keeps plenty in play.</source>
        <translation>Bei so vielen Codes kann der Trickser nicht vorausplanen. Er hält nur viele im Spiel.</translation>
    </message>
    <message>
        <source>The Dodger never lies, but it keeps changing its code. It picks at random among the replies that help you least.</source>
        <translation>Der Trickser lügt nie, aber er wechselt ständig seinen Code. Er wählt zufällig unter den Antworten, die dir am wenigsten helfen.</translation>
    </message>
    <message>
        <source>{variant}, Dodger</source>
        <translation>{variant}, Trickser</translation>
    </message>
    <message>
        <source>Leave the Dodger only one code, and play it</source>
        <translation>Lass dem Trickser nur einen Code, und spiele ihn</translation>
    </message>
    <message numerus="yes">
        <source>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</source>
        <extracomment>{perfect} and %n are numbers of guesses.</extracomment>
        <translation>
            <numerusform>Der Sieg in {perfect} Versuchen ist dir bei Versuch {row} entwischt: Danach konnte der Trickser noch einen weiteren erzwingen.</numerusform>
            <numerusform>Der Sieg in {perfect} Versuchen ist dir bei Versuch {row} entwischt: Danach konnte der Trickser noch %n weitere erzwingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That guess is good on average, which is what its grade says, but the Dodger gives you the worst case.</source>
        <translation>Im Schnitt ist dieser Versuch gut, und das sagt seine Note. Aber der Trickser gibt dir den schlimmsten Fall.</translation>
    </message>
    <message>
        <source>A perfect game: nobody can do it in fewer.</source>
        <translation>Ein perfektes Spiel: Schneller schafft es niemand.</translation>
    </message>
    <message>
        <source>The grades say how your guesses would do if the code stayed put.</source>
        <translation>Die Noten sagen, wie gut deine Versuche gegen einen festen Code wären.</translation>
    </message>
    <message>
        <source>You left it no other code to run to.</source>
        <translation>Du hast ihm keinen Code zum Ausweichen gelassen.</translation>
    </message>
    <message numerus="yes">
        <source>Cornered in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Im %n. Versuch erwischt!</numerusform>
            <numerusform>Im %n. Versuch erwischt!</numerusform>
        </translation>
    </message>
    <message>
        <source>The Dodger got away</source>
        <translation>Der Trickser ist entwischt</translation>
    </message>
</context>
<context>
    <name>DodgerCard</name>
    <message>
        <source>Take it on</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>The Dodger: take it on</source>
        <translation>Gegen den Trickser antreten</translation>
    </message>
    <message>
        <source>It never lies, but it keeps changing its code. Five guesses is a perfect game.</source>
        <translation>Er lügt nie, aber er wechselt ständig seinen Code. Fünf Versuche sind ein perfektes Spiel.</translation>
    </message>
    <message>
        <source>The final test</source>
        <translation>Die Meisterprüfung</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>Der Trickser</translation>
    </message>
</context>
<context>
    <name>DraftRow</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Guess {number}, in play</source>
        <translation>Versuch {number}, aktuelle Reihe</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>Enter puts a row on the analysis board.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>EarlierBoards</name>
    <message>
        <source>Earlier boards</source>
        <translation>Frühere Bretter</translation>
    </message>
    <message>
        <source>There are none yet. When you clear or replace a board, it is kept here.</source>
        <translation>Noch gibt es keine. Wenn du ein Brett leerst oder ersetzt, bleibt es hier erhalten.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>The file that holds your boards cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence about that file.</extracomment>
        <translation>Die Datei mit deinen Brettern ist nicht lesbar. {cause}</translation>
    </message>
    <message>
        <source>Delete this board? This cannot be undone.</source>
        <translation>Dieses Brett löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The file that holds this board cannot be changed. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file of saved games.</extracomment>
        <translation>Die Datei mit diesem Brett lässt sich nicht ändern. {cause}</translation>
    </message>
</context>
<context>
    <name>EitherOrLine</name>
    <message>
        <source>Rub out this line</source>
        <translation>Diese Zeile ausradieren</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The details could not be saved to a file.</source>
        <translation>Die Einzelheiten ließen sich nicht in einer Datei speichern.</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Die Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>Something went wrong inside Mastermind.</source>
        <translation>In Mastermind ist etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
    <message>
        <source>Mastermind has been updated. Restart it to carry on where you left off.</source>
        <translation>Mastermind wurde aktualisiert. Starte es neu, um dort weiterzumachen, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Mastermind has been moved or removed, so this copy needs to close. Your games are kept.</source>
        <translation>Mastermind wurde verschoben oder entfernt und muss deshalb beendet werden. Deine Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>ExamplePeg</name>
    <message>
        <source>Code peg {slot}: {peg}</source>
        <translation>Stein {slot} des Codes: {peg}</translation>
    </message>
    <message>
        <source>Guess peg {slot}: {peg}</source>
        <translation>Stein {slot} des Versuchs: {peg}</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>Try that turn again</source>
        <translation>Zug noch mal spielen</translation>
    </message>
    <message>
        <source>example, step {number} of {total}</source>
        <translation>Beispiel, Schritt {number} von {total}</translation>
    </message>
    <message>
        <source>exercise {number} of {total}</source>
        <translation>Aufgabe {number} von {total}</translation>
    </message>
    <message>
        <source>turn {number} of {total}</source>
        <translation>Zug {number} von {total}</translation>
    </message>
    <message>
        <source>The pegs have been swapped around, so think it through afresh.</source>
        <translation>Die Steine wurden vertauscht, also überlege noch einmal neu.</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Nicht ganz. Versuch es noch mal!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>That was the last lesson. The whole method fits on one card, which you can keep open while you play, or print.</source>
        <translation>Das war die letzte Lektion. Die ganze Methode passt auf eine Karte, die du beim Spielen offen lassen oder drucken kannst.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>with the coach</source>
        <translation>mit dem Trainer</translation>
    </message>
    <message>
        <source>Watch the coach</source>
        <translation>Schau zu</translation>
    </message>
    <message>
        <source>Now together</source>
        <translation>Jetzt zusammen</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Du allein</translation>
    </message>
    <message>
        <source>When you have put that right, check again.</source>
        <translation>Wenn du das berichtigt hast, prüfe noch einmal.</translation>
    </message>
    <message>
        <source>That is it. Now check your answer.</source>
        <translation>Das ist alles. Prüfe jetzt deine Lösung.</translation>
    </message>
    <message>
        <source>Right at once and without help: {count} of {total}.</source>
        <translation>Sofort und ohne Hilfe richtig: {count} von {total}.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Get your method card</source>
        <translation>Hol dir die Methodenkarte</translation>
    </message>
    <message>
        <source>Help counts against this round’s stars.</source>
        <translation>Hilfe kostet in dieser Runde Sterne.</translation>
    </message>
    <message>
        <source>This is only practice.</source>
        <translation>Das ist nur eine Übung.</translation>
    </message>
    <message>
        <source>More help costs nothing in this exercise.</source>
        <translation>Weitere Hilfe kostet hier nichts.</translation>
    </message>
    <message>
        <source>What reply does this guess earn?</source>
        <translation>Welche Antwort bekommt dieser Versuch?</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in the code</source>
        <translation>Markiere jede Farbe, die nicht im Code sein kann</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in slot {slot}</source>
        <translation>Markiere jede Farbe, die nicht auf Feld {slot} stehen kann</translation>
    </message>
    <message>
        <source>Mark every colour that must be in the code</source>
        <translation>Markiere jede Farbe, die im Code sein muss</translation>
    </message>
    <message>
        <source>Mark the colour that must be in slot {slot}</source>
        <translation>Markiere die Farbe, die auf Feld {slot} stehen muss</translation>
    </message>
    <message>
        <source>Find the only code that fits</source>
        <translation>Finde den einzigen Code, der passt</translation>
    </message>
    <message>
        <source>Make a code that fits every row</source>
        <translation>Bilde einen Code, der zu jeder Reihe passt</translation>
    </message>
    <message>
        <source>Choose the best kind of opening</source>
        <translation>Wähle die beste Art der Eröffnung</translation>
    </message>
    <message>
        <source>Choose a good guess</source>
        <translation>Wähle einen guten Versuch</translation>
    </message>
    <message>
        <source>Crack the code with guesses that fit</source>
        <translation>Knacke den Code mit Versuchen, die passen</translation>
    </message>
    <message>
        <source>Crack the code by the method</source>
        <translation>Knacke den Code nach der Methode</translation>
    </message>
    <message>
        <source>Pick the code that fits every row</source>
        <translation>Wähle den Code, der zu jeder Reihe passt</translation>
    </message>
    <message>
        <source>Choose the method’s guess</source>
        <translation>Wähle den Versuch nach der Methode</translation>
    </message>
    <message>
        <source>Make sure of a win in five</source>
        <translation>Sichere dir den Sieg in fünf</translation>
    </message>
    <message>
        <source>Split the codes into three groups or more</source>
        <translation>Teile die Codes in mindestens drei Gruppen</translation>
    </message>
    <message>
        <source>Set both numbers under the board, or type them. Then check.</source>
        <translation>Stell beide Zahlen unter dem Brett ein oder tippe sie. Dann prüfe.</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes. Or give your answer by clicking a colour by the board.</source>
        <translation>Ein Klick auf ein Kästchen heißt nein, zwei heißen ja. Oder antworte mit einem Klick auf eine Farbe am Brett.</translation>
    </message>
    <message>
        <source>Click a colour by the board, or type its number, to mark it or to clear it.</source>
        <translation>Klicke auf eine Farbe am Brett oder tippe ihre Zahl, um die Markierung zu setzen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Pick one of these, or fill the row yourself. Then check.</source>
        <translation>Wähle einen davon, oder fülle die Reihe selbst. Dann prüfe.</translation>
    </message>
    <message>
        <source>Fill the empty row from the pegs by the board. Then check.</source>
        <translation>Fülle die leere Reihe mit den Steinen am Brett. Dann prüfe.</translation>
    </message>
    <message>
        <source>This cannot be the code.</source>
        <translation>Das kann nicht der Code sein.</translation>
    </message>
    <message>
        <source>As the code, it would have given every reply on the board.</source>
        <translation>Wäre das der Code, kämen genau die Antworten auf dem Brett heraus.</translation>
    </message>
    <message>
        <source>The method allows {code}, for example.</source>
        <translation>Die Methode erlaubt zum Beispiel {code}.</translation>
    </message>
    <message>
        <source>There is more to mark. These steps show why.</source>
        <translation>Es gibt noch mehr zu markieren. Diese Schritte zeigen, warum.</translation>
    </message>
    <message>
        <source>You cannot be sure about {peg}. The code might be {code}, which fits every row.</source>
        <translation>Für {peg} steht das nicht fest. Der Code könnte {code} sein, denn das passt zu jeder Reihe.</translation>
    </message>
    <message>
        <source>It is not bad, but the best is a pair and two singles, in colours that can be in the code.</source>
        <translation>Nicht schlecht, aber am besten sind ein Paar und zwei einzelne Steine, in Farben, die im Code sein können.</translation>
    </message>
    <message>
        <source>This cannot be the code, and a guess that can would do better.</source>
        <translation>Das kann nicht der Code sein, und ein Versuch, der es sein kann, wäre besser.</translation>
    </message>
    <message>
        <source>The card opens with {code}.</source>
        <translation>Die Karte eröffnet mit {code}.</translation>
    </message>
    <message>
        <source>That has the same shape as the card’s guess, {code}.</source>
        <translation>Das hat dieselbe Form wie der Versuch der Karte: {code}.</translation>
    </message>
    <message>
        <source>For this reply, the card’s guess is {code}.</source>
        <translation>Bei dieser Antwort spielt die Karte {code}.</translation>
    </message>
    <message>
        <source>It fits, and no code that fits has more different colours.</source>
        <translation>Er passt, und kein passender Code hat mehr verschiedene Farben.</translation>
    </message>
    <message>
        <source>It fits, but so does a code with more different colours.</source>
        <translation>Er passt, aber ein Code mit mehr verschiedenen Farben passt auch.</translation>
    </message>
    <message>
        <source>No other code that fits tells more of them apart.</source>
        <translation>Kein anderer passender Code unterscheidet mehr von ihnen.</translation>
    </message>
    <message>
        <source>It fits, but another of the codes tells more of them apart.</source>
        <translation>Er passt, aber ein anderer der Codes unterscheidet mehr von ihnen.</translation>
    </message>
    <message>
        <source>Each code gives a different reply, so the next guess cannot miss.</source>
        <translation>Jeder Code gibt eine andere Antwort, also trifft der nächste Versuch sicher.</translation>
    </message>
    <message>
        <source>A guess that fits would make only two groups, so this test is quicker.</source>
        <translation>Ein passender Versuch ergäbe nur zwei Gruppen, also ist dieser Test schneller.</translation>
    </message>
    <message>
        <source>Too many of the codes would give this guess the same reply.</source>
        <translation>Zu viele der Codes gäben diesem Versuch dieselbe Antwort.</translation>
    </message>
    <message>
        <source>Each code, beside the reply that it would give</source>
        <translation>Jeder Code neben seiner Antwort</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>red</source>
        <extracomment>The colours as the subject or object of a sentence, with an article if they need one.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>the {digit}</source>
        <translation>die {digit}</translation>
    </message>
    <message>
        <source>the {letter}</source>
        <translation>das {letter}</translation>
    </message>
    <message>
        <source>the letters {names}</source>
        <extracomment>{names} is a list of three or more, such as &quot;A, B and C&quot;.</extracomment>
        <translation>die Buchstaben {names}</translation>
    </message>
    <message>
        <source>the hole</source>
        <extracomment>It stands where a colour would, so it must be the same as subject and as object.</extracomment>
        <translation>das Loch</translation>
    </message>
    <message>
        <source>the digits {names}</source>
        <translation>die Ziffern {names}</translation>
    </message>
    <message>
        <source>{peg} ({times})</source>
        <extracomment>{times} is &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>{peg} ({times})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} (slot(s) {slots})</source>
        <translation>
            <numerusform>{peg} (Feld {slots})</numerusform>
            <numerusform>{peg} (Felder {slots})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>zweimal</translation>
    </message>
    <message>
        <source>{peg} is in the code exactly {times}.</source>
        <translation>{peg} ist genau {times} im Code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code at least {times}.</source>
        <translation>Angenommen, {pegs} ist mindestens {times} im Code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in slot {slots}.</source>
        <translation>Angenommen, {pegs} steht auf Feld {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in the code.</source>
        <translation>Angenommen, {pegs} ist nicht im Code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code.</source>
        <translation>Angenommen, {pegs} ist im Code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in slot {slots}.</source>
        <translation>Angenommen, {pegs} steht nicht auf Feld {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code only {times}.</source>
        <translation>Angenommen, {pegs} ist nur {times} im Code.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code at least {times}.</source>
        <extracomment>In all of these, {pegs} lists colours, digits or letters, and the plural form follows how many it lists, or else the number of slots. {times} is &quot;once&quot;, &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>
            <numerusform>{pegs} ist mindestens {times} im Code.</numerusform>
            <numerusform>{pegs} sind jeweils mindestens {times} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {others} or {last}.</source>
        <extracomment>&quot;Neither in slot 1 nor in slot 3&quot;. The plural form follows the pegs.</extracomment>
        <translation>
            <numerusform>{pegs} steht weder auf Feld {others} noch auf Feld {last}.</numerusform>
            <numerusform>{pegs} stehen weder auf Feld {others} noch auf Feld {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>{pegs} steht auf Feld {slots}.</numerusform>
            <numerusform>{pegs} steht auf den Feldern {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in the code.</source>
        <translation>
            <numerusform>{pegs} ist nicht im Code.</numerusform>
            <numerusform>{pegs} sind nicht im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code.</source>
        <translation>
            <numerusform>{pegs} ist im Code.</numerusform>
            <numerusform>{pegs} sind im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>{pegs} steht nicht auf Feld {slots}.</numerusform>
            <numerusform>{pegs} stehen nicht auf Feld {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>{pegs} ist höchstens {times} im Code.</numerusform>
            <numerusform>{pegs} sind jeweils höchstens {times} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code at least {times}.</source>
        <translation>
            <numerusform>Also ist {pegs} mindestens {times} im Code.</numerusform>
            <numerusform>Also sind {pegs} jeweils mindestens {times} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {others} or {last}.</source>
        <translation>
            <numerusform>Also steht {pegs} weder auf Feld {others} noch auf Feld {last}.</numerusform>
            <numerusform>Also stehen {pegs} weder auf Feld {others} noch auf Feld {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>Also steht {pegs} auf Feld {slots}.</numerusform>
            <numerusform>Also steht {pegs} auf den Feldern {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in the code.</source>
        <translation>
            <numerusform>Also ist {pegs} nicht im Code.</numerusform>
            <numerusform>Also sind {pegs} nicht im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Also ist {pegs} im Code.</numerusform>
            <numerusform>Also sind {pegs} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>Also steht {pegs} nicht auf Feld {slots}.</numerusform>
            <numerusform>Also stehen {pegs} nicht auf Feld {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>Also ist {pegs} höchstens {times} im Code.</numerusform>
            <numerusform>Also sind {pegs} jeweils höchstens {times} im Code.</numerusform>
        </translation>
    </message>
    <message>
        <source>No peg is {either}.</source>
        <extracomment>In all of these, {either} is one peg or a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>Es gibt keinen Stein, der {either} ist.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Genau ein Stein ist {either}.</numerusform>
            <numerusform>Genau %n Steine sind {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Höchstens ein Stein ist {either}.</numerusform>
            <numerusform>Höchstens %n Steine sind {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Mindestens ein Stein ist {either}.</numerusform>
            <numerusform>Mindestens %n Steine sind {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>{least} bis %n Stein ist {either}.</numerusform>
            <numerusform>{least} bis %n Steine sind {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No peg in slot(s) {slots} is {either}.</source>
        <translation>
            <numerusform>Auf Feld {slots} gibt es keinen Stein, der {either} ist.</numerusform>
            <numerusform>Auf den Feldern {slots} gibt es keinen Stein, der {either} ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {slots} holds {either}.</source>
        <translation>Auf Feld {slots} steht {either}.</translation>
    </message>
    <message>
        <source>{either} is in slot {any_slot}.</source>
        <extracomment>{any_slot} is a choice of numbers, such as &quot;1 or 2&quot;.</extracomment>
        <translation>{either} steht auf Feld {any_slot}.</translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Auf den Feldern {slots} ist genau ein Stein {either}.</numerusform>
            <numerusform>Auf den Feldern {slots} sind genau %n Steine {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Auf den Feldern {slots} ist höchstens ein Stein {either}.</numerusform>
            <numerusform>Auf den Feldern {slots} sind höchstens %n Steine {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Auf den Feldern {slots} ist mindestens ein Stein {either}.</numerusform>
            <numerusform>Auf den Feldern {slots} sind mindestens %n Steine {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, from {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Auf den Feldern {slots} ist {least} bis %n Stein {either}.</numerusform>
            <numerusform>Auf den Feldern {slots} sind {least} bis %n Steine {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So in slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Also ist auf den Feldern {slots} genau ein Stein {either}.</numerusform>
            <numerusform>Also sind auf den Feldern {slots} genau %n Steine {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So exactly %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Also ist genau ein Stein des Codes {either}.</numerusform>
            <numerusform>Also sind genau %n Steine des Codes {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So at least %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Also ist mindestens ein Stein des Codes {either}.</numerusform>
            <numerusform>Also sind mindestens %n Steine des Codes {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the slots in &quot;not in slot 1, 2 or 4&quot;, such as &quot;{others}, nor in slot {next}&quot;.</extracomment>
        <translation>{others} noch auf Feld {next}</translation>
    </message>
</context>
<context>
    <name>FailedPage</name>
    <message>
        <source>Solve one without help, and it leaves this list.</source>
        <translation>Löse eines ohne Hilfe, und es verschwindet aus dieser Liste.</translation>
    </message>
    <message>
        <source>There are none. A puzzle that you miss or skip is kept here.</source>
        <translation>Es gibt keine. Ein Rätsel, das du verfehlst oder überspringst, landet hier.</translation>
    </message>
    <message>
        <source>{name}, rated {rating}</source>
        <extracomment>{name} is that of a puzzle, such as &quot;Puzzle 12&quot;.</extracomment>
        <translation>{name}, Wertung {rating}</translation>
    </message>
    <message>
        <source>Missed. Another go does not change your rating.</source>
        <translation>Verfehlt. Ein neuer Versuch ändert deine Wertung nicht.</translation>
    </message>
    <message>
        <source>Skipped. Your first answer still counts.</source>
        <translation>Übersprungen. Deine erste Antwort zählt noch.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>none yet</source>
        <translation>noch nichts</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Any help</source>
        <translation>Hilfe egal</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Any variant</source>
        <translation>Jede Variante</translation>
    </message>
</context>
<context>
    <name>GameCodeCard</name>
    <message>
        <source>Game code</source>
        <translation>Spielcode</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>GradesPage</name>
    <message>
        <source>Each row that you enter gets a grade here, with its cause.</source>
        <translation>Jede Reihe, die du eingibst, bekommt hier eine Note mit Begründung.</translation>
    </message>
    <message>
        <source>A row gets a grade only while one of this game’s codes fits the replies.</source>
        <translation>Eine Reihe bekommt nur dann eine Note, wenn noch ein Code dieses Spiels zu den Antworten passt.</translation>
    </message>
    <message>
        <source>Choose a row to read why it got its grade.</source>
        <translation>Wähle eine Reihe, um zu lesen, wie ihre Note zustande kommt.</translation>
    </message>
</context>
<context>
    <name>GuessDetail</name>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
</context>
<context>
    <name>GuessTable</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the player&apos;s own guess.</extracomment>
        <translation>Deiner</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The headings of a table, each with its short form and then its meaning.</extracomment>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Noch</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>One guess stands for all that are bound to be as good.</source>
        <translation>Ein Versuch steht für alle, die zwangsläufig genauso gut sind.</translation>
    </message>
    <message>
        <source>The guesses still needed on average, counting this one.</source>
        <translation>Wie viele Versuche im Schnitt noch nötig sind, diesen mitgezählt.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>The most codes that its reply can leave.</source>
        <translation>Wie viele Codes nach der Antwort höchstens übrig bleiben.</translation>
    </message>
    <message>
        <source>Replies</source>
        <comment>short</comment>
        <translation>Antw.</translation>
    </message>
    <message>
        <source>How many different replies it can get.</source>
        <translation>Wie viele verschiedene Antworten er bekommen kann.</translation>
    </message>
    <message>
        <source>Can win</source>
        <translation>Kann siegen</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Whether it could be the code.</source>
        <translation>Ob er der Code sein könnte.</translation>
    </message>
</context>
<context>
    <name>GuessesPage</name>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Dein Versuch</translation>
    </message>
    <message>
        <source>Enter tries a guess, and Space sorts by the column that you are in.</source>
        <translation>Die Eingabetaste probiert einen Versuch aus, die Leertaste sortiert nach der aktuellen Spalte.</translation>
    </message>
    <message>
        <source>Fill a row or click a guess to compare it.</source>
        <translation>Lege oder wähle einen Versuch zum Vergleich.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Übrige Codes je nach Antwort</translation>
    </message>
    <message>
        <source>■ Yours</source>
        <extracomment>The keys to a chart&apos;s colours, here and in the next.</extracomment>
        <translation>■ Deiner</translation>
    </message>
    <message>
        <source>■ Best</source>
        <translation>■ Bester</translation>
    </message>
    <message>
        <source>Click a reply to follow it.</source>
        <translation>Klicke auf eine Antwort, um ihr zu folgen.</translation>
    </message>
    <message>
        <source>Comparing the guesses…</source>
        <translation>Die Versuche werden verglichen…</translation>
    </message>
    <message numerus="yes">
        <source>Compared {done} of %Ln guess(es) so far…</source>
        <translation>
            <numerusform>Bisher {done} von %Ln Versuch verglichen…</numerusform>
            <numerusform>Bisher {done} von %Ln Versuchen verglichen…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>≈ is an estimate. These are the likeliest %Ln.</source>
        <translation>
            <numerusform>≈ heißt geschätzt. Das ist der aussichtsreichste.</numerusform>
            <numerusform>≈ heißt geschätzt. Das sind die %Ln aussichtsreichsten.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ is an estimate.</source>
        <translation>≈ heißt geschätzt.</translation>
    </message>
    <message>
        <source>To go is the guesses still needed, on average.</source>
        <translation>„Noch“: die im Schnitt noch nötigen Versuche.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Change your guess, and compare the replies.</source>
        <translation>Ändere deinen Versuch und vergleiche die Antworten.</translation>
    </message>
    <message>
        <source>Go on until every one is in place. Good luck!</source>
        <translation>Mach weiter, bis alle am richtigen Platz sind. Viel Glück!</translation>
    </message>
    <message>
        <source>Now press Check, to see how close this guess is.</source>
        <translation>Drücke jetzt „Prüfen“ und sieh, wie nah du dran bist.</translation>
    </message>
    <message>
        <source>Click or drag these pegs to fill the row. Any guess will do!</source>
        <translation>Klicke auf diese Steine oder zieh sie in die Reihe. Rate einfach drauflos!</translation>
    </message>
    <message>
        <source>Click or drag these to fill the row. The dashed ring is a hole.</source>
        <translation>Klicke hier oder zieh etwas in die Reihe. Der gestrichelte Ring ist ein Loch.</translation>
    </message>
    <message>
        <source>Click or type digits to fill the row.</source>
        <translation>Fülle die Reihe mit Ziffern: klicken oder tippen.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter English word.</source>
        <translation>Klicke oder tippe ein englisches Wort mit fünf Buchstaben.</translation>
    </message>
    <message>
        <source>Click or type the letters of any four-letter English word.</source>
        <translation>Klicke oder tippe ein englisches Wort mit vier Buchstaben.</translation>
    </message>
    <message>
        <source>Click or type the letters of any six-letter English word.</source>
        <translation>Klicke oder tippe ein englisches Wort mit sechs Buchstaben.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter German word.</source>
        <translation>Klicke oder tippe ein deutsches Wort mit fünf Buchstaben.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Spanish word.</source>
        <translation>Klicke oder tippe ein spanisches Wort mit fünf Buchstaben.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter French word.</source>
        <translation>Klicke oder tippe ein französisches Wort mit fünf Buchstaben.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Russian word.</source>
        <translation>Klicke oder tippe ein russisches Wort mit fünf Buchstaben.</translation>
    </message>
</context>
<context>
    <name>HabitsPage</name>
    <message numerus="yes">
        <source>How often each slip comes in a game, averaged over %n game(s) at a time.</source>
        <translation>
            <numerusform>Wie oft jeder Fehler pro Spiel vorkommt, gemittelt über jeweils %n Spiel.</numerusform>
            <numerusform>Wie oft jeder Fehler pro Spiel vorkommt, gemittelt über jeweils %n Spiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n game(s) of one variant, played without help.</source>
        <translation>
            <numerusform>Ein Trend braucht %n Spiel einer Variante ohne Hilfe.</numerusform>
            <numerusform>Ein Trend braucht %n Spiele einer Variante ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trend is named when it is clear in your games without help in {variant}.</source>
        <translation>Ein Trend wird genannt, wenn er in deinen Spielen ohne Hilfe deutlich ist. Variante: {variant}.</translation>
    </message>
    <message>
        <source>Grading your games…</source>
        <translation>Deine Spiele werden benotet…</translation>
    </message>
    <message>
        <source>This appears after two games.</source>
        <translation>Das erscheint nach zwei Spielen.</translation>
    </message>
    <message>
        <source>{count} in a game, of late.</source>
        <translation>Zuletzt {count} pro Spiel.</translation>
    </message>
    <message>
        <source>steady</source>
        <extracomment>Of how often a slip is made, in these three.</extracomment>
        <translation>gleichbleibend</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>wird seltener</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>wird häufiger</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>More games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Leiste</translation>
    </message>
</context>
<context>
    <name>HelpGuard</name>
    <message>
        <source>This counts as help</source>
        <translation>Das zählt als Hilfe</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Hilfe nehmen</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>There is nothing to work out yet. Make any guess, and see.</source>
        <translation>Noch gibt es nichts zu folgern. Rate einfach und sieh, was passiert.</translation>
    </message>
    <message>
        <source>This one takes several steps. Start here:</source>
        <translation>Hierfür braucht es mehrere Schritte. Fang so an:</translation>
    </message>
    <message numerus="yes">
        <source>You will need row(s) {rows} too.</source>
        <translation>
            <numerusform>Du brauchst auch Reihe {rows}.</numerusform>
            <numerusform>Du brauchst auch die Reihen {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is true of every everyday word that fits:</source>
        <extracomment>A whole sentence follows each of the texts that end with a colon.</extracomment>
        <translation>Für jedes Alltagswort, das passt, gilt:</translation>
    </message>
    <message>
        <source>You marked this, and it cannot be right:</source>
        <translation>Das hast du markiert, und es kann nicht stimmen:</translation>
    </message>
    <message>
        <source>You marked these, and they cannot all be right:</source>
        <translation>Das hast du markiert, und es kann nicht alles zugleich stimmen:</translation>
    </message>
    <message>
        <source>The rows do not say which is wrong, so do not trust any of them.</source>
        <translation>Die Reihen verraten nicht, welche Markierung falsch ist. Verlass dich also auf keine davon.</translation>
    </message>
    <message>
        <source>But this is certain:</source>
        <translation>Sicher ist aber:</translation>
    </message>
    <message numerus="yes">
        <source>Check your marks against row(s) {rows}.</source>
        <translation>
            <numerusform>Prüfe deine Markierungen an Reihe {rows}.</numerusform>
            <numerusform>Prüfe deine Markierungen an den Reihen {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you think of a word that fits both the rows and your marks?</source>
        <translation>Fällt dir ein Wort ein, das zu den Reihen und zu deinen Markierungen passt?</translation>
    </message>
    <message>
        <source>Check your marks against each other, and against the board.</source>
        <translation>Vergleiche deine Markierungen miteinander und mit dem Brett.</translation>
    </message>
    <message>
        <source>Something in your notebook cannot be right.</source>
        <translation>Etwas in deinem Notizbuch kann nicht stimmen.</translation>
    </message>
    <message>
        <source>What can they have in slot {slot}?</source>
        <translation>Was kann bei ihnen auf Feld {slot} stehen?</translation>
    </message>
    <message>
        <source>Where can they have {peg}?</source>
        <translation>Wo kann bei ihnen {peg} stehen?</translation>
    </message>
    <message>
        <source>Which letters do they need?</source>
        <translation>Welche Buchstaben brauchen sie?</translation>
    </message>
    <message>
        <source>Which letters can they do without?</source>
        <translation>Ohne welche Buchstaben kommen sie aus?</translation>
    </message>
    <message>
        <source>Think of words that fit every row.</source>
        <translation>Denk an Wörter, die zu jeder Reihe passen.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}.</source>
        <extracomment>In all of these, {rows} is a number or a list of them, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Sieh dir Reihe {rows} an.</numerusform>
            <numerusform>Sieh dir die Reihen {rows} an.</numerusform>
        </translation>
    </message>
    <message>
        <source>What does a reply with no small pegs tell you?</source>
        <translation>Was verrät dir eine Antwort ohne Stifte?</translation>
    </message>
    <message>
        <source>What does “none in place” tell you?</source>
        <translation>Was verrät es dir, wenn kein Stein am richtigen Platz steht?</translation>
    </message>
    <message>
        <source>What does “none misplaced” tell you?</source>
        <translation>Was verrät es dir, wenn kein Stein versetzt ist?</translation>
    </message>
    <message>
        <source>Which of its pegs can be in place?</source>
        <translation>Welche ihrer Steine können am richtigen Platz stehen?</translation>
    </message>
    <message>
        <source>Look at your notebook.</source>
        <translation>Sieh in dein Notizbuch.</translation>
    </message>
    <message>
        <source>Compare rows {rows}.</source>
        <translation>Vergleiche die Reihen {rows}.</translation>
    </message>
    <message>
        <source>What has one got that the other lacks?</source>
        <translation>Was hat die eine, das der anderen fehlt?</translation>
    </message>
    <message>
        <source>In which slots do they differ?</source>
        <translation>Auf welchen Feldern unterscheiden sie sich?</translation>
    </message>
    <message numerus="yes">
        <source>Add up the small pegs of row(s) {rows}.</source>
        <translation>
            <numerusform>Zähle die Stifte von Reihe {rows}.</numerusform>
            <numerusform>Zähle die Stifte der Reihen {rows} zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What can the rest of the code be?</source>
        <translation>Was kann der Rest des Codes sein?</translation>
    </message>
    <message>
        <source>Suppose something about {peg}, and see what follows.</source>
        <translation>Nimm etwas über {peg} an und sieh, was daraus folgt.</translation>
    </message>
    <message numerus="yes">
        <source>Does it fit row(s) {rows}?</source>
        <translation>
            <numerusform>Passt es zu Reihe {rows}?</numerusform>
            <numerusform>Passt es zu den Reihen {rows}?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does it fit your notebook?</source>
        <translation>Passt es zu deinem Notizbuch?</translation>
    </message>
    <message>
        <source>Count the small pegs of row {rows}.</source>
        <translation>Zähle die Stifte von Reihe {rows}.</translation>
    </message>
    <message>
        <source>What could have earned them?</source>
        <translation>Wofür kann es sie gegeben haben?</translation>
    </message>
    <message>
        <source>Is there a slot with only one choice left?</source>
        <translation>Gibt es ein Feld, für das nur noch eine Möglichkeit bleibt?</translation>
    </message>
    <message>
        <source>What must be in the code, and where can it still go?</source>
        <translation>Was muss im Code sein, und wo kann es noch stehen?</translation>
    </message>
    <message>
        <source>What have you placed already? Can it be anywhere else?</source>
        <translation>Was hat schon seinen Platz? Kann es noch woanders stehen?</translation>
    </message>
    <message>
        <source>How many of each does it take to fill the code?</source>
        <translation>Wie viele von jeder Sorte braucht es, um den Code zu füllen?</translation>
    </message>
    <message>
        <source>Your notebook has the whole code. Play it!</source>
        <translation>In deinem Notizbuch steht der ganze Code. Spiel ihn!</translation>
    </message>
    <message>
        <source>I can find no new fact in these rows.</source>
        <translation>In diesen Reihen finde ich nichts Neues.</translation>
    </message>
    <message>
        <source>I can find no fact that rules out even a tenth of the words that your notebook allows.</source>
        <translation>Ich finde nichts, was auch nur ein Zehntel der Wörter ausschließt, die dein Notizbuch zulässt.</translation>
    </message>
    <message>
        <source>Shall we build a guess that fits?</source>
        <translation>Wollen wir einen Versuch bauen, der passt?</translation>
    </message>
    <message>
        <source>Pick something that your notebook allows, and check it against each row.</source>
        <translation>Wähle etwas, das dein Notizbuch zulässt, und prüfe es an jeder Reihe.</translation>
    </message>
    <message>
        <source>The way here is to try words against each row in turn.</source>
        <translation>Hier hilft es, Wörter an einer Reihe nach der anderen zu prüfen.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} leaves %Ln everyday word(s).</source>
        <translation>
            <numerusform>Nach Reihe {row} bleibt %Ln Alltagswort übrig.</numerusform>
            <numerusform>Nach Reihe {row} bleiben %Ln Alltagswörter übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} leaves only {words}.</source>
        <translation>Nach Reihe {row} bleibt nur {words} übrig.</translation>
    </message>
    <message>
        <source>Row {row} leaves these everyday words: {words}.</source>
        <translation>Nach Reihe {row} bleiben diese Alltagswörter übrig: {words}.</translation>
    </message>
    <message>
        <source>The replies alone take me no further. The rest is a matter of which words fit.</source>
        <translation>Mit den Antworten allein komme ich nicht weiter. Jetzt kommt es darauf an, welche Wörter passen.</translation>
    </message>
    <message>
        <source>My simple steps end here. More can be ruled out, but only by trying the codes one by one.</source>
        <translation>Hier enden meine einfachen Schritte. Es lässt sich noch mehr ausschließen, aber nur, wenn man die Codes einzeln durchprobiert.</translation>
    </message>
</context>
<context>
    <name>HintView</name>
    <message>
        <source>Next hint</source>
        <translation>Nächster Hinweis</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>No help</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>HoldToggle</name>
    <message>
        <source>Hold slot {slot}</source>
        <translation>Feld {slot} festhalten</translation>
    </message>
    <message>
        <source>Hold this peg for the next row</source>
        <translation>Diesen Stein für die nächste Reihe festhalten</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>From your first guess to perfect play</source>
        <translation>Vom ersten Versuch zum perfekten Spiel</translation>
    </message>
    <message>
        <source>Method card</source>
        <extracomment>Beside a chapter&apos;s title, where there is room for one short word.</extracomment>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>KnownGrid</name>
    <message>
        <source>In all</source>
        <extracomment>The heading of a column that says how often a colour is in the code.</extracomment>
        <translation>Anzahl</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Small black peg</source>
        <translation>Schwarzer Stift</translation>
    </message>
    <message>
        <source>Small white peg</source>
        <translation>Weißer Stift</translation>
    </message>
    <message>
        <source>Small green peg</source>
        <translation>Grüner Stift</translation>
    </message>
    <message>
        <source>Small silver peg</source>
        <translation>Silberner Stift</translation>
    </message>
    <message>
        <source>{peg}: right colour, right place</source>
        <extracomment>{peg} is a label, such as &quot;Small black peg&quot;, in all of these.</extracomment>
        <translation>{peg}: richtige Farbe, richtiger Platz</translation>
    </message>
    <message>
        <source>{peg}: right colour, wrong place</source>
        <translation>{peg}: richtige Farbe, falscher Platz</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, right place</source>
        <translation>{peg}: Farbe oder Loch am richtigen Platz</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, wrong place</source>
        <translation>{peg}: Farbe oder Loch stimmt, falscher Platz</translation>
    </message>
    <message>
        <source>{peg}: right letter, right place</source>
        <translation>{peg}: richtiger Buchstabe, richtiger Platz</translation>
    </message>
    <message>
        <source>{peg}: right letter, wrong place</source>
        <translation>{peg}: richtiger Buchstabe, falscher Platz</translation>
    </message>
    <message>
        <source>{peg}, a bull: right digit, right place</source>
        <translation>{peg}, ein Bulle: richtige Ziffer, richtiger Platz</translation>
    </message>
    <message>
        <source>{peg}, a cow: right digit, wrong place</source>
        <translation>{peg}, eine Kuh: richtige Ziffer, falscher Platz</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Read a reply</source>
        <translation>Eine Antwort lesen</translation>
    </message>
    <message>
        <source>Repeated colours</source>
        <translation>Doppelte Farben</translation>
    </message>
    <message>
        <source>A reply with no pegs</source>
        <translation>Antwort ohne Stifte</translation>
    </message>
    <message>
        <source>None in place</source>
        <translation>Keiner steht richtig</translation>
    </message>
    <message>
        <source>Keep a notebook</source>
        <translation>Ein Notizbuch führen</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Farben zählen</translation>
    </message>
    <message>
        <source>Compare two rows</source>
        <translation>Reihen vergleichen</translation>
    </message>
    <message>
        <source>Check before you guess</source>
        <translation>Erst denken, dann raten</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Keep, move, drop</source>
        <translation>Behalten, versetzen, streichen</translation>
    </message>
    <message>
        <source>When a choice fails</source>
        <translation>Wenn eine Wahl scheitert</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Ein ganzes Spiel</translation>
    </message>
    <message>
        <source>Open well</source>
        <translation>Gut eröffnen</translation>
    </message>
    <message>
        <source>The second guess</source>
        <translation>Der zweite Versuch</translation>
    </message>
    <message>
        <source>Split the codes evenly</source>
        <translation>Gleichmäßig aufteilen</translation>
    </message>
    <message>
        <source>A guess that cannot win</source>
        <translation>Testen statt gewinnen</translation>
    </message>
    <message>
        <source>Five guesses, always</source>
        <translation>Fünf reichen immer</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lektion: {title}</translation>
    </message>
    <message>
        <source>Read the replies</source>
        <translation>Antworten lesen</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Schlüsse ziehen</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Einen Versuch bauen</translation>
    </message>
    <message>
        <source>Beat Knuth</source>
        <translation>Knuth schlagen</translation>
    </message>
    <message>
        <source>Match the pegs in place first. Each peg of the code is matched only once.</source>
        <translation>Zähle zuerst die Steine am richtigen Platz. Jeder Stein des Codes zählt nur einmal.</translation>
    </message>
    <message>
        <source>For each peg of the guess, look for its colour in the code: straight above it, or in another slot.</source>
        <translation>Suche für jeden Stein des Versuchs seine Farbe im Code: direkt darüber oder auf einem anderen Feld.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two single colours.</source>
        <translation>Die beste Eröffnung ist ein Paar und zwei einzelne Farben.</translation>
    </message>
    <message>
        <source>Only one of these fits. Pretend that each is the code: would every row get its real reply?</source>
        <translation>Nur einer davon passt. Tu bei jedem so, als wäre er der Code: Bekäme jede Reihe ihre echte Antwort?</translation>
    </message>
    <message>
        <source>Start with row {row}. Some choices there will fail on another row: then go back, and choose again.</source>
        <translation>Beginne mit Reihe {row}. Manche Wahl dort scheitert an einer anderen Reihe: Geh dann zurück und wähle neu.</translation>
    </message>
    <message>
        <source>Use only the rows with no peg in place. What do they have in slot {slot}?</source>
        <translation>Nimm nur die Reihen ohne Stein am richtigen Platz. Was haben sie auf Feld {slot}?</translation>
    </message>
    <message>
        <source>All four pegs are misplaced. Use the same four, so that no slot has the colour that it had.</source>
        <translation>Alle vier Steine sind versetzt. Nimm dieselben vier, aber so, dass kein Feld seine alte Farbe hat.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until slot {slot} has one colour left.</source>
        <translation>Streiche, was jede Reihe ausschließt, bis für Feld {slot} nur eine Farbe bleibt.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until every slot has one colour left.</source>
        <translation>Streiche, was jede Reihe ausschließt, bis für jedes Feld nur eine Farbe bleibt.</translation>
    </message>
    <message>
        <source>One row earned nothing. So what is left to earn the small pegs of row {row}?</source>
        <translation>Eine Reihe hat nichts bekommen. Was bleibt dann für die Stifte von Reihe {row}?</translation>
    </message>
    <message>
        <source>Which pegs of row {row} can still be in place? The other row rules some out.</source>
        <translation>Welche Steine von Reihe {row} können noch am richtigen Platz sein? Die andere Reihe schließt manche aus.</translation>
    </message>
    <message>
        <source>These rows share no colour, so add up their small pegs. Is there room in the code for any other colour?</source>
        <translation>Diese Reihen haben keine Farbe gemeinsam, also zähle ihre Stifte zusammen. Ist im Code noch Platz für eine andere Farbe?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them has more pegs in place?</source>
        <translation>Die Reihen {rows} unterscheiden sich nur auf einem Feld. Welche hat mehr Steine am richtigen Platz?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them earned more small pegs?</source>
        <translation>Die Reihen {rows} unterscheiden sich nur auf einem Feld. Welche hat mehr Stifte bekommen?</translation>
    </message>
    <message>
        <source>Look for rows that differ in only one slot, such as rows {rows}.</source>
        <translation>Suche Reihen, die sich nur auf einem Feld unterscheiden, etwa die Reihen {rows}.</translation>
    </message>
    <message>
        <source>Take a colour that a row has in slot {slot}, and suppose that it is not there. If that leads to a clash, you have found it.</source>
        <translation>Nimm eine Farbe, die eine Reihe auf Feld {slot} hat, und nimm an, sie stehe nicht dort. Führt das zum Widerspruch, hast du sie gefunden.</translation>
    </message>
    <message>
        <source>Take one colour at a time, and suppose that it is not in the code. Could the rows still earn their replies? Just one colour leads to a clash.</source>
        <translation>Nimm Farbe für Farbe an, sie sei nicht im Code. Könnten die Reihen ihre Antworten trotzdem bekommen? Nur eine Farbe führt zum Widerspruch.</translation>
    </message>
    <message>
        <source>Keep as many pegs as are in place, and move as many as are misplaced. Fill the gaps with new colours.</source>
        <translation>Behalte so viele Steine, wie richtig sind, und versetze so viele, wie versetzt sind. Fülle die Lücken mit neuen Farben.</translation>
    </message>
    <message>
        <source>Start with row {row}, which has more small pegs. Then count what your guess shares with the other row already.</source>
        <translation>Beginne mit Reihe {row}, die mehr Stifte hat. Zähle dann, was dein Versuch schon mit der anderen Reihe teilt.</translation>
    </message>
    <message>
        <source>Only these codes fit. If each would give your guess a different reply, guess 5 cannot miss.</source>
        <translation>Nur diese Codes passen. Gäbe jeder deinem Versuch eine andere Antwort, trifft Versuch 5 sicher.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits.</source>
        <translation>Es gibt noch keine Reihen, also passt jeder Versuch.</translation>
    </message>
    <message>
        <source>Use only the colours that you have not played yet.</source>
        <translation>Nimm nur die Farben, die du noch nicht gespielt hast.</translation>
    </message>
    <message>
        <source>Keep, move and drop. Start with row {row}, as no row has more small pegs.</source>
        <translation>Behalte, versetze und streiche. Beginne mit Reihe {row}, denn keine hat mehr Stifte.</translation>
    </message>
    <message>
        <source>Begin with the card’s opening.</source>
        <translation>Beginne mit der Eröffnung der Karte.</translation>
    </message>
    <message>
        <source>Do you remember the card’s guess for this reply? If not, open the card.</source>
        <translation>Weißt du noch, was die Karte bei dieser Antwort spielt? Wenn nicht, öffne sie.</translation>
    </message>
    <message>
        <source>More than six codes fit. So make it fit, with as many different colours as you can.</source>
        <translation>Mehr als sechs Codes passen. Baue also einen passenden Versuch mit so vielen verschiedenen Farben wie möglich.</translation>
    </message>
    <message>
        <source>Only these codes fit. Imagine playing each: which one tells most of them apart?</source>
        <translation>Nur diese Codes passen. Spiele jeden in Gedanken: Welcher unterscheidet die meisten?</translation>
    </message>
    <message>
        <source>No more than two codes are left, so just make it fit.</source>
        <translation>Höchstens zwei Codes sind übrig, also muss dein Versuch nur passen.</translation>
    </message>
    <message>
        <source>Only slot {slot} is unknown: it is {either}. Put {new} in another slot, and one of the others in slot {slot}. Fill the rest with one colour that cannot be there.</source>
        <translation>Nur Feld {slot} ist unbekannt: Dort steht {either}. Setze {new} auf ein anderes Feld und eine der übrigen Farben auf Feld {slot}. Fülle den Rest mit einer Farbe, die dort nicht stehen kann.</translation>
    </message>
    <message>
        <source>In Mastermind you guess a hidden row of pegs, called the code. Each guess gets a reply of small pegs: one for each of your pegs that has a partner in the code.</source>
        <translation>Bei Mastermind errätst du eine verdeckte Reihe von Steinen, den Code. Jeder Versuch bekommt als Antwort kleine Stifte: einen für jeden deiner Steine, der im Code einen Partner hat.</translation>
    </message>
    <message>
        <source>Here you can see the code, at the top, and a guess under it. Let us work out the reply. The four places in a row are called slots, and slot 1 is on the left.</source>
        <translation>Hier siehst du oben den Code und darunter einen Versuch. Finden wir die Antwort! Die vier Plätze einer Reihe heißen Felder, und Feld 1 ist links.</translation>
    </message>
    <message>
        <source>The guess has {red} in slot 1, and so has the code. That peg is in place, and it earns one small peg: {reply10}.</source>
        <extracomment>In all of these, a placeholder is drawn as what it names: a peg, a code, a reply or the number of a row.</extracomment>
        <translation>Der Versuch hat {red} auf Feld 1, der Code auch. Dieser Stein ist am richtigen Platz und bekommt einen kleinen Stift: {reply10}.</translation>
    </message>
    <message>
        <source>The code has {green} and {blue} too, but in other slots. They are misplaced, and each earns a small peg of the other kind: {reply02}.</source>
        <translation>Der Code hat auch {green} und {blue}, aber auf anderen Feldern. Sie sind versetzt, und jeder bekommt einen Stift der anderen Art: {reply02}.</translation>
    </message>
    <message>
        <source>The code does not have {purple}, so that peg earns nothing. The whole reply is {reply12}. It says how many pegs are right, but never which.</source>
        <translation>Der Code enthält {purple} nicht, also bekommt dieser Stein nichts. Die ganze Antwort ist {reply12}. Sie sagt, wie viele Steine stimmen, aber nie, welche.</translation>
    </message>
    <message>
        <source>First count the pegs that are in place: those with the same colour straight above them, in the code. Choose that number under the board, on the left.</source>
        <translation>Zähle zuerst die Steine am richtigen Platz: die, über denen im Code dieselbe Farbe steht. Wähle diese Zahl links unter dem Brett.</translation>
    </message>
    <message>
        <source>Yes: {blue} and {yellow}. Now look at the other two pegs. How many of them does the code have in another slot? Choose that number on the right.</source>
        <translation>Ja: {blue} und {yellow}. Sieh dir nun die anderen beiden Steine an. Wie viele davon hat der Code auf einem anderen Feld? Wähle diese Zahl rechts.</translation>
    </message>
    <message>
        <source>First the pegs in place. Both rows have {red} in slot 1, so those two are partners: {reply10}.</source>
        <translation>Zuerst die Steine am richtigen Platz. Beide Reihen haben {red} auf Feld 1, also sind diese zwei Partner: {reply10}.</translation>
    </message>
    <message>
        <source>The guess has {red} again, in slot 2. But the code has only one, and that has its partner. So this peg earns nothing.</source>
        <translation>Der Versuch hat {red} noch einmal, auf Feld 2. Aber der Code hat nur einen solchen Stein, und der hat schon seinen Partner. Also bekommt dieser nichts.</translation>
    </message>
    <message>
        <source>The guess has {blue} twice, and the code has it once, in another slot. So just one of the two is misplaced. The reply is {reply11}.</source>
        <translation>Der Versuch hat {blue} zweimal, der Code einmal, auf einem anderen Feld. Also ist nur einer der beiden versetzt. Die Antwort ist {reply11}.</translation>
    </message>
    <message>
        <source>Begin with the pegs that are in place. How many slots have the same colour in the guess and in the code? Choose that number on the left.</source>
        <translation>Beginne mit den Steinen am richtigen Platz. Wie viele Felder haben im Versuch und im Code dieselbe Farbe? Wähle diese Zahl links.</translation>
    </message>
    <message>
        <source>From now on the code is hidden, as in a real game. Each row shows a guess, and on its right the reply that it got. The replies are your clues.</source>
        <translation>Von jetzt an ist der Code verdeckt, wie im echten Spiel. Jede Reihe zeigt einen Versuch und rechts seine Antwort. Die Antworten sind deine Spuren.</translation>
    </message>
    <message>
        <source>Row {row1} earned no small pegs at all. That is good news: none of its colours is in the code. So I cross out {red} and {blue}.</source>
        <translation>Reihe {row1} hat gar keinen Stift bekommen. Das ist eine gute Nachricht: Keine ihrer Farben ist im Code. Also streiche ich {red} und {blue}.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs, but it does not say for which pegs. Any of its colours might be in the code, so I cross out none of them.</source>
        <translation>Reihe {row2} hat zwei Stifte bekommen, sagt aber nicht, für welche Steine. Jede ihrer Farben könnte im Code sein, also streiche ich keine.</translation>
    </message>
    <message>
        <source>Row {row2} earned nothing. Cross out each of its three colours: click them among the six pegs by the board, or type their numbers.</source>
        <translation>Reihe {row2} hat nichts bekommen. Streiche ihre drei Farben: Klicke sie unter den sechs Steinen am Brett an oder tippe ihre Zahlen.</translation>
    </message>
    <message>
        <source>A reply can also tell you where a colour is not. Let us see what cannot be in slot 1, on the left.</source>
        <translation>Eine Antwort kann auch sagen, wo eine Farbe nicht steht. Sehen wir, was nicht auf Feld 1 stehen kann, ganz links.</translation>
    </message>
    <message>
        <source>Row {row2} got {reply11}. One of its pegs is in place, and that might be {green} in slot 1. So this row crosses out nothing.</source>
        <translation>Reihe {row2} bekam {reply11}. Einer ihrer Steine ist am richtigen Platz, vielleicht {green} auf Feld 1. Diese Reihe streicht also nichts.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place either. Mark the colour that it has in slot 3 too.</source>
        <translation>Auch Reihe {row2} hat keinen Stein am richtigen Platz. Markiere auch ihre Farbe auf Feld 3.</translation>
    </message>
    <message>
        <source>Nobody can keep every clue in their head, so you have a notebook. It has a line for each colour, and a box for each slot. The last box says how many pegs of that colour the code has.</source>
        <translation>Niemand kann sich jede Spur merken, darum hast du ein Notizbuch. Es hat eine Zeile für jede Farbe und ein Kästchen für jedes Feld. Das letzte Kästchen sagt, wie oft die Farbe im Code ist.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. So I write 0 for {red}, {blue} and {green}, which crosses out their whole lines.</source>
        <translation>Reihe {row1} hat nichts bekommen. Also schreibe ich 0 für {red}, {blue} und {green}, und das streicht ihre ganzen Zeilen.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. So I cross out a box for each of its pegs: {yellow} in slots 1 and 2, {purple} in slot 3 and {orange} in slot 4.</source>
        <translation>Reihe {row2} hat keinen Stein am richtigen Platz. Also streiche ich für jeden ihrer Steine ein Kästchen: {yellow} auf Feld 1 und 2, {purple} auf Feld 3 und {orange} auf Feld 4.</translation>
    </message>
    <message>
        <source>If you are stuck, press Hint. First it only says where to look:</source>
        <translation>Wenn du feststeckst, drücke Hinweis. Zuerst sagt er nur, wohin du schauen sollst:</translation>
    </message>
    <message>
        <source>Press it again, and it writes the fact in your notebook:</source>
        <translation>Drückst du noch einmal, schreibt er die Tatsache in dein Notizbuch:</translation>
    </message>
    <message>
        <source>Now each slot has only one box left, so that must be its colour. The code is {code6564}.</source>
        <translation>Jetzt hat jedes Feld nur noch ein Kästchen, und das muss seine Farbe sein. Der Code ist {code6564}.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. In the notebook, find the lines of {blue}, {purple} and {orange}. Click the last box of each once, to write 0.</source>
        <translation>Reihe {row1} hat nichts bekommen. Suche im Notizbuch die Zeilen für {blue}, {purple} und {orange}. Klicke je einmal auf das letzte Kästchen, um 0 zu schreiben.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. Click one box for each of its pegs, to cross it out: {red} in slots 1 and 4, {green} in slot 2 and {yellow} in slot 3.</source>
        <translation>Reihe {row2} hat keinen Stein am richtigen Platz. Streiche mit einem Klick ein Kästchen je Stein: {red} auf Feld 1 und 4, {green} auf Feld 2 und {yellow} auf Feld 3.</translation>
    </message>
    <message>
        <source>Row {row3} has no peg in place either. Cross out its four boxes in the same way.</source>
        <translation>Auch Reihe {row3} hat keinen Stein am richtigen Platz. Streiche ihre vier Kästchen genauso.</translation>
    </message>
    <message>
        <source>Each slot has one box left. Fill the empty row with those colours, from the left: click the pegs by the board, or type their numbers.</source>
        <translation>Jedes Feld hat noch ein Kästchen. Fülle die leere Reihe von links mit diesen Farben: Klicke auf die Steine am Brett oder tippe ihre Zahlen.</translation>
    </message>
    <message>
        <source>Begin with what is easy. Row {row1} earned nothing, so {red} and {blue} are out.</source>
        <translation>Beginne mit dem Leichten. Reihe {row1} hat nichts bekommen, also sind {red} und {blue} raus.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs. They cannot be for {red}, which is out. That leaves only {green} and {yellow}, so both are in the code.</source>
        <translation>Reihe {row2} hat zwei Stifte bekommen. Für {red} können sie nicht sein, das ist raus. Es bleiben nur {green} und {yellow}, also sind beide im Code.</translation>
    </message>
    <message>
        <source>Count the pegs in place in the same way. Row {row3} has three. Its {red} is out, so the other three must be the ones in place.</source>
        <translation>Zähle die Steine am richtigen Platz genauso. Reihe {row3} hat drei. Da {red} raus ist, müssen es die anderen drei sein.</translation>
    </message>
    <message>
        <source>We know that {green} is in the code, and only slot 2 is left for it. The code is {code4356}.</source>
        <translation>Wir wissen, dass {green} im Code ist, und dafür bleibt nur Feld 2. Der Code ist {code4356}.</translation>
    </message>
    <message>
        <source>Rows {rows12} are the same but for slot 1, where {red} became {purple}.</source>
        <translation>Die Reihen {rows12} sind gleich, bis auf Feld 1: Dort wurde {red} zu {purple}.</translation>
    </message>
    <message>
        <source>And the pegs in place went up, from one to two. Only the new peg can have done that, so {purple} is in slot 1.</source>
        <translation>Und die Steine am richtigen Platz stiegen von einem auf zwei. Das kann nur der neue Stein gewesen sein, also steht {purple} auf Feld 1.</translation>
    </message>
    <message>
        <source>It works both ways. Had they gone down, the old peg would have been right. Had they stayed the same, neither colour could be in that slot.</source>
        <translation>Das geht in beide Richtungen. Wären es weniger geworden, hätte der alte Stein gestimmt. Wären es gleich viele geblieben, stünde keine der beiden Farben dort.</translation>
    </message>
    <message>
        <source>When nothing is plain to see, suppose something, and follow it through. If it clashes with a reply, then the opposite must be true.</source>
        <translation>Wenn nichts offensichtlich ist, nimm etwas an und denke es zu Ende. Widerspricht es einer Antwort, muss das Gegenteil stimmen.</translation>
    </message>
    <message>
        <source>Row {row2} has three in place, so just one of its pegs is wrong. Suppose that it is the first. I press Suppose in the notebook, and cross that box out in pencil.</source>
        <translation>Reihe {row2} hat drei am richtigen Platz, also ist nur ein Stein falsch. Angenommen, es ist der erste. Ich drücke im Notizbuch Annehmen und streiche das Kästchen mit Bleistift.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} must be in place. I pencil them in.</source>
        <translation>Dann müssen die anderen drei Steine von Reihe {row2} richtig stehen. Ich trage sie mit Bleistift ein.</translation>
    </message>
    <message>
        <source>Yes, only slot 2. Leave it out. The code still has {code455}, and the guess {code544}. How many of them can you pair up by colour? Choose that number on the right.</source>
        <translation>Ja, nur Feld 2. Lass es beiseite. Der Code hat noch {code455}, der Versuch {code544}. Wie viele Paare gleicher Farbe ergibt das? Wähle diese Zahl rechts.</translation>
    </message>
    <message>
        <source>A guess or a code can have a colour more than once. But each peg of the code is matched only once, and pegs in the right place are matched first.</source>
        <translation>Eine Farbe kann in einem Versuch oder Code mehrmals vorkommen. Aber jeder Stein des Codes bekommt höchstens einen Partner, und Steine am richtigen Platz sind zuerst dran.</translation>
    </message>
    <message>
        <source>Row {row1} got {reply02}. None of its pegs is in place, so I cross out each of them in its slot. The code may still have {red} somewhere, but not in slot 1.</source>
        <translation>Reihe {row1} bekam {reply02}. Keiner ihrer Steine ist am richtigen Platz, also streiche ich jeden auf seinem Feld. Der Code kann {red} irgendwo haben, aber nicht auf Feld 1.</translation>
    </message>
    <message>
        <source>Row {row1} has no peg in place. Which colour does it have in slot 3? Click that colour among the six pegs by the board.</source>
        <translation>Reihe {row1} hat keinen Stein am richtigen Platz. Welche Farbe hat sie auf Feld 3? Klicke diese Farbe unter den sechs Steinen am Brett an.</translation>
    </message>
    <message>
        <source>You can add rows up, if they share no colour. Rows {rows12} earned two small pegs each, which makes four: the whole code! So the two colours in neither row are out. Click them by the board.</source>
        <translation>Reihen ohne gemeinsame Farbe kannst du zusammenzählen. Die Reihen {rows12} haben je zwei Stifte, zusammen vier: der ganze Code! Die zwei Farben, die in keiner stehen, sind also raus. Klicke sie am Brett an.</translation>
    </message>
    <message>
        <source>These rows differ only in their last peg. Row {row2} earned three small pegs, and row {row1} only two. Which new peg earned the extra one? Click its colour by the board.</source>
        <translation>Diese Reihen unterscheiden sich nur im letzten Stein. Reihe {row2} bekam drei Stifte, Reihe {row1} nur zwei. Welcher neue Stein brachte den dritten? Klicke seine Farbe am Brett an.</translation>
    </message>
    <message>
        <source>Now look at row {row1}. It has one peg in place. But the pencil marks cross out all four of its pegs. That is a clash!</source>
        <translation>Sieh dir nun Reihe {row1} an. Sie hat einen Stein am richtigen Platz. Aber der Bleistift streicht alle ihre vier Steine. Das ist ein Widerspruch!</translation>
    </message>
    <message>
        <source>So what I supposed was wrong. I rub out the pencil, and write the opposite in ink: {red} is in slot 1.</source>
        <translation>Meine Annahme war also falsch. Ich radiere den Bleistift weg und schreibe das Gegenteil mit Tinte: {red} steht auf Feld 1.</translation>
    </message>
    <message>
        <source>Suppose that {yellow} is not in slot 4. Press Suppose in the notebook, and then click that box once.</source>
        <translation>Nimm an, {yellow} stehe nicht auf Feld 4. Drücke im Notizbuch Annehmen und klicke dann einmal auf dieses Kästchen.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} are in place. Click each of their boxes twice, to pencil them in.</source>
        <translation>Dann stehen die anderen drei Steine von Reihe {row2} richtig. Klicke je zweimal auf ihre Kästchen, um sie einzutragen.</translation>
    </message>
    <message>
        <source>Now no peg of row {row1} can be in place, but its reply says that one is. A clash! Press Rub out, and then Write it in.</source>
        <translation>Nun kann kein Stein von Reihe {row1} richtig stehen, aber laut Antwort tut es einer. Ein Widerspruch! Drücke Radieren und dann Eintragen.</translation>
    </message>
    <message>
        <source>Only a guess that fits every row can be the code. To check one, pretend that it is the code. Would each row have got the reply that it did?</source>
        <translation>Nur ein Versuch, der zu jeder Reihe passt, kann der Code sein. Tu zur Probe so, als wäre er der Code. Hätte jede Reihe ihre Antwort bekommen?</translation>
    </message>
    <message>
        <source>Could the code be {code1356}? Then row {row1} would have {red} in place, and nothing else: {reply10}. That is just what it got.</source>
        <translation>Könnte der Code {code1356} sein? Dann hätte Reihe {row1} {red} am richtigen Platz und sonst nichts: {reply10}. Genau das hat sie bekommen.</translation>
    </message>
    <message>
        <source>But row {row2} would have {red} and {green} in place: {reply20}. It really got {reply01}. So this cannot be the code.</source>
        <translation>Aber Reihe {row2} hätte {red} und {green} am richtigen Platz: {reply20}. Tatsächlich bekam sie {reply01}. Das kann also nicht der Code sein.</translation>
    </message>
    <message>
        <source>With {code3526}, both rows would get their real replies, so it fits. “Try my row against the others” does this check for you, and shows it beside each row.</source>
        <translation>Mit {code3526} bekämen beide Reihen ihre echten Antworten, also passt es. „Meine Reihe an den anderen prüfen“ macht diese Probe für dich und zeigt sie neben jeder Reihe.</translation>
    </message>
    <message>
        <source>Pick {code1325}. Then pretend that it is the code: what would row {row1} get?</source>
        <translation>Wähle {code1325}. Tu dann so, als wäre das der Code: Was bekäme Reihe {row1}?</translation>
    </message>
    <message>
        <source>It would get {reply12}, but it really got {reply11}. So this one does not fit. Pick the other.</source>
        <translation>Sie bekäme {reply12}, tatsächlich aber {reply11}. Dieser passt also nicht. Wähle den anderen.</translation>
    </message>
    <message>
        <source>Now row {row1} would have {red} in place and {green} misplaced, and row {row2} would have {orange} in place. Both match their replies, so check your answer.</source>
        <translation>Jetzt hätte Reihe {row1} {red} richtig und {green} versetzt, und Reihe {row2} hätte {orange} richtig. Beides stimmt mit den Antworten überein, also prüfe deine Lösung.</translation>
    </message>
    <message>
        <source>You need not hunt for a guess that fits: you can build one. Take a row. Keep as many of its pegs as are in place, move as many as are misplaced, and drop the rest.</source>
        <translation>Einen passenden Versuch musst du nicht suchen: Du kannst ihn bauen. Nimm eine Reihe. Behalte so viele Steine, wie richtig sind, versetze so viele, wie versetzt sind, und streiche den Rest.</translation>
    </message>
    <message>
        <source>The reply does not say which pegs those are, so you just choose. Start with the row that has the most small pegs.</source>
        <translation>Die Antwort sagt nicht, welche Steine das sind, also wählst du einfach. Beginne mit der Reihe, die die meisten Stifte hat.</translation>
    </message>
    <message>
        <source>Then take the next row. First count what your guess already shares with it.</source>
        <translation>Nimm dann die nächste Reihe. Zähle zuerst, was dein Versuch schon mit ihr teilt.</translation>
    </message>
    <message>
        <source>Last, fill the gaps.</source>
        <translation>Zuletzt füllst du die Lücken.</translation>
    </message>
    <message>
        <source>Start with row {row1}. It has two in place, so keep any two. Let us keep the first two: put {red} in slot 1 and {blue} in slot 2.</source>
        <translation>Beginne mit Reihe {row1}. Sie hat zwei am richtigen Platz, also behalte zwei beliebige. Nehmen wir die ersten beiden: Setze {red} auf Feld 1 und {blue} auf Feld 2.</translation>
    </message>
    <message>
        <source>It has one misplaced, so move one of the others. Let us move {green} to slot 4, and drop {yellow}. Click slot 4 first, and then the colour.</source>
        <translation>Sie hat einen versetzten, also versetze einen der anderen. Versetzen wir {green} auf Feld 4 und streichen {yellow}. Klicke erst auf Feld 4, dann auf die Farbe.</translation>
    </message>
    <message>
        <source>Row {row2} needs one in place, and you have none of its pegs yet. Only slot 3 is free, so keep its {orange} there.</source>
        <translation>Reihe {row2} braucht einen am richtigen Platz, und du hast noch keinen ihrer Steine. Nur Feld 3 ist frei, also behalte dort {orange}.</translation>
    </message>
    <message>
        <source>A choice that suits one row may not suit the next. That is no mistake: go back to your last choice, and choose again.</source>
        <translation>Eine Wahl, die zu einer Reihe passt, kann an der nächsten scheitern. Das ist kein Fehler: Geh zu deiner letzten Wahl zurück und wähle neu.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. I choose to keep the first two.</source>
        <translation>Reihe {row1} hat zwei am richtigen Platz. Ich entscheide mich, die ersten beiden zu behalten.</translation>
    </message>
    <message>
        <source>But row {row2} has those same two pegs, and only one in place. No way of filling the gaps can mend that, so my choice has failed.</source>
        <translation>Aber Reihe {row2} hat dieselben zwei Steine und nur einen am richtigen Platz. Keine Füllung der Lücken kann das heilen, meine Wahl ist also gescheitert.</translation>
    </message>
    <message>
        <source>I go back to row {row1}, and choose again. This time I keep {red} and {green}, and drop {blue} and {yellow}.</source>
        <translation>Ich gehe zurück zu Reihe {row1} und wähle neu. Diesmal behalte ich {red} und {green} und streiche {blue} und {yellow}.</translation>
    </message>
    <message>
        <source>Now row {row2} has its one in place, so I drop its other colours too. That leaves {red} and {green} to fill the gaps. It fits! If you are ever stuck, “Build a guess” finds a way.</source>
        <translation>Jetzt hat Reihe {row2} ihren einen richtigen Stein, also streiche ich auch ihre anderen Farben. Für die Lücken bleiben {red} und {green}. Es passt! Wenn du feststeckst, findet „Versuch bauen“ einen Weg.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. Try keeping the first two: put {green} in slot 1 and {yellow} in slot 2.</source>
        <translation>Reihe {row1} hat zwei am richtigen Platz. Behalte versuchsweise die ersten beiden: Setze {green} auf Feld 1 und {yellow} auf Feld 2.</translation>
    </message>
    <message>
        <source>Row {row2} would now have two in place, but it has only one. Go back: take {yellow} out with Backspace, or drag it away. Keep {purple} in slot 3 instead.</source>
        <translation>Reihe {row2} hätte jetzt zwei am richtigen Platz, hat aber nur einen. Geh zurück: Entferne {yellow} mit der Rücktaste oder zieh es weg. Behalte stattdessen {purple} auf Feld 3.</translation>
    </message>
    <message>
        <source>Row {row1} also has one to move. Move {yellow} to slot 4, and drop {orange}.</source>
        <translation>Reihe {row1} hat auch einen zum Versetzen. Versetze {yellow} auf Feld 4 und streiche {orange}.</translation>
    </message>
    <message>
        <source>Row {row2} now has {green} in place and {yellow} misplaced, which is just right. Fill the gap with a colour that changes neither reply: use {purple} again.</source>
        <translation>Reihe {row2} hat jetzt {green} richtig und {yellow} versetzt, das stimmt genau. Fülle die Lücke mit einer Farbe, die keine Antwort ändert: Nimm noch einmal {purple}.</translation>
    </message>
    <message>
        <source>Now for a whole game, with one rule: every guess must fit all the rows before it. Players who do just that need fewer than five guesses on average.</source>
        <translation>Nun ein ganzes Spiel, mit einer Regel: Jeder Versuch muss zu allen Reihen davor passen. Wer nur das tut, braucht im Schnitt weniger als fünf Versuche.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits. I play {code1123}.</source>
        <translation>Es gibt noch keine Reihen, also passt jeder Versuch. Ich spiele {code1123}.</translation>
    </message>
    <message>
        <source>Row {row1} has one in place and one to move. I keep {red} in slot 1, move {blue}, and drop {green}. New colours fill the gaps.</source>
        <translation>Reihe {row1} hat einen am richtigen Platz und einen zum Versetzen. Ich behalte {red} auf Feld 1, versetze {blue} und streiche {green}. Neue Farben füllen die Lücken.</translation>
    </message>
    <message>
        <source>Row {row2} has none in place, so that {red} was wrong. From row {row1} I now keep {green} and move {blue}. Row {row2} needs one more, so I move {purple}. The last gap gets {orange}.</source>
        <translation>Reihe {row2} hat keinen am richtigen Platz, also war {red} dort falsch. Aus Reihe {row1} behalte ich nun {green} und versetze {blue}. Reihe {row2} braucht noch einen, also versetze ich {purple}. In die letzte Lücke kommt {orange}.</translation>
    </message>
    <message>
        <source>Row {row3} has two in place and two to move. I keep {orange} and {green}, and swap the other two. That fits rows {rows12} as well.</source>
        <translation>Reihe {row3} hat zwei am richtigen Platz und zwei zum Versetzen. Ich behalte {orange} und {green} und tausche die anderen beiden. Das passt auch zu den Reihen {rows12}.</translation>
    </message>
    <message>
        <source>Here are all 13, each after its reply. Learn them a few at a time. Looking at the card counts as help, but what you know by heart does not.</source>
        <translation>Hier sind alle 13, jeder hinter seiner Antwort. Lerne sie nach und nach. Auf die Karte zu schauen zählt als Hilfe, was du auswendig weißt, nicht.</translation>
    </message>
    <message>
        <source>A guess splits the codes that fit into groups, one for each reply that it could get. More and smaller groups usually mean a quicker win. The card has two rules for that.</source>
        <translation>Ein Versuch teilt die passenden Codes in Gruppen, eine für jede mögliche Antwort. Mehr und kleinere Gruppen bedeuten meist einen schnelleren Sieg. Die Karte hat dafür zwei Regeln.</translation>
    </message>
    <message>
        <source>With six codes or fewer, list them, and imagine playing each. Now three are left: {code3234}; {code3451}; {code4251}.</source>
        <translation>Bei sechs Codes oder weniger schreibst du sie auf und spielst jeden in Gedanken. Jetzt sind drei übrig: {code3234}; {code3451}; {code4251}.</translation>
    </message>
    <message>
        <source>Cracked in four! When it is your turn, “Build a guess” and “Try my row against the others” are there if you need them.</source>
        <translation>In vier geknackt! Wenn du dran bist, helfen dir bei Bedarf „Versuch bauen“ und „Meine Reihe an den anderen prüfen“.</translation>
    </message>
    <message>
        <source>“Build a guess” shows how:</source>
        <translation>„Versuch bauen“ zeigt, wie es geht:</translation>
    </message>
    <message>
        <source>The mathematician Donald Knuth found a way for computers to crack the code. In this chapter you learn a method that beats his average, and fits on one card. It begins with the opening.</source>
        <translation>Der Mathematiker Donald Knuth fand einen Weg, wie Computer den Code knacken. In diesem Kapitel lernst du eine Methode, die seinen Schnitt schlägt und auf eine Karte passt. Sie beginnt mit der Eröffnung.</translation>
    </message>
    <message>
        <source>At the start, 1,296 codes fit. The bars show how many are left after each reply. A row of one colour can get only five replies, and the worst leaves 625 codes.</source>
        <translation>Zu Beginn passen 1.296 Codes. Die Balken zeigen, wie viele nach jeder Antwort bleiben. Eine einfarbige Reihe kann nur fünf Antworten bekommen, und die schlechteste lässt 625 Codes.</translation>
    </message>
    <message>
        <source>A pair and two single colours can get 14 replies, and even the worst leaves only 276 codes. No opening wins sooner on average.</source>
        <translation>Ein Paar und zwei einzelne Farben können 14 Antworten bekommen, und selbst die schlechteste lässt nur 276 Codes. Keine Eröffnung gewinnt im Schnitt früher.</translation>
    </message>
    <message>
        <source>Any colours will do, in any order. But the card always opens with {code1123}, so that you can learn what comes next by heart.</source>
        <translation>Farben und Reihenfolge sind egal. Aber die Karte eröffnet immer mit {code1123}, damit du auswendig lernen kannst, was folgt.</translation>
    </message>
    <message>
        <source>Begin with the pair: put {red} in slots 1 and 2.</source>
        <translation>Beginne mit dem Paar: Setze {red} auf Feld 1 und 2.</translation>
    </message>
    <message>
        <source>Now two single colours: {blue}, and then {green}.</source>
        <translation>Nun zwei einzelne Farben: {blue} und dann {green}.</translation>
    </message>
    <message>
        <source>If {code1123} does not win, it gets one of 13 replies. The method card has a good second guess for each, so you need not think.</source>
        <translation>Wenn {code1123} nicht gewinnt, bekommt es eine von 13 Antworten. Die Methodenkarte hat für jede einen guten zweiten Versuch, du musst also nicht grübeln.</translation>
    </message>
    <message>
        <source>This is the commonest reply: {reply01}. The card answers it with {code2445}. That fits, since it moves {blue} and drops the rest. And it tries two new colours.</source>
        <translation>Das ist die häufigste Antwort: {reply01}. Die Karte spielt darauf {code2445}. Das passt, denn es versetzt {blue} und streicht den Rest. Und es probiert zwei neue Farben.</translation>
    </message>
    <message>
        <source>It does not matter which new colours you try. So {code2664} is just as good: remember the shape.</source>
        <translation>Welche neuen Farben du probierst, ist egal. Also ist {code2664} genauso gut: Merke dir die Form.</translation>
    </message>
    <message>
        <source>Press “Method card”, and find the reply {reply10}. Fill the row with the guess that stands beside it.</source>
        <translation>Drücke „Methodenkarte“ und suche die Antwort {reply10}. Fülle die Reihe mit dem Versuch, der daneben steht.</translation>
    </message>
    <message>
        <source>While more than six codes fit, make your guess fit, with as many different colours as you can. Here 30 fit, and I can use four colours.</source>
        <translation>Solange mehr als sechs Codes passen, baue einen passenden Versuch mit so vielen verschiedenen Farben wie möglich. Hier passen 30, und ich kann vier Farben nehmen.</translation>
    </message>
    <message>
        <source>If I play {code3234} and miss, both of the others give the same reply. I would still have to guess between them.</source>
        <translation>Spiele ich {code3234} und treffe nicht, geben beide anderen dieselbe Antwort. Ich müsste zwischen ihnen noch raten.</translation>
    </message>
    <message>
        <source>If I play {code3451}, each code gives a different reply. So I win now, or next time for sure. Play the code that tells most of them apart.</source>
        <translation>Spiele ich {code3451}, gibt jeder Code eine andere Antwort. Ich gewinne also jetzt oder sicher beim nächsten Mal. Spiele den Code, der die meisten unterscheidet.</translation>
    </message>
    <message>
        <source>Only these three codes fit. Pick {code1222}. What reply would it get from each of the other two?</source>
        <translation>Nur diese drei Codes passen. Wähle {code1222}. Welche Antwort bekäme er von jedem der beiden anderen?</translation>
    </message>
    <message>
        <source>Both would give {reply10}, so it cannot tell them apart. Now pick {code1115}, and ask the same.</source>
        <translation>Beide gäben {reply10}, er kann sie also nicht unterscheiden. Wähle nun {code1115} und frage dasselbe.</translation>
    </message>
    <message>
        <source>It would get {reply30} from {code1155}, and {reply10} from {code1222}. That tells them all apart, so check your answer.</source>
        <translation>Er bekäme {reply30} von {code1155} und {reply10} von {code1222}. Das unterscheidet alle, also prüfe deine Lösung.</translation>
    </message>
    <message>
        <source>Here the code begins with {code112}. Only its last peg is unknown: it is {red}, {blue}, {purple} or {orange}.</source>
        <translation>Hier beginnt der Code mit {code112}. Nur sein letzter Stein ist unbekannt: {red}, {blue}, {purple} oder {orange}.</translation>
    </message>
    <message>
        <source>A guess that fits tries just one of the four. If it misses, three are still left.</source>
        <translation>Ein passender Versuch probiert nur eine der vier Farben. Trifft er nicht, bleiben noch drei.</translation>
    </message>
    <message>
        <source>So I test two at once: {purple} in slot 4, and {orange} in another slot. The rest is {yellow}, which is out. A peg in place means {purple}, and a misplaced one means {orange}.</source>
        <translation>Also teste ich zwei zugleich: {purple} auf Feld 4 und {orange} auf einem anderen Feld. Der Rest ist {yellow}, das ist raus. Ein richtiger Stein bedeutet {purple}, ein versetzter {orange}.</translation>
    </message>
    <message>
        <source>This trick is an extra: the card beats Knuth without it. Use it when one slot is open, and four or more colours could fill it.</source>
        <translation>Dieser Trick ist eine Zugabe: Die Karte schlägt Knuth auch ohne ihn. Nutze ihn, wenn ein Feld offen ist und vier oder mehr Farben dort stehen könnten.</translation>
    </message>
    <message>
        <source>The code begins with {code225}, and ends with {blue}, {yellow}, {purple} or {orange}. Test one of them in its place: click slot 4, and put {yellow} there.</source>
        <translation>Der Code beginnt mit {code225} und endet auf {blue}, {yellow}, {purple} oder {orange}. Teste eine Farbe an ihrem Platz: Klicke auf Feld 4 und setze dort {yellow}.</translation>
    </message>
    <message>
        <source>Test another in a different slot: put {orange} in slot 1.</source>
        <translation>Teste eine zweite auf einem anderen Feld: Setze {orange} auf Feld 1.</translation>
    </message>
    <message>
        <source>Fill the rest with {red}. It is out, so it cannot muddle the reply.</source>
        <translation>Fülle den Rest mit {red}. Diese Farbe ist raus und kann die Antwort nicht stören.</translation>
    </message>
    <message>
        <source>A computer can always win in five guesses. The card sometimes needs more, but it is quicker on average than Knuth’s way. Watch its four parts in one game.</source>
        <translation>Ein Computer kann immer in fünf Versuchen gewinnen. Die Karte braucht manchmal mehr, ist aber im Schnitt schneller als Knuths Weg. Sieh ihre vier Teile in einem Spiel.</translation>
    </message>
    <message>
        <source>First, the opening: {code1123}.</source>
        <translation>Erstens die Eröffnung: {code1123}.</translation>
    </message>
    <message>
        <source>Second, the guess that I know by heart for {reply01}: {code2445}.</source>
        <translation>Zweitens der Versuch, den ich für {reply01} auswendig weiß: {code2445}.</translation>
    </message>
    <message>
        <source>Third, while more than six codes fit: make it fit, with as many different colours as I can.</source>
        <translation>Drittens, solange mehr als sechs Codes passen: ein passender Versuch mit so vielen verschiedenen Farben wie möglich.</translation>
    </message>
    <message>
        <source>Fourth, with six codes or fewer: the one that tells most of them apart. Each of these three would give a different reply, so guess 5 cannot miss.</source>
        <translation>Viertens, bei sechs Codes oder weniger: der, der die meisten unterscheidet. Jeder dieser drei gäbe eine andere Antwort, also trifft Versuch 5 sicher.</translation>
    </message>
    <message>
        <source>Cracked in five. That is the whole method!</source>
        <translation>In fünf geknackt. Das ist die ganze Methode!</translation>
    </message>
    <message>
        <source>Look for the row that earned nothing.</source>
        <translation>Suche die Reihe, die keinen Stift bekommen hat.</translation>
    </message>
    <message>
        <source>A code fits if it would have given every reply on the board. Use only the colours that are left.</source>
        <translation>Ein Code passt, wenn mit ihm genau die Antworten auf dem Brett herauskämen. Nimm nur die Farben, die noch übrig sind.</translation>
    </message>
    <message>
        <source>Count a reply’s small pegs, of both kinds together. That is how many pegs the row shares with the code.</source>
        <translation>Zähle die Stifte einer Antwort, beide Sorten zusammen. So viele Steine hat die Reihe mit dem Code gemeinsam.</translation>
    </message>
    <message>
        <source>Begin with the row that earned nothing.</source>
        <translation>Fang mit der Reihe an, die keinen Stift bekommen hat.</translation>
    </message>
    <message>
        <source>When two rows differ in only one slot, any change in their replies comes from that slot.</source>
        <translation>Unterscheiden sich zwei Reihen nur auf einem Feld, dann liegt jeder Unterschied in ihren Antworten an diesem Feld.</translation>
    </message>
    <message>
        <source>Three colours are out. Open again, with those that are left.</source>
        <translation>Drei Farben sind ausgeschlossen. Eröffne noch einmal mit den übrigen.</translation>
    </message>
    <message>
        <source>When the codes that fit are very alike, trying them one by one is slow. A test that cannot win can tell more of them apart at once.</source>
        <translation>Sind sich die passenden Codes sehr ähnlich, dauert es lange, sie einzeln zu probieren. Ein Test, der nicht gewinnen kann, unterscheidet oft mehr von ihnen auf einmal.</translation>
    </message>
</context>
<context>
    <name>LessonButton</name>
    <message>
        <source>Up next</source>
        <translation>Jetzt dran</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Guessing</source>
        <extracomment>This and the next four name levels on a scale, where there is little room.</extracomment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Reading the replies</source>
        <translation>Antworten lesen</translation>
    </message>
    <message>
        <source>Every guess fits</source>
        <translation>Jeder Versuch passt</translation>
    </message>
    <message>
        <source>Knuth</source>
        <translation>Knuth</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Your level in Classic, with luck taken out</source>
        <translation>Dein Niveau in Klassisch, ohne Glück und Pech</translation>
    </message>
    <message numerus="yes">
        <source>Your level in Classic, from your last %n game(s) without help, with luck taken out</source>
        <translation>
            <numerusform>Dein Niveau in Klassisch, aus deinem letzten %n Spiel ohne Hilfe, Glück und Pech herausgerechnet</numerusform>
            <numerusform>Dein Niveau in Klassisch, aus deinen letzten %n Spielen ohne Hilfe, Glück und Pech herausgerechnet</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} guesses a game</source>
        <extracomment>The figure always has decimals.</extracomment>
        <translation>{level} Versuche pro Spiel</translation>
    </message>
    <message numerus="yes">
        <source>Play %n game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Spiele %n Spiel Klassisch (Standardregeln) ohne Hilfe, um es zu sehen</numerusform>
            <numerusform>Spiele %n Spiele Klassisch (Standardregeln) ohne Hilfe, um es zu sehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Spiele noch %n Spiel Klassisch (Standardregeln) ohne Hilfe, um es zu sehen</numerusform>
            <numerusform>Spiele noch %n Spiele Klassisch (Standardregeln) ohne Hilfe, um es zu sehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>Deine Spiele konnten nicht benotet werden</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Ich sehe mir deine Spiele an…</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Niveau: {level}</translation>
    </message>
    <message>
        <source>Level: not known yet. {reason}</source>
        <translation>Niveau: noch unbekannt. {reason}</translation>
    </message>
    <message>
        <source>{change} better than when you began</source>
        <translation>{change} besser als am Anfang</translation>
    </message>
    <message>
        <source>{change} more than when you began</source>
        <translation>{change} mehr als am Anfang</translation>
    </message>
</context>
<context>
    <name>LevelScale</name>
    <message>
        <source>The scale, in guesses a game.</source>
        <translation>Die Skala, in Versuchen pro Spiel.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Use line {n}</source>
        <translation>Zeile {n} verwenden</translation>
    </message>
    <message>
        <source>Line {n}</source>
        <translation>Zeile {n}</translation>
    </message>
    <message>
        <source>I passed over “{words}”.</source>
        <translation>„{words}“ habe ich übergangen.</translation>
    </message>
    <message>
        <source>I took this for the code.</source>
        <translation>Das habe ich als den Code gelesen.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Its reply</source>
        <translation>Die Antwort dazu</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Spaltenkopf</translation>
    </message>
    <message>
        <source>Noted</source>
        <extracomment>A line that is no row, but says something about the rows, such as &quot;No repeats&quot;.</extracomment>
        <translation>Berücksichtigt</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message numerus="yes">
        <source>%Ln more line(s) passed over</source>
        <translation>
            <numerusform>%Ln weitere Zeile übergangen</numerusform>
            <numerusform>%Ln weitere Zeilen übergangen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListPage</name>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Replay as practice</source>
        <translation>Als Übung spielen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Your wins are being graded, and will then be sorted: {done} of {total}.</source>
        <translation>Deine Siege werden benotet und dann sortiert: {done} von {total}.</translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation>Spiele: {total}</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>{shown} von {total}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? Your statistics will change, and this cannot be undone.</source>
        <translation>
            <numerusform>%Ln Spiel löschen? Deine Statistik ändert sich, und das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%Ln Spiele löschen? Deine Statistik ändert sich, und das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
</context>
<context>
    <name>Making</name>
    <message>
        <source>Watch it think, or give the replies</source>
        <translation>Sieh ihm zu oder antworte selbst</translation>
    </message>
    <message>
        <source>Computer breaks yours</source>
        <translation>Der Computer rät</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>{variant}, computer</source>
        <translation>{variant}, Computer</translation>
    </message>
    <message>
        <source>Held out</source>
        <extracomment>Said of the player&apos;s code, here and in &quot;Cracked&quot;.</extracomment>
        <translation>Ungeknackt</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Geknackt</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>The computer ran out of rows.</source>
        <translation>Dem Computer sind die Reihen ausgegangen.</translation>
    </message>
    <message>
        <source>Your code held out!</source>
        <translation>Dein Code hat gehalten!</translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Der Computer brauchte %n Versuch</numerusform>
            <numerusform>Der Computer brauchte %n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>It was {pegs}.</source>
        <translation>Es war {pegs}.</translation>
    </message>
    <message>
        <source>The computer guesses</source>
        <translation>Der Computer rät</translation>
    </message>
    <message>
        <source>You hide a code, and the computer tries to find it before the rows run out.</source>
        <translation>Du versteckst einen Code, und der Computer versucht ihn zu finden, bevor die Reihen ausgehen.</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Antworten berichtigen</translation>
    </message>
    <message>
        <source>Keep it in my head</source>
        <translation>Im Kopf behalten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>The computer is never shown it. Or keep it in your head.</source>
        <translation>Der Computer bekommt ihn nie zu sehen. Du kannst ihn auch im Kopf behalten.</translation>
    </message>
    <message>
        <source>Fill in your code</source>
        <translation>Leg deinen Code fest</translation>
    </message>
    <message>
        <source>Reply to guess {row} again</source>
        <translation>Antworte neu auf Versuch {row}</translation>
    </message>
    <message>
        <source>Set the reply, then press Check. Esc leaves it as it was.</source>
        <translation>Stell die Antwort ein und drücke „Prüfen“. Mit Esc bleibt sie, wie sie war.</translation>
    </message>
    <message>
        <source>No code fits replies {rows}</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Kein Code passt zu den Antworten {rows}</translation>
    </message>
    <message>
        <source>No word that I know fits replies {rows}</source>
        <translation>Kein Wort, das ich kenne, passt zu den Antworten {rows}</translation>
    </message>
    <message>
        <source>Click one to correct it, or enter your code to find the slip.</source>
        <translation>Klicke auf eine, um sie zu berichtigen, oder gib deinen Code ein, um den Fehler zu finden.</translation>
    </message>
    <message>
        <source>The computer could not choose a guess</source>
        <translation>Der Computer konnte keinen Versuch wählen</translation>
    </message>
    <message>
        <source>One step scores this guess, and waits again.</source>
        <translation>„Ein Schritt“ wertet diesen Versuch und hält wieder an.</translation>
    </message>
    <message>
        <source>The computer is waiting</source>
        <translation>Der Computer wartet</translation>
    </message>
    <message>
        <source>Pause it to read why it chose each guess.</source>
        <translation>Drücke „Pause“, um zu lesen, warum er so rät.</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Der Computer spielt</translation>
    </message>
    <message>
        <source>Use the numbers below the board, or type both.</source>
        <translation>Nimm die Zahlen unter dem Brett oder tippe beide ein.</translation>
    </message>
    <message>
        <source>Set the reply, then press Check</source>
        <translation>Stell die Antwort ein und drücke „Prüfen“</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were wrong</source>
        <translation>
            <numerusform>%n Antwort war falsch</numerusform>
            <numerusform>%n Antworten waren falsch</numerusform>
        </translation>
    </message>
    <message>
        <source>Each marked row shows what it should have been.</source>
        <translation>Jede markierte Reihe zeigt, was richtig gewesen wäre.</translation>
    </message>
    <message>
        <source>For your code it should be {exact} in place, {misplaced} misplaced.</source>
        <translation>Bei deinem Code müsste es heißen: {exact} richtig, {misplaced} versetzt.</translation>
    </message>
    <message>
        <source>The reply to guess {row} was wrong</source>
        <translation>Die Antwort auf Versuch {row} war falsch</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Take turns at this computer</source>
        <translation>Abwechselnd an diesem Computer</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>{variant}, match</source>
        <translation>{variant}, Duell</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} gegen {second}</translation>
    </message>
    <message>
        <source>No handicap</source>
        <translation>Keine Vorgabe</translation>
    </message>
    <message>
        <source>First: {gift}</source>
        <extracomment>{gift} is what that player is given: hints, or points to start with.</extracomment>
        <translation>Spieler 1: {gift}</translation>
    </message>
    <message>
        <source>Second: {gift}</source>
        <translation>Spieler 2: {gift}</translation>
    </message>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n Punkt</numerusform>
            <numerusform>+%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>{maker} makes the code</source>
        <extracomment>{maker}, {breaker} and {winner} are names that the players have typed.</extracomment>
        <translation>{maker} legt den Code fest</translation>
    </message>
    <message>
        <source>{breaker} is guessing</source>
        <translation>{breaker} rät</translation>
    </message>
    <message>
        <source>{breaker}, look away.</source>
        <translation>{breaker}, bitte wegschauen.</translation>
    </message>
    <message>
        <source>{maker}, set your code</source>
        <translation>{maker}, leg deinen Code fest</translation>
    </message>
    <message>
        <source>The code is set and hidden.</source>
        <translation>Der Code ist festgelegt und verdeckt.</translation>
    </message>
    <message>
        <source>Over to {breaker}</source>
        <translation>{breaker} ist dran</translation>
    </message>
    <message>
        <source>{maker}’s code held out!</source>
        <translation>Der Code von {maker} hat gehalten!</translation>
    </message>
    <message numerus="yes">
        <source>{breaker} cracked it in %n!</source>
        <translation>
            <numerusform>{breaker} knackt ihn im %n. Versuch!</numerusform>
            <numerusform>{breaker} knackt ihn im %n. Versuch!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{maker} scores %n point(s) for the code.</source>
        <translation>
            <numerusform>{maker} bekommt %n Punkt für den Code.</numerusform>
            <numerusform>{maker} bekommt %n Punkte für den Code.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is a draw, at {more} each.</source>
        <translation>Das Duell endet unentschieden, {more} zu {more}.</translation>
    </message>
    <message>
        <source>{winner} wins the match, {more} to {fewer}!</source>
        <translation>{winner} gewinnt das Duell mit {more} zu {fewer}!</translation>
    </message>
    <message>
        <source>Hints cost you no points.</source>
        <translation>Hinweise kosten dich keine Punkte.</translation>
    </message>
    <message>
        <source>One thing for {breaker} to take away</source>
        <translation>Zum Merken für {breaker}</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>One player hides a code, and the other tries to find it before the rows run out. Then they swap.</source>
        <translation>Eine Person versteckt einen Code, und die andere versucht ihn zu finden, bevor die Reihen ausgehen. Dann wird getauscht.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Review round</source>
        <translation>Rückblick: Runde</translation>
    </message>
    <message>
        <source>The maker scores 1 for each row used, and 1 more if the code holds.</source>
        <translation>Wer den Code festlegt, bekommt 1 Punkt pro gespielter Reihe und 1 dazu, wenn der Code hält.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has a head start of %n point(s).</source>
        <translation>
            <numerusform>{name} hat %n Punkt Vorsprung.</numerusform>
            <numerusform>{name} hat %n Punkte Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may ask for hints.</source>
        <translation>{name} darf nach Hinweisen fragen.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Computer breaks your code</source>
        <translation>&amp;Computer knackt deinen Code</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Reihe</translation>
    </message>
    <message>
        <source>&amp;Place a peg</source>
        <translation>Stein &amp;setzen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Bewegen</translation>
    </message>
    <message>
        <source>Cop&amp;y guess</source>
        <translation>&amp;Versuch kopieren</translation>
    </message>
    <message>
        <source>Wh&amp;ile building</source>
        <translation>Beim Baue&amp;n</translation>
    </message>
    <message>
        <source>More he&amp;lp</source>
        <translation>Weitere Hi&amp;lfe</translation>
    </message>
    <message>
        <source>&amp;Notebook</source>
        <translation>&amp;Notizbuch</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>{command} ({key})</source>
        <translation>{command} ({key})</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Give it as many different colours as you can.</source>
        <translation>Gib ihm so viele verschiedene Farben wie möglich.</translation>
    </message>
    <message>
        <source>Give it as many different colours as you can. The hole counts as one.</source>
        <translation>Gib ihm so viele verschiedene Farben wie möglich. Das Loch zählt als eine.</translation>
    </message>
    <message>
        <source>Give it as many different digits as you can.</source>
        <translation>Gib ihm so viele verschiedene Ziffern wie möglich.</translation>
    </message>
    <message>
        <source>Give it as many different letters as you can.</source>
        <translation>Gib ihm so viele verschiedene Buchstaben wie möglich.</translation>
    </message>
    <message>
        <source>The method on one card</source>
        <translation>Die Methode auf einer Karte</translation>
    </message>
    <message>
        <source>In Classic, this method needs {average} guesses a game on average. Knuth’s method, which takes a computer, needs {knuth}.</source>
        <translation>Im klassischen Spiel braucht diese Methode im Schnitt {average} Versuche. Knuths Methode, für die man einen Computer braucht, kommt auf {knuth}.</translation>
    </message>
    <message>
        <source>The card’s opening and second guesses are for Classic with repeats. Here, use the rest of it from your first guess.</source>
        <translation>Eröffnung und zweite Versuche der Karte gelten für das klassische Spiel mit Wiederholungen. Hier nutzt du den Rest vom ersten Versuch an.</translation>
    </message>
    <message>
        <source>Playing with the card open counts as help.</source>
        <translation>Spielen mit offener Karte zählt als Hilfe.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Eröffne mit einem Paar und zwei Einzelnen</translation>
    </message>
    <message>
        <source>Play {code}.</source>
        <translation>Spiele {code}.</translation>
    </message>
    <message>
        <source>Look up your second guess</source>
        <translation>Schlag den zweiten Versuch nach</translation>
    </message>
    <message>
        <source>Find the reply to that opening, and play the guess beside it.</source>
        <translation>Suche die Antwort auf diese Eröffnung und spiele den Versuch daneben.</translation>
    </message>
    <message>
        <source>Play a guess that fits: if it were the code, every row would get the reply that it got.</source>
        <translation>Spiele einen Versuch, der passt: Wäre er der Code, bekäme jede Reihe genau ihre Antwort.</translation>
    </message>
    <message>
        <source>To find such a guess, go through the rows: keep as many pegs as were in place, move as many as were misplaced, and drop the rest.</source>
        <translation>Geh dazu die Reihen durch: Behalte so viele Steine, wie am richtigen Platz waren, versetze so viele, wie versetzt waren, und lass den Rest weg.</translation>
    </message>
    <message>
        <source>Make it fit</source>
        <translation>Mach ihn passend</translation>
    </message>
    <message>
        <source>With six codes or fewer, tell them apart</source>
        <translation>Bei höchstens sechs Codes: unterscheide sie</translation>
    </message>
    <message>
        <source>List the codes that fit. Take one, and work out the reply that it would get from each of the others. If those all differ, play it. If not, try the rest, and play one that gets the most different replies.</source>
        <translation>Schreib die passenden Codes auf. Nimm einen und überlege, welche Antwort er von jedem anderen bekäme. Sind alle verschieden, spiele ihn. Sonst probiere die übrigen und spiele einen mit den meisten verschiedenen Antworten.</translation>
    </message>
    <message>
        <source>After {reply}, play {code}.</source>
        <extracomment>{reply} is such as &quot;1 in place, 2 misplaced&quot;.</extracomment>
        <translation>Nach {reply} spiele {code}.</translation>
    </message>
    <message>
        <source>Only one code fits now. Find it, and play it.</source>
        <translation>Jetzt passt nur noch ein Code. Finde und spiele ihn.</translation>
    </message>
    <message>
        <source>Two codes fit now. Find either, and play it.</source>
        <translation>Jetzt passen zwei Codes. Finde einen davon und spiele ihn.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) now.</source>
        <translation>
            <numerusform>Jetzt passt %Ln Code.</numerusform>
            <numerusform>Jetzt passen %Ln Codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Method card: {part}</source>
        <translation>Methodenkarte: {part}</translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Close the card</source>
        <translation>Karte schließen</translation>
    </message>
</context>
<context>
    <name>MethodDialog</name>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Play with it</source>
        <translation>Damit spielen</translation>
    </message>
</context>
<context>
    <name>Misfit</name>
    <message>
        <source>It has {peg} in slot {slot}, where you uncovered another peg.</source>
        <translation>Er hat {peg} auf Feld {slot}, wo du einen anderen Stein aufgedeckt hast.</translation>
    </message>
    <message>
        <source>It has {pegs}, and nothing is in the code twice.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {pegs} is a list of colours, digits or letters.</extracomment>
        <translation>Er enthält {pegs}, und im Code kommt nichts doppelt vor.</translation>
    </message>
    <message>
        <source>It has {pegs}.</source>
        <translation>Er enthält {pegs}.</translation>
    </message>
    <message>
        <source>It has {kept}, just as row {row} does.</source>
        <extracomment>{kept} is a list such as &quot;red (slot 1) and blue (slot 3)&quot;.</extracomment>
        <translation>Er enthält {kept}, genau wie Reihe {row}.</translation>
    </message>
    <message>
        <source>But no peg of that row is in place.</source>
        <translation>Aber kein Stein dieser Reihe steht am richtigen Platz.</translation>
    </message>
    <message numerus="yes">
        <source>But only %n peg(s) of that row is/are in place.</source>
        <translation>
            <numerusform>Aber nur %n Stein dieser Reihe steht am richtigen Platz.</numerusform>
            <numerusform>Aber nur %n Steine dieser Reihe stehen am richtigen Platz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so only %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Reihe {row} hat %n Stift bekommen, also ist nur %n Stein des Codes {either}.</numerusform>
            <numerusform>Reihe {row} hat %n Stifte bekommen, also sind nur %n Steine des Codes {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shares {pegs} with row {row}. That row earned %n small peg(s), so the code shares only %n peg(s) with it.</source>
        <translation>
            <numerusform>Er hat {pegs} mit Reihe {row} gemeinsam. Sie hat %n Stift bekommen, also hat der Code nur %n Stein mit ihr gemeinsam.</numerusform>
            <numerusform>Er hat {pegs} mit Reihe {row} gemeinsam. Sie hat %n Stifte bekommen, also hat der Code nur %n Steine mit ihr gemeinsam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so the code shares %n peg(s) with it.</source>
        <translation>
            <numerusform>Reihe {row} hat %n Stift bekommen, also hat der Code %n Stein mit ihr gemeinsam.</numerusform>
            <numerusform>Reihe {row} hat %n Stifte bekommen, also hat der Code %n Steine mit ihr gemeinsam.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess shares only {pegs}.</source>
        <translation>Dieser Versuch hat nur {pegs} mit ihr gemeinsam.</translation>
    </message>
    <message>
        <source>This guess shares none.</source>
        <translation>Dieser Versuch hat keinen mit ihr gemeinsam.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, so the code has %n of its pegs in the same slot(s).</source>
        <translation>
            <numerusform>In Reihe {row} steht %n Stein am richtigen Platz, also hat der Code %n ihrer Steine auf demselben Feld.</numerusform>
            <numerusform>In Reihe {row} stehen %n Steine am richtigen Platz, also hat der Code %n ihrer Steine auf denselben Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess keeps only {kept}.</source>
        <translation>Dieser Versuch behält nur {kept}.</translation>
    </message>
    <message>
        <source>This guess keeps none in the same slot.</source>
        <translation>Dieser Versuch lässt keinen auf seinem Feld.</translation>
    </message>
    <message>
        <source>Your row fits every reply, so it could be the code.</source>
        <translation>Deine Reihe passt zu jeder Antwort, sie könnte also der Code sein.</translation>
    </message>
    <message>
        <source>Your row cannot be the code.</source>
        <translation>Deine Reihe kann nicht der Code sein.</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Each player has their own games, lessons, streaks and settings.</source>
        <translation>Jeder Spieler hat eigene Spiele, Lektionen, Serien und Optionen.</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>Diesen Spieler umbenennen</translation>
    </message>
    <message>
        <source>Their games and all that they have learnt stay with them.</source>
        <translation>Seine Spiele und alles Gelernte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>Die Datei für diesen Namen lässt sich nicht schreiben. {cause}</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>Ein Name kann bis zu {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>This name holds a character that cannot be shown.</source>
        <translation>Dieser Name enthält ein Zeichen, das sich nicht anzeigen lässt.</translation>
    </message>
    <message>
        <source>Another player has this name already.</source>
        <translation>Ein anderer Spieler heißt schon so.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Slot {slot} held.</source>
        <translation>Feld {slot} festgehalten.</translation>
    </message>
    <message>
        <source>Slot {slot} released.</source>
        <translation>Feld {slot} freigegeben.</translation>
    </message>
    <message>
        <source>The code was {pegs}.</source>
        <translation>Der Code war {pegs}.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Aufgedeckt.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The card stays closed here. This one is for you to work out.</source>
        <translation>Hier bleibt die Karte zu. Das findest du selbst heraus.</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>Next: {step}</source>
        <translation>Als Nächstes: {step}</translation>
    </message>
    <message numerus="yes">
        <source>That is from %n recent game(s).</source>
        <translation>
            <numerusform>Das zeigt %n Spiel aus letzter Zeit.</numerusform>
            <numerusform>Das zeigen %n Spiele aus letzter Zeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your own turns right</source>
        <extracomment>This and the next two follow &quot;Next:&quot;.</extracomment>
        <translation>Eigene Züge verbessern</translation>
    </message>
    <message>
        <source>Try it in a game</source>
        <translation>Im Spiel ausprobieren</translation>
    </message>
    <message>
        <source>Corner the Dodger in five</source>
        <translation>Den Trickser in fünf Versuchen stellen</translation>
    </message>
    <message>
        <source>Use what you have practised on turns from your own games.</source>
        <translation>Wende das Geübte auf Züge aus deinen eigenen Spielen an.</translation>
    </message>
    <message>
        <source>A few games without help will show what to practise after this.</source>
        <translation>Ein paar Spiele ohne Hilfe zeigen, was du danach üben kannst.</translation>
    </message>
    <message>
        <source>Your recent play is close to Knuth’s method, or better.</source>
        <translation>Zuletzt hast du fast so gut gespielt wie Knuths Methode, oder besser.</translation>
    </message>
    <message>
        <source>No habit of yours costs you as much as {cost} a game.</source>
        <translation>Keine deiner Gewohnheiten kostet dich auch nur {cost} Versuche pro Spiel.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. You see an example, and then it is your turn.</source>
        <translation>Lektion {number} von {total}. Du siehst ein Beispiel, dann bist du dran.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. Go on from where you stopped.</source>
        <translation>Lektion {number} von {total}. Mach weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>Guesses that went against an earlier row cost you most: {cost} a game.</source>
        <extracomment>In these six, the cost is a number of guesses, with decimals.</extracomment>
        <translation>Versuche, die einer früheren Reihe widersprachen, kosteten dich am meisten: {cost} pro Spiel.</translation>
    </message>
    <message>
        <source>Your first guess cost you most: {cost} a game.</source>
        <translation>Dein erster Versuch kostete dich am meisten: {cost} pro Spiel.</translation>
    </message>
    <message>
        <source>Second guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Zweite Versuche, die passten, aber nicht die besten waren, kosteten dich am meisten: {cost} pro Spiel.</translation>
    </message>
    <message>
        <source>Trying to win when a test was better cost you most: {cost} a game.</source>
        <translation>Auf Sieg zu spielen, wo ein Test besser war, kostete dich am meisten: {cost} pro Spiel.</translation>
    </message>
    <message>
        <source>Later guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Spätere Versuche, die passten, aber nicht die besten waren, kosteten dich am meisten: {cost} pro Spiel.</translation>
    </message>
    <message>
        <source>Giving up or running out of rows cost you most: {cost} a game.</source>
        <translation>Aufgegebene oder verlorene Spiele kosteten dich am meisten: {cost} pro Spiel.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message numerus="yes">
        <source>Do %n exercise(s)</source>
        <translation>
            <numerusform>%n Aufgabe lösen</numerusform>
            <numerusform>%n Aufgaben lösen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n turn(s)</source>
        <translation>
            <numerusform>%n Zug üben</numerusform>
            <numerusform>%n Züge üben</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Klassisch spielen</translation>
    </message>
    <message>
        <source>Take it on</source>
        <translation>Antreten</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>That is over 100 kB, far more than any game.</source>
        <translation>Das sind über 100 kB, viel mehr als jedes Spiel.</translation>
    </message>
    <message>
        <source>That file cannot be opened.</source>
        <translation>Diese Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>That file’s encoding is not UTF-8. Paste its text, or save it as UTF-8.</source>
        <translation>Diese Datei ist nicht in UTF-8 kodiert. Füge ihren Text ein oder speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>I found no rows. Write each guess with its reply, like {example}.</source>
        <extracomment>{example} is &quot;1122 1 0&quot;.</extracomment>
        <translation>Ich habe keine Reihen gefunden. Schreibe jeden Versuch mit seiner Antwort, etwa {example}.</translation>
    </message>
    <message>
        <source>This guess needs a reply, like {example}.</source>
        <translation>Dieser Versuch braucht eine Antwort, etwa {example}.</translation>
    </message>
    <message>
        <source>I cannot make out this reply. Write the pegs in place and then the misplaced ones, like {example}.</source>
        <translation>Diese Antwort verstehe ich nicht. Schreib erst die Zahl der richtigen Stifte und dann die der versetzten, etwa {example}.</translation>
    </message>
    <message>
        <source>This reply has a sign that I do not know. Choose what it stands for.</source>
        <translation>In dieser Antwort steht ein Zeichen, das ich nicht kenne. Wähle, wofür es steht.</translation>
    </message>
    <message>
        <source>This says how many are right, but not how many of them are in place.</source>
        <translation>Hier steht, wie viele stimmen, aber nicht, wie viele davon am richtigen Platz sind.</translation>
    </message>
    <message>
        <source>The other rows have another kind of peg.</source>
        <translation>Die anderen Reihen haben eine andere Art von Steinen.</translation>
    </message>
    <message>
        <source>The other rows have another number of pegs.</source>
        <translation>Die anderen Reihen haben eine andere Zahl von Steinen.</translation>
    </message>
    <message>
        <source>No code would give this guess that reply.</source>
        <translation>Kein Code gäbe auf diesen Versuch diese Antwort.</translation>
    </message>
    <message>
        <source>This comes after the winning row. Bring one game at a time.</source>
        <translation>Das steht nach der Gewinnreihe. Füge immer nur eine Partie ein.</translation>
    </message>
    <message>
        <source>That has far more rows than a board’s {rows}. Bring one game at a time.</source>
        <translation>Das sind weit mehr als die {rows} Reihen eines Bretts. Füge immer nur eine Partie ein.</translation>
    </message>
    <message>
        <source>I cannot make out a guess here. Write digits, colours or a word.</source>
        <translation>Hier erkenne ich keinen Versuch. Schreib Ziffern, Farben oder ein Wort.</translation>
    </message>
    <message>
        <source>This word has a letter that the other rows’ language lacks.</source>
        <translation>Dieses Wort hat einen Buchstaben, den es in der Sprache der anderen Reihen nicht gibt.</translation>
    </message>
    <message>
        <source>A guess has from {least} to {most} pegs.</source>
        <translation>Ein Versuch hat {least} bis {most} Steine.</translation>
    </message>
    <message>
        <source>A board has {most} colours at most.</source>
        <translation>Ein Brett hat höchstens {most} Farben.</translation>
    </message>
    <message>
        <source>A board has {most} rows at most.</source>
        <translation>Ein Brett hat höchstens {most} Reihen.</translation>
    </message>
    <message>
        <source>This gives the code a second time.</source>
        <translation>Hier steht der Code ein zweites Mal.</translation>
    </message>
    <message>
        <source>Which colour is “{name}”?</source>
        <extracomment>{name} is an initial, such as B.</extracomment>
        <translation>Welche Farbe ist „{name}“?</translation>
    </message>
    <message>
        <source>The board lacks the colour “{name}”. Which stands in?</source>
        <extracomment>{name} is a colour that no peg has, such as silver.</extracomment>
        <translation>Die Farbe „{name}“ gibt es hier nicht. Welche ersetzt sie?</translation>
    </message>
    <message>
        <source>How many pegs has a guess?</source>
        <translation>Wie viele Steine hat ein Versuch?</translation>
    </message>
    <message>
        <source>Which count comes first?</source>
        <translation>Welche Zahl steht zuerst?</translation>
    </message>
    <message>
        <source>What does “{name}” stand for?</source>
        <extracomment>{name} is a sign in a reply, such as + or &quot;white&quot;.</extracomment>
        <translation>Wofür steht „{name}“?</translation>
    </message>
    <message>
        <source>Where there is only one count, what does it count?</source>
        <translation>Was ist gemeint, wo nur eine Zahl steht?</translation>
    </message>
    <message>
        <source>Do the “right” pegs include the other count?</source>
        <translation>Ist die andere Zahl in den „richtigen“ Steinen enthalten?</translation>
    </message>
    <message>
        <source>Which words are these?</source>
        <extracomment>The answers are such as &quot;Word (German)&quot;.</extracomment>
        <translation>Welche Wörter sind das?</translation>
    </message>
    <message>
        <source>What are the pegs?</source>
        <translation>Was für Steine sind es?</translation>
    </message>
    <message>
        <source>May pegs repeat in the code?</source>
        <translation>Dürfen sich Steine im Code wiederholen?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>The initials of colours</source>
        <translation>Anfangsbuchstaben von Farben</translation>
    </message>
    <message>
        <source>In place, none misplaced</source>
        <translation>Am Platz, keiner versetzt</translation>
    </message>
    <message>
        <source>Misplaced, none in place</source>
        <translation>Versetzt, keiner am Platz</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Am richtigen Platz</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Am falschen Platz</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What a sign stands for, when it only fills a gap in the reply.</extracomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Digits from 0 to 9</source>
        <translation>Ziffern von 0 bis 9</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n Farbe</numerusform>
            <numerusform>%n Farben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s), from {first}</source>
        <extracomment>{first} is 0 or 1, the number of the first colour.</extracomment>
        <translation>
            <numerusform>%n Farbe, ab {first}</numerusform>
            <numerusform>%n Farben, ab {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause} The board is as it was.</source>
        <extracomment>{cause} is one or two whole sentences.</extracomment>
        <translation>{cause} Das Brett bleibt, wie es war.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>{peg}, slot {slot}: {note}</source>
        <extracomment>{note} is &quot;open&quot;, &quot;ruled out&quot; or &quot;certain&quot;.</extracomment>
        <translation>{peg}, Feld {slot}: {note}</translation>
    </message>
    <message>
        <source>{peg}, how many: from {least} to {most}</source>
        <translation>{peg}, wie oft: {least} bis {most}</translation>
    </message>
    <message>
        <source>{peg}, how many: not known</source>
        <translation>{peg}, wie oft: unbekannt</translation>
    </message>
    <message>
        <source>{peg}, how many: {least}</source>
        <translation>{peg}, wie oft: {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at least {least}</source>
        <translation>{peg}, wie oft: mindestens {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at most {most}</source>
        <translation>{peg}, wie oft: höchstens {most}</translation>
    </message>
</context>
<context>
    <name>NotebookGrid</name>
    <message>
        <source>Your notebook</source>
        <translation>Dein Notizbuch</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Feld {number}</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>The heading of a narrow column that says how often a colour is in the code.</extracomment>
        <translation>Wie oft</translation>
    </message>
</context>
<context>
    <name>NotebookView</name>
    <message>
        <source>Your notebook</source>
        <translation>Dein Notizbuch</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Write it in</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes.</source>
        <translation>Ein Klick heißt nein, zwei heißen ja.</translation>
    </message>
    <message>
        <source>Dashed marks are only supposed.</source>
        <translation>Gestricheltes ist nur angenommen.</translation>
    </message>
    <message>
        <source>If that led to a clash, you know this:</source>
        <translation>Wenn das zu einem Widerspruch führte, weißt du jetzt:</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} oder {last}</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>not solved yet</source>
        <translation>noch nicht gelöst</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>gelöst</translation>
    </message>
</context>
<context>
    <name>NumberedPage</name>
    <message numerus="yes">
        <source>%Ln of {total} solved, {unaided} without help</source>
        <translation>
            <numerusform>%Ln von {total} gelöst, {unaided} ohne Hilfe</numerusform>
            <numerusform>%Ln von {total} gelöst, {unaided} ohne Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled ones were solved without help, and ringed ones with.</source>
        <translation>Gefüllte wurden ohne Hilfe gelöst, umrandete mit Hilfe.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>How would the computer have done?</source>
        <translation>Wie hätte der Computer gespielt?</translation>
    </message>
    <message>
        <source>Codes left: {counts}</source>
        <translation>Übrige Codes: {counts}</translation>
    </message>
    <message>
        <source>Codes left after each guess</source>
        <translation>Übrige Codes nach jedem Versuch</translation>
    </message>
    <message>
        <source>{name} runs out of rows</source>
        <translation>{name} schafft es nicht rechtzeitig</translation>
    </message>
    <message numerus="yes">
        <source>{name} cracks it in %n</source>
        <translation>
            <numerusform>{name} knackt ihn im %n. Versuch</numerusform>
            <numerusform>{name} knackt ihn im %n. Versuch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Diese Strategie zielt auf möglichst wenige Versuche im Schnitt.</translation>
    </message>
    <message>
        <source>Donald Knuth’s method: it picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>Donald Knuths Methode: Sie wählt den Versuch, dessen schlechteste Antwort die wenigsten Codes übrig lässt.</translation>
    </message>
    <message>
        <source>It plays any code that fits the replies.</source>
        <translation>Er spielt irgendeinen Code, der zu den Antworten passt.</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Your level is the guesses that your choices take on average, with good and bad luck taken out. A game that you lose or give up counts as {guesses} or more. Practice, hard mode, games without repeats and unfinished games do not count.</source>
        <translation>Dein Niveau ist die Zahl der Versuche, die deine Spielweise im Schnitt braucht, ohne Glück und Pech. Ein verlorenes oder aufgegebenes Spiel zählt als {guesses} oder mehr. Übungen, der Profimodus, Spiele ohne Wiederholungen und offene Spiele zählen nicht.</translation>
    </message>
    <message>
        <source>Your level, game by game: lower is better</source>
        <translation>Dein Niveau, Spiel für Spiel: weniger ist besser</translation>
    </message>
    <message>
        <source>Here it lies between {best} and {worst}, and ends at {level}.</source>
        <translation>Hier liegt es zwischen {best} und {worst} und endet bei {level}.</translation>
    </message>
    <message>
        <source>This appears once your games are graded.</source>
        <translation>Erscheint, sobald deine Spiele benotet sind.</translation>
    </message>
    <message numerus="yes">
        <source>This appears after %n game(s).</source>
        <translation>
            <numerusform>Erscheint nach %n Spiel.</numerusform>
            <numerusform>Erscheint nach %n Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Perfektes Spiel: {average}</translation>
    </message>
</context>
<context>
    <name>PaletteEditor</name>
    <message>
        <source>Peg colours</source>
        <translation>Farben der Steine</translation>
    </message>
    <message>
        <source>Pick a peg to change it, and match a set that you own.</source>
        <translation>Wähle einen Stein und gib ihm die Farbe aus deinem eigenen Spiel.</translation>
    </message>
    <message>
        <source>Usual colours</source>
        <translation>Übliche Farben</translation>
    </message>
    <message>
        <source>The pegs have their usual colours again.</source>
        <translation>Die Steine haben wieder ihre üblichen Farben.</translation>
    </message>
</context>
<context>
    <name>PalettePeg</name>
    <message>
        <source>Opens the list of colours.</source>
        <translation>Öffnet die Liste der Farben.</translation>
    </message>
    <message>
        <source>Colour {key}: {colour}</source>
        <extracomment>{key} is the digit that places the peg.</extracomment>
        <translation>Farbe {key}: {colour}</translation>
    </message>
    <message>
        <source>swap with {key}</source>
        <extracomment>Beside a colour that another peg has. {key} is that peg&apos;s digit.</extracomment>
        <translation>mit {key} tauschen</translation>
    </message>
</context>
<context>
    <name>PartView</name>
    <message>
        <source>This is the step to take now.</source>
        <translation>Dieser Schritt ist jetzt dran.</translation>
    </message>
</context>
<context>
    <name>Passes</name>
    <message>
        <source>{peg} in slot {slot}</source>
        <translation>{peg} auf Feld {slot}</translation>
    </message>
    <message>
        <source>{earned}, for what is in the right place: {pegs}.</source>
        <extracomment>{earned} is such as &quot;2 small black pegs&quot;, and {pegs} a list such as &quot;red in slot 1&quot;.</extracomment>
        <translation>{earned} für das, was am richtigen Platz steht: {pegs}.</translation>
    </message>
    <message>
        <source>{earned}, for what belongs in another place: {pegs}.</source>
        <translation>{earned} für das, was an einen anderen Platz gehört: {pegs}.</translation>
    </message>
    <message>
        <source>Nothing for {pegs}: each peg of the code is matched only once.</source>
        <translation>Nichts für {pegs}: Jeder Stein des Codes zählt nur einmal.</translation>
    </message>
    <message>
        <source>Nothing is in the right place.</source>
        <translation>Nichts steht am richtigen Platz.</translation>
    </message>
    <message>
        <source>Nothing belongs in another place.</source>
        <translation>Nichts gehört an einen anderen Platz.</translation>
    </message>
</context>
<context>
    <name>PassesDiagram</name>
    <message>
        <source>Code: {secret}. Guess: {guess}.</source>
        <translation>Code: {secret}. Versuch: {guess}.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Versuch</translation>
    </message>
</context>
<context>
    <name>PastPeg</name>
    <message>
        <source>Your note: {note}.</source>
        <translation>Deine Notiz: {note}.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Hilfe nehmen</translation>
    </message>
    <message>
        <source>Open the method card? It counts as help in this game.</source>
        <translation>Methodenkarte öffnen? Sie zählt in diesem Spiel als Hilfe.</translation>
    </message>
    <message>
        <source>Copied! Paste it into a message to a friend.</source>
        <translation>Kopiert! Füge es in eine Nachricht an Freunde ein.</translation>
    </message>
</context>
<context>
    <name>PlayedRow</name>
    <message>
        <source>fits</source>
        <extracomment>Said of the row in play, beside a played row whose reply it would have given.</extracomment>
        <translation>passt</translation>
    </message>
    <message>
        <source>would get</source>
        <extracomment>It stands before a picture of a reply.</extracomment>
        <translation>bekäme</translation>
    </message>
    <message>
        <source>Copy this guess into the row in play</source>
        <translation>Diesen Versuch in die aktuelle Reihe kopieren</translation>
    </message>
    <message>
        <source>Look into this guess</source>
        <translation>Diesen Versuch untersuchen</translation>
    </message>
    <message>
        <source>Look into this row, or change it</source>
        <translation>Diese Reihe untersuchen oder ändern</translation>
    </message>
    <message>
        <source>Correct this reply</source>
        <translation>Diese Antwort berichtigen</translation>
    </message>
    <message>
        <source>It should be {exact} in place, {misplaced} misplaced</source>
        <translation>Es müsste heißen: {exact} richtig, {misplaced} versetzt</translation>
    </message>
    <message>
        <source>Your row fits this one</source>
        <translation>Deine Reihe passt zu dieser</translation>
    </message>
    <message>
        <source>With your row as the code, it would get {exact} in place, {misplaced} misplaced</source>
        <translation>Mit deiner Reihe als Code bekäme sie: {exact} richtig, {misplaced} versetzt</translation>
    </message>
    <message>
        <source>Guess {number}, slot {slot}: {peg}</source>
        <translation>Versuch {number}, Feld {slot}: {peg}</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Player: {name}</source>
        <translation>Spieler: {name}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>Spieler &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;name this player…</source>
        <translation>Diesen Spieler &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Remove this player…</source>
        <translation>Diesen Spieler &amp;entfernen…</translation>
    </message>
</context>
<context>
    <name>PlayerQuestion</name>
    <message>
        <source>Export and remove…</source>
        <translation>Exportieren und entfernen…</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>Their games, lessons, streaks and settings are deleted for good. A backup keeps all but the settings, and can bring the player back.</source>
        <translation>Seine Spiele, Lektionen, Serien und Optionen werden endgültig gelöscht. Eine Sicherung bewahrt alles außer den Optionen und kann den Spieler zurückholen.</translation>
    </message>
    <message>
        <source>Remove without a backup</source>
        <translation>Ohne Sicherung entfernen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merging gives its games and lessons to {name}, and cannot be undone.</source>
        <extracomment>{name} is the player who is importing a backup, and {owner} the one who made it.</extracomment>
        <translation>Beim Zusammenführen bekommt {name} ihre Spiele und Lektionen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>This backup does not say whose it is.</source>
        <translation>In dieser Sicherung steht nicht, wem sie gehört.</translation>
    </message>
    <message>
        <source>Import it for that player</source>
        <translation>Für jenen Spieler importieren</translation>
    </message>
    <message>
        <source>Add that player</source>
        <translation>Jenen Spieler hinzufügen</translation>
    </message>
    <message>
        <source>This backup belongs to another player: {owner}</source>
        <translation>Diese Sicherung gehört einem anderen Spieler: {owner}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This player is open in another window. Close that one first.</source>
        <translation>Dieser Spieler ist in einem anderen Fenster geöffnet. Schließe es zuerst.</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <translation>Die Datei für diesen Namen lässt sich nicht schreiben. {cause}</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
</context>
<context>
    <name>PointerNote</name>
    <message>
        <source>Hide these pointers</source>
        <translation>Diese Tipps ausblenden</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Count its small pegs</source>
        <translation>Ihre Stifte zählen</translation>
    </message>
    <message>
        <source>Compare them, or add them up</source>
        <translation>Vergleichen oder addieren</translation>
    </message>
    <message>
        <source>Try an idea until a row breaks</source>
        <translation>Eine Idee an den Reihen prüfen</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Practice does not change your rating.</source>
        <translation>Üben ändert deine Wertung nicht.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Is this the game?</source>
        <translation>Ist das die Partie?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>Reihen übernehmen</translation>
    </message>
    <message>
        <source>Check how I read each line. You can correct a line, or untick it.</source>
        <translation>Prüfe, wie ich jede Zeile gelesen habe. Du kannst eine Zeile korrigieren oder abwählen.</translation>
    </message>
    <message>
        <source>No code fits the usual reading of this text, so here is another.</source>
        <translation>Zur üblichen Lesart dieses Textes passt kein Code, darum hier eine andere.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) cannot be read yet.</source>
        <translation>
            <numerusform>%n Zeile ist noch nicht lesbar.</numerusform>
            <numerusform>%n Zeilen sind noch nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line is a row.</source>
        <translation>Keine Zeile ist eine Reihe.</translation>
    </message>
    <message numerus="yes">
        <source>{board}: %Ln code(s) fit(s).</source>
        <extracomment>{board} is the name of a board, such as Classic.</extracomment>
        <translation>
            <numerusform>{board}: %Ln Code passt.</numerusform>
            <numerusform>{board}: %Ln Codes passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{board}: no code fits.</source>
        <translation>{board}: Kein Code passt.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Page {number}</source>
        <translation>Seite {number}</translation>
    </message>
    <message>
        <source>Save as a PDF to print</source>
        <translation>Zum Drucken als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Mastermind puzzles</source>
        <translation>Mastermind-Rätsel</translation>
    </message>
    <message>
        <source>In each puzzle, just one code fits all the rows. Work it out, and write it in the empty row. The small pegs do not say which pegs earned them. Use the grid as your notebook: it has a column for each slot, so cross out what cannot be there.</source>
        <translation>In jedem Rätsel passt genau ein Code zu allen Reihen. Finde ihn und schreibe ihn in die leere Reihe. Die Stifte verraten nicht, für welche Steine sie stehen. Das Gitter ist dein Notizbuch: Es hat für jedes Feld eine Spalte. Streiche durch, was dort nicht stehen kann.</translation>
    </message>
    <message>
        <source>Each colour has its own digit, so write digits.</source>
        <translation>Jede Farbe hat ihre eigene Ziffer, also schreibe Ziffern.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>The code is {code}.</source>
        <translation>Der Code ist {code}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>Every game that you begin is kept here, to look at, resume or replay. To bring your games from another computer, choose Import.</source>
        <translation>Jedes Spiel, das du beginnst, wird hier aufbewahrt: zum Ansehen, Fortsetzen oder Wiederholen. Mit „Importieren“ holst du deine Spiele von einem anderen Computer.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Finish a game to start your statistics</source>
        <translation>Beende ein Spiel, dann beginnt deine Statistik</translation>
    </message>
    <message>
        <source>Your wins and streaks will appear here. Most people crack the classic code in 6 to 8 guesses.</source>
        <translation>Hier erscheinen deine Siege und Serien. Die meisten knacken den klassischen Code in 6 bis 8 Versuchen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Saved games that are damaged, and so not shown: {count}.</source>
        <translation>Gespeicherte Spiele, die beschädigt sind und deshalb fehlen: {count}.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>A few rows, and only one answer</source>
        <translation>Wenige Reihen, nur eine Lösung</translation>
    </message>
    <message>
        <source>{variant}, puzzle</source>
        <translation>{variant}, Rätsel</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>{name} puzzle</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Rätsel: {name}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
    <message>
        <source>One row at a time</source>
        <translation>Reihe für Reihe</translation>
    </message>
    <message>
        <source>Two rows together</source>
        <translation>Zwei Reihen zusammen</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Deine Wertung: {rating}</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows</source>
        <translation>Genau ein Code passt zu diesen Reihen</translation>
    </message>
    <message>
        <source>You found the only code that fits every row.</source>
        <translation>Du hast den einzigen Code gefunden, der zu jeder Reihe passt.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>After a miss</source>
        <translation>Nach einem Fehlversuch</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Your answer does not fit row {row}.</source>
        <translation>Deine Lösung passt nicht zu Reihe {row}.</translation>
    </message>
    <message>
        <source>Your answer breaks the rules of this code.</source>
        <translation>Deine Lösung verstößt gegen die Regeln dieses Codes.</translation>
    </message>
    <message>
        <source>Daily puzzle {day}</source>
        <extracomment>{day} counts the dailies.</extracomment>
        <translation>Tagesrätsel {day}</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Dein eigenes Rätsel</translation>
    </message>
    <message>
        <source>rated {rating}</source>
        <extracomment>How hard a puzzle is, on the scale of the player&apos;s rating.</extracomment>
        <translation>Wertung {rating}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>ohne Wertung</translation>
    </message>
    <message>
        <source>The coach is making a puzzle…</source>
        <translation>Der Trainer denkt sich ein Rätsel aus …</translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Dieses ändert deine Wertung nicht.</translation>
    </message>
    <message>
        <source>Only your first answer counts. Skipping it counts as a miss.</source>
        <translation>Nur deine erste Antwort zählt. Überspringen zählt als Fehlversuch.</translation>
    </message>
    <message>
        <source>It counts as a miss, but you can still solve it.</source>
        <translation>Es zählt als Fehlversuch, aber du kannst es noch lösen.</translation>
    </message>
    <message>
        <source>Hints cost nothing now.</source>
        <translation>Hinweise kosten jetzt nichts mehr.</translation>
    </message>
    <message>
        <source>A hint counts as a miss.</source>
        <translation>Ein Hinweis zählt als Fehlversuch.</translation>
    </message>
    <message>
        <source>Take a hint? It counts as a miss, and not for your streak.</source>
        <translation>Hinweis nehmen? Das zählt als Fehlversuch und nicht für deine Serie.</translation>
    </message>
    <message>
        <source>Give up, and see the code? It counts as a miss.</source>
        <translation>Aufgeben und den Code sehen? Das zählt als Fehlversuch.</translation>
    </message>
    <message>
        <source>See below how the rows lead to it.</source>
        <translation>Unten siehst du, wie die Reihen zu ihm führen.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Your first puzzles</source>
        <translation>Deine ersten Rätsel</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Exactly one code fits the rows on the board. Try to name it with your first answer.</source>
        <translation>Genau ein Code passt zu den Reihen auf dem Brett. Versuche, ihn mit deiner ersten Antwort zu nennen.</translation>
    </message>
</context>
<context>
    <name>PuzzleChooser</name>
    <message>
        <source>Choose a puzzle</source>
        <translation>Rätsel wählen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Nummeriert</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>PuzzleOffer</name>
    <message>
        <source>Let me solve it</source>
        <translation>Selbst lösen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Practice, numbered puzzles, or one to try again</source>
        <translation>Üben, nummerierte Rätsel oder eines noch einmal versuchen</translation>
    </message>
    <message>
        <source>A sheet of puzzles, with their solutions</source>
        <translation>Ein Blatt mit Rätseln und ihren Lösungen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Each one is chosen to stretch you a little.</source>
        <translation>Jedes ist so gewählt, dass es dich etwas fordert.</translation>
    </message>
    <message>
        <source>One is waiting for your answer.</source>
        <translation>Eines wartet auf deine Antwort.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Some of your work is not saved. Export it first?</source>
        <translation>Nicht alles ist gespeichert. Vorher exportieren?</translation>
    </message>
    <message>
        <source>Export and quit…</source>
        <translation>Exportieren und beenden…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Verwerfen und beenden</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>The file of saved games cannot be written. {why} Export to another place, and bring your work back later with Game ▸ Import history.</source>
        <extracomment>{why} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>In die Datei mit den gespeicherten Spielen lässt sich nicht schreiben. {why} Exportiere an einen anderen Ort und hol später alles mit Spiel ▸ Verlauf importieren zurück.</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message>
        <source>Chosen</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That mark is in ink. Stop supposing to change it.</source>
        <translation>Diese Notiz ist mit Tinte geschrieben. Beende die Annahme, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Mark a colour first.</source>
        <translation>Markiere zuerst eine Farbe.</translation>
    </message>
    <message>
        <source>This guess earns at least one small peg.</source>
        <translation>Dieser Versuch bekommt mindestens einen Stift.</translation>
    </message>
    <message>
        <source>You played that in row {row}.</source>
        <translation>Das hast du schon in Reihe {row} gespielt.</translation>
    </message>
    <message>
        <source>That is row {row}, and its reply shows that it is not the code.</source>
        <translation>Das ist Reihe {row}, und ihre Antwort zeigt, dass sie nicht der Code ist.</translation>
    </message>
    <message>
        <source>I do not know the word {word}. Try another.</source>
        <translation>{word} kenne ich nicht als englisches Wort. Probiere ein anderes.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday words that can be the code.</source>
        <translation>{word} gehört nicht zu den englischen Alltagswörtern, die der Code sein können.</translation>
    </message>
    <message>
        <source>I do not know {word} as a German word. Try another.</source>
        <translation>{word} kenne ich nicht als deutsches Wort. Probiere ein anderes.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday German words that can be the code.</source>
        <translation>{word} gehört nicht zu den deutschen Alltagswörtern, die der Code sein können.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Spanish word. Try another.</source>
        <translation>{word} kenne ich nicht als spanisches Wort. Probiere ein anderes.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Spanish words that can be the code.</source>
        <translation>{word} gehört nicht zu den spanischen Alltagswörtern, die der Code sein können.</translation>
    </message>
    <message>
        <source>I do not know {word} as a French word. Try another.</source>
        <translation>{word} kenne ich nicht als französisches Wort. Probiere ein anderes.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday French words that can be the code.</source>
        <translation>{word} gehört nicht zu den französischen Alltagswörtern, die der Code sein können.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Russian word. Try another.</source>
        <translation>{word} kenne ich nicht als russisches Wort. Probiere ein anderes.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Russian words that can be the code.</source>
        <translation>{word} gehört nicht zu den russischen Alltagswörtern, die der Code sein können.</translation>
    </message>
    <message>
        <source>The computer would never guess {word}. Try another.</source>
        <translation>Der Computer würde {word} nie raten. Probiere ein anderes Wort.</translation>
    </message>
    <message>
        <source>Slot {slot} is still empty.</source>
        <translation>Feld {slot} ist noch leer.</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s) are still empty.</source>
        <translation>
            <numerusform>%n Feld ist noch leer.</numerusform>
            <numerusform>%n Felder sind noch leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row is full. Check it, or choose a slot.</source>
        <translation>Die Reihe ist voll. Prüfe sie, oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a digit.</source>
        <translation>In diesem Spiel darf ein Versuch keine Ziffer wiederholen.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour.</source>
        <translation>In diesem Spiel darf ein Versuch keine Farbe wiederholen.</translation>
    </message>
    <message>
        <source>A hole is placed like a peg, with key 0.</source>
        <translation>Ein Loch setzt du wie einen Stein, mit der Taste 0.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour or the hole.</source>
        <translation>In diesem Spiel darf ein Versuch weder eine Farbe noch das Loch wiederholen.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour or the hole.</source>
        <translation>In diesem Spiel darf der Code weder eine Farbe noch das Loch wiederholen.</translation>
    </message>
    <message>
        <source>The colours and the hole are on keys {first} to {last}.</source>
        <extracomment>{last} is such as &quot;6 and 0&quot;.</extracomment>
        <translation>Die Farben und das Loch liegen auf den Tasten {first} bis {last}.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a digit.</source>
        <translation>In diesem Spiel darf der Code keine Ziffer wiederholen.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour.</source>
        <translation>In diesem Spiel darf der Code keine Farbe wiederholen.</translation>
    </message>
    <message>
        <source>The digits run from {first} to {last}.</source>
        <translation>Die Ziffern gehen von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The colours are on keys {first} to {last}.</source>
        <translation>Die Farben liegen auf den Tasten {first} bis {last}.</translation>
    </message>
    <message>
        <source>Place a peg first.</source>
        <translation>Setze zuerst einen Stein.</translation>
    </message>
    <message>
        <source>Only held pegs are left. Release one first.</source>
        <translation>Es sind nur noch festgehaltene Steine da. Gib zuerst einen frei.</translation>
    </message>
    <message>
        <source>That would replace a held peg. Release it first.</source>
        <translation>Das würde einen festgehaltenen Stein ersetzen. Gib ihn zuerst frei.</translation>
    </message>
    <message>
        <source>This cannot be the code, so hard mode does not allow it. {reason}</source>
        <extracomment>{reason} is some whole sentences.</extracomment>
        <translation>Das kann nicht der Code sein, deshalb ist es im Profimodus nicht erlaubt. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>A reply has %n peg(s) at most.</source>
        <translation>
            <numerusform>Eine Antwort hat höchstens %n Stift.</numerusform>
            <numerusform>Eine Antwort hat höchstens %n Stifte.</numerusform>
        </translation>
    </message>
    <message>
        <source>If all the others are in place, the last peg has nowhere else to go.</source>
        <translation>Wenn alle anderen richtig stehen, bleibt für den letzten Stein kein anderer Platz.</translation>
    </message>
    <message>
        <source>No code would give that reply to this guess.</source>
        <translation>Kein Code ergibt für diesen Versuch diese Antwort.</translation>
    </message>
    <message>
        <source>These words have no letter {letter}.</source>
        <translation>In diesen Wörtern gibt es den Buchstaben {letter} nicht.</translation>
    </message>
    <message>
        <source>{letter} is a Latin letter, and these words are in Cyrillic. Switch your keyboard’s layout, or click the letters.</source>
        <translation>{letter} ist ein lateinischer Buchstabe, diese Wörter sind aber kyrillisch. Wechsle die Tastaturbelegung oder klicke auf die Buchstaben.</translation>
    </message>
</context>
<context>
    <name>RepliesCard</name>
    <message>
        <source>An example, from another game</source>
        <translation>Ein Beispiel aus einem anderen Spiel</translation>
    </message>
    <message>
        <source>Reading a reply</source>
        <translation>So liest du eine Antwort</translation>
    </message>
    <message>
        <source>How guess {number} was scored</source>
        <translation>So wurde Versuch {number} gewertet</translation>
    </message>
    <message>
        <source>Click any row to see how its reply came about.</source>
        <translation>Klicke auf eine Reihe, um zu sehen, wie ihre Antwort zustande kam.</translation>
    </message>
</context>
<context>
    <name>Reply</name>
    <message>
        <source>{exact} in place, {misplaced} misplaced.</source>
        <translation>{exact} richtig, {misplaced} versetzt.</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced</source>
        <translation>{exact} richtig, {misplaced} versetzt</translation>
    </message>
    <message>
        <source>Nothing in that guess is in the code</source>
        <translation>Nichts aus diesem Versuch ist im Code</translation>
    </message>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n Bulle</numerusform>
            <numerusform>%n Bullen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n Kuh</numerusform>
            <numerusform>%n Kühe</numerusform>
        </translation>
    </message>
    <message>
        <source>{bulls} and {cows}</source>
        <extracomment>Such as &quot;1 bull and 2 cows&quot;.</extracomment>
        <translation>{bulls} und {cows}</translation>
    </message>
    <message>
        <source>None of those letters is in the code</source>
        <translation>Keiner dieser Buchstaben ist im Code</translation>
    </message>
    <message>
        <source>None of those colours is in the code</source>
        <translation>Keine dieser Farben ist im Code</translation>
    </message>
    <message>
        <source>None in place, {misplaced} in the wrong place</source>
        <translation>Keiner richtig, {misplaced} am falschen Platz</translation>
    </message>
    <message>
        <source>{exact} in place, none in the wrong place</source>
        <translation>{exact} richtig, keiner am falschen Platz</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} in the wrong place</source>
        <translation>{exact} richtig, {misplaced} am falschen Platz</translation>
    </message>
    <message>
        <source>Guess {row} earned no small pegs, which is good to know.</source>
        <translation>Versuch {row} hat keinen Stift bekommen, und das ist gut zu wissen.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the right place.</source>
        <extracomment>{pegs} is such as &quot;2 small black pegs&quot;, and &quot;yours&quot; are the pegs of a guess.</extracomment>
        <translation>
            <numerusform>{pegs}: %n deiner Steine steht am richtigen Platz.</numerusform>
            <numerusform>{pegs}: %n deiner Steine stehen am richtigen Platz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the code, but in another place.</source>
        <translation>
            <numerusform>{pegs}: %n deiner Steine ist im Code, aber an einem anderen Platz.</numerusform>
            <numerusform>{pegs}: %n deiner Steine sind im Code, aber an anderen Plätzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply does not say which of yours.</source>
        <translation>Um welche es geht, verrät die Antwort nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n small green peg(s)</source>
        <extracomment>These four begin a sentence. They must not be taken for pegs of the guess.</extracomment>
        <translation>
            <numerusform>%n grüner Stift</numerusform>
            <numerusform>%n grüne Stifte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small silver peg(s)</source>
        <translation>
            <numerusform>%n silberner Stift</numerusform>
            <numerusform>%n silberne Stifte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small black peg(s)</source>
        <translation>
            <numerusform>%n schwarzer Stift</numerusform>
            <numerusform>%n schwarze Stifte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small white peg(s)</source>
        <translation>
            <numerusform>%n weißer Stift</numerusform>
            <numerusform>%n weiße Stifte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplyChart</name>
    <message numerus="yes">
        <source>Follow {exact} in place, {misplaced} misplaced: %Ln code(s)</source>
        <translation>
            <numerusform>{exact} richtig, {misplaced} versetzt weiterverfolgen: %Ln Code</numerusform>
            <numerusform>{exact} richtig, {misplaced} versetzt weiterverfolgen: %Ln Codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>What a shot! You picked the right code out of %Ln.</source>
        <translation>
            <numerusform>Volltreffer! Du hast aus %Ln Code den richtigen gewählt.</numerusform>
            <numerusform>Volltreffer! Du hast aus %Ln Codes den richtigen gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess was the best there was.</source>
        <translation>Jeder Versuch war der bestmögliche.</translation>
    </message>
    <message numerus="yes">
        <source>%n good guess(es) took {before} codes down to {after}.</source>
        <extracomment>{before} and {after} are numbers of codes.</extracomment>
        <translation>
            <numerusform>Ein guter Versuch hat von {before} Codes nur {after} übrig gelassen.</numerusform>
            <numerusform>%n gute Versuche haben von {before} Codes nur {after} übrig gelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the code.</source>
        <translation>Du hast den Code gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>You kept at it, and found the one code in %Ln.</source>
        <translation>
            <numerusform>Du bist drangeblieben und hast den einen Code unter %Ln gefunden.</numerusform>
            <numerusform>Du bist drangeblieben und hast den einen Code unter %Ln gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is always another one.</source>
        <translation>Der nächste Code wartet schon.</translation>
    </message>
    <message numerus="yes">
        <source>Guess {row} had %n in place.</source>
        <translation>
            <numerusform>Bei Versuch {row} stand schon ein Stein richtig.</numerusform>
            <numerusform>Bei Versuch {row} standen schon %n Steine richtig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You narrowed {codes} codes down to %Ln.</source>
        <translation>
            <numerusform>Von {codes} Codes hast du alle bis auf einen ausgeschlossen.</numerusform>
            <numerusform>Von {codes} Codes hast du alle bis auf %Ln ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 stars.</source>
        <translation>
            <numerusform>%n von 3 Sternen.</numerusform>
            <numerusform>%n von 3 Sternen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win earns one star. Well-chosen guesses earn a second and a third, whatever your luck.</source>
        <translation>Für einen Sieg gibt es einen Stern. Gut gewählte Versuche bringen den zweiten und dritten, ganz gleich, wie viel Glück du hast.</translation>
    </message>
    <message>
        <source>{variant}: your first win without help</source>
        <extracomment>In these four, {variant} is a name such as Classic.</extracomment>
        <translation>{variant}: dein erster Sieg ohne Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a new record, and a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: neuer Rekord und Serie von %Ln</numerusform>
            <numerusform>{variant}: neuer Rekord und Serie von %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: a new record</source>
        <translation>{variant}: ein neuer Rekord</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: Serie von %Ln</numerusform>
            <numerusform>{variant}: Serie von %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Dein Gegenüber brauchte %n</numerusform>
            <numerusform>Dein Gegenüber brauchte %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend did not crack it</source>
        <translation>Dein Gegenüber hat ihn nicht geknackt</translation>
    </message>
    <message>
        <source>It beat your friend, but not you</source>
        <translation>Nur du hast ihn geknackt</translation>
    </message>
    <message>
        <source>It beat your friend too</source>
        <translation>Auch dein Gegenüber hat ihn nicht geknackt</translation>
    </message>
    <message>
        <source>A draw with your friend</source>
        <translation>Gleichstand mit deinem Gegenüber</translation>
    </message>
    <message numerus="yes">
        <source>You beat your friend’s %n</source>
        <translation>
            <numerusform>Schneller als dein Gegenüber mit %n</numerusform>
            <numerusform>Schneller als dein Gegenüber mit %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>Das Wort war {word}.</translation>
    </message>
    <message>
        <source>Meaning: {meaning}</source>
        <extracomment>{meaning} is in English. In any other language, say so.</extracomment>
        <translation>Bedeutung auf Englisch: {meaning}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Freunde herausfordern</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A sound opening</source>
        <translation>Solide Eröffnung</translation>
    </message>
    <message>
        <source>Split the codes well</source>
        <translation>Codes gut aufgeteilt</translation>
    </message>
    <message>
        <source>A good test</source>
        <translation>Ein guter Test</translation>
    </message>
    <message numerus="yes">
        <source>One of the last %n</source>
        <translation>
            <numerusform>Einer der letzten %n</numerusform>
            <numerusform>Einer der letzten %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The only code left</source>
        <translation>Der letzte Code</translation>
    </message>
    <message>
        <source>The best chance left</source>
        <translation>Die beste Chance</translation>
    </message>
    <message>
        <source>A lucky shot</source>
        <translation>Ein Glückstreffer</translation>
    </message>
    <message>
        <source>Fitted, but never a secret</source>
        <translation>Passte, ist aber nie der Code</translation>
    </message>
    <message>
        <source>Could not fit row {row}</source>
        <translation>Passte nicht zu Reihe {row}</translation>
    </message>
    <message>
        <source>The code could be worked out</source>
        <translation>Der Code stand schon fest</translation>
    </message>
    <message>
        <source>Told too little</source>
        <translation>Verriet zu wenig</translation>
    </message>
    <message>
        <source>A test would tell more</source>
        <translation>Ein Test verrät mehr</translation>
    </message>
    <message>
        <source>Gave away a chance</source>
        <translation>Eine Chance vergeben</translation>
    </message>
    <message>
        <source>Had no chance to win</source>
        <translation>Konnte nicht gewinnen</translation>
    </message>
    <message>
        <source>Left a longer way to go</source>
        <translation>Ein längerer Weg</translation>
    </message>
    <message>
        <source>Guess {row} was a sound opening</source>
        <translation>Versuch {row} war eine solide Eröffnung</translation>
    </message>
    <message>
        <source>Guess {row} split the codes well</source>
        <translation>Versuch {row} hat die Codes gut aufgeteilt</translation>
    </message>
    <message>
        <source>Guess {row} was a good test</source>
        <translation>Versuch {row} war ein guter Test</translation>
    </message>
    <message>
        <source>Guess {row} was a fair try</source>
        <translation>Versuch {row} war vernünftig geraten</translation>
    </message>
    <message>
        <source>Guess {row} was the only code left</source>
        <translation>Versuch {row} war der einzige übrige Code</translation>
    </message>
    <message>
        <source>Guess {row} was your best chance</source>
        <translation>Versuch {row} war deine beste Chance</translation>
    </message>
    <message>
        <source>Guess {row} was a lucky shot</source>
        <translation>Versuch {row} war ein Glückstreffer</translation>
    </message>
    <message>
        <source>Guess {row} was not your mistake</source>
        <translation>Versuch {row} war nicht dein Fehler</translation>
    </message>
    <message>
        <source>Guess {row} could not have been the code</source>
        <translation>Versuch {row} konnte nicht der Code sein</translation>
    </message>
    <message>
        <source>Before guess {row}, only one code was left</source>
        <translation>Vor Versuch {row} war nur noch ein Code übrig</translation>
    </message>
    <message>
        <source>Guess {row} could have told you more</source>
        <translation>Versuch {row} hätte mehr verraten können</translation>
    </message>
    <message>
        <source>Guess {row} was a moment for a test</source>
        <translation>Bei Versuch {row} war es Zeit für einen Test</translation>
    </message>
    <message>
        <source>Guess {row} gave away a chance of winning</source>
        <translation>Versuch {row} hat eine Siegchance vergeben</translation>
    </message>
    <message>
        <source>Guess {row} had no chance to win</source>
        <translation>Versuch {row} konnte nicht gewinnen</translation>
    </message>
    <message>
        <source>Guess {row} left a longer way to go</source>
        <translation>Nach Versuch {row} war der Weg länger als nötig</translation>
    </message>
    <message>
        <source>It fits the replies, but that word is never a secret. You could not have known.</source>
        <translation>Das Wort passt zu den Antworten, wird aber nie als Code gewählt. Das konntest du nicht wissen.</translation>
    </message>
    <message>
        <source>This guess could not have been the code.</source>
        <translation>Dieser Versuch konnte nicht der Code sein.</translation>
    </message>
    <message numerus="yes">
        <source>It is judged with slot(s) {slots} uncovered.</source>
        <translation>
            <numerusform>Die Bewertung berücksichtigt, dass Feld {slots} aufgedeckt war.</numerusform>
            <numerusform>Die Bewertung berücksichtigt, dass die Felder {slots} aufgedeckt waren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {codes} codes could be left.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {codes} is the number that fitted before it.</extracomment>
        <translation>
            <numerusform>Bei jeder Antwort wäre von den {codes} Codes höchstens %Ln übrig geblieben.</numerusform>
            <numerusform>Bei jeder Antwort wären von den {codes} Codes höchstens %Ln übrig geblieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and I found no guess with a better chance.</source>
        <translation>Für einen sicheren Sieg waren zu wenige Reihen übrig, und ich habe keinen Versuch mit besseren Chancen gefunden.</translation>
    </message>
    <message>
        <source>No other guess would have done much better.</source>
        <translation>Kein anderer Versuch wäre viel besser gewesen.</translation>
    </message>
    <message>
        <source>Following the coach is never marked down.</source>
        <translation>Wer dem Trainer folgt, bekommt keinen Abzug.</translation>
    </message>
    <message>
        <source>It could not be the code, but it was a good way to tell the codes apart.</source>
        <translation>Er konnte nicht der Code sein, war aber gut geeignet, die Codes zu unterscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>It fitted all that you knew, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Er passte zu allem, was du wusstest, so wie nur ein anderer Code.</numerusform>
            <numerusform>Er passte zu allem, was du wusstest, so wie nur %n andere Codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fitted every reply, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Er passte zu jeder Antwort, so wie nur ein anderer Code.</numerusform>
            <numerusform>Er passte zu jeder Antwort, so wie nur %n andere Codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other code fitted all that you knew, and you found it.</source>
        <translation>Kein anderer Code passte zu allem, was du wusstest, und du hast ihn gefunden.</translation>
    </message>
    <message>
        <source>No other code fitted every reply, and you found it.</source>
        <translation>Kein anderer Code passte zu jeder Antwort, und du hast ihn gefunden.</translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and no guess had a better chance.</source>
        <translation>Für einen sicheren Sieg waren zu wenige Reihen übrig, und kein Versuch hatte bessere Chancen.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one, though %Ln code(s) still fitted.</source>
        <translation>
            <numerusform>Du hast den richtigen gewählt, obwohl noch %Ln Code passte.</numerusform>
            <numerusform>Du hast den richtigen gewählt, obwohl noch %Ln Codes passten.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you knew was enough to work out the code.</source>
        <translation>Was du wusstest, hätte gereicht, um den Code herzuleiten.</translation>
    </message>
    <message>
        <source>The rows above it were enough to work out the code.</source>
        <translation>Die Reihen darüber hätten gereicht, um den Code herzuleiten.</translation>
    </message>
    <message>
        <source>Another guess tells as much, and could also win.</source>
        <translation>Ein anderer Versuch verrät genauso viel und könnte außerdem gewinnen.</translation>
    </message>
    <message>
        <source>It won by luck, but it was a weak guess.</source>
        <translation>Mit Glück hat er gewonnen, doch es war ein schwacher Versuch.</translation>
    </message>
    <message numerus="yes">
        <source>With it, you could crack {wins} of the %Ln code(s) before the rows ran out. A better guess could crack {most}.</source>
        <translation>
            <numerusform>Damit konntest du {wins} von %Ln Code knacken, bevor die Reihen ausgingen. Mit einem besseren Versuch: {most}.</numerusform>
            <numerusform>Damit konntest du {wins} der %Ln Codes knacken, bevor die Reihen ausgingen. Mit einem besseren Versuch: {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed up a chance to win</source>
        <translation>Auf eine Siegchance verzichtet</translation>
    </message>
    <message>
        <source>It might have won, but a guess that cannot win would have told you more.</source>
        <translation>Er hätte gewinnen können, aber ein Versuch, der nicht gewinnen kann, hätte dir mehr verraten.</translation>
    </message>
    <message>
        <source>With the coach’s help</source>
        <translation>Mit Hilfe des Trainers</translation>
    </message>
    <message>
        <source>One colour at a time</source>
        <translation>Eine Farbe nach der anderen</translation>
    </message>
    <message>
        <source>Dropped a known peg</source>
        <translation>Sicheren Stein aufgegeben</translation>
    </message>
    <message>
        <source>Played what was ruled out</source>
        <translation>Ausgeschlossenes gespielt</translation>
    </message>
    <message>
        <source>Guess {row} had the coach’s help</source>
        <translation>Bei Versuch {row} half der Trainer</translation>
    </message>
    <message>
        <source>Guess {row} tested one colour at a time</source>
        <translation>Versuch {row} testete nur eine Farbe</translation>
    </message>
    <message>
        <source>Guess {row} dropped a peg that was known</source>
        <translation>Versuch {row} gab einen sicheren Stein auf</translation>
    </message>
    <message>
        <source>It fits every row, so it could have been the code.</source>
        <translation>Er passt zu jeder Reihe, hätte also der Code sein können.</translation>
    </message>
    <message numerus="yes">
        <source>It tests whether {pegs} is/are in the code.</source>
        <extracomment>In these five, {pegs} lists colours, digits or letters, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Er testet, ob {pegs} im Code ist.</numerusform>
            <numerusform>Er testet, ob {pegs} im Code sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Er testet, wohin {pegs} gehört.</numerusform>
            <numerusform>Er testet, wohin {pegs} gehören.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests whether {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Ein besserer Versuch testet, ob {pegs} im Code ist.</numerusform>
            <numerusform>Ein besserer Versuch testet, ob {pegs} im Code sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Ein besserer Versuch testet, wohin {pegs} gehört.</numerusform>
            <numerusform>Ein besserer Versuch testet, wohin {pegs} gehören.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Er testet auch, wohin {pegs} gehört.</numerusform>
            <numerusform>Er testet auch, wohin {pegs} gehören.</numerusform>
        </translation>
    </message>
    <message>
        <source>It repeats {pegs}, which leaves less room to test others.</source>
        <translation>Mehrfach steht darin: {pegs}. So bleibt weniger Platz, um anderes zu testen.</translation>
    </message>
    <message>
        <source>It tries only one new colour: {peg}.</source>
        <translation>Er probiert nur eine neue Farbe: {peg}.</translation>
    </message>
    <message>
        <source>Every peg is {peg}, so the reply can count just one colour.</source>
        <translation>Er enthält nur {peg}, also kann die Antwort nur eine Farbe zählen.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is in slot {slot}.</source>
        <extracomment>The plural form follows the number of rows, in both of these.</extracomment>
        <translation>
            <numerusform>Reihe {rows} zeigt, dass {peg} auf Feld {slot} steht.</numerusform>
            <numerusform>Die Reihen {rows} zeigen, dass {peg} auf Feld {slot} steht.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess has {other} there, so it could not be the code.</source>
        <translation>In diesem Versuch steht dort {other}, also konnte er nicht der Code sein.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is not in the code.</source>
        <translation>
            <numerusform>Reihe {rows} zeigt, dass {peg} nicht im Code ist.</numerusform>
            <numerusform>Die Reihen {rows} zeigen, dass {peg} nicht im Code ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess uses it again, so it could not be the code.</source>
        <translation>Dieser Versuch enthält den Stein trotzdem, also konnte er nicht der Code sein.</translation>
    </message>
    <message>
        <source>Too many codes would have given it the same reply.</source>
        <translation>Zu viele Codes hätten ihm dieselbe Antwort gegeben.</translation>
    </message>
    <message>
        <source>A better guess was {better}.</source>
        <extracomment>{better} is a guess, such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>Ein besserer Versuch war {better}.</translation>
    </message>
    <message>
        <source>The only code left would have won.</source>
        <translation>Der einzige übrige Code hätte gewonnen.</translation>
    </message>
    <message>
        <source>The codes that it leaves take longer to crack than a better guess’s.</source>
        <translation>Die Codes, die er übrig lässt, brauchen mehr Versuche als die nach einem besseren.</translation>
    </message>
    <message numerus="yes">
        <source>Yours could leave %Ln code(s), and the better guess at most {best_worst}.</source>
        <translation>
            <numerusform>Dein Versuch konnte %Ln Code übrig lassen, der bessere höchstens {best_worst}.</numerusform>
            <numerusform>Dein Versuch konnte %Ln Codes übrig lassen, der bessere höchstens {best_worst}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours could get only %n different reply(s), and the better guess {best_replies}.</source>
        <translation>
            <numerusform>Dein Versuch konnte nur eine einzige Antwort bekommen, der bessere {best_replies}.</numerusform>
            <numerusform>Dein Versuch konnte nur %n verschiedene Antworten bekommen, der bessere {best_replies}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average yours leaves {left} codes, and the better guess {best_left}.</source>
        <translation>Im Schnitt lässt dein Versuch {left} Codes übrig, der bessere {best_left}.</translation>
    </message>
    <message>
        <source>I found no guess that would have done much better.</source>
        <translation>Ich habe keinen Versuch gefunden, der viel besser gewesen wäre.</translation>
    </message>
    <message>
        <source>Your guess was sound</source>
        <translation>Dein Versuch war solide</translation>
    </message>
    <message>
        <source>Every guess was sound</source>
        <translation>Jeder Versuch war solide</translation>
    </message>
    <message>
        <source>At no turn would another guess have done much better.</source>
        <translation>In keinem Zug wäre ein anderer Versuch viel besser gewesen.</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}, and it fitted every row above it. To do that yourself, pretend that your guess is the code: would each row get the same reply?</source>
        <translation>Der Trainer hat bei Versuch {row} geholfen, und er passte zu jeder Reihe darüber. Um das allein zu schaffen, tu so, als wäre dein Versuch der Code: Bekäme jede Reihe dieselbe Antwort?</translation>
    </message>
    <message>
        <source>A guess that fits every row can win</source>
        <translation>Ein Versuch, der zu jeder Reihe passt, kann gewinnen</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}.</source>
        <translation>Der Trainer hat bei Versuch {row} geholfen.</translation>
    </message>
    <message>
        <source>Before you guess, ask what it will test</source>
        <translation>Frag dich vor jedem Versuch, was er testet</translation>
    </message>
    <message>
        <source>It cost no extra guesses.</source>
        <translation>Er hat keine zusätzlichen Versuche gekostet.</translation>
    </message>
    <message>
        <source>By my estimate, it cost no extra guesses.</source>
        <translation>Nach meiner Schätzung hat er keine zusätzlichen Versuche gekostet.</translation>
    </message>
    <message>
        <source>On average it needs {cost} more guesses than the best one.</source>
        <translation>Im Schnitt braucht er {cost} Versuche mehr als der beste.</translation>
    </message>
    <message>
        <source>It needs an estimated {cost} more guesses than the best one.</source>
        <translation>Er braucht schätzungsweise {cost} Versuche mehr als der beste.</translation>
    </message>
    <message>
        <source>It was the only code left.</source>
        <translation>Das war der einzige übrige Code.</translation>
    </message>
    <message>
        <source>Its reply ruled out nothing.</source>
        <translation>Die Antwort hat nichts ausgeschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>It hit the code, a chance of 1 in %Ln.</source>
        <translation>
            <numerusform>Er hat den Code getroffen, bei einer Chance von 1 aus %Ln.</numerusform>
            <numerusform>Er hat den Code getroffen, bei einer Chance von 1 aus %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were lucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Du hattest Glück: Die Antwort ließ {after} von %Ln Code übrig.</numerusform>
            <numerusform>Du hattest Glück: Die Antwort ließ {after} von %Ln Codes übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were unlucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Du hattest Pech: Die Antwort ließ {after} von %Ln Code übrig.</numerusform>
            <numerusform>Du hattest Pech: Die Antwort ließ {after} von %Ln Codes übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had a 1 in %Ln chance, and missed.</source>
        <translation>
            <numerusform>Er hatte eine Chance von 1 aus %Ln und ging daneben.</numerusform>
            <numerusform>Er hatte eine Chance von 1 aus %Ln und ging daneben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Die Antwort ließ {after} von %Ln Code übrig.</numerusform>
            <numerusform>Die Antwort ließ {after} von %Ln Codes übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play averages {par} guesses.</source>
        <extracomment>All the figures are numbers of guesses.</extracomment>
        <translation>Perfektes Spiel braucht im Schnitt {par} Versuche.</translation>
    </message>
    <message>
        <source>The coach averages about {par} guesses.</source>
        <translation>Der Trainer braucht im Schnitt etwa {par} Versuche.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck added {luck}.</source>
        <translation>Durch deine Entscheidungen kamen {cost} dazu, durch Pech {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck saved {luck}.</source>
        <translation>Durch deine Entscheidungen kamen {cost} dazu, und Glück hat {luck} gespart.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies added {luck}.</source>
        <translation>Durch deine Entscheidungen kamen {cost} dazu, durch die Antworten des Tricksers {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies saved {luck}.</source>
        <translation>Durch deine Entscheidungen kamen {cost} dazu, und die Antworten des Tricksers haben {luck} gespart.</translation>
    </message>
    <message>
        <source>The figures are guesses, given the pegs that you uncovered.</source>
        <translation>Die Zahlen sind Versuche und berücksichtigen die Steine, die du aufgedeckt hast.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n.</source>
        <translation>
            <numerusform>Das macht %n.</numerusform>
            <numerusform>Das macht %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures marked ≈ are estimates.</source>
        <translation>Zahlen mit ≈ sind geschätzt.</translation>
    </message>
    <message>
        <source>Forgot an earlier row</source>
        <translation>Frühere Reihe übersehen</translation>
    </message>
    <message>
        <source>Split the codes unevenly</source>
        <translation>Codes ungleich aufgeteilt</translation>
    </message>
    <message>
        <source>Missed the only code left</source>
        <translation>Den letzten Code übersehen</translation>
    </message>
    <message>
        <source>Missed a good test</source>
        <translation>Guten Test verpasst</translation>
    </message>
    <message>
        <source>Gave away a last chance</source>
        <translation>Letzte Chance vergeben</translation>
    </message>
    <message>
        <source>One thing to take away</source>
        <translation>Zum Merken</translation>
    </message>
    <message>
        <source>Your guesses could not be graded.</source>
        <translation>Deine Versuche konnten nicht benotet werden.</translation>
    </message>
    <message>
        <source>No review yet</source>
        <translation>Noch kein Rückblick</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Einen Moment</translation>
    </message>
    <message>
        <source>I am looking at your guesses.</source>
        <translation>Ich sehe mir deine Versuche an.</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out colour</source>
        <translation>Versuch {row} enthielt eine ausgeschlossene Farbe</translation>
    </message>
    <message>
        <source>Guess {row} played what was ruled out</source>
        <translation>Versuch {row} enthielt etwas Ausgeschlossenes</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out digit</source>
        <translation>Versuch {row} enthielt eine ausgeschlossene Ziffer</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out letter</source>
        <translation>Versuch {row} enthielt einen ausgeschlossenen Buchstaben</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Hide the numbers</source>
        <translation>Zahlen verbergen</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Zahlen zeigen</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Guess {number}: being graded</source>
        <translation>Versuch {number}: wird benotet</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, cost {cost}</source>
        <translation>Versuch {number}: {grade}, Kosten {cost}</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, estimated cost {cost}</source>
        <translation>Versuch {number}: {grade}, geschätzte Kosten {cost}</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>In place of a grade: the same slip as in an earlier guess.</extracomment>
        <translation>Erneut</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Five more</source>
        <translation>Noch fünf</translation>
    </message>
</context>
<context>
    <name>RowTools</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Forget the code</source>
        <translation>Code vergessen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The lines of play that you have tried</source>
        <translation>Die Wege durch das Spiel, die du ausprobiert hast</translation>
    </message>
    <message>
        <source>Delete row {row}</source>
        <translation>Reihe {row} löschen</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>Reihe löschen</translation>
    </message>
    <message>
        <source>Lines ({count})</source>
        <translation>Wege ({count})</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf.</translation>
    </message>
    <message>
        <source>From row {row}: {rows}</source>
        <extracomment>{rows} is such as &quot;1122 1 0, 1344 0 1&quot;.</extracomment>
        <translation>Ab Reihe {row}: {rows}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>That makes %Ln possible code(s).</source>
        <translation>
            <numerusform>Das ergibt %Ln möglichen Code.</numerusform>
            <numerusform>Das ergibt %Ln mögliche Codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n different digit(s), and the first may be 0.</source>
        <translation>
            <numerusform>Der Code besteht aus %n Ziffer, und sie darf 0 sein.</numerusform>
            <numerusform>Der Code besteht aus %n verschiedenen Ziffern, und die erste darf 0 sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n digit(s). A digit may repeat, and the first may be 0.</source>
        <translation>
            <numerusform>Der Code hat %n Ziffer. Eine Ziffer darf sich wiederholen, und die erste darf 0 sein.</numerusform>
            <numerusform>Der Code hat %n Ziffern. Eine Ziffer darf sich wiederholen, und die erste darf 0 sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digits of a guess must differ too.</source>
        <translation>Auch die Ziffern eines Versuchs müssen verschieden sein.</translation>
    </message>
    <message>
        <source>A colour may appear in it more than once.</source>
        <translation>Eine Farbe darf darin mehrmals vorkommen.</translation>
    </message>
    <message>
        <source>No colour appears twice, in the code or in a guess.</source>
        <translation>Keine Farbe kommt doppelt vor, weder im Code noch in einem Versuch.</translation>
    </message>
    <message>
        <source>No colour appears in it twice.</source>
        <translation>Keine Farbe kommt darin doppelt vor.</translation>
    </message>
    <message>
        <source>No colour appears in it twice, but a guess may repeat one.</source>
        <translation>Keine Farbe kommt darin doppelt vor, aber ein Versuch darf Farben wiederholen.</translation>
    </message>
    <message>
        <source>The code is a row of {length} pegs, chosen from these {symbols} colours.</source>
        <translation>Der Code ist eine Reihe aus {length} Steinen in diesen {symbols} Farben.</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour or the hole earns one small peg at most, however often you play it.</source>
        <translation>Im Code wiederholt sich nichts. Eine Farbe oder das Loch bekommt also höchstens einen Stift, egal, wie oft du sie spielst.</translation>
    </message>
    <message numerus="yes">
        <source>The code has %n slot(s), each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</source>
        <translation>
            <numerusform>Der Code hat %n Feld, jedes mit einem Stein in einer dieser Farben oder mit einem Loch, wo der Stein weggelassen ist. Ein Loch wird gesetzt und gewertet wie ein Stein einer weiteren Farbe.</numerusform>
            <numerusform>Der Code hat %n Felder, jedes mit einem Stein in einer dieser Farben oder mit einem Loch, wo der Stein weggelassen ist. Ein Loch wird gesetzt und gewertet wie ein Stein einer weiteren Farbe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code has no repeats, so a digit earns one small peg at most, however often you play it.</source>
        <translation>Im Code wiederholt sich nichts. Eine Ziffer bekommt also höchstens einen Stift, egal, wie oft du sie spielst.</translation>
    </message>
    <message>
        <source>Unlike Wordle, the reply only counts your letters, and never says which ones are right.</source>
        <translation>Anders als bei Wordle zählt die Antwort deine Buchstaben nur und verrät nie, welche stimmen.</translation>
    </message>
    <message>
        <source>Each guess must be an English word.</source>
        <translation>Jeder Versuch muss ein englisches Wort sein.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of five letters: no names and no plurals.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln englischen Alltagswörtern mit fünf Buchstaben: keine Namen, keine Mehrzahl.</numerusform>
            <numerusform>Der Code ist eines von %Ln englischen Alltagswörtern mit fünf Buchstaben: keine Namen, keine Mehrzahl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of four letters: no names and no plurals.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln englischen Alltagswörtern mit vier Buchstaben: keine Namen, keine Mehrzahl.</numerusform>
            <numerusform>Der Code ist eines von %Ln englischen Alltagswörtern mit vier Buchstaben: keine Namen, keine Mehrzahl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of six letters: no names and no plurals.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln englischen Alltagswörtern mit sechs Buchstaben: keine Namen, keine Mehrzahl.</numerusform>
            <numerusform>Der Code ist eines von %Ln englischen Alltagswörtern mit sechs Buchstaben: keine Namen, keine Mehrzahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a German word, in any form. Ä, Ö and Ü are letters of their own, and ß is written SS.</source>
        <translation>Jeder Versuch muss ein deutsches Wort sein, in beliebiger Form. Ä, Ö und Ü sind eigene Buchstaben, und ß wird SS geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday German word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln deutschen Alltagswörtern mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
            <numerusform>Der Code ist eines von %Ln deutschen Alltagswörtern mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Spanish word, in any form. Accents are left out, and Ñ is a letter of its own.</source>
        <translation>Jeder Versuch muss ein spanisches Wort sein, in beliebiger Form. Akzente entfallen, und Ñ ist ein eigener Buchstabe.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Spanish word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln spanischen Alltagswörtern mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
            <numerusform>Der Code ist eines von %Ln spanischen Alltagswörtern mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a French word, in any form. Accents are left out, and Œ is written OE.</source>
        <translation>Jeder Versuch muss ein französisches Wort sein, in beliebiger Form. Akzente entfallen, und Œ wird OE geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday French word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln französischen Alltagswörtern mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
            <numerusform>Der Code ist eines von %Ln französischen Alltagswörtern mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Russian word, in any form. Ё is written Е.</source>
        <translation>Jeder Versuch muss ein russisches Wort sein, in beliebiger Form. Ё wird Е geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Russian noun(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Der Code ist eines von %Ln geläufigen russischen Substantiven mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
            <numerusform>Der Code ist eines von %Ln geläufigen russischen Substantiven mit fünf Buchstaben, in der Grundform. Ein Name ist es nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Finde den verdeckten Code</translation>
    </message>
    <message>
        <source>In hard mode, each guess must fit every reply so far.</source>
        <translation>Im Profimodus muss jeder Versuch zu allen bisherigen Antworten passen.</translation>
    </message>
    <message>
        <source>Guess, and read the reply</source>
        <translation>Rate, und lies die Antwort</translation>
    </message>
    <message>
        <source>Fill the row and press Check. Small pegs tell you how close you came.</source>
        <translation>Fülle die Reihe und drücke „Prüfen“. Kleine Stifte zeigen dir, wie nah du dran bist.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing: they never say which of your pegs earned them. You win when every peg is in place.</source>
        <translation>Die Reihenfolge der Stifte bedeutet nichts: Sie verraten nie, für welchen deiner Steine sie stehen. Du gewinnst, wenn jeder Stein am richtigen Platz ist.</translation>
    </message>
    <message>
        <source>No small pegs at all: nothing in this guess is in the code.</source>
        <translation>Gar kein Stift: Nichts aus diesem Versuch ist im Code.</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Say this is the code.</source>
        <translation>Angenommen, das ist der Code.</translation>
    </message>
    <message>
        <source>Stars and help</source>
        <translation>Sterne und Hilfe</translation>
    </message>
    <message>
        <source>Ask for a hint whenever you like. A win with help still counts, but sets no record.</source>
        <translation>Hol dir einen Hinweis, wann immer du magst. Ein Sieg mit Hilfe zählt trotzdem, ist aber kein Rekord.</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>Woher das Spiel kommt</translation>
    </message>
    <message>
        <source>Mastermind descends from Bulls and Cows, a pencil-and-paper game of guessing digits. Mordecai Meirowitz gave it coloured pegs and a board in 1970.</source>
        <translation>Mastermind stammt von „Bullen und Kühe“ ab, einem Ziffernratespiel mit Bleistift und Papier. Mordecai Meirowitz gab ihm 1970 bunte Steine und ein Brett.</translation>
    </message>
    <message>
        <source>No peg is counted twice</source>
        <translation>Kein Stein zählt doppelt</translation>
    </message>
    <message>
        <source>Each peg of the code can be matched only once. Pegs in the right place are matched first. Each of the others then looks for a spare peg like itself in the code, and earns nothing if there is none. Click a peg to change it.</source>
        <translation>Jeder Stein des Codes bekommt höchstens einen Partner. Steine am richtigen Platz sind zuerst dran. Jeder andere sucht dann im Code einen gleichen Stein, der noch frei ist, und geht sonst leer aus. Klicke auf einen Stein, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>In diesem Spiel</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour earns one small peg at most, however often you play it.</source>
        <translation>Im Code wiederholt sich nichts. Eine Farbe bekommt also höchstens einen Stift, egal, wie oft du sie spielst.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Eröffne mit einem Paar und zwei Einzelnen</translation>
    </message>
    <message>
        <source>No opening needs fewer guesses on average. Any colours will do, in any order.</source>
        <translation>Keine Eröffnung braucht im Schnitt weniger Versuche. Farben und Reihenfolge sind egal.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>Der erste Versuch</translation>
    </message>
    <message>
        <source>Keep only the codes that fit</source>
        <translation>Behalte nur die Codes, die passen</translation>
    </message>
    <message>
        <source>Before you check, pretend that your guess is the code. Would every earlier row have earned the reply it got? If not, this guess cannot win.</source>
        <translation>Stell dir vor dem Prüfen vor, dein Versuch wäre der Code. Hätte dann jede frühere Reihe genau ihre Antwort bekommen? Wenn nicht, kann dieser Versuch nicht gewinnen.</translation>
    </message>
    <message>
        <source>Guess to learn</source>
        <translation>Rate, um etwas zu erfahren</translation>
    </message>
    <message>
        <source>While you have rows to spare, a guess that cannot win may still be the best one, if its reply will tell the remaining codes apart.</source>
        <translation>Solange du genug Reihen hast, kann auch ein Versuch der beste sein, der nicht gewinnen kann: wenn seine Antwort die übrigen Codes unterscheidet.</translation>
    </message>
    <message>
        <source>Plan for the worst reply</source>
        <translation>Rechne mit der schlechtesten Antwort</translation>
    </message>
    <message>
        <source>Think of the least helpful reply that a guess could get, and prefer the guess that would leave the fewest codes even then.</source>
        <translation>Denk an die Antwort, die dir bei einem Versuch am wenigsten helfen würde. Wähle den Versuch, der selbst dann die wenigsten Codes übrig lässt.</translation>
    </message>
    <message>
        <source>Try untested pegs early</source>
        <translation>Probiere neue Steine früh aus</translation>
    </message>
    <message>
        <source>Learn what is in the code before you fuss over the order.</source>
        <translation>Finde erst heraus, was im Code ist, und kümmere dich dann um die Reihenfolge.</translation>
    </message>
    <message>
        <source>A misplaced peg says what, not where</source>
        <translation>„Versetzt“ verrät das Was, nicht das Wo</translation>
    </message>
    <message>
        <source>One of your pegs is in the code, but you are not told which, or where it belongs. Only a reply with no pegs at all rules out everything in a guess.</source>
        <translation>Einer deiner Steine ist im Code, aber du erfährst nicht, welcher, und auch nicht, wohin er gehört. Nur eine Antwort ganz ohne Stifte schließt alles aus einem Versuch aus.</translation>
    </message>
    <message>
        <source>Most people take 6 to 8 guesses. In 1977 the mathematician Donald Knuth showed that 5 are always enough, if each guess makes the worst reply as good as it can be. Perfect play needs 4.34 on average.</source>
        <translation>Die meisten brauchen 6 bis 8 Versuche. 1977 zeigte der Mathematiker Donald Knuth, dass 5 immer reichen, wenn jeder Versuch die schlechteste Antwort so gut wie möglich macht. Perfektes Spiel braucht im Schnitt 4,34.</translation>
    </message>
    <message>
        <source>How good is good?</source>
        <translation>Wie gut ist gut?</translation>
    </message>
    <message>
        <source>These figures are for the classic game, with repeats allowed.</source>
        <translation>Diese Zahlen gelten für das klassische Spiel mit Wiederholungen.</translation>
    </message>
    <message>
        <source>In this one, the computer averages {average}.</source>
        <translation>In diesem braucht der Computer im Schnitt {average}.</translation>
    </message>
    <message>
        <source>Click a tray peg</source>
        <translation>Klick auf einen Stein im Vorrat</translation>
    </message>
    <message>
        <source>Fill the next slot</source>
        <translation>Nächstes Feld füllen</translation>
    </message>
    <message>
        <source>Click a slot</source>
        <translation>Klick auf ein Feld</translation>
    </message>
    <message>
        <source>Choose where the next peg goes</source>
        <translation>Wählen, wohin der nächste Stein kommt</translation>
    </message>
    <message>
        <source>Drag a peg</source>
        <translation>Einen Stein ziehen</translation>
    </message>
    <message>
        <source>Copy it from the tray or an earlier row, or swap two slots</source>
        <translation>Aus dem Vorrat oder einer früheren Reihe kopieren, oder zwei Felder tauschen</translation>
    </message>
    <message>
        <source>Drag it off the row</source>
        <translation>Aus der Reihe herausziehen</translation>
    </message>
    <message>
        <source>Clear the slot</source>
        <translation>Feld leeren</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Rechtsklick oder lange berühren</translation>
    </message>
    <message>
        <source>Clear a slot, or mark any other peg as ruled out or certain</source>
        <translation>Ein Feld leeren oder einen anderen Stein als ausgeschlossen oder sicher notieren</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Ein Buchstabe</translation>
    </message>
    <message>
        <source>Go to the notebook; Esc leads back</source>
        <translation>Zum Notizbuch; Esc führt zurück</translation>
    </message>
    <message>
        <source>A hint: where to look, and again for the fact</source>
        <translation>Ein Hinweis: wo du suchen kannst; noch einmal für die Tatsache</translation>
    </message>
    <message>
        <source>Why the hint is true</source>
        <translation>Warum der Hinweis stimmt</translation>
    </message>
    <message>
        <source>Build a guess / its next line</source>
        <translation>Versuch bauen / nächster Schritt</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Meine Reihe an den anderen prüfen</translation>
    </message>
    <message>
        <source>Click a padlock</source>
        <translation>Klick auf ein Schloss</translation>
    </message>
    <message>
        <source>Hold the peg for the next row</source>
        <translation>Stein für die nächste Reihe festhalten</translation>
    </message>
    <message>
        <source>Click a row’s number</source>
        <translation>Klick auf eine Reihennummer</translation>
    </message>
    <message>
        <source>Copy that guess</source>
        <translation>Diesen Versuch kopieren</translation>
    </message>
    <message>
        <source>Drag across the notebook</source>
        <translation>Über das Notizbuch ziehen</translation>
    </message>
    <message>
        <source>Cross out several boxes</source>
        <translation>Mehrere Kästchen durchstreichen</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>Place a peg and move on</source>
        <translation>Stein setzen und weiterrücken</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Check the row</source>
        <translation>Reihe prüfen</translation>
    </message>
    <message>
        <source>Remove the last peg / clear the slot</source>
        <translation>Letzten Stein entfernen / Feld leeren</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Pfeile, Tab</translation>
    </message>
    <message>
        <source>Move; Space presses</source>
        <translation>Bewegen; die Leertaste drückt</translation>
    </message>
    <message>
        <source>Swap the peg with its neighbour</source>
        <translation>Stein mit seinem Nachbarn tauschen</translation>
    </message>
    <message>
        <source>Undo / redo, within the row</source>
        <translation>Rückgängig / wiederherstellen, in der Reihe</translation>
    </message>
    <message>
        <source>Note it as ruled out or certain</source>
        <translation>Als ausgeschlossen oder sicher notieren</translation>
    </message>
    <message>
        <source>Copy the last guess</source>
        <translation>Letzten Versuch kopieren</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>After a game, see how each reply came about</source>
        <translation>Nach dem Spiel sehen, wie jede Antwort zustande kam</translation>
    </message>
    <message>
        <source>Open or close the method card</source>
        <translation>Methodenkarte öffnen oder schließen</translation>
    </message>
    <message>
        <source>Choose another variant or way to play</source>
        <translation>Andere Variante oder Spielart wählen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Mouse, touch and pen</source>
        <translation>Maus, Finger und Eingabestift</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Doppelte</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Bedienung</translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden a code. You have %n guess(es).</source>
        <translation>
            <numerusform>Der Computer hat einen Code versteckt. Du hast %n Versuch.</numerusform>
            <numerusform>Der Computer hat einen Code versteckt. Du hast %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>Noch einmal…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Die Seiten entstehen…</translation>
    </message>
    <message>
        <source>Nothing was saved, because the coach could not work out the solutions.</source>
        <translation>Nichts wurde gespeichert, weil der Trainer die Lösungen nicht berechnen konnte.</translation>
    </message>
    <message>
        <source>Nothing was saved. {path} cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Nichts wurde gespeichert. {path} lässt sich nicht schreiben. {cause}</translation>
    </message>
    <message>
        <source>It is ready to print, in {path}</source>
        <translation>Fertig zum Drucken, in {path}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No program could be found to open it. It is in {path}</source>
        <translation>Kein Programm zum Öffnen gefunden. Die Datei liegt in {path}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarz und weiß</translation>
    </message>
    <message>
        <source>Green and silver</source>
        <translation>Grün und silbern</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Am größten</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The word game’s words are chosen under More games.</source>
        <translation>Die Wörter des Wortspiels wählst du unter „Mehr Spiele“.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>A light window, or a dark one.</source>
        <translation>Ein helles Fenster oder ein dunkles.</translation>
    </message>
    <message>
        <source>Marks on pegs</source>
        <translation>Zeichen auf Steinen</translation>
    </message>
    <message>
        <source>They tell the pegs apart without their colours.</source>
        <translation>So unterscheidest du die Steine auch ohne ihre Farben.</translation>
    </message>
    <message>
        <source>Reply pegs</source>
        <translation>Antwortstifte</translation>
    </message>
    <message>
        <source>The colours for right place and wrong place.</source>
        <translation>Die Farben für den richtigen und den falschen Platz.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>For the words and buttons around the board.</source>
        <translation>Für die Texte und Knöpfe rund um das Brett.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>High gives stronger text and outlines.</source>
        <translation>„Hoch“ macht Schrift und Umrisse kräftiger.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Pegs settle, and a win is celebrated.</source>
        <translation>Steine rasten ein, und ein Sieg wird gefeiert.</translation>
    </message>
    <message>
        <source>As the language</source>
        <extracomment>The keyboard that is usual for the language in use.</extracomment>
        <translation>Wie die Sprache</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Shows how long a game has taken. There is no time limit.</source>
        <translation>Zeigt, wie lange ein Spiel dauert. Es gibt kein Zeitlimit.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Counts the codes that fit, gives hints, and reviews your games.</source>
        <translation>Zählt die passenden Codes, gibt Hinweise und bespricht deine Spiele.</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Meine Reihe an den anderen prüfen</translation>
    </message>
    <message>
        <source>Each new game begins with this switched on, except a daily. It counts as help.</source>
        <translation>Jedes neue Spiel beginnt damit, nur der Tagescode nicht. Es zählt als Hilfe.</translation>
    </message>
    <message>
        <source>Best guesses from</source>
        <translation>Beste Versuche von</translation>
    </message>
    <message>
        <source>The coach aims at the fewest guesses on average. Knuth’s method makes the worst reply as good as it can be.</source>
        <translation>Der Trainer zielt auf möglichst wenige Versuche im Schnitt. Knuths Methode macht die schlechteste Antwort so gut wie möglich.</translation>
    </message>
    <message>
        <source>Word keyboard</source>
        <translation>Tastatur für Wörter</translation>
    </message>
    <message>
        <source>The order of the letters for English and French words. The others have their own.</source>
        <translation>Die Anordnung der Buchstaben für englische und französische Wörter. Die anderen haben ihre eigene.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Can you crack my Mastermind code? ({name})</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Knackst du meinen Mastermind-Code? ({name})</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}</source>
        <translation>Mastermind, {name}: {count}/{rows}</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}, with help</source>
        <translation>Mastermind, {name}: {count}/{rows}, mit Hilfe</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked</source>
        <translation>Mastermind, {name}: nicht geknackt</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked, with help</source>
        <translation>Mastermind, {name}: nicht geknackt, mit Hilfe</translation>
    </message>
    <message>
        <source>To play it, copy this message and paste it into Mastermind: {code}</source>
        <translation>Zum Spielen kopiere diese Nachricht und füge sie in Mastermind ein: {code}</translation>
    </message>
    <message>
        <source>Copied as a picture! Paste it into a message or a document.</source>
        <translation>Als Bild kopiert! Füge es in eine Nachricht oder ein Dokument ein.</translation>
    </message>
</context>
<context>
    <name>SlipsCard</name>
    <message>
        <source>A turn that went wrong comes back until you get it right three times.</source>
        <translation>Ein misslungener Zug kommt wieder, bis er dir dreimal gelingt.</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Deine eigenen Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) to try again</source>
        <translation>
            <numerusform>%Ln Zug zum Üben</numerusform>
            <numerusform>%Ln Züge zum Üben</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>Deine Spiele konnten nicht benotet werden</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Ich sehe mir deine Spiele an…</translation>
    </message>
    <message>
        <source>Nothing to put right today</source>
        <translation>Heute gibt es nichts zu verbessern</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Diese üben</translation>
    </message>
    <message>
        <source>Practise typical turns</source>
        <translation>Typische Züge üben</translation>
    </message>
</context>
<context>
    <name>Slot</name>
    <message>
        <source>Held for the next row</source>
        <translation>Für die nächste Reihe festgehalten</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>The solution, step by step</source>
        <translation>Die Lösung, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Sound: on</source>
        <translation>Ton: an</translation>
    </message>
    <message>
        <source>Sound: muted</source>
        <translation>Ton: stumm</translation>
    </message>
</context>
<context>
    <name>SplitChart</name>
    <message>
        <source>With the better guess:</source>
        <translation>Mit dem besseren Versuch:</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced: {size}.</source>
        <extracomment>A reply, and the number of codes that would give it.</extracomment>
        <translation>{exact} richtig, {misplaced} versetzt: {size}.</translation>
    </message>
</context>
<context>
    <name>StageLine</name>
    <message>
        <source>To the exercises</source>
        <translation>Zu den Aufgaben</translation>
    </message>
    <message>
        <source>See the example</source>
        <translation>Beispiel ansehen</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Average guesses</source>
        <translation>Versuche im Schnitt</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message numerus="yes">
        <source>Guesses to win, averaged over %n win(s)</source>
        <translation>
            <numerusform>Versuche bis zum Sieg, im Schnitt von %n Sieg</numerusform>
            <numerusform>Versuche bis zum Sieg, im Schnitt von %n Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Games by number of guesses</source>
        <translation>Spiele nach Zahl der Versuche</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) played.</source>
        <translation>
            <numerusform>%Ln Spiel gespielt.</numerusform>
            <numerusform>%Ln Spiele gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice games are not counted.</source>
        <translation>Übungsspiele zählen nicht mit.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with help: %Ln. These are drawn hollow and set no records.</source>
        <translation>
            <numerusform>Siege mit Hilfe: %Ln. Sie sind hohl gezeichnet und zählen nicht als Rekord.</numerusform>
            <numerusform>Siege mit Hilfe: %Ln. Sie sind hohl gezeichnet und zählen nicht als Rekord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Perfektes Spiel: {average}</translation>
    </message>
    <message>
        <source>Won in {label}: {value}.</source>
        <translation>Siege bei Versuch {label}: {value}.</translation>
    </message>
    <message>
        <source>Won in {label}: {value}, and {apart} with help.</source>
        <translation>Siege bei Versuch {label}: {value}, dazu {apart} mit Hilfe.</translation>
    </message>
    <message>
        <source>Lost: {count}.</source>
        <translation>Verloren: {count}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Your trend appears here after two wins without help.</source>
        <translation>Dein Trend erscheint hier nach zwei Siegen ohne Hilfe.</translation>
    </message>
    <message>
        <source>Your average began at {first} guesses and is now {last}.</source>
        <translation>Dein Schnitt lag anfangs bei {first} Versuchen und liegt jetzt bei {last}.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{name} practice</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>{name}, Übung</translation>
    </message>
    <message>
        <source>five-letter English words</source>
        <translation>englische Wörter, 5 Buchstaben</translation>
    </message>
    <message numerus="yes">
        <source>%n different digit(s)</source>
        <translation>
            <numerusform>%n Ziffer</numerusform>
            <numerusform>%n verschiedene Ziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats allowed</source>
        <translation>mit Wiederholung</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n Farbe</numerusform>
            <numerusform>%n Farben</numerusform>
        </translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>ohne Wiederholung</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) and a hole</source>
        <translation>
            <numerusform>%n Farbe und Loch</numerusform>
            <numerusform>%n Farben und Loch</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden row, holes and all</source>
        <translation>Finde die Reihe samt Löchern</translation>
    </message>
    <message>
        <source>four-letter English words</source>
        <translation>englische Wörter, 4 Buchstaben</translation>
    </message>
    <message>
        <source>six-letter English words</source>
        <translation>englische Wörter, 6 Buchstaben</translation>
    </message>
    <message>
        <source>five-letter German words</source>
        <translation>deutsche Wörter, 5 Buchstaben</translation>
    </message>
    <message>
        <source>Find the hidden German word</source>
        <translation>Finde das deutsche Wort</translation>
    </message>
    <message>
        <source>five-letter Spanish words</source>
        <translation>spanische Wörter, 5 Buchstaben</translation>
    </message>
    <message>
        <source>Find the hidden Spanish word</source>
        <translation>Finde das spanische Wort</translation>
    </message>
    <message>
        <source>five-letter French words</source>
        <translation>französische Wörter, 5 Buchstaben</translation>
    </message>
    <message>
        <source>Find the hidden French word</source>
        <translation>Finde das französische Wort</translation>
    </message>
    <message>
        <source>five-letter Russian words</source>
        <translation>russische Wörter, 5 Buchstaben</translation>
    </message>
    <message>
        <source>Find the hidden Russian word</source>
        <translation>Finde das russische Wort</translation>
    </message>
    <message>
        <source>guesses must fit</source>
        <translation>Versuche müssen passen</translation>
    </message>
    <message>
        <source>guess {row} of {rows}</source>
        <translation>Versuch {row} von {rows}</translation>
    </message>
    <message>
        <source>A reply with no pegs tells you a lot.</source>
        <translation>Eine Antwort ohne Stifte verrät dir viel.</translation>
    </message>
    <message>
        <source>The small peg does not say which one.</source>
        <translation>Der Stift verrät nicht, welcher es ist.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing.</source>
        <translation>Die Reihenfolge der Stifte bedeutet nichts.</translation>
    </message>
    <message>
        <source>Last reply</source>
        <translation>Letzte Antwort</translation>
    </message>
    <message numerus="yes">
        <source>Find the hidden row of %n peg(s)</source>
        <translation>
            <numerusform>Finde den verdeckten Stein</numerusform>
            <numerusform>Finde die %n verdeckten Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n Ziffer</numerusform>
            <numerusform>%n Ziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the %n hidden digit(s)</source>
        <translation>
            <numerusform>Finde die verdeckte Ziffer</numerusform>
            <numerusform>Finde die %n verdeckten Ziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden word</source>
        <extracomment>In any other language, say that the word is English, here and in the next two.</extracomment>
        <translation>Finde das englische Wort</translation>
    </message>
    <message>
        <source>Make a guess, and small pegs will tell you how close it is.</source>
        <translation>Rate, und kleine Stifte zeigen dir, wie nah du dran bist.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Dein Ziel</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Im %n. Versuch geknackt!</numerusform>
            <numerusform>Im %n. Versuch geknackt!</numerusform>
        </translation>
    </message>
    <message>
        <source>This one got away</source>
        <translation>Der ist entwischt</translation>
    </message>
    <message>
        <source>Here is the code</source>
        <translation>Hier ist der Code</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Ganz knapp!</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>This game has had help.</source>
        <translation>In diesem Spiel gab es Hilfe.</translation>
    </message>
    <message>
        <source>History notes which games had help.</source>
        <translation>Der Verlauf vermerkt, in welchen Spielen es Hilfe gab.</translation>
    </message>
    <message>
        <source>A win with help sets no record.</source>
        <translation>Ein Sieg mit Hilfe ist kein Rekord.</translation>
    </message>
    <message>
        <source>Give up, and see the code?</source>
        <translation>Aufgeben und den Code ansehen?</translation>
    </message>
    <message>
        <source>Take help? A win with help sets no record.</source>
        <translation>Hilfe nehmen? Ein Sieg mit Hilfe ist kein Rekord.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>That cannot be.</source>
        <translation>Das kann nicht sein.</translation>
    </message>
    <message>
        <source>Row {row} earned no small pegs.</source>
        <translation>Reihe {row} hat keinen Stift bekommen.</translation>
    </message>
    <message>
        <source>Row {row} has no peg in place.</source>
        <translation>In Reihe {row} steht kein Stein am richtigen Platz.</translation>
    </message>
    <message>
        <source>Nothing is in the code twice.</source>
        <translation>Im Code kommt nichts doppelt vor.</translation>
    </message>
    <message>
        <source>Remember:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Zur Erinnerung:</translation>
    </message>
    <message>
        <source>No short chain of steps shows this, so I tried every code.</source>
        <translation>In wenigen Schritten lässt sich das nicht zeigen, also habe ich alle Codes durchprobiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) the rows.</source>
        <translation>
            <numerusform>Nur ein Code passt zu den Reihen.</numerusform>
            <numerusform>%Ln Codes passen zu den Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>They include {words}.</source>
        <extracomment>{words} is a list, such as &quot;CRANE, PLANT and SHAME&quot;.</extracomment>
        <translation>Darunter sind {words}.</translation>
    </message>
    <message>
        <source>They are {words}.</source>
        <translation>Es sind {words}.</translation>
    </message>
    <message>
        <source>I tried all the game’s everyday words against the rows.</source>
        <translation>Ich habe alle Alltagswörter des Spiels an den Reihen geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fit(s).</source>
        <translation>
            <numerusform>Nur ein Wort passt.</numerusform>
            <numerusform>%Ln Wörter passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that fits agrees with all you marked.</source>
        <translation>Nichts, was passt, stimmt mit all deinen Markierungen überein.</translation>
    </message>
    <message>
        <source>This is true of every one:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Für jeden Treffer gilt:</translation>
    </message>
    <message>
        <source>This is true of it:</source>
        <translation>Dafür gilt:</translation>
    </message>
    <message>
        <source>No slot is left for {pegs}.</source>
        <translation>Für {pegs} bleibt kein Feld übrig.</translation>
    </message>
    <message>
        <source>The slots that are left have room for {peg} only {times}.</source>
        <translation>Auf den übrigen Feldern hat {peg} nur {times} Platz.</translation>
    </message>
    <message>
        <source>You uncovered slot {slot}.</source>
        <translation>Du hast Feld {slot} aufgedeckt.</translation>
    </message>
    <message numerus="yes">
        <source>Slot(s) {slots} is/are taken.</source>
        <translation>
            <numerusform>Feld {slots} ist besetzt.</numerusform>
            <numerusform>Die Felder {slots} sind besetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the slots that are left for {about}.</source>
        <extracomment>{about} is a list of colours, digits or letters.</extracomment>
        <translation>Zähle die Felder, die für {about} übrig bleiben.</translation>
    </message>
    <message>
        <source>That leaves no slot for {about}.</source>
        <translation>Damit bleibt für {about} kein Feld übrig.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place.</source>
        <translation>
            <numerusform>In Reihe {row} steht ein Stein am richtigen Platz.</numerusform>
            <numerusform>In Reihe {row} stehen %n Steine am richtigen Platz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s).</source>
        <extracomment>In all of these, {peg} is a colour, a digit or a letter, and {pegs} is a list of them.</extracomment>
        <translation>
            <numerusform>Reihe {row} hat %n Stift bekommen.</numerusform>
            <numerusform>Reihe {row} hat %n Stifte bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n small peg(s) for {either}.</source>
        <extracomment>{either} is a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>
            <numerusform>Damit bleibt ein Stift für {either}.</numerusform>
            <numerusform>Damit bleiben %n Stifte für {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It/They must be for {either}.</source>
        <translation>
            <numerusform>Er muss für {either} sein.</numerusform>
            <numerusform>Jeder muss für {either} sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the code had more of those, the row would have earned more.</source>
        <translation>Hätte der Code mehr davon, hätte die Reihe mehr Stifte bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned only %n small peg(s), and it/they must be for {pegs}.</source>
        <translation>
            <numerusform>Reihe {row} hat nur %n Stift bekommen, und der muss für {pegs} sein.</numerusform>
            <numerusform>Reihe {row} hat nur %n Stifte bekommen, und die müssen für {pegs} sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We know what earned %n of them: {pegs}.</source>
        <translation>
            <numerusform>Wir wissen, wofür einer davon ist: für {pegs}.</numerusform>
            <numerusform>Wir wissen, wofür %n davon sind: für {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {pegs}, but earned only %n small peg(s).</source>
        <translation>
            <numerusform>Reihe {row} enthält {pegs}, hat aber nur %n Stift bekommen.</numerusform>
            <numerusform>Reihe {row} enthält {pegs}, hat aber nur %n Stifte bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves just %n peg(s) of the row to earn it/them.</source>
        <translation>
            <numerusform>Dafür kommt nur noch %n Stein der Reihe infrage.</numerusform>
            <numerusform>Dafür kommen nur noch %n Steine der Reihe infrage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every peg of row {row} earned a small peg.</source>
        <translation>Jeder Stein von Reihe {row} hat einen Stift bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>Without {peg}, that row could earn only %n.</source>
        <translation>
            <numerusform>Ohne {peg} könnte diese Reihe nur einen bekommen.</numerusform>
            <numerusform>Ohne {peg} könnte diese Reihe nur %n bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without {peg}, that row could earn none.</source>
        <translation>Ohne {peg} könnte diese Reihe gar keinen bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} earned only %n small peg(s), and {pegs} would earn more.</source>
        <translation>
            <numerusform>Aber Reihe {row} hat nur %n Stift bekommen, und für {pegs} gäbe es mehr.</numerusform>
            <numerusform>Aber Reihe {row} hat nur %n Stifte bekommen, und für {pegs} gäbe es mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then row {row} could not have earned its %n small peg(s).</source>
        <translation>
            <numerusform>Dann hätte Reihe {row} aber ihren Stift nicht bekommen können.</numerusform>
            <numerusform>Dann hätte Reihe {row} aber ihre %n Stifte nicht bekommen können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has only %n peg(s) in place: {pegs}.</source>
        <translation>
            <numerusform>In Reihe {row} steht nur %n Stein am richtigen Platz: {pegs}.</numerusform>
            <numerusform>In Reihe {row} stehen nur %n Steine am richtigen Platz: {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {others} or {last}.</source>
        <extracomment>&quot;Neither red (slot 1) nor blue (slot 3)&quot;.</extracomment>
        <translation>
            <numerusform>In Reihe {row} steht %n Stein am richtigen Platz, und das kann weder {others} noch {last} sein.</numerusform>
            <numerusform>In Reihe {row} stehen %n Steine am richtigen Platz, und darunter kann weder {others} noch {last} sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the pegs in &quot;cannot be red, blue or green&quot;, such as &quot;{others}, nor {next}&quot;.</extracomment>
        <translation>{others} noch {next}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {pegs}.</source>
        <translation>
            <numerusform>In Reihe {row} steht %n Stein am richtigen Platz, und das kann nicht {pegs} sein.</numerusform>
            <numerusform>In Reihe {row} stehen %n Steine am richtigen Platz, und {pegs} kann nicht darunter sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} has every peg in place.</source>
        <translation>In Reihe {row} steht jeder Stein am richtigen Platz.</translation>
    </message>
    <message>
        <source>Row {row} has no misplaced pegs: whatever it shares with the code is in place.</source>
        <translation>Reihe {row} hat keine versetzten Steine: Was sie mit dem Code gemeinsam hat, steht am richtigen Platz.</translation>
    </message>
    <message>
        <source>In row {row}, {pegs} is not in place.</source>
        <extracomment>Here {pegs} is one, with its slot or slots: &quot;red (slots 1 and 3)&quot;.</extracomment>
        <translation>In Reihe {row} steht {pegs} nicht am richtigen Platz.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {peg} {times}, but only %n peg(s) in place.</source>
        <translation>
            <numerusform>Reihe {row} enthält {times} {peg}, aber nur %n Stein steht am richtigen Platz.</numerusform>
            <numerusform>Reihe {row} enthält {times} {peg}, aber nur %n Steine stehen am richtigen Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {peg} anywhere else in the code, the row would have a misplaced peg, and it has none.</source>
        <translation>Stünde {peg} irgendwo anders im Code, hätte die Reihe einen versetzten Stein. Sie hat aber keinen.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} has only %n peg(s) in place, and {pegs} would make more.</source>
        <translation>
            <numerusform>Aber in Reihe {row} steht nur %n Stein am richtigen Platz, und durch {pegs} wären es mehr.</numerusform>
            <numerusform>Aber in Reihe {row} stehen nur %n Steine am richtigen Platz, und durch {pegs} wären es mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have %n in place.</source>
        <translation>
            <numerusform>Dann sind diese Steine von Reihe {row} alle falsch: {pegs}. So bleibt aber keiner, der richtig stehen könnte.</numerusform>
            <numerusform>Dann sind diese Steine von Reihe {row} alle falsch: {pegs}. So bleiben aber zu wenige, als dass %n richtig stehen könnten.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then {pegs} would be misplaced in row {row}, which has no misplaced pegs.</source>
        <translation>Dann gäbe es aber in Reihe {row} für {pegs} ein „versetzt“, und dort ist kein Stein versetzt.</translation>
    </message>
    <message numerus="yes">
        <source>But then {pegs} would earn row {row} more than its %n misplaced peg(s).</source>
        <translation>
            <numerusform>Dann hätte Reihe {row} aber durch {pegs} mehr als ihren einen versetzten Stein.</numerusform>
            <numerusform>Dann hätte Reihe {row} aber durch {pegs} mehr als ihre %n versetzten Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then nothing is left for slot {slot}.</source>
        <translation>Dann bleibt aber nichts für Feld {slot} übrig.</translation>
    </message>
    <message>
        <source>Everything else is ruled out for slot {slot}.</source>
        <translation>Alles andere ist für Feld {slot} ausgeschlossen.</translation>
    </message>
    <message>
        <source>But {peg} has to be somewhere in the code.</source>
        <translation>Aber irgendwo im Code muss {peg} sein.</translation>
    </message>
    <message>
        <source>But that leaves it no room.</source>
        <translation>Dafür bleibt dann aber kein Platz.</translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} can still be in the code.</source>
        <translation>
            <numerusform>Nur {pegs} kann noch im Code sein.</numerusform>
            <numerusform>Nur {pegs} können noch im Code sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n slot(s) to fill.</source>
        <translation>
            <numerusform>Es ist %n Feld zu füllen.</numerusform>
            <numerusform>Es sind %n Felder zu füllen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But that is too little to fill %n slot(s).</source>
        <translation>
            <numerusform>Das ist aber zu wenig für %n Feld.</numerusform>
            <numerusform>Das ist aber zu wenig für %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} differ only in slot(s) {slots}.</source>
        <translation>
            <numerusform>Die Reihen {row} und {other} unterscheiden sich nur auf Feld {slots}.</numerusform>
            <numerusform>Die Reihen {row} und {other} unterscheiden sich nur auf den Feldern {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} has %n more peg(s) in place.</source>
        <translation>
            <numerusform>Reihe {ahead} hat %n Stein mehr am richtigen Platz.</numerusform>
            <numerusform>Reihe {ahead} hat %n Steine mehr am richtigen Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>They have the same number of pegs in place.</source>
        <translation>Beide haben gleich viele Steine am richtigen Platz.</translation>
    </message>
    <message>
        <source>Rows {row} and {other} have the same pegs in some order, except for {first} in row {row} and {second} in row {other}.</source>
        <translation>Die Reihen {row} und {other} haben, von der Reihenfolge abgesehen, dieselben Steine, bis auf {first} in Reihe {row} und {second} in Reihe {other}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} earned %n more small peg(s).</source>
        <translation>
            <numerusform>Reihe {ahead} hat %n Stift mehr bekommen.</numerusform>
            <numerusform>Reihe {ahead} hat %n Stifte mehr bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>They earned the same number of small pegs.</source>
        <translation>Beide haben gleich viele Stifte bekommen.</translation>
    </message>
    <message>
        <source>If row {row} were right in slot {any_slot}, row {other} would be wrong there, and would have too few pegs in place.</source>
        <extracomment>{any_slot} is a number or a choice, such as &quot;1 or 2&quot;.</extracomment>
        <translation>Läge Reihe {row} auf Feld {any_slot} richtig, läge Reihe {other} dort falsch und hätte zu wenige Steine am richtigen Platz.</translation>
    </message>
    <message>
        <source>There is only one way to explain that.</source>
        <translation>Dafür gibt es nur eine Erklärung.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} got %n small peg(s) for {pegs}.</source>
        <translation>
            <numerusform>Reihe {row} hat für {pegs} einen Stift bekommen.</numerusform>
            <numerusform>Reihe {row} hat für {pegs} %n Stifte bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} got nothing for {pegs}.</source>
        <translation>Reihe {row} hat für {pegs} nichts bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so %n of its pegs is/are in the code.</source>
        <translation>
            <numerusform>Reihe {row} hat %n Stift bekommen, enthält also %n Stein des Codes.</numerusform>
            <numerusform>Reihe {row} hat %n Stifte bekommen, enthält also %n Steine des Codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} have nothing in common, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Die Reihen {row} und {other} haben nichts gemeinsam und haben zusammen %n Stift bekommen.</numerusform>
            <numerusform>Die Reihen {row} und {other} haben nichts gemeinsam und haben zusammen %n Stifte bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} share only what is not in the code, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Die Reihen {row} und {other} haben nur gemeinsam, was nicht im Code ist, und haben zusammen %n Stift bekommen.</numerusform>
            <numerusform>Die Reihen {row} und {other} haben nur gemeinsam, was nicht im Code ist, und haben zusammen %n Stifte bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n peg(s) of the code to be something else.</source>
        <translation>
            <numerusform>%n Stein des Codes muss also etwas anderes sein.</numerusform>
            <numerusform>%n Steine des Codes müssen also etwas anderes sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} is/are left for that.</source>
        <translation>
            <numerusform>Dafür bleibt nur {pegs}.</numerusform>
            <numerusform>Dafür bleiben nur {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That accounts for every peg of the code.</source>
        <translation>Das sind schon alle Steine des Codes.</translation>
    </message>
    <message>
        <source>But that makes more pegs than the code has.</source>
        <translation>Das wären aber mehr Steine, als der Code hat.</translation>
    </message>
</context>
<context>
    <name>StepsView</name>
    <message>
        <source>What is known so far</source>
        <translation>Was bisher feststeht</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>It has no “{field}”.</source>
        <translation>Es fehlt „{field}“.</translation>
    </message>
    <message>
        <source>It has an unknown field, “{value}”.</source>
        <translation>Es enthält ein unbekanntes Feld, „{value}“.</translation>
    </message>
    <message>
        <source>“{field}” cannot be “{value}”.</source>
        <translation>„{field}“ kann nicht „{value}“ sein.</translation>
    </message>
    <message>
        <source>“{value}” in “{field}” does not fit its pegs and colours.</source>
        <translation>„{value}“ in „{field}“ passt nicht zu seinen Steinen und Farben.</translation>
    </message>
    <message>
        <source>It has more guesses ({value}) than rows.</source>
        <translation>Es hat mehr Versuche ({value}) als Reihen.</translation>
    </message>
    <message>
        <source>It goes on after it has ended.</source>
        <translation>Es geht nach seinem Ende noch weiter.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Ein anderes Programm verwendet die Datei.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind, and has been left untouched.</source>
        <translation>Die Datei stammt aus einer neueren Version von Mastermind und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The system says “{detail}”.</source>
        <translation>Das System meldet: „{detail}“.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {detail} MB.</source>
        <translation>Die Datei ist größer als die erlaubten {detail} MB.</translation>
    </message>
    <message>
        <source>It is nested too deeply to be a backup.</source>
        <translation>Die Datei ist für eine Sicherung zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It holds more values than a backup may.</source>
        <translation>Die Datei enthält zu viele Werte für eine Sicherung.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Die Datei bricht vor ihrem Ende ab.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {detail}.</source>
        <translation>In Zeile {detail} ist die Datei kein gültiges JSON.</translation>
    </message>
    <message>
        <source>It is not a Mastermind backup.</source>
        <translation>Die Datei ist keine Sicherung von Mastermind.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind.</source>
        <translation>Die Datei stammt aus einer neueren Version von Mastermind.</translation>
    </message>
    <message>
        <source>Its game {detail} is impossible. {why}</source>
        <translation>Spiel {detail} darin ist unmöglich. {why}</translation>
    </message>
    <message>
        <source>Entry {detail} of its “learning” list is damaged.</source>
        <translation>Eintrag {detail} der Liste „learning“ ist beschädigt.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “spoiled” list is damaged.</source>
        <translation>Eintrag {detail} der Liste „spoiled“ ist beschädigt.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “boards” list is damaged.</source>
        <translation>Eintrag {detail} der Liste „boards“ ist beschädigt.</translation>
    </message>
    <message>
        <source>That is where your games are kept.</source>
        <translation>Dort werden deine Spiele aufbewahrt.</translation>
    </message>
    <message>
        <source>Your games, learning and boards are not being saved to {path}. {why} You can play on, and keep them with Game ▸ Export history.</source>
        <extracomment>{why} is a whole sentence, here and below.</extracomment>
        <translation>Deine Spiele, Lernfortschritte und Bretter werden nicht in {path} gespeichert. {why} Du kannst weiterspielen und sie mit Spiel ▸ Verlauf exportieren sichern.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Any games that could be read were rescued, and the file was set aside as {path}</source>
        <translation>Die Datei mit den gespeicherten Spielen war beschädigt. Alle lesbaren Spiele wurden gerettet, und die Datei liegt jetzt unter {path}</translation>
    </message>
    <message>
        <source>The saved board could not be read, so it was set aside as {path}</source>
        <translation>Das gespeicherte Brett war nicht lesbar. Es liegt jetzt unter {path}</translation>
    </message>
    <message>
        <source>The preferences file was damaged, so it was set aside as {path}</source>
        <translation>Die Datei mit den Einstellungen war beschädigt. Sie liegt jetzt unter {path}</translation>
    </message>
    <message>
        <source>Preferences cannot be saved to {path}</source>
        <translation>Die Einstellungen lassen sich nicht speichern in {path}</translation>
    </message>
    <message>
        <source>A saved game cannot be opened. {why} Your other games are safe.</source>
        <translation>Ein gespeichertes Spiel lässt sich nicht öffnen. {why} Deine anderen Spiele sind sicher.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: it is damaged, or from a newer version.</source>
        <translation>Ein gespeichertes Spiel lässt sich nicht öffnen: Es ist beschädigt oder stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Your unfinished game is open in another Mastermind window.</source>
        <translation>Dein angefangenes Spiel ist in einem anderen Mastermind-Fenster geöffnet.</translation>
    </message>
    <message>
        <source>This game went on differently somewhere else. Both are kept, this one as practice.</source>
        <translation>Dieses Spiel ging woanders anders weiter. Beide bleiben erhalten, dieses hier als Übung.</translation>
    </message>
    <message>
        <source>Changing players now would lose work that is not saved. Keep it with Game ▸ Export history, and then try again.</source>
        <translation>Bei einem Spielerwechsel ginge jetzt verloren, was nicht gespeichert ist. Sichere es mit „Spiel ▸ Verlauf exportieren“ und versuche es dann noch einmal.</translation>
    </message>
    <message>
        <source>The player could not be removed from {path}. {why}</source>
        <translation>Der Spieler ließ sich nicht aus {path} entfernen. {why}</translation>
    </message>
</context>
<context>
    <name>StrategyTree</name>
    <message>
        <source>Strategy tree</source>
        <translation>Strategiebaum</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}.</source>
        <translation>Versuch {number}: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln Code</numerusform>
            <numerusform>%Ln Codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Gelöst in %n</numerusform>
            <numerusform>Gelöst in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchBox</name>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln Code</numerusform>
            <numerusform>%Ln Codes</numerusform>
        </translation>
    </message>
    <message>
        <source>no code</source>
        <translation>kein Code</translation>
    </message>
</context>
<context>
    <name>SymbolGrid</name>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Feld {number}</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>{count} in place</source>
        <extracomment>Buttons that give the small pegs of a reply.</extracomment>
        <translation>{count} richtig</translation>
    </message>
    <message>
        <source>{count} misplaced</source>
        <translation>{count} versetzt</translation>
    </message>
</context>
<context>
    <name>TextTransfer</name>
    <message numerus="yes">
        <source>Copied %n row(s).</source>
        <translation>
            <numerusform>%n Reihe kopiert.</numerusform>
            <numerusform>%n Reihen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring one file at a time. The board is as it was.</source>
        <translation>Bitte immer nur eine Datei. Das Brett bleibt, wie es war.</translation>
    </message>
    <message>
        <source>That is a game code, which holds no guesses. To play it, choose Game ▸ Open a friend’s code.</source>
        <translation>Das ist ein Spielcode, und der enthält keine Versuche. Um ihn zu spielen, wähle Spiel ▸ Spielcode öffnen.</translation>
    </message>
    <message>
        <source>The board was {before}. For these rows it is now {after}.</source>
        <extracomment>Both are the names of boards, such as Classic.</extracomment>
        <translation>Das Brett war {before}. Für diese Reihen ist es jetzt {after}.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s).</source>
        <translation>
            <numerusform>%n Reihe gelesen.</numerusform>
            <numerusform>%n Reihen gelesen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Opening with more than one digit usually tells you more.</source>
        <translation>Eine Eröffnung mit mehr als einer Ziffer verrät meist mehr.</translation>
    </message>
    <message>
        <source>Open with five different, common letters.</source>
        <translation>Eröffne mit fünf verschiedenen, häufigen Buchstaben.</translation>
    </message>
    <message>
        <source>Open with four different, common letters.</source>
        <translation>Eröffne mit vier verschiedenen, häufigen Buchstaben.</translation>
    </message>
    <message>
        <source>Open with six different, common letters.</source>
        <translation>Eröffne mit sechs verschiedenen, häufigen Buchstaben.</translation>
    </message>
    <message>
        <source>Every opening is as good as any other.</source>
        <translation>Jede Eröffnung ist gleich gut.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two singles: {guess}.</source>
        <extracomment>{guess} is such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>Die beste Eröffnung ist ein Paar mit zwei Einzelnen: {guess}.</translation>
    </message>
    <message>
        <source>Opening with more than one colour usually tells you more.</source>
        <translation>Eine Eröffnung mit mehr als einer Farbe verrät meist mehr.</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Pegs to choose from</source>
        <translation>Steine zur Auswahl</translation>
    </message>
    <message>
        <source>Remove the last peg</source>
        <translation>Letzten Stein entfernen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>TrayPeg</name>
    <message>
        <source>Key {key}. Your note: {note}.</source>
        <translation>Taste {key}. Deine Notiz: {note}.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>Nicht im Code.</translation>
    </message>
    <message>
        <source>You have tried it.</source>
        <translation>Du hast ihn schon probiert.</translation>
    </message>
    <message>
        <source>{peg}: {note}. Right-click to change this note.</source>
        <translation>{peg}: {note}. Ein Rechtsklick ändert diese Notiz.</translation>
    </message>
</context>
<context>
    <name>TreePage</name>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Aufs Brett legen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Too many codes fit to work out a tree. Put replies on the board until at most {most} are left.</source>
        <translation>Es passen zu viele Codes, um einen Baum zu berechnen. Leg Antworten aufs Brett, bis höchstens {most} übrig sind.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Der Trainer konnte das nicht ausrechnen.</translation>
    </message>
    <message>
        <source>Playing it against every code…</source>
        <translation>Sie wird gegen jeden Code gespielt…</translation>
    </message>
    <message>
        <source>There are too many codes to play them all. Put a reply on the board to see how long its games are.</source>
        <translation>Es sind zu viele Codes, um alle durchzuspielen. Leg eine Antwort aufs Brett, um zu sehen, wie lang ihre Spiele werden.</translation>
    </message>
    <message numerus="yes">
        <source>in %n</source>
        <extracomment>Under a bar that counts the codes which are cracked in so many guesses.</extracomment>
        <translation>
            <numerusform>in %n</numerusform>
            <numerusform>in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {row}: %Ln code(s).</source>
        <translation>
            <numerusform>Im {row}. Versuch geknackt: %Ln Code.</numerusform>
            <numerusform>Im {row}. Versuch geknackt: %Ln Codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Knuth’s own example: {guesses}.</source>
        <extracomment>{guesses} is such as &quot;1122, 1344, 3526&quot;.</extracomment>
        <translation>Knuths eigenes Beispiel: {guesses}.</translation>
    </message>
    <message>
        <source>Its way to your code: {guesses}.</source>
        <translation>Der Weg zu deinem Code: {guesses}.</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message numerus="yes">
        <source>%n still to play today</source>
        <translation>
            <numerusform>Heute noch %n zu spielen</numerusform>
            <numerusform>Heute noch %n zu spielen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Starter</source>
        <extracomment>The small board, for a first game.</extracomment>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>The word game, whatever its words.</extracomment>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Super</source>
        <extracomment>The larger board: Super Mastermind.</extracomment>
        <translation>Super</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>Bullen und Kühe</translation>
    </message>
    <message>
        <source>Number lock</source>
        <translation>Zahlenschloss</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Nach Maß</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Colours and a hole</source>
        <translation>Farben und Loch</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n row(s)</source>
        <extracomment>{name} is that of a word game, such as &quot;Word (German)&quot;.</extracomment>
        <translation>
            <numerusform>{name}, %n Reihe</numerusform>
            <numerusform>{name}, %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Custom {pegs}×{colours}, %n row(s)</source>
        <translation>
            <numerusform>Nach Maß {pegs}×{colours}, %n Reihe</numerusform>
            <numerusform>Nach Maß {pegs}×{colours}, %n Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, no repeats</source>
        <extracomment>{name} is that of a variant, such as Classic, here and in the next two.</extracomment>
        <translation>{name}, ohne Wiederholung</translation>
    </message>
    <message>
        <source>{name}, hard</source>
        <translation>{name}, Profi</translation>
    </message>
    <message>
        <source>{name}, no repeats, hard</source>
        <translation>{name}, ohne Wiederholung, Profi</translation>
    </message>
    <message>
        <source>{name}, with holes</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, mit Löchern</translation>
    </message>
    <message>
        <source>Word (English)</source>
        <translation>Wort (Englisch)</translation>
    </message>
    <message>
        <source>Word (English, 4 letters)</source>
        <translation>Wort (Englisch, 4 Buchstaben)</translation>
    </message>
    <message>
        <source>Word (English, 6 letters)</source>
        <translation>Wort (Englisch, 6 Buchstaben)</translation>
    </message>
    <message>
        <source>Word (German)</source>
        <translation>Wort (Deutsch)</translation>
    </message>
    <message>
        <source>Word (Spanish)</source>
        <translation>Wort (Spanisch)</translation>
    </message>
    <message>
        <source>Word (French)</source>
        <translation>Wort (Französisch)</translation>
    </message>
    <message>
        <source>Word (Russian)</source>
        <translation>Wort (Russisch)</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>It could not tell these apart:</source>
        <translation>Diese konnte er nicht unterscheiden:</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>These codes still fitted. A guess cannot tell apart those that give it the same reply.</source>
        <translation>Diese Codes passten noch. Geben mehrere einem Versuch dieselbe Antwort, kann er sie nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Codes left after each reply: yours first, then the better guess in blue.</source>
        <translation>Übrige Codes je Antwort: erst dein Versuch, dann in Blau der bessere.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Übrige Codes je nach Antwort</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>The coach is thinking</source>
        <translation>Der Trainer denkt nach</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Der Trainer konnte das nicht ausrechnen.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>An English word of five letters</source>
        <translation>Englisches Wort, 5 Buchstaben</translation>
    </message>
    <message>
        <source>English, 4 letters</source>
        <translation>Englisch, 4 Buchstaben</translation>
    </message>
    <message>
        <source>An English word of four letters</source>
        <translation>Englisches Wort, 4 Buchstaben</translation>
    </message>
    <message>
        <source>English, 6 letters</source>
        <translation>Englisch, 6 Buchstaben</translation>
    </message>
    <message>
        <source>An English word of six letters</source>
        <translation>Englisches Wort, 6 Buchstaben</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>A German word of five letters</source>
        <translation>Deutsches Wort, 5 Buchstaben</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>A Spanish word of five letters</source>
        <translation>Spanisches Wort, 5 Buchstaben</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>A French word of five letters</source>
        <translation>Französisches Wort, 5 Buchstaben</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>A Russian word of five letters</source>
        <translation>Russisches Wort, 5 Buchstaben</translation>
    </message>
</context>
</TS>
