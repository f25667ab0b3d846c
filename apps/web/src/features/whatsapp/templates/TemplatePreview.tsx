import { writeTemplate, type MessageTemplate, type TemplateChoice } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { Paperclip } from 'lucide-react';
import { hairline, useTexts } from '../../../ui/index.ts';
import { useCategoryName } from '../../channels/templates/index.ts';
import { FormattedText } from '../../inbox/messages/index.ts';
import { texts } from './texts.ts';

export function TemplatePreview({
  template,
  values,
}: { template: MessageTemplate } & Pick<TemplateChoice, 'values'>) {
  const t = useTexts(texts);
  const nameOf = useCategoryName();
  const { headerFile, buttons, category } = template;
  return (
    <Box
      component="section"
      aria-label={t('preview')}
      sx={{ display: 'grid', gap: 2, p: 3, borderRadius: 1, bgcolor: 'background.default' }}
    >
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          justifySelf: 'start',
          px: 3,
          py: 2,
          borderRadius: '12px',
          bgcolor: 'action.selected',
        }}
      >
        {headerFile && (
          <Typography variant="caption" color="textSecondary" sx={{ display: 'flex', gap: 1 }}>
            <Paperclip /> {t(headerFile)}
          </Typography>
        )}
        <Typography component="div" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          <FormattedText text={writeTemplate(template, values)} isWhole />
        </Typography>
        {buttons.map(({ text }) => (
          <Typography key={text} color="primary" sx={{ pt: 2, borderTop: hairline, textAlign: 'center' }}>
            {text}
          </Typography>
        ))}
      </Box>
      <Typography variant="caption" color="textSecondary">
        {t('priced', { category: nameOf(category) })}
      </Typography>
    </Box>
  );
}
