import type { editor } from "monaco-editor/editor";

export const MONACO_OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  // These measures are also those of the plain text area, so that nothing moves when Monaco takes over.
  fontFamily: "var(--font-mono)",
  fontSize: 13,
  lineHeight: 20,
  padding: { top: 12, bottom: 12 },
  lineNumbersMinChars: 4,
  tabSize: 2,
  // Tab leaves the editor, as it does any field; Ctrl+] and Ctrl+[ indent.
  tabFocusMode: true,
  // A real text area, which the site's shortcuts and assistive tools know for a field.
  editContext: false,
  // The browser's own menu is in the visitor's language.
  contextmenu: false,
  quickSuggestions: { strings: true, other: true },
  acceptSuggestionOnCommitCharacter: false,
  acceptSuggestionOnEnter: "smart",
  wordBasedSuggestions: "off",
  fixedOverflowWidgets: true,
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  wrappingIndent: "indent",
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  dropIntoEditor: { enabled: false },
  pasteAs: { enabled: false },
  unicodeHighlight: { ambiguousCharacters: false },
  unusualLineTerminators: "off",
  occurrencesHighlight: "off",
  colorDecorators: false,
  links: false,
};

export const FOR_USUAL_TEXT = {
  wordWrap: "on",
  folding: true,
  lineDecorationsWidth: 4,
  matchBrackets: "always",
  guides: { highlightActiveIndentation: true },
} as const;

/** Each of those features goes through every line at once, which would hold up the page. */
export const FOR_LARGE_TEXT = {
  wordWrap: "off",
  folding: false,
  // With the room that the folding arrows had.
  lineDecorationsWidth: 20,
  matchBrackets: "never",
  guides: { highlightActiveIndentation: false },
} as const;
