// Joins each language's kit into the one file that users copy: `node scripts/join-kits.mjs FOLDER`.
// FOLDER is a copy of adapters/, and is handed to the default export of each script in join/.
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";

if (!process.argv[2]) throw new Error("Name a copy of adapters/: node scripts/join-kits.mjs FOLDER");
const folder = resolve(process.argv[2]);

for (const language of readdirSync(folder)) {
  const script = new URL(`join/${language}.mjs`, import.meta.url);
  if (existsSync(script)) await (await import(script.href)).default(folder);
}
