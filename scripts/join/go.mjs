// Joins the files of the Go kit, which are one package, under one list of imports.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The order in which they are best read. A file that is not named here comes last. */
const ORDER =
  "polyform random generators fields write read copy compare calls sources coverage target protocol";
const FILE = /^(.*?package polyform\n)(?:\nimport \(\n(.*?)\)\n)?(.*)$/s;

/** @param {string} adapters */
export default function joinGo(adapters) {
  const kit = join(adapters, "go/kit");
  const names = new Set([...ORDER.split(" ").map((name) => `${name}.go`), ...readdirSync(kit).sort()]);
  const parts = [...names].map((name) => FILE.exec(readFileSync(join(kit, name), "utf8")));
  const imports = new Set(parts.flatMap(([, , lines = ""]) => lines.match(/.+\n/g) ?? []));
  const bodies = parts.map(([, , , body]) => body);
  mkdirSync(join(adapters, "go/polyform"), { recursive: true });
  writeFileSync(
    join(adapters, "go/polyform/polyform.go"),
    `${parts[0][1]}\nimport (\n${[...imports].sort().join("")})\n${bodies.join("")}`,
  );
  rmSync(kit, { recursive: true });
}
