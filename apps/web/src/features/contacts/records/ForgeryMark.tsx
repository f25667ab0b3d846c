import { TriangleAlert } from 'lucide-react';
import { color, useTexts, visuallyHidden, type Texts } from '../../../ui/index.ts';

const texts = {
  mayBeForged: { pt: 'Pode ser falso', en: 'May be forged', es: 'Puede ser falso' },
  why: {
    pt: 'Este remetente não passou na autenticação.',
    en: 'This sender failed authentication.',
    es: 'Este remitente no pasó la autenticación.',
  },
} satisfies Texts;

/** Beside a sender who failed authentication. A brief one is only its icon. */
export function ForgeryMark({ isBrief }: { isBrief?: boolean }) {
  const t = useTexts(texts);
  return (
    <span
      title={t('why')}
      style={{
        display: 'inline-flex',
        alignItems: 'center',
        gap: 4,
        flex: 'none',
        position: 'relative',
        fontSize: 12,
        fontWeight: 500,
        color: color('error.main'),
      }}
    >
      <TriangleAlert style={{ width: 14, height: 14 }} />
      <span style={isBrief ? visuallyHidden : undefined}>{t('mayBeForged')}</span>
    </span>
  );
}
