// Warnings, which go out before the next responses.

export const warned = new Set();
let warnings = "";

/** @type {(topic: string, warning: string) => void} */
export function warn(topic, warning) {
  if (!warned.has(topic)) warnings += `${JSON.stringify({ warning })}\n`;
  warned.add(topic);
}

export function takeWarnings() {
  const taken = warnings;
  warnings = "";
  return taken;
}
