// What the rows of rosters say, in English, French, German and Spanish. Case, accents, spaces and punctuation make
// no difference to a match.

import { keyOf } from "../basics/fold.ts";

type Words = ReadonlySet<string>;

export const list = (entries: string): Words => new Set(entries.split(",").map(keyOf));

export const isOneOf = (words: Words, text = ""): boolean => words.has(keyOf(text));

/** The part of a pattern that matches any of the words. */
export const anyOf = (...lists: Words[]): string => `(?:${lists.flatMap((words) => [...words]).join("|")})`;

/** Roles that get no sheet. A heading with one of these words is not about the pupil. */
export const ADULTS = list(`teacher, teachers, co-teacher, aide, assistant, TA, staff, instructor, tutor,
  admin, administrator, proctor, observer, parent, parents, guardian, relative, enseignant, enseignante,
  professeur, responsable, Lehrer, Lehrerin, Lehrkraft, Eltern, profesor, profesora, docente, maestro,
  maestra, padre, madre, non-editing teacher, editing teacher, teaching assistant, teacher enrollment,
  TA enrollment, observer enrollment`);

/** Words that show, anywhere in a status, that someone will not be there: "Order cancelled". */
export const CALLED_OFF = list(`cancelled, canceled, refunded, declined, withdrawn, not attending, not going,
  not coming, can't go, can't come, can't make it, cannot attend, unable to attend, annulé, remboursé,
  storniert, abgesagt, abgemeldet, cancelado, cancelada, anulado, anulada, reembolsado, annullato,
  geannuleerd, afgemeld`);

/** What takes those words back. */
export const NEGATIONS = list(
  "not, partially, partly, non, pas, partiellement, nicht, teilweise, parcialmente",
);

/** Words that show it only if they are the whole status. */
export const GONE =
  list(`void, voided, expired, transferred, deleted, to be deleted, inactive, disabled, dropped,
  left, unenrolled, no, n, false, sorry, inactif, radié, non, faux, erstattet, inaktiv, nein, falsch, inactivo,
  baja, no asiste, falso, transferido, inativo, invited, waitlist, waitlisted, waiting, waiting list,
  on waitlist, pending approval, rejected, liste d'attente, en liste d'attente, refusé, eingeladen, Warteliste,
  abgelehnt, lista de espera, en lista de espera, rechazado, wachtlijst, lista d'attesa`);

export const YES = list("yes, y, true, x, 1, oui, vrai, ja, wahr, sí, verdadero");

/** What stands in place of a name in a row of sums or of a gradebook's settings. */
export const SUMMARIES =
  list(`total, totals, subtotal, sum, count, average, highest, lowest, standard deviation,
  mean, median, overall, points, points possible, max points, maximum points, max score, maximum, minimum,
  out of, weight, date, due date, totaux, somme, moyenne, barème, Summe, Gesamt,
  insgesamt, Anzahl, Durchschnitt, Mittelwert, Punkte, Datum, totales, promedio, nota media, puntos,
  puntos posibles, fecha`);

/** What may stand before or after one of those. */
export const SUMMARY_FILLERS = list(`class, group, grand, overall, score, de la classe, du groupe, générale,
  Klassen, de la clase, del grupo`);

export const TEST_PUPILS = list(`test student, student test, test pupil, pupil test, demo student,
  élève test, test élève, étudiant test, test étudiant, Testschüler, Testteilnehmer, estudiante de prueba,
  de prueba estudiante`);

/** What holds a place in a draw or a class, when it is the whole of a name. */
export const EMPTY_PLACES = list(`bye, vacant, vacancy, spare, empty, unassigned, placeholder, no name,
  nobody, no opponent, exempt, personne, place libre, spielfrei, Freilos, niemand, unbesetzt, libre,
  descansa, descanso, vacante`);

/** A level left blank. */
export const BLANKS = list("n/a, none, null, NaN, TBC, TBD");

/** Words of titles and captions. Any of them can also be a family name. */
export const TITLE_WORDS =
  list(`class, club, roster, register, report, records, term, school, tournament, night,
  year, grade, group, table, classe, groupe, tournoi, école, Klasse, Gruppe, Klassenliste, Namensliste,
  Teilnehmerliste, Turnier, Schule, clase, curso, grupo, torneo`);

/** Words that open a note, if a number or a colon comes next: "Page 2", "Teacher: Ms Teak". */
export const LABELS = list(`page, total, count, form, period, room, date, teacher, course, note, notes, NB,
  source, key, enseignant, remarque, Seite, Summe, Gesamt, Anzahl, Datum, Stand, Lehrer, Hinweis, Quelle,
  página, fecha, profesor, nota`);

/** Words that are in no name. */
export const NOTE_WORDS = list(`exported, generated, printed, updated, created, downloaded, confidential,
  please, copyright, students, pupils, players, attendees, participants, exporté, imprimé, généré,
  confidentiel, élèves, erstellt, gedruckt, exportiert, vertraulich, bitte, exportado, generado, impreso,
  confidencial, alumnos`);

/** Words that mark a longer text as a sentence, when they are in small letters. None is a name's particle. */
export const SENTENCE_WORDS = list(`the, is, are, was, were, will, has, have, by, for, from, with, this,
  that, not, and, est, sont, pour, avec, ist, sind, nicht, mit, por, para`);

/** Names of worksheets that seldom hold a roster. */
export const NOTE_SHEETS = list(`notes, read me, instructions, about, info, cover, title, summary, help,
  settings, remarques, Hinweise, Notizen, Anleitung, Deckblatt, notas, portada, instrucciones`);

/** What may follow a comma in a name without being a given name. */
export const SUFFIXES = list("Jr, Sr, Jnr, Snr, II, III, IV, 2nd, 3rd, PhD, MD, Esq");

/** Letters after a name. Their case matters, as "Ma" and "Ba" are names. */
export const HONOURS = new Set(
  `BA BS MS DO BSc BEd BEng MA MSc MEd MEng MBA MPH MPhil MSW DPhil EdD PsyD PharmD DDS DVM JD LLB LLM PGCE RN LPN NP
  CPA CFA ACCA CISSP PMP LCSW OBE MBE CBE KC QC FRS`.split(/\s+/),
);

/** What an infix column holds. One headed "Prefix" may hold "Mr" and "Dr" instead. */
export const PARTICLES = list(`van, von, vom, zu, zur, und, de, den, der, ten, ter, te, het, t, in, op, aan,
  du, des, d, le, la, da, das, do, dos, di, del, della, af, al, el, bin, v/d`);
