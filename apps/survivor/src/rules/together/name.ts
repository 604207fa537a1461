/** Apart from the rules, so that a page can know a replay of them without loading them. */
export const TOGETHER_NAME = "survivor/together";
