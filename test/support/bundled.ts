/** The core looks for adapters/ beside the running program. A test that runs it in process uses the bundle's. */
import { CLI } from "./project.js";

process.argv[1] = CLI;
