// The commit holds a file named "old", and the working tree does not.
import { existsSync } from "node:fs";
import { fail, gen, serve } from "./fuzz/polyform.mjs";

const isOld = existsSync("old");
const changed = (result) => ({
  input: gen.int(0, 9),
  implementations: { a: (n) => (isOld || n < 7 ? n : result) },
});

serve({ regressed: changed(-1), intended: changed(fail("TooLarge")) });
