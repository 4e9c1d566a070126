<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bandwatch.Bandwatch</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Bandwatch</name>
  <summary>See what each radio signal is</summary>
  <summary xml:lang="de">Sehen, was jedes Funksignal ist</summary>
  <description>
    <p>
      Bandwatch is a spectrum analyzer for software-defined radios and IQ files. It names the waveform of each signal,
      flags those that it has never seen, and maps which Wi-Fi, Bluetooth and 802.15.4 channels are busy.
    </p>
    <p>It records on a rule, keeps a log, and learns a new kind of signal from a few boxes that you draw.</p>
  </description>
  <launchable type="desktop-id">org.bandwatch.Bandwatch.desktop</launchable>
  <provides>
    <binary>bandwatch</binary>
    <mediatype>application/x-sigmf-meta</mediatype>
    <mediatype>application/x-sigmf-data</mediatype>
    <mediatype>application/x-sigmf-archive</mediatype>
    <mediatype>application/x-sdriq</mediatype>
    <mediatype>application/x-raw-iq</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
