import { api, contactVariables } from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import { call } from '../../../../client/index.ts';
import { useContactFields } from '../../../contacts/fields/index.ts';
import { useCampaignSettings } from '../useCampaignSettings.ts';
import type { CampaignValues } from './campaignValues.ts';

const MOST_NAMED = 20;

/** For a hint: the campaign's own variables, its list's columns and the company's fields. */
export function useVariableNames(): string {
  const id = useWatch<CampaignValues, 'contactListId'>({ name: 'contactListId' });
  const { data: list } = useQuery({
    queryKey: ['contactList', id],
    queryFn: id ? () => call(api.contactLists.show, { params: { id: Number(id) } }) : skipToken,
  });
  const others = [useCampaignSettings().data?.variables, list?.columns, useContactFields().data];
  const keys = new Set([...contactVariables, ...others.flatMap((some = []) => some.map(({ key }) => key))]);
  return [...keys]
    .slice(0, MOST_NAMED)
    .map((key) => `{${key}}`)
    .join(', ');
}
