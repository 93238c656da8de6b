"use client";

import { useParams } from "next/navigation";
import { Failure } from "@/components/site/failure";
import { isLocale } from "@/i18n/locales";

/** Next's own is in English. */
export default function ErrorPage() {
  const { locale } = useParams();
  return <Failure locale={isLocale(locale) ? locale : "en"} />;
}
