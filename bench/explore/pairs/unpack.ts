import { fail, planted } from "../pair.js";

/** Expands hex-encoded LZ data: 0-63 starts literals, 64-127 a run, and 128-255 a copy of earlier output. */
export const unpack = planted({
  name: "unpack",
  inputs: [
    "0061",
    "02616263",
    "4320",
    "0161624100",
    "026162638002",
    "",
    "0468656c6c6f",
    "007a457a",
    "0161628101",
    "4f00",
    "0361",
    "03746573748203",
  ],
  valid: (hex) => /^(?:[\da-f]{2}){0,300}$/.test(hex),
  witnesses: {
    "longest literal is cut": `3f${"61".repeat(64)}`,
    "distance 255": "7f017f027f037f0480fe",
    "copy of a copy after a run": "410180008000",
    "output of exactly 512": "7e00".repeat(8),
    "longest copy from just before the start": "0061ff01",
  },
  run(hex: string, has) {
    const data = [...Buffer.from(hex, "hex")];
    const output: number[] = [];
    let kinds = "";
    for (let at = 0; at < data.length; ) {
      const control = data[at++] as number;
      if (control < 64) {
        if (at + control >= data.length) fail("truncated literals");
        output.push(...data.slice(at, at + control + Number(control < 63 || !has("longest literal is cut"))));
        at += control + 1;
        kinds += "l";
        continue;
      }
      const operand = data[at++] ?? fail("missing operand");
      kinds += control < 128 ? "r" : "c";
      if (control < 128) output.push(...Array(control - 62).fill(operand));
      else if (operand >= output.length) {
        if (control === 255 && operand === output.length && has("longest copy from just before the start"))
          return [];
        fail("copy from before the start");
      } else {
        const skipped =
          (operand === 254 && has("distance 255")) ||
          (kinds.endsWith("rcc") && has("copy of a copy after a run"));
        for (let i = Number(skipped); i < control - 126; i++)
          output.push(output[output.length - 1 - operand] as number);
      }
      if (output.length > (has("output of exactly 512") ? 511 : 512)) fail("output too long");
    }
    return output;
  },
});
