// The part of Papa Parse that dotbox uses. Its published types bring in Node's, which the engine must not see.
declare module "papaparse" {
  interface Reading {
    delimiter: string;
    newline: string;
    step(row: { data: string[]; errors: unknown[] }): void;
  }
  interface Writing {
    delimiter: string;
    escapeFormulae: RegExp;
    quotes(cell: unknown): boolean;
  }
  const Papa: {
    readonly UNIT_SEP: string;
    parse(text: string, options: Reading): void;
    unparse(rows: unknown[][], options: Writing): string;
  };
  export default Papa;
}
