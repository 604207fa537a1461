/** Marks the page once there is a touch screen, so that the styles show how to play by touch and not by keys. */
export function noticeTouchScreen(): void {
  const mark = (): void => document.documentElement.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) mark();
  window.addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && mark(), true);
}
