/** The page's style sheet. Each status has its own underline, so that colour is never the only sign. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #fdfcfa; --card: #fff; --ink: #1f2328; --faint: #59616b; --rule: #dcdad4;
  --defined: #17663a; --retrieved: #1a55b5; --unknown: #a33c08;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #16181c; --card: #23262c; --ink: #e4e6e9; --faint: #a3abb5; --rule: #3a3f47;
    --defined: #7fd6a0; --retrieved: #93bcff; --unknown: #ffb27d;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--paper); color: var(--ink);
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
main { max-width: 68rem; margin: auto; padding: 0 clamp(1rem, 4vw, 2.5rem); }
article { padding: 2rem 0; }
a { color: inherit; text-underline-offset: .2em; }
:focus-visible { outline: 2px solid; outline-offset: 2px; border-radius: 2px; }
[id] { scroll-margin: 2rem; }

header {
  display: flex; flex-wrap: wrap; gap: .5rem 2rem; align-items: baseline;
  justify-content: space-between; padding-bottom: .9rem; border-bottom: 1px solid var(--rule);
}
h1 { margin: 0; font-size: 1.25rem; }
header p {
  display: flex; flex-wrap: wrap; gap: .4rem 1.1rem; margin: 0;
  color: var(--faint); font-size: .875rem;
}

.text { margin-top: 1.5rem; font: 1.125rem/1.7 Charter, "Bitstream Charter", Cambria, Georgia, serif; }
.text p { margin: 0 0 1em; }
.text h2 { margin: 1.5em 0 .5em; font: 600 1.2rem/1.4 system-ui, sans-serif; }
.text > :first-child { margin-top: 0; }
.lines { white-space: pre-wrap; tab-size: 4; }

.defined, .retrieved, .unknown { text-underline-offset: .22em; border-radius: 3px; }
.defined { color: var(--defined); text-decoration: underline solid 1.5px; }
.retrieved {
  color: var(--retrieved); text-decoration: underline dotted 2px;
  background: color-mix(in srgb, currentColor 10%, transparent);
}
.unknown { color: var(--unknown); text-decoration: underline wavy 1px; }
.text a { cursor: help; }
.text a:hover { background: color-mix(in srgb, currentColor 18%, transparent); }

.glossary { margin-top: 1.5rem; }
.glossary h2 {
  margin: 0 0 .4rem; color: var(--faint); font-size: .8125rem;
  letter-spacing: .08em; text-transform: uppercase;
}
dl, dd { margin: 0; }
dl > div { padding: .55rem 0; break-inside: avoid; }
.glossary dl > div { border-top: 1px solid var(--rule); }
.glossary dl > :target { padding-left: .6rem; border-left: 3px solid; }
dt { display: inline; margin-right: .35em; font-weight: 600; }
dd { color: var(--faint); font-size: .8125rem; }
.meaning { display: inline; color: inherit; font-size: inherit; }
.meaning + dd { margin-top: .25rem; }

#tooltip {
  position: fixed; z-index: 1; width: max-content; max-width: min(24rem, 100% - 16px);
  overflow-y: auto; padding: .15rem .85rem; background: var(--card);
  border: 1px solid var(--rule); border-radius: 8px; box-shadow: 0 6px 24px #0003;
}

@media screen and (min-width: 56rem) {
  article { display: grid; grid-template-columns: minmax(0, 1fr) 20rem; column-gap: 3rem; }
  header { grid-column: 1 / -1; }
  .glossary {
    position: sticky; top: 1rem; align-self: start; max-height: calc(100vh - 2rem);
    overflow-y: auto; scrollbar-width: thin;
  }
}
@media print {
  :root { color-scheme: light; --paper: #fff; --ink: #000; --faint: #333; }
  main { padding: 0; }
  article { padding-top: 0; }
  header, h2 { break-after: avoid; }
  .text { font-size: 11pt; line-height: 1.55; }
  .glossary dl { columns: 2; column-gap: 2rem; font-size: 10pt; }
  dd { font-size: 8.5pt; }
  dd a { text-decoration: none; }
  #tooltip, header a { display: none; }
}
`;
