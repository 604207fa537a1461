/** Whether a press is on a link, a field or the like, and so is not meant for the game. */
export function isOnWidget(event: Event): boolean {
  const [target] = event.composedPath();
  const widgets = "button, a[href], input, textarea, select, label, summary, dialog, [role=dialog], [role=button]";
  const widget = target instanceof Element ? target.closest(widgets) : null;
  // The game itself may be in a dialog.
  return widget !== null && !(event.currentTarget instanceof Node && widget.contains(event.currentTarget));
}
