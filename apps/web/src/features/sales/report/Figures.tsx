import {
  writeMoney,
  type DealCriteria,
  type DealOrigin,
  type DealReport,
  type SalesFigures,
  type SalesGrouping,
} from '@balcao/contracts';
import { Box, ButtonBase, Link, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { Pill, ResourceTable, sharedTexts, surface, useTexts } from '../../../ui/index.ts';
import { Panel } from '../../reports/dashboard/index.ts';
import { originNames } from '../deals/index.ts';
import { CountBars } from './CountBars.tsx';
import { texts } from './texts.ts';

export type DrillDown = Pick<DealCriteria, 'figure' | 'by' | 'key' | 'pipelineId'> & { title: string };

interface Props {
  report: DealReport;
  /** The funnel of one pipeline, which the report of all lacks. */
  funnel?: Pick<DealReport, 'funnel' | 'funnelWon'> & { id: number; name: string };
  onOpen: (drillDown: DrillDown) => void;
}

const FIGURES = ['created', 'won', 'lost', 'wonValue', 'received'] as const;
const TABLES = { byOrigin: 'origin', bySeller: 'seller', byStore: 'store', byProduct: 'product' } as const;

type Figure = (typeof FIGURES)[number];
const isMoney = (name: Figure) => name === 'wonValue' || name === 'received';
const behind = (name: Figure) => (name === 'wonValue' ? 'won' : name);
const grid = (least: number) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fit, minmax(${least}px, 1fr))`,
  gap: 3,
});

export function Figures({ report, funnel, onOpen }: Props) {
  const t = useTexts({ ...sharedTexts, ...texts, ...originNames });
  const language = useLanguage();
  const { totals, daysToWin, lossReasons } = report;
  const write = (figures: SalesFigures, name: Figure) =>
    isMoney(name) ? writeMoney(figures[name]) : figures[name].toLocaleString(language);
  const bar = (
    figure: DrillDown['figure'],
    by: SalesGrouping,
    { key, count }: { key: string; count: number },
    label: string,
  ) => ({
    label,
    count,
    onOpen: () =>
      onOpen({ figure, by, key, title: label, ...(by === 'stage' && { pipelineId: funnel?.id }) }),
  });
  function spanAt(place: number) {
    const [from = '', next] = [daysToWin[place]?.name, daysToWin[place + 1]?.name];
    if (place === 0) return t('firstDay');
    return next ? t('days', { from, to: Number(next) - 1 }) : t('daysOrMore', { from });
  }
  const originIn = (key: string) => t(key.slice(0, key.indexOf(':')) as DealOrigin);

  return (
    <>
      <Box sx={grid(150)}>
        {FIGURES.map((name) => (
          <ButtonBase
            key={name}
            onClick={() => onOpen({ figure: behind(name), title: t(name) })}
            sx={{ ...surface, display: 'block', textAlign: 'left' }}
          >
            <Typography component="span" color="textSecondary" sx={{ display: 'block' }}>
              {t(name)}
            </Typography>
            <Typography component="span" variant={isMoney(name) ? 'h2' : 'h1'} sx={{ lineHeight: '28px' }}>
              {write(totals, name)}
            </Typography>
          </ButtonBase>
        ))}
      </Box>
      <Box sx={grid(260)}>
        {funnel && (
          <Panel title={t('funnel', { name: funnel.name })} isEmpty={!funnel.funnel[0]?.count}>
            <CountBars
              whole={funnel.funnel[0]?.count ?? 0}
              bars={[...funnel.funnel, { key: 'won', name: t('won'), count: funnel.funnelWon }].map((stage) =>
                bar('created', 'stage', stage, stage.name),
              )}
            />
          </Panel>
        )}
        <Panel title={t('daysToWin')} isEmpty={totals.won === 0}>
          <CountBars
            whole={totals.won}
            bars={daysToWin.map((span, place) => bar('won', 'daysToWin', span, spanAt(place)))}
          />
        </Panel>
        <Panel title={t('lossReasons')} isEmpty={totals.lost === 0}>
          <CountBars
            whole={totals.lost}
            bars={lossReasons.map((reason) => bar('lost', 'reason', reason, reason.name || t('unnamed')))}
          />
        </Panel>
      </Box>
      {(Object.entries(TABLES) as [keyof typeof TABLES, SalesGrouping][]).map(([table, by]) => (
        <Panel key={table} title={t(table)} isEmpty={report[table].length === 0}>
          <ResourceTable
            label={t(table)}
            rows={report[table].map((line, id) => ({
              ...line,
              id,
              label: line.name || (by === 'origin' ? originIn(line.key) : t('unnamed')),
            }))}
            columns={[
              {
                header: t('name'),
                cell: ({ key, name, label }) => (
                  <Box sx={{ fontWeight: 500 }}>
                    {label}
                    {by === 'origin' && name && <Pill>{originIn(key)}</Pill>}
                  </Box>
                ),
              },
              ...FIGURES.map((name) => ({
                header: t(name),
                width: isMoney(name) ? 150 : 100,
                isLabelled: true,
                cell: (line: SalesFigures & { key: string; label: string }) =>
                  line[name] === 0 ? (
                    write(line, name)
                  ) : (
                    <Link
                      component="button"
                      underline="hover"
                      onClick={() =>
                        onOpen({
                          figure: behind(name),
                          by,
                          key: line.key,
                          title: `${t(name)}: ${line.label}`,
                        })
                      }
                      sx={{ minWidth: 24, minHeight: 24, textAlign: 'left', verticalAlign: 'baseline' }}
                    >
                      {write(line, name)}
                    </Link>
                  ),
              })),
            ]}
          />
        </Panel>
      ))}
    </>
  );
}
