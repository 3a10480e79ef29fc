// Functions that differ on about half of their cases, each with a twin that does the same work and agrees.
import { pairs } from "./implementations.mjs";
import { inputs } from "./inputs.mjs";
import { fail, gen, serve } from "./polyform.mjs";

const words = gen.text({ min: 8, max: 24, alphabet: "abcdefghijklmnopqrst _" });
const plusOne = (value) => value + 1;

const differences = {
  contains: [words, pairs.text, (text) => text.includes("_"), plusOne],
  matches: [inputs.text, pairs.text, (text) => /[A-Z][0-9]|^[a-z]/.test(text), plusOne],
  results: [words, pairs.text, (text) => text.includes("_"), () => fail("Underscore")],
  numbers: [inputs.text, pairs.text, (text) => /[6-9]|[1-9][0-9]/.test(text), plusOne],
  records: [
    inputs.records,
    pairs.records,
    ({ items }) => items.some(({ cents }) => cents >= 80_000),
    plusOne,
  ],
};

const functions = {};
for (const [name, [input, [a, b], differs, change]] of Object.entries(differences)) {
  const entry = (altered) => ({
    input,
    implementations: { a, b: (value) => (differs(value) ? altered(b(value)) : b(value)) },
  });
  functions[name] = entry(change);
  functions[`${name}_agreeing`] = entry((value) => value);
}
serve(functions);
