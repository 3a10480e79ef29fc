import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freshBundle } from "../../scripts/fresh-bundle.mjs";

/** Points the tests at a bundle of the source as it is, unless POLYFORM_DIST names another. */
export default function setup(project) {
  const given = process.env.POLYFORM_DIST;
  const caches = mkdtempSync(join(tmpdir(), "polyform-code-"));
  const refresh = () => {
    process.env.POLYFORM_DIST = given || freshBundle();
    // V8 does not notice that a source has changed, so no code cache outlives its bundle.
    process.env.POLYFORM_CODE_CACHE = mkdtempSync(join(caches, "run-"));
  };
  refresh();
  project.onTestsRerun(refresh);
  return () => rmSync(caches, { recursive: true, force: true });
}
