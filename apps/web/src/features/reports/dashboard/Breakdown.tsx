import {
  groupings,
  writeFigure,
  type BreakdownRow,
  type Dashboard,
  type DashboardQuery,
  type Figure,
  type Grouping,
} from '@balcao/contracts';
import { Box, Tab, Table, TableBody, TableCell, TableHead, TableRow, Tabs } from '@mui/material';
import { useState } from 'react';
import { useLanguage } from '../../../client/index.ts';
import {
  color,
  DotLabel,
  hairline,
  Pill,
  RetryNotice,
  sharedTexts,
  surface,
  useTexts,
} from '../../../ui/index.ts';
import { useOwnStores } from '../../accounts/stores/index.ts';
import { drillDownTo, FigureLink, having } from './drillDown.ts';
import { texts } from './texts.ts';
import { useBreakdown } from './useFigures.ts';

const COLUMNS = [
  'supportStarted',
  'supportFinished',
  'firstReplyMedian',
  'withinTarget',
  'avgSupportTime',
  'satisfaction',
] as const;
const WITH_NONE = {
  user: 'noAgent',
  queue: 'noQueue',
  connection: 'noConnection',
  store: 'noStore',
} as const;

const NOTHING = {
  supportStarted: 0,
  supportFinished: 0,
  firstReplyMedian: null,
  withinTarget: null,
  avgSupportTime: null,
  satisfaction: null,
  counts: {},
};

type Row = Pick<BreakdownRow, 'id' | 'name' | 'isDeleted' | 'counts' | (typeof COLUMNS)[number]>;

/** The period's figures for each agent, queue, connection or store. */
export function Breakdown({
  filters,
  attendants,
}: {
  filters: DashboardQuery;
  attendants: Dashboard['attendants'];
}) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const [by, setBy] = useState<Grouping>('user');
  const hasStores = useOwnStores().length > 0;
  const query = useBreakdown(filters, by);
  const found = query.isPlaceholderData && query.data.by !== by ? undefined : query.data?.rows;
  const idle =
    by === 'user' && found
      ? attendants.filter(({ id }) => id > 0 && !found.some((row) => row.id === id))
      : [];
  const rows: Row[] = [...(found ?? []), ...idle.map((attendant) => ({ ...attendant, ...NOTHING }))];

  function cells(row: Row) {
    const name = row.id === null ? t(WITH_NONE[by]) : row.name;
    const attendant =
      by === 'user' && row.id !== null ? attendants.find(({ id }) => id === row.id) : undefined;
    const link = (figure: Figure, text: string) =>
      row.counts[figure] ? (
        <FigureLink to={drillDownTo(figure, name, having(by, row.id))} sx={{ p: 1.5, m: -1.5 }}>
          {text}
        </FigureLink>
      ) : (
        text
      );
    return (
      <>
        <TableCell component="th" scope="row">
          {name}
          {row.isDeleted && <Pill>{t('deletedAgent')}</Pill>}
        </TableCell>
        {by === 'user' && (
          <TableCell>
            {attendant && !row.isDeleted && (
              <DotLabel
                color={color(attendant.online ? 'success.main' : 'control.border')}
                name={t(attendant.online ? 'online' : 'offline')}
              />
            )}
          </TableCell>
        )}
        {COLUMNS.map((figure) => (
          <TableCell key={figure} align="right">
            {link(figure, writeFigure(figure, row[figure], language))}
          </TableCell>
        ))}
        {by === 'user' && (
          <TableCell align="right">
            {link(
              'ratings',
              attendant?.rating
                ? attendant.rating.toLocaleString(language, { maximumFractionDigits: 1 })
                : '–',
            )}
          </TableCell>
        )}
      </>
    );
  }

  return (
    <Box component="section" aria-label={t('breakdown')} sx={{ ...surface, pt: 1 }}>
      <Tabs
        variant="scrollable"
        scrollButtons={false}
        value={by}
        onChange={(_event, next: Grouping) => setBy(next)}
        sx={{ borderBottom: hairline }}
      >
        {groupings.map(
          (name) =>
            (name !== 'store' || hasStores) && <Tab key={name} value={name} label={t(`by.${name}`)} />,
        )}
      </Tabs>
      <Box tabIndex={0} sx={{ overflowX: 'auto', minHeight: 120 }}>
        <Table sx={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
          <TableHead>
            <TableRow>
              <TableCell>{shared('name')}</TableCell>
              {by === 'user' && <TableCell>{t('status')}</TableCell>}
              {[...COLUMNS, ...(by === 'user' ? (['rating'] as const) : [])].map((name) => (
                <TableCell key={name} align="right">
                  {t(name)}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row) => (
              <TableRow key={row.id}>{cells(row)}</TableRow>
            ))}
          </TableBody>
        </Table>
      </Box>
      <RetryNotice query={query} />
    </Box>
  );
}
