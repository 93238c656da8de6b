import type { ReactNode } from "react";
import { groupFindings } from "@/components/health/finding-groups";
import { HealthBadge, HealthSection } from "@/components/health/health-section";
import { ratingOf } from "@/core/health/score";
import type { SchemaDocument } from "@/core/registry/document";
import type { Locale } from "@/i18n/locales";
import { findingsAt } from "@/server/health-report";
import type { Site } from "@/server/site";

/** The health badge in a page's header, and its section with the id `health`. */
export async function healthParts(
  site: Site,
  place: { document: SchemaDocument; pointer: string },
  locale: Locale,
): Promise<{ badge: ReactNode; section: ReactNode }> {
  const findings = await findingsAt(site, place);
  const rating = ratingOf(findings);
  return {
    badge: <HealthBadge rating={rating} locale={locale} />,
    section: <HealthSection rating={rating} groups={groupFindings(place.document, findings, locale)} locale={locale} />,
  };
}
