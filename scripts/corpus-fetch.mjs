import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} CorpusSource
 * @property {string} repository Anything that git can clone.
 * @property {Record<string, [from: string, to: string][]>} pins For each commit or tag, the files and folders to copy.
 */

const LICENCE = /^(?:licen[cs]e|notice)/i;

/**
 * Makes the folder `name` in `corpus`, whole or not at all.
 * @param {string} corpus
 * @param {string} name
 * @param {CorpusSource} source
 */
export function fetchSet(corpus, name, { repository, pins }) {
  mkdirSync(corpus, { recursive: true });
  const scratch = mkdtempSync(join(corpus, `.${name}-`));
  const [clone, set] = [join(scratch, "clone"), join(scratch, "set")];
  try {
    // A server gives a commit only by its full hash. With the history, less the files, a short one will do.
    git("clone", "--quiet", "--no-checkout", "--filter=blob:none", "--", repository, clone);
    for (const [pin, copies] of Object.entries(pins)) {
      git("-C", clone, "checkout", "--quiet", "--force", "--detach", `${pin}^{commit}`, "--");
      const licences = readdirSync(clone).filter((file) => LICENCE.test(file));
      for (const file of licences) cpSync(join(clone, file), join(set, file), { recursive: true });
      for (const [from, to] of copies) {
        if (!existsSync(join(clone, from))) throw new Error(`${repository} has no ${from} at ${pin}.`);
        cpSync(join(clone, from), join(set, to), { recursive: true, dereference: true });
      }
    }
    renameSync(set, join(corpus, name));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param {string[]} args */
function git(...args) {
  // Tests count lines and columns, so a contributor's settings mustn't change the line ends.
  const settings = ["core.autocrlf=false", "core.eol=lf", "core.longpaths=true"].flatMap((each) => ["-c", each]);
  execFileSync("git", [...settings, ...args], { stdio: "pipe", env: { ...process.env, GIT_TERMINAL_PROMPT: "0" } });
}
