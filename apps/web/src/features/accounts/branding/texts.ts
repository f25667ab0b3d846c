import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Marca', en: 'Branding', es: 'Marca' },
  description: {
    pt: 'Aparece no login, nos e-mails e no aplicativo instalado.',
    en: 'It shows on the sign-in page, in e-mails and in the installed app.',
    es: 'Aparece en el inicio de sesión, en los correos y en la aplicación instalada.',
  },
  company: { pt: 'Desta empresa', en: "This company's", es: 'De esta empresa' },
  install: { pt: 'Da instalação', en: "The install's", es: 'De la instalación' },
  installText: {
    pt: 'Vale para toda empresa que não escolheu a sua.',
    en: 'It applies to every company that has not chosen its own.',
    es: 'Vale para toda empresa que no eligió la suya.',
  },
  nameHint: {
    pt: 'Em branco, fica o padrão.',
    en: 'Empty leaves the default.',
    es: 'En blanco, queda el predeterminado.',
  },
  link: {
    pt: 'Página de login com a sua marca',
    en: 'The sign-in page with your branding',
    es: 'Página de acceso con tu marca',
  },
  logo: { pt: 'Logo', en: 'Logo', es: 'Logo' },
  logoHint: {
    pt: 'PNG, JPEG ou WebP, de até {megabytes} MB.',
    en: 'PNG, JPEG or WebP, of up to {megabytes} MB.',
    es: 'PNG, JPEG o WebP, de hasta {megabytes} MB.',
  },
  color: { pt: 'Cor', en: 'Colour', es: 'Color' },
  colorHint: {
    pt: 'Como #0b6b3a. Ela é escurecida ou clareada o quanto for preciso para o texto continuar legível.',
    en: 'Such as #0b6b3a. It is darkened or lightened as far as text needs to stay readable.',
    es: 'Como #0b6b3a. Se oscurece o aclara lo necesario para que el texto siga legible.',
  },
  pick: { pt: 'Escolher a cor', en: 'Pick the colour', es: 'Elegir el color' },
  light: { pt: 'Tema claro', en: 'Light mode', es: 'Tema claro' },
  dark: { pt: 'Tema escuro', en: 'Dark mode', es: 'Tema oscuro' },
  saved: { pt: 'Marca salva.', en: 'Branding saved.', es: 'Marca guardada.' },
} satisfies Texts;
