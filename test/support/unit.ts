/** The core looks for adapters/ beside the running program. Unit tests have no bundle, and use the source's. */
import fc from "fast-check";
import { ROOT } from "./project.js";

process.argv[1] = ROOT;

// With a new seed in each run, a property could meet an input that takes hours, and no timeout ends a loop.
fc.configureGlobal({ seed: 1 });
