export const INDEX_STYLE = `
body { max-width: 70rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: #f6f5f1; color: #1a1a1a;
  font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0 0 .5rem; font-size: clamp(1.75rem, 6vw, 2.5rem); line-height: 1.15 }
h2 { margin: 2.5rem 0 1.25rem; padding: .75rem 0 .4rem; border-bottom: 2px solid; font-size: 1.25rem }
p { margin: 0; color: #444 }
.archives { margin-top: 1rem }
a { color: #004488; text-underline-offset: .15em }
a:focus-visible { outline: 3px solid #004488; outline-offset: 3px }
nav { display: flex; flex-wrap: wrap; gap: .5rem; margin-top: 1.25rem }
nav a { padding: .65rem 1rem; border: 1px solid; border-radius: 2rem; background: #fff; text-decoration: none }
nav a:hover { background: #004488; color: #fff }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(clamp(8rem, 20vw, 11.5rem), 1fr)); gap: 1.75rem 1.25rem;
  margin: 0; padding: 0; list-style: none }
li a { display: block }
small { display: block; margin-top: .15rem; color: #555; font-size: .8125rem }
.sheet { position: relative; display: block; aspect-ratio: 210 / 297; margin-bottom: .6rem }
.sheet > * { position: absolute; bottom: 0; max-width: 100%; max-height: 100%; background: #fff;
  box-shadow: 0 0 0 1px #ccc, 0 2px 6px #0002 }
a:hover .sheet > * { box-shadow: 0 0 0 2px #004488, 0 4px 12px #0003 }
.dots { box-sizing: border-box; width: 100%; aspect-ratio: 1; padding: 12%; border-radius: .5rem;
  background: radial-gradient(circle, #1a1a1a 3.5px, #0000 4.5px) 0 0 / 25% 25% content-box, #fff }
`;
