// What a cell means as a heading. Case, accents, spaces and punctuation make no difference.

import { keyOf } from "../basics/fold.ts";
import { ADULTS, anyOf, isOneOf, list } from "./words.ts";

/** Headings, by what is in the column. */
const HEADINGS = {
  /** The whole name; or the part that is missing, beside a column for the other part. */
  name: list(`name, names, long name, nom, noms, namen, nombre, nombres, nome, naam, namn, navn, jméno, имя, isim,
    nimi, nama, meno, név, ime, nume, ім'я, 名字, 名前, 이름`),
  whole: list(`full name, display name, complete name, first and last name, first last,
    first name last name, first name and last name, first name and surname, name and surname, name surname,
    nom complet, prénom nom, prénom et nom, vollständiger Name, voller Name, ganzer Name, Anzeigename,
    Vorname Name, Vorname Nachname, Vor- und Nachname, Vorname und Nachname, Vor- und Zuname,
    nombre completo, nombre y apellido, nombre y apellidos, nombres y apellidos, nombre apellidos,
    nome completo, nome e cognome, nominativo, jméno a příjmení, meno a priezvisko, ime i prezime, nama lengkap,
    volledige naam, imię i nazwisko, ad soyad, adı soyadı, ФИО,
    ονοματεπώνυμο, 姓名, 学生姓名, 學生姓名, 氏名, 성명, họ và tên, الاسم, שם מלא`),
  familyFirst:
    list(`sortable name, sort name, last first, last first middle, last first MI, last name first name, surname first name,
    surname forename, surname name, name last first, nom prénom, nom et prénom, noms et prénoms,
    Name Vorname, Nachname Vorname, Name und Vorname, apellido nombre, apellidos nombre, apellido y nombre,
    apellidos y nombre, apellidos y nombres, cognome nome, cognome e nome, nazwisko i imię`),
  given: list(`first name, first, given name, given, forename, Christian name, fname, name first,
    first middle, first and middle, first middle name, first and middle name, 名,
    ticket first name, prénom, Vorname, Vornamen, nombre de pila, primer nombre, primeiro nome,
    nome próprio, voornaam, roepnaam, imię, förnamn, fornavn, etunimi, keresztnév, prenume, adı, όνομα, שם פרטי`),
  preferred: list(`preferred name, preferred first name, preferred forename, preferred given name,
    preferred, chosen name, known as, goes by, prénom usuel, prénom d'usage, Rufname, nombre preferido`),
  family: list(`last name, last, family name, family, surname, lname, name last, second name,
    ticket last name, nom de famille, Nachname, Nachnamen, Familienname, Zuname, apellido, primer apellido,
    apellido 1, 1er apellido, ape 1, apellido paterno, ap paterno, a paterno, paterno,
    ape paterno, apellido pat, apellido p, ape pat, ap pat, primer cognom, cognom, cognom 1, 1r cognom,
    cognome, sobrenome, apelido, achternaam, nazwisko, příjmení,
    cognoms, priezvisko, prezime, прізвище,
    efternamn, efternavn, etternavn, sukunimi, vezetéknév, soyad, soyadı, фамилия, επώνυμο, שם משפחה,
    姓, 姓氏, 苗字, 성`),
  infix: list(`infix, prefix, name prefix, surname prefix, particle, particule, Namenszusatz, tussenvoegsel,
    tussenv, voorvoegsel`),
  /** Mostly numbers or logins, but some exports keep the names there. */
  identifier: list("id, identifier, roster identifier, identifiant, Kennung, identificador"),
  preferredFamily: list("preferred surname, preferred last name, preferred family name, nom d'usage"),
  secondFamily:
    list(`segundo apellido, apellido 2, 2o apellido, 2do apellido, ape 2, apellido materno, ap materno,
    a materno, materno, ape materno, apellido mat, apellido m, ape mat, ap mat, segon cognom, cognom 2, 2n cognom,
    second surname, second last name`),
  level: list(`level, lvl, puzzle level, worksheet level, difficulty, difficulty level, niveau, difficulté,
    Stufe, Schwierigkeit, Schwierigkeitsgrad, nivel, dificultad, livello, poziom, nivå, úroveň, seviye, уровень, 等级, 等級,
    级别, 难度, レベル, 레벨, المستوى, רמה`),
  status: list(`status, ticket status, order status, booking status, payment status, approval status,
    void status, registration status, enrolment status, enrollment status, enrollment state, enabled user,
    enabled, active, attending, RSVP, statut, statut de la commande, statut du billet, état, actif, aktiv,
    Bestellstatus, Buchungsstatus, Teilnahme, estado, estado del pedido, activo, stato, situação,
    availability, will you attend, will you be attending, are you coming`),
  /** Here "No" may answer any question, so only plainer words leave a row out. */
  reply: list("response, reply, réponse, Antwort, respuesta"),
  cancelled: list("cancelled, canceled, refunded, withdrawn, annulé, storniert, cancelado"),
  role: list("role, type, user type, enrollment type, Rolle, rol, fonction, Funktion"),
  /** Never read, but a sign that the row is a header. */
  other: list(`no, nr, number, numéro, Nummer, email, email address, mail, courriel, correo, phone,
    user name, login, password, class, form, group, section, year, grade, age, gender, date, date of birth,
    DOB, score, out of, language, large print, notes, remarks, comments, room, house, team, club, school,
    town, city, country, diet, allergies, table, seats, time, item, product, price,
    amount, quantity, description, key, value, middle name, nickname, classe, groupe, salle, Klasse, Gruppe,
    Raum, Datum, Benutzername, clase, curso, grupo, fecha, usuario, turma, klas, klasa`),
};

/** Who a roster lists. Alone, one heads a column of names; beside a heading, it says whose column that is. */
const PEOPLE = list(`student, pupil, child, children, learner, player, participant, attendee, member,
  guest, person, people, entrant, élève, étudiant, étudiante, enfant, joueur, joueuse, Schüler, Schueler,
  Schülerin, Schülerinnen, Kind, Kindes, Kinder, Spieler, Spielerin, Teilnehmer, Teilnehmerin, Teilnehmende,
  alumno, alumna, alumno/a, alumnado, estudiante, jugador, jugadora, participante, asistente, alunno, studente,
  aluno, aluna, leerling, uczeń, elev, siswa`);

/** Words that change nothing in a heading, as in "Nom de l'élève" and "Legal name(s)". */
const FILLERS = list(`s, of, the, your, what is, legal, required, de, du, l, la, votre, ton,
  quel est, des, der, dein, del, tu, do, da, dell, dello`);

/** Headings that are also somebody's name. */
const ALSO_NAMES = list(`child, player, guest, person, Kind, Kinder, Schüler, Spieler, first, last,
  given, price, key, date, no, Ta, parent, tutor, proctor, Lehrer, maestro, Rolle, Rol, Nimi, Nama,
  Meno, Nev, Ime, Paterno, 名, 성`);

export type Kind = keyof typeof HEADINGS;

const KINDS = Object.keys(HEADINGS) as Kind[];
const WHOLE_KINDS: readonly unknown[] = ["name", "whole", "familyFirst"];
const NAME_KINDS = [...WHOLE_KINDS, "given", "preferred", "family"];

const AROUND = `${anyOf(PEOPLE, FILLERS)}{0,4}`;
/** Which of its groups matches tells the kind: there is one for each, in the order of `KINDS`. */
const HEADING = new RegExp(
  `^${AROUND}?(?:${KINDS.map((kind) => `(${anyOf(HEADINGS[kind])})`).join("|")})${AROUND}$`,
);
const PERSON = new RegExp(anyOf(PEOPLE));
/** "Pupil", "Pupils" or "28 pupils". */
const PERSON_ALONE = new RegExp(`^\\d*${anyOf(PEOPLE)}s?$`);
/** "Teacher" or "Parent name". */
const ADULT = new RegExp(`^${anyOf(ADULTS)}s?${anyOf(...Object.values(HEADINGS))}?$`);

export function kindOf(cell = ""): Kind | undefined {
  // "#NAME?" and "#VALUE!" are a spreadsheet's errors.
  if (cell === "" || cell.length > 100 || /^#\w+[!?]$/.test(cell)) return undefined;
  // A remark in brackets may matter, as in "Name (Last, First)" and "Name (parent)", or not, as in "Level (1-5)".
  const [, main = "", remark = ""] = /^([^([]+)[([](.*)[)\]]\W*$/.exec(cell) ?? [];
  return kindOfKey(keyOf(cell)) ?? (ADULT.test(keyOf(remark)) ? "other" : kindOfKey(keyOf(main)));
}

function kindOfKey(key: string): Kind | undefined {
  if (PERSON_ALONE.test(key)) return "name";
  const groups = HEADING.exec(key);
  return KINDS.find((_, index) => groups?.[index + 1]) ?? (ADULT.test(key) ? "other" : undefined);
}

export const isNameHeading = (cell: string): boolean => NAME_KINDS.includes(kindOf(cell));

/** Whether a cell is a heading, and could hardly be somebody's name or a count. */
export const isSureHeading = (cell = ""): boolean =>
  !!kindOf(cell) && !isOneOf(ALSO_NAMES, cell) && !/^\d/.test(cell);

/** Whether a cell is a word such as "Student", which may be a heading or somebody's role. */
export const isPersonWord = (cell: string): boolean => PERSON_ALONE.test(keyOf(cell));

/** Whether a heading says whose column it is, as "Student name" does and "Name" does not. */
export const saysWhose = (cell: string): boolean => PERSON.test(keyOf(cell)) && !isPersonWord(cell);

export const columnsHeaded = (headings: readonly string[], kind: Kind): number[] =>
  headings.flatMap((cell, column) => (kindOf(cell) === kind ? column : []));

/** Whether headings are enough for a whole name. */
export function namesInFull(headings: readonly string[]): boolean {
  const kinds = headings.map(kindOf);
  return (
    kinds.some((kind) => WHOLE_KINDS.includes(kind)) || (kinds.includes("given") && kinds.includes("family"))
  );
}
