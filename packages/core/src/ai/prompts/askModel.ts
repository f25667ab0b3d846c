import type { z } from 'zod';
import { ExternalRefusal } from '../../infra/http/index.ts';
import { HOUR, now } from '../../infra/runtime/index.ts';
import { adaptationOf, adapted, changeFor, refusesTools, targetOf, type ChatRequest } from './adaptation.ts';
import { callOpenAi, tokensIn, type Purpose } from './callOpenAi.ts';
import type { ChangeName, Prompt } from './Prompt.ts';
import { promptService } from './promptService.ts';

/** A server may learn to take tools, or have refused them by mistake. */
const REMEMBERED_FOR = HOUR;

/** Asks in the form that the model is known to take, again without whatever it complains of, and remembers what worked. */
export async function askModel<Schema extends z.ZodType>(
  prompt: Prompt,
  schema: Schema,
  wanted: ChatRequest,
  purpose: Purpose,
): Promise<z.output<Schema>> {
  const known = adaptationOf(prompt);
  // A plain request could not find out anew what is refused.
  const isStale = known && wanted.tools && now().getTime() - known.at >= REMEMBERED_FOR;
  const first = known && !isStale ? known.changes : [];

  async function ask(changes: ChangeName[]): Promise<z.output<Schema>> {
    const request = adapted(wanted, changes);
    try {
      const answer = await callOpenAi(
        prompt,
        schema,
        (client) => client.chat.completions.create(request, { signal: purpose.signal }),
        { ...purpose, estimate: (answer) => ({ input: tokensIn(request), output: tokensIn(answer) }) },
      );
      // The fault may have been of that one picture, or of the moment.
      const lasting = changes.filter((name) => name !== 'noPictures');
      if (isStale || lasting.length > first.length) await remember(prompt, lasting);
      return answer;
    } catch (error) {
      const change =
        error instanceof ExternalRefusal && changeFor(request, JSON.stringify(error.answer.body));
      if (!change) throw error;
      return ask([...changes, change]);
    }
  }
  return ask(first);
}

async function remember(prompt: Prompt, changes: ChangeName[]): Promise<void> {
  const didRefuseTools = refusesTools(prompt);
  const adaptation = changes.length > 0 ? { target: targetOf(prompt), changes, at: now().getTime() } : null;
  // Unsaved changes are being tried, which say nothing of the stored prompt.
  if (prompt.changed()) return void prompt.set({ adaptation });
  await prompt.update({ adaptation }, { silent: true });
  if (refusesTools(prompt) !== didRefuseTools) await promptService.announce(prompt, prompt.id);
}
