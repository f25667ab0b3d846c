import { fillText, INVITATION_DAYS, type Translated } from '@balcao/contracts';
import { defineJob } from '../../infra/jobs/index.ts';
import { isMailSet, sendMail } from '../../infra/mail/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { showCompany } from '../companies/index.ts';
import { readSettings } from '../settings/index.ts';
import { userService } from '../users/index.ts';
import { Invitation, pathOfInvitation } from './Invitation.ts';

const SUBJECT: Translated = {
  pt: '{author} convidou você para a equipe de {company}',
  en: '{author} has invited you to the team at {company}',
  es: '{author} te invitó al equipo de {company}',
};
const TEXT: Translated = {
  pt: '{author} convidou você para atender com a equipe de {company}. Crie a sua conta por este link, que vale por {days} dias:\n\n{link}\n\nSe você não esperava este convite, ignore-o.',
  en: '{author} has invited you to work with the team at {company}. Create your account at this link, which is good for {days} days:\n\n{link}\n\nIf you did not expect this invitation, ignore it.',
  es: '{author} te invitó a atender con el equipo de {company}. Crea tu cuenta con este enlace, que vale por {days} días:\n\n{link}\n\nSi no esperabas esta invitación, ignórala.',
};

/** An e-mail's link needs the install's own address. */
export const canMailLinks = (): boolean => isMailSet() && config().PUBLIC_URL !== undefined;

/** The link is written here, so that no job's row holds it. */
export const mailInvitation = defineJob<{ id: number }>({
  kind: 'external',
  name: 'mailInvitation',
  atOnce: 4,
  perCompany: 2,
  tries: 20,
  async run(actor, { id }) {
    const invitation = await Invitation.findByPk(id);
    if (!invitation?.email) return;
    const author = await userService.find(actor, invitation.authorId);
    const language = author.language ?? (await readSettings(actor)).botLanguage;
    const values = {
      author: author.name,
      company: (await showCompany(actor, actor.companyId)).name,
      days: INVITATION_DAYS,
      link: new URL(pathOfInvitation(invitation), config().PUBLIC_URL).href,
    };
    await sendMail(actor, {
      to: invitation.email,
      subject: fillText(SUBJECT[language], values),
      text: fillText(TEXT[language], values),
    });
  },
});
