/** Throws if a command needs packages that are not there, and says how to get them. */
export function checkInstalled(command: string, names: readonly string[]): void {
  const missing = names.filter((name) => {
    try {
      return !import.meta.resolve(name);
    } catch {
      return true;
    }
  });
  if (missing.length === 0) return;
  // On Node 20, npm would pick an older Colyseus unless it is asked for by version.
  const wanted = missing.map((name) => (name.startsWith("@colyseus/") ? `${name}@0.18` : name));
  throw new Error(`${command} needs packages that are not installed. Run: npm install ${wanted.join(" ")}`);
}
