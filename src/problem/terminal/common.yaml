problems:
  per-page: "{--per-page} {count}"
  other-paper: "{--paper} {typed}"
  paper-sideways: "{--paper} {typed} {--landscape}"
  paper-upright: "{--paper} {typed} without {--landscape}"
  larger-pieces: a lower {--up}, or larger {--paper}
