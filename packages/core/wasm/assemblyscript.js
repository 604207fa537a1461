// A kernel is written in TypeScript, and AssemblyScript spells a few things differently: its imports have no `type`
// and no extension; it inlines a function by a decorator, which TypeScript does not allow there; and in the last part of
// a `for` it needs a `!` on a variable that the condition has shown not to be null.
// TypeScript's parser finds those places. All else is left as it is, so the compiler's line numbers are the source's.
import ts from "typescript";

const INLINE_MARK = "// @inline";

/** Translates a file's text. `redirect` is given each import's path, and returns the one for AssemblyScript. */
export function toAssemblyScript(text, redirect) {
  const file = ts.createSourceFile("kernel.ts", text, ts.ScriptTarget.Latest, true);
  let result = "";
  let copied = 0;
  const replace = (start, end, replacement) => {
    result += text.slice(copied, start) + replacement;
    copied = end;
  };
  const visit = (node) => {
    const start = node.getStart();
    if (isTypeModifier(node)) replace(start, node.end, "");
    else if (node === node.parent.moduleSpecifier) replace(start, node.end, JSON.stringify(redirect(node.text)));
    else if (isMarkedInline(node, text)) replace(start, start, "@inline ");
    else if (isLoopCursor(node)) replace(node.end, node.end, "!");
    node.getChildren().forEach(visit);
  };
  file.statements.forEach(visit);
  return result + text.slice(copied);
}

function isTypeModifier(node) {
  return node.kind === ts.SyntaxKind.TypeKeyword && !ts.isTypeAliasDeclaration(node.parent);
}

function isMarkedInline(node, text) {
  if (!ts.isFunctionLike(node)) return false;
  const comments = ts.getLeadingCommentRanges(text, node.pos) ?? [];
  return comments.some(({ pos, end }) => text.slice(pos, end) === INLINE_MARK);
}

/** As the two `item`s on the right of `for (; item && …; item = after(item, item.next))`. */
function isLoopCursor(node) {
  if (!ts.isIdentifier(node) || node.parent.left === node || node.parent.name === node) return false;
  let first = ts.findAncestor(node, (part) => part.parent?.incrementor === part)?.parent.condition;
  while (first?.operatorToken?.kind === ts.SyntaxKind.AmpersandAmpersandToken) first = first.left;
  return first !== undefined && ts.isIdentifier(first) && first.text === node.text;
}
