import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { Secrets } from "./secrets.js";

const TOKEN = "MADEUPtok9f3b6c1e07a2";
const PASSWORD = `mädeup'"\\ 4u7x+q2`;
const secrets = new Secrets({ env: { API_TOKEN: TOKEN, DB_PASSWORD: PASSWORD } });
const bytes = (text) => toJson([...Buffer.from(text)]);

describe("what counts as a secret", () => {
  test.each([
    ["GH_TOKEN", TOKEN, `Bearer ${TOKEN}`, "Bearer [secret:GH_TOKEN]"],
    ["PGPASSWORD", "made up, too", "x made up, too", "x [secret:PGPASSWORD]"],
    ["stripe_key", TOKEN, TOKEN, "[secret:stripe_key]"],
    ["MYSQL_PWD", "madeup-12", "-pmadeup-12", "-p[secret:MYSQL_PWD]"],
    ["AWS_SECRET_ACCESS_KEY", "/MadeUp/9f3b+6c1e", "/MadeUp/9f3b+6c1e", "[secret:AWS_SECRET_ACCESS_KEY]"],
    ["DB", "pg://app:made%40up77@db/x", "pg://app:made%40up77@db/x", "pg://app:[secret:DB.password]@db/x"],
    ["DB", "pg://app:made%40up77@db/x", "pw=made@up77", "pw=[secret:DB.password.decoded]"],
    ["DB", "pg://app:letmein@db/x", "letmein pg://app:letmein@db", "letmein pg://[secret:DB.login]db"],
    ["DSN", `https://${TOKEN}@example.test/1`, TOKEN, "[secret:DSN.user]"],
    ["CONNECTION", "Server=db;Password=madeup-12;", "madeup-12", "[secret:CONNECTION.Password]"],
    [
      "WEBHOOK",
      `https://example.test/${TOKEN}`,
      `https://example.test/${TOKEN}`,
      "https://example.test[secret:WEBHOOK]",
    ],
  ])("%s=%s", (name, value, text, masked) => {
    const own = new Secrets({ env: { [name]: value } });
    expect(own.mask(text)).toBe(masked);
    expect(own.restore(masked)).toBe(text);
  });

  test.each([
    ["API_TOKEN", "x1y2z3"],
    ["USE_TOKEN", "true"],
    ["POSTGRES_PASSWORD", "postgres"],
    ["MAX_TOKENS", "10000000"],
    ["PWD", "/srv/project2024"],
    ["OLDPWD", "/srv/project2024"],
    ["SSH_AUTH_SOCK", "/tmp/ssh-a1b2c3/agent.12"],
    ["GOOGLE_APPLICATION_CREDENTIALS", "/home/me/service1.json"],
    ["PASSWORD_FILE", "secrets/db1.password"],
    ["GIT_AUTHOR_EMAIL", "someone1@example.test"],
    ["TOKENIZER", "bert-base-uncased2"],
    ["SORT_KEY", "created_at"],
    ["CACHE_KEY", "linux-9f3b6c1e07a2d548"],
    ["TOKEN_URL", "https://example.test/oauth2/token"],
    ["REDIS_URL", "redis://localhost:6379/0"],
  ])("not %s=%s", (name, value) => {
    expect(new Secrets({ env: { [name]: value } }).mask(`a ${value} b`)).toBe(`a ${value} b`);
  });

  test("not a word that a secret happens to hold", () => {
    const own = new Secrets({ env: { SECRET_KEY: "development-secret" } });
    expect(own.mask("development development-secret")).toBe("development [secret:SECRET_KEY]");
  });
});

test.each([
  ["cut at its end", `${TOKEN.slice(0, 13)}...`, "[secret:API_TOKEN:0-13]..."],
  [
    "shrunk in the middle",
    TOKEN.slice(0, 10) + TOKEN.slice(12),
    "[secret:API_TOKEN:0-10][secret:API_TOKEN:12-21]",
  ],
  ["in JSON text", JSON.stringify(PASSWORD), '"[secret:DB_PASSWORD.json]"'],
  ["in a URL", encodeURIComponent(PASSWORD), "[secret:DB_PASSWORD.url]"],
  ["in hex", Buffer.from(TOKEN).toString("hex"), "[secret:API_TOKEN.hex]"],
  ["in a Basic header", btoa(`abc:${TOKEN}`), "YWJjOk[secret:API_TOKEN.base64_1]"],
  [
    "in a condition on bytes",
    `input == [${[...Buffer.from(TOKEN)].join(", ")}]`,
    "input == [[secret:API_TOKEN.spaced_list]]",
  ],
])("masks a secret %s", (_, text, masked) => {
  expect(secrets.seal(text)).toBe(masked);
  expect(secrets.restore(masked)).toBe(text);
});

test("masks keys, byte arrays and fields that it has never heard of, but not the names of things", () => {
  const effects = toJson({ files: { [TOKEN]: bytes(`a${PASSWORD}b`) }, id: TOKEN });
  expect(printJson(toJson(secrets.mask({ commit: TOKEN, result: { effects } })))).toBe(
    `{"commit":"${TOKEN}","result":{"effects":{"files":{"[secret:API_TOKEN]":[97,"[secret:DB_PASSWORD.bytes]",98]},"id":"[secret:API_TOKEN]"}}}`,
  );
});

test("copies nothing that holds no secret, however deep", () => {
  const data = { input: parseJson(`${'{"a":['.repeat(990)}1${"]}".repeat(990)}`) };
  expect(secrets.seal(data)).toBe(data);
  expect(secrets.restore(data)).toBe(data);
});

test("restoring undoes sealing, so values that differ never come to agree", () => {
  const masks = ["API_TOKEN", ":API_TOKEN", "API_TOKEN.bytes", "API_TOKEN:0-9", "API_TOKEN:0-99", "OTHER"];
  const piece = fc.oneof(
    fc.constantFrom(
      TOKEN,
      PASSWORD,
      btoa(TOKEN),
      "[secret:",
      "]",
      ":",
      ...masks.map((mask) => `[secret:${mask}]`),
    ),
    fc.tuple(fc.nat(20), fc.nat(21)).map(([from, to]) => TOKEN.slice(from, to)),
    fc.string(),
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  const value = fc.array(
    fc.oneof(
      text,
      text.map(bytes),
      text.map((key) => toJson({ [key]: [1, key] })),
    ),
  );
  fc.assert(
    fc.property(value, (data) => {
      const sealed = secrets.seal(data);
      expect(printJson(sealed)).not.toContain(TOKEN.slice(6, 14));
      expect(printJson(secrets.mask(sealed))).toBe(printJson(sealed));
      expect(printJson(secrets.restore(sealed))).toBe(printJson(data));
    }),
    { numRuns: 500 },
  );
});

describe("on another machine", () => {
  const sealed = secrets.seal([`Bearer ${TOKEN}`, TOKEN.slice(0, 12)]);

  test("a mask stands for the value there", () => {
    const there = new Secrets({ env: { API_TOKEN: "another-madeup-1" } });
    expect(there.restore(sealed)).toEqual(["Bearer another-madeup-1", "another-made"]);
  });

  test.each([[{}], [{ API_TOKEN: "" }]])(
    "a variable that is missing is named, and its masks are kept",
    (env) => {
      const there = new Secrets({ env: { ...env, DB_PASSWORD: PASSWORD } });
      expect(there.missingFrom(there.restore(sealed))).toEqual(["API_TOKEN"]);
      expect(there.seal(there.restore(sealed))).toEqual(sealed);
    },
  );

  test("a file cannot ask for a variable that is withheld, or is no secret", () => {
    const there = new Secrets({
      env: { HOME: "/home/me", DB_PASSWORD: PASSWORD },
      withheld: { API_TOKEN: TOKEN },
    });
    expect(there.mask(TOKEN)).toBe("[secret:API_TOKEN]");
    expect(there.restore("[secret:API_TOKEN] [secret:HOME]")).toBe("[secret:API_TOKEN] [secret:HOME]");
  });
});
