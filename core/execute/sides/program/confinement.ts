/**
 * Keeps what Polyform makes up inside a run's folder, where the system does not. Every program reads its arguments in its own way,
 * so these rules refuse whatever might be a way out, on any system: a saved input is replayed on all.
 */

const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)\d)(\.|\s*$)/i;

const WAYS_OUT: readonly RegExp[] = [
  // The parent folder, as in "..", "../x" and "-o..", but not "1..5".
  /\.\.(?![\p{L}\p{N}])/u,
  // A path from the root, wherever it starts: "/x", "--output=/x", "a,/x", "@/x", "file:///x".
  /(?<![\p{L}\p{N}_.])\//u,
  // In "-xo/a", nothing says where the options end and the path begins.
  /(?<![\p{L}\p{N}_.])[-+][\p{L}\p{N}_.+-]*\//u,
  // A Windows drive, alone or after options: "C:x", "-oC:x".
  /(?<![\p{L}\p{N}])([-+][\w-]*)?[a-z]:/iu,
  // What programs expand to a path by themselves: "~", "$HOME", "%TEMP%".
  /~|\$[{(]?[a-z_]|%\w{3,}%/i,
];

// Windows hands some programs "／" as "/", and "¥" or "₩" as a backslash.
function plain(text: string): string {
  return text.normalize("NFKC").replace(/[\\¥₩⁄∕∖]/g, "/");
}

export function staysInside(argument: string): boolean {
  const text = plain(argument);
  return !WAYS_OUT.some((way) => way.test(text)) && !text.split(/[/=,:]/).some((part) => DEVICE.test(part));
}

/** A relative path with forward slashes, which means the same on every system. */
export function isFileName(name: string): boolean {
  return (
    !/[\\:\0]/.test(name) &&
    plain(name)
      .split("/")
      .every((part) => !/^[. ]*$/.test(part) && !DEVICE.test(part))
  );
}
