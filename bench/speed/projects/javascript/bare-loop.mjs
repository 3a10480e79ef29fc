// The harness's generator and implementations with no protocol: node bare-loop.mjs KIND CASES
import { pairs } from "./implementations.mjs";
import { inputs } from "./inputs.mjs";
import { Random } from "./polyform.mjs";

function loop(generator, [a, b], random, count) {
  let cases = 0;
  for (; cases < count; cases++) {
    random.start(cases);
    const input = generator.draw(random);
    if (a(input) !== b(input)) throw new Error(`case ${cases} disagrees`);
  }
  return cases;
}

const [kind, count] = process.argv.slice(2);
console.log(JSON.stringify({ cases: loop(inputs[kind], pairs[kind], new Random(kind, 1), Number(count)) }));
