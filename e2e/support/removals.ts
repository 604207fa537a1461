// Exports are written as "carom: value spawn" or "carom: type World".

/** The record only grows. If it followed today's exports, writing it again would hide a removal. */
export function grownRecord(record: readonly string[], exports: readonly string[]): string[] {
  return [...new Set([...record, ...exports])].sort();
}

/** For each export that is on record, gone, and not announced: the words that the changelog lacks. */
export function unannounced(record: readonly string[], exports: readonly string[], changelog: string): string[] {
  // A mere mention will not do: most names are in the changelog for other reasons.
  const notices = changelog.replace(/\s+/g, " ").matchAll(/Removed ((?:`[\w$]+`,? (?:and )?)+)from `(carom[\w/]*)`/g);
  const announced = [...notices].flatMap(([, names, entry]) =>
    [...names.matchAll(/`(.+?)`/g)].map(([, name]) => notice(entry, name)),
  );
  const needed = record
    .filter((line) => !exports.includes(line))
    .map((line) => line.split(/: \w+ /))
    .map(([entry, name]) => notice(entry, name));
  return [...new Set(needed)].filter((words) => !announced.includes(words));
}

function notice(entry: string, name: string): string {
  return `Removed \`${name}\` from \`${entry}\``;
}
