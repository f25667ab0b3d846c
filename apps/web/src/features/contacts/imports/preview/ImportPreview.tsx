import {
  api,
  textEncodings,
  type ColumnMeaning,
  type ImportChoices,
  type ImportPreview as Preview,
  type TextEncoding,
} from '@balcao/contracts';
import {
  Box,
  Button,
  DialogActions,
  DialogContent,
  LinearProgress,
  Stack,
  Tab,
  Tabs,
  Typography,
} from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { callUnchecked, useLanguage } from '../../../../client/index.ts';
import {
  hairline,
  Notice,
  refuseIfTooLarge,
  Select,
  useDelayed,
  useTexts,
  withFiles,
  writeNumber,
} from '../../../../ui/index.ts';
import { Columns } from './Columns.tsx';
import { encodingNames, texts } from './texts.ts';

/** Each new reading uploads the file again. */
const PAUSE_MS = 700;

interface Props {
  file: File;
  isForList: boolean;
  onStart: (choices: ImportChoices) => void;
  onBack: () => void;
}

const hasNumber = (meanings: ColumnMeaning[]) => meanings.some(({ as }) => as === 'number');

/** What a file was understood as, to be corrected before anything is stored. */
export function ImportPreview({ file, isForList, onStart, onBack }: Props) {
  const t = useTexts(texts);
  const language = useLanguage();
  const id = useId();
  const [choices, setChoices] = useState<ImportChoices>({});
  const [place, setPlace] = useState(0);
  const settled = useDelayed(choices, PAUSE_MS);
  const { data, error, isFetching } = useQuery({
    // Apart from the other queries, which a change on the server fetches again.
    queryKey: ['importPreview', id, settled],
    queryFn: () =>
      refuseIfTooLarge(file).then(() => callUnchecked(api.spreadsheets.preview, withFiles(settled, [file]))),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const columns =
    choices.columns ?? data?.sheets.map((sheet) => sheet.columns.map(({ meaning }) => meaning)) ?? [];
  const [sheet, meanings = []] = [data?.sheets[place], columns[place]];
  // Titles with accents may mean something else in another encoding.
  const isRereading = !choices.columns && (isFetching || settled !== choices);
  const chooseEncoding = (encoding?: TextEncoding) => setChoices({ encoding });

  return (
    <>
      <DialogContent
        sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gridAutoRows: 'max-content', gap: 3 }}
      >
        <Stack direction="row" sx={{ justifyContent: 'space-between', gap: 3 }}>
          <Typography noWrap sx={{ fontWeight: 500 }}>
            {file.name}
          </Typography>
          <Typography color="textSecondary" sx={{ flexShrink: 0 }}>
            {sheet ? t('rows', { count: sheet.rows.toLocaleString(language) }) : !error && t('reading')}
          </Typography>
        </Stack>
        {error && <Notice tone="error">{error.message}</Notice>}
        {!data && !error && <LinearProgress aria-label={t('reading')} />}
        {data && data.sheets.length > 1 && (
          <Tabs
            value={place}
            aria-label={t('sheets')}
            variant="scrollable"
            onChange={(_event, next: number) => setPlace(next)}
            sx={{ borderBottom: hairline }}
          >
            {data.sheets.map(({ name }, at) => (
              <Tab key={name} label={`${name}${hasNumber(columns[at] ?? []) ? ' ✓' : ''}`} />
            ))}
          </Tabs>
        )}
        {sheet &&
          (hasNumber(meanings) ? (
            <People people={sheet.people} />
          ) : (
            <Notice tone="warning">{t('noNumber')}</Notice>
          ))}
        {data?.isText && (
          <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'end', gap: 2 }}>
            <Typography component="label" htmlFor={id} color="textSecondary">
              {t('encoding')}
            </Typography>
            <Select
              input={{ id }}
              value={choices.encoding ?? null}
              options={[
                { value: null, label: t('automatic') },
                ...textEncodings.map((value) => ({ value, label: encodingNames[value] })),
              ]}
              onChange={(chosen) => chooseEncoding(textEncodings.find((each) => each === chosen))}
            />
          </Stack>
        )}
        {sheet && (
          <>
            <Columns
              columns={sheet.columns}
              meanings={meanings}
              isForList={isForList}
              onChange={(changed) => setChoices({ ...choices, columns: columns.with(place, changed) })}
            />
            <Typography color="textSecondary">{t('updates')}</Typography>
          </>
        )}
      </DialogContent>
      <DialogActions>
        <Button onClick={onBack}>{t('back')}</Button>
        <Button
          variant="contained"
          disabled={isRereading || !columns.some(hasNumber)}
          onClick={() => onStart({ ...choices, columns })}
        >
          {t('start')}
        </Button>
      </DialogActions>
    </>
  );
}

function People({ people }: Pick<Preview['sheets'][number], 'people'>) {
  const t = useTexts(texts);
  return (
    <Box
      component="section"
      aria-label={t('people')}
      sx={{ p: 3, borderRadius: 1, bgcolor: 'background.default' }}
    >
      <Typography variant="caption" color="textSecondary">
        {t('people')}
      </Typography>
      {people.map(({ row, name, number, refusal }) => (
        <Stack key={row} direction="row" sx={{ gap: 3, fontVariantNumeric: 'tabular-nums' }}>
          <Typography color="textSecondary" sx={{ minWidth: 20 }}>
            {row}
          </Typography>
          <Typography
            color={refusal ? 'error' : undefined}
            sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}
          >
            {refusal ?? name}
          </Typography>
          <Typography>{writeNumber(number)}</Typography>
        </Stack>
      ))}
    </Box>
  );
}
