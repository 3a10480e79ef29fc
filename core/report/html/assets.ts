/** The page's only style and script. Its content security policy allows these two by their hashes. */

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f9, #0e1117); --card: light-dark(#fff, #171c25); --well: light-dark(#f5f6f9, #10141c);
  --line: light-dark(#dde1e9, #2c3443); --text: light-dark(#1a2030, #e4e8f0); --soft: light-dark(#596377, #9aa5b8);
  --accent: light-dark(#4a48c9, #a5a4ff); --red: light-dark(#bb2537, #ff8b96); --green: light-dark(#14733f, #62d494);
  --amber: light-dark(#8a5600, #f0bb58); --mark: light-dark(#ffe49a, #66500f);
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root[data-theme="light"] { color-scheme: light; }
:root[data-theme="dark"] { color-scheme: dark; }
* { box-sizing: border-box; }
body { max-width: 1120px; margin: 0 auto; padding: 20px 24px 56px; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere; }
code, pre { font: 13px/1.55 var(--mono); font-variant-ligatures: none; }
h1, h2, h3, h4, p, pre, dl, dd, ul { margin: 0; padding: 0; }
h1 { font-size: 32px; line-height: 1.2; letter-spacing: -.02em; margin: 6px 0 4px; }
h2 { font-size: 18px; margin: 30px 0 12px; }
h3 { font-size: 16px; } h3 code { font-size: 15px; font-weight: 700; }
h4 { font-size: 13px; margin: 14px 0 6px; } h4 .aside { margin-left: 6px; }
a { color: var(--accent); text-underline-offset: 3px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; border-radius: 4px; }
button { padding: 4px 12px; border: 1px solid var(--line); border-radius: 7px; background: var(--card); color: inherit;
  font: inherit; font-size: 13px; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--accent); color: var(--accent); }
.aside { color: var(--soft); font-size: 13px; font-weight: 400; }
.caution { color: var(--amber); font-size: 13px; margin-top: 10px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.top, .top nav { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 18px; font-size: 14px; }
.top { margin-bottom: 16px; } .top nav { margin-left: auto; } .top nav a { color: var(--soft); text-decoration: none; }
.brand { display: flex; align-items: center; gap: 8px; font-size: 17px; font-weight: 700; }
.brand svg { width: 22px; fill: var(--accent); fill-opacity: .55; }

.card { min-width: 0; margin-bottom: 14px; padding: 18px 20px; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.passed, .fixed { --tone: var(--green); } .failed, .new { --tone: var(--red); }
.error, .known { --tone: var(--amber); } .accepted { --tone: var(--accent); }
.tag { display: inline-block; margin-right: 4px; padding: 1px 9px; border-radius: 99px; color: var(--tone); font-size: 12px; font-weight: 700;
  background: color-mix(in srgb, var(--tone) 12%, transparent); vertical-align: 1px; white-space: nowrap; }
.verdict { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 16px 32px; padding: 22px 26px;
  background: linear-gradient(100deg, color-mix(in srgb, var(--tone) 9%, var(--card)), var(--card) 60%); }
.verdict > div { flex: 1 1 360px; } .verdict p { color: var(--soft); }
.counts { display: flex; list-style: none; text-align: center; color: var(--soft); font-size: 13px; }
.counts li { padding: 0 clamp(10px, 2vw, 22px); white-space: nowrap; } .counts li + li { border-left: 1px solid var(--line); }
.counts b { display: block; color: var(--tone); font-size: 26px; line-height: 1.25; } .counts .zero { --tone: var(--soft); }
.rows { padding-block: 6px; list-style: none; } .rows > li { padding: 10px 0; } .rows > li + li { border-top: 1px solid var(--line); }
.rows pre { margin-top: 6px; }

.functions { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 14px; }
.function { margin: 0; } .function header, summary { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; }
.function header > :last-child:not(h3) { font-size: 13px; white-space: nowrap; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr)); gap: 0 40px; }
.shares { display: block; width: 100%; height: 10px; margin: 10px 0 8px; border-radius: 5px; }
.share-ok { --share: light-dark(#5b6ee1, #7c8cf5); } .share-error { --share: light-dark(#3fb3bd, #3aa9b3); }
.share-mixed { --share: #eda63a; } .share-invalid { --share: light-dark(#c3c9d6, #4b5568); }
.shares rect { fill: var(--share); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; list-style: none; color: var(--soft); font-size: 13px; }
.legend i { display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 3px; background: var(--share); }
.legend b { color: var(--text); font-weight: 600; }
.scroll { overflow-x: auto; }
.matrix { border-spacing: 3px; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
.matrix th { max-width: 220px; padding: 0 6px; color: var(--soft); font: 12px/1.3 var(--mono); }
.matrix th[scope="row"] { padding-left: 0; text-align: right; }
.matrix tbody td { min-width: 64px; height: 30px; padding: 0 8px; border-radius: 6px; text-align: center; white-space: nowrap;
  background: color-mix(in srgb, #eda63a var(--heat), var(--well)); }
.heat-1 { --heat: 14%; } .heat-2 { --heat: 24%; } .heat-3 { --heat: 36%; } .heat-4 { --heat: 48%; }
.matrix tbody .heat-0 { background: color-mix(in srgb, var(--accent) 12%, var(--well)); }
.matrix tbody .self { background: var(--well); color: var(--soft); }
.plot { display: block; width: 100%; max-width: 520px; fill: none; } .plot text { fill: var(--soft); font-size: 11px; }
.plot .axis { stroke: var(--line); } .plot .area { fill: var(--accent); opacity: .12; }
.plot .curve { stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }

summary { flex-wrap: wrap; cursor: pointer; list-style: none; } summary::-webkit-details-marker { display: none; }
summary h3 { flex: 1 1 280px; }
summary::after { content: ""; align-self: center; width: 7px; height: 7px; border: solid var(--soft); border-width: 0 2px 2px 0; rotate: -45deg; }
[open] > summary::after { rotate: 45deg; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 12px; }
.value { max-height: 340px; padding: 9px 12px; overflow: auto; border-radius: 8px; background: var(--well); white-space: pre-wrap; }
.original .value { color: var(--soft); }
mark { padding: 1px 0; border-radius: 3px; background: var(--mark); color: inherit; }
mark.gap { display: inline-block; width: 5px; height: 1.2em; margin: 0 1px; background: #eda63a; vertical-align: text-bottom; }
.group { border: 1px solid var(--line); border-radius: 8px; } .group .value { background: none; } .group .aside { padding: 0 12px 8px; }
.detail { border-top: 1px solid var(--line); color: var(--soft); } .detail span { display: block; padding: 6px 12px 0; font-size: 13px; }
.group-head { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; padding: 6px 12px; border-bottom: 1px solid var(--line); }
.name { color: var(--accent); font-weight: 600; } .name:not(:last-of-type)::after { content: ","; }
.type { color: var(--soft); font-size: 12px; font-weight: 600; white-space: nowrap; }
dl, .command { display: grid; grid-template-columns: 58px minmax(0, 1fr); gap: 4px 10px; align-items: baseline; font-size: 13px; }
dl { margin: 14px 0 8px; } dt, .command > span { color: var(--soft); } dd .line { display: block; }
.command { grid-template-columns: 58px minmax(0, 1fr) auto; align-items: center; margin-top: 6px; }
.command code { padding: 6px 12px; overflow-x: auto; border-radius: 8px; background: var(--well); white-space: pre; user-select: all; }
.source { max-height: 70vh; margin-top: 8px; padding: 6px 0; overflow: auto; border-radius: 8px; background: var(--well); counter-reset: line; tab-size: 4; }
.source span { display: block; min-width: max-content; padding-right: 12px; border-left: 4px solid transparent; counter-increment: line; }
.source span::before { content: counter(line) var(--sign, "  "); display: inline-block; width: 8ch; margin-right: 1ch; color: var(--soft); text-align: right; }
.source .reached { --sign: " ✓"; background: color-mix(in srgb, var(--green) 10%, transparent); }
.source .unreached { --sign: " ✗"; background: color-mix(in srgb, var(--red) 16%, transparent); }
.source .changed { border-left-color: var(--accent); }
@media (max-width: 600px) { body { padding-inline: 12px; } .card { padding-inline: 14px; } h1 { font-size: 26px; } }
@media print { button, nav { display: none !important; } .value, .source { max-height: none; } .command code { white-space: pre-wrap; } .card { break-inside: avoid; } }
`;

export const SCRIPT = `
const root = document.documentElement;
document.getElementById("theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
});
for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const code = button.previousElementSibling;
    let copied = true;
    try {
      await navigator.clipboard.writeText(code.textContent);
    } catch {
      // A page served over plain HTTP has no clipboard API.
      getSelection().selectAllChildren(code);
      copied = document.execCommand("copy");
    }
    const status = document.getElementById("status");
    button.textContent = status.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => { button.textContent = "Copy"; status.textContent = ""; }, 2000);
  });
}
`;
