import { expect, it } from "vitest";
import { MAX_KEPT, prune } from "./prune.js";

it("leaves out what others show", () => {
  const exhibits = ["a", "abc", "cd", "bd"].map((text) => ({ size: 1, features: [...text] }));
  expect(prune(exhibits, () => 1)).toEqual([exhibits[1], exhibits[2]]);
});

it("keeps within its limits, and there prefers what is worth most", () => {
  const many = Array.from({ length: 2 * MAX_KEPT.inputs }, (_, n) => ({ size: 1, features: [n] }));
  const huge = { size: MAX_KEPT.size + 1, features: [1e6] };
  expect(prune([huge, ...many], (n) => n)).toEqual(many.slice(MAX_KEPT.inputs).reverse());
});
