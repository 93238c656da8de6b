import RandExp from "randexp";

const SAMPLES = 12;
const MOST_DRAWS = 5000;

class TooLong extends Error {}

/** Seeded, and partial to letters and digits. */
class Sampler extends RandExp {
  private state = 1;
  private steps = 0;

  override randInt(low: number, high: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((this.state / 2 ** 32) * (high - low + 1));
  }

  override _gen(...[token, groups]: Parameters<RandExp["_gen"]>): string {
    if (++this.steps > MOST_DRAWS) throw new TooLong();
    if ("min" in token) {
      const least = Math.min(Math.max(token.min, this.max > 0 ? 1 : 0), token.max);
      const most = Math.min(token.max, token.min + this.max);
      return super._gen({ ...token, min: least, max: most }, groups);
    }
    if (!("set" in token)) return super._gen(token, groups);
    const allowed = String.fromCodePoint(...this._expand(token).numbers());
    const [plain] = [/[a-z]+/, /\d+/, /[A-Z]+/].flatMap((letters) => letters.exec(allowed) ?? []);
    return plain?.charAt(this.randInt(0, plain.length - 1)) ?? super._gen(token, groups);
  }
}

/**
 * Strings that are likely to match, and that look as the pattern's author meant. They are the same on every run.
 * randexp skips lookarounds, so a second series spells them out: that meets a positive one and breaks a negative one.
 */
export function* stringsLike({ source }: RegExp, least: number): Generator<string> {
  for (const spelling of new Set([source, source.replace(/\(\?<?[=!]/g, "(?:")])) {
    try {
      const sampler = new Sampler(spelling);
      for (let i = 0; i < SAMPLES; i++) {
        sampler.max = i % 4 === 3 ? 0 : Math.max(4, least);
        yield sampler.gen();
      }
    } catch (error) {
      // randexp reads less syntax than the engine does.
      if (!(error instanceof SyntaxError || error instanceof TooLong)) throw error;
    }
  }
}
