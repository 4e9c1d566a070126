<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Palette</name>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Zeichnungen (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>truth \ answer</source>
        <translation>wahr \ Antwort</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>? unknown</source>
        <translation>? unbekannt</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>unjudged</source>
        <translation>ohne Befund</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>known</source>
        <translation>bekannt</translation>
    </message>
    <message>
        <source>communications</source>
        <translation>Kommunikation</translation>
    </message>
</context>
<context>
    <name>bw::DisplayPanel</name>
    <message>
        <source>Automatic levels</source>
        <translation>Pegel automatisch</translation>
    </message>
    <message>
        <source>Show dBm</source>
        <translation>dBm anzeigen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>Flat-Top</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>The level at the antenna that reads 0 dBFS. It holds for one gain and one frequency.</source>
        <translation>Der Pegel an der Antenne, der 0 dBFS ergibt. Er gilt für eine Verstärkung und eine Frequenz.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>FFT, RBW</source>
        <translation>FFT, RBW</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Max hold</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Min hold</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>Nachleuchten</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>0 dBFS is</source>
        <translation>0 dBFS ist</translation>
    </message>
</context>
<context>
    <name>bw::FileDetailsDialog</name>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>from its extension</source>
        <translation>aus der Endung</translation>
    </message>
    <message>
        <source>from its name</source>
        <translation>aus dem Namen</translation>
    </message>
    <message>
        <source>from a file beside it</source>
        <translation>aus einer Begleitdatei</translation>
    </message>
    <message>
        <source>from its metadata</source>
        <translation>aus den Metadaten</translation>
    </message>
    <message>
        <source>set by you</source>
        <translation>von Ihnen gesetzt</translation>
    </message>
    <message>
        <source>Read like this, the samples are not numbers.</source>
        <translation>So gelesen sind die Abtastwerte keine Zahlen.</translation>
    </message>
    <message>
        <source>Give the rate to put figures on this.</source>
        <translation>Geben Sie die Rate an, um Zahlen dazu zu sehen.</translation>
    </message>
    <message>
        <source>%1 to %2; the first %3 of %4</source>
        <translation>%1 bis %2; die ersten %3 von %4</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>Über diese Datei</translation>
    </message>
    <message>
        <source>How was %1 recorded?</source>
        <translation>Wie wurde %1 aufgenommen?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>such as 20 or 250k</source>
        <translation>etwa 20 oder 250k</translation>
    </message>
    <message>
        <source>may stay empty</source>
        <translation>darf leer bleiben</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Rec&amp;ording</source>
        <translation>A&amp;ufnahme</translation>
    </message>
    <message>
        <source>Sample &amp;format</source>
        <translation>Daten&amp;format</translation>
    </message>
    <message>
        <source>Sample &amp;rate (MS/s)</source>
        <translation>Abtast&amp;rate (MS/s)</translation>
    </message>
    <message>
        <source>&amp;Centre (MHz)</source>
        <translation>&amp;Mitte (MHz)</translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation>&amp;Kanal</translation>
    </message>
    <message>
        <source>Choose a format to see the file. With the wrong one it looks like stripes or even noise.</source>
        <translation>Wählen Sie ein Format, um die Datei zu sehen. Mit dem falschen erscheinen Streifen oder gleichmäßiges Rauschen.</translation>
    </message>
</context>
<context>
    <name>bw::FrequencyRibbon</name>
    <message>
        <source>Frequency axis</source>
        <translation>Frequenzachse</translation>
    </message>
</context>
<context>
    <name>bw::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation>etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation>etwa %1 h</translation>
    </message>
    <message>
        <source>%1: %2 left in this step</source>
        <translation>%1: noch %2 in diesem Schritt</translation>
    </message>
</context>
<context>
    <name>bw::LogPanel</name>
    <message>
        <source>Local time</source>
        <translation>Ortszeit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Signal log</source>
        <translation>Signalprotokoll</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte Woche</translation>
    </message>
    <message>
        <source>from MHz</source>
        <translation>von MHz</translation>
    </message>
    <message>
        <source>to MHz</source>
        <translation>bis MHz</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Nothing here. Signals from live sources are logged as they end.</source>
        <translation>Noch leer. Signale laufender Quellen werden protokolliert, sobald sie enden.</translation>
    </message>
    <message>
        <source>Double-click a row to open its recording.</source>
        <translation>Ein Doppelklick auf eine Zeile öffnet ihre Aufnahme.</translation>
    </message>
</context>
<context>
    <name>bw::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>bw::OccupancyMap</name>
    <message>
        <source>Duty of each channel</source>
        <translation>Belegung jedes Kanals</translation>
    </message>
    <message>
        <source>%1 channel %2, %3 MHz
</source>
        <translation>%1 Kanal %2, %3 MHz
</translation>
    </message>
    <message>
        <source>Not observed</source>
        <translation>Nicht beobachtet</translation>
    </message>
    <message>
        <source>Busy %1% of %2</source>
        <translation>Belegt in %1 % von %2</translation>
    </message>
    <message>
        <source>; only part of it is in view</source>
        <translation>; nur ein Teil davon ist sichtbar</translation>
    </message>
    <message>
        <source>
Left: duty through time, newest at the top. Right: duty over all that time.</source>
        <translation>
Links: die Belegung im Verlauf, das Neueste oben. Rechts: die Belegung über die ganze Zeit.</translation>
    </message>
</context>
<context>
    <name>bw::OccupancyPanel</name>
    <message>
        <source>My channel</source>
        <translation>Mein Kanal</translation>
    </message>
    <message>
        <source>My channel…</source>
        <translation>Mein Kanal…</translation>
    </message>
    <message>
        <source>Other energy: %1% of the time</source>
        <translation>Sonstige Energie: %1 % der Zeit</translation>
    </message>
    <message>
        <source>It has not been observed.</source>
        <translation>Er wurde nicht beobachtet.</translation>
    </message>
    <message>
        <source>No other channel in view overlaps it and is busy.</source>
        <translation>Kein anderer sichtbarer, belegter Kanal überlappt ihn.</translation>
    </message>
    <message>
        <source>Shares with %1</source>
        <translation>Geteilt mit %1</translation>
    </message>
    <message>
        <source>No channel in view is quiet.</source>
        <translation>Kein sichtbarer Kanal ist ruhig.</translation>
    </message>
    <message>
        <source>Quietest in view: %1</source>
        <translation>Am ruhigsten: %1</translation>
    </message>
    <message>
        <source>With the share of the time in which it, or a channel that overlaps it, is busy.</source>
        <translation>Mit dem Anteil der Zeit, in dem er oder ein überlappender Kanal belegt ist.</translation>
    </message>
</context>
<context>
    <name>bw::OverviewBar</name>
    <message>
        <source>Overview of the whole file</source>
        <translation>Übersicht der ganzen Datei</translation>
    </message>
    <message>
        <source>The whole file, under marks in the colours of its verdicts. Click to seek.</source>
        <translation>Die ganze Datei, unter Marken in den Farben ihrer Befunde. Ein Klick springt dorthin.</translation>
    </message>
</context>
<context>
    <name>bw::PsdPlot</name>
    <message>
        <source>Power spectrum</source>
        <translation>Leistungsspektrum</translation>
    </message>
    <message>
        <source>Marker %1, %2</source>
        <translation>Marker %1, %2</translation>
    </message>
    <message>
        <source>Peak %1, %2</source>
        <translation>Spitze %1, %2</translation>
    </message>
    <message>
        <source>Δ %1, %2 dB</source>
        <translation>Δ %1, %2 dB</translation>
    </message>
    <message>
        <source>Channel %1, 99% in %2</source>
        <translation>Kanal %1, 99 % in %2</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
</context>
<context>
    <name>bw::RadioPanel</name>
    <message>
        <source>Remove DC</source>
        <translation>DC entfernen</translation>
    </message>
    <message>
        <source>Swap I and Q</source>
        <translation>I und Q tauschen</translation>
    </message>
    <message>
        <source>The wheel, Up and Down step by 1 MHz: with Shift by 100 kHz, and with Ctrl by 10 MHz</source>
        <translation>Mausrad, Auf und Ab ändern um 1 MHz: mit Umschalt um 100 kHz, mit Strg um 10 MHz</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Sweep all of 2.4 GHz</source>
        <translation>Ganz 2,4 GHz absuchen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>Antenne</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Automatic gain</source>
        <translation>Automatisch verstärken</translation>
    </message>
</context>
<context>
    <name>bw::RequestForm</name>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Multipath, within 100 ns</source>
        <translation>Mehrwege, bis 100 ns</translation>
    </message>
    <message>
        <source>Any phase</source>
        <translation>Beliebige Phase</translation>
    </message>
    <message>
        <source>Interferers</source>
        <translation>Störer</translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation>Wellenformen</translation>
    </message>
    <message>
        <source>2.4 GHz occupancy</source>
        <translation>Belegung bei 2,4 GHz</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Vorlage</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>Samples in eac&amp;h</source>
        <translation>Abtastwerte &amp;je Beispiel</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>S&amp;tartwert</translation>
    </message>
    <message>
        <source>Impairments</source>
        <translation>Störeinflüsse</translation>
    </message>
    <message>
        <source>Carrier &amp;off by up to</source>
        <translation>Träger&amp;ablage bis</translation>
    </message>
    <message>
        <source>&amp;IQ imbalance up to</source>
        <translation>&amp;IQ-Unsymmetrie bis</translation>
    </message>
    <message>
        <source>C&amp;lasses</source>
        <translation>&amp;Klassen</translation>
    </message>
    <message>
        <source>&amp;Modulations</source>
        <translation>&amp;Modulationen</translation>
    </message>
    <message>
        <source>A small set</source>
        <translation>Ein kleiner Satz</translation>
    </message>
    <message>
        <source>The paper&apos;s, for its classifier</source>
        <translation>Wie im Artikel, für den Klassifikator</translation>
    </message>
    <message>
        <source>The paper&apos;s, with unknowns</source>
        <translation>Wie im Artikel, mit Unbekannten</translation>
    </message>
    <message>
        <source>The paper&apos;s mixtures</source>
        <translation>Die Mischungen des Artikels</translation>
    </message>
    <message>
        <source>The paper&apos;s single labels</source>
        <translation>Die Einzelsignale des Artikels</translation>
    </message>
</context>
<context>
    <name>bw::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Alert on</source>
        <translation>Alarm bei</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>From (MHz)</source>
        <translation>Von (MHz)</translation>
    </message>
    <message>
        <source>To (MHz)</source>
        <translation>Bis (MHz)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Add a rule to be alerted to a signal, and to record it.</source>
        <translation>Fügen Sie eine Regel hinzu, um bei einem Signal alarmiert zu werden und es aufzuzeichnen.</translation>
    </message>
    <message>
        <source>They are kept in memory, up to 1 GiB: that is 5 s at 20 MS/s</source>
        <translation>Sie bleiben im Speicher, bis zu 1 GiB: das sind 5 s bei 20 MS/s</translation>
    </message>
    <message>
        <source>32-bit floats: every sample exactly</source>
        <translation>32-Bit-Gleitkomma: jeder Wert exakt</translation>
    </message>
    <message>
        <source>16-bit integers: half the size</source>
        <translation>16-Bit-Ganzzahlen: halbe Größe</translation>
    </message>
    <message>
        <source>&amp;Add a rule</source>
        <translation>Regel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>A rule raises one alert for each event on a live source, however long it lasts.</source>
        <translation>Eine Regel löst je Ereignis einer laufenden Quelle einen Alarm aus, wie lange es auch dauert.</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>&amp;Folder for rules</source>
        <translation>&amp;Ordner für Regeln</translation>
    </message>
    <message>
        <source>&amp;Before the event</source>
        <translation>&amp;Vor dem Ereignis</translation>
    </message>
    <message>
        <source>Af&amp;ter it</source>
        <translation>&amp;Danach</translation>
    </message>
    <message>
        <source>&amp;Quota of the folder</source>
        <translation>&amp;Kontingent des Ordners</translation>
    </message>
    <message>
        <source>&amp;Samples as</source>
        <translation>Abtast&amp;werte als</translation>
    </message>
    <message>
        <source>When the quota is used up, rules stop recording and say so. Nothing is deleted.</source>
        <translation>Ist das Kontingent verbraucht, nehmen Regeln nichts mehr auf und melden das. Nichts wird gelöscht.</translation>
    </message>
    <message>
        <source>An unknown signal</source>
        <translation>Unbekanntem Signal</translation>
    </message>
    <message>
        <source>A signal&apos;s level</source>
        <translation>Signalpegel</translation>
    </message>
    <message>
        <source>A 2.4 GHz channel&apos;s duty</source>
        <translation>Belegung eines 2,4-GHz-Kanals</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rule %1 needs a range from a lower frequency to a higher one, such as 2400 to 2483.5.</source>
        <translation>Regel %1 braucht einen Bereich von einer tieferen zu einer höheren Frequenz, etwa 2400 bis 2483,5.</translation>
    </message>
    <message>
        <source>The folder needs its whole path.</source>
        <translation>Der Ordner braucht seinen vollständigen Pfad.</translation>
    </message>
</context>
<context>
    <name>bw::SelectionPanel</name>
    <message>
        <source>Envelope, %1 dB down from %2, over %3</source>
        <translation>Hüllkurve, %1 dB ab %2, über %3</translation>
    </message>
    <message>
        <source>Frequency, ±%1, over %2</source>
        <translation>Frequenz, ±%1, über %2</translation>
    </message>
    <message>
        <source>IQ</source>
        <translation>IQ</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Label of the selection</source>
        <translation>Name der Auswahl</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save the box as a SigMF recording, shifted to its centre and at a lower rate</source>
        <translation>Den Rahmen als SigMF-Aufnahme speichern, auf seine Mitte verschoben und mit niedrigerer Rate</translation>
    </message>
    <message>
        <source>Envelope, frequency and IQ scatter</source>
        <translation>Hüllkurve, Frequenz und IQ-Diagramm</translation>
    </message>
    <message>
        <source>%1 at %2
%3, SNR %4 dB, %5 wide, %6 long</source>
        <translation>%1 bei %2
%3, SNR %4 dB, %5 breit, %6 lang</translation>
    </message>
    <message>
        <source>, in the first %1 of the box</source>
        <translation>, in den ersten %1 des Rahmens</translation>
    </message>
</context>
<context>
    <name>bw::SettingsPanel</name>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Change the format, rate or centre that the file is read with</source>
        <translation>Format, Rate oder Mitte ändern, mit denen die Datei gelesen wird</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>Two: one known region for all classes. Three: one for radar and one for communications. Five: one for each class.</source>
        <translation>Zwei: ein bekannter Bereich für alle Klassen. Drei: einer für Radar und einer für Kommunikation. Fünf: einer je Klasse.</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>Wie trainiert</translation>
    </message>
    <message>
        <source>%L1% false</source>
        <translation>%L1 % falsch</translation>
    </message>
    <message>
        <source>The watchdog&apos;s sensitivity, as the share of known signals&apos; frames that fall outside their region. More false alarms buy fewer unknown signals missed.</source>
        <translation>Die Empfindlichkeit des Wächters, als Anteil der Frames bekannter Signale, die außerhalb ihres Bereichs liegen. Für mehr Fehlalarme werden weniger unbekannte Signale übersehen.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Centre: %1
Rate: %2
%3: %4</source>
        <translation>Mitte: %1
Rate: %2
%3: %4</translation>
    </message>
</context>
<context>
    <name>bw::SignalList</name>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Signals are listed here as they end. If none comes, open another source or show all verdicts.</source>
        <translation>Signale erscheinen hier, sobald sie enden. Kommt keines, öffnen Sie eine andere Quelle oder zeigen Sie alle Befunde.</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>Nur anzeigen</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Bisher keine</translation>
    </message>
    <message>
        <source>%L1 listed</source>
        <translation>%L1 gelistet</translation>
    </message>
</context>
<context>
    <name>bw::SignalTable</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>MHz</source>
        <translation>MHz</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
</context>
<context>
    <name>bw::SpectrumView</name>
    <message>
        <source>Spectrum and waterfall</source>
        <translation>Spektrum und Wasserfall</translation>
    </message>
</context>
<context>
    <name>bw::VerdictPanel</name>
    <message>
        <source>Class scores</source>
        <translation>Klassenwerte</translation>
    </message>
    <message>
        <source>Input against reconstruction</source>
        <translation>Eingabe und Rekonstruktion</translation>
    </message>
    <message>
        <source>What the watchdog was given, in grey, and its reconstruction, in colour.</source>
        <translation>Grau die Eingabe des Wächters, farbig seine Rekonstruktion.</translation>
    </message>
    <message>
        <source>Select a signal to see its class scores, and why it got its verdict.</source>
        <translation>Wählen Sie ein Signal, um seine Klassenwerte und den Grund für seinen Befund zu sehen.</translation>
    </message>
    <message>
        <source>its RMSE of %1 lies inside the %2 region, %3 to %4.</source>
        <translation>sein RMSE von %1 liegt im Bereich %2, %3 bis %4.</translation>
    </message>
    <message>
        <source>Unknown: its RMSE of %1 lies outside the nearest region, %2, which runs from %3 to %4.</source>
        <translation>Unbekannt: sein RMSE von %1 liegt außerhalb des nächsten Bereichs, %2, von %3 bis %4.</translation>
    </message>
    <message>
        <source>Unknown: its RMSE of %1 is inside the %2 region, %3 to %4, but the classifier doubts that it is of any class.</source>
        <translation>Unbekannt: sein RMSE von %1 liegt im Bereich %2, %3 bis %4, doch laut Klassifikator passt keine Klasse.</translation>
    </message>
    <message>
        <source>Unknown: it stands above the noise, but has no more structure than noise has.</source>
        <translation>Unbekannt: es ragt aus dem Rauschen, hat aber nicht mehr Struktur als Rauschen.</translation>
    </message>
    <message>
        <source>Not judged: its samples hold NaN or Inf.</source>
        <translation>Nicht beurteilt: seine Abtastwerte enthalten NaN oder Inf.</translation>
    </message>
    <message>
        <source>Not judged: it was too brief for its width, or analysis had fallen behind.</source>
        <translation>Nicht beurteilt: es war zu kurz für seine Breite, oder die Analyse war im Rückstand.</translation>
    </message>
</context>
<context>
    <name>bw::VerdictStrip</name>
    <message>
        <source>Verdict of each frame</source>
        <translation>Befund jedes Frames</translation>
    </message>
    <message>
        <source>watched</source>
        <translation>Kanal</translation>
    </message>
</context>
<context>
    <name>bw::WatchdogPlot</name>
    <message>
        <source>Reconstruction error of each frame</source>
        <translation>Rekonstruktionsfehler jedes Frames</translation>
    </message>
    <message>
        <source>Each dot is the RMSE of one frame on screen. Inside the shaded region of its column it counts as known.</source>
        <translation>Jeder Punkt ist der RMSE eines sichtbaren Frames. Im getönten Bereich seiner Spalte gilt er als bekannt.</translation>
    </message>
</context>
<context>
    <name>bw::WaterfallPlot</name>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
</context>
<context>
    <name>bw::app::AdvancedPage</name>
    <message>
        <source>Advanced settings</source>
        <translation>Erweiterte Einstellungen</translation>
    </message>
    <message>
        <source>These are the recipe&apos;s own. The manual&apos;s page on models says what each means.</source>
        <translation>Sie stammen aus dem Rezept. Die Handbuchseite zu den Modellen erklärt jede davon.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
</context>
<context>
    <name>bw::app::DataPage</name>
    <message>
        <source>&amp;Generated signals</source>
        <translation>&amp;Erzeugte Signale</translation>
    </message>
    <message>
        <source>What should it learn from?</source>
        <translation>Woraus soll es lernen?</translation>
    </message>
    <message>
        <source>About a fifth of your own data is kept back, by recording or by burst, to test the model on.</source>
        <translation>Etwa ein Fünftel Ihrer eigenen Daten wird, nach Aufnahme oder Burst, zum Testen des Modells zurückgehalten.</translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation>Ihre eigenen Daten</translation>
    </message>
    <message>
        <source>Add recordings whose labels you have saved, or datasets from Generate.</source>
        <translation>Fügen Sie Aufnahmen mit gespeicherten Namen oder erzeugte Datensätze hinzu.</translation>
    </message>
    <message>
        <source>&amp;Add your own…</source>
        <translation>Eigene &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Add labelled recordings or dataset recipes</source>
        <translation>Benannte Aufnahmen oder Datensatzrezepte hinzufügen</translation>
    </message>
    <message>
        <source>it has no labels; open it, label its signals and save them</source>
        <translation>sie hat keine Namen; öffnen Sie sie, benennen Sie ihre Signale und speichern Sie</translation>
    </message>
    <message>
        <source>from recipes</source>
        <translation>aus Rezepten</translation>
    </message>
    <message>
        <source>Nothing can be kept back to test “%1” on. Label more bursts of it that lie apart.</source>
        <translation>Zum Testen von „%1“ bleibt nichts übrig. Benennen Sie weitere Bursts davon, die auseinander liegen.</translation>
    </message>
</context>
<context>
    <name>bw::app::EvidenceMenu</name>
    <message>
        <source>Evi&amp;dence</source>
        <translation>&amp;Belege</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Aufnehmen…</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regeln…</translation>
    </message>
    <message>
        <source>&amp;Clear the alerts</source>
        <translation>Alarme &amp;leeren</translation>
    </message>
    <message>
        <source>SigMF recordings (*.sigmf-meta)</source>
        <translation>SigMF-Aufnahmen (*.sigmf-meta)</translation>
    </message>
    <message>
        <source>%1 is busy %2% of the time</source>
        <translation>%1 ist %2 % der Zeit belegt</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>The recording has ended: %1</source>
        <translation>Die Aufnahme ist beendet: %1</translation>
    </message>
    <message>
        <source>Stop recording: %1 s</source>
        <translation>Aufnahme beenden: %1 s</translation>
    </message>
    <message>
        <source>A rule is recording: %1 s</source>
        <translation>Eine Regel nimmt auf: %1 s</translation>
    </message>
</context>
<context>
    <name>bw::app::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>S&amp;pectrum as CSV…</source>
        <translation>S&amp;pektrum als CSV…</translation>
    </message>
    <message>
        <source>Signal &amp;list as CSV…</source>
        <translation>Signal&amp;liste als CSV…</translation>
    </message>
    <message>
        <source>&amp;Occupancy as CSV…</source>
        <translation>&amp;Belegung als CSV…</translation>
    </message>
    <message>
        <source>S&amp;election as a SigMF recording…</source>
        <translation>&amp;Auswahl als SigMF-Aufnahme…</translation>
    </message>
    <message>
        <source>&amp;Verdicts as SigMF annotations…</source>
        <translation>Be&amp;funde als SigMF-Annotationen…</translation>
    </message>
    <message>
        <source>Exporting: %1%</source>
        <translation>Export: %1 %</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Spectrum</source>
        <translation>&amp;Spektrum</translation>
    </message>
    <message>
        <source>Water&amp;fall</source>
        <translation>&amp;Wasserfall</translation>
    </message>
    <message>
        <source>Watch&amp;dog</source>
        <translation>Wä&amp;chter</translation>
    </message>
    <message>
        <source>&amp;Occupancy</source>
        <translation>&amp;Belegung</translation>
    </message>
    <message>
        <source>Se&amp;lection</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Save a picture</source>
        <translation>Bild &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Copy a picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The file is still being analysed. Export its signals when the status bar says 100%.</source>
        <translation>Die Datei wird noch analysiert. Exportieren Sie ihre Signale, wenn die Statusleiste 100 % zeigt.</translation>
    </message>
    <message>
        <source>The analysis failed before the end of the file, so its signals are not complete.</source>
        <translation>Die Analyse ist vor dem Ende der Datei gescheitert, daher sind ihre Signale unvollständig.</translation>
    </message>
    <message>
        <source>Annotations belong to a recording. Open one, or record this source first.</source>
        <translation>Annotationen gehören zu einer Aufnahme. Öffnen Sie eine, oder nehmen Sie diese Quelle erst auf.</translation>
    </message>
    <message>
        <source>SigMF metadata (*.sigmf-meta)</source>
        <translation>SigMF-Metadaten (*.sigmf-meta)</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>Drag a box on the waterfall, or select a signal, first.</source>
        <translation>Ziehen Sie erst einen Rahmen im Wasserfall auf, oder wählen Sie ein Signal.</translation>
    </message>
    <message>
        <source>SigMF recordings (*.sigmf-meta)</source>
        <translation>SigMF-Aufnahmen (*.sigmf-meta)</translation>
    </message>
    <message>
        <source>that is the open recording; choose another name</source>
        <translation>das ist die geöffnete Aufnahme; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>bw::app::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save labels</source>
        <translation>Namen &amp;speichern</translation>
    </message>
    <message>
        <source>Labels saved in %1</source>
        <translation>Namen in %1 gespeichert</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Remo&amp;ve the label</source>
        <translation>Namen &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber Bandwatch</translation>
    </message>
    <message>
        <source>This is the original English.</source>
        <extracomment>A translation says here who made it.</extracomment>
        <translation>Die deutsche Übersetzung stammt von einem Sprachmodell und wurde nicht von Muttersprachlern geprüft.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Aufnahme öffnen</translation>
    </message>
    <message>
        <source>Recordings (%1);;All files (*)</source>
        <translation>Aufnahmen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Unsaved labels</source>
        <translation>Ungespeicherte Namen</translation>
    </message>
    <message>
        <source>A live source&apos;s labels go with it. To keep what they say, cancel, and teach the model or export each selection.</source>
        <translation>Die Namen einer Live-Quelle gehen mit ihr verloren. Um sie zu nutzen, brechen Sie ab und lernen Sie das Modell an, oder exportieren Sie jede Auswahl.</translation>
    </message>
    <message>
        <source>Save the labels of this recording first?</source>
        <translation>Erst die Namen dieser Aufnahme speichern?</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
</context>
<context>
    <name>bw::app::GenerateDialog</name>
    <message>
        <source>Generate a dataset</source>
        <translation>Datensatz erzeugen</translation>
    </message>
    <message>
        <source>&amp;Another example</source>
        <translation>&amp;Weiteres Beispiel</translation>
    </message>
    <message>
        <source>Save the &amp;recipe…</source>
        <translation>&amp;Rezept speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;SigMF…</source>
        <translation>Als &amp;SigMF speichern…</translation>
    </message>
    <message>
        <source>A small file that training takes in place of the samples</source>
        <translation>Eine kleine Datei, die das Training anstelle der Abtastwerte annimmt</translation>
    </message>
    <message>
        <source>Not yet: %1.</source>
        <translation>Noch nicht: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Example %L1: %2</source>
        <translation>Beispiel %L1: %2</translation>
    </message>
    <message>
        <source>As SigMF: %1, written in %2. The present folder has %3 free.</source>
        <translation>Als SigMF: %1, geschrieben in %2. Im aktuellen Ordner sind %3 frei.</translation>
    </message>
    <message>
        <source>One file holds %L1 examples at most: save the recipe, which training takes as it is, or which generate --shard writes in parts.</source>
        <translation>Eine Datei fasst höchstens %L1 Beispiele: speichern Sie das Rezept, das das Training direkt annimmt und das generate --shard in Teilen schreibt.</translation>
    </message>
    <message>
        <source>Dataset recipes (*.json)</source>
        <translation>Datensatzrezepte (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>SigMF recordings (*.sigmf-meta)</source>
        <translation>SigMF-Aufnahmen (*.sigmf-meta)</translation>
    </message>
</context>
<context>
    <name>bw::app::Labelling</name>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Drag a box on the waterfall, or select a signal, to measure it and label it.</source>
        <translation>Ziehen Sie einen Rahmen im Wasserfall auf oder wählen Sie ein Signal, um es zu messen und zu benennen.</translation>
    </message>
    <message>
        <source>Its samples are no longer kept. Pause within a second or so of a signal to measure it, or record it.</source>
        <translation>Seine Abtastwerte sind nicht mehr vorhanden. Halten Sie binnen etwa einer Sekunde nach einem Signal an, oder nehmen Sie es auf.</translation>
    </message>
    <message>
        <source>labelling</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>removing a label</source>
        <translation>Namen entfernen</translation>
    </message>
</context>
<context>
    <name>bw::app::LogBrowser</name>
    <message>
        <source>That signal was not recorded. A rule can record such signals from now on.</source>
        <translation>Dieses Signal wurde nicht aufgenommen. Eine Regel kann solche Signale künftig aufnehmen.</translation>
    </message>
    <message>
        <source>Open the recording</source>
        <translation>Aufnahme öffnen</translation>
    </message>
    <message>
        <source>Stop the radio, and open the recording of this signal?</source>
        <translation>Den Empfänger stoppen und die Aufnahme dieses Signals öffnen?</translation>
    </message>
    <message>
        <source>The log is still being exported or cleared.</source>
        <translation>Das Protokoll wird noch exportiert oder geleert.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Delete from the log</source>
        <translation>Aus dem Protokoll löschen</translation>
    </message>
    <message>
        <source>Delete every entry that passes the filters, for good? Recordings are kept.</source>
        <translation>Alle Einträge, die den Filtern entsprechen, endgültig löschen? Aufnahmen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>bw::app::MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Alerts appear here. Evidence &gt; Rules says what raises one.</source>
        <translation>Hier erscheinen Alarme. Belege &gt; Regeln legt fest, was einen auslöst.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Bedienelemente</translation>
    </message>
    <message>
        <source>Alert: %1</source>
        <translation>Alarm: %1</translation>
    </message>
    <message>
        <source>Sweeping 2400 to 2483.5 MHz</source>
        <translation>Suchlauf 2400 bis 2483,5 MHz</translation>
    </message>
    <message>
        <source>Centre not known</source>
        <translation>Mitte nicht bekannt</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>bw::app::ModelManager</name>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>Gelernt aus</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>Der Steckbrief des Modells</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>Back to the &amp;shipped ones</source>
        <translation>Zurück zu den &amp;mitgelieferten</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Shipped: waveforms</source>
        <translation>Mitgeliefert: Wellenformen</translation>
    </message>
    <message>
        <source>Shipped: the waveform paper&apos;s</source>
        <translation>Mitgeliefert: wie im Artikel</translation>
    </message>
    <message>
        <source>Shipped: occupancy</source>
        <translation>Mitgeliefert: Belegung</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1 (aktiv)</translation>
    </message>
</context>
<context>
    <name>bw::app::ModelPage</name>
    <message>
        <source>Show the &amp;advanced settings next</source>
        <translation>Als Nächstes die &amp;erweiterten Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Which model?</source>
        <translation>Welches Modell?</translation>
    </message>
    <message>
        <source>Times are for two idle cores. A live source comes first, so training beside one takes longer.</source>
        <translation>Die Zeiten gelten für zwei freie Kerne. Eine laufende Quelle hat Vorrang, daneben dauert das Training länger.</translation>
    </message>
    <message>
        <source>&amp;Quick</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>&amp;Full</source>
        <translation>&amp;Vollständig</translation>
    </message>
    <message>
        <source>The &amp;paper&apos;s</source>
        <translation>Wie im A&amp;rtikel</translation>
    </message>
    <message>
        <source>A small model, in about a minute. Good for strong signals, and for trying your data out.</source>
        <translation>Ein kleines Modell, in etwa einer Minute. Gut für starke Signale und zum Ausprobieren Ihrer Daten.</translation>
    </message>
    <message>
        <source>The recipe of the shipped model, in about 15 minutes.</source>
        <translation>Das Rezept des mitgelieferten Modells, in etwa 15 Minuten.</translation>
    </message>
    <message>
        <source>The published networks, in about 3 minutes. They are the baseline, and do far worse.</source>
        <translation>Die veröffentlichten Netze, in etwa 3 Minuten. Sie dienen als Vergleich und sind weit schlechter.</translation>
    </message>
    <message>
        <source>The published network. Its 200 epochs take days without a GPU: shorten them in the advanced settings.</source>
        <translation>Das veröffentlichte Netz. Seine 200 Epochen dauern ohne GPU Tage: kürzen Sie sie in den erweiterten Einstellungen.</translation>
    </message>
</context>
<context>
    <name>bw::app::ModelsMenu</name>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelle</translation>
    </message>
    <message>
        <source>T&amp;each from the labels…</source>
        <translation>Aus den Namen &amp;anlernen…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Trainieren…</translation>
    </message>
    <message>
        <source>&amp;Generate a dataset…</source>
        <translation>Datensatz &amp;erzeugen…</translation>
    </message>
    <message>
        <source>&amp;Manage…</source>
        <translation>&amp;Verwalten…</translation>
    </message>
</context>
<context>
    <name>bw::app::Monitor</name>
    <message>
        <source>Open a recording, or choose a radio or the simulated band.</source>
        <translation>Öffnen Sie eine Aufnahme, oder wählen Sie einen Empfänger oder das simulierte Band.</translation>
    </message>
    <message>
        <source>Channel occupancy shows here for a source in the 2.4 GHz band.</source>
        <translation>Hier erscheint die Kanalbelegung einer Quelle im 2,4-GHz-Band.</translation>
    </message>
    <message>
        <source>Waiting for samples…</source>
        <translation>Warten auf Abtastwerte…</translation>
    </message>
    <message>
        <source>No channels to map: %1.</source>
        <translation>Keine Kanäle darstellbar: %1.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Empfang läuft…</translation>
    </message>
</context>
<context>
    <name>bw::app::RadioMenu</name>
    <message>
        <source>&amp;Radio</source>
        <translation>Em&amp;pfänger</translation>
    </message>
    <message>
        <source>&amp;Simulated band</source>
        <translation>&amp;Simuliertes Band</translation>
    </message>
    <message>
        <source>&amp;Find radios</source>
        <translation>Empfänger s&amp;uchen</translation>
    </message>
    <message>
        <source>&amp;Type a radio&apos;s arguments…</source>
        <translation>&amp;Argumente eines Empfängers eingeben…</translation>
    </message>
    <message>
        <source>Open a radio</source>
        <translation>Empfänger öffnen</translation>
    </message>
    <message>
        <source>SoapySDR arguments, such as driver=hackrf
or driver=remote,remote=HOST,remote:driver=hackrf</source>
        <translation>SoapySDR-Argumente, etwa driver=hackrf
oder driver=remote,remote=HOST,remote:driver=hackrf</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>&amp;Lesezeichen</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>Sto&amp;pp</translation>
    </message>
    <message>
        <source>&amp;Again: %1</source>
        <translation>&amp;Erneut: %1</translation>
    </message>
    <message>
        <source>&amp;Add this frequency…</source>
        <translation>Diese Frequenz &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Searching for radios…</source>
        <translation>Empfänger werden gesucht…</translation>
    </message>
    <message>
        <source>No radio was found. Each kind needs its SoapySDR module, such as soapysdr0.8-module-hackrf.</source>
        <translation>Kein Empfänger gefunden. Jede Art braucht ihr SoapySDR-Modul, etwa soapysdr0.8-module-hackrf.</translation>
    </message>
</context>
<context>
    <name>bw::app::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The new model beside the one in use, on the same test set</source>
        <translation>Das neue Modell neben dem aktiven, auf denselben Testdaten</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>&amp;Export the new model&apos;s…</source>
        <translation>Für das neue Modell &amp;exportieren…</translation>
    </message>
    <message>
        <source>Confusion: %1</source>
        <translation>Verwechslungen: %1</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>bw::app::RunPage</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>The window stays in use meanwhile. A run that is stopped, even by a crash, can be resumed.</source>
        <translation>Das Fenster bleibt derweil benutzbar. Ein gestoppter Lauf lässt sich fortsetzen, auch nach einem Absturz.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Stopped. The work so far is kept.</source>
        <translation>Gestoppt. Die bisherige Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Accuracy on examples not learned from</source>
        <translation>Trefferquote auf nicht gelernten Beispielen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Start…</translation>
    </message>
    <message>
        <source>Done. The model is saved as %1.</source>
        <translation>Fertig. Das Modell ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Band network</source>
        <translation>Bandnetz</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
</context>
<context>
    <name>bw::app::StatusLine</name>
    <message>
        <source>NO DATA from the radio</source>
        <translation>KEINE DATEN vom Empfänger</translation>
    </message>
    <message>
        <source>NO DATA, reconnecting: %1</source>
        <translation>KEINE DATEN, neuer Versuch: %1</translation>
    </message>
    <message>
        <source>CLIPPING: lower the gain</source>
        <translation>ÜBERSTEUERT: Verstärkung senken</translation>
    </message>
    <message>
        <source>CLIPPED samples</source>
        <translation>ÜBERSTEUERTE Abtastwerte</translation>
    </message>
    <message>
        <source>Watched: %1</source>
        <translation>Überwacht: %1</translation>
    </message>
    <message>
        <source>%1% transformed</source>
        <translation>%1 % transformiert</translation>
    </message>
    <message>
        <source>%1% of frames and %2% of busy snapshots judged</source>
        <translation>%1 % der Frames und %2 % der belegten Ausschnitte beurteilt</translation>
    </message>
    <message>
        <source>%L1 dropped</source>
        <translation>%L1 verworfen</translation>
    </message>
    <message>
        <source>%L1 overflows</source>
        <translation>%L1 Überläufe</translation>
    </message>
    <message>
        <source>%1% analysed</source>
        <translation>%1 % analysiert</translation>
    </message>
    <message>
        <source>RBW %1</source>
        <translation>RBW %1</translation>
    </message>
</context>
<context>
    <name>bw::app::TaskPage</name>
    <message>
        <source>What should the model do?</source>
        <translation>Was soll das Modell tun?</translation>
    </message>
    <message>
        <source>The model in use stays as it is until you have seen the results.</source>
        <translation>Das aktive Modell bleibt, wie es ist, bis Sie die Ergebnisse gesehen haben.</translation>
    </message>
    <message>
        <source>Name &amp;waveforms</source>
        <translation>Wellenformen &amp;benennen</translation>
    </message>
    <message>
        <source>A classifier, and a watchdog that flags signals of no class. To add one class to the model in use, Teach is quicker.</source>
        <translation>Ein Klassifikator und ein Wächter, der Signale ohne Klasse meldet. Um dem aktiven Modell eine Klasse hinzuzufügen, ist Anlernen schneller.</translation>
    </message>
    <message>
        <source>Map 2.4 GHz &amp;occupancy</source>
        <translation>Belegung bei 2,4 GHz &amp;erfassen</translation>
    </message>
    <message>
        <source>Which 802.11, 802.15.1 and 802.15.4 channels are in each 12.8 µs.</source>
        <translation>Welche Kanäle von 802.11, 802.15.1 und 802.15.4 in je 12,8 µs vorkommen.</translation>
    </message>
    <message>
        <source>&amp;Resume the run that was interrupted</source>
        <translation>Den unterbrochenen Lauf &amp;fortsetzen</translation>
    </message>
    <message>
        <source>It goes on from its last checkpoint. Starting another run discards that. Task: %1.</source>
        <translation>Er setzt beim letzten Zwischenstand fort. Ein neuer Lauf verwirft diesen. Aufgabe: %1.</translation>
    </message>
</context>
<context>
    <name>bw::app::TeachDialog</name>
    <message>
        <source>Teach the model</source>
        <translation>Modell anlernen</translation>
    </message>
    <message>
        <source>Labels to teach</source>
        <translation>Anzulernende Namen</translation>
    </message>
    <message>
        <source>Nothing is labelled yet. Box a signal or select one, press L, and name it. About ten bursts of a kind are enough.</source>
        <translation>Noch ist nichts benannt. Umrahmen oder wählen Sie ein Signal, drücken Sie L und benennen Sie es. Etwa zehn Bursts einer Art genügen.</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Anlernen</translation>
    </message>
    <message>
        <source>&amp;Use the new model</source>
        <translation>Neues Modell &amp;verwenden</translation>
    </message>
    <message>
        <source>A new name becomes a class with a region of its own. A class&apos;s name, or unknown, corrects the model on signals like these.</source>
        <translation>Ein neuer Name wird zu einer Klasse mit eigenem Bereich. Der Name einer Klasse, oder unknown, korrigiert das Modell bei solchen Signalen.</translation>
    </message>
    <message>
        <source>%1, a correction. Boxes: %2</source>
        <translation>%1, eine Korrektur. Rahmen: %2</translation>
    </message>
    <message>
        <source>%1, a new class. Boxes: %2</source>
        <translation>%1, eine neue Klasse. Rahmen: %2</translation>
    </message>
    <message>
        <source>Of %1 bursts that a trial was not shown, it named %2 right.</source>
        <translation>Von %1 Bursts, die ein Probelauf nicht gesehen hatte, benannte er %2 richtig.</translation>
    </message>
    <message>
        <source>No burst could be kept back to test on: that takes three of a name not taught before.</source>
        <translation>Kein Burst blieb zum Testen übrig: Dafür braucht es drei eines noch nicht angelernten Namens.</translation>
    </message>
    <message>
        <source>“%1” was not taught: its boxes are too small.</source>
        <translation>„%1“ wurde nicht angelernt: Die Rahmen sind zu klein.</translation>
    </message>
    <message>
        <source>On generated signals of the old classes, %1% of verdicts were right before, and %2% are now.</source>
        <translation>Bei erzeugten Signalen der alten Klassen waren vorher %1 % der Befunde richtig, jetzt sind es %2 %.</translation>
    </message>
</context>
<context>
    <name>bw::app::TrainWizard</name>
    <message>
        <source>&amp;Use the new model now</source>
        <translation>Das neue Modell jetzt &amp;verwenden</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Use it?</source>
        <translation>Verwenden?</translation>
    </message>
    <message>
        <source>&amp;Keep the model that is in use</source>
        <translation>Das aktive Modell &amp;behalten</translation>
    </message>
    <message>
        <source>Either way it is saved. Models &gt; Manage switches between them, exports them, and goes back to the shipped ones.</source>
        <translation>Gespeichert ist es in jedem Fall. Modelle &gt; Verwalten wechselt zwischen Modellen, exportiert sie und kehrt zu den mitgelieferten zurück.</translation>
    </message>
</context>
<context>
    <name>bw::app::Transport</name>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>Forward one frame</source>
        <translation>Einen Frame vor</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>1× is real time, or a screenful in two seconds if that is slower</source>
        <translation>1× ist Echtzeit, oder ein Bildschirm in zwei Sekunden, wenn das langsamer ist</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>There is no further signal.</source>
        <translation>Es gibt kein weiteres Signal.</translation>
    </message>
    <message>
        <source>There is no further unknown signal.</source>
        <translation>Es gibt kein weiteres unbekanntes Signal.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Previous signal</source>
        <translation>Voriges Signal</translation>
    </message>
    <message>
        <source>Next signal</source>
        <translation>Nächstes Signal</translation>
    </message>
    <message>
        <source>Next unknown</source>
        <translation>Nächstes unbekanntes</translation>
    </message>
    <message>
        <source>Previous unknown</source>
        <translation>Voriges unbekanntes</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>bw::app::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom in on frequency</source>
        <translation>Frequenz vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of frequency</source>
        <translation>Frequenz verkleinern</translation>
    </message>
    <message>
        <source>Whole span</source>
        <translation>Ganze Spanne</translation>
    </message>
    <message>
        <source>Lower frequencies</source>
        <translation>Tiefere Frequenzen</translation>
    </message>
    <message>
        <source>Higher frequencies</source>
        <translation>Höhere Frequenzen</translation>
    </message>
    <message>
        <source>Zoom in on time</source>
        <translation>Zeit vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of time</source>
        <translation>Zeit verkleinern</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Ganze Zeit</translation>
    </message>
    <message>
        <source>Marker on the peak</source>
        <translation>Marker auf die Spitze</translation>
    </message>
    <message>
        <source>Delta marker on the next peak</source>
        <translation>Deltamarker auf die nächste Spitze</translation>
    </message>
    <message>
        <source>Clear the markers</source>
        <translation>Marker entfernen</translation>
    </message>
    <message>
        <source>Restart the traces</source>
        <translation>Kurven neu beginnen</translation>
    </message>
    <message>
        <source>Box all that is on screen</source>
        <translation>Alles Sichtbare umrahmen</translation>
    </message>
    <message>
        <source>Measure and label the selection</source>
        <translation>Auswahl messen und benennen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Watch the selection&apos;s channel, or stop</source>
        <translation>Kanal der Auswahl überwachen, oder aufhören</translation>
    </message>
    <message>
        <source>Select a signal, or drag a box, to say which channel to watch.</source>
        <translation>Wählen Sie ein Signal oder ziehen Sie einen Rahmen auf, um den zu überwachenden Kanal anzugeben.</translation>
    </message>
</context>
<context>
    <name>bw::app::Workspace</name>
    <message>
        <source>SIMULATED BAND</source>
        <translation>SIMULIERTES BAND</translation>
    </message>
    <message>
        <source>Simulated band</source>
        <translation>Simuliertes Band</translation>
    </message>
</context>
<context>
    <name>bw::user</name>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {} MiB</source>
        <translation>die Datei ist größer als die Grenze von {} MiB</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation>kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>the JSON nests deeper than the limit of {} levels</source>
        <translation>das JSON ist tiefer verschachtelt als die Grenze von {} Ebenen</translation>
    </message>
    <message>
        <source>a JSON object has more than the limit of {} keys</source>
        <translation>ein JSON-Objekt hat mehr als die Grenze von {} Schlüsseln</translation>
    </message>
    <message>
        <source>not valid UTF-8 JSON: {}</source>
        <translation>kein gültiges UTF-8-JSON: {}</translation>
    </message>
    <message>
        <source>it has no annotation with a core:label inside its samples and its span</source>
        <translation>sie hat keine Annotation mit core:label innerhalb ihrer Abtastwerte und ihrer Spanne</translation>
    </message>
    <message>
        <source>it has no 2.4 GHz snapshots: {}</source>
        <translation>sie hat keine 2,4-GHz-Ausschnitte: {}</translation>
    </message>
    <message>
        <source>it has no annotation whose core:label names a channel, such as &apos;802.15.4 2425&apos;</source>
        <translation>sie hat keine Annotation, deren core:label einen Kanal nennt, etwa &apos;802.15.4 2425&apos;</translation>
    </message>
    <message>
        <source>the dataset is for the {} task, not for {}</source>
        <translation>der Datensatz ist für die Aufgabe {}, nicht für {}</translation>
    </message>
    <message>
        <source>the datasets have more than the limit of {} examples</source>
        <translation>die Datensätze haben mehr als die Grenze von {} Beispielen</translation>
    </message>
    <message>
        <source>a file holds 1 to {} examples, and this one would have {}</source>
        <translation>eine Datei fasst 1 bis {} Beispiele, und diese hätte {}</translation>
    </message>
    <message>
        <source>there is no room for {:.1f} GB</source>
        <translation>es ist kein Platz für {:.1f} GB</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; choose from {}</source>
        <translation>die {} &apos;{}&apos; gibt es nicht; wählen Sie aus {}</translation>
    </message>
    <message>
        <source>choose at least one {}</source>
        <translation>wählen Sie mindestens eine {}</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>modulation</source>
        <translation>Modulation</translation>
    </message>
    <message>
        <source>the count must be from 1 to 100 million</source>
        <translation>die Anzahl muss zwischen 1 und 100 Millionen liegen</translation>
    </message>
    <message>
        <source>the SNR must run upwards, within -100 to 100 dB</source>
        <translation>das SNR muss aufsteigen, innerhalb von -100 bis 100 dB</translation>
    </message>
    <message>
        <source>the carrier&apos;s error must be from 0 to 10 MHz</source>
        <translation>die Trägerablage muss zwischen 0 und 10 MHz liegen</translation>
    </message>
    <message>
        <source>a frame must have 1024 to 4,194,304 samples</source>
        <translation>ein Frame muss 1024 bis 4.194.304 Abtastwerte haben</translation>
    </message>
    <message>
        <source>the IQ imbalance must be from 0 to 20 dB</source>
        <translation>die IQ-Unsymmetrie muss zwischen 0 und 20 dB liegen</translation>
    </message>
    <message>
        <source>the interferers must run upwards, and be fewer than the classes</source>
        <translation>die Zahl der Störer muss aufsteigen und kleiner sein als die der Klassen</translation>
    </message>
    <message>
        <source>the class {} needs one of its technology&apos;s modulations</source>
        <translation>die Klasse {} braucht eine Modulation ihrer Technik</translation>
    </message>
    <message>
        <source>it is not a dataset&apos;s recipe</source>
        <translation>das ist kein Datensatzrezept</translation>
    </message>
    <message>
        <source>the recipe needs a newer Bandwatch</source>
        <translation>das Rezept braucht ein neueres Bandwatch</translation>
    </message>
    <message>
        <source>its task must be waveform or occupancy</source>
        <translation>seine Aufgabe muss waveform oder occupancy sein</translation>
    </message>
    <message>
        <source>not a dataset&apos;s recipe: {}</source>
        <translation>kein Datensatzrezept: {}</translation>
    </message>
    <message>
        <source>Mapping bands</source>
        <translation>Bänder erfassen</translation>
    </message>
    <message>
        <source>Judging snapshots</source>
        <translation>Ausschnitte beurteilen</translation>
    </message>
    <message>
        <source>{}{}: true positives</source>
        <translation>{}{}: richtig positiv</translation>
    </message>
    <message>
        <source>{}{}: false positives</source>
        <translation>{}{}: falsch positiv</translation>
    </message>
    <message>
        <source>Decisions for each class</source>
        <translation>Entscheidungen je Klasse</translation>
    </message>
    <message>
        <source>One signal: the highest score is its class</source>
        <translation>Ein Signal: der höchste Wert ist seine Klasse</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Trefferquote (%)</translation>
    </message>
    <message>
        <source>all classes</source>
        <translation>alle Klassen</translation>
    </message>
    <message>
        <source>Interferers of the utilized signal&apos;s technology</source>
        <translation>Störer aus der Technik des Nutzsignals</translation>
    </message>
    <message>
        <source>Interferers</source>
        <translation>Störer</translation>
    </message>
    <message>
        <source>Decided present (%)</source>
        <translation>Als vorhanden erkannt (%)</translation>
    </message>
    <message>
        <source>Interferers of other technologies on {}</source>
        <translation>Störer anderer Techniken auf {}</translation>
    </message>
    <message>
        <source>{}, absent</source>
        <translation>{}, abwesend</translation>
    </message>
    <message>
        <source>Your </source>
        <translation>Eigene </translation>
    </message>
    <message>
        <source>Decisions on the annotated snapshots</source>
        <translation>Entscheidungen zu den annotierten Ausschnitten</translation>
    </message>
    <message>
        <source>Analysing scenes</source>
        <translation>Szenen analysieren</translation>
    </message>
    <message>
        <source>Emissions in wideband scenes</source>
        <translation>Aussendungen in Breitbandszenen</translation>
    </message>
    <message>
        <source>Analysing noise</source>
        <translation>Rauschen analysieren</translation>
    </message>
    <message>
        <source>Judging at {} dB</source>
        <translation>Beurteilen bei {} dB</translation>
    </message>
    <message>
        <source>Known signals rejected (%)</source>
        <translation>Bekannte Signale abgewiesen (%)</translation>
    </message>
    <message>
        <source>Unknown signals rejected (%)</source>
        <translation>Unbekannte Signale abgewiesen (%)</translation>
    </message>
    <message>
        <source>regions from 3.5 to 0.2 times as wide</source>
        <translation>Bereiche von 3,5- bis 0,2-facher Breite</translation>
    </message>
    <message>
        <source>Classifier, with all impairments</source>
        <translation>Klassifikator, mit allen Störeinflüssen</translation>
    </message>
    <message>
        <source>Watchdog, by region design</source>
        <translation>Wächter, nach Bereichsaufteilung</translation>
    </message>
    <message>
        <source>Reconstruction error at 20 dB</source>
        <translation>Rekonstruktionsfehler bei 20 dB</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>{} regions</source>
        <translation>Bereiche: {}</translation>
    </message>
    <message>
        <source>Classifier: at {} dB</source>
        <translation>Klassifikator: bei {} dB</translation>
    </message>
    <message>
        <source>Known: kept</source>
        <translation>Bekannte: behalten</translation>
    </message>
    <message>
        <source>Unknown: rejected</source>
        <translation>Unbekannte: abgewiesen</translation>
    </message>
    <message>
        <source>Rejected unknowns against false alarms, from -10 dB</source>
        <translation>Abgewiesene Unbekannte gegen Fehlalarme, ab -10 dB</translation>
    </message>
    <message>
        <source>All impairments, -20 to 20 dB</source>
        <translation>Alle Störeinflüsse, -20 bis 20 dB</translation>
    </message>
    <message>
        <source>Classifier, with noise and one impairment</source>
        <translation>Klassifikator, mit Rauschen und einem Störeinfluss</translation>
    </message>
    <message>
        <source>Noise alone, -20 to 20 dB</source>
        <translation>Nur Rauschen, -20 bis 20 dB</translation>
    </message>
    <message>
        <source>Judging with noise alone</source>
        <translation>Beurteilen nur mit Rauschen</translation>
    </message>
    <message>
        <source>Watchdogs compared</source>
        <translation>Wächter im Vergleich</translation>
    </message>
    <message>
        <source>Judging field signals</source>
        <translation>Feldsignale beurteilen</translation>
    </message>
    <message>
        <source>Every family, as on the air</source>
        <translation>Alle Familien, wie im Funkfeld</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>Reconstruction error on the annotated signals</source>
        <translation>Rekonstruktionsfehler bei den annotierten Signalen</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Your data: right</source>
        <translation>Ihre Daten: richtig</translation>
    </message>
    <message>
        <source>Rejected unknowns against false alarms</source>
        <translation>Abgewiesene Unbekannte gegen Fehlalarme</translation>
    </message>
    <message>
        <source>Verdicts on the annotated signals</source>
        <translation>Befunde zu den annotierten Signalen</translation>
    </message>
    <message>
        <source>{}: the disk is too slow, and signals are missing from the log</source>
        <translation>{}: der Datenträger ist zu langsam, und im Protokoll fehlen Signale</translation>
    </message>
    <message>
        <source>{}: the quota or the disk is full, so rules record nothing until there is room</source>
        <translation>{}: das Kontingent oder der Datenträger ist voll, daher nehmen Regeln nichts auf, bis wieder Platz ist</translation>
    </message>
    <message>
        <source>{}: the disk is too slow, and the recording has gaps</source>
        <translation>{}: der Datenträger ist zu langsam, und die Aufnahme hat Lücken</translation>
    </message>
    <message>
        <source>a recording is written as cf32_le or ci16_le</source>
        <translation>eine Aufnahme wird als cf32_le oder ci16_le geschrieben</translation>
    </message>
    <message>
        <source>the recording has ended, with all that came before kept: {}</source>
        <translation>die Aufnahme ist beendet, alles Bisherige bleibt erhalten: {}</translation>
    </message>
    <message>
        <source>the recording has ended: SigMF allows one rate, and only so many retunes and gaps</source>
        <translation>die Aufnahme ist beendet: SigMF erlaubt nur eine Rate und begrenzt viele Frequenzwechsel und Lücken</translation>
    </message>
    <message>
        <source>the log needs a newer Bandwatch</source>
        <translation>das Protokoll braucht ein neueres Bandwatch</translation>
    </message>
    <message>
        <source>it is a database of some other program</source>
        <translation>das ist die Datenbank eines anderen Programms</translation>
    </message>
    <message>
        <source>its captures have changed since it was opened</source>
        <translation>ihre Abschnitte haben sich seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>no link to the samples can be made beside it: {}</source>
        <translation>daneben lässt sich keine Verknüpfung zu den Abtastwerten anlegen: {}</translation>
    </message>
    <message>
        <source>{} annotations would pass the limit of {} MiB for metadata; CSV has no limit</source>
        <translation>{} Annotationen würden die Grenze von {} MiB für Metadaten überschreiten; CSV hat keine Grenze</translation>
    </message>
    <message>
        <source>the archive has more than the limit of {} entries</source>
        <translation>das Archiv hat mehr als die Grenze von {} Einträgen</translation>
    </message>
    <message>
        <source>its metadata is larger than the limit of {} MiB</source>
        <translation>seine Metadaten sind größer als die Grenze von {} MiB</translation>
    </message>
    <message>
        <source>not a whole SigMF archive: {}</source>
        <translation>kein vollständiges SigMF-Archiv: {}</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>es ist beschädigt</translation>
    </message>
    <message>
        <source>the archive does not hold {}</source>
        <translation>das Archiv enthält {} nicht</translation>
    </message>
    <message>
        <source>not a SigMF archive: it holds no .sigmf-meta file</source>
        <translation>kein SigMF-Archiv: es enthält keine .sigmf-meta-Datei</translation>
    </message>
    <message>
        <source>it has no recording &apos;{}&apos;; info lists those that it has</source>
        <translation>es hat keine Aufnahme &apos;{}&apos;; info listet die vorhandenen auf</translation>
    </message>
    <message>
        <source>it holds {} recordings, and this is {}</source>
        <translation>es enthält {} Aufnahmen, und dies ist {}</translation>
    </message>
    <message>
        <source>it has no core:sha512 to check against</source>
        <translation>sie hat kein core:sha512 zum Vergleichen</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>its samples do not match its core:sha512</source>
        <translation>ihre Abtastwerte passen nicht zu ihrem core:sha512</translation>
    </message>
    <message>
        <source>{} must be a number, such as 500000</source>
        <translation>{} muss eine Zahl sein, etwa 500000</translation>
    </message>
    <message>
        <source>it is metadata only, and has no samples; open {}</source>
        <translation>sie enthält nur Metadaten und keine Abtastwerte; öffnen Sie {}</translation>
    </message>
    <message>
        <source>it is metadata only, and has no samples</source>
        <translation>sie enthält nur Metadaten und keine Abtastwerte</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>sidecar</source>
        <translation>Begleitdatei</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>its {} says {}, but its {} says {}</source>
        <translation>laut {} gilt {}, laut {} aber {}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>the sample format and rate are not known: give --format and --rate</source>
        <translation>Datenformat und Rate sind nicht bekannt: geben Sie --format und --rate an</translation>
    </message>
    <message>
        <source>the sample format is not known: give --format</source>
        <translation>das Datenformat ist nicht bekannt: geben Sie --format an</translation>
    </message>
    <message>
        <source>the sample rate is not known: give --rate</source>
        <translation>die Abtastrate ist nicht bekannt: geben Sie --rate an</translation>
    </message>
    <message>
        <source>a sample rate of {} is not possible: give --rate</source>
        <translation>eine Abtastrate von {} ist nicht möglich: geben Sie --rate an</translation>
    </message>
    <message>
        <source>there is no channel {}: the last is {}</source>
        <translation>es gibt keinen Kanal {}: der letzte ist {}</translation>
    </message>
    <message>
        <source>the file does not hold one whole sample</source>
        <translation>die Datei enthält keinen ganzen Abtastwert</translation>
    </message>
    <message>
        <source>the file has shrunk since it was opened</source>
        <translation>die Datei ist seit dem Öffnen geschrumpft</translation>
    </message>
    <message>
        <source>the file is shorter than an sdriq header</source>
        <translation>die Datei ist kürzer als ein sdriq-Kopf</translation>
    </message>
    <message>
        <source>its header fails its checksum, so nothing in it is believed</source>
        <translation>die Prüfsumme ihres Kopfes stimmt nicht, daher wird nichts daraus übernommen</translation>
    </message>
    <message>
        <source>the header&apos;s sample size is neither 16 nor 24</source>
        <translation>die Wortbreite im Kopf ist weder 16 noch 24</translation>
    </message>
    <message>
        <source>not SigMF: global, each capture and each annotation must be JSON objects</source>
        <translation>kein SigMF: global, jeder Abschnitt und jede Annotation müssen JSON-Objekte sein</translation>
    </message>
    <message>
        <source>{} must be a whole number that is not negative</source>
        <translation>{} muss eine ganze, nicht negative Zahl sein</translation>
    </message>
    <message>
        <source>{} must be a number</source>
        <translation>{} muss eine Zahl sein</translation>
    </message>
    <message>
        <source>{} must be text</source>
        <translation>{} muss Text sein</translation>
    </message>
    <message>
        <source>{} must be a list</source>
        <translation>{} muss eine Liste sein</translation>
    </message>
    <message>
        <source>the captures are not in order of core:sample_start</source>
        <translation>die Abschnitte sind nicht nach core:sample_start geordnet</translation>
    </message>
    <message>
        <source>it needs the SigMF extension {}, which is not supported</source>
        <translation>sie braucht die SigMF-Erweiterung {}, die nicht unterstützt wird</translation>
    </message>
    <message>
        <source>its rate changes; frequencies follow it, but times are counted at the first rate</source>
        <translation>ihre Rate wechselt; Frequenzen folgen dem, Zeiten werden aber mit der ersten Rate gezählt</translation>
    </message>
    <message>
        <source>not SigMF: it has no global object</source>
        <translation>kein SigMF: das Objekt global fehlt</translation>
    </message>
    <message>
        <source>{} is not a SigMF datatype</source>
        <translation>{} ist kein SigMF-Datentyp</translation>
    </message>
    <message>
        <source>its datatype {} is read as {}</source>
        <translation>ihr Datentyp {} wird als {} gelesen</translation>
    </message>
    <message>
        <source>core:num_channels must be from 1 to {}</source>
        <translation>core:num_channels muss zwischen 1 und {} liegen</translation>
    </message>
    <message>
        <source>core:dataset must name a file in the same folder</source>
        <translation>core:dataset muss eine Datei im selben Ordner nennen</translation>
    </message>
    <message>
        <source>its first capture starts before core:offset, so indices count from its first sample</source>
        <translation>ihr erster Abschnitt beginnt vor core:offset, daher zählen Indizes ab ihrem ersten Abtastwert</translation>
    </message>
    <message>
        <source>the name must end in .sigmf-meta</source>
        <translation>der Name muss auf .sigmf-meta enden</translation>
    </message>
    <message>
        <source>it already exists; choose another name</source>
        <translation>sie existiert bereits; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>there is no room for a copy of the samples in {}; TMPDIR names another folder</source>
        <translation>in {} ist kein Platz für eine Kopie der Abtastwerte; TMPDIR nennt einen anderen Ordner</translation>
    </message>
    <message>
        <source>cannot read WAV format {} with {} channels of {} bits</source>
        <translation>das WAV-Format {} mit {} Kanälen zu {} Bit ist nicht lesbar</translation>
    </message>
    <message>
        <source>not a WAV file</source>
        <translation>keine WAV-Datei</translation>
    </message>
    <message>
        <source>its header says {} bytes of samples, but it holds {}</source>
        <translation>ihr Kopf nennt {} Bytes an Abtastwerten, sie enthält aber {}</translation>
    </message>
    <message>
        <source>the WAV file has no format chunk or no data chunk</source>
        <translation>der WAV-Datei fehlt der Format- oder der Datenblock</translation>
    </message>
    <message>
        <source>the model has a layer that this release cannot run</source>
        <translation>das Modell hat eine Schicht, die diese Version nicht ausführen kann</translation>
    </message>
    <message>
        <source>the model is cut short or damaged</source>
        <translation>das Modell ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the model holds weights that are not numbers</source>
        <translation>das Modell enthält Gewichte, die keine Zahlen sind</translation>
    </message>
    <message>
        <source>the model&apos;s weights do not match its layers</source>
        <translation>die Gewichte des Modells passen nicht zu seinen Schichten</translation>
    </message>
    <message>
        <source>not a model: it has no whole safetensors header</source>
        <translation>kein Modell: es hat keinen vollständigen safetensors-Kopf</translation>
    </message>
    <message>
        <source>the model has format version {}, which needs a newer Bandwatch</source>
        <translation>das Modell hat die Formatversion {}, die ein neueres Bandwatch braucht</translation>
    </message>
    <message>
        <source>the model is for the {} task, not for {}</source>
        <translation>das Modell ist für die Aufgabe {}, nicht für {}</translation>
    </message>
    <message>
        <source>not a Bandwatch model: {}</source>
        <translation>kein Bandwatch-Modell: {}</translation>
    </message>
    <message>
        <source>the model has no {} from {} inputs to {} outputs</source>
        <translation>dem Modell fehlt {} von {} Eingängen zu {} Ausgängen</translation>
    </message>
    <message>
        <source>the model has no {} for {} inputs</source>
        <translation>dem Modell fehlt {} für {} Eingänge</translation>
    </message>
    <message>
        <source>the recipe is for the {} task, not for {}</source>
        <translation>das Rezept ist für die Aufgabe {}, nicht für {}</translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <translation>muss zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>must be a whole number, in digits alone</source>
        <translation>muss eine ganze Zahl sein, nur aus Ziffern</translation>
    </message>
    <message>
        <source>must be adam, adamw or adamax</source>
        <translation>muss adam, adamw oder adamax sein</translation>
    </message>
    <message>
        <source>must be at most 16 widths from 1 to 4096</source>
        <translation>darf höchstens 16 Breiten von 1 bis 4096 haben</translation>
    </message>
    <message>
        <source>must have at most {} weights between its layers</source>
        <translation>darf zwischen den Schichten höchstens {} Gewichte haben</translation>
    </message>
    <message>
        <source>the recipe&apos;s setting {} {}</source>
        <translation>die Einstellung {} des Rezepts {}</translation>
    </message>
    <message>
        <source>Training the watchdog</source>
        <translation>Wächter trainieren</translation>
    </message>
    <message>
        <source>Training the classifier</source>
        <translation>Klassifikator trainieren</translation>
    </message>
    <message>
        <source>the centre frequency is not known</source>
        <translation>die Mittenfrequenz ist nicht bekannt</translation>
    </message>
    <message>
        <source>{} lies outside the 2.4 GHz band</source>
        <translation>{} liegt außerhalb des 2,4-GHz-Bands</translation>
    </message>
    <message>
        <source>the sample rate is above {}</source>
        <translation>die Abtastrate liegt über {}</translation>
    </message>
    <message>
        <source>the sample rate is below {}</source>
        <translation>die Abtastrate liegt unter {}</translation>
    </message>
    <message>
        <source>Simulating bands</source>
        <translation>Bänder simulieren</translation>
    </message>
    <message>
        <source>Training the band network</source>
        <translation>Bandnetz trainieren</translation>
    </message>
    <message>
        <source>the model was trained on features that this release does not have</source>
        <translation>das Modell wurde mit Merkmalen trainiert, die diese Version nicht hat</translation>
    </message>
    <message>
        <source>the model&apos;s card is damaged: {}</source>
        <translation>der Steckbrief des Modells ist beschädigt: {}</translation>
    </message>
    <message>
        <source>there is nothing to learn: no annotation names a channel and lasts a whole snapshot</source>
        <translation>es gibt nichts zu lernen: keine Annotation nennt einen Kanal und dauert einen ganzen Ausschnitt</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Making validation snapshots</source>
        <translation>Ausschnitte zum Validieren erzeugen</translation>
    </message>
    <message>
        <source>Setting the thresholds</source>
        <translation>Schwellen festlegen</translation>
    </message>
    <message>
        <source>Transforming</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>every transform holds NaN or Inf; is the sample format right?</source>
        <translation>jede Transformation enthält NaN oder Inf; stimmt das Datenformat?</translation>
    </message>
    <message>
        <source>the box lies outside the samples</source>
        <translation>der Rahmen liegt außerhalb der Abtastwerte</translation>
    </message>
    <message>
        <source>the box is too small to measure: make it longer or wider</source>
        <translation>der Rahmen ist zum Messen zu klein: machen Sie ihn länger oder breiter</translation>
    </message>
    <message>
        <source>Cutting the signals out</source>
        <translation>Signale ausschneiden</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>the samples have a gap or a retune at sample {}: export one side of it at a time</source>
        <translation>bei Abtastwert {} liegt eine Lücke oder ein Frequenzwechsel: exportieren Sie jede Seite für sich</translation>
    </message>
    <message>
        <source>the box is too small to export: make it longer or wider</source>
        <translation>der Rahmen ist zum Exportieren zu klein: machen Sie ihn länger oder breiter</translation>
    </message>
    <message>
        <source>it refused {}: {}</source>
        <translation>er hat {} abgelehnt: {}</translation>
    </message>
    <message>
        <source>that bandwidth</source>
        <translation>diese Bandbreite</translation>
    </message>
    <message>
        <source>that gain</source>
        <translation>diese Verstärkung</translation>
    </message>
    <message>
        <source>that antenna</source>
        <translation>diese Antenne</translation>
    </message>
    <message>
        <source>that correction</source>
        <translation>diese Korrektur</translation>
    </message>
    <message>
        <source>radio &apos;{}&apos;: {}</source>
        <translation>Empfänger „{}“: {}</translation>
    </message>
    <message>
        <source>it has stopped sending samples</source>
        <translation>er sendet keine Abtastwerte mehr</translation>
    </message>
    <message>
        <source>the results cannot be stored</source>
        <translation>die Ergebnisse lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>there is no signal family &apos;{}&apos;; the families are {}</source>
        <translation>die Signalfamilie &apos;{}&apos; gibt es nicht; die Familien sind {}</translation>
    </message>
    <message>
        <source>the model&apos;s card has no regions for other false-alarm rates</source>
        <translation>der Steckbrief des Modells hat keine Bereiche für andere Fehlalarmraten</translation>
    </message>
    <message>
        <source>the model has no classes</source>
        <translation>das Modell hat keine Klassen</translation>
    </message>
    <message>
        <source>the model&apos;s FFT size is out of range</source>
        <translation>die FFT-Größe des Modells liegt außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>the model&apos;s exemplars are damaged</source>
        <translation>die Musterbeispiele des Modells sind beschädigt</translation>
    </message>
    <message>
        <source>Preparing spectra</source>
        <translation>Spektren vorbereiten</translation>
    </message>
    <message>
        <source>Setting the regions</source>
        <translation>Bereiche festlegen</translation>
    </message>
    <message>
        <source>the paper&apos;s model cannot be taught; go back to the shipped one first</source>
        <translation>das Modell aus dem Artikel lässt sich nicht anlernen; kehren Sie erst zum mitgelieferten zurück</translation>
    </message>
    <message>
        <source>there is nothing to learn: label at least one signal that is long enough to judge</source>
        <translation>es gibt nichts zu lernen: benennen Sie mindestens ein Signal, das zum Beurteilen lang genug ist</translation>
    </message>
    <message>
        <source>Recalling the old classes</source>
        <translation>Alte Klassen auffrischen</translation>
    </message>
    <message>
        <source>Measuring the lessons</source>
        <translation>Lehrbeispiele vermessen</translation>
    </message>
    <message>
        <source>Checking the old classes</source>
        <translation>Alte Klassen prüfen</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>there is nothing to learn: no example of any class is long enough to judge</source>
        <translation>es gibt nichts zu lernen: kein Beispiel einer Klasse ist zum Beurteilen lang genug</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>another training run is using it, or it cannot be written</source>
        <translation>ein anderer Trainingslauf benutzt ihn, oder er ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Waiting for another training run to end or be stopped</source>
        <translation>Warten, bis ein anderer Trainingslauf endet oder gestoppt wird</translation>
    </message>
    <message>
        <source>{}: training diverged; lower the recipe&apos;s learning rate</source>
        <translation>{}: das Training ist divergiert; senken Sie die Lernrate des Rezepts</translation>
    </message>
    <message>
        <source>is missing or of the wrong type</source>
        <translation>fehlt oder hat den falschen Typ</translation>
    </message>
    <message>
        <source>spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>envelope</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>cumulants</source>
        <translation>Kumulanten</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>linearity</source>
        <translation>Linearität</translation>
    </message>
    <message>
        <source>{} ch {}</source>
        <translation>{} K. {}</translation>
    </message>
    <message>
        <source>it cannot receive ({})</source>
        <translation>er kann nicht empfangen ({})</translation>
    </message>
    <message>
        <source>its stream has failed ({})</source>
        <translation>sein Datenstrom ist ausgefallen ({})</translation>
    </message>
    <message>
        <source>Testing the new model</source>
        <translation>Test des neuen Modells</translation>
    </message>
    <message>
        <source>Testing the one in use</source>
        <translation>Test des aktiven Modells</translation>
    </message>
</context>
</TS>
