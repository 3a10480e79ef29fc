// Prints a line for each schema file: its first inputs, or why there are none. Run by run.py, through tsx.
import { loadDomain } from "../../core/domain/domain.js";
import { printJson } from "../../core/json/print.js";

const [root, count, ...files] = process.argv.slice(2);
for (const schema of files) {
  const start = process.cpuUsage();
  let result;
  try {
    const domain = await loadDomain({ root, schema });
    result = { inputs: Array.from({ length: Number(count) }, (_, at) => printJson(domain.draw(1n, at))) };
  } catch (error) {
    result = { refusal: error.message };
  }
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ schema, seconds: (user + system) / 1e6, ...result }));
}
