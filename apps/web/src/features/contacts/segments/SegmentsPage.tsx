import { conditionsIn, segments, type Segment } from '@balcao/contracts';
import { Link } from '@mui/material';
import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useLanguage } from '../../../client/index.ts';
import {
  ResourcePage,
  SecondaryLine,
  sharedTexts,
  useTexts,
  whenVisible,
  type Texts,
} from '../../../ui/index.ts';
import { builtInNames, useContactFields } from '../fields/index.ts';
import { useContactCount } from './queries.ts';
import SegmentDialog from './SegmentDialog.tsx';
import { texts } from './texts.ts';

export default function SegmentsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const { data: own } = useContactFields();
  const [editing, setEditing] = useState<{ segment?: Segment }>();
  const labelOf = (field: string) =>
    own?.find(({ key }) => key === field)?.label ?? (builtInNames as Texts)[field]?.[language];
  const fieldsOf = ({ filter }: Segment) =>
    [...new Set(conditionsIn(filter).map(({ field }) => labelOf(field)))].join(', ');
  return (
    <>
      <ResourcePage
        resource={segments}
        texts={texts}
        icon={<ListFilter />}
        nameOf={({ name }) => name}
        columns={[
          {
            header: shared('name'),
            cell: ({ id, name }) => (
              <Link
                component={RouterLink}
                to={`/contacts?segment=${id}`}
                color="inherit"
                underline="hover"
                sx={{ fontWeight: 500 }}
              >
                {name}
              </Link>
            ),
          },
          {
            header: t('conditions'),
            cell: (segment) => <SecondaryLine>{fieldsOf(segment)}</SecondaryLine>,
            width: 380,
          },
          { header: t('contacts'), cell: ({ id }) => <Count segmentId={id} />, width: 120, isLabelled: true },
        ]}
        onEdit={(segment) => setEditing({ segment })}
      />
      {editing && <SegmentDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

/** Counted only once its row has been in sight. */
function Count({ segmentId }: { segmentId: number }) {
  const language = useLanguage();
  const [isSeen, setSeen] = useState(false);
  const { data, error } = useContactCount({ segmentId }, isSeen);
  return (
    <span ref={whenVisible(() => setSeen(true))}>
      {data?.toLocaleString(language) ?? error?.message ?? '…'}
    </span>
  );
}
