<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sigmf-meta">
    <comment>SigMF metadata</comment>
    <comment xml:lang="de">SigMF-Metadaten</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.sigmf-meta"/>
  </mime-type>
  <mime-type type="application/x-sigmf-data">
    <comment>SigMF samples</comment>
    <comment xml:lang="de">SigMF-Abtastwerte</comment>
    <glob pattern="*.sigmf-data"/>
  </mime-type>
  <mime-type type="application/x-sigmf-archive">
    <comment>SigMF archive</comment>
    <comment xml:lang="de">SigMF-Archiv</comment>
    <glob pattern="*.sigmf"/>
    <glob pattern="*.sigmf.gz"/>
    <glob pattern="*.sigmf.xz"/>
    <glob pattern="*.sigmf.zip"/>
  </mime-type>
  <mime-type type="application/x-sdriq">
    <comment>SDRangel recording</comment>
    <comment xml:lang="de">SDRangel-Aufnahme</comment>
    <glob pattern="*.sdriq"/>
  </mime-type>
  <mime-type type="application/x-raw-iq">
    <comment>Raw IQ samples</comment>
    <comment xml:lang="de">Rohe IQ-Abtastwerte</comment>
    <glob pattern="*.cf32"/>
    <glob pattern="*.fc32"/>
    <glob pattern="*.cfile"/>
    <glob pattern="*.cs16"/>
    <glob pattern="*.ci16"/>
    <glob pattern="*.sc16"/>
    <glob pattern="*.cs8"/>
    <glob pattern="*.ci8"/>
    <glob pattern="*.cu8"/>
    <glob pattern="*.complex16s"/>
    <glob pattern="*.complex16u"/>
  </mime-type>
</mime-info>
