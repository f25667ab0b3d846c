import { buffer } from 'node:stream/consumers';
import { aiConfigurations, MAX_AI_FILE_CHARACTERS, type aiModules } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { defineResource, type RecordRef, type Use } from '../../accounts/crud/index.ts';
import { Queue, queueService } from '../../accounts/queues/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { CompanyRecord, sql, storableText } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readFile, type StoredFile } from '../../infra/files/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { decodeText } from '../../infra/spreadsheets/index.ts';
import { removeLinkedSource, saveLinkedSource } from '../../knowledge/index.ts';

@Table({ tableName: 'ai_configurations' })
export class AiConfiguration extends CompanyRecord<AiConfiguration> {
  @Column(DataType.BIGINT) declare queueId: number | null;
  @Column(DataType.TEXT) declare titulo: string;
  @Column(DataType.TEXT) declare modulo: (typeof aiModules)[number];
  @Column(DataType.TEXT) declare prompt: string;
  @Column(DataType.TEXT) declare descricaoPrompt: string;
  @Column(DataType.TEXT) declare modelo: string;
  @Column(DataType.TEXT) declare arquivo: string | null;
  @Column(DataType.TEXT) declare fileText: string;
  /** Its file, in the knowledge base. */
  @Column(DataType.BIGINT) declare sourceId: number | null;

  @BelongsTo(() => Queue, 'queueId') declare queue: Queue | null;
}

export const aiConfigurationService = defineResource({
  contract: aiConfigurations,
  model: AiConfiguration,
  notFound: 'ERR_NO_AI_CONFIGURATION_FOUND',
  include: [Queue],
  searchIn: ['titulo', 'prompt'],
  order: sql`fold(titulo)`,
  views: (configuration) => [{ rooms: [room.holders('dealership.manage')], record: configuration }],
  async save(actor, configuration, changes) {
    if (changes.queueId) await queueService.find(actor, changes.queueId);
    const isRenamed = configuration.set(changes).changed('titulo');
    await configuration.save();
    if (isRenamed) await shareWithKnowledge(actor, configuration);
  },
  async remove(actor, configuration) {
    await configuration.destroy();
    if (configuration.sourceId) await removeLinkedSource(actor, configuration.sourceId);
  },
});

/** Keeps the file's name and text, and leaves its bytes to go as any unused file's. Given no file, it forgets both. */
export async function setAiConfigurationFile(actor: UserActor, id: number, file: StoredFile | null) {
  await aiConfigurationService.find(actor, id);
  const fileText = file ? await textOf(file) : '';
  return withCompanyLock(actor, async () => {
    const configuration = await aiConfigurationService.find(actor, id);
    await shareWithKnowledge(actor, await configuration.update({ arquivo: file?.name ?? null, fileText }));
    return aiConfigurationService.announce(actor, id);
  });
}

async function shareWithKnowledge(actor: UserActor, configuration: AiConfiguration): Promise<void> {
  const { sourceId, titulo: title, fileText: text, arquivo: fileName } = configuration;
  await configuration.update({
    sourceId: text ? await saveLinkedSource(actor, sourceId ?? null, { title, text, fileName }) : null,
  });
  if (sourceId && !text) await removeLinkedSource(actor, sourceId);
}

export const configurationsOfSource = ({ kind, id }: RecordRef): Use[] =>
  kind === 'knowledgeSource'
    ? [
        {
          wording: {
            pt: 'a configuração de IA {names}',
            en: 'the AI configuration {names}',
            es: 'la configuración de IA {names}',
          },
          rows: sql`SELECT titulo AS name FROM ai_configurations WHERE source_id = ${id}`,
        },
      ]
    : [];

const MOST_BYTES_IN_A_CHARACTER = 4;
/** A PDF or a word processor's file that was only renamed. */
const NOT_PLAIN = /^(?:%PDF-|\{\\rtf)/;

async function textOf(file: StoredFile): Promise<string> {
  const notText = new AppError('ERR_NOT_A_TEXT_FILE', { field: 'file' });
  const tooLong = new AppError('ERR_TEXT_FILE_TOO_LONG', {
    field: 'file',
    values: { limit: MAX_AI_FILE_CHARACTERS },
  });
  if (!/\.txt$/i.test(file.name)) throw notText;
  if (file.size > MAX_AI_FILE_CHARACTERS * MOST_BYTES_IN_A_CHARACTER) throw tooLong;
  const bytes = await buffer(await readFile(file));
  const decoded = (await decodeText(bytes)) ?? '';
  const text = storableText(decoded).normalize().replace(/\r\n?/g, '\n').trim();
  if (!text || NOT_PLAIN.test(text)) throw notText;
  if (text.length > MAX_AI_FILE_CHARACTERS) throw tooLong;
  return text;
}
