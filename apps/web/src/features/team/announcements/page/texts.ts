import type { Texts } from '../../../../ui/index.ts';
import { texts as barTexts } from '../texts.ts';

export const texts = {
  ...barTexts,
  description: {
    pt: 'Avisos para os usuários de todas as empresas, na barra superior.',
    en: 'Notices for the users of every company, in the top bar.',
    es: 'Avisos para los usuarios de todas las empresas, en la barra superior.',
  },
  add: { pt: 'Adicionar informativo', en: 'Add announcement', es: 'Añadir anuncio' },
  edit: { pt: 'Editar informativo', en: 'Edit announcement', es: 'Editar anuncio' },
  empty: {
    pt: 'Anuncie uma novidade ou uma manutenção.',
    en: 'Announce something new, or maintenance.',
    es: 'Anuncia una novedad o un mantenimiento.',
  },
  saved: { pt: 'Informativo salvo.', en: 'Announcement saved.', es: 'Anuncio guardado.' },
  deleted: { pt: 'Informativo excluído.', en: 'Announcement deleted.', es: 'Anuncio eliminado.' },
  deleteWarning: {
    pt: 'Ele some para todas as empresas.',
    en: 'It disappears for every company.',
    es: 'Desaparece para todas las empresas.',
  },
  heading: { pt: 'Título', en: 'Title', es: 'Título' },
  text: { pt: 'Texto', en: 'Text', es: 'Texto' },
  priority: { pt: 'Prioridade', en: 'Priority', es: 'Prioridad' },
  image: { pt: 'Imagem', en: 'Image', es: 'Imagen' },
  imageHint: { pt: '.png, .jpg ou .jpeg', en: '.png, .jpg or .jpeg', es: '.png, .jpg o .jpeg' },
  noImage: { pt: 'Sem imagem', en: 'No image', es: 'Sin imagen' },
  status: { pt: 'Status', en: 'Status', es: 'Estado' },
  active: { pt: 'Ativo', en: 'Active', es: 'Activo' },
  inactive: { pt: 'Inativo', en: 'Inactive', es: 'Inactivo' },
  activeHint: {
    pt: 'Inativo, ele aparece só nesta página.',
    en: 'While inactive, it shows only on this page.',
    es: 'Inactivo, solo aparece en esta página.',
  },
} satisfies Texts;
