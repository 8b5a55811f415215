/** What --lang and --for narrow the command to. */
export interface Selection {
  readonly language?: string;
  readonly isWanted?: (key: string) => boolean;
}
