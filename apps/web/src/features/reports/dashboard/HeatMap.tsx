import { weekdayName } from '@balcao/contracts';
import { Box, styled } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { color, useTexts } from '../../../ui/index.ts';
import { drillDownTo, FigureLink, having } from './drillDown.ts';
import { Panel } from './Panel.tsx';
import { texts } from './texts.ts';

/** The strongest wash, in percent, on which a number can still be read in both modes. */
const STRONGEST = 50;

const Grid = styled('table')({
  width: '100%',
  minWidth: 760,
  tableLayout: 'fixed',
  borderSpacing: 2,
  fontSize: 12,
  textAlign: 'center',
  fontVariantNumeric: 'tabular-nums',
  '& th': { fontWeight: 400, color: color('text.secondary') },
  '& th[scope=row]': {
    position: 'sticky',
    left: 0,
    textAlign: 'left',
    backgroundColor: color('background.paper'),
  },
  '& td': { height: 28, borderRadius: 4 },
});

/** A narrow screen shows a third of the day, and the night is the least interesting one. */
const startAtMorning = (box: HTMLElement | null) => box?.scrollTo({ left: box.scrollWidth * (7.5 / 24) });

export function HeatMap({ weekdays }: { weekdays: number[][] }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const most = Math.max(...weekdays.flat());
  const wash = (total: number) =>
    `color-mix(in srgb, ${color('primary.main')} ${(STRONGEST * total) / most}%, ${color('background.default')})`;

  return (
    <Panel title={t('heatMap')} isEmpty={most === 0}>
      <Box ref={startAtMorning} tabIndex={0} sx={{ overflowX: 'auto' }}>
        <Grid>
          <thead>
            <tr>
              <Box component="td" sx={{ width: 40 }} />
              {weekdays[0]?.map((_, hour) => (
                <th key={hour} scope="col">
                  {hour}h
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weekdays.map((hours, row) => (
              <tr key={row}>
                <th scope="row">{weekdayName(row, language)}</th>
                {hours.map((total, hour) => (
                  <td key={hour} style={{ backgroundColor: wash(total) }}>
                    {total > 0 && (
                      <FigureLink
                        to={drillDownTo(
                          'supportStarted',
                          `${weekdayName(row, language)} ${hour}h`,
                          having('weekday', row + 1),
                          having('hour', hour),
                        )}
                        sx={{ display: 'block', lineHeight: '26px', '&:hover': { color: 'inherit' } }}
                      >
                        {total}
                      </FigureLink>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Grid>
      </Box>
    </Panel>
  );
}
