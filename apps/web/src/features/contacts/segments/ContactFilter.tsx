import {
  api,
  can,
  contactFilterFields,
  hasFeature,
  ME,
  originKinds,
  type BuiltInContactField,
  type Campaign,
  type Filter,
} from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { call, useUser } from '../../../client/index.ts';
import { FilterEditor, type OfferedField } from '../../../ui/filters/FilterEditor.tsx';
import { useTexts, type Texts } from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { builtInNames, originNames, useContactFields } from '../fields/index.ts';
import { useAllTags } from '../tags/index.ts';

const texts = { me: { pt: 'Eu', en: 'Me', es: 'Yo' } } satisfies Texts;
const CAMPAIGN_PAGES = 10;

async function latestCampaigns(): Promise<Campaign[]> {
  const all = [];
  for (let pageNumber = 1, hasMore = true; hasMore && pageNumber <= CAMPAIGN_PAGES; pageNumber++) {
    const page = await call(api.campaigns.list, { query: { pageNumber } });
    all.push(...page.records);
    hasMore = page.hasMore;
  }
  return all;
}

export default function ContactFilter({
  value,
  onChange,
}: {
  value: Filter;
  onChange: (filter: Filter) => void;
}) {
  const t = useTexts({ ...texts, ...builtInNames });
  const originName = useTexts(originNames);
  const user = useUser();
  const { data: own = [] } = useContactFields();
  const { data: users = [] } = useAllUsers();
  const stores = useAllStores();
  const hasCampaigns = hasFeature(user.company, 'useCampaigns');
  const { data: campaigns = [] } = useQuery({
    queryKey: ['latestCampaigns'],
    queryFn: hasCampaigns && can(user, 'campaigns.manage') ? latestCampaigns : skipToken,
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
  return (
    <FilterEditor fields={contactFilterFields(own)} offered={offered} value={value} onChange={onChange} />
  );
}
