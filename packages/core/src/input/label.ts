/** A name from code, as a player should see it: "doubleJump" is "Double jump". */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
  return words.replace(/^./u, (first) => first.toUpperCase());
}
