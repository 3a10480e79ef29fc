import { expect, test } from "vitest";
import { toJson } from "../json/value.js";
import { bytesAsText } from "./bytes-as-text.js";

test.for([
  [[47], ['"/"']],
  [[97, 0], ['"a\\u0000"']],
  [{ a: [[0xc3, 0xa9, 10]], b: [104, 105] }, ['/a/0 "é\\n"', '/b "hi"']],
  [[0xef, 0xbb, 0xbf, 65], ['"\\ufeffA"']],
  [[1, 2, 65], []],
  [[10], []],
  [[65, 128], []],
  [[65, 256], []],
  [[], []],
])("%j as text is %j", ([value, lines]) => {
  expect(bytesAsText(toJson(value))).toEqual(lines);
});
