/** It is in a layer, so that any rule of the page's own wins. Light on dark glass shows on any scene. */
export const TOUCH_STYLE = `@layer carom {
  :has(> .carom-touch) { touch-action: none; }
  :not(body):has(> .carom-touch) { position: relative; }
  .carom-touch {
    position: absolute; inset: 0; pointer-events: none;
    color: #fff; font: 600 14px/1.1 system-ui, sans-serif;
    -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent;
  }
  body > .carom-touch { position: fixed; }
  .carom-left, .carom-right {
    position: absolute; bottom: max(16px, env(safe-area-inset-bottom)); max-width: calc(50% - 20px);
    display: flex; flex-wrap: wrap-reverse; align-items: center; gap: 12px;
  }
  .carom-left { left: max(16px, env(safe-area-inset-left)); }
  .carom-right { right: max(16px, env(safe-area-inset-right)); flex-direction: row-reverse; }
  .carom-stick, .carom-button {
    display: grid; flex: none; place-items: center; box-sizing: border-box;
    border: 2px solid #fff7; border-radius: 999px; background: #0005;
    pointer-events: auto; touch-action: none;
  }
  .carom-stick { width: 120px; height: 120px; }
  .carom-stick:not(.carom-held) { opacity: 0.5; }
  .carom-stick.carom-floating:not(.carom-held) { opacity: 0; pointer-events: none; }
  .carom-knob { width: 44%; height: 44%; border-radius: 50%; background: #fff8; }
  .carom-button { min-width: 68px; height: 68px; padding: 0 8px; text-align: center; text-shadow: 0 1px 2px #000; }
  .carom-button.carom-held { background: #fff6; }
  .carom-held > .carom-knob { background: #fffd; }
}`;
