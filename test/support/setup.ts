import { freshBundle } from "../../scripts/fresh-bundle.mjs";

/** Points the tests at a bundle of the source as it is, unless POLYFORM_DIST names another. */
export default function setup(project) {
  if (process.env.POLYFORM_DIST) return;
  const refresh = () => {
    process.env.POLYFORM_DIST = freshBundle();
  };
  refresh();
  project.onTestsRerun(refresh);
}
