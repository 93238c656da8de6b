import type { Dialect } from "../dialects/dialects";
import type { Json } from "../json/value";

/** Something in a document that is no schema, and that a reader knows by name, such as an operation. */
export interface DocumentPart {
  readonly name: string;
  readonly pointer: string;
  readonly value: Json;
  /** False where the author chose its key, which then says nothing of what it holds. */
  readonly hasKnownKey: boolean;
}

/** A kind of document: all that the rest of the product knows of a format that holds schemas. */
export interface DocumentKind {
  recognises(root: Json | undefined): boolean;
  /** The dialect of its schemas, where the kind decides that and not `$schema`. */
  dialect(root: Json | undefined): Dialect | undefined;
  /** Otherwise the root only holds schemas, and the named ones are all there to be used from outside. */
  readonly readsRootAsSchema: boolean;
  /** The pointers of the objects, under no keyword, whose members are schemas with a name and a page. */
  readonly holders: readonly string[];
  /** The other schemas under no keyword, by pointer. They have no names, and no pages. */
  inlineSchemas(root: Json): Iterable<[string, Json]>;
  /** The object with the document's `title` and `description`, for where the root has none. */
  heading(root: Json): Json | undefined;
  /** What a bundle keeps. Each schema stays at its pointer. */
  bundled(root: Json): Json;
  /** What a comparison of its schemas doesn't cover. */
  parts(root: Json): DocumentPart[];
  /** What a known key in such a part holds: only wording, a value that counts to the letter, or the author's names. */
  holdsUnder(key: string): "wording" | "verbatim" | "names" | undefined;
}
