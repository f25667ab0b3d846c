import { can, type DescribedPermission, type RolePermission } from '@balcao/contracts';
import { Box, Checkbox, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { useUser } from '../../../client/index.ts';
import { touch } from '../../../ui/index.ts';

interface Props {
  offered: DescribedPermission[];
  held: RolePermission[];
  labelOf: (permission: DescribedPermission) => ReactNode;
  onChange: (held: RolePermission[]) => void;
}

/** By area. Nobody can give what they lack. */
export function PermissionBoxes({ offered, held, labelOf, onChange }: Props) {
  const me = useUser();

  /** Giving one gives what it needs, and taking one takes what needs it. */
  function toggle({ key, needs }: DescribedPermission, isOn: boolean) {
    const isKept = (each: DescribedPermission) =>
      isOn
        ? held.includes(each.key) || each.key === key || (needs.includes(each.key) && can(me, each.key))
        : held.includes(each.key) && each.key !== key && !each.needs.includes(key);
    onChange(offered.filter(isKept).map((each) => each.key));
  }

  return (
    <Box sx={{ columns: '340px', columnGap: 6 }}>
      {[...Map.groupBy(offered, ({ area }) => area)].map(([area, permissions]) => (
        <Box
          key={area}
          component="fieldset"
          sx={{ display: 'grid', m: 0, mb: 3, p: 0, border: 0, breakInside: 'avoid' }}
        >
          <Box component="legend" sx={{ p: 0, fontWeight: 600 }}>
            {area}
          </Box>
          {permissions.map((permission) => (
            <FormControlLabel
              key={permission.key}
              label={labelOf(permission)}
              disabled={!can(me, permission.key)}
              sx={{ m: 0, gap: 1 }}
              control={
                <Checkbox
                  checked={held.includes(permission.key)}
                  onChange={(_event, isOn) => toggle(permission, isOn)}
                  sx={{ p: 1, [touch]: { p: 3 } }}
                />
              }
            />
          ))}
        </Box>
      ))}
    </Box>
  );
}
