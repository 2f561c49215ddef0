### Games put away or deleted, backups, and what comes back at a launch.

## Games in progress

game-put-away = Die laufende Partie wird unter Meine Partien beiseitegelegt.
how-to-resume = Mit „fortsetzen“ spielen Sie sie weiter.
resume-game = Partie fortsetzen
game-resumed = Die Partie wird fortgesetzt.
put-away-games = Beiseitegelegte Partien
no-game-put-away = Es ist keine Partie beiseitegelegt.
not-put-away = Fortsetzen lässt sich nur eine Partie, die hier beiseitegelegt wurde.
how-to-resume-on-screen = Tippen Sie auf eine Partie, um sie fortzusetzen.
how-to-resume-listed = Geben Sie „fortsetzen“ und die Nummer einer Partie ein.
went-on-elsewhere = Die Partie ist in einem anderen Fenster weitergegangen.
branched-elsewhere = Ein anderes Fenster hat diese Partie anders fortgesetzt. Beide bleiben gespeichert.

## Deleted games

deleted-games = Papierkorb
days-to-undelete = Sie bleibt { $count } Tage im Papierkorb.
how-to-undelete = { $count } Tage lang bringt „zurückholen“ sie wieder.
undelete-last = Gelöschte Partie zurückholen
undeleted = Partie zurückgeholt: { $text }
already-back = Diese Partie steht schon unter Meine Partien.
days-left = Noch { $count } Tag{ E($count) }.
how-to-undelete-on-screen = Tippen Sie auf eine Partie, um sie zurückzuholen.
how-to-undelete-listed = Geben Sie „zurückholen“ und die Nummer einer Partie ein.

games-deleted =
    { $count ->
        [0] Der Papierkorb ist leer.
       *[other] { GAMES($count) } im Papierkorb.
    }

no-such-deleted-game =
    { $count ->
        [0] Der Papierkorb ist leer.
       *[other] Nennen Sie eine Nummer aus dem Papierkorb, höchstens { $count }.
    }

## Backups. $cause is a clause of trouble.ftl.

backups = Sicherung
backup = Alles sichern
backup-detail = Partien, Statistik, Aufgaben und Einstellungen in einer Datei, für ein neues Telefon.
restore = Sicherung einlesen
restore-detail = Ihr Inhalt kommt zum Vorhandenen hinzu. Nichts wird gelöscht.
backup-example = jadoube.sicherung
backing-up = Sicherung läuft
restoring = Sicherung wird eingelesen
backup-stopped = Sicherung abgebrochen.
need-file-to-back-up = Nennen Sie eine Datei: „sichern { backup-example }“.
need-file-to-restore = Nennen Sie eine Datei: „einlesen { backup-example }“.

BACKED-UP =
    { $count ->
        [0] Ihre Statistik, Aufgaben und Einstellungen
       *[other] { GAMES($count) }, dazu Ihre Statistik, Aufgaben und Einstellungen
    }

backed-up = Sicherung fertig: { BACKED-UP }.
backed-up-to = Sicherung in „{ $name }“ geschrieben: { BACKED-UP }.
backup-failed = Keine Sicherung erstellt: { $cause }.
restored = Sicherung eingelesen.
restore-stopped = Einlesen abgebrochen. Starten Sie es erneut, um den Rest hinzuzufügen.
restore-failed = Einlesen abgebrochen: { $cause }.

games-added =
    { $count ->
        [0] keine Partie hinzugefügt
       *[other] { GAMES($count) } hinzugefügt
    }

not-a-backup = Diese Datei ist keine Sicherung von J'adoube.
backup-cut-short = Diese Sicherung ist unvollständig: Das Ende fehlt. Kopieren Sie sie noch einmal.
backup-damaged = Diese Sicherung ist beschädigt.
backup-newer = Diese Sicherung stammt aus einer neueren Version von J'adoube. Aktualisieren Sie die App.
nothing-restored = Nichts hat sich geändert.

## Trouble

nothing-to-export = Es gibt keine Partie zu exportieren.
some-games-unread = Einige Partien ließen sich nicht lesen: { $cause }.
puzzles-unread = Ihre Aufgaben ließen sich nicht lesen: { $cause }.
damaged-bookkeeping = Eine Datei von J'adoube war beschädigt. Ihre Partien und Ihre Statistik sind nicht betroffen.

games-salvaged =
    { $count ->
        [0] keine Partie gerettet
       *[other] { GAMES($count) } gerettet
    }

games-lost =
    { $count ->
        [0] keine verloren gegangen
       *[other] { $count } verloren gegangen
    }

confirm-quit = Einige Züge sind nicht gespeichert und gehen verloren: „exportieren“, gefolgt von einer Datei, kann sie retten. Trotzdem beenden?
quit-anyway = Beenden
stay = Bleiben

## What was open

position-is-back = Hier ist die Stellung, die Sie gerade aufgebaut haben.
how-to-return-to-game = Mit „schließen“ kehren Sie zu Ihrer Partie zurück.
