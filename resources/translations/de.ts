<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln Buchstabe</numerusform>
            <numerusform>%Ln Buchstaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln Minute</numerusform>
            <numerusform>%Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln Raum</numerusform>
            <numerusform>%Ln Räume</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln Sekunde</numerusform>
            <numerusform>%Ln Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>1 bis 7 Buchstaben. Wer alle hat, verliert.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>Eine PIN hat 4 bis 8 Ziffern.</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>Ein Zyklop</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>Beschädigte Daten wurden im Datenordner verwahrt.</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>Ein Würfel hat 1 bis 11 Seiten.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>Ein Spiel dauert im Mittel {mean} Runden, mit der anderen Einstellung {other}.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>Ein Spiel dauert im Mittel {mean} Runden: Die Hälfte endet bis Runde {median}, 90&#xa0;% bis Runde {most} und 99&#xa0;% bis Runde {nearly_all}.</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>Ein goldener Becher</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>Ein goldenes Pferd auf einer Wolke</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>Eine Harpyie</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>Ein Füllhorn</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>Eine Hydra</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>Eine Leier</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>Ein Minotaurus</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>Ein Name darf keine Ziffern enthalten.</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>Ein Name darf keine unsichtbaren Zeichen enthalten.</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>Ein Name braucht 2 bis 8 Zeichen.</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>Ein Granatapfel</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>Ein Schatz bringt dir 5 bis 10 LP. Manche Räume sind leer.</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>Eine Startzahl geht von 1 bis 999999.</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>Eine Schlange</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>Ein Sturmkobold</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>Ein Eber</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Neues Wort</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>Alles in Ordnung. Änderungen gelten sofort.</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>Alles bereit</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>Alle {count} Spiele</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>Erlaubte Wörter</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>Immer als Kiosk starten</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>Eine Amphore</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>Ein leerer Raum.</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>Jedes Ende</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>Mindestens ein Spiel muss an bleiben.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>Schade! In Raum {number} ging dir die Kraft aus.</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Größte Aufholjagd</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Gesperrte Wörter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>Chance aufs Ziel: {chance}</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>Diagramme (PNG)</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Neue PIN wählen</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>Wähle einen Schlüssel</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>Wähle 2 bis 9999 Räume.</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>Wähle drei Würfel.</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>Chiffrierrad</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>Code-Werkstatt</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>Ein Klick entfernt das Wort.</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>Klicke oder tippe, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>Klicken oder tippen!</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>Programm beenden</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>Wolkenmenschen beim Würfeln</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Aufholjagd</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>Glückwunsch: Alle Räume liegen hinter dir.</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>Speichern nicht möglich: {cause}</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>Nachricht entschlüsseln</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>Standardsprache</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Würfel {number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>Jeder Buchstabe hat eine Zahl: A ist 0, B ist 1 und so weiter.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>Codieren</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>Nachricht verschlüsseln</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Bitte die PIN eingeben.</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>Alle Spiele (CSV)</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>Spiel-Tipp</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>Die Dateien kommen in den Ordner {name} in:</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>LP am Ende</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>Gefundene Spiele (CSV)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>Spiele der iCumulus</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>Goldene Trauben</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>LP</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>LP am Ende</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>Wie lange dauert ein Spiel?</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>Wie viele Räume?</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>Wie viel bleibt übrig?</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>Wie oft wandern Buchstaben?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>In einer Runde</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Kiosk</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>Letzter Raum</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>Leer lassen für den eingebauten Text.</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>Kiosk verlassen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>Nehmen wir lieber etwas Netteres.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>Tiefste LP</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>Hauptbildschirm</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>Schiri</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>Monsterkampf</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Weitere Tasten</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>In Raum {number} enden mehr Wege als in jedem anderen: {chance} von allen.</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>Meiste LP</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>Knappste Rettung</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Nächstes Zeichen</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>Kein Umlauf nötig.</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>Keine Startzahl ergibt so ein Spiel.</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>Keine Summe ist wahrscheinlicher als {sum}: Sie fällt in {chance} aller Würfe.</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>Nichts gewonnen, nichts verloren.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts passiert.</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>Bitte noch einmal eingeben.</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Zahlenstrahl</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>Von allen, die losziehen, kommen {chance} durch {rooms} Räume.</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>Von allen, die es wagen, kommen {chance} durch.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Tür öffnen</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>Öffne die Türen. Kommst du durch?</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>Deine Glückszahl zum Start</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>Wähle drei Würfel</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>Alle möglichen Spiele laufen&#xa0;…</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>Erreiche das Ziel, bevor deine Lebenspunkte (LP) ausgehen.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>Echte Startzahlen</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>Spiel-Tipp entfernen</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>{word} entfernen</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>Bericht (PDF)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>Raum, in dem der Held fällt</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>Raum {number} von {rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>Einmal ums Rad: {sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Beispiel</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>%Ln Datei gespeichert.</numerusform>
            <numerusform>%Ln Dateien gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert&#xa0;…</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Zum Finale</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startzahl</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Startzahl {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einstellen</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzeste</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>Manche Monster bringen Erfahrung (EP). Jeder EP blockt 1 LP jedes späteren Schlags.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Nur für Personal</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>Personal: PIN wählen</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>Personal: sichern</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>Kiosk bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>Noch dabei</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>Noch da?</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>Vorgeschlagene Wörter</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>Summe dreier Würfel</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>Tabellen (CSV)</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>Diese PIN ist falsch.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>Zu lang: höchstens %Ln Zeichen.</numerusform>
            <numerusform>Zu lang: höchstens %Ln Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>Das ergäbe etwas Unfeines. Nimm einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>Du schlägst den Computer!</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>Buchstaben des Computers</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>Die PIN ist nicht lesbar. Neu setzen mit:
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>Das Wolkenvolk ist erfunden, die Geheimschrift aber echt. Giovan Battista Bellaso beschrieb sie 1553. Später wurde sie nach Blaise de Vigenère benannt.</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>Datenordner nicht beschreibbar. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>Der Datenträger ist voll. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>Die verborgene Nachricht</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>Der Schlüssel darf nicht länger sein als das Wort.</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>Der Schlüssel braucht mindestens einen Buchstaben.</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>Der Schlüssel wiederholt sich, bis er so lang ist wie das Wort.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>Die Legende</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Die Liste ist leer.</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>Das Wort wird zum Geheimcode.</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>Die häufigsten Einstellungen</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Die Zahlen</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>Das Ergebnis ist {text}.</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>Derselbe Schlüssel macht aus dem Code wieder Wörter.</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>Daten einer neueren Version. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>Das System lehnt ab: {cause}</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>Der Tempel siegt</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>Die Eingaben waren verschieden. Bitte von vorn.</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>Das Wort braucht 1 bis 7 Buchstaben.</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>Man sagt, die iCumulus lebten auf den Wolken und ritten Pferde aus Wind.

In stillen Nächten würfelten sie um Buchstaben. Das verlorene Wort wurde verschlüsselt, damit kein Sturm es las.

Die Mutigsten zogen durch den Himmelstempel, wo hinter jeder Tür ein Monster oder ein Schatz warten konnte.</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>Drei Kiesel ergeben immer Gleichstand. Tausche einen aus.</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>Würfle, aber vollende nicht das Wort!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>Zu viele Fehlversuche. Bitte %Ln Sekunde warten.</numerusform>
            <numerusform>Zu viele Fehlversuche. Bitte %Ln Sekunden warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>Protokoll (Text)</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>Tippe 2 bis 8 Buchstaben oder wähle einen Namen.</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>Tippe den Geheimcode</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>Nimm nur die Ziffern 0 bis 9.</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>Nimm nur A bis Z, ohne Umlaute und Akzente.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Begrüßung</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>Was wahr ist</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>Was wartet hinter der Tür?</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>Wo fallen die Helden?</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>Welche Summen fallen?</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>Um welches Wort spielen wir?</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>Wer kommt durch?</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>Wer das ganze Wort hat, verliert. Dann wird das Wort zum Geheimcode.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>Mit echten Startzahlen kommen {real} durch, mit idealem Zufall {ideal}.</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>{letters}: etwa {rounds}, {time}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>Schreib deine Nachricht</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>EP blocken {points}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>Du hast {count}</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>Du startest mit 50 Lebenspunkten (LP). Schaffe alle Räume, bevor sie ausgehen.</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>In {take} der Runden nimmst du einen Buchstaben, in {give} darfst du einen zurückgeben.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>Du, der Computer und der Schiri werfen je drei Würfel und zählen sie zusammen.</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>Siegchance: {chance}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>Deine Buchstaben</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>Dein Geheimcode</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>ein paar Sekunden</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>%Ln Buchstabe aufgeholt</numerusform>
            <numerusform>%Ln Buchstaben aufgeholt</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>gab {letter} zurück</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>eine halbe Minute</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>Tiefstand {lowest} LP, zuletzt {last} LP</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>über {value}&#xa0;%</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>nahm {letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>unter {value}&#xa0;%</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>{letter} kam und ging</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>Diesmal verliert {name}</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}: weniger</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: mehr</translation>
    </message>
    <message>
        <source>{points} HP</source>
        <translation>{points} LP</translation>
    </message>
    <message>
        <source>{points} XP</source>
        <translation>{points} EP</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value}&#xa0;%</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>Die ersten {exact} Räume zeigen: {chance} schaffen alle {rooms}.</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>höchstens {value}&#xa0;%</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>Die Zahlen, für Gäste</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>Noch keine PIN: Jeder kommt hierher. Wähle eine unter „Kiosk“.</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>Mit welchem Schlüssel?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation>
            <numerusform>%Ln Störung in 30 Tagen. Siehe „Zustand“ unter „Kiosk“.</numerusform>
            <numerusform>%Ln Störungen in 30 Tagen. Siehe „Zustand“ unter „Kiosk“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation>
            <numerusform>%Ln Etappe</numerusform>
            <numerusform>%Ln Etappen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>+{points} HP</source>
        <translation>+{points}&#xa0;LP</translation>
    </message>
    <message>
        <source>2 to 5 letters. Whoever spells it loses.</source>
        <translation>2 bis 5 Buchstaben. Wer alle hat, verliert.</translation>
    </message>
    <message>
        <source>4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty.</source>
        <translation>In 4 von 10 Räumen liegt ein Schatz mit 5 bis 10 LP. Einer von 10 ist leer.</translation>
    </message>
    <message>
        <source>5 rooms in 10 hold a monster. It hits for 10 to 30 HP.</source>
        <translation>In 5 von 10 Räumen lauert ein Monster. Es raubt 10 bis 30 LP.</translation>
    </message>
    <message>
        <source>A bullseye gives a letter back.</source>
        <translation>Bei einem Volltreffer gibst du einen zurück.</translation>
    </message>
    <message>
        <source>A die has 4 to 11 sides.</source>
        <translation>Ein Würfel hat 4 bis 11 Seiten.</translation>
    </message>
    <message>
        <source>A full rack loses.</source>
        <translation>Wer alle hat, verliert.</translation>
    </message>
    <message>
        <source>A hero has {health} HP, and a monster takes {least} to {most}. How many monsters, at the least, can end the walk?</source>
        <translation>Ein Held hat {health} LP, ein Monster raubt {least} bis {most}. Wie viele Monster braucht es mindestens, um ihn zu stoppen?</translation>
    </message>
    <message>
        <source>A is 0, so it hides nothing. Try another key.</source>
        <translation>A ist 0 und verbirgt nichts. Nimm einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>A keyboard is three rows of at most {most} keys.</source>
        <translation>Eine Tastatur hat drei Reihen mit je höchstens {most} Tasten.</translation>
    </message>
    <message>
        <source>A language’s code has two or three letters, such as pl.</source>
        <translation>Ein Sprachkürzel hat zwei oder drei Buchstaben, etwa pl.</translation>
    </message>
    <message>
        <source>A letter came, and went back.</source>
        <translation>Ein Buchstabe kam und ging.</translation>
    </message>
    <message>
        <source>A list holds at most {most} words.</source>
        <translation>Eine Liste fasst höchstens {most} Wörter.</translation>
    </message>
    <message>
        <source>A locked door</source>
        <translation>Eine verschlossene Tür</translation>
    </message>
    <message>
        <source>A message needs 1 to 30 letters or spaces.</source>
        <translation>Eine Nachricht braucht 1 bis 30 Buchstaben oder Lücken.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold.</source>
        <translation>Monster kosten LP, bringen aber Gold.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow.</source>
        <translation>Ein Monster raubt LP, verliert aber Gold. Jeder EP blockt 1 LP jedes späteren Schlags.</translation>
    </message>
    <message>
        <source>A player whose sum beats the Mediator’s gives a letter back.</source>
        <translation>Wer mehr als der Schiri wirft, gibt einen Buchstaben zurück.</translation>
    </message>
    <message>
        <source>A space counts as {position}.</source>
        <translation>Eine Lücke zählt als {position}.</translation>
    </message>
    <message>
        <source>A thousand games</source>
        <translation>Tausend Spiele</translation>
    </message>
    <message>
        <source>A tie: no letter moves.</source>
        <translation>Gleichstand: Alles bleibt.</translation>
    </message>
    <message>
        <source>A visit may be a group. It runs from the first press to the idle reset.</source>
        <translation>Ein Besuch kann eine Gruppe sein. Er reicht vom ersten Klick bis zum Ablauf der Wartezeit.</translation>
    </message>
    <message>
        <source>A word needs at least one letter.</source>
        <translation>Ein Wort braucht mindestens einen Buchstaben.</translation>
    </message>
    <message>
        <source>Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.</source>
        <translation>Über null enden echte Spiele früher als ideale; der größte Abstand beträgt {gap} aller Spiele.</translation>
    </message>
    <message>
        <source>Access choices</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Liste ergänzen</translation>
    </message>
    <message>
        <source>After {rooms} rooms, {standing} still stand, with {mean} HP on average.</source>
        <translation>Nach {rooms} Räumen sind noch {standing} dabei, im Mittel mit {mean} LP.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.</source>
        <translation>Gegen das Orakel gewinnt das beste Spiel {best} der Partien. Wer immer behält, gewinnt {idle}.</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Ganztägig</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Alle Sprachen</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>Immer behalten</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>Immer geöffnet</translation>
    </message>
    <message>
        <source>Always taking the open door brings {blind} on average. The best choices bring {best}.</source>
        <translation>Immer die offene Tür: Das bringt im Mittel {blind}. Die beste Wahl bringt {best}.</translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation>Ein leerer Raum</translation>
    </message>
    <message>
        <source>An unclean stop is most often a power cut.</source>
        <translation>Ein harter Stopp ist meist ein Stromausfall.</translation>
    </message>
    <message>
        <source>Another code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>At 0 HP, all your gold is lost.</source>
        <translation>Bei 0 LP ist dein Gold weg.</translation>
    </message>
    <message>
        <source>At least one language must stay on.</source>
        <translation>Mindestens eine Sprache muss an bleiben.</translation>
    </message>
    <message>
        <source>At login, another copy or data folder starts.</source>
        <translation>Bei der Anmeldung startet eine andere Kopie oder ein anderer Datenordner.</translation>
    </message>
    <message>
        <source>Average gold</source>
        <translation>Gold im Mittel</translation>
    </message>
    <message>
        <source>Back up and restore</source>
        <translation>Sichern und zurückholen</translation>
    </message>
    <message>
        <source>Bad luck cost you {amount}.</source>
        <translation>Pech kostete dich {amount}.</translation>
    </message>
    <message>
        <source>Beat the Mediator: give one back</source>
        <translation>Über dem Schiri: einen zurück</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>Better than {count} of 10 games here</source>
        <translation>Besser als {count} von 10 Spielen hier</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Both players have the same dice and rules. Who is likelier to win?</source>
        <translation>Beide haben die gleichen Würfel und Regeln. Wer gewinnt eher?</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>Knack den Code</translation>
    </message>
    <message>
        <source>Break this code. Its key is one letter.</source>
        <translation>Knack diesen Code. Sein Schlüssel ist ein Buchstabe.</translation>
    </message>
    <message>
        <source>Bring home as much gold as you can!</source>
        <translation>Bring möglichst viel Gold heim!</translation>
    </message>
    <message>
        <source>Bring the key to {letter}.</source>
        <translation>Stell den Schlüssel auf {letter}.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Volltreffer</translation>
    </message>
    <message>
        <source>Bullseye!</source>
        <translation>Volltreffer!</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Nach Uhrzeit</translation>
    </message>
    <message>
        <source>Chance and codes</source>
        <translation>Zufall und Codes</translation>
    </message>
    <message>
        <source>Chance of falling: {chance}</source>
        <translation>Gefahr zu fallen: {chance}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Change rival</source>
        <translation>Anderer Gegner</translation>
    </message>
    <message>
        <source>Chart: {title}. The arrow keys read its values.</source>
        <translation>Diagramm: {title}. Die Pfeiltasten lesen die Werte vor.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Choose a backup.</source>
        <translation>Bitte eine Sicherung wählen.</translation>
    </message>
    <message>
        <source>Choose a text, CSV or xlsx file.</source>
        <translation>Bitte eine Text-, CSV- oder xlsx-Datei wählen.</translation>
    </message>
    <message>
        <source>Choose from 3 to 10 stages.</source>
        <translation>Wähle 3 bis 10 Etappen.</translation>
    </message>
    <message>
        <source>Choose the file named {name}.</source>
        <translation>Bitte die Datei {name} wählen.</translation>
    </message>
    <message>
        <source>Choose the sheet that the translator filled in.</source>
        <translation>Bitte die Tabelle mit der Übersetzung wählen.</translation>
    </message>
    <message>
        <source>Cipher wheel (PDF)</source>
        <translation>Chiffrierrad (PDF)</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>Geheime Tür</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>Schließt</translation>
    </message>
    <message>
        <source>Copy this PC’s visits</source>
        <translation>Besuche dieses PCs kopieren</translation>
    </message>
    <message>
        <source>Copy to all open days</source>
        <translation>Für alle offenen Tage</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>Teuerster Zug</translation>
    </message>
    <message>
        <source>Could not read {name}: {cause}</source>
        <translation>{name} ist nicht lesbar: {cause}</translation>
    </message>
    <message>
        <source>Could not restore: {cause}</source>
        <translation>Zurückholen nicht möglich: {cause}</translation>
    </message>
    <message>
        <source>Count the letters</source>
        <translation>Zähl mit</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt&#xa0;…</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Abstürze</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Cut out both discs, and pin the small one onto the large one.</source>
        <translation>Schneide beide Scheiben aus und hefte die kleine auf die große.</translation>
    </message>
    <message>
        <source>Damaged entries left out: {count}.</source>
        <translation>Ausgelassene beschädigte Einträge: {count}.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Dial {dial}: left</source>
        <translation>Regler {dial}: links</translation>
    </message>
    <message>
        <source>Dial {dial}: right</source>
        <translation>Regler {dial}: rechts</translation>
    </message>
    <message>
        <source>Dial {dial}: {letter}</source>
        <translation>Regler {dial}: {letter}</translation>
    </message>
    <message>
        <source>Each dial changes the letters of its own colour.</source>
        <translation>Jeder Regler ändert die Buchstaben seiner Farbe.</translation>
    </message>
    <message>
        <source>Each die is one whole game.</source>
        <translation>Jeder Würfel ist ein ganzes Spiel.</translation>
    </message>
    <message>
        <source>Each shield marks where one walk ended.</source>
        <translation>Jeder Schild zeigt, wo ein Weg endete.</translation>
    </message>
    <message>
        <source>Each stage has two doors. How many paths lead through {stages} stages?</source>
        <translation>Jede Etappe hat zwei Türen. Wie viele Wege führen durch {stages} Etappen?</translation>
    </message>
    <message>
        <source>Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.</source>
        <translation>Verschlüssle dies mit dem Schlüssel {key}. Addiere die Zahlen; ist eine Summe größer als 26, zieh 27 ab.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Every A becomes the same letter. That pattern gives the word away.</source>
        <translation>Jedes A wird zum selben Buchstaben. Dieses Muster verrät das Wort.</translation>
    </message>
    <message>
        <source>Every choice you made was the best!</source>
        <translation>Jeder deiner Züge war der beste!</translation>
    </message>
    <message>
        <source>Every visit (CSV)</source>
        <translation>Alle Besuche (CSV)</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Genaue Chancen</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Export texts and logo</source>
        <translation>Texte und Logo exportieren</translation>
    </message>
    <message>
        <source>Farther away takes a letter.</source>
        <translation>Weiter weg? Ein Buchstabe!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Finished games beside the exact odds, without replays.</source>
        <translation>Beendete Spiele neben den genauen Chancen, ohne Wiederholungen.</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>Fohlen</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation>Von {low} bis {high}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games of the legendary cloud people</source>
        <translation>Spiele des sagenhaften Wolkenvolks</translation>
    </message>
    <message>
        <source>Games with hints set no record.</source>
        <translation>Mit Tipps gibt es keinen Rekord.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Get close to the target.</source>
        <translation>Komm nah ans Ziel.</translation>
    </message>
    <message>
        <source>Give the language’s name, in at most {most} characters.</source>
        <translation>Bitte den Namen der Sprache angeben, mit höchstens {most} Zeichen.</translation>
    </message>
    <message>
        <source>Give the name of a .ttf or .otf file beside the sheet.</source>
        <translation>Bitte den Namen einer .ttf- oder .otf-Datei angeben, die neben der Tabelle liegt.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Heimgehen</translation>
    </message>
    <message>
        <source>Go home in time</source>
        <translation>Rechtzeitig heim</translation>
    </message>
    <message>
        <source>Go home to keep your gold, or go on for more.</source>
        <translation>Geh heim und behalte dein Gold, oder hol dir mehr.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Gold shows the exact odds. Chance to win: {chance}</source>
        <translation>Gold zeigt die genauen Chancen. Siegchance: {chance}</translation>
    </message>
    <message>
        <source>Good and bad luck evened out.</source>
        <translation>Glück und Pech glichen sich aus.</translation>
    </message>
    <message>
        <source>Good luck gave you {amount}.</source>
        <translation>Glück brachte dir {amount}.</translation>
    </message>
    <message>
        <source>Half of all rooms hold a monster. How many do you expect in {rooms} rooms?</source>
        <translation>In der Hälfte aller Räume lauert ein Monster. Wie viele erwartest du in {rooms} Räumen?</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>Hänger</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Health: the last 30 days</source>
        <translation>Zustand: die letzten 30 Tage</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hits for {points}</source>
        <translation>Schlag: {points}</translation>
    </message>
    <message>
        <source>Home, with {gold}!</source>
        <translation>Daheim, mit {gold}!</translation>
    </message>
    <message>
        <source>Hours running</source>
        <translation>Betriebsstunden</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>Wie weit?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>How many dice the Oracle most often throws again in round 1.</source>
        <translation>So viele Würfel wirft das Orakel in Runde 1 meistens neu.</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>Wie viele Etappen?</translation>
    </message>
    <message>
        <source>How the cipher works</source>
        <translation>So geht die Geheimschrift</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Import texts and logo</source>
        <translation>Texte und Logo importieren</translation>
    </message>
    <message>
        <source>In how many different ways can the three dice fall?</source>
        <translation>Auf wie viele Arten können die drei Würfel fallen?</translation>
    </message>
    <message>
        <source>In stage {stage}, with no XP, if your HP and gold add up to {total}.</source>
        <translation>In Etappe {stage}, ohne EP, wenn deine LP und dein Gold zusammen {total} ergeben.</translation>
    </message>
    <message>
        <source>Its logo and language packs are too large.</source>
        <translation>Ihr Logo und ihre Sprachpakete sind zu groß.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep or throw?</source>
        <translation>Behalten oder werfen?</translation>
    </message>
    <message>
        <source>Keep these exactly as they are, and no others: {fields}</source>
        <translation>Genau diese müssen unverändert bleiben, ohne weitere: {fields}</translation>
    </message>
    <message>
        <source>Keep your dice, or pick some up and throw them once more.</source>
        <translation>Behalte deine Würfel oder wirf einige noch einmal.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Language sheet</source>
        <translation>Sprachtabelle</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>Leave only one picture in the folder: {names}</source>
        <translation>Bitte nur ein Bild im Ordner lassen: {names}</translation>
    </message>
    <message>
        <source>Leave out trial plays before this day</source>
        <translation>Probespiele vor diesem Tag auslassen</translation>
    </message>
    <message>
        <source>Level {level}: {name}</source>
        <translation>Stufe {level}: {name}</translation>
    </message>
    <message>
        <source>Like the Foal</source>
        <translation>Wie das Fohlen</translation>
    </message>
    <message>
        <source>Lock a message for a friend</source>
        <translation>Ein Rätsel für Freunde</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Locked! Now let your friend try.</source>
        <translation>Verschlossen! Wer knackt deinen Code?</translation>
    </message>
    <message>
        <source>Log and health</source>
        <translation>Protokoll und Zustand</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Lower sum: take a letter</source>
        <translation>Weniger: Buchstabe nehmen</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Made on {date}.</source>
        <translation>Erstellt am {date}.</translation>
    </message>
    <message>
        <source>Make a guess.</source>
        <translation>Schätz mal.</translation>
    </message>
    <message>
        <source>Median visit</source>
        <translation>Besuch (Median)</translation>
    </message>
    <message>
        <source>Median visit: {visit}. Median game: {game}.</source>
        <translation>Median pro Besuch: {visit}. Pro Spiel: {game}.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Names, dice, word</source>
        <translation>Namen, Würfel, Wort</translation>
    </message>
    <message>
        <source>Neither: each wins half.</source>
        <translation>Niemand: Beide gewinnen gleich oft.</translation>
    </message>
    <message>
        <source>Never go home</source>
        <translation>Nie heimgehen</translation>
    </message>
    <message>
        <source>Never suggested, since they or their first letters are rude: {words}</source>
        <translation>Nie vorgeschlagen, weil sie oder ihr Anfang anstößig sind: {words}</translation>
    </message>
    <message>
        <source>Next chart</source>
        <translation>Nächste Grafik</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>No font on this PC has the letter {letter}.</source>
        <translation>Keine Schrift auf diesem PC hat das Zeichen {letter}.</translation>
    </message>
    <message>
        <source>None was found here. Plug in the stick, and look again.</source>
        <translation>Nichts gefunden. Bitte den Stick einstecken und neu suchen.</translation>
    </message>
    <message>
        <source>Nothing in this period.</source>
        <translation>Nichts in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Now each A becomes a different letter. This is the Vigenère cipher.</source>
        <translation>Jetzt wird jedes A zu einem anderen Buchstaben. Das ist die Vigenère-Chiffre.</translation>
    </message>
    <message>
        <source>Now three letters</source>
        <translation>Jetzt mit dreien</translation>
    </message>
    <message>
        <source>Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost.</source>
        <translation>Hinter 5 von 10 geheimen Türen lauert ein Monster. Bei 0 LP ist dein Gold weg.</translation>
    </message>
    <message>
        <source>One key letter</source>
        <translation>Ein Buchstabe</translation>
    </message>
    <message>
        <source>One key letter is easy to break. Three are hard.</source>
        <translation>Ein Buchstabe ist leicht zu knacken. Drei sind schwer.</translation>
    </message>
    <message>
        <source>One more door, or home with the gold?</source>
        <translation>Noch eine Tür oder heim mit dem Gold?</translation>
    </message>
    <message>
        <source>One room in ten is empty. What is the chance that a room holds a prize?</source>
        <translation>Einer von zehn Räumen ist leer. Wie groß ist die Chance, dass in einem Raum ein Schatz liegt?</translation>
    </message>
    <message>
        <source>One wheel</source>
        <translation>Ein Rad</translation>
    </message>
    <message>
        <source>Only the kiosk is counted, open or closed.</source>
        <translation>Nur der Kiosk zählt, ob geöffnet oder geschlossen.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Offene Tür</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>An diesem Tag geöffnet</translation>
    </message>
    <message>
        <source>Opening date</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Öffnungszeiten</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Orakel</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Other game</source>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>Ouch! You take {letter}.</source>
        <translation>Autsch! Du nimmst {letter}.</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>Außer Betrieb</translation>
    </message>
    <message>
        <source>Out of order: visitors get a black screen.</source>
        <translation>Außer Betrieb: Gäste sehen einen schwarzen Bildschirm.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Im Zeitverlauf</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>PCs</source>
        <translation>PCs</translation>
    </message>
    <message>
        <source>PCs: {names}</source>
        <translation>PCs: {names}</translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation>Seite {page} von {count}</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Phew! You give back {letter}.</source>
        <translation>Puh! Du gibst {letter} zurück.</translation>
    </message>
    <message>
        <source>Pick a door!</source>
        <translation>Wähle eine Tür!</translation>
    </message>
    <message>
        <source>Pick up dice to throw them again.</source>
        <translation>Nimm Würfel und wirf sie neu.</translation>
    </message>
    <message>
        <source>Pick your dice. Hit the target!</source>
        <translation>Wähle deine Würfel. Triff das Ziel!</translation>
    </message>
    <message>
        <source>Plays perfectly</source>
        <translation>Spielt perfekt</translation>
    </message>
    <message>
        <source>Plug in a stick with a backup in its {name} folder.</source>
        <translation>Bitte einen Stick mit einer Sicherung im Ordner {name} einstecken.</translation>
    </message>
    <message>
        <source>Plug in a stick with other PCs’ copies to add them. Nothing counts twice.</source>
        <translation>Ein Stick mit Kopien anderer PCs fügt deren Besuche hinzu. Nichts zählt doppelt.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <translation>Reines Glück</translation>
    </message>
    <message>
        <source>Put commas between several words.</source>
        <translation>Mehrere Wörter mit Kommas trennen.</translation>
    </message>
    <message>
        <source>Put the text between straight quotation marks: &quot;like this&quot;.</source>
        <translation>Der Text gehört in gerade Anführungszeichen: &quot;so wie hier&quot;.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen&#xa0;…</translation>
    </message>
    <message>
        <source>Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, {errors} standard errors from half.</source>
        <translation>Echte Startzahlen ergeben {mean} Runden pro Spiel, ideale Würfel {ideal}; du gewinnst {wins} davon, {errors} Standardfehler von der Hälfte entfernt.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation>Liste ersetzen</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Spiel wiederholen</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Wiederhergestellt.</translation>
    </message>
    <message>
        <source>Rival’s distance</source>
        <translation>Abstand des Gegners</translation>
    </message>
    <message>
        <source>Rounds or rooms</source>
        <translation>Runden oder Räume</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>Rows that stay in English: {count}</source>
        <translation>Zeilen, die englisch bleiben: {count}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Say in one sentence what the chart shows.</source>
        <translation>Schreib in einem Satz, was das Diagramm zeigt.</translation>
    </message>
    <message>
        <source>See the code</source>
        <translation>Zum Code</translation>
    </message>
    <message>
        <source>Settings and visits</source>
        <translation>Einstellungen und Besuche</translation>
    </message>
    <message>
        <source>Settings only</source>
        <translation>Nur Einstellungen</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Skulls show your chance of falling.</source>
        <translation>Schädel zeigen die Gefahr.</translation>
    </message>
    <message>
        <source>Slide the bars onto the outlines: the usual letters.</source>
        <translation>Schieb die Balken auf die Umrisse: die üblichen Buchstaben.</translation>
    </message>
    <message>
        <source>So close! Keep your dice.</source>
        <translation>So nah! Behalte die Würfel.</translation>
    </message>
    <message>
        <source>Staff games left out: {count}.</source>
        <translation>Ausgelassene Spiele des Personals: {count}.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etappe</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Lernt noch</translation>
    </message>
    <message>
        <source>Take turns here</source>
        <translation>Spielt zu zweit</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Texts and logo</source>
        <translation>Texte und Logo</translation>
    </message>
    <message>
        <source>Texts to take for {code}: {count}</source>
        <translation>Zu übernehmende Texte für {code}: {count}</translation>
    </message>
    <message>
        <source>That dial is right now. Try the next one!</source>
        <translation>Dieser Regler stimmt. Nun der nächste!</translation>
    </message>
    <message>
        <source>That makes a space.</source>
        <translation>Das ergibt eine Lücke.</translation>
    </message>
    <message>
        <source>That makes {letter}.</source>
        <translation>Das ergibt {letter}.</translation>
    </message>
    <message>
        <source>The Computer gives back {letter}.</source>
        <translation>Der Computer gibt {letter} zurück.</translation>
    </message>
    <message>
        <source>The Computer takes {letter}.</source>
        <translation>Der Computer nimmt {letter}.</translation>
    </message>
    <message>
        <source>The Computer wins this time</source>
        <translation>Diesmal siegt der Computer</translation>
    </message>
    <message>
        <source>The Mediator’s dice set the target. Get your sum as close to it as you can.</source>
        <translation>Der Schiri würfelt das Ziel. Komm mit deiner Summe so nah heran, wie du kannst.</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>Das Orakel</translation>
    </message>
    <message>
        <source>The Oracle brings home {gold} on average.</source>
        <translation>Das Orakel bringt im Mittel {gold} heim.</translation>
    </message>
    <message>
        <source>The best way to go</source>
        <translation>Der beste Weg</translation>
    </message>
    <message>
        <source>The best: {choice}</source>
        <translation>Am besten: {choice}</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are in pinyin, without tones.</source>
        <translation>Der Code kennt nur A bis Z. Die Lösungen sind darum in Pinyin, ohne Töne.</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are spelt in those letters.</source>
        <translation>Der Code kennt nur A bis Z. So sind auch die Lösungen geschrieben.</translation>
    </message>
    <message>
        <source>The count must be a whole number.</source>
        <translation>Die Anzahl muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>The default language must be on offer.</source>
        <translation>Die Standardsprache muss angeboten werden.</translation>
    </message>
    <message>
        <source>The direction must be ltr or rtl.</source>
        <translation>Die Richtung muss ltr oder rtl sein.</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>Die Tür ist offen</translation>
    </message>
    <message>
        <source>The framed tile should be a space.</source>
        <translation>In den Rahmen gehört eine Lücke.</translation>
    </message>
    <message>
        <source>The framed tile should be {letter}.</source>
        <translation>In den Rahmen gehört ein {letter}.</translation>
    </message>
    <message>
        <source>The key turns the word into a secret code. It can be no longer than the word.</source>
        <translation>Der Schlüssel macht das Wort zum Geheimcode. Er darf nicht länger sein als das Wort.</translation>
    </message>
    <message>
        <source>The key {key} is {shift}.</source>
        <translation>Der Schlüssel {key} ist {shift}.</translation>
    </message>
    <message>
        <source>The longer the key, the harder it is to break.</source>
        <translation>Je länger der Schlüssel, desto schwerer ist er zu knacken.</translation>
    </message>
    <message>
        <source>The other doors</source>
        <translation>Andere Türen</translation>
    </message>
    <message>
        <source>The player with the lower sum must take a letter.</source>
        <translation>Wer die kleinere Summe hat, nimmt einen Buchstaben.</translation>
    </message>
    <message>
        <source>The sample game is the example from the original rules.</source>
        <translation>Das Beispiel stammt aus den ursprünglichen Regeln.</translation>
    </message>
    <message>
        <source>The seed decides all the luck: the same seed, the same game. You can leave it empty.</source>
        <translation>Die Startzahl bestimmt den Zufall: gleiche Zahl, gleiches Spiel. Du kannst sie weglassen.</translation>
    </message>
    <message>
        <source>The temple keeps its gold</source>
        <translation>Das Gold bleibt im Tempel</translation>
    </message>
    <message>
        <source>The visits cannot be read</source>
        <translation>Die Besuche sind nicht lesbar</translation>
    </message>
    <message>
        <source>The whole word: {word}!</source>
        <translation>Das ganze Wort: {word}!</translation>
    </message>
    <message>
        <source>The word needs 2 to 5 letters.</source>
        <translation>Das Wort braucht 2 bis 5 Buchstaben.</translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation>In {name} stehen keine Wörter.</translation>
    </message>
    <message>
        <source>There is no content in {name}.</source>
        <translation>{name} hat keinen Inhalt.</translation>
    </message>
    <message>
        <source>There is no setting named “{name}” here.</source>
        <translation>Eine Einstellung „{name}“ gibt es hier nicht.</translation>
    </message>
    <message>
        <source>They stay stored.</source>
        <translation>Sie bleiben gespeichert.</translation>
    </message>
    <message>
        <source>This PC: {name}</source>
        <translation>Dieser PC: {name}</translation>
    </message>
    <message>
        <source>This PC’s clock says {day}, {time}.</source>
        <translation>Die Uhr dieses PCs zeigt {day}, {time}.</translation>
    </message>
    <message>
        <source>This PC’s visits</source>
        <translation>Besuche dieses PCs</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation>Diese Sicherung ist beschädigt.</translation>
    </message>
    <message>
        <source>This backup is from a newer version.</source>
        <translation>Diese Sicherung stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>This level has no code to break.</source>
        <translation>In dieser Stufe gibt es keinen Code.</translation>
    </message>
    <message>
        <source>This lock takes 1 to 3 key letters.</source>
        <translation>Dieses Schloss braucht 1 bis 3 Buchstaben.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This one is a surprise.</source>
        <translation>Hier wartet eine Überraschung.</translation>
    </message>
    <message>
        <source>This replaces the settings, texts and logo here. No visit is removed.</source>
        <translation>Das ersetzt hier Einstellungen, Texte und Logo. Kein Besuch wird gelöscht.</translation>
    </message>
    <message>
        <source>This room is safe, but has no gold.</source>
        <translation>Hier ist es sicher, aber ohne Gold.</translation>
    </message>
    <message>
        <source>This row is too long.</source>
        <translation>Diese Zeile ist zu lang.</translation>
    </message>
    <message>
        <source>This text is translated twice, differently.</source>
        <translation>Dieser Text hat zwei verschiedene Übersetzungen.</translation>
    </message>
    <message>
        <source>This text must have no curly brackets.</source>
        <translation>Dieser Text darf keine geschweiften Klammern enthalten.</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Three dials</source>
        <translation>Drei Regler</translation>
    </message>
    <message>
        <source>Three dice have {first}, {second} and {third} sides. What are their lowest and highest sums?</source>
        <translation>Drei Würfel haben {first}, {second} und {third} Seiten. Was ist ihre kleinste Summe, was ihre größte?</translation>
    </message>
    <message>
        <source>Three key letters</source>
        <translation>Drei Buchstaben</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Am Ziel</translation>
    </message>
    <message>
        <source>Throw all three</source>
        <translation>Alle drei werfen</translation>
    </message>
    <message>
        <source>Throw the {face}</source>
        <translation>Die {face} werfen</translation>
    </message>
    <message>
        <source>Throw the {first} and the {second}</source>
        <translation>Die {first} und die {second} werfen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>To encipher, read from the outside in. To decipher, read from the inside out.</source>
        <translation>Lies zum Verschlüsseln von außen nach innen, zum Entschlüsseln von innen nach außen.</translation>
    </message>
    <message>
        <source>Today’s best score!</source>
        <translation>Tagesrekord!</translation>
    </message>
    <message>
        <source>Today’s best: {score}</source>
        <translation>Tagesrekord: {score}</translation>
    </message>
    <message>
        <source>Treasure Run</source>
        <translation>Schatzjagd</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Turn the key letter under the outer A.</source>
        <translation>Dreh den Buchstaben des Schlüssels unter das äußere A.</translation>
    </message>
    <message>
        <source>Turn the wheel until you can read the message.</source>
        <translation>Dreh das Rad, bis du die Nachricht lesen kannst.</translation>
    </message>
    <message>
        <source>Type the language’s code: a new one such as pl, or one to correct such as de.</source>
        <translation>Bitte das Sprachkürzel eingeben: ein neues wie pl oder, zum Korrigieren, eines wie de.</translation>
    </message>
    <message>
        <source>Unclean stops</source>
        <translation>Harte Stopps</translation>
    </message>
    <message>
        <source>Up to 30 letters. Spaces count too.</source>
        <translation>Bis zu 30 Buchstaben. Lücken zählen mit.</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Visitor report</source>
        <translation>Besuchsbericht</translation>
    </message>
    <message>
        <source>Visitors can choose among those that are ticked.</source>
        <translation>Gäste können unter den angehakten wählen.</translation>
    </message>
    <message>
        <source>Wall text</source>
        <translation>Wandtext</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Way of playing</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>What is skill worth?</source>
        <translation>Was bringt Können?</translation>
    </message>
    <message>
        <source>What is the chance that their sum is {sum}?</source>
        <translation>Wie groß ist die Chance auf die Summe {sum}?</translation>
    </message>
    <message>
        <source>What is the chance that two rooms both hold a monster?</source>
        <translation>Wie groß ist die Chance, dass in zwei Räumen je ein Monster lauert?</translation>
    </message>
    <message>
        <source>What is your friend’s name?</source>
        <translation>Wer spielt mit dir?</translation>
    </message>
    <message>
        <source>What skill is worth</source>
        <translation>Was Können bringt</translation>
    </message>
    <message>
        <source>What to save:</source>
        <translation>Was gespeichert wird:</translation>
    </message>
    <message>
        <source>What you could expect</source>
        <translation>Im Mittel zu erwarten</translation>
    </message>
    <message>
        <source>What you could expect from each way</source>
        <translation>Das bringt jeder Weg im Mittel</translation>
    </message>
    <message>
        <source>Where is the target?</source>
        <translation>Wo liegt das Ziel?</translation>
    </message>
    <message>
        <source>Which column has the words? Write “Word” above it.</source>
        <translation>In welcher Spalte stehen die Wörter? Bitte „Wort“ darüber schreiben.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Which language?</source>
        <translation>Welche Sprache?</translation>
    </message>
    <message>
        <source>Who will win?</source>
        <translation>Wer wird gewinnen?</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>Gegen wen spielst du?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Wer gewinnt?</translation>
    </message>
    <message>
        <source>Whoever is farther away takes a letter. Whoever holds the whole word loses.</source>
        <translation>Wer weiter weg ist, nimmt einen Buchstaben. Wer das ganze Wort hat, verliert.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation>
            <numerusform>Wer %Ln Buchstaben hat, verliert.</numerusform>
            <numerusform>Wer %Ln Buchstaben hat, verliert.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a longer key, use its letters in turn, again and again.</source>
        <translation>Ist der Schlüssel länger, nimm seine Buchstaben der Reihe nach, immer wieder.</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>Arbeitsblatt (PDF)</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>You broke the code! The key was {key}.</source>
        <translation>Code geknackt! Der Schlüssel war {key}.</translation>
    </message>
    <message>
        <source>You brought home {gold}.</source>
        <translation>Du bringst {gold} heim.</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>Du wählst</translation>
    </message>
    <message>
        <source>You chose: {choice}</source>
        <translation>Deine Wahl: {choice}</translation>
    </message>
    <message>
        <source>You could land here.</source>
        <translation>Hier könntest du landen.</translation>
    </message>
    <message>
        <source>You had only {points} HP.</source>
        <translation>Du hattest nur {points}&#xa0;LP.</translation>
    </message>
    <message>
        <source>You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?</source>
        <translation>Du behältst eine 2 und eine 3 und wirfst den dritten Würfel neu. Wie groß ist die Chance auf die Summe 8?</translation>
    </message>
    <message>
        <source>You play {count} games. How many do you win?</source>
        <translation>Du spielst {count}-mal. Wie oft gewinnst du?</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You won {wins}. You guessed {guess}.</source>
        <translation>Gewonnen: {wins}. Geschätzt: {guess}.</translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation>Deine LP</translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation>Deine Siegchance</translation>
    </message>
    <message>
        <source>Your choices cost you {amount}.</source>
        <translation>Deine Züge kosteten dich {amount}.</translation>
    </message>
    <message>
        <source>Your choices last for this visit.</source>
        <translation>Deine Wahl gilt für diesen Besuch.</translation>
    </message>
    <message>
        <source>Your choices were almost perfect!</source>
        <translation>Deine Züge waren fast perfekt!</translation>
    </message>
    <message>
        <source>Your distance</source>
        <translation>Dein Abstand</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>Du schätzt: {guess}</translation>
    </message>
    <message>
        <source>Your rival’s choices gave you {amount}.</source>
        <translation>Dein Gegner schenkte dir {amount}.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>{amount} gold</source>
        <translation>{amount} Gold</translation>
    </message>
    <message>
        <source>{before} + {gain} = {after} HP</source>
        <translation>{before} + {gain} = {after}&#xa0;LP</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left.</source>
        <translation>Noch {before} − {damage} = {after}&#xa0;LP.</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left. You gain 1 XP!</source>
        <translation>Noch {before} − {damage} = {after}&#xa0;LP. Dazu 1&#xa0;EP!</translation>
    </message>
    <message>
        <source>{count} heroes set out. How many get through?</source>
        <translation>{count} Helden ziehen los. Wie viele kommen durch?</translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation>{distance} daneben</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>{first}+</source>
        <translation>{first}+</translation>
    </message>
    <message>
        <source>{first}–{last}</source>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>{game}: Quick play</source>
        <translation>{game}: Gleich spielen</translation>
    </message>
    <message>
        <source>{game}: Set up</source>
        <translation>{game}: Einstellen</translation>
    </message>
    <message>
        <source>{letter} is {position}.</source>
        <translation>{letter} ist {position}.</translation>
    </message>
    <message>
        <source>{lowest} and {highest}</source>
        <translation>{lowest} und {highest}</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes}&#xa0;min {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{monster} hits for {points}!</source>
        <translation>{monster} trifft mit {points}!</translation>
    </message>
    <message>
        <source>{monster} is too strong!</source>
        <translation>{monster} ist zu stark!</translation>
    </message>
    <message>
        <source>{monster} takes {points} HP, and drops {gold}!</source>
        <translation>{monster}: {points}&#xa0;LP weg, {gold} dazu!</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows.</source>
        <translation>{name} hat mehr als {most} Zeilen.</translation>
    </message>
    <message>
        <source>{name} has over {most} million pixels.</source>
        <translation>{name} hat über {most} Millionen Pixel.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not PNG, JPEG or SVG.</source>
        <translation>{name} ist beschädigt oder kein PNG, JPEG oder SVG.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not text, CSV or xlsx.</source>
        <translation>{name} ist beschädigt oder keine Text-, CSV- oder xlsx-Datei.</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB.</source>
        <translation>{name} ist größer als {most}&#xa0;MB.</translation>
    </message>
    <message>
        <source>{name} is not a font.</source>
        <translation>{name} ist keine Schriftdatei.</translation>
    </message>
    <message>
        <source>{name} is not a language sheet: export one first.</source>
        <translation>{name} ist keine Sprachtabelle: Bitte zuerst eine exportieren.</translation>
    </message>
    <message>
        <source>{name} is not plain text. Save it as UTF-8.</source>
        <translation>{name} ist kein reiner Text. Bitte als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>{name} links to another picture. Save it as PNG.</source>
        <translation>{name} verweist auf ein anderes Bild. Bitte als PNG speichern.</translation>
    </message>
    <message>
        <source>{name} shows nothing.</source>
        <translation>{name} zeigt nichts.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>{name}: {held} of {all} letters</source>
        <translation>{name}: {held} von {all} Buchstaben</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>{prize} gives you {points} HP.</source>
        <translation>{prize}: {points}&#xa0;LP für dich.</translation>
    </message>
    <message>
        <source>{prize}, worth {points} HP!</source>
        <translation>{prize}: {points}&#xa0;LP für dich!</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{series}: sample size</source>
        <translation>{series}: Stichprobengröße</translation>
    </message>
    <message>
        <source>{value} (n = {count})</source>
        <translation>{value} (n = {count})</translation>
    </message>
    <message>
        <source>{wins} got through. You guessed {guess}.</source>
        <translation>{wins} kamen durch. Geschätzt: {guess}.</translation>
    </message>
    <message>
        <source>“{name}” is not one of {known}.</source>
        <translation>„{name}“ gehört nicht zu {known}.</translation>
    </message>
    <message>
        <source>“{text}” can’t be used here.</source>
        <translation>„{text}“ ist hier nicht möglich.</translation>
    </message>
    <message>
        <source>“{text}” has hidden characters in it.</source>
        <translation>„{text}“ enthält unsichtbare Zeichen.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} characters.</source>
        <translation>„{text}“ ist länger als {most} Zeichen.</translation>
    </message>
    <message>
        <source>“{text}” is not valid TOML: {cause}</source>
        <translation>„{text}“ ist kein gültiges TOML: {cause}</translation>
    </message>
    <message>
        <source>“{word}” is not 1 to {most} letters from A to Z.</source>
        <translation>„{word}“ besteht nicht aus 1 bis {most} Buchstaben von A bis Z.</translation>
    </message>
    <message>
        <source>−{points} HP</source>
        <translation>−{points}&#xa0;LP</translation>
    </message>
    <message>
        <source>The language {code} is not offered: no font here has the letter {letter}.</source>
        <translation>Die Sprache {code} wird nicht angeboten: Keine Schrift hier hat das Zeichen {letter}.</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>Ein Monster</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Ein Schatz</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Made with Python and Qt {version} (LGPL 3).
Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icons: Font Awesome Free.

The exhibit uses no network. It counts games, and keeps nothing that you type.</source>
        <translation>Gemacht mit Python und Qt {version} (LGPL 3).
Schriften: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Symbole: Font Awesome Free.

Die Station nutzt kein Netzwerk. Sie zählt Spiele und speichert nichts, was du tippst.</translation>
    </message>
    <message>
        <source>Monsters take more than prizes give, so a longer walk is harder to win.</source>
        <translation>Monster rauben mehr, als Schätze bringen. Ein längerer Weg ist also schwerer.</translation>
    </message>
    <message>
        <source>Museum name</source>
        <translation>Name des Museums</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>Score: {score} of {most}</source>
        <translation>Punkte: {score} von {most}</translation>
    </message>
    <message>
        <source>Tallest bars: {now}. Usually: {usual}.</source>
        <translation>Höchste Balken: {now}. Sonst: {usual}.</translation>
    </message>
    <message>
        <source>The Foal wins this time</source>
        <translation>Diesmal siegt das Fohlen</translation>
    </message>
    <message>
        <source>The Oracle wins this time</source>
        <translation>Diesmal siegt das Orakel</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Drei Würfel</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>Neu werfen</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Zwei Würfel</translation>
    </message>
    <message>
        <source>What is behind a door?</source>
        <translation>Was ist hinter einer Tür?</translation>
    </message>
    <message>
        <source>What the open door does to your HP</source>
        <translation>Was die offene Tür mit deinen LP macht</translation>
    </message>
    <message>
        <source>Your chance to win starts at one half. At the very worst it is {chance}.</source>
        <translation>Am Anfang steht es für dich halbe-halbe. Im schlimmsten Fall ist deine Siegchance {chance}.</translation>
    </message>
    <message>
        <source>{name} gives back {letter}.</source>
        <translation>{name} gibt {letter} zurück.</translation>
    </message>
    <message>
        <source>{name} takes {letter}.</source>
        <translation>{name} nimmt {letter}.</translation>
    </message>
    <message>
        <source>Games logged by an older version belong to no visit.</source>
        <translation>Spiele aus einer älteren Version gehören zu keinem Besuch.</translation>
    </message>
    <message>
        <source>No letter to give back</source>
        <translation>Kein Buchstabe zum Abgeben</translation>
    </message>
    <message>
        <source>Stage {number} of {stages}</source>
        <translation>Etappe {number} von {stages}</translation>
    </message>
    <message>
        <source>That room was empty. Pick a door!</source>
        <translation>Der Raum war leer. Wähle eine Tür!</translation>
    </message>
    <message>
        <source>The Oracle plays perfectly. It brought home {gold}.</source>
        <translation>Das Orakel spielt perfekt. Es brachte {gold} heim.</translation>
    </message>
</context>
</TS>
