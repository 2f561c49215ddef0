### What goes wrong outside the game: saves, files, and faults of the app itself.

damaged-game = Die gespeicherte Partie war beschädigt und ließ sich nicht fortsetzen.
damaged-scores = Die Datei der Statistik war beschädigt: Sie wurde aus den gespeicherten Partien neu berechnet.
damaged-settings = Die Datei der Einstellungen war beschädigt: Es gelten wieder die Voreinstellungen.
damaged-puzzles = Die Datei der Aufgaben war beschädigt: Die Aufgaben beginnen von vorn.
damaged-archive = Eine Datei mit gespeicherten Partien war beschädigt.
set-aside = { $text } Die Datei wurde unter dem Namen { $name } beiseitegelegt.
saving-again = Die Partie wird wieder gespeichert.
internal-fault = J'adoube ist auf einen Fehler gestoßen und macht beim zuletzt gespeicherten Stand weiter.

## $cause is one of the clauses that follow. Each is a whole sentence after a colon, so it has a capital.

not-saved = Die Partie wird nicht gespeichert: { $cause }.
library-unavailable = Gespeicherte Partien nicht verfügbar: { $cause }.
unwritable = „{ $name }“ lässt sich nicht schreiben: { $cause }.
save-is-newer = Ihre Daten stammen aus einer neueren Version von J'adoube und bleiben unberührt. Aktualisieren Sie die App
disk-full = Der Speicher ist voll
data-inaccessible = Der Datenordner ist nicht zugänglich
no-folder = Den Ordner dafür gibt es nicht
not-a-file = Das ist keine Datei
is-a-save = In dieser Datei speichert J'adoube seine Daten
access-denied = Der Zugriff wird verweigert

## Reporting a problem

report-to = Senden Sie den folgenden Text an { $name } und schreiben Sie dazu, was passiert ist.
report-to-supplier = Senden Sie den folgenden Text an die Stelle, von der Sie J'adoube haben, und schreiben Sie dazu, was passiert ist.
report-subject = { app-name } - { report }
report-version = J'adoube { $text }, { $name }.
report-settings = Geänderte Einstellungen: { $text }
report-no-settings = Keine Einstellung geändert.
report-screen-reader = Screenreader: { $name }.
report-no-screen-reader = Kein Screenreader erkannt.
report-start = Ausgangsstellung: { $text }
report-moves = Züge: { $text }
report-no-moves = Züge: keine

## What the phone could not do

no-voice = Dieses Gerät hat keine Sprachausgabe: Die Züge können nicht angesagt werden.
no-voice-for-language = Die Stimme dieses Geräts spricht kein Deutsch. Fügen Sie die Sprache in den Einstellungen seiner Sprachausgabe hinzu.
file-not-saved = Die Datei ließ sich dort nicht speichern. Ihre Partien sind weiterhin in J'adoube.
