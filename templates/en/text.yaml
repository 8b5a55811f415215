# Faults in fonts and wording, as a form shows them.
problems:
  no-language:
    what: There is no wording for {language}.
    mend: "Use one of: {known}. Or add the language with {--templates}."
  no-templates:
    what: "{folder} holds no templates."
    mend: A template goes in a language’s folder, as in en/card.yaml.
  other-language:
    what: "{--templates} has wording in {languages}, but {--lang} is {language}."
    mend: Choose that language to use it.
  retired:
    what: dotbox no longer uses {count} of the messages in {--templates}, such as {key}.
    mend: Move your words to the messages that took their place, and delete these.
  untranslated:
    what: In {language}, {count} of {all} messages are missing or still in English, such as {key}.
    mend: English stands in until you translate them.
  no-font:
    what: No font has {letter}, in {text}.
    mend: Add one with {--font}.
  write-in:
    what: No font has {letters}, so {text} has a line to write on.
    mend: To print it, add a font with {--font}.
  unusable-font:
    what: The font {font} {why}.
    mend: Choose another .ttf, .otf or .ttc file of outlines.
  restricted-font:
    what: "The font {font} is passed over: it {why}."
    mend: Add another font.
  borrowed-font:
    what: Some letters are set in {font}, from this computer.
    mend: For the same pages on any computer, add its file with {--font}.
  not-a-language:
    what: "{text} is not a language code."
    mend: Use one such as en, fr, de, es or pt-BR.
  font-cff2: is a variable font with CFF2 outlines, which a PDF cannot hold
  font-not-outlines: is a web font or a colour font
  font-unreadable: cannot be read
  font-no-embedding: has a licence that forbids embedding
  font-bitmaps-only: has a licence that allows only bitmaps to be embedded
  font-no-subsetting: has a licence that forbids subsetting
  no-such-template:
    what: There is no such template.
    mend: "{suggestion}"
  in-no-language:
    what: This is in no language.
    mend: A template goes in a language’s folder, as in en/card.yaml.
  not-a-language-folder:
    what: This is not a language code.
    mend: Name the folder as in en, nl or pt-BR.
  holds-keys:
    what: This holds keys, and no text of its own.
    mend: "Put these under it: {keys}."
  no-plurals:
    what: This message has no number, so it has no plural forms.
    mend: Give one piece of text.
  no-other:
    what: Plural forms need an "other".
    mend: Add one, for every count that no other form takes.
  no-such-form:
    what: "{language} has no such plural form."
    mend: Use {forms}, or an exact number such as 0.
  long-message:
    what: A message may have {max} characters at most.
    mend: Shorten it.
  no-placeholder:
    what: There is no placeholder {name} here.
    mend: "{suggestion}"
  lone-brace:
    what: A brace has no partner.
    mend: Write a placeholder with one pair, as in {example}.
  lone-stars:
    what: A {stars} has no partner.
    mend: Put {stars} both before and after the bold words.
