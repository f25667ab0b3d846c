import {
  dialogflowLanguages,
  integrationTypes,
  NO_VOICE,
  promptDefaults,
  prompts as contract,
  typebotDefaults,
} from '@balcao/contracts';
import { z } from 'zod';
import { readKey } from '../../../automation/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { sealed, Skip, type Fields, type Mapping, type Row } from '../../moveIn/index.ts';
import { attachmentOf } from '../publicFolder.ts';

export const integrations: Mapping = {
  table: 'QueueIntegrations',
  into: 'integrations',
  needs: ['id', 'name', 'type'],
  convert(row) {
    const type = integrationTypes.find((name) => name === row.text('type'));
    if (!type) throw new Skip(`Balcão has no integration of the type ${row.text('type')}`);
    return {
      type,
      name: row.text('name'),
      project_name: row.text('projectName'),
      sealed_key: null,
      service_account: '',
      ...(type === 'dialogflow' && keyOf(row)),
      language: row.parsed('language', z.enum(dialogflowLanguages)) ?? 'pt-BR',
      url: row.text('urlN8N').trim(),
      typebot_slug: row.text('typebotSlug'),
      typebot_expires:
        type === 'typebot' ? raised(row, 'typebotExpires', 1, typebotDefaults.typebotExpires) : 0,
      typebot_delay_message: row.count('typebotDelayMessage', 1000),
      typebot_keyword_finish: row.text('typebotKeywordFinish'),
      typebot_keyword_restart: row.text('typebotKeywordRestart'),
      typebot_unknown_message: row.text('typebotUnknownMessage'),
      typebot_restart_message: row.text('typebotRestartMessage'),
    };
  },
};

/** Whaticket's defaults cut answers short, and restart the flow of a customer who takes a minute. */
function raised(row: Row, column: string, theirDefault: number, ours: number): number {
  const value = row.count(column);
  if (value !== theirDefault) return value;
  row.change(`its ${column} was Whaticket's default of ${theirDefault}, and is now ${ours}`);
  return ours;
}

function keyOf(row: Row): Fields {
  try {
    const key = readKey(row.text('jsonContent'));
    return { sealed_key: sealed(JSON.stringify(key)), service_account: key.client_email };
  } catch {
    row.change("its key is not a service account's, and was dropped");
    return {};
  }
}

export const prompts: Mapping = {
  table: 'Prompts',
  into: 'prompts',
  needs: ['id', 'name', 'prompt', 'apiKey'],
  refers: { queueId: 'Queues' },
  convert(row) {
    const { voice, voiceRegion } = contract.draft.shape;
    const region = row.parsed('voiceRegion', voiceRegion) ?? '';
    const chosenVoice = row.parsed('voice', voice);
    const voiceKey = row.text('voiceKey').trim();
    return {
      name: row.text('name'),
      prompt: row.text('prompt'),
      queue_id: row.idOf('queueId'),
      sealed_api_key: sealed(row.text('apiKey').trim()),
      model: row.text('model'),
      max_tokens: raised(row, 'maxTokens', 100, promptDefaults.maxTokens) || promptDefaults.maxTokens,
      temperature: Math.min(row.number('temperature') ?? promptDefaults.temperature, 2),
      max_messages: row.count('maxMessages', promptDefaults.maxMessages),
      voice: (voiceKey && region && chosenVoice) || NO_VOICE,
      sealed_voice_key: voiceKey ? sealed(voiceKey) : null,
      voice_region: region,
    };
  },
};

/** Queues and prompts refer to each other. */
export const queuePrompts: Mapping = {
  table: 'Queues',
  pass: 'again',
  needs: ['promptId'],
  refers: { id: 'Queues', promptId: 'Prompts' },
  async convert(row) {
    await query(sql`UPDATE queues SET prompt_id = ${row.idOf('promptId')} WHERE id = ${row.parent('id').id}`);
  },
};

export const queueOptions: Mapping = {
  table: 'QueueOptions',
  into: 'queue_options',
  needs: ['id', 'title', 'option', 'queueId'],
  refers: { queueId: 'Queues', parentId: 'QueueOptions', forwardQueueId: 'Queues' },
  owner: ['queueId', 'parentId'],
  lends: ['company_id', 'queue_id'],
  isOneByOne: true,
  async convert(row) {
    const parent = row.value('parentId') ? row.parent('parentId') : undefined;
    return {
      queue_id: parent?.queueId ?? row.parent('queueId').id,
      parent_id: parent?.id ?? null,
      option: row.text('option').trim(),
      title: row.text('title'),
      message: row.text('message'),
      transfer_queue_id: row.idOf('forwardQueueId'),
      ends_bot: row.flag('exitChatbot'),
      file_id: await attachmentOf(row),
    };
  },
};
