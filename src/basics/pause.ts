/** Gives other work its turn, such as a server's requests or a press of Ctrl-C. */
export const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));
