/** In lines. */
const LONGEST_SIGNATURE = 12;

const ATTRIBUTION = { start: /^(On|Em|El|No dia) /, end: /(^| )(wrote|escreveu|escribió) ?:$/ };
const RULE = /^(-{2,} ?(original message|mensagem original|mensaje original) ?-{2,}|_{20,})$/i;
const FORWARD = /(forwarded message|mensagem encaminhada|mensaje reenviado)/i;
const SIGNATURE =
  /^(-- |(Enviado d[eo] meu|Enviado desde mi|Sent from my|(Obter o|Obtener|Get) Outlook) .{1,60})$/;
const FAREWELL =
  /^(atenciosamente|att|atte|cordialmente|abraços?|abs|((best|kind) )?regards|sincerely|atentamente|(un )?saludos?)[.,!]* *$/i;
/** What people add under their name, and want read. */
const AFTERTHOUGHT = /\?( |$)|^(p\.? ?[sd]|obs)\b/i;

const isQuoted = (line: string) => line.startsWith('>');

/** How many lines a "So-and-so wrote:" takes here. Mail programs wrap a long one. */
function attributionAt(lines: string[], at: number): number {
  const first = lines[at] ?? '';
  if (!ATTRIBUTION.start.test(first) || !/\d/.test(first)) return 0;
  return lines.slice(at, at + 3).findIndex((line) => ATTRIBUTION.end.test(line.trim())) + 1;
}

/** Outlook marks no line: all that follows a copy of the headers is history. */
function startsHistory(lines: string[], at: number): boolean {
  const next = lines.slice(at + 1, at + 4);
  const hasNext = (pattern: RegExp) => next.some((line) => pattern.test(line));
  const from = /^\*?(From|De):/;
  const line = lines[at]?.trim() ?? '';
  if (RULE.test(line)) return hasNext(from);
  if (from.test(line)) return hasNext(/^\*?(Sent|Date|Enviad[oa]( em| el)?|Data|Fecha):/);
  const length = attributionAt(lines, at);
  return length > 0 && !lines.slice(at + length, at + length + 3).some(isQuoted);
}

function beforeQuotation(lines: string[], from: number): number {
  const end = lines.slice(0, from).findLastIndex((line) => line.trim() && !isQuoted(line)) + 1;
  return end - ([1, 2, 3].find((count) => end >= count && attributionAt(lines, end - count) === count) ?? 0);
}

function beforeSignature(lines: string[], end: number): number {
  const at = lines.slice(0, end).findLastIndex((line) => isQuoted(line) || SIGNATURE.test(line));
  return at >= 0 && !isQuoted(lines[at] ?? '') && end - at <= LONGEST_SIGNATURE ? at : end;
}

function beforeFarewell(lines: string[], end: number): number {
  const at = lines.slice(0, end).findLastIndex((line) => FAREWELL.test(line));
  const isSignature = !lines.slice(at, end).some((line) => isQuoted(line) || AFTERTHOUGHT.test(line));
  return at > 0 && end - at <= LONGEST_SIGNATURE && isSignature ? at : end;
}

/** Parts a mail's own words from the history and signature under them. Answers written among quotations stay whole. */
export function splitQuoted(text: string, isForwarded = false): { words: string; quoted: string } {
  const lines = text.split(/\r?\n/);
  // What a customer forwards is what they want read.
  const forwardAt = isForwarded ? 0 : lines.findIndex((line) => !isQuoted(line) && FORWARD.test(line));
  const historyAt = lines.findIndex((_, at) => startsHistory(lines, at));
  let end = historyAt >= 0 && (forwardAt < 0 || historyAt < forwardAt) ? historyAt : lines.length;

  // A signature may stand above the quotation or below it.
  if (forwardAt < 0)
    end = beforeFarewell(lines, beforeSignature(lines, beforeQuotation(lines, beforeSignature(lines, end))));
  const words = lines.slice(0, end).join('\n').trim();
  return words ? { words, quoted: lines.slice(end).join('\n').trim() } : { words: text.trim(), quoted: '' };
}
