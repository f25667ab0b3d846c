import {
  api,
  can,
  closingReasons,
  flows,
  queues,
  sequences,
  type Flow,
  type Pipeline,
  type Sequence,
} from '@balcao/contracts';
import { useMemo } from 'react';
import { call, fetchAllRows, useResourceList, useUser, useWholeList } from '../../../client/index.ts';
import { sharedTexts, useTexts } from '../../../ui/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { useContactFields } from '../../contacts/fields/index.ts';
import { useAllTags } from '../../contacts/tags/index.ts';
import { texts } from './texts.ts';

/** The records that an action can name. A list is missing until it has loaded. */
export function useActionChoices() {
  const t = useTexts(sharedTexts);
  const own = useTexts(texts);
  const user = useUser();
  const { data: tags } = useAllTags();
  const { data: users } = useAllUsers();
  const { data: fields } = useContactFields();
  const { rows: allQueues } = useResourceList(queues);
  const { rows: reasons } = useResourceList(closingReasons);
  const { data: pipelines } = useWholeList<Pipeline>('pipeline', async () =>
    can(user, 'deals.manage') ? call(api.pipelines.list, { query: {} }) : [],
  );
  const { data: allFlows } = useWholeList<Flow>('flow', async () =>
    can(user, 'automation.manage') ? fetchAllRows(flows.endpoints.list) : [],
  );
  const { data: allSequences } = useWholeList<Sequence>('sequence', async () =>
    can(user, 'automation.manage') ? fetchAllRows(sequences.endpoints.list) : [],
  );

  return useMemo(
    () => ({
      tags,
      users,
      reasons,
      queues: allQueues,
      flows: allFlows,
      sequences: allSequences?.map(({ id, name, isOn }) => ({
        id,
        name: isOn ? name : own('off', { name }),
      })),
      fields: fields && [
        { id: 'name', name: t('name') },
        { id: 'email', name: t('email') },
        ...fields.map(({ key, label }) => ({ id: key, name: label })),
      ],
      stages: pipelines?.flatMap((pipeline) =>
        pipeline.stages.map(({ id, name }) => ({
          id,
          name: pipelines.length > 1 ? `${name} · ${pipeline.name}` : name,
        })),
      ),
    }),
    [t, own, tags, users, reasons, allQueues, allFlows, allSequences, fields, pipelines],
  );
}

/** Empty while nothing is chosen, or the rows are on their way. */
export const nameIn = (
  rows: { id: unknown; name: string }[] | undefined,
  id: unknown,
  gone: string,
): string => (id && rows ? (rows.find((row) => row.id === id)?.name ?? gone) : '');
