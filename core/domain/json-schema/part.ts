/** Places in documents that refer to each other, as schemas and OpenAPI documents do. Nothing is fetched. */
import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { type Path, parsePointer, printPointer } from "../../json/pointer.js";
import { isArray, type Json, JsonObject } from "../../json/value.js";
import { ConfigError } from "../../model/errors.js";

const MAX_HOPS = 200;
/** Their values are data, where an `$id` names nothing. */
const DATA = new Set(["const", "enum", "default", "example", "examples"]);
/** Their keys are names, and no keywords. */
const NAMES = new Set(["properties", "patternProperties", "definitions", "$defs", "schemas", "responses"]);

export interface Document {
  /** As messages name it. */
  readonly name: string;
  readonly url: URL;
  /** The document at a path that starts from this one's folder. Undefined if there is no such file. */
  beside(path: string): Part | undefined;
  lineOf(path: Path): number | undefined;
}

const addressOf = (url: URL): string => url.href.replace(/#.*/, "");

/** A place in a document, whether or not there is a value. A place that has one is always the same object. */
export class Part {
  private children?: ReadonlyMap<string, Part>;
  private index?: ReadonlyMap<string, Part>;
  readonly root: Part;

  constructor(
    readonly document: Document,
    readonly value: Json | undefined,
    readonly parent?: Part,
    private readonly key: string = "",
  ) {
    this.root = parent?.root ?? this;
  }

  /** The whole of a document that is in no file. */
  static of(name: string, value: Json): Part {
    const nothing = (): undefined => undefined;
    return new Part({ name, url: new URL("about:blank"), beside: nothing, lineOf: nothing }, value);
  }

  get path(): Path {
    return this.parent ? [...this.parent.path, this.key] : [];
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  /** The members of an object, or the items of an array. */
  get entries(): [key: string, part: Part][] {
    return [...this.byKey];
  }

  private get byKey(): ReadonlyMap<string, Part> {
    if (!this.children) {
      const { value, document } = this;
      const all = value instanceof JsonObject ? value.members : isArray(value) ? [...value.entries()] : [];
      this.children = new Map(all.map(([key, each]) => [`${key}`, new Part(document, each, this, `${key}`)]));
    }
    return this.children;
  }

  at(...steps: Path): Part {
    return steps.reduce(
      (part: Part, step) => part.byKey.get(`${step}`) ?? new Part(this.document, undefined, part, `${step}`),
      this,
    );
  }

  private get id(): string | undefined {
    const isDraft4 = this.root.at("$schema").text?.includes("draft-04");
    return this.at("$id").text ?? (isDraft4 ? this.at("id").text : undefined);
  }

  /** The nearest schema around it that has an address of its own, from which references start. */
  private get scope(): { readonly top: Part; readonly url: URL } {
    const outer = this.parent?.scope ?? { top: this, url: this.document.url };
    const [address] = this.id?.split("#") ?? [];
    const isOwn = address && URL.canParse(address, outer.url.href);
    return isOwn ? { top: this, url: new URL(address, outer.url) } : outer;
  }

  /** The places in its document that an `$id` or an anchor names, by URL. */
  get named(): ReadonlyMap<string, Part> {
    if (!this.root.index) {
      const named = new Map<string, Part>();
      const visit = (part: Part, hasNames: boolean): void => {
        const { id } = part;
        const anchors = [id?.split("#")[1], part.at("$anchor").text, part.at("$dynamicAnchor").text];
        if (id && part.scope.top === part) named.set(part.scope.url.href, part);
        for (const anchor of anchors) if (anchor) named.set(`${part.scope.url.href}#${anchor}`, part);
        for (const [key, child] of part.byKey) {
          const isContainer = child.value instanceof JsonObject || isArray(child.value);
          if (isContainer && (hasNames || !DATA.has(key))) visit(child, !hasNames && NAMES.has(key));
        }
      };
      visit(this.root, false);
      this.root.index = named;
    }
    return this.root.index;
  }

  /** Where its text leads, as a reference. */
  get target(): Part {
    const [, address, fragment = ""] = /^([^#]*)#?(.*)$/s.exec(this.text ?? "") ?? [];
    const name = percentDecoded(fragment);
    const path = parsePointer(name);
    // Generators give inner schemas an `$id`, and still point from the top of the file.
    const tops = address ? [this.topAt(address)] : [this.scope.top, this.root];
    const target = tops
      .map((top) => (path ? top.at(...path) : top.named.get(`${top.scope.url.href}#${name}`)))
      .find((part) => part?.value !== undefined);
    if (!target) throw this.error(`the reference ${this.text} leads to nothing. Correct it`);
    return target;
  }

  /** A file stands for its own `$id`, so the files beside it stand for the addresses beside that. */
  private topAt(address: string): Part {
    const { document, root } = this;
    const base = [this.scope.url, document.url].find(({ href }) => URL.canParse(address, href));
    if (!base) throw this.error(`the reference ${this.text} is no path or URL. Correct it`);
    const url = new URL(address, base);
    const inner = this.named.get(addressOf(url));
    if (inner) return inner;
    const home = [root.scope.url, document.url].find(
      ({ protocol, host, pathname }) => protocol === url.protocol && host === url.host && pathname[0] === "/",
    );
    const path = home && percentDecoded(posix.relative(new URL(".", home).pathname, url.pathname));
    const top = path ? document.beside(path) : undefined;
    if (top) return top;
    throw this.error(
      path && !URL.canParse(address)
        ? `cannot read ${path}: it does not exist. Correct the reference`
        : `${this.text} is not a local file, and is never fetched. Download it, and give its relative path`,
    );
  }

  /** Itself, or what its `$ref` leads to in the end. */
  get followed(): Part {
    let part: Part = this;
    for (let hops = 0; part.at("$ref").text !== undefined; hops++) {
      if (hops > MAX_HOPS) throw this.error("its references go round in a circle. Remove one");
      part = part.at("$ref").target;
    }
    return part;
  }

  error(why: string): ConfigError {
    const { document, path } = this;
    const line = path.length > 0 ? document.lineOf(path) : undefined;
    const place = path.length > 0 ? `${line ? `on line ${line}, ` : ""}at ${printPointer(path)}, ` : "";
    return new ConfigError(`cannot use ${document.name}: ${place}${why}.`);
  }
}
