// Paths as the editors write them, on any system. They have forward slashes here.

const ABSOLUTE = /^(\/|[a-z]:\/)/i;

/** `path`, as it is written in the file `from`. */
export function beside(from: string, path: string): string {
  const [base, own] = [from, path].map((text) => text.replaceAll("\\", "/"));
  const whole = ABSOLUTE.test(own) ? own : base.slice(0, base.lastIndexOf("/") + 1) + own;
  const parts: string[] = [];
  for (const part of whole.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return (whole.startsWith("/") ? "/" : "") + parts.join("/");
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Without its folder or its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/\.[^.]*$/, "");
}
