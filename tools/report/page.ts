/** A report is one HTML file that needs nothing else. */

/** Text that is already HTML. Any other text is escaped on its way into a page. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = string | number | Markup | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (typeof part === "object") return part.map(sourceOf).join("");
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(pieces: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(pieces.reduce((source, piece, i) => source + sourceOf(parts[i - 1]) + piece));
}

const STYLE = new Markup(`
body { font: 15px/1.5 system-ui, sans-serif; color: #1d232a; background: #fff; max-width: 920px; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; margin: 0; }
h2 { font-size: 1.1rem; margin: 2rem 0 0; }
h1, p, th, li { overflow-wrap: anywhere; }
.note { color: #56616d; margin: 0.1rem 0 0.5rem; }
.verdict { border-left: 4px solid #0b63a8; background: #eef4fa; padding: 0.3rem 1rem; margin: 1rem 0; }
.verdict.good { border-color: #2e7d4f; background: #eef7f1; }
.verdict.alarm { border-color: #b3401e; background: #fcf1ec; }
.verdict p { margin: 0.4rem 0; }
.verdict:not(.plain) p:first-child { font-weight: 600; }
table { border-collapse: collapse; width: 100%; margin: 1rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.6rem; border-bottom: 1px solid #dde2e7; text-align: right; }
th:first-child { text-align: left; font-weight: normal; }
section { break-inside: avoid; }
section > svg { width: 100%; height: auto; font-size: 13px; fill: #56616d; }
.legend span { margin-right: 1.2rem; }
.legend i { display: inline-block; width: 1.4rem; border-top: 3px solid; margin-right: 0.4rem; vertical-align: middle; }
`);

/** The first row and the first cell of each row are headings. */
export function table([headings, ...rows]: readonly (readonly string[])[]): Markup {
  const body = rows.map(
    ([name, ...cells]) => markup`<tr><th>${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<table><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr>${body}</table>`;
}

export function verdict(tone: "plain" | "good" | "alarm", sentences: readonly string[]): Markup {
  return markup`<div class="verdict ${tone}">${sentences.map((text) => markup`<p>${text}</p>`)}</div>`;
}

export function section(title: string, note: string, content: Markup): Markup {
  return markup`<section><h2>${title}</h2><p class="note">${note}</p>${content}</section>\n`;
}

export function page(title: string, subject: string, content: readonly Markup[]): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: ${subject}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
<p class="note">${subject}</p>
${content}
</body>
</html>
`.source;
}
