/** The maps, the grid and the timeline. */
export const FIGURE_STYLES = `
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
button[data-sets][aria-pressed="true"] { box-shadow: 0 0 0 2px var(--link); }
.number {
  display: inline-block; min-width: 1.5rem; padding: 0 .3rem; border: 1px solid var(--tone); border-radius: 1rem;
  color: var(--tone); background: var(--card); font-size: .75rem; font-weight: 600; text-align: center; text-decoration: none;
}
.key :is(.arrow, .dashes) { position: relative; display: inline-block; width: 1.75rem; vertical-align: middle; border-top: 2px solid; }
.key .dashes { border-top-style: dashed; }
.narrow-only { display: none; }
.lines { list-style: none; }
.lines li { padding: .5rem 0 .5rem .6rem; margin-top: .4rem; border-left: 3px solid var(--tone); }
:is(.lines, .side) button { padding: 0; border: 0; background: none; color: var(--link); font-weight: 600; text-align: left; }

#map > .panel { margin-top: 0; }
.panel-head { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: .5rem; margin-bottom: .75rem; }
.panel h4 { margin-bottom: .35rem; font-size: .875rem; }
.panel ul { list-style: none; }
.around { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1.3fr) minmax(0, 1fr); gap: 0 1.5rem; align-items: start; font-size: .875rem; }
.inside { display: grid; gap: .4rem; margin-top: 1.66rem; padding: .75rem; min-height: 4rem; border: 2px solid var(--tone); border-radius: 10px; }
.inside h4 { margin: .3rem 0 0; }
.parts { display: flex; flex-wrap: wrap; gap: .3rem; }
.parts li { padding: .15rem .45rem; border-radius: 6px; background: var(--tint); }
.parts code { padding: 0; background: none; }
.side li > div { padding: .25rem .55rem; border: 1px solid var(--line); border-radius: 7px; background: var(--tint); }
.side li:not(.plain) > div { border-color: var(--tone); }
.side li .hint { display: block; font-size: .75rem; }
/* Each neighbour has a twig to a trunk, and the top of the trunk meets the component. */
.side li { --stroke: solid; position: relative; padding: 0 0 .3rem 1.25rem; }
.side li::before, .side li::after, .side ul::before { content: ""; position: absolute; }
.side li::before { left: 0; top: 1rem; width: 1.25rem; border-top: 2px var(--stroke) var(--tone); }
.side li:not(:last-child)::after { left: 0; top: 1rem; height: 100%; border-left: 2px var(--stroke) var(--quiet); }
.side ul { position: relative; }
.side ul::before { top: 1rem; right: 100%; width: 1.5rem; border-top: 2px solid var(--quiet); }
.users li { padding: 0 1.25rem .3rem 0; }
.side.users li::before, .side.users li:not(:last-child)::after { left: auto; right: 0; }
.users ul::before { right: auto; left: 100%; }
.users ul::after, .used li > div::before, .key .arrow::after {
  content: ""; position: absolute; top: calc(1rem - 4px); border: 5px solid transparent; border-left: 9px solid var(--tone); border-right: 0;
}
.users ul::after { right: -1.5rem; }
.used li > div::before { left: calc(1.25rem - 9px); }
.key .arrow::after { top: -6px; right: -2px; }
.used h4 { padding-left: 1.25rem; }
.copies { margin-left: 1rem; }
.copies h4 { margin: 0; padding: .75rem 0 .35rem 1.25rem; }
.copies:has(ul) h4 { border-left: 2px dashed var(--quiet); padding-left: calc(1.25rem - 2px); }
.copies li { --stroke: dashed; }
.copies ul::before { top: 0; left: 0; width: 0; height: 1rem; border: 0; border-left: 2px dashed var(--quiet); }

.matrix { width: 100%; table-layout: fixed; border-spacing: 4px; font-size: .8rem; overflow-wrap: normal; }
.matrix th { color: var(--quiet); font-weight: 500; }
.matrix th[scope="row"] { text-align: right; padding-right: .3rem; }
.matrix td { height: 3.6rem; padding: 0; text-align: center; border-radius: 7px; border: 1px dashed var(--line); color: var(--quiet); }
.matrix td:has(button) { border: 0; }
.matrix button { width: 100%; height: 100%; padding: 0; border: 0; border-radius: 7px; background: var(--tint); color: var(--tone); font-size: .72rem; }
.matrix b { display: block; font-size: 1.15rem; line-height: 1.2; }

.strip { position: relative; height: 6rem; margin: 0 .4rem; background: linear-gradient(var(--line), var(--line)) 0 4rem / 100% 2px no-repeat; }
.strip > * { position: absolute; }
.tick, .dot { display: inline-block; background: var(--tone); }
.tick { width: 5px; height: min(4rem, calc(.5rem + var(--size, 1) * .4rem)); border-radius: 2px 2px 0 0; }
.dot { width: 11px; height: 11px; border-radius: 50%; }
.strip .tick { bottom: 2rem; translate: -50%; }
.strip .dot { top: 4rem; translate: -50% -4px; }
.arc { top: 4rem; height: 1.75rem; border: 2px solid var(--tone); border-top: 0; border-radius: 0 0 50% 50% / 0 0 100% 100%; }
.axis { display: flex; justify-content: space-between; }
.timeline { list-style: none; margin-left: .35rem; }
.timeline > li { position: relative; padding: 0 0 1.25rem 1.1rem; border-left: 2px solid var(--line); }
.timeline > li:not(:has(> [data-filtered]:not([hidden]))) { display: none; }
.timeline > li::before { content: ""; position: absolute; left: -7px; top: .4rem; width: 12px; height: 12px; border-radius: 50%; background: var(--tone); }
.timeline h3 .hint { font-weight: 400; white-space: nowrap; }
.timeline .fix { margin-top: .5rem; padding: .7rem 1rem; }
`;
