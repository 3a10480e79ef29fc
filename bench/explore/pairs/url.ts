import { fail, planted } from "../pair.js";

/** Splits a URL and normalizes its parts. */
export const url = planted({
  name: "url",
  inputs: [
    "http://example.com/",
    "https://example.com/a/b",
    "https://example.org:8080/index.html",
    "http://example.net/search?q=cats",
    "https://user@example.com/inbox",
    "http://example.com/a/../b",
    "https://example.com/docs#intro",
    "ftp://files.example.org/pub/",
    "http://10.0.0.1/status",
    "https://example.com/a%20b",
    "https://example.com/list?page=2&sort=name",
    "example",
  ],
  witnesses: {
    "port 65536": "http://a:65536/",
    "first @ ends the user": "http://a@b@c/",
    "encoded dots stay": "http://a/b/%2e%2e/c",
    "three .. above the root": "http://a/../../../b",
    "third repeat of a parameter": "http://a/?x=1&x=2&x=3",
    "default port kept after a password": "http://u:p@a:80/",
  },
  run(text: string, has) {
    const [, scheme = "", authority = "", path = "", query, fragment] =
      /^([a-z][a-z\d+.-]*):\/\/([^/?#]*)([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(text) ??
      fail("missing scheme");
    const at = has("first @ ends the user") ? authority.indexOf("@") : authority.lastIndexOf("@");
    const [user, password] = at < 0 ? [] : authority.slice(0, at).split(":");
    const [, host = "", digits] =
      /^([\w.-]+)(?::(\d*))?$/.exec(authority.slice(at + 1)) ?? fail("invalid host");
    let port = digits ? Number(digits) : null;
    if (port !== null && port > (has("port 65536") ? 65536 : 65535)) fail(`port ${port} is out of range`);
    const usual = port === (scheme === "http" ? 80 : scheme === "https" ? 443 : -1);
    if (usual && !(password !== undefined && has("default port kept after a password"))) port = null;

    const segments: string[] = [];
    let above = 0;
    for (const raw of path.split("/").slice(1)) {
      if (/%(?![\da-f]{2})/i.test(raw)) fail("bad escape in path");
      const segment = raw.replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
      if ((has("encoded dots stay") ? raw : segment) !== "..") {
        if (segment !== ".") segments.push(segment);
      } else if (segments.pop() === undefined && ++above >= 3 && has("three .. above the root"))
        segments.push("..");
    }
    const parameters = new Map<string, string[]>();
    for (const part of query ? query.split("&") : []) {
      const [key = "", value = ""] = part.split("=");
      const values = parameters.get(key) ?? [];
      if (values.length < 2 || !has("third repeat of a parameter")) values.push(value);
      parameters.set(key, values);
    }
    const search = [...parameters].map(([key, values]) => ({ key, values }));
    return {
      scheme,
      user: user ?? null,
      password: password ?? null,
      host,
      port,
      segments,
      search,
      fragment: fragment ?? null,
    };
  },
});
