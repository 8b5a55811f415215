problems:
  not-json:
    what: Die Datei ist beschädigt, denn sie ist kein gültiges JSON.
    mend: Sie bleibt unverändert. Korrigieren Sie diese Zeile oder nehmen Sie eine andere Kopie.
  bad-key:
    what: Die Datei ist beschädigt oder von anderer Art. Dieser Schlüssel fehlt, ist unbekannt oder hat einen falschen Wert.
    mend: Sie bleibt unverändert. Korrigieren Sie den Schlüssel oder nehmen Sie eine andere Kopie.
  broken-rule:
    what: Die Datei ist beschädigt. {cause}
    mend: Sie bleibt unverändert. Korrigieren Sie sie oder nehmen Sie eine andere Kopie.
  newer:
    what: Die Datei stammt aus einem neueren dotbox. Sie hat Version {version}, dieses liest bis {newest}.
    mend: Sie bleibt unverändert. Öffnen Sie sie mit dem neueren dotbox.
  nothing-to-undo:
    what: Es gibt nichts rückgängig zu machen.
    mend: Der Beginn selbst lässt sich nicht zurücknehmen. Beginnen Sie stattdessen neu.
