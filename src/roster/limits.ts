export const MAX_PEOPLE = 100_000;

export const MAX_NAME_CHARACTERS = 120;
