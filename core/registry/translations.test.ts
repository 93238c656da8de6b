import { expect, test } from "vitest";
import { findingsIn } from "@/testing/health";
import { nodeOf, registryWith } from "@/testing/registries";
import { annotation } from "../schema/texts";
import { localize } from "./config";
import { extractOf, registryFromExtract } from "./extract";

const withTranslation = (text: string) => registryWith({ "a.json": { type: "string" }, "a.i18n.yaml": text });

test.each([
  "nl-NL: {/: {title: Zaak}}",
  "NL: {/: {title: Zaak}}",
  'nl_BE: {"#": {title: Zaak}}',
  "nl-BE: {/: {title: Dossier}}\nnl: {/: {title: Zaak}}",
  "nl-BE: {/: {title: Zaak}}\nnl: {/: {description: Werk}}",
])("%j is Dutch, in the whole and in an extract", (text) => {
  const whole = withTranslation(text);
  const extract = registryFromExtract(extractOf(whole, nodeOf(whole, "a").document));
  for (const registry of [whole, extract]) expect(annotation(nodeOf(registry, "a"), "title", "nl")).toBe("Zaak");
});

test("a text in the settings may name a region too", () => {
  expect(["nl", "en"].map((locale) => localize({ "EN-gb": "Case", "nl-NL": "Zaak" }, locale))).toEqual([
    "Zaak",
    "Case",
  ]);
});

test.each(["nl: *hunter2", "password: hunter2", "nl: {/: {title: A, note: hunter2}} # hunter2"])(
  "what is no translation in %j reaches no extract or finding",
  async (text) => {
    const registry = withTranslation(text);
    const findings = await findingsIn(registry, "a");
    expect(findings.filter(({ severity }) => severity !== "hint")).toHaveLength(1);
    expect(JSON.stringify([extractOf(registry, nodeOf(registry, "a").document), findings])).not.toContain("hunter2");
  },
);
