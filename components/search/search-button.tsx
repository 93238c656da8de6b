"use client";

import { Search } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useWords } from "#words";
import type { Locale } from "@/i18n/locales";
import { Button } from "../ui/button";
import { useListener } from "../ui/use-listener";
import { SearchDialog } from "./search-dialog";

/** The header's button also answers `/` and Ctrl+K. The large one keeps its search in the address, as `?q=`. */
export function SearchButton({ locale, size }: { locale: Locale; size: "header" | "hero" }) {
  const text = useWords(locale, "search").search;
  const [opened, setOpened] = useState<{ query: string }>();
  const isHero = size === "hero";

  useEffect(() => {
    const query = new URLSearchParams(location.search).get("q");
    if (isHero && query) setOpened({ query });
  }, [isHero]);
  useListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, [role=textbox]");
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !isTyping;
    if (isHero || !isShortcut || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    // The next key may come before React's next render.
    flushSync(() => setOpened({ query: "" }));
  });

  const keep = (query: string) => {
    if (isHero) history.replaceState(null, "", query ? `?q=${encodeURIComponent(query)}` : location.pathname);
  };
  const shape = isHero
    ? "h-12 w-full gap-3 rounded-xl border-line-strong px-4"
    : "h-8 gap-2 rounded-lg px-2 text-code lg:w-64";
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K"
        onClick={() => setOpened({ query: "" })}
        className={`needs-script flex shrink-0 items-center border bg-surface text-muted shadow-card hover:border-accent ${shape}`}
      >
        <Search className={isHero ? "size-5 text-accent" : undefined} />
        <span className={isHero ? undefined : "max-lg:sr-only"}>{isHero ? text.placeholder : text.search}</span>
        <kbd className="ml-auto rounded border bg-subtle px-1.5 text-xs max-lg:hidden after:content-['/'_/_'']" />
      </Button>
      {opened && (
        <SearchDialog locale={locale} initialQuery={opened.query} onQuery={keep} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
