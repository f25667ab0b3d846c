import { fillText, type Translated } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { queueMail } from '../../infra/mail/index.ts';
import { readBranding } from '../branding/index.ts';
import { readSettings } from '../settings/index.ts';
import { User } from './User.ts';

const SUBJECT: Translated = {
  pt: 'O acesso à sua conta do {product} mudou',
  en: 'How you sign in to {product} has changed',
  es: 'El acceso a tu cuenta de {product} cambió',
};
const EMAIL: Translated = {
  pt: 'O e-mail da sua conta agora é {email}.',
  en: "Your account's e-mail is now {email}.",
  es: 'El correo de tu cuenta ahora es {email}.',
};
const PASSWORD: Translated = {
  pt: 'A senha da sua conta foi trocada.',
  en: "Your account's password was changed.",
  es: 'La contraseña de tu cuenta se cambió.',
};
const ADVICE: Translated = {
  pt: 'A mudança foi feita com a conta de {author}. Se você não a esperava, avise já um administrador.',
  en: 'The change was made from the account of {author}. If you did not expect it, tell an administrator now.',
  es: 'El cambio se hizo con la cuenta de {author}. Si no lo esperabas, avisa ya a un administrador.',
};

/** Tells the address that the user had until now of a new e-mail or password. Call it before the save. */
export async function mailCredentialsChanged(actor: UserActor, user: User): Promise<void> {
  const news = [
    ...(user.changed('email') ? [EMAIL] : []),
    ...(user.changed('passwordHash') ? [PASSWORD] : []),
  ];
  if (news.length === 0) return;
  const language = user.language ?? (await readSettings(actor)).botLanguage;
  const { name: author } = await User.findByPk(actor.userId, { rejectOnEmpty: true });
  await queueMail(actor, {
    to: user.previous('email') ?? user.email,
    subject: fillText(SUBJECT[language], { product: (await readBranding(actor.companyId)).name }),
    text: [...news, ADVICE]
      .map((line) => fillText(line[language], { email: user.email, author }))
      .join('\n\n'),
  });
}
