# Faults in fonts and wording, as a form shows them.
problems:
  no-language:
    what: No hay textos en {language}.
    mend: "Elige entre: {known}. O añade el idioma con {--templates}."
  no-templates:
    what: "{folder} no contiene textos."
    mend: Cada archivo va en la carpeta de su idioma, como es/card.yaml.
  other-language:
    what: "{--templates} tiene textos en {languages}, pero {--lang} es {language}."
    mend: Elige ese idioma para usarlos.
  retired:
    what: dotbox ya no usa {count} de los textos de {--templates}, como {key}.
    mend: Pasa tus palabras a los textos que los sustituyen y bórralos.
  untranslated:
    what: En {language}, {count} de {all} textos faltan o siguen en inglés, como {key}.
    mend: Saldrán en inglés hasta que los traduzcas.
  no-font:
    what: Ninguna fuente tiene {letter}, en {text}.
    mend: Añade una con {--font}.
  write-in:
    what: Ninguna fuente tiene {letters}, así que queda una línea para escribir {text}.
    mend: Para imprimirlo, añade una fuente con {--font}.
  unusable-font:
    what: La fuente {font} {why}.
    mend: Elige otro archivo .ttf, .otf o .ttc.
  restricted-font:
    what: "La fuente {font} se omite: {why}."
    mend: Añade otra.
  borrowed-font:
    what: Algunos caracteres usan {font}, de este equipo.
    mend: Para obtener las mismas páginas en cualquier equipo, añade su archivo con {--font}.
  not-a-language:
    what: "{text} no es un código de idioma."
    mend: Usa uno como en, fr, de, es o pt-BR.
  font-cff2: es una fuente variable CFF2, que un PDF no puede incluir
  font-not-outlines: es una fuente web o en color
  font-unreadable: no se puede leer
  font-no-embedding: tiene una licencia que prohíbe incrustarla
  font-bitmaps-only: tiene una licencia que solo permite incrustar mapas de bits
  font-no-subsetting: tiene una licencia que prohíbe incrustarla en parte
  no-such-template:
    what: Ningún archivo de textos se llama así.
    mend: "{suggestion}"
  in-no-language:
    what: Este archivo no está en ningún idioma.
    mend: Ponlo en la carpeta de su idioma, como es/card.yaml.
  not-a-language-folder:
    what: Esto no es un código de idioma.
    mend: Llama a la carpeta en, nl o pt-BR, por ejemplo.
  holds-keys:
    what: Esto contiene claves, no un texto propio.
    mend: "Pon debajo estas: {keys}."
  no-plurals:
    what: Este texto no tiene ningún número, así que no tiene plural.
    mend: Escribe un solo texto.
  no-other:
    what: Las formas de plural necesitan un "other".
    mend: Añádelo para los números sin forma propia.
  no-such-form:
    what: Esta forma de plural no existe en {language}.
    mend: Usa {forms}, o un número exacto como 0.
  long-message:
    what: Un texto puede tener {max} caracteres como mucho.
    mend: Acórtalo.
  no-placeholder:
    what: Aquí no hay ningún valor {name}.
    mend: "{suggestion}"
  lone-brace:
    what: Hay una llave sin pareja.
    mend: Escribe cada valor entre dos llaves, como {example}.
  lone-stars:
    what: Hay un {stars} sin pareja.
    mend: Pon {stars} antes y después de las palabras en negrita.
