import { BarChart } from '@mui/x-charts/BarChart';
import { navigate, useLanguage } from '../../../client/index.ts';
import { color } from '../../../ui/index.ts';

interface Props {
  /** What is counted. */
  series: string;
  bars: { label: string; total: number; link: string }[];
  /** Names down the side, rather than time along the bottom. */
  isRanking?: boolean;
}

const plain = { disableLine: true, disableTicks: true, tickLabelStyle: { fill: color('text.secondary') } };

export default function Bars({ series, bars, isRanking }: Props) {
  const language = useLanguage();
  const writeCount = (total: number | null) => total?.toLocaleString(language) ?? '';
  const totals = { ...plain, tickMinStep: 1, tickNumber: 4, valueFormatter: writeCount };
  // By position, since two agents may share a name.
  const labels = {
    ...plain,
    scaleType: 'band' as const,
    data: bars.map((_, index) => index),
    categoryGapRatio: 0.3,
    valueFormatter(index: number, { location }: { location: string }) {
      const label = bars[index]?.label ?? '';
      return location === 'tick' && !isRanking ? label.slice(0, 'dd/MM'.length) : label;
    },
  };

  return (
    <BarChart
      layout={isRanking ? 'horizontal' : 'vertical'}
      xAxis={[isRanking ? totals : labels]}
      yAxis={[isRanking ? { ...labels, width: 124 } : { ...totals, width: 44 }]}
      series={[
        {
          label: series,
          data: bars.map(({ total }) => total),
          color: color('primary.main'),
          valueFormatter: writeCount,
        },
      ]}
      grid={{ horizontal: !isRanking, vertical: isRanking }}
      margin={{ top: 8, right: 16, bottom: 0, left: 0 }}
      onAxisClick={(_event, clicked) => {
        const link = clicked && bars[clicked.dataIndex]?.link;
        if (link) navigate(link);
      }}
      sx={{ cursor: 'pointer' }}
      borderRadius={3}
      hideLegend
      skipAnimation
    />
  );
}
