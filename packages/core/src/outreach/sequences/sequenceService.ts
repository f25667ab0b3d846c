import { sequences, sequenceStops, type SequenceStep, type TemplateChoice } from '@balcao/contracts';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { abilitiesOf, Connection } from '../../channels/connections/index.ts';
import { findTemplate } from '../../channels/templates/index.ts';
import { readFieldKeys } from '../../contacts/fields/index.ts';
import { assertKnownVariables, attachmentOf, templateMessage } from '../../inbox/messages/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { shareFile, StoredFile } from '../../infra/files/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { Sequence, SequenceRun } from './Sequence.ts';

const MOST_SEQUENCES = 200;

export const sequenceService = defineResource({
  contract: sequences,
  model: Sequence,
  notFound: 'ERR_NO_SEQUENCE_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (sequence) => [{ rooms: [room.holders('automation.manage')], record: sequence }],

  async save(actor, sequence, changes) {
    const { companyId } = actor;
    if (sequence.isNewRecord) {
      await assertRoomIn('sequences', sql`company_id = ${companyId}`, MOST_SEQUENCES);
      sequence.set({ isOn: false, stopsOn: [...sequenceStops] });
    }
    for (const [place, step] of (changes.steps ?? []).entries())
      await checkStep(actor, step, `steps.${place}`);
    await assertUnique(sequence.set(changes), 'name', 'ERR_DUPLICATED_NAME');
    const { id, isOn, steps } = await sequence.save();

    await query(sql`DELETE FROM sequence_files WHERE sequence_id = ${id}`);
    await query(sql`
      INSERT INTO sequence_files (company_id, sequence_id, file_id)
      SELECT DISTINCT ${companyId}::bigint, ${id}::bigint, unnest(${steps.flatMap(({ file }) => file?.id ?? [])}::bigint[])`);
    if (!isOn)
      await SequenceRun.update(
        { ending: 'turnedOff', dueAt: null, isHeld: false },
        { where: { sequenceId: id, ending: null } },
      );
  },

  remove: (_actor, sequence) => sequence.destroy(),
});

export async function addSequenceFile(file: StoredFile): Promise<StoredFile> {
  await shareFile(file);
  return file.reload();
}

/** Refuses now what would otherwise fail at its time. A file of a conversation is not for everyone, and so not found. */
async function checkStep(actor: Actor, { file: given, template }: SequenceStep, path: string): Promise<void> {
  const file =
    given &&
    (await StoredFile.findOne({ where: { companyId: actor.companyId, id: given.id, isShared: true } }));
  if (given && !file) throw new AppError('ERR_NO_FILE_FOUND', { field: `${path}.file` });
  if (!template) return;
  assertKnownVariables(`${path}.template`, Object.values(template.values), await readFieldKeys(actor));
  const found = await findOnAnyConnection(actor, template);
  templateMessage(
    found,
    template,
    file && found.headerFile ? [attachmentOf(file, found.headerFile === 'document')] : [],
  );
}

/** A sequence runs on whichever connection it is started on. */
export async function findOnAnyConnection(actor: Actor, choice: TemplateChoice) {
  const all = await Connection.findAll({ where: { companyId: actor.companyId }, order: ['id'] });
  const official = all.filter(({ channel }) => abilitiesOf(channel).templates);
  for (const { id } of official.slice(1)) {
    const template = await findTemplate(actor, id, choice).catch((error: unknown) => {
      if (!(error instanceof AppError)) throw error;
    });
    if (template) return template;
  }
  return findTemplate(actor, official[0]?.id ?? null, choice);
}
