<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>&amp;Play</source>
        <extracomment>The names of the screens, from here to Progress.</extracomment>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Diario</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalizar</translation>
    </message>
    <message>
        <source>P&amp;rogress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Choose a g&amp;ame…</source>
        <translation>Elegir un &amp;juego…</translation>
    </message>
    <message>
        <source>&amp;Previous game</source>
        <translation>Partida &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Rendirse</translation>
    </message>
    <message>
        <source>Cop&amp;y for a friend</source>
        <translation>&amp;Copiar para compartir</translation>
    </message>
    <message>
        <source>Copy as a pic&amp;ture</source>
        <translation>Copiar como i&amp;magen</translation>
    </message>
    <message>
        <source>Open a frien&amp;d’s code…</source>
        <translation>Abrir una clave de &amp;partida…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>Es&amp;tadísticas</translation>
    </message>
    <message>
        <source>&amp;Export history…</source>
        <translation>&amp;Exportar historial…</translation>
    </message>
    <message>
        <source>&amp;Import history…</source>
        <translation>&amp;Importar historial…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Previous slot</source>
        <translation>Casilla &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next slot</source>
        <translation>Casilla &amp;siguiente</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;left</source>
        <translation>Mover la ficha a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;right</source>
        <translation>Mover la ficha a la &amp;derecha</translation>
    </message>
    <message>
        <source>Copy last &amp;guess</source>
        <translation>&amp;Copiar el último intento</translation>
    </message>
    <message>
        <source>&amp;Hold peg</source>
        <translation>Fi&amp;jar la ficha</translation>
    </message>
    <message>
        <source>Remove &amp;last peg</source>
        <translation>&amp;Quitar la última ficha</translation>
    </message>
    <message>
        <source>Clear &amp;slot</source>
        <translation>&amp;Vaciar la casilla</translation>
    </message>
    <message>
        <source>Clear ro&amp;w</source>
        <translation>Vaciar &amp;la fila</translation>
    </message>
    <message>
        <source>&amp;Note on this peg</source>
        <translation>&amp;Anotar esta ficha</translation>
    </message>
    <message>
        <source>&amp;Go to the notebook</source>
        <translation>&amp;Ir al cuaderno</translation>
    </message>
    <message>
        <source>&amp;Suppose</source>
        <translation>&amp;Suponer</translation>
    </message>
    <message>
        <source>&amp;Keep the pencil marks</source>
        <translation>&amp;Conservar las marcas a lápiz</translation>
    </message>
    <message>
        <source>&amp;Rub out the pencil marks</source>
        <translation>&amp;Borrar las marcas a lápiz</translation>
    </message>
    <message>
        <source>Rule out &amp;what was supposed</source>
        <translation>Descartar &amp;lo supuesto</translation>
    </message>
    <message>
        <source>&amp;Undo the last mark</source>
        <translation>&amp;Deshacer la última marca</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Wh&amp;y?</source>
        <translation>¿Por &amp;qué?</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dímelo</translation>
    </message>
    <message>
        <source>&amp;Build a guess</source>
        <translation>Crear un in&amp;tento</translation>
    </message>
    <message>
        <source>&amp;Next line</source>
        <translation>&amp;Paso siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous line</source>
        <translation>Paso &amp;anterior</translation>
    </message>
    <message>
        <source>I’ll &amp;finish it</source>
        <translation>&amp;Lo termino yo</translation>
    </message>
    <message>
        <source>Try my row &amp;against the others</source>
        <translation>Comprobar mi &amp;fila con las demás</translation>
    </message>
    <message>
        <source>Best &amp;guess</source>
        <translation>Mejor &amp;intento</translation>
    </message>
    <message>
        <source>&amp;Fill in my notebook</source>
        <translation>&amp;Rellenar mi cuaderno</translation>
    </message>
    <message>
        <source>&amp;Method card</source>
        <translation>Tarjeta del &amp;método</translation>
    </message>
    <message>
        <source>Show me how to &amp;do it</source>
        <translation>Enséñame cómo se &amp;hace</translation>
    </message>
    <message>
        <source>&amp;Use the best guess</source>
        <translation>Usar el &amp;mejor intento</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>Ju&amp;gadores…</translation>
    </message>
    <message>
        <source>U&amp;ncover a peg</source>
        <translation>&amp;Destapar una ficha</translation>
    </message>
    <message>
        <source>&amp;List of codes</source>
        <translation>&amp;Lista de códigos</translation>
    </message>
    <message>
        <source>&amp;Explain the next reply</source>
        <translation>&amp;Explicar la respuesta siguiente</translation>
    </message>
    <message>
        <source>Ho&amp;w was it scored?</source>
        <translation>¿&amp;Cómo se puntuó?</translation>
    </message>
    <message>
        <source>T&amp;ry that turn again</source>
        <translation>&amp;Repetir esa jugada</translation>
    </message>
    <message>
        <source>Show the nu&amp;mbers</source>
        <translation>Mostrar los &amp;números</translation>
    </message>
    <message>
        <source>The &amp;coach</source>
        <translation>El &amp;entrenador</translation>
    </message>
    <message>
        <source>&amp;Knuth’s method</source>
        <translation>El método de &amp;Knuth</translation>
    </message>
    <message>
        <source>Analy&amp;se this game</source>
        <translation>Anali&amp;zar esta partida</translation>
    </message>
    <message>
        <source>S&amp;ide panel</source>
        <translation>Panel &amp;lateral</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Ajus&amp;tes…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Show me how to play</source>
        <translation>&amp;Enséñame a jugar</translation>
    </message>
    <message>
        <source>&amp;About Mastermind</source>
        <translation>&amp;Acerca de Mastermind</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>&amp;Keep it in my head</source>
        <translation>&amp;Guardarlo en la cabeza</translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation>&amp;Pausar o seguir</translation>
    </message>
    <message>
        <source>&amp;One step</source>
        <translation>&amp;Un paso</translation>
    </message>
    <message>
        <source>&amp;Enter my code</source>
        <translation>Poner &amp;mi código</translation>
    </message>
    <message>
        <source>&amp;Correct the last reply</source>
        <translation>&amp;Corregir la última respuesta</translation>
    </message>
    <message>
        <source>&amp;Back to the reply</source>
        <translation>&amp;Volver a la respuesta</translation>
    </message>
    <message>
        <source>Review the ne&amp;xt round</source>
        <translation>Repasar la ronda sig&amp;uiente</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mastermind</source>
        <translation>Acerca de Mastermind</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versión {version}</translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6, under the GNU LGPL version 3. The typeface is Inter, by The Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Hecho con Qt {qt} y PySide6, bajo la licencia GNU LGPL, versión 3. La tipografía es Inter, de The Inter Project Authors, bajo la SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>The English words come from SCOWL, Copyright 2000–2018 Kevin Atkinson and others. It includes ENABLE, and the UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Their meanings come from WordNet 3.0, Copyright 2006 by Princeton University.</source>
        <translation>Las palabras inglesas proceden de SCOWL, Copyright 2000–2018 Kevin Atkinson and others. Incluye ENABLE y el UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Sus significados proceden de WordNet 3.0, Copyright 2006 by Princeton University.</translation>
    </message>
    <message>
        <source>The other words come from the German Wiktionary (CC BY-SA 4.0) and the dictionaries of Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) and Alexander I. Lebedev (BSD). They were chosen with Robyn Speer’s wordfreq (CC BY-SA 4.0), which draws on the freely available SUBTLEX of Marc Brysbaert and others, and on OpenSubtitles.</source>
        <translation>Las demás palabras proceden del Wikcionario alemán (CC BY-SA 4.0) y de los diccionarios de Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) y Alexander I. Lebedev (BSD). Se eligieron con wordfreq, de Robyn Speer (CC BY-SA 4.0), que se basa en SUBTLEX, de Marc Brysbaert y otros, de libre acceso, y en OpenSubtitles.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>The code-breaking game. It works offline and sends nothing anywhere.</source>
        <translation>El juego de descifrar códigos. Funciona sin conexión y no envía ningún dato.</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Codes left after each reply</source>
        <translation>Códigos que quedan tras cada respuesta</translation>
    </message>
</context>
<context>
    <name>AidCard</name>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Mejor intento</translation>
    </message>
    <message>
        <source>Codes that still fit. Choose one to fill the row.</source>
        <translation>Códigos que aún encajan. Elige uno para llenar la fila.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>The part of Mastermind that does the thinking has failed. Nothing is lost.</source>
        <translation>La parte de Mastermind que hace los cálculos ha fallado. No se ha perdido nada.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>AnalyseScreen</name>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>I know it</source>
        <translation>Lo sé</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>The rows do not fit this board. They are kept under Earlier boards.</source>
        <translation>Las filas no encajan en este tablero. Quedan guardadas en «Tableros anteriores».</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>{name}, digits</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, cifras</translation>
    </message>
    <message>
        <source>No word that I know gives the reply of row {row}.</source>
        <translation>Ninguna palabra que yo conozca da la respuesta de la fila {row}.</translation>
    </message>
    <message>
        <source>No code gives the reply of row {row}.</source>
        <translation>Ningún código da la respuesta de la fila {row}.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot all be right.</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Las filas {rows} no pueden ser todas correctas.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot both be right.</source>
        <translation>Las filas {rows} no pueden ser correctas a la vez.</translation>
    </message>
    <message>
        <source>No word that I know fits rows {rows}.</source>
        <translation>Ninguna palabra que yo conozca encaja con las filas {rows}.</translation>
    </message>
    <message numerus="yes">
        <source>Take any code that fits row(s) {others}.</source>
        <extracomment>{others} is a list of numbers, and the plural form follows its length.</extracomment>
        <translation>
            <numerusform>Toma cualquier código que encaje con la fila {others}.</numerusform>
            <numerusform>Toma cualquier código que encaje con las filas {others}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no small pegs, and not {given}.</source>
        <extracomment>In all of these, &quot;it&quot; is that code, and {given} the number in the row&apos;s own reply.</extracomment>
        <translation>Con él, la fila {row} no recibe ninguna clavija, en vez de {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>Con él, la fila {row} recibe al menos %n clavija, y no {given}.</numerusform>
            <numerusform>Con él, la fila {row} recibe al menos %n clavijas, y no {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>Con él, la fila {row} recibe como mucho %n clavija, y no {given}.</numerusform>
            <numerusform>Con él, la fila {row} recibe como mucho %n clavijas, y no {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} some other reply than the one that it has.</source>
        <translation>Con él, la fila {row} recibe una respuesta distinta de la que tiene.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>Con él, la fila {row} tiene al menos %n ficha en su sitio, y no {given}.</numerusform>
            <numerusform>Con él, la fila {row} tiene al menos %n fichas en su sitio, y no {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no peg in place, and not {given}.</source>
        <translation>Con él, la fila {row} no tiene ninguna ficha en su sitio, en vez de {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>Con él, la fila {row} tiene como mucho %n ficha en su sitio, y no {given}.</numerusform>
            <numerusform>Con él, la fila {row} tiene como mucho %n fichas en su sitio, y no {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code would give row(s) {rows} another reply, which is drawn on the board.</source>
        <translation>
            <numerusform>El código daría otra respuesta a la fila {rows}. La ves en el tablero.</numerusform>
            <numerusform>El código daría otras respuestas a las filas {rows}. Las ves en el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one code is left, so the best guess is that code.</source>
        <translation>Solo queda un código, así que ese es el mejor intento.</translation>
    </message>
    <message numerus="yes">
        <source>The best guess leaves at most %Ln code(s).</source>
        <translation>
            <numerusform>El mejor intento deja como mucho %Ln código.</numerusform>
            <numerusform>El mejor intento deja como mucho %Ln códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours splits the codes just as the best does.</source>
        <translation>El tuyo reparte los códigos igual que el mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Yours can leave %Ln code(s); the best leaves at most {best}.</source>
        <translation>
            <numerusform>El tuyo puede dejar %Ln código; el mejor deja como mucho {best}.</numerusform>
            <numerusform>El tuyo puede dejar %Ln códigos; el mejor deja como mucho {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play</source>
        <extracomment>The names of strategies, from here to &quot;Most replies&quot;.</extracomment>
        <translation>Juego perfecto</translation>
    </message>
    <message>
        <source>Fewest codes left</source>
        <translation>Menos códigos</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Más información</translation>
    </message>
    <message>
        <source>Most replies</source>
        <translation>Más respuestas</translation>
    </message>
    <message>
        <source>Donald Knuth picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>Donald Knuth elige el intento cuya peor respuesta deja menos códigos.</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Busca el menor número de intentos de media.</translation>
    </message>
    <message>
        <source>It picks the guess that leaves the fewest codes on average.</source>
        <translation>Elige el intento que deja menos códigos de media.</translation>
    </message>
    <message>
        <source>It picks the guess whose reply is hardest to foresee.</source>
        <translation>Elige el intento cuya respuesta es más difícil de prever.</translation>
    </message>
    <message>
        <source>It picks the guess that can get the most different replies.</source>
        <translation>Elige el intento que puede recibir más respuestas distintas.</translation>
    </message>
    <message>
        <source>With so many codes, its guesses are estimates.</source>
        <translation>Con tantos códigos, sus intentos son estimaciones.</translation>
    </message>
    <message numerus="yes">
        <source>The last code is cracked in row %n.</source>
        <translation>
            <numerusform>El último código se descifra en la fila %n.</numerusform>
            <numerusform>El último código se descifra en la fila %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln game(s) take {total} guesses in all: {average} on average, and {most} at most.</source>
        <translation>
            <numerusform>Su %Ln partida suma {total} intentos: {average} de media y {most} como máximo.</numerusform>
            <numerusform>Sus %Ln partidas suman {total} intentos: {average} de media y {most} como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Fill in the code, and new rows will score themselves.</source>
        <translation>Pon el código y las filas nuevas se puntuarán solas.</translation>
    </message>
    <message>
        <source>This is the moment before row {row}. Enter keeps a change to it.</source>
        <translation>Este es el momento anterior a la fila {row}. Intro guarda el cambio que le hagas.</translation>
    </message>
    <message>
        <source>This game is won. Click any row to look into it.</source>
        <translation>Esta partida está ganada. Haz clic en una fila para examinarla.</translation>
    </message>
    <message>
        <source>The board is full. Click any row to look into it.</source>
        <translation>El tablero está lleno. Haz clic en una fila para examinarla.</translation>
    </message>
    <message>
        <source>Set its reply below, or type both numbers, and press Enter.</source>
        <translation>Indica abajo su respuesta, o teclea los dos números, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Enter or paste any game, from a real board or another app.</source>
        <translation>Introduce o pega cualquier partida, de un tablero real o de otra aplicación.</translation>
    </message>
    <message>
        <source>Fill the next row, or click a row to change it.</source>
        <translation>Llena la fila siguiente o haz clic en una fila para cambiarla.</translation>
    </message>
    <message>
        <source>These rows are from a game that you have not finished. Analysing them counts as help, and a win with help sets no record.</source>
        <translation>Estas filas son de una partida que no has terminado. Analizarlas cuenta como ayuda, y una victoria con ayuda no bate récords.</translation>
    </message>
    <message>
        <source>Just one code fits these rows. Would you like to find it?</source>
        <translation>Un solo código encaja con estas filas. ¿Quieres encontrarlo?</translation>
    </message>
    <message>
        <source>Only one code fits: {pegs}.</source>
        <translation>Solo encaja un código: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s).</source>
        <translation>
            <numerusform>Encaja %Ln código.</numerusform>
            <numerusform>Encajan %Ln códigos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisHeader</name>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>A medida…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Paste a game, one row to a line, like 1122 1 0</source>
        <translation>Pega una partida, con una fila por línea, como 1122 1 0</translation>
    </message>
    <message>
        <source>Copy the rows as text</source>
        <translation>Copia las filas como texto</translation>
    </message>
    <message>
        <source>Begin an empty board. This one is kept under Earlier boards.</source>
        <translation>Empieza un tablero vacío. Este queda guardado en «Tableros anteriores».</translation>
    </message>
    <message>
        <source>Earlier boards…</source>
        <translation>Tableros anteriores…</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <extracomment>Short for &quot;Earlier boards…&quot;, in a small window.</extracomment>
        <translation>Anteriores…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Deductions</source>
        <translation>Deducciones</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Corregir las respuestas</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>El entrenador no ha podido calcularlo.</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>qwerty</source>
        <extracomment>The keyboard that most who speak this language use: qwerty, qwertz or azerty.</extracomment>
        <translation>qwerty</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Export history</source>
        <translation>Exportar historial</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Importar historial</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Backups (*.json)</source>
        <translation>Copias de seguridad (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Games exported: %Ln. They are in {path}.</source>
        <translation>
            <numerusform>Se ha exportado %Ln partida. Está en {path}.</numerusform>
            <numerusform>Se han exportado %Ln partidas. Están en {path}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards of Analyse: {count}.</source>
        <translation>Tableros de «Analizar»: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>Damaged games left out: %Ln.</source>
        <translation>
            <numerusform>Se ha omitido %Ln partida dañada.</numerusform>
            <numerusform>Se han omitido %Ln partidas dañadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup has your unsaved work but not the rest, as the file of saved games cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>La copia tiene lo que estaba sin guardar, pero no el resto, porque no se puede leer el archivo de partidas guardadas. {cause}</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {updated}. Already here: {known}.</source>
        <translation>Partidas añadidas: {added}. Actualizadas: {updated}. Ya estaban: {known}.</translation>
    </message>
    <message>
        <source>Your progress in Learn was brought up to date too.</source>
        <translation>También se ha actualizado tu progreso en «Aprender».</translation>
    </message>
    <message>
        <source>Nothing was changed. {path} cannot be used. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>No se ha cambiado nada. No se puede usar {path}. {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>9 and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 9 and 0&quot;.</extracomment>
        <translation>9 y 0</translation>
    </message>
    <message>
        <source>{last} and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 6 and 0&quot;.</extracomment>
        <translation>{last} y 0</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Slot {number}: {peg}</source>
        <translation>Casilla {number}: {peg}</translation>
    </message>
    <message>
        <source>Guess {number}: not played</source>
        <translation>Intento {number}: sin jugar</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}. {exact} in place, {misplaced} misplaced.</source>
        <translation>Intento {number}: {pegs}. {exact} en su sitio, {misplaced} fuera de sitio.</translation>
    </message>
    <message>
        <source>Code: hidden</source>
        <translation>Código: oculto</translation>
    </message>
    <message>
        <source>Code: {pegs}</source>
        <translation>Código: {pegs}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierta</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>segura</translation>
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
        <translation>Tablero a medida</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>Las fichas son</translation>
    </message>
    <message>
        <source>Pegs in a row</source>
        <translation>Fichas por fila</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Tipos de ficha</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Pegs may repeat in the code</source>
        <translation>Las fichas pueden repetirse en el código</translation>
    </message>
    <message>
        <source>Suggest only guesses that fit the replies</source>
        <translation>Sugerir solo intentos que encajen con las respuestas</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>Usar este tablero</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln código posible.</numerusform>
            <numerusform>%Ln códigos posibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <extracomment>Lines of play that were tried.</extracomment>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardParts</name>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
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
            <numerusform>%Ln código</numerusform>
            <numerusform>%Ln códigos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>Breaking</name>
    <message>
        <source>Break a code</source>
        <translation>Descifra un código</translation>
    </message>
    <message>
        <source>The computer hides it</source>
        <translation>Lo esconde el ordenador</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>I checked, and every code that fits has that.</source>
        <translation>Lo he comprobado: es así en todos los códigos que encajan.</translation>
    </message>
    <message>
        <source>No code that fits has {placed}, so let go of it.</source>
        <extracomment>{placed} is a held peg, such as &quot;red in slot 1&quot;.</extracomment>
        <translation>Ningún código que encaje tiene {placed}, así que suelta esa ficha.</translation>
    </message>
    <message>
        <source>No code that fits has all that you are holding, so let go of {placed}.</source>
        <translation>Ningún código que encaje tiene todo lo que has fijado, así que suelta {placed}.</translation>
    </message>
    <message>
        <source>I tried the other ways, and none fits what you have so far.</source>
        <translation>He probado las otras maneras, y ninguna encaja con lo que ya tienes.</translation>
    </message>
    <message>
        <source>I tried the other ways, and each clashes with row {rows}.</source>
        <extracomment>{rows} is &quot;2&quot;, or a list such as &quot;1, 2 or 4&quot;.</extracomment>
        <translation>He probado las otras maneras, y todas contradicen la fila {rows}.</translation>
    </message>
    <message>
        <source>I checked, and every word on my list that fits has that.</source>
        <translation>Lo he comprobado: es así en todas las palabras de mi lista que encajan.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has {placed}, so let go of it.</source>
        <translation>Ninguna palabra de mi lista encaja con las filas y tiene {placed}, así que suelta esa letra.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has all that you are holding, so let go of {placed}.</source>
        <translation>Ninguna palabra de mi lista encaja con las filas y tiene todo lo que has fijado, así que suelta {placed}.</translation>
    </message>
    <message>
        <source>No other way leads to a word on my list that fits.</source>
        <translation>Ninguna otra manera lleva a una palabra de mi lista que encaje.</translation>
    </message>
    <message>
        <source>Fill the gaps to make a word that still fits. Try {code}.</source>
        <translation>Rellena los huecos para formar una palabra que siga encajando. Prueba {code}.</translation>
    </message>
    <message>
        <source>Only one word on my list fits now: {code}.</source>
        <translation>Ahora solo encaja una palabra de mi lista: {code}.</translation>
    </message>
    <message numerus="yes">
        <source>Your row is full, and it fits row(s) {rows} too.</source>
        <translation>
            <numerusform>Tu fila está completa y también encaja con la fila {rows}.</numerusform>
            <numerusform>Tu fila está completa y también encaja con las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with what you uncovered: {placed}.</source>
        <extracomment>In all of these, {placed} is a list such as &quot;red in slot 1 and blue in slot 3&quot;.</extracomment>
        <translation>Empieza con lo que has destapado: {placed}.</translation>
    </message>
    <message>
        <source>Keep what you are holding: {placed}.</source>
        <translation>Conserva lo que has fijado: {placed}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so let go of {placed}.</source>
        <translation>La fila {row} no recibió nada, así que suelta {placed}.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, so let go of {placed}.</source>
        <translation>La fila {row} no tiene ninguna en su sitio, así que suelta {placed}.</translation>
    </message>
    <message>
        <source>No row has been played, so there is nothing to fit yet.</source>
        <translation>Aún no se ha jugado ninguna fila, así que no hay nada con lo que encajar.</translation>
    </message>
    <message>
        <source>Try {code}, which is a good start.</source>
        <translation>Prueba {code}: es un buen comienzo.</translation>
    </message>
    <message>
        <source>Every row now has what it needs.</source>
        <translation>Cada fila tiene ya lo que necesita.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in no played row, so every row will still fit.</source>
        <translation>
            <numerusform>{pegs} no está en ninguna fila jugada, así que todas seguirán encajando.</numerusform>
            <numerusform>{pegs} no están en ninguna fila jugada, así que todas seguirán encajando.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can use {pegs} again, and every row will still fit.</source>
        <translation>Puedes volver a usar {pegs}, y todas las filas seguirán encajando.</translation>
    </message>
    <message>
        <source>Nothing else would fit, so put {placed}.</source>
        <translation>Nada más encajaría, así que pon {placed}.</translation>
    </message>
    <message>
        <source>{peg} to slot {slot}</source>
        <extracomment>One of the {moves} that follow &quot;move&quot;.</extracomment>
        <translation>{peg} a la casilla {slot}</translation>
    </message>
    <message>
        <source>You have {outranked} elsewhere too, but each peg of this row counts only once.</source>
        <translation>También tienes {outranked} en otro sitio, pero cada ficha de esta fila cuenta solo una vez.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place and {misplaced} to move.</source>
        <extracomment>{exact} and {misplaced} are the words for numbers of pegs, such as &quot;one&quot; and &quot;two&quot;.</extracomment>
        <translation>La fila {row} tiene {exact} en su sitio y {misplaced} por mover.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place.</source>
        <translation>La fila {row} tiene {exact} en su sitio.</translation>
    </message>
    <message>
        <source>Row {row} has {misplaced} to move.</source>
        <translation>La fila {row} tiene {misplaced} por mover.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so drop {dropped}.</source>
        <translation>La fila {row} no recibió nada, así que descarta {dropped}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, and all its pegs are dropped already.</source>
        <translation>La fila {row} no recibió nada, y todas sus fichas ya están descartadas.</translation>
    </message>
    <message>
        <source>You already have {same} in place, and {elsewhere} elsewhere.</source>
        <translation>Ya tienes {same} en el mismo sitio, y {elsewhere} en otro.</translation>
    </message>
    <message numerus="yes">
        <source>You already have {same} in the same slot(s).</source>
        <translation>
            <numerusform>Ya tienes {same} en la misma casilla.</numerusform>
            <numerusform>Ya tienes {same} en las mismas casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already have {elsewhere} in other slot(s).</source>
        <translation>
            <numerusform>Ya tienes {elsewhere} en otra casilla.</numerusform>
            <numerusform>Ya tienes {elsewhere} en otras casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is just right.</source>
        <translation>Es justo lo que hace falta.</translation>
    </message>
    <message>
        <source>That is enough, so do not use {used_up} again.</source>
        <translation>Con eso basta, así que no vuelvas a usar {used_up}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}.</source>
        <translation>Con eso basta, así que descarta {dropped}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}, and do not use {used_up} again.</source>
        <translation>Con eso basta, así que descarta {dropped}, y no vuelvas a usar {used_up}.</translation>
    </message>
    <message>
        <source>You have dropped {pegs}.</source>
        <translation>Ya has descartado {pegs}.</translation>
    </message>
    <message>
        <source>You cannot use {pegs} again.</source>
        <translation>No puedes volver a usar {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>Only {kept} can still stay in place, so keep it/them.</source>
        <translation>
            <numerusform>Ya solo {kept} puede quedarse en su sitio, así que conserva esa ficha.</numerusform>
            <numerusform>Ya solo {kept} pueden quedarse en su sitio, así que conserva esas fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {moving} to move.</source>
        <translation>Queda por mover {moving}.</translation>
    </message>
    <message>
        <source>Put {placed}.</source>
        <translation>Pon {placed}.</translation>
    </message>
    <message>
        <source>It can only go in slot {slot}.</source>
        <translation>Solo puede ir en la casilla {slot}.</translation>
    </message>
    <message>
        <source>There is only one way: {placed}.</source>
        <translation>Solo hay una manera: {placed}.</translation>
    </message>
    <message>
        <source>Drop {dropped}.</source>
        <extracomment>To drop a colour is to leave it out of the guess.</extracomment>
        <translation>Descarta {dropped}.</translation>
    </message>
    <message>
        <source>Move {moves}.</source>
        <translation>Mueve {moves}.</translation>
    </message>
    <message>
        <source>Move {moves}, and drop {dropped}.</source>
        <translation>Mueve {moves}, y descarta {dropped}.</translation>
    </message>
    <message>
        <source>Keep {kept}.</source>
        <translation>Conserva {kept}.</translation>
    </message>
    <message>
        <source>Keep {kept}, and drop {dropped}.</source>
        <translation>Conserva {kept}, y descarta {dropped}.</translation>
    </message>
    <message>
        <source>Keep {kept}, and move {moves}.</source>
        <translation>Conserva {kept}, y mueve {moves}.</translation>
    </message>
    <message>
        <source>Keep {kept}, move {moves}, and drop {dropped}.</source>
        <translation>Conserva {kept}, mueve {moves}, y descarta {dropped}.</translation>
    </message>
    <message>
        <source>Do not use {used_up} again.</source>
        <translation>No vuelvas a usar {used_up}.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, which rules out {placed}.</source>
        <translation>La fila {row} no tiene ninguna en su sitio, lo que excluye {placed}.</translation>
    </message>
    <message>
        <source>Row {row} has enough in place, which rules out {placed}.</source>
        <translation>La fila {row} ya tiene bastantes en su sitio, lo que excluye {placed}.</translation>
    </message>
    <message>
        <source>Try {placed}.</source>
        <translation>Prueba {placed}.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A number of pegs, without the noun.</extracomment>
        <translation>una</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>{peg} (slot {slot})</source>
        <translation>{peg} (casilla {slot})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} in slot(s) {slots}</source>
        <translation>
            <numerusform>{peg} en la casilla {slots}</numerusform>
            <numerusform>{peg} en las casillas {slots}</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>A label of about six letters, on a line in which the coach chooses among several ways.</extracomment>
        <translation>Elige</translation>
    </message>
    <message>
        <source>This is a choice.</source>
        <translation>Esto es una elección.</translation>
    </message>
    <message>
        <source>So</source>
        <extracomment>A label of about six letters, on a line that follows from those before it.</extracomment>
        <translation>Así que</translation>
    </message>
    <message>
        <source>This follows.</source>
        <translation>Esto se deduce.</translation>
    </message>
</context>
<context>
    <name>BuildCard</name>
    <message>
        <source>Build a guess that fits</source>
        <translation>Crear un intento que encaje</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} de {total}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Round marks are Classic and square ones are Word, with the guesses that you took. Diamonds are puzzles. Filled marks count for a streak.</source>
        <translation>Las marcas redondas son de «Clásico» y las cuadradas, de «Palabra», con los intentos que usaste. Los rombos son acertijos. Las rellenas cuentan para la racha.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>In pencil</source>
        <translation>A lápiz</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Set a code for a friend</source>
        <translation>Reta a alguien</translation>
    </message>
    <message>
        <source>Send it as a short game code</source>
        <translation>Envía tu código en una clave corta</translation>
    </message>
    <message>
        <source>A code for a friend</source>
        <translation>Un código para alguien</translation>
    </message>
    <message>
        <source>Fill in the code that they must crack</source>
        <translation>Pon el código que tendrá que descifrar</translation>
    </message>
    <message>
        <source>Send them the game code</source>
        <translation>Envíale la clave de partida</translation>
    </message>
    <message>
        <source>Your friend copies your message, and pastes it into Mastermind.</source>
        <translation>La otra persona copia tu mensaje y lo pega en Mastermind.</translation>
    </message>
    <message>
        <source>You hide a code, and a friend tries to find it before the rows run out.</source>
        <translation>Tú escondes un código y otra persona intenta hallarlo antes de que se acaben las filas.</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Copiar la clave</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Elige un juego</translation>
    </message>
    <message>
        <source>3 pegs, 5 colours: a gentle start</source>
        <translation>3 fichas, 5 colores: para empezar</translation>
    </message>
    <message>
        <source>4 pegs, 6 colours, 10 rows</source>
        <translation>4 fichas, 6 colores, 10 filas</translation>
    </message>
    <message>
        <source>5 pegs, 8 colours, 12 rows</source>
        <translation>5 fichas, 8 colores, 12 filas</translation>
    </message>
    <message>
        <source>Four different digits: the original</source>
        <translation>4 cifras distintas: el original</translation>
    </message>
    <message>
        <source>Three digits, as in the newspaper</source>
        <translation>Tres cifras, como en el periódico</translation>
    </message>
    <message>
        <source>Up to 8 pegs; holes or digits</source>
        <translation>Hasta 8 fichas; huecos o cifras</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Forma de jugar</translation>
    </message>
    <message>
        <source>Open a friend’s code…</source>
        <translation>Abrir una clave de partida…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Not available for {name}</source>
        <translation>No disponible en «{name}»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln código posible.</numerusform>
            <numerusform>%Ln códigos posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hole takes the place of the tenth colour.</source>
        <translation>El hueco ocupa el lugar del décimo color.</translation>
    </message>
    <message>
        <source>With fewer colours than pegs, colours must repeat.</source>
        <translation>Con menos colores que fichas, los colores tienen que repetirse.</translation>
    </message>
    <message>
        <source>With so few colours, something must repeat.</source>
        <translation>Con tan pocos colores, algo tiene que repetirse.</translation>
    </message>
    <message>
        <source>With so few digits, some must repeat.</source>
        <translation>Con tan pocas cifras, alguna tiene que repetirse.</translation>
    </message>
</context>
<context>
    <name>ChooserOptions</name>
    <message>
        <source>Pegs</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Tipos de ficha</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>Las fichas son</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>Before the list of the word game&apos;s languages.</extracomment>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>Permitir repeticiones</translation>
    </message>
    <message>
        <source>Hard mode: every guess must fit the replies</source>
        <translation>Modo experto: todo intento debe encajar</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time: {time}</source>
        <translation>Tiempo: {time}</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The coach</source>
        <translation>El entrenador</translation>
    </message>
    <message>
        <source>Knuth’s method</source>
        <extracomment>Donald Knuth&apos;s method.</extracomment>
        <translation>El método de Knuth</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Un aficionado</translation>
    </message>
    <message>
        <source>It is the only code left.</source>
        <translation>Es el único código que queda.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {left} codes stay(s).</source>
        <translation>
            <numerusform>Sea cual sea la respuesta, queda como mucho %Ln de los {left} códigos.</numerusform>
            <numerusform>Sea cual sea la respuesta, quedan como mucho %Ln de los {left} códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is simply one of the codes that fit.</source>
        <translation>Es, sin más, uno de los códigos que encajan.</translation>
    </message>
    <message>
        <source>It could be the code, and its reply will tell you a lot.</source>
        <translation>Podría ser el código, y su respuesta te dirá mucho.</translation>
    </message>
    <message>
        <source>It cannot be the code, but its reply will tell you a lot.</source>
        <translation>No puede ser el código, pero su respuesta te dirá mucho.</translation>
    </message>
    <message>
        <source>No other guess can promise fewer.</source>
        <translation>Ningún otro intento garantiza menos.</translation>
    </message>
    <message>
        <source>In the rows left it can crack {winnable} of them.</source>
        <translation>En las filas que quedan puede descifrar {winnable} de ellos.</translation>
    </message>
    <message>
        <source>It needs {average} guesses on average, the fewest.</source>
        <translation>Necesita {average} intentos de media, el mínimo.</translation>
    </message>
    <message>
        <source>It needs about {average} guesses on average.</source>
        <translation>Necesita unos {average} intentos de media.</translation>
    </message>
    <message>
        <source>With so many codes, I cannot prove that it is the best.</source>
        <translation>Con tantos códigos, no puedo demostrar que sea el mejor.</translation>
    </message>
    <message>
        <source>Too many codes fit to list them all. Shown: {shown} of {left}.</source>
        <extracomment>Both numbers are in the thousands at least.</extracomment>
        <translation>Encajan demasiados códigos para listarlos todos. Se muestran {shown} de {left}.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Impreciso</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Open a friend’s code</source>
        <translation>Abrir una clave de partida</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Clave de partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Paste the game code, or the whole message that holds it.</source>
        <translation>Pega la clave de partida o el mensaje entero que la contiene.</translation>
    </message>
    <message>
        <source>That is over 10,000 characters.</source>
        <translation>Eso tiene más de 10&#xa0;000 caracteres.</translation>
    </message>
    <message>
        <source>There is no game code here. One begins with MM1 or MM2.</source>
        <translation>Aquí no hay ninguna clave de partida. Todas empiezan por MM1 o MM2.</translation>
    </message>
    <message>
        <source>This game code is mistyped or incomplete.</source>
        <translation>Esta clave está mal escrita o incompleta.</translation>
    </message>
    <message>
        <source>This game code is mistyped, or needs a newer Mastermind.</source>
        <translation>Esta clave está mal escrita o necesita un Mastermind más reciente.</translation>
    </message>
</context>
<context>
    <name>CodeGroups</name>
    <message>
        <source>Your guess</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>The better guess</source>
        <translation>El intento mejor</translation>
    </message>
</context>
<context>
    <name>CodeList</name>
    <message>
        <source>Codes that still fit</source>
        <translation>Códigos que aún encajan</translation>
    </message>
</context>
<context>
    <name>CodeRow</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>CodesLeft</name>
    <message numerus="yes">
        <source>possible code(s)</source>
        <extracomment>These follow a number in bold, which %n stands for.</extracomment>
        <translation>
            <numerusform>código posible</numerusform>
            <numerusform>códigos posibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of {total} codes still fit(s)</source>
        <translation>
            <numerusform>de {total} códigos aún encaja</numerusform>
            <numerusform>de {total} códigos aún encajan</numerusform>
        </translation>
    </message>
    <message>
        <source>Codes left: {count}</source>
        <translation>Códigos que quedan: {count}</translation>
    </message>
    <message>
        <source>Counting the codes</source>
        <translation>Contando los códigos</translation>
    </message>
</context>
<context>
    <name>CodesPage</name>
    <message>
        <source>These codes give every row its reply.</source>
        <translation>Estos códigos dan a cada fila su respuesta.</translation>
    </message>
    <message>
        <source>Choose one to fill the row.</source>
        <translation>Elige uno para llenar la fila.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>red</source>
        <extracomment>The colours as labels and in lists. Those in sentences are under Fact.</extracomment>
        <translation>rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>celeste</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>plata</translation>
    </message>
    <message>
        <source>hole</source>
        <extracomment>A slot that is left empty on purpose. It must differ from &quot;empty&quot;, for one not filled.</extracomment>
        <translation>hueco</translation>
    </message>
</context>
<context>
    <name>ConflictPage</name>
    <message>
        <source>A slip is easily made. Open a row to change or delete it.</source>
        <translation>Un despiste lo tiene cualquiera. Abre una fila para cambiarla o borrarla.</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>Fila {row}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>I am ready</source>
        <translation>Ya puedo empezar</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>{variant}, daily</source>
        <translation>{variant}, reto diario</translation>
    </message>
    <message>
        <source>Daily {name} {day}</source>
        <extracomment>{name} is that of a variant, and {day} counts the dailies. In a narrow window, whatever comes before a &quot; · &quot; is left out.</extracomment>
        <translation>{name} · Reto diario {day}</translation>
    </message>
    <message>
        <source>Daily {name} practice {day}</source>
        <translation>{name} · Práctica {day}</translation>
    </message>
    <message>
        <source>Give up? A daily has one try, and a streak would end here.</source>
        <translation>¿Te rindes? El reto diario solo se juega una vez, y una racha acabaría aquí.</translation>
    </message>
    <message>
        <source>A win with help does not add to your streak.</source>
        <translation>Una victoria con ayuda no alarga tu racha.</translation>
    </message>
    <message>
        <source>Take help? A win with help does not add to your streak.</source>
        <translation>¿Quieres ayuda? Una victoria con ayuda no alarga tu racha.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln</source>
        <translation>
            <numerusform>Racha: %Ln día</numerusform>
            <numerusform>Racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Aún sin terminar</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Se escapó</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Resuelto a la primera</translation>
    </message>
    <message>
        <source>Solved, with help</source>
        <translation>Resuelto, con ayuda</translation>
    </message>
    <message>
        <source>Solved, as practice</source>
        <translation>Resuelto, como práctica</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses, in these three.</extracomment>
        <translation>
            <numerusform>Descifrado en %n</numerusform>
            <numerusform>Descifrado en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, with help</source>
        <translation>
            <numerusform>Descifrado en %n, con ayuda</numerusform>
            <numerusform>Descifrado en %n, con ayuda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, as practice</source>
        <translation>
            <numerusform>Descifrado en %n, como práctica</numerusform>
            <numerusform>Descifrado en %n, como práctica</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>easy</source>
        <extracomment>These three say how hard the day&apos;s puzzle is.</extracomment>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>Win today’s to start a streak.</source>
        <translation>Gana el de hoy para empezar una racha.</translation>
    </message>
    <message>
        <source>Solve today’s to start a streak.</source>
        <translation>Resuelve el de hoy para empezar una racha.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s).</source>
        <translation>
            <numerusform>Racha: %Ln día.</numerusform>
            <numerusform>Racha: %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tomorrow is a fresh start.</source>
        <translation>Mañana empiezas de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln.</source>
        <translation>
            <numerusform>Tu récord: %Ln.</numerusform>
            <numerusform>Tu récord: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play as practice</source>
        <translation>Jugar como práctica</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message numerus="yes">
        <source>The next ones come at midnight, in under %n hour(s).</source>
        <translation>
            <numerusform>Los siguientes llegan a medianoche, en menos de una hora.</numerusform>
            <numerusform>Los siguientes llegan a medianoche, en menos de %n horas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same codes for everyone.</source>
        <translation>Los mismos códigos para todo el mundo.</translation>
    </message>
    <message>
        <source>Today, {date}</source>
        <translation>Hoy, {date}</translation>
    </message>
</context>
<context>
    <name>DeductionsPage</name>
    <message>
        <source>Enter a row and its reply, and I will show what follows from it.</source>
        <translation>Introduce una fila y su respuesta, y te mostraré lo que se deduce.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Lo estoy pensando…</translation>
    </message>
    <message>
        <source>Several codes still fit, so it will take another row to find the code.</source>
        <translation>Aún encajan varios códigos, así que hará falta otra fila para dar con el bueno.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Dodger</name>
    <message>
        <source>It keeps changing its code</source>
        <translation>No para de cambiar su código</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>El Escurridizo</translation>
    </message>
    <message>
        <source>With so many codes the Dodger cannot look ahead. It only keeps plenty in play.</source>
        <translation>Con tantos códigos, el Escurridizo no puede anticiparse. Solo mantiene muchos en juego.</translation>
    </message>
    <message>
        <source>The Dodger never lies, but it keeps changing its code. It picks at random among the replies that help you least.</source>
        <translation>El Escurridizo nunca miente, pero no para de cambiar su código. Elige al azar entre las respuestas que menos te ayudan.</translation>
    </message>
    <message>
        <source>{variant}, Dodger</source>
        <translation>{variant}, Escurridizo</translation>
    </message>
    <message>
        <source>Leave the Dodger only one code, and play it</source>
        <translation>Déjale un solo código al Escurridizo, y juégalo</translation>
    </message>
    <message numerus="yes">
        <source>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</source>
        <extracomment>{perfect} and %n are numbers of guesses.</extracomment>
        <translation>
            <numerusform>La victoria en {perfect} se escapó en el intento {row}: después, el Escurridizo podía obligarte a hacer %n más.</numerusform>
            <numerusform>La victoria en {perfect} se escapó en el intento {row}: después, el Escurridizo podía obligarte a hacer %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>That guess is good on average, which is what its grade says, but the Dodger gives you the worst case.</source>
        <translation>De media, ese intento es bueno, y eso dice su nota, pero el Escurridizo te da el peor caso.</translation>
    </message>
    <message>
        <source>A perfect game: nobody can do it in fewer.</source>
        <translation>Una partida perfecta: nadie lo logra en menos.</translation>
    </message>
    <message>
        <source>The grades say how your guesses would do if the code stayed put.</source>
        <translation>Las notas dicen cómo irían tus intentos contra un código fijo.</translation>
    </message>
    <message>
        <source>You left it no other code to run to.</source>
        <translation>No le dejaste ningún otro código en el que refugiarse.</translation>
    </message>
    <message numerus="yes">
        <source>Cornered in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>¡Acorralado en %n!</numerusform>
            <numerusform>¡Acorralado en %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>The Dodger got away</source>
        <translation>El Escurridizo se escapó</translation>
    </message>
</context>
<context>
    <name>DodgerCard</name>
    <message>
        <source>Take it on</source>
        <translation>Desafiarlo</translation>
    </message>
    <message>
        <source>The Dodger: take it on</source>
        <translation>Desafiar al Escurridizo</translation>
    </message>
    <message>
        <source>It never lies, but it keeps changing its code. Five guesses is a perfect game.</source>
        <translation>Nunca miente, pero no para de cambiar su código. Cinco intentos son una partida perfecta.</translation>
    </message>
    <message>
        <source>The final test</source>
        <translation>La prueba final</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>El Escurridizo</translation>
    </message>
</context>
<context>
    <name>DraftRow</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Guess {number}, in play</source>
        <translation>Intento {number}, en juego</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>Enter puts a row on the analysis board.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>EarlierBoards</name>
    <message>
        <source>Earlier boards</source>
        <translation>Tableros anteriores</translation>
    </message>
    <message>
        <source>There are none yet. When you clear or replace a board, it is kept here.</source>
        <translation>Aún no hay ninguno. Cuando vacías o sustituyes un tablero, se guarda aquí.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>The file that holds your boards cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence about that file.</extracomment>
        <translation>No se puede leer el archivo que contiene tus tableros. {cause}</translation>
    </message>
    <message>
        <source>Delete this board? This cannot be undone.</source>
        <translation>¿Borrar este tablero? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>The file that holds this board cannot be changed. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file of saved games.</extracomment>
        <translation>No se puede modificar el archivo que contiene este tablero. {cause}</translation>
    </message>
</context>
<context>
    <name>EitherOrLine</name>
    <message>
        <source>Rub out this line</source>
        <translation>Borrar esta línea</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The details could not be saved to a file.</source>
        <translation>No se han podido guardar los detalles en un archivo.</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Los detalles se han guardado en {path}</translation>
    </message>
    <message>
        <source>Something went wrong inside Mastermind.</source>
        <translation>Algo ha fallado dentro de Mastermind.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Error inesperado</translation>
    </message>
    <message>
        <source>Mastermind has been updated. Restart it to carry on where you left off.</source>
        <translation>Mastermind se ha actualizado. Reinícialo para seguir donde lo dejaste.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Mastermind has been moved or removed, so this copy needs to close. Your games are kept.</source>
        <translation>Mastermind se ha movido o eliminado, así que debe cerrarse. Tus partidas se conservan.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
</context>
<context>
    <name>ExamplePeg</name>
    <message>
        <source>Code peg {slot}: {peg}</source>
        <translation>Ficha {slot} del código: {peg}</translation>
    </message>
    <message>
        <source>Guess peg {slot}: {peg}</source>
        <translation>Ficha {slot} del intento: {peg}</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Show me how</source>
        <translation>Enséñame cómo</translation>
    </message>
    <message>
        <source>Try that turn again</source>
        <translation>Repite esa jugada</translation>
    </message>
    <message>
        <source>example, step {number} of {total}</source>
        <translation>ejemplo, paso {number} de {total}</translation>
    </message>
    <message>
        <source>exercise {number} of {total}</source>
        <translation>ejercicio {number} de {total}</translation>
    </message>
    <message>
        <source>turn {number} of {total}</source>
        <translation>jugada {number} de {total}</translation>
    </message>
    <message>
        <source>The pegs have been swapped around, so think it through afresh.</source>
        <translation>Las fichas se han intercambiado, así que piénsalo de nuevo.</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>No es eso. ¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>That was the last lesson. The whole method fits on one card, which you can keep open while you play, or print.</source>
        <translation>Esta era la última lección. Todo el método cabe en una tarjeta, que puedes dejar abierta mientras juegas, o imprimir.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>with the coach</source>
        <translation>con el entrenador</translation>
    </message>
    <message>
        <source>Watch the coach</source>
        <translation>Observa</translation>
    </message>
    <message>
        <source>Now together</source>
        <translation>Ahora juntos</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Ahora tú</translation>
    </message>
    <message>
        <source>When you have put that right, check again.</source>
        <translation>Cuando lo hayas corregido, vuelve a probar.</translation>
    </message>
    <message>
        <source>That is it. Now check your answer.</source>
        <translation>Eso es. Ahora prueba tu solución.</translation>
    </message>
    <message>
        <source>Right at once and without help: {count} of {total}.</source>
        <translation>A la primera y sin ayuda: {count} de {total}.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Get your method card</source>
        <translation>Ver tu tarjeta del método</translation>
    </message>
    <message>
        <source>Help counts against this round’s stars.</source>
        <translation>La ayuda resta estrellas en esta ronda.</translation>
    </message>
    <message>
        <source>This is only practice.</source>
        <translation>Esto es solo práctica.</translation>
    </message>
    <message>
        <source>More help costs nothing in this exercise.</source>
        <translation>Más ayuda no cuesta nada en este ejercicio.</translation>
    </message>
    <message>
        <source>What reply does this guess earn?</source>
        <translation>¿Qué respuesta recibe este intento?</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in the code</source>
        <translation>Marca los colores que no pueden estar en el código</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in slot {slot}</source>
        <translation>Marca los colores que no pueden estar en la casilla {slot}</translation>
    </message>
    <message>
        <source>Mark every colour that must be in the code</source>
        <translation>Marca los colores que tienen que estar en el código</translation>
    </message>
    <message>
        <source>Mark the colour that must be in slot {slot}</source>
        <translation>Marca el color que tiene que estar en la casilla {slot}</translation>
    </message>
    <message>
        <source>Find the only code that fits</source>
        <translation>Halla el único código que encaja</translation>
    </message>
    <message>
        <source>Make a code that fits every row</source>
        <translation>Forma un código que encaje con todas las filas</translation>
    </message>
    <message>
        <source>Choose the best kind of opening</source>
        <translation>Elige el mejor tipo de apertura</translation>
    </message>
    <message>
        <source>Choose a good guess</source>
        <translation>Elige un buen intento</translation>
    </message>
    <message>
        <source>Crack the code with guesses that fit</source>
        <translation>Descifra el código con intentos que encajen</translation>
    </message>
    <message>
        <source>Crack the code by the method</source>
        <translation>Descifra el código con el método</translation>
    </message>
    <message>
        <source>Pick the code that fits every row</source>
        <translation>Elige el código que encaja con todas las filas</translation>
    </message>
    <message>
        <source>Choose the method’s guess</source>
        <translation>Elige el intento del método</translation>
    </message>
    <message>
        <source>Make sure of a win in five</source>
        <translation>Asegura la victoria en cinco</translation>
    </message>
    <message>
        <source>Split the codes into three groups or more</source>
        <translation>Divide los códigos en tres grupos o más</translation>
    </message>
    <message>
        <source>Set both numbers under the board, or type them. Then check.</source>
        <translation>Indica los dos números bajo el tablero, o tecléalos. Luego pulsa «Probar».</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes. Or give your answer by clicking a colour by the board.</source>
        <translation>Un clic en un recuadro significa no; dos, sí. O responde haciendo clic en un color junto al tablero.</translation>
    </message>
    <message>
        <source>Click a colour by the board, or type its number, to mark it or to clear it.</source>
        <translation>Haz clic en un color junto al tablero, o teclea su número, para marcarlo o desmarcarlo.</translation>
    </message>
    <message>
        <source>Pick one of these, or fill the row yourself. Then check.</source>
        <translation>Elige uno de estos o llena tú la fila. Luego pulsa «Probar».</translation>
    </message>
    <message>
        <source>Fill the empty row from the pegs by the board. Then check.</source>
        <translation>Llena la fila vacía con las fichas junto al tablero. Luego pulsa «Probar».</translation>
    </message>
    <message>
        <source>This cannot be the code.</source>
        <translation>Este no puede ser el código.</translation>
    </message>
    <message>
        <source>As the code, it would have given every reply on the board.</source>
        <translation>Si fuera el código, habría dado todas las respuestas del tablero.</translation>
    </message>
    <message>
        <source>The method allows {code}, for example.</source>
        <translation>El método permite, por ejemplo, {code}.</translation>
    </message>
    <message>
        <source>There is more to mark. These steps show why.</source>
        <translation>Falta algo por marcar. Estos pasos muestran por qué.</translation>
    </message>
    <message>
        <source>You cannot be sure about {peg}. The code might be {code}, which fits every row.</source>
        <translation>Sobre {peg} no hay certeza. El código podría ser {code}, que encaja con todas las filas.</translation>
    </message>
    <message>
        <source>It is not bad, but the best is a pair and two singles, in colours that can be in the code.</source>
        <translation>No está mal, pero lo mejor es una pareja y dos fichas sueltas, de colores que puedan estar en el código.</translation>
    </message>
    <message>
        <source>This cannot be the code, and a guess that can would do better.</source>
        <translation>Este no puede ser el código, y sería mejor un intento que sí pueda serlo.</translation>
    </message>
    <message>
        <source>The card opens with {code}.</source>
        <translation>La tarjeta abre con {code}.</translation>
    </message>
    <message>
        <source>That has the same shape as the card’s guess, {code}.</source>
        <translation>Tiene la misma forma que el intento de la tarjeta: {code}.</translation>
    </message>
    <message>
        <source>For this reply, the card’s guess is {code}.</source>
        <translation>Para esta respuesta, el intento de la tarjeta es {code}.</translation>
    </message>
    <message>
        <source>It fits, and no code that fits has more different colours.</source>
        <translation>Encaja, y ningún código que encaje tiene más colores distintos.</translation>
    </message>
    <message>
        <source>It fits, but so does a code with more different colours.</source>
        <translation>Encaja, pero también encaja un código con más colores distintos.</translation>
    </message>
    <message>
        <source>No other code that fits tells more of them apart.</source>
        <translation>Ningún otro código que encaje los distingue mejor.</translation>
    </message>
    <message>
        <source>It fits, but another of the codes tells more of them apart.</source>
        <translation>Encaja, pero otro de los códigos los distingue mejor.</translation>
    </message>
    <message>
        <source>Each code gives a different reply, so the next guess cannot miss.</source>
        <translation>Cada código da una respuesta distinta, así que el próximo intento no puede fallar.</translation>
    </message>
    <message>
        <source>A guess that fits would make only two groups, so this test is quicker.</source>
        <translation>Un intento que encaje solo haría dos grupos, así que este sondeo es más rápido.</translation>
    </message>
    <message>
        <source>Too many of the codes would give this guess the same reply.</source>
        <translation>Demasiados códigos darían a este intento la misma respuesta.</translation>
    </message>
    <message>
        <source>Each code, beside the reply that it would give</source>
        <translation>Cada código, junto a su respuesta</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>red</source>
        <extracomment>The colours as the subject or object of a sentence, with an article if they need one.</extracomment>
        <translation>el rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>el azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>el verde</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>el amarillo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>el morado</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>el naranja</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>el celeste</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>el rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>el marrón</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>el gris</translation>
    </message>
    <message>
        <source>black</source>
        <translation>el negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>el blanco</translation>
    </message>
    <message>
        <source>the {digit}</source>
        <translation>el {digit}</translation>
    </message>
    <message>
        <source>the {letter}</source>
        <translation>la {letter}</translation>
    </message>
    <message>
        <source>the letters {names}</source>
        <extracomment>{names} is a list of three or more, such as &quot;A, B and C&quot;.</extracomment>
        <translation>las letras {names}</translation>
    </message>
    <message>
        <source>the hole</source>
        <extracomment>It stands where a colour would, so it must be the same as subject and as object.</extracomment>
        <translation>el hueco</translation>
    </message>
    <message>
        <source>the digits {names}</source>
        <translation>las cifras {names}</translation>
    </message>
    <message>
        <source>{peg} ({times})</source>
        <extracomment>{times} is &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>{peg} ({times})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} (slot(s) {slots})</source>
        <translation>
            <numerusform>{peg} (casilla {slots})</numerusform>
            <numerusform>{peg} (casillas {slots})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n vez</numerusform>
            <numerusform>%n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>once</source>
        <translation>una vez</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>dos veces</translation>
    </message>
    <message>
        <source>{peg} is in the code exactly {times}.</source>
        <translation>{peg} está en el código exactamente {times}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code at least {times}.</source>
        <translation>Supón que {pegs} está en el código al menos {times}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in slot {slots}.</source>
        <translation>Supón que {pegs} está en la casilla {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in the code.</source>
        <translation>Supón que {pegs} no está en el código.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code.</source>
        <translation>Supón que {pegs} está en el código.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in slot {slots}.</source>
        <translation>Supón que {pegs} no está en la casilla {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code only {times}.</source>
        <translation>Supón que {pegs} está en el código solo {times}.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code at least {times}.</source>
        <extracomment>In all of these, {pegs} lists colours, digits or letters, and the plural form follows how many it lists, or else the number of slots. {times} is &quot;once&quot;, &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>
            <numerusform>{pegs} está en el código al menos {times}.</numerusform>
            <numerusform>{pegs} están en el código al menos {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {others} or {last}.</source>
        <extracomment>&quot;Neither in slot 1 nor in slot 3&quot;. The plural form follows the pegs.</extracomment>
        <translation>
            <numerusform>{pegs} no está ni en la casilla {others} ni en la {last}.</numerusform>
            <numerusform>{pegs} no están ni en la casilla {others} ni en la {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>{pegs} está en la casilla {slots}.</numerusform>
            <numerusform>{pegs} está en las casillas {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in the code.</source>
        <translation>
            <numerusform>{pegs} no está en el código.</numerusform>
            <numerusform>{pegs} no están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code.</source>
        <translation>
            <numerusform>{pegs} está en el código.</numerusform>
            <numerusform>{pegs} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>{pegs} no está en la casilla {slots}.</numerusform>
            <numerusform>{pegs} no están en la casilla {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>{pegs} está en el código {times} como mucho.</numerusform>
            <numerusform>{pegs} están en el código {times} como mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code at least {times}.</source>
        <translation>
            <numerusform>Así que {pegs} está en el código al menos {times}.</numerusform>
            <numerusform>Así que {pegs} están en el código al menos {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {others} or {last}.</source>
        <translation>
            <numerusform>Así que {pegs} no está ni en la casilla {others} ni en la {last}.</numerusform>
            <numerusform>Así que {pegs} no están ni en la casilla {others} ni en la {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>Así que {pegs} está en la casilla {slots}.</numerusform>
            <numerusform>Así que {pegs} está en las casillas {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in the code.</source>
        <translation>
            <numerusform>Así que {pegs} no está en el código.</numerusform>
            <numerusform>Así que {pegs} no están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Así que {pegs} está en el código.</numerusform>
            <numerusform>Así que {pegs} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>Así que {pegs} no está en la casilla {slots}.</numerusform>
            <numerusform>Así que {pegs} no están en la casilla {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>Así que {pegs} está en el código {times} como mucho.</numerusform>
            <numerusform>Así que {pegs} están en el código {times} como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>No peg is {either}.</source>
        <extracomment>In all of these, {either} is one peg or a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>No hay ninguna ficha que sea {either}.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Exactamente una ficha es {either}.</numerusform>
            <numerusform>Exactamente %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Como mucho una ficha es {either}.</numerusform>
            <numerusform>Como mucho %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Al menos una ficha es {either}.</numerusform>
            <numerusform>Al menos %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>De {least} a %n ficha es {either}.</numerusform>
            <numerusform>De {least} a %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No peg in slot(s) {slots} is {either}.</source>
        <translation>
            <numerusform>En la casilla {slots} no hay ninguna ficha que sea {either}.</numerusform>
            <numerusform>En las casillas {slots} no hay ninguna ficha que sea {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {slots} holds {either}.</source>
        <translation>En la casilla {slots} está {either}.</translation>
    </message>
    <message>
        <source>{either} is in slot {any_slot}.</source>
        <extracomment>{any_slot} is a choice of numbers, such as &quot;1 or 2&quot;.</extracomment>
        <translation>{either} está en la casilla {any_slot}.</translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>En las casillas {slots}, exactamente una ficha es {either}.</numerusform>
            <numerusform>En las casillas {slots}, exactamente %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>En las casillas {slots}, como mucho una ficha es {either}.</numerusform>
            <numerusform>En las casillas {slots}, como mucho %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>En las casillas {slots}, al menos una ficha es {either}.</numerusform>
            <numerusform>En las casillas {slots}, al menos %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, from {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>En las casillas {slots}, de {least} a %n ficha es {either}.</numerusform>
            <numerusform>En las casillas {slots}, de {least} a %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So in slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Así que, en las casillas {slots}, exactamente una ficha es {either}.</numerusform>
            <numerusform>Así que, en las casillas {slots}, exactamente %n fichas son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So exactly %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Así que exactamente una ficha del código es {either}.</numerusform>
            <numerusform>Así que exactamente %n fichas del código son {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So at least %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Así que al menos una ficha del código es {either}.</numerusform>
            <numerusform>Así que al menos %n fichas del código son {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the slots in &quot;not in slot 1, 2 or 4&quot;, such as &quot;{others}, nor in slot {next}&quot;.</extracomment>
        <translation>{others}, ni en la {next}</translation>
    </message>
</context>
<context>
    <name>FailedPage</name>
    <message>
        <source>Solve one without help, and it leaves this list.</source>
        <translation>Resuelve uno sin ayuda y saldrá de esta lista.</translation>
    </message>
    <message>
        <source>There are none. A puzzle that you miss or skip is kept here.</source>
        <translation>No hay ninguno. Aquí se guardan los acertijos que falles o te saltes.</translation>
    </message>
    <message>
        <source>{name}, rated {rating}</source>
        <extracomment>{name} is that of a puzzle, such as &quot;Puzzle 12&quot;.</extracomment>
        <translation>{name}, puntuación {rating}</translation>
    </message>
    <message>
        <source>Missed. Another go does not change your rating.</source>
        <translation>Fallado. Otro intento no cambia tu puntuación.</translation>
    </message>
    <message>
        <source>Skipped. Your first answer still counts.</source>
        <translation>Saltado. Tu primera respuesta aún cuenta.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>none yet</source>
        <translation>aún nada</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Buscar en:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo de archivo:</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Any result</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>Any help</source>
        <translation>Con o sin ayuda</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Any variant</source>
        <translation>Toda variante</translation>
    </message>
</context>
<context>
    <name>GameCodeCard</name>
    <message>
        <source>Game code</source>
        <translation>Clave de partida</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>GradesPage</name>
    <message>
        <source>Each row that you enter gets a grade here, with its cause.</source>
        <translation>Cada fila que introduzcas recibe aquí una nota, con su motivo.</translation>
    </message>
    <message>
        <source>A row gets a grade only while one of this game’s codes fits the replies.</source>
        <translation>Una fila solo recibe nota mientras algún código de este juego encaje con las respuestas.</translation>
    </message>
    <message>
        <source>Choose a row to read why it got its grade.</source>
        <translation>Elige una fila para leer el porqué de su nota.</translation>
    </message>
</context>
<context>
    <name>GuessDetail</name>
    <message>
        <source>Show me how</source>
        <translation>Enséñame cómo</translation>
    </message>
</context>
<context>
    <name>GuessTable</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the player&apos;s own guess.</extracomment>
        <translation>El tuyo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The headings of a table, each with its short form and then its meaning.</extracomment>
        <translation>Intento</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>One guess stands for all that are bound to be as good.</source>
        <translation>Un intento representa a todos los que por fuerza son igual de buenos.</translation>
    </message>
    <message>
        <source>The guesses still needed on average, counting this one.</source>
        <translation>Los intentos que aún faltan de media, contando este.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Peor caso</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>The most codes that its reply can leave.</source>
        <translation>El máximo de códigos que puede dejar su respuesta.</translation>
    </message>
    <message>
        <source>Replies</source>
        <comment>short</comment>
        <translation>Resp.</translation>
    </message>
    <message>
        <source>How many different replies it can get.</source>
        <translation>Cuántas respuestas distintas puede recibir.</translation>
    </message>
    <message>
        <source>Can win</source>
        <translation>Puede ganar</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Whether it could be the code.</source>
        <translation>Si podría ser el código.</translation>
    </message>
</context>
<context>
    <name>GuessesPage</name>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>Enter tries a guess, and Space sorts by the column that you are in.</source>
        <translation>Intro prueba un intento y Espacio ordena por la columna en la que estás.</translation>
    </message>
    <message>
        <source>Fill a row or click a guess to compare it.</source>
        <translation>Llena una fila o elige un intento para comparar.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Códigos tras cada respuesta</translation>
    </message>
    <message>
        <source>■ Yours</source>
        <extracomment>The keys to a chart&apos;s colours, here and in the next.</extracomment>
        <translation>■ El tuyo</translation>
    </message>
    <message>
        <source>■ Best</source>
        <translation>■ El mejor</translation>
    </message>
    <message>
        <source>Click a reply to follow it.</source>
        <translation>Haz clic en una respuesta para seguirla.</translation>
    </message>
    <message>
        <source>Comparing the guesses…</source>
        <translation>Comparando los intentos…</translation>
    </message>
    <message numerus="yes">
        <source>Compared {done} of %Ln guess(es) so far…</source>
        <translation>
            <numerusform>Comparados {done} de %Ln intento…</numerusform>
            <numerusform>Comparados {done} de %Ln intentos…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>≈ is an estimate. These are the likeliest %Ln.</source>
        <translation>
            <numerusform>≈ es una estimación. Este es el más prometedor.</numerusform>
            <numerusform>≈ es una estimación. Estos son los %Ln más prometedores.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ is an estimate.</source>
        <translation>≈ es una estimación.</translation>
    </message>
    <message>
        <source>To go is the guesses still needed, on average.</source>
        <translation>«Faltan»: los intentos que quedan, de media.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Change your guess, and compare the replies.</source>
        <translation>Cambia tu intento y compara las respuestas.</translation>
    </message>
    <message>
        <source>Go on until every one is in place. Good luck!</source>
        <translation>Sigue hasta que todas estén en su sitio. ¡Suerte!</translation>
    </message>
    <message>
        <source>Now press Check, to see how close this guess is.</source>
        <translation>Ahora pulsa «Probar» para ver cuánto te has acercado.</translation>
    </message>
    <message>
        <source>Click or drag these pegs to fill the row. Any guess will do!</source>
        <translation>Haz clic en estas fichas o arrástralas a la fila. ¡Cualquier intento vale!</translation>
    </message>
    <message>
        <source>Click or drag these to fill the row. The dashed ring is a hole.</source>
        <translation>Haz clic aquí o arrastra para llenar la fila. El aro discontinuo es un hueco.</translation>
    </message>
    <message>
        <source>Click or type digits to fill the row.</source>
        <translation>Llena la fila con cifras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter English word.</source>
        <translation>Escribe cualquier palabra inglesa de cinco letras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any four-letter English word.</source>
        <translation>Escribe cualquier palabra inglesa de cuatro letras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any six-letter English word.</source>
        <translation>Escribe cualquier palabra inglesa de seis letras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter German word.</source>
        <translation>Escribe cualquier palabra alemana de cinco letras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Spanish word.</source>
        <translation>Escribe cualquier palabra española de cinco letras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter French word.</source>
        <translation>Escribe cualquier palabra francesa de cinco letras, con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Russian word.</source>
        <translation>Escribe cualquier palabra rusa de cinco letras, con el ratón o el teclado.</translation>
    </message>
</context>
<context>
    <name>HabitsPage</name>
    <message numerus="yes">
        <source>How often each slip comes in a game, averaged over %n game(s) at a time.</source>
        <translation>
            <numerusform>Cuántas veces por partida aparece cada fallo, con la media de %n partida.</numerusform>
            <numerusform>Cuántas veces por partida aparece cada fallo, con la media de cada %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n game(s) of one variant, played without help.</source>
        <translation>
            <numerusform>Para ver una tendencia hace falta %n partida de una misma variante, sin ayuda.</numerusform>
            <numerusform>Para ver una tendencia hacen falta %n partidas de una misma variante, sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trend is named when it is clear in your games without help in {variant}.</source>
        <translation>Se indica una tendencia cuando es clara en tus partidas sin ayuda. Variante: {variant}.</translation>
    </message>
    <message>
        <source>Grading your games…</source>
        <translation>Evaluando tus partidas…</translation>
    </message>
    <message>
        <source>This appears after two games.</source>
        <translation>Esto aparece tras dos partidas.</translation>
    </message>
    <message>
        <source>{count} in a game, of late.</source>
        <translation>{count} por partida, últimamente.</translation>
    </message>
    <message>
        <source>steady</source>
        <extracomment>Of how often a slip is made, in these three.</extracomment>
        <translation>estable</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>a la baja</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>al alza</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
</context>
<context>
    <name>HelpGuard</name>
    <message>
        <source>This counts as help</source>
        <translation>Esto cuenta como ayuda</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Aceptar ayuda</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>There is nothing to work out yet. Make any guess, and see.</source>
        <translation>Aún no hay nada que deducir. Haz cualquier intento, a ver qué pasa.</translation>
    </message>
    <message>
        <source>This one takes several steps. Start here:</source>
        <translation>Esta vez hacen falta varios pasos. Empieza por aquí:</translation>
    </message>
    <message numerus="yes">
        <source>You will need row(s) {rows} too.</source>
        <translation>
            <numerusform>También necesitarás la fila {rows}.</numerusform>
            <numerusform>También necesitarás las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is true of every everyday word that fits:</source>
        <extracomment>A whole sentence follows each of the texts that end with a colon.</extracomment>
        <translation>Esto se cumple en todas las palabras corrientes que encajan:</translation>
    </message>
    <message>
        <source>You marked this, and it cannot be right:</source>
        <translation>Marcaste esto, y no puede ser cierto:</translation>
    </message>
    <message>
        <source>You marked these, and they cannot all be right:</source>
        <translation>Marcaste esto, y no puede ser todo cierto a la vez:</translation>
    </message>
    <message>
        <source>The rows do not say which is wrong, so do not trust any of them.</source>
        <translation>Las filas no dicen cuál de esas marcas está mal, así que no te fíes de ninguna.</translation>
    </message>
    <message>
        <source>But this is certain:</source>
        <translation>Pero esto es seguro:</translation>
    </message>
    <message numerus="yes">
        <source>Check your marks against row(s) {rows}.</source>
        <translation>
            <numerusform>Compara tus marcas con la fila {rows}.</numerusform>
            <numerusform>Compara tus marcas con las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you think of a word that fits both the rows and your marks?</source>
        <translation>¿Se te ocurre una palabra que encaje con las filas y con tus marcas?</translation>
    </message>
    <message>
        <source>Check your marks against each other, and against the board.</source>
        <translation>Compara tus marcas entre sí y con el tablero.</translation>
    </message>
    <message>
        <source>Something in your notebook cannot be right.</source>
        <translation>Algo de tu cuaderno no puede ser cierto.</translation>
    </message>
    <message>
        <source>What can they have in slot {slot}?</source>
        <translation>¿Qué pueden tener en la casilla {slot}?</translation>
    </message>
    <message>
        <source>Where can they have {peg}?</source>
        <translation>¿Dónde pueden tener {peg}?</translation>
    </message>
    <message>
        <source>Which letters do they need?</source>
        <translation>¿Qué letras necesitan?</translation>
    </message>
    <message>
        <source>Which letters can they do without?</source>
        <translation>¿Qué letras no les hacen falta?</translation>
    </message>
    <message>
        <source>Think of words that fit every row.</source>
        <translation>Piensa en palabras que encajen con todas las filas.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}.</source>
        <extracomment>In all of these, {rows} is a number or a list of them, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Mira la fila {rows}.</numerusform>
            <numerusform>Mira las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What does a reply with no small pegs tell you?</source>
        <translation>¿Qué te dice una respuesta sin clavijas?</translation>
    </message>
    <message>
        <source>What does “none in place” tell you?</source>
        <translation>¿Qué te dice que no haya ninguna ficha en su sitio?</translation>
    </message>
    <message>
        <source>What does “none misplaced” tell you?</source>
        <translation>¿Qué te dice que no haya ninguna ficha fuera de sitio?</translation>
    </message>
    <message>
        <source>Which of its pegs can be in place?</source>
        <translation>¿Cuáles de sus fichas pueden estar en su sitio?</translation>
    </message>
    <message>
        <source>Look at your notebook.</source>
        <translation>Mira tu cuaderno.</translation>
    </message>
    <message>
        <source>Compare rows {rows}.</source>
        <translation>Compara las filas {rows}.</translation>
    </message>
    <message>
        <source>What has one got that the other lacks?</source>
        <translation>¿Qué tiene una que le falte a la otra?</translation>
    </message>
    <message>
        <source>In which slots do they differ?</source>
        <translation>¿En qué casillas se diferencian?</translation>
    </message>
    <message numerus="yes">
        <source>Add up the small pegs of row(s) {rows}.</source>
        <translation>
            <numerusform>Cuenta las clavijas de la fila {rows}.</numerusform>
            <numerusform>Suma las clavijas de las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What can the rest of the code be?</source>
        <translation>¿Qué puede ser el resto del código?</translation>
    </message>
    <message>
        <source>Suppose something about {peg}, and see what follows.</source>
        <translation>Supón algo sobre {peg} y mira qué se deduce.</translation>
    </message>
    <message numerus="yes">
        <source>Does it fit row(s) {rows}?</source>
        <translation>
            <numerusform>¿Encaja con la fila {rows}?</numerusform>
            <numerusform>¿Encaja con las filas {rows}?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does it fit your notebook?</source>
        <translation>¿Encaja con tu cuaderno?</translation>
    </message>
    <message>
        <source>Count the small pegs of row {rows}.</source>
        <translation>Cuenta las clavijas de la fila {rows}.</translation>
    </message>
    <message>
        <source>What could have earned them?</source>
        <translation>¿Qué fichas pudieron ganarlas?</translation>
    </message>
    <message>
        <source>Is there a slot with only one choice left?</source>
        <translation>¿Hay alguna casilla a la que solo le quede una opción?</translation>
    </message>
    <message>
        <source>What must be in the code, and where can it still go?</source>
        <translation>¿Qué tiene que estar en el código, y dónde puede ir todavía?</translation>
    </message>
    <message>
        <source>What have you placed already? Can it be anywhere else?</source>
        <translation>¿Qué has colocado ya? ¿Puede estar en algún otro sitio?</translation>
    </message>
    <message>
        <source>How many of each does it take to fill the code?</source>
        <translation>¿Cuántas fichas de cada clase hacen falta para llenar el código?</translation>
    </message>
    <message>
        <source>Your notebook has the whole code. Play it!</source>
        <translation>Tu cuaderno ya tiene todo el código. ¡Juégalo!</translation>
    </message>
    <message>
        <source>I can find no new fact in these rows.</source>
        <translation>No encuentro nada nuevo en estas filas.</translation>
    </message>
    <message>
        <source>I can find no fact that rules out even a tenth of the words that your notebook allows.</source>
        <translation>No encuentro nada que descarte siquiera una décima parte de las palabras que permite tu cuaderno.</translation>
    </message>
    <message>
        <source>Shall we build a guess that fits?</source>
        <translation>¿Construimos un intento que encaje?</translation>
    </message>
    <message>
        <source>Pick something that your notebook allows, and check it against each row.</source>
        <translation>Elige algo que permita tu cuaderno y compruébalo con cada fila.</translation>
    </message>
    <message>
        <source>The way here is to try words against each row in turn.</source>
        <translation>Aquí lo mejor es probar palabras con cada fila, una tras otra.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} leaves %Ln everyday word(s).</source>
        <translation>
            <numerusform>Tras la fila {row} queda %Ln palabra corriente.</numerusform>
            <numerusform>Tras la fila {row} quedan %Ln palabras corrientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} leaves only {words}.</source>
        <translation>Tras la fila {row} solo queda {words}.</translation>
    </message>
    <message>
        <source>Row {row} leaves these everyday words: {words}.</source>
        <translation>Tras la fila {row} quedan estas palabras corrientes: {words}.</translation>
    </message>
    <message>
        <source>The replies alone take me no further. The rest is a matter of which words fit.</source>
        <translation>Solo con las respuestas no llego más lejos. Lo demás depende de qué palabras encajan.</translation>
    </message>
    <message>
        <source>My simple steps end here. More can be ruled out, but only by trying the codes one by one.</source>
        <translation>Aquí acaban mis pasos sencillos. Se puede descartar más, pero solo probando los códigos uno a uno.</translation>
    </message>
</context>
<context>
    <name>HintView</name>
    <message>
        <source>Next hint</source>
        <translation>Otra pista</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>HoldToggle</name>
    <message>
        <source>Hold slot {slot}</source>
        <translation>Fijar la casilla {slot}</translation>
    </message>
    <message>
        <source>Hold this peg for the next row</source>
        <translation>Fija esta ficha para la fila siguiente</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>From your first guess to perfect play</source>
        <translation>De tu primer intento al juego perfecto</translation>
    </message>
    <message>
        <source>Method card</source>
        <extracomment>Beside a chapter&apos;s title, where there is room for one short word.</extracomment>
        <translation>Tarjeta</translation>
    </message>
</context>
<context>
    <name>KnownGrid</name>
    <message>
        <source>In all</source>
        <extracomment>The heading of a column that says how often a colour is in the code.</extracomment>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Small black peg</source>
        <translation>Clavija negra</translation>
    </message>
    <message>
        <source>Small white peg</source>
        <translation>Clavija blanca</translation>
    </message>
    <message>
        <source>Small green peg</source>
        <translation>Clavija verde</translation>
    </message>
    <message>
        <source>Small silver peg</source>
        <translation>Clavija plateada</translation>
    </message>
    <message>
        <source>{peg}: right colour, right place</source>
        <extracomment>{peg} is a label, such as &quot;Small black peg&quot;, in all of these.</extracomment>
        <translation>{peg}: color correcto, en su sitio</translation>
    </message>
    <message>
        <source>{peg}: right colour, wrong place</source>
        <translation>{peg}: color correcto, fuera de sitio</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, right place</source>
        <translation>{peg}: color o hueco correcto, en su sitio</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, wrong place</source>
        <translation>{peg}: color o hueco correcto, fuera de sitio</translation>
    </message>
    <message>
        <source>{peg}: right letter, right place</source>
        <translation>{peg}: letra correcta, en su sitio</translation>
    </message>
    <message>
        <source>{peg}: right letter, wrong place</source>
        <translation>{peg}: letra correcta, fuera de sitio</translation>
    </message>
    <message>
        <source>{peg}, a bull: right digit, right place</source>
        <translation>{peg}, un toro: cifra correcta, en su sitio</translation>
    </message>
    <message>
        <source>{peg}, a cow: right digit, wrong place</source>
        <translation>{peg}, una vaca: cifra correcta, fuera de sitio</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Read a reply</source>
        <translation>Lee una respuesta</translation>
    </message>
    <message>
        <source>Repeated colours</source>
        <translation>Colores repetidos</translation>
    </message>
    <message>
        <source>A reply with no pegs</source>
        <translation>Respuesta sin clavijas</translation>
    </message>
    <message>
        <source>None in place</source>
        <translation>Ninguna en su sitio</translation>
    </message>
    <message>
        <source>Keep a notebook</source>
        <translation>Lleva un cuaderno</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Cuenta los colores</translation>
    </message>
    <message>
        <source>Compare two rows</source>
        <translation>Compara dos filas</translation>
    </message>
    <message>
        <source>Check before you guess</source>
        <translation>Piensa antes de probar</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supón y verás</translation>
    </message>
    <message>
        <source>Keep, move, drop</source>
        <translation>Conserva, mueve, descarta</translation>
    </message>
    <message>
        <source>When a choice fails</source>
        <translation>Si una elección falla</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Una partida entera</translation>
    </message>
    <message>
        <source>Open well</source>
        <translation>Abre bien</translation>
    </message>
    <message>
        <source>The second guess</source>
        <translation>El segundo intento</translation>
    </message>
    <message>
        <source>Split the codes evenly</source>
        <translation>Reparte por igual</translation>
    </message>
    <message>
        <source>A guess that cannot win</source>
        <translation>Un intento que no gana</translation>
    </message>
    <message>
        <source>Five guesses, always</source>
        <translation>Cinco bastan siempre</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lección: {title}</translation>
    </message>
    <message>
        <source>Read the replies</source>
        <translation>Lee las respuestas</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Deduce</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Crea un intento</translation>
    </message>
    <message>
        <source>Beat Knuth</source>
        <translation>Supera a Knuth</translation>
    </message>
    <message>
        <source>Match the pegs in place first. Each peg of the code is matched only once.</source>
        <translation>Empareja primero las fichas en su sitio. Cada ficha del código se empareja una sola vez.</translation>
    </message>
    <message>
        <source>For each peg of the guess, look for its colour in the code: straight above it, or in another slot.</source>
        <translation>Para cada ficha del intento, busca su color en el código: justo encima o en otra casilla.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two single colours.</source>
        <translation>La mejor apertura es una pareja y dos colores sueltos.</translation>
    </message>
    <message>
        <source>Only one of these fits. Pretend that each is the code: would every row get its real reply?</source>
        <translation>Solo uno de estos encaja. Imagina que cada uno es el código: ¿recibiría cada fila su respuesta real?</translation>
    </message>
    <message>
        <source>Start with row {row}. Some choices there will fail on another row: then go back, and choose again.</source>
        <translation>Empieza por la fila {row}. Algunas elecciones fallarán con otra fila: entonces vuelve atrás y elige de nuevo.</translation>
    </message>
    <message>
        <source>Use only the rows with no peg in place. What do they have in slot {slot}?</source>
        <translation>Usa solo las filas sin ninguna ficha en su sitio. ¿Qué tienen en la casilla {slot}?</translation>
    </message>
    <message>
        <source>All four pegs are misplaced. Use the same four, so that no slot has the colour that it had.</source>
        <translation>Las cuatro fichas están fuera de sitio. Usa las mismas cuatro, sin que ninguna casilla repita su color.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until slot {slot} has one colour left.</source>
        <translation>Tacha lo que excluye cada fila, hasta que a la casilla {slot} le quede un solo color.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until every slot has one colour left.</source>
        <translation>Tacha lo que excluye cada fila, hasta que a cada casilla le quede un solo color.</translation>
    </message>
    <message>
        <source>One row earned nothing. So what is left to earn the small pegs of row {row}?</source>
        <translation>Una fila no recibió nada. ¿Qué queda entonces para ganar las clavijas de la fila {row}?</translation>
    </message>
    <message>
        <source>Which pegs of row {row} can still be in place? The other row rules some out.</source>
        <translation>¿Qué fichas de la fila {row} pueden estar aún en su sitio? La otra fila excluye algunas.</translation>
    </message>
    <message>
        <source>These rows share no colour, so add up their small pegs. Is there room in the code for any other colour?</source>
        <translation>Estas filas no comparten ningún color, así que suma sus clavijas. ¿Queda sitio en el código para otro color?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them has more pegs in place?</source>
        <translation>Las filas {rows} solo difieren en una casilla. ¿Cuál tiene más fichas en su sitio?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them earned more small pegs?</source>
        <translation>Las filas {rows} solo difieren en una casilla. ¿Cuál recibió más clavijas?</translation>
    </message>
    <message>
        <source>Look for rows that differ in only one slot, such as rows {rows}.</source>
        <translation>Busca filas que solo difieran en una casilla, como las filas {rows}.</translation>
    </message>
    <message>
        <source>Take a colour that a row has in slot {slot}, and suppose that it is not there. If that leads to a clash, you have found it.</source>
        <translation>Toma un color que una fila tenga en la casilla {slot} y supón que no está ahí. Si eso lleva a una contradicción, lo has encontrado.</translation>
    </message>
    <message>
        <source>Take one colour at a time, and suppose that it is not in the code. Could the rows still earn their replies? Just one colour leads to a clash.</source>
        <translation>Color por color, supón que no está en el código. ¿Podrían las filas recibir aún sus respuestas? Solo un color lleva a una contradicción.</translation>
    </message>
    <message>
        <source>Keep as many pegs as are in place, and move as many as are misplaced. Fill the gaps with new colours.</source>
        <translation>Conserva tantas fichas como haya en su sitio, y mueve tantas como haya fuera de sitio. Llena los huecos con colores nuevos.</translation>
    </message>
    <message>
        <source>Start with row {row}, which has more small pegs. Then count what your guess shares with the other row already.</source>
        <translation>Empieza por la fila {row}, que tiene más clavijas. Luego cuenta lo que tu intento ya comparte con la otra fila.</translation>
    </message>
    <message>
        <source>Only these codes fit. If each would give your guess a different reply, guess 5 cannot miss.</source>
        <translation>Solo encajan estos códigos. Si cada uno diera a tu intento una respuesta distinta, el intento 5 no puede fallar.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits.</source>
        <translation>Aún no hay filas, así que cualquier intento encaja.</translation>
    </message>
    <message>
        <source>Use only the colours that you have not played yet.</source>
        <translation>Usa solo los colores que aún no has jugado.</translation>
    </message>
    <message>
        <source>Keep, move and drop. Start with row {row}, as no row has more small pegs.</source>
        <translation>Conserva, mueve y descarta. Empieza por la fila {row}, pues ninguna tiene más clavijas.</translation>
    </message>
    <message>
        <source>Begin with the card’s opening.</source>
        <translation>Empieza con la apertura de la tarjeta.</translation>
    </message>
    <message>
        <source>Do you remember the card’s guess for this reply? If not, open the card.</source>
        <translation>¿Recuerdas el intento de la tarjeta para esta respuesta? Si no, abre la tarjeta.</translation>
    </message>
    <message>
        <source>More than six codes fit. So make it fit, with as many different colours as you can.</source>
        <translation>Encajan más de seis códigos. Haz que encaje, con tantos colores distintos como puedas.</translation>
    </message>
    <message>
        <source>Only these codes fit. Imagine playing each: which one tells most of them apart?</source>
        <translation>Solo encajan estos códigos. Imagina que juegas cada uno: ¿cuál los distingue mejor?</translation>
    </message>
    <message>
        <source>No more than two codes are left, so just make it fit.</source>
        <translation>Quedan dos códigos como mucho, así que basta con que encaje.</translation>
    </message>
    <message>
        <source>Only slot {slot} is unknown: it is {either}. Put {new} in another slot, and one of the others in slot {slot}. Fill the rest with one colour that cannot be there.</source>
        <translation>Solo falta la casilla {slot}: es {either}. Pon {new} en otra casilla, y uno de los otros en la casilla {slot}. Llena el resto con un solo color que no pueda estar ahí.</translation>
    </message>
    <message>
        <source>In Mastermind you guess a hidden row of pegs, called the code. Each guess gets a reply of small pegs: one for each of your pegs that has a partner in the code.</source>
        <translation>En Mastermind adivinas una fila oculta de fichas: el código. Cada intento recibe como respuesta unas clavijas pequeñas, una por cada ficha tuya que tenga pareja en el código.</translation>
    </message>
    <message>
        <source>Here you can see the code, at the top, and a guess under it. Let us work out the reply. The four places in a row are called slots, and slot 1 is on the left.</source>
        <translation>Aquí ves el código, arriba, y un intento debajo. Vamos a hallar la respuesta. Los cuatro sitios de una fila se llaman casillas, y la casilla 1 está a la izquierda.</translation>
    </message>
    <message>
        <source>The guess has {red} in slot 1, and so has the code. That peg is in place, and it earns one small peg: {reply10}.</source>
        <extracomment>In all of these, a placeholder is drawn as what it names: a peg, a code, a reply or the number of a row.</extracomment>
        <translation>El intento tiene {red} en la casilla 1, y el código también. Esa ficha está en su sitio y gana una clavija: {reply10}.</translation>
    </message>
    <message>
        <source>The code has {green} and {blue} too, but in other slots. They are misplaced, and each earns a small peg of the other kind: {reply02}.</source>
        <translation>El código también tiene {green} y {blue}, pero en otras casillas. Están fuera de sitio, y cada uno gana una clavija del otro tipo: {reply02}.</translation>
    </message>
    <message>
        <source>The code does not have {purple}, so that peg earns nothing. The whole reply is {reply12}. It says how many pegs are right, but never which.</source>
        <translation>El código no tiene {purple}, así que esa ficha no gana nada. La respuesta completa es {reply12}. Dice cuántas fichas aciertan, pero nunca cuáles.</translation>
    </message>
    <message>
        <source>First count the pegs that are in place: those with the same colour straight above them, in the code. Choose that number under the board, on the left.</source>
        <translation>Cuenta primero las fichas en su sitio: las que tienen el mismo color justo encima, en el código. Elige ese número bajo el tablero, a la izquierda.</translation>
    </message>
    <message>
        <source>Yes: {blue} and {yellow}. Now look at the other two pegs. How many of them does the code have in another slot? Choose that number on the right.</source>
        <translation>Sí: {blue} y {yellow}. Mira ahora las otras dos fichas. ¿Cuántas tiene el código en otra casilla? Elige ese número a la derecha.</translation>
    </message>
    <message>
        <source>First the pegs in place. Both rows have {red} in slot 1, so those two are partners: {reply10}.</source>
        <translation>Primero, las fichas en su sitio. Las dos filas tienen {red} en la casilla 1, así que forman pareja: {reply10}.</translation>
    </message>
    <message>
        <source>The guess has {red} again, in slot 2. But the code has only one, and that has its partner. So this peg earns nothing.</source>
        <translation>El intento repite {red} en la casilla 2. Pero el código solo tiene uno, que ya tiene pareja. Así que esta ficha no gana nada.</translation>
    </message>
    <message>
        <source>The guess has {blue} twice, and the code has it once, in another slot. So just one of the two is misplaced. The reply is {reply11}.</source>
        <translation>El intento tiene {blue} dos veces, y el código una, en otra casilla. Así que solo uno de los dos cuenta como fuera de sitio. La respuesta es {reply11}.</translation>
    </message>
    <message>
        <source>Begin with the pegs that are in place. How many slots have the same colour in the guess and in the code? Choose that number on the left.</source>
        <translation>Empieza por las fichas en su sitio. ¿Cuántas casillas tienen el mismo color en el intento y en el código? Elige ese número a la izquierda.</translation>
    </message>
    <message>
        <source>From now on the code is hidden, as in a real game. Each row shows a guess, and on its right the reply that it got. The replies are your clues.</source>
        <translation>Desde ahora el código está oculto, como en una partida real. Cada fila muestra un intento y, a su derecha, la respuesta que recibió. Las respuestas son tus indicios.</translation>
    </message>
    <message>
        <source>Row {row1} earned no small pegs at all. That is good news: none of its colours is in the code. So I cross out {red} and {blue}.</source>
        <translation>La fila {row1} no recibió ninguna clavija. Es una buena noticia: ninguno de sus colores está en el código. Así que tacho {red} y {blue}.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs, but it does not say for which pegs. Any of its colours might be in the code, so I cross out none of them.</source>
        <translation>La fila {row2} recibió dos clavijas, pero no dice por qué fichas. Cualquiera de sus colores podría estar en el código, así que no tacho ninguno.</translation>
    </message>
    <message>
        <source>Row {row2} earned nothing. Cross out each of its three colours: click them among the six pegs by the board, or type their numbers.</source>
        <translation>La fila {row2} no recibió nada. Tacha sus tres colores: haz clic en ellos entre las seis fichas junto al tablero, o teclea sus números.</translation>
    </message>
    <message>
        <source>A reply can also tell you where a colour is not. Let us see what cannot be in slot 1, on the left.</source>
        <translation>Una respuesta también puede decir dónde no está un color. Veamos qué no puede estar en la casilla 1, a la izquierda.</translation>
    </message>
    <message>
        <source>Row {row2} got {reply11}. One of its pegs is in place, and that might be {green} in slot 1. So this row crosses out nothing.</source>
        <translation>La fila {row2} recibió {reply11}. Una de sus fichas está en su sitio, y podría ser {green} en la casilla 1. Así que esta fila no tacha nada.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place either. Mark the colour that it has in slot 3 too.</source>
        <translation>La fila {row2} tampoco tiene ninguna ficha en su sitio. Marca también el color que tiene en la casilla 3.</translation>
    </message>
    <message>
        <source>Nobody can keep every clue in their head, so you have a notebook. It has a line for each colour, and a box for each slot. The last box says how many pegs of that colour the code has.</source>
        <translation>Nadie puede recordar todos los indicios, así que tienes un cuaderno. Tiene una línea por color y un recuadro por casilla. El último recuadro dice cuántas fichas de ese color hay en el código.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. So I write 0 for {red}, {blue} and {green}, which crosses out their whole lines.</source>
        <translation>La fila {row1} no recibió nada. Así que escribo 0 para {red}, {blue} y {green}, lo que tacha sus líneas enteras.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. So I cross out a box for each of its pegs: {yellow} in slots 1 and 2, {purple} in slot 3 and {orange} in slot 4.</source>
        <translation>La fila {row2} no tiene ninguna ficha en su sitio. Así que tacho un recuadro por cada ficha: {yellow} en las casillas 1 y 2, {purple} en la 3 y {orange} en la 4.</translation>
    </message>
    <message>
        <source>If you are stuck, press Hint. First it only says where to look:</source>
        <translation>Si te atascas, pulsa Pista. Primero solo dice dónde mirar:</translation>
    </message>
    <message>
        <source>Press it again, and it writes the fact in your notebook:</source>
        <translation>Púlsala otra vez y anota el dato en tu cuaderno:</translation>
    </message>
    <message>
        <source>Now each slot has only one box left, so that must be its colour. The code is {code6564}.</source>
        <translation>Ahora a cada casilla le queda un solo recuadro, así que ese es su color. El código es {code6564}.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. In the notebook, find the lines of {blue}, {purple} and {orange}. Click the last box of each once, to write 0.</source>
        <translation>La fila {row1} no recibió nada. Busca en el cuaderno las líneas con {blue}, {purple} y {orange}. Haz un clic en el último recuadro de cada una, para escribir 0.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. Click one box for each of its pegs, to cross it out: {red} in slots 1 and 4, {green} in slot 2 and {yellow} in slot 3.</source>
        <translation>La fila {row2} no tiene ninguna ficha en su sitio. Tacha con un clic un recuadro por ficha: {red} en las casillas 1 y 4, {green} en la 2 y {yellow} en la 3.</translation>
    </message>
    <message>
        <source>Row {row3} has no peg in place either. Cross out its four boxes in the same way.</source>
        <translation>La fila {row3} tampoco tiene ninguna ficha en su sitio. Tacha igual sus cuatro recuadros.</translation>
    </message>
    <message>
        <source>Each slot has one box left. Fill the empty row with those colours, from the left: click the pegs by the board, or type their numbers.</source>
        <translation>A cada casilla le queda un recuadro. Llena la fila vacía con esos colores, desde la izquierda: haz clic en las fichas junto al tablero o teclea sus números.</translation>
    </message>
    <message>
        <source>Begin with what is easy. Row {row1} earned nothing, so {red} and {blue} are out.</source>
        <translation>Empieza por lo fácil. La fila {row1} no recibió nada, así que {red} y {blue} quedan fuera.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs. They cannot be for {red}, which is out. That leaves only {green} and {yellow}, so both are in the code.</source>
        <translation>La fila {row2} recibió dos clavijas. No pueden ser por {red}, que está fuera. Solo quedan {green} y {yellow}, así que ambos están en el código.</translation>
    </message>
    <message>
        <source>Count the pegs in place in the same way. Row {row3} has three. Its {red} is out, so the other three must be the ones in place.</source>
        <translation>Cuenta igual las fichas en su sitio. La fila {row3} tiene tres. Como {red} está fuera, tienen que ser las otras tres.</translation>
    </message>
    <message>
        <source>We know that {green} is in the code, and only slot 2 is left for it. The code is {code4356}.</source>
        <translation>Sabemos que {green} está en el código, y solo le queda la casilla 2. El código es {code4356}.</translation>
    </message>
    <message>
        <source>Rows {rows12} are the same but for slot 1, where {red} became {purple}.</source>
        <translation>Las filas {rows12} son iguales salvo en la casilla 1, donde cambió {red} por {purple}.</translation>
    </message>
    <message>
        <source>And the pegs in place went up, from one to two. Only the new peg can have done that, so {purple} is in slot 1.</source>
        <translation>Y las fichas en su sitio subieron de una a dos. Solo puede deberse a la ficha nueva, así que {purple} está en la casilla 1.</translation>
    </message>
    <message>
        <source>It works both ways. Had they gone down, the old peg would have been right. Had they stayed the same, neither colour could be in that slot.</source>
        <translation>Funciona en los dos sentidos. Si hubieran bajado, la ficha antigua sería la buena. Si no hubieran cambiado, ninguno de los dos colores podría estar ahí.</translation>
    </message>
    <message>
        <source>When nothing is plain to see, suppose something, and follow it through. If it clashes with a reply, then the opposite must be true.</source>
        <translation>Cuando nada está claro, supón algo y sigue sus consecuencias. Si contradice una respuesta, lo contrario tiene que ser cierto.</translation>
    </message>
    <message>
        <source>Row {row2} has three in place, so just one of its pegs is wrong. Suppose that it is the first. I press Suppose in the notebook, and cross that box out in pencil.</source>
        <translation>La fila {row2} tiene tres en su sitio, así que solo falla una ficha. Supongamos que es la primera. Pulso Suponer en el cuaderno y tacho ese recuadro a lápiz.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} must be in place. I pencil them in.</source>
        <translation>Entonces las otras tres fichas de la fila {row2} están en su sitio. Las anoto a lápiz.</translation>
    </message>
    <message>
        <source>Yes, only slot 2. Leave it out. The code still has {code455}, and the guess {code544}. How many of them can you pair up by colour? Choose that number on the right.</source>
        <translation>Sí, solo la casilla 2. Déjala aparte. Al código le quedan {code455}, y al intento {code544}. ¿Cuántas puedes emparejar por color? Elige ese número a la derecha.</translation>
    </message>
    <message>
        <source>A guess or a code can have a colour more than once. But each peg of the code is matched only once, and pegs in the right place are matched first.</source>
        <translation>Un color puede estar más de una vez en un intento o en un código. Pero cada ficha del código se empareja solo una vez, y primero van las que están en su sitio.</translation>
    </message>
    <message>
        <source>Row {row1} got {reply02}. None of its pegs is in place, so I cross out each of them in its slot. The code may still have {red} somewhere, but not in slot 1.</source>
        <translation>La fila {row1} recibió {reply02}. Ninguna de sus fichas está en su sitio, así que tacho cada una en su casilla. El código puede tener {red} en alguna parte, pero no en la casilla 1.</translation>
    </message>
    <message>
        <source>Row {row1} has no peg in place. Which colour does it have in slot 3? Click that colour among the six pegs by the board.</source>
        <translation>La fila {row1} no tiene ninguna ficha en su sitio. ¿Qué color tiene en la casilla 3? Haz clic en él entre las seis fichas junto al tablero.</translation>
    </message>
    <message>
        <source>You can add rows up, if they share no colour. Rows {rows12} earned two small pegs each, which makes four: the whole code! So the two colours in neither row are out. Click them by the board.</source>
        <translation>Puedes sumar filas si no comparten color. Las filas {rows12} recibieron dos clavijas cada una, cuatro en total: ¡todo el código! Los dos colores que no están en ninguna quedan fuera. Haz clic en ellos junto al tablero.</translation>
    </message>
    <message>
        <source>These rows differ only in their last peg. Row {row2} earned three small pegs, and row {row1} only two. Which new peg earned the extra one? Click its colour by the board.</source>
        <translation>Estas filas solo difieren en la última ficha. La fila {row2} recibió tres clavijas, y la fila {row1} solo dos. ¿Qué ficha nueva ganó la de más? Haz clic en su color junto al tablero.</translation>
    </message>
    <message>
        <source>Now look at row {row1}. It has one peg in place. But the pencil marks cross out all four of its pegs. That is a clash!</source>
        <translation>Mira ahora la fila {row1}. Tiene una ficha en su sitio. Pero las marcas a lápiz tachan sus cuatro fichas. ¡Es una contradicción!</translation>
    </message>
    <message>
        <source>So what I supposed was wrong. I rub out the pencil, and write the opposite in ink: {red} is in slot 1.</source>
        <translation>Así que mi suposición era falsa. Borro el lápiz y escribo lo contrario con tinta: {red} está en la casilla 1.</translation>
    </message>
    <message>
        <source>Suppose that {yellow} is not in slot 4. Press Suppose in the notebook, and then click that box once.</source>
        <translation>Supón que {yellow} no está en la casilla 4. Pulsa Suponer en el cuaderno y haz un clic en ese recuadro.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} are in place. Click each of their boxes twice, to pencil them in.</source>
        <translation>Entonces las otras tres fichas de la fila {row2} están en su sitio. Haz dos clics en cada uno de sus recuadros, para anotarlas a lápiz.</translation>
    </message>
    <message>
        <source>Now no peg of row {row1} can be in place, but its reply says that one is. A clash! Press Rub out, and then Write it in.</source>
        <translation>Ahora ninguna ficha de la fila {row1} puede estar en su sitio, pero su respuesta dice que hay una. ¡Contradicción! Pulsa Borrar y luego Anotarlo.</translation>
    </message>
    <message>
        <source>Only a guess that fits every row can be the code. To check one, pretend that it is the code. Would each row have got the reply that it did?</source>
        <translation>Solo un intento que encaje con todas las filas puede ser el código. Para comprobarlo, imagina que es el código. ¿Habría recibido cada fila la respuesta que recibió?</translation>
    </message>
    <message>
        <source>Could the code be {code1356}? Then row {row1} would have {red} in place, and nothing else: {reply10}. That is just what it got.</source>
        <translation>¿Podría ser el código {code1356}? Entonces la fila {row1} tendría {red} en su sitio y nada más: {reply10}. Es justo lo que recibió.</translation>
    </message>
    <message>
        <source>But row {row2} would have {red} and {green} in place: {reply20}. It really got {reply01}. So this cannot be the code.</source>
        <translation>Pero la fila {row2} tendría {red} y {green} en su sitio: {reply20}. En realidad recibió {reply01}. Así que no puede ser el código.</translation>
    </message>
    <message>
        <source>With {code3526}, both rows would get their real replies, so it fits. “Try my row against the others” does this check for you, and shows it beside each row.</source>
        <translation>Con {code3526}, las dos filas recibirían sus respuestas reales, así que encaja. «Comprobar mi fila con las demás» lo hace por ti y lo muestra junto a cada fila.</translation>
    </message>
    <message>
        <source>Pick {code1325}. Then pretend that it is the code: what would row {row1} get?</source>
        <translation>Elige {code1325}. Luego imagina que es el código: ¿qué recibiría la fila {row1}?</translation>
    </message>
    <message>
        <source>It would get {reply12}, but it really got {reply11}. So this one does not fit. Pick the other.</source>
        <translation>Recibiría {reply12}, pero en realidad recibió {reply11}. Así que este no encaja. Elige el otro.</translation>
    </message>
    <message>
        <source>Now row {row1} would have {red} in place and {green} misplaced, and row {row2} would have {orange} in place. Both match their replies, so check your answer.</source>
        <translation>Ahora la fila {row1} tendría {red} en su sitio y {green} fuera de sitio, y la fila {row2} tendría {orange} en su sitio. Ambas coinciden con sus respuestas, así que prueba tu solución.</translation>
    </message>
    <message>
        <source>You need not hunt for a guess that fits: you can build one. Take a row. Keep as many of its pegs as are in place, move as many as are misplaced, and drop the rest.</source>
        <translation>No hace falta buscar un intento que encaje: puedes crearlo. Toma una fila. Conserva tantas fichas como haya en su sitio, mueve tantas como haya fuera de sitio y descarta el resto.</translation>
    </message>
    <message>
        <source>The reply does not say which pegs those are, so you just choose. Start with the row that has the most small pegs.</source>
        <translation>La respuesta no dice qué fichas son, así que las eliges tú. Empieza por la fila con más clavijas.</translation>
    </message>
    <message>
        <source>Then take the next row. First count what your guess already shares with it.</source>
        <translation>Luego toma la fila siguiente. Cuenta primero lo que tu intento ya comparte con ella.</translation>
    </message>
    <message>
        <source>Last, fill the gaps.</source>
        <translation>Por último, llena los huecos.</translation>
    </message>
    <message>
        <source>Start with row {row1}. It has two in place, so keep any two. Let us keep the first two: put {red} in slot 1 and {blue} in slot 2.</source>
        <translation>Empieza por la fila {row1}. Tiene dos en su sitio, así que conserva dos cualesquiera. Conservemos las dos primeras: pon {red} en la casilla 1 y {blue} en la 2.</translation>
    </message>
    <message>
        <source>It has one misplaced, so move one of the others. Let us move {green} to slot 4, and drop {yellow}. Click slot 4 first, and then the colour.</source>
        <translation>Tiene una fuera de sitio, así que mueve una de las otras. Movamos {green} a la casilla 4 y descartemos {yellow}. Haz clic primero en la casilla 4 y luego en el color.</translation>
    </message>
    <message>
        <source>Row {row2} needs one in place, and you have none of its pegs yet. Only slot 3 is free, so keep its {orange} there.</source>
        <translation>La fila {row2} necesita una en su sitio, y aún no tienes ninguna de sus fichas. Solo está libre la casilla 3, así que conserva ahí {orange}.</translation>
    </message>
    <message>
        <source>A choice that suits one row may not suit the next. That is no mistake: go back to your last choice, and choose again.</source>
        <translation>Una elección que vale para una fila puede no valer para la siguiente. No es un error: vuelve a tu última elección y elige de nuevo.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. I choose to keep the first two.</source>
        <translation>La fila {row1} tiene dos en su sitio. Elijo conservar las dos primeras.</translation>
    </message>
    <message>
        <source>But row {row2} has those same two pegs, and only one in place. No way of filling the gaps can mend that, so my choice has failed.</source>
        <translation>Pero la fila {row2} tiene esas mismas dos fichas, y solo una en su sitio. No hay forma de arreglarlo llenando los huecos, así que mi elección ha fallado.</translation>
    </message>
    <message>
        <source>I go back to row {row1}, and choose again. This time I keep {red} and {green}, and drop {blue} and {yellow}.</source>
        <translation>Vuelvo a la fila {row1} y elijo de nuevo. Esta vez conservo {red} y {green}, y descarto {blue} y {yellow}.</translation>
    </message>
    <message>
        <source>Now row {row2} has its one in place, so I drop its other colours too. That leaves {red} and {green} to fill the gaps. It fits! If you are ever stuck, “Build a guess” finds a way.</source>
        <translation>Ahora la fila {row2} ya tiene su ficha en su sitio, así que descarto también sus otros colores. Para los huecos quedan {red} y {green}. ¡Encaja! Si te atascas, «Crear un intento» encuentra un camino.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. Try keeping the first two: put {green} in slot 1 and {yellow} in slot 2.</source>
        <translation>La fila {row1} tiene dos en su sitio. Prueba a conservar las dos primeras: pon {green} en la casilla 1 y {yellow} en la 2.</translation>
    </message>
    <message>
        <source>Row {row2} would now have two in place, but it has only one. Go back: take {yellow} out with Backspace, or drag it away. Keep {purple} in slot 3 instead.</source>
        <translation>La fila {row2} tendría ahora dos en su sitio, pero solo tiene una. Vuelve atrás: quita {yellow} con Retroceso, o arrástralo fuera. Conserva en cambio {purple} en la casilla 3.</translation>
    </message>
    <message>
        <source>Row {row1} also has one to move. Move {yellow} to slot 4, and drop {orange}.</source>
        <translation>La fila {row1} también tiene una por mover. Mueve {yellow} a la casilla 4 y descarta {orange}.</translation>
    </message>
    <message>
        <source>Row {row2} now has {green} in place and {yellow} misplaced, which is just right. Fill the gap with a colour that changes neither reply: use {purple} again.</source>
        <translation>La fila {row2} tiene ahora {green} en su sitio y {yellow} fuera de sitio, justo lo que pide. Llena el hueco con un color que no cambie ninguna respuesta: repite {purple}.</translation>
    </message>
    <message>
        <source>Now for a whole game, with one rule: every guess must fit all the rows before it. Players who do just that need fewer than five guesses on average.</source>
        <translation>Ahora una partida entera, con una regla: cada intento debe encajar con todas las filas anteriores. Solo con eso, la media baja de cinco intentos.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits. I play {code1123}.</source>
        <translation>Aún no hay filas, así que cualquier intento encaja. Juego {code1123}.</translation>
    </message>
    <message>
        <source>Row {row1} has one in place and one to move. I keep {red} in slot 1, move {blue}, and drop {green}. New colours fill the gaps.</source>
        <translation>La fila {row1} tiene una en su sitio y una por mover. Conservo {red} en la casilla 1, muevo {blue} y descarto {green}. Lleno los huecos con colores nuevos.</translation>
    </message>
    <message>
        <source>Row {row2} has none in place, so that {red} was wrong. From row {row1} I now keep {green} and move {blue}. Row {row2} needs one more, so I move {purple}. The last gap gets {orange}.</source>
        <translation>La fila {row2} no tiene ninguna en su sitio, así que {red} no iba ahí. De la fila {row1} conservo ahora {green} y muevo {blue}. La fila {row2} necesita una más, así que muevo {purple}. En el último hueco va {orange}.</translation>
    </message>
    <message>
        <source>Row {row3} has two in place and two to move. I keep {orange} and {green}, and swap the other two. That fits rows {rows12} as well.</source>
        <translation>La fila {row3} tiene dos en su sitio y dos por mover. Conservo {orange} y {green}, e intercambio las otras dos. Eso encaja también con las filas {rows12}.</translation>
    </message>
    <message>
        <source>Here are all 13, each after its reply. Learn them a few at a time. Looking at the card counts as help, but what you know by heart does not.</source>
        <translation>Aquí están los 13, cada uno tras su respuesta. Apréndelos poco a poco. Mirar la tarjeta cuenta como ayuda, pero lo que sabes de memoria no.</translation>
    </message>
    <message>
        <source>A guess splits the codes that fit into groups, one for each reply that it could get. More and smaller groups usually mean a quicker win. The card has two rules for that.</source>
        <translation>Un intento divide en grupos los códigos que encajan, uno por cada respuesta posible. Con más grupos y más pequeños se suele ganar antes. La tarjeta tiene dos reglas para eso.</translation>
    </message>
    <message>
        <source>With six codes or fewer, list them, and imagine playing each. Now three are left: {code3234}; {code3451}; {code4251}.</source>
        <translation>Con seis códigos o menos, anótalos e imagina que juegas cada uno. Ahora quedan tres: {code3234}; {code3451}; {code4251}.</translation>
    </message>
    <message>
        <source>Cracked in four! When it is your turn, “Build a guess” and “Try my row against the others” are there if you need them.</source>
        <translation>¡Descifrado en cuatro! Cuando te toque, tienes «Crear un intento» y «Comprobar mi fila con las demás» por si los necesitas.</translation>
    </message>
    <message>
        <source>“Build a guess” shows how:</source>
        <translation>«Crear un intento» muestra cómo:</translation>
    </message>
    <message>
        <source>The mathematician Donald Knuth found a way for computers to crack the code. In this chapter you learn a method that beats his average, and fits on one card. It begins with the opening.</source>
        <translation>El matemático Donald Knuth halló una forma de que los ordenadores descifren el código. En este capítulo aprenderás un método que mejora su media y cabe en una tarjeta. Empieza por la apertura.</translation>
    </message>
    <message>
        <source>At the start, 1,296 codes fit. The bars show how many are left after each reply. A row of one colour can get only five replies, and the worst leaves 625 codes.</source>
        <translation>Al principio encajan 1296 códigos. Las barras muestran cuántos quedan tras cada respuesta. Una fila de un solo color solo puede recibir cinco respuestas, y la peor deja 625 códigos.</translation>
    </message>
    <message>
        <source>A pair and two single colours can get 14 replies, and even the worst leaves only 276 codes. No opening wins sooner on average.</source>
        <translation>Una pareja y dos colores sueltos pueden recibir 14 respuestas, y hasta la peor deja solo 276 códigos. Ninguna apertura gana antes de media.</translation>
    </message>
    <message>
        <source>Any colours will do, in any order. But the card always opens with {code1123}, so that you can learn what comes next by heart.</source>
        <translation>Valen colores cualesquiera, en cualquier orden. Pero la tarjeta abre siempre con {code1123}, para que puedas memorizar lo que sigue.</translation>
    </message>
    <message>
        <source>Begin with the pair: put {red} in slots 1 and 2.</source>
        <translation>Empieza por la pareja: pon {red} en las casillas 1 y 2.</translation>
    </message>
    <message>
        <source>Now two single colours: {blue}, and then {green}.</source>
        <translation>Ahora dos colores sueltos: {blue} y luego {green}.</translation>
    </message>
    <message>
        <source>If {code1123} does not win, it gets one of 13 replies. The method card has a good second guess for each, so you need not think.</source>
        <translation>Si {code1123} no gana, recibe una de 13 respuestas. La tarjeta del método tiene un buen segundo intento para cada una, así que no hace falta pensar.</translation>
    </message>
    <message>
        <source>This is the commonest reply: {reply01}. The card answers it with {code2445}. That fits, since it moves {blue} and drops the rest. And it tries two new colours.</source>
        <translation>Esta es la respuesta más frecuente: {reply01}. La tarjeta contesta con {code2445}. Encaja, pues mueve {blue} y descarta el resto. Y prueba dos colores nuevos.</translation>
    </message>
    <message>
        <source>It does not matter which new colours you try. So {code2664} is just as good: remember the shape.</source>
        <translation>Da igual qué colores nuevos pruebes. Así que {code2664} es igual de bueno: recuerda la forma.</translation>
    </message>
    <message>
        <source>Press “Method card”, and find the reply {reply10}. Fill the row with the guess that stands beside it.</source>
        <translation>Pulsa «Tarjeta del método» y busca la respuesta {reply10}. Llena la fila con el intento que tiene al lado.</translation>
    </message>
    <message>
        <source>While more than six codes fit, make your guess fit, with as many different colours as you can. Here 30 fit, and I can use four colours.</source>
        <translation>Mientras encajen más de seis códigos, haz que tu intento encaje, con tantos colores distintos como puedas. Aquí encajan 30, y puedo usar cuatro colores.</translation>
    </message>
    <message>
        <source>If I play {code3234} and miss, both of the others give the same reply. I would still have to guess between them.</source>
        <translation>Si juego {code3234} y fallo, los otros dos dan la misma respuesta. Aún tendría que adivinar entre ellos.</translation>
    </message>
    <message>
        <source>If I play {code3451}, each code gives a different reply. So I win now, or next time for sure. Play the code that tells most of them apart.</source>
        <translation>Si juego {code3451}, cada código da una respuesta distinta. Así gano ahora, o seguro la próxima vez. Juega el código que mejor los distinga.</translation>
    </message>
    <message>
        <source>Only these three codes fit. Pick {code1222}. What reply would it get from each of the other two?</source>
        <translation>Solo encajan estos tres códigos. Elige {code1222}. ¿Qué respuesta recibiría de cada uno de los otros dos?</translation>
    </message>
    <message>
        <source>Both would give {reply10}, so it cannot tell them apart. Now pick {code1115}, and ask the same.</source>
        <translation>Los dos darían {reply10}, así que no los distingue. Elige ahora {code1115} y pregúntate lo mismo.</translation>
    </message>
    <message>
        <source>It would get {reply30} from {code1155}, and {reply10} from {code1222}. That tells them all apart, so check your answer.</source>
        <translation>Con {code1155} recibiría {reply30}, y con {code1222}, {reply10}. Eso los distingue todos, así que prueba tu solución.</translation>
    </message>
    <message>
        <source>Here the code begins with {code112}. Only its last peg is unknown: it is {red}, {blue}, {purple} or {orange}.</source>
        <translation>Aquí el código empieza por {code112}. Solo falta su última ficha: es {red}, {blue}, {purple} o {orange}.</translation>
    </message>
    <message>
        <source>A guess that fits tries just one of the four. If it misses, three are still left.</source>
        <translation>Un intento que encaje prueba solo uno de los cuatro. Si falla, aún quedan tres.</translation>
    </message>
    <message>
        <source>So I test two at once: {purple} in slot 4, and {orange} in another slot. The rest is {yellow}, which is out. A peg in place means {purple}, and a misplaced one means {orange}.</source>
        <translation>Así que pruebo dos a la vez: {purple} en la casilla 4 y {orange} en otra. El resto es {yellow}, que está fuera. Una ficha en su sitio indica {purple}, y una fuera de sitio, {orange}.</translation>
    </message>
    <message>
        <source>This trick is an extra: the card beats Knuth without it. Use it when one slot is open, and four or more colours could fill it.</source>
        <translation>Este truco es un extra: la tarjeta supera a Knuth sin él. Úsalo cuando falte una casilla y puedan ocuparla cuatro colores o más.</translation>
    </message>
    <message>
        <source>The code begins with {code225}, and ends with {blue}, {yellow}, {purple} or {orange}. Test one of them in its place: click slot 4, and put {yellow} there.</source>
        <translation>El código empieza por {code225} y termina en {blue}, {yellow}, {purple} o {orange}. Prueba uno en su sitio: haz clic en la casilla 4 y pon ahí {yellow}.</translation>
    </message>
    <message>
        <source>Test another in a different slot: put {orange} in slot 1.</source>
        <translation>Prueba otro en una casilla distinta: pon {orange} en la casilla 1.</translation>
    </message>
    <message>
        <source>Fill the rest with {red}. It is out, so it cannot muddle the reply.</source>
        <translation>Llena el resto con {red}. Está fuera, así que no puede confundir la respuesta.</translation>
    </message>
    <message>
        <source>A computer can always win in five guesses. The card sometimes needs more, but it is quicker on average than Knuth’s way. Watch its four parts in one game.</source>
        <translation>Un ordenador siempre puede ganar en cinco intentos. La tarjeta a veces necesita más, pero de media es más rápida que la forma de Knuth. Mira sus cuatro partes en una partida.</translation>
    </message>
    <message>
        <source>First, the opening: {code1123}.</source>
        <translation>Primero, la apertura: {code1123}.</translation>
    </message>
    <message>
        <source>Second, the guess that I know by heart for {reply01}: {code2445}.</source>
        <translation>Segundo, el intento que sé de memoria para {reply01}: {code2445}.</translation>
    </message>
    <message>
        <source>Third, while more than six codes fit: make it fit, with as many different colours as I can.</source>
        <translation>Tercero, mientras encajen más de seis códigos: que encaje, con tantos colores distintos como pueda.</translation>
    </message>
    <message>
        <source>Fourth, with six codes or fewer: the one that tells most of them apart. Each of these three would give a different reply, so guess 5 cannot miss.</source>
        <translation>Cuarto, con seis códigos o menos: el que mejor los distinga. Cada uno de estos tres daría una respuesta distinta, así que el intento 5 no puede fallar.</translation>
    </message>
    <message>
        <source>Cracked in five. That is the whole method!</source>
        <translation>Descifrado en cinco. ¡Ese es todo el método!</translation>
    </message>
    <message>
        <source>Look for the row that earned nothing.</source>
        <translation>Busca la fila que no recibió nada.</translation>
    </message>
    <message>
        <source>A code fits if it would have given every reply on the board. Use only the colours that are left.</source>
        <translation>Un código encaja si habría dado todas las respuestas del tablero. Usa solo los colores que quedan.</translation>
    </message>
    <message>
        <source>Count a reply’s small pegs, of both kinds together. That is how many pegs the row shares with the code.</source>
        <translation>Cuenta las clavijas de una respuesta, las de los dos tipos juntas. Esas son las fichas que la fila comparte con el código.</translation>
    </message>
    <message>
        <source>Begin with the row that earned nothing.</source>
        <translation>Empieza por la fila que no recibió nada.</translation>
    </message>
    <message>
        <source>When two rows differ in only one slot, any change in their replies comes from that slot.</source>
        <translation>Cuando dos filas solo se diferencian en una casilla, cualquier cambio en sus respuestas se debe a esa casilla.</translation>
    </message>
    <message>
        <source>Three colours are out. Open again, with those that are left.</source>
        <translation>Hay tres colores descartados. Abre otra vez con los que quedan.</translation>
    </message>
    <message>
        <source>When the codes that fit are very alike, trying them one by one is slow. A test that cannot win can tell more of them apart at once.</source>
        <translation>Cuando los códigos que encajan se parecen mucho, probarlos uno a uno es lento. Un sondeo que no puede ganar puede distinguir más de una sola vez.</translation>
    </message>
</context>
<context>
    <name>LessonButton</name>
    <message>
        <source>Up next</source>
        <translation>Te toca</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Guessing</source>
        <extracomment>This and the next four name levels on a scale, where there is little room.</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Reading the replies</source>
        <translation>Leer las respuestas</translation>
    </message>
    <message>
        <source>Every guess fits</source>
        <translation>Todo encaja</translation>
    </message>
    <message>
        <source>Knuth</source>
        <translation>Knuth</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Your level in Classic, with luck taken out</source>
        <translation>Tu nivel en Clásico, descontada la suerte</translation>
    </message>
    <message numerus="yes">
        <source>Your level in Classic, from your last %n game(s) without help, with luck taken out</source>
        <translation>
            <numerusform>Tu nivel en Clásico, según tu última %n partida sin ayuda, descontada la suerte</numerusform>
            <numerusform>Tu nivel en Clásico, según tus últimas %n partidas sin ayuda, descontada la suerte</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} guesses a game</source>
        <extracomment>The figure always has decimals.</extracomment>
        <translation>{level} intentos por partida</translation>
    </message>
    <message numerus="yes">
        <source>Play %n game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Juega %n partida de Clásico estándar sin ayuda para verlo</numerusform>
            <numerusform>Juega %n partidas de Clásico estándar sin ayuda para verlo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Juega %n partida más de Clásico estándar sin ayuda para verlo</numerusform>
            <numerusform>Juega %n partidas más de Clásico estándar sin ayuda para verlo</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>No se han podido evaluar tus partidas</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Mirando tus partidas…</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Nivel: {level}</translation>
    </message>
    <message>
        <source>Level: not known yet. {reason}</source>
        <translation>Nivel: aún no se sabe. {reason}</translation>
    </message>
    <message>
        <source>{change} better than when you began</source>
        <translation>{change} mejor que al empezar</translation>
    </message>
    <message>
        <source>{change} more than when you began</source>
        <translation>{change} más que al empezar</translation>
    </message>
</context>
<context>
    <name>LevelScale</name>
    <message>
        <source>The scale, in guesses a game.</source>
        <translation>La escala, en intentos por partida.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Use line {n}</source>
        <translation>Usar la línea {n}</translation>
    </message>
    <message>
        <source>Line {n}</source>
        <translation>Línea {n}</translation>
    </message>
    <message>
        <source>I passed over “{words}”.</source>
        <translation>He pasado por alto «{words}».</translation>
    </message>
    <message>
        <source>I took this for the code.</source>
        <translation>He entendido que este es el código.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Sin leer</translation>
    </message>
    <message>
        <source>Its reply</source>
        <translation>Su respuesta</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Noted</source>
        <extracomment>A line that is no row, but says something about the rows, such as &quot;No repeats&quot;.</extracomment>
        <translation>Tenida en cuenta</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Pasada por alto</translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message numerus="yes">
        <source>%Ln more line(s) passed over</source>
        <translation>
            <numerusform>%Ln línea más pasada por alto</numerusform>
            <numerusform>%Ln líneas más pasadas por alto</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListPage</name>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Replay as practice</source>
        <translation>Repetir como práctica</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Your wins are being graded, and will then be sorted: {done} of {total}.</source>
        <translation>Se están evaluando tus victorias, y luego se ordenarán: {done} de {total}.</translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation>Partidas: {total}</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>{shown} de {total}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? Your statistics will change, and this cannot be undone.</source>
        <translation>
            <numerusform>¿Borrar %Ln partida? Tus estadísticas cambiarán, y no se puede deshacer.</numerusform>
            <numerusform>¿Borrar %Ln partidas? Tus estadísticas cambiarán, y no se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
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
        <translation>Míralo pensar o respóndele tú</translation>
    </message>
    <message>
        <source>Computer breaks yours</source>
        <translation>Adivina el ordenador</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>{variant}, computer</source>
        <translation>{variant}, ordenador</translation>
    </message>
    <message>
        <source>Held out</source>
        <extracomment>Said of the player&apos;s code, here and in &quot;Cracked&quot;.</extracomment>
        <translation>Resistió</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Descifrado</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>The computer ran out of rows.</source>
        <translation>El ordenador se quedó sin filas.</translation>
    </message>
    <message>
        <source>Your code held out!</source>
        <translation>¡Tu código ha resistido!</translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>El ordenador necesitó %n</numerusform>
            <numerusform>El ordenador necesitó %n</numerusform>
        </translation>
    </message>
    <message>
        <source>It was {pegs}.</source>
        <translation>Era {pegs}.</translation>
    </message>
    <message>
        <source>The computer guesses</source>
        <translation>Adivina el ordenador</translation>
    </message>
    <message>
        <source>You hide a code, and the computer tries to find it before the rows run out.</source>
        <translation>Tú escondes un código y el ordenador intenta hallarlo antes de que se acaben las filas.</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Corregir las respuestas</translation>
    </message>
    <message>
        <source>Keep it in my head</source>
        <translation>Lo guardo en la cabeza</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>The computer is never shown it. Or keep it in your head.</source>
        <translation>El ordenador nunca lo ve. También puedes guardarlo en la cabeza.</translation>
    </message>
    <message>
        <source>Fill in your code</source>
        <translation>Pon tu código</translation>
    </message>
    <message>
        <source>Reply to guess {row} again</source>
        <translation>Responde de nuevo al intento {row}</translation>
    </message>
    <message>
        <source>Set the reply, then press Check. Esc leaves it as it was.</source>
        <translation>Indica la respuesta y pulsa «Probar». Esc la deja como estaba.</translation>
    </message>
    <message>
        <source>No code fits replies {rows}</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Ningún código encaja con las respuestas {rows}</translation>
    </message>
    <message>
        <source>No word that I know fits replies {rows}</source>
        <translation>Ninguna palabra que yo conozca encaja con las respuestas {rows}</translation>
    </message>
    <message>
        <source>Click one to correct it, or enter your code to find the slip.</source>
        <translation>Haz clic en una para corregirla, o pon tu código para dar con el fallo.</translation>
    </message>
    <message>
        <source>The computer could not choose a guess</source>
        <translation>El ordenador no ha podido elegir un intento</translation>
    </message>
    <message>
        <source>One step scores this guess, and waits again.</source>
        <translation>«Un paso» puntúa este intento y vuelve a esperar.</translation>
    </message>
    <message>
        <source>The computer is waiting</source>
        <translation>El ordenador espera</translation>
    </message>
    <message>
        <source>Pause it to read why it chose each guess.</source>
        <translation>Ponlo en pausa para leer por qué eligió cada intento.</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>El ordenador está jugando</translation>
    </message>
    <message>
        <source>Use the numbers below the board, or type both.</source>
        <translation>Usa los números bajo el tablero, o teclea los dos.</translation>
    </message>
    <message>
        <source>Set the reply, then press Check</source>
        <translation>Indica la respuesta y pulsa «Probar»</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were wrong</source>
        <translation>
            <numerusform>%n respuesta estaba mal</numerusform>
            <numerusform>%n respuestas estaban mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Each marked row shows what it should have been.</source>
        <translation>Cada fila marcada muestra cuál debía ser.</translation>
    </message>
    <message>
        <source>For your code it should be {exact} in place, {misplaced} misplaced.</source>
        <translation>Con tu código debería ser {exact} en su sitio, {misplaced} fuera de sitio.</translation>
    </message>
    <message>
        <source>The reply to guess {row} was wrong</source>
        <translation>La respuesta al intento {row} estaba mal</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Take turns at this computer</source>
        <translation>Por turnos, en este ordenador</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>{variant}, match</source>
        <translation>{variant}, duelo</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} contra {second}</translation>
    </message>
    <message>
        <source>No handicap</source>
        <translation>Sin ventaja</translation>
    </message>
    <message>
        <source>First: {gift}</source>
        <extracomment>{gift} is what that player is given: hints, or points to start with.</extracomment>
        <translation>Jugador 1: {gift}</translation>
    </message>
    <message>
        <source>Second: {gift}</source>
        <translation>Jugador 2: {gift}</translation>
    </message>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n punto</numerusform>
            <numerusform>+%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
        <source>{maker} makes the code</source>
        <extracomment>{maker}, {breaker} and {winner} are names that the players have typed.</extracomment>
        <translation>{maker} pone el código</translation>
    </message>
    <message>
        <source>{breaker} is guessing</source>
        <translation>Adivina {breaker}</translation>
    </message>
    <message>
        <source>{breaker}, look away.</source>
        <translation>{breaker}, no mires.</translation>
    </message>
    <message>
        <source>{maker}, set your code</source>
        <translation>{maker}, pon tu código</translation>
    </message>
    <message>
        <source>The code is set and hidden.</source>
        <translation>El código ya está puesto y oculto.</translation>
    </message>
    <message>
        <source>Over to {breaker}</source>
        <translation>Le toca a {breaker}</translation>
    </message>
    <message>
        <source>{maker}’s code held out!</source>
        <translation>¡El código de {maker} ha resistido!</translation>
    </message>
    <message numerus="yes">
        <source>{breaker} cracked it in %n!</source>
        <translation>
            <numerusform>¡{breaker} lo descifró en %n!</numerusform>
            <numerusform>¡{breaker} lo descifró en %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{maker} scores %n point(s) for the code.</source>
        <translation>
            <numerusform>{maker} suma %n punto por el código.</numerusform>
            <numerusform>{maker} suma %n puntos por el código.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is a draw, at {more} each.</source>
        <translation>El duelo acaba en empate a {more}.</translation>
    </message>
    <message>
        <source>{winner} wins the match, {more} to {fewer}!</source>
        <translation>¡{winner} gana el duelo por {more} a {fewer}!</translation>
    </message>
    <message>
        <source>Hints cost you no points.</source>
        <translation>Las pistas no te cuestan puntos.</translation>
    </message>
    <message>
        <source>One thing for {breaker} to take away</source>
        <translation>Un consejo para {breaker}</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>One player hides a code, and the other tries to find it before the rows run out. Then they swap.</source>
        <translation>Una persona esconde un código y la otra intenta hallarlo antes de que se acaben las filas. Luego se cambian los papeles.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronda siguiente</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Review round</source>
        <translation>Repasar la ronda</translation>
    </message>
    <message>
        <source>The maker scores 1 for each row used, and 1 more if the code holds.</source>
        <translation>Quien pone el código suma 1 por cada fila usada, y 1 más si el código resiste.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has a head start of %n point(s).</source>
        <translation>
            <numerusform>{name} empieza con %n punto de ventaja.</numerusform>
            <numerusform>{name} empieza con %n puntos de ventaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may ask for hints.</source>
        <translation>{name} puede pedir pistas.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Computer breaks your code</source>
        <translation>El &amp;ordenador descifra tu código</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>Comp&amp;arar con</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Fila</translation>
    </message>
    <message>
        <source>&amp;Place a peg</source>
        <translation>Poner una &amp;ficha</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>Cop&amp;y guess</source>
        <translation>Copiar &amp;intento</translation>
    </message>
    <message>
        <source>Wh&amp;ile building</source>
        <translation>Pa&amp;sos del intento</translation>
    </message>
    <message>
        <source>More he&amp;lp</source>
        <translation>Más ayu&amp;da</translation>
    </message>
    <message>
        <source>&amp;Notebook</source>
        <translation>&amp;Cuaderno</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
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
        <translation>Ponle tantos colores distintos como puedas.</translation>
    </message>
    <message>
        <source>Give it as many different colours as you can. The hole counts as one.</source>
        <translation>Ponle tantos colores distintos como puedas. El hueco cuenta como uno.</translation>
    </message>
    <message>
        <source>Give it as many different digits as you can.</source>
        <translation>Ponle tantas cifras distintas como puedas.</translation>
    </message>
    <message>
        <source>Give it as many different letters as you can.</source>
        <translation>Ponle tantas letras distintas como puedas.</translation>
    </message>
    <message>
        <source>The method on one card</source>
        <translation>El método en una tarjeta</translation>
    </message>
    <message>
        <source>In Classic, this method needs {average} guesses a game on average. Knuth’s method, which takes a computer, needs {knuth}.</source>
        <translation>En el Clásico, este método necesita {average} intentos por partida de media. El de Knuth, que requiere un ordenador, necesita {knuth}.</translation>
    </message>
    <message>
        <source>The card’s opening and second guesses are for Classic with repeats. Here, use the rest of it from your first guess.</source>
        <translation>La apertura y los segundos intentos de la tarjeta son para el Clásico con repeticiones. Aquí, usa el resto desde el primer intento.</translation>
    </message>
    <message>
        <source>Playing with the card open counts as help.</source>
        <translation>Jugar con la tarjeta abierta cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Abre con una pareja y dos sueltas</translation>
    </message>
    <message>
        <source>Play {code}.</source>
        <translation>Juega {code}.</translation>
    </message>
    <message>
        <source>Look up your second guess</source>
        <translation>Busca tu segundo intento</translation>
    </message>
    <message>
        <source>Find the reply to that opening, and play the guess beside it.</source>
        <translation>Busca la respuesta a esa apertura y juega el intento que tiene al lado.</translation>
    </message>
    <message>
        <source>Play a guess that fits: if it were the code, every row would get the reply that it got.</source>
        <translation>Juega un intento que encaje: si fuera el código, cada fila recibiría la respuesta que recibió.</translation>
    </message>
    <message>
        <source>To find such a guess, go through the rows: keep as many pegs as were in place, move as many as were misplaced, and drop the rest.</source>
        <translation>Para hallarlo, recorre las filas: mantén tantas fichas como había en su sitio, mueve tantas como había fuera de sitio y descarta el resto.</translation>
    </message>
    <message>
        <source>Make it fit</source>
        <translation>Haz que encaje</translation>
    </message>
    <message>
        <source>With six codes or fewer, tell them apart</source>
        <translation>Con seis códigos o menos, distínguelos</translation>
    </message>
    <message>
        <source>List the codes that fit. Take one, and work out the reply that it would get from each of the others. If those all differ, play it. If not, try the rest, and play one that gets the most different replies.</source>
        <translation>Anota los códigos que encajan. Toma uno y calcula qué respuesta recibiría de cada uno de los otros. Si todas son distintas, juégalo. Si no, prueba los demás y juega uno que reciba el mayor número de respuestas distintas.</translation>
    </message>
    <message>
        <source>After {reply}, play {code}.</source>
        <extracomment>{reply} is such as &quot;1 in place, 2 misplaced&quot;.</extracomment>
        <translation>Tras {reply}, juega {code}.</translation>
    </message>
    <message>
        <source>Only one code fits now. Find it, and play it.</source>
        <translation>Ya solo encaja un código. Encuéntralo y juégalo.</translation>
    </message>
    <message>
        <source>Two codes fit now. Find either, and play it.</source>
        <translation>Ahora encajan dos códigos. Encuentra uno y juégalo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) now.</source>
        <translation>
            <numerusform>Ahora encaja %Ln código.</numerusform>
            <numerusform>Ahora encajan %Ln códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Method card: {part}</source>
        <translation>Tarjeta del método: {part}</translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Close the card</source>
        <translation>Cerrar la tarjeta</translation>
    </message>
</context>
<context>
    <name>MethodDialog</name>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Play with it</source>
        <translation>Jugar con ella</translation>
    </message>
</context>
<context>
    <name>Misfit</name>
    <message>
        <source>It has {peg} in slot {slot}, where you uncovered another peg.</source>
        <translation>Tiene {peg} en la casilla {slot}, donde destapaste otra ficha.</translation>
    </message>
    <message>
        <source>It has {pegs}, and nothing is in the code twice.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {pegs} is a list of colours, digits or letters.</extracomment>
        <translation>Tiene {pegs}, y en el código no se repite nada.</translation>
    </message>
    <message>
        <source>It has {pegs}.</source>
        <translation>Tiene {pegs}.</translation>
    </message>
    <message>
        <source>It has {kept}, just as row {row} does.</source>
        <extracomment>{kept} is a list such as &quot;red (slot 1) and blue (slot 3)&quot;.</extracomment>
        <translation>Tiene {kept}, igual que la fila {row}.</translation>
    </message>
    <message>
        <source>But no peg of that row is in place.</source>
        <translation>Pero ninguna ficha de esa fila está en su sitio.</translation>
    </message>
    <message numerus="yes">
        <source>But only %n peg(s) of that row is/are in place.</source>
        <translation>
            <numerusform>Pero solo %n ficha de esa fila está en su sitio.</numerusform>
            <numerusform>Pero solo %n fichas de esa fila están en su sitio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so only %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>La fila {row} recibió %n clavija, así que {either} solo puede ocupar %n casilla del código.</numerusform>
            <numerusform>La fila {row} recibió %n clavijas, así que {either} solo puede ocupar %n casillas del código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shares {pegs} with row {row}. That row earned %n small peg(s), so the code shares only %n peg(s) with it.</source>
        <translation>
            <numerusform>Comparte {pegs} con la fila {row}. Esa fila recibió %n clavija, así que el código solo comparte %n ficha con ella.</numerusform>
            <numerusform>Comparte {pegs} con la fila {row}. Esa fila recibió %n clavijas, así que el código solo comparte %n fichas con ella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so the code shares %n peg(s) with it.</source>
        <translation>
            <numerusform>La fila {row} recibió %n clavija, así que el código comparte %n ficha con ella.</numerusform>
            <numerusform>La fila {row} recibió %n clavijas, así que el código comparte %n fichas con ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess shares only {pegs}.</source>
        <translation>Este intento solo comparte {pegs}.</translation>
    </message>
    <message>
        <source>This guess shares none.</source>
        <translation>Este intento no comparte ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, so the code has %n of its pegs in the same slot(s).</source>
        <translation>
            <numerusform>La fila {row} tiene %n ficha en su sitio, así que el código tiene %n de sus fichas en la misma casilla.</numerusform>
            <numerusform>La fila {row} tiene %n fichas en su sitio, así que el código tiene %n de sus fichas en las mismas casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess keeps only {kept}.</source>
        <translation>Este intento solo mantiene {kept}.</translation>
    </message>
    <message>
        <source>This guess keeps none in the same slot.</source>
        <translation>Este intento no mantiene ninguna en la misma casilla.</translation>
    </message>
    <message>
        <source>Your row fits every reply, so it could be the code.</source>
        <translation>Tu fila encaja con todas las respuestas, así que podría ser el código.</translation>
    </message>
    <message>
        <source>Your row cannot be the code.</source>
        <translation>Tu fila no puede ser el código.</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Each player has their own games, lessons, streaks and settings.</source>
        <translation>Cada jugador tiene sus propias partidas, lecciones, rachas y ajustes.</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>Cambiar el nombre de este jugador</translation>
    </message>
    <message>
        <source>Their games and all that they have learnt stay with them.</source>
        <translation>Conserva sus partidas y todo lo que ha aprendido.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>No se puede escribir el archivo de este nombre. {cause}</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>Un nombre puede tener hasta {most} caracteres.</translation>
    </message>
    <message>
        <source>This name holds a character that cannot be shown.</source>
        <translation>Este nombre contiene un carácter que no se puede mostrar.</translation>
    </message>
    <message>
        <source>Another player has this name already.</source>
        <translation>Otro jugador ya tiene este nombre.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Slot {slot} held.</source>
        <translation>Casilla {slot} fijada.</translation>
    </message>
    <message>
        <source>Slot {slot} released.</source>
        <translation>Casilla {slot} liberada.</translation>
    </message>
    <message>
        <source>The code was {pegs}.</source>
        <translation>El código era {pegs}.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Destapada.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The card stays closed here. This one is for you to work out.</source>
        <translation>Aquí la tarjeta sigue cerrada. Esto te toca resolverlo a ti.</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>Next: {step}</source>
        <translation>Siguiente paso: {step}</translation>
    </message>
    <message numerus="yes">
        <source>That is from %n recent game(s).</source>
        <translation>
            <numerusform>Sale de %n partida reciente.</numerusform>
            <numerusform>Sale de %n partidas recientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your own turns right</source>
        <extracomment>This and the next two follow &quot;Next:&quot;.</extracomment>
        <translation>Corrige tus propias jugadas</translation>
    </message>
    <message>
        <source>Try it in a game</source>
        <translation>Pruébalo en una partida</translation>
    </message>
    <message>
        <source>Corner the Dodger in five</source>
        <translation>Acorrala al Escurridizo en cinco</translation>
    </message>
    <message>
        <source>Use what you have practised on turns from your own games.</source>
        <translation>Aplica lo que has practicado a jugadas de tus propias partidas.</translation>
    </message>
    <message>
        <source>A few games without help will show what to practise after this.</source>
        <translation>Unas partidas sin ayuda mostrarán qué practicar después.</translation>
    </message>
    <message>
        <source>Your recent play is close to Knuth’s method, or better.</source>
        <translation>Tu juego reciente se acerca al método de Knuth, o lo supera.</translation>
    </message>
    <message>
        <source>No habit of yours costs you as much as {cost} a game.</source>
        <translation>Ningún hábito tuyo llega a costarte {cost} intentos por partida.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. You see an example, and then it is your turn.</source>
        <translation>Lección {number} de {total}. Ves un ejemplo y luego te toca a ti.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. Go on from where you stopped.</source>
        <translation>Lección {number} de {total}. Sigue donde lo dejaste.</translation>
    </message>
    <message>
        <source>Guesses that went against an earlier row cost you most: {cost} a game.</source>
        <extracomment>In these six, the cost is a number of guesses, with decimals.</extracomment>
        <translation>Lo que más te costó fueron los intentos que contradecían una fila anterior: {cost} por partida.</translation>
    </message>
    <message>
        <source>Your first guess cost you most: {cost} a game.</source>
        <translation>Lo que más te costó fue el primer intento: {cost} por partida.</translation>
    </message>
    <message>
        <source>Second guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Lo que más te costó fueron los segundos intentos que encajaban sin ser los mejores: {cost} por partida.</translation>
    </message>
    <message>
        <source>Trying to win when a test was better cost you most: {cost} a game.</source>
        <translation>Lo que más te costó fue ir a ganar cuando era mejor un sondeo: {cost} por partida.</translation>
    </message>
    <message>
        <source>Later guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Lo que más te costó fueron los intentos posteriores que encajaban sin ser los mejores: {cost} por partida.</translation>
    </message>
    <message>
        <source>Giving up or running out of rows cost you most: {cost} a game.</source>
        <translation>Lo que más te costó fue rendirte o quedarte sin filas: {cost} por partida.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Hacer la lección</translation>
    </message>
    <message numerus="yes">
        <source>Do %n exercise(s)</source>
        <translation>
            <numerusform>Hacer %n ejercicio</numerusform>
            <numerusform>Hacer %n ejercicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n turn(s)</source>
        <translation>
            <numerusform>Repetir %n jugada</numerusform>
            <numerusform>Repetir %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jugar a Clásico</translation>
    </message>
    <message>
        <source>Take it on</source>
        <translation>Desafiarlo</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>That is over 100 kB, far more than any game.</source>
        <translation>Eso ocupa más de 100 kB, mucho más que cualquier partida.</translation>
    </message>
    <message>
        <source>That file cannot be opened.</source>
        <translation>Ese archivo no se puede abrir.</translation>
    </message>
    <message>
        <source>That file’s encoding is not UTF-8. Paste its text, or save it as UTF-8.</source>
        <translation>La codificación de ese archivo no es UTF-8. Pega su texto o guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>I found no rows. Write each guess with its reply, like {example}.</source>
        <extracomment>{example} is &quot;1122 1 0&quot;.</extracomment>
        <translation>No he encontrado filas. Escribe cada intento con su respuesta, como {example}.</translation>
    </message>
    <message>
        <source>This guess needs a reply, like {example}.</source>
        <translation>A este intento le falta la respuesta, como en {example}.</translation>
    </message>
    <message>
        <source>I cannot make out this reply. Write the pegs in place and then the misplaced ones, like {example}.</source>
        <translation>No entiendo esta respuesta. Escribe cuántas clavijas están en su sitio y luego cuántas fuera de sitio, como en {example}.</translation>
    </message>
    <message>
        <source>This reply has a sign that I do not know. Choose what it stands for.</source>
        <translation>Esta respuesta tiene un signo que no conozco. Elige qué significa.</translation>
    </message>
    <message>
        <source>This says how many are right, but not how many of them are in place.</source>
        <translation>Aquí dice cuántas son correctas, pero no cuántas están en su sitio.</translation>
    </message>
    <message>
        <source>The other rows have another kind of peg.</source>
        <translation>Las demás filas tienen otro tipo de fichas.</translation>
    </message>
    <message>
        <source>The other rows have another number of pegs.</source>
        <translation>Las demás filas tienen otro número de fichas.</translation>
    </message>
    <message>
        <source>No code would give this guess that reply.</source>
        <translation>Ningún código daría esa respuesta a este intento.</translation>
    </message>
    <message>
        <source>This comes after the winning row. Bring one game at a time.</source>
        <translation>Esto viene después de la fila ganadora. Pega una sola partida cada vez.</translation>
    </message>
    <message>
        <source>That has far more rows than a board’s {rows}. Bring one game at a time.</source>
        <translation>Hay muchas más filas que las {rows} de un tablero. Pega una sola partida cada vez.</translation>
    </message>
    <message>
        <source>I cannot make out a guess here. Write digits, colours or a word.</source>
        <translation>Aquí no distingo ningún intento. Escribe cifras, colores o una palabra.</translation>
    </message>
    <message>
        <source>This word has a letter that the other rows’ language lacks.</source>
        <translation>Esta palabra tiene una letra que no existe en el idioma de las otras filas.</translation>
    </message>
    <message>
        <source>A guess has from {least} to {most} pegs.</source>
        <translation>Un intento tiene de {least} a {most} fichas.</translation>
    </message>
    <message>
        <source>A board has {most} colours at most.</source>
        <translation>Un tablero tiene {most} colores como máximo.</translation>
    </message>
    <message>
        <source>A board has {most} rows at most.</source>
        <translation>Un tablero tiene {most} filas como máximo.</translation>
    </message>
    <message>
        <source>This gives the code a second time.</source>
        <translation>Aquí se da el código por segunda vez.</translation>
    </message>
    <message>
        <source>Which colour is “{name}”?</source>
        <extracomment>{name} is an initial, such as B.</extracomment>
        <translation>¿Qué color es «{name}»?</translation>
    </message>
    <message>
        <source>The board lacks the colour “{name}”. Which stands in?</source>
        <extracomment>{name} is a colour that no peg has, such as silver.</extracomment>
        <translation>El tablero no tiene el color «{name}». ¿Cuál lo sustituye?</translation>
    </message>
    <message>
        <source>How many pegs has a guess?</source>
        <translation>¿Cuántas fichas tiene un intento?</translation>
    </message>
    <message>
        <source>Which count comes first?</source>
        <translation>¿Qué número va primero?</translation>
    </message>
    <message>
        <source>What does “{name}” stand for?</source>
        <extracomment>{name} is a sign in a reply, such as + or &quot;white&quot;.</extracomment>
        <translation>¿Qué significa «{name}»?</translation>
    </message>
    <message>
        <source>Where there is only one count, what does it count?</source>
        <translation>Cuando solo hay un número, ¿qué cuenta?</translation>
    </message>
    <message>
        <source>Do the “right” pegs include the other count?</source>
        <translation>¿Las fichas «correctas» incluyen el otro número?</translation>
    </message>
    <message>
        <source>Which words are these?</source>
        <extracomment>The answers are such as &quot;Word (German)&quot;.</extracomment>
        <translation>¿Qué palabras son estas?</translation>
    </message>
    <message>
        <source>What are the pegs?</source>
        <translation>¿Qué son las fichas?</translation>
    </message>
    <message>
        <source>May pegs repeat in the code?</source>
        <translation>¿Pueden repetirse fichas en el código?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>The initials of colours</source>
        <translation>Iniciales de colores</translation>
    </message>
    <message>
        <source>In place, none misplaced</source>
        <translation>Solo las que están en su sitio</translation>
    </message>
    <message>
        <source>Misplaced, none in place</source>
        <translation>Solo las de fuera de sitio</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>En su sitio</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Fuera de sitio</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What a sign stands for, when it only fills a gap in the reply.</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Digits from 0 to 9</source>
        <translation>Cifras del 0 al 9</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n color</numerusform>
            <numerusform>%n colores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s), from {first}</source>
        <extracomment>{first} is 0 or 1, the number of the first colour.</extracomment>
        <translation>
            <numerusform>%n color, desde el {first}</numerusform>
            <numerusform>%n colores, desde el {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause} The board is as it was.</source>
        <extracomment>{cause} is one or two whole sentences.</extracomment>
        <translation>{cause} El tablero sigue como estaba.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>{peg}, slot {slot}: {note}</source>
        <extracomment>{note} is &quot;open&quot;, &quot;ruled out&quot; or &quot;certain&quot;.</extracomment>
        <translation>{peg}, casilla {slot}: {note}</translation>
    </message>
    <message>
        <source>{peg}, how many: from {least} to {most}</source>
        <translation>{peg}, cantidad: de {least} a {most}</translation>
    </message>
    <message>
        <source>{peg}, how many: not known</source>
        <translation>{peg}, cantidad: no se sabe</translation>
    </message>
    <message>
        <source>{peg}, how many: {least}</source>
        <translation>{peg}, cantidad: {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at least {least}</source>
        <translation>{peg}, cantidad: al menos {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at most {most}</source>
        <translation>{peg}, cantidad: como mucho {most}</translation>
    </message>
</context>
<context>
    <name>NotebookGrid</name>
    <message>
        <source>Your notebook</source>
        <translation>Tu cuaderno</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Casilla {number}</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>The heading of a narrow column that says how often a colour is in the code.</extracomment>
        <translation>Cuántas</translation>
    </message>
</context>
<context>
    <name>NotebookView</name>
    <message>
        <source>Your notebook</source>
        <translation>Tu cuaderno</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Dejar</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Write it in</source>
        <translation>Anotarlo</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes.</source>
        <translation>Un clic significa no; dos, sí.</translation>
    </message>
    <message>
        <source>Dashed marks are only supposed.</source>
        <translation>Lo punteado es solo una suposición.</translation>
    </message>
    <message>
        <source>If that led to a clash, you know this:</source>
        <translation>Si eso llevó a una contradicción, ya sabes esto:</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} o {last}</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>not solved yet</source>
        <translation>aún sin resolver</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>resuelto con ayuda</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
</context>
<context>
    <name>NumberedPage</name>
    <message numerus="yes">
        <source>%Ln of {total} solved, {unaided} without help</source>
        <translation>
            <numerusform>%Ln de {total} resuelto, {unaided} sin ayuda</numerusform>
            <numerusform>%Ln de {total} resueltos, {unaided} sin ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled ones were solved without help, and ringed ones with.</source>
        <translation>Los rellenos se resolvieron sin ayuda, y los que tienen borde, con ella.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>How would the computer have done?</source>
        <translation>¿Cómo le habría ido al ordenador?</translation>
    </message>
    <message>
        <source>Codes left: {counts}</source>
        <translation>Códigos que quedan: {counts}</translation>
    </message>
    <message>
        <source>Codes left after each guess</source>
        <translation>Códigos que quedan tras cada intento</translation>
    </message>
    <message>
        <source>{name} runs out of rows</source>
        <translation>{name} se queda sin filas</translation>
    </message>
    <message numerus="yes">
        <source>{name} cracks it in %n</source>
        <translation>
            <numerusform>{name} lo descifra en %n</numerusform>
            <numerusform>{name} lo descifra en %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Busca el menor número de intentos de media.</translation>
    </message>
    <message>
        <source>Donald Knuth’s method: it picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>El método de Donald Knuth: elige el intento cuya peor respuesta deja menos códigos.</translation>
    </message>
    <message>
        <source>It plays any code that fits the replies.</source>
        <translation>Juega cualquier código que encaje con las respuestas.</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Your level is the guesses that your choices take on average, with good and bad luck taken out. A game that you lose or give up counts as {guesses} or more. Practice, hard mode, games without repeats and unfinished games do not count.</source>
        <translation>Tu nivel son los intentos que necesita de media tu forma de jugar, sin la buena ni la mala suerte. Una partida perdida o en la que te rindes cuenta como {guesses} o más. No cuentan la práctica, el modo experto ni las partidas sin repeticiones o sin terminar.</translation>
    </message>
    <message>
        <source>Your level, game by game: lower is better</source>
        <translation>Tu nivel, partida a partida: cuanto más bajo, mejor</translation>
    </message>
    <message>
        <source>Here it lies between {best} and {worst}, and ends at {level}.</source>
        <translation>Aquí está entre {best} y {worst}, y acaba en {level}.</translation>
    </message>
    <message>
        <source>This appears once your games are graded.</source>
        <translation>Aparecerá cuando se evalúen tus partidas.</translation>
    </message>
    <message numerus="yes">
        <source>This appears after %n game(s).</source>
        <translation>
            <numerusform>Aparecerá tras %n partida.</numerusform>
            <numerusform>Aparecerá tras %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Juego perfecto: {average}</translation>
    </message>
</context>
<context>
    <name>PaletteEditor</name>
    <message>
        <source>Peg colours</source>
        <translation>Colores de las fichas</translation>
    </message>
    <message>
        <source>Pick a peg to change it, and match a set that you own.</source>
        <translation>Elige una ficha y dale el color que tiene en tu propio juego.</translation>
    </message>
    <message>
        <source>Usual colours</source>
        <translation>Colores habituales</translation>
    </message>
    <message>
        <source>The pegs have their usual colours again.</source>
        <translation>Las fichas vuelven a tener sus colores habituales.</translation>
    </message>
</context>
<context>
    <name>PalettePeg</name>
    <message>
        <source>Opens the list of colours.</source>
        <translation>Abre la lista de colores.</translation>
    </message>
    <message>
        <source>Colour {key}: {colour}</source>
        <extracomment>{key} is the digit that places the peg.</extracomment>
        <translation>Color {key}: {colour}</translation>
    </message>
    <message>
        <source>swap with {key}</source>
        <extracomment>Beside a colour that another peg has. {key} is that peg&apos;s digit.</extracomment>
        <translation>intercambiar con el {key}</translation>
    </message>
</context>
<context>
    <name>PartView</name>
    <message>
        <source>This is the step to take now.</source>
        <translation>Este es el paso que toca ahora.</translation>
    </message>
</context>
<context>
    <name>Passes</name>
    <message>
        <source>{peg} in slot {slot}</source>
        <translation>{peg} en la casilla {slot}</translation>
    </message>
    <message>
        <source>{earned}, for what is in the right place: {pegs}.</source>
        <extracomment>{earned} is such as &quot;2 small black pegs&quot;, and {pegs} a list such as &quot;red in slot 1&quot;.</extracomment>
        <translation>{earned}, por lo que está en su sitio: {pegs}.</translation>
    </message>
    <message>
        <source>{earned}, for what belongs in another place: {pegs}.</source>
        <translation>{earned}, por lo que va en otro sitio: {pegs}.</translation>
    </message>
    <message>
        <source>Nothing for {pegs}: each peg of the code is matched only once.</source>
        <translation>Nada por {pegs}: cada ficha del código solo se empareja una vez.</translation>
    </message>
    <message>
        <source>Nothing is in the right place.</source>
        <translation>Nada está en su sitio.</translation>
    </message>
    <message>
        <source>Nothing belongs in another place.</source>
        <translation>Nada va en otro sitio.</translation>
    </message>
</context>
<context>
    <name>PassesDiagram</name>
    <message>
        <source>Code: {secret}. Guess: {guess}.</source>
        <translation>Código: {secret}. Intento: {guess}.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
    </message>
</context>
<context>
    <name>PastPeg</name>
    <message>
        <source>Your note: {note}.</source>
        <translation>Tu nota: {note}.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Aceptar ayuda</translation>
    </message>
    <message>
        <source>Open the method card? It counts as help in this game.</source>
        <translation>¿Abrir la tarjeta del método? Cuenta como ayuda en esta partida.</translation>
    </message>
    <message>
        <source>Copied! Paste it into a message to a friend.</source>
        <translation>¡Copiado! Pégalo en un mensaje para quien quieras.</translation>
    </message>
</context>
<context>
    <name>PlayedRow</name>
    <message>
        <source>fits</source>
        <extracomment>Said of the row in play, beside a played row whose reply it would have given.</extracomment>
        <translation>encaja</translation>
    </message>
    <message>
        <source>would get</source>
        <extracomment>It stands before a picture of a reply.</extracomment>
        <translation>daría</translation>
    </message>
    <message>
        <source>Copy this guess into the row in play</source>
        <translation>Copia este intento en la fila en juego</translation>
    </message>
    <message>
        <source>Look into this guess</source>
        <translation>Examina este intento</translation>
    </message>
    <message>
        <source>Look into this row, or change it</source>
        <translation>Examina esta fila o cámbiala</translation>
    </message>
    <message>
        <source>Correct this reply</source>
        <translation>Corrige esta respuesta</translation>
    </message>
    <message>
        <source>It should be {exact} in place, {misplaced} misplaced</source>
        <translation>Debería ser {exact} en su sitio, {misplaced} fuera de sitio</translation>
    </message>
    <message>
        <source>Your row fits this one</source>
        <translation>Tu fila encaja con esta</translation>
    </message>
    <message>
        <source>With your row as the code, it would get {exact} in place, {misplaced} misplaced</source>
        <translation>Con tu fila como código, recibiría: {exact} en su sitio, {misplaced} fuera de sitio</translation>
    </message>
    <message>
        <source>Guess {number}, slot {slot}: {peg}</source>
        <translation>Intento {number}, casilla {slot}: {peg}</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Player: {name}</source>
        <translation>Jugador: {name}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Añadir un jugador…</translation>
    </message>
    <message>
        <source>Re&amp;name this player…</source>
        <translation>Cambiar el &amp;nombre de este jugador…</translation>
    </message>
    <message>
        <source>&amp;Remove this player…</source>
        <translation>&amp;Eliminar este jugador…</translation>
    </message>
</context>
<context>
    <name>PlayerQuestion</name>
    <message>
        <source>Export and remove…</source>
        <translation>Exportar y eliminar…</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>¿Eliminar a {name}?</translation>
    </message>
    <message>
        <source>Their games, lessons, streaks and settings are deleted for good. A backup keeps all but the settings, and can bring the player back.</source>
        <translation>Sus partidas, lecciones, rachas y ajustes se borran para siempre. Una copia de seguridad guarda todo menos los ajustes y permite recuperar al jugador.</translation>
    </message>
    <message>
        <source>Remove without a backup</source>
        <translation>Eliminar sin copia</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>Merging gives its games and lessons to {name}, and cannot be undone.</source>
        <extracomment>{name} is the player who is importing a backup, and {owner} the one who made it.</extracomment>
        <translation>Al combinar, sus partidas y lecciones pasan a {name}, y no se puede deshacer.</translation>
    </message>
    <message>
        <source>This backup does not say whose it is.</source>
        <translation>Esta copia de seguridad no dice de quién es.</translation>
    </message>
    <message>
        <source>Import it for that player</source>
        <translation>Importarla para ese jugador</translation>
    </message>
    <message>
        <source>Add that player</source>
        <translation>Añadir a ese jugador</translation>
    </message>
    <message>
        <source>This backup belongs to another player: {owner}</source>
        <translation>Esta copia de seguridad es de otro jugador: {owner}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This player is open in another window. Close that one first.</source>
        <translation>Este jugador está abierto en otra ventana. Ciérrala primero.</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <translation>No se puede escribir el archivo de este nombre. {cause}</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
</context>
<context>
    <name>PointerNote</name>
    <message>
        <source>Hide these pointers</source>
        <translation>Ocultar estos consejos</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Count its small pegs</source>
        <translation>Cuenta sus clavijas</translation>
    </message>
    <message>
        <source>Compare them, or add them up</source>
        <translation>Compáralas o súmalas</translation>
    </message>
    <message>
        <source>Try an idea until a row breaks</source>
        <translation>Prueba una idea hasta que falle</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Practice does not change your rating.</source>
        <translation>La práctica no cambia tu puntuación.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Is this the game?</source>
        <translation>¿Es esta la partida?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>Usar estas filas</translation>
    </message>
    <message>
        <source>Check how I read each line. You can correct a line, or untick it.</source>
        <translation>Comprueba cómo he leído cada línea. Puedes corregir una línea o desmarcarla.</translation>
    </message>
    <message>
        <source>No code fits the usual reading of this text, so here is another.</source>
        <translation>Ningún código encaja con la lectura habitual de este texto, así que aquí tienes otra.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) cannot be read yet.</source>
        <translation>
            <numerusform>Aún no se puede leer %n línea.</numerusform>
            <numerusform>Aún no se pueden leer %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line is a row.</source>
        <translation>Ninguna línea es una fila.</translation>
    </message>
    <message numerus="yes">
        <source>{board}: %Ln code(s) fit(s).</source>
        <extracomment>{board} is the name of a board, such as Classic.</extracomment>
        <translation>
            <numerusform>{board}: encaja %Ln código.</numerusform>
            <numerusform>{board}: encajan %Ln códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{board}: no code fits.</source>
        <translation>{board}: no encaja ningún código.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Page {number}</source>
        <translation>Página {number}</translation>
    </message>
    <message>
        <source>Save as a PDF to print</source>
        <translation>Guardar como PDF para imprimir</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Mastermind puzzles</source>
        <translation>Acertijos de Mastermind</translation>
    </message>
    <message>
        <source>In each puzzle, just one code fits all the rows. Work it out, and write it in the empty row. The small pegs do not say which pegs earned them. Use the grid as your notebook: it has a column for each slot, so cross out what cannot be there.</source>
        <translation>En cada acertijo, un solo código encaja con todas las filas. Dedúcelo y escríbelo en la fila vacía. Las clavijas no dicen qué fichas las han ganado. La cuadrícula es tu cuaderno: tiene una columna por casilla, así que tacha lo que no pueda ir ahí.</translation>
    </message>
    <message>
        <source>Each colour has its own digit, so write digits.</source>
        <translation>Cada color tiene su propia cifra, así que escribe cifras.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>The code is {code}.</source>
        <translation>El código es {code}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Every game that you begin is kept here, to look at, resume or replay. To bring your games from another computer, choose Import.</source>
        <translation>Cada partida que empiezas se guarda aquí, para verla, reanudarla o repetirla. Para traer tus partidas de otro ordenador, elige «Importar».</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Finish a game to start your statistics</source>
        <translation>Termina una partida para estrenar tus estadísticas</translation>
    </message>
    <message>
        <source>Your wins and streaks will appear here. Most people crack the classic code in 6 to 8 guesses.</source>
        <translation>Aquí aparecerán tus victorias y rachas. La mayoría descifra el código clásico en 6 a 8 intentos.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Saved games that are damaged, and so not shown: {count}.</source>
        <translation>Partidas guardadas que están dañadas y por eso no se muestran: {count}.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>A few rows, and only one answer</source>
        <translation>Pocas filas y una sola solución</translation>
    </message>
    <message>
        <source>{variant}, puzzle</source>
        <translation>{variant}, acertijo</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallado</translation>
    </message>
    <message>
        <source>{name} puzzle</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Acertijo: {name}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Acertijo {number}</translation>
    </message>
    <message>
        <source>One row at a time</source>
        <translation>Fila por fila</translation>
    </message>
    <message>
        <source>Two rows together</source>
        <translation>Dos filas juntas</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supón y verás</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Tu puntuación: {rating}</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows</source>
        <translation>Solo un código encaja con estas filas</translation>
    </message>
    <message>
        <source>You found the only code that fits every row.</source>
        <translation>Has hallado el único código que encaja con todas las filas.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>After a miss</source>
        <translation>Tras un fallo</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente acertijo</translation>
    </message>
    <message>
        <source>Your answer does not fit row {row}.</source>
        <translation>Tu solución no encaja con la fila {row}.</translation>
    </message>
    <message>
        <source>Your answer breaks the rules of this code.</source>
        <translation>Tu solución incumple las reglas de este código.</translation>
    </message>
    <message>
        <source>Daily puzzle {day}</source>
        <extracomment>{day} counts the dailies.</extracomment>
        <translation>Acertijo diario {day}</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Tu propio acertijo</translation>
    </message>
    <message>
        <source>rated {rating}</source>
        <extracomment>How hard a puzzle is, on the scale of the player&apos;s rating.</extracomment>
        <translation>puntuación {rating}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>no puntúa</translation>
    </message>
    <message>
        <source>The coach is making a puzzle…</source>
        <translation>El entrenador está preparando un acertijo…</translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Este no cambia tu puntuación.</translation>
    </message>
    <message>
        <source>Only your first answer counts. Skipping it counts as a miss.</source>
        <translation>Solo cuenta tu primera respuesta. Saltarlo cuenta como fallo.</translation>
    </message>
    <message>
        <source>It counts as a miss, but you can still solve it.</source>
        <translation>Cuenta como fallo, pero aún puedes resolverlo.</translation>
    </message>
    <message>
        <source>Hints cost nothing now.</source>
        <translation>Las pistas ya no cuestan nada.</translation>
    </message>
    <message>
        <source>A hint counts as a miss.</source>
        <translation>Una pista cuenta como fallo.</translation>
    </message>
    <message>
        <source>Take a hint? It counts as a miss, and not for your streak.</source>
        <translation>¿Pedir una pista? Cuenta como fallo y no suma a tu racha.</translation>
    </message>
    <message>
        <source>Give up, and see the code? It counts as a miss.</source>
        <translation>¿Rendirte y ver el código? Cuenta como fallo.</translation>
    </message>
    <message>
        <source>See below how the rows lead to it.</source>
        <translation>Mira abajo cómo llevan las filas hasta él.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Your first puzzles</source>
        <translation>Tus primeros acertijos</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Acertijo</translation>
    </message>
    <message>
        <source>Exactly one code fits the rows on the board. Try to name it with your first answer.</source>
        <translation>Un solo código encaja con las filas del tablero. Intenta dar con él en tu primera respuesta.</translation>
    </message>
</context>
<context>
    <name>PuzzleChooser</name>
    <message>
        <source>Choose a puzzle</source>
        <translation>Elegir un acertijo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Numerados</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>PuzzleOffer</name>
    <message>
        <source>Let me solve it</source>
        <translation>Quiero resolverlo</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la solución</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente acertijo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Practice, numbered puzzles, or one to try again</source>
        <translation>Práctica, acertijos numerados o uno para reintentar</translation>
    </message>
    <message>
        <source>A sheet of puzzles, with their solutions</source>
        <translation>Una hoja de acertijos, con sus soluciones</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Each one is chosen to stretch you a little.</source>
        <translation>Cada uno se elige para exigirte un poco.</translation>
    </message>
    <message>
        <source>One is waiting for your answer.</source>
        <translation>Hay uno esperando tu respuesta.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Some of your work is not saved. Export it first?</source>
        <translation>Hay cosas sin guardar. ¿Quieres exportarlas antes?</translation>
    </message>
    <message>
        <source>Export and quit…</source>
        <translation>Exportar y salir…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Salir y perderlas</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>The file of saved games cannot be written. {why} Export to another place, and bring your work back later with Game ▸ Import history.</source>
        <extracomment>{why} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>No se puede escribir en el archivo de partidas guardadas. {why} Exporta a otro lugar y recupéralo todo más tarde con Juego ▸ Importar historial.</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That mark is in ink. Stop supposing to change it.</source>
        <translation>Esa marca está en tinta. Deja de suponer para cambiarla.</translation>
    </message>
    <message>
        <source>Mark a colour first.</source>
        <translation>Marca primero un color.</translation>
    </message>
    <message>
        <source>This guess earns at least one small peg.</source>
        <translation>Este intento gana al menos una clavija.</translation>
    </message>
    <message>
        <source>You played that in row {row}.</source>
        <translation>Eso ya lo jugaste en la fila {row}.</translation>
    </message>
    <message>
        <source>That is row {row}, and its reply shows that it is not the code.</source>
        <translation>Esa es la fila {row}, y su respuesta muestra que no es el código.</translation>
    </message>
    <message>
        <source>I do not know the word {word}. Try another.</source>
        <translation>No conozco {word} como palabra inglesa. Prueba con otra.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday words that can be the code.</source>
        <translation>{word} no está entre las palabras inglesas corrientes que pueden ser el código.</translation>
    </message>
    <message>
        <source>I do not know {word} as a German word. Try another.</source>
        <translation>No conozco {word} como palabra alemana. Prueba con otra.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday German words that can be the code.</source>
        <translation>{word} no está entre las palabras alemanas corrientes que pueden ser el código.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Spanish word. Try another.</source>
        <translation>No conozco {word} como palabra española. Prueba con otra.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Spanish words that can be the code.</source>
        <translation>{word} no está entre las palabras españolas corrientes que pueden ser el código.</translation>
    </message>
    <message>
        <source>I do not know {word} as a French word. Try another.</source>
        <translation>No conozco {word} como palabra francesa. Prueba con otra.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday French words that can be the code.</source>
        <translation>{word} no está entre las palabras francesas corrientes que pueden ser el código.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Russian word. Try another.</source>
        <translation>No conozco {word} como palabra rusa. Prueba con otra.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Russian words that can be the code.</source>
        <translation>{word} no está entre las palabras rusas corrientes que pueden ser el código.</translation>
    </message>
    <message>
        <source>The computer would never guess {word}. Try another.</source>
        <translation>El ordenador nunca probaría {word}. Elige otra palabra.</translation>
    </message>
    <message>
        <source>Slot {slot} is still empty.</source>
        <translation>La casilla {slot} sigue vacía.</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s) are still empty.</source>
        <translation>
            <numerusform>%n casilla sigue vacía.</numerusform>
            <numerusform>%n casillas siguen vacías.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row is full. Check it, or choose a slot.</source>
        <translation>La fila está llena. Pruébala o elige una casilla.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a digit.</source>
        <translation>En este juego, un intento no puede repetir cifras.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour.</source>
        <translation>En este juego, un intento no puede repetir colores.</translation>
    </message>
    <message>
        <source>A hole is placed like a peg, with key 0.</source>
        <translation>Un hueco se pone como una ficha, con la tecla 0.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour or the hole.</source>
        <translation>En este juego, un intento no puede repetir colores ni el hueco.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour or the hole.</source>
        <translation>En este juego, el código no puede repetir colores ni el hueco.</translation>
    </message>
    <message>
        <source>The colours and the hole are on keys {first} to {last}.</source>
        <extracomment>{last} is such as &quot;6 and 0&quot;.</extracomment>
        <translation>Los colores y el hueco están en las teclas {first} a {last}.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a digit.</source>
        <translation>En este juego, el código no puede repetir cifras.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour.</source>
        <translation>En este juego, el código no puede repetir colores.</translation>
    </message>
    <message>
        <source>The digits run from {first} to {last}.</source>
        <translation>Las cifras van del {first} al {last}.</translation>
    </message>
    <message>
        <source>The colours are on keys {first} to {last}.</source>
        <translation>Los colores están en las teclas {first} a {last}.</translation>
    </message>
    <message>
        <source>Place a peg first.</source>
        <translation>Pon antes una ficha.</translation>
    </message>
    <message>
        <source>Only held pegs are left. Release one first.</source>
        <translation>Solo quedan fichas fijadas. Libera antes una.</translation>
    </message>
    <message>
        <source>That would replace a held peg. Release it first.</source>
        <translation>Eso sustituiría una ficha fijada. Libérala antes.</translation>
    </message>
    <message>
        <source>This cannot be the code, so hard mode does not allow it. {reason}</source>
        <extracomment>{reason} is some whole sentences.</extracomment>
        <translation>Este no puede ser el código, así que el modo experto no lo permite. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>A reply has %n peg(s) at most.</source>
        <translation>
            <numerusform>Una respuesta tiene %n clavija como máximo.</numerusform>
            <numerusform>Una respuesta tiene %n clavijas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>If all the others are in place, the last peg has nowhere else to go.</source>
        <translation>Si todas las demás están en su sitio, la última ficha no tiene otro adonde ir.</translation>
    </message>
    <message>
        <source>No code would give that reply to this guess.</source>
        <translation>Ningún código daría esa respuesta a este intento.</translation>
    </message>
    <message>
        <source>These words have no letter {letter}.</source>
        <translation>En estas palabras no existe la letra {letter}.</translation>
    </message>
    <message>
        <source>{letter} is a Latin letter, and these words are in Cyrillic. Switch your keyboard’s layout, or click the letters.</source>
        <translation>{letter} es una letra latina, y estas palabras están en cirílico. Cambia la distribución del teclado o haz clic en las letras.</translation>
    </message>
</context>
<context>
    <name>RepliesCard</name>
    <message>
        <source>An example, from another game</source>
        <translation>Un ejemplo de otra partida</translation>
    </message>
    <message>
        <source>Reading a reply</source>
        <translation>Cómo se lee una respuesta</translation>
    </message>
    <message>
        <source>How guess {number} was scored</source>
        <translation>Cómo se puntuó el intento {number}</translation>
    </message>
    <message>
        <source>Click any row to see how its reply came about.</source>
        <translation>Haz clic en una fila para ver de dónde sale su respuesta.</translation>
    </message>
</context>
<context>
    <name>Reply</name>
    <message>
        <source>{exact} in place, {misplaced} misplaced.</source>
        <translation>{exact} en su sitio, {misplaced} fuera de sitio.</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced</source>
        <translation>{exact} en su sitio, {misplaced} fuera de sitio</translation>
    </message>
    <message>
        <source>Nothing in that guess is in the code</source>
        <translation>Nada de ese intento está en el código</translation>
    </message>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n toro</numerusform>
            <numerusform>%n toros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n vaca</numerusform>
            <numerusform>%n vacas</numerusform>
        </translation>
    </message>
    <message>
        <source>{bulls} and {cows}</source>
        <extracomment>Such as &quot;1 bull and 2 cows&quot;.</extracomment>
        <translation>{bulls} y {cows}</translation>
    </message>
    <message>
        <source>None of those letters is in the code</source>
        <translation>Ninguna de esas letras está en el código</translation>
    </message>
    <message>
        <source>None of those colours is in the code</source>
        <translation>Ninguno de esos colores está en el código</translation>
    </message>
    <message>
        <source>None in place, {misplaced} in the wrong place</source>
        <translation>Ninguna en su sitio, {misplaced} fuera de sitio</translation>
    </message>
    <message>
        <source>{exact} in place, none in the wrong place</source>
        <translation>{exact} en su sitio, ninguna fuera de sitio</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} in the wrong place</source>
        <translation>{exact} en su sitio, {misplaced} fuera de sitio</translation>
    </message>
    <message>
        <source>Guess {row} earned no small pegs, which is good to know.</source>
        <translation>El intento {row} no recibió ninguna clavija, y es bueno saberlo.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the right place.</source>
        <extracomment>{pegs} is such as &quot;2 small black pegs&quot;, and &quot;yours&quot; are the pegs of a guess.</extracomment>
        <translation>
            <numerusform>{pegs}: %n de tus fichas está en su sitio.</numerusform>
            <numerusform>{pegs}: %n de tus fichas están en su sitio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the code, but in another place.</source>
        <translation>
            <numerusform>{pegs}: %n de tus fichas está en el código, pero en otro sitio.</numerusform>
            <numerusform>{pegs}: %n de tus fichas están en el código, pero en otro sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply does not say which of yours.</source>
        <translation>La respuesta no dice de qué fichas se trata.</translation>
    </message>
    <message numerus="yes">
        <source>%n small green peg(s)</source>
        <extracomment>These four begin a sentence. They must not be taken for pegs of the guess.</extracomment>
        <translation>
            <numerusform>%n clavija verde</numerusform>
            <numerusform>%n clavijas verdes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small silver peg(s)</source>
        <translation>
            <numerusform>%n clavija plateada</numerusform>
            <numerusform>%n clavijas plateadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small black peg(s)</source>
        <translation>
            <numerusform>%n clavija negra</numerusform>
            <numerusform>%n clavijas negras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small white peg(s)</source>
        <translation>
            <numerusform>%n clavija blanca</numerusform>
            <numerusform>%n clavijas blancas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplyChart</name>
    <message numerus="yes">
        <source>Follow {exact} in place, {misplaced} misplaced: %Ln code(s)</source>
        <translation>
            <numerusform>Seguir {exact} en su sitio, {misplaced} fuera de sitio: %Ln código</numerusform>
            <numerusform>Seguir {exact} en su sitio, {misplaced} fuera de sitio: %Ln códigos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>What a shot! You picked the right code out of %Ln.</source>
        <translation>
            <numerusform>¡Qué puntería! Elegiste el código correcto entre %Ln.</numerusform>
            <numerusform>¡Qué puntería! Elegiste el código correcto entre %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess was the best there was.</source>
        <translation>Cada intento fue el mejor posible.</translation>
    </message>
    <message numerus="yes">
        <source>%n good guess(es) took {before} codes down to {after}.</source>
        <extracomment>{before} and {after} are numbers of codes.</extracomment>
        <translation>
            <numerusform>Un buen intento redujo los códigos posibles de {before} a {after}.</numerusform>
            <numerusform>%n buenos intentos redujeron los códigos posibles de {before} a {after}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the code.</source>
        <translation>Hallaste el código.</translation>
    </message>
    <message numerus="yes">
        <source>You kept at it, and found the one code in %Ln.</source>
        <translation>
            <numerusform>No te rendiste, y hallaste el único código entre %Ln.</numerusform>
            <numerusform>No te rendiste, y hallaste el único código entre %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is always another one.</source>
        <translation>Siempre habrá otro código.</translation>
    </message>
    <message numerus="yes">
        <source>Guess {row} had %n in place.</source>
        <translation>
            <numerusform>El intento {row} tenía %n en su sitio.</numerusform>
            <numerusform>El intento {row} tenía %n en su sitio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You narrowed {codes} codes down to %Ln.</source>
        <translation>
            <numerusform>Redujiste los códigos posibles de {codes} a %Ln.</numerusform>
            <numerusform>Redujiste los códigos posibles de {codes} a %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 stars.</source>
        <translation>
            <numerusform>%n de 3 estrellas.</numerusform>
            <numerusform>%n de 3 estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win earns one star. Well-chosen guesses earn a second and a third, whatever your luck.</source>
        <translation>Una victoria da una estrella. Los intentos bien elegidos dan la segunda y la tercera, tengas la suerte que tengas.</translation>
    </message>
    <message>
        <source>{variant}: your first win without help</source>
        <extracomment>In these four, {variant} is a name such as Classic.</extracomment>
        <translation>{variant}: tu primera victoria sin ayuda</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a new record, and a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: nuevo récord y racha de %Ln</numerusform>
            <numerusform>{variant}: nuevo récord y racha de %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: a new record</source>
        <translation>{variant}: nuevo récord</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: racha de %Ln</numerusform>
            <numerusform>{variant}: racha de %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Tu rival necesitó %n</numerusform>
            <numerusform>Tu rival necesitó %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend did not crack it</source>
        <translation>Tu rival no lo descifró</translation>
    </message>
    <message>
        <source>It beat your friend, but not you</source>
        <translation>Pudo con tu rival, pero no contigo</translation>
    </message>
    <message>
        <source>It beat your friend too</source>
        <translation>También pudo con tu rival</translation>
    </message>
    <message>
        <source>A draw with your friend</source>
        <translation>Empate con tu rival</translation>
    </message>
    <message numerus="yes">
        <source>You beat your friend’s %n</source>
        <translation>
            <numerusform>Ganas a tu rival, que necesitó %n</numerusform>
            <numerusform>Ganas a tu rival, que necesitó %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>La palabra era {word}.</translation>
    </message>
    <message>
        <source>Meaning: {meaning}</source>
        <extracomment>{meaning} is in English. In any other language, say so.</extracomment>
        <translation>Significado en inglés: {meaning}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A sound opening</source>
        <translation>Una apertura sólida</translation>
    </message>
    <message>
        <source>Split the codes well</source>
        <translation>Un buen reparto</translation>
    </message>
    <message>
        <source>A good test</source>
        <translation>Un buen sondeo</translation>
    </message>
    <message numerus="yes">
        <source>One of the last %n</source>
        <translation>
            <numerusform>El último</numerusform>
            <numerusform>Uno de los %n últimos</numerusform>
        </translation>
    </message>
    <message>
        <source>The only code left</source>
        <translation>El único posible</translation>
    </message>
    <message>
        <source>The best chance left</source>
        <translation>La mejor opción</translation>
    </message>
    <message>
        <source>A lucky shot</source>
        <translation>Un golpe de suerte</translation>
    </message>
    <message>
        <source>Fitted, but never a secret</source>
        <translation>Encajaba, pero nunca sale</translation>
    </message>
    <message>
        <source>Could not fit row {row}</source>
        <translation>Contradecía la fila {row}</translation>
    </message>
    <message>
        <source>The code could be worked out</source>
        <translation>El código ya se deducía</translation>
    </message>
    <message>
        <source>Told too little</source>
        <translation>Poco informativo</translation>
    </message>
    <message>
        <source>A test would tell more</source>
        <translation>Un sondeo diría más</translation>
    </message>
    <message>
        <source>Gave away a chance</source>
        <translation>Una ocasión perdida</translation>
    </message>
    <message>
        <source>Had no chance to win</source>
        <translation>No podía ganar</translation>
    </message>
    <message>
        <source>Left a longer way to go</source>
        <translation>Un camino más largo</translation>
    </message>
    <message>
        <source>Guess {row} was a sound opening</source>
        <translation>El intento {row} fue una apertura sólida</translation>
    </message>
    <message>
        <source>Guess {row} split the codes well</source>
        <translation>El intento {row} repartió bien los códigos</translation>
    </message>
    <message>
        <source>Guess {row} was a good test</source>
        <translation>El intento {row} fue un buen sondeo</translation>
    </message>
    <message>
        <source>Guess {row} was a fair try</source>
        <translation>El intento {row} fue razonable</translation>
    </message>
    <message>
        <source>Guess {row} was the only code left</source>
        <translation>El intento {row} era el único código posible</translation>
    </message>
    <message>
        <source>Guess {row} was your best chance</source>
        <translation>El intento {row} era tu mejor opción</translation>
    </message>
    <message>
        <source>Guess {row} was a lucky shot</source>
        <translation>El intento {row} fue un golpe de suerte</translation>
    </message>
    <message>
        <source>Guess {row} was not your mistake</source>
        <translation>El intento {row} no fue culpa tuya</translation>
    </message>
    <message>
        <source>Guess {row} could not have been the code</source>
        <translation>El intento {row} no podía ser el código</translation>
    </message>
    <message>
        <source>Before guess {row}, only one code was left</source>
        <translation>Antes del intento {row} solo quedaba un código</translation>
    </message>
    <message>
        <source>Guess {row} could have told you more</source>
        <translation>El intento {row} podía haber dado más información</translation>
    </message>
    <message>
        <source>Guess {row} was a moment for a test</source>
        <translation>En el intento {row} convenía hacer un sondeo</translation>
    </message>
    <message>
        <source>Guess {row} gave away a chance of winning</source>
        <translation>El intento {row} dejó pasar una ocasión de ganar</translation>
    </message>
    <message>
        <source>Guess {row} had no chance to win</source>
        <translation>El intento {row} no podía ganar</translation>
    </message>
    <message>
        <source>Guess {row} left a longer way to go</source>
        <translation>El intento {row} alargó el camino</translation>
    </message>
    <message>
        <source>It fits the replies, but that word is never a secret. You could not have known.</source>
        <translation>Encaja con las respuestas, pero esa palabra nunca es el código. No podías saberlo.</translation>
    </message>
    <message>
        <source>This guess could not have been the code.</source>
        <translation>Este intento no podía ser el código.</translation>
    </message>
    <message numerus="yes">
        <source>It is judged with slot(s) {slots} uncovered.</source>
        <translation>
            <numerusform>Se valora con la casilla {slots} destapada.</numerusform>
            <numerusform>Se valora con las casillas {slots} destapadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {codes} codes could be left.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {codes} is the number that fitted before it.</extracomment>
        <translation>
            <numerusform>Con cualquier respuesta, podía quedar como mucho %Ln de los {codes} códigos.</numerusform>
            <numerusform>Con cualquier respuesta, podían quedar como mucho %Ln de los {codes} códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and I found no guess with a better chance.</source>
        <translation>Quedaban pocas filas para asegurar la victoria, y no encontré ningún intento con más opciones.</translation>
    </message>
    <message>
        <source>No other guess would have done much better.</source>
        <translation>Ningún otro intento habría sido mucho mejor.</translation>
    </message>
    <message>
        <source>Following the coach is never marked down.</source>
        <translation>Seguir al entrenador nunca baja la nota.</translation>
    </message>
    <message>
        <source>It could not be the code, but it was a good way to tell the codes apart.</source>
        <translation>No podía ser el código, pero era una buena forma de distinguir los códigos.</translation>
    </message>
    <message numerus="yes">
        <source>It fitted all that you knew, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Encajaba con todo lo que sabías, y solo otro código lo hacía.</numerusform>
            <numerusform>Encajaba con todo lo que sabías, y solo otros %n códigos lo hacían.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fitted every reply, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Encajaba con todas las respuestas, y solo otro código lo hacía.</numerusform>
            <numerusform>Encajaba con todas las respuestas, y solo otros %n códigos lo hacían.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other code fitted all that you knew, and you found it.</source>
        <translation>Ningún otro código encajaba con todo lo que sabías, y diste con él.</translation>
    </message>
    <message>
        <source>No other code fitted every reply, and you found it.</source>
        <translation>Ningún otro código encajaba con todas las respuestas, y diste con él.</translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and no guess had a better chance.</source>
        <translation>Quedaban pocas filas para asegurar la victoria, y ningún intento tenía más opciones.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one, though %Ln code(s) still fitted.</source>
        <translation>
            <numerusform>Elegiste el correcto, aunque aún encajaba %Ln código.</numerusform>
            <numerusform>Elegiste el correcto, aunque aún encajaban %Ln códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you knew was enough to work out the code.</source>
        <translation>Lo que sabías bastaba para deducir el código.</translation>
    </message>
    <message>
        <source>The rows above it were enough to work out the code.</source>
        <translation>Las filas anteriores bastaban para deducir el código.</translation>
    </message>
    <message>
        <source>Another guess tells as much, and could also win.</source>
        <translation>Otro intento da la misma información y, además, podría ganar.</translation>
    </message>
    <message>
        <source>It won by luck, but it was a weak guess.</source>
        <translation>Ganó por suerte, pero era un intento flojo.</translation>
    </message>
    <message numerus="yes">
        <source>With it, you could crack {wins} of the %Ln code(s) before the rows ran out. A better guess could crack {most}.</source>
        <translation>
            <numerusform>Con él podías descifrar {wins} de %Ln código antes de quedarte sin filas. Con un intento mejor, {most}.</numerusform>
            <numerusform>Con él podías descifrar {wins} de los %Ln códigos antes de quedarte sin filas. Con un intento mejor, {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed up a chance to win</source>
        <translation>Renunciar a poder ganar</translation>
    </message>
    <message>
        <source>It might have won, but a guess that cannot win would have told you more.</source>
        <translation>Podía ganar, pero un intento que no puede ganar te habría dado más información.</translation>
    </message>
    <message>
        <source>With the coach’s help</source>
        <translation>Con ayuda del entrenador</translation>
    </message>
    <message>
        <source>One colour at a time</source>
        <translation>Un color cada vez</translation>
    </message>
    <message>
        <source>Dropped a known peg</source>
        <translation>Quitar una ficha segura</translation>
    </message>
    <message>
        <source>Played what was ruled out</source>
        <translation>Jugar algo ya descartado</translation>
    </message>
    <message>
        <source>Guess {row} had the coach’s help</source>
        <translation>El intento {row} tuvo ayuda del entrenador</translation>
    </message>
    <message>
        <source>Guess {row} tested one colour at a time</source>
        <translation>El intento {row} probó un solo color</translation>
    </message>
    <message>
        <source>Guess {row} dropped a peg that was known</source>
        <translation>El intento {row} quitó una ficha que era segura</translation>
    </message>
    <message>
        <source>It fits every row, so it could have been the code.</source>
        <translation>Encaja con todas las filas, así que podía ser el código.</translation>
    </message>
    <message numerus="yes">
        <source>It tests whether {pegs} is/are in the code.</source>
        <extracomment>In these five, {pegs} lists colours, digits or letters, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Comprueba si {pegs} está en el código.</numerusform>
            <numerusform>Comprueba si {pegs} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Comprueba dónde va {pegs}.</numerusform>
            <numerusform>Comprueba dónde van {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests whether {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Un intento mejor comprueba si {pegs} está en el código.</numerusform>
            <numerusform>Un intento mejor comprueba si {pegs} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Un intento mejor comprueba dónde va {pegs}.</numerusform>
            <numerusform>Un intento mejor comprueba dónde van {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>También comprueba dónde va {pegs}.</numerusform>
            <numerusform>También comprueba dónde van {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It repeats {pegs}, which leaves less room to test others.</source>
        <translation>Repite {pegs}, y así queda menos sitio para probar otras fichas.</translation>
    </message>
    <message>
        <source>It tries only one new colour: {peg}.</source>
        <translation>Solo prueba un color nuevo: {peg}.</translation>
    </message>
    <message>
        <source>Every peg is {peg}, so the reply can count just one colour.</source>
        <translation>Solo lleva {peg}, así que la respuesta cuenta un único color.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is in slot {slot}.</source>
        <extracomment>The plural form follows the number of rows, in both of these.</extracomment>
        <translation>
            <numerusform>La fila {rows} muestra que {peg} está en la casilla {slot}.</numerusform>
            <numerusform>Las filas {rows} muestran que {peg} está en la casilla {slot}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess has {other} there, so it could not be the code.</source>
        <translation>Este intento tiene ahí {other}, así que no podía ser el código.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is not in the code.</source>
        <translation>
            <numerusform>La fila {rows} muestra que {peg} no está en el código.</numerusform>
            <numerusform>Las filas {rows} muestran que {peg} no está en el código.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess uses it again, so it could not be the code.</source>
        <translation>Este intento vuelve a usar esa ficha, así que no podía ser el código.</translation>
    </message>
    <message>
        <source>Too many codes would have given it the same reply.</source>
        <translation>Demasiados códigos le habrían dado la misma respuesta.</translation>
    </message>
    <message>
        <source>A better guess was {better}.</source>
        <extracomment>{better} is a guess, such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>Un intento mejor era {better}.</translation>
    </message>
    <message>
        <source>The only code left would have won.</source>
        <translation>El único código que quedaba habría ganado.</translation>
    </message>
    <message>
        <source>The codes that it leaves take longer to crack than a better guess’s.</source>
        <translation>Los códigos que deja tardan más en descifrarse que los que deja un intento mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Yours could leave %Ln code(s), and the better guess at most {best_worst}.</source>
        <translation>
            <numerusform>Tu intento podía dejar %Ln código, y el mejor, {best_worst} como mucho.</numerusform>
            <numerusform>Tu intento podía dejar %Ln códigos, y el mejor, {best_worst} como mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours could get only %n different reply(s), and the better guess {best_replies}.</source>
        <translation>
            <numerusform>Tu intento solo podía recibir una respuesta, y el mejor, {best_replies}.</numerusform>
            <numerusform>Tu intento solo podía recibir %n respuestas distintas, y el mejor, {best_replies}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average yours leaves {left} codes, and the better guess {best_left}.</source>
        <translation>De media, tu intento deja {left} códigos, y el mejor, {best_left}.</translation>
    </message>
    <message>
        <source>I found no guess that would have done much better.</source>
        <translation>No encontré ningún intento que hubiera sido mucho mejor.</translation>
    </message>
    <message>
        <source>Your guess was sound</source>
        <translation>Tu intento fue sólido</translation>
    </message>
    <message>
        <source>Every guess was sound</source>
        <translation>Todos los intentos fueron sólidos</translation>
    </message>
    <message>
        <source>At no turn would another guess have done much better.</source>
        <translation>En ninguna jugada habría sido mucho mejor otro intento.</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}, and it fitted every row above it. To do that yourself, pretend that your guess is the code: would each row get the same reply?</source>
        <translation>El entrenador ayudó con el intento {row}, que encajaba con todas las filas anteriores. Para lograrlo por tu cuenta, imagina que tu intento es el código: ¿tendría cada fila la misma respuesta?</translation>
    </message>
    <message>
        <source>A guess that fits every row can win</source>
        <translation>Un intento que encaja con todas las filas puede ganar</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}.</source>
        <translation>El entrenador ayudó con el intento {row}.</translation>
    </message>
    <message>
        <source>Before you guess, ask what it will test</source>
        <translation>Antes de un intento, pregúntate qué va a comprobar</translation>
    </message>
    <message>
        <source>It cost no extra guesses.</source>
        <translation>No costó intentos de más.</translation>
    </message>
    <message>
        <source>By my estimate, it cost no extra guesses.</source>
        <translation>Según mi estimación, no costó intentos de más.</translation>
    </message>
    <message>
        <source>On average it needs {cost} more guesses than the best one.</source>
        <translation>De media necesita {cost} intentos más que el mejor.</translation>
    </message>
    <message>
        <source>It needs an estimated {cost} more guesses than the best one.</source>
        <translation>Se estima que necesita {cost} intentos más que el mejor.</translation>
    </message>
    <message>
        <source>It was the only code left.</source>
        <translation>Era el único código que quedaba.</translation>
    </message>
    <message>
        <source>Its reply ruled out nothing.</source>
        <translation>Su respuesta no descartó nada.</translation>
    </message>
    <message numerus="yes">
        <source>It hit the code, a chance of 1 in %Ln.</source>
        <translation>
            <numerusform>Acertó el código, con una probabilidad de 1 entre %Ln.</numerusform>
            <numerusform>Acertó el código, con una probabilidad de 1 entre %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were lucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Tuviste suerte: su respuesta dejó {after} de %Ln código.</numerusform>
            <numerusform>Tuviste suerte: su respuesta dejó {after} de %Ln códigos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were unlucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Tuviste mala suerte: su respuesta dejó {after} de %Ln código.</numerusform>
            <numerusform>Tuviste mala suerte: su respuesta dejó {after} de %Ln códigos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had a 1 in %Ln chance, and missed.</source>
        <translation>
            <numerusform>Tenía una probabilidad de 1 entre %Ln, y falló.</numerusform>
            <numerusform>Tenía una probabilidad de 1 entre %Ln, y falló.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Su respuesta dejó {after} de %Ln código.</numerusform>
            <numerusform>Su respuesta dejó {after} de %Ln códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play averages {par} guesses.</source>
        <extracomment>All the figures are numbers of guesses.</extracomment>
        <translation>El juego perfecto necesita {par} intentos de media.</translation>
    </message>
    <message>
        <source>The coach averages about {par} guesses.</source>
        <translation>El entrenador necesita unos {par} intentos de media.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck added {luck}.</source>
        <translation>Tus decisiones sumaron {cost}, y la suerte sumó {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck saved {luck}.</source>
        <translation>Tus decisiones sumaron {cost}, y la suerte ahorró {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies added {luck}.</source>
        <translation>Tus decisiones sumaron {cost}, y las respuestas del Escurridizo sumaron {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies saved {luck}.</source>
        <translation>Tus decisiones sumaron {cost}, y las respuestas del Escurridizo ahorraron {luck}.</translation>
    </message>
    <message>
        <source>The figures are guesses, given the pegs that you uncovered.</source>
        <translation>Las cifras son intentos, y tienen en cuenta las fichas que destapaste.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n.</source>
        <translation>
            <numerusform>En total, %n.</numerusform>
            <numerusform>En total, %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures marked ≈ are estimates.</source>
        <translation>Las cifras con ≈ son estimaciones.</translation>
    </message>
    <message>
        <source>Forgot an earlier row</source>
        <translation>Olvidar una fila anterior</translation>
    </message>
    <message>
        <source>Split the codes unevenly</source>
        <translation>Repartir mal los códigos</translation>
    </message>
    <message>
        <source>Missed the only code left</source>
        <translation>No ver el único código</translation>
    </message>
    <message>
        <source>Missed a good test</source>
        <translation>No hacer un buen sondeo</translation>
    </message>
    <message>
        <source>Gave away a last chance</source>
        <translation>Perder la última ocasión</translation>
    </message>
    <message>
        <source>One thing to take away</source>
        <translation>Algo para recordar</translation>
    </message>
    <message>
        <source>Your guesses could not be graded.</source>
        <translation>No se han podido evaluar tus intentos.</translation>
    </message>
    <message>
        <source>No review yet</source>
        <translation>Aún no hay repaso</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>I am looking at your guesses.</source>
        <translation>Estoy mirando tus intentos.</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out colour</source>
        <translation>El intento {row} usó un color descartado</translation>
    </message>
    <message>
        <source>Guess {row} played what was ruled out</source>
        <translation>El intento {row} usó algo descartado</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out digit</source>
        <translation>El intento {row} usó una cifra descartada</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out letter</source>
        <translation>El intento {row} usó una letra descartada</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Hide the numbers</source>
        <translation>Ocultar números</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Ver números</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Guess {number}: being graded</source>
        <translation>Intento {number}: en evaluación</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, cost {cost}</source>
        <translation>Intento {number}: {grade}, coste {cost}</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, estimated cost {cost}</source>
        <translation>Intento {number}: {grade}, coste estimado {cost}</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>In place of a grade: the same slip as in an earlier guess.</extracomment>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Five more</source>
        <translation>Cinco más</translation>
    </message>
</context>
<context>
    <name>RowTools</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Forget the code</source>
        <translation>Olvidar el código</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The lines of play that you have tried</source>
        <translation>Las líneas de juego que has probado</translation>
    </message>
    <message>
        <source>Delete row {row}</source>
        <translation>Borrar la fila {row}</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>Borrar fila</translation>
    </message>
    <message>
        <source>Lines ({count})</source>
        <translation>Líneas ({count})</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>From row {row}: {rows}</source>
        <extracomment>{rows} is such as &quot;1122 1 0, 1344 0 1&quot;.</extracomment>
        <translation>Desde la fila {row}: {rows}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>That makes %Ln possible code(s).</source>
        <translation>
            <numerusform>Eso da %Ln código posible.</numerusform>
            <numerusform>Eso da %Ln códigos posibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n different digit(s), and the first may be 0.</source>
        <translation>
            <numerusform>El código es %n cifra, que puede ser el 0.</numerusform>
            <numerusform>El código son %n cifras distintas, y la primera puede ser el 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n digit(s). A digit may repeat, and the first may be 0.</source>
        <translation>
            <numerusform>El código tiene %n cifra. Una cifra puede repetirse, y la primera puede ser 0.</numerusform>
            <numerusform>El código tiene %n cifras. Una cifra puede repetirse, y la primera puede ser 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digits of a guess must differ too.</source>
        <translation>Las cifras de un intento también deben ser distintas.</translation>
    </message>
    <message>
        <source>A colour may appear in it more than once.</source>
        <translation>Un color puede aparecer en él más de una vez.</translation>
    </message>
    <message>
        <source>No colour appears twice, in the code or in a guess.</source>
        <translation>Ningún color se repite, ni en el código ni en un intento.</translation>
    </message>
    <message>
        <source>No colour appears in it twice.</source>
        <translation>Ningún color se repite en él.</translation>
    </message>
    <message>
        <source>No colour appears in it twice, but a guess may repeat one.</source>
        <translation>Ningún color se repite en él, pero un intento sí puede repetirlos.</translation>
    </message>
    <message>
        <source>The code is a row of {length} pegs, chosen from these {symbols} colours.</source>
        <translation>El código es una fila de {length} fichas, elegidas entre estos {symbols} colores.</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour or the hole earns one small peg at most, however often you play it.</source>
        <translation>El código no tiene repeticiones, así que un color o el hueco recibe una clavija como mucho, por más veces que lo juegues.</translation>
    </message>
    <message numerus="yes">
        <source>The code has %n slot(s), each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</source>
        <translation>
            <numerusform>El código tiene %n casilla, cada una con una ficha de uno de estos colores o con un hueco, donde no se pone ficha. Un hueco se coloca y se puntúa como una ficha de un color más.</numerusform>
            <numerusform>El código tiene %n casillas, cada una con una ficha de uno de estos colores o con un hueco, donde no se pone ficha. Un hueco se coloca y se puntúa como una ficha de un color más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code has no repeats, so a digit earns one small peg at most, however often you play it.</source>
        <translation>El código no tiene repeticiones, así que una cifra recibe una clavija como mucho, por más veces que la juegues.</translation>
    </message>
    <message>
        <source>Unlike Wordle, the reply only counts your letters, and never says which ones are right.</source>
        <translation>A diferencia de Wordle, la respuesta solo cuenta tus letras y nunca dice cuáles son las correctas.</translation>
    </message>
    <message>
        <source>Each guess must be an English word.</source>
        <translation>Cada intento debe ser una palabra inglesa.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of five letters: no names and no plurals.</source>
        <translation>
            <numerusform>El código es una de %Ln palabras inglesas corrientes de cinco letras, sin nombres propios ni plurales.</numerusform>
            <numerusform>El código es una de %Ln palabras inglesas corrientes de cinco letras, sin nombres propios ni plurales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of four letters: no names and no plurals.</source>
        <translation>
            <numerusform>El código es una de %Ln palabras inglesas corrientes de cuatro letras, sin nombres propios ni plurales.</numerusform>
            <numerusform>El código es una de %Ln palabras inglesas corrientes de cuatro letras, sin nombres propios ni plurales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of six letters: no names and no plurals.</source>
        <translation>
            <numerusform>El código es una de %Ln palabras inglesas corrientes de seis letras, sin nombres propios ni plurales.</numerusform>
            <numerusform>El código es una de %Ln palabras inglesas corrientes de seis letras, sin nombres propios ni plurales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a German word, in any form. Ä, Ö and Ü are letters of their own, and ß is written SS.</source>
        <translation>Cada intento debe ser una palabra alemana, en cualquiera de sus formas. Ä, Ö y Ü son letras aparte, y ß se escribe SS.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday German word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>El código es una de %Ln palabras alemanas corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
            <numerusform>El código es una de %Ln palabras alemanas corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Spanish word, in any form. Accents are left out, and Ñ is a letter of its own.</source>
        <translation>Cada intento debe ser una palabra española, en cualquiera de sus formas. Las tildes se omiten, y la Ñ es una letra aparte.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Spanish word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>El código es una de %Ln palabras españolas corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
            <numerusform>El código es una de %Ln palabras españolas corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a French word, in any form. Accents are left out, and Œ is written OE.</source>
        <translation>Cada intento debe ser una palabra francesa, en cualquiera de sus formas. Los acentos se omiten, y Œ se escribe OE.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday French word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>El código es una de %Ln palabras francesas corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
            <numerusform>El código es una de %Ln palabras francesas corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Russian word, in any form. Ё is written Е.</source>
        <translation>Cada intento debe ser una palabra rusa, en cualquiera de sus formas. Ё se escribe Е.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Russian noun(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>El código es uno de %Ln sustantivos rusos corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
            <numerusform>El código es uno de %Ln sustantivos rusos corrientes de cinco letras, en su forma de diccionario. Nunca es un nombre propio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Halla el código oculto</translation>
    </message>
    <message>
        <source>In hard mode, each guess must fit every reply so far.</source>
        <translation>En el modo experto, cada intento debe encajar con todas las respuestas anteriores.</translation>
    </message>
    <message>
        <source>Guess, and read the reply</source>
        <translation>Prueba y lee la respuesta</translation>
    </message>
    <message>
        <source>Fill the row and press Check. Small pegs tell you how close you came.</source>
        <translation>Llena la fila y pulsa «Probar». Unas clavijas te dicen cuánto te has acercado.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing: they never say which of your pegs earned them. You win when every peg is in place.</source>
        <translation>El orden de las clavijas no significa nada: nunca dicen a cuál de tus fichas se deben. Ganas cuando todas las fichas están en su sitio.</translation>
    </message>
    <message>
        <source>No small pegs at all: nothing in this guess is in the code.</source>
        <translation>Ninguna clavija: nada de este intento está en el código.</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Por ejemplo</translation>
    </message>
    <message>
        <source>Say this is the code.</source>
        <translation>Supón que este es el código.</translation>
    </message>
    <message>
        <source>Stars and help</source>
        <translation>Estrellas y ayuda</translation>
    </message>
    <message>
        <source>Ask for a hint whenever you like. A win with help still counts, but sets no record.</source>
        <translation>Pide una pista cuando quieras. Una victoria con ayuda también cuenta, pero no bate récords.</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>De dónde viene</translation>
    </message>
    <message>
        <source>Mastermind descends from Bulls and Cows, a pencil-and-paper game of guessing digits. Mordecai Meirowitz gave it coloured pegs and a board in 1970.</source>
        <translation>Mastermind desciende de «Toros y vacas», un juego de lápiz y papel en el que se adivinan cifras. Mordecai Meirowitz le dio fichas de colores y un tablero en 1970.</translation>
    </message>
    <message>
        <source>No peg is counted twice</source>
        <translation>Ninguna ficha cuenta dos veces</translation>
    </message>
    <message>
        <source>Each peg of the code can be matched only once. Pegs in the right place are matched first. Each of the others then looks for a spare peg like itself in the code, and earns nothing if there is none. Click a peg to change it.</source>
        <translation>Cada ficha del código se empareja solo una vez. Primero van las que están en su sitio. Después, cada una de las otras busca en el código una ficha igual que siga libre, y no recibe nada si no la hay. Haz clic en una ficha para cambiarla.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>En este juego</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour earns one small peg at most, however often you play it.</source>
        <translation>El código no tiene repeticiones, así que un color recibe una clavija como mucho, por más veces que lo juegues.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Abre con una pareja y dos sueltas</translation>
    </message>
    <message>
        <source>No opening needs fewer guesses on average. Any colours will do, in any order.</source>
        <translation>Ninguna apertura necesita menos intentos de media. Vale cualquier color, en cualquier orden.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>El primer intento</translation>
    </message>
    <message>
        <source>Keep only the codes that fit</source>
        <translation>Quédate con los códigos que encajan</translation>
    </message>
    <message>
        <source>Before you check, pretend that your guess is the code. Would every earlier row have earned the reply it got? If not, this guess cannot win.</source>
        <translation>Antes de probar, imagina que tu intento es el código. ¿Habría recibido cada fila anterior la respuesta que tiene? Si no, este intento no puede ganar.</translation>
    </message>
    <message>
        <source>Guess to learn</source>
        <translation>Prueba para aprender</translation>
    </message>
    <message>
        <source>While you have rows to spare, a guess that cannot win may still be the best one, if its reply will tell the remaining codes apart.</source>
        <translation>Mientras te sobren filas, un intento que no puede ganar quizá sea el mejor, si su respuesta distingue los códigos que quedan.</translation>
    </message>
    <message>
        <source>Plan for the worst reply</source>
        <translation>Cuenta con la peor respuesta</translation>
    </message>
    <message>
        <source>Think of the least helpful reply that a guess could get, and prefer the guess that would leave the fewest codes even then.</source>
        <translation>Piensa en la respuesta menos útil que podría recibir un intento, y prefiere el que aun así deje menos códigos.</translation>
    </message>
    <message>
        <source>Try untested pegs early</source>
        <translation>Prueba pronto las fichas nuevas</translation>
    </message>
    <message>
        <source>Learn what is in the code before you fuss over the order.</source>
        <translation>Averigua qué hay en el código antes de preocuparte por el orden.</translation>
    </message>
    <message>
        <source>A misplaced peg says what, not where</source>
        <translation>«Fuera de sitio» dice qué, no dónde</translation>
    </message>
    <message>
        <source>One of your pegs is in the code, but you are not told which, or where it belongs. Only a reply with no pegs at all rules out everything in a guess.</source>
        <translation>Una de tus fichas está en el código, pero no sabes cuál ni dónde va. Solo una respuesta sin ninguna clavija descarta todo lo de un intento.</translation>
    </message>
    <message>
        <source>Most people take 6 to 8 guesses. In 1977 the mathematician Donald Knuth showed that 5 are always enough, if each guess makes the worst reply as good as it can be. Perfect play needs 4.34 on average.</source>
        <translation>La mayoría necesita de 6 a 8 intentos. En 1977, el matemático Donald Knuth demostró que 5 bastan siempre, si cada intento hace que la peor respuesta sea lo mejor posible. El juego perfecto necesita 4,34 de media.</translation>
    </message>
    <message>
        <source>How good is good?</source>
        <translation>¿Qué es jugar bien?</translation>
    </message>
    <message>
        <source>These figures are for the classic game, with repeats allowed.</source>
        <translation>Estas cifras son del juego clásico, con repeticiones.</translation>
    </message>
    <message>
        <source>In this one, the computer averages {average}.</source>
        <translation>En este, el ordenador necesita {average} de media.</translation>
    </message>
    <message>
        <source>Click a tray peg</source>
        <translation>Clic en una ficha de la bandeja</translation>
    </message>
    <message>
        <source>Fill the next slot</source>
        <translation>Llenar la casilla siguiente</translation>
    </message>
    <message>
        <source>Click a slot</source>
        <translation>Clic en una casilla</translation>
    </message>
    <message>
        <source>Choose where the next peg goes</source>
        <translation>Elegir dónde va la ficha siguiente</translation>
    </message>
    <message>
        <source>Drag a peg</source>
        <translation>Arrastrar una ficha</translation>
    </message>
    <message>
        <source>Copy it from the tray or an earlier row, or swap two slots</source>
        <translation>Copiarla de la bandeja o de una fila anterior, o intercambiar dos casillas</translation>
    </message>
    <message>
        <source>Drag it off the row</source>
        <translation>Sacarla de la fila</translation>
    </message>
    <message>
        <source>Clear the slot</source>
        <translation>Vaciar la casilla</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Clic derecho o pulsación larga</translation>
    </message>
    <message>
        <source>Clear a slot, or mark any other peg as ruled out or certain</source>
        <translation>Vaciar una casilla, o marcar otra ficha como descartada o segura</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Una letra</translation>
    </message>
    <message>
        <source>Go to the notebook; Esc leads back</source>
        <translation>Ir al cuaderno; Esc para volver</translation>
    </message>
    <message>
        <source>A hint: where to look, and again for the fact</source>
        <translation>Una pista: dónde mirar; otra vez para saber el dato</translation>
    </message>
    <message>
        <source>Why the hint is true</source>
        <translation>Por qué es cierta la pista</translation>
    </message>
    <message>
        <source>Build a guess / its next line</source>
        <translation>Crear un intento / paso siguiente</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Comprobar mi fila con las demás</translation>
    </message>
    <message>
        <source>Click a padlock</source>
        <translation>Clic en un candado</translation>
    </message>
    <message>
        <source>Hold the peg for the next row</source>
        <translation>Fijar la ficha para la fila siguiente</translation>
    </message>
    <message>
        <source>Click a row’s number</source>
        <translation>Clic en el número de una fila</translation>
    </message>
    <message>
        <source>Copy that guess</source>
        <translation>Copiar ese intento</translation>
    </message>
    <message>
        <source>Drag across the notebook</source>
        <translation>Arrastrar por el cuaderno</translation>
    </message>
    <message>
        <source>Cross out several boxes</source>
        <translation>Tachar varios recuadros</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>Place a peg and move on</source>
        <translation>Poner una ficha y avanzar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Check the row</source>
        <translation>Probar la fila</translation>
    </message>
    <message>
        <source>Remove the last peg / clear the slot</source>
        <translation>Quitar la última ficha / vaciar la casilla</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Flechas, Tab</translation>
    </message>
    <message>
        <source>Move; Space presses</source>
        <translation>Moverse; Espacio pulsa</translation>
    </message>
    <message>
        <source>Swap the peg with its neighbour</source>
        <translation>Cambiar la ficha por su vecina</translation>
    </message>
    <message>
        <source>Undo / redo, within the row</source>
        <translation>Deshacer / rehacer, dentro de la fila</translation>
    </message>
    <message>
        <source>Note it as ruled out or certain</source>
        <translation>Anotarla como descartada o segura</translation>
    </message>
    <message>
        <source>Copy the last guess</source>
        <translation>Copiar el último intento</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Cancelar un arrastre</translation>
    </message>
    <message>
        <source>After a game, see how each reply came about</source>
        <translation>Tras la partida, ver de dónde sale cada respuesta</translation>
    </message>
    <message>
        <source>Open or close the method card</source>
        <translation>Abrir o cerrar la tarjeta del método</translation>
    </message>
    <message>
        <source>Choose another variant or way to play</source>
        <translation>Elegir otra variante o forma de jugar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Mouse, touch and pen</source>
        <translation>Ratón, dedo y lápiz</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repetidos</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden a code. You have %n guess(es).</source>
        <translation>
            <numerusform>El ordenador ha escondido un código. Tienes %n intento.</numerusform>
            <numerusform>El ordenador ha escondido un código. Tienes %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Respuestas</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>Reintentar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>Nothing was saved, because the coach could not work out the solutions.</source>
        <translation>No se ha guardado nada, porque el entrenador no ha podido calcular las soluciones.</translation>
    </message>
    <message>
        <source>Nothing was saved. {path} cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>No se ha guardado nada. No se puede escribir {path}. {cause}</translation>
    </message>
    <message>
        <source>It is ready to print, in {path}</source>
        <translation>Listo para imprimir, en {path}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No program could be found to open it. It is in {path}</source>
        <translation>No se ha encontrado ningún programa para abrirlo. Está en {path}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Negras y blancas</translation>
    </message>
    <message>
        <source>Green and silver</source>
        <translation>Verdes y plateadas</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The word game’s words are chosen under More games.</source>
        <translation>Las palabras del juego se eligen en «Más juegos».</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>A light window, or a dark one.</source>
        <translation>Una ventana clara u oscura.</translation>
    </message>
    <message>
        <source>Marks on pegs</source>
        <translation>Marcas en las fichas</translation>
    </message>
    <message>
        <source>They tell the pegs apart without their colours.</source>
        <translation>Distinguen las fichas sin depender de sus colores.</translation>
    </message>
    <message>
        <source>Reply pegs</source>
        <translation>Clavijas de respuesta</translation>
    </message>
    <message>
        <source>The colours for right place and wrong place.</source>
        <translation>Los colores de «en su sitio» y «fuera de sitio».</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>For the words and buttons around the board.</source>
        <translation>Para los textos y botones que rodean el tablero.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>High gives stronger text and outlines.</source>
        <translation>«Alto» refuerza el texto y los contornos.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Pegs settle, and a win is celebrated.</source>
        <translation>Las fichas se asientan y las victorias se celebran.</translation>
    </message>
    <message>
        <source>As the language</source>
        <extracomment>The keyboard that is usual for the language in use.</extracomment>
        <translation>Según el idioma</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Shows how long a game has taken. There is no time limit.</source>
        <translation>Muestra cuánto dura la partida. No hay límite de tiempo.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Counts the codes that fit, gives hints, and reviews your games.</source>
        <translation>Cuenta los códigos que encajan, da pistas y repasa tus partidas.</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Comprobar mi fila con las demás</translation>
    </message>
    <message>
        <source>Each new game begins with this switched on, except a daily. It counts as help.</source>
        <translation>Cada partida nueva empieza con esto activado, salvo el reto diario. Cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Best guesses from</source>
        <translation>Mejores intentos según</translation>
    </message>
    <message>
        <source>The coach aims at the fewest guesses on average. Knuth’s method makes the worst reply as good as it can be.</source>
        <translation>El entrenador busca el menor número de intentos de media. El método de Knuth hace que la peor respuesta sea lo mejor posible.</translation>
    </message>
    <message>
        <source>Word keyboard</source>
        <translation>Teclado de palabras</translation>
    </message>
    <message>
        <source>The order of the letters for English and French words. The others have their own.</source>
        <translation>El orden de las letras para las palabras inglesas y francesas. Las demás tienen el suyo.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Can you crack my Mastermind code? ({name})</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>¿Puedes descifrar mi código de Mastermind? ({name})</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}</source>
        <translation>Mastermind, {name}: {count}/{rows}</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}, with help</source>
        <translation>Mastermind, {name}: {count}/{rows}, con ayuda</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked</source>
        <translation>Mastermind, {name}: sin descifrar</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked, with help</source>
        <translation>Mastermind, {name}: sin descifrar, con ayuda</translation>
    </message>
    <message>
        <source>To play it, copy this message and paste it into Mastermind: {code}</source>
        <translation>Para jugarlo, copia este mensaje y pégalo en Mastermind: {code}</translation>
    </message>
    <message>
        <source>Copied as a picture! Paste it into a message or a document.</source>
        <translation>¡Copiado como imagen! Pégala en un mensaje o un documento.</translation>
    </message>
</context>
<context>
    <name>SlipsCard</name>
    <message>
        <source>A turn that went wrong comes back until you get it right three times.</source>
        <translation>Una jugada fallida vuelve hasta que la aciertas tres veces.</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Tus propios errores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) to try again</source>
        <translation>
            <numerusform>%Ln jugada por repetir</numerusform>
            <numerusform>%Ln jugadas por repetir</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>No se han podido evaluar tus partidas</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Mirando tus partidas…</translation>
    </message>
    <message>
        <source>Nothing to put right today</source>
        <translation>Hoy no hay nada que corregir</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Practicarlas</translation>
    </message>
    <message>
        <source>Practise typical turns</source>
        <translation>Practicar jugadas típicas</translation>
    </message>
</context>
<context>
    <name>Slot</name>
    <message>
        <source>Held for the next row</source>
        <translation>Fijada para la fila siguiente</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>The solution, step by step</source>
        <translation>La solución, paso a paso</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Enséñame cómo</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Sound: on</source>
        <translation>Sonido: activado</translation>
    </message>
    <message>
        <source>Sound: muted</source>
        <translation>Sonido: silenciado</translation>
    </message>
</context>
<context>
    <name>SplitChart</name>
    <message>
        <source>With the better guess:</source>
        <translation>Con un intento mejor:</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced: {size}.</source>
        <extracomment>A reply, and the number of codes that would give it.</extracomment>
        <translation>{exact} en su sitio, {misplaced} fuera de sitio: {size}.</translation>
    </message>
</context>
<context>
    <name>StageLine</name>
    <message>
        <source>To the exercises</source>
        <translation>A los ejercicios</translation>
    </message>
    <message>
        <source>See the example</source>
        <translation>Ver el ejemplo</translation>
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
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Average guesses</source>
        <translation>Media de intentos</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message numerus="yes">
        <source>Guesses to win, averaged over %n win(s)</source>
        <translation>
            <numerusform>Intentos para ganar, media de %n victoria</numerusform>
            <numerusform>Intentos para ganar, media de %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Games by number of guesses</source>
        <translation>Partidas por número de intentos</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) played.</source>
        <translation>
            <numerusform>%Ln partida jugada.</numerusform>
            <numerusform>%Ln partidas jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice games are not counted.</source>
        <translation>Las de práctica no cuentan.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with help: %Ln. These are drawn hollow and set no records.</source>
        <translation>
            <numerusform>Victorias con ayuda: %Ln. Se dibujan huecas y no baten récords.</numerusform>
            <numerusform>Victorias con ayuda: %Ln. Se dibujan huecas y no baten récords.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Juego perfecto: {average}</translation>
    </message>
    <message>
        <source>Won in {label}: {value}.</source>
        <translation>Ganadas en {label}: {value}.</translation>
    </message>
    <message>
        <source>Won in {label}: {value}, and {apart} with help.</source>
        <translation>Ganadas en {label}: {value}, y {apart} con ayuda.</translation>
    </message>
    <message>
        <source>Lost: {count}.</source>
        <translation>Perdidas: {count}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Your trend appears here after two wins without help.</source>
        <translation>Tu evolución aparece aquí tras dos victorias sin ayuda.</translation>
    </message>
    <message>
        <source>Your average began at {first} guesses and is now {last}.</source>
        <translation>Tu media empezó en {first} intentos y ahora es de {last}.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{name} practice</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>{name}, práctica</translation>
    </message>
    <message>
        <source>five-letter English words</source>
        <translation>palabras inglesas de cinco letras</translation>
    </message>
    <message numerus="yes">
        <source>%n different digit(s)</source>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras distintas</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats allowed</source>
        <translation>con repeticiones</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n color</numerusform>
            <numerusform>%n colores</numerusform>
        </translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>sin repeticiones</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) and a hole</source>
        <translation>
            <numerusform>%n color y hueco</numerusform>
            <numerusform>%n colores y hueco</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden row, holes and all</source>
        <translation>Halla la fila oculta, huecos incluidos</translation>
    </message>
    <message>
        <source>four-letter English words</source>
        <translation>palabras inglesas de cuatro letras</translation>
    </message>
    <message>
        <source>six-letter English words</source>
        <translation>palabras inglesas de seis letras</translation>
    </message>
    <message>
        <source>five-letter German words</source>
        <translation>palabras alemanas de cinco letras</translation>
    </message>
    <message>
        <source>Find the hidden German word</source>
        <translation>Halla la palabra alemana oculta</translation>
    </message>
    <message>
        <source>five-letter Spanish words</source>
        <translation>palabras españolas de cinco letras</translation>
    </message>
    <message>
        <source>Find the hidden Spanish word</source>
        <translation>Halla la palabra española oculta</translation>
    </message>
    <message>
        <source>five-letter French words</source>
        <translation>palabras francesas de cinco letras</translation>
    </message>
    <message>
        <source>Find the hidden French word</source>
        <translation>Halla la palabra francesa oculta</translation>
    </message>
    <message>
        <source>five-letter Russian words</source>
        <translation>palabras rusas de cinco letras</translation>
    </message>
    <message>
        <source>Find the hidden Russian word</source>
        <translation>Halla la palabra rusa oculta</translation>
    </message>
    <message>
        <source>guesses must fit</source>
        <translation>los intentos deben encajar</translation>
    </message>
    <message>
        <source>guess {row} of {rows}</source>
        <translation>intento {row} de {rows}</translation>
    </message>
    <message>
        <source>A reply with no pegs tells you a lot.</source>
        <translation>Una respuesta sin clavijas dice mucho.</translation>
    </message>
    <message>
        <source>The small peg does not say which one.</source>
        <translation>La clavija no dice cuál es.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing.</source>
        <translation>El orden de las clavijas no significa nada.</translation>
    </message>
    <message>
        <source>Last reply</source>
        <translation>Última respuesta</translation>
    </message>
    <message numerus="yes">
        <source>Find the hidden row of %n peg(s)</source>
        <translation>
            <numerusform>Halla la ficha oculta</numerusform>
            <numerusform>Halla la fila oculta de %n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the %n hidden digit(s)</source>
        <translation>
            <numerusform>Halla la cifra oculta</numerusform>
            <numerusform>Halla las %n cifras ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden word</source>
        <extracomment>In any other language, say that the word is English, here and in the next two.</extracomment>
        <translation>Halla la palabra inglesa oculta</translation>
    </message>
    <message>
        <source>Make a guess, and small pegs will tell you how close it is.</source>
        <translation>Haz un intento, y unas clavijas te dirán cuánto te acercas.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Tu objetivo</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>¡Descifrado en %n!</numerusform>
            <numerusform>¡Descifrado en %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>This one got away</source>
        <translation>Este se escapó</translation>
    </message>
    <message>
        <source>Here is the code</source>
        <translation>Este era el código</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>¡Por muy poco!</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>This game has had help.</source>
        <translation>Esta partida ha tenido ayuda.</translation>
    </message>
    <message>
        <source>History notes which games had help.</source>
        <translation>El historial anota qué partidas tuvieron ayuda.</translation>
    </message>
    <message>
        <source>A win with help sets no record.</source>
        <translation>Una victoria con ayuda no bate récords.</translation>
    </message>
    <message>
        <source>Give up, and see the code?</source>
        <translation>¿Te rindes y ves el código?</translation>
    </message>
    <message>
        <source>Take help? A win with help sets no record.</source>
        <translation>¿Quieres ayuda? Una victoria con ayuda no bate récords.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>That cannot be.</source>
        <translation>Eso no puede ser.</translation>
    </message>
    <message>
        <source>Row {row} earned no small pegs.</source>
        <translation>La fila {row} no recibió ninguna clavija.</translation>
    </message>
    <message>
        <source>Row {row} has no peg in place.</source>
        <translation>La fila {row} no tiene ninguna ficha en su sitio.</translation>
    </message>
    <message>
        <source>Nothing is in the code twice.</source>
        <translation>En el código no se repite nada.</translation>
    </message>
    <message>
        <source>Remember:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Recuerda:</translation>
    </message>
    <message>
        <source>No short chain of steps shows this, so I tried every code.</source>
        <translation>Esto no se demuestra en pocos pasos, así que he probado todos los códigos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) the rows.</source>
        <translation>
            <numerusform>Solo un código encaja con las filas.</numerusform>
            <numerusform>%Ln códigos encajan con las filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>They include {words}.</source>
        <extracomment>{words} is a list, such as &quot;CRANE, PLANT and SHAME&quot;.</extracomment>
        <translation>Entre ellas están {words}.</translation>
    </message>
    <message>
        <source>They are {words}.</source>
        <translation>Son {words}.</translation>
    </message>
    <message>
        <source>I tried all the game’s everyday words against the rows.</source>
        <translation>He probado con las filas todas las palabras corrientes del juego.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fit(s).</source>
        <translation>
            <numerusform>Solo encaja una palabra.</numerusform>
            <numerusform>Encajan %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that fits agrees with all you marked.</source>
        <translation>Nada de lo que encaja concuerda con todo lo que marcaste.</translation>
    </message>
    <message>
        <source>This is true of every one:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>En todos los casos se cumple esto:</translation>
    </message>
    <message>
        <source>This is true of it:</source>
        <translation>En su caso se cumple esto:</translation>
    </message>
    <message>
        <source>No slot is left for {pegs}.</source>
        <translation>Todas las casillas están descartadas para {pegs}.</translation>
    </message>
    <message>
        <source>The slots that are left have room for {peg} only {times}.</source>
        <translation>En las casillas que quedan, {peg} solo cabe {times}.</translation>
    </message>
    <message>
        <source>You uncovered slot {slot}.</source>
        <translation>Destapaste la casilla {slot}.</translation>
    </message>
    <message numerus="yes">
        <source>Slot(s) {slots} is/are taken.</source>
        <translation>
            <numerusform>La casilla {slots} está ocupada.</numerusform>
            <numerusform>Las casillas {slots} están ocupadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the slots that are left for {about}.</source>
        <extracomment>{about} is a list of colours, digits or letters.</extracomment>
        <translation>Cuenta las casillas que quedan para {about}.</translation>
    </message>
    <message>
        <source>That leaves no slot for {about}.</source>
        <translation>Así no queda ninguna casilla para {about}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place.</source>
        <translation>
            <numerusform>La fila {row} tiene una ficha en su sitio.</numerusform>
            <numerusform>La fila {row} tiene %n fichas en su sitio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s).</source>
        <extracomment>In all of these, {peg} is a colour, a digit or a letter, and {pegs} is a list of them.</extracomment>
        <translation>
            <numerusform>La fila {row} recibió %n clavija.</numerusform>
            <numerusform>La fila {row} recibió %n clavijas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n small peg(s) for {either}.</source>
        <extracomment>{either} is a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>
            <numerusform>Queda una clavija para {either}.</numerusform>
            <numerusform>Quedan %n clavijas para {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It/They must be for {either}.</source>
        <translation>
            <numerusform>Tiene que ser por {either}.</numerusform>
            <numerusform>Cada una tiene que ser por {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the code had more of those, the row would have earned more.</source>
        <translation>Si el código tuviera más de esas fichas, la fila habría recibido más clavijas.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned only %n small peg(s), and it/they must be for {pegs}.</source>
        <translation>
            <numerusform>La fila {row} solo recibió %n clavija, y tiene que ser por {pegs}.</numerusform>
            <numerusform>La fila {row} solo recibió %n clavijas, y tienen que ser por {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We know what earned %n of them: {pegs}.</source>
        <translation>
            <numerusform>Sabemos que una es por {pegs}.</numerusform>
            <numerusform>Sabemos que %n son por {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {pegs}, but earned only %n small peg(s).</source>
        <translation>
            <numerusform>La fila {row} tiene {pegs}, pero solo recibió %n clavija.</numerusform>
            <numerusform>La fila {row} tiene {pegs}, pero solo recibió %n clavijas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves just %n peg(s) of the row to earn it/them.</source>
        <translation>
            <numerusform>Solo queda %n ficha de la fila que pueda ganarla.</numerusform>
            <numerusform>Solo quedan %n fichas de la fila que puedan ganarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every peg of row {row} earned a small peg.</source>
        <translation>Todas las fichas de la fila {row} recibieron clavija.</translation>
    </message>
    <message numerus="yes">
        <source>Without {peg}, that row could earn only %n.</source>
        <translation>
            <numerusform>Sin {peg}, esa fila solo podría recibir %n.</numerusform>
            <numerusform>Sin {peg}, esa fila solo podría recibir %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without {peg}, that row could earn none.</source>
        <translation>Sin {peg}, esa fila no podría recibir ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} earned only %n small peg(s), and {pegs} would earn more.</source>
        <translation>
            <numerusform>Pero la fila {row} solo recibió %n clavija, y con {pegs} recibiría más.</numerusform>
            <numerusform>Pero la fila {row} solo recibió %n clavijas, y con {pegs} recibiría más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then row {row} could not have earned its %n small peg(s).</source>
        <translation>
            <numerusform>Pero entonces la fila {row} no habría podido recibir su clavija.</numerusform>
            <numerusform>Pero entonces la fila {row} no habría podido recibir sus %n clavijas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has only %n peg(s) in place: {pegs}.</source>
        <translation>
            <numerusform>La fila {row} solo tiene %n ficha en su sitio: {pegs}.</numerusform>
            <numerusform>La fila {row} solo tiene %n fichas en su sitio: {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {others} or {last}.</source>
        <extracomment>&quot;Neither red (slot 1) nor blue (slot 3)&quot;.</extracomment>
        <translation>
            <numerusform>La fila {row} tiene %n ficha en su sitio, y no puede ser ni {others} ni {last}.</numerusform>
            <numerusform>La fila {row} tiene %n fichas en su sitio, y no pueden ser ni {others} ni {last}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the pegs in &quot;cannot be red, blue or green&quot;, such as &quot;{others}, nor {next}&quot;.</extracomment>
        <translation>{others}, ni {next}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {pegs}.</source>
        <translation>
            <numerusform>La fila {row} tiene %n ficha en su sitio, y no puede ser {pegs}.</numerusform>
            <numerusform>La fila {row} tiene %n fichas en su sitio, y ninguna puede ser {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} has every peg in place.</source>
        <translation>La fila {row} tiene todas las fichas en su sitio.</translation>
    </message>
    <message>
        <source>Row {row} has no misplaced pegs: whatever it shares with the code is in place.</source>
        <translation>La fila {row} no tiene fichas fuera de sitio: lo que comparte con el código está en su sitio.</translation>
    </message>
    <message>
        <source>In row {row}, {pegs} is not in place.</source>
        <extracomment>Here {pegs} is one, with its slot or slots: &quot;red (slots 1 and 3)&quot;.</extracomment>
        <translation>En la fila {row}, {pegs} no está en su sitio.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {peg} {times}, but only %n peg(s) in place.</source>
        <translation>
            <numerusform>La fila {row} tiene {peg} {times}, pero solo %n ficha en su sitio.</numerusform>
            <numerusform>La fila {row} tiene {peg} {times}, pero solo %n fichas en su sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {peg} anywhere else in the code, the row would have a misplaced peg, and it has none.</source>
        <translation>Con {peg} en cualquier otro lugar del código, la fila tendría una ficha fuera de sitio, y no tiene ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} has only %n peg(s) in place, and {pegs} would make more.</source>
        <translation>
            <numerusform>Pero la fila {row} solo tiene %n ficha en su sitio, y con {pegs} tendría más.</numerusform>
            <numerusform>Pero la fila {row} solo tiene %n fichas en su sitio, y con {pegs} tendría más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have %n in place.</source>
        <translation>
            <numerusform>Entonces estas fichas de la fila {row} están todas mal: {pegs}. Pero así quedan demasiado pocas para tener %n en su sitio.</numerusform>
            <numerusform>Entonces estas fichas de la fila {row} están todas mal: {pegs}. Pero así quedan demasiado pocas para tener %n en su sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then {pegs} would be misplaced in row {row}, which has no misplaced pegs.</source>
        <translation>Pero entonces la fila {row} tendría {pegs} fuera de sitio, y no tiene ninguna ficha fuera de sitio.</translation>
    </message>
    <message numerus="yes">
        <source>But then {pegs} would earn row {row} more than its %n misplaced peg(s).</source>
        <translation>
            <numerusform>Pero entonces, con {pegs}, la fila {row} tendría más de %n ficha fuera de sitio.</numerusform>
            <numerusform>Pero entonces, con {pegs}, la fila {row} tendría más de %n fichas fuera de sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then nothing is left for slot {slot}.</source>
        <translation>Pero entonces no queda nada para la casilla {slot}.</translation>
    </message>
    <message>
        <source>Everything else is ruled out for slot {slot}.</source>
        <translation>Todo lo demás está descartado para la casilla {slot}.</translation>
    </message>
    <message>
        <source>But {peg} has to be somewhere in the code.</source>
        <translation>Pero {peg} tiene que estar en algún lugar del código.</translation>
    </message>
    <message>
        <source>But that leaves it no room.</source>
        <translation>Pero así no le queda sitio.</translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} can still be in the code.</source>
        <translation>
            <numerusform>Solo {pegs} puede estar aún en el código.</numerusform>
            <numerusform>Solo {pegs} pueden estar aún en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n slot(s) to fill.</source>
        <translation>
            <numerusform>Hay %n casilla que llenar.</numerusform>
            <numerusform>Hay %n casillas que llenar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But that is too little to fill %n slot(s).</source>
        <translation>
            <numerusform>Pero eso no basta para llenar %n casilla.</numerusform>
            <numerusform>Pero eso no basta para llenar %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} differ only in slot(s) {slots}.</source>
        <translation>
            <numerusform>Las filas {row} y {other} solo se diferencian en la casilla {slots}.</numerusform>
            <numerusform>Las filas {row} y {other} solo se diferencian en las casillas {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} has %n more peg(s) in place.</source>
        <translation>
            <numerusform>La fila {ahead} tiene %n ficha más en su sitio.</numerusform>
            <numerusform>La fila {ahead} tiene %n fichas más en su sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>They have the same number of pegs in place.</source>
        <translation>Tienen el mismo número de fichas en su sitio.</translation>
    </message>
    <message>
        <source>Rows {row} and {other} have the same pegs in some order, except for {first} in row {row} and {second} in row {other}.</source>
        <translation>Las filas {row} y {other} tienen las mismas fichas, en el orden que sea, salvo {first} en la fila {row} y {second} en la fila {other}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} earned %n more small peg(s).</source>
        <translation>
            <numerusform>La fila {ahead} recibió %n clavija más.</numerusform>
            <numerusform>La fila {ahead} recibió %n clavijas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>They earned the same number of small pegs.</source>
        <translation>Recibieron el mismo número de clavijas.</translation>
    </message>
    <message>
        <source>If row {row} were right in slot {any_slot}, row {other} would be wrong there, and would have too few pegs in place.</source>
        <extracomment>{any_slot} is a number or a choice, such as &quot;1 or 2&quot;.</extracomment>
        <translation>Si la fila {row} acertara en la casilla {any_slot}, la fila {other} fallaría ahí y no tendría bastantes fichas en su sitio.</translation>
    </message>
    <message>
        <source>There is only one way to explain that.</source>
        <translation>Eso solo tiene una explicación.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} got %n small peg(s) for {pegs}.</source>
        <translation>
            <numerusform>La fila {row} recibió una clavija por {pegs}.</numerusform>
            <numerusform>La fila {row} recibió %n clavijas por {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} got nothing for {pegs}.</source>
        <translation>La fila {row} no recibió nada por {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so %n of its pegs is/are in the code.</source>
        <translation>
            <numerusform>La fila {row} recibió %n clavija, así que tiene %n ficha del código.</numerusform>
            <numerusform>La fila {row} recibió %n clavijas, así que tiene %n fichas del código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} have nothing in common, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Las filas {row} y {other} no tienen nada en común, y entre las dos recibieron %n clavija.</numerusform>
            <numerusform>Las filas {row} y {other} no tienen nada en común, y entre las dos recibieron %n clavijas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} share only what is not in the code, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Las filas {row} y {other} solo comparten lo que no está en el código, y entre las dos recibieron %n clavija.</numerusform>
            <numerusform>Las filas {row} y {other} solo comparten lo que no está en el código, y entre las dos recibieron %n clavijas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n peg(s) of the code to be something else.</source>
        <translation>
            <numerusform>Queda %n ficha del código que tiene que ser otra cosa.</numerusform>
            <numerusform>Quedan %n fichas del código que tienen que ser otra cosa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} is/are left for that.</source>
        <translation>
            <numerusform>Para eso solo queda {pegs}.</numerusform>
            <numerusform>Para eso solo quedan {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That accounts for every peg of the code.</source>
        <translation>Con eso ya están todas las fichas del código.</translation>
    </message>
    <message>
        <source>But that makes more pegs than the code has.</source>
        <translation>Pero eso son más fichas de las que tiene el código.</translation>
    </message>
</context>
<context>
    <name>StepsView</name>
    <message>
        <source>What is known so far</source>
        <translation>Lo que se sabe hasta ahora</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>It has no “{field}”.</source>
        <translation>Le falta «{field}».</translation>
    </message>
    <message>
        <source>It has an unknown field, “{value}”.</source>
        <translation>Tiene un campo desconocido, «{value}».</translation>
    </message>
    <message>
        <source>“{field}” cannot be “{value}”.</source>
        <translation>«{field}» no puede ser «{value}».</translation>
    </message>
    <message>
        <source>“{value}” in “{field}” does not fit its pegs and colours.</source>
        <translation>«{value}», en «{field}», no encaja con sus fichas y colores.</translation>
    </message>
    <message>
        <source>It has more guesses ({value}) than rows.</source>
        <translation>Tiene más intentos ({value}) que filas.</translation>
    </message>
    <message>
        <source>It goes on after it has ended.</source>
        <translation>Continúa después de haber terminado.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Es de solo lectura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Otro programa lo está usando.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind, and has been left untouched.</source>
        <translation>Es de una versión más reciente de Mastermind, y se ha dejado intacto.</translation>
    </message>
    <message>
        <source>The system says “{detail}”.</source>
        <translation>El sistema dice «{detail}».</translation>
    </message>
    <message>
        <source>It is larger than the limit of {detail} MB.</source>
        <translation>Supera el límite de {detail} MB.</translation>
    </message>
    <message>
        <source>It is nested too deeply to be a backup.</source>
        <translation>Tiene demasiados niveles para ser una copia de seguridad.</translation>
    </message>
    <message>
        <source>It holds more values than a backup may.</source>
        <translation>Tiene demasiados valores para ser una copia de seguridad.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Se corta antes del final.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {detail}.</source>
        <translation>No es JSON válido en la línea {detail}.</translation>
    </message>
    <message>
        <source>It is not a Mastermind backup.</source>
        <translation>No es una copia de seguridad de Mastermind.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind.</source>
        <translation>Es de una versión más reciente de Mastermind.</translation>
    </message>
    <message>
        <source>Its game {detail} is impossible. {why}</source>
        <translation>Su partida {detail} es imposible. {why}</translation>
    </message>
    <message>
        <source>Entry {detail} of its “learning” list is damaged.</source>
        <translation>La entrada {detail} de su lista «learning» está dañada.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “spoiled” list is damaged.</source>
        <translation>La entrada {detail} de su lista «spoiled» está dañada.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “boards” list is damaged.</source>
        <translation>La entrada {detail} de su lista «boards» está dañada.</translation>
    </message>
    <message>
        <source>That is where your games are kept.</source>
        <translation>Ahí es donde se guardan tus partidas.</translation>
    </message>
    <message>
        <source>Your games, learning and boards are not being saved to {path}. {why} You can play on, and keep them with Game ▸ Export history.</source>
        <extracomment>{why} is a whole sentence, here and below.</extracomment>
        <translation>Tus partidas, tu progreso y tus tableros no se están guardando en {path}. {why} Puedes seguir jugando y conservarlos con Juego ▸ Exportar historial.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Any games that could be read were rescued, and the file was set aside as {path}</source>
        <translation>El archivo de partidas guardadas estaba dañado. Se han rescatado las que se podían leer, y el archivo se ha apartado como {path}</translation>
    </message>
    <message>
        <source>The saved board could not be read, so it was set aside as {path}</source>
        <translation>No se pudo leer el tablero guardado, así que se ha apartado como {path}</translation>
    </message>
    <message>
        <source>The preferences file was damaged, so it was set aside as {path}</source>
        <translation>El archivo de ajustes estaba dañado, así que se ha apartado como {path}</translation>
    </message>
    <message>
        <source>Preferences cannot be saved to {path}</source>
        <translation>Los ajustes no se pueden guardar en {path}</translation>
    </message>
    <message>
        <source>A saved game cannot be opened. {why} Your other games are safe.</source>
        <translation>No se puede abrir una partida guardada. {why} Tus otras partidas están a salvo.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: it is damaged, or from a newer version.</source>
        <translation>No se puede abrir una partida guardada: está dañada o es de una versión más reciente.</translation>
    </message>
    <message>
        <source>Your unfinished game is open in another Mastermind window.</source>
        <translation>Tu partida sin terminar está abierta en otra ventana de Mastermind.</translation>
    </message>
    <message>
        <source>This game went on differently somewhere else. Both are kept, this one as practice.</source>
        <translation>Esta partida siguió de otra forma en otro lugar. Se conservan las dos, y esta queda como práctica.</translation>
    </message>
    <message>
        <source>Changing players now would lose work that is not saved. Keep it with Game ▸ Export history, and then try again.</source>
        <translation>Si cambias ahora de jugador, se perderá lo que no está guardado. Consérvalo con “Juego ▸ Exportar historial” y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The player could not be removed from {path}. {why}</source>
        <translation>No se pudo eliminar al jugador de {path}. {why}</translation>
    </message>
</context>
<context>
    <name>StrategyTree</name>
    <message>
        <source>Strategy tree</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}.</source>
        <translation>Intento {number}: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln código</numerusform>
            <numerusform>%Ln códigos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Descifrado en %n</numerusform>
            <numerusform>Descifrado en %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchBox</name>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln código</numerusform>
            <numerusform>%Ln códigos</numerusform>
        </translation>
    </message>
    <message>
        <source>no code</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>SymbolGrid</name>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Casilla {number}</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>{count} in place</source>
        <extracomment>Buttons that give the small pegs of a reply.</extracomment>
        <translation>{count} en su sitio</translation>
    </message>
    <message>
        <source>{count} misplaced</source>
        <translation>{count} fuera de sitio</translation>
    </message>
</context>
<context>
    <name>TextTransfer</name>
    <message numerus="yes">
        <source>Copied %n row(s).</source>
        <translation>
            <numerusform>%n fila copiada.</numerusform>
            <numerusform>%n filas copiadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring one file at a time. The board is as it was.</source>
        <translation>Trae los archivos de uno en uno. El tablero sigue como estaba.</translation>
    </message>
    <message>
        <source>That is a game code, which holds no guesses. To play it, choose Game ▸ Open a friend’s code.</source>
        <translation>Eso es una clave de partida, y no contiene intentos. Para jugarla, elige Juego ▸ Abrir una clave de partida.</translation>
    </message>
    <message>
        <source>The board was {before}. For these rows it is now {after}.</source>
        <extracomment>Both are the names of boards, such as Classic.</extracomment>
        <translation>El tablero era {before}. Para estas filas, ahora es {after}.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s).</source>
        <translation>
            <numerusform>%n fila leída.</numerusform>
            <numerusform>%n filas leídas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Opening with more than one digit usually tells you more.</source>
        <translation>Abrir con más de una cifra suele dar más información.</translation>
    </message>
    <message>
        <source>Open with five different, common letters.</source>
        <translation>Abre con cinco letras distintas y frecuentes.</translation>
    </message>
    <message>
        <source>Open with four different, common letters.</source>
        <translation>Abre con cuatro letras distintas y frecuentes.</translation>
    </message>
    <message>
        <source>Open with six different, common letters.</source>
        <translation>Abre con seis letras distintas y frecuentes.</translation>
    </message>
    <message>
        <source>Every opening is as good as any other.</source>
        <translation>Todas las aperturas son igual de buenas.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two singles: {guess}.</source>
        <extracomment>{guess} is such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>La mejor apertura es una pareja y dos sueltas: {guess}.</translation>
    </message>
    <message>
        <source>Opening with more than one colour usually tells you more.</source>
        <translation>Abrir con más de un color suele dar más información.</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Pegs to choose from</source>
        <translation>Fichas para elegir</translation>
    </message>
    <message>
        <source>Remove the last peg</source>
        <translation>Quitar la última ficha</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
</context>
<context>
    <name>TrayPeg</name>
    <message>
        <source>Key {key}. Your note: {note}.</source>
        <translation>Tecla {key}. Tu anotación: {note}.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>No está en el código.</translation>
    </message>
    <message>
        <source>You have tried it.</source>
        <translation>Ya la has probado.</translation>
    </message>
    <message>
        <source>{peg}: {note}. Right-click to change this note.</source>
        <translation>{peg}: {note}. Con un clic derecho cambias esta anotación.</translation>
    </message>
</context>
<context>
    <name>TreePage</name>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Poner en el tablero</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Too many codes fit to work out a tree. Put replies on the board until at most {most} are left.</source>
        <translation>Encajan demasiados códigos para calcular un árbol. Pon respuestas en el tablero hasta que queden {most} como mucho.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>El entrenador no ha podido calcularlo.</translation>
    </message>
    <message>
        <source>Playing it against every code…</source>
        <translation>Jugándola contra todos los códigos…</translation>
    </message>
    <message>
        <source>There are too many codes to play them all. Put a reply on the board to see how long its games are.</source>
        <translation>Hay demasiados códigos para jugarlos todos. Pon una respuesta en el tablero para ver cuánto duran sus partidas.</translation>
    </message>
    <message numerus="yes">
        <source>in %n</source>
        <extracomment>Under a bar that counts the codes which are cracked in so many guesses.</extracomment>
        <translation>
            <numerusform>en %n</numerusform>
            <numerusform>en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {row}: %Ln code(s).</source>
        <translation>
            <numerusform>Descifrados en {row}: %Ln código.</numerusform>
            <numerusform>Descifrados en {row}: %Ln códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Knuth’s own example: {guesses}.</source>
        <extracomment>{guesses} is such as &quot;1122, 1344, 3526&quot;.</extracomment>
        <translation>El ejemplo del propio Knuth: {guesses}.</translation>
    </message>
    <message>
        <source>Its way to your code: {guesses}.</source>
        <translation>Su camino hasta tu código: {guesses}.</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message numerus="yes">
        <source>%n still to play today</source>
        <translation>
            <numerusform>Hoy queda %n por jugar</numerusform>
            <numerusform>Hoy quedan %n por jugar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Starter</source>
        <extracomment>The small board, for a first game.</extracomment>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>The word game, whatever its words.</extracomment>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Super</source>
        <extracomment>The larger board: Super Mastermind.</extracomment>
        <translation>Súper</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>Toros y vacas</translation>
    </message>
    <message>
        <source>Number lock</source>
        <translation>Candado numérico</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Colours and a hole</source>
        <translation>Colores y hueco</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n row(s)</source>
        <extracomment>{name} is that of a word game, such as &quot;Word (German)&quot;.</extracomment>
        <translation>
            <numerusform>{name}, %n fila</numerusform>
            <numerusform>{name}, %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Custom {pegs}×{colours}, %n row(s)</source>
        <translation>
            <numerusform>A medida {pegs}×{colours}, %n fila</numerusform>
            <numerusform>A medida {pegs}×{colours}, %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, no repeats</source>
        <extracomment>{name} is that of a variant, such as Classic, here and in the next two.</extracomment>
        <translation>{name}, sin repeticiones</translation>
    </message>
    <message>
        <source>{name}, hard</source>
        <translation>{name}, experto</translation>
    </message>
    <message>
        <source>{name}, no repeats, hard</source>
        <translation>{name}, sin repeticiones, experto</translation>
    </message>
    <message>
        <source>{name}, with holes</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, con huecos</translation>
    </message>
    <message>
        <source>Word (English)</source>
        <translation>Palabra (inglés)</translation>
    </message>
    <message>
        <source>Word (English, 4 letters)</source>
        <translation>Palabra (inglés, 4 letras)</translation>
    </message>
    <message>
        <source>Word (English, 6 letters)</source>
        <translation>Palabra (inglés, 6 letras)</translation>
    </message>
    <message>
        <source>Word (German)</source>
        <translation>Palabra (alemán)</translation>
    </message>
    <message>
        <source>Word (Spanish)</source>
        <translation>Palabra (español)</translation>
    </message>
    <message>
        <source>Word (French)</source>
        <translation>Palabra (francés)</translation>
    </message>
    <message>
        <source>Word (Russian)</source>
        <translation>Palabra (ruso)</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>It could not tell these apart:</source>
        <translation>No podía distinguir estos:</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>These codes still fitted. A guess cannot tell apart those that give it the same reply.</source>
        <translation>Estos códigos aún encajaban. Un intento no distingue los que le dan la misma respuesta.</translation>
    </message>
    <message>
        <source>Codes left after each reply: yours first, then the better guess in blue.</source>
        <translation>Códigos tras cada respuesta: primero tu intento y, en azul, otro mejor.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Códigos tras cada respuesta</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>The coach is thinking</source>
        <translation>El entrenador está pensando</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>El entrenador no ha podido calcularlo.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>English</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>An English word of five letters</source>
        <translation>Una palabra inglesa de 5 letras</translation>
    </message>
    <message>
        <source>English, 4 letters</source>
        <translation>Inglés, 4 letras</translation>
    </message>
    <message>
        <source>An English word of four letters</source>
        <translation>Una palabra inglesa de 4 letras</translation>
    </message>
    <message>
        <source>English, 6 letters</source>
        <translation>Inglés, 6 letras</translation>
    </message>
    <message>
        <source>An English word of six letters</source>
        <translation>Una palabra inglesa de 6 letras</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Alemán</translation>
    </message>
    <message>
        <source>A German word of five letters</source>
        <translation>Una palabra alemana de 5 letras</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>A Spanish word of five letters</source>
        <translation>Una palabra española de 5 letras</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francés</translation>
    </message>
    <message>
        <source>A French word of five letters</source>
        <translation>Una palabra francesa de 5 letras</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Ruso</translation>
    </message>
    <message>
        <source>A Russian word of five letters</source>
        <translation>Una palabra rusa de 5 letras</translation>
    </message>
</context>
</TS>
