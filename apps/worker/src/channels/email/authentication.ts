import { headerOf, headersOf, type Headed } from './headers.ts';

export type Standing = 'verified' | 'unchecked' | 'failed';

/** Comments and quoted strings repeat what the sender wrote, so a result inside one is no result. */
function withoutAsides(header: string): string {
  let plain = '';
  let depth = 0;
  let isQuoted = false;
  for (const [token] of header.matchAll(/\\.|[^]/g)) {
    if (token === '"' && depth === 0) isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (token === '(') depth++;
    else if (token === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) plain += token;
  }
  return plain;
}

/**
 * What the topmost `Authentication-Results` says of `from`. A sender can write one too, so a pass counts only under
 * one of the names in `checkedBy`. A failure counts under any.
 */
export function standingOf(mail: Headed, from: string, checkedBy: string[]): Standing {
  if (headersOf(mail, 'from').length !== 1) return 'failed';
  const clauses = withoutAsides(headerOf(mail, 'authentication-results').toLowerCase())
    .split(';')
    .map((clause) => clause.trim().split(' '));
  const resultsOf = (method: string) => clauses.filter(([result]) => result?.startsWith(`${method}=`));
  const has = (result: string) => clauses.some(([first]) => first === result);
  if (has('dmarc=fail') || (has('spf=fail') && !has('dmarc=pass') && !has('dkim=pass'))) return 'failed';

  const head = clauses[0]?.[0] ?? '';
  const server = head.includes('=') ? '' : head;
  const isBelieved = checkedBy.some(
    (name) => server === name || (name !== '' && server.endsWith(`.${name}`)),
  );
  const [dmarc, another] = resultsOf('dmarc');
  const passes =
    dmarc?.[0] === 'dmarc=pass' && !another && dmarc.includes(`header.from=${from.split('@')[1]}`);
  return isBelieved && passes ? 'verified' : 'unchecked';
}
