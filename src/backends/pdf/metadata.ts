/** A comment on the third line of every PDF, by which dotbox knows a file that it may replace. */
export const PDF_SIGNATURE = "%Made by dotbox";
