import { DateTime } from 'luxon';

interface Context {
  name: string;
  protocol: string;
  instant: Date;
  timeZone: string;
}

const GREETING_BY_QUARTER_DAY = ['Boa madrugada', 'Bom dia', 'Boa tarde', 'Boa noite'];
const VARIABLE = /\{\{\s*(\w+)\s*\}\}/g;

export const hasVariables = (text: string): boolean => text.search(VARIABLE) >= 0;

/** Fills `{{name}}` and its like, in one pass: what a contact's name holds is never read as a variable. */
export function fillVariables(text: string, { name, protocol, instant, timeZone }: Context): string {
  const local = DateTime.fromJSDate(instant, { zone: timeZone });
  const values = new Map([
    ['name', name],
    ['firstName', name.trim().split(/\s+/)[0]],
    ['ms', GREETING_BY_QUARTER_DAY[Math.floor(local.hour / 6)]],
    ['hora', local.toFormat('H:mm:ss')],
    ['protocol', protocol],
  ]);
  return text.replace(VARIABLE, (_, variable: string) => values.get(variable) ?? '');
}
