declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in a matching of the greatest weight, or -1. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
