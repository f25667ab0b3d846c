import { api, can, writeMoney, type Deal, type NeglectedDeal } from '@balcao/contracts';
import { Button, Link as TextLink, Skeleton, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { call, useUser } from '../../../client/index.ts';
import {
  EmptyState,
  ErrorState,
  Loading,
  optionsOf,
  Page,
  ResourceTable,
  RetryNotice,
  SecondaryLine,
  Select,
  toast,
  toastError,
  useTexts,
  type Texts,
} from '../../../ui/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { DealDialog, refetchDeals, useDealTitle, useLiveDeals } from '../deals/index.ts';

const texts = {
  title: { pt: 'Dinheiro na mesa', en: 'Money on the table', es: 'Dinero sobre la mesa' },
  description: {
    pt: 'Negócios abertos que precisam de alguém hoje, do maior ao menor.',
    en: 'Open deals that need somebody today, the largest first.',
    es: 'Negocios abiertos que necesitan a alguien hoy, del mayor al menor.',
  },
  total: {
    pt: '{total} · Negócios: {count}',
    en: '{total} · Deals: {count}',
    es: '{total} · Negocios: {count}',
  },
  nothing: { pt: 'Nada parado', en: 'Nothing is left waiting', es: 'Nada detenido' },
  nothingHint: {
    pt: 'Aqui aparecem clientes sem resposta, orçamentos e cobranças parados, e próximos passos atrasados.',
    en: 'Customers with no answer, quiet quotes and charges, and overdue next steps appear here.',
    es: 'Aquí aparecen clientes sin respuesta, presupuestos y cobros detenidos, y siguientes pasos atrasados.',
  },
  deal: { pt: 'Negócio', en: 'Deal', es: 'Negocio' },
  value: { pt: 'Valor', en: 'Value', es: 'Valor' },
  why: { pt: 'Por quê', en: 'Why', es: 'Por qué' },
  owner: { pt: 'Responsável', en: 'Owner', es: 'Responsable' },
  ownerOf: { pt: 'Passar {name} para', en: 'Hand {name} on to', es: 'Pasar {name} a' },
  everyone: { pt: 'De todos', en: "Everyone's", es: 'De todos' },
  nobody: { pt: 'Ninguém', en: 'Nobody', es: 'Nadie' },
  handedOn: { pt: 'Passado para {name}.', en: 'Handed on to {name}.', es: 'Pasado a {name}.' },
  chat: { pt: 'Abrir a conversa', en: 'Open the chat', es: 'Abrir el chat' },
  awaitsAnswer: {
    pt: 'O cliente espera resposta',
    en: 'The customer awaits an answer',
    es: 'El cliente espera respuesta',
  },
  quietCharge: { pt: 'Pix não pago', en: 'Pix not paid', es: 'Pix sin pagar' },
  quietQuote: { pt: 'Orçamento parado', en: 'Quote gone quiet', es: 'Presupuesto detenido' },
  overdue: { pt: 'Próximo passo atrasado', en: 'Next step overdue', es: 'Siguiente paso atrasado' },
} satisfies Texts;

export default function NeglectedDealsPage() {
  const t = useTexts(texts);
  const titleOf = useDealTitle();
  const manages = can(useUser(), 'deals.readAll');
  const { data: users = [] } = useAllUsers();
  const [ownerId, setOwnerId] = useState<number>();
  const [opened, setOpened] = useState<Deal>();
  const query = useQuery({
    queryKey: ['deals', 'neglected', ownerId],
    queryFn: () => call(api.salesReport.neglected, { query: { ownerId } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: 60_000,
  });
  useLiveDeals();
  const { data, error } = query;

  const handOn = ({ id }: Deal, userId: number) =>
    call(api.deals.handOn, { params: { id }, body: { userId } })
      .then(({ ownerName: name }) => toast(t('handedOn', { name })), toastError)
      .then(refetchDeals);
  const ownerCell = (deal: NeglectedDeal) => (
    <Select
      input={{ inputProps: { 'aria-label': t('ownerOf', { name: titleOf(deal) }) }, sx: { width: 170 } }}
      value={deal.ownerId}
      options={optionsOf(users, deal.ownerId ? undefined : t('nobody'))}
      onChange={(userId) => void handOn(deal, Number(userId))}
    />
  );
  const whose = manages && (
    <Select
      input={{ inputProps: { 'aria-label': t('owner') }, sx: { width: 200 } }}
      value={ownerId ?? null}
      options={optionsOf(users, t('everyone'))}
      onChange={(id) => setOwnerId(Number(id) || undefined)}
    />
  );

  return (
    <Page title={t('title')} description={t('description')} tools={whose}>
      {!data &&
        (error ? (
          <ErrorState error={error} onRetry={query.refetch} />
        ) : (
          <Loading rows={5}>
            <Skeleton height={48} />
          </Loading>
        ))}
      {data && <RetryNotice query={query} />}
      {data?.count === 0 && <EmptyState icon={<HandCoins />} title={t('nothing')} text={t('nothingHint')} />}
      {data && data.count > 0 && (
        <>
          <Typography variant="h2" sx={{ mb: 3 }}>
            {t('total', { total: writeMoney(data.total), count: data.count })}
          </Typography>
          <ResourceTable
            label={t('title')}
            rows={data.deals}
            columns={[
              {
                header: t('deal'),
                cell: (deal) => (
                  <>
                    <TextLink
                      component="button"
                      color="inherit"
                      underline="hover"
                      align="left"
                      onClick={() => setOpened(deal)}
                      sx={{ fontWeight: 500 }}
                    >
                      {titleOf(deal)}
                    </TextLink>
                    <SecondaryLine>{deal.contactName}</SecondaryLine>
                  </>
                ),
              },
              { header: t('value'), cell: ({ value }) => writeMoney(value), width: 130 },
              {
                header: t('why'),
                cell: ({ reasons }) => reasons.map((reason) => <div key={reason}>{t(reason)}</div>),
                width: 220,
              },
              { header: t('owner'), cell: ownerCell, width: 190, isLabelled: true },
            ]}
            actions={({ ticketUuid }) =>
              ticketUuid && (
                <Button component={Link} to={`/tickets/${ticketUuid}`} sx={{ whiteSpace: 'nowrap' }}>
                  {t('chat')}
                </Button>
              )
            }
          />
        </>
      )}
      {opened && <DealDialog deal={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
