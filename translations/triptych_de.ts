<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>After %L1 s, pins down: %2 of %3.</source>
        <translation>Nach %L1 s gefallene Pins: %2 von %3.</translation>
    </message>
    <message>
        <source>The scene is cleared.</source>
        <translation>Die Szene ist abgeräumt.</translation>
    </message>
    <message>
        <source>Throws tried: %1.</source>
        <translation>Versuchte Würfe: %1.</translation>
    </message>
    <message>
        <source>To play the best throw: --velocity %1,%2</source>
        <translation>So spielen Sie den besten Wurf: --velocity %1,%2</translation>
    </message>
    <message>
        <source>Pins that no throw reached: %1.</source>
        <translation>Pins, die kein Wurf erreicht hat: %1.</translation>
    </message>
    <message>
        <source>The time ran out before the search was done.</source>
        <translation>Die Zeit lief ab, bevor die Suche fertig war.</translation>
    </message>
    <message>
        <source>%1 s  ball %2: %3</source>
        <translation>%1 s  Kugel %2: %3</translation>
    </message>
    <message>
        <source>After %1 s:</source>
        <translation>Nach %1 s:</translation>
    </message>
    <message>
        <source>is in a pocket</source>
        <translation>ist in einer Tasche</translation>
    </message>
    <message>
        <source>is at %1, %2</source>
        <translation>liegt bei %1, %2</translation>
    </message>
    <message>
        <source>  ball %1, of player %2, %3</source>
        <translation>  Kugel %1, von Spieler %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling mesh with %n face(s).</source>
        <translation>
            <numerusform>Ein almostBowling-Mesh mit %n Fläche.</numerusform>
            <numerusform>Ein almostBowling-Mesh mit %n Flächen.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling scene with %n pin(s).</source>
        <translation>
            <numerusform>Eine almostBowling-Szene mit %n Pin.</numerusform>
            <numerusform>Eine almostBowling-Szene mit %n Pins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Meshes: %1</source>
        <translation>Meshes: %1</translation>
    </message>
    <message>
        <source>New Collection</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>New Sokoban Levels</source>
        <translation>Neue Sokoban-Level</translation>
    </message>
    <message>
        <source>New Album</source>
        <translation>Neues Album</translation>
    </message>
    <message>
        <source>Sokoban XML</source>
        <translation>Sokoban-XML</translation>
    </message>
    <message>
        <source>First Lessons</source>
        <translation>Erste Lektionen</translation>
    </message>
    <message>
        <source>UltraPool table: %1 rows, %2 columns, %3 pixels to a cell</source>
        <translation>UltraPool-Tisch: %1 Zeilen, %2 Spalten, %3 Pixel pro Feld</translation>
    </message>
    <message>
        <source>  %1 at %2, %3, of %4 × %5 cells</source>
        <translation>  %1 bei %2, %3, mit %4 × %5 Feldern</translation>
    </message>
    <message>
        <source>  %1 at %2, %3</source>
        <translation>  %1 bei %2, %3</translation>
    </message>
    <message>
        <source>The axis that is up in a modeller&apos;s file.</source>
        <translation>Die Achse, die in der Datei eines Modellierprogramms nach oben zeigt.</translation>
    </message>
    <message>
        <source>Multiply the coordinates by this.</source>
        <translation>Die Koordinaten damit multiplizieren.</translation>
    </message>
    <message>
        <source>Play one throw until all is still.</source>
        <translation>Einen Wurf spielen, bis alles ruht.</translation>
    </message>
    <message>
        <source>The speed that the ball starts with.</source>
        <translation>Die Anfangsgeschwindigkeit der Kugel.</translation>
    </message>
    <message>
        <source>Stop after this time.</source>
        <translation>Nach dieser Zeit anhalten.</translation>
    </message>
    <message>
        <source>Judge a scene by trying many throws.</source>
        <translation>Eine Szene durch viele Würfe beurteilen.</translation>
    </message>
    <message>
        <source>How many first throws to try.</source>
        <translation>Wie viele erste Würfe versucht werden.</translation>
    </message>
    <message>
        <source>Draw this scene of the list, counted from 1.</source>
        <translation>Diese Szene der Liste zeichnen, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Give up on a map after about this many positions, in place of a time.</source>
        <translation>Eine Karte nach etwa so vielen Stellungen aufgeben, statt nach einer Zeit.</translation>
    </message>
    <message>
        <source>Say how hard each map is and what it does not need, or why it cannot be won.</source>
        <translation>Sagt, wie schwer jede Karte ist und was sie nicht braucht, oder warum sie nicht zu gewinnen ist.</translation>
    </message>
    <message>
        <source>map %1: %2 × %3, difficulty %4, %5</source>
        <translation>Karte %1: %2 × %3, Schwierigkeit %4, %5</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Serie</numerusform>
            <numerusform>%n Serien</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 of %2 levels were found. Allow more time, or a larger size.</source>
        <translation>Nur %1 von %2 Levels wurden gefunden. Geben Sie mehr Zeit oder mehr Platz.</translation>
    </message>
    <message>
        <source>Not all levels have the difficulty that was asked for. These are the nearest.</source>
        <translation>Nicht alle Levels haben die gewünschte Schwierigkeit. Diese kommen ihr am nächsten.</translation>
    </message>
    <message>
        <source>Make levels for this album or game. The default is sokoban.</source>
        <translation>Levels für dieses Album oder Spiel erzeugen. Vorgabe ist sokoban.</translation>
    </message>
    <message>
        <source>Take the game from this collection, which may define its own.</source>
        <translation>Das Spiel aus dieser Sammlung nehmen, die ein eigenes definieren darf.</translation>
    </message>
    <message>
        <source>Colorban&apos;s data folder: the one that holds “def”.</source>
        <translation>Colorbans Datenordner: der, der „def“ enthält.</translation>
    </message>
    <message>
        <source>The largest size, with the walls. The default is 9x9.</source>
        <translation>Die höchste Größe, mit den Wänden. Vorgabe ist 9x9.</translation>
    </message>
    <message>
        <source>How many boxes. The default is 4.</source>
        <translation>Die Zahl der Kisten. Vorgabe ist 4.</translation>
    </message>
    <message>
        <source>How many colours of box. The default is the fewest that show the game&apos;s rules.</source>
        <translation>Die Zahl der Kistenfarben. Vorgabe sind so wenige, wie die Regeln des Spiels brauchen.</translation>
    </message>
    <message>
        <source>Aim at this difficulty, from 0 to 100. Without it, the harder the better.</source>
        <translation>Diese Schwierigkeit anstreben, von 0 bis 100. Sonst gilt: je schwerer, desto besser.</translation>
    </message>
    <message>
        <source>Make the walls symmetric.</source>
        <translation>Die Wände symmetrisch machen.</translation>
    </message>
    <message>
        <source>How many levels. The default is 10.</source>
        <translation>Die Zahl der Levels. Vorgabe ist 10.</translation>
    </message>
    <message>
        <source>Look at about this many positions in all, so that a seed repeats exactly.</source>
        <translation>Insgesamt etwa so viele Stellungen ansehen, damit sich ein Startwert genau wiederholt.</translation>
    </message>
    <message>
        <source>Make a collection of new levels.</source>
        <translation>Eine Sammlung neuer Levels erzeugen.</translation>
    </message>
    <message>
        <source>Take one map of a collection: its number, from 1, or its key.</source>
        <translation>Eine Karte der Sammlung nehmen: ihre Nummer ab 1 oder ihren Schlüssel.</translation>
    </message>
    <message>
        <source>Play a collection in this album or game.</source>
        <translation>Eine Sammlung in diesem Album oder Spiel spielen.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Its address is %1</source>
        <translation>Die Adresse ist %1</translation>
    </message>
    <message>
        <source>List the collection in this album, which is made if need be.</source>
        <translation>Die Sammlung in diesem Album aufführen; es wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>Define a new album in def/albums/album.jwon.txt, so that the game&apos;s page offers it.</source>
        <translation>Ein neues Album in def/albums/album.jwon.txt definieren, damit die Seite des Spiels es anbietet.</translation>
    </message>
    <message>
        <source>Replace a collection that was published under the same name.</source>
        <translation>Eine Sammlung ersetzen, die unter demselben Namen veröffentlicht wurde.</translation>
    </message>
    <message>
        <source>Put a collection and its images into the real game&apos;s folder.</source>
        <translation>Eine Sammlung mit ihren Bildern in den Ordner des echten Spiels legen.</translation>
    </message>
    <message>
        <source>Draw the map in this dress.</source>
        <translation>Die Karte in diesem Gewand zeichnen.</translation>
    </message>
    <message>
        <source>Draw all maps side by side.</source>
        <translation>Alle Karten nebeneinander zeichnen.</translation>
    </message>
    <message>
        <source>Replay these moves, in place of the stored ones.</source>
        <translation>Diese Züge statt der gespeicherten abspielen.</translation>
    </message>
    <message>
        <source>Replay the playpaths of a collection.</source>
        <translation>Die Zugfolgen einer Sammlung nachspielen.</translation>
    </message>
    <message>
        <source>Give up on a map at this many megabytes.</source>
        <translation>Eine Karte bei so vielen Megabyte aufgeben.</translation>
    </message>
    <message>
        <source>Prove that the solution has the fewest of these.</source>
        <translation>Beweisen, dass die Lösung davon die wenigsten hat.</translation>
    </message>
    <message>
        <source>Store the solutions in the file.</source>
        <translation>Die Lösungen in der Datei speichern.</translation>
    </message>
    <message>
        <source>Find out whether the maps of a collection can be won, and how.</source>
        <translation>Herausfinden, ob und wie die Karten einer Sammlung zu gewinnen sind.</translation>
    </message>
    <message>
        <source>What a change should do. The default is winnable for a map that cannot be won, else harder.</source>
        <translation>Was eine Änderung bewirken soll. Vorgabe ist winnable für eine Karte, die nicht zu gewinnen ist, sonst harder.</translation>
    </message>
    <message>
        <source>How many suggestions for each map. The default is 10.</source>
        <translation>Wie viele Vorschläge je Karte. Vorgabe ist 10.</translation>
    </message>
    <message>
        <source>Write variants of a map that are winnable, harder or easier by one change.</source>
        <translation>Varianten einer Karte schreiben, die durch eine Änderung lösbar, schwerer oder leichter sind.</translation>
    </message>
    <message>
        <source>Generate Levels…</source>
        <translation>Levels erzeugen…</translation>
    </message>
    <message>
        <source>Bred by the Generator</source>
        <translation>Vom Generator gezüchtet</translation>
    </message>
    <message>
        <source>Judge a table by playing it many times.</source>
        <translation>Einen Tisch durch vielfaches Spielen beurteilen.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Wie viele Partien gespielt werden.</translation>
    </message>
    <message>
        <source>Before: %1.</source>
        <translation>Vorher: %1.</translation>
    </message>
    <message>
        <source>After: %1.</source>
        <translation>Nachher: %1.</translation>
    </message>
    <message>
        <source>No fair table was found. This one is the nearest.</source>
        <translation>Es wurde kein fairer Tisch gefunden. Dieser kommt dem am nächsten.</translation>
    </message>
    <message>
        <source>The table is fair as it is.</source>
        <translation>Der Tisch ist schon fair.</translation>
    </message>
    <message>
        <source>Place balls for this many players on a table that has none.</source>
        <translation>Auf einem Tisch ohne Kugeln Kugeln für so viele Spieler aufstellen.</translation>
    </message>
    <message>
        <source>Place this many balls for each player on a table that has none.</source>
        <translation>Auf einem Tisch ohne Kugeln so viele Kugeln je Spieler aufstellen.</translation>
    </message>
    <message>
        <source>Move as few balls as it takes to make a table fair.</source>
        <translation>So wenige Kugeln wie nötig versetzen, damit ein Tisch fair wird.</translation>
    </message>
    <message>
        <source>Draw the table with the images of the config beside it.</source>
        <translation>Den Tisch mit den Bildern der Konfiguration daneben zeichnen.</translation>
    </message>
    <message>
        <source>Play one shot until all is still.</source>
        <translation>Einen Stoß spielen, bis alles ruht.</translation>
    </message>
    <message>
        <source>The cell of the ball to shoot.</source>
        <translation>Das Feld der Kugel, die gestoßen wird.</translation>
    </message>
    <message>
        <source>How well the computer plays: beginner, good or expert.</source>
        <translation>Wie gut der Computer spielt: beginner, good oder expert.</translation>
    </message>
    <message>
        <source>Build over files that were changed by hand.</source>
        <translation>Auch von Hand geänderte Dateien überschreiben.</translation>
    </message>
    <message>
        <source>To throw as a good player aims: --velocity %1,%2</source>
        <translation>So zielt ein guter Spieler: --velocity %1,%2</translation>
    </message>
    <message>
        <source>Say how hard each scene of the list is.</source>
        <translation>Sagt, wie schwer jede Szene der Liste ist.</translation>
    </message>
    <message>
        <source>List the levels that play the same, in files and folders.</source>
        <translation>Die Level auflisten, die sich gleich spielen, in Dateien und Ordnern.</translation>
    </message>
    <message>
        <source>Put the solutions into a web page.</source>
        <translation>Die Lösungen in eine Webseite aufnehmen.</translation>
    </message>
    <message>
        <source>Show a web page&apos;s maps in this dress.</source>
        <translation>Die Karten einer Webseite in diesem Gewand zeigen.</translation>
    </message>
    <message>
        <source>Animate these moves, in place of the solution.</source>
        <translation>Diese Züge statt der Lösung animieren.</translation>
    </message>
    <message>
        <source>Make the solutions of a collection shorter. Ctrl+C keeps the best so far.</source>
        <translation>Die Lösungen einer Sammlung verkürzen. Strg+C behält das bisher Beste.</translation>
    </message>
    <message>
        <source>Look for the fewest of these. The default is moves.</source>
        <translation>Davon möglichst wenige suchen. Die Vorgabe ist moves.</translation>
    </message>
    <message>
        <source>Draw Sokoban levels in this skin: an image that is four tiles wide.</source>
        <translation>Sokoban-Level in diesem Skin zeichnen: einem Bild, das vier Kacheln breit ist.</translation>
    </message>
    <message>
        <source>Have Sokoban levels made, improve them, and share a page that plays on a phone.</source>
        <translation>Sokoban-Level erzeugen, verbessern und als Seite teilen, die auf dem Handy läuft.</translation>
    </message>
    <message>
        <source>Invent a Game</source>
        <translation>Ein Spiel erfinden</translation>
    </message>
    <message>
        <source>Change Colorban&apos;s rules, dress the pieces, and play it in the real game.</source>
        <translation>Colorbans Regeln ändern, die Figuren einkleiden und im echten Spiel spielen.</translation>
    </message>
</context>
<context>
    <name>triptych::Analysis</name>
    <message>
        <source>Not decided. %1</source>
        <translation>Nicht entschieden. %1</translation>
    </message>
</context>
<context>
    <name>triptych::BrushPalette</name>
    <message>
        <source>&amp;Keep as Stamp</source>
        <translation>Als Stempel &amp;behalten</translation>
    </message>
    <message>
        <source>Add the selection to the palette, for all levels of this game.</source>
        <translation>Legt die Auswahl in die Palette, für alle Level dieses Spiels.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2 cells</source>
        <translation>Stempel mit %1 × %2 Feldern</translation>
    </message>
    <message>
        <source>The right button offers to remove it.</source>
        <translation>Mit der rechten Taste lässt er sich entfernen.</translation>
    </message>
    <message>
        <source>Remove Stamp</source>
        <translation>Stempel entfernen</translation>
    </message>
    <message>
        <source>Next Piece</source>
        <translation>Nächste Figur</translation>
    </message>
    <message>
        <source>The one below in the palette.</source>
        <translation>Die darunter in der Palette.</translation>
    </message>
    <message>
        <source>Previous Piece</source>
        <translation>Vorige Figur</translation>
    </message>
    <message>
        <source>The one above in the palette.</source>
        <translation>Die darüber in der Palette.</translation>
    </message>
    <message>
        <source>Palette: %1</source>
        <translation>Palette: %1</translation>
    </message>
</context>
<context>
    <name>triptych::CommandPalette</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Words may come in any order.</source>
        <translation>Die Reihenfolge der Wörter ist egal.</translation>
    </message>
    <message>
        <source>Type the name of an action or a level</source>
        <translation>Namen einer Aktion oder eines Levels eingeben</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Enter takes the marked one.</source>
        <translation>Enter nimmt den markierten.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>triptych::DiskLink</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 was not read again.</source>
        <translation>%1 wurde nicht neu gelesen.</translation>
    </message>
</context>
<context>
    <name>triptych::Document</name>
    <message>
        <source>This file could not be checked. %1</source>
        <translation>Diese Datei konnte nicht geprüft werden. %1</translation>
    </message>
</context>
<context>
    <name>triptych::Editor</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Go to &amp;Source</source>
        <translation>Zum &amp;Quelltext</translation>
    </message>
    <message>
        <source>Type in the file&apos;s own text.</source>
        <translation>Direkt im Text der Datei schreiben.</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>Previous Problem</source>
        <translation>Vorheriges Problem</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Source (round the selection)</source>
        <translation>Quelltext (um die Auswahl)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>triptych::FaultReporter</name>
    <message>
        <source>The next start offers your unsaved work back.</source>
        <translation>Beim nächsten Start wird Ihre ungespeicherte Arbeit wieder angeboten.</translation>
    </message>
    <message>
        <source>All unsaved work has a copy, which is offered back if Triptych ends.</source>
        <translation>Von aller ungespeicherten Arbeit gibt es eine Kopie, die wieder angeboten wird, falls Triptych endet.</translation>
    </message>
    <message>
        <source>Some unsaved work could not be copied. Save it now.</source>
        <translation>Ein Teil der ungespeicherten Arbeit konnte nicht kopiert werden. Speichern Sie sie jetzt.</translation>
    </message>
    <message>
        <source>Closing other tabs frees memory.</source>
        <translation>Das Schließen anderer Tabs gibt Speicher frei.</translation>
    </message>
    <message>
        <source>It is safest to save your work, and to start Triptych again.</source>
        <translation>Am sichersten ist es, die Arbeit zu speichern und Triptych neu zu starten.</translation>
    </message>
    <message>
        <source>The details are in %1.</source>
        <translation>Einzelheiten stehen in %1.</translation>
    </message>
    <message>
        <source>The last step may not have been done.</source>
        <translation>Der letzte Schritt wurde vielleicht nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Alle speichern</translation>
    </message>
</context>
<context>
    <name>triptych::GeneralPage</name>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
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
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Of menus, problems and messages. The manual is in English.</source>
        <translation>Für Menüs, Probleme und Meldungen. Das Handbuch ist englisch.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Die Farben des Fensters.</translation>
    </message>
</context>
<context>
    <name>triptych::GridCanvas</name>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>%1 columns, %2 rows</source>
        <translation>%1 Spalten, %2 Zeilen</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>%1 × %2 ausgewählt</translation>
    </message>
    <message>
        <source>There is nothing to draw on. Problems says why.</source>
        <translation>Hier lässt sich nichts zeichnen. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>%1 at column %2, row %3</source>
        <translation>%1 in Spalte %2, Zeile %3</translation>
    </message>
</context>
<context>
    <name>triptych::GridEditor</name>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Drag to draw. The right button erases, and Alt+click picks.</source>
        <translation>Ziehen zeichnet. Die rechte Taste radiert, Alt+Klick nimmt auf.</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Ziehen radiert.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Click to fill the like cells that touch. The right button erases them.</source>
        <translation>Ein Klick füllt angrenzende gleiche Felder. Die rechte Taste radiert sie.</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Von einem Ende zum anderen ziehen. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Recht&amp;eck</translation>
    </message>
    <message>
        <source>Drag from corner to corner; with Shift, only the outline. The right button erases.</source>
        <translation>Von Ecke zu Ecke ziehen; mit Umschalt nur der Umriss. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds and Ctrl subtracts. Drag a selection to move it.</source>
        <translation>Ziehen wählt aus; Umschalt fügt hinzu, Strg zieht ab. Eine Auswahl lässt sich verschieben.</translation>
    </message>
    <message>
        <source>Select S&amp;ame</source>
        <translation>&amp;Gleiche auswählen</translation>
    </message>
    <message>
        <source>Click to select all like cells; Shift adds and Ctrl subtracts.</source>
        <translation>Ein Klick wählt alle gleichen Felder; Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>&amp;Pick</source>
        <translation>P&amp;ipette</translation>
    </message>
    <message>
        <source>Click a cell to draw with what is in it.</source>
        <translation>Ein Feld anklicken, um mit seinem Inhalt zu zeichnen.</translation>
    </message>
    <message>
        <source>Stamp: Click to put it down. X and Y flip it, Z turns it, and Esc drops it.</source>
        <translation>Stempel: Ein Klick setzt ihn. X und Y spiegeln, Z dreht, Esc legt ihn weg.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symmetrie links und rechts</translation>
    </message>
    <message>
        <source>Draw on both sides at once.</source>
        <translation>Auf beiden Seiten zugleich zeichnen.</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symmetrie oben und unten</translation>
    </message>
    <message>
        <source>Draw in both halves at once.</source>
        <translation>In beiden Hälften zugleich zeichnen.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the selection as the game&apos;s text, and make it the brush&apos;s stamp.</source>
        <translation>Kopiert die Auswahl als Text des Spiels und macht sie zum Stempel des Pinsels.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Take the clipboard&apos;s cells as a stamp, to put down with a click.</source>
        <translation>Nimmt die Felder der Zwischenablage als Stempel, den ein Klick setzt.</translation>
    </message>
    <message>
        <source>The clipboard holds no cells of this game.</source>
        <translation>Die Zwischenablage enthält keine Felder dieses Spiels.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Acts on the stamp in hand, else on the selection, else on the whole level.</source>
        <translation>Wirkt auf den Stempel in der Hand, sonst auf die Auswahl, sonst auf das ganze Level.</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>Give a new size in numbers. The edges can be dragged too.</source>
        <translation>Die neue Größe in Zahlen angeben. Die Ränder lassen sich auch ziehen.</translation>
    </message>
    <message>
        <source>Crop to the Selection</source>
        <translation>Auf die Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>The wheel zooms at the pointer.</source>
        <translation>Das Mausrad zoomt am Zeiger.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show the whole level. The middle button, or Space, pans.</source>
        <translation>Zeigt das ganze Level. Die mittlere Taste oder die Leertaste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Select: Click an object, then drag it or its handles. Drag from an empty cell to select an area.</source>
        <translation>Auswählen: Ein Objekt anklicken, dann es oder seine Griffe ziehen. Von einem leeren Feld aus ziehen wählt einen Bereich.</translation>
    </message>
    <message>
        <source>Repeat by a Half Turn</source>
        <translation>Mit halber Drehung wiederholen</translation>
    </message>
    <message>
        <source>Draw twice at once, on opposite sides of the middle.</source>
        <translation>Zweimal zugleich zeichnen, auf gegenüberliegenden Seiten der Mitte.</translation>
    </message>
    <message>
        <source>Repeat by Quarter Turns</source>
        <translation>Mit Vierteldrehungen wiederholen</translation>
    </message>
    <message>
        <source>Draw four times at once, all round the middle. It suits a square level.</source>
        <translation>Viermal zugleich rund um die Mitte zeichnen. Das passt zu einem quadratischen Level.</translation>
    </message>
</context>
<context>
    <name>triptych::GridSession</name>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>triptych::KeysPage</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Lists the actions that have these words or keys.</source>
        <translation>Zeigt die Aktionen mit diesen Wörtern oder Tasten.</translation>
    </message>
    <message>
        <source>Find an action or a key</source>
        <translation>Aktion oder Taste suchen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Choose an action, and press Enter to give it new keys.</source>
        <translation>Wählen Sie eine Aktion und drücken Sie Enter, um ihr neue Tasten zu geben.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Neue Tasten</translation>
    </message>
    <message>
        <source>Press the keys that the action is to have.</source>
        <translation>Drücken Sie die Tasten, die die Aktion bekommen soll.</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>Keine Tasten</translation>
    </message>
    <message>
        <source>Leave this action with no keys.</source>
        <translation>Lässt diese Aktion ohne Tasten.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Give this action its standard keys.</source>
        <translation>Gibt dieser Aktion ihre Standardtasten.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Give every action its standard keys.</source>
        <translation>Gibt jeder Aktion ihre Standardtasten.</translation>
    </message>
    <message>
        <source>%1 was taken from: %2.</source>
        <translation>%1 wurde entzogen: %2.</translation>
    </message>
</context>
<context>
    <name>triptych::LevelPicker</name>
    <message>
        <source>In progress</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
</context>
<context>
    <name>triptych::MainWindow</name>
    <message>
        <source>Drop a file or a folder here to open it.</source>
        <translation>Ziehen Sie eine Datei oder einen Ordner hierher, um sie zu öffnen.</translation>
    </message>
</context>
<context>
    <name>triptych::ManualWindow</name>
    <message>
        <source>Triptych Manual</source>
        <translation>Triptych-Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Lists the pages that have these words.</source>
        <translation>Zeigt die Seiten mit diesen Wörtern.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen (englisch)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The pages of the manual.</source>
        <translation>Die Seiten des Handbuchs.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>triptych::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>Zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>Go back to the saved file. This can be undone.</source>
        <translation>Kehrt zur gespeicherten Datei zurück. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>Mit &amp;Kodierung neu öffnen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>List all steps, and go back to any.</source>
        <translation>Zeigt alle Schritte; zu jedem lässt sich zurückkehren.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Wie beim Öffnen</translation>
    </message>
    <message>
        <source>Choose a step to go back or forward to it.</source>
        <translation>Wählen Sie einen Schritt, um zu ihm zurück- oder vorzugehen.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>Find any action or level.</source>
        <translation>Findet jede Aktion und jedes Level.</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>An&amp;ordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Farbschema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Triptych</source>
        <translation>Ü&amp;ber Triptych</translation>
    </message>
    <message>
        <source>Open tab</source>
        <translation>Offener Reiter</translation>
    </message>
    <message>
        <source>Recent file</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Or&amp;dner öffnen…</translation>
    </message>
    <message>
        <source>Show all levels of a folder in the project panel.</source>
        <translation>Zeigt alle Level eines Ordners im Projektbereich.</translation>
    </message>
</context>
<context>
    <name>triptych::PanelButtons</name>
    <message>
        <source>Show or hide this panel.</source>
        <translation>Zeigt oder verbirgt diesen Bereich.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::PhysicsPane</name>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>In the play-test, Ctrl+Z does this too.</source>
        <translation>Im Probespiel tut das auch Strg+Z.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Tune the Ph&amp;ysics</source>
        <translation>Ph&amp;ysik einstellen</translation>
    </message>
</context>
<context>
    <name>triptych::PickerModel</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>triptych::PlayClock</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Slow Motion</source>
        <translation>&amp;Zeitlupe</translation>
    </message>
    <message>
        <source>Play at a quarter of the speed.</source>
        <translation>Spielt mit einem Viertel der Geschwindigkeit.</translation>
    </message>
</context>
<context>
    <name>triptych::PlayMode</name>
    <message>
        <source>%1 has no level to play.</source>
        <translation>%1 enthält keinen Level zum Spielen.</translation>
    </message>
    <message>
        <source>Play &amp;Mode</source>
        <translation>Spiel&amp;modus</translation>
    </message>
    <message>
        <source>Give the level the whole window. Esc comes back.</source>
        <translation>Gibt dem Level das ganze Fenster. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play on the Whole Scr&amp;een</source>
        <translation>Im &amp;Vollbild spielen</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Das Öffnen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>triptych::PlayPane</name>
    <message>
        <source>Play-test</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Go to the Play-Test</source>
        <translation>Zum Pr&amp;obespiel</translation>
    </message>
</context>
<context>
    <name>triptych::PlayScreen</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Voriger Level</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächster Level</translation>
    </message>
    <message>
        <source>Choose a level, and see which are won.</source>
        <translation>Einen Level wählen und sehen, welche gewonnen sind.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Zurücknehmen (Strg+Z)</translation>
    </message>
    <message>
        <source>Restart (Shift+F5)</source>
        <translation>Neu starten (Umschalt+F5)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Whole Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Go back to the editor. So does Esc.</source>
        <translation>Zurück zum Editor, wie mit Esc.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Nächster Level (Eingabe)</translation>
    </message>
    <message>
        <source>Choose a Level (Enter)</source>
        <translation>Level wählen (Eingabe)</translation>
    </message>
    <message>
        <source>Play Again (Enter)</source>
        <translation>Noch einmal (Eingabe)</translation>
    </message>
    <message>
        <source>Click a level, or choose one with the arrows and press Enter. Esc goes back to the game.</source>
        <translation>Einen Level anklicken, oder mit den Pfeilen wählen und Eingabe drücken. Esc führt zurück zum Spiel.</translation>
    </message>
</context>
<context>
    <name>triptych::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>A change holds at once.</source>
        <translation>Eine Änderung gilt sofort.</translation>
    </message>
</context>
<context>
    <name>triptych::PreviewDialog</name>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>What will happen to each file.</source>
        <translation>Was mit jeder Datei geschieht.</translation>
    </message>
</context>
<context>
    <name>triptych::ProblemsModel</name>
    <message>
        <source>Choose this row to fix it.</source>
        <translation>Wählen Sie diese Zeile, um es zu beheben.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>triptych::ProblemsPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Choose a problem to see its place, and its fixes.</source>
        <translation>Wählen Sie ein Problem, um seine Stelle und Korrekturen zu sehen.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>Mit Kodierung neu öffnen…</translation>
    </message>
    <message>
        <source>Fix it:</source>
        <translation>Beheben:</translation>
    </message>
    <message>
        <source>Use Plain UTF-8</source>
        <translation>Reines UTF-8 verwenden</translation>
    </message>
    <message>
        <source>Nothing so far. The judge is still at work.</source>
        <translation>Bisher nichts. Die Beurteilung läuft noch.</translation>
    </message>
</context>
<context>
    <name>triptych::ProgressStore</name>
    <message>
        <source>Your progress cannot be written to %1 (%2). It is tried again as you play.</source>
        <translation>Ihr Fortschritt lässt sich nicht in %1 schreiben (%2). Beim Weiterspielen wird es erneut versucht.</translation>
    </message>
    <message>
        <source>Your progress was stored by a newer Triptych. It has been set aside as %1, and a new record has begun.</source>
        <translation>Ihr Fortschritt wurde von einem neueren Triptych gespeichert. Er wurde als %1 beiseitegelegt, und die Aufzeichnung beginnt neu.</translation>
    </message>
    <message>
        <source>The file of your progress is damaged. It has been set aside as %1, and a new record has begun.</source>
        <translation>Die Datei mit Ihrem Fortschritt ist beschädigt. Sie wurde als %1 beiseitegelegt, und die Aufzeichnung beginnt neu.</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectDock</name>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Pro&amp;ject Panel</source>
        <translation>Pro&amp;jektbereich</translation>
    </message>
    <message>
        <source>&amp;Find by Title</source>
        <translation>Nach Titel &amp;suchen</translation>
    </message>
    <message>
        <source>All files are checked. %1</source>
        <translation>Alle Dateien sind geprüft. %1</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Check &amp;All</source>
        <translation>&amp;Alles prüfen</translation>
    </message>
    <message>
        <source>Check every file, and judge every level thoroughly.</source>
        <translation>Prüft jede Datei und beurteilt jedes Level gründlich.</translation>
    </message>
    <message>
        <source>&amp;Export Many…</source>
        <translation>Mehrere &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export what is selected, or else the whole folder.</source>
        <translation>Exportiert die Auswahl, sonst den ganzen Ordner.</translation>
    </message>
    <message>
        <source>Close Fol&amp;der</source>
        <translation>Or&amp;dner schließen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Neuer Ordner…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>The files that refer to it are mended.</source>
        <translation>Die Dateien, die darauf verweisen, werden angepasst.</translation>
    </message>
    <message>
        <source>&amp;Move to Folder…</source>
        <translation>In Ordner &amp;verschieben…</translation>
    </message>
    <message>
        <source>Move to Folder</source>
        <translation>In Ordner verschieben</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>In den &amp;Papierkorb…</translation>
    </message>
    <message>
        <source>&amp;Show in Folder</source>
        <translation>Im Ordner &amp;zeigen</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>P&amp;fad kopieren</translation>
    </message>
    <message>
        <source>%1 is not a level. It is listed because a level uses it.</source>
        <translation>%1 ist kein Level. Die Datei steht hier, weil ein Level sie verwendet.</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectPanel</name>
    <message>
        <source>Only What Needs Attention</source>
        <translation>Nur was Aufmerksamkeit braucht</translation>
    </message>
    <message>
        <source>Show only the levels with a problem or a bad verdict.</source>
        <translation>Zeigt nur die Level mit einem Problem oder einem schlechten Urteil.</translation>
    </message>
    <message>
        <source>Stop Checking</source>
        <translation>Prüfung anhalten</translation>
    </message>
    <message>
        <source>Find by title</source>
        <translation>Nach Titel suchen</translation>
    </message>
    <message>
        <source>Finds levels by their titles, and files by name.</source>
        <translation>Findet Level nach Titel und Dateien nach Namen.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>New, rename, move, check and export.</source>
        <translation>Neu, umbenennen, verschieben, prüfen und exportieren.</translation>
    </message>
    <message>
        <source>Check All</source>
        <translation>Alles prüfen</translation>
    </message>
    <message>
        <source>How much has been checked.</source>
        <translation>Wie viel schon geprüft ist.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Der Ordner wird gelesen…</translation>
    </message>
    <message>
        <source>This folder has no levels yet. Right-click to make one.</source>
        <translation>Dieser Ordner hat noch keine Level. Ein Rechtsklick legt eines an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectProblems</name>
    <message>
        <source>Problems of the selection</source>
        <translation>Probleme der Auswahl</translation>
    </message>
    <message>
        <source>Click a problem to go to its place.</source>
        <translation>Ein Klick auf ein Problem führt zu seiner Stelle.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectView</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Double-click a level to open it.</source>
        <translation>Ein Doppelklick öffnet ein Level.</translation>
    </message>
</context>
<context>
    <name>triptych::ShareDialog</name>
    <message>
        <source>This file, all that it needs, and a picture: for someone who has Triptych or the game.</source>
        <translation>Diese Datei, alles, was sie braucht, und ein Bild: für jemanden, der Triptych oder das Spiel hat.</translation>
    </message>
    <message>
        <source>A GIF that repeats, to post in a forum or a chat.</source>
        <translation>Ein GIF, das sich wiederholt, für ein Forum oder einen Chat.</translation>
    </message>
    <message>
        <source>One file that plays in any browser, on a phone too. It needs no network and no Triptych.</source>
        <translation>Eine Datei, die in jedem Browser spielbar ist, auch auf dem Handy. Sie braucht weder Netz noch Triptych.</translation>
    </message>
    <message>
        <source>&amp;Include the solutions</source>
        <translation>&amp;Lösungen aufnehmen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Art der Datei</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Die Datei wird erstellt…</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>What the file is to hold.</source>
        <translation>Was die Datei enthalten soll.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>A smaller picture gives a smaller file.</source>
        <translation>Ein kleineres Bild ergibt eine kleinere Datei.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How many times as fast as usual it plays.</source>
        <translation>Wie viel schneller als gewöhnlich es abläuft.</translation>
    </message>
    <message>
        <source>Include the solutions</source>
        <translation>Lösungen aufnehmen</translation>
    </message>
    <message>
        <source>Players can then watch them.</source>
        <translation>Spieler können sie sich dann ansehen.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>&amp;Open in the Browser</source>
        <translation>Im &amp;Browser öffnen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Not in it: %1</source>
        <translation>Nicht enthalten: %1</translation>
    </message>
    <message>
        <source>The file will be incomplete.</source>
        <translation>Die Datei wird unvollständig sein.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>No browser could be started. Save the file, and open it in one.</source>
        <translation>Es ließ sich kein Browser starten. Speichern Sie die Datei, und öffnen Sie sie in einem.</translation>
    </message>
</context>
<context>
    <name>triptych::SharePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>triptych::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>triptych::Tab</name>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that tab first, or choose another name.</source>
        <translation>%1 ist in einem anderen Reiter geöffnet. Schließen Sie ihn zuerst, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Saving now replaces its changes with yours.</source>
        <translation>Wenn Sie jetzt speichern, ersetzen Ihre Änderungen die des Programms.</translation>
    </message>
    <message>
        <source>Replace Its Changes</source>
        <translation>Seine Änderungen ersetzen</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation>Mit Kodierung neu öffnen</translation>
    </message>
    <message>
        <source>Read the file as:</source>
        <translation>Die Datei lesen als:</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Neu öffnen</translation>
    </message>
    <message>
        <source>Another program has changed %1, and your version differs.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Ihre Fassung weicht ab.</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>Seine Fassung laden</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save it to keep it.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger. Speichern Sie die Datei, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>triptych::Tabs</name>
    <message>
        <source>Open documents</source>
        <translation>Offene Dokumente</translation>
    </message>
    <message>
        <source>Ctrl+Tab goes to the next one.</source>
        <translation>Strg+Tab wechselt zum nächsten.</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>Ungespeicherte Arbeit ist nicht vor einem Absturz geschützt. %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>This is your own copy, in %1.</source>
        <translation>Dies ist Ihre eigene Kopie, in %1.</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>%1 zuerst speichern?</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Triptych ended before this work was saved. Do you want it back?</source>
        <translation>Triptych wurde beendet, bevor diese Arbeit gespeichert war. Möchten Sie sie zurück?</translation>
    </message>
    <message>
        <source>Cancel keeps it for the next start.</source>
        <translation>„Abbrechen“ hebt sie für den nächsten Start auf.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Other files go beside it, so it needs a folder.</source>
        <translation>Andere Dateien kommen daneben, daher braucht die Datei einen Ordner.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>triptych::Tr</name>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>Take it out of the list</source>
        <translation>Aus der Liste nehmen</translation>
    </message>
    <message>
        <source>%1: %2 Rename the file, or export the level set.</source>
        <translation>%1: %2 Benennen Sie die Datei um, oder exportieren Sie den Levelsatz.</translation>
    </message>
    <message>
        <source>There is no file %1 in this folder. Put it there, or name another.</source>
        <translation>In diesem Ordner gibt es keine Datei %1. Legen Sie sie dort ab, oder nennen Sie eine andere.</translation>
    </message>
    <message>
        <source>The file is called %1. Only on Windows will the game find it as %2.</source>
        <translation>Die Datei heißt %1. Nur unter Windows findet das Spiel sie als %2.</translation>
    </message>
    <message>
        <source>The list has no scenes. Add one.</source>
        <translation>Die Liste hat keine Szenen. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Work out this normal again</source>
        <translation>Diese Normale neu berechnen</translation>
    </message>
    <message>
        <source>Work out all %L1 again</source>
        <translation>Alle %L1 neu berechnen</translation>
    </message>
    <message>
        <source>Face %1 has no area, so it is neither seen nor hit. Delete it.</source>
        <translation>Fläche %1 hat keine Ausdehnung und wird weder gesehen noch getroffen. Löschen Sie sie.</translation>
    </message>
    <message>
        <source>Delete this face</source>
        <translation>Diese Fläche löschen</translation>
    </message>
    <message>
        <source>Delete all %L1</source>
        <translation>Alle %L1 löschen</translation>
    </message>
    <message>
        <source>The NORM of face %1 is not a unit vector, and the game collides by it.</source>
        <translation>Die NORM von Fläche %1 ist kein Einheitsvektor, und das Spiel berechnet Kollisionen damit.</translation>
    </message>
    <message>
        <source>The NORM of face %1 opposes its winding: it is seen from one side and solid from the other.</source>
        <translation>Die NORM von Fläche %1 widerspricht ihrem Umlaufsinn: Sie ist von einer Seite sichtbar und von der anderen fest.</translation>
    </message>
    <message>
        <source>Turn the face to its NORM</source>
        <translation>Fläche nach ihrer NORM wenden</translation>
    </message>
    <message>
        <source>Turn all %L1 to their NORM</source>
        <translation>Alle %L1 nach ihrer NORM wenden</translation>
    </message>
    <message>
        <source>The NORM of face %1 is not at a right angle to it, and the game collides by it.</source>
        <translation>Die NORM von Fläche %1 steht nicht senkrecht auf ihr, und das Spiel berechnet Kollisionen damit.</translation>
    </message>
    <message>
        <source>A scene&apos;s colours go from 0.0 to 1.0.</source>
        <translation>Die Farben einer Szene reichen von 0.0 bis 1.0.</translation>
    </message>
    <message>
        <source>%1 has errors. Open it to see them.</source>
        <translation>%1 hat Fehler. Öffnen Sie die Datei, um sie zu sehen.</translation>
    </message>
    <message>
        <source>%1 has no faces. Open it and add some.</source>
        <translation>%1 hat keine Flächen. Öffnen Sie die Datei und fügen Sie welche hinzu.</translation>
    </message>
    <message>
        <source>Make it %L1</source>
        <translation>Auf %L1 setzen</translation>
    </message>
    <message>
        <source>%1 needs a radius above 0.</source>
        <translation>%1 braucht einen Radius über 0.</translation>
    </message>
    <message>
        <source>%1 needs a mass above 0.</source>
        <translation>%1 braucht eine Masse über 0.</translation>
    </message>
    <message>
        <source>%1 collides with a radius of %L2, but its mesh is drawn with one of %L3. Change the radius, or use a scaled copy of the mesh.</source>
        <translation>%1 kollidiert mit dem Radius %L2, das Mesh wird aber mit %L3 gezeichnet. Ändern Sie den Radius, oder nehmen Sie eine skalierte Kopie des Meshs.</translation>
    </message>
    <message>
        <source>Make the radius %L1</source>
        <translation>Radius auf %L1 setzen</translation>
    </message>
    <message>
        <source>Put it on the surface</source>
        <translation>Auf die Oberfläche setzen</translation>
    </message>
    <message>
        <source>%1 starts below lowerBound, so it is off the field at once. Raise it, or lower the bound.</source>
        <translation>%1 beginnt unter lowerBound und ist sofort aus dem Spiel. Heben Sie den Körper an, oder senken Sie die Grenze.</translation>
    </message>
    <message>
        <source>%1 is sunk in the collision mesh. Move it out.</source>
        <translation>%1 steckt im Kollisionsmesh. Schieben Sie den Körper heraus.</translation>
    </message>
    <message>
        <source>%1 has nothing under it. Move it over the collision mesh.</source>
        <translation>%1 hat nichts unter sich. Schieben Sie den Körper über das Kollisionsmesh.</translation>
    </message>
    <message>
        <source>Move %1 aside</source>
        <translation>%1 zur Seite schieben</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move them apart.</source>
        <translation>%1 und %2 überschneiden sich. Schieben Sie sie auseinander.</translation>
    </message>
    <message>
        <source>%1 falls off before any throw. Put it on level ground.</source>
        <translation>%1 fällt schon vor dem ersten Wurf. Stellen Sie den Körper auf ebenen Boden.</translation>
    </message>
    <message numerus="yes">
        <source>Throws that reach %1: none found in %n.</source>
        <translation>
            <numerusform>Würfe, die %1 erreichen: in %n Versuch keiner gefunden.</numerusform>
            <numerusform>Würfe, die %1 erreichen: in %n Versuchen keiner gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws that clear the scene: none found.</source>
        <translation>Würfe, die die Szene abräumen: keine gefunden.</translation>
    </message>
    <message>
        <source>A COLOR takes whole numbers from 0 to 255.</source>
        <translation>COLOR nimmt ganze Zahlen von 0 bis 255.</translation>
    </message>
    <message>
        <source>Use the nearest colour</source>
        <translation>Die nächstliegende Farbe nehmen</translation>
    </message>
    <message>
        <source>This face needs %1 here. A face is NORM, then three times COLOR and COORD.</source>
        <translation>Diese Fläche braucht hier %1. Eine Fläche ist NORM, dann dreimal COLOR und COORD.</translation>
    </message>
    <message>
        <source>almostBowling scene</source>
        <translation>almostBowling-Szene</translation>
    </message>
    <message>
        <source>almostBowling level set</source>
        <translation>almostBowling-Levelsatz</translation>
    </message>
    <message>
        <source>almostBowling mesh</source>
        <translation>almostBowling-Mesh</translation>
    </message>
    <message>
        <source>The game reads files from its own folder only, so a name cannot have a slash.</source>
        <translation>Das Spiel liest Dateien nur aus seinem eigenen Ordner, daher darf ein Name keinen Schrägstrich haben.</translation>
    </message>
    <message>
        <source>The game cannot read a file name that has a space.</source>
        <translation>Das Spiel kann keinen Dateinamen mit Leerzeichen lesen.</translation>
    </message>
    <message>
        <source>The game also runs on Windows, where a file name cannot have any of * ? : &quot; &lt; &gt; |.</source>
        <translation>Das Spiel läuft auch unter Windows, wo ein Dateiname keines der Zeichen * ? : &quot; &lt; &gt; | haben darf.</translation>
    </message>
    <message>
        <source>A mesh starts with numfaces. Add it.</source>
        <translation>Ein Mesh beginnt mit numfaces. Fügen Sie es hinzu.</translation>
    </message>
    <message>
        <source>Add numfaces</source>
        <translation>numfaces hinzufügen</translation>
    </message>
    <message>
        <source>A mesh may have %L1 faces at most.</source>
        <translation>Ein Mesh darf höchstens %L1 Flächen haben.</translation>
    </message>
    <message>
        <source>A vertex is not a finite number.</source>
        <translation>Ein Eckpunkt ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>Cannot import %1: %2</source>
        <translation>%1 kann nicht importiert werden: %2</translation>
    </message>
    <message>
        <source>It is not OBJ, PLY, glTF, Collada or STL.</source>
        <translation>Es ist kein OBJ, PLY, glTF, Collada oder STL.</translation>
    </message>
    <message>
        <source>A mesh may be %1 MB at most.</source>
        <translation>Ein Mesh darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>It has no faces.</source>
        <translation>Es hat keine Flächen.</translation>
    </message>
    <message>
        <source>The mesh has no faces to export.</source>
        <translation>Das Mesh hat keine Flächen zum Exportieren.</translation>
    </message>
    <message>
        <source>Cannot export %1: %2</source>
        <translation>%1 kann nicht exportiert werden: %2</translation>
    </message>
    <message>
        <source>The level set needs %1, which is not in %2.</source>
        <translation>Der Levelsatz braucht %1, was in %2 fehlt.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>How fast things fall, in units a second squared.</source>
        <translation>Wie schnell Dinge fallen, in Einheiten pro Sekunde zum Quadrat.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How well a body grips the ground. At 0 it slides and never rolls.</source>
        <translation>Wie gut ein Körper am Boden haftet. Bei 0 gleitet er und rollt nie.</translation>
    </message>
    <message>
        <source>Ground bounce</source>
        <translation>Abprall am Boden</translation>
    </message>
    <message>
        <source>The share of its speed that a body keeps when it hits a floor or a wall.</source>
        <translation>Der Anteil der Geschwindigkeit, den ein Körper beim Aufprall auf Boden oder Wand behält.</translation>
    </message>
    <message>
        <source>Pin bounce</source>
        <translation>Abprall an Pins</translation>
    </message>
    <message>
        <source>How lively a hit between the ball and the pins is.</source>
        <translation>Wie lebhaft ein Stoß zwischen Kugel und Pins ist.</translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation>Rollwiderstand</translation>
    </message>
    <message>
        <source>How fast a rolling body slows, as a share of gravity.</source>
        <translation>Wie schnell ein rollender Körper langsamer wird, als Anteil der Schwerkraft.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>The fastest throw, in units a second.</source>
        <translation>Der schnellste Wurf, in Einheiten pro Sekunde.</translation>
    </message>
    <message>
        <source>Time for a throw</source>
        <translation>Zeit pro Wurf</translation>
    </message>
    <message>
        <source>The seconds until the ball is put back.</source>
        <translation>Die Sekunden, bis die Kugel zurückgelegt wird.</translation>
    </message>
    <message>
        <source>The scene has no collision mesh to play on.</source>
        <translation>Die Szene hat kein Kollisionsmesh, auf dem sich spielen ließe.</translation>
    </message>
    <message>
        <source>The collision mesh %1 is missing, so there is nothing to play on.</source>
        <translation>Das Kollisionsmesh %1 fehlt, daher lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>The collision mesh %1 is empty, so there is nothing to play on.</source>
        <translation>Das Kollisionsmesh %1 ist leer, daher lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>%1 needs a radius of at least 0.01, and a mass from 0.00001 to 100000.</source>
        <translation>%1 braucht einen Radius von mindestens 0.01 und eine Masse von 0.00001 bis 100000.</translation>
    </message>
    <message>
        <source>The scene is too large to play: all of it must lie within 100000 of the origin.</source>
        <translation>Die Szene ist zu groß zum Spielen: Alles muss im Abstand 100000 vom Ursprung liegen.</translation>
    </message>
    <message>
        <source>Too many pins start inside each other. Move them apart to play.</source>
        <translation>Zu viele Pins stecken anfangs ineinander. Schieben Sie sie zum Spielen auseinander.</translation>
    </message>
    <message>
        <source>The scene has no pins, so it is never cleared.</source>
        <translation>Die Szene hat keine Pins und wird daher nie abgeräumt.</translation>
    </message>
    <message>
        <source>Throws that down a pin: none found.</source>
        <translation>Würfe, die einen Pin umwerfen: keine gefunden.</translation>
    </message>
    <message>
        <source>Fewest throws found that clear the scene: %1.</source>
        <translation>Wenigste gefundene Würfe zum Abräumen: %1.</translation>
    </message>
    <message>
        <source>%1 takes numbers, such as 1.5, and not “%2”.</source>
        <translation>%1 nimmt Zahlen wie 1.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has “%2”. The game cannot use nan or inf: give a finite number.</source>
        <translation>%1 hat „%2“. Das Spiel kann nan und inf nicht verwenden: Geben Sie eine endliche Zahl an.</translation>
    </message>
    <message>
        <source>%1 takes three numbers, and has “%2”.</source>
        <translation>%1 nimmt drei Zahlen, hat aber „%2“.</translation>
    </message>
    <message>
        <source>%1 has “%2”. Put three numbers in brackets: [1.0, 2.0, 3.0].</source>
        <translation>%1 hat „%2“. Setzen Sie drei Zahlen in Klammern: [1.0, 2.0, 3.0].</translation>
    </message>
    <message>
        <source>%1 has a decimal comma in “%2”. Write a point.</source>
        <translation>%1 hat ein Dezimalkomma in „%2“. Schreiben Sie einen Punkt.</translation>
    </message>
    <message>
        <source>%1 has no value. Write one after it.</source>
        <translation>%1 hat keinen Wert. Schreiben Sie einen dahinter.</translation>
    </message>
    <message>
        <source>The game does not expect “%1” here. Correct it or remove it.</source>
        <translation>Das Spiel erwartet hier nicht „%1“. Korrigieren oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 says “%2”, but must be %3: the number that follow.</source>
        <translation>%1 sagt „%2“, muss aber %3 sein: die Anzahl, die folgt.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Pin %1</translation>
    </message>
    <message>
        <source>This keyword is spelt %1.</source>
        <translation>Dieses Schlüsselwort schreibt sich %1.</translation>
    </message>
    <message>
        <source>The game reads keywords in a fixed order. Put %1 before %2.</source>
        <translation>Das Spiel liest Schlüsselwörter in fester Reihenfolge. Setzen Sie %1 vor %2.</translation>
    </message>
    <message>
        <source>A scene may have %1 pins at most. The rest are not read.</source>
        <translation>Eine Szene darf höchstens %1 Pins haben. Die übrigen werden nicht gelesen.</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Die Szene</translation>
    </message>
    <message>
        <source>%1 has no %2. Add it.</source>
        <translation>%1 hat kein %2. Fügen Sie es hinzu.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>A scene list starts with numscenes. Add it.</source>
        <translation>Eine Szenenliste beginnt mit numscenes. Fügen Sie es hinzu.</translation>
    </message>
    <message>
        <source>Add numscenes</source>
        <translation>numscenes hinzufügen</translation>
    </message>
    <message>
        <source>There is no such scene.</source>
        <translation>Diese Szene gibt es nicht.</translation>
    </message>
    <message>
        <source>Turn %L1°</source>
        <translation>Drehen %L1°</translation>
    </message>
    <message>
        <source>Scale × %L1</source>
        <translation>Skalieren × %L1</translation>
    </message>
    <message>
        <source>Move X %L1  Y %L2  Z %L3</source>
        <translation>Verschieben X %L1  Y %L2  Z %L3</translation>
    </message>
    <message>
        <source>There is no game “%1”.</source>
        <translation>Es gibt kein Spiel „%1“.</translation>
    </message>
    <message>
        <source>The game “%1” is based on itself.</source>
        <translation>Das Spiel „%1“ beruht auf sich selbst.</translation>
    </message>
    <message>
        <source>The game “%1” has more bases than the limit of %2.</source>
        <translation>Das Spiel „%1“ hat mehr Grundlagen als die erlaubten %2.</translation>
    </message>
    <message>
        <source>This map has no hero. Place one.</source>
        <translation>Diese Karte hat keinen Helden. Setzen Sie einen.</translation>
    </message>
    <message>
        <source>This map has no target, so it cannot be won.</source>
        <translation>Diese Karte hat kein Ziel und ist daher nicht zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>A win takes %n piece(s) at home, and by their kinds and colours only %1 can be.</source>
        <translation>
            <numerusform>Zum Sieg muss %n Figur im Ziel sein, nach Art und Farbe können es aber nur %1.</numerusform>
            <numerusform>Zum Sieg müssen %n Figuren im Ziel sein, nach Art und Farbe können es aber nur %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boxes and targets differ in number: %1 and %2.</source>
        <translation>Die Zahl der Kisten und der Ziele ist verschieden: %1 und %2.</translation>
    </message>
    <message>
        <source>This %1 is out of play, and still counts toward a win.</source>
        <translation>%1 liegt außerhalb des Spielbereichs und zählt dennoch für den Sieg.</translation>
    </message>
    <message>
        <source>The wall has a gap here. Close it.</source>
        <translation>Die Wand hat hier eine Lücke. Schließen Sie sie.</translation>
    </message>
    <message>
        <source>Add a wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>A reference needs :::akey too.</source>
        <translation>Ein Verweis braucht auch :::akey.</translation>
    </message>
    <message>
        <source>This blank line cuts a board into two maps. Remove it.</source>
        <translation>Diese Leerzeile teilt ein Brett in zwei Karten. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Join the two boards</source>
        <translation>Die beiden Bretter verbinden</translation>
    </message>
    <message>
        <source>Map %1 has the key “%2” too.</source>
        <translation>Karte %1 hat ebenfalls den Schlüssel „%2“.</translation>
    </message>
    <message>
        <source>Number the key</source>
        <translation>Den Schlüssel nummerieren</translation>
    </message>
    <message>
        <source>After the limit of %1, no more problems of the kind “%2” are listed.</source>
        <translation>Nach der Grenze von %1 werden keine weiteren Probleme der Art „%2“ aufgeführt.</translation>
    </message>
    <message>
        <source>This file holds no map.</source>
        <translation>Diese Datei enthält keine Karte.</translation>
    </message>
    <message>
        <source>Write :::image=WHAT=FILE, where WHAT is a symbol, a breed or BREED_X_Y.</source>
        <translation>Schreiben Sie :::image=WAS=DATEI, wobei WAS ein Symbol, eine Art oder ART_X_Y ist.</translation>
    </message>
    <message>
        <source>The album has no dress “%1”, so this one starts from the base dress.</source>
        <translation>Das Album hat kein Gewand „%1“, daher geht dieses vom Grundgewand aus.</translation>
    </message>
    <message>
        <source>The image %1 lies on the web, and Triptych fetches nothing.</source>
        <translation>Das Bild %1 liegt im Web, und Triptych lädt nichts herunter.</translation>
    </message>
    <message>
        <source>The image %1 is missing.</source>
        <translation>Das Bild %1 fehlt.</translation>
    </message>
    <message>
        <source>“%1” is no breed, such as box_a.</source>
        <translation>„%1“ ist keine Art wie etwa box_a.</translation>
    </message>
    <message>
        <source>There is no post_definition “%1”. There are: %2.</source>
        <translation>Es gibt keine post_definition „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>%1 takes a whole number, 0 or more.</source>
        <translation>%1 nimmt eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>An entry is push, pull, swap, leap, jump, pass or block.</source>
        <translation>Ein Eintrag ist push, pull, swap, leap, jump, pass oder block.</translation>
    </message>
    <message>
        <source>The game keeps its own “%1”, and ignores this one. Give it another key.</source>
        <translation>Das Spiel behält sein eigenes „%1“ und übergeht dieses. Geben Sie ihm einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>With herding, or with pull or swap and a limit above 1, the original game may play a home-made game otherwise.</source>
        <translation>Mit Herdentrieb, oder mit pull oder swap und einer Grenze über 1, spielt das Original ein selbst gemachtes Spiel womöglich anders.</translation>
    </message>
    <message>
        <source>There is no game “%1”. Name this album&apos;s game with gkey.</source>
        <translation>Es gibt kein Spiel „%1“. Nennen Sie das Spiel dieses Albums mit gkey.</translation>
    </message>
    <message>
        <source>There is no album “%1”.</source>
        <translation>Es gibt kein Album „%1“.</translation>
    </message>
    <message>
        <source>There is no album or game “%1”.</source>
        <translation>Es gibt kein Album und kein Spiel „%1“.</translation>
    </message>
    <message>
        <source>These counts are wrong: the playpath makes %1.</source>
        <translation>Diese Zahlen sind falsch: Die Zugfolge ergibt %1.</translation>
    </message>
    <message>
        <source>Correct the counts</source>
        <translation>Die Zahlen korrigieren</translation>
    </message>
    <message>
        <source>Playpath %1 is stored as a solution, and does not win.</source>
        <translation>Zugfolge %1 ist als Lösung gespeichert, gewinnt aber nicht.</translation>
    </message>
    <message>
        <source>Playpath %1 stops at move %2. %3</source>
        <translation>Zugfolge %1 bricht bei Zug %2 ab. %3</translation>
    </message>
    <message>
        <source>Remove the playpath</source>
        <translation>Die Zugfolge entfernen</translation>
    </message>
    <message>
        <source>Map %1: %2</source>
        <translation>Karte %1: %2</translation>
    </message>
    <message>
        <source>characters that are not UTF-8 (read the file in its own encoding)</source>
        <translation>Zeichen, die nicht UTF-8 sind (lesen Sie die Datei in ihrer eigenen Kodierung)</translation>
    </message>
    <message>
        <source>%1 (map %2)</source>
        <translation>%1 (Karte %2)</translation>
    </message>
    <message>
        <source>the rules of the game “%1”</source>
        <translation>die Regeln des Spiels „%1“</translation>
    </message>
    <message>
        <source>colours, hero targets or a second hero</source>
        <translation>Farben, Heldenziele oder einen zweiten Helden</translation>
    </message>
    <message>
        <source>dresses</source>
        <translation>Gewänder</translation>
    </message>
    <message>
        <source>playpaths</source>
        <translation>Zugfolgen</translation>
    </message>
    <message>
        <source>notes and credits</source>
        <translation>Notizen und Urheberangaben</translation>
    </message>
    <message>
        <source>The game drops a row that has only one #. Add a second.</source>
        <translation>Das Spiel verwirft eine Zeile mit nur einem #. Fügen Sie ein zweites hinzu.</translation>
    </message>
    <message>
        <source>Between spaces a dot is bare ground. For a target, write 0.</source>
        <translation>Zwischen Leerzeichen ist ein Punkt bloßer Boden. Schreiben Sie für ein Ziel 0.</translation>
    </message>
    <message>
        <source>Make it a target</source>
        <translation>Zum Ziel machen</translation>
    </message>
    <message>
        <source>A cell holds one ground, one wall or target, and one hero or box at most.</source>
        <translation>Ein Feld fasst höchstens einen Boden, eine Wand oder ein Ziel und einen Helden oder eine Kiste.</translation>
    </message>
    <message>
        <source>Keep the last of each</source>
        <translation>Jeweils das letzte behalten</translation>
    </message>
    <message>
        <source>Write the ground first, or the game can miss a target on it.</source>
        <translation>Schreiben Sie den Boden zuerst, sonst kann das Spiel ein Ziel darauf übersehen.</translation>
    </message>
    <message>
        <source>Put the ground first</source>
        <translation>Den Boden voranstellen</translation>
    </message>
    <message>
        <source>The game reads the space before a compact row as a wall.</source>
        <translation>Das Spiel liest das Leerzeichen vor einer kompakten Zeile als Wand.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Das Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>“%1” is no symbol of a board, and is read as a wall.</source>
        <translation>„%1“ ist kein Symbol eines Bretts und wird als Wand gelesen.</translation>
    </message>
    <message>
        <source>Colorban or Sokoban collection</source>
        <translation>Colorban- oder Sokoban-Sammlung</translation>
    </message>
    <message>
        <source>The game does not read a directive in this form. Write “%1”.</source>
        <translation>In dieser Form liest das Spiel eine Direktive nicht. Schreiben Sie „%1“.</translation>
    </message>
    <message>
        <source>Rewrite the directive</source>
        <translation>Die Direktive umschreiben</translation>
    </message>
    <message>
        <source>This map has no :::board_end, so its notes are read as rows.</source>
        <translation>Diese Karte hat kein :::board_end, daher werden ihre Notizen als Zeilen gelesen.</translation>
    </message>
    <message>
        <source>End the board</source>
        <translation>Das Brett abschließen</translation>
    </message>
    <message>
        <source>The game reads a credit only after :::board_end.</source>
        <translation>Das Spiel liest eine Urheberangabe erst nach :::board_end.</translation>
    </message>
    <message>
        <source>Move it below the board</source>
        <translation>Unter das Brett verschieben</translation>
    </message>
    <message>
        <source>multiplayer takes a whole number above 0.</source>
        <translation>multiplayer nimmt eine ganze Zahl über 0.</translation>
    </message>
    <message>
        <source>This counts only between :::map and :::board_end.</source>
        <translation>Dies gilt nur zwischen :::map und :::board_end.</translation>
    </message>
    <message>
        <source>Put a blank line before it</source>
        <translation>Eine Leerzeile davorsetzen</translation>
    </message>
    <message>
        <source>The game reads this line as moves: only a blank line ends a playpath.</source>
        <translation>Das Spiel liest diese Zeile als Züge: Nur eine Leerzeile beendet eine Zugfolge.</translation>
    </message>
    <message>
        <source>A value belongs here.</source>
        <translation>Hierher gehört ein Wert.</translation>
    </message>
    <message>
        <source>It nests deeper than the limit of %1 levels.</source>
        <translation>Sie ist tiefer geschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>It has no closing /}.</source>
        <translation>Ihr fehlt das schließende /}.</translation>
    </message>
    <message>
        <source>The envelope cannot be read. %1</source>
        <translation>Die Hülle kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>A comma or %1 belongs before this.</source>
        <translation>Davor gehört ein Komma oder %1.</translation>
    </message>
    <message>
        <source>The game drops the whole envelope for this last comma. Remove it.</source>
        <translation>Wegen dieses letzten Kommas verwirft das Spiel die ganze Hülle. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>Das Komma entfernen</translation>
    </message>
    <message>
        <source>A key in double quotes belongs here.</source>
        <translation>Hierher gehört ein Schlüssel in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” stands here twice, and only this one counts.</source>
        <translation>„%1“ steht hier zweimal, und nur dieses gilt.</translation>
    </message>
    <message>
        <source>A colon belongs after the key.</source>
        <translation>Hinter den Schlüssel gehört ein Doppelpunkt.</translation>
    </message>
    <message>
        <source>This text has no closing %1.</source>
        <translation>Diesem Text fehlt das schließende %1.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>Text needs double quotes round it, and a comment a line of its own.</source>
        <translation>Text braucht doppelte Anführungszeichen und ein Kommentar eine eigene Zeile.</translation>
    </message>
    <message>
        <source>A backslash here starts no escape. Write two for one.</source>
        <translation>Dieser Backslash beginnt keine Escape-Folge. Schreiben Sie zwei für einen.</translation>
    </message>
    <message>
        <source>The envelope cannot be read. Mend its error first.</source>
        <translation>Die Hülle kann nicht gelesen werden. Beheben Sie zuerst ihren Fehler.</translation>
    </message>
    <message>
        <source>It cannot be read, or its hero is not on the board.</source>
        <translation>Er ist nicht lesbar, oder sein Held ist nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>The album “%1” has no collection “%2”.</source>
        <translation>Das Album „%1“ hat keine Sammlung „%2“.</translation>
    </message>
    <message>
        <source>Its collection lies on the web, and Triptych fetches nothing.</source>
        <translation>Seine Sammlung liegt im Web, und Triptych lädt nichts herunter.</translation>
    </message>
    <message>
        <source>The game&apos;s data folder is not known. Name the root: the folder that holds “def”.</source>
        <translation>Der Datenordner des Spiels ist unbekannt. Nennen Sie die Wurzel: den Ordner, der „def“ enthält.</translation>
    </message>
    <message>
        <source>%1 has no map “%2”.</source>
        <translation>%1 hat keine Karte „%2“.</translation>
    </message>
    <message>
        <source>The references go round in a circle.</source>
        <translation>Die Verweise drehen sich im Kreis.</translation>
    </message>
    <message>
        <source>The chain of references is longer than the limit of %1.</source>
        <translation>Die Kette der Verweise ist länger als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The board cannot be borrowed. %1</source>
        <translation>Das Brett kann nicht geliehen werden. %1</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>hellgrün</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>hero target</source>
        <translation>Heldenziel</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A colour and a kind of piece, such as &quot;blue box&quot;.</extracomment>
        <translation>%2 (%1)</translation>
    </message>
    <message>
        <source>The %1 cannot leave the cells in play.</source>
        <translation>%1 kann den Spielbereich nicht verlassen.</translation>
    </message>
    <message>
        <source>The %1 stops the %2.</source>
        <translation>%1 hält %2 auf.</translation>
    </message>
    <message>
        <source>The %1 stops %2 pieces.</source>
        <translation>%1 hält Figuren in %2 auf.</translation>
    </message>
    <message>
        <source>The %1 carries only %2 pieces.</source>
        <translation>%1 trägt nur Figuren in %2.</translation>
    </message>
    <message>
        <source>The %1 is in the way of the %2, and this game moves no more pieces at once.</source>
        <translation>%1 steht %2 im Weg, und dieses Spiel bewegt nicht mehr Figuren auf einmal.</translation>
    </message>
    <message>
        <source>The %1 leaves the %2 no room to pull.</source>
        <translation>%1 lässt %2 keinen Platz zum Ziehen.</translation>
    </message>
    <message>
        <source>The %1 would end in one cell with another piece.</source>
        <translation>%1 käme mit einer anderen Figur auf dasselbe Feld.</translation>
    </message>
    <message>
        <source>Its root is not SokobanLevels.</source>
        <translation>Ihre Wurzel ist nicht SokobanLevels.</translation>
    </message>
    <message>
        <source>This map borrows its board. Change the original, or make a copy here.</source>
        <translation>Diese Karte leiht ihr Brett. Ändern Sie das Original, oder legen Sie hier eine Kopie an.</translation>
    </message>
    <message>
        <source>A board cannot be over the limit of %1 × %1 cells.</source>
        <translation>Ein Brett darf die Grenze von %1 × %1 Feldern nicht überschreiten.</translation>
    </message>
    <message>
        <source>A board has from 1 cell to the limit of %1 on each side.</source>
        <translation>Ein Brett hat an jeder Seite 1 bis höchstens %1 Felder.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Zeile %1 ist kein JSON: %2.</translation>
    </message>
    <message>
        <source>The constants must be one JSON object of names and numbers.</source>
        <translation>Die Konstanten müssen ein JSON-Objekt aus Namen und Zahlen sein.</translation>
    </message>
    <message>
        <source>There is no constant “%1”. There are: %2.</source>
        <translation>Es gibt keine Konstante „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1 cannot hold the character “%2” on line %3. Save the file as UTF-8.</source>
        <translation>%1 kann das Zeichen „%2“ in Zeile %3 nicht darstellen. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”.</source>
        <translation>Es gibt keine Kodierung namens „%1“.</translation>
    </message>
    <message>
        <source>The file is not valid %1.</source>
        <translation>Die Datei ist kein gültiges %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8. The bytes are kept as they are. To read them, reopen the file in its own encoding (--encoding on the command line).</source>
        <translation>Dies ist kein UTF-8. Die Bytes bleiben, wie sie sind. Um sie zu lesen, öffnen Sie die Datei in ihrer eigenen Kodierung neu (--encoding auf der Kommandozeile).</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>%1 is not in a format that Triptych knows.</source>
        <translation>%1 hat kein Format, das Triptych kennt.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Active image</source>
        <translation>Bild, aktiv</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Recharging image</source>
        <translation>Bild beim Aufladen</translation>
    </message>
    <message>
        <source>Recharge sound</source>
        <translation>Klang beim Aufladen</translation>
    </message>
    <message>
        <source>UltraPool config</source>
        <translation>UltraPool-Konfiguration</translation>
    </message>
    <message>
        <source>A file name must follow a keyword, such as player.</source>
        <translation>Ein Dateiname muss auf ein Schlüsselwort wie player folgen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n file(s), not %2: %3.</source>
        <translation>
            <numerusform>%1 nimmt %n Datei, nicht %2: %3.</numerusform>
            <numerusform>%1 nimmt %n Dateien, nicht %2: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 ist zweimal angegeben. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>Remove This One</source>
        <translation>Dieses entfernen</translation>
    </message>
    <message>
        <source>The game&apos;s images are BMP files. Convert “%1”.</source>
        <translation>Die Bilder des Spiels sind BMP-Dateien. Wandeln Sie „%1“ um.</translation>
    </message>
    <message>
        <source>There is no file “%1” beside the config. Put it there, or choose another.</source>
        <translation>Neben der Konfiguration gibt es keine Datei „%1“. Legen Sie sie dort ab, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>The file is called “%1”. Only Windows overlooks the difference.</source>
        <translation>Die Datei heißt „%1“. Nur Windows übersieht den Unterschied.</translation>
    </message>
    <message>
        <source>Use the File&apos;s Own Name</source>
        <translation>Den echten Dateinamen verwenden</translation>
    </message>
    <message>
        <source>All that follows map is read as a table, “%1” too. Move it above map.</source>
        <translation>Alles nach map wird als Tisch gelesen, auch „%1“. Verschieben Sie es über map.</translation>
    </message>
    <message>
        <source>Take It off the List</source>
        <translation>Von der Liste nehmen</translation>
    </message>
    <message>
        <source>“%1” has errors. Open it to see them.</source>
        <translation>„%1“ hat Fehler. Öffnen Sie die Datei, um sie zu sehen.</translation>
    </message>
    <message>
        <source>“%1” has a player %2, whom the game leaves out. Add a player here.</source>
        <translation>„%1“ hat einen Spieler %2, den das Spiel auslässt. Fügen Sie hier einen Spieler hinzu.</translation>
    </message>
    <message>
        <source>A game needs two players or more. Add one.</source>
        <translation>Eine Partie braucht mindestens zwei Spieler. Fügen Sie einen hinzu.</translation>
    </message>
    <message>
        <source>A table can have nine players at most, so this one never plays.</source>
        <translation>Ein Tisch hat höchstens neun Spieler, daher spielt dieser nie.</translation>
    </message>
    <message>
        <source>No table is listed after map, so there is nothing to play. Add one.</source>
        <translation>Nach map steht kein Tisch, daher gibt es nichts zu spielen. Fügen Sie einen hinzu.</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>The game cannot read a file name with a space in it. Rename “%1”.</source>
        <translation>Das Spiel kann keinen Dateinamen mit Leerzeichen lesen. Benennen Sie „%1“ um.</translation>
    </message>
    <message>
        <source>“%1” has no ending, so it would be read as a keyword. Rename it.</source>
        <translation>„%1“ hat keine Endung und würde als Schlüsselwort gelesen. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>The speed that a ball loses each second.</source>
        <translation>Die Geschwindigkeit, die eine Kugel pro Sekunde verliert.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>The share of its speed that a ball also loses each second.</source>
        <translation>Der Anteil ihrer Geschwindigkeit, den eine Kugel zusätzlich pro Sekunde verliert.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>The share of its speed that a ball keeps at a cushion.</source>
        <translation>Der Anteil ihrer Geschwindigkeit, den eine Kugel an der Bande behält.</translation>
    </message>
    <message>
        <source>In cells a second. No ball goes faster.</source>
        <translation>In Feldern pro Sekunde. Keine Kugel wird schneller.</translation>
    </message>
    <message>
        <source>Pulse force</source>
        <translation>Impulsstärke</translation>
    </message>
    <message>
        <source>The speed that a well or a repulser gives a ball each second.</source>
        <translation>Die Geschwindigkeit, die ein Anzieher oder Abstoßer einer Kugel pro Sekunde gibt.</translation>
    </message>
    <message>
        <source>Pulse length</source>
        <translation>Impulsdauer</translation>
    </message>
    <message>
        <source>How many seconds a well pulls, or a repulser pushes.</source>
        <translation>Wie viele Sekunden ein Anzieher zieht oder ein Abstoßer schiebt.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>What an enlarger multiplies a ball&apos;s radius by, and a shrinker divides it by.</source>
        <translation>Womit ein Vergrößerer den Radius einer Kugel multipliziert und wodurch ein Verkleinerer ihn teilt.</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Kleinster Radius</translation>
    </message>
    <message>
        <source>In cells. A ball starts at one half.</source>
        <translation>In Feldern. Eine Kugel beginnt mit einem halben.</translation>
    </message>
    <message>
        <source>Greatest radius</source>
        <translation>Größter Radius</translation>
    </message>
    <message>
        <source>In cells. From 1 on, a ball no longer fits a corner pocket of one cell.</source>
        <translation>In Feldern. Ab 1 passt eine Kugel nicht mehr in eine Ecktasche von einem Feld.</translation>
    </message>
    <message>
        <source>%1% of the computer&apos;s games never end. Add pockets, or clear the way to them.</source>
        <translation>%1 % der Computerpartien enden nie. Fügen Sie Taschen hinzu, oder machen Sie den Weg zu ihnen frei.</translation>
    </message>
    <message>
        <source>Correct the First Line</source>
        <translation>Die erste Zeile korrigieren</translation>
    </message>
    <message>
        <source>The first line must be three whole numbers: rows, columns and resolution.</source>
        <translation>Die erste Zeile muss aus drei ganzen Zahlen bestehen: Zeilen, Spalten und Auflösung.</translation>
    </message>
    <message>
        <source>The first line says %1 × %2 (rows × columns), but the drawing is %3 × %4. Correct the first line.</source>
        <translation>Die erste Zeile sagt %1 × %2 (Zeilen × Spalten), die Zeichnung ist aber %3 × %4. Korrigieren Sie die erste Zeile.</translation>
    </message>
    <message>
        <source>The resolution is the pixels to a cell, and must be 1 or more.</source>
        <translation>Die Auflösung ist die Zahl der Pixel pro Feld und muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The game expects nothing after the resolution. Move this below the drawing.</source>
        <translation>Nach der Auflösung erwartet das Spiel nichts. Verschieben Sie dies unter die Zeichnung.</translation>
    </message>
    <message>
        <source>Mend the Border</source>
        <translation>Den Rand reparieren</translation>
    </message>
    <message>
        <source>The top border is missing. Add a line of * above the first row.</source>
        <translation>Der obere Rand fehlt. Fügen Sie über der ersten Zeile eine Zeile aus * ein.</translation>
    </message>
    <message>
        <source>The bottom border is missing. Add a line of * below the last row.</source>
        <translation>Der untere Rand fehlt. Fügen Sie unter der letzten Zeile eine Zeile aus * ein.</translation>
    </message>
    <message>
        <source>The border must be a line of %1 * and nothing else.</source>
        <translation>Der Rand muss eine Zeile aus %1 * sein und sonst nichts.</translation>
    </message>
    <message>
        <source>A row must start and end with *. Add it.</source>
        <translation>Eine Zeile muss mit * beginnen und enden. Fügen Sie es hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the table is %1 wide. Fill it up with _.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Feld, der Tisch ist aber %1 breit. Füllen Sie sie mit _ auf.</numerusform>
            <numerusform>Diese Zeile hat %n Felder, der Tisch ist aber %1 breit. Füllen Sie sie mit _ auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill Up the Row</source>
        <translation>Die Zeile auffüllen</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the table is %1 wide. Shorten it.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Feld, der Tisch ist aber %1 breit. Kürzen Sie sie.</numerusform>
            <numerusform>Diese Zeile hat %n Felder, der Tisch ist aber %1 breit. Kürzen Sie sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off the End of the Row</source>
        <translation>Das Zeilenende abschneiden</translation>
    </message>
    <message>
        <source>“%1” is not a symbol of the game. Use _ P R B G g + - or 1 to 9.</source>
        <translation>„%1“ ist kein Symbol des Spiels. Verwenden Sie _ P R B G g + - oder 1 bis 9.</translation>
    </message>
    <message>
        <source>Make the Cell Empty</source>
        <translation>Das Feld leeren</translation>
    </message>
    <message>
        <source>Spaces are read as empty cells here, but the game knows only _. Replace them.</source>
        <translation>Leerzeichen gelten hier als leere Felder, das Spiel kennt aber nur _. Ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>Replace All Spaces with _</source>
        <translation>Alle Leerzeichen durch _ ersetzen</translation>
    </message>
    <message>
        <source>There is a blank line inside the drawing. Remove it.</source>
        <translation>In der Zeichnung steht eine Leerzeile. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Remove the Blank Lines</source>
        <translation>Die Leerzeilen entfernen</translation>
    </message>
    <message>
        <source>The game may not read a drawing that is indented. Start each line with *.</source>
        <translation>Eine eingerückte Zeichnung liest das Spiel womöglich nicht. Beginnen Sie jede Zeile mit *.</translation>
    </message>
    <message>
        <source>Remove the Indent</source>
        <translation>Die Einrückung entfernen</translation>
    </message>
    <message>
        <source>There is no table here. After the first line, draw rows of cells inside a border of *.</source>
        <translation>Hier ist kein Tisch. Zeichnen Sie nach der ersten Zeile Zeilen von Feldern in einem Rand aus *.</translation>
    </message>
    <message>
        <source>Start a Table Above</source>
        <translation>Darüber einen Tisch beginnen</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Takes a ball whose centre rolls into it.</source>
        <translation>Nimmt eine Kugel auf, deren Mitte hineinrollt.</translation>
    </message>
    <message>
        <source>Reflecter</source>
        <translation>Reflektor</translation>
    </message>
    <message>
        <source>Sends a ball straight back the way it came.</source>
        <translation>Schickt eine Kugel genau dorthin zurück, woher sie kam.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>A ball bounces off it as off another ball.</source>
        <translation>Eine Kugel prallt davon ab wie von einer anderen Kugel.</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Anzieher</translation>
    </message>
    <message>
        <source>When a ball rolls over it, pulls all balls for a moment.</source>
        <translation>Zieht kurz alle Kugeln an, wenn eine darüberrollt.</translation>
    </message>
    <message>
        <source>Repulser</source>
        <translation>Abstoßer</translation>
    </message>
    <message>
        <source>When a ball rolls over it, pushes all balls away for a moment.</source>
        <translation>Stößt kurz alle Kugeln ab, wenn eine darüberrollt.</translation>
    </message>
    <message>
        <source>Enlarger</source>
        <translation>Vergrößerer</translation>
    </message>
    <message>
        <source>A ball that rolls over it gains size and mass.</source>
        <translation>Eine Kugel, die darüberrollt, gewinnt Größe und Masse.</translation>
    </message>
    <message>
        <source>Shrinker</source>
        <translation>Verkleinerer</translation>
    </message>
    <message>
        <source>A ball that rolls over it loses size and mass.</source>
        <translation>Eine Kugel, die darüberrollt, verliert Größe und Masse.</translation>
    </message>
    <message>
        <source>Ball of player %1</source>
        <translation>Kugel von Spieler %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Unknown symbol “%1”</source>
        <translation>Unbekanntes Symbol „%1“</translation>
    </message>
    <message>
        <source>UltraPool table</source>
        <translation>UltraPool-Tisch</translation>
    </message>
    <message>
        <source>A game needs two players or more. Add balls for another player.</source>
        <translation>Eine Partie braucht mindestens zwei Spieler. Fügen Sie Kugeln für einen weiteren hinzu.</translation>
    </message>
    <message>
        <source>Player %1 has balls, but player %2 has none. Number the players without a gap.</source>
        <translation>Spieler %1 hat Kugeln, Spieler %2 aber keine. Nummerieren Sie die Spieler lückenlos.</translation>
    </message>
    <message>
        <source>Renumber the Players</source>
        <translation>Die Spieler neu nummerieren</translation>
    </message>
    <message>
        <source>There is no pocket, so no game can end. Add one.</source>
        <translation>Es gibt keine Tasche, daher kann keine Partie enden. Fügen Sie eine hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Player %1 has %n ball(s), and player %2 only %3. Give all the same number, unless this is a handicap.</source>
        <translation>
            <numerusform>Spieler %1 hat %n Kugel, Spieler %2 nur %3. Geben Sie allen gleich viele, sofern dies keine Vorgabe ist.</numerusform>
            <numerusform>Spieler %1 hat %n Kugeln, Spieler %2 nur %3. Geben Sie allen gleich viele, sofern dies keine Vorgabe ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: this clump is not a rectangle, so it plays as %n objects. Make it one, or set its parts apart.</source>
        <translation>
            <numerusform>%1: Diese Gruppe ist kein Rechteck und spielt als %n Objekt. Machen Sie eines daraus, oder trennen Sie die Teile.</numerusform>
            <numerusform>%1: Diese Gruppe ist kein Rechteck und spielt als %n Objekte. Machen Sie eines daraus, oder trennen Sie die Teile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The config has %n player(s), so the game leaves out player %1. Add a player to the config.</source>
        <translation>
            <numerusform>Die Konfiguration hat %n Spieler, daher lässt das Spiel Spieler %1 aus. Fügen Sie ihr einen Spieler hinzu.</numerusform>
            <numerusform>Die Konfiguration hat %n Spieler, daher lässt das Spiel Spieler %1 aus. Fügen Sie ihr einen Spieler hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no drawing that can be changed. See Problems.</source>
        <translation>Die Datei hat keine Zeichnung, die sich ändern ließe. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>A row is longer than the table, and its end would be lost. Mend it first: see Problems.</source>
        <translation>Eine Zeile ist länger als der Tisch, und ihr Ende ginge verloren. Beheben Sie das zuerst: siehe „Probleme“.</translation>
    </message>
    <message>
        <source>A level editor that plays and judges a level while you draw it.</source>
        <translation>Ein Level-Editor, der ein Level spielt und beurteilt, während Sie es zeichnen.</translation>
    </message>
    <message>
        <source>--up takes y or z.</source>
        <translation>--up nimmt y oder z.</translation>
    </message>
    <message>
        <source>%1 has values that are missing or cannot be read. Run check on it.</source>
        <translation>In %1 fehlen Werte, oder sie sind nicht lesbar. Führen Sie check dafür aus.</translation>
    </message>
    <message>
        <source>--view takes overview or game.</source>
        <translation>--view nimmt overview oder game.</translation>
    </message>
    <message>
        <source>The top speed is %1. Throw slower, or raise top_speed with --physics.</source>
        <translation>Das Höchsttempo ist %1. Werfen Sie langsamer, oder erhöhen Sie top_speed mit --physics.</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling level set with %n scene(s).</source>
        <translation>
            <numerusform>Ein almostBowling-Levelsatz mit %n Szene.</numerusform>
            <numerusform>Ein almostBowling-Levelsatz mit %n Szenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has no scenes to draw.</source>
        <translation>Die Liste hat keine Szenen zum Zeichnen.</translation>
    </message>
    <message>
        <source>There is no file %1 beside the list.</source>
        <translation>Neben der Liste gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Level Set</source>
        <translation>Ordner für den Levelsatz wählen</translation>
    </message>
    <message>
        <source>That folder has a level set already, and this is it.</source>
        <translation>Dieser Ordner hat schon einen Levelsatz, und zwar diesen.</translation>
    </message>
    <message>
        <source>New Scene…</source>
        <translation>Neue Szene…</translation>
    </message>
    <message>
        <source>New Level Set…</source>
        <translation>Neuer Levelsatz…</translation>
    </message>
    <message>
        <source>New Mesh</source>
        <translation>Neues Mesh</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-Modell</translation>
    </message>
    <message>
        <source>All Five Scenes</source>
        <translation>Alle fünf Szenen</translation>
    </message>
    <message>
        <source>The Bend</source>
        <translation>Die Kurve</translation>
    </message>
    <message>
        <source>The Leap</source>
        <translation>Der Sprung</translation>
    </message>
    <message>
        <source>The Gorge</source>
        <translation>Die Schlucht</translation>
    </message>
    <message>
        <source>As is usual for %1 (%2)</source>
        <translation>Wie bei %1 üblich (%2)</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>The axis that is up in the modeller&apos;s file. In the game it is Z.</source>
        <translation>Die Achse, die in der Datei des Modellierprogramms nach oben zeigt. Im Spiel ist es Z.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>All coordinates are multiplied by this.</source>
        <translation>Alle Koordinaten werden damit multipliziert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Das Modell wird gelesen…</translation>
    </message>
    <message>
        <source>That mesh has no faces, or some that cannot be read. Open it to see why.</source>
        <translation>Dieses Mesh hat keine oder unlesbare Flächen. Öffnen Sie es, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Export a Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>A brush that is too small to reach a vertex paints the face under it.</source>
        <translation>Ein Pinsel, der keinen Eckpunkt erreicht, bemalt die Fläche darunter.</translation>
    </message>
    <message>
        <source>Strength %</source>
        <translation>Stärke %</translation>
    </message>
    <message>
        <source>How much of the old colour one stroke covers.</source>
        <translation>Wie viel der alten Farbe ein Strich überdeckt.</translation>
    </message>
    <message>
        <source>Drag to paint the vertices under the brush. Alt+click picks a colour. Subdivide faces to paint finer.</source>
        <translation>Ziehen bemalt die Eckpunkte unter dem Pinsel. Alt+Klick nimmt eine Farbe auf. Für Feineres Flächen unterteilen.</translation>
    </message>
    <message>
        <source>Colour %1, %2, %3</source>
        <translation>Farbe %1, %2, %3</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Add at the Origin</source>
        <translation>Am Ursprung hinzufügen</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>What to add. It gets the colour in the tool bar.</source>
        <translation>Was hinzugefügt wird. Es bekommt die Farbe aus der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Along X; the diameter of a round shape.</source>
        <translation>Entlang X; bei einer runden Form der Durchmesser.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Along Y, the way that the ball is thrown.</source>
        <translation>Entlang Y, der Wurfrichtung der Kugel.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>A lane&apos;s thickness, a ramp&apos;s rise, a bowl&apos;s depth.</source>
        <translation>Die Dicke einer Bahn, der Anstieg einer Rampe, die Tiefe einer Schale.</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Teilungen</translation>
    </message>
    <message>
        <source>More make a round shape smoother, and let a flat one be painted finer.</source>
        <translation>Mehr machen eine runde Form glatter und eine flache feiner bemalbar.</translation>
    </message>
    <message>
        <source>Or click in the view to put it there.</source>
        <translation>Oder in die Ansicht klicken, um sie dort zu platzieren.</translation>
    </message>
    <message>
        <source>Give the shape&apos;s measures in the inspector, and click where it should stand. Esc goes back to Move.</source>
        <translation>Die Maße im Inspektor angeben und klicken, wo die Form stehen soll. Esc kehrt zu „Verschieben“ zurück.</translation>
    </message>
    <message>
        <source>Add a Shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Drawing in 3D needs OpenGL 3.3 through EGL. Install Mesa (on Debian, libegl-mesa0).</source>
        <translation>Zum Zeichnen in 3D ist OpenGL 3.3 über EGL nötig. Installieren Sie Mesa (unter Debian libegl-mesa0).</translation>
    </message>
    <message>
        <source>The OpenGL driver cannot draw an image of %1 × %2.</source>
        <translation>Der OpenGL-Treiber kann kein Bild von %1 × %2 zeichnen.</translation>
    </message>
    <message>
        <source>One pin</source>
        <translation>Ein Pin</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>What a click puts down.</source>
        <translation>Was ein Klick aufstellt.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pins</translation>
    </message>
    <message>
        <source>How many pins a rack has.</source>
        <translation>Wie viele Pins eine Aufstellung hat.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The room between neighbours.</source>
        <translation>Der Platz zwischen Nachbarn.</translation>
    </message>
    <message>
        <source>Click a surface to put a pin or a rack on it. New pins are like the scene&apos;s last. Esc goes back to Move.</source>
        <translation>Ein Klick auf eine Oberfläche setzt Pins. Neue Pins gleichen dem letzten der Szene. Esc kehrt zu „Verschieben“ zurück.</translation>
    </message>
    <message>
        <source>Add a Pin</source>
        <translation>Pin hinzufügen</translation>
    </message>
    <message>
        <source>Add a Rack</source>
        <translation>Aufstellung hinzufügen</translation>
    </message>
    <message>
        <source>The clipboard holds no pins.</source>
        <translation>Die Zwischenablage enthält keine Pins.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Use a Scaled Mesh</source>
        <translation>Skaliertes Mesh verwenden</translation>
    </message>
    <message>
        <source>The meshes are the right size already.</source>
        <translation>Die Meshes haben schon die richtige Größe.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>The scene has no world mesh to make it from.</source>
        <translation>Die Szene hat kein Weltmesh, aus dem es entstehen könnte.</translation>
    </message>
    <message>
        <source>Make the Collision Mesh</source>
        <translation>Kollisionsmesh erzeugen</translation>
    </message>
    <message>
        <source>Drag an arrow or the centre to move.</source>
        <translation>Pfeil oder Mitte ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Drag a ring to turn.</source>
        <translation>Einen Ring ziehen dreht.</translation>
    </message>
    <message>
        <source>Drag the centre to resize, or an arm to stretch.</source>
        <translation>Die Mitte ziehen skaliert, ein Arm streckt.</translation>
    </message>
    <message>
        <source>Click or drag a box to select; Shift adds, Ctrl subtracts. %1 Right drag orbits, middle drag pans.</source>
        <translation>Klick oder Rahmen wählt; Umschalt fügt hinzu, Strg zieht ab. %1 Rechts kreist, Mitte schwenkt.</translation>
    </message>
    <message>
        <source>Make from the World Mesh</source>
        <translation>Aus dem Weltmesh erzeugen</translation>
    </message>
    <message>
        <source>The collision mesh now has the world mesh&apos;s faces. Save it to keep them.</source>
        <translation>Das Kollisionsmesh hat nun die Flächen des Weltmeshs. Speichern Sie es, um sie zu behalten.</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>%1 cannot hold: %2. Give --lossy to go on without.</source>
        <translation>%1 kann nicht speichern: %2. Mit --lossy geht es ohne weiter.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Weggelassen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 × %3, %n playpath(s)</source>
        <translation>
            <numerusform>%1, %2 × %3, %n Zugfolge</numerusform>
            <numerusform>%1, %2 × %3, %n Zugfolgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n map(s)</source>
        <translation>
            <numerusform>%1: %n Karte</numerusform>
            <numerusform>%1: %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no map “%2”. It has %n map(s).</source>
        <translation>
            <numerusform>%1 hat keine Karte „%2“. Die Datei hat %n Karte.</numerusform>
            <numerusform>%1 hat keine Karte „%2“. Die Datei hat %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>--root takes the folder that holds “def”, which %1 does not.</source>
        <translation>--root nimmt den Ordner, der „def“ enthält; %1 tut das nicht.</translation>
    </message>
    <message>
        <source>There is no album or game “%1”. The games are: %2.</source>
        <translation>Es gibt kein Album und kein Spiel „%1“. Die Spiele sind: %2.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>does not win</source>
        <translation>gewinnt nicht</translation>
    </message>
    <message>
        <source>stops at move %1. %2</source>
        <translation>bricht bei Zug %1 ab. %2</translation>
    </message>
    <message>
        <source>map %1, playpath %2 (%3): %4</source>
        <translation>Karte %1, Zugfolge %2 (%3): %4</translation>
    </message>
    <message>
        <source>--moves is for one map. Name it with --map.</source>
        <translation>--moves gilt für eine Karte. Nennen Sie sie mit --map.</translation>
    </message>
    <message>
        <source>There is no playpath to replay.</source>
        <translation>Es gibt keine Zugfolge zum Nachspielen.</translation>
    </message>
    <message>
        <source>map %1: %2</source>
        <translation>Karte %1: %2</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>nicht zu gewinnen</translation>
    </message>
    <message>
        <source>not decided within the limits</source>
        <translation>innerhalb der Grenzen nicht entschieden</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s)</source>
        <translation>
            <numerusform>%n Interaktion</numerusform>
            <numerusform>%n Interaktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, the fewest moves</source>
        <translation>%1, die wenigsten Züge</translation>
    </message>
    <message>
        <source>%1, the fewest interactions</source>
        <translation>%1, die wenigsten Interaktionen</translation>
    </message>
    <message>
        <source>map %1: %2 (%3 s)</source>
        <translation>Karte %1: %2 (%3 s)</translation>
    </message>
    <message>
        <source>An SLC file cannot hold solutions. Convert it to .sok first.</source>
        <translation>Eine SLC-Datei kann keine Lösungen speichern. Wandeln Sie sie zuerst in .sok um.</translation>
    </message>
    <message>
        <source>There is no map to solve.</source>
        <translation>Es gibt keine Karte zu lösen.</translation>
    </message>
    <message>
        <source>%1 changed during the search, so the solutions were not stored.</source>
        <translation>%1 hat sich während der Suche geändert, daher wurden die Lösungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>There is no format “%1”. There are: %2.</source>
        <translation>Es gibt kein Format „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>List the problems of files, and of the levels in folders.</source>
        <translation>Die Probleme von Dateien und von Leveln in Ordnern auflisten.</translation>
    </message>
    <message>
        <source>Say what a file holds.</source>
        <translation>Sagen, was eine Datei enthält.</translation>
    </message>
    <message>
        <source>Write a file in another format.</source>
        <translation>Eine Datei in einem anderen Format schreiben.</translation>
    </message>
    <message>
        <source>Draw a level.</source>
        <translation>Ein Level zeichnen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>Answer with one JSON object.</source>
        <translation>Mit einem JSON-Objekt antworten.</translation>
    </message>
    <message>
        <source>Read the file as this format.</source>
        <translation>Die Datei in diesem Format lesen.</translation>
    </message>
    <message>
        <source>Read a file that has no byte-order mark in this encoding, not UTF-8.</source>
        <translation>Eine Datei ohne Byte-Order-Mark in dieser Kodierung statt in UTF-8 lesen.</translation>
    </message>
    <message>
        <source>Stop searching after this time.</source>
        <translation>Die Suche nach dieser Zeit beenden.</translation>
    </message>
    <message>
        <source>How many threads to search with.</source>
        <translation>Mit wie vielen Threads gesucht wird.</translation>
    </message>
    <message>
        <source>A JSON file of physics constants to use.</source>
        <translation>Eine JSON-Datei mit den zu verwendenden Physikkonstanten.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 nimmt eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 nimmt eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Give --%1 two numbers with a comma between them, such as 3,4.</source>
        <translation>Geben Sie für --%1 zwei Zahlen mit einem Komma dazwischen an, etwa 3,4.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to the limit of %1, such as 800x600.</source>
        <translation>--size nimmt Breite und Höhe von 1 bis höchstens %1, etwa 800x600.</translation>
    </message>
    <message>
        <source>%1 has no use for --%2 with this file.</source>
        <translation>%1 kann bei dieser Datei mit --%2 nichts anfangen.</translation>
    </message>
    <message>
        <source>%1 does not work on this kind of file (%2).</source>
        <translation>%1 geht bei dieser Art von Datei nicht (%2).</translation>
    </message>
    <message>
        <source>There is no command “%1”. There are: %2.</source>
        <translation>Es gibt keinen Befehl „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The new number.</source>
        <translation>Die neue Anzahl.</translation>
    </message>
    <message>
        <source>Where cells are added or taken away.</source>
        <translation>Wo Felder hinzukommen oder wegfallen.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Change on</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>The right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Auf beiden Seiten</translation>
    </message>
    <message>
        <source>The left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Change at</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Both ends</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is beyond the limit of %3 a side.</source>
        <translation>Ein Bild von %1 × %2 Pixeln überschreitet die Grenze von %3 pro Seite.</translation>
    </message>
    <message>
        <source>Cannot show %1: %2</source>
        <translation>%1 kann nicht angezeigt werden: %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The image cannot be turned into a PNG.</source>
        <translation>Das Bild lässt sich nicht in ein PNG umwandeln.</translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation>Für das Bild reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Power %1%</source>
        <translation>Kraft %1 %</translation>
    </message>
    <message>
        <source>%1 is needed to move about in the panes.</source>
        <translation>%1 wird zum Bewegen in den Bereichen gebraucht.</translation>
    </message>
    <message>
        <source>%1 always belongs to “%2”.</source>
        <translation>%1 gehört immer zu „%2“.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys belong to the pane that has the focus.</source>
        <translation>Tasten gehören dem Bereich, der den Fokus hat.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Choose other keys, in Preferences.</source>
        <translation>Andere Tasten wählen, in den Einstellungen.</translation>
    </message>
    <message>
        <source>Mouse and Arrows</source>
        <translation>Maus und Pfeiltasten</translation>
    </message>
    <message>
        <source>Open the manual&apos;s page of keys.</source>
        <translation>Öffnet die Seite des Handbuchs über Tasten.</translation>
    </message>
    <message>
        <source>About Triptych</source>
        <translation>Über Triptych</translation>
    </message>
    <message>
        <source>Triptych %1

A level editor that plays and judges a level while you draw it.
Free software, under the MIT licence.</source>
        <translation>Triptych %1

Ein Level-Editor, der ein Level spielt und beurteilt, während Sie es zeichnen.
Freie Software unter der MIT-Lizenz.

Die deutschen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message numerus="yes">
        <source>UltraPool config for %n player(s)</source>
        <translation>
            <numerusform>UltraPool-Konfiguration für %n Spieler</numerusform>
            <numerusform>UltraPool-Konfiguration für %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>--sprites needs a config beside the table.</source>
        <translation>--sprites braucht eine Konfiguration neben dem Tisch.</translation>
    </message>
    <message>
        <source>There is no ball at %1. `info` lists the balls.</source>
        <translation>Bei %1 liegt keine Kugel. `info` listet die Kugeln auf.</translation>
    </message>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1 % (%2 bis %3)</translation>
    </message>
    <message>
        <source>The shot is played at the top speed, %1.</source>
        <translation>Der Stoß wird mit dem Höchsttempo gespielt, %1.</translation>
    </message>
    <message>
        <source>No game was played: that takes two players with balls.</source>
        <translation>Es wurde keine Partie gespielt: Dazu braucht es zwei Spieler mit Kugeln.</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>New Config</source>
        <translation>Neue Konfiguration</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Kreuzfeuer</translation>
    </message>
    <message>
        <source>Event Horizon</source>
        <translation>Ereignishorizont</translation>
    </message>
    <message>
        <source>Heavyweights</source>
        <translation>Schwergewichte</translation>
    </message>
    <message>
        <source>The file holds no table to draw.</source>
        <translation>Die Datei enthält keinen Tisch zum Zeichnen.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Players&apos; balls</source>
        <translation>Kugeln der Spieler</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>No face of this mesh looks up, so a ball has nothing to lie on. Flip the faces, or import the model with another up axis.</source>
        <translation>Keine Fläche dieses Meshes zeigt nach oben, daher kann keine Kugel darauf liegen. Wenden Sie die Flächen, oder importieren Sie das Modell mit einer anderen Hochachse.</translation>
    </message>
    <message>
        <source>A scene may have %L1 pins at most, and this would make %L2.</source>
        <translation>Eine Szene darf höchstens %L1 Pins haben, und so wären es %L2.</translation>
    </message>
    <message>
        <source>The key “%1” is taken.</source>
        <translation>Der Schlüssel „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>An album can list only files at a place such as %1 in the game&apos;s folder.</source>
        <translation>Ein Album kann nur Dateien aufführen, die im Spielordner an einem Ort wie %1 liegen.</translation>
    </message>
    <message>
        <source>The album “%1” lists this collection already.</source>
        <translation>Das Album „%1“ führt diese Sammlung schon auf.</translation>
    </message>
    <message>
        <source>Place a piece on the floor that you mean, or select it.</source>
        <translation>Setzen Sie eine Figur auf den gemeinten Boden, oder wählen Sie ihn aus.</translation>
    </message>
    <message>
        <source>The reverse map starts from a won position. Win the map first.</source>
        <translation>Die Umkehrkarte geht von einer gewonnenen Stellung aus. Gewinnen Sie die Karte zuerst.</translation>
    </message>
    <message>
        <source>%1, reversed</source>
        <translation>%1, umgekehrt</translation>
    </message>
    <message>
        <source>First map</source>
        <translation>Erste Karte</translation>
    </message>
    <message>
        <source>The clipboard holds no level.</source>
        <translation>Die Zwischenablage enthält kein Level.</translation>
    </message>
    <message>
        <source>%1, map %2</source>
        <translation>%1, Karte %2</translation>
    </message>
    <message>
        <source>There is a dress “%1” already.</source>
        <translation>Es gibt schon ein Gewand „%1“.</translation>
    </message>
    <message>
        <source>Base dress</source>
        <translation>Grundgewand</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Album %1</source>
        <translation>Album %1</translation>
    </message>
    <message>
        <source>Parent %1</source>
        <translation>Vorlage %1</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>Diese Karte</translation>
    </message>
    <message>
        <source>This piece treats everyone alike: %1. Let it follow the matrix first.</source>
        <translation>Diese Figur behandelt alle gleich: %1. Lassen Sie sie zuerst der Matrix folgen.</translation>
    </message>
    <message>
        <source>“%1” cannot be a key. Use letters, digits, “_” and “-”.</source>
        <translation>„%1“ kann kein Schlüssel sein. Verwenden Sie Buchstaben, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>These macros nest over %1 deep, or grow the map over %2 times or by over %3 MB.</source>
        <translation>Diese Makros sind tiefer als %1 geschachtelt oder vergrößern die Karte auf mehr als das %2-Fache oder um mehr als %3 MB.</translation>
    </message>
    <message>
        <source>Its run lengths nest over %1 deep, or grow over %2 times or by over %L3 moves.</source>
        <translation>Die Lauflängen sind tiefer als %1 geschachtelt oder wachsen auf mehr als das %2-Fache oder um mehr als %L3 Züge.</translation>
    </message>
    <message>
        <source>This table is over the limit of %1 × %1 cells.</source>
        <translation>Dieser Tisch überschreitet die Grenze von %1 × %1 Feldern.</translation>
    </message>
    <message>
        <source>faces that cannot be read (check lists them)</source>
        <translation>unlesbare Flächen (check listet sie auf)</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>A scene may have %1 pins at most.</source>
        <translation>Eine Szene darf höchstens %1 Pins haben.</translation>
    </message>
    <message>
        <source>The level set has %1 already.</source>
        <translation>Der Levelsatz enthält %1 schon.</translation>
    </message>
    <message>
        <source>Add Scenes</source>
        <translation>Szenen hinzufügen</translation>
    </message>
    <message>
        <source>New Album</source>
        <translation>Neues Album</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Schlüssel:</translation>
    </message>
    <message>
        <source>A new album…</source>
        <translation>Ein neues Album…</translation>
    </message>
    <message>
        <source>Add to Album</source>
        <translation>Zum Album hinzufügen</translation>
    </message>
    <message>
        <source>An album can list only files in its own part of the game&apos;s folder.</source>
        <translation>Ein Album kann nur Dateien aus seinem eigenen Teil des Spielordners aufführen.</translation>
    </message>
    <message>
        <source>Add Collection</source>
        <translation>Sammlung hinzufügen</translation>
    </message>
    <message>
        <source>Listed in “%1”. Save this tab to keep that.</source>
        <translation>In „%1“ aufgenommen. Speichern Sie diesen Reiter, damit es so bleibt.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Key %1 picks this colour.</source>
        <translation>Taste %1 wählt diese Farbe.</translation>
    </message>
    <message>
        <source>Sokoban&apos;s rows cannot hold this board, so it is now written as a Colorban map.</source>
        <translation>Sokoban-Zeilen können dieses Brett nicht fassen, daher wird es nun als Colorban-Karte geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n wall(s), to keep the same cells in play.</source>
        <translation>
            <numerusform>%n Wand hinzugefügt, damit dieselben Felder im Spiel bleiben.</numerusform>
            <numerusform>%n Wände hinzugefügt, damit dieselben Felder im Spiel bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>out of play</source>
        <translation>nicht im Spiel</translation>
    </message>
    <message>
        <source>There is no map to draw.</source>
        <translation>Es gibt keine Karte zu zeichnen.</translation>
    </message>
    <message>
        <source>--sheet takes neither --dress nor --size.</source>
        <translation>--sheet nimmt weder --dress noch --size.</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>Gewand</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Board image</source>
        <translation>Brettbild</translation>
    </message>
    <message>
        <source>Board colour</source>
        <translation>Brettfarbe</translation>
    </message>
    <message>
        <source>Page image</source>
        <translation>Seitenbild</translation>
    </message>
    <message>
        <source>Page colour</source>
        <translation>Seitenfarbe</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Images on this map</source>
        <translation>Bilder auf dieser Karte</translation>
    </message>
    <message>
        <source>Other images</source>
        <translation>Andere Bilder</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Credits and other fields</source>
        <translation>Urheberangaben und andere Felder</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>%1 is open in a tab. Export to another name.</source>
        <translation>%1 ist in einem Reiter geöffnet. Exportieren Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Gamion</source>
        <translation>Gamion</translation>
    </message>
    <message>
        <source>Sokoban, with solutions</source>
        <translation>Sokoban, mit Lösungen</translation>
    </message>
    <message>
        <source>Sokoban, boards alone</source>
        <translation>Sokoban, nur Bretter</translation>
    </message>
    <message>
        <source>Sokoban XML</source>
        <translation>Sokoban-XML</translation>
    </message>
    <message>
        <source>This format cannot hold all of it.</source>
        <translation>Dieses Format kann nicht alles speichern.</translation>
    </message>
    <message>
        <source>Export Without</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Unvollendet, %1</translation>
    </message>
    <message>
        <source>Save Playpath</source>
        <translation>Zugfolge speichern</translation>
    </message>
    <message>
        <source>Rename Playpath</source>
        <translation>Zugfolge umbenennen</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>&amp;Save the Moves as a Playpath</source>
        <translation>Züge als Zugfolge &amp;speichern</translation>
    </message>
    <message>
        <source>Store the moves so far in the map&apos;s notes, with their counts.</source>
        <translation>Speichert die bisherigen Züge samt ihren Zahlen in den Notizen der Karte.</translation>
    </message>
    <message>
        <source>Rename the Playpath…</source>
        <translation>Zugfolge umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete the Playpath</source>
        <translation>Zugfolge &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Playpath</source>
        <translation>Zugfolge löschen</translation>
    </message>
    <message>
        <source>&amp;Copy the Moves</source>
        <translation>Züge &amp;kopieren</translation>
    </message>
    <message>
        <source>Paste &amp;Moves</source>
        <translation>Züge ein&amp;fügen</translation>
    </message>
    <message>
        <source>The clipboard holds no moves for this map.</source>
        <translation>Die Zwischenablage enthält keine Züge für diese Karte.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name.</source>
        <translation>%1 gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The map has no dress “%1”. It has: %2.</source>
        <translation>Die Karte hat kein Gewand „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>Neon (built in)</source>
        <translation>Neon (eingebaut)</translation>
    </message>
    <message>
        <source>Workshop (built in)</source>
        <translation>Werkstatt (eingebaut)</translation>
    </message>
    <message>
        <source>Cannot make %1: %2</source>
        <translation>%1 kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>Cannot make %1.</source>
        <translation>%1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>Megabyte</translation>
    </message>
    <message>
        <source>For the positions that one search keeps.</source>
        <translation>Für die Stellungen, die sich eine Suche merkt.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>How many cores one search uses.</source>
        <translation>Wie viele Kerne eine Suche nutzt.</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>Alle Kerne</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF, BMP, WebP, SVG or ICO image.</source>
        <translation>Es ist kein PNG-, JPEG-, GIF-, BMP-, WebP-, SVG- oder ICO-Bild.</translation>
    </message>
    <message>
        <source>A coordinate is too large for %1.</source>
        <translation>Eine Koordinate ist zu groß für %1.</translation>
    </message>
    <message>
        <source>The level set names %1, which is not of the kind “%2”.</source>
        <translation>Der Levelsatz nennt %1, doch das ist keine Datei der Art „%2“.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>This line has something that no row can have, so it cuts the board in two.</source>
        <translation>Diese Zeile enthält etwas, das keine Reihe enthalten darf, und teilt daher das Brett.</translation>
    </message>
    <message>
        <source>The skin %1 is missing.</source>
        <translation>Der Skin %1 fehlt.</translation>
    </message>
    <message>
        <source>The game expects the counts on the first line. Move this below the drawing.</source>
        <translation>Das Spiel erwartet die Zahlen in der ersten Zeile. Verschieben Sie dies unter die Zeichnung.</translation>
    </message>
    <message>
        <source>Move It Below</source>
        <translation>Nach unten verschieben</translation>
    </message>
    <message>
        <source>Paint Daylight</source>
        <translation>Tageslicht aufmalen</translation>
    </message>
    <message>
        <source>The model has one colour, so daylight was painted on. Undo takes it off.</source>
        <translation>Das Modell ist einfarbig, daher wurde Tageslicht aufgemalt. „Rückgängig“ entfernt es.</translation>
    </message>
    <message>
        <source>This model is %L1 units long, and a lane about 40.</source>
        <translation>Dieses Modell ist %L1 Einheiten lang, eine Bahn etwa 40.</translation>
    </message>
    <message>
        <source>Scale It by %L1</source>
        <translation>Mit %L1 skalieren</translation>
    </message>
    <message>
        <source>Keep Its Size</source>
        <translation>Größe behalten</translation>
    </message>
    <message>
        <source>The scene&apos;s meshes are not in its new folder.</source>
        <translation>Die Meshes der Szene liegen nicht in ihrem neuen Ordner.</translation>
    </message>
    <message>
        <source>Copy Them</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The built-in albums are part of the game&apos;s program, and take no more.
List this collection in:</source>
        <translation>Die eingebauten Alben gehören zum Spielprogramm und nehmen nichts mehr auf.
Diese Sammlung aufnehmen in:</translation>
    </message>
    <message>
        <source>This collection is played as “%1”, and the album as “%2”.</source>
        <translation>Diese Sammlung wird als „%1“ gespielt, das Album als „%2“.</translation>
    </message>
    <message>
        <source>Keep Its Rules</source>
        <translation>Regeln behalten</translation>
    </message>
    <message>
        <source>Take the Album&apos;s</source>
        <translation>Die des Albums nehmen</translation>
    </message>
    <message>
        <source>Set Game</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>Save this collection as %1? The old file stays as it is.</source>
        <translation>Diese Sammlung als %1 speichern? Die alte Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Save It There</source>
        <translation>Dort speichern</translation>
    </message>
    <message>
        <source>%1 holds no map.</source>
        <translation>%1 enthält keine Karte.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Alt and a letter open a menu.</source>
        <translation>Alt und ein Buchstabe öffnen ein Menü.</translation>
    </message>
    <message>
        <source>The digits pick a colour, a player or a view.</source>
        <translation>Die Ziffern wählen eine Farbe, einen Spieler oder eine Ansicht.</translation>
    </message>
    <message>
        <source>These run lengths nest over %1 deep, or grow over %2 times or beyond the largest board.</source>
        <translation>Diese Lauflängen sind tiefer als %1 geschachtelt oder wachsen auf mehr als das %2-Fache oder über das größte Brett hinaus.</translation>
    </message>
    <message>
        <source>This board is over the limit of %1 × %1 cells.</source>
        <translation>Dieses Brett überschreitet die Grenze von %1 × %1 Feldern.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Diese Datei ist leer.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>bufferViews[%1] does not hold the numbers that are asked of it.</source>
        <translation>bufferViews[%1] enthält die verlangten Zahlen nicht.</translation>
    </message>
    <message>
        <source>%1[%2] is missing or faulty.</source>
        <translation>%1[%2] fehlt oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Its compressed data cannot be read.</source>
        <translation>Die komprimierten Daten lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>It uses the extension %1, which is not read. Export it without that.</source>
        <translation>Das Modell nutzt die Erweiterung %1, die nicht gelesen wird. Exportieren Sie es ohne sie.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>„%1“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>The texture %1 is left out. %2</source>
        <translation>Die Textur %1 wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>The file is cut short at byte %1.</source>
        <translation>Die Datei ist bei Byte %1 abgeschnitten.</translation>
    </message>
    <message>
        <source>A face names vertex %1, and the number of vertices is %2.</source>
        <translation>Eine Fläche nennt Eckpunkt %1, aber die Zahl der Eckpunkte ist %2.</translation>
    </message>
    <message>
        <source>The materials of %1 are left out. %2</source>
        <translation>Die Materialien aus %1 werden ausgelassen. %2</translation>
    </message>
    <message>
        <source>The material %1 is in none of the model&apos;s MTL files.</source>
        <translation>Das Material %1 steht in keiner MTL-Datei des Modells.</translation>
    </message>
    <message>
        <source>A face&apos;s corners must be whole numbers.</source>
        <translation>Die Ecken einer Fläche müssen ganze Zahlen sein.</translation>
    </message>
    <message>
        <source>The file goes on after all that its header counts. The rest is left out.</source>
        <translation>Die Datei enthält mehr, als ihr Kopf angibt. Der Rest wird ausgelassen.</translation>
    </message>
    <message>
        <source>It does not start with “ply”.</source>
        <translation>Die Datei beginnt nicht mit „ply“.</translation>
    </message>
    <message>
        <source>This line of the header cannot be read.</source>
        <translation>Diese Zeile des Dateikopfs lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Its vertices lack x, y or z.</source>
        <translation>Den Eckpunkten fehlt x, y oder z.</translation>
    </message>
    <message>
        <source>Face %1: %2</source>
        <translation>Fläche %1: %2</translation>
    </message>
    <message>
        <source>The file does not end with “endsolid”, so it may be cut short.</source>
        <translation>Die Datei endet nicht mit „endsolid“ und ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The facet before this one has no end.</source>
        <translation>Die vorige Fläche hat kein Ende.</translation>
    </message>
    <message>
        <source>A face has fewer than three corners.</source>
        <translation>Eine Fläche hat weniger als drei Ecken.</translation>
    </message>
    <message>
        <source>It is over %1 pixels wide or high.</source>
        <translation>Sie ist über %1 Pixel breit oder hoch.</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP or GIF image.</source>
        <translation>Sie ist kein vollständiges PNG-, JPEG-, TGA-, BMP- oder GIF-Bild.</translation>
    </message>
    <message>
        <source>Replace all with plain spaces</source>
        <translation>Alle durch normale Leerzeichen ersetzen</translation>
    </message>
    <message>
        <source>This is a no-break space (U+%1). The game parts words only at plain spaces, tabs and line ends.</source>
        <translation>Dies ist ein geschütztes Leerzeichen (U+%1). Das Spiel trennt Wörter nur an normalen Leerzeichen, Tabulatoren und Zeilenenden.</translation>
    </message>
    <message>
        <source>This is an invisible character (U+%1). The game parts words only at plain spaces, tabs and line ends.</source>
        <translation>Dies ist ein unsichtbares Zeichen (U+%1). Das Spiel trennt Wörter nur an normalen Leerzeichen, Tabulatoren und Zeilenenden.</translation>
    </message>
    <message>
        <source>The game opens this album at index_dev.htm%1</source>
        <translation>Das Spiel öffnet dieses Album unter index_dev.htm%1</translation>
    </message>
    <message>
        <source>Sokoban programs play this cell, but the Colorban player will not, since it does not lie between two walls of its row.</source>
        <translation>Sokoban-Programme spielen dieses Feld, das Colorban-Spiel aber nicht, da es nicht zwischen zwei Wänden seiner Zeile liegt.</translation>
    </message>
    <message>
        <source>Close the rows with walls</source>
        <translation>Zeilen mit Wänden schließen</translation>
    </message>
    <message>
        <source>This file is in the early format that starts with :::colorban, and the game misreads its colours. Put each board between :::map and :::board_end.</source>
        <translation>Diese Datei hat das frühe Format, das mit :::colorban beginnt, und das Spiel liest ihre Farben falsch. Setzen Sie jedes Brett zwischen :::map und :::board_end.</translation>
    </message>
    <message>
        <source>Rewrite it in the current format</source>
        <translation>Im heutigen Format neu schreiben</translation>
    </message>
    <message>
        <source>This collection names no game, so the real game plays it as Whirly. Name “%1”.</source>
        <translation>Diese Sammlung nennt kein Spiel, also spielt das echte Spiel sie als Whirly. Nennen Sie „%1“.</translation>
    </message>
    <message>
        <source>Name the game</source>
        <translation>Spiel nennen</translation>
    </message>
    <message>
        <source>The real game has not loaded an album “%1”, and halts here. Define it in this file.</source>
        <translation>Das echte Spiel hat kein Album „%1“ geladen und hält hier an. Definieren Sie es in dieser Datei.</translation>
    </message>
    <message>
        <source>Define the album</source>
        <translation>Album definieren</translation>
    </message>
    <message>
        <source>The album “%1” lists this collection, which moves itself to “%2”. The real game fails on that unless the collection is marked as chosen.</source>
        <translation>Das Album „%1“ führt diese Sammlung auf, die aber zu „%2“ wechselt. Daran scheitert das echte Spiel, wenn sie nicht als gewählt markiert ist.</translation>
    </message>
    <message>
        <source>Mark it as chosen</source>
        <translation>Als gewählt markieren</translation>
    </message>
    <message>
        <source>The dress “%1” does not say its rules, so the real game shows those of another game.</source>
        <translation>Das Gewand „%1“ nennt seine Regeln nicht, also zeigt das echte Spiel die eines anderen Spiels.</translation>
    </message>
    <message>
        <source>The dress “%1” has no title for the real game to show.</source>
        <translation>Das Gewand „%1“ hat keinen Titel, den das echte Spiel zeigen könnte.</translation>
    </message>
    <message>
        <source>In the dress “%1”, the board&apos;s background hides the page&apos;s image.</source>
        <translation>Im Gewand „%1“ verdeckt der Hintergrund des Bretts das Bild der Seite.</translation>
    </message>
    <message>
        <source>Write the rules in words</source>
        <translation>Regeln in Worte fassen</translation>
    </message>
    <message>
        <source>Give it a title</source>
        <translation>Titel geben</translation>
    </message>
    <message>
        <source>Show the image on the board</source>
        <translation>Bild auf dem Brett zeigen</translation>
    </message>
    <message>
        <source>The real game&apos;s front page does not offer this album. Its address is index_dev.htm%1</source>
        <translation>Die Startseite des echten Spiels bietet dieses Album nicht an. Seine Adresse ist index_dev.htm%1</translation>
    </message>
    <message>
        <source>Note the address in the file</source>
        <translation>Adresse in der Datei vermerken</translation>
    </message>
    <message>
        <source>In a collection that an album lists, the real game does not find %1. Write %2.</source>
        <translation>In einer Sammlung, die ein Album aufführt, findet das echte Spiel %1 nicht. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>Name it from the root</source>
        <translation>Pfad ab dem Spielordner angeben</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Züge %1</translation>
    </message>
    <message>
        <source>This has no title, so the real game lists it as “Playpath %1”.</source>
        <translation>Hier fehlt ein Titel, also zeigt das echte Spiel „Playpath %1“.</translation>
    </message>
    <message>
        <source>The real game turns a backslash and an “n” into a line break, even when escaped.</source>
        <translation>Das echte Spiel macht aus einem Backslash und einem „n“ einen Zeilenumbruch, auch wenn er maskiert ist.</translation>
    </message>
    <message>
        <source>Keep the two apart</source>
        <translation>Beide trennen</translation>
    </message>
    <message>
        <source>%1 (maps %2)</source>
        <translation>%1 (Karten %2)</translation>
    </message>
    <message>
        <source>%1 (maps %2 and %3 more)</source>
        <translation>%1 (Karten %2 und %3 weitere)</translation>
    </message>
    <message>
        <source>line breaks in titles and credits</source>
        <translation>Zeilenumbrüche in Titeln und Urheberangaben</translation>
    </message>
    <message>
        <source>the envelope&apos;s games, albums and other definitions</source>
        <translation>die Spiele, Alben und anderen Definitionen der Hülle</translation>
    </message>
    <message>
        <source>the keys of maps</source>
        <translation>die Schlüssel der Karten</translation>
    </message>
    <message>
        <source>There are more targets for heroes than heroes.</source>
        <translation>Es gibt mehr Heldenziele als Helden.</translation>
    </message>
    <message>
        <source>No hero can get in here.</source>
        <translation>Kein Held kommt hier hinein.</translation>
    </message>
    <message>
        <source>No hero can reach this target.</source>
        <translation>Kein Held erreicht dieses Ziel.</translation>
    </message>
    <message>
        <source>Too few heroes can reach these targets.</source>
        <translation>Zu wenige Helden erreichen diese Ziele.</translation>
    </message>
    <message>
        <source>This hero can reach no target.</source>
        <translation>Dieser Held erreicht kein Ziel.</translation>
    </message>
    <message>
        <source>These heroes cannot all get home.</source>
        <translation>Diese Helden können nicht alle ans Ziel kommen.</translation>
    </message>
    <message>
        <source>This box can reach no goal.</source>
        <translation>Diese Kiste erreicht kein Ziel.</translation>
    </message>
    <message>
        <source>This box can reach no target.</source>
        <translation>Diese Kiste erreicht kein Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>These %1 boxes have only %n goal(s) between them.</source>
        <translation>
            <numerusform>Diese %1 Kisten haben zusammen nur %n Ziel.</numerusform>
            <numerusform>Diese %1 Kisten haben zusammen nur %n Ziele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %1 boxes have only %n target(s) between them.</source>
        <translation>
            <numerusform>Diese %1 Kisten haben zusammen nur %n Ziel.</numerusform>
            <numerusform>Diese %1 Kisten haben zusammen nur %n Ziele.</numerusform>
        </translation>
    </message>
    <message>
        <source>No box can reach this goal.</source>
        <translation>Keine Kiste erreicht dieses Ziel.</translation>
    </message>
    <message>
        <source>No box can reach this target.</source>
        <translation>Keine Kiste erreicht dieses Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n box(es) can reach these %1 goals.</source>
        <translation>
            <numerusform>Nur %n Kiste erreicht diese %1 Ziele.</numerusform>
            <numerusform>Nur %n Kisten erreichen diese %1 Ziele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n box(es) can reach these %1 targets.</source>
        <translation>
            <numerusform>Nur %n Kiste erreicht diese %1 Ziele.</numerusform>
            <numerusform>Nur %n Kisten erreichen diese %1 Ziele.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no player.</source>
        <translation>Es gibt keinen Spieler.</translation>
    </message>
    <message>
        <source>There is no hero.</source>
        <translation>Es gibt keinen Helden.</translation>
    </message>
    <message>
        <source>There is no goal.</source>
        <translation>Es gibt kein Ziel.</translation>
    </message>
    <message>
        <source>There is no target.</source>
        <translation>Es gibt kein Ziel.</translation>
    </message>
    <message>
        <source>There are more goals than boxes.</source>
        <translation>Es gibt mehr Ziele als Kisten.</translation>
    </message>
    <message>
        <source>There are more targets than boxes.</source>
        <translation>Es gibt mehr Ziele als Kisten.</translation>
    </message>
    <message>
        <source>These two boxes lock each other.</source>
        <translation>Diese zwei Kisten blockieren einander.</translation>
    </message>
    <message numerus="yes">
        <source>These %n box(es) lock each other.</source>
        <translation>
            <numerusform>Diese %n Kiste blockiert sich.</numerusform>
            <numerusform>Diese %n Kisten blockieren einander.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player cannot get in here.</source>
        <translation>Der Spieler kommt hier nicht hinein.</translation>
    </message>
    <message>
        <source>These two boxes cannot both get home, in whatever order they move.</source>
        <translation>Diese zwei Kisten kommen in keiner Reihenfolge beide ans Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>These %n box(es) cannot all get home, in whatever order they move.</source>
        <translation>
            <numerusform>Diese %n Kiste kommt in keiner Reihenfolge alle ans Ziel.</numerusform>
            <numerusform>Diese %n Kisten kommen in keiner Reihenfolge alle ans Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>sehr leicht</translation>
    </message>
    <message>
        <source>easy</source>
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
        <source>very hard</source>
        <translation>sehr schwer</translation>
    </message>
    <message>
        <source>about %1, %2</source>
        <translation>etwa %1, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>There is little to puzzle over.</source>
        <translation>Hier gibt es wenig zu knobeln.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n change(s) from one box to another.</source>
        <translation>
            <numerusform>Es braucht %n Wechsel von einer Kiste zur anderen.</numerusform>
            <numerusform>Es braucht %n Wechsel von einer Kiste zur anderen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxes hinder each other: the solution returns to a box %n time(s).</source>
        <translation>
            <numerusform>Die Kisten behindern einander: Die Lösung kehrt %n-mal zu einer zurück.</numerusform>
            <numerusform>Die Kisten behindern einander: Die Lösung kehrt %n-mal zu einer zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n push(es) away from the goals.</source>
        <translation>
            <numerusform>Die Lösung hat %n Schub weg von den Zielen.</numerusform>
            <numerusform>Die Lösung hat %n Schübe weg von den Zielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n interaction(s) away from the targets.</source>
        <translation>
            <numerusform>Die Lösung hat %n Interaktion weg von den Zielen.</numerusform>
            <numerusform>Die Lösung hat %n Interaktionen weg von den Zielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tempting pushes lose: %1% of those toward a goal are traps.</source>
        <translation>Verlockende Schübe verlieren: %1 % derer zum Ziel hin sind Fallen.</translation>
    </message>
    <message>
        <source>Tempting moves lose: %1% of those toward a target are traps.</source>
        <translation>Verlockende Züge verlieren: %1 % derer zum Ziel hin sind Fallen.</translation>
    </message>
    <message>
        <source>Few ways win: random play wins less than one game in a million.</source>
        <translation>Wenige Wege gewinnen: Zufälliges Spiel gewinnt nicht einmal eine von einer Million Partien.</translation>
    </message>
    <message>
        <source>Few ways win: random play wins one game in %1.</source>
        <translation>Wenige Wege gewinnen: Zufälliges Spiel gewinnt eine von %1 Partien.</translation>
    </message>
    <message>
        <source>Generated %1</source>
        <translation>Erzeugt %1</translation>
    </message>
    <message>
        <source>Made by Triptych&apos;s level generator.</source>
        <translation>Vom Levelgenerator von Triptych erzeugt.</translation>
    </message>
    <message>
        <source>The room is too large to search. The limit is about 50 × 50 cells.</source>
        <translation>Der Raum ist zu groß für die Suche. Die Grenze liegt bei etwa 50 × 50 Zellen.</translation>
    </message>
    <message>
        <source>There cannot be more colours than boxes.</source>
        <translation>Es kann nicht mehr Farben als Kisten geben.</translation>
    </message>
    <message>
        <source>In this game the heroes cannot move boxes of that many colours.</source>
        <translation>In diesem Spiel können die Helden Kisten so vieler Farben nicht bewegen.</translation>
    </message>
    <message numerus="yes">
        <source>The room is too small for %n box(es).</source>
        <translation>
            <numerusform>Der Raum ist zu klein für %n Kiste.</numerusform>
            <numerusform>Der Raum ist zu klein für %n Kisten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied beside it: %1.</source>
        <translation>Daneben kopiert: %1.</translation>
    </message>
    <message>
        <source>Not copied: %1. Publish takes a collection to the game with all its images.</source>
        <translation>Nicht kopiert: %1. „Veröffentlichen“ bringt eine Sammlung mit allen Bildern ins Spiel.</translation>
    </message>
    <message>
        <source>%1 is no image.</source>
        <translation>%1 ist kein Bild.</translation>
    </message>
    <message>
        <source>The album “%1” is part of the game&apos;s program, and takes no more collections. Name another, such as “my_%1”.</source>
        <translation>Das Album „%1“ ist Teil des Spielprogramms und nimmt keine Sammlungen mehr auf. Nennen Sie ein anderes, etwa „my_%1“.</translation>
    </message>
    <message>
        <source>These images were not found, so the built-in skin stands in: %1.</source>
        <translation>Diese Bilder wurden nicht gefunden, der eingebaute Skin ersetzt sie: %1.</translation>
    </message>
    <message>
        <source>Map %1 is left out. %2</source>
        <translation>Karte %1 wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>There is no map to publish.</source>
        <translation>Es gibt keine Karte zum Veröffentlichen.</translation>
    </message>
    <message>
        <source>%1 pushes %2.</source>
        <translation>%1 schiebt %2.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>%1 swaps places with %2.</source>
        <translation>%1 vertauscht sich und %2.</translation>
    </message>
    <message>
        <source>%1 throws %2 overhead.</source>
        <translation>%1 wirft %2 über sich hinweg.</translation>
    </message>
    <message>
        <source>%1 jumps over %2.</source>
        <translation>%1 springt über %2.</translation>
    </message>
    <message>
        <source>%1 passes through %2.</source>
        <translation>%1 geht durch %2 hindurch.</translation>
    </message>
    <message>
        <source>%1 is stopped by %2.</source>
        <translation>%1 kann %2 nicht passieren.</translation>
    </message>
    <message>
        <source>A hero</source>
        <translation>Ein Held</translation>
    </message>
    <message>
        <source>A moved box</source>
        <translation>Eine bewegte Kiste</translation>
    </message>
    <message>
        <source>any box</source>
        <translation>jede Kiste</translation>
    </message>
    <message>
        <source>any hero</source>
        <translation>jeden Helden</translation>
    </message>
    <message>
        <source>a box of the same colour</source>
        <translation>eine Kiste derselben Farbe</translation>
    </message>
    <message>
        <source>a hero of the same colour</source>
        <translation>einen Helden derselben Farbe</translation>
    </message>
    <message>
        <source>a black box</source>
        <translation>eine schwarze Kiste</translation>
    </message>
    <message>
        <source>a black hero</source>
        <translation>einen schwarzen Helden</translation>
    </message>
    <message>
        <source>a box of another colour</source>
        <translation>eine Kiste anderer Farbe</translation>
    </message>
    <message>
        <source>a hero of another colour</source>
        <translation>einen Helden anderer Farbe</translation>
    </message>
    <message>
        <source>a box of a later colour</source>
        <translation>eine Kiste einer späteren Farbe</translation>
    </message>
    <message>
        <source>a hero of a later colour</source>
        <translation>einen Helden einer späteren Farbe</translation>
    </message>
    <message>
        <source>a box of an earlier colour</source>
        <translation>eine Kiste einer früheren Farbe</translation>
    </message>
    <message>
        <source>a hero of an earlier colour</source>
        <translation>einen Helden einer früheren Farbe</translation>
    </message>
    <message>
        <source>A black hero</source>
        <translation>Ein schwarzer Held</translation>
    </message>
    <message>
        <source>A moved black box</source>
        <translation>Eine bewegte schwarze Kiste</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>the piece that is met</comment>
        <translation>die Figur „%1“</translation>
    </message>
    <message>
        <source>But the %1</source>
        <translation>Aber die Figur „%1“</translation>
    </message>
    <message>
        <source>But every hero</source>
        <translation>Aber jeder Held</translation>
    </message>
    <message>
        <source>But every box</source>
        <translation>Aber jede Kiste</translation>
    </message>
    <message>
        <source>The colours come in this order: %1.</source>
        <translation>Die Farben haben diese Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>Heroes only walk.</source>
        <translation>Helden gehen nur.</translation>
    </message>
    <message>
        <source>A row of any length moves at once.</source>
        <translation>Eine Reihe beliebiger Länge bewegt sich auf einmal.</translation>
    </message>
    <message>
        <source>The longest row that moves at once is %1 pieces long.</source>
        <translation>Die längste Reihe, die sich auf einmal bewegt, hat %1 Figuren.</translation>
    </message>
    <message>
        <source>A moved piece cannot move another out of its way.</source>
        <translation>Eine bewegte Figur kann keine andere aus dem Weg räumen.</translation>
    </message>
    <message>
        <source>To pull a piece, press toward it.</source>
        <translation>Um eine Figur zu ziehen, drücken Sie in ihre Richtung.</translation>
    </message>
    <message numerus="yes">
        <source>Like pieces within %n cell(s) of a moved one follow it.</source>
        <translation>
            <numerusform>Gleiche Figuren im Umkreis von %n Feld folgen einer bewegten.</numerusform>
            <numerusform>Gleiche Figuren im Umkreis von %n Feldern folgen einer bewegten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A coloured wall stops only its own colour.</source>
        <translation>Eine farbige Wand hält nur ihre eigene Farbe auf.</translation>
    </message>
    <message>
        <source>Coloured ground carries only its own colour.</source>
        <translation>Farbiger Boden trägt nur seine eigene Farbe.</translation>
    </message>
    <message>
        <source>Further faults: %1. “triptych-cli check” lists them all.</source>
        <translation>Weitere Fehler: %1. „triptych-cli check“ nennt alle.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known, so the file is read as UTF-8.</source>
        <translation>Die Kodierung „%1“ ist unbekannt, daher wird die Datei als UTF-8 gelesen.</translation>
    </message>
    <message>
        <source>This line has bytes that are not in the file&apos;s encoding. Name the right one in its first line.</source>
        <translation>Diese Zeile enthält Bytes, die nicht zur Kodierung der Datei passen. Nennen Sie die richtige in ihrer ersten Zeile.</translation>
    </message>
    <message>
        <source>XML cannot hold a bare &amp; or a control character. Write &amp; as &amp;amp;, and remove any control character.</source>
        <translation>XML erlaubt weder ein bloßes &amp; noch Steuerzeichen. Schreiben Sie &amp; als &amp;amp;, und entfernen Sie Steuerzeichen.</translation>
    </message>
    <message>
        <source>%1 This level is left out.</source>
        <translation>%1 Dieses Level wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1: move from %2 to %3</source>
        <translation>%1: von %2 nach %3 versetzen</translation>
    </message>
    <message>
        <source>Move the hero from %1 to %2</source>
        <translation>Den Helden von %1 nach %2 versetzen</translation>
    </message>
    <message>
        <source>Move the box from %1 to %2</source>
        <translation>Den Quader von %1 nach %2 versetzen</translation>
    </message>
    <message>
        <source>Move the target from %1 to %2</source>
        <translation>Das Ziel von %1 nach %2 versetzen</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>So lassen, wie es ist</translation>
    </message>
    <message numerus="yes">
        <source>Change %n cell(s)</source>
        <translation>
            <numerusform>%n Feld ändern</numerusform>
            <numerusform>%n Felder ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a wall at %1</source>
        <translation>Eine Wand auf %1 setzen</translation>
    </message>
    <message>
        <source>Take out the wall at %1</source>
        <translation>Die Wand auf %1 entfernen</translation>
    </message>
    <message>
        <source>Nothing was found within the limits.</source>
        <translation>Innerhalb der Grenzen wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>No single change was found that makes it winnable.</source>
        <translation>Keine einzelne Änderung gefunden, die sie lösbar macht.</translation>
    </message>
    <message>
        <source>No single change was found that makes it harder.</source>
        <translation>Keine einzelne Änderung gefunden, die sie schwerer macht.</translation>
    </message>
    <message>
        <source>No single change was found that makes it easier.</source>
        <translation>Keine einzelne Änderung gefunden, die sie leichter macht.</translation>
    </message>
    <message>
        <source>No other start was found that can be won.</source>
        <translation>Kein anderer Start gefunden, der zu gewinnen ist.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, Variante %2</translation>
    </message>
    <message>
        <source>The suggestions cannot be written as a collection.</source>
        <translation>Die Vorschläge lassen sich nicht als Sammlung schreiben.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>Objektgröße ändern</translation>
    </message>
    <message>
        <source>This is a NUL character, which text does not hold. Remove it. If there is one after each letter, reopen the file as UTF-16 (--encoding on the command line).</source>
        <translation>Dies ist ein NUL-Zeichen, das nicht in Text gehört. Entfernen Sie es. Steht nach jedem Buchstaben eines, öffnen Sie die Datei erneut als UTF-16 (--encoding auf der Befehlszeile).</translation>
    </message>
    <message>
        <source>Replace it with a space</source>
        <translation>Durch ein Leerzeichen ersetzen</translation>
    </message>
    <message>
        <source>The game cannot read %1.</source>
        <translation>Das Spiel kann %1 nicht lesen.</translation>
    </message>
    <message>
        <source>The game takes the byte-order mark for a part of the first word.</source>
        <translation>Das Spiel hält die Byte-Order-Mark für einen Teil des ersten Wortes.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 with no byte-order mark.</source>
        <translation>Speichern Sie die Datei als UTF-8 ohne Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>%1. What it held is kept in %2.</source>
        <translation>%1. Der bisherige Inhalt liegt in %2.</translation>
    </message>
    <message>
        <source>Player %1&apos;s ball goes from %2 to %3.</source>
        <translation>Die Kugel von Spieler %1 kommt von %2 nach %3.</translation>
    </message>
    <message>
        <source>Player %1 gets a ball at %2.</source>
        <translation>Spieler %1 erhält eine Kugel bei %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>It takes balls of two players to judge a table.</source>
        <translation>Um einen Tisch zu beurteilen, braucht es Kugeln zweier Spieler.</translation>
    </message>
    <message>
        <source>The table has balls already.</source>
        <translation>Der Tisch hat schon Kugeln.</translation>
    </message>
    <message>
        <source>The table has no room for so many balls.</source>
        <translation>Der Tisch hat keinen Platz für so viele Kugeln.</translation>
    </message>
    <message>
        <source>A config has no comments, so # and the words after it are read as keywords and files. Remove them.</source>
        <translation>Eine Konfiguration kennt keine Kommentare; # und die Wörter danach werden als Schlüsselwörter und Dateien gelesen. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Remove the Comment</source>
        <translation>Kommentar entfernen</translation>
    </message>
    <message>
        <source>Convert It to BMP</source>
        <translation>In BMP umwandeln</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Flipper</translation>
    </message>
    <message>
        <source>Three Players</source>
        <translation>Zu dritt</translation>
    </message>
    <message>
        <source>Four Players</source>
        <translation>Zu viert</translation>
    </message>
    <message>
        <source>No Balls Yet</source>
        <translation>Ohne Kugeln</translation>
    </message>
    <message>
        <source>Takes a ball.</source>
        <translation>Schluckt die Kugel.</translation>
    </message>
    <message>
        <source>Sends a ball back.</source>
        <translation>Schickt sie zurück.</translation>
    </message>
    <message>
        <source>Bounces a ball off.</source>
        <translation>Lässt sie abprallen.</translation>
    </message>
    <message>
        <source>Pulls all balls in.</source>
        <translation>Zieht alle an.</translation>
    </message>
    <message>
        <source>Pushes balls away.</source>
        <translation>Stößt alle ab.</translation>
    </message>
    <message>
        <source>Makes a ball larger.</source>
        <translation>Macht sie größer.</translation>
    </message>
    <message>
        <source>Makes a ball smaller.</source>
        <translation>Macht sie kleiner.</translation>
    </message>
    <message>
        <source>Both the order of play and the position count: when the players take turns to begin, player %1 wins %2.</source>
        <translation>Reihenfolge und Stellung zählen beide: Beginnen die Spieler abwechselnd, gewinnt Spieler %1 %2.</translation>
    </message>
    <message>
        <source>The reason is going first: most of the lead is gone when the players take turns to begin.</source>
        <translation>Der Grund ist der erste Stoß: Beginnen die Spieler abwechselnd, schwindet der Vorsprung weitgehend.</translation>
    </message>
    <message>
        <source>The reason is the order of play: most of the difference is gone when the players take turns to begin.</source>
        <translation>Der Grund ist die Reihenfolge: Beginnen die Spieler abwechselnd, schwindet der Unterschied weitgehend.</translation>
    </message>
    <message>
        <source>The reason is the position, with its unequal numbers of balls: whoever begins, player %1 wins %2.</source>
        <translation>Der Grund ist die Stellung mit ungleich vielen Kugeln: Wer auch beginnt, Spieler %1 gewinnt %2.</translation>
    </message>
    <message>
        <source>The reason is the position: whoever begins, player %1 wins %2.</source>
        <translation>Der Grund ist die Stellung: Wer auch beginnt, Spieler %1 gewinnt %2.</translation>
    </message>
    <message>
        <source>%1 at %2, %3: no ball ever touches it.</source>
        <translation>%1 bei %2, %3: Keine Kugel kommt je dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>More objects that no ball touches: %n.</source>
        <translation>
            <numerusform>Weitere Objekte, die keine Kugel berührt: %n.</numerusform>
            <numerusform>Weitere Objekte, die keine Kugel berührt: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Among beginners the verdict changes. %1</source>
        <translation>Unter Anfängern ändert sich das Urteil. %1</translation>
    </message>
    <message>
        <source>Among good players the verdict changes. %1</source>
        <translation>Unter guten Spielern ändert sich das Urteil. %1</translation>
    </message>
    <message>
        <source>Among experts the verdict changes. %1</source>
        <translation>Unter Experten ändert sich das Urteil. %1</translation>
    </message>
    <message>
        <source>Player %1&apos;s ball at %2, %3 is lost within two rounds in %4% of the games.</source>
        <translation>Die Kugel von Spieler %1 bei %2, %3 geht in %4 % der Partien binnen zwei Runden verloren.</translation>
    </message>
    <message>
        <source>%1% of the games are draws, which the verdict leaves out.</source>
        <translation>%1 % der Partien enden unentschieden; das Urteil lässt sie aus.</translation>
    </message>
    <message numerus="yes">
        <source>Games drag on: one takes about %n turns. Add pockets, or make them larger.</source>
        <translation>
            <numerusform>Die Partien ziehen sich: Eine dauert etwa %n Zug. Fügen Sie Taschen hinzu oder vergrößern Sie sie.</numerusform>
            <numerusform>Die Partien ziehen sich: Eine dauert etwa %n Züge. Fügen Sie Taschen hinzu oder vergrößern Sie sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Make It Fair looks for balls to move.</source>
        <translation>%1 „Fair machen“ sucht Kugeln zum Versetzen.</translation>
    </message>
    <message>
        <source>almost no game</source>
        <translation>fast keine Partie</translation>
    </message>
    <message>
        <source>about one game in 10</source>
        <translation>etwa eine von 10 Partien</translation>
    </message>
    <message>
        <source>almost every game</source>
        <translation>fast jede Partie</translation>
    </message>
    <message numerus="yes">
        <source>about %n games in 10</source>
        <translation>
            <numerusform>etwa %n von 10 Partien</numerusform>
            <numerusform>etwa %n von 10 Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few games for a verdict.</source>
        <translation>Für ein Urteil sind es zu wenige Partien.</translation>
    </message>
    <message>
        <source>Most games on this table have no winner.</source>
        <translation>Die meisten Partien auf diesem Tisch haben keinen Sieger.</translation>
    </message>
    <message>
        <source>Fair: each player wins about as often.</source>
        <translation>Fair: Jeder Spieler gewinnt etwa gleich oft.</translation>
    </message>
    <message>
        <source>Borderline: player %1 wins somewhat more than a fair share.</source>
        <translation>Grenzfall: Spieler %1 gewinnt etwas zu oft.</translation>
    </message>
    <message>
        <source>Borderline: player %1 wins somewhat less than a fair share.</source>
        <translation>Grenzfall: Spieler %1 gewinnt etwas zu selten.</translation>
    </message>
    <message>
        <source>Unfair: player %1 wins %2.</source>
        <translation>Unfair: Spieler %1 gewinnt %2.</translation>
    </message>
    <message>
        <source>Unfair: player %1 wins %2, where 1 in %3 would be fair.</source>
        <translation>Unfair: Spieler %1 gewinnt %2, fair wäre 1 von %3.</translation>
    </message>
    <message numerus="yes">
        <source>That is sure, after %n games by the computer.</source>
        <translation>
            <numerusform>Das ist nach %n Partie des Computers sicher.</numerusform>
            <numerusform>Das ist nach %n Partien des Computers sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is fairly sure, after %n games by the computer.</source>
        <translation>
            <numerusform>Das ist nach %n Partie des Computers ziemlich sicher.</numerusform>
            <numerusform>Das ist nach %n Partien des Computers ziemlich sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is not sure, after %n games by the computer.</source>
        <translation>
            <numerusform>Das ist nach %n Partie des Computers nicht sicher.</numerusform>
            <numerusform>Das ist nach %n Partien des Computers nicht sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Triptych met a fault of its own: %1</source>
        <translation>In Triptych ist ein interner Fehler aufgetreten: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Not all of this model could be used.</source>
        <translation>Nicht alles an diesem Modell ließ sich verwenden.</translation>
    </message>
    <message>
        <source>Import the Rest</source>
        <translation>Den Rest importieren</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Its address is %1</source>
        <translation>Die Adresse ist %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %n wall(s), since each row of a Sokoban file starts and ends with one.</source>
        <translation>
            <numerusform>%n Wand hinzugefügt, da jede Zeile einer Sokoban-Datei mit einer beginnt und endet.</numerusform>
            <numerusform>%n Wände hinzugefügt, da jede Zeile einer Sokoban-Datei mit einer beginnt und endet.</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>can be won, but was not rated within the limits</source>
        <translation>zu gewinnen, aber innerhalb der Grenzen nicht bewertet</translation>
    </message>
    <message>
        <source>Needless boxes: %1</source>
        <translation>Überflüssige Kisten: %1</translation>
    </message>
    <message>
        <source>Needless floor: %1</source>
        <translation>Überflüssiger Boden: %1</translation>
    </message>
    <message>
        <source>There is no map to analyze.</source>
        <translation>Es gibt keine Karte zum Analysieren.</translation>
    </message>
    <message>
        <source>A part of %1 cannot be read. Give --lossy to convert the rest.</source>
        <translation>Ein Teil von %1 ist nicht lesbar. Mit --lossy wird der Rest umgewandelt.</translation>
    </message>
    <message>
        <source>--size takes a width and a height in cells, up to %1, such as 9x9.</source>
        <translation>--size nimmt Breite und Höhe in Zellen, bis %1, etwa 9x9.</translation>
    </message>
    <message>
        <source>--symmetry takes “none”, “mirror” or “turn”, not “%1”.</source>
        <translation>--symmetry nimmt „none“, „mirror“ oder „turn“, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Name a file in a folder that exists.</source>
        <translation>%1 kann nicht geschrieben werden. Nennen Sie eine Datei in einem vorhandenen Ordner.</translation>
    </message>
    <message>
        <source>An SLC file cannot hold solutions. Generate a .sok file, and convert that.</source>
        <translation>Eine SLC-Datei kann keine Lösungen enthalten. Erzeugen Sie eine .sok-Datei und wandeln Sie diese um.</translation>
    </message>
    <message>
        <source>The new levels would replace %1. Name another file for them.</source>
        <translation>Die neuen Levels würden %1 ersetzen. Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>publish needs --root and the game&apos;s folder.</source>
        <translation>publish braucht --root und den Ordner des Spiels.</translation>
    </message>
    <message>
        <source>%1 is there already. Give --force to replace it.</source>
        <translation>%1 gibt es schon. Mit --force wird die Datei ersetzt.</translation>
    </message>
    <message>
        <source>--want takes “winnable”, “harder”, “easier” or “start”, not “%1”.</source>
        <translation>--want erwartet „winnable“, „harder“, „easier“ oder „start“, nicht „%1“.</translation>
    </message>
    <message>
        <source>The suggestions would replace %1. Name another file for them.</source>
        <translation>Die Vorschläge würden %1 ersetzen. Nennen Sie dafür eine andere Datei.</translation>
    </message>
    <message>
        <source>There are no suggestions, so %1 was not written.</source>
        <translation>Es gibt keine Vorschläge, daher wurde %1 nicht geschrieben.</translation>
    </message>
    <message>
        <source>Fewer suggestions were found than were asked for.</source>
        <translation>Es wurden weniger Vorschläge gefunden als verlangt.</translation>
    </message>
    <message>
        <source>The file has faults. All that could be read is open.</source>
        <translation>Die Datei hat Fehler. Alles Lesbare ist geöffnet.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>The game cannot be served: %1</source>
        <translation>Das Spiel kann nicht bereitgestellt werden: %1</translation>
    </message>
    <message>
        <source>The command is: %1 %2</source>
        <translation>Der Befehl lautet: %1 %2</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Checks, converts, draws and plays levels. A file&apos;s format is told from its content and its name.</source>
        <translation>Prüft, konvertiert, zeichnet und spielt Level. Das Format einer Datei wird an Inhalt und Namen erkannt.</translation>
    </message>
    <message>
        <source>Show this help. After a command, show that command&apos;s alone.</source>
        <translation>Diese Hilfe zeigen. Nach einem Befehl nur die zu diesem Befehl.</translation>
    </message>
    <message>
        <source>The size of the image, in pixels.</source>
        <translation>Die Größe des Bildes in Pixeln.</translation>
    </message>
    <message>
        <source>The seed of the random choices.</source>
        <translation>Der Startwert der Zufallsentscheidungen.</translation>
    </message>
    <message>
        <source>%1 writes %2. Give OUT such an ending.</source>
        <translation>%1 schreibt %2. Geben Sie OUT eine solche Endung.</translation>
    </message>
    <message>
        <source>%1 would replace the file that it reads. Give OUT another name.</source>
        <translation>%1 würde die Datei ersetzen, die es liest. Geben Sie OUT einen anderen Namen.</translation>
    </message>
    <message>
        <source>This file (%1) cannot become “%2”. It can become: %3.</source>
        <translation>Diese Datei (%1) kann nicht zu „%2“ werden. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>The ending of %1 names no format, so it keeps the format of %2.</source>
        <translation>Die Endung von %1 nennt kein Format, also bleibt es bei dem von %2.</translation>
    </message>
    <message>
        <source>Give one of these commands: %1. --help says more.</source>
        <translation>Geben Sie einen dieser Befehle an: %1. --help sagt mehr.</translation>
    </message>
    <message>
        <source>The format to write, where OUT&apos;s ending does not say.</source>
        <translation>Das Zielformat, wenn die Endung von OUT es nicht sagt.</translation>
    </message>
    <message>
        <source>Leave out what the new format cannot hold.</source>
        <translation>Weglassen, was das neue Format nicht speichern kann.</translation>
    </message>
    <message>
        <source>Replace files in %1?</source>
        <translation>Dateien in %1 ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>`balance` looks for the fewest balls to move.</source>
        <translation>`balance` sucht möglichst wenige Kugeln zum Versetzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), and as many with each player beginning in turn.</source>
        <translation>
            <numerusform>%n Partie, und ebenso viele mit wechselndem Beginn.</numerusform>
            <numerusform>%n Partien, und ebenso viele mit wechselndem Beginn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 wins %2; with the order turned, %3.</source>
        <translation>Spieler %1 gewinnt %2; bei wechselndem Beginn %3.</translation>
    </message>
    <message>
        <source>Whoever begins wins %1.</source>
        <translation>Wer beginnt, gewinnt %1.</translation>
    </message>
    <message>
        <source>A game takes %1 turns. Draws: %2. Never ending: %3.</source>
        <translation>Eine Partie dauert %1 Züge. Unentschieden: %2. Ohne Ende: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2, %3: %n ball(s).</source>
        <translation>
            <numerusform>%1 bei %2, %3: %n Kugel.</numerusform>
            <numerusform>%1 bei %2, %3: %n Kugeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>--players and --balls put balls on a table that has none.</source>
        <translation>--players und --balls stellen Kugeln auf einen Tisch, der keine hat.</translation>
    </message>
    <message>
        <source>--strength must be beginner, good or expert.</source>
        <translation>--strength muss beginner, good oder expert sein.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Each of the two gets the other&apos;s balls.</source>
        <translation>Jeder der beiden erhält die Kugeln des anderen.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausche</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Swap Players</source>
        <translation>Spieler tauschen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>A config beside the table may allow fewer than nine.</source>
        <translation>Eine Konfiguration neben dem Tisch kann weniger als neun zulassen.</translation>
    </message>
    <message>
        <source>Balls for each</source>
        <translation>Kugeln je Spieler</translation>
    </message>
    <message>
        <source>More balls make a longer game.</source>
        <translation>Mehr Kugeln ergeben eine längere Partie.</translation>
    </message>
    <message>
        <source>Place Balls Fairly</source>
        <translation>Kugeln fair aufstellen</translation>
    </message>
    <message>
        <source>%1 folds into itself at point %2. Make the bend wider, or the track narrower.</source>
        <translation>%1 faltet sich bei Punkt %2 in sich selbst. Machen Sie die Kurve weiter oder die Bahn schmaler.</translation>
    </message>
    <message>
        <source>%1 runs into itself near point %2. Raise a point, so that a ball can pass under.</source>
        <translation>%1 läuft nahe Punkt %2 in sich selbst. Heben Sie einen Punkt an, damit eine Kugel darunter durchpasst.</translation>
    </message>
    <message>
        <source>The outline of %1 crosses itself after point %2. Move that corner.</source>
        <translation>Der Umriss von %1 kreuzt sich nach Punkt %2. Verschieben Sie diese Ecke.</translation>
    </message>
    <message>
        <source>%1 has no ground under all or some of it. Move it onto a part that balls collide with.</source>
        <translation>%1 hat ganz oder teilweise keinen Boden unter sich. Schieben Sie es auf ein Teil, mit dem Kugeln kollidieren.</translation>
    </message>
    <message>
        <source>The course has no ball, so one is put at the start. Place one.</source>
        <translation>Der Parcours hat keine Kugel, daher wird eine an den Start gelegt. Setzen Sie eine.</translation>
    </message>
    <message>
        <source>%1 is left out, since the game has only one ball.</source>
        <translation>%1 wird weggelassen, da das Spiel nur eine Kugel hat.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 is partly inside another part. Move it clear.</source>
        <translation>%1 steckt teilweise in einem anderen Teil. Schieben Sie es heraus.</translation>
    </message>
    <message>
        <source>%1 overlaps the ball or other pins. Move them apart.</source>
        <translation>%1 überlappt die Kugel oder andere Pins. Schieben Sie sie auseinander.</translation>
    </message>
    <message>
        <source>%1 starts below the lower bound. Raise it, or lower the bound.</source>
        <translation>%1 beginnt unter der Untergrenze. Heben Sie es an, oder senken Sie die Grenze.</translation>
    </message>
    <message>
        <source>%1 rolls off before any throw. Put it on level ground, such as a track&apos;s deck.</source>
        <translation>%1 rollt schon vor dem Wurf herunter. Stellen Sie es auf ebenen Boden, etwa das Pindeck einer Bahn.</translation>
    </message>
    <message>
        <source>%1 has a pin that no throw was found to reach.</source>
        <translation>%1 hat einen Pin, den kein gefundener Wurf erreicht.</translation>
    </message>
    <message>
        <source>%1 would take the course over %2 pins.</source>
        <translation>Mit %1 hätte der Parcours mehr als %2 Pins.</translation>
    </message>
    <message>
        <source>%1 would take the course over %2 faces.</source>
        <translation>Mit %1 hätte der Parcours mehr als %2 Flächen.</translation>
    </message>
    <message>
        <source>A course may have %L1 parts at most.</source>
        <translation>Ein Parcours darf höchstens %L1 Teile haben.</translation>
    </message>
    <message>
        <source>The course cannot be built. Line %1: %2</source>
        <translation>Der Parcours kann nicht gebaut werden. Zeile %1: %2</translation>
    </message>
    <message>
        <source>Its meshes are beside it.</source>
        <translation>Die Meshes liegen daneben.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move the Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Querneigung</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>This is not JSON: %1. Look for a missing comma, bracket or quotation mark.</source>
        <translation>Das ist kein JSON: %1. Suchen Sie ein fehlendes Komma, eine Klammer oder ein Anführungszeichen.</translation>
    </message>
    <message>
        <source>This needs “%1”. Add it.</source>
        <translation>Hier fehlt „%1“. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>A part needs a “kind”, which is one of: %1.</source>
        <translation>Ein Teil braucht ein „kind“, und zwar eines von: %1.</translation>
    </message>
    <message>
        <source>This part needs a list of “points” with at least %1 in it.</source>
        <translation>Dieses Teil braucht eine Liste „points“ mit mindestens %1 Einträgen.</translation>
    </message>
    <message>
        <source>A course starts with {&quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Ein Parcours beginnt mit {&quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A course needs a “version”, such as 1.</source>
        <translation>Ein Parcours braucht eine „version“, etwa 1.</translation>
    </message>
    <message>
        <source>This course was made by a newer Triptych. Update Triptych to use it.</source>
        <translation>Dieser Parcours stammt aus einem neueren Triptych. Aktualisieren Sie Triptych, um ihn zu verwenden.</translation>
    </message>
    <message>
        <source>A course needs a list of “parts”, in square brackets.</source>
        <translation>Ein Parcours braucht eine Liste „parts“ in eckigen Klammern.</translation>
    </message>
    <message>
        <source>A part may have %L1 points at most.</source>
        <translation>Ein Teil darf höchstens %L1 Punkte haben.</translation>
    </message>
    <message>
        <source>almostBowling course</source>
        <translation>almostBowling-Parcours</translation>
    </message>
    <message>
        <source>A course may be %1 MiB long at most.</source>
        <translation>Ein Parcours darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>„%1“ erwartet eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>„%1“ erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” takes one of: %2.</source>
        <translation>„%1“ erwartet eines von: %2.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>„%1“ erwartet true oder false.</translation>
    </message>
    <message>
        <source>“%1” takes a text in quotation marks.</source>
        <translation>„%1“ erwartet einen Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes a colour such as &quot;#ff8000&quot;.</source>
        <translation>„%1“ erwartet eine Farbe wie &quot;#ff8000&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes two or three numbers from %2 to %3, in brackets.</source>
        <translation>„%1“ erwartet zwei oder drei Zahlen von %2 bis %3 in eckigen Klammern.</translation>
    </message>
    <message>
        <source>“%1” takes two numbers from %2 to %3, in brackets.</source>
        <translation>„%1“ erwartet zwei Zahlen von %2 bis %3 in eckigen Klammern.</translation>
    </message>
    <message>
        <source>“%1” takes three numbers from %2 to %3, in brackets.</source>
        <translation>„%1“ erwartet drei Zahlen von %2 bis %3 in eckigen Klammern.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Daylight is painted over it.</source>
        <translation>Darüber wird Tageslicht gemalt.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>How far the underside is from the top.</source>
        <translation>Der Abstand der Unterseite von der Oberseite.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The shape of the track from side to side.</source>
        <translation>Die Form der Bahn im Querschnitt.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Guttered</source>
        <translation>Mit Rinnen</translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation>Halfpipe</translation>
    </message>
    <message>
        <source>The width wherever a point has none of its own.</source>
        <translation>Die Breite überall, wo ein Punkt keine eigene hat.</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Banden</translation>
    </message>
    <message>
        <source>The height of the rails. With 0 there are none.</source>
        <translation>Die Höhe der Banden. Bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>Bank the bends</source>
        <translation>Kurven überhöhen</translation>
    </message>
    <message>
        <source>Raise the outside of each bend whose point has no bank of its own.</source>
        <translation>Die Außenseite jeder Kurve anheben, deren Punkt keine eigene Querneigung hat.</translation>
    </message>
    <message>
        <source>Join the ends</source>
        <translation>Enden verbinden</translation>
    </message>
    <message>
        <source>Lead the track from its last point back to its first.</source>
        <translation>Die Bahn vom letzten Punkt zurück zum ersten führen.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pindeck</translation>
    </message>
    <message>
        <source>The length of a level deck for the pins, after the last point.</source>
        <translation>Die Länge eines ebenen Decks für die Pins nach dem letzten Punkt.</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Stripes show the track&apos;s shape and the speed.</source>
        <translation>Streifen zeigen die Form der Bahn und das Tempo.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Stripe colour</source>
        <translation>Streifenfarbe</translation>
    </message>
    <message>
        <source>The colour of every second stripe.</source>
        <translation>Die Farbe jedes zweiten Streifens.</translation>
    </message>
    <message>
        <source>Rail colour</source>
        <translation>Bandenfarbe</translation>
    </message>
    <message>
        <source>The colour of the rails, the sides and the underside.</source>
        <translation>Die Farbe der Banden, der Seiten und der Unterseite.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Where the part is.</source>
        <translation>Wo das Teil ist.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Degrees to the left, seen from above.</source>
        <translation>Grad nach links, von oben gesehen.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Degrees by which the far end is raised.</source>
        <translation>Um wie viel Grad das hintere Ende angehoben ist.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Degrees by which it leans to the right.</source>
        <translation>Um wie viel Grad es sich nach rechts neigt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The width, the length and the height.</source>
        <translation>Breite, Länge und Höhe.</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Geschwungen</translation>
    </message>
    <message>
        <source>Start level, so that the ball meets no edge.</source>
        <translation>Eben beginnen, damit die Kugel auf keine Kante trifft.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>The share of the width that is open at the bottom.</source>
        <translation>Der Anteil der Breite, der unten offen ist.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A mesh or a model, which is read again whenever it changes.</source>
        <translation>Ein Mesh oder ein Modell, das bei jeder Änderung neu gelesen wird.</translation>
    </message>
    <message>
        <source>Which axis points up in the file.</source>
        <translation>Welche Achse in der Datei nach oben zeigt.</translation>
    </message>
    <message>
        <source>The format&apos;s usual one</source>
        <translation>Wie im Format üblich</translation>
    </message>
    <message>
        <source>Each length in the file is multiplied by this.</source>
        <translation>Jede Länge in der Datei wird hiermit multipliziert.</translation>
    </message>
    <message>
        <source>Paint daylight</source>
        <translation>Tageslicht malen</translation>
    </message>
    <message>
        <source>Shade the faces, since the game has no lights.</source>
        <translation>Die Flächen schattieren, da das Spiel kein Licht hat.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>How the pins are set out.</source>
        <translation>Wie die Pins aufgestellt sind.</translation>
    </message>
    <message>
        <source>Four rows make ten pins.</source>
        <translation>Vier Reihen ergeben zehn Pins.</translation>
    </message>
    <message>
        <source>The size of the sphere that it collides as.</source>
        <translation>Die Größe der Sphäre, als die es kollidiert.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>A heavy ball drives through light pins.</source>
        <translation>Eine schwere Kugel pflügt durch leichte Pins.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>A mesh to draw in place of a sphere.</source>
        <translation>Ein Mesh, das statt einer Kugelform gezeichnet wird.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Whether the game draws it, and whether balls hit it.</source>
        <translation>Ob das Spiel es zeichnet und ob Kugeln daran stoßen.</translation>
    </message>
    <message>
        <source>Show and collision</source>
        <translation>Anzeige und Kollision</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>Nur Anzeige</translation>
    </message>
    <message>
        <source>Collision only</source>
        <translation>Nur Kollision</translation>
    </message>
    <message>
        <source>Coarse collision</source>
        <translation>Grobe Kollision</translation>
    </message>
    <message>
        <source>Collide with fewer faces, which is faster and less smooth.</source>
        <translation>Mit weniger Flächen kollidieren; das ist schneller und weniger glatt.</translation>
    </message>
    <message>
        <source>Where the mirror stands, and the middle of the circle.</source>
        <translation>Wo der Spiegel steht, und die Mitte des Kreises.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Add a mirror image that follows each change.</source>
        <translation>Ein Spiegelbild hinzufügen, das jeder Änderung folgt.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Front and back</source>
        <translation>Vorn und hinten</translation>
    </message>
    <message>
        <source>Across the nearest track</source>
        <translation>An der nächsten Bahn</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Add copies that follow each change.</source>
        <translation>Kopien hinzufügen, die jeder Änderung folgen.</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>Entlang einer Linie</translation>
    </message>
    <message>
        <source>Round a circle</source>
        <translation>Im Kreis</translation>
    </message>
    <message>
        <source>Along the nearest track</source>
        <translation>Entlang der nächsten Bahn</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many there are, with the first.</source>
        <translation>Wie viele es sind, das erste mitgezählt.</translation>
    </message>
    <message>
        <source>From one copy to the next.</source>
        <translation>Von einer Kopie zur nächsten.</translation>
    </message>
    <message>
        <source>Draw a smooth outline through the corners.</source>
        <translation>Einen glatten Umriss durch die Ecken ziehen.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The colour of the sky.</source>
        <translation>Die Farbe des Himmels.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The colour of the countdown.</source>
        <translation>Die Farbe des Countdowns.</translation>
    </message>
    <message>
        <source>Where the game&apos;s camera stands.</source>
        <translation>Wo die Kamera des Spiels steht.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>The height below which a body is off the field.</source>
        <translation>Die Höhe, unter der ein Körper vom Feld ist.</translation>
    </message>
    <message>
        <source>Where the point is.</source>
        <translation>Wo der Punkt ist.</translation>
    </message>
    <message>
        <source>The track&apos;s width at this point.</source>
        <translation>Die Breite der Bahn an diesem Punkt.</translation>
    </message>
    <message>
        <source>Degrees by which the right side is raised.</source>
        <translation>Um wie viel Grad die rechte Seite angehoben ist.</translation>
    </message>
    <message>
        <source>Gap after this point</source>
        <translation>Lücke nach diesem Punkt</translation>
    </message>
    <message>
        <source>Leave the track out from here to the next point.</source>
        <translation>Die Bahn von hier bis zum nächsten Punkt weglassen.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Unknown part</source>
        <translation>Unbekanntes Teil</translation>
    </message>
    <message>
        <source>“heights” takes from 2 to %1 rows, each with as many numbers as there are rows.</source>
        <translation>„heights“ erwartet 2 bis %1 Zeilen, jede mit so vielen Zahlen, wie es Zeilen gibt.</translation>
    </message>
    <message>
        <source>“paint” takes a text for each row of heights, with a colour or - for each point.</source>
        <translation>„paint“ erwartet einen Text je Höhenzeile, mit einer Farbe oder - für jeden Punkt.</translation>
    </message>
    <message>
        <source>This model has no file. Choose one.</source>
        <translation>Dieses Modell hat keine Datei. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>There is no file %1 beside the course.</source>
        <translation>Neben dem Parcours gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>Fewer than two scenes could be judged.</source>
        <translation>Weniger als zwei Szenen ließen sich bewerten.</translation>
    </message>
    <message>
        <source>No scene is clearly easier than the one before it.</source>
        <translation>Keine Szene ist deutlich leichter als die davor.</translation>
    </message>
    <message>
        <source>Scene %1 is easier than scene %2, which comes before it.</source>
        <translation>Szene %1 ist leichter als Szene %2, die vor ihr kommt.</translation>
    </message>
    <message>
        <source>about one time in %1</source>
        <translation>etwa in einem von %1 Fällen</translation>
    </message>
    <message>
        <source>about one time in five</source>
        <translation>etwa jedes fünfte Mal</translation>
    </message>
    <message>
        <source>about one time in four</source>
        <translation>etwa jedes vierte Mal</translation>
    </message>
    <message>
        <source>about one time in three</source>
        <translation>etwa jedes dritte Mal</translation>
    </message>
    <message>
        <source>about two times in five</source>
        <translation>etwa in zwei von fünf Fällen</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>etwa jedes zweite Mal</translation>
    </message>
    <message>
        <source>about three times in five</source>
        <translation>etwa in drei von fünf Fällen</translation>
    </message>
    <message>
        <source>about two times in three</source>
        <translation>etwa in zwei von drei Fällen</translation>
    </message>
    <message>
        <source>about four times in five</source>
        <translation>etwa in vier von fünf Fällen</translation>
    </message>
    <message>
        <source>about nine times in ten</source>
        <translation>etwa in neun von zehn Fällen</translation>
    </message>
    <message>
        <source>nearly every time</source>
        <translation>fast jedes Mal</translation>
    </message>
    <message>
        <source>A good player downs no pin here.</source>
        <translation>Ein guter Spieler trifft hier keinen Pin.</translation>
    </message>
    <message>
        <source>A good player downs %1 of %2 on average, and hardly ever clears this in one throw.</source>
        <translation>Ein guter Spieler trifft im Mittel %1 von %2 und räumt fast nie mit einem Wurf ab.</translation>
    </message>
    <message>
        <source>A good player clears this in one throw %1, and downs %2 of %3 on average.</source>
        <translation>Ein guter Spieler räumt %1 mit einem Wurf ab und trifft im Mittel %2 von %3.</translation>
    </message>
    <message>
        <source>The luckiest throw downs %1 of %2.</source>
        <translation>Der glücklichste Wurf trifft %1 von %2.</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n throw(s)</source>
        <translation>
            <numerusform>In %n Wurf abgeräumt</numerusform>
            <numerusform>In %n Würfen abgeräumt</numerusform>
        </translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Nicht entschieden</translation>
    </message>
    <message>
        <source>Never cleared</source>
        <translation>Nie abgeräumt</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation>%1 bei %2°</translation>
    </message>
    <message>
        <source>%1 at %2°, slope %3°</source>
        <translation>%1 bei %2°, Steigung %3°</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Erstes Level</translation>
    </message>
    <message>
        <source>The text round this place would swallow the new levels. Problems says why.</source>
        <translation>Der Text um diese Stelle würde die neuen Level verschlucken. Unter „Probleme“ steht, warum.</translation>
    </message>
    <message>
        <source>The text between the levels would swallow some of them. Problems says why.</source>
        <translation>Der Text zwischen den Leveln würde einige verschlucken. Unter „Probleme“ steht, warum.</translation>
    </message>
    <message>
        <source>There is no player. Place one.</source>
        <translation>Es gibt keinen Spieler. Setzen Sie einen.</translation>
    </message>
    <message>
        <source>There is no goal, so the level cannot be won.</source>
        <translation>Es gibt kein Ziel, also ist das Level nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Boxes and goals differ in number: %1 and %2.</source>
        <translation>Die Zahl der Kisten und der Ziele ist verschieden: %1 und %2.</translation>
    </message>
    <message>
        <source>This %1 is outside the walls, and still counts toward a win.</source>
        <translation>%1: liegt außerhalb der Wände und zählt doch für den Sieg.</translation>
    </message>
    <message>
        <source>This blank line cuts a level in two. Remove it.</source>
        <translation>Diese Leerzeile teilt ein Level in zwei. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This plays the same as map %1.</source>
        <translation>Das spielt sich wie Karte %1.</translation>
    </message>
    <message>
        <source>This plays the same as level %1.</source>
        <translation>Das spielt sich wie Level %1.</translation>
    </message>
    <message>
        <source>This file holds no level.</source>
        <translation>Diese Datei enthält kein Level.</translation>
    </message>
    <message>
        <source>Solution %1 does not solve the level.</source>
        <translation>Lösung %1 löst das Level nicht.</translation>
    </message>
    <message>
        <source>Solution %1 stops at move %2. %3</source>
        <translation>Lösung %1 bricht bei Zug %2 ab. %3</translation>
    </message>
    <message>
        <source>Remove the solution</source>
        <translation>Lösung entfernen</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2“</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (Level %2)</translation>
    </message>
    <message>
        <source>%1 (levels %2)</source>
        <translation>%1 (Level %2)</translation>
    </message>
    <message>
        <source>%1 (levels %2 and %3 more)</source>
        <translation>%1 (Level %2 und %3 weitere)</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>the IDs of levels</source>
        <translation>die IDs der Level</translation>
    </message>
    <message numerus="yes">
        <source>One solution has %n change(s) from one box to another.</source>
        <translation>
            <numerusform>Eine Lösung hat %n Wechsel von einer Kiste zur anderen.</numerusform>
            <numerusform>Eine Lösung hat %n Wechsel von einer Kiste zur anderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The room needs a player, a box and a goal. It does not matter where the first two stand.</source>
        <translation>Der Raum braucht einen Spieler, eine Kiste und ein Ziel. Wo die ersten beiden stehen, ist gleich.</translation>
    </message>
    <message>
        <source>It cannot be read, or the level has no player.</source>
        <translation>Sie ist nicht lesbar, oder das Level hat keinen Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n Schub</numerusform>
            <numerusform>%n Schübe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box line(s)</source>
        <translation>
            <numerusform>%n Kistenlinie</numerusform>
            <numerusform>%n Kistenlinien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box change(s)</source>
        <translation>
            <numerusform>%n Kistenwechsel</numerusform>
            <numerusform>%n Kistenwechsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interaktionen</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Box lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Box changes</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Das ist %1.</translation>
    </message>
    <message>
        <source>This is %1, %2.</source>
        <translation>Das ist %1, %2.</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>gedreht</translation>
    </message>
    <message>
        <source>with the player elsewhere</source>
        <translation>mit dem Spieler an anderer Stelle</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>This level has no stored solution. Solve it first.</source>
        <translation>Dieses Level hat keine gespeicherte Lösung. Lösen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Run-length text holds only Sokoban levels.</source>
        <translation>Lauflängentext fasst nur Sokoban-Level.</translation>
    </message>
    <message>
        <source>A split makes at most the limit of %1 files.</source>
        <translation>Beim Aufteilen gilt die Grenze von %1 Dateien.</translation>
    </message>
    <message>
        <source>%1 exists already, so nothing was written. Move or rename it first.</source>
        <translation>%1 gibt es schon, daher wurde nichts geschrieben. Verschieben Sie die Datei zuerst oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>%1 holds no level.</source>
        <translation>%1 enthält kein Level.</translation>
    </message>
    <message>
        <source>Draw the places where the boxes are to end first.</source>
        <translation>Zeichnen Sie zuerst die Felder, auf denen die Kisten enden sollen.</translation>
    </message>
    <message>
        <source>The pieces cannot be set out in a won position. Look for some outside the walls.</source>
        <translation>Die Teile lassen sich nicht zu einer gewonnenen Stellung aufstellen. Vielleicht stehen welche außerhalb der Wände.</translation>
    </message>
    <message>
        <source>They cannot be swapped, since other pieces are in the way.</source>
        <translation>Sie lassen sich nicht tauschen, weil andere Teile im Weg sind.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Zu gewinnen</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>A solution file must lie beside its level, under the same name.</source>
        <translation>Eine Lösungsdatei muss unter demselben Namen neben ihrem Level liegen.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Another box is behind this one.</source>
        <translation>Hinter dieser Kiste steht eine andere.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Eine Wand ist im Weg.</translation>
    </message>
    <message>
        <source>A wall is behind this box.</source>
        <translation>Hinter dieser Kiste ist eine Wand.</translation>
    </message>
    <message>
        <source>Move the player from %1 to %2</source>
        <translation>Den Spieler von %1 nach %2 setzen</translation>
    </message>
    <message>
        <source>Move the goal from %1 to %2</source>
        <translation>Das Ziel von %1 nach %2 setzen</translation>
    </message>
    <message>
        <source>The level cannot be won, so make it winnable first.</source>
        <translation>Das Level ist nicht zu gewinnen; machen Sie es zuerst gewinnbar.</translation>
    </message>
    <message>
        <source>The level was not rated within the limits, so there is nothing to compare with.</source>
        <translation>Das Level wurde innerhalb der Grenzen nicht bewertet, also fehlt der Vergleich.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Weggelassen: %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Ersetzt %1</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>That place is outside the project&apos;s folder.</source>
        <translation>Dieser Ort liegt außerhalb des Projektordners.</translation>
    </message>
    <message>
        <source>A name that begins with a dot would be hidden.</source>
        <translation>Ein Name, der mit einem Punkt beginnt, wäre versteckt.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files and folders. Open a smaller one.</source>
        <translation>%1 enthält mehr als %2 Dateien und Ordner. Öffnen Sie einen kleineren.</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>A folder cannot be moved into itself.</source>
        <translation>Ein Ordner kann nicht in sich selbst verschoben werden.</translation>
    </message>
    <message>
        <source>Two files would get the name %1.</source>
        <translation>Zwei Dateien bekämen den Namen %1.</translation>
    </message>
    <message>
        <source>It will no longer find %1. %2</source>
        <translation>Sie wird %1 nicht mehr finden. %2</translation>
    </message>
    <message>
        <source>It is a link, which may no longer lead to its file.</source>
        <translation>Das ist eine Verknüpfung, die vielleicht nicht mehr zu ihrer Datei führt.</translation>
    </message>
    <message>
        <source>The game finds this file only under the name “%1”.</source>
        <translation>Das Spiel findet diese Datei nur unter dem Namen „%1“.</translation>
    </message>
    <message>
        <source>Its new name does not show what it is. The usual names are %1.</source>
        <translation>Der neue Name zeigt nicht, was sie ist. Üblich sind %1.</translation>
    </message>
    <message>
        <source>%1 cannot be moved to %2: %3</source>
        <translation>%1 kann nicht nach %2 verschoben werden: %3</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime.</source>
        <translation>%1 hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Not everything could be put back.</source>
        <translation>Nicht alles ließ sich zurücksetzen.</translation>
    </message>
    <message>
        <source>This file could not be checked. %1</source>
        <translation>Diese Datei konnte nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>The entry “%1” is there twice.</source>
        <translation>Der Eintrag „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>%1 was not unpacked. %2</source>
        <translation>%1 wurde nicht entpackt. %2</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>Es enthält kein Level.</translation>
    </message>
    <message>
        <source>A zip may hold at most %L1 files, with %L2 MB in all.</source>
        <translation>Ein Zip-Archiv darf höchstens %L1 Dateien mit zusammen %L2 MB enthalten.</translation>
    </message>
    <message>
        <source>The entry “%1” would land outside the folder.</source>
        <translation>Der Eintrag „%1“ würde außerhalb des Ordners landen.</translation>
    </message>
    <message>
        <source>The entry “%1” is a link, which could lead outside the folder.</source>
        <translation>Der Eintrag „%1“ ist eine Verknüpfung, die aus dem Ordner hinausführen könnte.</translation>
    </message>
    <message>
        <source>The entry “%1” cannot be read: %2</source>
        <translation>Der Eintrag „%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>It has another size than the zip says.</source>
        <translation>Er hat eine andere Größe, als das Archiv angibt.</translation>
    </message>
    <message>
        <source>A newer Triptych has made it. Unpack it with another program.</source>
        <translation>Ein neueres Triptych hat es erstellt. Entpacken Sie es mit einem anderen Programm.</translation>
    </message>
    <message>
        <source>The zip cannot be made. %1</source>
        <translation>Das Zip-Archiv lässt sich nicht erstellen. %1</translation>
    </message>
    <message>
        <source>It is no zip, or it is damaged.</source>
        <translation>Es ist kein Zip-Archiv, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>Probably fair</source>
        <translation>Wohl fair</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Unfair</translation>
    </message>
    <message>
        <source>Probably unfair</source>
        <translation>Wohl unfair</translation>
    </message>
    <message>
        <source>Seldom has a winner</source>
        <translation>Selten ein Sieger</translation>
    </message>
    <message>
        <source>Not quite even</source>
        <translation>Nicht ganz ausgeglichen</translation>
    </message>
    <message>
        <source>Fewer than two players</source>
        <translation>Weniger als zwei Spieler</translation>
    </message>
    <message>
        <source>Levels to open, or a folder to open as a project.</source>
        <translation>Zu öffnende Level, oder ein Ordner, der als Projekt geöffnet wird.</translation>
    </message>
    <message>
        <source>Start in play mode, where this file was last played.</source>
        <translation>Im Spielmodus starten, wo diese Datei zuletzt gespielt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling course with %n part(s).</source>
        <translation>
            <numerusform>Ein almostBowling-Parcours mit %n Teil.</numerusform>
            <numerusform>Ein almostBowling-Parcours mit %n Teilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed by hand since the last build: %1. Give --replace to build over that.</source>
        <translation>Seit dem letzten Bauen von Hand geändert: %1. Mit --replace wird das überschrieben.</translation>
    </message>
    <message>
        <source>Show all of the scene, or what the player sees.</source>
        <translation>Die ganze Szene zeigen oder das, was der Spieler sieht.</translation>
    </message>
    <message>
        <source>The speed that the ball starts with.</source>
        <translation>Die Anfangsgeschwindigkeit der Kugel.</translation>
    </message>
    <message>
        <source>The clipboard holds no parts of a course.</source>
        <translation>Die Zwischenablage enthält keine Teile eines Parcours.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>New Course</source>
        <translation>Neuer Parcours</translation>
    </message>
    <message>
        <source>Make a Course of This Scene…</source>
        <translation>Parcours aus dieser Szene machen…</translation>
    </message>
    <message>
        <source>Start a course with this scene&apos;s meshes and bodies as its parts, to add tracks and shapes that stay editable.</source>
        <translation>Einen Parcours mit den Meshes und Körpern dieser Szene als Teilen beginnen, um Bahnen und Formen hinzuzufügen, die bearbeitbar bleiben.</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>%1 wird gebaut…</translation>
    </message>
    <message>
        <source>These files were changed by hand, or were not built from this course. Replace them?</source>
        <translation>Diese Dateien wurden von Hand geändert oder nicht aus diesem Parcours gebaut. Ersetzen?</translation>
    </message>
    <message>
        <source>%1 was left as it is, so it differs from the course.</source>
        <translation>%1 blieb unverändert und weicht daher vom Parcours ab.</translation>
    </message>
    <message>
        <source>Built %1 and its meshes for the game.</source>
        <translation>%1 und die Meshes wurden für das Spiel gebaut.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>What the brush does to a landscape.</source>
        <translation>Was der Pinsel mit einer Landschaft macht.</translation>
    </message>
    <message>
        <source>How far the brush reaches.</source>
        <translation>Wie weit der Pinsel reicht.</translation>
    </message>
    <message>
        <source>The colour that the brush paints.</source>
        <translation>Die Farbe, die der Pinsel malt.</translation>
    </message>
    <message>
        <source>Drag over a landscape. Hold Ctrl to lower it, and Shift to smooth it. Esc goes back to Move.</source>
        <translation>Über eine Landschaft ziehen. Strg senkt ab, Umschalt glättet. Esc führt zurück zu Verschieben.</translation>
    </message>
    <message>
        <source>Drag a point to move it, and with Shift to raise it. Its handles set width and bank. Ctrl+click adds a point. Right drag orbits.</source>
        <translation>Einen Punkt ziehen verschiebt ihn, mit Umschalt hebt es ihn an. Seine Griffe setzen Breite und Querneigung. Strg+Klick fügt einen Punkt hinzu. Rechts ziehen kreist.</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Click points on the ground to draw a track. Double-click the last one, or press Esc, to finish.</source>
        <translation>Punkte auf den Boden klicken, um eine Bahn zu zeichnen. Ein Doppelklick auf den letzten oder Esc beendet sie.</translation>
    </message>
    <message>
        <source>Click the corners of the platform. Double-click the last one, or press Esc, to finish.</source>
        <translation>Die Ecken der Plattform klicken. Ein Doppelklick auf die letzte oder Esc beendet sie.</translation>
    </message>
    <message>
        <source>Click where it should stand. Hold Shift to place several. Esc goes back to Move.</source>
        <translation>Dorthin klicken, wo es stehen soll. Mit Umschalt mehrere setzen. Esc führt zurück zu Verschieben.</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>Das Tal</translation>
    </message>
    <message>
        <source>The Corkscrew</source>
        <translation>Der Korkenzieher</translation>
    </message>
    <message>
        <source>The Lagoon</source>
        <translation>Die Lagune</translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n Wurf</numerusform>
            <numerusform>%n Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>The OpenGL driver refuses a shader: %1</source>
        <translation>Der OpenGL-Treiber lehnt einen Shader ab: %1</translation>
    </message>
    <message>
        <source>No throw was found to show. Play one.</source>
        <translation>Es wurde kein Wurf zum Zeigen gefunden. Spielen Sie einen.</translation>
    </message>
    <message numerus="yes">
        <source>A throw that downs %n pin(s)</source>
        <translation>
            <numerusform>Ein Wurf, der %n Pin abräumt</numerusform>
            <numerusform>Ein Wurf, der %n Pins abräumt</numerusform>
        </translation>
    </message>
    <message>
        <source>The last throw</source>
        <translation>Der letzte Wurf</translation>
    </message>
    <message>
        <source>The last throw, from above</source>
        <translation>Der letzte Wurf, von oben</translation>
    </message>
    <message>
        <source>A good throw</source>
        <translation>Ein guter Wurf</translation>
    </message>
    <message>
        <source>A good throw, from above</source>
        <translation>Ein guter Wurf, von oben</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1, level %2: %3</source>
        <translation>%1, Level %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>Duplicates: %1 of %n level(s).</source>
        <translation>
            <numerusform>Duplikate: %1 von %n Level.</numerusform>
            <numerusform>Duplikate: %1 von %n Leveln.</numerusform>
        </translation>
    </message>
    <message>
        <source>A zip holds the whole file, so it takes no --map.</source>
        <translation>Ein Zip-Archiv enthält die ganze Datei und nimmt daher kein --map.</translation>
    </message>
    <message>
        <source>--%1 is only for an OUT that ends in .%2.</source>
        <translation>--%1 gilt nur für ein OUT, das auf .%2 endet.</translation>
    </message>
    <message>
        <source>--moves stops at move %1. %2</source>
        <translation>--moves bricht bei Zug %1 ab. %2</translation>
    </message>
    <message>
        <source>map %1: %2 so far</source>
        <translation>Karte %1: bisher %2</translation>
    </message>
    <message>
        <source>Give --skin or --dress, and not both.</source>
        <translation>Geben Sie --skin oder --dress an, nicht beides.</translation>
    </message>
    <message>
        <source>can be won in %1</source>
        <translation>lässt sich gewinnen: %1</translation>
    </message>
    <message>
        <source>%1; it was %2</source>
        <translation>%1; vorher: %2</translation>
    </message>
    <message>
        <source>--%1 takes “moves” or “pushes”, not “%2”.</source>
        <translation>--%1 erwartet „moves“ oder „pushes“, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>&amp;Renumber Titles…</source>
        <translation>Titel neu &amp;nummerieren…</translation>
    </message>
    <message>
        <source>Set the &amp;Author…</source>
        <translation>&amp;Autor festlegen…</translation>
    </message>
    <message>
        <source>&amp;Tidy…</source>
        <translation>Auf&amp;räumen…</translation>
    </message>
    <message>
        <source>Crop, and remove the walls that do nothing.</source>
        <translation>Zuschneiden und nutzlose Wände entfernen.</translation>
    </message>
    <message>
        <source>&amp;Split the Collection…</source>
        <translation>Sammlung auf&amp;teilen…</translation>
    </message>
    <message>
        <source>It is on the clipboard, as text.</source>
        <translation>Es liegt als Text in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Als Te&amp;xt kopieren</translation>
    </message>
    <message>
        <source>The board, its title and its author.</source>
        <translation>Das Brett, sein Titel und sein Autor.</translation>
    </message>
    <message>
        <source>Copy as Text with the Solutio&amp;n</source>
        <translation>Als Text mit Lösung kopieren</translation>
    </message>
    <message>
        <source>The chosen solution, or else the shortest.</source>
        <translation>Die gewählte Lösung, sonst die kürzeste.</translation>
    </message>
    <message>
        <source>Copy as Run-&amp;Length Text</source>
        <translation>Als Lauflängentext kopieren</translation>
    </message>
    <message>
        <source>The board on one line, such as 5#|#@$.#|5#.</source>
        <translation>Das Brett in einer Zeile, etwa 5#|#@$.#|5#.</translation>
    </message>
    <message>
        <source>Organ&amp;ise</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>&amp;Merge Other Collections into This…</source>
        <translation>Andere Sammlungen &amp;einfügen…</translation>
    </message>
    <message>
        <source>Find Duplicates…</source>
        <translation>Duplikate suchen…</translation>
    </message>
    <message>
        <source>In this file, and in the project&apos;s folder.</source>
        <translation>In dieser Datei und im Ordner des Projekts.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Open it in its own encoding first, and leave it open.</source>
        <translation>%1 ist kein UTF-8. Öffnen Sie die Datei zuerst in ihrer Kodierung, und lassen Sie sie offen.</translation>
    </message>
    <message>
        <source>Split the Collection</source>
        <translation>Sammlung aufteilen</translation>
    </message>
    <message>
        <source>The parts become new files beside this one, which stays as it is.</source>
        <translation>Die Teile werden neue Dateien neben dieser, die unverändert bleibt.</translation>
    </message>
    <message>
        <source>Into equal parts</source>
        <translation>In gleiche Teile</translation>
    </message>
    <message>
        <source>Before each that is selected</source>
        <translation>Vor jedem ausgewählten</translation>
    </message>
    <message>
        <source>Where to cut</source>
        <translation>Wo geteilt wird</translation>
    </message>
    <message>
        <source>Shift and Ctrl select several in the list.</source>
        <translation>Mit Umschalt und Strg wählen Sie in der Liste mehrere aus.</translation>
    </message>
    <message>
        <source>In each part</source>
        <translation>In jedem Teil</translation>
    </message>
    <message>
        <source>The last part gets the rest.</source>
        <translation>Der letzte Teil bekommt den Rest.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The new files, and what goes into each.</source>
        <translation>Die neuen Dateien und ihr Inhalt.</translation>
    </message>
    <message>
        <source>Splitting…</source>
        <translation>Wird aufgeteilt…</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) beside this one.</source>
        <translation>
            <numerusform>%n Datei neben dieser geschrieben.</numerusform>
            <numerusform>%n Dateien neben dieser geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge Collections into This One</source>
        <translation>Sammlungen in diese einfügen</translation>
    </message>
    <message>
        <source>Merge Collections</source>
        <translation>Sammlungen zusammenführen</translation>
    </message>
    <message>
        <source>Renumber Titles</source>
        <translation>Titel neu nummerieren</translation>
    </message>
    <message>
        <source>The numbers follow the order of the file. In the pattern, # is the number, ### is the number with three digits, and * is the old title without its number.</source>
        <translation>Die Nummern folgen der Reihenfolge der Datei. Im Muster ist # die Nummer, ### die Nummer mit drei Ziffern und * der alte Titel ohne seine Nummer.</translation>
    </message>
    <message>
        <source>Such as “Garden #” or “##. *”.</source>
        <translation>Etwa „Garten #“ oder „##. *“.</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Erste Nummer</translation>
    </message>
    <message>
        <source>The others count on from it.</source>
        <translation>Die anderen zählen von ihr an weiter.</translation>
    </message>
    <message>
        <source>The first titles, and the last.</source>
        <translation>Die ersten Titel und der letzte.</translation>
    </message>
    <message>
        <source>Set the Author</source>
        <translation>Autor festlegen</translation>
    </message>
    <message>
        <source>Each gets this name as its own author, in place of any that it has.</source>
        <translation>Jedes bekommt diesen Namen als eigenen Autor, anstelle des bisherigen.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Leave it empty to take the credit away.</source>
        <translation>Leer lassen, um die Angabe zu entfernen.</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>This removes the outer walls that touch no floor, and crops what is left. Each level plays as before, and its solutions still win.</source>
        <translation>Das entfernt die äußeren Wände, die keinen Boden berühren, und schneidet den Rest zu. Jedes Level spielt sich wie zuvor, und seine Lösungen gewinnen weiterhin.</translation>
    </message>
    <message>
        <source>Tidying…</source>
        <translation>Wird aufgeräumt…</translation>
    </message>
    <message>
        <source>There was nothing to tidy.</source>
        <translation>Es gab nichts aufzuräumen.</translation>
    </message>
    <message numerus="yes">
        <source>Tidied %n level(s).</source>
        <translation>
            <numerusform>%n Level aufgeräumt.</numerusform>
            <numerusform>%n Level aufgeräumt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wall(s).</source>
        <translation>
            <numerusform>%n Wand entfernt.</numerusform>
            <numerusform>%n Wände entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Moves</source>
        <translation>Züge speichern</translation>
    </message>
    <message>
        <source>The moves have been added. Ctrl+S saves the file.</source>
        <translation>Die Züge wurden hinzugefügt. Strg+S speichert die Datei.</translation>
    </message>
    <message>
        <source>Rename Solution</source>
        <translation>Lösung umbenennen</translation>
    </message>
    <message>
        <source>&amp;Save the Moves in the Level</source>
        <translation>Züge im Level &amp;speichern</translation>
    </message>
    <message>
        <source>Store the moves so far with the level, solved or not.</source>
        <translation>Speichert die bisherigen Züge beim Level, ob gelöst oder nicht.</translation>
    </message>
    <message>
        <source>Rename the Solution…</source>
        <translation>Lösung umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete the Solution</source>
        <translation>Lösung &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>Lösung löschen</translation>
    </message>
    <message>
        <source>The clipboard holds no moves for this level.</source>
        <translation>Die Zwischenablage enthält keine Züge für diesen Level.</translation>
    </message>
    <message>
        <source>The file has no levels.</source>
        <translation>Die Datei hat keine Level.</translation>
    </message>
    <message>
        <source>The PDF cannot be made.</source>
        <translation>Das PDF kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>%1 levels are beyond the limit of %2 in one PDF.</source>
        <translation>%1 Level überschreiten die Grenze von %2 in einem PDF.</translation>
    </message>
    <message>
        <source>The skin cannot be copied to %1.</source>
        <translation>Der Skin kann nicht nach %1 kopiert werden.</translation>
    </message>
    <message>
        <source>%1 is no skin: it has %2 × %3 pixels. A skin is a sheet of square tiles, four wide and at least four high.</source>
        <translation>%1 ist kein Skin: Das Bild hat %2 × %3 Pixel. Ein Skin besteht aus quadratischen Kacheln, vier in der Breite und mindestens vier in der Höhe.</translation>
    </message>
    <message>
        <source>This level has no stored solution, and none was found.</source>
        <translation>Dieses Level hat keine gespeicherte Lösung, und es wurde keine gefunden.</translation>
    </message>
    <message>
        <source>An animation may have at most %L1 moves.</source>
        <translation>Eine Animation darf höchstens %L1 Züge haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), with titles and credits</source>
        <translation>
            <numerusform>%n Level, mit Titeln und Urheberangaben</numerusform>
            <numerusform>%n Level, mit Titeln und Urheberangaben</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules in words: %1</source>
        <translation>Die Regeln in Worten: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n Bild</numerusform>
            <numerusform>%n Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n Lösung</numerusform>
            <numerusform>%n Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No solutions</source>
        <translation>Keine Lösungen</translation>
    </message>
    <message>
        <source>The game itself, in English, German and Russian</source>
        <translation>Das Spiel selbst, auf Englisch, Deutsch und Russisch</translation>
    </message>
    <message>
        <source>These levels cannot be played: %1.</source>
        <translation>Diese Level lassen sich nicht spielen: %1.</translation>
    </message>
    <message>
        <source>A web page may have at most %1 MB. Share fewer levels.</source>
        <translation>Eine Webseite darf höchstens %1 MB haben. Teilen Sie weniger Level.</translation>
    </message>
    <message>
        <source>There is no level that can be played.</source>
        <translation>Es gibt kein Level, das sich spielen lässt.</translation>
    </message>
    <message>
        <source>Only level %1</source>
        <translation>Nur Level %1</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>The moves just played</source>
        <translation>Die eben gespielten Züge</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>The solver gives up on a level at these limits.</source>
        <translation>An diesen Grenzen gibt der Löser ein Level auf.</translation>
    </message>
    <message>
        <source>For one level.</source>
        <translation>Für ein Level.</translation>
    </message>
    <message>
        <source>%1 holds no level to pack.</source>
        <translation>%1 enthält kein Level zum Packen.</translation>
    </message>
    <message>
        <source>Make a GIF this many times as fast, from 0.25 to 8.</source>
        <translation>Ein GIF um diesen Faktor beschleunigen, von 0.25 bis 8.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>An animation may have at most %1 pixels to a side.</source>
        <translation>Eine Animation darf höchstens %1 Pixel je Seite haben.</translation>
    </message>
    <message>
        <source>An animation may have at most %L1 frames. Choose a higher speed.</source>
        <translation>Eine Animation darf höchstens %L1 Bilder haben. Wählen Sie ein höheres Tempo.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %L3 s</source>
        <translation>%1 × %2 Pixel, %L3 s</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Zip-Archiv</translation>
    </message>
    <message>
        <source>%1, which is missing</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>Taken from other folders: %1.</source>
        <translation>Aus anderen Ordnern übernommen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Used by a level</source>
        <translation>Von einem Level verwendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 durchgefallen</translation>
    </message>
    <message>
        <source>%L1 doubtful</source>
        <translation>%L1 zweifelhaft</translation>
    </message>
    <message>
        <source>%L1 passed</source>
        <translation>%L1 bestanden</translation>
    </message>
    <message>
        <source>%L1 not decided</source>
        <translation>%L1 nicht entschieden</translation>
    </message>
    <message>
        <source>still being checked</source>
        <translation>Prüfung läuft noch</translation>
    </message>
    <message>
        <source>Each format takes the files that can be written in it:</source>
        <translation>Jedes Format nimmt die Dateien, die sich darin schreiben lassen:</translation>
    </message>
    <message>
        <source>Not exported. %1</source>
        <translation>Wird nicht exportiert. %1</translation>
    </message>
    <message>
        <source>It replaces what is there.</source>
        <translation>Ersetzt, was dort liegt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will be written.</source>
        <translation>
            <numerusform>%Ln Datei wird geschrieben.</numerusform>
            <numerusform>%Ln Dateien werden geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these files can be exported to another format.</source>
        <translation>Keine dieser Dateien lässt sich in ein anderes Format exportieren.</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Preparing the export…</source>
        <translation>Der Export wird vorbereitet…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) exported.</source>
        <translation>
            <numerusform>%Ln Datei exportiert.</numerusform>
            <numerusform>%Ln Dateien exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation>%1 kann nicht kopiert werden: %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>It stays, and names a file that will be gone.</source>
        <translation>Sie bleibt und nennt eine Datei, die fehlen wird.</translation>
    </message>
    <message>
        <source>With all that is in it.</source>
        <translation>Mit allem, was darin ist.</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>What goes to the trash can be brought back from there.</source>
        <translation>Was in den Papierkorb kommt, lässt sich von dort zurückholen.</translation>
    </message>
    <message>
        <source>%1 cannot be moved to the trash, and stays where it is. %2</source>
        <translation>%1 kann nicht in den Papierkorb verschoben werden und bleibt an seinem Ort. %2</translation>
    </message>
    <message>
        <source>Line %1: %2 → %3</source>
        <translation>Zeile %1: %2 → %3</translation>
    </message>
    <message>
        <source>Some things cannot be mended, and will stop working.</source>
        <translation>Manches lässt sich nicht anpassen und wird nicht mehr funktionieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will be changed to match.</source>
        <translation>
            <numerusform>%Ln Datei wird angepasst.</numerusform>
            <numerusform>%Ln Dateien werden angepasst.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other file needs a change.</source>
        <translation>Keine andere Datei muss geändert werden.</translation>
    </message>
    <message>
        <source>Go Ahead Anyway</source>
        <translation>Trotzdem fortfahren</translation>
    </message>
    <message>
        <source>Looking for references…</source>
        <translation>Verweise werden gesucht…</translation>
    </message>
    <message>
        <source>Mend References</source>
        <translation>Verweise anpassen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move Files</source>
        <translation>Dateien verschieben</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>Make one file to give to someone.</source>
        <translation>Eine einzige Datei zum Weitergeben erstellen.</translation>
    </message>
    <message>
        <source>Save an Animation…</source>
        <translation>Animation speichern…</translation>
    </message>
    <message>
        <source>Make a GIF of what was just played, or of the solution.</source>
        <translation>Ein GIF des eben Gespielten oder der Lösung erstellen.</translation>
    </message>
    <message>
        <source>Choose Where to Unpack %1</source>
        <translation>Wohin soll %1 entpackt werden?</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Close &amp;Others</source>
        <translation>&amp;Andere schließen</translation>
    </message>
    <message>
        <source>Close to the &amp;Right</source>
        <translation>&amp;Rechts davon schließen</translation>
    </message>
    <message>
        <source>&amp;Show in Folder</source>
        <translation>Im Ordner &amp;zeigen</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>P&amp;fad kopieren</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Offene Dokumente</translation>
    </message>
    <message>
        <source>List all open tabs.</source>
        <translation>Listet alle offenen Tabs auf.</translation>
    </message>
    <message>
        <source>No program was found to show %1.</source>
        <translation>Kein Programm gefunden, das %1 zeigen kann.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Stoß</numerusform>
            <numerusform>%n Stöße</numerusform>
        </translation>
    </message>
    <message>
        <source>A game needs the balls of two players at least.</source>
        <translation>Eine Partie braucht die Kugeln von mindestens zwei Spielern.</translation>
    </message>
    <message>
        <source>The last shot</source>
        <translation>Der letzte Stoß</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>Die bisherige Partie</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s</source>
        <translation>Eine Partie des Computers</translation>
    </message>
    <message>
        <source>A glTF model&apos;s accessors may hold %L1 numbers at most.</source>
        <translation>Die Accessoren eines glTF-Modells dürfen höchstens %L1 Zahlen enthalten.</translation>
    </message>
    <message>
        <source>One of its “%1” is named by something other than a whole number from 0.</source>
        <translation>Auf einen Eintrag von „%1“ wird nicht mit einer ganzen Zahl ab 0 verwiesen.</translation>
    </message>
    <message>
        <source>A polygon may have %L1 corners at most. Export the model as triangles.</source>
        <translation>Ein Polygon darf höchstens %L1 Ecken haben. Exportieren Sie das Modell als Dreiecke.</translation>
    </message>
    <message>
        <source>With it, the model&apos;s textures would have more pixels than the limit.</source>
        <translation>Mit ihr hätten die Texturen des Modells mehr Pixel als erlaubt.</translation>
    </message>
    <message>
        <source>The clipboard holds more than the limit of %1 MB.</source>
        <translation>Die Zwischenablage enthält mehr als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Draw a bowling track, put pins on it, and throw the first ball.</source>
        <translation>Eine Bowlingbahn zeichnen, Pins aufstellen und die erste Kugel werfen.</translation>
    </message>
    <message>
        <source>Draw a pool table, make it fair with one click, and play the computer.</source>
        <translation>Einen Billardtisch zeichnen, mit einem Klick fair machen und gegen den Computer spielen.</translation>
    </message>
    <message>
        <source>This scene is built from %1. Make your changes there.</source>
        <translation>Diese Szene wird aus %1 gebaut. Nehmen Sie Ihre Änderungen dort vor.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s file. Import it first, with “convert”.</source>
        <translation>%1 ist die Datei eines anderen Programms. Importieren Sie sie zuerst mit „convert“.</translation>
    </message>
</context>
<context>
    <name>triptych::TuningPanel</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the standard constants.</source>
        <translation>Kehrt zu den Standardkonstanten zurück.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Write a file for the command line&apos;s --physics.</source>
        <translation>Schreibt eine Datei für --physics auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>These are the editor&apos;s own physics. They are kept in your settings, never in a level.</source>
        <translation>Dies ist die eigene Physik des Editors. Sie steht in Ihren Einstellungen, nie in einem Level.</translation>
    </message>
    <message>
        <source>Export Physics</source>
        <translation>Physik exportieren</translation>
    </message>
</context>
<context>
    <name>triptych::WelcomePage</name>
    <message>
        <source>Draw a level, and play it while you draw.</source>
        <translation>Ein Level zeichnen und es dabei schon spielen.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Click a picture to open it.</source>
        <translation>Ein Klick auf ein Bild öffnet es.</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Einen Ordner öffnen…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::CourseEditor</name>
    <message>
        <source>Show the &amp;Collision Mesh</source>
        <translation>&amp;Kollisionsmesh zeigen</translation>
    </message>
    <message>
        <source>Draw its edges over the world mesh.</source>
        <translation>Zeichnet seine Kanten über das Weltmesh.</translation>
    </message>
    <message>
        <source>Show the Lower Bound</source>
        <translation>Untergrenze zeigen</translation>
    </message>
    <message>
        <source>Draw the height below which a body is off the field.</source>
        <translation>Zeichnet die Höhe, unter der ein Körper aus dem Spiel ist.</translation>
    </message>
    <message>
        <source>Click points on the ground to draw a smooth lane.</source>
        <translation>Punkte auf den Boden klicken, um eine glatte Bahn zu zeichnen.</translation>
    </message>
    <message>
        <source>Click the corners of a level slab.</source>
        <translation>Die Ecken einer ebenen Platte klicken.</translation>
    </message>
    <message>
        <source>Add a ramp for the ball to jump from.</source>
        <translation>Eine Rampe hinzufügen, von der die Kugel springt.</translation>
    </message>
    <message>
        <source>Add a block.</source>
        <translation>Einen Block hinzufügen.</translation>
    </message>
    <message>
        <source>Add a round post.</source>
        <translation>Einen runden Pfosten hinzufügen.</translation>
    </message>
    <message>
        <source>Add a bowl, which may have a hole.</source>
        <translation>Eine Schale hinzufügen, die ein Loch haben kann.</translation>
    </message>
    <message>
        <source>Click where the ball should start.</source>
        <translation>Dorthin klicken, wo die Kugel starten soll.</translation>
    </message>
    <message>
        <source>Add a single pin.</source>
        <translation>Einen einzelnen Pin hinzufügen.</translation>
    </message>
    <message>
        <source>Add a triangle, a line or a circle of pins.</source>
        <translation>Ein Dreieck, eine Reihe oder einen Kreis aus Pins hinzufügen.</translation>
    </message>
    <message>
        <source>Lay ground under the course, to shape with the brush.</source>
        <translation>Boden unter den Parcours legen, der sich mit dem Pinsel formen lässt.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Raise, lower, smooth or paint a landscape.</source>
        <translation>Eine Landschaft anheben, absenken, glätten oder bemalen.</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Modell…</translation>
    </message>
    <message>
        <source>Add a mesh, or a model from another program. It follows its file.</source>
        <translation>Ein Mesh oder ein Modell aus einem anderen Programm hinzufügen. Es folgt seiner Datei.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the selected point, or parts.</source>
        <translation>Den ausgewählten Punkt oder die ausgewählten Teile löschen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Group or Ungroup</source>
        <translation>Gruppieren oder auflösen</translation>
    </message>
    <message>
        <source>A click in the view selects a whole group, and a double click one part of it.</source>
        <translation>Ein Klick in der Ansicht wählt eine ganze Gruppe, ein Doppelklick ein Teil davon.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>A hidden part is left out of this view, and is still in the game.</source>
        <translation>Ein ausgeblendetes Teil fehlt in dieser Ansicht, ist aber weiter im Spiel.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>A locked part cannot be clicked, dragged or deleted.</source>
        <translation>Ein gesperrtes Teil lässt sich nicht anklicken, ziehen oder löschen.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Move the Camera</source>
        <translation>Kamera verschieben</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>Par&amp;cours</translation>
    </message>
    <message>
        <source>&amp;Drop to the Surface</source>
        <translation>Auf die &amp;Oberfläche fallen lassen</translation>
    </message>
    <message>
        <source>Make the selected parts stand on what is under them.</source>
        <translation>Die ausgewählten Teile auf das stellen, was unter ihnen ist.</translation>
    </message>
    <message>
        <source>Put the Game&apos;s &amp;Camera Here</source>
        <translation>&amp;Kamera des Spiels hierher setzen</translation>
    </message>
    <message>
        <source>Move it to where you look from now.</source>
        <translation>Verschiebt sie dorthin, von wo Sie gerade schauen.</translation>
    </message>
    <message>
        <source>Add to the &amp;Level Set</source>
        <translation>Zum &amp;Levelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Put this scene on its folder&apos;s list, so that the game plays it.</source>
        <translation>Setzt diese Szene auf die Liste ihres Ordners, damit das Spiel sie spielt.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Draw a track, and play it here at once.</source>
        <translation>Zeichnen Sie eine Bahn, und spielen Sie sie sofort hier.</translation>
    </message>
    <message>
        <source>In this course</source>
        <translation>In diesem Parcours</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::CourseInspector</name>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-Modell</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Parcours</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::CourseOutline</name>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>The parts of the course. Double-click a name to change it.</source>
        <translation>Die Teile des Parcours. Ein Doppelklick auf einen Namen ändert ihn.</translation>
    </message>
    <message>
        <source>Hidden in this view. Click to show.</source>
        <translation>In dieser Ansicht ausgeblendet. Ein Klick blendet ein.</translation>
    </message>
    <message>
        <source>Click to hide in this view.</source>
        <translation>Ein Klick blendet in dieser Ansicht aus.</translation>
    </message>
    <message>
        <source>Locked. Click to unlock.</source>
        <translation>Gesperrt. Ein Klick entsperrt.</translation>
    </message>
    <message>
        <source>Click to lock against dragging.</source>
        <translation>Ein Klick sperrt gegen Ziehen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::DifficultyChart</name>
    <message>
        <source>Difficulty of each scene</source>
        <translation>Schwierigkeit jeder Szene</translation>
    </message>
    <message>
        <source>Of a hundred pins, how many a good player&apos;s first throw leaves standing.</source>
        <translation>Wie viele von hundert Pins der erste Wurf eines guten Spielers stehen lässt.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::DifficultyPanel</name>
    <message>
        <source>&amp;Judge the Scenes</source>
        <translation>Szenen &amp;bewerten</translation>
    </message>
    <message>
        <source>Try throws in the background after each edit. Turn it off to stop.</source>
        <translation>Probiert nach jeder Änderung im Hintergrund Würfe aus. Zum Anhalten ausschalten.</translation>
    </message>
    <message>
        <source>&amp;Level Set</source>
        <translation>&amp;Levelsatz</translation>
    </message>
    <message>
        <source>Judging scene %1 of %2…</source>
        <translation>Bewerte Szene %1 von %2…</translation>
    </message>
    <message>
        <source>The search is off.</source>
        <translation>Die Suche ist aus.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::GlPane</name>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer does not offer. The inspector and Source still work.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, das dieser Computer nicht bietet. Inspektor und Quelltext funktionieren trotzdem.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ListEditor</name>
    <message>
        <source>The game plays these scenes in order. Double-click one to open it; drag it to move it.</source>
        <translation>Das Spiel spielt diese Szenen der Reihe nach. Doppelklick öffnet eine; Ziehen verschiebt sie.</translation>
    </message>
    <message>
        <source>&amp;New Scene…</source>
        <translation>&amp;Neue Szene…</translation>
    </message>
    <message>
        <source>Write a scene that plays at once, and add it.</source>
        <translation>Schreibt eine sofort spielbare Szene und fügt sie hinzu.</translation>
    </message>
    <message>
        <source>&amp;Add Scenes…</source>
        <translation>Szenen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add scenes after the selected one.</source>
        <translation>Fügt Szenen nach der ausgewählten hinzu.</translation>
    </message>
    <message>
        <source>Add Scenes</source>
        <translation>Szenen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Open the selected scene in its own tab.</source>
        <translation>Öffnet die ausgewählte Szene in einem eigenen Reiter.</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>F&amp;rüher</translation>
    </message>
    <message>
        <source>Play the selected scene sooner.</source>
        <translation>Spielt die ausgewählte Szene früher.</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Play the selected scene later.</source>
        <translation>Spielt die ausgewählte Szene später.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Take the scene out of the list. Its file stays.</source>
        <translation>Nimmt die Szene aus der Liste. Ihre Datei bleibt.</translation>
    </message>
    <message>
        <source>&amp;Export Level Set…</source>
        <translation>Levelsatz e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Copy the list, its scenes and their meshes into one folder, for the game.</source>
        <translation>Kopiert die Liste, ihre Szenen und deren Meshes für das Spiel in einen Ordner.</translation>
    </message>
    <message>
        <source>&amp;Level Set</source>
        <translation>&amp;Levelsatz</translation>
    </message>
    <message>
        <source>There is no file %1 beside the list.</source>
        <translation>Neben der Liste gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Remove a Scene</source>
        <translation>Szene entfernen</translation>
    </message>
    <message>
        <source>Export Level Set</source>
        <translation>Levelsatz exportieren</translation>
    </message>
    <message>
        <source>Scene of this level set</source>
        <translation>Szene dieses Levelsatzes</translation>
    </message>
    <message>
        <source>Some scenes have errors. Problems names them.</source>
        <translation>Einige Szenen haben Fehler. „Probleme“ nennt sie.</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MatchPane</name>
    <message>
        <source>Repeat the &amp;Last Throw</source>
        <translation>&amp;Letzten Wurf wiederholen</translation>
    </message>
    <message>
        <source>Throw it again, on the scene as it is now.</source>
        <translation>Wirft ihn erneut, in der Szene, wie sie jetzt ist.</translation>
    </message>
    <message>
        <source>Throw with a &amp;Flick</source>
        <translation>Mit &amp;Schwung werfen</translation>
    </message>
    <message>
        <source>Throw as the game does, by moving the mouse and tapping the button. Else pull back to aim.</source>
        <translation>Werfen wie im Spiel: die Maus bewegen und die Taste antippen. Sonst zum Zielen zurückziehen.</translation>
    </message>
    <message>
        <source>Put the pins back.</source>
        <translation>Stellt die Pins wieder auf.</translation>
    </message>
    <message>
        <source>Move the mouse and tap the left button: up the screen is +Y. A right click puts the ball back. Ctrl+Z takes back a throw.</source>
        <translation>Maus bewegen und links antippen: oben ist +Y. Rechtsklick legt die Kugel zurück. Strg+Z nimmt einen Wurf zurück.</translation>
    </message>
    <message>
        <source>Pull back and let go to throw, or aim with the arrows and press Space. A right click puts the ball back. Ctrl+Z takes back a throw.</source>
        <translation>Zurückziehen und loslassen, oder mit Pfeilen zielen und Leertaste. Rechtsklick legt die Kugel zurück. Strg+Z nimmt einen Wurf zurück.</translation>
    </message>
    <message>
        <source>Pins left %1 · Throws %2</source>
        <translation>Pins übrig %1 · Würfe %2</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next Scene</source>
        <translation>Nächste Szene</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Abgeräumt!</translation>
    </message>
    <message>
        <source>&amp;Take Back a Throw</source>
        <translation>Wurf zu&amp;rücknehmen</translation>
    </message>
    <message>
        <source>Follow the Ball</source>
        <translation>Der Kugel folgen</translation>
    </message>
    <message>
        <source>The camera travels with the ball. Else it stays where the game&apos;s does.</source>
        <translation>Die Kamera fährt mit der Kugel. Sonst bleibt sie, wo die des Spiels steht.</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n throw(s)</source>
        <translation>
            <numerusform>Rekord: %n Wurf</numerusform>
            <numerusform>Rekord: %n Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n throw(s)!</source>
        <translation>
            <numerusform>Mit %n Wurf abgeräumt!</numerusform>
            <numerusform>Mit %n Würfen abgeräumt!</numerusform>
        </translation>
    </message>
    <message>
        <source>A right click or Space puts the ball back.</source>
        <translation>Rechtsklick oder Leertaste legt die Kugel zurück.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MatchView</name>
    <message>
        <source>Play-test</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshActions</name>
    <message>
        <source>Select faces first, or all three vertices of one.</source>
        <translation>Wählen Sie zuerst Flächen aus, oder alle drei Eckpunkte einer Fläche.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no faces.</source>
        <translation>Die Zwischenablage enthält keine Flächen.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Import into This Mesh</source>
        <translation>In dieses Mesh importieren</translation>
    </message>
    <message>
        <source>Models and meshes</source>
        <translation>Modelle und Meshes</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Select &amp;Faces</source>
        <translation>&amp;Flächen auswählen</translation>
    </message>
    <message>
        <source>Double-click a face to select all of its flat side.</source>
        <translation>Ein Doppelklick auf eine Fläche wählt ihre ganze ebene Seite.</translation>
    </message>
    <message>
        <source>Select &amp;Vertices</source>
        <translation>Eck&amp;punkte auswählen</translation>
    </message>
    <message>
        <source>The corners at one place are one vertex.</source>
        <translation>Die Ecken an einer Stelle sind ein Eckpunkt.</translation>
    </message>
    <message>
        <source>Keep Faces &amp;Joined</source>
        <translation>Flächen &amp;verbunden halten</translation>
    </message>
    <message>
        <source>Neighbours stretch to follow the faces that you move. Turn it off to pull faces away.</source>
        <translation>Nachbarn dehnen sich mit den verschobenen Flächen. Ausschalten, um Flächen abzulösen.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the faces, to paste into any mesh.</source>
        <translation>Kopiert die Flächen, zum Einfügen in ein beliebiges Mesh.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Extrude by</source>
        <translation>Extrudieren um</translation>
    </message>
    <message>
        <source>How far Extrude lifts the faces. Below 0 it sinks them.</source>
        <translation>Wie weit „Extrudieren“ die Flächen anhebt. Unter 0 senkt es sie.</translation>
    </message>
    <message>
        <source>&amp;Extrude</source>
        <translation>&amp;Extrudieren</translation>
    </message>
    <message>
        <source>Lift the faces, with new sides round them.</source>
        <translation>Hebt die Flächen an, mit neuen Seiten ringsum.</translation>
    </message>
    <message>
        <source>&amp;Subdivide</source>
        <translation>&amp;Unterteilen</translation>
    </message>
    <message>
        <source>Make four faces of each.</source>
        <translation>Macht aus jeder Fläche vier.</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Wenden</translation>
    </message>
    <message>
        <source>Turn the faces over, so that their other side is seen and solid.</source>
        <translation>Wendet die Flächen, sodass ihre andere Seite sichtbar und fest ist.</translation>
    </message>
    <message>
        <source>Fill with &amp;Colour</source>
        <translation>Mit Fa&amp;rbe füllen</translation>
    </message>
    <message>
        <source>Give the selection the colour in the tool bar.</source>
        <translation>Gibt der Auswahl die Farbe aus der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Paint Day&amp;light</source>
        <translation>Tages&amp;licht aufmalen</translation>
    </message>
    <message>
        <source>Darken the faces that look away from the sun. The game has no lights of its own.</source>
        <translation>Dunkelt die von der Sonne abgewandten Flächen ab. Das Spiel hat kein eigenes Licht.</translation>
    </message>
    <message>
        <source>Work Out &amp;Normals</source>
        <translation>&amp;Normalen berechnen</translation>
    </message>
    <message>
        <source>Set each NORM from its face&apos;s corners.</source>
        <translation>Setzt jede NORM nach den Ecken ihrer Fläche.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the faces, or all faces at the vertices.</source>
        <translation>Löscht die Flächen, oder alle Flächen an den Eckpunkten.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Mesh</translation>
    </message>
    <message>
        <source>by </source>
        <translation>um </translation>
    </message>
    <message>
        <source>&amp;Import into This Mesh…</source>
        <translation>In dieses Mesh &amp;importieren…</translation>
    </message>
    <message>
        <source>Add the faces of an OBJ, PLY, glTF, Collada, STL or .trx file.</source>
        <translation>Fügt die Flächen einer OBJ-, PLY-, glTF-, Collada-, STL- oder .trx-Datei hinzu.</translation>
    </message>
    <message>
        <source>&amp;Export a Model…</source>
        <translation>Modell e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Write the mesh as OBJ, PLY, glTF, Collada or STL.</source>
        <translation>Schreibt das Mesh als OBJ, PLY, glTF, Collada oder STL.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshDocument</name>
    <message>
        <source>The mesh changed in the meantime. Try again.</source>
        <translation>Das Mesh hat sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshEditor</name>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Mesh</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour to paint with, to fill with, and of new shapes.</source>
        <translation>Die Farbe zum Malen, zum Füllen und für neue Formen.</translation>
    </message>
    <message>
        <source>&amp;Add a Shape</source>
        <translation>Form &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a lane, ramp, box, bowl, sphere or cylinder by its measures.</source>
        <translation>Fügt Bahn, Rampe, Quader, Schale, Kugel oder Zylinder nach Maß hinzu.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>Paint vertex colours with a brush.</source>
        <translation>Malt Eckpunktfarben mit einem Pinsel.</translation>
    </message>
    <message>
        <source>Show &amp;Edges</source>
        <translation>&amp;Kanten zeigen</translation>
    </message>
    <message>
        <source>Draw the faces&apos; edges over the shaded look, up to 50,000 faces.</source>
        <translation>Zeichnet die Kanten über die schattierte Ansicht, bis zu 50.000 Flächen.</translation>
    </message>
    <message>
        <source>Update the Scene&apos;s &amp;Collision Mesh</source>
        <translation>&amp;Kollisionsmesh der Szene aktualisieren</translation>
    </message>
    <message>
        <source>The scene plays on another mesh. Give that one the faces of this.</source>
        <translation>Die Szene spielt auf einem anderen Mesh. Gibt jenem die Flächen von diesem.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>A scene that uses this mesh. Its bodies stay in view, and the play-test plays it.</source>
        <translation>Eine Szene, die dieses Mesh verwendet. Ihre Körper bleiben sichtbar, und das Probespiel spielt sie.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>New Scene on This &amp;Mesh</source>
        <translation>Neue Szene auf diesem &amp;Mesh</translation>
    </message>
    <message>
        <source>Write a scene beside the mesh, with a ball and pins on it, and open it.</source>
        <translation>Schreibt neben das Mesh eine Szene mit Kugel und Pins darauf und öffnet sie.</translation>
    </message>
    <message>
        <source>To play on this mesh, choose Mesh &gt; New Scene on This Mesh.</source>
        <translation>Um auf diesem Mesh zu spielen, wählen Sie Mesh &gt; Neue Szene auf diesem Mesh.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshInspector</name>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The middle of the selection. Z is up.</source>
        <translation>Die Mitte der Auswahl. Z zeigt nach oben.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How far the selection reaches.</source>
        <translation>Wie weit die Auswahl reicht.</translation>
    </message>
    <message>
        <source>Faces: %L1</source>
        <translation>Flächen: %L1</translation>
    </message>
    <message>
        <source>Faces selected: %L1 of %L2</source>
        <translation>Ausgewählte Flächen: %L1 von %L2</translation>
    </message>
    <message>
        <source>Vertices selected: %L1</source>
        <translation>Ausgewählte Eckpunkte: %L1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshPicker</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::NearnessActions</name>
    <message>
        <source>within </source>
        <translation>bis </translation>
    </message>
    <message>
        <source>Select C&amp;onnected</source>
        <translation>Ver&amp;bundenes auswählen</translation>
    </message>
    <message>
        <source>Select all that is joined to the selection.</source>
        <translation>Wählt alles aus, was mit der Auswahl verbunden ist.</translation>
    </message>
    <message>
        <source>Select the Same Co&amp;lour</source>
        <translation>Gleiche &amp;Farbe auswählen</translation>
    </message>
    <message>
        <source>Select all that has a colour of the selection.</source>
        <translation>Wählt alles aus, was eine Farbe der Auswahl hat.</translation>
    </message>
    <message>
        <source>Select the Same &amp;Slope</source>
        <translation>Gleiche Stei&amp;gung auswählen</translation>
    </message>
    <message>
        <source>Select all faces that are as steep as the selection: all floors, say, or all walls.</source>
        <translation>Wählt alle Flächen aus, die so steil sind wie die Auswahl: etwa alle Böden oder alle Wände.</translation>
    </message>
    <message>
        <source>Same Colour</source>
        <translation>Gleiche Farbe</translation>
    </message>
    <message>
        <source>Same Slope</source>
        <translation>Gleiche Steigung</translation>
    </message>
    <message>
        <source>By how many of 255 red, green and blue may differ.</source>
        <translation>Um wie viel von 255 Rot, Grün und Blau abweichen dürfen.</translation>
    </message>
    <message>
        <source>By how many degrees the slope may differ.</source>
        <translation>Um wie viel Grad die Steigung abweichen darf.</translation>
    </message>
    <message>
        <source>S&amp;oft Selection</source>
        <translation>Weic&amp;he Auswahl</translation>
    </message>
    <message>
        <source>Vertices near the selection follow it a part of the way, which makes hills and hollows.</source>
        <translation>Eckpunkte nahe der Auswahl folgen ihr ein Stück weit. So entstehen Hügel und Mulden.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>How far from the selection vertices still follow.</source>
        <translation>Bis zu welchem Abstand von der Auswahl Eckpunkte folgen.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Verschweißen</translation>
    </message>
    <message>
        <source>No two vertices are that close.</source>
        <translation>Keine zwei Eckpunkte liegen so nah beieinander.</translation>
    </message>
    <message>
        <source>The vertices that were close are now joined.</source>
        <translation>Die nahen Eckpunkte sind jetzt verbunden.</translation>
    </message>
    <message>
        <source>&amp;Weld</source>
        <translation>Versch&amp;weißen</translation>
    </message>
    <message>
        <source>Join vertices that are close: those of the selection, or with none, all.</source>
        <translation>Verbindet nahe Eckpunkte: die der Auswahl oder, ohne Auswahl, alle.</translation>
    </message>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Mesh</translation>
    </message>
    <message>
        <source>How close vertices must be to become one.</source>
        <translation>Wie nah Eckpunkte sein müssen, um eins zu werden.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::OptionField</name>
    <message>
        <source>On what is under it</source>
        <translation>Auf dem Untergrund</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Take the height of what is under it, and follow that when it changes.</source>
        <translation>Die Höhe des Untergrunds übernehmen und ihm bei Änderungen folgen.</translation>
    </message>
    <message>
        <source>Leave this to the program.</source>
        <translation>Dies dem Programm überlassen.</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>All that is in the scene. Double-click to look at a thing.</source>
        <translation>Alles in der Szene. Ein Doppelklick richtet den Blick darauf.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneCards</name>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Double-click a scene to open it. Drag it to change the order of play.</source>
        <translation>Ein Doppelklick öffnet eine Szene. Ziehen ändert die Reihenfolge.</translation>
    </message>
    <message>
        <source>Pins: %1</source>
        <translation>Pins: %1</translation>
    </message>
    <message>
        <source>No pins: the game stays here</source>
        <translation>Keine Pins: Das Spiel bleibt hier</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>No scenes yet. Choose New Scene or Add Scenes above.</source>
        <translation>Noch keine Szenen. Wählen Sie oben „Neue Szene“ oder „Szenen hinzufügen“.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneChooser</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneEditor</name>
    <message>
        <source>Add &amp;Pins</source>
        <translation>&amp;Pins hinzufügen</translation>
    </message>
    <message>
        <source>Click a surface to put a pin, or a rack of them, on it.</source>
        <translation>Ein Klick auf eine Oberfläche setzt einen Pin oder eine Aufstellung darauf.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Add pins like the selected bodies, beside them.</source>
        <translation>Fügt neben den ausgewählten Körpern gleiche Pins hinzu.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the selected pins.</source>
        <translation>Löscht die ausgewählten Pins.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All Pins</source>
        <translation>Alle Pin&amp;s auswählen</translation>
    </message>
    <message>
        <source>Make from the &amp;World Mesh</source>
        <translation>Aus dem &amp;Weltmesh erzeugen</translation>
    </message>
    <message>
        <source>Give the scene a collision mesh with the faces of its world mesh.</source>
        <translation>Gibt der Szene ein Kollisionsmesh mit den Flächen ihres Weltmeshs.</translation>
    </message>
    <message>
        <source>Use a &amp;Scaled Copy of the Mesh</source>
        <translation>&amp;Skalierte Mesh-Kopie verwenden</translation>
    </message>
    <message>
        <source>Write a copy of the mesh at the size of the sphere, and use that.</source>
        <translation>Schreibt eine Kopie des Meshs in der Größe der Kollisionskugel und verwendet sie.</translation>
    </message>
    <message>
        <source>&amp;Drop to the Surface</source>
        <translation>Auf die &amp;Oberfläche fallen lassen</translation>
    </message>
    <message>
        <source>Lay the selected bodies on the collision mesh.</source>
        <translation>Legt die ausgewählten Körper auf das Kollisionsmesh.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Put the Game&apos;s &amp;Camera Here</source>
        <translation>&amp;Kamera des Spiels hierher setzen</translation>
    </message>
    <message>
        <source>Move it to where you look from now.</source>
        <translation>Verschiebt sie dorthin, von wo Sie gerade schauen.</translation>
    </message>
    <message>
        <source>Move the Camera</source>
        <translation>Kamera verschieben</translation>
    </message>
    <message>
        <source>Make the Collision Mesh from the &amp;World Mesh</source>
        <translation>Kollisionsmesh aus dem &amp;Weltmesh erzeugen</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>S&amp;zene</translation>
    </message>
    <message>
        <source>Show the &amp;Collision Mesh</source>
        <translation>&amp;Kollisionsmesh zeigen</translation>
    </message>
    <message>
        <source>Draw its edges over the world mesh.</source>
        <translation>Zeichnet seine Kanten über das Weltmesh.</translation>
    </message>
    <message>
        <source>Show Collision Spheres</source>
        <translation>Kollisionskugeln zeigen</translation>
    </message>
    <message>
        <source>Draw the sphere that each body collides as.</source>
        <translation>Zeichnet die Kugel, als die jeder Körper kollidiert.</translation>
    </message>
    <message>
        <source>Show the Lower Bound</source>
        <translation>Untergrenze zeigen</translation>
    </message>
    <message>
        <source>Draw the height below which a body is off the field.</source>
        <translation>Zeichnet die Höhe, unter der ein Körper aus dem Spiel ist.</translation>
    </message>
    <message>
        <source>Look Through the Game&apos;s Camera</source>
        <translation>Durch die Kamera des Spiels schauen</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>In this scene</source>
        <translation>In dieser Szene</translation>
    </message>
    <message>
        <source>Add to the &amp;Level Set</source>
        <translation>Zum &amp;Levelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Put this scene on its folder&apos;s list, so that the game plays it.</source>
        <translation>Setzt diese Szene auf die Liste ihres Ordners, damit das Spiel sie spielt.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneInspector</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Edit: %1</source>
        <translation>Bearbeiten: %1</translation>
    </message>
    <message>
        <source>Open this mesh in its own tab.</source>
        <translation>Öffnet dieses Mesh in einem eigenen Reiter.</translation>
    </message>
    <message>
        <source>World mesh</source>
        <translation>Weltmesh</translation>
    </message>
    <message>
        <source>What the player sees.</source>
        <translation>Was der Spieler sieht.</translation>
    </message>
    <message>
        <source>Collision mesh</source>
        <translation>Kollisionsmesh</translation>
    </message>
    <message>
        <source>What the ball and the pins roll on. It may be the world mesh too.</source>
        <translation>Worauf Kugel und Pins rollen. Es darf auch das Weltmesh sein.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>A body whose centre is below this height is off the field.</source>
        <translation>Ein Körper, dessen Mitte unter dieser Höhe liegt, ist aus dem Spiel.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The colour behind everything.</source>
        <translation>Die Farbe hinter allem.</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>The colour of the countdown.</source>
        <translation>Die Farbe des Countdowns.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where its centre is. Z is up.</source>
        <translation>Wo die Mitte liegt. Z zeigt nach oben.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Of the sphere that collides. The mesh is drawn at its own size.</source>
        <translation>Der Kollisionskugel. Das Mesh wird in seiner eigenen Größe gezeichnet.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Relative to the other bodies.</source>
        <translation>Im Verhältnis zu den anderen Körpern.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>What it is drawn as.</source>
        <translation>Womit der Körper gezeichnet wird.</translation>
    </message>
    <message>
        <source>The mesh is not the size of the sphere.</source>
        <translation>Das Mesh hat nicht die Größe der Kollisionskugel.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneTrial</name>
    <message>
        <source>Throws</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Show the Last Throw&apos;s Trail</source>
        <translation>Spur des letzten Wurfs zeigen</translation>
    </message>
    <message>
        <source>Show a Good Player&apos;s Throws</source>
        <translation>Würfe eines guten Spielers zeigen</translation>
    </message>
    <message>
        <source>Draw how their paths spread, and where the ball falls off.</source>
        <translation>Zeigt, wie ihre Bahnen streuen und wo die Kugel herunterfällt.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SnapControls</name>
    <message>
        <source>S&amp;nap to the Grid</source>
        <translation>Am Raster e&amp;inrasten</translation>
    </message>
    <message>
        <source>Move by whole steps, turn by 15° and scale by tenths. Hold Ctrl in a drag for the opposite.</source>
        <translation>Verschiebt in ganzen Schritten, dreht um 15° und skaliert in Zehnteln. Strg beim Ziehen kehrt das um.</translation>
    </message>
    <message>
        <source>Snap to Vertices</source>
        <translation>An Eckpunkten einrasten</translation>
    </message>
    <message>
        <source>What you drag jumps to the vertex under the pointer, or in line with it.</source>
        <translation>Was Sie ziehen, springt zum Eckpunkt unter dem Zeiger oder auf eine Linie mit ihm.</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>An Oberflächen einrasten</translation>
    </message>
    <message>
        <source>What you drag by its centre stands on the surface under it.</source>
        <translation>Was Sie an der Mitte ziehen, steht auf der Oberfläche darunter.</translation>
    </message>
    <message>
        <source>Snapping step</source>
        <translation>Rasterschritt</translation>
    </message>
    <message>
        <source>The step that moves snap to.</source>
        <translation>Der Schritt, in dem Verschiebungen einrasten.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ThrowChart</name>
    <message>
        <source>Map of throws</source>
        <translation>Karte der Würfe</translation>
    </message>
    <message>
        <source>Direction across, speed up. Click a throw to play it.</source>
        <translation>Richtung nach rechts, Tempo nach oben. Ein Klick spielt den Wurf.</translation>
    </message>
    <message>
        <source>%L1° at a speed of %L2</source>
        <translation>%L1° mit Tempo %L2</translation>
    </message>
    <message>
        <source>%1: not tried yet</source>
        <translation>%1: noch nicht versucht</translation>
    </message>
    <message>
        <source>%1: %2 of %3 down</source>
        <translation>%1: %2 von %3 gefallen</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>direction →   speed ↑</source>
        <translation>Richtung →   Tempo ↑</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>Pins</translation>
    </message>
    <message>
        <source>Click to play it.</source>
        <translation>Ein Klick spielt ihn.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ThrowsPanel</name>
    <message>
        <source>Try throws in the background after each edit. Turn it off to stop.</source>
        <translation>Probiert nach jeder Änderung im Hintergrund Würfe aus. Zum Anhalten ausschalten.</translation>
    </message>
    <message>
        <source>Play the &amp;Best</source>
        <translation>&amp;Besten spielen</translation>
    </message>
    <message>
        <source>Play the fewest throws found that clear the scene, else the best throw.</source>
        <translation>Spielt die wenigsten gefundenen Würfe, die die Szene abräumen, sonst den besten Wurf.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Searching: %L1 tried…</source>
        <translation>Suche: %L1 versucht…</translation>
    </message>
    <message>
        <source>The search is off.</source>
        <translation>Die Suche ist aus.</translation>
    </message>
    <message>
        <source>&amp;Search for Throws</source>
        <translation>Würfe s&amp;uchen</translation>
    </message>
    <message>
        <source>Throw as a &amp;Good Player Aims</source>
        <translation>Wie ein guter Spieler &amp;zielen</translation>
    </message>
    <message>
        <source>Play the aim that downs most pins on average, for a hand that errs by 1° and 5%.</source>
        <translation>Spielt den Wurf, der im Mittel die meisten Pins trifft, wenn die Hand um 1° und 5 % irrt.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::VectorField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>The arrows move a cross, Enter clicks there or drags while it is held, and Ctrl with an arrow orbits.</source>
        <translation>Die Pfeile bewegen ein Kreuz, Enter klickt dort oder zieht, solange es gedrückt ist, und Strg mit einem Pfeil dreht die Ansicht.</translation>
    </message>
    <message>
        <source>View from the top</source>
        <translation>Ansicht von oben</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ViewportEditor</name>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Select, and drag the arrows.</source>
        <translation>Auswählen und die Pfeile ziehen.</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Select, and drag the rings.</source>
        <translation>Auswählen und die Ringe ziehen.</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Select, and drag the handles to resize.</source>
        <translation>Auswählen und zum Skalieren die Griffe ziehen.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>The Game&apos;s Look</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>The file&apos;s colours, on the front of each face alone.</source>
        <translation>Die Farben der Datei, nur auf der Vorderseite jeder Fläche.</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>Schattiert</translation>
    </message>
    <message>
        <source>Both sides of each face, lit so that shape shows.</source>
        <translation>Beide Seiten jeder Fläche, so beleuchtet, dass die Form hervortritt.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>The edges alone.</source>
        <translation>Nur die Kanten.</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>Auswahl &amp;einpassen</translation>
    </message>
    <message>
        <source>With nothing selected, show everything.</source>
        <translation>Ohne Auswahl wird alles gezeigt.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>From the Front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>From the Side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>From the Top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>In Perspective</source>
        <translation>In Perspektive</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Tint &amp;Back Faces</source>
        <translation>Rückseiten &amp;tönen</translation>
    </message>
    <message>
        <source>Stripe the sides that the game does not draw.</source>
        <translation>Schraffiert die Seiten, die das Spiel nicht zeichnet.</translation>
    </message>
    <message>
        <source>Show Normals</source>
        <translation>Normalen zeigen</translation>
    </message>
    <message>
        <source>Draw each face&apos;s NORM, which the game collides by.</source>
        <translation>Zeichnet die NORM jeder Fläche, nach der das Spiel Kollisionen berechnet.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Shadows and Drop Lines</source>
        <translation>Schatten und Lotlinien</translation>
    </message>
    <message>
        <source>Show what each thing is straight above.</source>
        <translation>Zeigt, worüber jedes Ding senkrecht steht.</translation>
    </message>
    <message>
        <source>Top View Beside</source>
        <translation>Draufsicht daneben</translation>
    </message>
    <message>
        <source>Show a second view, from the top. The tools work in both.</source>
        <translation>Zeigt eine zweite Ansicht, von oben. Die Werkzeuge wirken in beiden.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::Adviser</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>Tipp wird gesucht…</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>Diese Karte ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>The solver found no way from here within its limits.</source>
        <translation>Der Löser hat innerhalb seiner Grenzen keinen Weg von hier gefunden.</translation>
    </message>
    <message>
        <source>Hint: press left.</source>
        <translation>Tipp: nach links.</translation>
    </message>
    <message>
        <source>Hint: press right.</source>
        <translation>Tipp: nach rechts.</translation>
    </message>
    <message>
        <source>Hint: press up.</source>
        <translation>Tipp: nach oben.</translation>
    </message>
    <message>
        <source>Hint: press down.</source>
        <translation>Tipp: nach unten.</translation>
    </message>
    <message numerus="yes">
        <source>It can be won in %n more move(s).</source>
        <translation>
            <numerusform>In %n weiteren Zug zu gewinnen.</numerusform>
            <numerusform>In %n weiteren Zügen zu gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost.</source>
        <translation>Diese Stellung ist verloren.</translation>
    </message>
    <message>
        <source>Take back some moves.</source>
        <translation>Nehmen Sie einige Züge zurück.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Dieses Level ist nicht zu gewinnen.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::AnalysisLine</name>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>Looking closer…</source>
        <translation>Wird genauer untersucht…</translation>
    </message>
    <message>
        <source>How hard the level is for a person, from 0 to 100. It was fitted on Sokoban levels that people played. “About” marks an estimate, for a large level.</source>
        <translation>Wie schwer das Level für einen Menschen ist, von 0 bis 100. Der Wert ist an Sokoban-Level angepasst, die Menschen gespielt haben. „Etwa“ kennzeichnet eine Schätzung bei einem großen Level.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::AnalysisMarker</name>
    <message>
        <source>Show &amp;Needless Boxes and Floor</source>
        <translation>Überflüssige &amp;Kisten und Boden zeigen</translation>
    </message>
    <message>
        <source>&amp;Remove Needless Boxes and Floor</source>
        <translation>Überflüssige Kisten und Boden ent&amp;fernen</translation>
    </message>
    <message>
        <source>Take the needless boxes away, and put walls on the needless floor.</source>
        <translation>Nimmt die überflüssigen Kisten weg und setzt Wände auf den überflüssigen Boden.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%n needless</source>
        <translation>
            <numerusform>%n überflüssig</numerusform>
            <numerusform>%n überflüssig</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Needless Boxes and Floor</source>
        <translation>Überflüssige Kisten und Boden entfernen</translation>
    </message>
    <message>
        <source>Mark what the level is no easier without.</source>
        <translation>Markieren, ohne was das Level nicht leichter ist.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BackwardDriver</name>
    <message>
        <source>A map can be designed backward only in games where boxes are pushed and nothing else.</source>
        <translation>Rückwärts entwerfen lässt sich eine Karte nur in Spielen, in denen Kisten ausschließlich geschoben werden.</translation>
    </message>
    <message>
        <source>The hero cannot walk there.</source>
        <translation>Der Held kann nicht dorthin gehen.</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>Der Spieler kann nicht dorthin gehen.</translation>
    </message>
    <message>
        <source>No way was found to pull the box there.</source>
        <translation>Es wurde kein Weg gefunden, die Kiste dorthin zu ziehen.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BoardDriver</name>
    <message>
        <source>This box cannot be moved from here.</source>
        <translation>Diese Kiste lässt sich von hier aus nicht bewegen.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BoardPlayPane</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>Zug zu&amp;rücknehmen</translation>
    </message>
    <message>
        <source>Ctrl+Z or Backspace in the pane.</source>
        <translation>Strg+Z oder Rücktaste im Probespiel.</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Ctrl+Y in the pane.</source>
        <translation>Strg+Y im Probespiel.</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Moves</source>
        <translation>Züge &amp;abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Play the Moves &amp;Again</source>
        <translation>Züge &amp;erneut abspielen</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Wechsel</numerusform>
            <numerusform>%n Wechsel</numerusform>
        </translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>Am Zug: %1.</translation>
    </message>
    <message>
        <source>Rules and notices</source>
        <translation>Regeln und Hinweise</translation>
    </message>
    <message>
        <source>A new best! %1</source>
        <translation>Neuer Bestwert! %1</translation>
    </message>
    <message>
        <source>A new best by moves! %1</source>
        <translation>Neuer Bestwert nach Zügen! %1</translation>
    </message>
    <message>
        <source>A new best by pushes! %1</source>
        <translation>Neuer Bestwert nach Schüben! %1</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>Gelöst! %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>R in the pane.</source>
        <translation>R im Probespiel.</translation>
    </message>
    <message>
        <source>Bookmarks, your wins, and other things to do with the moves.</source>
        <translation>Lesezeichen, Ihre Siege und was sich sonst mit den Zügen tun lässt.</translation>
    </message>
    <message>
        <source>This position can be won. Pull on, or make it the start.</source>
        <translation>Diese Stellung lässt sich gewinnen. Ziehen Sie weiter, oder machen Sie sie zum Start.</translation>
    </message>
    <message>
        <source>This is the solved position. Click where the game is to end, then pull the boxes away.</source>
        <translation>Das ist die gelöste Stellung. Klicken Sie dorthin, wo das Spiel enden soll, und ziehen Sie dann die Kisten weg.</translation>
    </message>
    <message>
        <source>The start is solved already. Design Backward (Ctrl+Shift+B) pulls the boxes away.</source>
        <translation>Der Start ist schon gelöst. „Rückwärts entwerfen“ (Strg+Umschalt+B) zieht die Kisten weg.</translation>
    </message>
    <message numerus="yes">
        <source>Backward: %n pull(s)</source>
        <translation>
            <numerusform>Rückwärts: %n-mal gezogen</numerusform>
            <numerusform>Rückwärts: %n-mal gezogen</numerusform>
        </translation>
    </message>
    <message>
        <source>End of the replay: %1</source>
        <translation>Ende der Wiedergabe: %1</translation>
    </message>
    <message>
        <source>Backward: Arrows pull, and with Shift only walk. Or click a box, then where it goes. Ctrl+Enter makes the start.</source>
        <translation>Rückwärts: Pfeile ziehen, mit Umschalt nur gehen. Oder Kiste anklicken, dann ihr Ziel. Strg+Eingabe macht den Start.</translation>
    </message>
    <message>
        <source>Play: Arrows move. Click to walk; click a box, then where it goes. Ctrl+Z takes back, and Esc leaves.</source>
        <translation>Spiel: Pfeile bewegen. Klick zum Gehen; Kiste anklicken, dann ihr Ziel. Strg+Z nimmt zurück, Esc beendet.</translation>
    </message>
    <message>
        <source>Tab picks a hero.</source>
        <translation>Tab wählt den Helden.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BoardView</name>
    <message>
        <source>All colours and pieces</source>
        <translation>Alle Farben und Figuren</translation>
    </message>
    <message>
        <source>Six races by ten colours, or Sokoban&apos;s five pieces.</source>
        <translation>Sechs Figurentypen in zehn Farben oder die fünf Figuren von Sokoban.</translation>
    </message>
    <message>
        <source>&amp;Wall In the Floor</source>
        <translation>Boden &amp;ummauern</translation>
    </message>
    <message>
        <source>Put walls round the selection, or round the floor that the pieces stand on.</source>
        <translation>Setzt Wände um die Auswahl oder um den Boden, auf dem die Figuren stehen.</translation>
    </message>
    <message>
        <source>Wall In</source>
        <translation>Ummauern</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Zuschneiden</translation>
    </message>
    <message>
        <source>Recolour the &amp;Selection</source>
        <translation>Auswahl um&amp;färben</translation>
    </message>
    <message>
        <source>Make It %1</source>
        <translation>In %1 umfärben</translation>
    </message>
    <message>
        <source>Select the pieces first.</source>
        <translation>Wählen Sie zuerst die Figuren aus.</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>This map borrows the board of map %1 in %2.</source>
        <translation>Diese Karte leiht das Brett von Karte %1 in %2.</translation>
    </message>
    <message>
        <source>Go to the original</source>
        <translation>Zum Original</translation>
    </message>
    <message>
        <source>Make a copy here</source>
        <translation>Hier Kopie anlegen</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Brett kopieren</translation>
    </message>
    <message>
        <source>This map has no rows.</source>
        <translation>Diese Karte hat keine Zeilen.</translation>
    </message>
    <message>
        <source>Give it a room</source>
        <translation>Raum anlegen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Cut off the bare floor round the walls.</source>
        <translation>Schneidet den leeren Boden um die Wände ab.</translation>
    </message>
    <message>
        <source>This level has no rows.</source>
        <translation>Dieses Level hat keine Zeilen.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CollectionEditor</name>
    <message>
        <source>&amp;Collection</source>
        <translation>Sa&amp;mmlung</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>Gewand</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Dresses</source>
        <translation>Gewänder</translation>
    </message>
    <message>
        <source>&amp;Title, Credits and Game</source>
        <translation>&amp;Titel, Urheber und Spiel</translation>
    </message>
    <message>
        <source>&amp;Dresses</source>
        <translation>Ge&amp;wänder</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Games and &amp;Albums</source>
        <translation>S&amp;piele und Alben</translation>
    </message>
    <message>
        <source>Those that this file defines.</source>
        <translation>Die, die diese Datei definiert.</translation>
    </message>
    <message>
        <source>Add to A&amp;lbum…</source>
        <translation>Zum Album &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>List this collection in an album, so that the game offers it.</source>
        <translation>Nimmt diese Sammlung in ein Album auf, damit das Spiel sie anbietet.</translation>
    </message>
    <message>
        <source>&amp;Image for This Cell…</source>
        <translation>&amp;Bild für dieses Feld…</translation>
    </message>
    <message>
        <source>For the top piece of the cell that was last clicked. An image can be dropped there too.</source>
        <translation>Für die oberste Figur des zuletzt angeklickten Feldes. Ein Bild lässt sich auch dort ablegen.</translation>
    </message>
    <message>
        <source>Image for This Cell</source>
        <translation>Bild für dieses Feld</translation>
    </message>
    <message>
        <source>&amp;Dress</source>
        <translation>&amp;Gewand</translation>
    </message>
    <message>
        <source>It stands in for images that are missing.</source>
        <translation>Er ersetzt fehlende Bilder.</translation>
    </message>
    <message>
        <source>Show the &amp;Built-in Skin Alone</source>
        <translation>Nur den &amp;eingebauten Skin zeigen</translation>
    </message>
    <message>
        <source>In place of the dress. Each of its colours has a mark.</source>
        <translation>Anstelle des Gewands. Jede seiner Farben hat ein Zeichen.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>Title and &amp;Game of All Maps</source>
        <translation>Titel und Spiel a&amp;ller Karten</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Title and Author of the Co&amp;llection</source>
        <translation>Titel und Autor der Samm&amp;lung</translation>
    </message>
    <message>
        <source>&amp;Title and Author</source>
        <translation>&amp;Titel und Autor</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CollectionSet</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n Schub</numerusform>
            <numerusform>%n Schübe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s)</source>
        <translation>
            <numerusform>%n Interaktion</numerusform>
            <numerusform>%n Interaktionen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ConversionNotice</name>
    <message>
        <source>Convert to Colorban</source>
        <translation>In Colorban umwandeln</translation>
    </message>
    <message>
        <source>Open a copy that can have colours, other rules and pictures of its own. This file stays as it is.</source>
        <translation>Öffnet eine Kopie, die Farben, andere Regeln und eigene Bilder haben kann. Diese Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>This file is now Colorban&apos;s, and other Sokoban programs may misread it.</source>
        <translation>Dies ist jetzt eine Colorban-Datei, die andere Sokoban-Programme falsch lesen können.</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Wird umgewandelt…</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CreditRows</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Add a Credit</source>
        <translation>Angabe hinzufügen</translation>
    </message>
    <message>
        <source>A description, a licence, a date, or another credit.</source>
        <translation>Eine Beschreibung, eine Lizenz, ein Datum oder eine andere Angabe.</translation>
    </message>
    <message>
        <source>Leave it empty to take the credit away.</source>
        <translation>Leer lassen, um die Angabe zu entfernen.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CurveView</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Schwierigkeitskurve</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>nicht bewertet</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>It is much harder than those before it.</source>
        <translation>Es ist viel schwerer als die davor.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DesignActions</name>
    <message>
        <source>Design &amp;Backward</source>
        <translation>&amp;Rückwärts entwerfen</translation>
    </message>
    <message>
        <source>Start from the solved position and pull the boxes away. Wherever you stop can be won.</source>
        <translation>Von der gelösten Stellung aus die Kisten wegziehen. Jede Stellung, bei der Sie aufhören, lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>Make &amp;This Position the Start</source>
        <translation>&amp;Diese Stellung zum Start machen</translation>
    </message>
    <message>
        <source>Swap Boxes and Targets</source>
        <translation>Kisten und Ziele tauschen</translation>
    </message>
    <message>
        <source>Swap Boxes and Goals</source>
        <translation>Kisten und Ziele tauschen</translation>
    </message>
    <message>
        <source>Make This the Start</source>
        <translation>Zum Start machen</translation>
    </message>
    <message>
        <source>Make the Re&amp;verse Map</source>
        <translation>&amp;Umkehrkarte erzeugen</translation>
    </message>
    <message>
        <source>From a won position: a map that is played back to the start, by pulling.</source>
        <translation>Aus einer gewonnenen Stellung: eine Karte, die durch Ziehen zum Start zurückgespielt wird.</translation>
    </message>
    <message>
        <source>Use Position as Start</source>
        <translation>Stellung als Start verwenden</translation>
    </message>
    <message numerus="yes">
        <source>This is now the start, and its solution of %n move(s) is stored.</source>
        <translation>
            <numerusform>Das ist jetzt der Start, und seine Lösung mit %n Zug ist gespeichert.</numerusform>
            <numerusform>Das ist jetzt der Start, und seine Lösung mit %n Zügen ist gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the Reverse Map</source>
        <translation>Umkehrkarte erzeugen</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DressActions</name>
    <message>
        <source>&amp;Rename the Dress…</source>
        <translation>Gewand &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete the Dress</source>
        <translation>Gewand &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Dress</source>
        <translation>Gewand löschen</translation>
    </message>
    <message>
        <source>&amp;Choose the Dress</source>
        <translation>Gewand &amp;wählen</translation>
    </message>
    <message>
        <source>The game will start with this one.</source>
        <translation>Das Spiel beginnt mit diesem.</translation>
    </message>
    <message>
        <source>Choose Dress</source>
        <translation>Gewand wählen</translation>
    </message>
    <message>
        <source>&amp;New Dress…</source>
        <translation>&amp;Neues Gewand…</translation>
    </message>
    <message>
        <source>D&amp;uplicate the Dress…</source>
        <translation>Gewand &amp;duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Skins…</source>
        <translation>&amp;Skins…</translation>
    </message>
    <message>
        <source>Look through the skins, and give one to the dress.</source>
        <translation>Die Skins durchsehen und dem Gewand einen geben.</translation>
    </message>
    <message>
        <source>My Images for &amp;All Maps…</source>
        <translation>Meine Bilder für &amp;alle Karten…</translation>
    </message>
    <message>
        <source>Choose files that are named for their pieces, such as box.png or hero_a.png.</source>
        <translation>Wählen Sie Dateien, die nach ihren Figuren heißen, etwa box.png oder hero_a.png.</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s F&amp;older…</source>
        <translation>Spiel&amp;ordner wählen…</translation>
    </message>
    <message>
        <source>The folder that holds “def”, with its albums and skins.</source>
        <translation>Der Ordner, der „def“ mit den Alben und Skins enthält.</translation>
    </message>
    <message>
        <source>Change Dress</source>
        <translation>Gewand ändern</translation>
    </message>
    <message>
        <source>In pixels:</source>
        <translation>In Pixeln:</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>Text:</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Start from the album&apos;s dress:</source>
        <translation>Von diesem Gewand des Albums ausgehen:</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>An album can use only images from within the game&apos;s folder. Put it in a skin first.</source>
        <translation>Ein Album kann nur Bilder aus dem Spielordner verwenden. Legen Sie das Bild zuerst in einen Skin.</translation>
    </message>
    <message>
        <source>Images Named hero, box, target, wall, ground, background, or Like box_a</source>
        <translation>Bilder namens hero, box, target, wall, ground, background oder wie box_a</translation>
    </message>
    <message>
        <source>These are named for no piece of the maps, and were not used: %1. Name an image hero, box, target, htarget, wall, ground or background, or for one colour, like box_a.</source>
        <translation>Diese heißen nach keiner Figur der Karten und wurden nicht verwendet: %1. Nennen Sie ein Bild hero, box, target, htarget, wall, ground oder background, oder für eine Farbe etwa box_a.</translation>
    </message>
    <message>
        <source>Set Images</source>
        <translation>Bilder setzen</translation>
    </message>
    <message>
        <source>All maps use %1.</source>
        <translation>Alle Karten verwenden %1.</translation>
    </message>
    <message>
        <source>Duplicate Dress</source>
        <translation>Gewand duplizieren</translation>
    </message>
    <message>
        <source>New Dress</source>
        <translation>Neues Gewand</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Schlüssel:</translation>
    </message>
    <message>
        <source>Rename Dress</source>
        <translation>Gewand umbenennen</translation>
    </message>
    <message>
        <source>A skin is a folder of images in the game&apos;s folder.</source>
        <translation>Ein Skin ist ein Ordner mit Bildern im Spielordner.</translation>
    </message>
    <message>
        <source>Choose that folder: the one that holds “def”, or one to make it in.</source>
        <translation>Wählen Sie den Spielordner: den, der „def“ enthält, oder einen, in dem es angelegt werden soll.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Set Skin</source>
        <translation>Skin ändern</translation>
    </message>
    <message>
        <source>The Game&apos;s Folder</source>
        <translation>Der Spielordner</translation>
    </message>
    <message>
        <source>%1 holds no albums or skins.</source>
        <translation>%1 enthält keine Alben oder Skins.</translation>
    </message>
    <message>
        <source>The game&apos;s folder has them in “def”.</source>
        <translation>Der Spielordner hat sie in „def“.</translation>
    </message>
    <message>
        <source>Start a New One Here</source>
        <translation>Hier einen neuen anlegen</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DressInspector</name>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Override the selected field.</source>
        <translation>Überschreibt das ausgewählte Feld.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Take this file&apos;s own value away, so that the inherited one holds.</source>
        <translation>Entfernt den eigenen Wert dieser Datei, sodass der geerbte gilt.</translation>
    </message>
    <message>
        <source>Where changes go</source>
        <translation>Wohin Änderungen gehen</translation>
    </message>
    <message>
        <source>Tile size, colours and names always go in the file&apos;s own album, which is made when it is needed.</source>
        <translation>Kachelgröße, Farben und Namen kommen immer in das eigene Album der Datei, das bei Bedarf angelegt wird.</translation>
    </message>
    <message>
        <source>For this map</source>
        <translation>Für diese Karte</translation>
    </message>
    <message>
        <source>For the album</source>
        <translation>Für das Album</translation>
    </message>
    <message>
        <source>The dress&apos;s fields</source>
        <translation>Die Felder des Gewands</translation>
    </message>
    <message>
        <source>Double-click a row to override it.</source>
        <translation>Ein Doppelklick auf eine Zeile überschreibt ihren Wert.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>%1 cannot be shown. The built-in skin stands in for a piece.</source>
        <translation>%1 kann nicht gezeigt werden. Bei einer Figur springt der eingebaute Skin ein.</translation>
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
        <source>Drop an image here to use it.</source>
        <translation>Legen Sie hier ein Bild ab, um es zu verwenden.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DressStrip</name>
    <message>
        <source>Dresses</source>
        <translation>Gewänder</translation>
    </message>
    <message>
        <source>Click a dress to see the map in it.</source>
        <translation>Klicken Sie auf ein Gewand, um die Karte darin zu sehen.</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>verfügbar</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DuplicatesDialog</name>
    <message>
        <source>Looking for duplicates…</source>
        <translation>Duplikate werden gesucht…</translation>
    </message>
    <message>
        <source>This file has no duplicates. Open a folder to search its other files too.</source>
        <translation>Diese Datei hat keine Duplikate. Öffnen Sie einen Ordner, um auch dessen andere Dateien zu durchsuchen.</translation>
    </message>
    <message>
        <source>There are no duplicates, in this file or in the project&apos;s folder.</source>
        <translation>Es gibt keine Duplikate, weder in dieser Datei noch im Ordner des Projekts.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Tick the copies that should go.</source>
        <translation>Haken Sie die Kopien an, die weg sollen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Remove These</source>
        <translation>Diese entfernen</translation>
    </message>
    <message>
        <source>Another file opens in a tab, where you can undo this or save it.</source>
        <translation>Eine andere Datei öffnet sich in einem Tab, wo Sie das rückgängig machen oder speichern können.</translation>
    </message>
    <message>
        <source>Tick All but the First</source>
        <translation>Alle außer dem ersten anhaken</translation>
    </message>
    <message>
        <source>Keep one of each, and tick the copies in other files too.</source>
        <translation>Je eines behalten und auch die Kopien in anderen Dateien anhaken.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) can be found more than once. Tick the copies that should go.</source>
        <translation>
            <numerusform>%n Level kommt mehrmals vor. Haken Sie die Kopien an, die entfernt werden sollen.</numerusform>
            <numerusform>%n Level kommen mehrmals vor. Haken Sie die Kopien an, die entfernt werden sollen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) can be found more than once. The copies within this file are ticked.</source>
        <translation>
            <numerusform>%n Level kommt mehrmals vor. Die Kopien innerhalb dieser Datei sind angehakt.</numerusform>
            <numerusform>%n Level kommen mehrmals vor. Die Kopien innerhalb dieser Datei sind angehakt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Diese Datei</translation>
    </message>
    <message>
        <source>An SLC file is not edited in place, so nothing can be removed from it.</source>
        <translation>Eine SLC-Datei wird nicht direkt bearbeitet, daher lässt sich nichts aus ihr entfernen.</translation>
    </message>
    <message>
        <source>Remove These (%1)</source>
        <translation>Diese entfernen (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n duplicate(s).</source>
        <translation>
            <numerusform>%n Duplikat entfernt.</numerusform>
            <numerusform>%n Duplikate entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Duplicates</source>
        <translation>Duplikate entfernen</translation>
    </message>
    <message>
        <source>%1 has changed since the search, so nothing was removed from it.</source>
        <translation>%1 hat sich seit der Suche geändert, daher wurde daraus nichts entfernt.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::EnvelopePage</name>
    <message>
        <source>Games and albums of this file</source>
        <translation>Spiele und Alben dieser Datei</translation>
    </message>
    <message>
        <source>Games and albums</source>
        <translation>Spiele und Alben</translation>
    </message>
    <message>
        <source>A game is rules. An album is a game with dresses and collections.</source>
        <translation>Ein Spiel besteht aus Regeln. Ein Album ist ein Spiel mit Gewändern und Sammlungen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete Definition</source>
        <translation>Definition löschen</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Neues Album…</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the game&apos;s menus call it.</source>
        <translation>Wie es in den Menüs des Spiels heißt.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>The rules that the album&apos;s maps are played by.</source>
        <translation>Die Regeln, nach denen die Karten des Albums gespielt werden.</translation>
    </message>
    <message>
        <source>Dresses from</source>
        <translation>Gewänder aus</translation>
    </message>
    <message>
        <source>The album whose dresses this one starts with.</source>
        <translation>Das Album, von dessen Gewändern dieses ausgeht.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Umformung</translation>
    </message>
    <message>
        <source>A change to the whole matrix of the base game, such as that pushes become pulls.</source>
        <translation>Eine Änderung der ganzen Matrix des Basisspiels, etwa dass aus Schieben Ziehen wird.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>The files that the album offers. Double-click to open one.</source>
        <translation>Die Dateien, die das Album anbietet. Ein Doppelklick öffnet eine.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Collection</source>
        <translation>Sammlung entfernen</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>New Album</source>
        <translation>Neues Album</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Schlüssel:</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>Album ändern</translation>
    </message>
    <message>
        <source>Save this file in def/albums in the game&apos;s folder first, or choose that folder.</source>
        <translation>Speichern Sie diese Datei zuerst unter def/albums im Spielordner, oder wählen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>Add a Collection</source>
        <translation>Sammlung hinzufügen</translation>
    </message>
    <message>
        <source>Add Collection</source>
        <translation>Sammlung hinzufügen</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Album %1</source>
        <translation>Album %1</translation>
    </message>
    <message>
        <source>This file defines none yet.</source>
        <translation>Diese Datei definiert noch keine.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A collection on the web</source>
        <translation>Eine Sammlung im Web</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ExportActions</name>
    <message>
        <source>Copy as a P&amp;icture</source>
        <translation>Als B&amp;ild kopieren</translation>
    </message>
    <message>
        <source>As it is shown, with what is drawn of its solution.</source>
        <translation>So, wie es gezeigt wird, samt der eingezeichneten Lösung.</translation>
    </message>
    <message>
        <source>As a gamion, or in a Sokoban program&apos;s .sok, .xsb or .slc.</source>
        <translation>Als Gamion oder als .sok, .xsb oder .slc für ein Sokoban-Programm.</translation>
    </message>
    <message>
        <source>As .sok with the solutions, as .xsb without them, or as .slc.</source>
        <translation>Als .sok mit den Lösungen, als .xsb ohne sie oder als .slc.</translation>
    </message>
    <message>
        <source>E&amp;xport All Maps…</source>
        <translation>Alle Karten e&amp;xportieren…</translation>
    </message>
    <message>
        <source>E&amp;xport All Levels…</source>
        <translation>Alle Level e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export the Selected Maps…</source>
        <translation>Ausgewählte Karten exportieren…</translation>
    </message>
    <message>
        <source>Export the Selected Levels…</source>
        <translation>Ausgewählte Level exportieren…</translation>
    </message>
    <message>
        <source>Export a Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Export a Contact Sheet…</source>
        <translation>Übersichtsblatt exportieren…</translation>
    </message>
    <message>
        <source>All levels, or those selected if they are several: in one PNG, or on the pages of a PDF.</source>
        <translation>Alle Level oder die ausgewählten, wenn es mehrere sind: in einem PNG oder auf den Seiten eines PDFs.</translation>
    </message>
    <message>
        <source>Export Maps</source>
        <translation>Karten exportieren</translation>
    </message>
    <message>
        <source>Export Levels</source>
        <translation>Level exportieren</translation>
    </message>
    <message>
        <source>Export a Contact Sheet</source>
        <translation>Übersichtsblatt exportieren</translation>
    </message>
    <message>
        <source>Copied a picture of %1 × %2 pixels.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::GenerateDialog</name>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>Levels erzeugen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Make new levels in place of those that are not ticked.</source>
        <translation>Neue Levels anstelle der nicht angehakten erzeugen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Click a picture to play the level. Tick the ones to keep.</source>
        <translation>Ein Klick auf ein Bild spielt das Level. Haken Sie an, welche Sie behalten wollen.</translation>
    </message>
    <message>
        <source>Breeding rooms…</source>
        <translation>Räume werden gezüchtet…</translation>
    </message>
    <message>
        <source>No level was found. Try a larger room, or another number of boxes.</source>
        <translation>Kein Level gefunden. Versuchen Sie einen größeren Raum oder eine andere Zahl von Kisten.</translation>
    </message>
    <message numerus="yes">
        <source>%n new level(s).</source>
        <translation>
            <numerusform>%n neues Level.</numerusform>
            <numerusform>%n neue Levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Keep This Level</source>
        <translation>Dieses Level &amp;behalten</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep %n Level(s)</source>
        <translation>
            <numerusform>%n Level &amp;behalten</numerusform>
            <numerusform>%n Levels &amp;behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Generated Levels</source>
        <translation>Erzeugte Levels behalten</translation>
    </message>
    <message>
        <source>Keep the ticked levels?</source>
        <translation>Die angehakten Levels behalten?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>G&amp;enerate Levels…</source>
        <translation>Levels er&amp;zeugen…</translation>
    </message>
    <message>
        <source>Have new levels made, play them, and keep those you like.</source>
        <translation>Neue Levels erzeugen lassen, spielen und die besten behalten.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::LevelGallery</name>
    <message>
        <source>Generated levels</source>
        <translation>Erzeugte Levels</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::LiveShortener</name>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Shorten Solutions</source>
        <translation>Lösungen kürzen</translation>
    </message>
    <message>
        <source>It cannot be won.</source>
        <translation>Es ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>No solution was found within the limits.</source>
        <translation>Innerhalb der Grenzen wurde keine Lösung gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s)</source>
        <translation>
            <numerusform>%n Interaktion</numerusform>
            <numerusform>%n Interaktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n Schub</numerusform>
            <numerusform>%n Schübe</numerusform>
        </translation>
    </message>
    <message>
        <source>Shortened from %1 to %2.</source>
        <translation>Von %1 auf %2 gekürzt.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Gelöst: %1.</translation>
    </message>
    <message>
        <source>Looking for fewer than %1…</source>
        <translation>Suche nach weniger als %1…</translation>
    </message>
    <message>
        <source>It stays at %1.</source>
        <translation>Unverändert: %1.</translation>
    </message>
    <message>
        <source>No solution is shorter.</source>
        <translation>Keine Lösung ist kürzer.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) fewer</source>
        <translation>
            <numerusform>%n Zug weniger</numerusform>
            <numerusform>%n Züge weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s) fewer</source>
        <translation>
            <numerusform>%n Interaktion weniger</numerusform>
            <numerusform>%n Interaktionen weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) fewer</source>
        <translation>
            <numerusform>%n Schub weniger</numerusform>
            <numerusform>%n Schübe weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 shortened</source>
        <translation>%1 gekürzt</translation>
    </message>
    <message>
        <source>%1 newly solved</source>
        <translation>%1 neu gelöst</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MapForm</name>
    <message>
        <source>Heroes take turns</source>
        <translation>Helden wechseln sich ab</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>What other maps and scripts call this one.</source>
        <translation>Wie andere Karten und Skripte diese Karte nennen.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>The album or game whose rules and dresses this map has.</source>
        <translation>Das Album oder Spiel, dessen Regeln und Gewänder diese Karte hat.</translation>
    </message>
    <message>
        <source>Multiplayer</source>
        <translation>Mehrspieler</translation>
    </message>
    <message>
        <source>After each move, the turn passes to a hero of the next colour.</source>
        <translation>Nach jedem Zug ist ein Held der nächsten Farbe an der Reihe.</translation>
    </message>
    <message>
        <source>Set Credit</source>
        <translation>Angabe ändern</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Schlüssel ändern</translation>
    </message>
    <message>
        <source>Set Game</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>Set Multiplayer</source>
        <translation>Mehrspieler umschalten</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>The album or game of the maps that name none. It is written in the file.</source>
        <translation>Das Album oder Spiel der Karten, die keines nennen. Es steht in der Datei.</translation>
    </message>
    <message>
        <source>Try as</source>
        <translation>Testen als</translation>
    </message>
    <message>
        <source>Shows and plays the collection in another album, and leaves the file as it is.</source>
        <translation>Zeigt und spielt die Sammlung in einem anderen Album, ohne die Datei zu ändern.</translation>
    </message>
    <message>
        <source>As the collection: %1</source>
        <translation>Wie die Sammlung: %1</translation>
    </message>
    <message>
        <source>What the file says</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>The game&apos;s folder is not known, so maps wear the built-in skin.</source>
        <translation>Der Spielordner ist unbekannt, daher tragen die Karten den eingebauten Skin.</translation>
    </message>
    <message>
        <source>The game&apos;s folder is %1.</source>
        <translation>Der Spielordner ist %1.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MapList</name>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Drag maps to reorder them. The right button offers more.</source>
        <translation>Ziehen Sie Karten, um sie umzuordnen. Die rechte Maustaste bietet mehr.</translation>
    </message>
    <message>
        <source>Delete Maps</source>
        <translation>Karten löschen</translation>
    </message>
    <message>
        <source>&amp;New Map</source>
        <translation>&amp;Neue Karte</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>D&amp;uplicate Maps</source>
        <translation>Karten &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Maps</source>
        <translation>Karten duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Maps</source>
        <translation>Karten &amp;löschen</translation>
    </message>
    <message>
        <source>Cu&amp;t Maps</source>
        <translation>Karten &amp;ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Maps</source>
        <translation>Karten &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the selected maps as text, with their notes.</source>
        <translation>Kopiert die ausgewählten Karten samt Notizen als Text.</translation>
    </message>
    <message>
        <source>&amp;Paste Maps</source>
        <translation>Karten &amp;einfügen</translation>
    </message>
    <message>
        <source>Add the levels that the clipboard&apos;s text holds.</source>
        <translation>Fügt die Level aus dem Text der Zwischenablage hinzu.</translation>
    </message>
    <message>
        <source>Paste Maps</source>
        <translation>Karten einfügen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Previous Map</source>
        <translation>Vorige Karte</translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Reorder Maps</source>
        <translation>Karten umordnen</translation>
    </message>
    <message>
        <source>No map matches.</source>
        <translation>Keine Karte passt.</translation>
    </message>
    <message>
        <source>This file has no maps. The + button adds one.</source>
        <translation>Diese Datei hat keine Karten. Die Schaltfläche + fügt eine hinzu.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Drag levels to reorder them. The right button offers more.</source>
        <translation>Ziehen Sie Level, um sie umzuordnen. Die rechte Taste bietet mehr.</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Neues Level</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>Level d&amp;uplizieren</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>Cu&amp;t Levels</source>
        <translation>Level aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>Level &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the selected levels as text, with their notes.</source>
        <translation>Die ausgewählten Level mit ihren Notizen als Text kopieren.</translation>
    </message>
    <message>
        <source>&amp;Paste Levels</source>
        <translation>Level ein&amp;fügen</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Voriger Level</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächster Level</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>Level umordnen</translation>
    </message>
    <message>
        <source>The list is sorted. Apply its order to the file, or list all as in the file, first.</source>
        <translation>Die Liste ist sortiert. Übernehmen Sie zuerst ihre Reihenfolge in die Datei, oder listen Sie alles wie in der Datei auf.</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Level einfügen</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>Kein Level passt.</translation>
    </message>
    <message>
        <source>This file has no levels. The + button adds one.</source>
        <translation>Diese Datei hat keine Level. Die Schaltfläche + fügt eines hinzu.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MapModel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n Kiste</numerusform>
            <numerusform>%n Kisten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MatrixModel</name>
    <message>
        <source>push</source>
        <translation>schiebt</translation>
    </message>
    <message>
        <source>pull</source>
        <translation>zieht</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>tauscht</translation>
    </message>
    <message>
        <source>leap</source>
        <translation>wirft</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>springt</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>%1 meets %2: %3</source>
        <translation>%1 trifft auf %2: %3</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PictureDialog</name>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The picture is made to fit the level.</source>
        <translation>Das Bild wird dem Level angepasst.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The level is drawn as large as fits.</source>
        <translation>Das Level wird so groß gezeichnet, wie es hineinpasst.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PlayDriver</name>
    <message>
        <source>Its hero is no longer on the map.</source>
        <translation>Sein Held ist nicht mehr auf der Karte.</translation>
    </message>
    <message>
        <source>The moves stop at move %1. %2</source>
        <translation>Die Züge brechen bei Zug %1 ab. %2</translation>
    </message>
    <message>
        <source>Move %1 cannot be read, so the playpath ends before it.</source>
        <translation>Zug %1 ist nicht lesbar, daher endet die Zugfolge davor.</translation>
    </message>
    <message>
        <source>There is no hero to move.</source>
        <translation>Es gibt keinen Helden zu bewegen.</translation>
    </message>
    <message>
        <source>The hero cannot walk there.</source>
        <translation>Der Held kann nicht dorthin gehen.</translation>
    </message>
    <message>
        <source>Boxes can be dragged only in games where they are pushed and nothing else.</source>
        <translation>Kisten lassen sich nur in Spielen mit der Maus bewegen, in denen sie ausschließlich geschoben werden.</translation>
    </message>
    <message>
        <source>No way was found to push the box there.</source>
        <translation>Es wurde kein Weg gefunden, die Kiste dorthin zu schieben.</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>Der Level hat keinen Spieler.</translation>
    </message>
    <message>
        <source>Move %1 cannot be read, so the moves end before it.</source>
        <translation>Zug %1 ist nicht lesbar, daher enden die Züge davor.</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>Der Spieler kann nicht dorthin gehen.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PlayView</name>
    <message>
        <source>Play-test</source>
        <translation>Probespiel</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>In %n Zug gewonnen</numerusform>
            <numerusform>In %n Zügen gewonnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ProgressActions</name>
    <message>
        <source>Boo&amp;kmarks</source>
        <translation>Lese&amp;zeichen</translation>
    </message>
    <message>
        <source>Back to the &amp;Last Position That Could Be Won</source>
        <translation>Zurück zur letzten &amp;gewinnbaren Stellung</translation>
    </message>
    <message>
        <source>Bookmark This Position</source>
        <translation>Lesezeichen für diese Stellung</translation>
    </message>
    <message>
        <source>Go to the Latest Bookmark</source>
        <translation>Zum neuesten Lesezeichen</translation>
    </message>
    <message>
        <source>Watch My Win with the Fewest Moves</source>
        <translation>Meinen Sieg mit den wenigsten Zügen ansehen</translation>
    </message>
    <message>
        <source>Watch My Win with the Fewest Pushes</source>
        <translation>Meinen Sieg mit den wenigsten Schüben ansehen</translation>
    </message>
    <message>
        <source>Store My &amp;Win in the File</source>
        <translation>Meinen S&amp;ieg in der Datei speichern</translation>
    </message>
    <message>
        <source>Add your best wins to the file as solutions.</source>
        <translation>Fügt Ihre besten Siege der Datei als Lösungen hinzu.</translation>
    </message>
    <message>
        <source>Import Solutions…</source>
        <translation>Lösungen importieren…</translation>
    </message>
    <message>
        <source>Count the solutions in a .sok file as your wins.</source>
        <translation>Zählt die Lösungen einer .sok-Datei als Ihre Siege.</translation>
    </message>
    <message>
        <source>Export My Solutions…</source>
        <translation>Meine Lösungen exportieren…</translation>
    </message>
    <message>
        <source>Write your best wins in this file to a .sok file.</source>
        <translation>Schreibt Ihre besten Siege in dieser Datei in eine .sok-Datei.</translation>
    </message>
    <message>
        <source>Looking for the last position that could be won…</source>
        <translation>Die letzte gewinnbare Stellung wird gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s).</source>
        <translation>
            <numerusform>%n Zug zurückgenommen.</numerusform>
            <numerusform>%n Züge zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not even the start can be won.</source>
        <translation>Schon der Start lässt sich nicht gewinnen.</translation>
    </message>
    <message>
        <source>This position can be won.</source>
        <translation>Diese Stellung lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>This position is not known to be lost, but no way to win was found in time.</source>
        <translation>Diese Stellung ist nicht nachweislich verloren, aber in der Zeit wurde kein Weg zum Sieg gefunden.</translation>
    </message>
    <message>
        <source>Bookmarked. Shift+B comes back here.</source>
        <translation>Lesezeichen gesetzt. Umschalt+B führt hierher zurück.</translation>
    </message>
    <message>
        <source>Remove These Bookmarks</source>
        <translation>Diese Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>There is no bookmark yet. B makes one.</source>
        <translation>Es gibt noch kein Lesezeichen. B setzt eines.</translation>
    </message>
    <message>
        <source>The file has your win already.</source>
        <translation>Die Datei enthält Ihren Sieg schon.</translation>
    </message>
    <message>
        <source>Store My Win</source>
        <translation>Meinen Sieg speichern</translation>
    </message>
    <message>
        <source>Your win is stored in %1.</source>
        <translation>Ihr Sieg ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Your win has been added. Ctrl+S saves the file.</source>
        <translation>Ihr Sieg wurde hinzugefügt. Strg+S speichert die Datei.</translation>
    </message>
    <message>
        <source>Import Solutions</source>
        <translation>Lösungen importieren</translation>
    </message>
    <message>
        <source>Sokoban files</source>
        <translation>Sokoban-Dateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Solutions that win: %1. Better than yours: %2. Left out, since they do not win: %3.</source>
        <translation>Lösungen, die gewinnen: %1. Besser als Ihre: %2. Ausgelassen, weil sie nicht gewinnen: %3.</translation>
    </message>
    <message>
        <source>Export My Solutions</source>
        <translation>Meine Lösungen exportieren</translation>
    </message>
    <message>
        <source>You have won nothing in this file yet.</source>
        <translation>Sie haben in dieser Datei noch nichts gewonnen.</translation>
    </message>
    <message>
        <source>%1 is open in a tab. Choose another name.</source>
        <translation>%1 ist in einem Tab geöffnet. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote your solutions of %n level(s).</source>
        <translation>
            <numerusform>Ihre Lösungen für %n Level wurden geschrieben.</numerusform>
            <numerusform>Ihre Lösungen für %n Level wurden geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ProgressKeeper</name>
    <message>
        <source>Your game goes on where you left it. Shift+F5 restarts.</source>
        <translation>Ihr Spiel geht weiter, wo Sie es verlassen haben. Umschalt+F5 startet neu.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PublishActions</name>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>&amp;Veröffentlichen…</translation>
    </message>
    <message>
        <source>Put the collection, with its images, into the real game&apos;s folder.</source>
        <translation>Die Sammlung mit ihren Bildern in den Ordner des echten Spiels legen.</translation>
    </message>
    <message>
        <source>Play in the Real &amp;Game</source>
        <translation>Im &amp;echten Spiel spielen</translation>
    </message>
    <message>
        <source>Open this map in your browser, in your copy of the Colorban player.</source>
        <translation>Diese Karte im Browser öffnen, in Ihrer Kopie des Colorban-Spiels.</translation>
    </message>
    <message>
        <source>Replace the copy that you published before?</source>
        <translation>Die früher veröffentlichte Kopie ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>No file had to change.</source>
        <translation>Keine Datei musste geändert werden.</translation>
    </message>
    <message>
        <source>Written in %1:</source>
        <translation>Geschrieben in %1:</translation>
    </message>
    <message>
        <source>It is published. Its address in the game is:</source>
        <translation>Veröffentlicht. Die Adresse im Spiel ist:</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The real game is at %1</source>
        <translation>Das echte Spiel läuft unter %1</translation>
    </message>
    <message>
        <source>No browser could be started. Open this address in yours:</source>
        <translation>Es ließ sich kein Browser starten. Öffnen Sie diese Adresse in Ihrem:</translation>
    </message>
    <message>
        <source>Where is your copy of the real game?</source>
        <translation>Wo liegt Ihre Kopie des echten Spiels?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>The Game&apos;s Folder</source>
        <translation>Der Spielordner</translation>
    </message>
    <message>
        <source>%1 is not the game&apos;s folder: it has no %2.</source>
        <translation>%1 ist nicht der Ordner des Spiels: %2 fehlt.</translation>
    </message>
    <message>
        <source>Colorban&apos;s player is Boardspirator. Download it from %1, unpack it, and choose its folder.</source>
        <translation>Colorban läuft in Boardspirator. Laden Sie es von %1 herunter, entpacken Sie es und wählen Sie seinen Ordner.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PublishDialog</name>
    <message>
        <source>&amp;List it in the album</source>
        <translation>Im &amp;Album aufführen</translation>
    </message>
    <message>
        <source>Offer a new album on the game&apos;s &amp;front page</source>
        <translation>Ein neues Album auf der &amp;Startseite des Spiels anbieten</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>List it in an album</source>
        <translation>In einem Album aufführen</translation>
    </message>
    <message>
        <source>Without an album, only its address opens it.</source>
        <translation>Ohne Album lässt sie sich nur über ihre Adresse öffnen.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Choose one, or type the key of a new one.</source>
        <translation>Wählen Sie eines, oder geben Sie den Schlüssel eines neuen ein.</translation>
    </message>
    <message>
        <source>Front page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>This adds the album to def/albums/album.jwon.txt.</source>
        <translation>Das fügt das Album zu def/albums/album.jwon.txt hinzu.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>A copy of the collection, with its unsaved edits and all its images, goes into the game&apos;s folder. Your own file stays as it is.</source>
        <translation>Eine Kopie der Sammlung kommt mit ihren ungespeicherten Änderungen und allen Bildern in den Ordner des Spiels. Ihre eigene Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The game&apos;s folder</source>
        <translation>Ordner des Spiels</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::QueryBar</name>
    <message>
        <source>Apply the List&apos;s &amp;Order to the File</source>
        <translation>Reihenfolge der Liste in die Datei übernehmen</translation>
    </message>
    <message>
        <source>Put what is listed into this order in the file. The rest stays in place.</source>
        <translation>Das Aufgelistete in der Datei so anordnen. Der Rest bleibt an seinem Platz.</translation>
    </message>
    <message>
        <source>Search the maps</source>
        <translation>Karten durchsuchen</translation>
    </message>
    <message>
        <source>Search the levels</source>
        <translation>Level durchsuchen</translation>
    </message>
    <message>
        <source>By title, key, author or number.</source>
        <translation>Nach Titel, Schlüssel, Autor oder Nummer.</translation>
    </message>
    <message>
        <source>By title, author or number.</source>
        <translation>Nach Titel, Autor oder Nummer.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Find a Map</source>
        <translation>Karte &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Find a Level</source>
        <translation>Level su&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Sort and Filter…</source>
        <translation>Sortieren und filtern…</translation>
    </message>
    <message>
        <source>By title, author, size, boxes, or the stored solutions.</source>
        <translation>Nach Titel, Autor, Größe, Kisten oder den gespeicherten Lösungen.</translation>
    </message>
    <message>
        <source>Apply to File</source>
        <translation>In die Datei</translation>
    </message>
    <message>
        <source>List All, as in the File</source>
        <translation>Alles wie in der Datei auflisten</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interaktionen</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Apply the Order</source>
        <translation>Reihenfolge übernehmen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>All match</source>
        <translation>Alle passen</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::QueryForm</name>
    <message>
        <source>Reversed</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Place in the file</source>
        <translation>Platz in der Datei</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>With a stored solution</source>
        <translation>Mit gespeicherter Lösung</translation>
    </message>
    <message>
        <source>With none</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Put the greatest first.</source>
        <translation>Das Größte zuerst.</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>This sorts the list. The file stays as it is.</source>
        <translation>Das sortiert die Liste. Die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>Nur Anzeige</translation>
    </message>
    <message>
        <source>Whether the file holds a solution that wins.</source>
        <translation>Ob die Datei eine Lösung enthält, die gewinnt.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Any part of it will do.</source>
        <translation>Ein beliebiger Teil genügt.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::RequestForm</name>
    <message>
        <source>Any shape</source>
        <translation>Beliebige Form</translation>
    </message>
    <message>
        <source>Mirrored left to right</source>
        <translation>Links wie rechts</translation>
    </message>
    <message>
        <source>The same upside down</source>
        <translation>Auf dem Kopf gleich</translation>
    </message>
    <message>
        <source>This map&apos;s walls</source>
        <translation>Wände dieser Karte</translation>
    </message>
    <message>
        <source>This map&apos;s walls and targets</source>
        <translation>Wände und Ziele dieser Karte</translation>
    </message>
    <message>
        <source>As the game needs</source>
        <translation>Wie das Spiel braucht</translation>
    </message>
    <message>
        <source>As hard as possible</source>
        <translation>So schwer wie möglich</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The most cells across, with the walls.</source>
        <translation>Die höchste Breite in Zellen, mit den Wänden.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The most cells down, with the walls.</source>
        <translation>Die höchste Höhe in Zellen, mit den Wänden.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>The levels will need this game&apos;s rules.</source>
        <translation>Die Levels werden die Regeln dieses Spiels brauchen.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>New walls, with or without symmetry, or the ones you drew.</source>
        <translation>Neue Wände, mit oder ohne Symmetrie, oder die gezeichneten.</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Höchste Größe</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Three to five boxes give the neatest levels.</source>
        <translation>Drei bis fünf Kisten ergeben die schönsten Levels.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>How many colours the boxes have.</source>
        <translation>Wie viele Farben die Kisten haben.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>How hard the levels are for a person.</source>
        <translation>Wie schwer die Levels für einen Menschen sind.</translation>
    </message>
    <message>
        <source>This level&apos;s walls</source>
        <translation>Die Wände dieses Levels</translation>
    </message>
    <message>
        <source>This level&apos;s walls and goals</source>
        <translation>Die Wände und Ziele dieses Levels</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::RulesPanel</name>
    <message>
        <source>both go ahead</source>
        <translation>beide gehen vorwärts</translation>
    </message>
    <message>
        <source>both go backward</source>
        <translation>beide gehen rückwärts</translation>
    </message>
    <message>
        <source>they change places</source>
        <translation>sie tauschen die Plätze</translation>
    </message>
    <message>
        <source>the piece met leaps over the mover</source>
        <translation>die getroffene Figur springt über die bewegte</translation>
    </message>
    <message>
        <source>the mover jumps over the piece met</source>
        <translation>die bewegte Figur springt über die getroffene</translation>
    </message>
    <message>
        <source>the mover goes in</source>
        <translation>die bewegte Figur geht hinein</translation>
    </message>
    <message>
        <source>nothing moves</source>
        <translation>nichts bewegt sich</translation>
    </message>
    <message>
        <source>All pieces</source>
        <translation>Alle Figuren</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>What the piece of a row does when it meets that of a column.</source>
        <translation>Was die Figur einer Zeile tut, wenn sie auf die einer Spalte trifft.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>The game that this one starts as a copy of.</source>
        <translation>Das Spiel, als dessen Kopie dieses beginnt.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>How many pieces in a row one move can set going.</source>
        <translation>Wie viele Figuren hintereinander ein Zug in Bewegung setzen kann.</translation>
    </message>
    <message>
        <source>Herding</source>
        <translation>Herde</translation>
    </message>
    <message>
        <source>Like pieces within this many cells follow one that is moved.</source>
        <translation>Gleiche Figuren im Umkreis so vieler Felder folgen einer, die bewegt wird.</translation>
    </message>
    <message>
        <source>Also those that are not on this map.</source>
        <translation>Auch die, die nicht auf dieser Karte sind.</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>“%1” is this file&apos;s own game.</source>
        <translation>„%1“ ist das eigene Spiel dieser Datei.</translation>
    </message>
    <message>
        <source>This column follows the matrix</source>
        <translation>Diese Spalte folgt der Matrix</translation>
    </message>
    <message>
        <source>This column blocks everyone</source>
        <translation>Diese Spalte sperrt alle aus</translation>
    </message>
    <message>
        <source>This column lets everyone in</source>
        <translation>Diese Spalte lässt alle durch</translation>
    </message>
    <message>
        <source>Click a rule below to make a game of your own.</source>
        <translation>Ein Klick auf eine Regel ergibt ein eigenes Spiel.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ScopeDialog</name>
    <message>
        <source>The whole collection (%1)</source>
        <translation>Die ganze Sammlung (%1)</translation>
    </message>
    <message>
        <source>What is selected (%1)</source>
        <translation>Die Auswahl (%1)</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Anwenden auf</translation>
    </message>
    <message>
        <source>Shift and Ctrl select several in the list.</source>
        <translation>Mit Umschalt und Strg wählen Sie in der Liste mehrere aus.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SideEffects</name>
    <message numerus="yes">
        <source>%n map(s) in other files borrowed a board that has moved or gone: %1</source>
        <translation>
            <numerusform>%n Karte in anderen Dateien lieh ein Brett, das verschoben oder gelöscht wurde: %1</numerusform>
            <numerusform>%n Karten in anderen Dateien liehen ein Brett, das verschoben oder gelöscht wurde: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Set Game</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>In its new folder, this collection is no longer played as “%1”.</source>
        <translation>In ihrem neuen Ordner wird diese Sammlung nicht mehr als „%1“ gespielt.</translation>
    </message>
    <message>
        <source>Keep Its Rules</source>
        <translation>Regeln behalten</translation>
    </message>
    <message>
        <source>Follow the Move</source>
        <translation>Dem Umzug folgen</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SkinBrowser</name>
    <message>
        <source>Skins</source>
        <translation>Skins</translation>
    </message>
    <message>
        <source>The built-in skins, and the folders of def/skins.</source>
        <translation>Die eingebauten Skins und die Ordner in def/skins.</translation>
    </message>
    <message>
        <source>The skin&apos;s pictures</source>
        <translation>Die Bilder des Skins</translation>
    </message>
    <message>
        <source>A cross stands for one that is missing.</source>
        <translation>Ein Kreuz steht für ein fehlendes Bild.</translation>
    </message>
    <message>
        <source>&amp;Use for This Dress</source>
        <translation>Für dieses Gewand &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;New Skin from This One…</source>
        <translation>&amp;Neuer Skin aus diesem…</translation>
    </message>
    <message>
        <source>Use for This Dress</source>
        <translation>Für dieses Gewand verwenden</translation>
    </message>
    <message>
        <source>A built-in skin is first written as a folder of PNGs.</source>
        <translation>Ein eingebauter Skin wird zuerst als Ordner mit PNGs geschrieben.</translation>
    </message>
    <message>
        <source>New Skin from This One</source>
        <translation>Neuer Skin aus diesem</translation>
    </message>
    <message>
        <source>Write a complete folder of PNGs, to paint over.</source>
        <translation>Schreibt einen vollständigen Ordner mit PNGs zum Übermalen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>This skin has all 60 pictures.</source>
        <translation>Dieser Skin hat alle 60 Bilder.</translation>
    </message>
    <message numerus="yes">
        <source>This skin lacks %n picture(s) of the 60.</source>
        <translation>
            <numerusform>Diesem Skin fehlt %n Bild von 60.</numerusform>
            <numerusform>Diesem Skin fehlen %n Bilder von 60.</numerusform>
        </translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>Neuer Skin</translation>
    </message>
    <message>
        <source>Its folder&apos;s name:</source>
        <translation>Name des Ordners:</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SkinMenu</name>
    <message>
        <source>S&amp;kin</source>
        <translation>S&amp;kin</translation>
    </message>
    <message>
        <source>&amp;Remove This Skin from the List</source>
        <translation>Diesen Skin aus der Liste &amp;entfernen</translation>
    </message>
    <message>
        <source>Add Skins</source>
        <translation>Skins hinzufügen</translation>
    </message>
    <message>
        <source>Skin sheets</source>
        <translation>Skin-Bilder</translation>
    </message>
    <message>
        <source>&amp;Add Skins…</source>
        <translation>Skins &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Sheets of four tiles&apos; width, as other Sokoban programs use. One can be dropped on the level too.</source>
        <translation>Bilder von vier Kacheln Breite, wie andere Sokoban-Programme sie nutzen. Sie können auch eines auf das Level ziehen.</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Standard</translation>
    </message>
    <message>
        <source>Remove the skin “%1” from the list?</source>
        <translation>Den Skin „%1“ aus der Liste entfernen?</translation>
    </message>
    <message>
        <source>This deletes Triptych&apos;s copy of it. The file that you added stays.</source>
        <translation>Das löscht Triptychs Kopie. Die Datei, die Sie hinzugefügt haben, bleibt.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolutionTable</name>
    <message>
        <source>Can be won</source>
        <translation>Zu gewinnen</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Nicht entschieden</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>%1 positions, %2 s</source>
        <translation>%1 Stellungen, %2 s</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolutionTracer</name>
    <message>
        <source>Show Each Box&apos;s &amp;Route</source>
        <translation>&amp;Weg jeder Kiste zeigen</translation>
    </message>
    <message>
        <source>The way that each box takes in the solution. Point at a box or its goal to see its route alone.</source>
        <translation>Der Weg, den jede Kiste in der Lösung nimmt. Zeigen Sie auf eine Kiste oder ihr Ziel, um nur ihren Weg zu sehen.</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Show the &amp;Order of the Goals</source>
        <translation>&amp;Reihenfolge der Ziele zeigen</translation>
    </message>
    <message>
        <source>Number the goals as the solution fills them, and each box like its goal.</source>
        <translation>Nummeriert die Ziele, wie die Lösung sie füllt, und jede Kiste wie ihr Ziel.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Show How Often the &amp;Floor Is Used</source>
        <translation>Zeigen, wie oft der &amp;Boden benutzt wird</translation>
    </message>
    <message>
        <source>The more often the solution enters a cell, the redder it is.</source>
        <translation>Je öfter die Lösung ein Feld betritt, desto röter ist es.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Show Boxes That Never &amp;Move</source>
        <translation>&amp;Unbewegte Kisten zeigen</translation>
    </message>
    <message>
        <source>Put a padlock on each box that the solution leaves where it is.</source>
        <translation>Setzt ein Schloss auf jede Kiste, die die Lösung stehen lässt.</translation>
    </message>
    <message>
        <source>Unmoved</source>
        <translation>Unbewegt</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>Noch keine Lösung</translation>
    </message>
    <message>
        <source>Every box moves</source>
        <translation>Jede Kiste wird bewegt</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolutionsPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Click one to see it, and double-click to name it.</source>
        <translation>Ein Klick zeigt eine, ein Doppelklick benennt sie.</translation>
    </message>
    <message>
        <source>Shorten the chosen solution, or else the best. If there is none, find one.</source>
        <translation>Die gewählte Lösung kürzen, sonst die beste. Gibt es keine, eine suchen.</translation>
    </message>
    <message>
        <source>Solve or Sh&amp;orten by Moves</source>
        <translation>Nach Zügen lösen oder &amp;kürzen</translation>
    </message>
    <message>
        <source>Fewest Moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Solve or Shorten by &amp;Interactions</source>
        <translation>Nach Interaktionen lösen oder kürzen</translation>
    </message>
    <message>
        <source>Solve or Shorten by &amp;Pushes</source>
        <translation>Nach Schüben lösen oder kürzen</translation>
    </message>
    <message>
        <source>Fewest Interactions</source>
        <translation>Wenigste Interaktionen</translation>
    </message>
    <message>
        <source>Fewest Pushes</source>
        <translation>Wenigste Schübe</translation>
    </message>
    <message>
        <source>Shorten All Solutions…</source>
        <translation>Alle Lösungen kürzen…</translation>
    </message>
    <message>
        <source>Those of the whole collection.</source>
        <translation>Die der ganzen Sammlung.</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle…</translation>
    </message>
    <message>
        <source>Stop Shortening</source>
        <translation>Kürzen beenden</translation>
    </message>
    <message>
        <source>Keep the best so far.</source>
        <translation>Das bisher Beste behalten.</translation>
    </message>
    <message>
        <source>Stop and Keep</source>
        <translation>Anhalten und behalten</translation>
    </message>
    <message>
        <source>Stored Solutions</source>
        <translation>Gespeicherte Lösungen</translation>
    </message>
    <message>
        <source>Name the Solution</source>
        <translation>Lösung benennen</translation>
    </message>
    <message>
        <source>Delete the Solution</source>
        <translation>Lösung löschen</translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>Lösung löschen</translation>
    </message>
    <message>
        <source>Shorten the solutions of the whole collection?</source>
        <translation>Die Lösungen der ganzen Sammlung kürzen?</translation>
    </message>
    <message numerus="yes">
        <source>Each gets up to %n second(s). Where there is none, one is looked for. You can work on, and stop at any time.</source>
        <translation>
            <numerusform>Jede bekommt bis zu %n Sekunde. Wo es keine gibt, wird eine gesucht. Sie können weiterarbeiten und jederzeit anhalten.</numerusform>
            <numerusform>Jede bekommt bis zu %n Sekunden. Wo es keine gibt, wird eine gesucht. Sie können weiterarbeiten und jederzeit anhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>By Moves</source>
        <translation>Nach Zügen</translation>
    </message>
    <message>
        <source>By Interactions</source>
        <translation>Nach Interaktionen</translation>
    </message>
    <message>
        <source>By Pushes</source>
        <translation>Nach Schüben</translation>
    </message>
    <message>
        <source>Name Solution</source>
        <translation>Lösung benennen</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>kein Sieg</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>Keine Lösung ist gespeichert.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolveAllPanel</name>
    <message>
        <source>Store the Solutions</source>
        <translation>Lösungen speichern</translation>
    </message>
    <message>
        <source>Solve All</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Store Solutions</source>
        <translation>Lösungen speichern</translation>
    </message>
    <message>
        <source>Order by Difficulty</source>
        <translation>Nach Schwierigkeit ordnen</translation>
    </message>
    <message>
        <source>Solves and rates each map.</source>
        <translation>Löst und bewertet jede Karte.</translation>
    </message>
    <message>
        <source>Each that has no result yet gets the time that Preferences allows.</source>
        <translation>Jedes ohne Ergebnis bekommt die Zeit, die die Einstellungen erlauben.</translation>
    </message>
    <message>
        <source>Add each to the file, where that has none as good.</source>
        <translation>Jede in die Datei aufnehmen, wo diese keine ebenso gute hat.</translation>
    </message>
    <message>
        <source>Put the easiest first in the file, and those that are not rated last.</source>
        <translation>In der Datei die leichtesten nach vorn stellen und die unbewerteten ans Ende.</translation>
    </message>
    <message>
        <source>How many have been tried.</source>
        <translation>Wie viele versucht wurden.</translation>
    </message>
    <message>
        <source>Click a heading to sort, and a row to go there.</source>
        <translation>Ein Klick auf eine Überschrift sortiert, einer auf eine Zeile führt dorthin.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Winnable: %1 of %2.</source>
        <translation>Zu gewinnen: %1 von %2.</translation>
    </message>
    <message>
        <source>Not winnable: %1.</source>
        <translation>Nicht zu gewinnen: %1.</translation>
    </message>
    <message>
        <source>Not decided: %1.</source>
        <translation>Nicht entschieden: %1.</translation>
    </message>
    <message>
        <source>Solves and rates each level.</source>
        <translation>Löst und bewertet jedes Level.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolverTools</name>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Löser</translation>
    </message>
    <message>
        <source>Solve While I &amp;Draw</source>
        <translation>Beim &amp;Zeichnen lösen</translation>
    </message>
    <message>
        <source>Search again after each stroke.</source>
        <translation>Sucht nach jedem Strich erneut.</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show the next move of a way to win.</source>
        <translation>Zeigt den nächsten Zug eines Wegs zum Sieg.</translation>
    </message>
    <message>
        <source>&amp;Watch the Solution</source>
        <translation>&amp;Lösung ansehen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>&amp;Store the Solution</source>
        <translation>Lösung &amp;speichern</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Search with No Time &amp;Limit</source>
        <translation>&amp;Ohne Zeitlimit suchen</translation>
    </message>
    <message>
        <source>Search On</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>Lösung speichern</translation>
    </message>
    <message>
        <source>Stored the solution.</source>
        <translation>Die Lösung wurde gespeichert.</translation>
    </message>
    <message>
        <source>Show D&amp;ead Cells</source>
        <translation>Tote &amp;Felder zeigen</translation>
    </message>
    <message>
        <source>Where the hero or box in hand could never get home from.</source>
        <translation>Von wo der Held oder die Kiste am Pinsel nie ans Ziel käme.</translation>
    </message>
    <message>
        <source>Show &amp;Unused Floor</source>
        <translation>&amp;Ungenutzten Boden zeigen</translation>
    </message>
    <message>
        <source>The floor that the solution never uses.</source>
        <translation>Der Boden, den die Lösung nie nutzt.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Solve All</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>Solve &amp;All Maps</source>
        <translation>&amp;Alle Karten lösen</translation>
    </message>
    <message>
        <source>Solve &amp;All Levels</source>
        <translation>&amp;Alle Level lösen</translation>
    </message>
    <message>
        <source>Add it to the file, beside any other solutions.</source>
        <translation>In die Datei aufnehmen, neben etwaige andere Lösungen.</translation>
    </message>
    <message>
        <source>A solution that is as good is stored already.</source>
        <translation>Eine ebenso gute Lösung ist schon gespeichert.</translation>
    </message>
    <message>
        <source>Where a box could never reach a goal from.</source>
        <translation>Von wo eine Kiste nie ein Ziel erreichen könnte.</translation>
    </message>
    <message>
        <source>Order by Difficult&amp;y</source>
        <translation>Nach Schwierigkeit ordnen</translation>
    </message>
    <message>
        <source>Solve and rate them all, and put the easiest first in the file.</source>
        <translation>Alle lösen und bewerten und die leichtesten in der Datei nach vorn stellen.</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>Sa&amp;mmlung</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Point at one to see it, and click to apply it.</source>
        <translation>Zeigen Sie auf einen Vorschlag; ein Klick übernimmt ihn.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SuggestionsPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Suggest &amp;Changes</source>
        <translation>Änderungen &amp;vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Löser</translation>
    </message>
    <message>
        <source>Keep Improving</source>
        <translation>Weiter verbessern</translation>
    </message>
    <message>
        <source>Show what walls do</source>
        <translation>Wirkung der Wände zeigen</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Felder sperren</translation>
    </message>
    <message>
        <source>Make it winnable</source>
        <translation>Lösbar machen</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Schwerer machen</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Leichter machen</translation>
    </message>
    <message>
        <source>Hardest start</source>
        <translation>Schwerster Start</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Wonach gesucht wird</translation>
    </message>
    <message>
        <source>The hardest start keeps the walls and the targets. The others make one change.</source>
        <translation>Der schwerste Start behält Wände und Ziele. Die anderen machen eine Änderung.</translation>
    </message>
    <message>
        <source>Mark each cell by what a wall there would do, and each wall by what taking it out would do.</source>
        <translation>Zeigt auf jedem Feld, was eine Wand dort bewirkte, und auf jeder Wand, was ihr Entfernen bewirkte.</translation>
    </message>
    <message>
        <source>Choose cells that no suggestion may change.</source>
        <translation>Wählen Sie Felder, die kein Vorschlag ändern darf.</translation>
    </message>
    <message>
        <source>Stop Improving</source>
        <translation>Verbessern beenden</translation>
    </message>
    <message>
        <source>Click or drag on the canvas to lock and unlock cells. Esc ends this.</source>
        <translation>Klicken oder ziehen Sie auf der Zeichenfläche, um Felder zu sperren oder freizugeben. Esc beendet das.</translation>
    </message>
    <message>
        <source>The search could not be finished.</source>
        <translation>Die Suche konnte nicht beendet werden.</translation>
    </message>
    <message numerus="yes">
        <source>Tried %1 of %n variant(s).</source>
        <translation>
            <numerusform>%1 von %n Variante geprüft.</numerusform>
            <numerusform>%1 von %n Varianten geprüft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tried %n variant(s).</source>
        <translation>
            <numerusform>%n Variante geprüft.</numerusform>
            <numerusform>%n Varianten geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Point at one to see it, and click to apply it.</source>
        <translation>Zeigen Sie auf einen Vorschlag; ein Klick übernimmt ihn.</translation>
    </message>
    <message>
        <source>Find the changes that make this level winnable, harder or easier.</source>
        <translation>Die Änderungen finden, die dieses Level gewinnbar, schwerer oder leichter machen.</translation>
    </message>
    <message>
        <source>The hardest start keeps the walls and the goals. The others make one change.</source>
        <translation>Der schwerste Start behält Wände und Ziele. Die anderen machen eine Änderung.</translation>
    </message>
    <message>
        <source>Make one change after another, until you stop it. Your level stays as it is until you choose one.</source>
        <translation>Eine Änderung nach der anderen machen, bis Sie anhalten. Ihr Level bleibt, wie es ist, bis Sie eine wählen.</translation>
    </message>
    <message>
        <source>There is no level to make suggestions for.</source>
        <translation>Es gibt kein Level für Vorschläge.</translation>
    </message>
    <message>
        <source>Rating your level…</source>
        <translation>Ihr Level wird bewertet…</translation>
    </message>
    <message>
        <source>Your level: %1.</source>
        <translation>Ihr Level: %1.</translation>
    </message>
    <message>
        <source>Your level cannot be won.</source>
        <translation>Ihr Level ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Your level is not decided.</source>
        <translation>Ihr Level ist nicht entschieden.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::TallyBar</name>
    <message>
        <source>Boxes and targets</source>
        <translation>Kisten und Ziele</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n Kiste</numerusform>
            <numerusform>%n Kisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n Ziel</numerusform>
            <numerusform>%n Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>No box or target is in play.</source>
        <translation>Weder Kisten noch Ziele sind im Spiel.</translation>
    </message>
    <message>
        <source>Boxes and goals</source>
        <translation>Kisten und Ziele</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s)</source>
        <translation>
            <numerusform>%n Ziel</numerusform>
            <numerusform>%n Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>No boxes or goals yet.</source>
        <translation>Noch keine Kisten oder Ziele.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::Timeline</name>
    <message>
        <source>Playpath</source>
        <translation>Zugfolge</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Watch one of the map&apos;s stored playpaths.</source>
        <translation>Eine gespeicherte Zugfolge der Karte ansehen.</translation>
    </message>
    <message>
        <source>Watch one of the level&apos;s stored solutions.</source>
        <translation>Eine der gespeicherten Lösungen des Levels ansehen.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go back and forth through the moves.</source>
        <translation>Ziehen, um in den Zügen vor- und zurückzugehen.</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>How fast the moves are played.</source>
        <translation>Wie schnell die Züge abgespielt werden.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>Kürzeste Lösung</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::TrialPane</name>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Difficulty %1.</source>
        <translation>Schwierigkeit %1.</translation>
    </message>
    <message>
        <source>Click the level, and play with the arrows or the mouse.</source>
        <translation>Klicken Sie ins Level und spielen Sie mit Pfeiltasten oder Maus.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::VerdictBadge</name>
    <message>
        <source>%1 positions, %2 s</source>
        <translation>%1 Stellungen, %2 s</translation>
    </message>
    <message>
        <source>The solver is off</source>
        <translation>Der Löser ist aus</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Nichts zu lösen</translation>
    </message>
    <message>
        <source>Cannot be won: there is no hero</source>
        <translation>Nicht zu gewinnen: kein Held</translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>Das ist bewiesen.</translation>
    </message>
    <message>
        <source>Not decided: %1</source>
        <translation>Nicht entschieden: %1</translation>
    </message>
    <message>
        <source>Preferences has the solver&apos;s limits.</source>
        <translation>Die Grenzen des Lösers stehen in den Einstellungen.</translation>
    </message>
    <message>
        <source>Won from the start</source>
        <translation>Von Anfang an gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s), and no fewer</source>
        <translation>
            <numerusform>In %n Zug zu gewinnen, nicht in weniger</numerusform>
            <numerusform>In %n Zügen zu gewinnen, nicht in weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s)</source>
        <translation>
            <numerusform>In %n Zug zu gewinnen</numerusform>
            <numerusform>In %n Zügen zu gewinnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won: there is no player</source>
        <translation>Nicht zu gewinnen: Es gibt keinen Spieler</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::WallLegend</name>
    <message>
        <source>harder</source>
        <translation>schwerer</translation>
    </message>
    <message>
        <source>easier</source>
        <translation>leichter</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>nicht zu gewinnen</translation>
    </message>
    <message>
        <source>winnable</source>
        <translation>lösbar</translation>
    </message>
    <message>
        <source>not decided</source>
        <translation>nicht entschieden</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::Balancer</name>
    <message>
        <source>&amp;Make It Fair</source>
        <translation>Fair &amp;machen</translation>
    </message>
    <message>
        <source>Look for the fewest balls to move so that each player wins as often.</source>
        <translation>Möglichst wenige Kugeln zum Versetzen suchen, damit jeder Spieler gleich oft gewinnt.</translation>
    </message>
    <message>
        <source>&amp;Place Balls Fairly…</source>
        <translation>Kugeln fair &amp;aufstellen…</translation>
    </message>
    <message>
        <source>Put balls on a table that has none, so that each player wins as often.</source>
        <translation>Auf einem Tisch ohne Kugeln welche so aufstellen, dass jeder Spieler gleich oft gewinnt.</translation>
    </message>
    <message>
        <source>Place Balls Fairly</source>
        <translation>Kugeln fair aufstellen</translation>
    </message>
    <message>
        <source>Make It Fair</source>
        <translation>Fair machen</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::CandidateBar</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The search goes on</source>
        <translation>Die Suche läuft weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Change the table as the chosen candidate says. Ctrl+Z takes it back.</source>
        <translation>Den Tisch nach dem gewählten Vorschlag ändern. Strg+Z nimmt es zurück.</translation>
    </message>
    <message>
        <source>Stop the search, and leave the table as it is.</source>
        <translation>Die Suche beenden und den Tisch lassen, wie er ist.</translation>
    </message>
    <message>
        <source>Fresh games find the table fair as it is: %1.</source>
        <translation>In neuen Partien ist der Tisch schon fair: %1.</translation>
    </message>
    <message>
        <source>These placings are fair. Each shows how often the players win with it.</source>
        <translation>Diese Aufstellungen sind fair. Jede zeigt, wie oft die Spieler damit gewinnen.</translation>
    </message>
    <message>
        <source>Moving one ball makes it fair. Each way shows how often the players then win.</source>
        <translation>Eine versetzte Kugel macht ihn fair. Jeder Vorschlag zeigt, wie oft die Spieler dann gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Moving %n balls makes it fair. Each way shows how often the players then win.</source>
        <translation>
            <numerusform>%n versetzte Kugel macht ihn fair. Jeder Vorschlag zeigt, wie oft die Spieler dann gewinnen.</numerusform>
            <numerusform>%n versetzte Kugeln machen ihn fair. Jeder Vorschlag zeigt, wie oft die Spieler dann gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No fair table was found. This one is the nearest.</source>
        <translation>Es wurde kein fairer Tisch gefunden. Dieser kommt dem am nächsten.</translation>
    </message>
    <message>
        <source>No move of a ball was found to help. Change the pockets or the objects.</source>
        <translation>Kein Versetzen einer Kugel hat geholfen. Ändern Sie die Taschen oder die Objekte.</translation>
    </message>
    <message>
        <source>Looking for fair places for the balls…</source>
        <translation>Faire Plätze für die Kugeln werden gesucht…</translation>
    </message>
    <message>
        <source>Playing the table as it is…</source>
        <translation>Der Tisch wird gespielt, wie er ist…</translation>
    </message>
    <message>
        <source>Trying ways to move one ball…</source>
        <translation>Versuche mit einer versetzten Kugel…</translation>
    </message>
    <message numerus="yes">
        <source>Trying ways to move %n balls…</source>
        <translation>
            <numerusform>Versuche mit %n versetzten Kugel…</numerusform>
            <numerusform>Versuche mit %n versetzten Kugeln…</numerusform>
        </translation>
    </message>
    <message>
        <source>Ways to make the table fair</source>
        <translation>Wege, den Tisch fair zu machen</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::ConfigDocument</name>
    <message>
        <source>Add Table</source>
        <translation>Tisch hinzufügen</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::ConfigEditor</name>
    <message>
        <source>Tables</source>
        <translation>Tische</translation>
    </message>
    <message>
        <source>Click an image or a sound to replace it. Magenta is transparent in the game.</source>
        <translation>Ein Klick auf ein Bild oder einen Klang ersetzt es. Magenta ist im Spiel durchsichtig.</translation>
    </message>
    <message>
        <source>Add &amp;Player</source>
        <translation>&amp;Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add Player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Config</source>
        <translation>&amp;Konfiguration</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>&amp;Make the Missing Files</source>
        <translation>&amp;Fehlende Dateien erzeugen</translation>
    </message>
    <message>
        <source>Write the editor&apos;s own pictures and sounds beside the config.</source>
        <translation>Schreibt die eigenen Bilder und Klänge des Editors neben die Konfiguration.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) beside the config.</source>
        <translation>
            <numerusform>%n Datei wurde neben die Konfiguration geschrieben.</numerusform>
            <numerusform>%n Dateien wurden neben die Konfiguration geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::FairnessPanel</name>
    <message>
        <source>&amp;Heat Map</source>
        <translation>&amp;Heatmap</translation>
    </message>
    <message>
        <source>Show on the canvas where the balls roll: the brighter, the more often.</source>
        <translation>Zeigt auf der Zeichenfläche, wo die Kugeln rollen: je heller, desto öfter.</translation>
    </message>
    <message>
        <source>&amp;Watch a Typical Game</source>
        <translation>Typische &amp;Partie ansehen</translation>
    </message>
    <message>
        <source>Play in the play-test a game of middling length that the usual winner won.</source>
        <translation>Im Probespiel eine mittellange Partie zeigen, die der übliche Sieger gewann.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Whose balls the heat map shows</source>
        <translation>Wessen Kugeln die Heatmap zeigt</translation>
    </message>
    <message>
        <source>The reasons for the verdict will stand here.</source>
        <translation>Hier werden die Gründe für das Urteil stehen.</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The figure on each ball is its risk of being lost within two rounds.</source>
        <translation>Die Zahl an jeder Kugel ist ihr Risiko, binnen zwei Runden verloren zu gehen.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::JudgedCanvas</name>
    <message>
        <source>&amp;Go to the Fairness Panel</source>
        <translation>Zum &amp;Bereich „Fairness“</translation>
    </message>
    <message>
        <source>Show the reasons for the verdict.</source>
        <translation>Die Gründe für das Urteil zeigen.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::PlayView</name>
    <message>
        <source>Play-test</source>
        <translation>Probespiel</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::PoolPlayPane</name>
    <message>
        <source>Re&amp;peat the Last Shot</source>
        <translation>&amp;Letzten Stoß wiederholen</translation>
    </message>
    <message>
        <source>Play the last shot again, on the table as it is now.</source>
        <translation>Spielt den letzten Stoß erneut, auf dem Tisch, wie er jetzt ist.</translation>
    </message>
    <message>
        <source>&amp;Take Back a Shot</source>
        <translation>Stoß zu&amp;rücknehmen</translation>
    </message>
    <message>
        <source>Put the balls back where they are drawn.</source>
        <translation>Legt die Kugeln dorthin zurück, wo sie gezeichnet sind.</translation>
    </message>
    <message>
        <source>Show the Shot&apos;s Pat&amp;h</source>
        <translation>Ba&amp;hn des Stoßes zeigen</translation>
    </message>
    <message>
        <source>While you aim, draw where the balls will go.</source>
        <translation>Zeichnet beim Zielen, wohin die Kugeln laufen werden.</translation>
    </message>
    <message>
        <source>Play: Press on a ringed ball, drag away and let go. Or Space picks a ball, the arrows aim, and Enter shoots.</source>
        <translation>Spiel: Eine umringte Kugel wegziehen und loslassen. Oder: Leertaste wählt, Pfeile zielen, Enter stößt.</translation>
    </message>
    <message>
        <source>The last shot cannot be played on this table: its player has no ball to shoot.</source>
        <translation>Der letzte Stoß geht auf diesem Tisch nicht: Sein Spieler hat keine Kugel.</translation>
    </message>
    <message>
        <source>A typical game: turn %1 of %2</source>
        <translation>Typische Partie: Zug %1 von %2</translation>
    </message>
    <message>
        <source>The computer plays %1</source>
        <translation>Der Computer spielt %1</translation>
    </message>
    <message>
        <source>The computer wins as player %1.</source>
        <translation>Der Computer gewinnt als Spieler %1.</translation>
    </message>
    <message numerus="yes">
        <source>Player %1 wins in %n shot(s)!</source>
        <translation>
            <numerusform>Spieler %1 gewinnt mit %n Stoß!</numerusform>
            <numerusform>Spieler %1 gewinnt mit %n Stößen!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Neuer Bestwert!</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Stoß</numerusform>
            <numerusform>%n Stöße</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: won in %n shot(s)</source>
        <translation>
            <numerusform>Bestwert: Sieg mit %n Stoß</numerusform>
            <numerusform>Bestwert: Sieg mit %n Stößen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::ScoreStrip</name>
    <message>
        <source>Draw some balls to play</source>
        <translation>Zum Spielen Kugeln zeichnen</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>Spieler %1 ist dran</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Spieler %1 gewinnt!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>No balls left</source>
        <translation>Keine Kugeln mehr</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Whose turn it is, and the balls that each player has left. Click a player to hand them to the computer, or to take them back.</source>
        <translation>Wer dran ist, und wie viele Kugeln jeder Spieler noch hat. Ein Klick übergibt einen Spieler dem Computer oder holt ihn zurück.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::Seating</name>
    <message>
        <source>Pla&amp;yers</source>
        <translation>Sp&amp;ieler</translation>
    </message>
    <message>
        <source>&amp;Computer Plays the Others</source>
        <translation>&amp;Computer spielt die anderen</translation>
    </message>
    <message>
        <source>You play the first player, and the computer all others.</source>
        <translation>Sie spielen den ersten Spieler, der Computer alle anderen.</translation>
    </message>
    <message>
        <source>It aims roughly, and does not think of where the balls stop.</source>
        <translation>Er zielt ungenau und bedenkt nicht, wo die Kugeln liegen bleiben.</translation>
    </message>
    <message>
        <source>It aims well, and keeps out of trouble. The verdict rests on its games.</source>
        <translation>Er zielt gut und meidet Gefahr. Das Urteil beruht auf seinen Partien.</translation>
    </message>
    <message>
        <source>It seldom misses, and leaves you little.</source>
        <translation>Er verfehlt selten und lässt Ihnen wenig.</translation>
    </message>
    <message>
        <source>Computer Plays Player &amp;%1</source>
        <translation>Computer spielt Spieler &amp;%1</translation>
    </message>
    <message>
        <source>Computer&apos;s Strength</source>
        <translation>Spielstärke des Computers</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::SkinSheet</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Images and sounds</source>
        <translation>Bilder und Klänge</translation>
    </message>
    <message>
        <source>One too many</source>
        <translation>Eines zu viel</translation>
    </message>
    <message>
        <source>Meaning not known</source>
        <translation>Bedeutung unbekannt</translation>
    </message>
    <message>
        <source>A keyword whose meaning is not known. It is kept as it is.</source>
        <translation>Ein Schlüsselwort unbekannter Bedeutung. Es bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The later players move up.</source>
        <translation>Die späteren Spieler rücken auf.</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: fehlt</translation>
    </message>
    <message>
        <source>%1: unreadable</source>
        <translation>%1: unlesbar</translation>
    </message>
    <message>
        <source>Click to choose another file.</source>
        <translation>Ein Klick wählt eine andere Datei.</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Klang wählen</translation>
    </message>
    <message>
        <source>BMP images</source>
        <translation>BMP-Bilder</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Bild ersetzen</translation>
    </message>
    <message>
        <source>Replace Sound</source>
        <translation>Klang ersetzen</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::StarterStrip</name>
    <message>
        <source>Start from:</source>
        <translation>Beginnen mit:</translation>
    </message>
    <message>
        <source>Replace the table with this one. Ctrl+Z takes it back.</source>
        <translation>Den Tisch durch diesen ersetzen. Strg+Z nimmt es zurück.</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Mit „%1“ beginnen</translation>
    </message>
    <message>
        <source>Hide the starting layouts</source>
        <translation>Vorlagen ausblenden</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableEditor</name>
    <message>
        <source>T&amp;able</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Use the Config&apos;s &amp;Sprites</source>
        <translation>&amp;Sprites der Konfiguration verwenden</translation>
    </message>
    <message>
        <source>Draw the table with the images of the config beside it.</source>
        <translation>Zeichnet den Tisch mit den Bildern der Konfiguration daneben.</translation>
    </message>
    <message>
        <source>Its Sprites</source>
        <translation>Ihre Sprites</translation>
    </message>
    <message>
        <source>&amp;Add to the Config</source>
        <translation>Zur Konfiguration &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open the Config</source>
        <translation>Konfiguration ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Put this table on the list of the config beside it, which is made if there is none.</source>
        <translation>Setzt diesen Tisch auf die Liste der Konfiguration daneben, die bei Bedarf angelegt wird.</translation>
    </message>
    <message>
        <source>The file “config” beside this table is not UltraPool&apos;s. Save the table in another folder.</source>
        <translation>Die Datei „config“ neben diesem Tisch gehört nicht zu UltraPool. Speichern Sie den Tisch in einem anderen Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n player(s), and the config fewer. Add Player lets them all play.</source>
        <translation>
            <numerusform>Der Tisch hat %n Spieler, die Konfiguration weniger. Mit „Spieler hinzufügen“ können alle mitspielen.</numerusform>
            <numerusform>Der Tisch hat %n Spieler, die Konfiguration weniger. Mit „Spieler hinzufügen“ können alle mitspielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>S&amp;wap Two Players…</source>
        <translation>Zwei Spieler &amp;tauschen…</translation>
    </message>
    <message>
        <source>Each of the two gets the other&apos;s balls.</source>
        <translation>Jeder der beiden erhält die Kugeln des anderen.</translation>
    </message>
    <message>
        <source>Swap Players</source>
        <translation>Spieler tauschen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableInspector</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows are added or taken away at the bottom.</source>
        <translation>Zeilen kommen unten hinzu oder fallen dort weg.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Columns are added or taken away on the right.</source>
        <translation>Spalten kommen rechts hinzu oder fallen dort weg.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>How many pixels the game gives to one side of a cell.</source>
        <translation>Wie viele Pixel das Spiel einer Seite eines Feldes gibt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>In the game, without the border.</source>
        <translation>Im Spiel, ohne den Rand.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>How many each player has.</source>
        <translation>Wie viele jeder Spieler hat.</translation>
    </message>
    <message>
        <source>Set Resolution</source>
        <translation>Auflösung setzen</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>player %1: %2</source>
        <translation>Spieler %1: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The config beside this table lists it.</source>
        <translation>Die Konfiguration neben diesem Tisch führt ihn auf.</translation>
    </message>
    <message>
        <source>The config beside this table does not list it yet.</source>
        <translation>Die Konfiguration neben diesem Tisch führt ihn noch nicht auf.</translation>
    </message>
    <message>
        <source>There is no config beside this table. The game offers only the tables that its config lists.</source>
        <translation>Neben diesem Tisch liegt keine Konfiguration. Das Spiel bietet nur die Tische an, die seine Konfiguration aufführt.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableJudge</name>
    <message>
        <source>&amp;Judge</source>
        <translation>&amp;Beurteilen</translation>
    </message>
    <message>
        <source>Have the computer play the table against itself after each change. Turn it off to stop.</source>
        <translation>Lässt den Computer nach jeder Änderung gegen sich selbst spielen. Zum Anhalten ausschalten.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableList</name>
    <message>
        <source>No table is listed yet. Add one with +, or with “Add to the Config” in its own tab.</source>
        <translation>Noch ist kein Tisch eingetragen. Fügen Sie einen mit + hinzu, oder in seinem Reiter mit „Zur Konfiguration hinzufügen“.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tische</translation>
    </message>
    <message>
        <source>The tables that the game offers. Double-click one to open it.</source>
        <translation>Die Tische, die das Spiel anbietet. Ein Doppelklick öffnet einen.</translation>
    </message>
    <message>
        <source>Add &amp;Tables…</source>
        <translation>&amp;Tische hinzufügen…</translation>
    </message>
    <message>
        <source>Take off the List</source>
        <translation>Von der Liste nehmen</translation>
    </message>
    <message>
        <source>The file itself stays.</source>
        <translation>Die Datei selbst bleibt.</translation>
    </message>
    <message>
        <source>Remove Table</source>
        <translation>Tisch entfernen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Tisch öffnen</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: fehlt</translation>
    </message>
    <message>
        <source>Add Tables</source>
        <translation>Tische hinzufügen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Move Table</source>
        <translation>Tisch verschieben</translation>
    </message>
    <message>
        <source>There is no file “%1” beside the config.</source>
        <translation>Neben der Konfiguration gibt es keine Datei „%1“.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TallyView</name>
    <message>
        <source>%1% (%2–%3)</source>
        <translation>%1 % (%2–%3)</translation>
    </message>
    <message>
        <source>Results of the computer&apos;s games</source>
        <translation>Ergebnisse der Computerpartien</translation>
    </message>
    <message>
        <source>Choose an object&apos;s row to see it on the canvas.</source>
        <translation>Wählen Sie die Zeile eines Objekts, um es auf der Zeichenfläche zu sehen.</translation>
    </message>
    <message>
        <source>The first player always begins. In brackets, the 95% interval.</source>
        <translation>Der erste Spieler beginnt immer. In Klammern das 95-%-Intervall.</translation>
    </message>
    <message>
        <source>Each player begins in turn, which takes away the advantage of moving first.</source>
        <translation>Die Spieler beginnen abwechselnd, was den Vorteil des ersten Stoßes aufhebt.</translation>
    </message>
    <message>
        <source>Turns in a game</source>
        <translation>Züge pro Partie</translation>
    </message>
    <message>
        <source>Games that never end</source>
        <translation>Partien ohne Ende</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Player %1 wins</source>
        <translation>Spieler %1 gewinnt</translation>
    </message>
    <message>
        <source>Whoever begins wins</source>
        <translation>Wer beginnt, gewinnt</translation>
    </message>
    <message>
        <source>never touched</source>
        <translation>nie berührt</translation>
    </message>
    <message>
        <source>%1% of balls</source>
        <translation>%1 % der Kugeln</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Wie gespielt</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Among beginners: %1</source>
        <translation>Unter Anfängern: %1</translation>
    </message>
    <message>
        <source>Among experts: %1</source>
        <translation>Unter Experten: %1</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::VerdictBar</name>
    <message>
        <source>There are no balls yet.</source>
        <translation>Es gibt noch keine Kugeln.</translation>
    </message>
    <message>
        <source>Draw some, or have them placed.</source>
        <translation>Zeichnen Sie welche oder lassen Sie sie aufstellen.</translation>
    </message>
    <message>
        <source>It takes balls of two players to judge a table.</source>
        <translation>Um einen Tisch zu beurteilen, braucht es Kugeln zweier Spieler.</translation>
    </message>
    <message>
        <source>Press 1 or 2, and click on the table.</source>
        <translation>Drücken Sie 1 oder 2 und klicken Sie auf den Tisch.</translation>
    </message>
    <message>
        <source>The table is not being judged.</source>
        <translation>Der Tisch wird nicht bewertet.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Ist er fair?</translation>
    </message>
    <message>
        <source>The computer is playing the table against itself…</source>
        <translation>Der Computer spielt den Tisch gegen sich selbst…</translation>
    </message>
    <message>
        <source>It changes with the players&apos; strength.</source>
        <translation>Es hängt von der Spielstärke ab.</translation>
    </message>
</context>
</TS>
