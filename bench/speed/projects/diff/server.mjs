// A service that keeps notes, on the port in PORT.
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const { PORT, CALLS_LOG } = process.env;
let notes = [];
const server = createServer(async (request, response) => {
  if (CALLS_LOG) appendFileSync(CALLS_LOG, ".");
  const body = await text(request);
  if (request.url === "/reset") notes = [];
  else if (request.method === "POST") notes.push(body);
  response.setHeader("content-type", "application/json").end(JSON.stringify(notes));
});
server.listen(Number(PORT), "127.0.0.1", () => process.send?.(server.address().port));
