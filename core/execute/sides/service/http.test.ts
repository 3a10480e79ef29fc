import { expect, test } from "vitest";
import { printJson } from "../../../json/print.js";
import { responseOf } from "./http.js";

const formOf = (headers, body = "", declared = [], method = "GET", statusCode = 200) =>
  printJson(
    responseOf({ head: { statusCode, headers }, body: Buffer.from(body) }, 4000, {
      method,
      headers: new Set(declared),
    }),
  );

test("keeps the headers that carry meaning, in one form", () => {
  const headers = {
    server: "a",
    etag: "1",
    "x-total-count": "3",
    "content-type": "text/html",
    allow: "POST,GET",
    location: "http://127.0.0.1:4000/a?b",
    "set-cookie": ["s=1; Path=/; HttpOnly"],
  };
  expect(JSON.parse(formOf(headers)).headers).toEqual({
    allow: "GET, POST",
    location: "/a?b",
    "set-cookie": ["s=1; httponly; path=/"],
    "x-total-count": "3",
  });
  expect(JSON.parse(formOf(headers, "", ["etag"])).headers.etag).toBe("1");
});

test("compares the security headers of a success, and the media type that HEAD gives", () => {
  const headers = { "content-security-policy": "default-src 'none'", "content-type": "text/csv" };
  expect(JSON.parse(formOf(headers, "", [], "HEAD")).headers).toEqual(headers);
  expect(JSON.parse(formOf(headers, "", [], "HEAD", 404)).headers).toEqual({});
});

test.each([
  ["application/problem+json; charset=utf-8", '{"n": 9007199254740993}', '"body":{"n":9007199254740993}'],
  ["application/json", '{"next":"http://localhost:4000/a"}', '"body":{"next":"http://localhost/a"}'],
  ["application/json", "{oops", '"text":"{oops"'],
  ["text/plain", '{"a": 1}', '"text":"{\\"a\\": 1}"'],
  ["text/plain; charset=iso-8859-1", [0xe9], '"text":"é"'],
  ["image/png", [0xff], '"sha256":"a8100ae6'],
])("reads a body of %s", (type, body, expected) => {
  expect(formOf({ "content-type": type }, body)).toContain(expected);
});
