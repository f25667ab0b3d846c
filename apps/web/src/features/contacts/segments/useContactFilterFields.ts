import {
  api,
  areaCodesByState,
  campaigns as campaignList,
  can,
  contactFilterFields,
  hasFeature,
  ME,
  originKinds,
  type BuiltInContactField,
} from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { call, fetchFirstRows, useUser } from '../../../client/index.ts';
import type { OfferedField } from '../../../ui/filters/FilterEditor.tsx';
import { useTexts, type Texts } from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { builtInNames, originNames, useContactFields } from '../fields/index.ts';
import { useAllTags } from '../tags/index.ts';

const texts = { me: { pt: 'Eu', en: 'Me', es: 'Yo' } } satisfies Texts;

const AREA_CODES = Object.entries(areaCodesByState)
  .flatMap(([state, codes]) => codes.map((code) => ({ id: String(code), name: `${code} ${state}` })))
  .toSorted((a, b) => a.id.localeCompare(b.id));

/** What a filter on contacts can ask, as its editor takes it. */
export function useContactFilterFields() {
  const t = useTexts({ ...texts, ...builtInNames });
  const originName = useTexts(originNames);
  const user = useUser();
  const { data: own = [] } = useContactFields();
  const { data: users = [] } = useAllUsers();
  const stores = useAllStores();
  const hasCampaigns = hasFeature(user.company, 'useCampaigns');
  const { data: campaigns = [] } = useQuery({
    queryKey: ['latestCampaigns'],
    queryFn: hasCampaigns && can(user, 'campaigns.manage') ? () => fetchFirstRows(campaignList) : skipToken,
  });
  const { data: pipelines = [] } = useQuery({
    queryKey: ['directory', 'pipeline'],
    queryFn: can(user, 'deals.manage') ? () => call(api.pipelines.list, { query: {} }) : skipToken,
  });

  const builtIn: Record<BuiltInContactField, Omit<OfferedField, 'label'>> = {
    tag: { choices: useAllTags().data },
    wroteAt: {},
    owner: { choices: [{ id: ME, name: t('me') }, ...users] },
    store: { choices: stores, isHidden: stores.length === 0 },
    origin: { choices: originKinds.map((id) => ({ id, name: originName(id) })) },
    originName: {},
    gotCampaign: { choices: campaigns, isHidden: !hasCampaigns },
    answeredCampaign: { choices: campaigns, isHidden: !hasCampaigns },
    dealStage: {
      choices: pipelines.flatMap((pipeline) =>
        pipeline.stages.map(({ id, name }) => ({ id, name: `${pipeline.name}: ${name}` })),
      ),
      isHidden: pipelines.length === 0,
    },
    boughtAt: {},
    unpaidCharge: {},
    consent: {},
    optedOut: { isHidden: !hasCampaigns },
    createdAt: {},
    name: {},
    number: {},
    email: {},
    areaCode: { choices: AREA_CODES },
  };
  const offered = Object.fromEntries<OfferedField>([
    ...Object.entries(builtIn).map(
      ([key, rest]) => [key, { ...rest, label: t(key as BuiltInContactField) }] as const,
    ),
    ...own.map(
      ({ key, label, choices }) =>
        [key, { label, choices: choices.map((name) => ({ id: name, name })) }] as const,
    ),
  ]);
  return { fields: contactFilterFields(own), offered };
}
