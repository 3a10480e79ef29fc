import { parse } from "csv-parse/sync";
import Papa from "papaparse";
import { type Answer, fail, isOk, type Pair } from "../pair.js";

const says = (answer: Answer, words: string): boolean => !isOk(answer) && answer.error.includes(words);

/** Papa Parse against csv-parse. */
export const csv: Pair<string> = {
  name: "csv",
  planted: false,
  inputs: [
    "a,b,c",
    "1,2\n3,4",
    "name,age\nAda,36",
    '"x,y",z',
    "one",
    "a,,c",
    '"say ""hi"""',
    "id\n1\n2\n",
    "3.5,-1",
    'a,"b\nc"',
    "left, right",
    '"open',
  ],
  implementations: [
    (text) => {
      const { data, errors } = Papa.parse(text, { delimiter: ",", newline: "\n", skipEmptyLines: true });
      return errors[0] ? fail(errors[0].message) : data;
    },
    (text) => parse(text, { record_delimiter: "\n", relax_column_count: true, skip_empty_lines: true }),
  ],
  bugs: [
    { name: "quote inside a field", witness: 'a"b', explains: (_, __, b) => says(b, "Opening Quote") },
    { name: "space after a quote", witness: '"a" ,b', explains: (_, __, b) => says(b, "Closing Quote") },
    {
      name: "line of an empty quote",
      witness: '""',
      explains: (text, a, b) => isOk(a) && isOk(b) && /(^|\n)""(\n|$)/.test(text),
    },
    {
      name: "byte-order mark",
      witness: "\ufeffa",
      explains: (text, a, b) => isOk(a) && isOk(b) && text.startsWith("\ufeff"),
    },
    { name: "NUL after a quote", witness: '"a"\0', explains: (text, a) => !isOk(a) && text.includes('"\0') },
    {
      name: "lone surrogate",
      witness: "a\ud800",
      explains: (text, a, b) => isOk(a) && isOk(b) && /\p{Surrogate}/u.test(text),
    },
  ],
};
