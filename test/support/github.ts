/** A stand-in for GitHub on loopback: the comments API, the artifact and cache services, and their blob store. */
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { strFromU8, unzipSync } from "fflate";
import { onTestFinished } from "vitest";

export const BOT = "github-actions[bot]";
export const TOKENS = {
  workflow: "ghs_madeUpWorkflowToken",
  readOnly: "ghs_madeUpReadOnlyToken",
  personal: "ghp_madeUpPersonalToken",
  app: "ghs_madeUpAppToken",
};
const AUTHORS = {
  [TOKENS.workflow]: BOT,
  [TOKENS.readOnly]: BOT,
  [TOKENS.personal]: "maintainer",
  [TOKENS.app]: "fuzz-app[bot]",
};
const REFUSED = [403, { message: "Resource not accessible by integration" }];

export class GitHub {
  url = "";
  comments = [];
  /** { id, name, run, files: { path: text } } for each finished upload. */
  artifacts = [];
  /** { key, version, archive } for each finished cache entry, the oldest first. */
  caches = [];
  /** "METHOD /path" of each request. */
  requests = [];
  #faults = [];
  #blobs = new Map();
  #nextId = 100;

  static async start() {
    const github = new GitHub();
    const server = createServer((request, response) => github.#serve(request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    github.url = `http://127.0.0.1:${server.address().port}`;
    onTestFinished(() => {
      server.closeAllConnections();
      server.close();
    });
    return github;
  }

  /**
   * Fails the next requests that match. `status` may be "drop" or "hang", for the connection.
   * With `applied`, the request takes effect first.
   */
  fail(pattern, status, { times = 1, headers = {}, applied = false } = {}) {
    this.#faults.push({ pattern, status, times, headers, applied });
  }

  count(pattern) {
    return this.requests.filter((line) => pattern.test(line)).length;
  }

  addComment(login, body) {
    const id = this.#nextId++;
    const html_url = `http://github.localhost/acme/parsers/pull/7#issuecomment-${id}`;
    this.comments.push({ id, body, html_url, user: { login } });
    return this.comments.at(-1);
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const line = `${request.method} ${url.pathname}`;
    const body = await buffer(request);
    this.requests.push(line);
    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    let answer = !fault || fault.applied ? this.#answer(line, url, request.headers, body) : undefined;
    if (fault) {
      fault.times--;
      if (fault.status === "hang") return;
      if (fault.status === "drop") return void request.socket.destroy();
      answer = [fault.status, { message: "Made to fail", msg: "made to fail" }, fault.headers];
    }
    const [status, json, headers] = answer;
    if (Buffer.isBuffer(json)) return void response.end(json);
    response.writeHead(status, { ...(json && { "content-type": "application/json" }), ...headers });
    response.end(json && JSON.stringify(json));
  }

  #answer(line, url, headers, body) {
    if (line.startsWith("PUT /blobs/")) return this.#putBlob(url, body);
    if (line.startsWith("GET /blobs/")) return [200, this.#blobs.get(line.split("/").at(-1)).zip];
    const json = body.length > 0 ? JSON.parse(body.toString()) : {};
    if (/^POST \/twirp\/.*CacheService/.test(line)) return this.#cacheService(line.split("/").at(-1), json);
    if (line.startsWith("POST /twirp/")) return this.#artifactService(line.split("/").at(-1), json);

    const token = headers.authorization?.split(" ")[1];
    const login = AUTHORS[token];
    if (!login) return [401, { message: "Bad credentials" }];
    if (line === "GET /user") return token === TOKENS.personal ? [200, { login }] : REFUSED;
    if (line === "POST /graphql") return [200, { data: { viewer: { login } } }];
    if (line === "GET /repos/acme/parsers/issues/7/comments") return this.#page(url);
    if (token === TOKENS.readOnly) return REFUSED;
    if (json.body?.length > 65_536) return [422, { message: "Body is too long" }];
    if (line === "POST /repos/acme/parsers/issues/7/comments")
      return [201, this.addComment(login, json.body)];
    // As on GitHub, a write token may edit anyone's comment.
    const edited = this.comments.find(({ id }) => line === `PATCH /repos/acme/parsers/issues/comments/${id}`);
    return edited ? [200, Object.assign(edited, { body: json.body })] : [404, { message: "Not Found" }];
  }

  #page(url) {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", String(page + 1));
    const more = page * size < this.comments.length ? { link: `<${url}>; rel="next"` } : {};
    return [200, this.comments.slice((page - 1) * size, page * size), more];
  }

  #artifactService(method, { name, workflow_run_backend_id: run }) {
    const key = Buffer.from(`${run}/${name}`).toString("hex");
    if (method === "CreateArtifact") {
      if (this.artifacts.some((each) => each.name === name && each.run === run)) {
        return [409, { code: "already_exists", msg: "an artifact with this name already exists" }];
      }
      this.#blobs.set(key, { blocks: new Map() });
      return [200, { ok: true, signed_upload_url: `${this.url}/blobs/results/${key}?sig=made-up` }];
    }
    if (method !== "FinalizeArtifact") return [404, { code: "bad_route", msg: method }];
    const entries = Object.entries(unzipSync(this.#blobs.get(key).zip));
    const files = Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)]));
    this.artifacts.push({ id: this.#nextId++, name, run, files });
    return [200, { ok: true, artifact_id: String(this.artifacts.at(-1).id) }];
  }

  #cacheService(method, { key, version, restore_keys: others = [] }) {
    const blobOf = (name) => Buffer.from(name).toString("hex");
    const urlOf = (name) => `${this.url}/blobs/cache/${blobOf(name)}?sig=made-up`;
    if (method === "GetCacheEntryDownloadURL") {
      const [found] = [key, ...others].flatMap(
        (start) =>
          this.caches.findLast((each) => each.version === version && each.key.startsWith(start)) ?? [],
      );
      return [
        200,
        found ? { ok: true, matched_key: found.key, signed_download_url: urlOf(found.key) } : { ok: false },
      ];
    }
    if (method === "CreateCacheEntry") {
      if (this.#blobs.has(blobOf(key))) return [409, { code: "already_exists", msg: "the entry exists" }];
      this.#blobs.set(blobOf(key), { blocks: new Map() });
      return [200, { ok: true, signed_upload_url: urlOf(key) }];
    }
    this.caches.push({ key, version, archive: this.#blobs.get(blobOf(key)).zip });
    return [200, { ok: true, entry_id: String(this.#nextId++) }];
  }

  #putBlob(url, body) {
    const blob = this.#blobs.get(url.pathname.split("/").at(-1));
    if (url.searchParams.get("comp") === "block") blob.blocks.set(url.searchParams.get("blockid"), body);
    else if (!url.searchParams.has("comp")) blob.zip = body;
    else {
      const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      blob.zip = Buffer.concat(ids.map(([, id]) => blob.blocks.get(id)));
    }
    return [201];
  }
}
