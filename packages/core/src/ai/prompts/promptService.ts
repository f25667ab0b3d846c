import { NO_VOICE, promptDefaults, prompts } from '@balcao/contracts';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { defineResource, narrowed } from '../../accounts/crud/index.ts';
import { Queue } from '../../accounts/queues/index.ts';
import { Connection } from '../../channels/connections/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { askToRefetch, room } from '../../infra/realtime/index.ts';
import { embedKnowledge } from '../../knowledge/index.ts';
import { refusesTools } from './adaptation.ts';
import { changePrompt } from './changePrompt.ts';
import { Prompt } from './Prompt.ts';

export const promptService = defineResource({
  contract: prompts,
  model: Prompt,
  notFound: 'ERR_NO_PROMPT_FOUND',
  include: [Queue],
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (prompt) => [
    {
      rooms: [room.holders('prompts.manage')],
      record: {
        ...narrowed(prompts.record, prompt),
        hasVoiceKey: prompt.sealedVoiceKey !== null,
        refusesTools: refusesTools(prompt),
      },
    },
  ],

  async save(actor, prompt, changes) {
    await changePrompt(actor, prompt, { ...(prompt.isNewRecord && promptDefaults), ...changes });
    if (prompt.voice !== NO_VOICE && !(prompt.sealedVoiceKey && prompt.voiceRegion))
      throw new AppError('ERR_VOICE_INCOMPLETE', {
        field: prompt.sealedVoiceKey ? 'voiceRegion' : 'voiceKey',
      });
    await prompt.save();
    await embedKnowledge(actor);
    if (prompt.voice === NO_VOICE)
      await clearAlerts(['voiceFailing'], { companyId: actor.companyId, subjectId: prompt.id });
  },

  async remove({ companyId }, prompt) {
    const where = { companyId, promptId: prompt.id };
    const connection = await Connection.findOne({ where });
    if (connection) throw new AppError('ERR_PROMPT_IN_USE', { values: { name: connection.name } });
    if ((await Queue.count({ where })) > 0) askToRefetch(companyId);
    await clearAlerts(['promptFailing', 'voiceFailing'], { companyId, subjectId: prompt.id });
    await prompt.destroy();
  },
});
