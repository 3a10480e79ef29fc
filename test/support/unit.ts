/** The core looks for adapters/ beside the running program. Unit tests have no bundle, and use the source's. */
import { ROOT } from "./project.js";

process.argv[1] = ROOT;
