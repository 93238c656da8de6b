"use client";

import { ChevronsUpDown } from "lucide-react";
import { useState } from "react";
import { useWords } from "#words";
import type { Locale } from "@/i18n/locales";
import { Button } from "../ui/button";
import { SearchDialog } from "./search-dialog";

interface Props {
  locale: Locale;
  value: string | undefined;
  onChange(target: string | undefined): void;
  /** The choice of no schema, which is also what shows while none is chosen. */
  emptyLabel: string;
}

/** A searchable choice among the registry's schemas and definitions. It fills its container. */
export function TargetPicker({ locale, value, onChange, emptyLabel }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        aria-haspopup="dialog"
        title={value}
        onClick={() => setOpen(true)}
        className="field flex w-full items-center gap-2 text-left hover:border-accent"
      >
        <span className="sr-only">{useWords(locale, "search").search.pick}: </span>
        <span className={`flex-1 truncate ${value ? "font-mono text-code" : ""}`}>{value ?? emptyLabel}</span>
        <ChevronsUpDown className="text-muted" />
      </Button>
      {isOpen && (
        <SearchDialog locale={locale} picker={{ emptyLabel, onPick: onChange }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
