// Installs the dependencies, unless those of this lock file are there already.
import { execSync } from "node:child_process";
import { isUpToDate, markUpToDate, sourceDigest } from "./stamp.mjs";

const STAMP = "node_modules/.lock-digest";

const digest = sourceDigest(["package-lock.json"]);
if (!isUpToDate(STAMP, digest)) {
  execSync("npm ci --ignore-scripts --include=dev", { stdio: "inherit" });
  markUpToDate(STAMP, digest);
}
