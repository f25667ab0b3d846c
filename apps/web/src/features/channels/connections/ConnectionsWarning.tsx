import { connections } from '@balcao/contracts';
import { TriangleAlert } from 'lucide-react';
import { useResourceList } from '../../../client/index.ts';
import { color, useDelayed, useTexts } from '../../../ui/index.ts';
import { warningTexts } from './warningTexts.ts';

export function ConnectionsWarning() {
  const t = useTexts(warningTexts);
  const down = useResourceList(connections).rows?.some(({ status }) => status !== 'CONNECTED') ?? false;
  const lasting = useDelayed(down, 2000, false);
  return (
    down &&
    lasting && (
      <TriangleAlert role="img" aria-label={t('someDown')} style={{ color: color('warning.main') }} />
    )
  );
}
