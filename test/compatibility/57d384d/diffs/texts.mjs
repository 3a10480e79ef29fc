export const oldSlug = (text) => text.replaceAll(" ", "-");
export const newSlug = (text) => text.trimStart().replaceAll(" ", "-");

export function oldLabel(text) {
  console.log("label:", text);
  return text;
}

export function newLabel(text) {
  console.log("label:", text);
  if (text === "" && process.env.UNMENDED) throw new RangeError("empty");
  return text.replaceAll(" ", "_");
}
