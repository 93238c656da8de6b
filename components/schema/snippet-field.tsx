"use client";

import { CopyButton } from "../ui/copy-button";
import { useUrl } from "./use-url";

interface Props {
  title: string;
  before: string;
  address: string;
  after: string;
  label: string;
  copiedLabel: string;
}

export function SnippetField({ title, before, address, after, label, copiedLabel }: Props) {
  // Of all that a URL leaves unencoded, only this can end a quoted word in the shell, JSON or YAML.
  const text = before + useUrl(address).replaceAll("'", "%27") + after;
  return (
    <div className="min-w-0">
      <p className="pb-1.5 text-xs font-medium text-soft">{title}</p>
      <div className="flex rounded-lg border bg-subtle pl-2.5">
        <code className="min-w-0 flex-1 self-center py-1.5 text-xs break-all text-soft select-all">{text}</code>
        <CopyButton text={text} label={label} copiedLabel={copiedLabel} />
      </div>
    </div>
  );
}
