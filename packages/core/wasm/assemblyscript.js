// A kernel is written in TypeScript, and AssemblyScript spells three things differently: its imports have no `type`
// and no extension, and it inlines a function by a decorator, which TypeScript does not allow there.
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
