// The places at the desk that the keyboard is sent to.

export const boxId = (table: number, seat = 0): string => `boxes-${table}-${seat}`;

export const JUMP = "go-to-table";

/** It says how the round stands. Keys do nothing there, and Tab leads on to the next step. */
export const STATUS = "round-status";

export const focus = (id: string): void => document.getElementById(id)?.focus();
