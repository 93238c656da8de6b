import { editor } from "monaco-editor/editor";
import { currentTheme } from "@/components/site/theme";

/** One theme, which is defined anew from the page's tokens whenever those change. */
export const THEME = "schemadex";

const TOKENS = {
  "": "muted",
  delimiter: "muted",
  operators: "muted",
  comment: "muted",
  "string.key.json": "code-name",
  type: "code-name",
  string: "code-string",
  "string.yaml": "code-string",
  "string.value.json": "code-string",
  number: "code-value",
  keyword: "code-value",
  "keyword.json": "code-value",
};

/** A token, and its opacity in hexadecimal. */
const COLOURS: Record<string, readonly [string, string?]> = {
  focusBorder: ["accent"],
  "editor.background": ["surface"],
  "editor.foreground": ["soft"],
  "editor.selectionBackground": ["accent", "33"],
  "editor.inactiveSelectionBackground": ["accent", "26"],
  "editor.lineHighlightBackground": ["muted", "0f"],
  "editor.lineHighlightBorder": ["muted", "00"],
  "editorCursor.foreground": ["accent"],
  "editorLineNumber.foreground": ["muted"],
  "editorLineNumber.activeForeground": ["ink"],
  "editorLineNumber.dimmedForeground": ["muted"],
  "editorIndentGuide.background1": ["line"],
  "editorIndentGuide.activeBackground1": ["line-strong"],
  "editorBracketMatch.background": ["accent", "1a"],
  "editorBracketMatch.border": ["accent", "00"],
  ...Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, ["muted"]])),
  "editorBracketHighlight.unexpectedBracket.foreground": ["muted"],
  "editorOverviewRuler.bracketMatchForeground": ["line", "00"],
  "editorOverviewRuler.errorForeground": ["bad"],
  "editorOverviewRuler.warningForeground": ["warn"],
  "editorError.foreground": ["bad"],
  "editorWarning.foreground": ["warn"],
  "editorWidget.background": ["surface"],
  "editorWidget.border": ["line-strong"],
  "editorHoverWidget.statusBarBackground": ["subtle"],
  "editorSuggestWidget.selectedBackground": ["accent-soft"],
  "editorSuggestWidget.selectedForeground": ["ink"],
  "editorSuggestWidget.selectedIconForeground": ["accent"],
  "editorSuggestWidget.highlightForeground": ["accent"],
  "editorSuggestWidget.focusHighlightForeground": ["accent"],
  "textLink.foreground": ["accent"],
  "scrollbar.shadow": ["line", "00"],
  "scrollbarSlider.background": ["line-strong", "80"],
};

/** Monaco takes only hexadecimal colours; the browser resolves a token, and a canvas converts it. */
function defineTheme(): void {
  const probe = document.body.appendChild(document.createElement("canvas"));
  const canvas = probe.getContext("2d", { willReadFrequently: true });
  const hex = (token: string) => {
    if (!canvas) return "#808080";
    probe.style.color = `var(--color-${token})`;
    canvas.fillStyle = getComputedStyle(probe).color;
    canvas.fillRect(0, 0, 1, 1);
    const channels = [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  };
  editor.defineTheme(THEME, {
    base: currentTheme() === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules: Object.entries(TOKENS).map(([token, colour]) => ({ token, foreground: hex(colour) })),
    colors: Object.fromEntries(
      Object.entries(COLOURS).map(([name, [token, alpha = ""]]) => [name, hex(token) + alpha]),
    ),
  });
  probe.remove();
}

defineTheme();
new MutationObserver(defineTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", defineTheme);
document.fonts.addEventListener("loadingdone", () => editor.remeasureFonts());
