// node bare-loop.mjs words|program|service CASES SIZE: draws inputs of that many characters or requests, and compares.
import { equal } from "node:assert/strict";
import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { words } from "./words.mjs";

const [kind, count, size] = process.argv.slice(2).map((word) => Number(word) || word);
const LETTERS = "abcdefghijklmnopqrstuvwxyz ";
const agent = new Agent({ keepAlive: true });

function draw(length) {
  let drawn = "";
  while (drawn.length < length) drawn += LETTERS[Math.floor(Math.random() * LETTERS.length)];
  return drawn;
}

const countWords = (input) =>
  new Promise((resolve) => execFile("wc", ["-w"], (_, output) => resolve(output)).stdin.end(input));

async function send(port, path, body) {
  const sent = request({ host: "127.0.0.1", port, path, agent, method: body ? "POST" : "GET" }).end(body);
  return text((await once(sent, "response"))[0]);
}

const servers = kind === "service" ? [1, 2].map(() => fork("server.mjs", { env: { PORT: "0" } })) : [];
const ports = await Promise.all(servers.map(async (server) => (await once(server, "message"))[0]));
for (let at = 0; at < count; at++) {
  if (kind === "service") {
    for (let step = 0; step < size; step++) {
      const [path, body] = [step === 0 ? "/reset" : "/notes", step % 2 ? undefined : draw(16)];
      equal(...(await Promise.all(ports.map((port) => send(port, path, body)))));
    }
    continue;
  }
  const input = draw(size);
  if (kind === "words") equal(words(input), words(input));
  else equal(...(await Promise.all([input, input].map(countWords))));
}
for (const server of servers) server.kill();
agent.destroy();
console.log(JSON.stringify({ cases: count }));
