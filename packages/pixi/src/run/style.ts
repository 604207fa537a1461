/** It is in a layer, so that any rule of the page's own wins. */
export const RUN_STYLE = `@layer carom {
  .carom-game {
    position: relative; display: flex; flex-direction: column; height: 100%; overflow: hidden; outline: none;
    background: var(--carom-background); color: #fff; color-scheme: dark; font: 1rem/1.3 system-ui, sans-serif;
    text-align: center; -webkit-user-select: none; user-select: none;
  }
  .carom-game.carom-page { position: fixed; inset: 0; }
  .carom-game [hidden] { display: none !important; }
  .carom-game :is(button, a) {
    display: inline-grid; place-items: center; box-sizing: border-box; min-width: 44px; min-height: 44px;
    padding: 0 1.1em; border: 0; border-radius: 22px; background: #fff2; color: inherit; font: inherit;
    text-decoration: none; cursor: pointer; touch-action: manipulation;
  }
  .carom-game :is(button, a):hover { filter: brightness(1.3); }
  .carom-game button:disabled { opacity: 0.5; cursor: default; }
  .carom-game button.primary { background: #ffd43b; color: #111; font-weight: 600; }
  .carom-game [role=alert] { color: #ffb3bd; overflow-wrap: anywhere; -webkit-user-select: text; user-select: text; }
  .carom-bar { display: flex; flex: none; align-items: center; background: #000a; }
  .carom-bar output { flex: 1; min-width: 0; padding: 0 0.5em; font-weight: 600; font-variant-numeric: tabular-nums; }
  .carom-game .carom-bar button { padding: 0; border-radius: 0; background: none; }
  .carom-bar svg { width: 22px; fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round; }
  .carom-scene { position: relative; flex: auto; min-height: 0; touch-action: none; }
  .carom-foot { flex: none; padding: 0.3em; background: #000a; }
  .carom-foot:empty { display: none; }
  .carom-card, .carom-game > .carom-lobby {
    position: absolute; z-index: 9; top: calc(50% + 22px); left: 50%; translate: -50% -50%; box-sizing: border-box;
    width: min(24em, 94%); max-height: calc(100% - 52px); overflow: auto; padding: 1em;
    border: 1px solid #fff3; border-radius: 1em; background: #10151ff0;
  }
  .carom-card, .carom-content { display: grid; gap: 0.6em; outline: none; }
  .carom-card :is(h2, p, dl) { margin: 0; }
  .carom-card :is(div, dl):empty { display: none; }
  .carom-card h2 { font-size: 1.4em; }
  .carom-card dl { display: grid; grid-template-columns: auto auto; justify-content: center; gap: 0.15em 0.8em; }
  .carom-card dt { text-align: right; opacity: 0.7; }
  .carom-card dd { margin: 0; text-align: left; }
  .carom-choices { position: sticky; bottom: -0.6em; display: flex; flex-wrap: wrap; justify-content: center; gap: 0.5em; }
  .carom-card small { opacity: 0.7; }
  .carom-sudden { animation: carom-arrive 0.9s; }
  .carom-arriving { pointer-events: none; }
  @keyframes carom-arrive { 0%, 75% { visibility: hidden; opacity: 0; } }
  .carom-game > .carom-lobby { -webkit-user-select: text; user-select: text; }
  .carom-game > .carom-lobby[data-stage=notice] { top: 48px; translate: -50% 0; padding: 0.5em; }
  .carom-game :is(input:not([type=range]), select) { padding: 0 0.8em; border: 1px solid #fff5; border-radius: 0.6em; }
}`;
