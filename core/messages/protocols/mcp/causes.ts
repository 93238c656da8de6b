export type McpCause =
  | { readonly code: "notification-with-id" | "no-structured-content" }
  | { readonly code: "no-batches"; readonly revision: string }
  | { readonly code: "no-such-revision"; readonly written: string; readonly used: string }
  | { readonly code: "unknown-tool"; readonly name: string; readonly suggestion: string }
  | { readonly code: "broken-tool-reference"; readonly reference: string };
