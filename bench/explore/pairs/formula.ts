import { fail, planted } from "../pair.js";

type Formula = number | { op: string; left: Formula; right: Formula };
const node = (left: Formula, op: string, right: Formula): Formula => ({ op, left, right });

/** Evaluates a tree of integer arithmetic. */
export const formula = planted<Formula, string>({
  name: "formula",
  inputs: [
    node(1, "add", 2),
    node(7, "sub", 3),
    node(4, "mul", 5),
    node(9, "div", 3),
    node(10, "mod", 4),
    node(node(1, "add", 2), "mul", 3),
    node(20, "div", node(6, "sub", 1)),
    node(1, "div", 0),
    node(node(2, "mul", 3), "add", node(4, "mul", 5)),
    node(100, "sub", 1),
    node(8, "mod", 3),
    node(0, "add", 12),
  ],
  witnesses: {
    "negative quotient rounds down": node(-7, "div", 2),
    "least integer over -1": node(-2147483648, "div", -1),
    "zero times hides a division by zero": node(0, "mul", node(1, "div", 0)),
    "sixth level swaps its operands": node(
      node(node(node(node(node(2, "sub", 1), "add", 0), "add", 0), "add", 0), "add", 0),
      "add",
      0,
    ),
    "remainder of a remainder by the same number": node(node(7, "mod", -5), "mod", -5),
  },
  run(root, has) {
    const checked = (value: number): number => ((value | 0) === value ? value + 0 : fail("overflow"));
    const evaluate = (tree: Formula, depth: number): number => {
      if (typeof tree === "number") return checked(tree);
      let a = evaluate(tree.left, depth + 1);
      if (
        a === 0 &&
        tree.op === "mul" &&
        typeof tree.right !== "number" &&
        tree.right.op === "div" &&
        has("zero times hides a division by zero")
      )
        return 0;
      let b = evaluate(tree.right, depth + 1);
      if (depth === 6 && has("sixth level swaps its operands")) [a, b] = [b, a];
      if (tree.op === "add") return checked(a + b);
      if (tree.op === "sub") return checked(a - b);
      if (tree.op === "mul") return checked(a * b);
      if (tree.op !== "div" && tree.op !== "mod") fail("unknown operator");
      if (b === 0) fail("division by zero");
      if (tree.op === "mod") {
        const repeats =
          typeof tree.left !== "number" && tree.left.op === "mod" && tree.left.right === b && b < 0;
        return repeats && has("remainder of a remainder by the same number") ? 0 : checked(a % b);
      }
      if (a === -(2 ** 31) && b === -1 && has("least integer over -1")) return a;
      return checked(has("negative quotient rounds down") ? Math.floor(a / b) : Math.trunc(a / b));
    };
    return evaluate(root, 1);
  },
});
