import type { RuleName, Severity } from "@/core/health/catalog";
import type { Finding } from "@/core/health/finding";
import { locationOf, severitiesAt } from "@/core/health/report";
import { orphanedTranslations } from "@/core/health/rules/orphaned-translation";
import { ratingOf } from "@/core/health/score";
import { isWithin } from "@/core/json/pointer";
import type { Json } from "@/core/json/value";
import type { SchemaDocument } from "@/core/registry/document";
import { describeFinding, healthText } from "@/i18n/health";
import type { Locale } from "@/i18n/locales";
import type { Skipped } from "./folder/list-files";
import type { Folder } from "./folder/read-folder";
import type { Site } from "./site";

/** A finding as the API and the command line give it. */
export interface ReportedFinding {
  readonly rule: RuleName;
  readonly severity: Severity;
  readonly message: string;
  readonly pointer: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly why: string;
  readonly fix: string;
  readonly example?: Json;
}

export interface HealthReport {
  readonly score: number;
  readonly findings: readonly ReportedFinding[];
}

interface Place {
  readonly document: SchemaDocument;
  readonly pointer: string;
}

/** The findings in a document, or in one subschema of it. */
export async function findingsAt({ health }: Site, { document, pointer }: Place): Promise<readonly Finding[]> {
  return (await health.findings(document)).filter(({ at }) => isWithin(at, pointer));
}

export async function healthReport(site: Site, place: Place, locale: Locale): Promise<HealthReport> {
  const findings = await findingsAt(site, place);
  return { score: ratingOf(findings).score, findings: findings.map((each) => reported(each, place.document, locale)) };
}

function reported(finding: Finding, files: Parameters<typeof locationOf>[1], locale: Locale): ReportedFinding {
  const { rule, severity, at: pointer, proof } = finding;
  const { why, fix } = healthText(locale).rules[rule];
  const message = describeFinding(finding, locale);
  const example = proof && { example: proof.value };
  return { rule, severity, message, pointer, ...locationOf(finding, files), why, fix, ...example };
}

/** The findings that belong to no schema. */
export function looseFindings({ registry, files }: Folder, locale: Locale): ReportedFinding[] {
  const sources = [...files.values()].map(({ source }) => source);
  return orphanedTranslations(registry, sources).flatMap((source) => {
    const rule = "orphaned-translation";
    const severity = severitiesAt(registry.config, source.name)(rule);
    if (severity === "off") return [];
    return reported({ rule, severity, code: "orphan", at: "" }, { source, translation: undefined }, locale);
  });
}

export interface PassedOver {
  readonly name: string;
  readonly reason: Skipped["reason"] | "data";
}

/** What the folder holds that is not in the registry. */
export function passedOver({ registry, skipped }: Folder): PassedOver[] {
  return [...skipped, ...registry.passedOver.map(({ name }) => ({ name, reason: "data" as const }))];
}
