// One process a case, and nothing else: node spawn-loop.mjs KIND CASES JOBS COMMAND...
import { spawn } from "node:child_process";
import { once } from "node:events";

const [kind, count, jobs, program, ...args] = process.argv.slice(2);
let next = 0;
let cases = 0;

async function work() {
  while (next < Number(count)) {
    const request = { schema_version: 1, operation: "generate", function: kind, seed: 1, case: next++ };
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    let response = "";
    child.stdout.on("data", (chunk) => {
      response += chunk;
    });
    child.stdin.end(`${JSON.stringify(request)}\n`);
    await once(child, "close");
    if (response.startsWith('{"valid":true')) cases++;
  }
}

await Promise.all(Array.from({ length: Number(jobs) }, work));
console.log(JSON.stringify({ cases }));
