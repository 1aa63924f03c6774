/** The drawings, the grid and the code. */
export const FIGURE_STYLES = `
#map { display: flex; flex-direction: column; }
#map .card { flex: 1; display: flex; flex-direction: column; justify-content: center; }
.graph { display: block; margin: 0 auto; width: 100%; height: auto; }
.graph text { fill: var(--text); font-size: 13px; text-anchor: middle; }
.graph .node { cursor: pointer; outline: none; }
.graph .node rect { fill: var(--tint); stroke: var(--tone); stroke-width: 1; }
.graph .node .name { font-weight: 600; }
.graph .node .caption { fill: var(--quiet); font-size: 11px; }
.graph .node:is(:focus-visible, [aria-pressed="true"]) rect { stroke: var(--link); stroke-width: 3; }
.graph .node:focus-visible rect { stroke-dasharray: 5 2; }
.edge > path { fill: none; stroke: var(--tone); stroke-width: 1.8; }
.edge > polygon { fill: var(--tone); }
.edge.bad > path { stroke-width: 2.6; }
.edge.plain > path { stroke-width: 1; }
.edge.plain { opacity: .55; }
.edge.dashed > path { stroke-dasharray: 5 4; }
.pill rect { fill: var(--card); stroke: var(--tone); }
.graph .pill text { fill: var(--tone); font-size: 11px; font-weight: 600; }
.dim, .edge.dim { opacity: .18; }
.dim:is(:focus-visible, :hover) { opacity: 1; }

.folders { display: grid; grid-template-columns: fit-content(16rem) minmax(0, 1fr); gap: .5rem 1rem; align-items: baseline; }
.folders dt { color: var(--quiet); font: .8rem var(--mono); }
.folders dd { display: flex; flex-wrap: wrap; gap: .3rem; }
.chip { padding: .12rem .55rem; font-size: .82rem; background: var(--tint); border: 1px solid var(--line); border-radius: 6px; }
.chip:not(.plain) { border-color: var(--tone); }
.chip b { color: var(--tone); }
.chip.dim { opacity: .3; }
button[data-sets][aria-pressed="true"] { box-shadow: 0 0 0 2px var(--link); }
.panel h3 { margin-bottom: .5rem; }

.matrix { width: 100%; table-layout: fixed; border-spacing: 4px; font-size: .8rem; overflow-wrap: normal; }
.matrix th { color: var(--quiet); font-weight: 500; }
.matrix th[scope="row"] { text-align: right; padding-right: .3rem; }
.matrix td { height: 3.6rem; padding: 0; text-align: center; border-radius: 7px; border: 1px dashed var(--line); color: var(--quiet); }
.matrix td:has(button) { border: 0; }
.matrix button { width: 100%; height: 100%; padding: 0; border: 0; border-radius: 7px; background: var(--tint); color: var(--tone); font-size: .72rem; }
.matrix b { display: block; font-size: 1.15rem; line-height: 1.2; }

.shared { display: grid; grid-template-columns: minmax(0, 1fr); gap: .4rem; font-size: .92rem; }
.fold .shared + .shared { margin-top: 1rem; }
.ends { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: .6rem; }
.excerpt { min-width: 0; border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
.excerpt figcaption { padding: .3rem .6rem; background: var(--sunk); font: .75rem/1.5 var(--mono); }
.excerpt figcaption b { margin-right: .4rem; font-family: system-ui, sans-serif; }
.excerpt > p { padding: .5rem .6rem; }
.lines { padding: .3rem 0; font: .78rem/1.55 var(--mono); }
.lines > div {
  --hang: calc(var(--indent, 0) * 1ch + 2ch);
  position: relative; min-height: 1.55em; padding: 0 .5rem 0 calc(3.4rem + var(--hang)); white-space: pre-wrap;
  text-indent: calc(-1 * var(--hang));
}
.lines > div::before { content: attr(data-line); position: absolute; left: 0; width: 2.7rem; text-align: right; text-indent: 0; color: var(--quiet); }
.lines .gap { color: var(--quiet); background: var(--sunk); }
.lines .drifted { background: light-dark(#fff8e6, #2a2414); box-shadow: inset 3px 0 light-dark(#d08a00, #f2bb5c); }
.lines .keyword { color: light-dark(#7a3bb8, #c9a5f7); }
.lines .literal { color: light-dark(#11665c, #7fd6c6); }
.lines :is(.comment, .context) { color: var(--quiet); }
.lines .differs { text-decoration: underline dotted light-dark(#b37400, #f2bb5c); text-underline-offset: 3px; }
.lines mark { border-radius: 3px; font-weight: 600; color: var(--text); background: light-dark(#dbe8ff, #24406e); }
.lines mark.drift { background: light-dark(#ffd875, #6b4e0b); }
`;
