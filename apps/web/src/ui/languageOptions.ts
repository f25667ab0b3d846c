import { languages, type Translated } from '@balcao/contracts';

const ownNames: Translated = { pt: 'Português', en: 'English', es: 'Español' };

export const languageOptions = languages.map((value) => ({ value, label: ownNames[value] }));
