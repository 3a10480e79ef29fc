/** For a revision that does not run, though the same command works in the working tree. */
export const ONLY_COMMITTED =
  "The revision holds only committed files, and generated code whose sources have not changed. " +
  'Commit what it lacks, or say how to make that with a line such as setup = ["npm", "ci"] in [fuzz], which diff reads only with --save.';

const FILES_NAMED = 8;

/** The same, where today's harness ran on a revision that has none. */
export function borrowedAdvice(name: string, files: readonly string[]): string {
  const list = files.slice(0, FILES_NAMED).join(", ") + (files.length > FILES_NAMED ? ", ..." : "");
  return (
    `${name} has no harness, so today's ran on its code, with these files added: ${list || "none"}.\n` +
    `The harness can use only names that ${name} has too. Keep its helpers in fuzz/, and not ignored by git.\n${ONLY_COMMITTED}`
  );
}
