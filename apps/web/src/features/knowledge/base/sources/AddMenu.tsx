import { Button, Menu, MenuItem } from '@mui/material';
import { ChevronDown, FileText, Globe, NotebookText } from 'lucide-react';
import { useState } from 'react';
import { useTexts } from '../../../../ui/index.ts';
import { ArticleDialog } from './ArticleDialog.tsx';
import { FilesDialog } from './FilesDialog.tsx';
import { SiteDialog } from './SiteDialog.tsx';
import { texts } from './texts.ts';

const WAYS = [
  { name: 'addFiles', icon: <FileText />, Dialog: FilesDialog },
  { name: 'addArticle', icon: <NotebookText />, Dialog: ArticleDialog },
  { name: 'addSite', icon: <Globe />, Dialog: SiteDialog },
] as const;

/** The ways to add a source, and the dialog of the one that was started. */
export function useAdding() {
  const t = useTexts(texts);
  const [way, setWay] = useState<(typeof WAYS)[number]>();
  return {
    ways: WAYS.map((one) => ({ label: t(one.name), icon: one.icon, start: () => setWay(one) })),
    dialog: way && <way.Dialog onClose={() => setWay(undefined)} />,
  };
}

export function AddMenu({ ways }: Pick<ReturnType<typeof useAdding>, 'ways'>) {
  const t = useTexts(texts);
  const [anchor, setAnchor] = useState<Element>();
  return (
    <>
      <Button
        variant="contained"
        aria-haspopup="menu"
        endIcon={<ChevronDown />}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {t('add')}
      </Button>
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {ways.map(({ label, icon, start }) => (
          <MenuItem
            key={label}
            onClick={() => {
              setAnchor(undefined);
              start();
            }}
          >
            {icon} {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
