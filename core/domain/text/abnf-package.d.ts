/** The part of the `abnf` package that Polyform uses. It ships no types. */
declare module "abnf" {
  export interface Location {
    readonly start: { readonly line: number; readonly column: number };
  }

  export type Element = { readonly loc: Location } & (
    | { readonly type: "alternation"; readonly alts: readonly Element[] }
    | { readonly type: "concatenation"; readonly elements: readonly Element[] }
    | { readonly type: "group"; readonly alt: Element }
    | {
        readonly type: "repetition";
        readonly rep: {
          readonly type: "repeat" | "hash_repeat";
          readonly min: number;
          readonly max: number | null;
        };
        readonly el: Element;
      }
    | { readonly type: "range"; readonly first: number; readonly last: number }
    | { readonly type: "caseSensitveString" | "caseInsensitveString" | "prose"; readonly str: string }
    | { readonly type: "ruleref"; readonly name: string }
  );

  export interface Rules {
    /** By name in upper case. */
    readonly defs: Readonly<Record<string, { readonly name: string; readonly def: Element }>>;
    readonly first: string | null;
  }

  export function parseString(text: string, source: string, utf16: boolean): Rules;
}
