import { Box, Tab, Tabs } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { hairline } from '../theme/tokens.ts';

/** Parts of one form. All stay mounted, and a refusal brings up the first part that it concerns. */
export function FormTabs({ tabs }: { tabs: { label: string; fields: ReactNode }[] }) {
  const [chosen, setChosen] = useState(0);
  const parts = useRef<HTMLElement>(null);
  const { submitCount } = useFormState();

  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const all = Array.from(parts.current?.children ?? []);
      const refused = all.findIndex((part) => part.querySelector('.Mui-error'));
      if (refused >= 0) setChosen(refused);
    });
    return () => cancelAnimationFrame(frame);
  }, [submitCount]);

  return (
    <>
      <Tabs
        value={chosen}
        variant="scrollable"
        scrollButtons={false}
        onChange={(_event, index: number) => setChosen(index)}
        sx={{ borderBottom: hairline }}
      >
        {tabs.map(({ label }) => (
          <Tab key={label} label={label} />
        ))}
      </Tabs>
      {/* The least height keeps the tabs from jumping under the pointer. */}
      <Box ref={parts} sx={{ minHeight: 440 }}>
        {tabs.map(({ label, fields }, index) => (
          <Box
            key={label}
            role="tabpanel"
            aria-label={label}
            sx={{
              display: index === chosen ? 'grid' : 'none',
              gridTemplateColumns: 'minmax(0, 1fr)',
              gap: 4,
            }}
          >
            {fields}
          </Box>
        ))}
      </Box>
    </>
  );
}
