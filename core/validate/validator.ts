import type { SchemaDocument } from "../registry/document";
import { perRegistry } from "../registry/per-registry";
import type { Registry } from "../registry/registry";
import { AjvEngine, suitsAjv } from "./ajv-engine";
import type { HyperjumpEngine } from "./hyperjump-engine";
import { needsOf } from "./needs";
import type { ValidateOptions } from "./options";
import { Plan } from "./plan";
import type { Engines } from "./run";
import type { Check } from "./shared-checks";
import type { Assertion, Unit } from "./unit";

/** All that is compiled for one registry under one set of options. It gives each unit to the engine that suits it. */
export class Validator implements Engines {
  readonly plan: Plan;
  private startedAjv: AjvEngine | undefined;
  private hyperjump: HyperjumpEngine | undefined;
  private formats: typeof import("./formats") | undefined;
  private readonly checks = new Map<Unit | Assertion, Check>();
  private readonly prepared = new Set<SchemaDocument>();

  constructor(
    private readonly registry: Registry,
    options: ValidateOptions,
  ) {
    this.plan = new Plan(registry, options);
  }

  async prepare(start: SchemaDocument): Promise<void> {
    const reached = new Set([start]);
    for (const document of reached) {
      if (this.prepared.has(document) || (this.hyperjump && this.formats)) continue;
      const { needs, documents } = needsOf(this.registry, document);
      if (needs.has("formats")) this.formats ??= await import("./formats");
      if (needs.has("hyperjump")) await this.loadHyperjump();
      for (const next of documents) reached.add(next);
    }
    for (const document of reached) this.prepared.add(document);
  }

  /** For a schema that meets only a value or two, where compiling would cost many times what it saves. */
  async interpreter(): Promise<Engines> {
    const hyperjump = await this.loadHyperjump();
    return {
      check: (unit) => hyperjump.compile(unit),
      checkAssertion: (assertion, unit) => this.checkAssertion(assertion, unit),
      hasFormat: (text, format) => this.hasFormat(text, format),
    };
  }

  private get ajv(): AjvEngine {
    this.startedAjv ??= new AjvEngine();
    return this.startedAjv;
  }

  private async loadHyperjump(): Promise<HyperjumpEngine> {
    const { HyperjumpEngine } = await import("./hyperjump-engine");
    this.hyperjump ??= new HyperjumpEngine();
    return this.hyperjump;
  }

  check(unit: Unit): Check {
    let check = this.checks.get(unit);
    if (!check) {
      check = (suitsAjv(unit.rules) ? this.ajv : loaded(this.hyperjump)).compile(unit);
      this.checks.set(unit, check);
    }
    return check;
  }

  checkAssertion(assertion: Assertion, unit: Unit): Check {
    const check = this.checks.get(assertion) ?? this.ajv.compileAssertion(assertion, unit);
    this.checks.set(assertion, check);
    return check;
  }

  hasFormat(text: string, format: string): boolean {
    return loaded(this.formats).hasFormat(text, format);
  }
}

function loaded<Library>(library: Library | undefined): Library {
  if (!library) throw new Error("A schema needs a library that was not loaded for its document.");
  return library;
}

const validators = perRegistry(() => new Map<string, Validator>());

/** The registry's validator for these options, ready for the schemas in `document`. */
export async function validatorFor(
  registry: Registry,
  document: SchemaDocument,
  options: ValidateOptions,
): Promise<Validator> {
  const byOptions = validators(registry);
  const key = `${options.lenient === true} ${options.formats}`;
  const validator = byOptions.get(key) ?? new Validator(registry, { ...options });
  byOptions.set(key, validator);
  await validator.prepare(document);
  return validator;
}
