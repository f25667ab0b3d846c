import { answerFieldOf, type PromptChanges } from '@balcao/contracts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { queueService } from '../../accounts/queues/index.ts';
import { userService } from '../../accounts/users/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { takesTasks } from '../../inbox/tasks/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { seal } from '../../infra/secrets/index.ts';
import type { Prompt } from './Prompt.ts';

const added = <Item>(given: Item[] = [], stored: Item[] = []) =>
  given.filter((item) => !stored.includes(item));

/** Checks the changes and makes them, without saving. */
export async function changePrompt(
  actor: Actor,
  prompt: Prompt,
  { apiKey, voiceKey, ...changes }: PromptChanges,
): Promise<void> {
  if (changes.queueId) await queueService.find(actor, changes.queueId);
  if (changes.followUpUserId && changes.followUpUserId !== prompt.followUpUserId) {
    await userService.find(actor, changes.followUpUserId);
    if (!(await takesTasks(actor, changes.followUpUserId)))
      throw new AppError('ERR_OWNER_HAS_NO_TASKS', { field: 'followUpUserId' });
  }
  for (const tagId of added(changes.tagIds, prompt.tagIds)) await assertOwned(actor, { tagId });
  for (const key of added(changes.fieldKeys, prompt.fieldKeys))
    if (!answerFieldOf(key, await readFields(actor)))
      throw new AppError('ERR_NO_FIELD_FOUND', { field: 'fieldKeys' });

  prompt.set(changes);
  // Otherwise a stored key could be read by sending it to another server.
  if (prompt.changed('baseUrl') && !apiKey) throw new AppError('ERR_PROMPT_KEY_AGAIN', { field: 'apiKey' });
  if (apiKey) prompt.set({ sealedApiKey: seal(apiKey), embeddingFailure: null });
  if (voiceKey) prompt.sealedVoiceKey = seal(voiceKey);
}
