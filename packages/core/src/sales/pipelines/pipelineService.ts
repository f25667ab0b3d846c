import { pipelines, type Language } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import {
  assertRoomIn,
  assertUnique,
  defineResource,
  refuseIfRecordUsed,
  refuseWhileUsed,
} from '../../accounts/crud/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { refuseIfSegmentNames } from '../../contacts/segments/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { Pipeline, PipelineStage, stagesOf } from './Pipeline.ts';

const MOST_PIPELINES = 50;

/** Its name, and then its stages. */
const FIRST_PIPELINE: Record<Language, [string, ...string[]]> = {
  pt: ['Vendas', 'Novo', 'Em conversa', 'Proposta', 'Negociação'],
  en: ['Sales', 'New', 'Talking', 'Proposal', 'Negotiation'],
  es: ['Ventas', 'Nuevo', 'En conversación', 'Propuesta', 'Negociación'],
};

const OPEN_DEALS = {
  pt: 'negócios abertos em {names}',
  en: 'open deals in {names}',
  es: 'negocios abiertos en {names}',
};

const inUse = ({ companyId }: Actor) => sql`company_id = ${companyId} AND NOT is_removed`;

export const pipelineService = defineResource({
  contract: pipelines,
  model: Pipeline,
  notFound: 'ERR_NO_PIPELINE_FOUND',
  include: [PipelineStage],
  searchIn: ['name'],
  order: sql`id`,
  listedFor: () => sql`NOT is_removed`,
  views: (pipeline) => {
    const { id, name, isRemoved } = pipeline;
    return isRemoved
      ? []
      : [{ rooms: [room.holders('deals.manage')], record: { id, name, stages: stagesOf(pipeline) } }];
  },

  async save(actor, pipeline, { name = pipeline.name, stages }) {
    const before = pipeline.isNewRecord ? [] : stagesOf(pipeline);
    if (pipeline.isNewRecord) await assertRoomIn('pipelines', inUse(actor), MOST_PIPELINES);
    pipeline.name = name;
    await assertUnique(pipeline, 'name', 'ERR_DUPLICATED_NAME', inUse(actor));
    await pipeline.save();
    if (!stages) return;
    for (const [place, given] of stages.entries()) {
      const stage = given.id
        ? before.find(({ id }) => id === given.id)
        : PipelineStage.build({ companyId: actor.companyId, pipelineId: pipeline.id });
      if (!stage) throw new AppError('ERR_NO_STAGE_FOUND');
      await stage.set({ name: given.name, place }).save();
    }
    await removeStages(before.filter(({ id }) => !stages.some((given) => given.id === id)));
  },

  async remove(actor, pipeline) {
    const { companyId } = actor;
    if ((await Pipeline.count({ where: { companyId, isRemoved: false } })) === 1)
      throw new AppError('ERR_LAST_PIPELINE');
    await removeStages(stagesOf(pipeline));
    await Pipeline.update({ isRemoved: true }, { where: { id: pipeline.id } });
  },
});

/** Marking them first waits for any deal that is being put there. */
async function removeStages(stages: PipelineStage[]): Promise<void> {
  const ids = stages.map(({ id }) => id);
  await PipelineStage.update({ isRemoved: true }, { where: { id: ids } });
  for (const { companyId, id } of stages) {
    await refuseIfSegmentNames('dealStage')({ companyId, id });
    await refuseIfRecordUsed({ companyId, kind: 'stage', id });
  }
  await refuseWhileUsed({
    wording: OPEN_DEALS,
    rows: sql`
      SELECT name FROM stages WHERE id = ANY(${ids})
        AND EXISTS (SELECT FROM deals WHERE stage_id = stages.id AND status = 'open' AND contact_id IS NOT NULL)`,
  });
}

/** A company gets its first pipeline when it first needs one. */
export async function firstStageOf(actor: Actor): Promise<PipelineStage> {
  const { companyId } = actor;
  const find = () =>
    PipelineStage.findOne({ where: { companyId, isRemoved: false }, order: ['pipelineId', 'place'] });
  async function create() {
    const [name, ...names] = FIRST_PIPELINE[(await readSettings(actor)).botLanguage];
    const { id: pipelineId } = await Pipeline.create({ companyId, name });
    const stages = await PipelineStage.bulkCreate(
      names.map((stage, place) => ({ companyId, pipelineId, name: stage, place })),
    );
    return stages[0] as PipelineStage;
  }
  return (await find()) ?? withCompanyLock(actor, async () => (await find()) ?? create());
}
