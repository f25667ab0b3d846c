import { fieldTypes, type ColumnMeaning, type ImportPreview } from '@balcao/contracts';
import { Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import { SecondaryLine, Select, useTexts } from '../../../../ui/index.ts';
import { typeNames, useContactFields } from '../../fields/index.ts';
import { roleNames, texts } from './texts.ts';

interface Props {
  columns: ImportPreview['sheets'][number]['columns'];
  meanings: ColumnMeaning[];
  isForList: boolean;
  onChange: (meanings: ColumnMeaning[]) => void;
}

const idOf = ({ as, key, type = 'text' }: ColumnMeaning) =>
  as !== 'field' ? as : key ? `key ${key}` : `type ${type}`;

export function Columns({ columns, meanings, isForList, onChange }: Props) {
  const t = useTexts(texts);
  const [roleName, typeName] = [useTexts(roleNames), useTexts(typeNames)];
  const { data: fields = [] } = useContactFields();
  const roles = (Object.keys(roleNames) as (keyof typeof roleNames)[]).filter(
    (as) => !isForList || as !== 'tags',
  );
  const offered: [ColumnMeaning, string][] = [
    ...roles.map((as): [ColumnMeaning, string] => [{ as }, roleName(as)]),
    ...fields.map(({ key, label }): [ColumnMeaning, string] => [
      { as: 'field', key },
      t('field', { name: label }),
    ]),
    ...fieldTypes.flatMap((type): [ColumnMeaning, string][] =>
      type === 'choice' || (isForList && type !== 'text')
        ? []
        : [[{ as: 'field', type }, isForList ? t('listColumn') : t('newField', { type: typeName(type) })]],
    ),
  ];
  const options = offered.map(([meaning, label]) => ({ value: idOf(meaning), label }));
  const valueOf = (meaning: ColumnMeaning = { as: 'ignore' }) =>
    options.some(({ value }) => value === idOf(meaning)) ? idOf(meaning) : 'type text';
  const choose = (at: number, id: unknown) =>
    onChange(meanings.with(at, offered.find(([meaning]) => idOf(meaning) === id)?.[0] ?? { as: 'ignore' }));

  return (
    <Table sx={{ tableLayout: 'fixed', '& td, & th': { px: 0 } }}>
      <TableHead>
        <TableRow>
          <TableCell>{t('column')}</TableCell>
          <TableCell style={{ width: 'min(240px, 50%)' }}>{t('meaning')}</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {columns.map(({ title, samples }, at) => {
          // Google and Outlook export dozens of empty ones.
          if (samples.length === 0 && meanings[at]?.as !== 'number') return null;
          const name = title || t('untitled', { place: at + 1 });
          return (
            <TableRow key={at}>
              <TableCell sx={{ '&&': { py: 1, pr: 3 } }}>
                <Typography noWrap sx={{ fontWeight: 500 }}>
                  {name}
                </Typography>
                <SecondaryLine>{samples.join(' · ')}</SecondaryLine>
              </TableCell>
              <TableCell>
                <Select
                  input={{ fullWidth: true, inputProps: { 'aria-label': t('meaningOf', { name }) } }}
                  value={valueOf(meanings[at])}
                  options={options}
                  onChange={(id) => choose(at, id)}
                />
              </TableCell>
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}
