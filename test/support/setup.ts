import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freshBundle } from "../../scripts/fresh-bundle.mjs";

/** Points the tests at a bundle of the source as it is, unless POLYFORM_DIST names another. */
export default function setup(project) {
  const given = process.env.POLYFORM_DIST;
  const scratch = mkdtempSync(join(tmpdir(), "polyform-tests-"));
  const refresh = () => {
    process.env.POLYFORM_DIST = given || freshBundle();
    // What tests share is made from the bundle, and must not outlive it.
    process.env.POLYFORM_SCRATCH = mkdtempSync(join(scratch, "run-"));
  };
  refresh();
  project.onTestsRerun(refresh);
  return () => rmSync(scratch, { recursive: true, force: true });
}
