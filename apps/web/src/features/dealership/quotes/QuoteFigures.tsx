import { api, can } from '@balcao/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call, useUser } from '../../../client/index.ts';
import { ResourceTable, RetryNotice, sharedTexts, useTexts, type Texts } from '../../../ui/index.ts';
import { Panel, type Period } from '../../reports/dashboard/index.ts';
import { hasDealership } from '../catalogue/index.ts';

const texts = {
  byOrigin: {
    pt: 'Conversas e orçamentos, por origem',
    en: 'Conversations and quotes, by origin',
    es: 'Conversaciones y presupuestos, por origen',
  },
  byMotorcycle: { pt: 'Orçamentos, por moto', en: 'Quotes, by motorcycle', es: 'Presupuestos, por moto' },
  conversations: { pt: 'Conversas', en: 'Conversations', es: 'Conversaciones' },
  quotes: { pt: 'Orçamentos', en: 'Quotes', es: 'Presupuestos' },
  direct: { pt: 'Contato direto', en: 'Direct contact', es: 'Contacto directo' },
} satisfies Texts;

/** In the sales report: what comes before a sale. */
export default function QuoteFigures({ period }: { period: Period }) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const user = useUser();
  const query = useQuery({
    queryKey: ['deals', 'quoteFigures', period],
    queryFn: () => call(api.quotes.report, { query: period }),
    placeholderData: keepPreviousData,
    enabled: hasDealership(user) && can(user, 'dealership.manage'),
  });
  const { data: report } = query;
  if (!report?.totals.quotes) return <RetryNotice query={query} />;
  return (['byOrigin', 'byMotorcycle'] as const).map((by) => (
    <Panel key={by} title={t(by)}>
      <ResourceTable
        label={t(by)}
        rows={report[by].map(({ name, conversations, quotes }, id) => ({ id, name, conversations, quotes }))}
        columns={[
          { header: t('name'), cell: ({ name }) => name || t('direct') },
          {
            header: t('conversations'),
            cell: ({ conversations }) => conversations,
            width: 140,
            isLabelled: true,
          },
          { header: t('quotes'), cell: ({ quotes }) => quotes, width: 140, isLabelled: true },
        ]}
      />
    </Panel>
  ));
}
