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
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>? unknown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::FileDetailsDialog</name>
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
        <source>leave empty if not known</source>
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
        <source>The whole file. Orange marks are unknown signals. Click to seek.</source>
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
        <source>dBFS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max hold</source>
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
        <source>Peak %1, %2 dBFS</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bw::SettingsPanel</name>
    <message>
        <source>Sweep all of 2.4 GHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the format, rate or centre that the file is read with</source>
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
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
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
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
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
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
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
        <source>, %1 dBFS</source>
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
        <source>What the watchdog was given, in white, and its reconstruction, in colour.</source>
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
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Zoom in on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out of time</source>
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
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Screenshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Occupancy as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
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
        <source>Open a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.safetensors);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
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
        <source>SoapySDR arguments, such as driver=hackrf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No radio was found. Each kind needs its SoapySDR module, such as soapysdr0.8-module-hackrf.</source>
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
        <source>%1% analysed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 samples dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 overflows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of frames and %2% of snapshots judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RBW %1</source>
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
</TS>
