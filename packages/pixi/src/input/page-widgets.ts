/** Whether a press is on a link, a field or the like, and so is not meant for the game. */
export function isOnWidget(event: Event): boolean {
  const [target] = event.composedPath();
  const widgets = "button, a[href], input, textarea, select, label, summary, dialog, [role=dialog], [role=button]";
  return target instanceof Element && target.closest(widgets) !== null;
}
