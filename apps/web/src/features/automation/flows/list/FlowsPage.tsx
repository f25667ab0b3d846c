import { flows, type Flow } from '@balcao/contracts';
import { Button, Link as MuiLink } from '@mui/material';
import { Download, TextCursorInput, Upload, Waypoints } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { navigate } from '../../../../client/index.ts';
import {
  ActionMenu,
  ActiveSwitch,
  ResourcePage,
  SecondaryLine,
  sharedTexts,
  toastError,
  useTexts,
} from '../../../../ui/index.ts';
import { useStartWords } from '../wording/useStartWords.ts';
import { exportFlow } from './exportFlow.ts';
import { FlowStatus } from './FlowStatus.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { NameDialog } from './NameDialog.tsx';
import { texts } from './texts.ts';

export default function FlowsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const wordsOf = useStartWords();
  const [naming, setNaming] = useState<{ flow?: Flow }>();
  const [isImporting, setImporting] = useState(false);

  return (
    <ResourcePage
      resource={flows}
      texts={texts}
      icon={<Waypoints />}
      nameOf={({ name }) => name}
      columns={[
        {
          header: shared('name'),
          width: 260,
          cell: ({ id, name }) => (
            <MuiLink
              component={Link}
              to={`/flows/${id}`}
              color="inherit"
              underline="hover"
              sx={{ fontWeight: 500 }}
            >
              {name}
            </MuiLink>
          ),
        },
        {
          header: t('starts'),
          cell: ({ starts, version }) =>
            version && <SecondaryLine>{wordsOf(starts).join(' · ')}</SecondaryLine>,
        },
        { header: t('published'), width: 270, cell: (flow) => <FlowStatus flow={flow} /> },
        {
          header: t('isOn'),
          width: 72,
          isLabelled: true,
          cell: (flow) => flow.version && <ActiveSwitch resource={flows} row={flow} name={flow.name} />,
        },
      ]}
      onEdit={(flow) => (flow ? navigate(`/flows/${flow.id}`) : setNaming({}))}
      moreActions={(flow) => (
        <ActionMenu
          label={t('moreOf', { name: flow.name })}
          actions={[
            {
              id: 'rename',
              label: t('rename'),
              icon: TextCursorInput,
              group: 'general',
              run: () => setNaming({ flow }),
            },
            {
              id: 'export',
              label: t('export'),
              icon: Download,
              group: 'general',
              run: () => void exportFlow(flow).catch(toastError),
            },
          ]}
        />
      )}
      tools={
        <Button startIcon={<Upload />} onClick={() => setImporting(true)}>
          {t('import')}
        </Button>
      }
      emptyAction={
        <Button component={Link} to="/recipes">
          {t('seeRecipes')}
        </Button>
      }
    >
      {naming && <NameDialog flow={naming.flow} onClose={() => setNaming(undefined)} />}
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </ResourcePage>
  );
}
