/** Every table of texts. English gives the shape: `first/` leads to a first peg, and `later/` is the rest. */
export type Texts = typeof import("./en/first") & typeof import("./en/later");

type NothingExtra<Own> = {
  [Table in keyof Own]: Table extends keyof Texts
    ? Record<Exclude<keyof Own[Table], keyof Texts[Table]>, never>
    : never;
};

/** Given a language's own tables, it refuses any text that is missing, extra or of another type. */
export interface Language<_Own extends Texts & NothingExtra<_Own>> {
  /** In the language itself. */
  name: string;
}
