# What the class commands say differently, and what only they can meet.
problems:
  needs-roster:
    mend: Add {--roster} FILE.
  nobody:
    mend: Add a pupil with dotbox class join.
  has-left:
    mend: dotbox class join brings them back.
  above-top:
    mend: Choose a lower one, or first run dotbox class settings --max-level {level}.
  no-sheet:
    mend: Choose another --week. For this week, dotbox class print --only {name} gives a newcomer one.
  impossible:
    mend: Give a score from 0 to {count}, absent, or the wrong puzzles from 1 to {count}, as in wrong:1,{count}.
  exists:
    what: "{path} already holds a class."
    mend: Give the new one a folder with --class DIR, or replace it with --force.
  missing:
    what: There is no class in {folder}.
    mend: Begin one with dotbox class start, or name its folder with --class DIR.
  not-a-folder:
    what: A class goes in a folder.
    mend: Give --class its name, or leave it out.
  not-a-mark:
    what: "{word} is not a name with a mark."
    mend: Write each in quotes, as in "Ada Alder=5", "Ben Birch=absent" or "Cy Cedar=wrong:2,5".
  nothing-to-score:
    what: No score is given.
    mend: Add some, as in "Ada Alder=5", or a filled marks workbook with --file FILE.
  nothing-to-set:
    what: There is nothing to set.
    mend: Add --level, --lang, --large-print or --no-large-print.
  spare-sheet:
    what: Sheet {number} is a spare, so it is in nobody's record.
    mend: Give a pupil's name.
  no-language:
    what: There is no wording in {language}.
    mend: Use one of {known}, or add it to the class's {--templates}.
  other-key:
    what: "{path} is the key to other sheets, which dotbox worksheet made."
    mend: Move it, give the class another folder with --class DIR, or replace it with --force.
