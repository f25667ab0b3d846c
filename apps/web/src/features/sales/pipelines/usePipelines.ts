import { api, type Pipeline } from '@balcao/contracts';
import { call, useWholeList } from '../../../client/index.ts';

export const usePipelines = () => useWholeList('pipeline', () => call(api.pipelines.list, { query: {} }));

/** Every stage, after its pipeline's name where there are several. */
export const stageChoices = (pipelines: Pipeline[] = []) =>
  pipelines.flatMap((pipeline) =>
    pipeline.stages.map(({ id, name }) => ({
      id,
      name: pipelines.length > 1 ? `${name} · ${pipeline.name}` : name,
    })),
  );
