problems:
  empty:
    mend: dotbox init -o - prints an example.
  not-a-config:
    mend: dotbox init -o - prints an example.
  nothing-to-make:
    mend: List an output or more; dotbox init -o - prints an example.
