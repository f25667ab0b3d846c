import type { DescribedPermission } from '@balcao/contracts';
import { Box, Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  offered: DescribedPermission[];
  columns: { name: string; permissions: string[]; buttons?: ReactNode }[];
}

export const nameOfPermission = ({ name, isCompanyWide }: DescribedPermission): string =>
  isCompanyWide ? `${name} *` : name;

const firstColumn = { position: 'sticky', left: 0, minWidth: 170, bgcolor: 'background.paper' };

/** Every permission against every role. */
export function PermissionGrid({ offered, columns }: Props) {
  const t = useTexts(texts);
  return (
    <>
      <Box tabIndex={0} sx={{ position: 'relative', overflowX: 'auto' }}>
        <Table aria-label={t('title')} sx={{ '& tbody :is(td, th)': { height: 32 } }}>
          <TableHead>
            <TableRow sx={{ verticalAlign: 'top' }}>
              <TableCell sx={firstColumn}>{t('permission')}</TableCell>
              {columns.map(({ name, buttons }, place) => (
                <TableCell key={place} align="center" sx={{ width: 110, verticalAlign: 'top' }}>
                  <div>{name}</div>
                  {buttons}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          {[...Map.groupBy(offered, ({ area }) => area)].map(([area, permissions]) => (
            <TableBody key={area}>
              <TableRow>
                <TableCell
                  component="th"
                  scope="rowgroup"
                  colSpan={columns.length + 1}
                  sx={{ pt: 4, fontWeight: 600 }}
                >
                  {area}
                </TableCell>
              </TableRow>
              {permissions.map((permission) => (
                <TableRow key={permission.key}>
                  <TableCell component="th" scope="row" sx={firstColumn}>
                    {nameOfPermission(permission)}
                  </TableCell>
                  {columns.map(({ permissions: held }, place) => (
                    <TableCell key={place} align="center" sx={{ color: 'primary.main', lineHeight: 0 }}>
                      {held.includes(permission.key) && <Check role="img" aria-label={t('yes')} />}
                    </TableCell>
                  ))}
                </TableRow>
              ))}
            </TableBody>
          ))}
        </Table>
      </Box>
      <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 3 }}>
        {t('companyWide')}
      </Typography>
    </>
  );
}
