// The list of tasks of app.py, ported to Express.
import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import express from "express";

/** @typedef {Record<string, unknown>} Task */

/** @type {Map<string, Task>} */
const tasks = new Map();

/** @type {Record<string, (value: any) => boolean>} */
const RULES = {
  title: (value) => typeof value === "string" && value !== "" && [...value].length <= 40,
  priority: (value) => [1, 2, 3].includes(value),
  done: (value) => typeof value === "boolean",
};

/** @type {(status: number) => never} */
function abort(status) {
  throw Object.assign(new Error(), { status });
}

/** @type {(request: { body: any }) => Task} */
function fields({ body }) {
  if (typeof body !== "object" || body === null || Array.isArray(body)) abort(400);
  const given = Object.entries(body).filter(([name]) => Object.hasOwn(RULES, name));
  if (!given.every(([name, value]) => RULES[name](value))) abort(400);
  return Object.fromEntries(given);
}

/** @type {(id: string) => Task} */
const find = (id) => tasks.get(id) ?? abort(404);

const app = express();
app.set("strict routing", true);
app.use(express.json({ strict: false }));

app.post("/tasks", (request, response) => {
  const task = { priority: 2, done: false, ...fields(request) };
  if (!("title" in task)) abort(400);
  Object.assign(task, { id: randomUUID(), created_at: new Date().toISOString() });
  tasks.set(task.id, task);
  response.status(201).location(`/tasks/${task.id}`).json(task);
});

app.get("/tasks", ({ query: { done } }, response) => {
  if (![undefined, "true", "false"].includes(done)) abort(400);
  response.json([...tasks.values()].filter((task) => !done || String(task.done) === done));
});

app.get("/tasks/:id", (request, response) => {
  response.json(find(request.params.id));
});

app.patch("/tasks/:id", (request, response) => {
  const task = find(request.params.id);
  Object.assign(task, fields(request));
  response.json(task);
});

app.delete("/tasks/:id", (request, response) => {
  tasks.delete(find(request.params.id).id);
  response.status(204).end();
});

app.post("/_reset", (_request, response) => {
  tasks.clear();
  response.status(204).end();
});

app.use(() => abort(404));
app.use(({ status = 500 }, _request, response, _next) => {
  response.status(status).json({ error: STATUS_CODES[status] });
});

app.listen(process.env.PORT, "127.0.0.1");
