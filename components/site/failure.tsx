"use client";

import { createContext, use } from "react";
import type { Words } from "@/i18n/locales";
import { Button } from "../ui/button";

/** These come with the page, since what failed may be the connection. */
export const FailureWords = createContext<Words["site"]["failure"] | undefined>(undefined);

export function Failure() {
  const text = use(FailureWords);
  if (!text) return null;
  return (
    <div role="alert" className="page max-w-2xl py-20">
      <h1 className="page-title">{text.title}</h1>
      <p className="mt-3 mb-6 text-soft">{text.advice}</p>
      <Button className="button button-primary" onClick={() => location.reload()}>
        {text.retry}
      </Button>
    </div>
  );
}
