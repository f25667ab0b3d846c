import { styleText } from 'node:util';
import { adviceFor, describeFailure, promptFor, stepTitles, type StepResult } from '@balcao/contracts';
import { abilitiesOf, SECOND, type Connection, type NumberTestView } from '@balcao/core';

const OUTCOMES = {
  passed: ['green', 'passed'],
  failed: ['red', 'failed'],
  skipped: ['yellow', 'skipped'],
  notApplicable: ['gray', 'n/a'],
} as const;

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

/** What a terminal says when a step comes to this state. */
export function linesAbout(
  result: StepResult,
  { code, link }: NumberTestView,
  { number, channel }: Connection,
): string[] {
  const { step, state, milliseconds, reason } = result;
  const title = stepTitles[step].en;
  if (state === 'notRun') return [];
  if (state === 'asking' || state === 'waiting') {
    const keys = state === 'asking' ? 'y: yes, n: no' : 'Waiting… n: it did not arrive';
    return [
      '',
      styleText('bold', title),
      ...indented([
        promptFor(result).en,
        ...(step === 'textIn' ? [`${code} to +${number}, or open ${link}`] : []),
        styleText('gray', `${keys}, s: skip, q: stop (then Enter)`),
      ]),
    ];
  }
  const [colour, word] = OUTCOMES[state];
  const time = milliseconds === null ? '' : ` (${(milliseconds / SECOND).toFixed(1)} s)`;
  const why = [
    ...(reason ? [describeFailure({ code: reason }, 'en')] : []),
    ...(state === 'failed' ? [`→ ${adviceFor(result, abilitiesOf(channel)).en}`] : []),
  ];
  return [styleText(colour, word.padEnd(9)) + title + time, ...indented(why)];
}
