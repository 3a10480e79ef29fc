/** For a revision that does not run, though the same command works in the working tree. */
export const ONLY_COMMITTED =
  "The revision holds only committed files: nothing ignored or built, and no submodule. " +
  'Commit what it lacks, or say how to make that with a line such as setup = ["npm", "ci"] in [fuzz].';
