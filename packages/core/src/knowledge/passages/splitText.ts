/** A passage ends with the first paragraph that takes it past this many characters. */
const ENOUGH = 400;
const LONGEST_PASSAGE = 1000;
const LONGEST_HEADING = 200;

/** Where a long text is best cut, in order. Each matches no characters, so the pieces add up to the text. */
const CUTS = [/(?<=\n\n)/, /(?<=[.!?;]\n)/, /(?<=[.!?] )(?=\p{Lu})/u, /(?<=\n)/, /(?<= )/];

const HEADING = /^(#{1,6}) +(\S.*)$/;
const TABLE_RULE = /^[|: ]*-[-|: ]*$/;

interface Section {
  heading: string;
  isTable: boolean;
  lines: string[];
}

/** Cuts a text into passages. Each starts with its Markdown headings, and each part of a table with the table's header. */
export function* splitText(text: string): Generator<string> {
  for (const { heading, isTable, lines } of sectionsOf(text)) {
    const body = lines.join('\n').replace(/\n{3,}/g, '\n\n');
    for (const passage of isTable ? splitTable(lines) : pack(piecesOf(body.trim())))
      yield heading ? `${heading}\n${passage}` : passage;
  }
}

function* sectionsOf(text: string): Generator<Section> {
  let section: Section = { heading: '', isTable: false, lines: [] };
  let headings: string[] = [];
  /** The level of the last heading, while nothing has come under it. */
  let bareLevel = 0;
  const bare = (): Section => ({ heading: '', isTable: false, lines: [pathOf(headings)] });
  for (const [written] of text.matchAll(/(?<=^|\n)[^\n]*/g)) {
    const line = written.trimEnd();
    const [, marks, title] = (line.length <= LONGEST_HEADING && HEADING.exec(line)) || [];
    const isTable = line.startsWith('|');
    if (marks && title) {
      if (!bareLevel) yield section;
      // Sites write prices and telephones as headings.
      if (bareLevel >= marks.length) yield bare();
      headings = Array.from({ length: marks.length }, (_, level) => headings[level] ?? '').with(-1, title);
      bareLevel = marks.length;
    } else if (!bareLevel && section.isTable === isTable) section.lines.push(line);
    else if (line || !bareLevel) {
      const caption = isTable && !bareLevel ? takeCaption(section.lines) : '';
      if (!bareLevel) yield section;
      section = { heading: pathOf([...headings, caption]), isTable, lines: [line] };
      bareLevel = 0;
    }
  }
  yield bareLevel ? bare() : section;
}

/** A short line just above a table says what it is, so each of its parts should have it. */
function takeCaption(lines: string[]): string {
  const place = lines.findLastIndex(Boolean);
  return /^(?!- )\P{Sc}{0,80}[^.]$/u.test(lines[place] ?? '') ? (lines.splice(place)[0] ?? '') : '';
}

const pathOf = (headings: string[]) =>
  headings.filter(Boolean).join(' › ').slice(-LONGEST_HEADING).toWellFormed();

function* splitTable([header = '', ...lines]: string[]): Generator<string> {
  const rows = lines.filter((line) => !(line.length <= LONGEST_PASSAGE && TABLE_RULE.test(line)));
  if (rows.length === 0 || header.length > LONGEST_PASSAGE)
    return yield* pack(piecesOf([header, ...rows].join('\n')));
  const pieces = rows.flatMap((row) =>
    row.length < 3 * LONGEST_PASSAGE ? `${row}\n` : piecesOf(`${row}\n`),
  );
  for (const part of pack(pieces)) yield `${header}\n${part}`;
}

function piecesOf(text: string, [cut, ...finer] = CUTS): string[] {
  if (!cut) return text.match(new RegExp(`.{1,${LONGEST_PASSAGE}}`, 'gsu')) ?? [];
  return text
    .split(cut)
    .flatMap((piece) => (piece.length > LONGEST_PASSAGE ? piecesOf(piece, finer) : piece));
}

/** A title or a question, which belongs with what follows it. */
const leadsOn = (piece: string) => piece.length < LONGEST_HEADING && /(?:[?:]\s+|[^.!;|\s]\n\n)$/.test(piece);

function* pack(pieces: string[]): Generator<string> {
  let [passage, lead] = ['', ''];
  for (const piece of pieces) {
    if (leadsOn(piece) && lead.length + piece.length < LONGEST_HEADING) {
      lead += piece;
      continue;
    }
    const isFull = passage.length + lead.length + piece.length > LONGEST_PASSAGE;
    if (isFull || (passage.length >= ENOUGH && passage.endsWith('\n\n'))) {
      if (passage.trim()) yield passage.trim();
      passage = '';
    }
    passage += lead + piece;
    lead = '';
  }
  if ((passage + lead).trim()) yield (passage + lead).trim();
}
