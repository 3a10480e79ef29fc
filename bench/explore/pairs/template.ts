import { fail, planted } from "../pair.js";

type Page = { template: string; values: Record<string, string> };
const page = (template: string, values: Page["values"] = {}): Page => ({ template, values });

/** Renders a template. Its inputs show two of five filters; an error message lists the rest. */
export const template = planted({
  name: "template",
  inputs: [
    page("Hello {name}!", { name: "Ada" }),
    page("plain text"),
    page("{city|upper}", { city: "Oslo" }),
    page("{a} and {b}", { a: "x", b: "y" }),
    page("{#admin}root{/admin}", { admin: "yes" }),
    page("{#sale}cheap{/sale}", { sale: "" }),
    page("Dear {title} {name},", { title: "Dr", name: "Lee" }),
    page("{word|trim}.", { word: " hi " }),
    page("{missing}"),
    page("Total: {sum}", { sum: "42" }),
    page("{open"),
    page("{user} left", { user: "sam" }),
  ],
  witnesses: {
    "upper ignores non-ASCII": page("{a|upper}", { a: "é" }),
    "escape misses the second <": page("{a|escape}", { a: "<<" }),
    "pad cuts at width 100": page("{a|pad:100}", { a: "x" }),
    "third filter is skipped": page("{a|trim|trim|upper}", { a: "x" }),
    "inner section reopens a hidden one": page("{#a}{#b}x{/b}{/a}", { a: "", b: "1" }),
    "reverse splits a surrogate pair": page("{a|reverse}", { a: "😀" }),
  },
  run({ template, values }: Page, has) {
    const lookUp = (name: string): string =>
      Object.hasOwn(values, name) ? (values[name] as string) : fail(`no value for "${name}"`);
    const filter = (text: string, call: string): string => {
      const [name, argument] = call.split(":");
      if (name === "upper")
        return has("upper ignores non-ASCII")
          ? text.replace(/[a-z]/g, (c) => c.toUpperCase())
          : text.toUpperCase();
      if (name === "trim") return text.trim();
      if (name === "escape") return text.replace(has("escape misses the second <") ? /</ : /</g, "&lt;");
      if (name === "reverse")
        return (has("reverse splits a surrogate pair") ? text.split("") : [...text]).reverse().join("");
      if (name !== "pad") fail(`unknown filter "${name}"; try upper, trim, escape, reverse or pad`);
      if (!/^\d{1,3}$/.test(argument ?? "")) fail("pad needs a width, as in pad:8");
      return text.padEnd(has("pad cuts at width 100") ? Math.min(99, Number(argument)) : Number(argument));
    };
    const sections: { name: string; shown: boolean }[] = [];
    let output = "";
    for (const [i, part] of template.split(/\{([^{}]*)\}/).entries()) {
      const shown = sections.at(-1)?.shown ?? true;
      if (i % 2 === 0) {
        if (/[{}]/.test(part)) fail("unbalanced brace");
        if (shown) output += part;
      } else if (part.startsWith("#")) {
        const name = part.slice(1);
        sections.push({
          name,
          shown: lookUp(name) !== "" && (shown || has("inner section reopens a hidden one")),
        });
      } else if (part.startsWith("/")) {
        if (sections.pop()?.name !== part.slice(1)) fail("mismatched section end");
      } else if (shown) {
        const [name = "", ...filters] = part.split("|");
        output += filters.reduce((text, call, n) => {
          const filtered = filter(text, call);
          return n === 2 && has("third filter is skipped") ? text : filtered;
        }, lookUp(name));
      }
    }
    return sections.length > 0 ? fail("unclosed section") : output;
  },
});
