import { Tab, Tabs } from '@mui/material';
import { Suspense, type ComponentType } from 'react';
import { useSearchParams } from 'react-router-dom';
import { hairline } from './theme/tokens.ts';

interface Props {
  label: string;
  tabs: { name: string; label: string; content: ComponentType }[];
}

/** A page's tabs. The chosen one is in the address, as `?tab=`. */
export function TabbedContent({ label, tabs }: Props) {
  const [params, setParams] = useSearchParams();
  const chosen = tabs.find(({ name }) => name === params.get('tab')) ?? tabs[0];
  if (!chosen) return null;
  return (
    <>
      <Tabs
        value={chosen.name}
        variant="scrollable"
        scrollButtons={false}
        aria-label={label}
        onChange={(_event, tab: string) => setParams({ tab }, { replace: true })}
        sx={{ borderBottom: hairline }}
      >
        {tabs.map((tab) => (
          <Tab key={tab.name} value={tab.name} label={tab.label} />
        ))}
      </Tabs>
      <Suspense>
        <chosen.content />
      </Suspense>
    </>
  );
}
