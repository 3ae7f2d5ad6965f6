<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message>
        <source>&amp;Play</source>
        <extracomment>The names of the screens, from here to Progress.</extracomment>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Défis</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalyser</translation>
    </message>
    <message>
        <source>P&amp;rogress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Choose a g&amp;ame…</source>
        <translation>Choisir un &amp;jeu…</translation>
    </message>
    <message>
        <source>&amp;Previous game</source>
        <translation>Partie &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Cop&amp;y for a friend</source>
        <translation>&amp;Copier pour un proche</translation>
    </message>
    <message>
        <source>Copy as a pic&amp;ture</source>
        <translation>Copier en i&amp;mage</translation>
    </message>
    <message>
        <source>Open a frien&amp;d’s code…</source>
        <translation>&amp;Ouvrir une clé de partie…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Export history…</source>
        <translation>&amp;Exporter l’historique…</translation>
    </message>
    <message>
        <source>&amp;Import history…</source>
        <translation>&amp;Importer un historique…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Valider</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Previous slot</source>
        <translation>Case &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next slot</source>
        <translation>Case &amp;suivante</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;left</source>
        <translation>Échanger vers la &amp;gauche</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;right</source>
        <translation>Échanger vers la &amp;droite</translation>
    </message>
    <message>
        <source>Copy last &amp;guess</source>
        <translation>&amp;Copier le dernier essai</translation>
    </message>
    <message>
        <source>&amp;Hold peg</source>
        <translation>&amp;Garder le pion</translation>
    </message>
    <message>
        <source>Remove &amp;last peg</source>
        <translation>Re&amp;tirer le dernier pion</translation>
    </message>
    <message>
        <source>Clear &amp;slot</source>
        <translation>Vider la ca&amp;se</translation>
    </message>
    <message>
        <source>Clear ro&amp;w</source>
        <translation>Vider &amp;la rangée</translation>
    </message>
    <message>
        <source>&amp;Note on this peg</source>
        <translation>&amp;Marquer ce pion</translation>
    </message>
    <message>
        <source>&amp;Go to the notebook</source>
        <translation>&amp;Aller au carnet</translation>
    </message>
    <message>
        <source>&amp;Suppose</source>
        <translation>&amp;Supposer</translation>
    </message>
    <message>
        <source>&amp;Keep the pencil marks</source>
        <translation>&amp;Garder les marques au crayon</translation>
    </message>
    <message>
        <source>&amp;Rub out the pencil marks</source>
        <translation>Gommer les marques au &amp;crayon</translation>
    </message>
    <message>
        <source>Rule out &amp;what was supposed</source>
        <translation>&amp;Exclure la supposition</translation>
    </message>
    <message>
        <source>&amp;Undo the last mark</source>
        <translation>Annuler &amp;la dernière marque</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Wh&amp;y?</source>
        <translation>&amp;Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dites-le-moi</translation>
    </message>
    <message>
        <source>&amp;Build a guess</source>
        <translation>&amp;Bâtir un essai</translation>
    </message>
    <message>
        <source>&amp;Next line</source>
        <translation>Étape &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Previous line</source>
        <translation>Étape &amp;précédente</translation>
    </message>
    <message>
        <source>I’ll &amp;finish it</source>
        <translation>&amp;Je termine</translation>
    </message>
    <message>
        <source>Try my row &amp;against the others</source>
        <translation>Tester ma ran&amp;gée sur les autres</translation>
    </message>
    <message>
        <source>Best &amp;guess</source>
        <translation>&amp;Meilleur essai</translation>
    </message>
    <message>
        <source>&amp;Fill in my notebook</source>
        <translation>&amp;Remplir mon carnet</translation>
    </message>
    <message>
        <source>&amp;Method card</source>
        <translation>&amp;Carte de la méthode</translation>
    </message>
    <message>
        <source>Show me how to &amp;do it</source>
        <translation>Montrez-moi comment &amp;faire</translation>
    </message>
    <message>
        <source>&amp;Use the best guess</source>
        <translation>&amp;Utiliser le meilleur essai</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>Jo&amp;ueurs…</translation>
    </message>
    <message>
        <source>U&amp;ncover a peg</source>
        <translation>&amp;Dévoiler un pion</translation>
    </message>
    <message>
        <source>&amp;List of codes</source>
        <translation>&amp;Liste des codes</translation>
    </message>
    <message>
        <source>&amp;Explain the next reply</source>
        <translation>&amp;Expliquer la réponse suivante</translation>
    </message>
    <message>
        <source>Ho&amp;w was it scored?</source>
        <translation>D’&amp;où vient cette réponse&#xa0;?</translation>
    </message>
    <message>
        <source>T&amp;ry that turn again</source>
        <translation>&amp;Rejouer ce coup</translation>
    </message>
    <message>
        <source>Show the nu&amp;mbers</source>
        <translation>Afficher les &amp;nombres</translation>
    </message>
    <message>
        <source>The &amp;coach</source>
        <translation>Le &amp;coach</translation>
    </message>
    <message>
        <source>&amp;Knuth’s method</source>
        <translation>La méthode de &amp;Knuth</translation>
    </message>
    <message>
        <source>Analy&amp;se this game</source>
        <translation>Analy&amp;ser cette partie</translation>
    </message>
    <message>
        <source>S&amp;ide panel</source>
        <translation>&amp;Volet latéral</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Show me how to play</source>
        <translation>&amp;Montrez-moi comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Mastermind</source>
        <translation>À &amp;propos de Mastermind</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>&amp;Keep it in my head</source>
        <translation>Le garder en &amp;tête</translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation>&amp;Pause ou reprise</translation>
    </message>
    <message>
        <source>&amp;One step</source>
        <translation>&amp;Un pas</translation>
    </message>
    <message>
        <source>&amp;Enter my code</source>
        <translation>&amp;Saisir mon code</translation>
    </message>
    <message>
        <source>&amp;Correct the last reply</source>
        <translation>&amp;Corriger la dernière réponse</translation>
    </message>
    <message>
        <source>&amp;Back to the reply</source>
        <translation>&amp;Revenir à la réponse</translation>
    </message>
    <message>
        <source>Review the ne&amp;xt round</source>
        <translation>Re&amp;voir la manche suivante</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mastermind</source>
        <translation>À propos de Mastermind</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6, under the GNU LGPL version 3. The typeface is Inter, by The Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Réalisé avec Qt {qt} et PySide6, sous licence GNU LGPL version 3. La police est Inter, de The Inter Project Authors, sous SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>The English words come from SCOWL, Copyright 2000–2018 Kevin Atkinson and others. It includes ENABLE, and the UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Their meanings come from WordNet 3.0, Copyright 2006 by Princeton University.</source>
        <translation>Les mots anglais viennent de SCOWL, Copyright 2000–2018 Kevin Atkinson and others. Il comprend ENABLE et le UK Advanced Cryptics Dictionary&#xa0;: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Leurs définitions viennent de WordNet 3.0, Copyright 2006 by Princeton University.</translation>
    </message>
    <message>
        <source>The other words come from the German Wiktionary (CC BY-SA 4.0) and the dictionaries of Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) and Alexander I. Lebedev (BSD). They were chosen with Robyn Speer’s wordfreq (CC BY-SA 4.0), which draws on the freely available SUBTLEX of Marc Brysbaert and others, and on OpenSubtitles.</source>
        <translation>Les autres mots viennent du Wiktionnaire allemand (CC BY-SA 4.0) et des dictionnaires de Santiago Bosio (MPL 2.0), de Dicollecte (MPL 2.0) et d’Alexander I. Lebedev (BSD). Ils ont été choisis avec wordfreq, de Robyn Speer (CC BY-SA 4.0), qui s’appuie sur SUBTLEX, de Marc Brysbaert et d’autres, en libre accès, et sur OpenSubtitles.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>The code-breaking game. It works offline and sends nothing anywhere.</source>
        <translation>Le jeu du code secret. Il fonctionne hors ligne et n’envoie aucune donnée.</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Codes left after each reply</source>
        <translation>Codes restants après chaque réponse</translation>
    </message>
</context>
<context>
    <name>AidCard</name>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Meilleur essai</translation>
    </message>
    <message>
        <source>Codes that still fit. Choose one to fill the row.</source>
        <translation>Les codes encore compatibles. Choisissez-en un pour remplir la rangée.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>The part of Mastermind that does the thinking has failed. Nothing is lost.</source>
        <translation>Le module de calcul de Mastermind est tombé en panne. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>AnalyseScreen</name>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>I know it</source>
        <translation>Le saisir</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The rows do not fit this board. They are kept under Earlier boards.</source>
        <translation>Les rangées ne vont pas sur ce plateau. Elles sont gardées dans «&#xa0;Anciens plateaux&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>{name}, digits</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, chiffres</translation>
    </message>
    <message>
        <source>No word that I know gives the reply of row {row}.</source>
        <translation>Aucun mot que je connais ne donne la réponse de la rangée {row}.</translation>
    </message>
    <message>
        <source>No code gives the reply of row {row}.</source>
        <translation>Aucun code ne donne la réponse de la rangée {row}.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot all be right.</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Les rangées {rows} ne peuvent pas toutes être justes.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot both be right.</source>
        <translation>Les rangées {rows} ne peuvent pas être justes toutes les deux.</translation>
    </message>
    <message>
        <source>No word that I know fits rows {rows}.</source>
        <translation>Aucun mot que je connais n’est compatible avec les rangées {rows}.</translation>
    </message>
    <message numerus="yes">
        <source>Take any code that fits row(s) {others}.</source>
        <extracomment>{others} is a list of numbers, and the plural form follows its length.</extracomment>
        <translation>
            <numerusform>Prenez n’importe quel code compatible avec la rangée {others}.</numerusform>
            <numerusform>Prenez n’importe quel code compatible avec les rangées {others}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no small pegs, and not {given}.</source>
        <extracomment>In all of these, &quot;it&quot; is that code, and {given} the number in the row&apos;s own reply.</extracomment>
        <translation>Il ne donne aucune fiche à la rangée {row}, au lieu de {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>Il donne à la rangée {row} au moins %n fiche, et non {given}.</numerusform>
            <numerusform>Il donne à la rangée {row} au moins %n fiches, et non {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>Il donne à la rangée {row} au plus %n fiche, et non {given}.</numerusform>
            <numerusform>Il donne à la rangée {row} au plus %n fiches, et non {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} some other reply than the one that it has.</source>
        <translation>Il donne à la rangée {row} une autre réponse que la sienne.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>Il donne à la rangée {row} au moins %n pion bien placé, et non {given}.</numerusform>
            <numerusform>Il donne à la rangée {row} au moins %n pions bien placés, et non {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no peg in place, and not {given}.</source>
        <translation>Il ne donne à la rangée {row} aucun pion bien placé, au lieu de {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>Il donne à la rangée {row} au plus %n pion bien placé, et non {given}.</numerusform>
            <numerusform>Il donne à la rangée {row} au plus %n pions bien placés, et non {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code would give row(s) {rows} another reply, which is drawn on the board.</source>
        <translation>
            <numerusform>Le code donnerait une autre réponse à la rangée {rows}. Elle est dessinée sur le plateau.</numerusform>
            <numerusform>Le code donnerait d’autres réponses aux rangées {rows}. Elles sont dessinées sur le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one code is left, so the best guess is that code.</source>
        <translation>Il ne reste qu’un code&#xa0;: c’est donc le meilleur essai.</translation>
    </message>
    <message numerus="yes">
        <source>The best guess leaves at most %Ln code(s).</source>
        <translation>
            <numerusform>Le meilleur essai laisse au plus %Ln code.</numerusform>
            <numerusform>Le meilleur essai laisse au plus %Ln codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours splits the codes just as the best does.</source>
        <translation>Le vôtre répartit les codes exactement comme le meilleur.</translation>
    </message>
    <message numerus="yes">
        <source>Yours can leave %Ln code(s); the best leaves at most {best}.</source>
        <translation>
            <numerusform>Le vôtre peut laisser %Ln code&#xa0;; le meilleur en laisse au plus {best}.</numerusform>
            <numerusform>Le vôtre peut laisser %Ln codes&#xa0;; le meilleur en laisse au plus {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play</source>
        <extracomment>The names of strategies, from here to &quot;Most replies&quot;.</extracomment>
        <translation>Jeu parfait</translation>
    </message>
    <message>
        <source>Fewest codes left</source>
        <translation>Le moins de codes</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Le plus d’information</translation>
    </message>
    <message>
        <source>Most replies</source>
        <translation>Le plus de réponses</translation>
    </message>
    <message>
        <source>Donald Knuth picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>Donald Knuth choisit l’essai dont la pire réponse laisse le moins de codes.</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Cette stratégie vise le moins d’essais possible en moyenne.</translation>
    </message>
    <message>
        <source>It picks the guess that leaves the fewest codes on average.</source>
        <translation>Cette stratégie choisit l’essai qui laisse le moins de codes en moyenne.</translation>
    </message>
    <message>
        <source>It picks the guess whose reply is hardest to foresee.</source>
        <translation>Cette stratégie choisit l’essai dont la réponse est la plus difficile à prévoir.</translation>
    </message>
    <message>
        <source>It picks the guess that can get the most different replies.</source>
        <translation>Cette stratégie choisit l’essai qui peut recevoir le plus de réponses différentes.</translation>
    </message>
    <message>
        <source>With so many codes, its guesses are estimates.</source>
        <translation>Avec autant de codes, ses essais sont des estimations.</translation>
    </message>
    <message numerus="yes">
        <source>The last code is cracked in row %n.</source>
        <translation>
            <numerusform>Le dernier code est trouvé à la rangée %n.</numerusform>
            <numerusform>Le dernier code est trouvé à la rangée %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln game(s) take {total} guesses in all: {average} on average, and {most} at most.</source>
        <translation>
            <numerusform>Pour %Ln partie, il faut {total} essais en tout&#xa0;: {average} en moyenne et {most} au plus.</numerusform>
            <numerusform>Ses %Ln parties demandent {total} essais en tout&#xa0;: {average} en moyenne et {most} au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Fill in the code, and new rows will score themselves.</source>
        <translation>Indiquez le code, et les nouvelles rangées recevront leur réponse toutes seules.</translation>
    </message>
    <message>
        <source>This is the moment before row {row}. Enter keeps a change to it.</source>
        <translation>Voici la position avant la rangée {row}. Entrée garde votre modification.</translation>
    </message>
    <message>
        <source>This game is won. Click any row to look into it.</source>
        <translation>Cette partie est gagnée. Cliquez sur une rangée pour l’examiner.</translation>
    </message>
    <message>
        <source>The board is full. Click any row to look into it.</source>
        <translation>Le plateau est plein. Cliquez sur une rangée pour l’examiner.</translation>
    </message>
    <message>
        <source>Set its reply below, or type both numbers, and press Enter.</source>
        <translation>Indiquez sa réponse ci-dessous, ou tapez les deux nombres, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Enter or paste any game, from a real board or another app.</source>
        <translation>Saisissez ou collez une partie, venue d’un vrai plateau ou d’une autre application.</translation>
    </message>
    <message>
        <source>Fill the next row, or click a row to change it.</source>
        <translation>Remplissez la rangée suivante, ou cliquez sur une rangée pour la modifier.</translation>
    </message>
    <message>
        <source>These rows are from a game that you have not finished. Analysing them counts as help, and a win with help sets no record.</source>
        <translation>Ces rangées viennent d’une partie que vous n’avez pas finie. Les analyser compte comme une aide, et une victoire avec aide ne bat aucun record.</translation>
    </message>
    <message>
        <source>Just one code fits these rows. Would you like to find it?</source>
        <translation>Un seul code convient à ces rangées. Voulez-vous le trouver&#xa0;?</translation>
    </message>
    <message>
        <source>Only one code fits: {pegs}.</source>
        <translation>Un seul code est compatible&#xa0;: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s).</source>
        <translation>
            <numerusform>%Ln code compatible.</numerusform>
            <numerusform>%Ln codes compatibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisHeader</name>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Sur mesure…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Paste a game, one row to a line, like 1122 1 0</source>
        <translation>Coller une partie, une rangée par ligne, comme 1122 1 0</translation>
    </message>
    <message>
        <source>Copy the rows as text</source>
        <translation>Copier les rangées sous forme de texte</translation>
    </message>
    <message>
        <source>Begin an empty board. This one is kept under Earlier boards.</source>
        <translation>Commencer un plateau vide. Celui-ci est gardé dans «&#xa0;Anciens plateaux&#xa0;».</translation>
    </message>
    <message>
        <source>Earlier boards…</source>
        <translation>Anciens plateaux…</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <extracomment>Short for &quot;Earlier boards…&quot;, in a small window.</extracomment>
        <translation>Anciens…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Deductions</source>
        <translation>Déductions</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Corriger les réponses</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimé</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Le coach n’a pas réussi ce calcul.</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>qwerty</source>
        <extracomment>The keyboard that most who speak this language use: qwerty, qwertz or azerty.</extracomment>
        <translation>azerty</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Export history</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Importer un historique</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Backups (*.json)</source>
        <translation>Sauvegardes (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Games exported: %Ln. They are in {path}.</source>
        <translation>
            <numerusform>%Ln partie exportée dans {path}.</numerusform>
            <numerusform>%Ln parties exportées dans {path}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards of Analyse: {count}.</source>
        <translation>Plateaux d’analyse&#xa0;: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>Damaged games left out: %Ln.</source>
        <translation>
            <numerusform>%Ln partie endommagée a été laissée de côté.</numerusform>
            <numerusform>%Ln parties endommagées ont été laissées de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup has your unsaved work but not the rest, as the file of saved games cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>La sauvegarde contient ce qui n’était pas enregistré, mais pas le reste, car le fichier des parties enregistrées est illisible. {cause}</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {updated}. Already here: {known}.</source>
        <translation>Parties ajoutées&#xa0;: {added}. Mises à jour&#xa0;: {updated}. Déjà présentes&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>Your progress in Learn was brought up to date too.</source>
        <translation>Vos progrès dans «&#xa0;Apprendre&#xa0;» ont aussi été mis à jour.</translation>
    </message>
    <message>
        <source>Nothing was changed. {path} cannot be used. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Rien n’a été modifié. Impossible d’utiliser {path}. {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>9 and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 9 and 0&quot;.</extracomment>
        <translation>9 et 0</translation>
    </message>
    <message>
        <source>{last} and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 6 and 0&quot;.</extracomment>
        <translation>{last} et 0</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Slot {number}: {peg}</source>
        <translation>Case {number}&#xa0;: {peg}</translation>
    </message>
    <message>
        <source>Guess {number}: not played</source>
        <translation>Essai {number}&#xa0;: pas joué</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}. {exact} in place, {misplaced} misplaced.</source>
        <translation>Essai {number}&#xa0;: {pegs}. Bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}.</translation>
    </message>
    <message>
        <source>Code: hidden</source>
        <translation>Code&#xa0;: caché</translation>
    </message>
    <message>
        <source>Code: {pegs}</source>
        <translation>Code&#xa0;: {pegs}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ouvert</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>exclu</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>certain</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}&#xa0;: {value}</translation>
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
        <translation>Plateau sur mesure</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>Les pions sont</translation>
    </message>
    <message>
        <source>Pegs in a row</source>
        <translation>Pions par rangée</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Sortes de pions</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Pegs may repeat in the code</source>
        <translation>Les pions peuvent se répéter dans le code</translation>
    </message>
    <message>
        <source>Suggest only guesses that fit the replies</source>
        <translation>Ne proposer que des essais compatibles avec les réponses</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>Utiliser ce plateau</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln code possible.</numerusform>
            <numerusform>%Ln codes possibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <extracomment>Lines of play that were tried.</extracomment>
        <translation>
            <numerusform>%Ln suite</numerusform>
            <numerusform>%Ln suites</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardParts</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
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
            <numerusform>%Ln code</numerusform>
            <numerusform>%Ln codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>Breaking</name>
    <message>
        <source>Break a code</source>
        <translation>Trouver un code</translation>
    </message>
    <message>
        <source>The computer hides it</source>
        <translation>L’ordinateur le cache</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>I checked, and every code that fits has that.</source>
        <translation>J’ai vérifié&#xa0;: c’est le cas dans tous les codes compatibles.</translation>
    </message>
    <message>
        <source>No code that fits has {placed}, so let go of it.</source>
        <extracomment>{placed} is a held peg, such as &quot;red in slot 1&quot;.</extracomment>
        <translation>Aucun code compatible n’a {placed}, donc ne gardez pas ce pion.</translation>
    </message>
    <message>
        <source>No code that fits has all that you are holding, so let go of {placed}.</source>
        <translation>Aucun code compatible n’a tout ce que vous gardez, donc ne gardez pas {placed}.</translation>
    </message>
    <message>
        <source>I tried the other ways, and none fits what you have so far.</source>
        <translation>J’ai essayé les autres façons, et aucune n’est compatible avec ce que vous avez déjà.</translation>
    </message>
    <message>
        <source>I tried the other ways, and each clashes with row {rows}.</source>
        <extracomment>{rows} is &quot;2&quot;, or a list such as &quot;1, 2 or 4&quot;.</extracomment>
        <translation>J’ai essayé les autres façons, et chacune contredit la rangée {rows}.</translation>
    </message>
    <message>
        <source>I checked, and every word on my list that fits has that.</source>
        <translation>J’ai vérifié&#xa0;: c’est le cas dans tous les mots compatibles de ma liste.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has {placed}, so let go of it.</source>
        <translation>Aucun mot compatible de ma liste n’a {placed}, donc ne gardez pas cette lettre.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has all that you are holding, so let go of {placed}.</source>
        <translation>Aucun mot compatible de ma liste n’a tout ce que vous gardez, donc ne gardez pas {placed}.</translation>
    </message>
    <message>
        <source>No other way leads to a word on my list that fits.</source>
        <translation>Aucune autre façon ne mène à un mot compatible de ma liste.</translation>
    </message>
    <message>
        <source>Fill the gaps to make a word that still fits. Try {code}.</source>
        <translation>Comblez les vides pour former un mot qui convient toujours. Essayez {code}.</translation>
    </message>
    <message>
        <source>Only one word on my list fits now: {code}.</source>
        <translation>Un seul mot de ma liste est encore compatible&#xa0;: {code}.</translation>
    </message>
    <message numerus="yes">
        <source>Your row is full, and it fits row(s) {rows} too.</source>
        <translation>
            <numerusform>Votre rangée est pleine, et elle est aussi compatible avec la rangée {rows}.</numerusform>
            <numerusform>Votre rangée est pleine, et elle est aussi compatible avec les rangées {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with what you uncovered: {placed}.</source>
        <extracomment>In all of these, {placed} is a list such as &quot;red in slot 1 and blue in slot 3&quot;.</extracomment>
        <translation>Commencez par ce que vous avez dévoilé&#xa0;: {placed}.</translation>
    </message>
    <message>
        <source>Keep what you are holding: {placed}.</source>
        <translation>Laissez en place ce que vous gardez&#xa0;: {placed}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so let go of {placed}.</source>
        <translation>La rangée {row} n’a rien reçu, donc ne gardez pas {placed}.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, so let go of {placed}.</source>
        <translation>La rangée {row} n’a aucun pion bien placé, donc ne gardez pas {placed}.</translation>
    </message>
    <message>
        <source>No row has been played, so there is nothing to fit yet.</source>
        <translation>Aucune rangée n’a été jouée, il n’y a donc encore rien à respecter.</translation>
    </message>
    <message>
        <source>Try {code}, which is a good start.</source>
        <translation>Essayez {code}&#xa0;: c’est un bon début.</translation>
    </message>
    <message>
        <source>Every row now has what it needs.</source>
        <translation>Chaque rangée a maintenant ce qu’il lui faut.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in no played row, so every row will still fit.</source>
        <translation>
            <numerusform>{pegs} n’est dans aucune rangée jouée, donc toutes resteront respectées.</numerusform>
            <numerusform>{pegs} ne sont dans aucune rangée jouée, donc toutes resteront respectées.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can use {pegs} again, and every row will still fit.</source>
        <translation>Vous pouvez réutiliser {pegs}&#xa0;: toutes les rangées resteront respectées.</translation>
    </message>
    <message>
        <source>Nothing else would fit, so put {placed}.</source>
        <translation>Rien d’autre ne serait compatible, donc mettez {placed}.</translation>
    </message>
    <message>
        <source>{peg} to slot {slot}</source>
        <extracomment>One of the {moves} that follow &quot;move&quot;.</extracomment>
        <translation>{peg} en case {slot}</translation>
    </message>
    <message>
        <source>You have {outranked} elsewhere too, but each peg of this row counts only once.</source>
        <translation>Vous avez aussi {outranked} ailleurs, mais chaque pion de cette rangée ne compte qu’une fois.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place and {misplaced} to move.</source>
        <extracomment>{exact} and {misplaced} are the words for numbers of pegs, such as &quot;one&quot; and &quot;two&quot;.</extracomment>
        <translation>La rangée {row} en a {exact} en place et {misplaced} à déplacer.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place.</source>
        <translation>La rangée {row} en a {exact} en place.</translation>
    </message>
    <message>
        <source>Row {row} has {misplaced} to move.</source>
        <translation>La rangée {row} en a {misplaced} à déplacer.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so drop {dropped}.</source>
        <translation>La rangée {row} n’a rien reçu, donc écartez {dropped}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, and all its pegs are dropped already.</source>
        <translation>La rangée {row} n’a rien reçu, et tous ses pions sont déjà écartés.</translation>
    </message>
    <message>
        <source>You already have {same} in place, and {elsewhere} elsewhere.</source>
        <translation>Vous avez déjà {same} à la même place, et {elsewhere} ailleurs.</translation>
    </message>
    <message numerus="yes">
        <source>You already have {same} in the same slot(s).</source>
        <translation>
            <numerusform>Vous avez déjà {same} dans la même case.</numerusform>
            <numerusform>Vous avez déjà {same} dans les mêmes cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already have {elsewhere} in other slot(s).</source>
        <translation>
            <numerusform>Vous avez déjà {elsewhere} dans une autre case.</numerusform>
            <numerusform>Vous avez déjà {elsewhere} dans d’autres cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is just right.</source>
        <translation>C’est juste ce qu’il faut.</translation>
    </message>
    <message>
        <source>That is enough, so do not use {used_up} again.</source>
        <translation>Cela suffit, donc ne remettez plus {used_up}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}.</source>
        <translation>Cela suffit, donc écartez {dropped}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}, and do not use {used_up} again.</source>
        <translation>Cela suffit, donc écartez {dropped}, et ne remettez plus {used_up}.</translation>
    </message>
    <message>
        <source>You have dropped {pegs}.</source>
        <translation>Vous avez déjà écarté {pegs}.</translation>
    </message>
    <message>
        <source>You cannot use {pegs} again.</source>
        <translation>Vous ne pouvez plus remettre {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>Only {kept} can still stay in place, so keep it/them.</source>
        <translation>
            <numerusform>Il n’y a plus que {kept} qui puisse rester en place, donc laissez-y ce pion.</numerusform>
            <numerusform>Il n’y a plus que {kept} qui puissent rester en place, donc laissez-y ces pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {moving} to move.</source>
        <translation>Il reste donc à déplacer {moving}.</translation>
    </message>
    <message>
        <source>Put {placed}.</source>
        <translation>Mettez {placed}.</translation>
    </message>
    <message>
        <source>It can only go in slot {slot}.</source>
        <translation>Ce pion ne peut aller qu’en case {slot}.</translation>
    </message>
    <message>
        <source>There is only one way: {placed}.</source>
        <translation>Il n’y a qu’une façon&#xa0;: {placed}.</translation>
    </message>
    <message>
        <source>Drop {dropped}.</source>
        <extracomment>To drop a colour is to leave it out of the guess.</extracomment>
        <translation>Écartez {dropped}.</translation>
    </message>
    <message>
        <source>Move {moves}.</source>
        <translation>Déplacez {moves}.</translation>
    </message>
    <message>
        <source>Move {moves}, and drop {dropped}.</source>
        <translation>Déplacez {moves}, et écartez {dropped}.</translation>
    </message>
    <message>
        <source>Keep {kept}.</source>
        <translation>Laissez {kept} en place.</translation>
    </message>
    <message>
        <source>Keep {kept}, and drop {dropped}.</source>
        <translation>Laissez {kept} en place, et écartez {dropped}.</translation>
    </message>
    <message>
        <source>Keep {kept}, and move {moves}.</source>
        <translation>Laissez {kept} en place, et déplacez {moves}.</translation>
    </message>
    <message>
        <source>Keep {kept}, move {moves}, and drop {dropped}.</source>
        <translation>Laissez {kept} en place, déplacez {moves}, et écartez {dropped}.</translation>
    </message>
    <message>
        <source>Do not use {used_up} again.</source>
        <translation>Ne remettez plus {used_up}.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, which rules out {placed}.</source>
        <translation>La rangée {row} n’a aucun pion bien placé, ce qui exclut {placed}.</translation>
    </message>
    <message>
        <source>Row {row} has enough in place, which rules out {placed}.</source>
        <translation>La rangée {row} a déjà assez de pions bien placés, ce qui exclut {placed}.</translation>
    </message>
    <message>
        <source>Try {placed}.</source>
        <translation>Essayez {placed}.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A number of pegs, without the noun.</extracomment>
        <translation>un</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>{peg} (slot {slot})</source>
        <translation>{peg} (case {slot})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} in slot(s) {slots}</source>
        <translation>
            <numerusform>{peg} en case {slots}</numerusform>
            <numerusform>{peg} en cases {slots}</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>A label of about six letters, on a line in which the coach chooses among several ways.</extracomment>
        <translation>Choix</translation>
    </message>
    <message>
        <source>This is a choice.</source>
        <translation>C’est un choix.</translation>
    </message>
    <message>
        <source>So</source>
        <extracomment>A label of about six letters, on a line that follows from those before it.</extracomment>
        <translation>Donc</translation>
    </message>
    <message>
        <source>This follows.</source>
        <translation>Cela en découle.</translation>
    </message>
</context>
<context>
    <name>BuildCard</name>
    <message>
        <source>Build a guess that fits</source>
        <translation>Bâtir un essai compatible</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} sur {total}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Round marks are Classic and square ones are Word, with the guesses that you took. Diamonds are puzzles. Filled marks count for a streak.</source>
        <translation>Les ronds sont pour «&#xa0;Classique&#xa0;» et les carrés pour «&#xa0;Mot&#xa0;», avec votre nombre d’essais. Les losanges sont les énigmes. Les marques pleines comptent pour une série.</translation>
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
        <translation>Au crayon</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Set a code for a friend</source>
        <translation>Défier un proche</translation>
    </message>
    <message>
        <source>Send it as a short game code</source>
        <translation>Votre code tient dans une courte clé</translation>
    </message>
    <message>
        <source>A code for a friend</source>
        <translation>Un code pour un proche</translation>
    </message>
    <message>
        <source>Fill in the code that they must crack</source>
        <translation>Composez le code à trouver</translation>
    </message>
    <message>
        <source>Send them the game code</source>
        <translation>Envoyez la clé de partie</translation>
    </message>
    <message>
        <source>Your friend copies your message, and pastes it into Mastermind.</source>
        <translation>Votre proche copie votre message et le colle dans Mastermind.</translation>
    </message>
    <message>
        <source>You hide a code, and a friend tries to find it before the rows run out.</source>
        <translation>Vous cachez un code, et un proche essaie de le trouver avant la dernière rangée.</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Copier la clé</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>3 pegs, 5 colours: a gentle start</source>
        <translation>3 pions, 5 couleurs&#xa0;: pour débuter</translation>
    </message>
    <message>
        <source>4 pegs, 6 colours, 10 rows</source>
        <translation>4 pions, 6 couleurs, 10 rangées</translation>
    </message>
    <message>
        <source>5 pegs, 8 colours, 12 rows</source>
        <translation>5 pions, 8 couleurs, 12 rangées</translation>
    </message>
    <message>
        <source>Four different digits: the original</source>
        <translation>4 chiffres différents&#xa0;: l’original</translation>
    </message>
    <message>
        <source>Three digits, as in the newspaper</source>
        <translation>Trois chiffres, comme dans le journal</translation>
    </message>
    <message>
        <source>Up to 8 pegs; holes or digits</source>
        <translation>Jusqu’à 8 pions&#xa0;; trous ou chiffres</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Open a friend’s code…</source>
        <translation>Ouvrir une clé de partie…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Not available for {name}</source>
        <translation>Indisponible pour «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln code possible.</numerusform>
            <numerusform>%Ln codes possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hole takes the place of the tenth colour.</source>
        <translation>Le trou remplace la dixième couleur.</translation>
    </message>
    <message>
        <source>With fewer colours than pegs, colours must repeat.</source>
        <translation>Avec moins de couleurs que de pions, les couleurs doivent se répéter.</translation>
    </message>
    <message>
        <source>With so few colours, something must repeat.</source>
        <translation>Avec si peu de couleurs, les répétitions sont inévitables.</translation>
    </message>
    <message>
        <source>With so few digits, some must repeat.</source>
        <translation>Avec si peu de chiffres, certains doivent se répéter.</translation>
    </message>
</context>
<context>
    <name>ChooserOptions</name>
    <message>
        <source>Pegs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Sortes de pions</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>Les pions sont</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>Before the list of the word game&apos;s languages.</extracomment>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>Permettre les répétitions</translation>
    </message>
    <message>
        <source>Hard mode: every guess must fit the replies</source>
        <translation>Mode expert&#xa0;: tout essai doit être compatible</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time: {time}</source>
        <translation>Temps&#xa0;: {time}</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Knuth’s method</source>
        <extracomment>Donald Knuth&apos;s method.</extracomment>
        <translation>La méthode de Knuth</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Un amateur</translation>
    </message>
    <message>
        <source>It is the only code left.</source>
        <translation>C’est le seul code qui reste.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {left} codes stay(s).</source>
        <translation>
            <numerusform>Quelle que soit la réponse, il restera au plus %Ln des {left} codes.</numerusform>
            <numerusform>Quelle que soit la réponse, il restera au plus %Ln des {left} codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is simply one of the codes that fit.</source>
        <translation>C’est simplement l’un des codes compatibles.</translation>
    </message>
    <message>
        <source>It could be the code, and its reply will tell you a lot.</source>
        <translation>Ce pourrait être le code, et sa réponse vous en apprendra beaucoup.</translation>
    </message>
    <message>
        <source>It cannot be the code, but its reply will tell you a lot.</source>
        <translation>Ce ne peut pas être le code, mais sa réponse vous en apprendra beaucoup.</translation>
    </message>
    <message>
        <source>No other guess can promise fewer.</source>
        <translation>Aucun autre essai n’en garantit moins.</translation>
    </message>
    <message>
        <source>In the rows left it can crack {winnable} of them.</source>
        <translation>Avec les rangées qui restent, il permet d’en trouver {winnable}.</translation>
    </message>
    <message>
        <source>It needs {average} guesses on average, the fewest.</source>
        <translation>Il demande {average} essais en moyenne, le minimum.</translation>
    </message>
    <message>
        <source>It needs about {average} guesses on average.</source>
        <translation>Il demande environ {average} essais en moyenne.</translation>
    </message>
    <message>
        <source>With so many codes, I cannot prove that it is the best.</source>
        <translation>Avec autant de codes, je ne peux pas prouver que c’est le meilleur.</translation>
    </message>
    <message>
        <source>Too many codes fit to list them all. Shown: {shown} of {left}.</source>
        <extracomment>Both numbers are in the thousands at least.</extracomment>
        <translation>Trop de codes sont compatibles pour tous les lister. Affichés&#xa0;: {shown} sur {left}.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécis</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Open a friend’s code</source>
        <translation>Ouvrir une clé de partie</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Clé de partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Paste the game code, or the whole message that holds it.</source>
        <translation>Collez la clé de partie, ou tout le message qui la contient.</translation>
    </message>
    <message>
        <source>That is over 10,000 characters.</source>
        <translation>Cela dépasse 10&#xa0;000 caractères.</translation>
    </message>
    <message>
        <source>There is no game code here. One begins with MM1 or MM2.</source>
        <translation>Il n’y a pas de clé de partie ici. Une clé commence par MM1 ou MM2.</translation>
    </message>
    <message>
        <source>This game code is mistyped or incomplete.</source>
        <translation>Cette clé est mal saisie ou incomplète.</translation>
    </message>
    <message>
        <source>This game code is mistyped, or needs a newer Mastermind.</source>
        <translation>Cette clé est mal saisie, ou demande un Mastermind plus récent.</translation>
    </message>
</context>
<context>
    <name>CodeGroups</name>
    <message>
        <source>Your guess</source>
        <translation>Votre essai</translation>
    </message>
    <message>
        <source>The better guess</source>
        <translation>Un meilleur essai</translation>
    </message>
</context>
<context>
    <name>CodeList</name>
    <message>
        <source>Codes that still fit</source>
        <translation>Codes encore compatibles</translation>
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
            <numerusform>code possible</numerusform>
            <numerusform>codes possibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of {total} codes still fit(s)</source>
        <translation>
            <numerusform>code possible sur {total}</numerusform>
            <numerusform>codes possibles sur {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>Codes left: {count}</source>
        <translation>Codes restants&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Counting the codes</source>
        <translation>Décompte des codes</translation>
    </message>
</context>
<context>
    <name>CodesPage</name>
    <message>
        <source>These codes give every row its reply.</source>
        <translation>Ces codes donnent à chaque rangée sa réponse.</translation>
    </message>
    <message>
        <source>Choose one to fill the row.</source>
        <translation>Choisissez-en un pour remplir la rangée.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>red</source>
        <extracomment>The colours as labels and in lists. Those in sentences are under Fact.</extracomment>
        <translation>rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>turquoise</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>hole</source>
        <extracomment>A slot that is left empty on purpose. It must differ from &quot;empty&quot;, for one not filled.</extracomment>
        <translation>trou</translation>
    </message>
</context>
<context>
    <name>ConflictPage</name>
    <message>
        <source>A slip is easily made. Open a row to change or delete it.</source>
        <translation>Une erreur est vite arrivée. Ouvrez une rangée pour la modifier ou la supprimer.</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>Rangée {row}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>I am ready</source>
        <translation>C’est parti</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>{variant}, daily</source>
        <translation>{variant}, défi du jour</translation>
    </message>
    <message>
        <source>Daily {name} {day}</source>
        <extracomment>{name} is that of a variant, and {day} counts the dailies. In a narrow window, whatever comes before a &quot; · &quot; is left out.</extracomment>
        <translation>{name} · Défi du jour {day}</translation>
    </message>
    <message>
        <source>Daily {name} practice {day}</source>
        <translation>{name} · Entraînement {day}</translation>
    </message>
    <message>
        <source>Give up? A daily has one try, and a streak would end here.</source>
        <translation>Abandonner&#xa0;? Le défi du jour ne se joue qu’une fois, et une série s’arrêterait là.</translation>
    </message>
    <message>
        <source>A win with help does not add to your streak.</source>
        <translation>Une victoire avec aide ne prolonge pas votre série.</translation>
    </message>
    <message>
        <source>Take help? A win with help does not add to your streak.</source>
        <translation>Prendre de l’aide&#xa0;? Une victoire avec aide ne prolonge pas votre série.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln</source>
        <translation>
            <numerusform>Série&#xa0;: %Ln jour</numerusform>
            <numerusform>Série&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Pas encore fini</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Il vous a échappé</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Résolue du premier coup</translation>
    </message>
    <message>
        <source>Solved, with help</source>
        <translation>Résolue, avec de l’aide</translation>
    </message>
    <message>
        <source>Solved, as practice</source>
        <translation>Résolue, à l’entraînement</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses, in these three.</extracomment>
        <translation>
            <numerusform>Trouvé en %n</numerusform>
            <numerusform>Trouvé en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, with help</source>
        <translation>
            <numerusform>Trouvé en %n, avec aide</numerusform>
            <numerusform>Trouvé en %n, avec aide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, as practice</source>
        <translation>
            <numerusform>Trouvé en %n, pour s’entraîner</numerusform>
            <numerusform>Trouvé en %n, pour s’entraîner</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>easy</source>
        <extracomment>These three say how hard the day&apos;s puzzle is.</extracomment>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>Win today’s to start a streak.</source>
        <translation>Gagnez aujourd’hui pour lancer une série.</translation>
    </message>
    <message>
        <source>Solve today’s to start a streak.</source>
        <translation>Trouvez la solution du jour pour lancer une série.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s).</source>
        <translation>
            <numerusform>Série&#xa0;: %Ln jour.</numerusform>
            <numerusform>Série&#xa0;: %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tomorrow is a fresh start.</source>
        <translation>Demain, tout recommence.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln.</source>
        <translation>
            <numerusform>Votre record&#xa0;: %Ln.</numerusform>
            <numerusform>Votre record&#xa0;: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play as practice</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Daily</source>
        <translation>Défis</translation>
    </message>
    <message numerus="yes">
        <source>The next ones come at midnight, in under %n hour(s).</source>
        <translation>
            <numerusform>Les prochains arrivent à minuit, dans moins d’une heure.</numerusform>
            <numerusform>Les prochains arrivent à minuit, dans moins de %n heures.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same codes for everyone.</source>
        <translation>Les mêmes codes pour tout le monde.</translation>
    </message>
    <message>
        <source>Today, {date}</source>
        <translation>Aujourd’hui, {date}</translation>
    </message>
</context>
<context>
    <name>DeductionsPage</name>
    <message>
        <source>Enter a row and its reply, and I will show what follows from it.</source>
        <translation>Saisissez une rangée et sa réponse, et je vous montrerai ce qui en découle.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Je réfléchis…</translation>
    </message>
    <message>
        <source>Several codes still fit, so it will take another row to find the code.</source>
        <translation>Plusieurs codes sont encore compatibles&#xa0;: il faudra une autre rangée pour trouver le bon.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Dodger</name>
    <message>
        <source>It keeps changing its code</source>
        <translation>Il change sans cesse de code</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>Le Filou</translation>
    </message>
    <message>
        <source>With so many codes the Dodger cannot look ahead. It only keeps plenty in play.</source>
        <translation>Avec tant de codes, le Filou ne peut pas anticiper. Il en garde seulement beaucoup en jeu.</translation>
    </message>
    <message>
        <source>The Dodger never lies, but it keeps changing its code. It picks at random among the replies that help you least.</source>
        <translation>Le Filou ne ment jamais, mais il change sans cesse de code. Il choisit au hasard parmi les réponses qui vous aident le moins.</translation>
    </message>
    <message>
        <source>{variant}, Dodger</source>
        <translation>{variant}, Filou</translation>
    </message>
    <message>
        <source>Leave the Dodger only one code, and play it</source>
        <translation>Ne laissez qu’un code au Filou, et jouez-le</translation>
    </message>
    <message numerus="yes">
        <source>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</source>
        <extracomment>{perfect} and %n are numbers of guesses.</extracomment>
        <translation>
            <numerusform>La victoire en {perfect} vous a échappé à l’essai {row}&#xa0;: après lui, le Filou pouvait en imposer %n de plus.</numerusform>
            <numerusform>La victoire en {perfect} vous a échappé à l’essai {row}&#xa0;: après lui, le Filou pouvait en imposer %n de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That guess is good on average, which is what its grade says, but the Dodger gives you the worst case.</source>
        <translation>Cet essai est bon en moyenne, comme le dit sa note, mais le Filou vous réserve le pire cas.</translation>
    </message>
    <message>
        <source>A perfect game: nobody can do it in fewer.</source>
        <translation>Une partie parfaite&#xa0;: personne ne peut faire mieux.</translation>
    </message>
    <message>
        <source>The grades say how your guesses would do if the code stayed put.</source>
        <translation>Les notes disent ce que vaudraient vos essais contre un code fixe.</translation>
    </message>
    <message>
        <source>You left it no other code to run to.</source>
        <translation>Vous ne lui avez laissé aucun autre code où se réfugier.</translation>
    </message>
    <message numerus="yes">
        <source>Cornered in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Coincé en %n&#xa0;!</numerusform>
            <numerusform>Coincé en %n&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>The Dodger got away</source>
        <translation>Le Filou s’est échappé</translation>
    </message>
</context>
<context>
    <name>DodgerCard</name>
    <message>
        <source>Take it on</source>
        <translation>L’affronter</translation>
    </message>
    <message>
        <source>The Dodger: take it on</source>
        <translation>Affronter le Filou</translation>
    </message>
    <message>
        <source>It never lies, but it keeps changing its code. Five guesses is a perfect game.</source>
        <translation>Il ne ment jamais, mais il change sans cesse de code. Cinq essais, c’est une partie parfaite.</translation>
    </message>
    <message>
        <source>The final test</source>
        <translation>L’épreuve finale</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>Le Filou</translation>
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
        <translation>Essai {number}, en cours</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>Enter puts a row on the analysis board.</extracomment>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>EarlierBoards</name>
    <message>
        <source>Earlier boards</source>
        <translation>Anciens plateaux</translation>
    </message>
    <message>
        <source>There are none yet. When you clear or replace a board, it is kept here.</source>
        <translation>Il n’y en a pas encore. Quand vous videz ou remplacez un plateau, il est gardé ici.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>The file that holds your boards cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence about that file.</extracomment>
        <translation>Impossible de lire le fichier qui contient vos plateaux. {cause}</translation>
    </message>
    <message>
        <source>Delete this board? This cannot be undone.</source>
        <translation>Supprimer ce plateau&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The file that holds this board cannot be changed. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file of saved games.</extracomment>
        <translation>Impossible de modifier le fichier qui contient ce plateau. {cause}</translation>
    </message>
</context>
<context>
    <name>EitherOrLine</name>
    <message>
        <source>Rub out this line</source>
        <translation>Gommer cette note</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The details could not be saved to a file.</source>
        <translation>Les détails n’ont pas pu être enregistrés dans un fichier.</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Les détails sont enregistrés dans {path}</translation>
    </message>
    <message>
        <source>Something went wrong inside Mastermind.</source>
        <translation>Quelque chose s’est mal passé dans Mastermind.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Erreur inattendue</translation>
    </message>
    <message>
        <source>Mastermind has been updated. Restart it to carry on where you left off.</source>
        <translation>Mastermind a été mis à jour. Redémarrez-le pour reprendre là où vous en étiez.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Redémarrer</translation>
    </message>
    <message>
        <source>Mastermind has been moved or removed, so this copy needs to close. Your games are kept.</source>
        <translation>Mastermind a été déplacé ou supprimé et doit donc se fermer. Vos parties sont conservées.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>ExamplePeg</name>
    <message>
        <source>Code peg {slot}: {peg}</source>
        <translation>Pion {slot} du code&#xa0;: {peg}</translation>
    </message>
    <message>
        <source>Guess peg {slot}: {peg}</source>
        <translation>Pion {slot} de l’essai&#xa0;: {peg}</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Show me how</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Try that turn again</source>
        <translation>Rejouez ce coup</translation>
    </message>
    <message>
        <source>example, step {number} of {total}</source>
        <translation>exemple, étape {number} sur {total}</translation>
    </message>
    <message>
        <source>exercise {number} of {total}</source>
        <translation>exercice {number} sur {total}</translation>
    </message>
    <message>
        <source>turn {number} of {total}</source>
        <translation>coup {number} sur {total}</translation>
    </message>
    <message>
        <source>The pegs have been swapped around, so think it through afresh.</source>
        <translation>Les pions ont été échangés, alors reprenez le raisonnement.</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Pas tout à fait. Réessayez&#xa0;!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>That was the last lesson. The whole method fits on one card, which you can keep open while you play, or print.</source>
        <translation>C’était la dernière leçon. Toute la méthode tient sur une carte, à garder ouverte en jouant ou à imprimer.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>with the coach</source>
        <translation>avec le coach</translation>
    </message>
    <message>
        <source>Watch the coach</source>
        <translation>Observez</translation>
    </message>
    <message>
        <source>Now together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>When you have put that right, check again.</source>
        <translation>Une fois cela corrigé, validez de nouveau.</translation>
    </message>
    <message>
        <source>That is it. Now check your answer.</source>
        <translation>C’est cela. Validez maintenant.</translation>
    </message>
    <message>
        <source>Right at once and without help: {count} of {total}.</source>
        <translation>Du premier coup et sans aide&#xa0;: {count} sur {total}.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Get your method card</source>
        <translation>Voir la carte de la méthode</translation>
    </message>
    <message>
        <source>Help counts against this round’s stars.</source>
        <translation>L’aide coûte des étoiles dans cette série.</translation>
    </message>
    <message>
        <source>This is only practice.</source>
        <translation>Ce n’est qu’un entraînement.</translation>
    </message>
    <message>
        <source>More help costs nothing in this exercise.</source>
        <translation>Plus d’aide ne coûte rien dans cet exercice.</translation>
    </message>
    <message>
        <source>What reply does this guess earn?</source>
        <translation>Quelle réponse reçoit cet essai&#xa0;?</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in the code</source>
        <translation>Marquez les couleurs qui ne peuvent pas être dans le code</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in slot {slot}</source>
        <translation>Marquez les couleurs qui ne peuvent pas être en case {slot}</translation>
    </message>
    <message>
        <source>Mark every colour that must be in the code</source>
        <translation>Marquez les couleurs qui sont forcément dans le code</translation>
    </message>
    <message>
        <source>Mark the colour that must be in slot {slot}</source>
        <translation>Marquez la couleur qui est forcément en case {slot}</translation>
    </message>
    <message>
        <source>Find the only code that fits</source>
        <translation>Trouvez le seul code compatible</translation>
    </message>
    <message>
        <source>Make a code that fits every row</source>
        <translation>Composez un code compatible avec toutes les rangées</translation>
    </message>
    <message>
        <source>Choose the best kind of opening</source>
        <translation>Choisissez le meilleur type d’ouverture</translation>
    </message>
    <message>
        <source>Choose a good guess</source>
        <translation>Choisissez un bon essai</translation>
    </message>
    <message>
        <source>Crack the code with guesses that fit</source>
        <translation>Trouvez le code avec des essais compatibles</translation>
    </message>
    <message>
        <source>Crack the code by the method</source>
        <translation>Trouvez le code avec la méthode</translation>
    </message>
    <message>
        <source>Pick the code that fits every row</source>
        <translation>Choisissez le code compatible avec chaque rangée</translation>
    </message>
    <message>
        <source>Choose the method’s guess</source>
        <translation>Choisissez l’essai de la méthode</translation>
    </message>
    <message>
        <source>Make sure of a win in five</source>
        <translation>Assurez la victoire en cinq</translation>
    </message>
    <message>
        <source>Split the codes into three groups or more</source>
        <translation>Séparez les codes en trois groupes ou plus</translation>
    </message>
    <message>
        <source>Set both numbers under the board, or type them. Then check.</source>
        <translation>Indiquez les deux nombres sous le plateau, ou tapez-les. Puis validez.</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes. Or give your answer by clicking a colour by the board.</source>
        <translation>Un clic dans la grille pour non, deux pour oui. Ou répondez en cliquant sur une couleur près du plateau.</translation>
    </message>
    <message>
        <source>Click a colour by the board, or type its number, to mark it or to clear it.</source>
        <translation>Cliquez sur une couleur près du plateau, ou tapez son numéro, pour mettre ou ôter sa marque.</translation>
    </message>
    <message>
        <source>Pick one of these, or fill the row yourself. Then check.</source>
        <translation>Choisissez-en un, ou remplissez la rangée vous-même. Puis validez.</translation>
    </message>
    <message>
        <source>Fill the empty row from the pegs by the board. Then check.</source>
        <translation>Remplissez la rangée vide avec les pions près du plateau. Puis validez.</translation>
    </message>
    <message>
        <source>This cannot be the code.</source>
        <translation>Ce ne peut pas être le code.</translation>
    </message>
    <message>
        <source>As the code, it would have given every reply on the board.</source>
        <translation>Si c’était le code, il aurait donné toutes les réponses du plateau.</translation>
    </message>
    <message>
        <source>The method allows {code}, for example.</source>
        <translation>La méthode permet par exemple {code}.</translation>
    </message>
    <message>
        <source>There is more to mark. These steps show why.</source>
        <translation>Il reste quelque chose à marquer. Ces étapes montrent pourquoi.</translation>
    </message>
    <message>
        <source>You cannot be sure about {peg}. The code might be {code}, which fits every row.</source>
        <translation>Rien n’est sûr pour {peg}. Le code pourrait être {code}, qui est compatible avec toutes les rangées.</translation>
    </message>
    <message>
        <source>It is not bad, but the best is a pair and two singles, in colours that can be in the code.</source>
        <translation>Ce n’est pas mal, mais le mieux est une paire et deux pions seuls, de couleurs qui peuvent être dans le code.</translation>
    </message>
    <message>
        <source>This cannot be the code, and a guess that can would do better.</source>
        <translation>Ce ne peut pas être le code, et un essai qui peut l’être ferait mieux.</translation>
    </message>
    <message>
        <source>The card opens with {code}.</source>
        <translation>La carte ouvre avec {code}.</translation>
    </message>
    <message>
        <source>That has the same shape as the card’s guess, {code}.</source>
        <translation>C’est la même forme que l’essai de la carte&#xa0;: {code}.</translation>
    </message>
    <message>
        <source>For this reply, the card’s guess is {code}.</source>
        <translation>Pour cette réponse, l’essai de la carte est {code}.</translation>
    </message>
    <message>
        <source>It fits, and no code that fits has more different colours.</source>
        <translation>Il est compatible, et aucun code compatible n’a plus de couleurs différentes.</translation>
    </message>
    <message>
        <source>It fits, but so does a code with more different colours.</source>
        <translation>Il est compatible, mais un code avec plus de couleurs différentes l’est aussi.</translation>
    </message>
    <message>
        <source>No other code that fits tells more of them apart.</source>
        <translation>Aucun autre code compatible n’en distingue davantage.</translation>
    </message>
    <message>
        <source>It fits, but another of the codes tells more of them apart.</source>
        <translation>Il est compatible, mais un autre de ces codes en distingue davantage.</translation>
    </message>
    <message>
        <source>Each code gives a different reply, so the next guess cannot miss.</source>
        <translation>Chaque code donne une réponse différente&#xa0;: le prochain essai ne peut pas manquer.</translation>
    </message>
    <message>
        <source>A guess that fits would make only two groups, so this test is quicker.</source>
        <translation>Un essai compatible ne ferait que deux groupes&#xa0;: ce test est donc plus rapide.</translation>
    </message>
    <message>
        <source>Too many of the codes would give this guess the same reply.</source>
        <translation>Trop de codes donneraient la même réponse à cet essai.</translation>
    </message>
    <message>
        <source>Each code, beside the reply that it would give</source>
        <translation>Chaque code, avec sa réponse</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Revenir</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>red</source>
        <extracomment>The colours as the subject or object of a sentence, with an article if they need one.</extracomment>
        <translation>le rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>le bleu</translation>
    </message>
    <message>
        <source>green</source>
        <translation>le vert</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>le jaune</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>le violet</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>l’orange</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>le turquoise</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>le rose</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>le marron</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>le gris</translation>
    </message>
    <message>
        <source>black</source>
        <translation>le noir</translation>
    </message>
    <message>
        <source>white</source>
        <translation>le blanc</translation>
    </message>
    <message>
        <source>the {digit}</source>
        <translation>le {digit}</translation>
    </message>
    <message>
        <source>the {letter}</source>
        <translation>le {letter}</translation>
    </message>
    <message>
        <source>the letters {names}</source>
        <extracomment>{names} is a list of three or more, such as &quot;A, B and C&quot;.</extracomment>
        <translation>les lettres {names}</translation>
    </message>
    <message>
        <source>the hole</source>
        <extracomment>It stands where a colour would, so it must be the same as subject and as object.</extracomment>
        <translation>le trou</translation>
    </message>
    <message>
        <source>the digits {names}</source>
        <translation>les chiffres {names}</translation>
    </message>
    <message>
        <source>{peg} ({times})</source>
        <extracomment>{times} is &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>{peg} ({times})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} (slot(s) {slots})</source>
        <translation>
            <numerusform>{peg} (case {slots})</numerusform>
            <numerusform>{peg} (cases {slots})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n fois</numerusform>
            <numerusform>%n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>deux fois</translation>
    </message>
    <message>
        <source>{peg} is in the code exactly {times}.</source>
        <translation>{peg} est exactement {times} dans le code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code at least {times}.</source>
        <translation>Supposons que {pegs} soit au moins {times} dans le code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in slot {slots}.</source>
        <translation>Supposons que {pegs} soit en case {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in the code.</source>
        <translation>Supposons que {pegs} ne soit pas dans le code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code.</source>
        <translation>Supposons que {pegs} soit dans le code.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in slot {slots}.</source>
        <translation>Supposons que {pegs} ne soit pas en case {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code only {times}.</source>
        <translation>Supposons que {pegs} soit seulement {times} dans le code.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code at least {times}.</source>
        <extracomment>In all of these, {pegs} lists colours, digits or letters, and the plural form follows how many it lists, or else the number of slots. {times} is &quot;once&quot;, &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>
            <numerusform>{pegs} est au moins {times} dans le code.</numerusform>
            <numerusform>{pegs} sont au moins {times} dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {others} or {last}.</source>
        <extracomment>&quot;Neither in slot 1 nor in slot 3&quot;. The plural form follows the pegs.</extracomment>
        <translation>
            <numerusform>{pegs} n’est ni en case {others}, ni en case {last}.</numerusform>
            <numerusform>{pegs} ne sont ni en case {others}, ni en case {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>{pegs} est en case {slots}.</numerusform>
            <numerusform>{pegs} est dans les cases {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in the code.</source>
        <translation>
            <numerusform>{pegs} n’est pas dans le code.</numerusform>
            <numerusform>{pegs} ne sont pas dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code.</source>
        <translation>
            <numerusform>{pegs} est dans le code.</numerusform>
            <numerusform>{pegs} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>{pegs} n’est pas en case {slots}.</numerusform>
            <numerusform>{pegs} ne sont pas en case {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>{pegs} est au plus {times} dans le code.</numerusform>
            <numerusform>{pegs} sont au plus {times} dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code at least {times}.</source>
        <translation>
            <numerusform>Donc {pegs} est au moins {times} dans le code.</numerusform>
            <numerusform>Donc {pegs} sont au moins {times} dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {others} or {last}.</source>
        <translation>
            <numerusform>Donc {pegs} n’est ni en case {others}, ni en case {last}.</numerusform>
            <numerusform>Donc {pegs} ne sont ni en case {others}, ni en case {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>Donc {pegs} est en case {slots}.</numerusform>
            <numerusform>Donc {pegs} est dans les cases {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in the code.</source>
        <translation>
            <numerusform>Donc {pegs} n’est pas dans le code.</numerusform>
            <numerusform>Donc {pegs} ne sont pas dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Donc {pegs} est dans le code.</numerusform>
            <numerusform>Donc {pegs} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>Donc {pegs} n’est pas en case {slots}.</numerusform>
            <numerusform>Donc {pegs} ne sont pas en case {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>Donc {pegs} est au plus {times} dans le code.</numerusform>
            <numerusform>Donc {pegs} sont au plus {times} dans le code.</numerusform>
        </translation>
    </message>
    <message>
        <source>No peg is {either}.</source>
        <extracomment>In all of these, {either} is one peg or a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>Il n’y a aucun pion qui soit {either}.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Exactement un pion est {either}.</numerusform>
            <numerusform>Exactement %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Au plus un pion est {either}.</numerusform>
            <numerusform>Au plus %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Au moins un pion est {either}.</numerusform>
            <numerusform>Au moins %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>De {least} à %n pion est {either}.</numerusform>
            <numerusform>De {least} à %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No peg in slot(s) {slots} is {either}.</source>
        <translation>
            <numerusform>Dans la case {slots}, il n’y a aucun pion qui soit {either}.</numerusform>
            <numerusform>Dans les cases {slots}, il n’y a aucun pion qui soit {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {slots} holds {either}.</source>
        <translation>En case {slots}, il y a {either}.</translation>
    </message>
    <message>
        <source>{either} is in slot {any_slot}.</source>
        <extracomment>{any_slot} is a choice of numbers, such as &quot;1 or 2&quot;.</extracomment>
        <translation>{either} est en case {any_slot}.</translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Dans les cases {slots}, exactement un pion est {either}.</numerusform>
            <numerusform>Dans les cases {slots}, exactement %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Dans les cases {slots}, au plus un pion est {either}.</numerusform>
            <numerusform>Dans les cases {slots}, au plus %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Dans les cases {slots}, au moins un pion est {either}.</numerusform>
            <numerusform>Dans les cases {slots}, au moins %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, from {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Dans les cases {slots}, de {least} à %n pion est {either}.</numerusform>
            <numerusform>Dans les cases {slots}, de {least} à %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So in slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Donc, dans les cases {slots}, exactement un pion est {either}.</numerusform>
            <numerusform>Donc, dans les cases {slots}, exactement %n pions sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So exactly %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Donc exactement un pion du code est {either}.</numerusform>
            <numerusform>Donc exactement %n pions du code sont {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So at least %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Donc au moins un pion du code est {either}.</numerusform>
            <numerusform>Donc au moins %n pions du code sont {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the slots in &quot;not in slot 1, 2 or 4&quot;, such as &quot;{others}, nor in slot {next}&quot;.</extracomment>
        <translation>{others}, ni en case {next}</translation>
    </message>
</context>
<context>
    <name>FailedPage</name>
    <message>
        <source>Solve one without help, and it leaves this list.</source>
        <translation>Résolvez-en une sans aide, et elle quitte cette liste.</translation>
    </message>
    <message>
        <source>There are none. A puzzle that you miss or skip is kept here.</source>
        <translation>Il n’y en a aucune. Une énigme manquée ou passée est gardée ici.</translation>
    </message>
    <message>
        <source>{name}, rated {rating}</source>
        <extracomment>{name} is that of a puzzle, such as &quot;Puzzle 12&quot;.</extracomment>
        <translation>{name}, cote {rating}</translation>
    </message>
    <message>
        <source>Missed. Another go does not change your rating.</source>
        <translation>Manquée. Un nouvel essai ne change pas votre cote.</translation>
    </message>
    <message>
        <source>Skipped. Your first answer still counts.</source>
        <translation>Passée. Votre première réponse compte encore.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>none yet</source>
        <translation>rien encore</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Regarder dans&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichier&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Any help</source>
        <translation>Aide ou non</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Any variant</source>
        <translation>Toute variante</translation>
    </message>
</context>
<context>
    <name>GameCodeCard</name>
    <message>
        <source>Game code</source>
        <translation>Clé de partie</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>GradesPage</name>
    <message>
        <source>Each row that you enter gets a grade here, with its cause.</source>
        <translation>Chaque rangée saisie reçoit ici une note, avec sa raison.</translation>
    </message>
    <message>
        <source>A row gets a grade only while one of this game’s codes fits the replies.</source>
        <translation>Une rangée ne reçoit de note que si un code de ce jeu est encore compatible avec les réponses.</translation>
    </message>
    <message>
        <source>Choose a row to read why it got its grade.</source>
        <translation>Choisissez une rangée pour lire la raison de sa note.</translation>
    </message>
</context>
<context>
    <name>GuessDetail</name>
    <message>
        <source>Show me how</source>
        <translation>Montrez-moi</translation>
    </message>
</context>
<context>
    <name>GuessTable</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the player&apos;s own guess.</extracomment>
        <translation>Le vôtre</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The headings of a table, each with its short form and then its meaning.</extracomment>
        <translation>Essai</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>One guess stands for all that are bound to be as good.</source>
        <translation>Un essai représente tous ceux qui sont forcément aussi bons.</translation>
    </message>
    <message>
        <source>The guesses still needed on average, counting this one.</source>
        <translation>Les essais encore nécessaires en moyenne, celui-ci compris.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Au pire</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pire</translation>
    </message>
    <message>
        <source>The most codes that its reply can leave.</source>
        <translation>Le plus grand nombre de codes que sa réponse peut laisser.</translation>
    </message>
    <message>
        <source>Replies</source>
        <comment>short</comment>
        <translation>Rép.</translation>
    </message>
    <message>
        <source>How many different replies it can get.</source>
        <translation>Combien de réponses différentes il peut recevoir.</translation>
    </message>
    <message>
        <source>Can win</source>
        <translation>Peut gagner</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Whether it could be the code.</source>
        <translation>S’il peut être le code.</translation>
    </message>
</context>
<context>
    <name>GuessesPage</name>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Votre essai</translation>
    </message>
    <message>
        <source>Enter tries a guess, and Space sorts by the column that you are in.</source>
        <translation>Entrée joue un essai, et Espace trie selon la colonne où vous êtes.</translation>
    </message>
    <message>
        <source>Fill a row or click a guess to compare it.</source>
        <translation>Faites ou choisissez un essai à comparer.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Codes après chaque réponse</translation>
    </message>
    <message>
        <source>■ Yours</source>
        <extracomment>The keys to a chart&apos;s colours, here and in the next.</extracomment>
        <translation>■ Le vôtre</translation>
    </message>
    <message>
        <source>■ Best</source>
        <translation>■ Le meilleur</translation>
    </message>
    <message>
        <source>Click a reply to follow it.</source>
        <translation>Cliquez sur une réponse pour la suivre.</translation>
    </message>
    <message>
        <source>Comparing the guesses…</source>
        <translation>Comparaison des essais…</translation>
    </message>
    <message numerus="yes">
        <source>Compared {done} of %Ln guess(es) so far…</source>
        <translation>
            <numerusform>Essais déjà comparés&#xa0;: {done} sur %Ln…</numerusform>
            <numerusform>Essais déjà comparés&#xa0;: {done} sur %Ln…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>≈ is an estimate. These are the likeliest %Ln.</source>
        <translation>
            <numerusform>≈ signale une estimation. Voici le plus prometteur.</numerusform>
            <numerusform>≈ signale une estimation. Voici les %Ln plus prometteurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ is an estimate.</source>
        <translation>≈ signale une estimation.</translation>
    </message>
    <message>
        <source>To go is the guesses still needed, on average.</source>
        <translation>«&#xa0;Reste&#xa0;»&#xa0;: les essais à venir, en moyenne.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Change your guess, and compare the replies.</source>
        <translation>Changez votre essai, et comparez les réponses.</translation>
    </message>
    <message>
        <source>Go on until every one is in place. Good luck!</source>
        <translation>Continuez jusqu’à ce que tous soient bien placés. Bonne chance&#xa0;!</translation>
    </message>
    <message>
        <source>Now press Check, to see how close this guess is.</source>
        <translation>Appuyez sur «&#xa0;Valider&#xa0;» pour voir si vous êtes proche.</translation>
    </message>
    <message>
        <source>Click or drag these pegs to fill the row. Any guess will do!</source>
        <translation>Cliquez sur ces pions ou glissez-les dans la rangée. Tout essai est bon&#xa0;!</translation>
    </message>
    <message>
        <source>Click or drag these to fill the row. The dashed ring is a hole.</source>
        <translation>Cliquez ici ou glissez pour remplir la rangée. L’anneau en pointillé est un trou.</translation>
    </message>
    <message>
        <source>Click or type digits to fill the row.</source>
        <translation>Remplissez la rangée de chiffres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter English word.</source>
        <translation>Écrivez un mot anglais de cinq lettres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any four-letter English word.</source>
        <translation>Écrivez un mot anglais de quatre lettres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any six-letter English word.</source>
        <translation>Écrivez un mot anglais de six lettres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter German word.</source>
        <translation>Écrivez un mot allemand de cinq lettres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Spanish word.</source>
        <translation>Écrivez un mot espagnol de cinq lettres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter French word.</source>
        <translation>Écrivez un mot français de cinq lettres, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Russian word.</source>
        <translation>Écrivez un mot russe de cinq lettres, à la souris ou au clavier.</translation>
    </message>
</context>
<context>
    <name>HabitsPage</name>
    <message numerus="yes">
        <source>How often each slip comes in a game, averaged over %n game(s) at a time.</source>
        <translation>
            <numerusform>La fréquence de chaque erreur par partie, en moyenne sur %n partie.</numerusform>
            <numerusform>La fréquence de chaque erreur par partie, en moyenne sur %n parties à la fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n game(s) of one variant, played without help.</source>
        <translation>
            <numerusform>Pour une tendance, il faut %n partie d’une même variante, jouée sans aide.</numerusform>
            <numerusform>Pour une tendance, il faut %n parties d’une même variante, jouées sans aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trend is named when it is clear in your games without help in {variant}.</source>
        <translation>Une tendance est indiquée quand elle est nette dans vos parties sans aide. Variante&#xa0;: {variant}.</translation>
    </message>
    <message>
        <source>Grading your games…</source>
        <translation>Évaluation de vos parties…</translation>
    </message>
    <message>
        <source>This appears after two games.</source>
        <translation>Ceci apparaît après deux parties.</translation>
    </message>
    <message>
        <source>{count} in a game, of late.</source>
        <translation>{count} par partie, ces derniers temps.</translation>
    </message>
    <message>
        <source>steady</source>
        <extracomment>Of how often a slip is made, in these three.</extracomment>
        <translation>stable</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>en baisse</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>en hausse</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>More games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Volet</translation>
    </message>
</context>
<context>
    <name>HelpGuard</name>
    <message>
        <source>This counts as help</source>
        <translation>Cela compte comme une aide</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Prendre l’aide</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>There is nothing to work out yet. Make any guess, and see.</source>
        <translation>Il n’y a encore rien à déduire. Faites un essai, et vous verrez.</translation>
    </message>
    <message>
        <source>This one takes several steps. Start here:</source>
        <translation>Il faut ici plusieurs étapes. Commencez ainsi&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>You will need row(s) {rows} too.</source>
        <translation>
            <numerusform>Il vous faudra aussi la rangée {rows}.</numerusform>
            <numerusform>Il vous faudra aussi les rangées {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is true of every everyday word that fits:</source>
        <extracomment>A whole sentence follows each of the texts that end with a colon.</extracomment>
        <translation>Ceci est vrai de tous les mots courants compatibles&#xa0;:</translation>
    </message>
    <message>
        <source>You marked this, and it cannot be right:</source>
        <translation>Vous avez marqué ceci, et cela ne peut pas être vrai&#xa0;:</translation>
    </message>
    <message>
        <source>You marked these, and they cannot all be right:</source>
        <translation>Vous avez marqué ceci, et tout ne peut pas être vrai à la fois&#xa0;:</translation>
    </message>
    <message>
        <source>The rows do not say which is wrong, so do not trust any of them.</source>
        <translation>Les rangées ne disent pas laquelle de ces marques est fausse&#xa0;: ne vous fiez à aucune.</translation>
    </message>
    <message>
        <source>But this is certain:</source>
        <translation>Mais ceci est certain&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Check your marks against row(s) {rows}.</source>
        <translation>
            <numerusform>Comparez vos marques avec la rangée {rows}.</numerusform>
            <numerusform>Comparez vos marques avec les rangées {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you think of a word that fits both the rows and your marks?</source>
        <translation>Trouvez-vous un mot compatible à la fois avec les rangées et avec vos marques&#xa0;?</translation>
    </message>
    <message>
        <source>Check your marks against each other, and against the board.</source>
        <translation>Comparez vos marques entre elles et avec le plateau.</translation>
    </message>
    <message>
        <source>Something in your notebook cannot be right.</source>
        <translation>Quelque chose dans votre carnet ne peut pas être vrai.</translation>
    </message>
    <message>
        <source>What can they have in slot {slot}?</source>
        <translation>Que peuvent-ils avoir en case {slot}&#xa0;?</translation>
    </message>
    <message>
        <source>Where can they have {peg}?</source>
        <translation>Où peuvent-ils avoir {peg}&#xa0;?</translation>
    </message>
    <message>
        <source>Which letters do they need?</source>
        <translation>De quelles lettres ont-ils besoin&#xa0;?</translation>
    </message>
    <message>
        <source>Which letters can they do without?</source>
        <translation>De quelles lettres se passent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Think of words that fit every row.</source>
        <translation>Pensez à des mots compatibles avec toutes les rangées.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}.</source>
        <extracomment>In all of these, {rows} is a number or a list of them, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Regardez la rangée {rows}.</numerusform>
            <numerusform>Regardez les rangées {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What does a reply with no small pegs tell you?</source>
        <translation>Que vous apprend une réponse sans fiche&#xa0;?</translation>
    </message>
    <message>
        <source>What does “none in place” tell you?</source>
        <translation>Que vous apprend «&#xa0;aucun bien placé&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>What does “none misplaced” tell you?</source>
        <translation>Que vous apprend «&#xa0;aucun mal placé&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Which of its pegs can be in place?</source>
        <translation>Lesquels de ses pions peuvent être bien placés&#xa0;?</translation>
    </message>
    <message>
        <source>Look at your notebook.</source>
        <translation>Regardez votre carnet.</translation>
    </message>
    <message>
        <source>Compare rows {rows}.</source>
        <translation>Comparez les rangées {rows}.</translation>
    </message>
    <message>
        <source>What has one got that the other lacks?</source>
        <translation>Qu’y a-t-il dans l’une qui manque à l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>In which slots do they differ?</source>
        <translation>Dans quelles cases diffèrent-elles&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Add up the small pegs of row(s) {rows}.</source>
        <translation>
            <numerusform>Comptez les fiches de la rangée {rows}.</numerusform>
            <numerusform>Additionnez les fiches des rangées {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What can the rest of the code be?</source>
        <translation>Que peut être le reste du code&#xa0;?</translation>
    </message>
    <message>
        <source>Suppose something about {peg}, and see what follows.</source>
        <translation>Faites une supposition sur {peg}, et voyez ce qui en découle.</translation>
    </message>
    <message numerus="yes">
        <source>Does it fit row(s) {rows}?</source>
        <translation>
            <numerusform>Est-ce compatible avec la rangée {rows}&#xa0;?</numerusform>
            <numerusform>Est-ce compatible avec les rangées {rows}&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does it fit your notebook?</source>
        <translation>Est-ce compatible avec votre carnet&#xa0;?</translation>
    </message>
    <message>
        <source>Count the small pegs of row {rows}.</source>
        <translation>Comptez les fiches de la rangée {rows}.</translation>
    </message>
    <message>
        <source>What could have earned them?</source>
        <translation>Quels pions ont pu les obtenir&#xa0;?</translation>
    </message>
    <message>
        <source>Is there a slot with only one choice left?</source>
        <translation>Y a-t-il une case où il ne reste qu’un choix&#xa0;?</translation>
    </message>
    <message>
        <source>What must be in the code, and where can it still go?</source>
        <translation>Qu’est-ce qui doit être dans le code, et où cela peut-il encore aller&#xa0;?</translation>
    </message>
    <message>
        <source>What have you placed already? Can it be anywhere else?</source>
        <translation>Qu’avez-vous déjà placé&#xa0;? Cela peut-il être aussi ailleurs&#xa0;?</translation>
    </message>
    <message>
        <source>How many of each does it take to fill the code?</source>
        <translation>Combien faut-il de pions de chaque sorte pour remplir le code&#xa0;?</translation>
    </message>
    <message>
        <source>Your notebook has the whole code. Play it!</source>
        <translation>Votre carnet contient tout le code. Jouez-le&#xa0;!</translation>
    </message>
    <message>
        <source>I can find no new fact in these rows.</source>
        <translation>Je ne trouve rien de nouveau dans ces rangées.</translation>
    </message>
    <message>
        <source>I can find no fact that rules out even a tenth of the words that your notebook allows.</source>
        <translation>Je ne trouve rien qui exclue ne serait-ce qu’un dixième des mots que permet votre carnet.</translation>
    </message>
    <message>
        <source>Shall we build a guess that fits?</source>
        <translation>Et si nous construisions un essai compatible&#xa0;?</translation>
    </message>
    <message>
        <source>Pick something that your notebook allows, and check it against each row.</source>
        <translation>Choisissez quelque chose que permet votre carnet, et vérifiez-le sur chaque rangée.</translation>
    </message>
    <message>
        <source>The way here is to try words against each row in turn.</source>
        <translation>Ici, il faut essayer des mots sur chaque rangée, l’une après l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} leaves %Ln everyday word(s).</source>
        <translation>
            <numerusform>Après la rangée {row}, il reste %Ln mot courant.</numerusform>
            <numerusform>Après la rangée {row}, il reste %Ln mots courants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} leaves only {words}.</source>
        <translation>Après la rangée {row}, il ne reste que {words}.</translation>
    </message>
    <message>
        <source>Row {row} leaves these everyday words: {words}.</source>
        <translation>Après la rangée {row}, il reste ces mots courants&#xa0;: {words}.</translation>
    </message>
    <message>
        <source>The replies alone take me no further. The rest is a matter of which words fit.</source>
        <translation>Les réponses seules ne me mènent pas plus loin. Le reste dépend des mots possibles.</translation>
    </message>
    <message>
        <source>My simple steps end here. More can be ruled out, but only by trying the codes one by one.</source>
        <translation>Mes étapes simples s’arrêtent ici. On peut en exclure davantage, mais seulement en essayant les codes un par un.</translation>
    </message>
</context>
<context>
    <name>HintView</name>
    <message>
        <source>Next hint</source>
        <translation>Indice suivant</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>No help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>HoldToggle</name>
    <message>
        <source>Hold slot {slot}</source>
        <translation>Garder la case {slot}</translation>
    </message>
    <message>
        <source>Hold this peg for the next row</source>
        <translation>Garder ce pion pour la rangée suivante</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>From your first guess to perfect play</source>
        <translation>Du premier essai au jeu parfait</translation>
    </message>
    <message>
        <source>Method card</source>
        <extracomment>Beside a chapter&apos;s title, where there is room for one short word.</extracomment>
        <translation>Carte</translation>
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
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Small black peg</source>
        <translation>Fiche noire</translation>
    </message>
    <message>
        <source>Small white peg</source>
        <translation>Fiche blanche</translation>
    </message>
    <message>
        <source>Small green peg</source>
        <translation>Fiche verte</translation>
    </message>
    <message>
        <source>Small silver peg</source>
        <translation>Fiche argentée</translation>
    </message>
    <message>
        <source>{peg}: right colour, right place</source>
        <extracomment>{peg} is a label, such as &quot;Small black peg&quot;, in all of these.</extracomment>
        <translation>{peg}&#xa0;: bonne couleur, bonne place</translation>
    </message>
    <message>
        <source>{peg}: right colour, wrong place</source>
        <translation>{peg}&#xa0;: bonne couleur, mauvaise place</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, right place</source>
        <translation>{peg}&#xa0;: couleur ou trou à la bonne place</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, wrong place</source>
        <translation>{peg}&#xa0;: couleur ou trou du code, mauvaise place</translation>
    </message>
    <message>
        <source>{peg}: right letter, right place</source>
        <translation>{peg}&#xa0;: bonne lettre, bonne place</translation>
    </message>
    <message>
        <source>{peg}: right letter, wrong place</source>
        <translation>{peg}&#xa0;: bonne lettre, mauvaise place</translation>
    </message>
    <message>
        <source>{peg}, a bull: right digit, right place</source>
        <translation>{peg}, un taureau&#xa0;: bon chiffre, bonne place</translation>
    </message>
    <message>
        <source>{peg}, a cow: right digit, wrong place</source>
        <translation>{peg}, une vache&#xa0;: bon chiffre, mauvaise place</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Read a reply</source>
        <translation>Lire une réponse</translation>
    </message>
    <message>
        <source>Repeated colours</source>
        <translation>Couleurs répétées</translation>
    </message>
    <message>
        <source>A reply with no pegs</source>
        <translation>Réponse sans fiche</translation>
    </message>
    <message>
        <source>None in place</source>
        <translation>Aucun bien placé</translation>
    </message>
    <message>
        <source>Keep a notebook</source>
        <translation>Tenir un carnet</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Compter les couleurs</translation>
    </message>
    <message>
        <source>Compare two rows</source>
        <translation>Comparer deux rangées</translation>
    </message>
    <message>
        <source>Check before you guess</source>
        <translation>Vérifier avant de jouer</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supposer, puis voir</translation>
    </message>
    <message>
        <source>Keep, move, drop</source>
        <translation>Laisser, déplacer, écarter</translation>
    </message>
    <message>
        <source>When a choice fails</source>
        <translation>Quand un choix échoue</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Une partie entière</translation>
    </message>
    <message>
        <source>Open well</source>
        <translation>Bien ouvrir</translation>
    </message>
    <message>
        <source>The second guess</source>
        <translation>Le deuxième essai</translation>
    </message>
    <message>
        <source>Split the codes evenly</source>
        <translation>Bien répartir les codes</translation>
    </message>
    <message>
        <source>A guess that cannot win</source>
        <translation>Tester sans gagner</translation>
    </message>
    <message>
        <source>Five guesses, always</source>
        <translation>Cinq essais suffisent</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Leçon&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Read the replies</source>
        <translation>Lire les réponses</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Déduire</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Bâtir un essai</translation>
    </message>
    <message>
        <source>Beat Knuth</source>
        <translation>Battre Knuth</translation>
    </message>
    <message>
        <source>Match the pegs in place first. Each peg of the code is matched only once.</source>
        <translation>Associez d’abord les pions bien placés. Chaque pion du code ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>For each peg of the guess, look for its colour in the code: straight above it, or in another slot.</source>
        <translation>Pour chaque pion de l’essai, cherchez sa couleur dans le code&#xa0;: juste au-dessus, ou dans une autre case.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two single colours.</source>
        <translation>La meilleure ouverture est une paire et deux couleurs seules.</translation>
    </message>
    <message>
        <source>Only one of these fits. Pretend that each is the code: would every row get its real reply?</source>
        <translation>Un seul est compatible. Imaginez que chacun est le code&#xa0;: chaque rangée recevrait-elle sa vraie réponse&#xa0;?</translation>
    </message>
    <message>
        <source>Start with row {row}. Some choices there will fail on another row: then go back, and choose again.</source>
        <translation>Commencez par la rangée {row}. Certains choix échoueront sur une autre rangée&#xa0;: revenez alors en arrière et choisissez autrement.</translation>
    </message>
    <message>
        <source>Use only the rows with no peg in place. What do they have in slot {slot}?</source>
        <translation>Ne regardez que les rangées sans pion bien placé. Qu’ont-elles en case {slot}&#xa0;?</translation>
    </message>
    <message>
        <source>All four pegs are misplaced. Use the same four, so that no slot has the colour that it had.</source>
        <translation>Les quatre pions sont mal placés. Reprenez les mêmes, sans qu’aucune case garde sa couleur.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until slot {slot} has one colour left.</source>
        <translation>Barrez ce que chaque rangée exclut, jusqu’à ce qu’il reste une seule couleur en case {slot}.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until every slot has one colour left.</source>
        <translation>Barrez ce que chaque rangée exclut, jusqu’à ce qu’il reste une seule couleur par case.</translation>
    </message>
    <message>
        <source>One row earned nothing. So what is left to earn the small pegs of row {row}?</source>
        <translation>Une rangée n’a rien reçu. Que reste-t-il alors pour gagner les fiches de la rangée {row}&#xa0;?</translation>
    </message>
    <message>
        <source>Which pegs of row {row} can still be in place? The other row rules some out.</source>
        <translation>Quels pions de la rangée {row} peuvent encore être bien placés&#xa0;? L’autre rangée en exclut.</translation>
    </message>
    <message>
        <source>These rows share no colour, so add up their small pegs. Is there room in the code for any other colour?</source>
        <translation>Ces rangées n’ont aucune couleur en commun&#xa0;: additionnez leurs fiches. Reste-t-il de la place dans le code pour une autre couleur&#xa0;?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them has more pegs in place?</source>
        <translation>Les rangées {rows} ne diffèrent que par une case. Laquelle a le plus de pions bien placés&#xa0;?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them earned more small pegs?</source>
        <translation>Les rangées {rows} ne diffèrent que par une case. Laquelle a reçu le plus de fiches&#xa0;?</translation>
    </message>
    <message>
        <source>Look for rows that differ in only one slot, such as rows {rows}.</source>
        <translation>Cherchez des rangées qui ne diffèrent que par une case, comme les rangées {rows}.</translation>
    </message>
    <message>
        <source>Take a colour that a row has in slot {slot}, and suppose that it is not there. If that leads to a clash, you have found it.</source>
        <translation>Prenez une couleur qu’une rangée a en case {slot}, et supposez qu’elle n’y est pas. Si cela mène à une contradiction, vous l’avez trouvée.</translation>
    </message>
    <message>
        <source>Take one colour at a time, and suppose that it is not in the code. Could the rows still earn their replies? Just one colour leads to a clash.</source>
        <translation>Couleur par couleur, supposez qu’elle n’est pas dans le code. Les rangées pourraient-elles encore recevoir leurs réponses&#xa0;? Une seule couleur mène à une contradiction.</translation>
    </message>
    <message>
        <source>Keep as many pegs as are in place, and move as many as are misplaced. Fill the gaps with new colours.</source>
        <translation>Laissez en place autant de pions qu’il y en a de bien placés, et déplacez-en autant qu’il y en a de mal placés. Comblez les vides avec de nouvelles couleurs.</translation>
    </message>
    <message>
        <source>Start with row {row}, which has more small pegs. Then count what your guess shares with the other row already.</source>
        <translation>Commencez par la rangée {row}, qui a plus de fiches. Comptez ensuite ce que votre essai partage déjà avec l’autre rangée.</translation>
    </message>
    <message>
        <source>Only these codes fit. If each would give your guess a different reply, guess 5 cannot miss.</source>
        <translation>Seuls ces codes sont compatibles. Si chacun donne une réponse différente à votre essai, l’essai 5 ne peut pas manquer.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits.</source>
        <translation>Il n’y a pas encore de rangée&#xa0;: tout essai est compatible.</translation>
    </message>
    <message>
        <source>Use only the colours that you have not played yet.</source>
        <translation>N’utilisez que les couleurs que vous n’avez pas encore jouées.</translation>
    </message>
    <message>
        <source>Keep, move and drop. Start with row {row}, as no row has more small pegs.</source>
        <translation>Laissez, déplacez, écartez. Commencez par la rangée {row}, car aucune n’a plus de fiches.</translation>
    </message>
    <message>
        <source>Begin with the card’s opening.</source>
        <translation>Commencez par l’ouverture de la carte.</translation>
    </message>
    <message>
        <source>Do you remember the card’s guess for this reply? If not, open the card.</source>
        <translation>Vous rappelez-vous l’essai de la carte pour cette réponse&#xa0;? Sinon, ouvrez la carte.</translation>
    </message>
    <message>
        <source>More than six codes fit. So make it fit, with as many different colours as you can.</source>
        <translation>Plus de six codes sont compatibles. Faites donc un essai compatible, avec le plus possible de couleurs différentes.</translation>
    </message>
    <message>
        <source>Only these codes fit. Imagine playing each: which one tells most of them apart?</source>
        <translation>Seuls ces codes sont compatibles. Imaginez jouer chacun&#xa0;: lequel en distingue le plus&#xa0;?</translation>
    </message>
    <message>
        <source>No more than two codes are left, so just make it fit.</source>
        <translation>Il reste deux codes au plus&#xa0;: un essai compatible suffit.</translation>
    </message>
    <message>
        <source>Only slot {slot} is unknown: it is {either}. Put {new} in another slot, and one of the others in slot {slot}. Fill the rest with one colour that cannot be there.</source>
        <translation>Seule la case {slot} est inconnue&#xa0;: c’est {either}. Mettez {new} dans une autre case, et l’un des autres en case {slot}. Complétez avec une seule couleur qui ne peut pas y être.</translation>
    </message>
    <message>
        <source>In Mastermind you guess a hidden row of pegs, called the code. Each guess gets a reply of small pegs: one for each of your pegs that has a partner in the code.</source>
        <translation>Au Mastermind, vous devinez une rangée de pions cachée&#xa0;: le code. Chaque essai reçoit en réponse de petites fiches, une pour chacun de vos pions qui a un partenaire dans le code.</translation>
    </message>
    <message>
        <source>Here you can see the code, at the top, and a guess under it. Let us work out the reply. The four places in a row are called slots, and slot 1 is on the left.</source>
        <translation>Vous voyez ici le code, en haut, et un essai dessous. Trouvons la réponse. Les quatre places d’une rangée s’appellent des cases, et la case 1 est à gauche.</translation>
    </message>
    <message>
        <source>The guess has {red} in slot 1, and so has the code. That peg is in place, and it earns one small peg: {reply10}.</source>
        <extracomment>In all of these, a placeholder is drawn as what it names: a peg, a code, a reply or the number of a row.</extracomment>
        <translation>L’essai a {red} en case 1, et le code aussi. Ce pion est bien placé, et il gagne une fiche&#xa0;: {reply10}.</translation>
    </message>
    <message>
        <source>The code has {green} and {blue} too, but in other slots. They are misplaced, and each earns a small peg of the other kind: {reply02}.</source>
        <translation>Le code a aussi {green} et {blue}, mais dans d’autres cases. Ils sont mal placés, et chacun gagne une fiche de l’autre sorte&#xa0;: {reply02}.</translation>
    </message>
    <message>
        <source>The code does not have {purple}, so that peg earns nothing. The whole reply is {reply12}. It says how many pegs are right, but never which.</source>
        <translation>Le code n’a pas {purple}&#xa0;: ce pion ne gagne rien. Voici toute la réponse&#xa0;: {reply12}. Elle dit combien de pions sont justes, mais jamais lesquels.</translation>
    </message>
    <message>
        <source>First count the pegs that are in place: those with the same colour straight above them, in the code. Choose that number under the board, on the left.</source>
        <translation>Comptez d’abord les pions bien placés&#xa0;: ceux qui ont la même couleur juste au-dessus, dans le code. Choisissez ce nombre sous le plateau, à gauche.</translation>
    </message>
    <message>
        <source>Yes: {blue} and {yellow}. Now look at the other two pegs. How many of them does the code have in another slot? Choose that number on the right.</source>
        <translation>Oui&#xa0;: {blue} et {yellow}. Regardez maintenant les deux autres pions. Combien le code en a-t-il dans une autre case&#xa0;? Choisissez ce nombre à droite.</translation>
    </message>
    <message>
        <source>First the pegs in place. Both rows have {red} in slot 1, so those two are partners: {reply10}.</source>
        <translation>D’abord les pions bien placés. Les deux rangées ont {red} en case 1, ces deux-là vont donc ensemble&#xa0;: {reply10}.</translation>
    </message>
    <message>
        <source>The guess has {red} again, in slot 2. But the code has only one, and that has its partner. So this peg earns nothing.</source>
        <translation>L’essai a encore {red}, en case 2. Mais le code n’en a qu’un, qui est déjà pris. Ce pion ne gagne donc rien.</translation>
    </message>
    <message>
        <source>The guess has {blue} twice, and the code has it once, in another slot. So just one of the two is misplaced. The reply is {reply11}.</source>
        <translation>L’essai a deux fois {blue}, et le code une fois, dans une autre case. Un seul des deux compte donc comme mal placé. Voici la réponse&#xa0;: {reply11}.</translation>
    </message>
    <message>
        <source>Begin with the pegs that are in place. How many slots have the same colour in the guess and in the code? Choose that number on the left.</source>
        <translation>Commencez par les pions bien placés. Combien de cases ont la même couleur dans l’essai et dans le code&#xa0;? Choisissez ce nombre à gauche.</translation>
    </message>
    <message>
        <source>From now on the code is hidden, as in a real game. Each row shows a guess, and on its right the reply that it got. The replies are your clues.</source>
        <translation>Désormais le code est caché, comme dans une vraie partie. Chaque rangée montre un essai et, à sa droite, la réponse reçue. Ces réponses vous mettent sur la piste.</translation>
    </message>
    <message>
        <source>Row {row1} earned no small pegs at all. That is good news: none of its colours is in the code. So I cross out {red} and {blue}.</source>
        <translation>La rangée {row1} n’a reçu aucune fiche. Bonne nouvelle&#xa0;: aucune de ses couleurs n’est dans le code. Je barre donc {red} et {blue}.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs, but it does not say for which pegs. Any of its colours might be in the code, so I cross out none of them.</source>
        <translation>La rangée {row2} a reçu deux fiches, mais ne dit pas pour quels pions. Chacune de ses couleurs peut être dans le code&#xa0;: je n’en barre aucune.</translation>
    </message>
    <message>
        <source>Row {row2} earned nothing. Cross out each of its three colours: click them among the six pegs by the board, or type their numbers.</source>
        <translation>La rangée {row2} n’a rien reçu. Barrez ses trois couleurs&#xa0;: cliquez dessus parmi les six pions près du plateau, ou tapez leurs numéros.</translation>
    </message>
    <message>
        <source>A reply can also tell you where a colour is not. Let us see what cannot be in slot 1, on the left.</source>
        <translation>Une réponse peut aussi dire où une couleur n’est pas. Voyons ce qui ne peut pas être en case 1, à gauche.</translation>
    </message>
    <message>
        <source>Row {row2} got {reply11}. One of its pegs is in place, and that might be {green} in slot 1. So this row crosses out nothing.</source>
        <translation>La rangée {row2} a reçu {reply11}. Un de ses pions est bien placé, peut-être {green} en case 1. Cette rangée ne barre donc rien.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place either. Mark the colour that it has in slot 3 too.</source>
        <translation>La rangée {row2} n’a pas non plus de pion bien placé. Marquez aussi sa couleur en case 3.</translation>
    </message>
    <message>
        <source>Nobody can keep every clue in their head, so you have a notebook. It has a line for each colour, and a box for each slot. The last box says how many pegs of that colour the code has.</source>
        <translation>Personne ne peut tout retenir&#xa0;: vous avez donc un carnet. Il a une ligne par couleur et une cellule par case. La dernière cellule dit combien de pions de cette couleur a le code.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. So I write 0 for {red}, {blue} and {green}, which crosses out their whole lines.</source>
        <translation>La rangée {row1} n’a rien reçu. J’écris donc 0 pour {red}, {blue} et {green}, ce qui barre toutes leurs lignes.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. So I cross out a box for each of its pegs: {yellow} in slots 1 and 2, {purple} in slot 3 and {orange} in slot 4.</source>
        <translation>La rangée {row2} n’a aucun pion bien placé. Je barre donc une cellule par pion&#xa0;: {yellow} en cases 1 et 2, {purple} en case 3 et {orange} en case 4.</translation>
    </message>
    <message>
        <source>If you are stuck, press Hint. First it only says where to look:</source>
        <translation>Si vous bloquez, appuyez sur Indice. Il dit d’abord seulement où regarder&#xa0;:</translation>
    </message>
    <message>
        <source>Press it again, and it writes the fact in your notebook:</source>
        <translation>Appuyez encore, et il note le fait dans votre carnet&#xa0;:</translation>
    </message>
    <message>
        <source>Now each slot has only one box left, so that must be its colour. The code is {code6564}.</source>
        <translation>Il ne reste qu’une cellule par case&#xa0;: c’est donc sa couleur. Le code est {code6564}.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. In the notebook, find the lines of {blue}, {purple} and {orange}. Click the last box of each once, to write 0.</source>
        <translation>La rangée {row1} n’a rien reçu. Dans le carnet, trouvez les lignes pour {blue}, {purple} et {orange}. Cliquez une fois sur la dernière cellule de chacune, pour écrire 0.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. Click one box for each of its pegs, to cross it out: {red} in slots 1 and 4, {green} in slot 2 and {yellow} in slot 3.</source>
        <translation>La rangée {row2} n’a aucun pion bien placé. Barrez d’un clic une cellule par pion&#xa0;: {red} en cases 1 et 4, {green} en case 2 et {yellow} en case 3.</translation>
    </message>
    <message>
        <source>Row {row3} has no peg in place either. Cross out its four boxes in the same way.</source>
        <translation>La rangée {row3} n’a pas non plus de pion bien placé. Barrez de même ses quatre cellules.</translation>
    </message>
    <message>
        <source>Each slot has one box left. Fill the empty row with those colours, from the left: click the pegs by the board, or type their numbers.</source>
        <translation>Il reste une cellule par case. Remplissez la rangée vide avec ces couleurs, depuis la gauche&#xa0;: cliquez sur les pions près du plateau, ou tapez leurs numéros.</translation>
    </message>
    <message>
        <source>Begin with what is easy. Row {row1} earned nothing, so {red} and {blue} are out.</source>
        <translation>Commencez par le plus facile. La rangée {row1} n’a rien reçu, donc {red} et {blue} sont exclus.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs. They cannot be for {red}, which is out. That leaves only {green} and {yellow}, so both are in the code.</source>
        <translation>La rangée {row2} a reçu deux fiches. Ce n’est pas pour {red}, qui est exclu. Il ne reste que {green} et {yellow}&#xa0;: les deux sont dans le code.</translation>
    </message>
    <message>
        <source>Count the pegs in place in the same way. Row {row3} has three. Its {red} is out, so the other three must be the ones in place.</source>
        <translation>Comptez de même les pions bien placés. La rangée {row3} en a trois. Comme {red} est exclu, ce sont forcément les trois autres.</translation>
    </message>
    <message>
        <source>We know that {green} is in the code, and only slot 2 is left for it. The code is {code4356}.</source>
        <translation>Nous savons que {green} est dans le code, et il ne lui reste que la case 2. Le code est {code4356}.</translation>
    </message>
    <message>
        <source>Rows {rows12} are the same but for slot 1, where {red} became {purple}.</source>
        <translation>Les rangées {rows12} sont identiques sauf en case 1, où {purple} a remplacé {red}.</translation>
    </message>
    <message>
        <source>And the pegs in place went up, from one to two. Only the new peg can have done that, so {purple} is in slot 1.</source>
        <translation>Et les pions bien placés sont passés de un à deux. Seul le nouveau pion a pu faire cela, donc {purple} est en case 1.</translation>
    </message>
    <message>
        <source>It works both ways. Had they gone down, the old peg would have been right. Had they stayed the same, neither colour could be in that slot.</source>
        <translation>Cela marche dans les deux sens. S’ils avaient baissé, l’ancien pion aurait été le bon. S’ils n’avaient pas changé, aucune des deux couleurs ne pourrait être dans cette case.</translation>
    </message>
    <message>
        <source>When nothing is plain to see, suppose something, and follow it through. If it clashes with a reply, then the opposite must be true.</source>
        <translation>Quand rien ne saute aux yeux, supposez quelque chose et voyez ce qui suit. Si cela contredit une réponse, le contraire est forcément vrai.</translation>
    </message>
    <message>
        <source>Row {row2} has three in place, so just one of its pegs is wrong. Suppose that it is the first. I press Suppose in the notebook, and cross that box out in pencil.</source>
        <translation>La rangée {row2} a trois pions bien placés&#xa0;: un seul est faux. Supposons que c’est le premier. J’appuie sur Supposer dans le carnet, et je barre cette cellule au crayon.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} must be in place. I pencil them in.</source>
        <translation>Alors les trois autres pions de la rangée {row2} sont bien placés. Je les note au crayon.</translation>
    </message>
    <message>
        <source>Yes, only slot 2. Leave it out. The code still has {code455}, and the guess {code544}. How many of them can you pair up by colour? Choose that number on the right.</source>
        <translation>Oui, la case 2 seulement. Laissez-la de côté. Il reste {code455} au code, et {code544} à l’essai. Combien pouvez-vous en associer par couleur&#xa0;? Choisissez ce nombre à droite.</translation>
    </message>
    <message>
        <source>A guess or a code can have a colour more than once. But each peg of the code is matched only once, and pegs in the right place are matched first.</source>
        <translation>Une couleur peut être plusieurs fois dans un essai ou un code. Mais chaque pion du code n’a qu’un seul partenaire, et les pions bien placés passent en premier.</translation>
    </message>
    <message>
        <source>Row {row1} got {reply02}. None of its pegs is in place, so I cross out each of them in its slot. The code may still have {red} somewhere, but not in slot 1.</source>
        <translation>La rangée {row1} a reçu {reply02}. Aucun de ses pions n’est bien placé&#xa0;: je barre donc chacun dans sa case. Le code peut avoir {red} quelque part, mais pas en case 1.</translation>
    </message>
    <message>
        <source>Row {row1} has no peg in place. Which colour does it have in slot 3? Click that colour among the six pegs by the board.</source>
        <translation>La rangée {row1} n’a aucun pion bien placé. Quelle couleur a-t-elle en case 3&#xa0;? Cliquez dessus parmi les six pions près du plateau.</translation>
    </message>
    <message>
        <source>You can add rows up, if they share no colour. Rows {rows12} earned two small pegs each, which makes four: the whole code! So the two colours in neither row are out. Click them by the board.</source>
        <translation>On peut additionner des rangées sans couleur commune. Les rangées {rows12} ont reçu deux fiches chacune, soit quatre&#xa0;: tout le code&#xa0;! Les deux couleurs absentes des deux sont donc exclues. Cliquez dessus près du plateau.</translation>
    </message>
    <message>
        <source>These rows differ only in their last peg. Row {row2} earned three small pegs, and row {row1} only two. Which new peg earned the extra one? Click its colour by the board.</source>
        <translation>Ces rangées ne diffèrent que par leur dernier pion. La rangée {row2} a reçu trois fiches, et la rangée {row1} seulement deux. Quel nouveau pion a gagné la troisième&#xa0;? Cliquez sur sa couleur près du plateau.</translation>
    </message>
    <message>
        <source>Now look at row {row1}. It has one peg in place. But the pencil marks cross out all four of its pegs. That is a clash!</source>
        <translation>Regardez maintenant la rangée {row1}. Elle a un pion bien placé. Mais le crayon barre ses quatre pions. C’est une contradiction&#xa0;!</translation>
    </message>
    <message>
        <source>So what I supposed was wrong. I rub out the pencil, and write the opposite in ink: {red} is in slot 1.</source>
        <translation>Ma supposition était donc fausse. Je gomme le crayon, et j’écris le contraire à l’encre&#xa0;: {red} est en case 1.</translation>
    </message>
    <message>
        <source>Suppose that {yellow} is not in slot 4. Press Suppose in the notebook, and then click that box once.</source>
        <translation>Supposez que {yellow} n’est pas en case 4. Appuyez sur Supposer dans le carnet, puis cliquez une fois sur cette cellule.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} are in place. Click each of their boxes twice, to pencil them in.</source>
        <translation>Alors les trois autres pions de la rangée {row2} sont bien placés. Cliquez deux fois sur chacune de leurs cellules, pour les noter au crayon.</translation>
    </message>
    <message>
        <source>Now no peg of row {row1} can be in place, but its reply says that one is. A clash! Press Rub out, and then Write it in.</source>
        <translation>Aucun pion de la rangée {row1} ne peut plus être bien placé, or sa réponse en annonce un. Contradiction&#xa0;! Appuyez sur Gommer, puis sur Le noter.</translation>
    </message>
    <message>
        <source>Only a guess that fits every row can be the code. To check one, pretend that it is the code. Would each row have got the reply that it did?</source>
        <translation>Seul un essai compatible avec chaque rangée peut être le code. Pour le vérifier, imaginez que c’est le code. Chaque rangée aurait-elle reçu sa réponse&#xa0;?</translation>
    </message>
    <message>
        <source>Could the code be {code1356}? Then row {row1} would have {red} in place, and nothing else: {reply10}. That is just what it got.</source>
        <translation>Le code pourrait-il être {code1356}&#xa0;? La rangée {row1} aurait alors {red} bien placé, et rien d’autre&#xa0;: {reply10}. C’est bien ce qu’elle a reçu.</translation>
    </message>
    <message>
        <source>But row {row2} would have {red} and {green} in place: {reply20}. It really got {reply01}. So this cannot be the code.</source>
        <translation>Mais la rangée {row2} aurait {red} et {green} bien placés&#xa0;: {reply20}. En vrai, elle a reçu {reply01}. Ce ne peut donc pas être le code.</translation>
    </message>
    <message>
        <source>With {code3526}, both rows would get their real replies, so it fits. “Try my row against the others” does this check for you, and shows it beside each row.</source>
        <translation>Avec {code3526}, les deux rangées recevraient leur vraie réponse&#xa0;: il est compatible. «&#xa0;Tester ma rangée sur les autres&#xa0;» le vérifie pour vous, et l’affiche près de chaque rangée.</translation>
    </message>
    <message>
        <source>Pick {code1325}. Then pretend that it is the code: what would row {row1} get?</source>
        <translation>Choisissez {code1325}. Imaginez ensuite que c’est le code&#xa0;: que recevrait la rangée {row1}&#xa0;?</translation>
    </message>
    <message>
        <source>It would get {reply12}, but it really got {reply11}. So this one does not fit. Pick the other.</source>
        <translation>Elle recevrait {reply12}, mais elle a reçu {reply11}. Celui-ci n’est donc pas compatible. Choisissez l’autre.</translation>
    </message>
    <message>
        <source>Now row {row1} would have {red} in place and {green} misplaced, and row {row2} would have {orange} in place. Both match their replies, so check your answer.</source>
        <translation>Cette fois, la rangée {row1} aurait {red} bien placé et {green} mal placé, et la rangée {row2} aurait {orange} bien placé. Ce sont bien leurs réponses&#xa0;: validez.</translation>
    </message>
    <message>
        <source>You need not hunt for a guess that fits: you can build one. Take a row. Keep as many of its pegs as are in place, move as many as are misplaced, and drop the rest.</source>
        <translation>Inutile de chercher un essai compatible&#xa0;: vous pouvez le bâtir. Prenez une rangée. Laissez en place autant de pions qu’il y en a de bien placés, déplacez-en autant qu’il y en a de mal placés, et écartez le reste.</translation>
    </message>
    <message>
        <source>The reply does not say which pegs those are, so you just choose. Start with the row that has the most small pegs.</source>
        <translation>La réponse ne dit pas de quels pions il s’agit&#xa0;: à vous de choisir. Commencez par la rangée qui a le plus de fiches.</translation>
    </message>
    <message>
        <source>Then take the next row. First count what your guess already shares with it.</source>
        <translation>Prenez ensuite la rangée suivante. Comptez d’abord ce que votre essai partage déjà avec elle.</translation>
    </message>
    <message>
        <source>Last, fill the gaps.</source>
        <translation>Enfin, comblez les vides.</translation>
    </message>
    <message>
        <source>Start with row {row1}. It has two in place, so keep any two. Let us keep the first two: put {red} in slot 1 and {blue} in slot 2.</source>
        <translation>Commencez par la rangée {row1}. Elle a deux pions bien placés&#xa0;: laissez-en deux, au choix. Prenons les deux premiers&#xa0;: mettez {red} en case 1 et {blue} en case 2.</translation>
    </message>
    <message>
        <source>It has one misplaced, so move one of the others. Let us move {green} to slot 4, and drop {yellow}. Click slot 4 first, and then the colour.</source>
        <translation>Elle a un pion mal placé&#xa0;: déplacez l’un des autres. Déplaçons {green} en case 4, et écartons {yellow}. Cliquez d’abord sur la case 4, puis sur la couleur.</translation>
    </message>
    <message>
        <source>Row {row2} needs one in place, and you have none of its pegs yet. Only slot 3 is free, so keep its {orange} there.</source>
        <translation>La rangée {row2} demande un pion bien placé, et vous n’avez encore aucun des siens. Seule la case 3 est libre&#xa0;: laissez-y {orange}.</translation>
    </message>
    <message>
        <source>A choice that suits one row may not suit the next. That is no mistake: go back to your last choice, and choose again.</source>
        <translation>Un choix qui convient à une rangée peut échouer sur la suivante. Ce n’est pas une erreur&#xa0;: revenez à votre dernier choix, et choisissez autrement.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. I choose to keep the first two.</source>
        <translation>La rangée {row1} a deux pions bien placés. Je choisis de laisser les deux premiers.</translation>
    </message>
    <message>
        <source>But row {row2} has those same two pegs, and only one in place. No way of filling the gaps can mend that, so my choice has failed.</source>
        <translation>Mais la rangée {row2} a ces deux mêmes pions, et un seul bien placé. Aucune façon de combler les vides n’y changera rien&#xa0;: mon choix a échoué.</translation>
    </message>
    <message>
        <source>I go back to row {row1}, and choose again. This time I keep {red} and {green}, and drop {blue} and {yellow}.</source>
        <translation>Je reviens à la rangée {row1}, et je choisis autrement. Cette fois, je laisse {red} et {green}, et j’écarte {blue} et {yellow}.</translation>
    </message>
    <message>
        <source>Now row {row2} has its one in place, so I drop its other colours too. That leaves {red} and {green} to fill the gaps. It fits! If you are ever stuck, “Build a guess” finds a way.</source>
        <translation>La rangée {row2} a maintenant son pion bien placé&#xa0;: j’écarte donc aussi ses autres couleurs. Il reste {red} et {green} pour combler les vides. C’est compatible&#xa0;! Si vous bloquez, «&#xa0;Bâtir un essai&#xa0;» trouve une voie.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. Try keeping the first two: put {green} in slot 1 and {yellow} in slot 2.</source>
        <translation>La rangée {row1} a deux pions bien placés. Essayez de laisser les deux premiers&#xa0;: mettez {green} en case 1 et {yellow} en case 2.</translation>
    </message>
    <message>
        <source>Row {row2} would now have two in place, but it has only one. Go back: take {yellow} out with Backspace, or drag it away. Keep {purple} in slot 3 instead.</source>
        <translation>La rangée {row2} aurait deux pions bien placés, or elle n’en a qu’un. Revenez en arrière&#xa0;: retirez {yellow} avec Retour arrière, ou faites-le glisser dehors. Laissez plutôt {purple} en case 3.</translation>
    </message>
    <message>
        <source>Row {row1} also has one to move. Move {yellow} to slot 4, and drop {orange}.</source>
        <translation>La rangée {row1} en a aussi un à déplacer. Déplacez {yellow} en case 4, et écartez {orange}.</translation>
    </message>
    <message>
        <source>Row {row2} now has {green} in place and {yellow} misplaced, which is just right. Fill the gap with a colour that changes neither reply: use {purple} again.</source>
        <translation>La rangée {row2} a maintenant {green} bien placé et {yellow} mal placé&#xa0;: le compte est bon. Comblez le vide avec une couleur qui ne change aucune réponse&#xa0;: reprenez {purple}.</translation>
    </message>
    <message>
        <source>Now for a whole game, with one rule: every guess must fit all the rows before it. Players who do just that need fewer than five guesses on average.</source>
        <translation>Passons à une partie entière, avec une règle&#xa0;: chaque essai doit être compatible avec toutes les rangées précédentes. Cela suffit pour gagner en moins de cinq essais en moyenne.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits. I play {code1123}.</source>
        <translation>Il n’y a pas encore de rangée&#xa0;: tout essai est compatible. Je joue {code1123}.</translation>
    </message>
    <message>
        <source>Row {row1} has one in place and one to move. I keep {red} in slot 1, move {blue}, and drop {green}. New colours fill the gaps.</source>
        <translation>La rangée {row1} en a un en place et un à déplacer. Je laisse {red} en case 1, je déplace {blue} et j’écarte {green}. De nouvelles couleurs comblent les vides.</translation>
    </message>
    <message>
        <source>Row {row2} has none in place, so that {red} was wrong. From row {row1} I now keep {green} and move {blue}. Row {row2} needs one more, so I move {purple}. The last gap gets {orange}.</source>
        <translation>La rangée {row2} n’a aucun pion bien placé, donc {red} n’allait pas là. De la rangée {row1}, je laisse cette fois {green} et je déplace {blue}. La rangée {row2} en veut un de plus&#xa0;: je déplace {purple}. Le dernier vide reçoit {orange}.</translation>
    </message>
    <message>
        <source>Row {row3} has two in place and two to move. I keep {orange} and {green}, and swap the other two. That fits rows {rows12} as well.</source>
        <translation>La rangée {row3} en a deux en place et deux à déplacer. Je laisse {orange} et {green}, et j’échange les deux autres. C’est aussi compatible avec les rangées {rows12}.</translation>
    </message>
    <message>
        <source>Here are all 13, each after its reply. Learn them a few at a time. Looking at the card counts as help, but what you know by heart does not.</source>
        <translation>Voici les 13, chacun après sa réponse. Apprenez-les peu à peu. Regarder la carte compte comme une aide, mais pas ce que vous savez par cœur.</translation>
    </message>
    <message>
        <source>A guess splits the codes that fit into groups, one for each reply that it could get. More and smaller groups usually mean a quicker win. The card has two rules for that.</source>
        <translation>Un essai sépare les codes compatibles en groupes, un par réponse possible. Avec des groupes plus nombreux et plus petits, on gagne en général plus vite. La carte a deux règles pour cela.</translation>
    </message>
    <message>
        <source>With six codes or fewer, list them, and imagine playing each. Now three are left: {code3234}; {code3451}; {code4251}.</source>
        <translation>À six codes ou moins, listez-les et imaginez jouer chacun. Il en reste trois&#xa0;: {code3234}&#xa0;; {code3451}&#xa0;; {code4251}.</translation>
    </message>
    <message>
        <source>Cracked in four! When it is your turn, “Build a guess” and “Try my row against the others” are there if you need them.</source>
        <translation>Trouvé en quatre&#xa0;! À votre tour, «&#xa0;Bâtir un essai&#xa0;» et «&#xa0;Tester ma rangée sur les autres&#xa0;» seront là au besoin.</translation>
    </message>
    <message>
        <source>“Build a guess” shows how:</source>
        <translation>«&#xa0;Bâtir un essai&#xa0;» montre comment&#xa0;:</translation>
    </message>
    <message>
        <source>The mathematician Donald Knuth found a way for computers to crack the code. In this chapter you learn a method that beats his average, and fits on one card. It begins with the opening.</source>
        <translation>Le mathématicien Donald Knuth a montré comment un ordinateur peut trouver le code. Dans ce chapitre, vous apprenez une méthode qui bat sa moyenne et tient sur une carte. Elle commence par l’ouverture.</translation>
    </message>
    <message>
        <source>At the start, 1,296 codes fit. The bars show how many are left after each reply. A row of one colour can get only five replies, and the worst leaves 625 codes.</source>
        <translation>Au départ, 1 296 codes sont compatibles. Les barres montrent combien il en reste après chaque réponse. Une rangée d’une seule couleur n’a que cinq réponses possibles, et la pire laisse 625 codes.</translation>
    </message>
    <message>
        <source>A pair and two single colours can get 14 replies, and even the worst leaves only 276 codes. No opening wins sooner on average.</source>
        <translation>Une paire et deux couleurs seules ont 14 réponses possibles, et même la pire ne laisse que 276 codes. Aucune ouverture ne gagne plus vite en moyenne.</translation>
    </message>
    <message>
        <source>Any colours will do, in any order. But the card always opens with {code1123}, so that you can learn what comes next by heart.</source>
        <translation>Peu importent les couleurs et l’ordre. Mais la carte ouvre toujours avec {code1123}, pour que vous puissiez apprendre la suite par cœur.</translation>
    </message>
    <message>
        <source>Begin with the pair: put {red} in slots 1 and 2.</source>
        <translation>Commencez par la paire&#xa0;: mettez {red} en cases 1 et 2.</translation>
    </message>
    <message>
        <source>Now two single colours: {blue}, and then {green}.</source>
        <translation>Puis deux couleurs seules&#xa0;: {blue}, et ensuite {green}.</translation>
    </message>
    <message>
        <source>If {code1123} does not win, it gets one of 13 replies. The method card has a good second guess for each, so you need not think.</source>
        <translation>Si {code1123} ne gagne pas, il reçoit une réponse parmi 13. La carte de la méthode a un bon deuxième essai pour chacune&#xa0;: pas besoin de réfléchir.</translation>
    </message>
    <message>
        <source>This is the commonest reply: {reply01}. The card answers it with {code2445}. That fits, since it moves {blue} and drops the rest. And it tries two new colours.</source>
        <translation>Voici la réponse la plus fréquente&#xa0;: {reply01}. La carte joue alors {code2445}. C’est compatible, car cela déplace {blue} et écarte le reste. Et cela teste deux nouvelles couleurs.</translation>
    </message>
    <message>
        <source>It does not matter which new colours you try. So {code2664} is just as good: remember the shape.</source>
        <translation>Peu importe quelles nouvelles couleurs vous testez. Donc {code2664} est aussi bon&#xa0;: retenez la forme.</translation>
    </message>
    <message>
        <source>Press “Method card”, and find the reply {reply10}. Fill the row with the guess that stands beside it.</source>
        <translation>Appuyez sur «&#xa0;Carte de la méthode&#xa0;», et cherchez la réponse {reply10}. Remplissez la rangée avec l’essai qui est à côté.</translation>
    </message>
    <message>
        <source>While more than six codes fit, make your guess fit, with as many different colours as you can. Here 30 fit, and I can use four colours.</source>
        <translation>Tant que plus de six codes sont compatibles, faites un essai compatible, avec le plus possible de couleurs différentes. Ici il y en a 30, et je peux mettre quatre couleurs.</translation>
    </message>
    <message>
        <source>If I play {code3234} and miss, both of the others give the same reply. I would still have to guess between them.</source>
        <translation>Si je joue {code3234} sans gagner, les deux autres donnent la même réponse. Il me faudrait encore deviner entre eux.</translation>
    </message>
    <message>
        <source>If I play {code3451}, each code gives a different reply. So I win now, or next time for sure. Play the code that tells most of them apart.</source>
        <translation>Si je joue {code3451}, chaque code donne une réponse différente. Je gagne donc maintenant, ou à coup sûr la fois suivante. Jouez le code qui en distingue le plus.</translation>
    </message>
    <message>
        <source>Only these three codes fit. Pick {code1222}. What reply would it get from each of the other two?</source>
        <translation>Seuls ces trois codes sont compatibles. Choisissez {code1222}. Quelle réponse recevrait-il de chacun des deux autres&#xa0;?</translation>
    </message>
    <message>
        <source>Both would give {reply10}, so it cannot tell them apart. Now pick {code1115}, and ask the same.</source>
        <translation>Tous deux donneraient {reply10}&#xa0;: il ne les distingue donc pas. Choisissez maintenant {code1115}, et posez la même question.</translation>
    </message>
    <message>
        <source>It would get {reply30} from {code1155}, and {reply10} from {code1222}. That tells them all apart, so check your answer.</source>
        <translation>Avec {code1155}, il recevrait {reply30}, et avec {code1222}, {reply10}. Il les distingue tous&#xa0;: validez.</translation>
    </message>
    <message>
        <source>Here the code begins with {code112}. Only its last peg is unknown: it is {red}, {blue}, {purple} or {orange}.</source>
        <translation>Ici, le code commence par {code112}. Seul son dernier pion est inconnu&#xa0;: c’est {red}, {blue}, {purple} ou {orange}.</translation>
    </message>
    <message>
        <source>A guess that fits tries just one of the four. If it misses, three are still left.</source>
        <translation>Un essai compatible ne teste qu’une des quatre couleurs. S’il manque, il en reste trois.</translation>
    </message>
    <message>
        <source>So I test two at once: {purple} in slot 4, and {orange} in another slot. The rest is {yellow}, which is out. A peg in place means {purple}, and a misplaced one means {orange}.</source>
        <translation>J’en teste donc deux à la fois&#xa0;: {purple} en case 4, et {orange} dans une autre case. Le reste est {yellow}, qui est exclu. Un pion bien placé désigne {purple}, et un mal placé, {orange}.</translation>
    </message>
    <message>
        <source>This trick is an extra: the card beats Knuth without it. Use it when one slot is open, and four or more colours could fill it.</source>
        <translation>Cette astuce est un bonus&#xa0;: la carte bat Knuth sans elle. Servez-vous-en quand une seule case est inconnue et que quatre couleurs ou plus peuvent y aller.</translation>
    </message>
    <message>
        <source>The code begins with {code225}, and ends with {blue}, {yellow}, {purple} or {orange}. Test one of them in its place: click slot 4, and put {yellow} there.</source>
        <translation>Le code commence par {code225}, et finit par {blue}, {yellow}, {purple} ou {orange}. Testez-en un à sa place&#xa0;: cliquez sur la case 4, et mettez-y {yellow}.</translation>
    </message>
    <message>
        <source>Test another in a different slot: put {orange} in slot 1.</source>
        <translation>Testez-en un autre dans une autre case&#xa0;: mettez {orange} en case 1.</translation>
    </message>
    <message>
        <source>Fill the rest with {red}. It is out, so it cannot muddle the reply.</source>
        <translation>Complétez avec {red}. Il est exclu, et ne peut donc pas brouiller la réponse.</translation>
    </message>
    <message>
        <source>A computer can always win in five guesses. The card sometimes needs more, but it is quicker on average than Knuth’s way. Watch its four parts in one game.</source>
        <translation>Un ordinateur peut toujours gagner en cinq essais. La carte en demande parfois plus, mais elle est plus rapide en moyenne que la façon de Knuth. Voyez ses quatre étapes dans une partie.</translation>
    </message>
    <message>
        <source>First, the opening: {code1123}.</source>
        <translation>Premièrement, l’ouverture&#xa0;: {code1123}.</translation>
    </message>
    <message>
        <source>Second, the guess that I know by heart for {reply01}: {code2445}.</source>
        <translation>Deuxièmement, l’essai que je sais par cœur pour {reply01}&#xa0;: {code2445}.</translation>
    </message>
    <message>
        <source>Third, while more than six codes fit: make it fit, with as many different colours as I can.</source>
        <translation>Troisièmement, tant que plus de six codes sont compatibles&#xa0;: un essai compatible, avec le plus possible de couleurs différentes.</translation>
    </message>
    <message>
        <source>Fourth, with six codes or fewer: the one that tells most of them apart. Each of these three would give a different reply, so guess 5 cannot miss.</source>
        <translation>Quatrièmement, à six codes ou moins&#xa0;: celui qui en distingue le plus. Chacun de ces trois donnerait une réponse différente&#xa0;: l’essai 5 ne peut pas manquer.</translation>
    </message>
    <message>
        <source>Cracked in five. That is the whole method!</source>
        <translation>Trouvé en cinq. Voilà toute la méthode&#xa0;!</translation>
    </message>
    <message>
        <source>Look for the row that earned nothing.</source>
        <translation>Cherchez la rangée qui n’a rien reçu.</translation>
    </message>
    <message>
        <source>A code fits if it would have given every reply on the board. Use only the colours that are left.</source>
        <translation>Un code est compatible s’il aurait donné toutes les réponses du plateau. N’utilisez que les couleurs qui restent.</translation>
    </message>
    <message>
        <source>Count a reply’s small pegs, of both kinds together. That is how many pegs the row shares with the code.</source>
        <translation>Comptez les fiches d’une réponse, les deux sortes ensemble. C’est le nombre de pions que la rangée a en commun avec le code.</translation>
    </message>
    <message>
        <source>Begin with the row that earned nothing.</source>
        <translation>Commencez par la rangée qui n’a rien reçu.</translation>
    </message>
    <message>
        <source>When two rows differ in only one slot, any change in their replies comes from that slot.</source>
        <translation>Quand deux rangées ne diffèrent que par une case, tout changement dans leurs réponses vient de cette case.</translation>
    </message>
    <message>
        <source>Three colours are out. Open again, with those that are left.</source>
        <translation>Trois couleurs sont exclues. Ouvrez de nouveau, avec celles qui restent.</translation>
    </message>
    <message>
        <source>When the codes that fit are very alike, trying them one by one is slow. A test that cannot win can tell more of them apart at once.</source>
        <translation>Quand les codes compatibles se ressemblent beaucoup, les essayer un par un est lent. Un test qui ne peut pas gagner peut en distinguer davantage d’un coup.</translation>
    </message>
</context>
<context>
    <name>LessonButton</name>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Guessing</source>
        <extracomment>This and the next four name levels on a scale, where there is little room.</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Reading the replies</source>
        <translation>Lire les réponses</translation>
    </message>
    <message>
        <source>Every guess fits</source>
        <translation>Tout est compatible</translation>
    </message>
    <message>
        <source>Knuth</source>
        <translation>Knuth</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Your level in Classic, with luck taken out</source>
        <translation>Votre niveau en Classique, sans la part de chance</translation>
    </message>
    <message numerus="yes">
        <source>Your level in Classic, from your last %n game(s) without help, with luck taken out</source>
        <translation>
            <numerusform>Votre niveau en Classique, d’après votre %n dernière partie sans aide, sans la part de chance</numerusform>
            <numerusform>Votre niveau en Classique, d’après vos %n dernières parties sans aide, sans la part de chance</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} guesses a game</source>
        <extracomment>The figure always has decimals.</extracomment>
        <translation>{level} essais par partie</translation>
    </message>
    <message numerus="yes">
        <source>Play %n game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Jouez %n partie de Classique standard sans aide pour le voir</numerusform>
            <numerusform>Jouez %n parties de Classique standard sans aide pour le voir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Jouez encore %n partie de Classique standard sans aide pour le voir</numerusform>
            <numerusform>Jouez encore %n parties de Classique standard sans aide pour le voir</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>Vos parties n’ont pas pu être évaluées</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Je regarde vos parties…</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Niveau&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Level: not known yet. {reason}</source>
        <translation>Niveau&#xa0;: encore inconnu. {reason}</translation>
    </message>
    <message>
        <source>{change} better than when you began</source>
        <translation>{change} de mieux qu’à vos débuts</translation>
    </message>
    <message>
        <source>{change} more than when you began</source>
        <translation>{change} de plus qu’à vos débuts</translation>
    </message>
</context>
<context>
    <name>LevelScale</name>
    <message>
        <source>The scale, in guesses a game.</source>
        <translation>L’échelle, en essais par partie.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Use line {n}</source>
        <translation>Utiliser la ligne {n}</translation>
    </message>
    <message>
        <source>Line {n}</source>
        <translation>Ligne {n}</translation>
    </message>
    <message>
        <source>I passed over “{words}”.</source>
        <translation>J’ai laissé de côté «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>I took this for the code.</source>
        <translation>J’ai compris que c’est le code.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Exclue</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Non lue</translation>
    </message>
    <message>
        <source>Its reply</source>
        <translation>Sa réponse</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Noted</source>
        <extracomment>A line that is no row, but says something about the rows, such as &quot;No repeats&quot;.</extracomment>
        <translation>Prise en compte</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Laissée de côté</translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message numerus="yes">
        <source>%Ln more line(s) passed over</source>
        <translation>
            <numerusform>%Ln autre ligne laissée de côté</numerusform>
            <numerusform>%Ln autres lignes laissées de côté</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListPage</name>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Replay as practice</source>
        <translation>S’y entraîner</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Your wins are being graded, and will then be sorted: {done} of {total}.</source>
        <translation>Vos victoires sont en cours d’évaluation, puis seront triées&#xa0;: {done} sur {total}.</translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation>Parties&#xa0;: {total}</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>{shown} sur {total}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? Your statistics will change, and this cannot be undone.</source>
        <translation>
            <numerusform>Supprimer %Ln partie&#xa0;? Vos statistiques changeront, et c’est définitif.</numerusform>
            <numerusform>Supprimer %Ln parties&#xa0;? Vos statistiques changeront, et c’est définitif.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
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
        <translation>Regardez-le, ou répondez-lui</translation>
    </message>
    <message>
        <source>Computer breaks yours</source>
        <translation>L’ordinateur devine</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>{variant}, computer</source>
        <translation>{variant}, ordinateur</translation>
    </message>
    <message>
        <source>Held out</source>
        <extracomment>Said of the player&apos;s code, here and in &quot;Cracked&quot;.</extracomment>
        <translation>A résisté</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>The computer ran out of rows.</source>
        <translation>L’ordinateur n’a plus de rangées.</translation>
    </message>
    <message>
        <source>Your code held out!</source>
        <translation>Votre code a résisté&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>L’ordinateur a trouvé en %n</numerusform>
            <numerusform>L’ordinateur a trouvé en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>It was {pegs}.</source>
        <translation>C’était {pegs}.</translation>
    </message>
    <message>
        <source>The computer guesses</source>
        <translation>L’ordinateur devine</translation>
    </message>
    <message>
        <source>You hide a code, and the computer tries to find it before the rows run out.</source>
        <translation>Vous cachez un code, et l’ordinateur essaie de le trouver avant la dernière rangée.</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Corriger les réponses</translation>
    </message>
    <message>
        <source>Keep it in my head</source>
        <translation>Le garder en tête</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un pas</translation>
    </message>
    <message>
        <source>The computer is never shown it. Or keep it in your head.</source>
        <translation>L’ordinateur ne le voit jamais. Vous pouvez aussi le garder en tête.</translation>
    </message>
    <message>
        <source>Fill in your code</source>
        <translation>Composez votre code</translation>
    </message>
    <message>
        <source>Reply to guess {row} again</source>
        <translation>Répondez de nouveau à l’essai {row}</translation>
    </message>
    <message>
        <source>Set the reply, then press Check. Esc leaves it as it was.</source>
        <translation>Indiquez la réponse, puis validez. Échap la laisse comme elle était.</translation>
    </message>
    <message>
        <source>No code fits replies {rows}</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Aucun code n’est compatible avec les réponses {rows}</translation>
    </message>
    <message>
        <source>No word that I know fits replies {rows}</source>
        <translation>Aucun mot que je connais n’est compatible avec les réponses {rows}</translation>
    </message>
    <message>
        <source>Click one to correct it, or enter your code to find the slip.</source>
        <translation>Cliquez sur l’une d’elles pour la corriger, ou saisissez votre code pour trouver l’erreur.</translation>
    </message>
    <message>
        <source>The computer could not choose a guess</source>
        <translation>L’ordinateur n’a pas pu choisir d’essai</translation>
    </message>
    <message>
        <source>One step scores this guess, and waits again.</source>
        <translation>«&#xa0;Un pas&#xa0;» répond à cet essai, puis attend de nouveau.</translation>
    </message>
    <message>
        <source>The computer is waiting</source>
        <translation>L’ordinateur attend</translation>
    </message>
    <message>
        <source>Pause it to read why it chose each guess.</source>
        <translation>Mettez-le en pause pour lire la raison de chaque essai.</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>L’ordinateur joue</translation>
    </message>
    <message>
        <source>Use the numbers below the board, or type both.</source>
        <translation>Utilisez les nombres sous le plateau, ou tapez les deux.</translation>
    </message>
    <message>
        <source>Set the reply, then press Check</source>
        <translation>Indiquez la réponse, puis validez</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were wrong</source>
        <translation>
            <numerusform>%n réponse était fausse</numerusform>
            <numerusform>%n réponses étaient fausses</numerusform>
        </translation>
    </message>
    <message>
        <source>Each marked row shows what it should have been.</source>
        <translation>Chaque rangée marquée montre la bonne réponse.</translation>
    </message>
    <message>
        <source>For your code it should be {exact} in place, {misplaced} misplaced.</source>
        <translation>Avec votre code, il fallait répondre ainsi. Bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}.</translation>
    </message>
    <message>
        <source>The reply to guess {row} was wrong</source>
        <translation>La réponse à l’essai {row} était fausse</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Take turns at this computer</source>
        <translation>À tour de rôle, sur cet ordinateur</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>{variant}, match</source>
        <translation>{variant}, duel</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} contre {second}</translation>
    </message>
    <message>
        <source>No handicap</source>
        <translation>Aucun avantage</translation>
    </message>
    <message>
        <source>First: {gift}</source>
        <extracomment>{gift} is what that player is given: hints, or points to start with.</extracomment>
        <translation>Joueur 1&#xa0;: {gift}</translation>
    </message>
    <message>
        <source>Second: {gift}</source>
        <translation>Joueur 2&#xa0;: {gift}</translation>
    </message>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n point</numerusform>
            <numerusform>+%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>indices</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>{maker} makes the code</source>
        <extracomment>{maker}, {breaker} and {winner} are names that the players have typed.</extracomment>
        <translation>{maker} compose le code</translation>
    </message>
    <message>
        <source>{breaker} is guessing</source>
        <translation>{breaker} cherche</translation>
    </message>
    <message>
        <source>{breaker}, look away.</source>
        <translation>{breaker}, ne regardez pas.</translation>
    </message>
    <message>
        <source>{maker}, set your code</source>
        <translation>{maker}, composez votre code</translation>
    </message>
    <message>
        <source>The code is set and hidden.</source>
        <translation>Le code est prêt et caché.</translation>
    </message>
    <message>
        <source>Over to {breaker}</source>
        <translation>À vous, {breaker}</translation>
    </message>
    <message>
        <source>{maker}’s code held out!</source>
        <translation>{maker}, votre code a résisté&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{breaker} cracked it in %n!</source>
        <translation>
            <numerusform>{breaker} l’a trouvé en %n&#xa0;!</numerusform>
            <numerusform>{breaker} l’a trouvé en %n&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{maker} scores %n point(s) for the code.</source>
        <translation>
            <numerusform>{maker} marque %n point pour le code.</numerusform>
            <numerusform>{maker} marque %n points pour le code.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is a draw, at {more} each.</source>
        <translation>Match nul, {more} partout.</translation>
    </message>
    <message>
        <source>{winner} wins the match, {more} to {fewer}!</source>
        <translation>{winner} remporte le duel, {more} à {fewer}&#xa0;!</translation>
    </message>
    <message>
        <source>Hints cost you no points.</source>
        <translation>Les indices ne vous coûtent aucun point.</translation>
    </message>
    <message>
        <source>One thing for {breaker} to take away</source>
        <translation>À retenir pour {breaker}</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>One player hides a code, and the other tries to find it before the rows run out. Then they swap.</source>
        <translation>Une personne cache un code, et l’autre essaie de le trouver avant la dernière rangée. Puis on échange les rôles.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Review round</source>
        <translation>Revoir la manche</translation>
    </message>
    <message>
        <source>The maker scores 1 for each row used, and 1 more if the code holds.</source>
        <translation>Qui compose le code marque 1 point par rangée jouée, et 1 de plus si le code résiste.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has a head start of %n point(s).</source>
        <translation>
            <numerusform>{name} part avec %n point d’avance.</numerusform>
            <numerusform>{name} part avec %n points d’avance.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may ask for hints.</source>
        <translation>{name} peut demander des indices.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Computer breaks your code</source>
        <translation>L’ordinateur &amp;devine votre code</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>&amp;Comparer avec</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Rangée</translation>
    </message>
    <message>
        <source>&amp;Place a peg</source>
        <translation>&amp;Poser un pion</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Déplacer</translation>
    </message>
    <message>
        <source>Cop&amp;y guess</source>
        <translation>Copier un &amp;essai</translation>
    </message>
    <message>
        <source>Wh&amp;ile building</source>
        <translation>Pend&amp;ant la construction</translation>
    </message>
    <message>
        <source>More he&amp;lp</source>
        <translation>P&amp;lus d’aide</translation>
    </message>
    <message>
        <source>&amp;Notebook</source>
        <translation>Car&amp;net</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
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
        <translation>Mettez-y le plus possible de couleurs différentes.</translation>
    </message>
    <message>
        <source>Give it as many different colours as you can. The hole counts as one.</source>
        <translation>Mettez-y le plus possible de couleurs différentes. Le trou compte pour une.</translation>
    </message>
    <message>
        <source>Give it as many different digits as you can.</source>
        <translation>Mettez-y le plus possible de chiffres différents.</translation>
    </message>
    <message>
        <source>Give it as many different letters as you can.</source>
        <translation>Mettez-y le plus possible de lettres différentes.</translation>
    </message>
    <message>
        <source>The method on one card</source>
        <translation>La méthode sur une carte</translation>
    </message>
    <message>
        <source>In Classic, this method needs {average} guesses a game on average. Knuth’s method, which takes a computer, needs {knuth}.</source>
        <translation>En Classique, cette méthode demande en moyenne {average} essais par partie. Celle de Knuth, qui exige un ordinateur, en demande {knuth}.</translation>
    </message>
    <message>
        <source>The card’s opening and second guesses are for Classic with repeats. Here, use the rest of it from your first guess.</source>
        <translation>L’ouverture et les deuxièmes essais de la carte valent pour le Classique avec répétitions. Ici, suivez le reste dès le premier essai.</translation>
    </message>
    <message>
        <source>Playing with the card open counts as help.</source>
        <translation>Jouer avec la carte ouverte compte comme une aide.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Ouvrez avec une paire et deux couleurs seules</translation>
    </message>
    <message>
        <source>Play {code}.</source>
        <translation>Jouez {code}.</translation>
    </message>
    <message>
        <source>Look up your second guess</source>
        <translation>Cherchez votre deuxième essai</translation>
    </message>
    <message>
        <source>Find the reply to that opening, and play the guess beside it.</source>
        <translation>Trouvez la réponse à cette ouverture et jouez l’essai placé à côté.</translation>
    </message>
    <message>
        <source>Play a guess that fits: if it were the code, every row would get the reply that it got.</source>
        <translation>Jouez un essai compatible&#xa0;: s’il était le code, chaque rangée aurait la réponse qu’elle a eue.</translation>
    </message>
    <message>
        <source>To find such a guess, go through the rows: keep as many pegs as were in place, move as many as were misplaced, and drop the rest.</source>
        <translation>Pour en trouver un, parcourez les rangées&#xa0;: gardez autant de pions qu’il y en avait de bien placés, déplacez-en autant que de mal placés, et écartez le reste.</translation>
    </message>
    <message>
        <source>Make it fit</source>
        <translation>Jouez compatible</translation>
    </message>
    <message>
        <source>With six codes or fewer, tell them apart</source>
        <translation>À six codes ou moins, distinguez-les</translation>
    </message>
    <message>
        <source>List the codes that fit. Take one, and work out the reply that it would get from each of the others. If those all differ, play it. If not, try the rest, and play one that gets the most different replies.</source>
        <translation>Notez les codes compatibles. Prenez-en un et calculez la réponse qu’il recevrait de chacun des autres. Si elles diffèrent toutes, jouez-le. Sinon, essayez les autres et jouez-en un qui reçoit le plus de réponses différentes.</translation>
    </message>
    <message>
        <source>After {reply}, play {code}.</source>
        <extracomment>{reply} is such as &quot;1 in place, 2 misplaced&quot;.</extracomment>
        <translation>Après {reply}, jouez {code}.</translation>
    </message>
    <message>
        <source>Only one code fits now. Find it, and play it.</source>
        <translation>Un seul code reste compatible. Trouvez-le et jouez-le.</translation>
    </message>
    <message>
        <source>Two codes fit now. Find either, and play it.</source>
        <translation>Deux codes restent compatibles. Trouvez-en un et jouez-le.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) now.</source>
        <translation>
            <numerusform>%Ln code reste compatible.</numerusform>
            <numerusform>%Ln codes restent compatibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Method card: {part}</source>
        <translation>Carte de la méthode&#xa0;: {part}</translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Close the card</source>
        <translation>Fermer la carte</translation>
    </message>
</context>
<context>
    <name>MethodDialog</name>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Play with it</source>
        <translation>Jouer avec</translation>
    </message>
</context>
<context>
    <name>Misfit</name>
    <message>
        <source>It has {peg} in slot {slot}, where you uncovered another peg.</source>
        <translation>Il a {peg} en case {slot}, où vous avez dévoilé un autre pion.</translation>
    </message>
    <message>
        <source>It has {pegs}, and nothing is in the code twice.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {pegs} is a list of colours, digits or letters.</extracomment>
        <translation>Il contient {pegs}, or rien ne figure deux fois dans le code.</translation>
    </message>
    <message>
        <source>It has {pegs}.</source>
        <translation>Il contient {pegs}.</translation>
    </message>
    <message>
        <source>It has {kept}, just as row {row} does.</source>
        <extracomment>{kept} is a list such as &quot;red (slot 1) and blue (slot 3)&quot;.</extracomment>
        <translation>Il contient {kept}, tout comme la rangée {row}.</translation>
    </message>
    <message>
        <source>But no peg of that row is in place.</source>
        <translation>Or aucun pion de cette rangée n’est bien placé.</translation>
    </message>
    <message numerus="yes">
        <source>But only %n peg(s) of that row is/are in place.</source>
        <translation>
            <numerusform>Or cette rangée n’a qu’un pion bien placé.</numerusform>
            <numerusform>Or cette rangée n’a que %n pions bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so only %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>La rangée {row} a reçu une fiche, donc il n’y a qu’une case du code pour {either}.</numerusform>
            <numerusform>La rangée {row} a reçu %n fiches, donc il n’y a que %n cases du code pour {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shares {pegs} with row {row}. That row earned %n small peg(s), so the code shares only %n peg(s) with it.</source>
        <translation>
            <numerusform>Il a {pegs} en commun avec la rangée {row}. Elle a reçu une fiche, donc le code n’a qu’un pion en commun avec elle.</numerusform>
            <numerusform>Il a {pegs} en commun avec la rangée {row}. Elle a reçu %n fiches, donc le code n’a que %n pions en commun avec elle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so the code shares %n peg(s) with it.</source>
        <translation>
            <numerusform>La rangée {row} a reçu %n fiche, donc le code a %n pion en commun avec elle.</numerusform>
            <numerusform>La rangée {row} a reçu %n fiches, donc le code a %n pions en commun avec elle.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess shares only {pegs}.</source>
        <translation>Cet essai n’en reprend que {pegs}.</translation>
    </message>
    <message>
        <source>This guess shares none.</source>
        <translation>Cet essai n’en reprend aucun.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, so the code has %n of its pegs in the same slot(s).</source>
        <translation>
            <numerusform>La rangée {row} a %n pion bien placé, donc le code a %n de ses pions dans la même case.</numerusform>
            <numerusform>La rangée {row} a %n pions bien placés, donc le code a %n de ses pions dans les mêmes cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess keeps only {kept}.</source>
        <translation>Cet essai ne conserve que {kept}.</translation>
    </message>
    <message>
        <source>This guess keeps none in the same slot.</source>
        <translation>Cet essai n’en laisse aucun dans sa case.</translation>
    </message>
    <message>
        <source>Your row fits every reply, so it could be the code.</source>
        <translation>Votre rangée est compatible avec chaque réponse&#xa0;: ce pourrait être le code.</translation>
    </message>
    <message>
        <source>Your row cannot be the code.</source>
        <translation>Votre rangée ne peut pas être le code.</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Each player has their own games, lessons, streaks and settings.</source>
        <translation>Chaque joueur a ses propres parties, leçons, séries et réglages.</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>Renommer ce joueur</translation>
    </message>
    <message>
        <source>Their games and all that they have learnt stay with them.</source>
        <translation>Ce joueur garde ses parties et tout ce qu’il a appris.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>Impossible d’écrire le fichier de ce nom. {cause}</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Saisissez d’abord un nom.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>Un nom peut compter jusqu’à {most} caractères.</translation>
    </message>
    <message>
        <source>This name holds a character that cannot be shown.</source>
        <translation>Ce nom contient un caractère impossible à afficher.</translation>
    </message>
    <message>
        <source>Another player has this name already.</source>
        <translation>Un autre joueur porte déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Slot {slot} held.</source>
        <translation>Case {slot} gardée.</translation>
    </message>
    <message>
        <source>Slot {slot} released.</source>
        <translation>Case {slot} libérée.</translation>
    </message>
    <message>
        <source>The code was {pegs}.</source>
        <translation>Le code était {pegs}.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Dévoilé.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The card stays closed here. This one is for you to work out.</source>
        <translation>Ici, la carte reste fermée. C’est à vous de trouver.</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>Next: {step}</source>
        <translation>À suivre&#xa0;: {step}</translation>
    </message>
    <message numerus="yes">
        <source>That is from %n recent game(s).</source>
        <translation>
            <numerusform>C’est d’après %n partie récente.</numerusform>
            <numerusform>C’est d’après %n parties récentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your own turns right</source>
        <extracomment>This and the next two follow &quot;Next:&quot;.</extracomment>
        <translation>Corriger vos propres coups</translation>
    </message>
    <message>
        <source>Try it in a game</source>
        <translation>Essayer dans une partie</translation>
    </message>
    <message>
        <source>Corner the Dodger in five</source>
        <translation>Coincer le Filou en cinq essais</translation>
    </message>
    <message>
        <source>Use what you have practised on turns from your own games.</source>
        <translation>Appliquez ce que vous avez travaillé à des coups de vos propres parties.</translation>
    </message>
    <message>
        <source>A few games without help will show what to practise after this.</source>
        <translation>Quelques parties sans aide montreront quoi travailler ensuite.</translation>
    </message>
    <message>
        <source>Your recent play is close to Knuth’s method, or better.</source>
        <translation>Votre jeu récent approche la méthode de Knuth, ou la dépasse.</translation>
    </message>
    <message>
        <source>No habit of yours costs you as much as {cost} a game.</source>
        <translation>Aucune de vos habitudes ne vous coûte ne serait-ce que {cost} essai par partie.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. You see an example, and then it is your turn.</source>
        <translation>Leçon {number} sur {total}. Vous voyez un exemple, puis c’est à vous.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. Go on from where you stopped.</source>
        <translation>Leçon {number} sur {total}. Reprenez là où vous en étiez.</translation>
    </message>
    <message>
        <source>Guesses that went against an earlier row cost you most: {cost} a game.</source>
        <extracomment>In these six, the cost is a number of guesses, with decimals.</extracomment>
        <translation>Les essais qui contredisaient une rangée précédente vous ont coûté le plus&#xa0;: {cost} par partie.</translation>
    </message>
    <message>
        <source>Your first guess cost you most: {cost} a game.</source>
        <translation>Votre premier essai vous a coûté le plus&#xa0;: {cost} par partie.</translation>
    </message>
    <message>
        <source>Second guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Les deuxièmes essais compatibles, mais pas les meilleurs, vous ont coûté le plus&#xa0;: {cost} par partie.</translation>
    </message>
    <message>
        <source>Trying to win when a test was better cost you most: {cost} a game.</source>
        <translation>Chercher à gagner quand un test valait mieux vous a coûté le plus&#xa0;: {cost} par partie.</translation>
    </message>
    <message>
        <source>Later guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Les essais plus tardifs compatibles, mais pas les meilleurs, vous ont coûté le plus&#xa0;: {cost} par partie.</translation>
    </message>
    <message>
        <source>Giving up or running out of rows cost you most: {cost} a game.</source>
        <translation>Abandonner ou manquer de rangées vous a coûté le plus&#xa0;: {cost} par partie.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message numerus="yes">
        <source>Do %n exercise(s)</source>
        <translation>
            <numerusform>Faire %n exercice</numerusform>
            <numerusform>Faire %n exercices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n turn(s)</source>
        <translation>
            <numerusform>Rejouer %n coup</numerusform>
            <numerusform>Rejouer %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jouer en Classique</translation>
    </message>
    <message>
        <source>Take it on</source>
        <translation>L’affronter</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>That is over 100 kB, far more than any game.</source>
        <translation>Cela dépasse 100 ko, bien plus que n’importe quelle partie.</translation>
    </message>
    <message>
        <source>That file cannot be opened.</source>
        <translation>Impossible d’ouvrir ce fichier.</translation>
    </message>
    <message>
        <source>That file’s encoding is not UTF-8. Paste its text, or save it as UTF-8.</source>
        <translation>L’encodage de ce fichier n’est pas UTF-8. Collez son texte ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>I found no rows. Write each guess with its reply, like {example}.</source>
        <extracomment>{example} is &quot;1122 1 0&quot;.</extracomment>
        <translation>Je n’ai trouvé aucune rangée. Écrivez chaque essai avec sa réponse, comme {example}.</translation>
    </message>
    <message>
        <source>This guess needs a reply, like {example}.</source>
        <translation>Il manque la réponse à cet essai, comme dans {example}.</translation>
    </message>
    <message>
        <source>I cannot make out this reply. Write the pegs in place and then the misplaced ones, like {example}.</source>
        <translation>Je ne comprends pas cette réponse. Écrivez le nombre de fiches bien placées, puis celui des mal placées, comme dans {example}.</translation>
    </message>
    <message>
        <source>This reply has a sign that I do not know. Choose what it stands for.</source>
        <translation>Cette réponse contient un signe que je ne connais pas. Choisissez ce qu’il signifie.</translation>
    </message>
    <message>
        <source>This says how many are right, but not how many of them are in place.</source>
        <translation>Cela dit combien sont bonnes, mais pas combien sont bien placées.</translation>
    </message>
    <message>
        <source>The other rows have another kind of peg.</source>
        <translation>Les autres rangées ont un autre type de pions.</translation>
    </message>
    <message>
        <source>The other rows have another number of pegs.</source>
        <translation>Les autres rangées ont un autre nombre de pions.</translation>
    </message>
    <message>
        <source>No code would give this guess that reply.</source>
        <translation>Aucun code ne donnerait cette réponse à cet essai.</translation>
    </message>
    <message>
        <source>This comes after the winning row. Bring one game at a time.</source>
        <translation>Cela vient après la rangée gagnante. Collez une seule partie à la fois.</translation>
    </message>
    <message>
        <source>That has far more rows than a board’s {rows}. Bring one game at a time.</source>
        <translation>Il y a bien plus que les {rows} rangées d’un plateau. Collez une seule partie à la fois.</translation>
    </message>
    <message>
        <source>I cannot make out a guess here. Write digits, colours or a word.</source>
        <translation>Je ne reconnais pas d’essai ici. Écrivez des chiffres, des couleurs ou un mot.</translation>
    </message>
    <message>
        <source>This word has a letter that the other rows’ language lacks.</source>
        <translation>Ce mot a une lettre qui n’existe pas dans la langue des autres rangées.</translation>
    </message>
    <message>
        <source>A guess has from {least} to {most} pegs.</source>
        <translation>Un essai compte de {least} à {most} pions.</translation>
    </message>
    <message>
        <source>A board has {most} colours at most.</source>
        <translation>Un plateau a {most} couleurs au plus.</translation>
    </message>
    <message>
        <source>A board has {most} rows at most.</source>
        <translation>Un plateau a {most} rangées au plus.</translation>
    </message>
    <message>
        <source>This gives the code a second time.</source>
        <translation>Le code est donné ici une seconde fois.</translation>
    </message>
    <message>
        <source>Which colour is “{name}”?</source>
        <extracomment>{name} is an initial, such as B.</extracomment>
        <translation>Quelle couleur est «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The board lacks the colour “{name}”. Which stands in?</source>
        <extracomment>{name} is a colour that no peg has, such as silver.</extracomment>
        <translation>Le plateau n’a pas la couleur «&#xa0;{name}&#xa0;». Laquelle la remplace&#xa0;?</translation>
    </message>
    <message>
        <source>How many pegs has a guess?</source>
        <translation>Combien de pions compte un essai&#xa0;?</translation>
    </message>
    <message>
        <source>Which count comes first?</source>
        <translation>Quel nombre vient en premier&#xa0;?</translation>
    </message>
    <message>
        <source>What does “{name}” stand for?</source>
        <extracomment>{name} is a sign in a reply, such as + or &quot;white&quot;.</extracomment>
        <translation>Que signifie «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Where there is only one count, what does it count?</source>
        <translation>Quand il n’y a qu’un nombre, que compte-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Do the “right” pegs include the other count?</source>
        <translation>Les «&#xa0;bons&#xa0;» pions incluent-ils l’autre nombre&#xa0;?</translation>
    </message>
    <message>
        <source>Which words are these?</source>
        <extracomment>The answers are such as &quot;Word (German)&quot;.</extracomment>
        <translation>De quels mots s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>What are the pegs?</source>
        <translation>Que sont les pions&#xa0;?</translation>
    </message>
    <message>
        <source>May pegs repeat in the code?</source>
        <translation>Les pions peuvent-ils se répéter dans le code&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
    <message>
        <source>The initials of colours</source>
        <translation>Des initiales de couleurs</translation>
    </message>
    <message>
        <source>In place, none misplaced</source>
        <translation>Bien placées seulement</translation>
    </message>
    <message>
        <source>Misplaced, none in place</source>
        <translation>Mal placées seulement</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Bien placé</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Mal placé</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What a sign stands for, when it only fills a gap in the reply.</extracomment>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Digits from 0 to 9</source>
        <translation>Chiffres de 0 à 9</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n couleur</numerusform>
            <numerusform>%n couleurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s), from {first}</source>
        <extracomment>{first} is 0 or 1, the number of the first colour.</extracomment>
        <translation>
            <numerusform>%n couleur, à partir de {first}</numerusform>
            <numerusform>%n couleurs, à partir de {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause} The board is as it was.</source>
        <extracomment>{cause} is one or two whole sentences.</extracomment>
        <translation>{cause} Le plateau n’a pas changé.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>{peg}, slot {slot}: {note}</source>
        <extracomment>{note} is &quot;open&quot;, &quot;ruled out&quot; or &quot;certain&quot;.</extracomment>
        <translation>{peg}, case {slot}&#xa0;: {note}</translation>
    </message>
    <message>
        <source>{peg}, how many: from {least} to {most}</source>
        <translation>{peg}, combien&#xa0;: de {least} à {most}</translation>
    </message>
    <message>
        <source>{peg}, how many: not known</source>
        <translation>{peg}, combien&#xa0;: inconnu</translation>
    </message>
    <message>
        <source>{peg}, how many: {least}</source>
        <translation>{peg}, combien&#xa0;: {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at least {least}</source>
        <translation>{peg}, combien&#xa0;: au moins {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at most {most}</source>
        <translation>{peg}, combien&#xa0;: au plus {most}</translation>
    </message>
</context>
<context>
    <name>NotebookGrid</name>
    <message>
        <source>Your notebook</source>
        <translation>Votre carnet</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Case {number}</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>The heading of a narrow column that says how often a colour is in the code.</extracomment>
        <translation>Combien</translation>
    </message>
</context>
<context>
    <name>NotebookView</name>
    <message>
        <source>Your notebook</source>
        <translation>Votre carnet</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Write it in</source>
        <translation>Le noter</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes.</source>
        <translation>Un clic pour non, deux pour oui.</translation>
    </message>
    <message>
        <source>Dashed marks are only supposed.</source>
        <translation>Les pointillés ne sont que supposés.</translation>
    </message>
    <message>
        <source>If that led to a clash, you know this:</source>
        <translation>Si cela menait à une contradiction, vous savez ceci&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>not solved yet</source>
        <translation>pas encore résolue</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>résolue avec de l’aide</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>résolue</translation>
    </message>
</context>
<context>
    <name>NumberedPage</name>
    <message numerus="yes">
        <source>%Ln of {total} solved, {unaided} without help</source>
        <translation>
            <numerusform>%Ln résolue sur {total}, dont {unaided} sans aide</numerusform>
            <numerusform>%Ln résolues sur {total}, dont {unaided} sans aide</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled ones were solved without help, and ringed ones with.</source>
        <translation>Les cases pleines ont été résolues sans aide, les cases cerclées avec.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>How would the computer have done?</source>
        <translation>Qu’aurait fait l’ordinateur&#xa0;?</translation>
    </message>
    <message>
        <source>Codes left: {counts}</source>
        <translation>Codes restants&#xa0;: {counts}</translation>
    </message>
    <message>
        <source>Codes left after each guess</source>
        <translation>Codes restants après chaque essai</translation>
    </message>
    <message>
        <source>{name} runs out of rows</source>
        <translation>{name} épuise ses rangées</translation>
    </message>
    <message numerus="yes">
        <source>{name} cracks it in %n</source>
        <translation>
            <numerusform>{name} le trouve en %n</numerusform>
            <numerusform>{name} le trouve en %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Il vise le moins d’essais possible en moyenne.</translation>
    </message>
    <message>
        <source>Donald Knuth’s method: it picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>La méthode de Donald Knuth&#xa0;: elle choisit l’essai dont la pire réponse laisse le moins de codes.</translation>
    </message>
    <message>
        <source>It plays any code that fits the replies.</source>
        <translation>Il joue n’importe quel code compatible avec les réponses.</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Your level is the guesses that your choices take on average, with good and bad luck taken out. A game that you lose or give up counts as {guesses} or more. Practice, hard mode, games without repeats and unfinished games do not count.</source>
        <translation>Votre niveau est le nombre d’essais que vos choix demandent en moyenne, sans la chance ni la malchance. Une partie perdue ou abandonnée compte pour {guesses} ou plus. L’entraînement, le mode expert et les parties sans répétitions ou inachevées ne comptent pas.</translation>
    </message>
    <message>
        <source>Your level, game by game: lower is better</source>
        <translation>Votre niveau, partie après partie&#xa0;: plus il est bas, mieux c’est</translation>
    </message>
    <message>
        <source>Here it lies between {best} and {worst}, and ends at {level}.</source>
        <translation>Ici, il varie entre {best} et {worst}, et finit à {level}.</translation>
    </message>
    <message>
        <source>This appears once your games are graded.</source>
        <translation>Apparaît une fois vos parties évaluées.</translation>
    </message>
    <message numerus="yes">
        <source>This appears after %n game(s).</source>
        <translation>
            <numerusform>Apparaît après %n partie.</numerusform>
            <numerusform>Apparaît après %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Jeu parfait&#xa0;: {average}</translation>
    </message>
</context>
<context>
    <name>PaletteEditor</name>
    <message>
        <source>Peg colours</source>
        <translation>Couleurs des pions</translation>
    </message>
    <message>
        <source>Pick a peg to change it, and match a set that you own.</source>
        <translation>Choisissez un pion pour lui donner la couleur de votre propre jeu.</translation>
    </message>
    <message>
        <source>Usual colours</source>
        <translation>Couleurs habituelles</translation>
    </message>
    <message>
        <source>The pegs have their usual colours again.</source>
        <translation>Les pions ont retrouvé leurs couleurs habituelles.</translation>
    </message>
</context>
<context>
    <name>PalettePeg</name>
    <message>
        <source>Opens the list of colours.</source>
        <translation>Ouvre la liste des couleurs.</translation>
    </message>
    <message>
        <source>Colour {key}: {colour}</source>
        <extracomment>{key} is the digit that places the peg.</extracomment>
        <translation>Couleur {key}&#xa0;: {colour}</translation>
    </message>
    <message>
        <source>swap with {key}</source>
        <extracomment>Beside a colour that another peg has. {key} is that peg&apos;s digit.</extracomment>
        <translation>échanger avec la {key}</translation>
    </message>
</context>
<context>
    <name>PartView</name>
    <message>
        <source>This is the step to take now.</source>
        <translation>C’est l’étape à suivre maintenant.</translation>
    </message>
</context>
<context>
    <name>Passes</name>
    <message>
        <source>{peg} in slot {slot}</source>
        <translation>{peg} en case {slot}</translation>
    </message>
    <message>
        <source>{earned}, for what is in the right place: {pegs}.</source>
        <extracomment>{earned} is such as &quot;2 small black pegs&quot;, and {pegs} a list such as &quot;red in slot 1&quot;.</extracomment>
        <translation>{earned}, pour ce qui est à la bonne place&#xa0;: {pegs}.</translation>
    </message>
    <message>
        <source>{earned}, for what belongs in another place: {pegs}.</source>
        <translation>{earned}, pour ce qui va à une autre place&#xa0;: {pegs}.</translation>
    </message>
    <message>
        <source>Nothing for {pegs}: each peg of the code is matched only once.</source>
        <translation>Rien pour {pegs}&#xa0;: chaque pion du code ne compte qu’une fois.</translation>
    </message>
    <message>
        <source>Nothing is in the right place.</source>
        <translation>Rien n’est à la bonne place.</translation>
    </message>
    <message>
        <source>Nothing belongs in another place.</source>
        <translation>Rien ne va à une autre place.</translation>
    </message>
</context>
<context>
    <name>PassesDiagram</name>
    <message>
        <source>Code: {secret}. Guess: {guess}.</source>
        <translation>Code&#xa0;: {secret}. Essai&#xa0;: {guess}.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Essai</translation>
    </message>
</context>
<context>
    <name>PastPeg</name>
    <message>
        <source>Your note: {note}.</source>
        <translation>Votre note&#xa0;: {note}.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Prendre l’aide</translation>
    </message>
    <message>
        <source>Open the method card? It counts as help in this game.</source>
        <translation>Ouvrir la carte de la méthode&#xa0;? Elle compte comme une aide dans cette partie.</translation>
    </message>
    <message>
        <source>Copied! Paste it into a message to a friend.</source>
        <translation>Copié&#xa0;! Collez-le dans un message à un proche.</translation>
    </message>
</context>
<context>
    <name>PlayedRow</name>
    <message>
        <source>fits</source>
        <extracomment>Said of the row in play, beside a played row whose reply it would have given.</extracomment>
        <translation>convient</translation>
    </message>
    <message>
        <source>would get</source>
        <extracomment>It stands before a picture of a reply.</extracomment>
        <translation>aurait</translation>
    </message>
    <message>
        <source>Copy this guess into the row in play</source>
        <translation>Copier cet essai dans la rangée en cours</translation>
    </message>
    <message>
        <source>Look into this guess</source>
        <translation>Examiner cet essai</translation>
    </message>
    <message>
        <source>Look into this row, or change it</source>
        <translation>Examiner cette rangée, ou la modifier</translation>
    </message>
    <message>
        <source>Correct this reply</source>
        <translation>Corriger cette réponse</translation>
    </message>
    <message>
        <source>It should be {exact} in place, {misplaced} misplaced</source>
        <translation>Réponse attendue, bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}</translation>
    </message>
    <message>
        <source>Your row fits this one</source>
        <translation>Votre rangée est compatible avec celle-ci</translation>
    </message>
    <message>
        <source>With your row as the code, it would get {exact} in place, {misplaced} misplaced</source>
        <translation>Avec votre rangée pour code, elle aurait cette réponse, bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}</translation>
    </message>
    <message>
        <source>Guess {number}, slot {slot}: {peg}</source>
        <translation>Essai {number}, case {slot}&#xa0;: {peg}</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Player: {name}</source>
        <translation>Joueur&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Ajouter un joueur…</translation>
    </message>
    <message>
        <source>Re&amp;name this player…</source>
        <translation>&amp;Renommer ce joueur…</translation>
    </message>
    <message>
        <source>&amp;Remove this player…</source>
        <translation>&amp;Supprimer ce joueur…</translation>
    </message>
</context>
<context>
    <name>PlayerQuestion</name>
    <message>
        <source>Export and remove…</source>
        <translation>Exporter et supprimer…</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Their games, lessons, streaks and settings are deleted for good. A backup keeps all but the settings, and can bring the player back.</source>
        <translation>Ses parties, leçons, séries et réglages sont effacés pour de bon. Une sauvegarde garde tout sauf les réglages, et permet de rétablir ce joueur.</translation>
    </message>
    <message>
        <source>Remove without a backup</source>
        <translation>Supprimer sans sauvegarde</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Merging gives its games and lessons to {name}, and cannot be undone.</source>
        <extracomment>{name} is the player who is importing a backup, and {owner} the one who made it.</extracomment>
        <translation>La fusion donne ses parties et ses leçons à {name}, et ne peut pas être annulée.</translation>
    </message>
    <message>
        <source>This backup does not say whose it is.</source>
        <translation>Cette sauvegarde n’indique pas à qui elle appartient.</translation>
    </message>
    <message>
        <source>Import it for that player</source>
        <translation>L’importer pour ce joueur</translation>
    </message>
    <message>
        <source>Add that player</source>
        <translation>Ajouter ce joueur</translation>
    </message>
    <message>
        <source>This backup belongs to another player: {owner}</source>
        <translation>Cette sauvegarde appartient à un autre joueur&#xa0;: {owner}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This player is open in another window. Close that one first.</source>
        <translation>Ce joueur est ouvert dans une autre fenêtre. Fermez-la d’abord.</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <translation>Impossible d’écrire le fichier de ce nom. {cause}</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
</context>
<context>
    <name>PointerNote</name>
    <message>
        <source>Hide these pointers</source>
        <translation>Masquer ces conseils</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Count its small pegs</source>
        <translation>Compter ses fiches</translation>
    </message>
    <message>
        <source>Compare them, or add them up</source>
        <translation>Comparer ou additionner</translation>
    </message>
    <message>
        <source>Try an idea until a row breaks</source>
        <translation>Suivre une idée jusqu’au bout</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technique</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Practice does not change your rating.</source>
        <translation>L’entraînement ne change pas votre cote.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Is this the game?</source>
        <translation>Est-ce bien la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>Utiliser ces rangées</translation>
    </message>
    <message>
        <source>Check how I read each line. You can correct a line, or untick it.</source>
        <translation>Vérifiez ma lecture de chaque ligne. Vous pouvez corriger une ligne ou la décocher.</translation>
    </message>
    <message>
        <source>No code fits the usual reading of this text, so here is another.</source>
        <translation>Aucun code ne convient à la lecture habituelle de ce texte&#xa0;; en voici donc une autre.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) cannot be read yet.</source>
        <translation>
            <numerusform>%n ligne reste illisible.</numerusform>
            <numerusform>%n lignes restent illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line is a row.</source>
        <translation>Aucune ligne n’est une rangée.</translation>
    </message>
    <message numerus="yes">
        <source>{board}: %Ln code(s) fit(s).</source>
        <extracomment>{board} is the name of a board, such as Classic.</extracomment>
        <translation>
            <numerusform>{board}&#xa0;: %Ln code convient.</numerusform>
            <numerusform>{board}&#xa0;: %Ln codes conviennent.</numerusform>
        </translation>
    </message>
    <message>
        <source>{board}: no code fits.</source>
        <translation>{board}&#xa0;: aucun code ne convient.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Page {number}</source>
        <translation>Page {number}</translation>
    </message>
    <message>
        <source>Save as a PDF to print</source>
        <translation>Enregistrer en PDF pour imprimer</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Mastermind puzzles</source>
        <translation>Énigmes de Mastermind</translation>
    </message>
    <message>
        <source>In each puzzle, just one code fits all the rows. Work it out, and write it in the empty row. The small pegs do not say which pegs earned them. Use the grid as your notebook: it has a column for each slot, so cross out what cannot be there.</source>
        <translation>Dans chaque énigme, un seul code est compatible avec toutes les rangées. Trouvez-le et écrivez-le dans la rangée vide. Les fiches ne disent pas quels pions les ont obtenues. La grille est votre carnet&#xa0;: elle a une colonne par case, barrez-y ce qui ne peut pas s’y trouver.</translation>
    </message>
    <message>
        <source>Each colour has its own digit, so write digits.</source>
        <translation>Chaque couleur a son chiffre&#xa0;: écrivez donc des chiffres.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>The code is {code}.</source>
        <translation>Le code est {code}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>Every game that you begin is kept here, to look at, resume or replay. To bring your games from another computer, choose Import.</source>
        <translation>Chaque partie commencée est conservée ici, pour la revoir, la reprendre ou la rejouer. Pour apporter vos parties d’un autre ordinateur, choisissez «&#xa0;Importer&#xa0;».</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Finish a game to start your statistics</source>
        <translation>Terminez une partie pour lancer vos statistiques</translation>
    </message>
    <message>
        <source>Your wins and streaks will appear here. Most people crack the classic code in 6 to 8 guesses.</source>
        <translation>Vos victoires et vos séries apparaîtront ici. La plupart des gens trouvent le code classique en 6 à 8 essais.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Habitudes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Saved games that are damaged, and so not shown: {count}.</source>
        <translation>Parties enregistrées endommagées, et donc absentes&#xa0;: {count}.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>A few rows, and only one answer</source>
        <translation>Quelques rangées, une solution</translation>
    </message>
    <message>
        <source>{variant}, puzzle</source>
        <translation>{variant}, énigme</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquée</translation>
    </message>
    <message>
        <source>{name} puzzle</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Énigme&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Énigme {number}</translation>
    </message>
    <message>
        <source>One row at a time</source>
        <translation>Une rangée à la fois</translation>
    </message>
    <message>
        <source>Two rows together</source>
        <translation>Deux rangées ensemble</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supposer, puis voir</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Votre cote&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows</source>
        <translation>Un seul code est compatible avec ces rangées</translation>
    </message>
    <message>
        <source>You found the only code that fits every row.</source>
        <translation>Vous avez trouvé le seul code compatible avec toutes les rangées.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>After a miss</source>
        <translation>Après une erreur</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Your answer does not fit row {row}.</source>
        <translation>Votre solution n’est pas compatible avec la rangée {row}.</translation>
    </message>
    <message>
        <source>Your answer breaks the rules of this code.</source>
        <translation>Votre solution enfreint les règles de ce code.</translation>
    </message>
    <message>
        <source>Daily puzzle {day}</source>
        <extracomment>{day} counts the dailies.</extracomment>
        <translation>Énigme du jour {day}</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Votre propre énigme</translation>
    </message>
    <message>
        <source>rated {rating}</source>
        <extracomment>How hard a puzzle is, on the scale of the player&apos;s rating.</extracomment>
        <translation>cote {rating}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>hors cote</translation>
    </message>
    <message>
        <source>The coach is making a puzzle…</source>
        <translation>Le coach prépare une énigme…</translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Celle-ci ne change pas votre cote.</translation>
    </message>
    <message>
        <source>Only your first answer counts. Skipping it counts as a miss.</source>
        <translation>Seule votre première réponse compte. Passer l’énigme compte comme un échec.</translation>
    </message>
    <message>
        <source>It counts as a miss, but you can still solve it.</source>
        <translation>Elle compte comme un échec, mais vous pouvez encore la résoudre.</translation>
    </message>
    <message>
        <source>Hints cost nothing now.</source>
        <translation>Les indices ne coûtent plus rien.</translation>
    </message>
    <message>
        <source>A hint counts as a miss.</source>
        <translation>Un indice compte comme un échec.</translation>
    </message>
    <message>
        <source>Take a hint? It counts as a miss, and not for your streak.</source>
        <translation>Prendre un indice&#xa0;? Cela compte comme un échec, et pas pour votre série.</translation>
    </message>
    <message>
        <source>Give up, and see the code? It counts as a miss.</source>
        <translation>Abandonner et voir le code&#xa0;? Cela compte comme un échec.</translation>
    </message>
    <message>
        <source>See below how the rows lead to it.</source>
        <translation>Voyez ci-dessous comment les rangées y mènent.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Your first puzzles</source>
        <translation>Vos premières énigmes</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Exactly one code fits the rows on the board. Try to name it with your first answer.</source>
        <translation>Un seul code convient aux rangées du plateau. Essayez de le donner dès votre première réponse.</translation>
    </message>
</context>
<context>
    <name>PuzzleChooser</name>
    <message>
        <source>Choose a puzzle</source>
        <translation>Choisir une énigme</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Numérotées</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>À refaire</translation>
    </message>
</context>
<context>
    <name>PuzzleOffer</name>
    <message>
        <source>Let me solve it</source>
        <translation>Je veux chercher</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Montrer la solution</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Practice, numbered puzzles, or one to try again</source>
        <translation>Entraînement, énigmes numérotées ou à refaire</translation>
    </message>
    <message>
        <source>A sheet of puzzles, with their solutions</source>
        <translation>Une fiche d’énigmes, avec leurs solutions</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Each one is chosen to stretch you a little.</source>
        <translation>Chacune est choisie pour vous pousser un peu.</translation>
    </message>
    <message>
        <source>One is waiting for your answer.</source>
        <translation>Une énigme attend votre réponse.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Some of your work is not saved. Export it first?</source>
        <translation>Tout n’est pas enregistré. Exporter d’abord&#xa0;?</translation>
    </message>
    <message>
        <source>Export and quit…</source>
        <translation>Exporter et quitter…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>The file of saved games cannot be written. {why} Export to another place, and bring your work back later with Game ▸ Import history.</source>
        <extracomment>{why} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>Impossible d’écrire dans le fichier des parties enregistrées. {why} Exportez ailleurs, puis récupérez tout plus tard avec Jeu ▸ Importer un historique.</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That mark is in ink. Stop supposing to change it.</source>
        <translation>Cette marque est à l’encre. Terminez la supposition pour la changer.</translation>
    </message>
    <message>
        <source>Mark a colour first.</source>
        <translation>Marquez d’abord une couleur.</translation>
    </message>
    <message>
        <source>This guess earns at least one small peg.</source>
        <translation>Cet essai gagne au moins une fiche.</translation>
    </message>
    <message>
        <source>You played that in row {row}.</source>
        <translation>Vous l’avez déjà joué à la rangée {row}.</translation>
    </message>
    <message>
        <source>That is row {row}, and its reply shows that it is not the code.</source>
        <translation>C’est la rangée {row}, et sa réponse montre que ce n’est pas le code.</translation>
    </message>
    <message>
        <source>I do not know the word {word}. Try another.</source>
        <translation>Je ne connais pas {word} comme mot anglais. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday words that can be the code.</source>
        <translation>{word} ne fait pas partie des mots anglais courants qui peuvent être le code.</translation>
    </message>
    <message>
        <source>I do not know {word} as a German word. Try another.</source>
        <translation>Je ne connais pas {word} comme mot allemand. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday German words that can be the code.</source>
        <translation>{word} ne fait pas partie des mots allemands courants qui peuvent être le code.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Spanish word. Try another.</source>
        <translation>Je ne connais pas {word} comme mot espagnol. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Spanish words that can be the code.</source>
        <translation>{word} ne fait pas partie des mots espagnols courants qui peuvent être le code.</translation>
    </message>
    <message>
        <source>I do not know {word} as a French word. Try another.</source>
        <translation>Je ne connais pas {word} comme mot français. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday French words that can be the code.</source>
        <translation>{word} ne fait pas partie des mots français courants qui peuvent être le code.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Russian word. Try another.</source>
        <translation>Je ne connais pas {word} comme mot russe. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Russian words that can be the code.</source>
        <translation>{word} ne fait pas partie des mots russes courants qui peuvent être le code.</translation>
    </message>
    <message>
        <source>The computer would never guess {word}. Try another.</source>
        <translation>L’ordinateur ne proposerait jamais {word}. Essayez un autre mot.</translation>
    </message>
    <message>
        <source>Slot {slot} is still empty.</source>
        <translation>La case {slot} est encore vide.</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s) are still empty.</source>
        <translation>
            <numerusform>%n case est encore vide.</numerusform>
            <numerusform>%n cases sont encore vides.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row is full. Check it, or choose a slot.</source>
        <translation>La rangée est pleine. Validez-la, ou choisissez une case.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a digit.</source>
        <translation>Dans ce jeu, un essai ne peut pas répéter un chiffre.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour.</source>
        <translation>Dans ce jeu, un essai ne peut pas répéter une couleur.</translation>
    </message>
    <message>
        <source>A hole is placed like a peg, with key 0.</source>
        <translation>Un trou se place comme un pion, avec la touche 0.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour or the hole.</source>
        <translation>Dans ce jeu, un essai ne peut répéter ni une couleur ni le trou.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour or the hole.</source>
        <translation>Dans ce jeu, le code ne peut répéter ni une couleur ni le trou.</translation>
    </message>
    <message>
        <source>The colours and the hole are on keys {first} to {last}.</source>
        <extracomment>{last} is such as &quot;6 and 0&quot;.</extracomment>
        <translation>Les couleurs et le trou sont sur les touches {first} à {last}.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a digit.</source>
        <translation>Dans ce jeu, le code ne peut pas répéter un chiffre.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour.</source>
        <translation>Dans ce jeu, le code ne peut pas répéter une couleur.</translation>
    </message>
    <message>
        <source>The digits run from {first} to {last}.</source>
        <translation>Les chiffres vont de {first} à {last}.</translation>
    </message>
    <message>
        <source>The colours are on keys {first} to {last}.</source>
        <translation>Les couleurs sont sur les touches {first} à {last}.</translation>
    </message>
    <message>
        <source>Place a peg first.</source>
        <translation>Posez d’abord un pion.</translation>
    </message>
    <message>
        <source>Only held pegs are left. Release one first.</source>
        <translation>Il ne reste que des pions gardés. Libérez-en un d’abord.</translation>
    </message>
    <message>
        <source>That would replace a held peg. Release it first.</source>
        <translation>Cela remplacerait un pion gardé. Libérez-le d’abord.</translation>
    </message>
    <message>
        <source>This cannot be the code, so hard mode does not allow it. {reason}</source>
        <extracomment>{reason} is some whole sentences.</extracomment>
        <translation>Ce ne peut pas être le code, donc le mode expert le refuse. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>A reply has %n peg(s) at most.</source>
        <translation>
            <numerusform>Une réponse a %n fiche au plus.</numerusform>
            <numerusform>Une réponse a %n fiches au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>If all the others are in place, the last peg has nowhere else to go.</source>
        <translation>Si tous les autres sont bien placés, le dernier pion n’a nulle part ailleurs où aller.</translation>
    </message>
    <message>
        <source>No code would give that reply to this guess.</source>
        <translation>Aucun code ne donnerait cette réponse à cet essai.</translation>
    </message>
    <message>
        <source>These words have no letter {letter}.</source>
        <translation>La lettre {letter} n’existe pas dans ces mots.</translation>
    </message>
    <message>
        <source>{letter} is a Latin letter, and these words are in Cyrillic. Switch your keyboard’s layout, or click the letters.</source>
        <translation>{letter} est une lettre latine, et ces mots sont en cyrillique. Changez la disposition du clavier, ou cliquez sur les lettres.</translation>
    </message>
</context>
<context>
    <name>RepliesCard</name>
    <message>
        <source>An example, from another game</source>
        <translation>Un exemple, tiré d’une autre partie</translation>
    </message>
    <message>
        <source>Reading a reply</source>
        <translation>Lire une réponse</translation>
    </message>
    <message>
        <source>How guess {number} was scored</source>
        <translation>La réponse à l’essai {number}</translation>
    </message>
    <message>
        <source>Click any row to see how its reply came about.</source>
        <translation>Cliquez sur une rangée pour voir d’où vient sa réponse.</translation>
    </message>
</context>
<context>
    <name>Reply</name>
    <message>
        <source>{exact} in place, {misplaced} misplaced.</source>
        <translation>Bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}.</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced</source>
        <translation>Bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}</translation>
    </message>
    <message>
        <source>Nothing in that guess is in the code</source>
        <translation>Rien de cet essai n’est dans le code</translation>
    </message>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n taureau</numerusform>
            <numerusform>%n taureaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n vache</numerusform>
            <numerusform>%n vaches</numerusform>
        </translation>
    </message>
    <message>
        <source>{bulls} and {cows}</source>
        <extracomment>Such as &quot;1 bull and 2 cows&quot;.</extracomment>
        <translation>{bulls} et {cows}</translation>
    </message>
    <message>
        <source>None of those letters is in the code</source>
        <translation>Aucune de ces lettres n’est dans le code</translation>
    </message>
    <message>
        <source>None of those colours is in the code</source>
        <translation>Aucune de ces couleurs n’est dans le code</translation>
    </message>
    <message>
        <source>None in place, {misplaced} in the wrong place</source>
        <translation>Aucun à la bonne place, {misplaced} à la mauvaise</translation>
    </message>
    <message>
        <source>{exact} in place, none in the wrong place</source>
        <translation>{exact} à la bonne place, aucun à la mauvaise</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} in the wrong place</source>
        <translation>{exact} à la bonne place, {misplaced} à la mauvaise</translation>
    </message>
    <message>
        <source>Guess {row} earned no small pegs, which is good to know.</source>
        <translation>L’essai {row} n’a reçu aucune fiche, et c’est bon à savoir.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the right place.</source>
        <extracomment>{pegs} is such as &quot;2 small black pegs&quot;, and &quot;yours&quot; are the pegs of a guess.</extracomment>
        <translation>
            <numerusform>{pegs}&#xa0;: %n de vos pions est à la bonne place.</numerusform>
            <numerusform>{pegs}&#xa0;: %n de vos pions sont à la bonne place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the code, but in another place.</source>
        <translation>
            <numerusform>{pegs}&#xa0;: %n de vos pions est dans le code, mais à une autre place.</numerusform>
            <numerusform>{pegs}&#xa0;: %n de vos pions sont dans le code, mais à une autre place.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply does not say which of yours.</source>
        <translation>La réponse ne dit pas de quels pions il s’agit.</translation>
    </message>
    <message numerus="yes">
        <source>%n small green peg(s)</source>
        <extracomment>These four begin a sentence. They must not be taken for pegs of the guess.</extracomment>
        <translation>
            <numerusform>%n fiche verte</numerusform>
            <numerusform>%n fiches vertes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small silver peg(s)</source>
        <translation>
            <numerusform>%n fiche argentée</numerusform>
            <numerusform>%n fiches argentées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small black peg(s)</source>
        <translation>
            <numerusform>%n fiche noire</numerusform>
            <numerusform>%n fiches noires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small white peg(s)</source>
        <translation>
            <numerusform>%n fiche blanche</numerusform>
            <numerusform>%n fiches blanches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplyChart</name>
    <message numerus="yes">
        <source>Follow {exact} in place, {misplaced} misplaced: %Ln code(s)</source>
        <translation>
            <numerusform>Suivre la réponse (bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced})&#xa0;: %Ln code</numerusform>
            <numerusform>Suivre la réponse (bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced})&#xa0;: %Ln codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>What a shot! You picked the right code out of %Ln.</source>
        <translation>
            <numerusform>Quel coup&#xa0;! Vous avez choisi le bon code parmi %Ln.</numerusform>
            <numerusform>Quel coup&#xa0;! Vous avez choisi le bon code parmi %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess was the best there was.</source>
        <translation>Chaque essai était le meilleur possible.</translation>
    </message>
    <message numerus="yes">
        <source>%n good guess(es) took {before} codes down to {after}.</source>
        <extracomment>{before} and {after} are numbers of codes.</extracomment>
        <translation>
            <numerusform>Un bon essai a fait passer le nombre de codes de {before} à {after}.</numerusform>
            <numerusform>%n bons essais ont fait passer le nombre de codes de {before} à {after}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the code.</source>
        <translation>Vous avez trouvé le code.</translation>
    </message>
    <message numerus="yes">
        <source>You kept at it, and found the one code in %Ln.</source>
        <translation>
            <numerusform>Vous avez persévéré, et trouvé le seul bon code parmi %Ln.</numerusform>
            <numerusform>Vous avez persévéré, et trouvé le seul bon code parmi %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is always another one.</source>
        <translation>Un autre code vous attend.</translation>
    </message>
    <message numerus="yes">
        <source>Guess {row} had %n in place.</source>
        <translation>
            <numerusform>L’essai {row} avait %n pion bien placé.</numerusform>
            <numerusform>L’essai {row} avait %n pions bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You narrowed {codes} codes down to %Ln.</source>
        <translation>
            <numerusform>Vous avez ramené le nombre de codes de {codes} à %Ln.</numerusform>
            <numerusform>Vous avez ramené le nombre de codes de {codes} à %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 stars.</source>
        <translation>
            <numerusform>%n étoile sur 3.</numerusform>
            <numerusform>%n étoiles sur 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win earns one star. Well-chosen guesses earn a second and a third, whatever your luck.</source>
        <translation>Une victoire vaut une étoile. Des essais bien choisis valent la deuxième et la troisième, quelle que soit votre chance.</translation>
    </message>
    <message>
        <source>{variant}: your first win without help</source>
        <extracomment>In these four, {variant} is a name such as Classic.</extracomment>
        <translation>{variant}&#xa0;: votre première victoire sans aide</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a new record, and a streak of %Ln</source>
        <translation>
            <numerusform>{variant}&#xa0;: nouveau record et série de %Ln</numerusform>
            <numerusform>{variant}&#xa0;: nouveau record et série de %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: a new record</source>
        <translation>{variant}&#xa0;: nouveau record</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a streak of %Ln</source>
        <translation>
            <numerusform>{variant}&#xa0;: série de %Ln</numerusform>
            <numerusform>{variant}&#xa0;: série de %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Votre proche a trouvé en %n</numerusform>
            <numerusform>Votre proche a trouvé en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend did not crack it</source>
        <translation>Votre proche ne l’a pas trouvé</translation>
    </message>
    <message>
        <source>It beat your friend, but not you</source>
        <translation>Il a résisté à votre proche, pas à vous</translation>
    </message>
    <message>
        <source>It beat your friend too</source>
        <translation>Il a aussi résisté à votre proche</translation>
    </message>
    <message>
        <source>A draw with your friend</source>
        <translation>Égalité avec votre proche</translation>
    </message>
    <message numerus="yes">
        <source>You beat your friend’s %n</source>
        <translation>
            <numerusform>Mieux que votre proche, qui a mis %n essai</numerusform>
            <numerusform>Mieux que votre proche, qui a mis %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>Le mot était {word}.</translation>
    </message>
    <message>
        <source>Meaning: {meaning}</source>
        <extracomment>{meaning} is in English. In any other language, say so.</extracomment>
        <translation>Définition en anglais&#xa0;: {meaning}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Défier un proche</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A sound opening</source>
        <translation>Une ouverture solide</translation>
    </message>
    <message>
        <source>Split the codes well</source>
        <translation>Codes bien répartis</translation>
    </message>
    <message>
        <source>A good test</source>
        <translation>Un bon test</translation>
    </message>
    <message numerus="yes">
        <source>One of the last %n</source>
        <translation>
            <numerusform>Le dernier</numerusform>
            <numerusform>L’un des %n derniers</numerusform>
        </translation>
    </message>
    <message>
        <source>The only code left</source>
        <translation>Le seul code restant</translation>
    </message>
    <message>
        <source>The best chance left</source>
        <translation>La meilleure chance</translation>
    </message>
    <message>
        <source>A lucky shot</source>
        <translation>Un coup de chance</translation>
    </message>
    <message>
        <source>Fitted, but never a secret</source>
        <translation>Compatible, mais jamais tiré</translation>
    </message>
    <message>
        <source>Could not fit row {row}</source>
        <translation>Contredisait la rangée {row}</translation>
    </message>
    <message>
        <source>The code could be worked out</source>
        <translation>Le code se déduisait</translation>
    </message>
    <message>
        <source>Told too little</source>
        <translation>Trop peu instructif</translation>
    </message>
    <message>
        <source>A test would tell more</source>
        <translation>Un test valait mieux</translation>
    </message>
    <message>
        <source>Gave away a chance</source>
        <translation>Une chance perdue</translation>
    </message>
    <message>
        <source>Had no chance to win</source>
        <translation>Ne pouvait pas gagner</translation>
    </message>
    <message>
        <source>Left a longer way to go</source>
        <translation>Un chemin plus long</translation>
    </message>
    <message>
        <source>Guess {row} was a sound opening</source>
        <translation>L’essai {row} était une ouverture solide</translation>
    </message>
    <message>
        <source>Guess {row} split the codes well</source>
        <translation>L’essai {row} a bien réparti les codes</translation>
    </message>
    <message>
        <source>Guess {row} was a good test</source>
        <translation>L’essai {row} était un bon test</translation>
    </message>
    <message>
        <source>Guess {row} was a fair try</source>
        <translation>L’essai {row} se défendait</translation>
    </message>
    <message>
        <source>Guess {row} was the only code left</source>
        <translation>L’essai {row} était le seul code restant</translation>
    </message>
    <message>
        <source>Guess {row} was your best chance</source>
        <translation>L’essai {row} était votre meilleure chance</translation>
    </message>
    <message>
        <source>Guess {row} was a lucky shot</source>
        <translation>L’essai {row} était un coup de chance</translation>
    </message>
    <message>
        <source>Guess {row} was not your mistake</source>
        <translation>Vous n’êtes pour rien dans l’échec de l’essai {row}</translation>
    </message>
    <message>
        <source>Guess {row} could not have been the code</source>
        <translation>L’essai {row} ne pouvait pas être le code</translation>
    </message>
    <message>
        <source>Before guess {row}, only one code was left</source>
        <translation>Avant l’essai {row}, il ne restait qu’un code</translation>
    </message>
    <message>
        <source>Guess {row} could have told you more</source>
        <translation>L’essai {row} aurait pu vous en apprendre plus</translation>
    </message>
    <message>
        <source>Guess {row} was a moment for a test</source>
        <translation>À l’essai {row}, il valait mieux faire un test</translation>
    </message>
    <message>
        <source>Guess {row} gave away a chance of winning</source>
        <translation>L’essai {row} a laissé passer une chance de gagner</translation>
    </message>
    <message>
        <source>Guess {row} had no chance to win</source>
        <translation>L’essai {row} ne pouvait pas gagner</translation>
    </message>
    <message>
        <source>Guess {row} left a longer way to go</source>
        <translation>L’essai {row} a rallongé le chemin</translation>
    </message>
    <message>
        <source>It fits the replies, but that word is never a secret. You could not have known.</source>
        <translation>Il est compatible avec les réponses, mais ce mot n’est jamais le code. Vous ne pouviez pas le savoir.</translation>
    </message>
    <message>
        <source>This guess could not have been the code.</source>
        <translation>Cet essai ne pouvait pas être le code.</translation>
    </message>
    <message numerus="yes">
        <source>It is judged with slot(s) {slots} uncovered.</source>
        <translation>
            <numerusform>L’évaluation tient compte de la case {slots}, déjà dévoilée.</numerusform>
            <numerusform>L’évaluation tient compte des cases {slots}, déjà dévoilées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {codes} codes could be left.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {codes} is the number that fitted before it.</extracomment>
        <translation>
            <numerusform>Quelle que soit la réponse, il pouvait rester au plus %Ln des {codes} codes.</numerusform>
            <numerusform>Quelle que soit la réponse, il pouvait rester au plus %Ln des {codes} codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and I found no guess with a better chance.</source>
        <translation>Il restait trop peu de rangées pour gagner à coup sûr, et je n’ai trouvé aucun essai qui ait plus de chances.</translation>
    </message>
    <message>
        <source>No other guess would have done much better.</source>
        <translation>Aucun autre essai n’aurait fait beaucoup mieux.</translation>
    </message>
    <message>
        <source>Following the coach is never marked down.</source>
        <translation>Suivre le coach n’est jamais pénalisé.</translation>
    </message>
    <message>
        <source>It could not be the code, but it was a good way to tell the codes apart.</source>
        <translation>Ce ne pouvait pas être le code, mais c’était un bon moyen de distinguer les codes.</translation>
    </message>
    <message numerus="yes">
        <source>It fitted all that you knew, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Il était compatible avec tout ce que vous saviez, comme un seul autre code.</numerusform>
            <numerusform>Il était compatible avec tout ce que vous saviez, comme %n autres codes seulement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fitted every reply, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Il était compatible avec toutes les réponses, comme un seul autre code.</numerusform>
            <numerusform>Il était compatible avec toutes les réponses, comme %n autres codes seulement.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other code fitted all that you knew, and you found it.</source>
        <translation>C’était le seul code compatible avec tout ce que vous saviez, et vous l’avez trouvé.</translation>
    </message>
    <message>
        <source>No other code fitted every reply, and you found it.</source>
        <translation>Aucun autre code n’était compatible avec toutes les réponses, et vous l’avez trouvé.</translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and no guess had a better chance.</source>
        <translation>Il restait trop peu de rangées pour gagner à coup sûr, et aucun essai n’avait plus de chances.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one, though %Ln code(s) still fitted.</source>
        <translation>
            <numerusform>Vous avez choisi le bon, alors qu’il restait %Ln code compatible.</numerusform>
            <numerusform>Vous avez choisi le bon, alors qu’il restait %Ln codes compatibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you knew was enough to work out the code.</source>
        <translation>Ce que vous saviez suffisait pour déduire le code.</translation>
    </message>
    <message>
        <source>The rows above it were enough to work out the code.</source>
        <translation>Les rangées précédentes suffisaient pour déduire le code.</translation>
    </message>
    <message>
        <source>Another guess tells as much, and could also win.</source>
        <translation>Un autre essai renseigne autant, et pourrait en plus gagner.</translation>
    </message>
    <message>
        <source>It won by luck, but it was a weak guess.</source>
        <translation>Il a gagné par chance, mais c’était un essai faible.</translation>
    </message>
    <message numerus="yes">
        <source>With it, you could crack {wins} of the %Ln code(s) before the rows ran out. A better guess could crack {most}.</source>
        <translation>
            <numerusform>Avec lui, vous pouviez trouver le code à temps dans {wins} cas sur %Ln. Avec un meilleur essai, dans {most}.</numerusform>
            <numerusform>Avec lui, vous pouviez trouver le code à temps dans {wins} cas sur %Ln. Avec un meilleur essai, dans {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed up a chance to win</source>
        <translation>Chance de gagner négligée</translation>
    </message>
    <message>
        <source>It might have won, but a guess that cannot win would have told you more.</source>
        <translation>Il aurait pu gagner, mais un essai qui ne peut pas gagner vous en aurait appris davantage.</translation>
    </message>
    <message>
        <source>With the coach’s help</source>
        <translation>Avec l’aide du coach</translation>
    </message>
    <message>
        <source>One colour at a time</source>
        <translation>Une couleur à la fois</translation>
    </message>
    <message>
        <source>Dropped a known peg</source>
        <translation>Pion connu abandonné</translation>
    </message>
    <message>
        <source>Played what was ruled out</source>
        <translation>Pion exclu rejoué</translation>
    </message>
    <message>
        <source>Guess {row} had the coach’s help</source>
        <translation>L’essai {row} a eu l’aide du coach</translation>
    </message>
    <message>
        <source>Guess {row} tested one colour at a time</source>
        <translation>L’essai {row} testait une seule couleur</translation>
    </message>
    <message>
        <source>Guess {row} dropped a peg that was known</source>
        <translation>L’essai {row} a abandonné un pion connu</translation>
    </message>
    <message>
        <source>It fits every row, so it could have been the code.</source>
        <translation>Il est compatible avec toutes les rangées, et pouvait donc être le code.</translation>
    </message>
    <message numerus="yes">
        <source>It tests whether {pegs} is/are in the code.</source>
        <extracomment>In these five, {pegs} lists colours, digits or letters, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Il teste si {pegs} est dans le code.</numerusform>
            <numerusform>Il teste si {pegs} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Il teste où va {pegs}.</numerusform>
            <numerusform>Il teste où vont {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests whether {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Un meilleur essai teste si {pegs} est dans le code.</numerusform>
            <numerusform>Un meilleur essai teste si {pegs} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Un meilleur essai teste où va {pegs}.</numerusform>
            <numerusform>Un meilleur essai teste où vont {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Il teste aussi où va {pegs}.</numerusform>
            <numerusform>Il teste aussi où vont {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It repeats {pegs}, which leaves less room to test others.</source>
        <translation>Il répète {pegs}, ce qui laisse moins de place pour tester d’autres pions.</translation>
    </message>
    <message>
        <source>It tries only one new colour: {peg}.</source>
        <translation>Il n’essaie qu’une nouvelle couleur&#xa0;: {peg}.</translation>
    </message>
    <message>
        <source>Every peg is {peg}, so the reply can count just one colour.</source>
        <translation>Il ne contient que {peg}&#xa0;: la réponse ne peut donc compter qu’une couleur.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is in slot {slot}.</source>
        <extracomment>The plural form follows the number of rows, in both of these.</extracomment>
        <translation>
            <numerusform>La rangée {rows} montre que {peg} est en case {slot}.</numerusform>
            <numerusform>Les rangées {rows} montrent que {peg} est en case {slot}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess has {other} there, so it could not be the code.</source>
        <translation>Cet essai y place {other}&#xa0;: il ne pouvait donc pas être le code.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is not in the code.</source>
        <translation>
            <numerusform>La rangée {rows} montre que {peg} n’est pas dans le code.</numerusform>
            <numerusform>Les rangées {rows} montrent que {peg} n’est pas dans le code.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess uses it again, so it could not be the code.</source>
        <translation>Cet essai rejoue ce pion&#xa0;: il ne pouvait donc pas être le code.</translation>
    </message>
    <message>
        <source>Too many codes would have given it the same reply.</source>
        <translation>Trop de codes lui auraient donné la même réponse.</translation>
    </message>
    <message>
        <source>A better guess was {better}.</source>
        <extracomment>{better} is a guess, such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>Un meilleur essai était {better}.</translation>
    </message>
    <message>
        <source>The only code left would have won.</source>
        <translation>Le seul code restant aurait gagné.</translation>
    </message>
    <message>
        <source>The codes that it leaves take longer to crack than a better guess’s.</source>
        <translation>Les codes qu’il laisse sont plus longs à trouver que ceux que laisse un meilleur essai.</translation>
    </message>
    <message numerus="yes">
        <source>Yours could leave %Ln code(s), and the better guess at most {best_worst}.</source>
        <translation>
            <numerusform>Votre essai pouvait laisser %Ln code, et le meilleur {best_worst} au plus.</numerusform>
            <numerusform>Votre essai pouvait laisser %Ln codes, et le meilleur {best_worst} au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours could get only %n different reply(s), and the better guess {best_replies}.</source>
        <translation>
            <numerusform>Votre essai ne pouvait recevoir qu’une réponse, et le meilleur {best_replies}.</numerusform>
            <numerusform>Votre essai ne pouvait recevoir que %n réponses différentes, et le meilleur {best_replies}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average yours leaves {left} codes, and the better guess {best_left}.</source>
        <translation>En moyenne, le nombre de codes restants est de {left} avec votre essai, contre {best_left} avec le meilleur.</translation>
    </message>
    <message>
        <source>I found no guess that would have done much better.</source>
        <translation>Je n’ai trouvé aucun essai qui aurait fait beaucoup mieux.</translation>
    </message>
    <message>
        <source>Your guess was sound</source>
        <translation>Votre essai était solide</translation>
    </message>
    <message>
        <source>Every guess was sound</source>
        <translation>Tous vos essais étaient solides</translation>
    </message>
    <message>
        <source>At no turn would another guess have done much better.</source>
        <translation>À aucun coup un autre essai n’aurait fait beaucoup mieux.</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}, and it fitted every row above it. To do that yourself, pretend that your guess is the code: would each row get the same reply?</source>
        <translation>Le coach a aidé pour l’essai {row}, qui était compatible avec toutes les rangées précédentes. Pour y arriver sans aide, imaginez que votre essai est le code&#xa0;: chaque rangée aurait-elle la même réponse&#xa0;?</translation>
    </message>
    <message>
        <source>A guess that fits every row can win</source>
        <translation>Un essai compatible avec chaque rangée peut gagner</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}.</source>
        <translation>Le coach a aidé pour l’essai {row}.</translation>
    </message>
    <message>
        <source>Before you guess, ask what it will test</source>
        <translation>Avant un essai, demandez-vous ce qu’il teste</translation>
    </message>
    <message>
        <source>It cost no extra guesses.</source>
        <translation>Il n’a coûté aucun essai de plus.</translation>
    </message>
    <message>
        <source>By my estimate, it cost no extra guesses.</source>
        <translation>D’après mon estimation, il n’a coûté aucun essai de plus.</translation>
    </message>
    <message>
        <source>On average it needs {cost} more guesses than the best one.</source>
        <translation>En moyenne, le nombre d’essais augmente de {cost} par rapport au meilleur.</translation>
    </message>
    <message>
        <source>It needs an estimated {cost} more guesses than the best one.</source>
        <translation>Le nombre d’essais augmente d’environ {cost} par rapport au meilleur.</translation>
    </message>
    <message>
        <source>It was the only code left.</source>
        <translation>C’était le seul code restant.</translation>
    </message>
    <message>
        <source>Its reply ruled out nothing.</source>
        <translation>Sa réponse n’a rien exclu.</translation>
    </message>
    <message numerus="yes">
        <source>It hit the code, a chance of 1 in %Ln.</source>
        <translation>
            <numerusform>Il est tombé sur le code, avec 1 chance sur %Ln.</numerusform>
            <numerusform>Il est tombé sur le code, avec 1 chance sur %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were lucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Vous avez eu de la chance&#xa0;: sur %Ln code, sa réponse en a laissé {after}.</numerusform>
            <numerusform>Vous avez eu de la chance&#xa0;: sur %Ln codes, sa réponse en a laissé {after}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were unlucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Vous avez manqué de chance&#xa0;: sur %Ln code, sa réponse en a laissé {after}.</numerusform>
            <numerusform>Vous avez manqué de chance&#xa0;: sur %Ln codes, sa réponse en a laissé {after}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had a 1 in %Ln chance, and missed.</source>
        <translation>
            <numerusform>Il avait 1 chance sur %Ln, et il a manqué le code.</numerusform>
            <numerusform>Il avait 1 chance sur %Ln, et il a manqué le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Sur %Ln code, sa réponse en a laissé {after}.</numerusform>
            <numerusform>Sur %Ln codes, sa réponse en a laissé {after}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play averages {par} guesses.</source>
        <extracomment>All the figures are numbers of guesses.</extracomment>
        <translation>Le jeu parfait demande {par} essais en moyenne.</translation>
    </message>
    <message>
        <source>The coach averages about {par} guesses.</source>
        <translation>Il faut au coach environ {par} essais en moyenne.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck added {luck}.</source>
        <translation>Vos choix en ont ajouté {cost}, et le hasard {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck saved {luck}.</source>
        <translation>Vos choix en ont ajouté {cost}, et le hasard en a retiré {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies added {luck}.</source>
        <translation>Vos choix en ont ajouté {cost}, et les réponses du Filou en ont ajouté {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies saved {luck}.</source>
        <translation>Vos choix en ont ajouté {cost}, et les réponses du Filou en ont retiré {luck}.</translation>
    </message>
    <message>
        <source>The figures are guesses, given the pegs that you uncovered.</source>
        <translation>Ces nombres sont des essais, compte tenu des pions que vous avez dévoilés.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n.</source>
        <translation>
            <numerusform>Cela fait %n.</numerusform>
            <numerusform>Cela fait %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures marked ≈ are estimates.</source>
        <translation>Les nombres marqués ≈ sont des estimations.</translation>
    </message>
    <message>
        <source>Forgot an earlier row</source>
        <translation>Rangée précédente oubliée</translation>
    </message>
    <message>
        <source>Split the codes unevenly</source>
        <translation>Codes mal répartis</translation>
    </message>
    <message>
        <source>Missed the only code left</source>
        <translation>Dernier code non vu</translation>
    </message>
    <message>
        <source>Missed a good test</source>
        <translation>Bon test manqué</translation>
    </message>
    <message>
        <source>Gave away a last chance</source>
        <translation>Dernière chance perdue</translation>
    </message>
    <message>
        <source>One thing to take away</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>Your guesses could not be graded.</source>
        <translation>Vos essais n’ont pas pu être évalués.</translation>
    </message>
    <message>
        <source>No review yet</source>
        <translation>Pas encore de bilan</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>I am looking at your guesses.</source>
        <translation>Je regarde vos essais.</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out colour</source>
        <translation>L’essai {row} a rejoué une couleur exclue</translation>
    </message>
    <message>
        <source>Guess {row} played what was ruled out</source>
        <translation>L’essai {row} a rejoué ce qui était exclu</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out digit</source>
        <translation>L’essai {row} a rejoué un chiffre exclu</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out letter</source>
        <translation>L’essai {row} a rejoué une lettre exclue</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Hide the numbers</source>
        <translation>Masquer les nombres</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Voir les nombres</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Guess {number}: being graded</source>
        <translation>Essai {number}&#xa0;: évaluation en cours</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, cost {cost}</source>
        <translation>Essai {number}&#xa0;: {grade}, coût {cost}</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, estimated cost {cost}</source>
        <translation>Essai {number}&#xa0;: {grade}, coût estimé {cost}</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>In place of a grade: the same slip as in an earlier guess.</extracomment>
        <translation>Encore</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Five more</source>
        <translation>Encore cinq</translation>
    </message>
</context>
<context>
    <name>RowTools</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Forget the code</source>
        <translation>Oublier le code</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The lines of play that you have tried</source>
        <translation>Les suites que vous avez essayées</translation>
    </message>
    <message>
        <source>Delete row {row}</source>
        <translation>Supprimer la rangée {row}</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Lines ({count})</source>
        <translation>Suites ({count})</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>From row {row}: {rows}</source>
        <extracomment>{rows} is such as &quot;1122 1 0, 1344 0 1&quot;.</extracomment>
        <translation>Depuis la rangée {row}&#xa0;: {rows}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>That makes %Ln possible code(s).</source>
        <translation>
            <numerusform>Cela fait %Ln code possible.</numerusform>
            <numerusform>Cela fait %Ln codes possibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n different digit(s), and the first may be 0.</source>
        <translation>
            <numerusform>Le code est fait de %n chiffre, qui peut être 0.</numerusform>
            <numerusform>Le code est fait de %n chiffres différents, et le premier peut être 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n digit(s). A digit may repeat, and the first may be 0.</source>
        <translation>
            <numerusform>Le code a %n chiffre. Un chiffre peut se répéter, et le premier peut être 0.</numerusform>
            <numerusform>Le code a %n chiffres. Un chiffre peut se répéter, et le premier peut être 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digits of a guess must differ too.</source>
        <translation>Les chiffres d’un essai doivent aussi être différents.</translation>
    </message>
    <message>
        <source>A colour may appear in it more than once.</source>
        <translation>Une couleur peut y figurer plusieurs fois.</translation>
    </message>
    <message>
        <source>No colour appears twice, in the code or in a guess.</source>
        <translation>Aucune couleur ne figure deux fois, ni dans le code ni dans un essai.</translation>
    </message>
    <message>
        <source>No colour appears in it twice.</source>
        <translation>Aucune couleur n’y figure deux fois.</translation>
    </message>
    <message>
        <source>No colour appears in it twice, but a guess may repeat one.</source>
        <translation>Aucune couleur n’y figure deux fois, mais un essai peut en répéter.</translation>
    </message>
    <message>
        <source>The code is a row of {length} pegs, chosen from these {symbols} colours.</source>
        <translation>Le code est une rangée de {length} pions, choisis parmi ces {symbols} couleurs.</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour or the hole earns one small peg at most, however often you play it.</source>
        <translation>Le code est sans répétition&#xa0;: une couleur ou le trou reçoit donc une fiche au plus, même si vous les jouez plusieurs fois.</translation>
    </message>
    <message numerus="yes">
        <source>The code has %n slot(s), each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</source>
        <translation>
            <numerusform>Le code a %n case, chacune avec un pion de l’une de ces couleurs ou avec un trou, là où le pion est omis. Un trou se place et se compte comme un pion d’une couleur de plus.</numerusform>
            <numerusform>Le code a %n cases, chacune avec un pion de l’une de ces couleurs ou avec un trou, là où le pion est omis. Un trou se place et se compte comme un pion d’une couleur de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code has no repeats, so a digit earns one small peg at most, however often you play it.</source>
        <translation>Le code est sans répétition&#xa0;: un chiffre reçoit donc une fiche au plus, même si vous le jouez plusieurs fois.</translation>
    </message>
    <message>
        <source>Unlike Wordle, the reply only counts your letters, and never says which ones are right.</source>
        <translation>Contrairement à Wordle, la réponse ne fait que compter vos lettres, et ne dit jamais lesquelles sont justes.</translation>
    </message>
    <message>
        <source>Each guess must be an English word.</source>
        <translation>Chaque essai doit être un mot anglais.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of five letters: no names and no plurals.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln mots anglais courants de cinq lettres, sans noms propres ni pluriels.</numerusform>
            <numerusform>Le code est l’un de %Ln mots anglais courants de cinq lettres, sans noms propres ni pluriels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of four letters: no names and no plurals.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln mots anglais courants de quatre lettres, sans noms propres ni pluriels.</numerusform>
            <numerusform>Le code est l’un de %Ln mots anglais courants de quatre lettres, sans noms propres ni pluriels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of six letters: no names and no plurals.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln mots anglais courants de six lettres, sans noms propres ni pluriels.</numerusform>
            <numerusform>Le code est l’un de %Ln mots anglais courants de six lettres, sans noms propres ni pluriels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a German word, in any form. Ä, Ö and Ü are letters of their own, and ß is written SS.</source>
        <translation>Chaque essai doit être un mot allemand, sous n’importe quelle forme. Ä, Ö et Ü sont des lettres à part, et ß s’écrit SS.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday German word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln mots allemands courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
            <numerusform>Le code est l’un de %Ln mots allemands courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Spanish word, in any form. Accents are left out, and Ñ is a letter of its own.</source>
        <translation>Chaque essai doit être un mot espagnol, sous n’importe quelle forme. Les accents sont omis, et Ñ est une lettre à part.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Spanish word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln mots espagnols courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
            <numerusform>Le code est l’un de %Ln mots espagnols courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a French word, in any form. Accents are left out, and Œ is written OE.</source>
        <translation>Chaque essai doit être un mot français, sous n’importe quelle forme. Les accents sont omis, et Œ s’écrit OE.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday French word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln mots français courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
            <numerusform>Le code est l’un de %Ln mots français courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Russian word, in any form. Ё is written Е.</source>
        <translation>Chaque essai doit être un mot russe, sous n’importe quelle forme. Ё s’écrit Е.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Russian noun(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Le code est l’un de %Ln noms russes courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
            <numerusform>Le code est l’un de %Ln noms russes courants de cinq lettres, sous sa forme du dictionnaire. Ce n’est jamais un nom propre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Trouvez le code caché</translation>
    </message>
    <message>
        <source>In hard mode, each guess must fit every reply so far.</source>
        <translation>En mode expert, chaque essai doit être compatible avec toutes les réponses déjà reçues.</translation>
    </message>
    <message>
        <source>Guess, and read the reply</source>
        <translation>Essayez, et lisez la réponse</translation>
    </message>
    <message>
        <source>Fill the row and press Check. Small pegs tell you how close you came.</source>
        <translation>Remplissez la rangée et appuyez sur «&#xa0;Valider&#xa0;». De petites fiches vous disent si vous êtes proche.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing: they never say which of your pegs earned them. You win when every peg is in place.</source>
        <translation>L’ordre des fiches ne veut rien dire&#xa0;: elles n’indiquent jamais quels pions les ont obtenues. Vous gagnez quand tous les pions sont bien placés.</translation>
    </message>
    <message>
        <source>No small pegs at all: nothing in this guess is in the code.</source>
        <translation>Aucune fiche&#xa0;: rien de cet essai n’est dans le code.</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Par exemple</translation>
    </message>
    <message>
        <source>Say this is the code.</source>
        <translation>Disons que voici le code.</translation>
    </message>
    <message>
        <source>Stars and help</source>
        <translation>Étoiles et aide</translation>
    </message>
    <message>
        <source>Ask for a hint whenever you like. A win with help still counts, but sets no record.</source>
        <translation>Demandez un indice quand vous voulez. Une victoire avec aide compte quand même, mais ne bat aucun record.</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>D’où vient ce jeu</translation>
    </message>
    <message>
        <source>Mastermind descends from Bulls and Cows, a pencil-and-paper game of guessing digits. Mordecai Meirowitz gave it coloured pegs and a board in 1970.</source>
        <translation>Le Mastermind descend de «&#xa0;Taureaux et vaches&#xa0;», un jeu de papier et de crayon où l’on devine des chiffres. Mordecai Meirowitz lui a donné des pions de couleur et un plateau en 1970.</translation>
    </message>
    <message>
        <source>No peg is counted twice</source>
        <translation>Aucun pion ne compte deux fois</translation>
    </message>
    <message>
        <source>Each peg of the code can be matched only once. Pegs in the right place are matched first. Each of the others then looks for a spare peg like itself in the code, and earns nothing if there is none. Click a peg to change it.</source>
        <translation>Chaque pion du code n’a qu’un seul partenaire. Les pions bien placés passent en premier. Chacun des autres cherche ensuite dans le code un pion pareil encore libre, et ne reçoit rien s’il n’y en a pas. Cliquez sur un pion pour le changer.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Dans ce jeu</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour earns one small peg at most, however often you play it.</source>
        <translation>Le code est sans répétition&#xa0;: une couleur reçoit donc une fiche au plus, même si vous la jouez plusieurs fois.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Ouvrez avec une paire et deux couleurs seules</translation>
    </message>
    <message>
        <source>No opening needs fewer guesses on average. Any colours will do, in any order.</source>
        <translation>Aucune ouverture ne demande moins d’essais en moyenne. Peu importent les couleurs et leur ordre.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>Le premier essai</translation>
    </message>
    <message>
        <source>Keep only the codes that fit</source>
        <translation>Ne gardez que les codes compatibles</translation>
    </message>
    <message>
        <source>Before you check, pretend that your guess is the code. Would every earlier row have earned the reply it got? If not, this guess cannot win.</source>
        <translation>Avant de valider, imaginez que votre essai est le code. Chaque rangée précédente aurait-elle reçu sa réponse&#xa0;? Sinon, cet essai ne peut pas gagner.</translation>
    </message>
    <message>
        <source>Guess to learn</source>
        <translation>Jouez pour apprendre</translation>
    </message>
    <message>
        <source>While you have rows to spare, a guess that cannot win may still be the best one, if its reply will tell the remaining codes apart.</source>
        <translation>Tant qu’il vous reste assez de rangées, un essai qui ne peut pas gagner peut être le meilleur, si sa réponse distingue les codes restants.</translation>
    </message>
    <message>
        <source>Plan for the worst reply</source>
        <translation>Prévoyez la pire réponse</translation>
    </message>
    <message>
        <source>Think of the least helpful reply that a guess could get, and prefer the guess that would leave the fewest codes even then.</source>
        <translation>Pensez à la réponse la moins utile qu’un essai puisse recevoir, et préférez l’essai qui laisserait le moins de codes même dans ce cas.</translation>
    </message>
    <message>
        <source>Try untested pegs early</source>
        <translation>Essayez tôt les pions nouveaux</translation>
    </message>
    <message>
        <source>Learn what is in the code before you fuss over the order.</source>
        <translation>Découvrez ce que contient le code avant de vous soucier de l’ordre.</translation>
    </message>
    <message>
        <source>A misplaced peg says what, not where</source>
        <translation>«&#xa0;Mal placé&#xa0;» dit quoi, mais pas où</translation>
    </message>
    <message>
        <source>One of your pegs is in the code, but you are not told which, or where it belongs. Only a reply with no pegs at all rules out everything in a guess.</source>
        <translation>L’un de vos pions est dans le code, mais vous ne savez ni lequel, ni où il va. Seule une réponse sans aucune fiche exclut tout ce que contient un essai.</translation>
    </message>
    <message>
        <source>Most people take 6 to 8 guesses. In 1977 the mathematician Donald Knuth showed that 5 are always enough, if each guess makes the worst reply as good as it can be. Perfect play needs 4.34 on average.</source>
        <translation>La plupart des gens font 6 à 8 essais. En 1977, le mathématicien Donald Knuth a montré que 5 suffisent toujours, si chaque essai rend la pire réponse aussi bonne que possible. Le jeu parfait en demande 4,34 en moyenne.</translation>
    </message>
    <message>
        <source>How good is good?</source>
        <translation>Qu’est-ce que bien jouer&#xa0;?</translation>
    </message>
    <message>
        <source>These figures are for the classic game, with repeats allowed.</source>
        <translation>Ces nombres valent pour le jeu classique, avec répétitions.</translation>
    </message>
    <message>
        <source>In this one, the computer averages {average}.</source>
        <translation>Dans celui-ci, l’ordinateur en fait {average} en moyenne.</translation>
    </message>
    <message>
        <source>Click a tray peg</source>
        <translation>Clic sur un pion de la réserve</translation>
    </message>
    <message>
        <source>Fill the next slot</source>
        <translation>Remplir la case suivante</translation>
    </message>
    <message>
        <source>Click a slot</source>
        <translation>Clic sur une case</translation>
    </message>
    <message>
        <source>Choose where the next peg goes</source>
        <translation>Choisir où va le prochain pion</translation>
    </message>
    <message>
        <source>Drag a peg</source>
        <translation>Glisser un pion</translation>
    </message>
    <message>
        <source>Copy it from the tray or an earlier row, or swap two slots</source>
        <translation>Le copier depuis la réserve ou une rangée précédente, ou échanger deux cases</translation>
    </message>
    <message>
        <source>Drag it off the row</source>
        <translation>Le glisser hors de la rangée</translation>
    </message>
    <message>
        <source>Clear the slot</source>
        <translation>Vider la case</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Clic droit, ou appui long</translation>
    </message>
    <message>
        <source>Clear a slot, or mark any other peg as ruled out or certain</source>
        <translation>Vider une case, ou marquer un autre pion comme exclu ou certain</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Une lettre</translation>
    </message>
    <message>
        <source>Go to the notebook; Esc leads back</source>
        <translation>Aller au carnet&#xa0;; Échap pour revenir</translation>
    </message>
    <message>
        <source>A hint: where to look, and again for the fact</source>
        <translation>Un indice&#xa0;: où regarder&#xa0;; à nouveau pour le fait</translation>
    </message>
    <message>
        <source>Why the hint is true</source>
        <translation>Pourquoi l’indice est vrai</translation>
    </message>
    <message>
        <source>Build a guess / its next line</source>
        <translation>Bâtir un essai / étape suivante</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Tester ma rangée sur les autres</translation>
    </message>
    <message>
        <source>Click a padlock</source>
        <translation>Clic sur un cadenas</translation>
    </message>
    <message>
        <source>Hold the peg for the next row</source>
        <translation>Garder le pion pour la rangée suivante</translation>
    </message>
    <message>
        <source>Click a row’s number</source>
        <translation>Clic sur un numéro de rangée</translation>
    </message>
    <message>
        <source>Copy that guess</source>
        <translation>Copier cet essai</translation>
    </message>
    <message>
        <source>Drag across the notebook</source>
        <translation>Glisser sur le carnet</translation>
    </message>
    <message>
        <source>Cross out several boxes</source>
        <translation>Barrer plusieurs cellules</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>Place a peg and move on</source>
        <translation>Poser un pion et avancer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Check the row</source>
        <translation>Valider la rangée</translation>
    </message>
    <message>
        <source>Remove the last peg / clear the slot</source>
        <translation>Retirer le dernier pion / vider la case</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Flèches, Tab</translation>
    </message>
    <message>
        <source>Move; Space presses</source>
        <translation>Se déplacer&#xa0;; Espace appuie</translation>
    </message>
    <message>
        <source>Swap the peg with its neighbour</source>
        <translation>Échanger le pion avec son voisin</translation>
    </message>
    <message>
        <source>Undo / redo, within the row</source>
        <translation>Annuler / rétablir, dans la rangée</translation>
    </message>
    <message>
        <source>Note it as ruled out or certain</source>
        <translation>Le marquer exclu ou certain</translation>
    </message>
    <message>
        <source>Copy the last guess</source>
        <translation>Copier le dernier essai</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Annuler un glissement</translation>
    </message>
    <message>
        <source>After a game, see how each reply came about</source>
        <translation>Après la partie, voir d’où vient chaque réponse</translation>
    </message>
    <message>
        <source>Open or close the method card</source>
        <translation>Ouvrir ou fermer la carte de la méthode</translation>
    </message>
    <message>
        <source>Choose another variant or way to play</source>
        <translation>Choisir une autre variante ou façon de jouer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Mouse, touch and pen</source>
        <translation>Souris, doigt et stylet</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Pour jouer</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden a code. You have %n guess(es).</source>
        <translation>
            <numerusform>L’ordinateur a caché un code. Vous avez %n essai.</numerusform>
            <numerusform>L’ordinateur a caché un code. Vous avez %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Réponses</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>Réessayer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Préparation des pages…</translation>
    </message>
    <message>
        <source>Nothing was saved, because the coach could not work out the solutions.</source>
        <translation>Rien n’a été enregistré, car le coach n’a pas pu calculer les solutions.</translation>
    </message>
    <message>
        <source>Nothing was saved. {path} cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Rien n’a été enregistré. Impossible d’écrire {path}. {cause}</translation>
    </message>
    <message>
        <source>It is ready to print, in {path}</source>
        <translation>Prêt à imprimer, dans {path}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>No program could be found to open it. It is in {path}</source>
        <translation>Aucun programme n’a été trouvé pour l’ouvrir. Il se trouve dans {path}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noires et blanches</translation>
    </message>
    <message>
        <source>Green and silver</source>
        <translation>Vertes et argentées</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Élevé</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The word game’s words are chosen under More games.</source>
        <translation>Les mots du jeu se choisissent dans «&#xa0;Autres jeux&#xa0;».</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>A light window, or a dark one.</source>
        <translation>Une fenêtre claire, ou sombre.</translation>
    </message>
    <message>
        <source>Marks on pegs</source>
        <translation>Marques des pions</translation>
    </message>
    <message>
        <source>They tell the pegs apart without their colours.</source>
        <translation>Elles distinguent les pions sans leurs couleurs.</translation>
    </message>
    <message>
        <source>Reply pegs</source>
        <translation>Fiches de réponse</translation>
    </message>
    <message>
        <source>The colours for right place and wrong place.</source>
        <translation>Les couleurs pour la bonne et la mauvaise place.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>For the words and buttons around the board.</source>
        <translation>Pour les textes et les boutons autour du plateau.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>High gives stronger text and outlines.</source>
        <translation>«&#xa0;Élevé&#xa0;» renforce le texte et les contours.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Pegs settle, and a win is celebrated.</source>
        <translation>Les pions se posent, et une victoire se fête.</translation>
    </message>
    <message>
        <source>As the language</source>
        <extracomment>The keyboard that is usual for the language in use.</extracomment>
        <translation>Selon la langue</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chronomètre</translation>
    </message>
    <message>
        <source>Shows how long a game has taken. There is no time limit.</source>
        <translation>Montre la durée d’une partie. Il n’y a pas de limite de temps.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Counts the codes that fit, gives hints, and reviews your games.</source>
        <translation>Compte les codes compatibles, donne des indices et fait le bilan de vos parties.</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Tester ma rangée sur les autres</translation>
    </message>
    <message>
        <source>Each new game begins with this switched on, except a daily. It counts as help.</source>
        <translation>Chaque nouvelle partie commence avec ceci activé, sauf le défi du jour. Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>Best guesses from</source>
        <translation>Meilleurs essais selon</translation>
    </message>
    <message>
        <source>The coach aims at the fewest guesses on average. Knuth’s method makes the worst reply as good as it can be.</source>
        <translation>Le coach vise le moins d’essais possible en moyenne. La méthode de Knuth rend la pire réponse aussi bonne que possible.</translation>
    </message>
    <message>
        <source>Word keyboard</source>
        <translation>Clavier des mots</translation>
    </message>
    <message>
        <source>The order of the letters for English and French words. The others have their own.</source>
        <translation>L’ordre des lettres pour les mots anglais et français. Les autres ont le leur.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Can you crack my Mastermind code? ({name})</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Qui trouvera mon code de Mastermind&#xa0;? ({name})</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}</source>
        <translation>Mastermind, {name}&#xa0;: {count}/{rows}</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}, with help</source>
        <translation>Mastermind, {name}&#xa0;: {count}/{rows}, avec aide</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked</source>
        <translation>Mastermind, {name}&#xa0;: pas trouvé</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked, with help</source>
        <translation>Mastermind, {name}&#xa0;: pas trouvé, avec aide</translation>
    </message>
    <message>
        <source>To play it, copy this message and paste it into Mastermind: {code}</source>
        <translation>Pour y jouer, il suffit de copier ce message et de le coller dans Mastermind&#xa0;: {code}</translation>
    </message>
    <message>
        <source>Copied as a picture! Paste it into a message or a document.</source>
        <translation>Image copiée&#xa0;! Collez-la dans un message ou un document.</translation>
    </message>
</context>
<context>
    <name>SlipsCard</name>
    <message>
        <source>A turn that went wrong comes back until you get it right three times.</source>
        <translation>Un coup manqué revient jusqu’à ce que vous le réussissiez trois fois.</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Vos propres erreurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) to try again</source>
        <translation>
            <numerusform>%Ln coup à rejouer</numerusform>
            <numerusform>%Ln coups à rejouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>Vos parties n’ont pas pu être évaluées</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Je regarde vos parties…</translation>
    </message>
    <message>
        <source>Nothing to put right today</source>
        <translation>Rien à corriger aujourd’hui</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Les travailler</translation>
    </message>
    <message>
        <source>Practise typical turns</source>
        <translation>Travailler des coups types</translation>
    </message>
</context>
<context>
    <name>Slot</name>
    <message>
        <source>Held for the next row</source>
        <translation>Gardé pour la rangée suivante</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>The solution, step by step</source>
        <translation>La solution, pas à pas</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montrez-moi</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Sound: on</source>
        <translation>Son&#xa0;: activé</translation>
    </message>
    <message>
        <source>Sound: muted</source>
        <translation>Son&#xa0;: coupé</translation>
    </message>
</context>
<context>
    <name>SplitChart</name>
    <message>
        <source>With the better guess:</source>
        <translation>Avec un meilleur essai&#xa0;:</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced: {size}.</source>
        <extracomment>A reply, and the number of codes that would give it.</extracomment>
        <translation>Bien placés&#xa0;: {exact}, mal placés&#xa0;: {misplaced}, codes&#xa0;: {size}.</translation>
    </message>
</context>
<context>
    <name>StageLine</name>
    <message>
        <source>To the exercises</source>
        <translation>Aux exercices</translation>
    </message>
    <message>
        <source>See the example</source>
        <translation>Voir l’exemple</translation>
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
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Average guesses</source>
        <translation>Essais en moyenne</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message numerus="yes">
        <source>Guesses to win, averaged over %n win(s)</source>
        <translation>
            <numerusform>Essais pour gagner, moyenne sur %n victoire</numerusform>
            <numerusform>Essais pour gagner, moyenne sur %n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Games by number of guesses</source>
        <translation>Parties par nombre d’essais</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) played.</source>
        <translation>
            <numerusform>%Ln partie jouée.</numerusform>
            <numerusform>%Ln parties jouées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice games are not counted.</source>
        <translation>Les parties d’entraînement ne comptent pas.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with help: %Ln. These are drawn hollow and set no records.</source>
        <translation>
            <numerusform>Victoires avec aide&#xa0;: %Ln. Elles sont dessinées en creux et ne battent aucun record.</numerusform>
            <numerusform>Victoires avec aide&#xa0;: %Ln. Elles sont dessinées en creux et ne battent aucun record.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Jeu parfait&#xa0;: {average}</translation>
    </message>
    <message>
        <source>Won in {label}: {value}.</source>
        <translation>Gagnées en {label}&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>Won in {label}: {value}, and {apart} with help.</source>
        <translation>Gagnées en {label}&#xa0;: {value}, et {apart} avec aide.</translation>
    </message>
    <message>
        <source>Lost: {count}.</source>
        <translation>Perdues&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Your trend appears here after two wins without help.</source>
        <translation>Votre tendance apparaît ici après deux victoires sans aide.</translation>
    </message>
    <message>
        <source>Your average began at {first} guesses and is now {last}.</source>
        <translation>Votre moyenne était de {first} essais au début, et elle est maintenant de {last}.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{name} practice</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>{name}, entraînement</translation>
    </message>
    <message>
        <source>five-letter English words</source>
        <translation>mots anglais de cinq lettres</translation>
    </message>
    <message numerus="yes">
        <source>%n different digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres différents</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats allowed</source>
        <translation>avec répétitions</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n couleur</numerusform>
            <numerusform>%n couleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>sans répétition</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) and a hole</source>
        <translation>
            <numerusform>%n couleur et trou</numerusform>
            <numerusform>%n couleurs et trou</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden row, holes and all</source>
        <translation>Trouvez la rangée, trous compris</translation>
    </message>
    <message>
        <source>four-letter English words</source>
        <translation>mots anglais de quatre lettres</translation>
    </message>
    <message>
        <source>six-letter English words</source>
        <translation>mots anglais de six lettres</translation>
    </message>
    <message>
        <source>five-letter German words</source>
        <translation>mots allemands de cinq lettres</translation>
    </message>
    <message>
        <source>Find the hidden German word</source>
        <translation>Trouvez le mot allemand caché</translation>
    </message>
    <message>
        <source>five-letter Spanish words</source>
        <translation>mots espagnols de cinq lettres</translation>
    </message>
    <message>
        <source>Find the hidden Spanish word</source>
        <translation>Trouvez le mot espagnol caché</translation>
    </message>
    <message>
        <source>five-letter French words</source>
        <translation>mots français de cinq lettres</translation>
    </message>
    <message>
        <source>Find the hidden French word</source>
        <translation>Trouvez le mot français caché</translation>
    </message>
    <message>
        <source>five-letter Russian words</source>
        <translation>mots russes de cinq lettres</translation>
    </message>
    <message>
        <source>Find the hidden Russian word</source>
        <translation>Trouvez le mot russe caché</translation>
    </message>
    <message>
        <source>guesses must fit</source>
        <translation>essais compatibles exigés</translation>
    </message>
    <message>
        <source>guess {row} of {rows}</source>
        <translation>essai {row} sur {rows}</translation>
    </message>
    <message>
        <source>A reply with no pegs tells you a lot.</source>
        <translation>Une réponse sans fiche en dit long.</translation>
    </message>
    <message>
        <source>The small peg does not say which one.</source>
        <translation>La fiche ne dit pas lequel.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing.</source>
        <translation>L’ordre des fiches ne veut rien dire.</translation>
    </message>
    <message>
        <source>Last reply</source>
        <translation>Dernière réponse</translation>
    </message>
    <message numerus="yes">
        <source>Find the hidden row of %n peg(s)</source>
        <translation>
            <numerusform>Trouvez le pion caché</numerusform>
            <numerusform>Trouvez les %n pions cachés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the %n hidden digit(s)</source>
        <translation>
            <numerusform>Trouvez le chiffre caché</numerusform>
            <numerusform>Trouvez les %n chiffres cachés</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden word</source>
        <extracomment>In any other language, say that the word is English, here and in the next two.</extracomment>
        <translation>Trouvez le mot anglais caché</translation>
    </message>
    <message>
        <source>Make a guess, and small pegs will tell you how close it is.</source>
        <translation>Faites un essai&#xa0;: de petites fiches vous diront s’il est proche.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Votre but</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Trouvé en %n&#xa0;!</numerusform>
            <numerusform>Trouvé en %n&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>This one got away</source>
        <translation>Celui-ci vous a échappé</translation>
    </message>
    <message>
        <source>Here is the code</source>
        <translation>Voici le code</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>C’était tout près&#xa0;!</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>This game has had help.</source>
        <translation>Cette partie a reçu de l’aide.</translation>
    </message>
    <message>
        <source>History notes which games had help.</source>
        <translation>L’historique note les parties jouées avec aide.</translation>
    </message>
    <message>
        <source>A win with help sets no record.</source>
        <translation>Une victoire avec aide ne bat aucun record.</translation>
    </message>
    <message>
        <source>Give up, and see the code?</source>
        <translation>Abandonner, et voir le code&#xa0;?</translation>
    </message>
    <message>
        <source>Take help? A win with help sets no record.</source>
        <translation>Prendre de l’aide&#xa0;? Une victoire avec aide ne bat aucun record.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>That cannot be.</source>
        <translation>C’est impossible.</translation>
    </message>
    <message>
        <source>Row {row} earned no small pegs.</source>
        <translation>La rangée {row} n’a reçu aucune fiche.</translation>
    </message>
    <message>
        <source>Row {row} has no peg in place.</source>
        <translation>La rangée {row} n’a aucun pion bien placé.</translation>
    </message>
    <message>
        <source>Nothing is in the code twice.</source>
        <translation>Rien ne figure deux fois dans le code.</translation>
    </message>
    <message>
        <source>Remember:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Rappel&#xa0;:</translation>
    </message>
    <message>
        <source>No short chain of steps shows this, so I tried every code.</source>
        <translation>Cela ne se montre pas en quelques étapes, alors j’ai essayé tous les codes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) the rows.</source>
        <translation>
            <numerusform>Un seul code est compatible avec les rangées.</numerusform>
            <numerusform>%Ln codes sont compatibles avec les rangées.</numerusform>
        </translation>
    </message>
    <message>
        <source>They include {words}.</source>
        <extracomment>{words} is a list, such as &quot;CRANE, PLANT and SHAME&quot;.</extracomment>
        <translation>Parmi eux, il y a {words}.</translation>
    </message>
    <message>
        <source>They are {words}.</source>
        <translation>Ce sont {words}.</translation>
    </message>
    <message>
        <source>I tried all the game’s everyday words against the rows.</source>
        <translation>J’ai essayé tous les mots courants du jeu sur les rangées.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fit(s).</source>
        <translation>
            <numerusform>Un seul mot est compatible.</numerusform>
            <numerusform>%Ln mots sont compatibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that fits agrees with all you marked.</source>
        <translation>Rien de ce qui est compatible ne s’accorde avec toutes vos marques.</translation>
    </message>
    <message>
        <source>This is true of every one:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Ceci est vrai pour chacun&#xa0;:</translation>
    </message>
    <message>
        <source>This is true of it:</source>
        <translation>Ceci est vrai pour lui&#xa0;:</translation>
    </message>
    <message>
        <source>No slot is left for {pegs}.</source>
        <translation>Toutes les cases sont exclues pour {pegs}.</translation>
    </message>
    <message>
        <source>The slots that are left have room for {peg} only {times}.</source>
        <translation>Dans les cases qui restent, {peg} tient seulement {times}.</translation>
    </message>
    <message>
        <source>You uncovered slot {slot}.</source>
        <translation>Vous avez dévoilé la case {slot}.</translation>
    </message>
    <message numerus="yes">
        <source>Slot(s) {slots} is/are taken.</source>
        <translation>
            <numerusform>La case {slots} est prise.</numerusform>
            <numerusform>Les cases {slots} sont prises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the slots that are left for {about}.</source>
        <extracomment>{about} is a list of colours, digits or letters.</extracomment>
        <translation>Comptez les cases qui restent pour {about}.</translation>
    </message>
    <message>
        <source>That leaves no slot for {about}.</source>
        <translation>Il ne reste alors aucune case pour {about}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place.</source>
        <translation>
            <numerusform>La rangée {row} a un pion bien placé.</numerusform>
            <numerusform>La rangée {row} a %n pions bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s).</source>
        <extracomment>In all of these, {peg} is a colour, a digit or a letter, and {pegs} is a list of them.</extracomment>
        <translation>
            <numerusform>La rangée {row} a reçu %n fiche.</numerusform>
            <numerusform>La rangée {row} a reçu %n fiches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n small peg(s) for {either}.</source>
        <extracomment>{either} is a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>
            <numerusform>Il reste une fiche pour {either}.</numerusform>
            <numerusform>Il reste %n fiches pour {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It/They must be for {either}.</source>
        <translation>
            <numerusform>Elle est forcément pour {either}.</numerusform>
            <numerusform>Chacune est forcément pour {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the code had more of those, the row would have earned more.</source>
        <translation>Si le code en contenait davantage, la rangée aurait reçu plus de fiches.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned only %n small peg(s), and it/they must be for {pegs}.</source>
        <translation>
            <numerusform>La rangée {row} n’a reçu qu’une fiche, forcément pour {pegs}.</numerusform>
            <numerusform>La rangée {row} n’a reçu que %n fiches, forcément pour {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We know what earned %n of them: {pegs}.</source>
        <translation>
            <numerusform>Nous savons que l’une d’elles est pour {pegs}.</numerusform>
            <numerusform>Nous savons que %n d’entre elles sont pour {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {pegs}, but earned only %n small peg(s).</source>
        <translation>
            <numerusform>La rangée {row} contient {pegs}, mais n’a reçu qu’une fiche.</numerusform>
            <numerusform>La rangée {row} contient {pegs}, mais n’a reçu que %n fiches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves just %n peg(s) of the row to earn it/them.</source>
        <translation>
            <numerusform>Il ne reste qu’un pion de la rangée pour l’obtenir.</numerusform>
            <numerusform>Il ne reste que %n pions de la rangée pour les obtenir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every peg of row {row} earned a small peg.</source>
        <translation>Chaque pion de la rangée {row} a reçu une fiche.</translation>
    </message>
    <message numerus="yes">
        <source>Without {peg}, that row could earn only %n.</source>
        <translation>
            <numerusform>Sans {peg}, cette rangée ne pourrait en recevoir qu’une.</numerusform>
            <numerusform>Sans {peg}, cette rangée ne pourrait en recevoir que %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without {peg}, that row could earn none.</source>
        <translation>Sans {peg}, cette rangée ne pourrait en recevoir aucune.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} earned only %n small peg(s), and {pegs} would earn more.</source>
        <translation>
            <numerusform>Or la rangée {row} n’a reçu qu’une fiche, et avec {pegs} elle en aurait plus.</numerusform>
            <numerusform>Or la rangée {row} n’a reçu que %n fiches, et avec {pegs} elle en aurait plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then row {row} could not have earned its %n small peg(s).</source>
        <translation>
            <numerusform>Mais alors la rangée {row} n’aurait pas pu recevoir sa fiche.</numerusform>
            <numerusform>Mais alors la rangée {row} n’aurait pas pu recevoir ses %n fiches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has only %n peg(s) in place: {pegs}.</source>
        <translation>
            <numerusform>La rangée {row} n’a qu’un pion bien placé&#xa0;: {pegs}.</numerusform>
            <numerusform>La rangée {row} n’a que %n pions bien placés&#xa0;: {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {others} or {last}.</source>
        <extracomment>&quot;Neither red (slot 1) nor blue (slot 3)&quot;.</extracomment>
        <translation>
            <numerusform>La rangée {row} a %n pion bien placé, et ce ne peut être ni {others}, ni {last}.</numerusform>
            <numerusform>La rangée {row} a %n pions bien placés, et ce ne peut être ni {others}, ni {last}.</numerusform>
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
            <numerusform>La rangée {row} a %n pion bien placé, et ce ne peut pas être {pegs}.</numerusform>
            <numerusform>La rangée {row} a %n pions bien placés, et aucun ne peut être {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} has every peg in place.</source>
        <translation>Tous les pions de la rangée {row} sont bien placés.</translation>
    </message>
    <message>
        <source>Row {row} has no misplaced pegs: whatever it shares with the code is in place.</source>
        <translation>La rangée {row} n’a aucun pion mal placé&#xa0;: ce qu’elle a en commun avec le code est bien placé.</translation>
    </message>
    <message>
        <source>In row {row}, {pegs} is not in place.</source>
        <extracomment>Here {pegs} is one, with its slot or slots: &quot;red (slots 1 and 3)&quot;.</extracomment>
        <translation>Dans la rangée {row}, {pegs} n’est pas bien placé.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {peg} {times}, but only %n peg(s) in place.</source>
        <translation>
            <numerusform>La rangée {row} contient {times} {peg}, mais n’a qu’un pion bien placé.</numerusform>
            <numerusform>La rangée {row} contient {times} {peg}, mais n’a que %n pions bien placés.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {peg} anywhere else in the code, the row would have a misplaced peg, and it has none.</source>
        <translation>Avec {peg} ailleurs dans le code, la rangée aurait un pion mal placé, or elle n’en a aucun.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} has only %n peg(s) in place, and {pegs} would make more.</source>
        <translation>
            <numerusform>Or la rangée {row} n’a qu’un pion bien placé, et avec {pegs} elle en aurait plus.</numerusform>
            <numerusform>Or la rangée {row} n’a que %n pions bien placés, et avec {pegs} elle en aurait plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have %n in place.</source>
        <translation>
            <numerusform>Alors ces pions de la rangée {row} sont tous faux&#xa0;: {pegs}. Mais il en reste trop peu pour en avoir %n bien placé.</numerusform>
            <numerusform>Alors ces pions de la rangée {row} sont tous faux&#xa0;: {pegs}. Mais il en reste trop peu pour en avoir %n bien placés.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then {pegs} would be misplaced in row {row}, which has no misplaced pegs.</source>
        <translation>Mais alors la rangée {row} aurait {pegs} à une mauvaise place, or elle n’a aucun pion mal placé.</translation>
    </message>
    <message numerus="yes">
        <source>But then {pegs} would earn row {row} more than its %n misplaced peg(s).</source>
        <translation>
            <numerusform>Mais alors, avec {pegs}, la rangée {row} aurait plus d’un pion mal placé.</numerusform>
            <numerusform>Mais alors, avec {pegs}, la rangée {row} aurait plus de %n pions mal placés.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then nothing is left for slot {slot}.</source>
        <translation>Mais alors il ne reste rien pour la case {slot}.</translation>
    </message>
    <message>
        <source>Everything else is ruled out for slot {slot}.</source>
        <translation>Tout le reste est exclu pour la case {slot}.</translation>
    </message>
    <message>
        <source>But {peg} has to be somewhere in the code.</source>
        <translation>Or {peg} doit être quelque part dans le code.</translation>
    </message>
    <message>
        <source>But that leaves it no room.</source>
        <translation>Mais cela ne lui laisse aucune place.</translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} can still be in the code.</source>
        <translation>
            <numerusform>Le code ne peut plus contenir que {pegs}.</numerusform>
            <numerusform>Le code ne peut plus contenir que {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n slot(s) to fill.</source>
        <translation>
            <numerusform>Il y a %n case à remplir.</numerusform>
            <numerusform>Il y a %n cases à remplir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But that is too little to fill %n slot(s).</source>
        <translation>
            <numerusform>Mais c’est trop peu pour remplir %n case.</numerusform>
            <numerusform>Mais c’est trop peu pour remplir %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} differ only in slot(s) {slots}.</source>
        <translation>
            <numerusform>Les rangées {row} et {other} ne diffèrent que par la case {slots}.</numerusform>
            <numerusform>Les rangées {row} et {other} ne diffèrent que par les cases {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} has %n more peg(s) in place.</source>
        <translation>
            <numerusform>La rangée {ahead} a %n pion bien placé de plus.</numerusform>
            <numerusform>La rangée {ahead} a %n pions bien placés de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>They have the same number of pegs in place.</source>
        <translation>Elles ont autant de pions bien placés.</translation>
    </message>
    <message>
        <source>Rows {row} and {other} have the same pegs in some order, except for {first} in row {row} and {second} in row {other}.</source>
        <translation>Les rangées {row} et {other} ont les mêmes pions, à l’ordre près, sauf {first} dans la rangée {row} et {second} dans la rangée {other}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} earned %n more small peg(s).</source>
        <translation>
            <numerusform>La rangée {ahead} a reçu %n fiche de plus.</numerusform>
            <numerusform>La rangée {ahead} a reçu %n fiches de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>They earned the same number of small pegs.</source>
        <translation>Elles ont reçu autant de fiches.</translation>
    </message>
    <message>
        <source>If row {row} were right in slot {any_slot}, row {other} would be wrong there, and would have too few pegs in place.</source>
        <extracomment>{any_slot} is a number or a choice, such as &quot;1 or 2&quot;.</extracomment>
        <translation>Si la rangée {row} avait juste en case {any_slot}, la rangée {other} y aurait faux, et aurait trop peu de pions bien placés.</translation>
    </message>
    <message>
        <source>There is only one way to explain that.</source>
        <translation>Il n’y a qu’une explication.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} got %n small peg(s) for {pegs}.</source>
        <translation>
            <numerusform>La rangée {row} a reçu une fiche pour {pegs}.</numerusform>
            <numerusform>La rangée {row} a reçu %n fiches pour {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} got nothing for {pegs}.</source>
        <translation>La rangée {row} n’a rien reçu pour {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so %n of its pegs is/are in the code.</source>
        <translation>
            <numerusform>La rangée {row} a reçu %n fiche, donc elle contient %n pion du code.</numerusform>
            <numerusform>La rangée {row} a reçu %n fiches, donc elle contient %n pions du code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} have nothing in common, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Les rangées {row} et {other} n’ont rien en commun, et ont reçu %n fiche à elles deux.</numerusform>
            <numerusform>Les rangées {row} et {other} n’ont rien en commun, et ont reçu %n fiches à elles deux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} share only what is not in the code, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Les rangées {row} et {other} n’ont en commun que ce qui n’est pas dans le code, et ont reçu %n fiche à elles deux.</numerusform>
            <numerusform>Les rangées {row} et {other} n’ont en commun que ce qui n’est pas dans le code, et ont reçu %n fiches à elles deux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n peg(s) of the code to be something else.</source>
        <translation>
            <numerusform>Il reste %n pion du code, qui est donc autre chose.</numerusform>
            <numerusform>Il reste %n pions du code, qui sont donc autre chose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} is/are left for that.</source>
        <translation>
            <numerusform>Pour cela, il ne reste que {pegs}.</numerusform>
            <numerusform>Pour cela, il ne reste que {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That accounts for every peg of the code.</source>
        <translation>Cela fait déjà tous les pions du code.</translation>
    </message>
    <message>
        <source>But that makes more pegs than the code has.</source>
        <translation>Mais cela fait plus de pions que n’en a le code.</translation>
    </message>
</context>
<context>
    <name>StepsView</name>
    <message>
        <source>What is known so far</source>
        <translation>Ce que l’on sait déjà</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>It has no “{field}”.</source>
        <translation>Il y manque «&#xa0;{field}&#xa0;».</translation>
    </message>
    <message>
        <source>It has an unknown field, “{value}”.</source>
        <translation>Il s’y trouve un champ inconnu, «&#xa0;{value}&#xa0;».</translation>
    </message>
    <message>
        <source>“{field}” cannot be “{value}”.</source>
        <translation>«&#xa0;{field}&#xa0;» ne peut pas valoir «&#xa0;{value}&#xa0;».</translation>
    </message>
    <message>
        <source>“{value}” in “{field}” does not fit its pegs and colours.</source>
        <translation>«&#xa0;{value}&#xa0;», dans «&#xa0;{field}&#xa0;», ne correspond pas à ses pions et à ses couleurs.</translation>
    </message>
    <message>
        <source>It has more guesses ({value}) than rows.</source>
        <translation>Elle a plus d’essais ({value}) que de rangées.</translation>
    </message>
    <message>
        <source>It goes on after it has ended.</source>
        <translation>Elle continue après sa fin.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Le fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Un autre programme utilise le fichier.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind, and has been left untouched.</source>
        <translation>Le fichier vient d’une version plus récente de Mastermind, et n’a pas été modifié.</translation>
    </message>
    <message>
        <source>The system says “{detail}”.</source>
        <translation>Le système indique «&#xa0;{detail}&#xa0;».</translation>
    </message>
    <message>
        <source>It is larger than the limit of {detail} MB.</source>
        <translation>Le fichier dépasse la limite de {detail} Mo.</translation>
    </message>
    <message>
        <source>It is nested too deeply to be a backup.</source>
        <translation>Le fichier est trop imbriqué pour être une sauvegarde.</translation>
    </message>
    <message>
        <source>It holds more values than a backup may.</source>
        <translation>Le fichier contient trop de valeurs pour être une sauvegarde.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Le fichier est coupé avant sa fin.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {detail}.</source>
        <translation>Le fichier n’est pas du JSON valide à la ligne {detail}.</translation>
    </message>
    <message>
        <source>It is not a Mastermind backup.</source>
        <translation>Ce n’est pas une sauvegarde de Mastermind.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind.</source>
        <translation>Le fichier vient d’une version plus récente de Mastermind.</translation>
    </message>
    <message>
        <source>Its game {detail} is impossible. {why}</source>
        <translation>Sa partie {detail} est impossible. {why}</translation>
    </message>
    <message>
        <source>Entry {detail} of its “learning” list is damaged.</source>
        <translation>L’entrée {detail} de sa liste «&#xa0;learning&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “spoiled” list is damaged.</source>
        <translation>L’entrée {detail} de sa liste «&#xa0;spoiled&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “boards” list is damaged.</source>
        <translation>L’entrée {detail} de sa liste «&#xa0;boards&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>That is where your games are kept.</source>
        <translation>C’est là que vos parties sont conservées.</translation>
    </message>
    <message>
        <source>Your games, learning and boards are not being saved to {path}. {why} You can play on, and keep them with Game ▸ Export history.</source>
        <extracomment>{why} is a whole sentence, here and below.</extracomment>
        <translation>Vos parties, vos progrès et vos plateaux ne sont pas enregistrés dans {path}. {why} Vous pouvez continuer à jouer, et les garder avec Jeu ▸ Exporter l’historique.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Any games that could be read were rescued, and the file was set aside as {path}</source>
        <translation>Le fichier des parties enregistrées était endommagé. Les parties lisibles ont été récupérées, et le fichier a été mis de côté sous {path}</translation>
    </message>
    <message>
        <source>The saved board could not be read, so it was set aside as {path}</source>
        <translation>Le plateau enregistré était illisible. Il a été mis de côté sous {path}</translation>
    </message>
    <message>
        <source>The preferences file was damaged, so it was set aside as {path}</source>
        <translation>Le fichier des réglages était endommagé. Il a été mis de côté sous {path}</translation>
    </message>
    <message>
        <source>Preferences cannot be saved to {path}</source>
        <translation>Impossible d’enregistrer les réglages dans {path}</translation>
    </message>
    <message>
        <source>A saved game cannot be opened. {why} Your other games are safe.</source>
        <translation>Impossible d’ouvrir une partie enregistrée. {why} Vos autres parties sont intactes.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: it is damaged, or from a newer version.</source>
        <translation>Impossible d’ouvrir une partie enregistrée&#xa0;: elle est endommagée, ou vient d’une version plus récente.</translation>
    </message>
    <message>
        <source>Your unfinished game is open in another Mastermind window.</source>
        <translation>Votre partie en cours est ouverte dans une autre fenêtre de Mastermind.</translation>
    </message>
    <message>
        <source>This game went on differently somewhere else. Both are kept, this one as practice.</source>
        <translation>Cette partie a continué autrement ailleurs. Les deux sont conservées, celle-ci comme entraînement.</translation>
    </message>
    <message>
        <source>Changing players now would lose work that is not saved. Keep it with Game ▸ Export history, and then try again.</source>
        <translation>Changer de joueur maintenant ferait perdre ce qui n’est pas enregistré. Conservez-le avec «&#xa0;Jeu ▸ Exporter l’historique&#xa0;», puis réessayez.</translation>
    </message>
    <message>
        <source>The player could not be removed from {path}. {why}</source>
        <translation>Impossible de supprimer le joueur de {path}. {why}</translation>
    </message>
</context>
<context>
    <name>StrategyTree</name>
    <message>
        <source>Strategy tree</source>
        <translation>Stratégies</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}.</source>
        <translation>Essai {number}&#xa0;: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln code</numerusform>
            <numerusform>%Ln codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Trouvé en %n</numerusform>
            <numerusform>Trouvé en %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchBox</name>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln code</numerusform>
            <numerusform>%Ln codes</numerusform>
        </translation>
    </message>
    <message>
        <source>no code</source>
        <translation>aucun code</translation>
    </message>
</context>
<context>
    <name>SymbolGrid</name>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Case {number}</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>{count} in place</source>
        <extracomment>Buttons that give the small pegs of a reply.</extracomment>
        <translation>Bien placés&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{count} misplaced</source>
        <translation>Mal placés&#xa0;: {count}</translation>
    </message>
</context>
<context>
    <name>TextTransfer</name>
    <message numerus="yes">
        <source>Copied %n row(s).</source>
        <translation>
            <numerusform>%n rangée copiée.</numerusform>
            <numerusform>%n rangées copiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring one file at a time. The board is as it was.</source>
        <translation>Apportez un seul fichier à la fois. Le plateau n’a pas changé.</translation>
    </message>
    <message>
        <source>That is a game code, which holds no guesses. To play it, choose Game ▸ Open a friend’s code.</source>
        <translation>C’est une clé de partie, qui ne contient aucun essai. Pour y jouer, choisissez Jeu ▸ Ouvrir une clé de partie.</translation>
    </message>
    <message>
        <source>The board was {before}. For these rows it is now {after}.</source>
        <extracomment>Both are the names of boards, such as Classic.</extracomment>
        <translation>Le plateau était {before}. Pour ces rangées, c’est désormais {after}.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s).</source>
        <translation>
            <numerusform>%n rangée lue.</numerusform>
            <numerusform>%n rangées lues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Opening with more than one digit usually tells you more.</source>
        <translation>Ouvrir avec plusieurs chiffres différents vous en apprend souvent davantage.</translation>
    </message>
    <message>
        <source>Open with five different, common letters.</source>
        <translation>Ouvrez avec cinq lettres différentes et fréquentes.</translation>
    </message>
    <message>
        <source>Open with four different, common letters.</source>
        <translation>Ouvrez avec quatre lettres différentes et fréquentes.</translation>
    </message>
    <message>
        <source>Open with six different, common letters.</source>
        <translation>Ouvrez avec six lettres différentes et fréquentes.</translation>
    </message>
    <message>
        <source>Every opening is as good as any other.</source>
        <translation>Toutes les ouvertures se valent.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two singles: {guess}.</source>
        <extracomment>{guess} is such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>La meilleure ouverture est une paire et deux couleurs seules&#xa0;: {guess}.</translation>
    </message>
    <message>
        <source>Opening with more than one colour usually tells you more.</source>
        <translation>Ouvrir avec plusieurs couleurs vous en apprend souvent davantage.</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Pegs to choose from</source>
        <translation>Pions au choix</translation>
    </message>
    <message>
        <source>Remove the last peg</source>
        <translation>Retirer le dernier pion</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
</context>
<context>
    <name>TrayPeg</name>
    <message>
        <source>Key {key}. Your note: {note}.</source>
        <translation>Touche {key}. État&#xa0;: {note}.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>Ce pion n’est pas dans le code.</translation>
    </message>
    <message>
        <source>You have tried it.</source>
        <translation>Vous l’avez déjà essayée.</translation>
    </message>
    <message>
        <source>{peg}: {note}. Right-click to change this note.</source>
        <translation>{peg}&#xa0;: {note}. Un clic droit change cette marque.</translation>
    </message>
</context>
<context>
    <name>TreePage</name>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Too many codes fit to work out a tree. Put replies on the board until at most {most} are left.</source>
        <translation>Trop de codes sont compatibles pour calculer un arbre. Mettez des réponses sur le plateau jusqu’à ce qu’il en reste {most} au plus.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Le coach n’a pas réussi ce calcul.</translation>
    </message>
    <message>
        <source>Playing it against every code…</source>
        <translation>Je la joue contre chaque code…</translation>
    </message>
    <message>
        <source>There are too many codes to play them all. Put a reply on the board to see how long its games are.</source>
        <translation>Il y a trop de codes pour tous les jouer. Mettez une réponse sur le plateau pour voir la durée de ses parties.</translation>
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
            <numerusform>Trouvés en {row}&#xa0;: %Ln code.</numerusform>
            <numerusform>Trouvés en {row}&#xa0;: %Ln codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Knuth’s own example: {guesses}.</source>
        <extracomment>{guesses} is such as &quot;1122, 1344, 3526&quot;.</extracomment>
        <translation>L’exemple de Knuth lui-même&#xa0;: {guesses}.</translation>
    </message>
    <message>
        <source>Its way to your code: {guesses}.</source>
        <translation>Son chemin vers votre code&#xa0;: {guesses}.</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message numerus="yes">
        <source>%n still to play today</source>
        <translation>
            <numerusform>Encore %n à jouer aujourd’hui</numerusform>
            <numerusform>Encore %n à jouer aujourd’hui</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Starter</source>
        <extracomment>The small board, for a first game.</extracomment>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>The word game, whatever its words.</extracomment>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Super</source>
        <extracomment>The larger board: Super Mastermind.</extracomment>
        <translation>Super</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>Taureaux et vaches</translation>
    </message>
    <message>
        <source>Number lock</source>
        <translation>Cadenas à chiffres</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Colours and a hole</source>
        <translation>Couleurs et trou</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n row(s)</source>
        <extracomment>{name} is that of a word game, such as &quot;Word (German)&quot;.</extracomment>
        <translation>
            <numerusform>{name}, %n rangée</numerusform>
            <numerusform>{name}, %n rangées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Custom {pegs}×{colours}, %n row(s)</source>
        <translation>
            <numerusform>Sur mesure {pegs}×{colours}, %n rangée</numerusform>
            <numerusform>Sur mesure {pegs}×{colours}, %n rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, no repeats</source>
        <extracomment>{name} is that of a variant, such as Classic, here and in the next two.</extracomment>
        <translation>{name}, sans répétition</translation>
    </message>
    <message>
        <source>{name}, hard</source>
        <translation>{name}, expert</translation>
    </message>
    <message>
        <source>{name}, no repeats, hard</source>
        <translation>{name}, sans répétition, expert</translation>
    </message>
    <message>
        <source>{name}, with holes</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, avec trous</translation>
    </message>
    <message>
        <source>Word (English)</source>
        <translation>Mot (anglais)</translation>
    </message>
    <message>
        <source>Word (English, 4 letters)</source>
        <translation>Mot (anglais, 4 lettres)</translation>
    </message>
    <message>
        <source>Word (English, 6 letters)</source>
        <translation>Mot (anglais, 6 lettres)</translation>
    </message>
    <message>
        <source>Word (German)</source>
        <translation>Mot (allemand)</translation>
    </message>
    <message>
        <source>Word (Spanish)</source>
        <translation>Mot (espagnol)</translation>
    </message>
    <message>
        <source>Word (French)</source>
        <translation>Mot (français)</translation>
    </message>
    <message>
        <source>Word (Russian)</source>
        <translation>Mot (russe)</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>It could not tell these apart:</source>
        <translation>Il ne pouvait pas distinguer ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>These codes still fitted. A guess cannot tell apart those that give it the same reply.</source>
        <translation>Ces codes étaient encore compatibles. Un essai ne distingue pas ceux qui lui donnent la même réponse.</translation>
    </message>
    <message>
        <source>Codes left after each reply: yours first, then the better guess in blue.</source>
        <translation>Codes restants par réponse&#xa0;: votre essai, puis en bleu un meilleur.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Codes après chaque réponse</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>The coach is thinking</source>
        <translation>Le coach réfléchit</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Le coach n’a pas réussi ce calcul.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>An English word of five letters</source>
        <translation>Un mot anglais de cinq lettres</translation>
    </message>
    <message>
        <source>English, 4 letters</source>
        <translation>Anglais, 4 lettres</translation>
    </message>
    <message>
        <source>An English word of four letters</source>
        <translation>Un mot anglais de quatre lettres</translation>
    </message>
    <message>
        <source>English, 6 letters</source>
        <translation>Anglais, 6 lettres</translation>
    </message>
    <message>
        <source>An English word of six letters</source>
        <translation>Un mot anglais de six lettres</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>A German word of five letters</source>
        <translation>Un mot allemand de cinq lettres</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>A Spanish word of five letters</source>
        <translation>Un mot espagnol de cinq lettres</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>A French word of five letters</source>
        <translation>Un mot français de cinq lettres</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russe</translation>
    </message>
    <message>
        <source>A Russian word of five letters</source>
        <translation>Un mot russe de cinq lettres</translation>
    </message>
</context>
</TS>
