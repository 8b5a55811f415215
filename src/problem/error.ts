/** What the library's users catch: a fault that they can mend, with a hint at how. Any other error is a bug. */
export class DotboxError extends Error {
  override readonly name = "DotboxError";

  constructor(
    message: string,
    readonly hint: string,
    /** 2 for bad flags or input; 1 for anything else, such as a full disk. */
    readonly exitCode: 1 | 2 = 2,
  ) {
    super(message);
  }
}
