import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/yaml/register";

export * from "monaco-editor/editor";
export * as json from "monaco-editor/languages/features/json/register";
