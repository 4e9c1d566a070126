<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Palette</name>
    <message>
        <source>Night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ember</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>PNG images (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>truth \ answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>? unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unjudged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>communications</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::DisplayPanel</name>
    <message>
        <source>Automatic levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show dBm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level at the antenna that reads 0 dBFS. It holds for one gain and one frequency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFT, RBW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 dBFS is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::FileDetailsDialog</name>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from its extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a file beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from its metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read like this, the samples are not numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the rate to put figures on this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2; the first %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How was %1 recorded?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 20 or 250k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may stay empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rec&amp;ording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a format to see the file. With the wrong one it looks like stripes or even noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample &amp;format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample &amp;rate (MS/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Centre (MHz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::FrequencyRibbon</name>
    <message>
        <source>Frequency axis</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::JobBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 left in this step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::LogPanel</name>
    <message>
        <source>Local time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here. Signals from live sources are logged as they end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a row to open its recording.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::OccupancyMap</name>
    <message>
        <source>Duty of each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 channel %2, %3 MHz
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy %1% of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; only part of it is in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Left: duty through time, newest at the top. Right: duty over all that time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::OccupancyPanel</name>
    <message>
        <source>My channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My channel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other energy: %1% of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been observed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other channel in view overlaps it and is busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No channel in view is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quietest in view: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the share of the time in which it, or a channel that overlaps it, is busy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::OverviewBar</name>
    <message>
        <source>Overview of the whole file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole file, under marks in the colours of its verdicts. Click to seek.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::PsdPlot</name>
    <message>
        <source>Power spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ %1, %2 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1, 99% in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::RadioPanel</name>
    <message>
        <source>Remove DC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap I and Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel, Up and Down step by 1 MHz: with Shift by 100 kHz, and with Ctrl by 10 MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep all of 2.4 GHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic gain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::RequestForm</name>
    <message>
        <source>%1 from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multipath, within 100 ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interferers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2.4 GHz occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples in eac&amp;h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impairments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrier &amp;off by up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;IQ imbalance up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lasses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Modulations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s, for its classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s, with unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s mixtures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s single labels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (MHz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To (MHz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule to be alerted to a signal, and to record it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are kept in memory, up to 1 GiB: that is 5 s at 20 MS/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit floats: every sample exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit integers: half the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule raises one alert for each event on a live source, however long it lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder for rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Before the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Af&amp;ter it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quota of the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Samples as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the quota is used up, rules stop recording and say so. Nothing is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signal&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 2.4 GHz channel&apos;s duty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 needs a range from a lower frequency to a higher one, such as 2400 to 2483.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder needs its whole path.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::SelectionPanel</name>
    <message>
        <source>Envelope, %1 dB down from %2, over %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency, ±%1, over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IQ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the box as a SigMF recording, shifted to its centre and at a lower rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envelope, frequency and IQ scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2
%3, SNR %4 dB, %5 wide, %6 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, in the first %1 of the box</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::SettingsPanel</name>
    <message>
        <source>Correct…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the format, rate or centre that the file is read with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two: one known region for all classes. Three: one for radar and one for communications. Five: one for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1% false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The watchdog&apos;s sensitivity, as the share of known signals&apos; frames that fall outside their region. More false alarms buy fewer unknown signals missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre: %1
Rate: %2
%3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::SignalList</name>
    <message>
        <source>Signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals are listed here as they end. If none comes, open another source or show all verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 listed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::SignalTable</name>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::SpectrumView</name>
    <message>
        <source>Spectrum and waterfall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::VerdictPanel</name>
    <message>
        <source>Class scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input against reconstruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the watchdog was given, in grey, and its reconstruction, in colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a signal to see its class scores, and why it got its verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its RMSE of %1 lies inside the %2 region, %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: its RMSE of %1 lies outside the nearest region, %2, which runs from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: its RMSE of %1 is inside the %2 region, %3 to %4, but the classifier doubts that it is of any class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: it stands above the noise, but has no more structure than noise has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged: its samples hold NaN or Inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged: it was too brief for its width, or analysis had fallen behind.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::VerdictStrip</name>
    <message>
        <source>Verdict of each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watched</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::WatchdogPlot</name>
    <message>
        <source>Reconstruction error of each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot is the RMSE of one frame on screen. Inside the shaded region of its column it counts as known.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::WaterfallPlot</name>
    <message>
        <source>Waterfall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::AdvancedPage</name>
    <message>
        <source>Advanced settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the recipe&apos;s own. The manual&apos;s page on models says what each means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::DataPage</name>
    <message>
        <source>&amp;Generated signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should it learn from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About a fifth of your own data is kept back, by recording or by burst, to test the model on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add recordings whose labels you have saved, or datasets from Generate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add labelled recordings or dataset recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no labels; open it, label its signals and save them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be kept back to test “%1” on. Label more bursts of it that lie apart.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::EvidenceMenu</name>
    <message>
        <source>Evi&amp;dence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SigMF recordings (*.sigmf-meta)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is busy %2% of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has ended: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop recording: %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule is recording: %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;pectrum as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal &amp;list as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Occupancy as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;election as a SigMF recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verdicts as SigMF annotations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water&amp;fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch&amp;dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;lection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is still being analysed. Export its signals when the status bar says 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis failed before the end of the file, so its signals are not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotations belong to a recording. Open one, or record this source first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SigMF metadata (*.sigmf-meta)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box on the waterfall, or select a signal, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SigMF recordings (*.sigmf-meta)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that is the open recording; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve the label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the original English.</source>
        <extracomment>A translation says here who made it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A live source&apos;s labels go with it. To keep what they say, cancel, and teach the model or export each selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the labels of this recording first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::GenerateDialog</name>
    <message>
        <source>Generate a dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Another example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;SigMF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small file that training takes in place of the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example %L1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As SigMF: %1, written in %2. The present folder has %3 free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file holds %L1 examples at most: save the recipe, which training takes as it is, or which generate --shard writes in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset recipes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SigMF recordings (*.sigmf-meta)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::Labelling</name>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box on the waterfall, or select a signal, to measure it and label it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its samples are no longer kept. Pause within a second or so of a signal to measure it, or record it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removing a label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::LogBrowser</name>
    <message>
        <source>That signal was not recorded. A rule can record such signals from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the radio, and open the recording of this signal?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is still being exported or cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete every entry that passes the filters, for good? Recordings are kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::MainWindow</name>
    <message>
        <source>Sweeping 2400 to 2483.5 MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts appear here. Evidence &gt; Rules says what raises one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::ModelManager</name>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the &amp;shipped ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped: waveforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped: the waveform paper&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped: occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::ModelPage</name>
    <message>
        <source>Show the &amp;advanced settings next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which model?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times are for two idle cores. A live source comes first, so training beside one takes longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;paper&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small model, in about a minute. Good for strong signals, and for trying your data out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe of the shipped model, in about 15 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The published networks, in about 3 minutes. They are the baseline, and do far worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The published network. Its 200 epochs take days without a GPU: shorten them in the advanced settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::ModelsMenu</name>
    <message>
        <source>&amp;Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;each from the labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate a dataset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manage…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::Monitor</name>
    <message>
        <source>Open a recording, or choose a radio or the simulated band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel occupancy shows here for a source in the 2.4 GHz band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for samples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No channels to map: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::RadioMenu</name>
    <message>
        <source>&amp;Radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulated band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find radios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Type a radio&apos;s arguments…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SoapySDR arguments, such as driver=hackrf
or driver=remote,remote=HOST,remote:driver=hackrf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add this frequency…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for radios…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No radio was found. Each kind needs its SoapySDR module, such as soapysdr0.8-module-hackrf.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new model beside the one in use, on the same test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the new model&apos;s…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::RunPage</name>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window stays in use meanwhile. A run that is stopped, even by a crash, can be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The work so far is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy on examples not learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. The model is saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::StatusLine</name>
    <message>
        <source>NO DATA from the radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO DATA, reconnecting: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLIPPING: lower the gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLIPPED samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% transformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of frames and %2% of busy snapshots judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% analysed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 overflows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RBW %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::TaskPage</name>
    <message>
        <source>What should the model do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in use stays as it is until you have seen the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name &amp;waveforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classifier, and a watchdog that flags signals of no class. To add one class to the model in use, Teach is quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map 2.4 GHz &amp;occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which 802.11, 802.15.1 and 802.15.4 channels are in each 12.8 µs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume the run that was interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on from its last checkpoint. Starting another run discards that. Task: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::TeachDialog</name>
    <message>
        <source>Teach the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels to teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is labelled yet. Box a signal or select one, press L, and name it. About ten bursts of a kind are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use the new model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name becomes a class with a region of its own. A class&apos;s name, or unknown, corrects the model on signals like these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a correction. Boxes: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a new class. Boxes: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1 bursts that a trial was not shown, it named %2 right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No burst could be kept back to test on: that takes three of a name not taught before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not taught: its boxes are too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On generated signals of the old classes, %1% of verdicts were right before, and %2% are now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::TrainWizard</name>
    <message>
        <source>&amp;Use the new model now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the model that is in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either way it is saved. Models &gt; Manage switches between them, exports them, and goes back to the shipped ones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::Transport</name>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1× is real time, or a screenful in two seconds if that is slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no further signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no further unknown signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in on frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out of frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker on the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta marker on the next peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box all that is on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure and label the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the selection&apos;s channel, or stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a signal, or drag a box, to say which channel to watch.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::app::Workspace</name>
    <message>
        <source>SIMULATED BAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated band</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::user</name>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of {} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON nests deeper than the limit of {} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a JSON object has more than the limit of {} keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid UTF-8 JSON: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no annotation with a core:label inside its samples and its span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no 2.4 GHz snapshots: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no annotation whose core:label names a channel, such as &apos;802.15.4 2425&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dataset is for the {} task, not for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the datasets have more than the limit of {} examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file holds 1 to {} examples, and this one would have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no room for {:.1f} GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; choose from {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose at least one {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count must be from 1 to 100 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SNR must run upwards, within -100 to 100 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the carrier&apos;s error must be from 0 to 10 MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame must have 1024 to 4,194,304 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the IQ imbalance must be from 0 to 20 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the interferers must run upwards, and be fewer than the classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the class {} needs one of its technology&apos;s modulations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a dataset&apos;s recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe needs a newer Bandwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its task must be waveform or occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a dataset&apos;s recipe: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}{}: true positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}{}: false positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions for each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One signal: the highest score is its class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interferers of the utilized signal&apos;s technology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interferers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided present (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interferers of other technologies on {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions on the annotated snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emissions in wideband scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging at {} dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known signals rejected (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown signals rejected (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regions from 3.5 to 0.2 times as wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier, with all impairments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchdog, by region design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruction error at 20 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier: at {} dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known: kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected unknowns against false alarms, from -10 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All impairments, -20 to 20 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier, with noise and one impairment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise alone, -20 to 20 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging with noise alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchdogs compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging field signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every family, as on the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruction error on the annotated signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your data: right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected unknowns against false alarms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts on the annotated signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the disk is too slow, and signals are missing from the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the quota or the disk is full, so rules record nothing until there is room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the disk is too slow, and the recording has gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recording is written as cf32_le or ci16_le</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording has ended, with all that came before kept: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording has ended: SigMF allows one rate, and only so many retunes and gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log needs a newer Bandwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a database of some other program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its captures have changed since it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no link to the samples can be made beside it: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} annotations would pass the limit of {} MiB for metadata; CSV has no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive has more than the limit of {} entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its metadata is larger than the limit of {} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a whole SigMF archive: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive does not hold {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a SigMF archive: it holds no .sigmf-meta file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no recording &apos;{}&apos;; info lists those that it has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds {} recordings, and this is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no core:sha512 to check against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its samples do not match its core:sha512</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a number, such as 500000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is metadata only, and has no samples; open {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is metadata only, and has no samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sidecar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its {} says {}, but its {} says {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sample format and rate are not known: give --format and --rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sample format is not known: give --format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sample rate is not known: give --rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample rate of {} is not possible: give --rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no channel {}: the last is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not hold one whole sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has shrunk since it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is shorter than an sdriq header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header fails its checksum, so nothing in it is believed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header&apos;s sample size is neither 16 nor 24</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not SigMF: global, each capture and each annotation must be JSON objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a whole number that is not negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the captures are not in order of core:sample_start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs the SigMF extension {}, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rate changes; frequencies follow it, but times are counted at the first rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not SigMF: it has no global object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a SigMF datatype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its datatype {} is read as {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core:num_channels must be from 1 to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core:dataset must name a file in the same folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its first capture starts before core:offset, so indices count from its first sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in .sigmf-meta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it already exists; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no room for a copy of the samples in {}; TMPDIR names another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read WAV format {} with {} channels of {} bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a WAV file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header says {} bytes of samples, but it holds {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the WAV file has no format chunk or no data chunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has a layer that this release cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model holds weights that are not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s weights do not match its layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a model: it has no whole safetensors header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has format version {}, which needs a newer Bandwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is for the {} task, not for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a Bandwatch model: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no {} from {} inputs to {} outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no {} for {} inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is for the {} task, not for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number, in digits alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be adam, adamw or adamax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most 16 widths from 1 to 4096</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have at most {} weights between its layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s setting {} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the centre frequency is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} lies outside the 2.4 GHz band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sample rate is above {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sample rate is below {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the band network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model was trained on features that this release does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s card is damaged: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to learn: no annotation names a channel and lasts a whole snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making validation snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting the thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transforming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every transform holds NaN or Inf; is the sample format right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box lies outside the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box is too small to measure: make it longer or wider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutting the signals out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the samples have a gap or a retune at sample {}: export one side of it at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box is too small to export: make it longer or wider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refused {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that antenna</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radio &apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has stopped sending samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the results cannot be stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no signal family &apos;{}&apos;; the families are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s card has no regions for other false-alarm rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s FFT size is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s exemplars are damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing spectra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting the regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the paper&apos;s model cannot be taught; go back to the shipped one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to learn: label at least one signal that is long enough to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recalling the old classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the old classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to learn: no example of any class is long enough to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another training run is using it, or it cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for another training run to end or be stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: training diverged; lower the recipe&apos;s learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing or of the wrong type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>envelope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cumulants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linearity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ch {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot receive ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its stream has failed ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the new model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the one in use</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
